//! Moves the world through time: back and forth in its past, on in play, and to its start.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use wherefore::World;

use super::Session;
use crate::past::{Deed, Past, Position, Timeline, spell_duration};
use crate::query::Destination;
use crate::reply::Refusal;
use crate::transcript::shortened;

const MINUTE: i64 = 60 * 1000;
/// Game minutes in a real second, at most.
const FASTEST: u32 = 30 * 24 * 60;
/// Real time that one turn of play may take before the page is served again.
const TURN: Duration = Duration::from_millis(40);
/// Play pauses when no page has looked for this long.
const UNWATCHED: Duration = Duration::from_secs(15);

pub(super) struct Play {
    /// Game minutes in a real second.
    pub speed: u32,
    /// When a page last asked for the status.
    pub watched: Instant,
    /// When `owed` was last added to.
    counted: Instant,
    /// Game minutes that are due.
    owed: f64,
    /// The wait that it is lengthening.
    wait: Option<usize>,
}

impl Session {
    /// Enters in the past whatever the game has done since the inspector last touched the world.
    pub(super) fn notice_game(&mut self, world: &World) {
        if self.past.is_full() {
            (self.past, self.courses) = (Past::default(), Default::default());
            self.transcript.announce("So much has been done that the timeline starts afresh here.", Vec::new());
        }
        if self.past.is_empty() || (world.revision() != self.revision && !self.is_as_left(world)) {
            self.past.add(world, Deed::Game, "").scene = self.scenes.bookmark();
        }
        self.revision = world.revision();
    }

    /// A paused game may go on making calls that change nothing. That matters only if there is a way to lose.
    fn is_as_left(&mut self, world: &World) -> bool {
        let present = self.past.present();
        world.now() == present.time
            && (self.past.before().is_some() || !self.past.is_at_tip())
            && self.past.rebuild(world, present).is_ok_and(|left| left.hash() == world.hash())
    }

    pub(super) fn ways_back(&self, world: &World) -> Value {
        let past = &self.past;
        if world.now() != past.present().time {
            return Value::Null;
        }
        let branch =
            |tip: &Position| json!({ "moment": tip.moment, "last": self.describe(*tip), "time": tip.time.to_string() });
        json!({
            "undo": past.before().map(|_| self.describe(past.present())),
            "redo": past.after().map(|position| self.describe(position)),
            "timeline": Timeline::of(past).drawn(),
            "branches": past.branches().iter().rev().map(branch).collect::<Vec<_>>(),
        })
    }

    fn describe(&self, position: Position) -> String {
        let moment = self.past.moment(position);
        match (moment.deed, moment.from) {
            (Deed::Wait, Some(from)) if moment.line.is_empty() || position.time != moment.until => {
                format!("wait {}", spell_duration(from.time, position.time))
            }
            (Deed::Restart, _) => "restart".to_owned(),
            (Deed::Reload, _) => "reload".to_owned(),
            _ => shortened(&moment.line, 80),
        }
    }

    pub(super) fn go(&mut self, world: &mut World, destination: Destination) -> Result<(), Refusal> {
        self.notice_game(world);
        self.sample(world, None);
        self.play = None;
        let (past, present) = (&self.past, self.past.present());
        let (target, note) = match destination {
            Destination::Undo => (past.before(), format!("Undone: {}", self.describe(present))),
            Destination::Redo => {
                (past.after(), format!("Done again: {}", self.describe(past.after().unwrap_or(present))))
            }
            Destination::Stop { number } => (Some(Timeline::of(past).stop(number.into())), String::new()),
            Destination::Branch { moment } => {
                let tip = past.branches().iter().rfind(|tip| tip.moment == moment).copied();
                (tip, format!("Back on the branch that ends with: {}", self.describe(tip.unwrap_or(present))))
            }
        };
        let cause = if self.owns_world { "" } else { " What the game has done stands." };
        self.travel(world, target.ok_or_else(|| Refusal(format!("There is nothing to undo or redo.{cause}")))?)?;
        if !note.is_empty() {
            self.transcript.announce(&note, Vec::new());
        }
        Ok(())
    }

    fn travel(&mut self, world: &mut World, target: Position) -> Result<(), Refusal> {
        self.past.secure(world);
        if !self.past.carry_on(world, target)? {
            let rebuilt = self.past.rebuild(world, target)?;
            self.replace(world, rebuilt)?;
        }
        if target.moment != self.past.present().moment {
            self.scenes.return_to(self.past.moment(target).scene.as_ref());
        }
        self.past.arrive(target);
        self.files.forget_losses();
        (self.revision, self.changes) = (world.revision(), self.changes + 1);
        self.follow_courses(world);
        Ok(())
    }

