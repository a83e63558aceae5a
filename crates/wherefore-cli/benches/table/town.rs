//! A busy town of 1,000, with events, gossip, rules and plans.

use std::time::Duration;

use wherefore::{Action, Entity, EventDefinition, Interest, Terms, World};

use crate::calls::{befriend, crowd};
use crate::yardsticks::next;
use crate::{Cost, Result, Target, row_in_reads, time};

const CONTENT: &str = r#"
    rule.grudge = { on = "attack(actor=?x, target=me)", do = ["relate me dislikes ?x"] }
    rule.gratitude = { on = "rescue(actor=?x, target=me)", when = "opinion(me, ?x) > 0", do = ["relate me likes ?x"] }
    rule.falling_out = { when = "friend(me, ?x) and opinion(me, ?x) < -0.2", do = ["feel me sorrow ?x 0.5"] }
    action.errand = { steps = ["walk", "borrow", "work"] }
    action.borrow = { ways = ["ask(?friend) for friend(me, ?friend)"] }
    action.ask = { roles = ["who"], consider = [{ value = "opinion(me, who)" }], needs = "not dislikes(me, who)" }
    action.walk = {}
    action.work = {}
"#;
const KINDS: [&str; 8] = ["insult", "help", "gift", "help", "steal", "damage", "attack", "rescue"];
/// Tasks in one frame.
const BUDGET: u64 = 16;

struct Town {
    world: World,
    people: Vec<Entity>,
    luck: u64,
    frame: u64,
}

impl Town {
    fn new() -> Result<Town> {
        let (mut world, people) = crowd(CONTENT, 1000)?;
        befriend(&mut world, &people)?;
        [Interest::Knowledge, Interest::Plans].into_iter().for_each(|interest| world.subscribe(interest, true));
        Ok(Town { world, people, luck: 3, frame: 0 })
    }

    fn someone(&mut self) -> Entity {
        self.people[next(&mut self.luck) as usize % self.people.len()]
    }

    /// One character reports on its plan or takes up a new one, and now and then there is an event with 5 witnesses.
    fn frame(&mut self, elapsed: Duration, budget: u64, frames_to_an_event: u64) -> Result<bool> {
        self.frame += 1;
        if self.frame.is_multiple_of(frames_to_an_event) {
            let [actor, target, witnesses @ ..]: [Entity; 7] = std::array::from_fn(|_| self.someone());
            let kind = KINDS[next(&mut self.luck) as usize % KINDS.len()];
            self.world
                .report(&EventDefinition::new(kind).role("actor", actor).role("target", target).seen(&witnesses))?;
        }
        let planner = self.someone();
        match self.world.next(planner)?.map(|want| want.ticket) {
            None => self.world.goal(planner, &Action::new("errand", &[]), Terms::Once)?,
            ticket if next(&mut self.luck).is_multiple_of(5) => self.world.fail(planner, ticket, "nobody was in")?,
            ticket => self.world.done(planner, ticket)?,
        }
        let kept_up = self.world.advance_within(elapsed, budget)?;
        std::hint::black_box(self.world.drain().count());
        Ok(kept_up)
    }
}

/// A frame is one game second, so a game day takes 24 minutes, and there is an event each second of play.
pub fn frames() -> Result {
    let mut town = Town::new()?;
    let (second, day) = (Duration::from_secs(1), 86_400);
    (0..10 * day).try_for_each(|_| town.frame(second, BUDGET, 60).map(drop))?;
    let mut behind = 0;
    let frame = |_| time(|| town.frame(second, BUDGET, 60).map(|kept_up| behind += u32::from(!kept_up)));
    let mut costs = (0..2 * day).map(frame).collect::<Result<Vec<f64>>>()?;
    costs.sort_by(f64::total_cmp);
    let workload = format!("A busy town's 99th-percentile frame; {behind} of {} fell behind", costs.len());
    row_in_reads(&workload, Cost::of(costs[costs.len() * 99 / 100]), Target::AtMost(14_000.0));
    row_in_reads("Its 99.9th-percentile frame", Cost::of(costs[costs.len() * 999 / 1000]), Target::None);
    Ok(())
}

/// A frame is ten game minutes here, with an event every hour.
pub fn decade() -> Result {
    let mut town = Town::new()?;
    let frames: u32 = 365 * 144;
    for year in 1..=10 {
        let cost = time(|| (0..frames).try_for_each(|_| town.frame(Duration::from_secs(600), u64::MAX, 6).map(drop)))?;
        let megabytes = town.world.stats().bytes as f64 / 1e6;
        row_in_reads(
            &format!("A frame of year {year}, ending with {megabytes:.1} MB"),
            Cost::of(cost / f64::from(frames)),
            Target::None,
        );
    }
    Ok(())
}
