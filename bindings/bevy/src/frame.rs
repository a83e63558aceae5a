//! What the plugin does each frame: move time on, and turn changes into messages.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::Time;
use wherefore::Change;

use crate::messages::{
    DealingChanged, Disbelieved, Happened, Learned, PlanEnded, QuestOffered, Related, Wants, Warning, Who,
};
use crate::society::Society;

pub(crate) fn advance(mut society: ResMut<Society>, time: Option<Res<Time>>, mut warnings: MessageWriter<Warning>) {
    let (pace, budget) = (society.pace, society.budget);
    let outcome = match Duration::try_from_secs_f64(time.map_or(0.0, |time| time.delta_secs_f64()) * pace) {
        Ok(elapsed) => society.advance_within(elapsed, budget).map_err(|error| error.to_string()),
        Err(_) => Err(format!("`pace` must be a number from 0 up, not {pace:?}")),
    };
    warnings.write_batch(outcome.err().map(Warning));
}

#[derive(SystemParam)]
pub(crate) struct Writers<'w> {
    learned: MessageWriter<'w, Learned>,
    disbelieved: MessageWriter<'w, Disbelieved>,
    related: MessageWriter<'w, Related>,
    wants: MessageWriter<'w, Wants>,
    plan_ended: MessageWriter<'w, PlanEnded>,
    quest_offered: MessageWriter<'w, QuestOffered>,
    dealing_changed: MessageWriter<'w, DealingChanged>,
    happened: MessageWriter<'w, Happened>,
    warnings: MessageWriter<'w, Warning>,
}

impl Writers<'_> {
    fn write(&mut self, society: &Society, change: Change) {
        let both = |entity| Who { entity, body: society.body(entity) };
        match change {
            Change::Learned { who, news, teller, .. } => {
                self.learned.write(Learned { who: both(who), news, teller: teller.map(both) });
            }
            Change::Disbelieved { who, news, .. } => {
                self.disbelieved.write(Disbelieved { who: both(who), news });
            }
            Change::Related { who, target, .. } => {
                self.related.write(Related { who: both(who), target: both(target) });
            }
            Change::Wants { who, ticket, .. } => {
                // The plan may have moved on since, and then there is nothing to perform.
                if let Some(want) = society.next(who).ok().flatten().filter(|want| want.ticket == ticket) {
                    let roles = want.roles.iter().copied().map(both).collect();
                    self.wants.write(Wants { who: both(who), action: want.name.to_owned(), roles, ticket });
                }
            }
            Change::PlanEnded { who, successful, .. } => {
                self.plan_ended.write(PlanEnded { who: both(who), successful });
            }
            Change::Quest { who, quest, .. } => {
                self.quest_offered.write(QuestOffered { who: both(who), quest });
            }
            Change::Dealing { giver, taker, news, status, .. } => {
                self.dealing_changed.write(DealingChanged { giver: both(giver), taker: both(taker), news, status });
            }
            Change::Happened { news, .. } => {
                self.happened.write(Happened { news });
            }
            _ => {}
        }
    }
}

pub(crate) fn announce(mut society: ResMut<Society>, mut writers: Writers) {
    for change in society.drain().collect::<Vec<_>>() {
        writers.write(&society, change);
    }
    writers.warnings.write_batch(society.take_warnings().into_iter().map(Warning));
}
