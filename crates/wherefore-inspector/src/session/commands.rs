//! Runs commands, and enters each in the transcript and the past.

use std::time::Instant;

use serde_json::{Value, json};
use wherefore::World;
use wherefore::syntax::{self, Statement, quote};
use wherefore_console::{Console, Error};

use super::Session;
use crate::past::{Deed, Past, length_of_wait};
use crate::query::Verdict;
use crate::reply::{Refusal, Reply};

/// The console's own commands that rest on nothing but the state, as all the engine's do.
const REPEATABLE: [&str; 5] = ["done", "fail", "said", "quest", "mystery"];

type Outcome = Result<Option<wherefore_console::Reply>, Error>;

pub(crate) enum Author<'a> {
    Typed,
    Scene,
    /// With the game's own console. The page's has its files confined.
    Game(&'a mut Console),
}

impl Session {
    pub fn run(&mut self, world: &mut World, line: &str, author: Author<'_>) -> Outcome {
        let is_first = self.past.is_empty();
        self.notice_game(world);
        // A game may run a line in every frame, which must not cost a snapshot each time.
        if is_first || !matches!(author, Author::Game(_)) {
            self.past.secure(world);
        }
        // What the game did since the last sample is not this command's doing.
        self.sample(world, None);

        let (line, is_typed) = (line.trim(), matches!(author, Author::Typed));
        let console = match author {
            Author::Game(console) => console,
            _ => &mut self.console,
        };
        let before = self.past.present();
        let outcome = perform(&mut self.past, world, console, line);
        self.transcript.add(line, &outcome);
        if self.past.present() != before {
            self.past.moment_mut(self.past.present()).is_typed = is_typed;
            self.after_change(world, line);
        }
        self.revision = world.revision();
        outcome
    }

    /// Call it once a moment has been added to the past.
    pub(super) fn after_change(&mut self, world: &World, cause: &str) {
        self.note_scene();
        (self.revision, self.changes, self.sampled) = (world.revision(), self.changes + 1, None);
        if self.past.moment(self.past.present()).deed.begins_anew() {
            self.follow_courses(world);
        }
        self.sample(world, Some(cause));
    }

    fn note_scene(&mut self) {
        self.past.moment_mut(self.past.present()).scene = self.scenes.bookmark();
    }

    pub(super) fn run_typed(&mut self, world: &mut World, line: &str) -> Value {
        // With no folder to write in, the page downloads the save.
        if let Ok(Some(Statement { verb, words, .. })) = Statement::parse(line)
            && let ("save", [file], None) = (verb.as_str(), words.as_slice(), &self.folder)
        {
            self.transcript.announce("This world has no folder, so the save is downloaded.", Vec::new());
            return json!({ "ok": false, "download": file.text() });
        }
        json!({ "ok": self.run(world, line, Author::Typed).is_ok() })
    }

    /// The ticket stays out of the command, since a kept scene must also run when the content has changed.
    pub(super) fn report(&mut self, world: &mut World, who: &str, ticket: &str, verdict: Verdict) -> Reply {
        if world.next(world.entity(who)?)?.is_none_or(|want| want.ticket.to_bits().to_string() != ticket) {
            return Err(Refusal("That action is no longer wanted, so nothing was reported.".to_owned()));
        }
        let verb = if verdict == Verdict::Done { "done" } else { "fail" };
        Ok(self.run_typed(world, &format!("{verb} {}", quote(who))))
    }

    /// A command that is refused is passed, so that the rest of the scene can still be tried.
    pub(super) fn step(&mut self, world: &mut World) -> Value {
        self.notice_game(world);
        self.note_scene();
        let lines = self.scenes.advance();
        let ok = lines.iter().all(|line| self.run(world, line, Author::Scene).is_ok());
        self.note_scene();
        json!({ "ok": ok, "more": self.scenes.has_more() })
    }
}

fn perform(past: &mut Past, world: &mut World, console: &mut Console, line: &str) -> Outcome {
    let statement = Statement::parse(line).ok().flatten();
    if let Some(milliseconds) = statement.as_ref().and_then(|statement| length_of_wait(world, statement)) {
        // It passes in slices, so that it can be scrubbed through quickly.
        past.add(world, Deed::Wait, line);
        past.lengthen_wait(world, milliseconds)?;
        return console.run(world, "wait 0s");
    }
    let (began, revision) = (Instant::now(), world.revision());
    let reply = console.run(world, line)?;
    let cost = began.elapsed();
    if world.revision() != revision {
        past.add(world, deed_of(statement.as_ref().map_or("", |statement| &statement.verb)), line);
        past.spend(world, cost);
    } else if !line.is_empty() {
        past.add_aside(line);
    }
    Ok(reply)
}

fn deed_of(verb: &str) -> Deed {
    match verb {
        "load" => Deed::Load,
        "reload" => Deed::Reload,
        _ if REPEATABLE.contains(&verb) || syntax::COMMANDS.iter().any(|(known, _)| *known == verb) => Deed::Change,
        _ => Deed::Unrepeatable,
    }
}
