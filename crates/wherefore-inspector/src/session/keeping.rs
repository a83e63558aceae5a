//! Keeps what was done as files, after trying that they give the world that is on show.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use wherefore::{Section, World};

use super::Session;
use crate::drafts::amendment::Amendment;
use crate::drafts::fallout::{Fallout, Mending};
use crate::drafts::rehearsal::rehearse;
use crate::drafts::script::Script;
use crate::folder::Folder;
use crate::past::{Deed, Position};
use crate::query::Form;
use crate::reply::{Refusal, Reply};

/// Where a folder's world gets the lines that are written on the page.
const LINES_FILE: &str = "lines.toml";

impl Session {
    /// Without a `name`, it takes one that is free.
    pub(super) fn draft(&mut self, world: &World, form: Form, name: Option<&str>, checks: bool) -> Reply {
        self.notice_game(world);
        let free = self.folder.as_ref().map_or("kept".to_owned(), |folder| folder.free_name(form.extensions()));
        let name = name.unwrap_or(&free);
        if form == Form::Content {
            return self.draft_content(world, name, checks);
        }
        let start = World::new(&self.latest_content(world), world.seed())?;
        let script = self.script(&start, |_| false)?;
        let is_sure = self.owns_world && script.is_plain && start.content() == world.content();
        let mut warnings = Vec::new();
        if script.save.is_some() {
            warnings.push("It begins by loading a save, which is kept beside it.".to_owned());
        }
        if checks && !is_sure {
            let doubt = rehearse(&script, start, self.console.clone(), world);
            warnings.extend(doubt.map(|doubt| format!("Run from the start, {doubt}")));
        }
        if world.seed() != 0 && script.save.is_none() {
            warnings.push(format!("Run it with --seed {}.", world.seed()));
        }
        let save = script.save.as_ref().map(|save| BASE64_STANDARD.encode(save));
        Ok(json!({ "name": name, "text": script.text(name)?, "warnings": warnings, "save": save }))
    }

    /// The commands that lead from `start` to the present, but for those that `is_moved` into its content.
    fn script(&mut self, start: &World, is_moved: impl Fn(Position) -> bool) -> Result<Script, Refusal> {
        let way = self.past.since(Deed::begins_anew);
        let save = match self.past.moment(way[0]).deed {
            Deed::Load => Some(self.past.rebuild(start, way[0])?.save()),
            _ => self.opening_save.clone(),
        };
        let (past, amendments) = (&self.past, start.names(Section::Amendments));
        let is_kept = |at| past.moment(at).kept_in.as_deref().is_some_and(|name| amendments.contains(&name));
        // A save does not run amendments, so a scene that loads one needs all its commands.
        let has_save = save.is_some();
        Ok(Script::of(past, &way, save, |at| !has_save && (is_kept(at) || is_moved(at))))
    }

    /// With a new world that lacks it, and one that has it.
    fn amendment(&self, world: &World, name: &str) -> Result<(Amendment, [World; 2]), Refusal> {
        let content = self.read_content(world)?;
        let without = World::new(&content, world.seed())?;
        let amendment = Amendment::of(&self.past, &without, name)?;
        // It may name an entity that a scene or the game added, and then the world would no longer start.
        let with = World::new(&content.toml(&format!("{name}.toml"), &amendment.text()), world.seed())?;
        Ok((amendment, [without, with]))
    }

    fn draft_content(&mut self, world: &World, name: &str, checks: bool) -> Reply {
        let (amendment, starts) = self.amendment(world, name)?;
        let (mut warnings, mut edits) = (Vec::from_iter(amendment.left_out()), Vec::new());
        let script = self.script(&starts[1], |position| amendment.positions.contains(&position))?;
        if script.save.is_some() {
            warnings.push(
                "It is for new worlds. A save does not run it, so it will not show when this one is opened again."
                    .to_owned(),
            );
        } else if checks && script.changes_anything {
            let doubt = rehearse(&script, starts[1].clone(), self.console.clone(), world);
            warnings
                .extend(doubt.map(|doubt| format!("These commands will now come before all the others. Then {doubt}")));
        }
        if let Some(folder) = self.folder.as_ref().filter(|_| checks) {
            let fallout = Fallout::of(&amendment, folder, &starts, &self.console);
            warnings.extend(fallout.warnings);
            edits.extend(
                fallout.mendings.iter().map(|mending| format!("{}: {}", mending.file, mending.repeated.join("; "))),
            );
        }
        let file = self.folder.as_ref().and_then(Folder::only_file);
        Ok(json!({ "name": name, "text": amendment.text(), "warnings": warnings, "edits": edits, "addsTo": file }))
    }

