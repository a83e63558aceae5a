//! Goals that are set and carried out.

use wherefore::{Action, Entity, RelationDefinition, Terms};

use crate::calls::{EDITIONS, befriend, crowd};
use crate::{Cost, Result, Target, row, row_in_reads, time};

const DOMAIN: &str = r#"
    action.errand = { steps = ["prepare", "enter(p1)", "fetch", "pack", "leave", "rest"] }
    action.enter = { roles = ["who"], ways = ["ask(who)", "sneak(who)", "bribe(who)", "fight(who)"] }
    action.ask = { roles = ["who"], needs = "friend(me, who)", weight = 0.4, consider = [{ value = "opinion(me, who)", weight = 0.5 }] }
    action.sneak = { roles = ["who"], needs = "who.asleep", weight = 0.3, appeal = { fear = 0.1 } }
    action.bribe = { roles = ["who"], weight = 0.2 }
    action.fight = { roles = ["who"], weight = 0.1, appeal = { anger = 1.0, fear = -1.0 } }
    action.prepare = {}
    action.fetch = {}
    action.pack = {}
    action.leave = {}
    action.rest = {}
"#;

pub fn plan() -> Result {
    for (edition, content) in EDITIONS {
        let (mut world, people) = crowd(&format!("{content}{DOMAIN}"), 2)?;
        let (hero, errand) = (people[0], Action::new("errand", &[]));
        world.relate(&RelationDefinition::new(hero, "likes", people[1]))?;
        world.feel(hero, "fear", people[1], 0.3, None)?;
        let mut carry_through = || {
            world.goal(hero, &errand, Terms::Once)?;
            for _ in 0..6 {
                let ticket = world.next(hero)?.ok_or("the plan ended early")?.ticket;
                world.done(hero, Some(ticket))?;
            }
            Ok(())
        };
        let each = Cost::sampled(9, 10_000, || time(|| (0..10_000).try_for_each(|_| carry_through())))?;
        let workload = format!("A plan of 6 actions, with 2 ways whose `needs` fail, in edition {edition}");
        row_in_reads(&workload, each, Target::AtMost(90.0));
    }
    Ok(())
}

const COURTSHIP: &str = r#"
gossip.enabled = false
place.hall = {}
action.find_partner = { ways = ["dance(?who) for character(?who) and ?who.at == me.at and ?who != me"] }
action.dance = { roles = ["who"], consider = [{ value = "opinion(me, who)" }] }
"#;

/// Each of 1,000 in one hall chooses among all the rest, three times over.
pub fn partner() -> Result {
    for (edition, content) in EDITIONS {
        let ((mut world, people), goal) =
            (crowd(&format!("{content}{COURTSHIP}"), 1000)?, Action::new("find_partner", &[]));
        befriend(&mut world, &people)?;
        people.iter().try_for_each(|person| world.set(*person, "at", "hall"))?;
        let before = world.stats().bytes;
        let mut carry_through = |chooser: &Entity| -> Result {
            world.goal(*chooser, &goal, Terms::Once)?;
            let ticket = world.next(*chooser)?.ok_or("nobody was chosen")?.ticket;
            Ok(world.done(*chooser, Some(ticket))?)
        };
        let each = Cost::sampled(3, 1000, || time(|| people.iter().try_for_each(&mut carry_through)))?;
        let workload = format!("A goal whose ways are any of 1,000 people present, in edition {edition}");
        row_in_reads(&workload, each, Target::AtMost(8000.0));
        let megabytes = (world.stats().bytes - before) as f64 / 1e6;
        row("What 3,000 of them leave behind", &format!("{megabytes:.1} MB"), megabytes, "MB", Target::AtMost(20.0));
    }
    Ok(())
}
