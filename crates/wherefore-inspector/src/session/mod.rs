//! What the inspector remembers between queries, and the routing of each query to its answer.

mod commands;
mod keeping;
mod reloading;
mod travel;

use std::path::Path;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use wherefore::World;
use wherefore_console::Console;

use crate::courses::Courses;
use crate::folder::Folder;
use crate::namesakes::Namesakes;
use crate::past::Past;
use crate::query::{Pace, Query};
use crate::reply::{Refusal, Reply};
use crate::scenes::Scenes;
use crate::transcript::Transcript;
use crate::watcher::Watcher;
use crate::{drafts, views};
pub(crate) use commands::Author;
use reloading::Files;
use travel::Play;

/// Real time between samples of the opinions in a running game.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(250);
const MOST_COMPLETIONS: usize = 30;

#[derive(Default)]
pub(crate) struct Session {
    pub scenes: Scenes,
    /// `None` if the game cannot be paused.
    pub pace: Option<Pace>,
    /// No game runs the world, so the page may restart and play it.
    pub owns_world: bool,
    /// The save that the world was opened from.
    pub opening_save: Option<Vec<u8>>,
    console: Console,
    folder: Option<Folder>,
    watcher: Option<Watcher>,
    files: Files,
    transcript: Transcript,
    past: Past,
    /// The world's revision at the past's present. Any other is the game's doing.
    revision: u64,
    play: Option<Play>,
    courses: Courses,
    /// When opinions were last sampled, and the world's revision then.
    sampled: Option<(Instant, u64)>,
    namesakes: Namesakes,
    /// Goes up whenever the page or the files change the world, since going back can repeat a revision.
    changes: u64,
}

impl Session {
    pub fn use_folder(&mut self, source: &Path) {
        let folder = Folder::of(source);
        self.console = Console::new().with_files_within(folder.path()).with_source(source);
        (self.folder, self.watcher) = (Some(folder), Some(Watcher::start(source.to_owned())));
    }

    /// The work that no query asks for.
    pub fn keep_up(&mut self, world: &mut World) {
        if self.past.is_empty() {
            self.notice_game(world);
        }
        if let Some(reading) = self.watcher.as_ref().and_then(Watcher::take) {
            self.take_reading(world, reading);
        }
        self.play_on(world);
        if self.sampled.is_none_or(|(sampled, _)| sampled.elapsed() >= SAMPLE_INTERVAL) {
            self.sample(world, None);
        }
    }

    fn sample(&mut self, world: &World, cause: Option<&str>) {
        if self.sampled.is_none_or(|(_, revision)| revision != world.revision()) {
            self.courses.sample(world, self.past.present().moment, cause);
        }
        self.sampled = Some((Instant::now(), world.revision()));
    }

    pub fn answer(&mut self, world: &mut World, query: Query) -> Reply {
        let (moment, nothing) = (self.past.present().moment, |()| json!({}));
        let mut reply = match query {
            Query::Status { after } => return Ok(self.status(world, after)),
            Query::Cast { text, viewer } => views::cast::search(world, &text, viewer.as_deref()),
            Query::Network(lens) => views::network::network(world, &lens),
            Query::Mind { who, of } => views::mind::mind(world, &mut self.courses, moment, &who, of.as_deref()),
            Query::Rumour { news, group } => views::rumour::rumours(world, news, group.as_deref()),
            Query::Plan(interview) => views::plan::plans(world, &interview),
            Query::Story(window) => views::story::history(world, &window),
            Query::Stories { who } => views::story::stories(world, who.as_deref()),
            Query::Talk(pair) => views::talk::menu(world, &pair),
            Query::Say(turn) => views::talk::say(world, &turn),
            Query::Run { line } => Ok(self.run_typed(world, &line)),
            Query::Report { who, ticket, verdict } => self.report(world, &who, &ticket, verdict),
            Query::Complete { line } => Ok(self.complete(world, &line)),
            Query::Scenes => Ok(json!({ "names": self.scenes.names(self.folder.as_ref()) })),
            Query::OpenScene { name } => self.scenes.open(&name, self.folder.as_ref()).map(nothing),
            Query::Step => Ok(self.step(world)),
            Query::Restart => self.restart(world).map(nothing),
            Query::Reload { anyway } => self.reload(world, anyway).map(nothing),
            Query::Go(destination) => self.go(world, destination).map(nothing),
            Query::Play { speed } => self.set_speed(speed).map(nothing),
            Query::Pace { pace } => self.set_pace(pace).map(nothing),
            Query::Save => Ok(json!({ "save": BASE64_STANDARD.encode(world.save()) })),
            Query::Draft { form, name, unchecked } => self.draft(world, form, name.as_deref(), !unchecked),
            Query::Keep { form, name, spare_scenes } => self.keep(world, form, &name, spare_scenes),
            Query::DraftLine { pair, question } => drafts::line::draft(world, &pair, &question),
            Query::KeepLine { text } => self.keep_line(world, &text),
        }?;
        self.namesakes.tell_apart(world, self.changes, &mut reply);
        Ok(reply)
    }

    fn complete(&self, world: &World, line: &str) -> Value {
        let (start, mut words) = self.console.complete(world, line);
        words.truncate(MOST_COMPLETIONS);
        json!({ "before": line.get(..start), "words": words })
    }

    fn set_pace(&mut self, pace: Pace) -> Result<(), Refusal> {
        match &mut self.pace {
            Some(Pace::Finished) => return Err(Refusal("the game has finished".to_owned())),
            Some(set) => *set = pace,
            None => return Err(Refusal("this game cannot be paused from here".to_owned())),
        }
        Ok(())
    }

    fn status(&mut self, world: &World, after: u64) -> Value {
        if let Some(play) = &mut self.play {
            play.watched = Instant::now();
        }
        // A game is never made to wait for the disk just because a page is open.
        if self.owns_world {
            self.scenes.refresh();
        }
        json!({
            "now": world.now().to_string(),
            "revision": world.revision(),
            "changes": self.changes,
            "process": std::process::id(),
            "entityCount": world.entities().len(),
            "folder": self.folder.as_ref().map(Folder::name),
            "fault": self.files.fault,
            "losses": self.files.waiting(world),
            "pace": self.pace,
            "mayRestart": self.owns_world,
            "speed": self.play.as_ref().map(|play| play.speed),
            "past": self.ways_back(world),
            "language": world.language(),
            "languages": world.languages(),
            "scene": self.scenes.standing(),
            "entries": self.transcript.after(after),
            "latest": self.transcript.latest(),
        })
    }
}