    /// Unless it `spares_scenes`, content mends the scenes that it would break.
    pub(super) fn keep(&mut self, world: &mut World, form: Form, name: &str, spares_scenes: bool) -> Reply {
        self.notice_game(world);
        let folder = self.folder.clone().ok_or(Refusal("this world has no folder; download the file".to_owned()))?;
        let file = match form {
            Form::Scene => self.keep_scene(world, &folder, name)?,
            Form::Content => self.keep_content(world, &folder, name, spares_scenes)?,
        };
        Ok(json!({ "file": file }))
    }

    fn keep_scene(&mut self, world: &World, folder: &Folder, name: &str) -> Result<String, Refusal> {
        let script = self.script(&World::new(&self.latest_content(world), world.seed())?, |_| false)?;
        let (file, text) = (format!("{name}.scene"), script.text(name)?);
        folder.vet_new(&file)?;
        if let Some(save) = &script.save {
            folder.create(&format!("{name}.save"), save)?;
        }
        folder.create(&file, text.as_bytes())?;
        self.transcript.announce(&format!("Kept as {file}."), Vec::new());
        Ok(file)
    }

    fn keep_content(
        &mut self,
        world: &mut World,
        folder: &Folder,
        name: &str,
        spares_scenes: bool,
    ) -> Result<String, Refusal> {
        let (amendment, starts) = self.amendment(world, name)?;
        let repeats = |file: &String| folder.text(file).is_ok_and(|text| amendment.without_repeats(&text).is_some());
        let may_mend = !spares_scenes && folder.scenes().iter().any(repeats);
        let fallout =
            if may_mend { Fallout::of(&amendment, folder, &starts, &self.console) } else { Fallout::default() };
        let file = folder.only_file().unwrap_or_else(|| format!("{name}.toml"));
        match folder.only_file() {
            Some(_) => folder.append(&file, &amendment.text())?,
            None => folder.create(&file, amendment.text().as_bytes())?,
        }
        for position in &amendment.positions {
            self.past.moment_mut(*position).kept_in = Some(amendment.name.clone());
        }
        let mut warnings = Vec::from_iter(amendment.left_out());
        for Mending { file: scene, text, repeated: lines } in fallout.mendings {
            warnings.push(match folder.replace(&scene, &text) {
                Ok(()) => format!("In {scene}, these are now comments: {}", lines.join("; ")),
                Err(Refusal(cause)) => format!("{scene} repeats what is now content: {cause}"),
            });
        }
        self.transcript.announce(&format!("Kept as {file}."), warnings);
        self.take_content(world, self.read_content(world)?, false);
        Ok(file)
    }

    /// Without a folder, the line lasts until the program ends.
    pub(super) fn keep_line(&mut self, world: &mut World, text: &str) -> Reply {
        let content = self.read_content(world)?.toml("this line", text);
        World::new(&content, world.seed())?;
        let Some(folder) = self.folder.clone() else {
            self.take_content(world, content, true);
            return Ok(json!({ "file": null }));
        };
        let file = folder.only_file().unwrap_or_else(|| LINES_FILE.to_owned());
        let before = folder.text(&file)?;
        folder.append(&file, text)?;
        // Text that is sound by itself can still be a mistake at the end of another file.
        let content = self.read_content(world)?;
        if let Err(error) = World::new(&content, world.seed()) {
            folder.replace(&file, &before)?;
            return Err(error.into());
        }
        self.transcript.announce(&format!("Added to {file}."), Vec::new());
        self.take_content(world, content, false);
        Ok(json!({ "file": file }))
    }
}
