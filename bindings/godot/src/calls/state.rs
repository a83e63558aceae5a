//! Loads, patches, replays, the console and the inspector.

use godot::classes::{DirAccess, Json, Os, ProjectSettings};
use godot::prelude::*;
use wherefore::Content;
use wherefore_api as api;
use wherefore_inspector::Inspector;

use crate::content;
use crate::conversion::Result;
use crate::generated::types::WhereforePlayback;
use crate::world::{WhereforeWorld, not_started};

fn log(warnings: Vec<String>) {
    warnings.iter().for_each(|warning| godot_warn!("Wherefore: {warning}"));
}

#[godot_api(secondary)]
impl WhereforeWorld {
    /// Replaces the state with a save's. What could not be kept is logged as warnings.
    #[func]
    fn load_state(&mut self, bytes: PackedByteArray) -> bool {
        let loaded = self.succeeds(|world| Ok(world.load(bytes.as_slice()).map(log)?));
        if loaded {
            self.link_again();
        }
        loaded
    }

    /// Reads `content` again, and carries the running state over to it. After `start_from` or `reload_from`, those files
    /// stay until `content` is changed.
    #[func]
    fn reload(&mut self) -> bool {
        if self.passed_over.as_ref() == Some(&self.content) {
            return self.succeeds(|_| Ok(()));
        }
        self.patch(content::read(&self.content), None)
    }

    /// Carries the running state over to a dictionary of file names to their text or bytes.
    #[func]
    fn reload_from(&mut self, files: AnyDictionary) -> bool {
        self.patch(content::from_dictionary(&files), Some(self.content.clone()))
    }

    /// A hash of the logical state, as 16 hexadecimal digits.
    #[func]
    fn state_hash(&mut self) -> String {
        self.attempt(|world| Ok(format!("{:016x}", world.hash())))
    }

    /// Plays a recording, and makes this world the one at its end. It is refused if that has another hash.
    #[func]
    fn replay(&mut self, recording: PackedByteArray) -> bool {
        let played = self.succeeds(|world| Ok(api::saving::replay(world, recording.as_slice())?));
        if played {
            self.adopt();
        }
        played
    }

    /// As `replay`, whatever hash that gives.
    #[func]
    fn play_back(&mut self, recording: PackedByteArray) -> Option<Gd<WhereforePlayback>> {
        let playback = self.attempt(|world| {
            let playback = api::saving::play_back(world, recording.as_slice())?;
            Ok(Some(WhereforePlayback::of(world, &playback)))
        })?;
        self.adopt();
        Some(playback)
    }

    /// Runs one line of the console. Gives `ok`, `text` (the reply, or why it was refused) and `data`, the JSON fields.
    /// A refusal is not logged, since it is most likely a slip at an in-game prompt.
    #[func]
    fn run(&mut self, line: String) -> VarDictionary {
        let world = self.world.as_mut().ok_or_else(not_started);
        let (ok, text, json) = match world.and_then(|world| Ok(self.console.run(world, &line)?)) {
            Ok(Some(reply)) => (true, GString::from(reply.text()), reply.json().to_string()),
            Ok(None) => (true, GString::new(), "{}".to_owned()),
            Err(error) => (false, error.to_string().as_str().into(), "{}".to_owned()),
        };
        self.last_error = if ok { GString::new() } else { text.clone() };
        vdict! { "ok" => ok, "text" => &text, "data" => &Json::parse_string(&json) }
    }

    /// Serves the web inspector on loopback, and returns its address. `port` is 1 to 65535, or 0 for any that is free.
    ///
    /// With `edits`, where `content` is one folder and the game is run from the editor, the world follows changes to
    /// that folder, and the page can write to it.
    #[func]
    pub(crate) fn open_inspector(
        &mut self,
        #[opt(default = 0)] port: i64,
        #[opt(default = false)] edits: bool,
    ) -> String {
        let checked = u16::try_from(port).map_err(|_| format!("`port` must be from 0 to 65535, not {port}"));
        let refusal = |error| format!("the inspector cannot use port {port}: {error}");
        let bound = checked.and_then(|port| Inspector::bind(port).map_err(refusal));
        let Some(inspector) = self.noted(bound.map_err(Into::into)) else { return String::new() };
        let inspector = self.folder_on_disk().filter(|_| edits).into_iter().fold(inspector, Inspector::with_folder);
        format!("http://{}/", self.inspector.insert(inspector).address())
    }

    /// Stops serving the inspector.
    #[func]
    fn close_inspector(&mut self) {
        self.inspector = None;
    }
}

impl WhereforeWorld {
    fn patch(&mut self, content: Result<Content>, passed_over: Option<PackedStringArray>) -> bool {
        let is_patched = self.succeeds(|world| Ok(world.reload(&content?).map(log)?));
        if is_patched {
            self.passed_over = passed_over;
        }
        is_patched
    }

    fn folder_on_disk(&self) -> Option<String> {
        let [folder] = self.content.as_slice() else { return None };
        let is_source = self.passed_over.is_none() && Os::singleton().has_feature("editor");
        let path = ProjectSettings::singleton().globalize_path(folder);
        (is_source && DirAccess::dir_exists_absolute(&path)).then(|| path.to_string())
    }
}
