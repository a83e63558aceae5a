//! Carries out commands, whether they come from a rule, an action, a console or a recording.

use super::run::Run;
use super::{cast, events, feelings, goals, group_thoughts, relations, tallies, telling};
use crate::content::rulebook::Rulebook;
use crate::ground::command::Command;
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::names::fold;
use crate::ground::syntax::Word;
use crate::ground::syntax::effect::Resolver;
use crate::state::State;

/// What a command did, for a console to tell of.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The entity that was added.
    pub entity: Option<Entity>,
    /// The event, lie or secret relation that was made. `None` for an event that content filtered out.
    pub news: Option<News>,
    /// What was passed on and was new to its listener, each with its teller.
    pub told: Vec<(Entity, News)>,
}

pub(crate) fn perform(run: &mut Run<'_>, command: &Command) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    match command {
        Command::Add(definition) => outcome.entity = Some(cast::add(run, definition)?),
        Command::Set { entity, key, value } => cast::set(run, *entity, key, value)?,
        Command::Increase { entity, key, amount } => cast::increase(run, *entity, key, *amount)?,
        Command::Retire(entity) => cast::retire(run, *entity)?,
        Command::Relate(definition) => outcome.news = relations::relate(run, definition)?,
        Command::Nudge { holder, target, amount, because } => tallies::nudge(run, *holder, *target, *amount, because)?,
        Command::End { from, kind, to } => relations::end(run, *from, kind, *to)?,
        Command::Erase { from, kind, to } => relations::erase(run, *from, kind, *to)?,
        Command::Report(definition) => outcome.news = events::report(run, definition)?,
        Command::Learn { learner, news, roles } => events::learn(run, *learner, *news, roles)?,
        Command::Tell { teller, listener, news } => {
            outcome.told.extend(telling::tell(run, *teller, *listener, *news)?.then_some((*teller, *news)));
        }
        Command::Talk(one, other) => outcome.told = telling::talk(run, *one, *other)?,
        Command::Secret { keeper, news, unless } => telling::keep_secret(run, *keeper, *news, unless.as_deref())?,
        Command::Lie { liar, listener, story } => outcome.news = Some(telling::lie(run, *liar, *listener, story)?),
        Command::Disprove { news, to, by } => telling::disprove(run, *news, to, *by)?,
        Command::Disguise { wearer, mask } => cast::disguise(run, *wearer, *mask)?,
        Command::Unmask { mask, to } => events::unmask(run, *mask, to)?,
        Command::Feel { feeler, emotion, subject, strength, because } => {
            feelings::feel(run, *feeler, emotion, *subject, *strength, *because)?;
        }
        Command::StopTrend { group, subject } => group_thoughts::stop_trend(run, *group, *subject)?,
        Command::Goal { planner, action, terms } => goals::take_up(run, *planner, action, *terms)?,
        Command::SetHandle { entity, handle } => run.state.cast.set_handle(*entity, *handle)?,
        Command::Abandon(planner) => goals::abandon(run, *planner)?,
    }
    Ok(outcome)
}

/// What the words of a command stand for: roles and variables first, then ids and labels.
pub(crate) struct Scope<'a> {
    pub(crate) book: &'a Rulebook,
    pub(crate) state: &'a State,
    pub(crate) slots: &'a [String],
    pub(crate) bindings: &'a [Entity],
    /// What `it` names: the news that set the rule off.
    pub(crate) it: Option<News>,
}

impl Scope<'_> {
    fn bound(&self, word: &Word) -> Option<Entity> {
        let name = fold(word.typed());
        self.slots.iter().zip(self.bindings).find(|(slot, _)| **slot == name).map(|(_, entity)| *entity)
    }
}

impl Resolver for Scope<'_> {
    fn entity(&self, word: &Word) -> Result<Entity> {
        match self.bound(word) {
            Some(entity) => {
                entity.known().ok_or_else(|| Error::invalid(format!("`{}` stands for nobody here", word.typed())))
            }
            None => self.state.cast.find(&word.text()),
        }
    }

    fn news(&self, word: &Word) -> Result<News> {
        self.it
            .filter(|_| word.typed().eq_ignore_ascii_case("it"))
            .map_or_else(|| self.state.events.find(&word.text()), Ok)
    }

    fn bound_id(&self, word: &Word) -> Option<String> {
        Some(self.state.cast.record(self.bound(word)?.known()?).id.clone())
    }

    fn is_kind(&self, name: &str) -> bool {
        self.book.find_kind(name).is_ok()
    }
}