    /// The language stays as it is.
    fn replace(&self, world: &mut World, other: World) -> Result<(), Refusal> {
        let language = world.language().to_owned();
        if self.owns_world {
            *world = other;
        } else {
            // To the game it is a load, so it keeps its subscriptions, its functions and its recording.
            if world.content() != other.content() {
                world.reload(other.content())?;
            }
            world.load(&other.save())?;
        }
        // The content of that time may lack it.
        let _ = world.set_language(&language);
        Ok(())
    }

    /// Leaves in the courses only the samples that lie on the way to the present.
    pub(super) fn follow_courses(&mut self, world: &World) {
        let way = self.past.since(Deed::begins_anew).into_iter();
        let last_time = |end: Position| (self.past.moment(end).deed == Deed::Wait).then_some(end.time);
        let way: BTreeMap<_, _> = way.map(|end| (end.moment, last_time(end))).collect();
        let is_passed = |at: Position| way.get(&at.moment).is_some_and(|last| last.is_none_or(|last| at.time <= last));
        self.courses.follow(world, self.past.present().moment, is_passed);
        self.sampled = Some((Instant::now(), world.revision()));
    }

    pub(super) fn restart(&mut self, world: &mut World) -> Result<(), Refusal> {
        if !self.owns_world {
            return Err(Refusal("the game owns this world, so it cannot be restarted from here".to_owned()));
        }
        let mut fresh = World::new(&self.latest_content(world), world.seed())?;
        let warnings = self.opening_save.as_ref().map(|save| fresh.load(save)).transpose()?;
        self.past.secure(world);
        self.play = None;
        self.replace(world, fresh)?;
        self.past.add(world, Deed::Restart, "");
        self.scenes.rewind();
        let from = if warnings.is_some() { " from its save, which runs no `start` and no amendments" } else { "" };
        let note = format!("The world began again{from}. Undo brings the last one back.");
        self.transcript.announce(&note, warnings.unwrap_or_default());
        self.after_change(world, "restart");
        Ok(())
    }

    /// In game minutes for each real second. `None` pauses.
    pub(super) fn set_speed(&mut self, speed: Option<u32>) -> Result<(), Refusal> {
        if !self.owns_world {
            return Err(Refusal("the game owns this world, so it cannot be played from here".to_owned()));
        }
        if speed.is_some_and(|speed| !(1..=FASTEST).contains(&speed)) {
            return Err(Refusal(format!("the speed must be from 1 to {FASTEST} game minutes a second")));
        }
        let (now, wait) = (Instant::now(), self.play.as_ref().and_then(|play| play.wait));
        self.play = speed.map(|speed| Play { speed, watched: now, counted: now, owed: 0.0, wait });
        Ok(())
    }

    pub fn is_playing(&self) -> bool {
        self.play.is_some()
    }

    pub(super) fn play_on(&mut self, world: &mut World) {
        let Some(mut play) = self.play.take().filter(|play| play.watched.elapsed() < UNWATCHED) else { return };
        let (began, speed) = (Instant::now(), f64::from(play.speed));
        // A world that cannot keep up runs as fast as it can, and owes nothing for it afterwards.
        play.owed = (play.owed + speed * play.counted.elapsed().as_secs_f64()).min(1.0 + speed / 2.0);
        play.counted = began;
        while play.owed >= 1.0 && began.elapsed() < TURN {
            let minutes = play.owed.floor().min(if self.past.is_at_tip() { 60.0 } else { 360.0 });
            play.owed -= minutes;
            if let Err(Refusal(cause)) = self.play_for(world, &mut play, minutes as i64 * MINUTE) {
                return self.transcript.announce("Play has stopped.", vec![cause]);
            }
        }
        let warnings = world.take_warnings();
        if !warnings.is_empty() {
            self.transcript.announce(&format!("On {}:", world.now()), warnings);
        }
        self.play = Some(play);
    }

    /// Follows the timeline as far as it goes, with the commands on it, and then lengthens it.
    fn play_for(&mut self, world: &mut World, play: &mut Play, milliseconds: i64) -> Result<(), Refusal> {
        if !self.past.is_at_tip() {
            let target = Timeline::of(&self.past).played_for(milliseconds);
            if target > self.past.present() {
                return self.travel(world, target);
            }
        }
        if !self.past.is_at_tip() || play.wait != Some(self.past.present().moment) {
            self.past.secure(world);
            self.past.add(world, Deed::Wait, "").scene = self.scenes.bookmark();
            play.wait = Some(self.past.present().moment);
        }
        let passed = self.past.lengthen_wait(world, milliseconds);
        self.revision = world.revision();
        Ok(passed?)
    }
}
