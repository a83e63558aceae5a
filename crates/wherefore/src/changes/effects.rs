//! Carries out commands, whether they come from a rule, an action, a console or a recording.

use super::dealings::{promises, requests};
use super::feelings::{self, group_thoughts};
use super::knowledge::{confronting, disproof, events, forgiving, lies, masks, telling};
use super::relations::{self, tallies};
use super::update::Update;
use super::{cast, delayed, plans};
use crate::ground::command::Command;
use crate::ground::error::Result;
use crate::ground::ids::{Entity, News};

/// What a command did, for a console to tell of.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The entity that was added.
    pub entity: Option<Entity>,
    /// The event, lie, secret relation, request or promise that was made. `None` for an event that content filtered out.
    pub news: Option<News>,
    /// Each version that was passed on and was new to its listener, with its teller.
    pub told: Vec<(Entity, News)>,
}

pub(crate) fn perform(update: &mut Update<'_>, command: &Command) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    match command {
        Command::Add(definition) => outcome.entity = Some(cast::add(update, definition)?),
        Command::Set { entity, key, value } => cast::set(update, *entity, key, value)?,
        Command::Increase { entity, key, amount } => cast::increase(update, *entity, key, *amount)?,
        Command::Retire(entity, because) => cast::retire(update, *entity, *because)?,
        Command::Revive(entity) => cast::revive(update, *entity)?,
        Command::Forgive { forgiver, news, share } => forgiving::forgive(update, *forgiver, *news, *share)?,
        Command::Confront { accused, news, by } => drop(confronting::confront(update, *accused, *news, *by)?),
        Command::Request(request) => outcome.news = Some(requests::request(update, request)?.news),
        Command::Promise(promise) => outcome.news = Some(promises::promise(update, promise)?),
        Command::Answer { giver, by, agrees, because } => {
            outcome.news = Some(requests::answer_as_player(update, *giver, *by, *agrees, because)?);
        }
        Command::After(delay, command) => delayed::delay(update, *delay, command)?,
        Command::Relate(definition) => outcome.news = relations::relate(update, definition)?,
        Command::Nudge { holder, target, amount, because } => {
            tallies::nudge(update, *holder, *target, *amount, because)?
        }
        Command::End { from, kind, to } => relations::end(update, *from, kind, *to)?,
        Command::Erase { from, kind, to } => relations::erase(update, *from, kind, *to)?,
        Command::Report(definition) => outcome.news = events::report(update, definition)?,
        Command::Learn { learner, news, roles, certainty } => {
            events::learn(update, *learner, *news, roles, *certainty)?
        }
        Command::Tell { teller, listener, news, certainty } => {
            outcome
                .told
                .extend(telling::tell(update, *teller, *listener, *news, *certainty)?.map(|told| (*teller, told)));
        }
        Command::Talk(one, other) => outcome.told = telling::talk(update, *one, *other)?,
        Command::Secret { keeper, news, unless } => telling::keep_secret(update, *keeper, *news, unless.as_deref())?,
        Command::Lie { liar, listener, story } => outcome.news = Some(lies::lie(update, *liar, *listener, story)?),
        Command::Disprove { news, to, by, certainty } => disproof::disprove(update, *news, to, *by, *certainty)?,
        Command::Disguise { wearer, mask } => masks::disguise(update, *wearer, *mask)?,
        Command::Unmask { mask, to } => masks::unmask(update, *mask, to)?,
        Command::Feel { feeler, emotion, subject, strength, because } => {
            feelings::feel(update, *feeler, emotion, *subject, *strength, *because)?;
        }
        Command::StopTrend { group, subject } => group_thoughts::stop_trend(update, *group, *subject)?,
        Command::Goal { planner, action, terms } => plans::take_up(update, *planner, action, *terms)?,
        Command::SetHandle { entity, handle } => update.state.set_handle(*entity, *handle)?,
        Command::Abandon(planner) => plans::abandon(update, *planner)?,
    }
    Ok(outcome)
}
