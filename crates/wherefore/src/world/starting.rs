//! Making a world from content, and checking content.

use std::collections::BTreeSet;
use std::sync::Arc;

use scope::Given;

use super::World;
use crate::changes::effects::perform;
use crate::changes::outbox::Outbox;
use crate::changes::{cascade, cast, life, patching, scope};
use crate::content::vet::keys;
use crate::content::{self, Content};
use crate::ground::error::{Error, Problem, Result};
use crate::ground::names::SUGGESTIONS;
use crate::reads::game::GameValues;
use crate::speech::{Fault, Findings, FluentFile, Wording};
use crate::state::State;
use crate::state::clock::Clock;

impl World {
    /// Checks the content and sets up its starting cast. `seed` decides every roll of chance.
    ///
    /// # Errors
    /// The content has mistakes. [`Error::problems`] lists them all.
    pub fn new(content: &Content, seed: u64) -> Result<World> {
        World::begin(content, seed).map(|(world, _)| world)
    }

    /// Every mistake in the content, with warnings of what looks like one and of missing translations.
    pub fn check(content: &Content) -> Vec<Problem> {
        match World::begin(content, 0) {
            Ok((world, problems)) => [problems, world.wording_warnings()].concat(),
            Err(error) => error.problems().to_vec(),
        }
    }

    /// The content that it runs on.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The edition that its content is read in: 1, unless the content or [`Content::edition`] says otherwise.
    pub fn edition(&self) -> u32 {
        self.book.edition as u32
    }

    /// The seed that it was made with, or that a loaded save was.
    pub fn seed(&self) -> u64 {
        self.state.clock().seed
    }

    fn begin(content: &Content, seed: u64) -> Result<(World, Vec<Problem>)> {
        let loaded = content::load(content);
        let files = content.wordings.iter().map(|file| FluentFile {
            language: file.language.clone(),
            voice: file.voice.clone(),
            name: file.text.name.clone(),
            text: file.text.body.clone(),
        });
        let files: Vec<FluentFile> = files.collect();
        let verbs = loaded.as_ref().map_or(&[][..], |(book, _)| &book.verbs);
        let included = loaded.iter().flat_map(|(book, _)| &book.included).map(|(name, spanish)| FluentFile {
            language: "es".to_owned(),
            voice: None,
            name: format!("the {name} library"),
            text: (*spanish).to_owned(),
        });
        let (wording, faults) = Wording::new(&included.chain(files.iter().cloned()).collect::<Vec<_>>(), verbs);
        let Findings { unknown, repeated } = wording.examine(&files);
        let problem = |Fault { file, line, message }, warning| Problem { file, line, message, warning };
        let faults = faults.into_iter().map(|fault| problem(fault, false));
        let unknown = unknown.into_iter().map(|fault| problem(fault, false));
        let (book, mut problems) = match loaded {
            Ok(loaded) => loaded,
            Err(error) => {
                return Err(Error::content(error.problems().iter().cloned().chain(faults).chain(unknown).collect()));
            }
        };
        problems.extend(faults);

        let mut world = World {
            book: Arc::new(book),
            wording: Arc::new(wording),
            content: Arc::new(content.clone()),
            state: State::new(Clock { seed, ..Clock::default() }, 0),
            game: GameValues::default(),
            outbox: Outbox::default(),
            language: "en".to_owned(),
            revision: 0,
            recorder: None,
        };
        world.populate(&mut problems);
        let is_sound = problems.iter().all(|problem| problem.warning);
        // The first edition has always started with these, and said them as nothing.
        let is_tolerated = unknown.len() == 0 || world.edition() == 1;
        problems.extend(unknown.chain(repeated.into_iter().map(|fault| problem(fault, true))));
        if is_sound && is_tolerated { Ok((world, problems)) } else { Err(Error::content(problems)) }
    }

    fn populate(&mut self, problems: &mut Vec<Problem>) {
        let update = &mut self.update();
        let book = update.book;
        let mut warnings = Vec::new();
        let mut mistakes = 0;
        let mut note = |state: &mut State, place: &Problem, error: Option<Error>| {
            let Some(error) = error else { return };
            problems.push(Problem { message: error.to_string(), ..place.clone() });
            mistakes += 1;
            if mistakes == SUGGESTIONS {
                state.stop_suggesting();
            }
        };
        for (definition, place) in &book.start.entities {
            let error = cast::add(update, &definition.without(keys::AT)).err();
            note(update.state, place, error);
        }
        for (definition, place) in &book.start.entities {
            let error = patching::place(update, definition).err();
            note(update.state, place, error);
        }
        for (owner, statement, place) in &book.start.commands {
            // Rules wait until every entity has its relations, and then follow each starting command.
            if owner.is_none() {
                cascade::settle(update);
            }
            let me: Vec<_> = owner.iter().filter_map(|id| update.state.cast().get(id)).collect();
            let slots = ["me".to_owned()];
            let (command, doubts) = scope::read(
                update,
                statement,
                Given { slots: &slots[..me.len()], bindings: &me, it: None, that: None },
            );
            let error = command.and_then(|command| perform(update, &command)).err();
            note(update.state, place, error);
            warnings.extend(doubts.into_iter().map(|message| Problem { message, warning: true, ..place.clone() }));
        }
        cascade::settle(update);
        for entity in update.state.cast().entities() {
            life::take_control(update, entity);
        }
        cascade::settle(update);
        let identity = |problem: &Problem| (problem.line, problem.file.clone(), problem.message.clone());
        let mut known: BTreeSet<_> = problems.iter().map(identity).collect();
        problems.extend(warnings.into_iter().filter(|warning| known.insert(identity(warning))));
    }
}
