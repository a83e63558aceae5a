//! The way to the present, as the lines of a scene.

use std::time::Duration;

use wherefore::syntax::quote;

use crate::past::{Deed, Past, Position, spell_duration};
use crate::reply::Refusal;

pub(crate) struct Script {
    /// The state that it starts from, if that is not a new world.
    pub save: Option<Vec<u8>>,
    pub lines: Vec<String>,
    /// Whether nothing but these lines has changed the world, so that they are sure to give it again.
    pub is_plain: bool,
    pub changes_anything: bool,
    /// The real time that the lines took.
    pub cost: Duration,
}

impl Script {
    /// The first of `way` is where it starts. The commands that `is_content` are left out.
    pub fn of(past: &Past, way: &[Position], save: Option<Vec<u8>>, is_content: impl Fn(Position) -> bool) -> Script {
        let mut script =
            Script { save, lines: Vec::new(), is_plain: true, changes_anything: false, cost: Duration::ZERO };
        for (index, &end) in way.iter().enumerate() {
            let moment = past.moment(end);
            script.cost += moment.cost;
            match moment.deed {
                _ if index == 0 => {}
                Deed::Wait => {
                    script.add_wait(past, end);
                    continue;
                }
                Deed::Change | Deed::Unrepeatable if !is_content(end) => {
                    script.lines.push(moment.line.clone());
                    script.changes_anything = true;
                    script.is_plain &= moment.deed == Deed::Change;
                }
                _ => script.is_plain = false,
            }
            script.lines.extend(moment.asides.iter().map(|(_, line)| line.clone()));
        }
        script
    }

    /// Whatever was asked part of the way through it cuts it in two.
    fn add_wait(&mut self, past: &Past, end: Position) {
        let moment = past.moment(end);
        let from = moment.from.map_or(end.time, |from| from.time);
        let asides = moment.asides.iter().filter(|(time, _)| *time <= end.time);
        let mut reached = from;
        for (time, aside) in asides.map(|(time, line)| (*time, Some(line))).chain([(end.time, None)]) {
            if (reached, time) == (from, moment.until) && !moment.line.is_empty() {
                self.lines.push(moment.line.clone());
            } else if time > reached {
                self.lines.push(format!("wait {}", spell_duration(reached, time)));
            }
            self.lines.extend(aside.cloned());
            reached = time;
        }
        self.changes_anything = true;
    }

    /// The scene's own name is also that of its save.
    pub fn text(&self, name: &str) -> Result<String, Refusal> {
        if self.lines.is_empty() && self.save.is_none() {
            return Err(Refusal("No command has run yet.".to_owned()));
        }
        let opening = self.save.as_ref().map(|_| format!("load {}", quote(&format!("{name}.save"))));
        Ok(opening.iter().chain(&self.lines).flat_map(|line| [line, "\n"]).collect())
    }
}
