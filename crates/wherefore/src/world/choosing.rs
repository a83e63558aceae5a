//! Choices outside any plan: one at a time with every reason, or for crowds.

use batch::Chosen;
use serde::Serialize;

use super::World;
use super::opinions::Reason;
use crate::answers::Phrasing;
use crate::changes::batch::{self, Batch, Decision};
use crate::ground::definitions::Action;
use crate::ground::error::{Error, Refusal, Result};
use crate::ground::ids::Entity;
use crate::ground::numbers::ActionId;
use crate::reads::choice::{is_possible, score};
use crate::reads::deciding::{Alternative, Decider};
use crate::snapshot::format2::recording::Call;
use crate::state::reason::{Weighted, keep_weightiest};

/// Choosers whose minds are fetched from memory together.
const WARMED: usize = 64;

/// Scored options, from [`World::choose`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Ranking {
    /// The position of the best option that is possible, or of the best if none is. Ties go to the first.
    pub choice: usize,
    /// In the order given.
    pub scores: Vec<Score>,
}

/// One option's score.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The option.
    pub action: Action,
    /// The sum of the reasons' amounts.
    pub score: f32,
    /// Whether its `needs` are met, and nobody in its roles is retired.
    pub possible: bool,
    /// Weightiest first.
    pub reasons: Vec<Reason>,
}

/// Actions to choose among, checked once by [`World::options`].
#[derive(Clone, Debug)]
pub struct Options {
    actions: Vec<Alternative>,
    /// One more than the highest entity in any role.
    entities: usize,
    stamp: u64,
}

impl World {
    /// Scores the options with all their reasons. It commits to nothing.
    ///
    /// # Errors
    /// There are none, or one is unknown or has the wrong number of roles.
    pub fn choose(&self, chooser: Entity, actions: &[Action]) -> Result<Ranking> {
        let (view, options) = (self.view(self.state.cast().vet_active(chooser)?)?, self.options(actions)?);
        let (solver, phrasing) = (self.solver(Some(chooser)), Phrasing::narrated(view));
        let scores = actions.iter().zip(&options.actions).map(|(action, Alternative { action: index, roles, .. })| {
            let mut entries = Vec::new();
            let score = score(&solver, &view, *index, roles, &mut entries);
            keep_weightiest(&mut entries, usize::MAX);
            let reasons = entries.iter().map(|entry| self.reason_for_choice(&phrasing, entry));
            let possible = is_possible(&solver, &view, *index, roles);
            Score { action: action.clone(), score, possible, reasons: reasons.collect() }
        });
        let scores = scores.collect();
        let (choice, _) = Decider::new(&options.actions).decide(&solver, &view, &[]);
        solver.finish(Ranking { choice, scores })
    }

    /// Checks actions once, for many calls of [`World::decide`].
    ///
    /// # Errors
    /// There are none, or one is unknown or has the wrong number of roles.
    pub fn options(&self, actions: &[Action]) -> Result<Options> {
        if actions.is_empty() {
            return Err(Error::invalid("there must be at least one action to choose from"));
        }
        let actions = actions
            .iter()
            .map(|action| Ok(Alternative::new(&self.book, self.vet_action(action)?, action.roles.clone())))
            .collect::<Result<Vec<_>>>()?;
        let entities = actions.iter().flat_map(|option| &option.roles).map(|role| role.index() + 1).max().unwrap_or(0);
        Ok(Options { actions, entities, stamp: self.book.stamp })
    }

    /// Picks the best option, and keeps its weightiest reasons. [`Batch::commit`] makes it one that can be asked about.
    ///
    /// `company` is those who have already chosen, each with the position of their option. The chooser's opinion of
    /// each counts towards that option by the action's `company` weight. It is quickest in order of creation.
    ///
    /// # Errors
    /// The options were made under other content, or a position is past their end.
    pub fn decide(&self, chooser: Entity, options: &Options, company: &[(Entity, usize)]) -> Result<Decision> {
        self.state.cast().vet_active(chooser)?;
        self.vet_options(options)?;
        for (other, option) in company {
            self.state.cast().vet(*other)?;
            if *option >= options.actions.len() {
                return Err(Error::invalid(format!("there is no option {option} among {}", options.actions.len())));
            }
        }
        self.state.mind(chooser).warm_up_for_deciding();
        self.decision(chooser, &mut Decider::new(&options.actions), company)
    }

    /// [`World::decide`] for each of `choosers` in turn, with those before it as its company. It is much quicker than
    /// as many calls, and quickest for one group in order of creation.
    ///
    /// # Errors
    /// The options were made under other content.
    pub fn decide_together(&self, choosers: &[Entity], options: &Options) -> Result<Vec<Decision>> {
        choosers.iter().try_for_each(|chooser| self.state.cast().vet_active(*chooser).map(drop))?;
        self.vet_options(options)?;
        let mut decider = Decider::new(&options.actions);
        let (mut decisions, mut company) = (Vec::with_capacity(choosers.len()), Vec::with_capacity(choosers.len()));
        for some in choosers.chunks(WARMED) {
            some.iter().for_each(|chooser| self.state.mind(*chooser).warm_up_for_deciding());
            for &chooser in some {
                let decision = self.decision(chooser, &mut decider, &company)?;
                company.push((chooser, decision.option()));
                decisions.push(decision);
            }
        }
        Ok(decisions)
    }

    fn vet_options(&self, options: &Options) -> Result<()> {
        if options.stamp != self.book.stamp || options.entities > self.state.cast().len() {
            let message = "the options were made for another world or other content; make them again";
            return Err(Error::refused(Refusal::Outdated, message));
        }
        Ok(())
    }

    #[inline]
    fn decision(&self, chooser: Entity, decider: &mut Decider<'_>, company: &[(Entity, usize)]) -> Result<Decision> {
        let (solver, entities) = (self.solver(Some(chooser)), self.state.cast().len() as u32);
        let (option, choice) = decider.decide(&solver, &self.view(chooser)?, company);
        solver.finish(())?;
        Ok(Decision { chooser, option: option as u32, choice: Chosen::Made(choice), entities, stamp: self.book.stamp })
    }

    /// Does everything in the batches, in order, or nothing if any part is refused.
    ///
    /// With the `parallel` feature, batches for separate, ascending runs of entities are done side by side.
    ///
    /// # Errors
    /// As for [`World::feel`] and [`World::nudge`], or a decision is from another world or other content.
    pub fn apply(&mut self, batches: &[Batch]) -> Result<()> {
        self.change(
            || Call::Apply(batches.iter().cloned().map(Into::into).collect()),
            |update| batch::apply(update, batches),
        )
    }

    pub(super) fn reason_for_choice(&self, phrasing: &Phrasing<'_>, entry: &Weighted) -> Reason {
        let (line, news) = (phrasing.cause(entry), entry.cause.beliefs().first().map(|belief| belief.news));
        Reason { amount: entry.amount, text: self.narration(&line), line, news }
    }

    pub(super) fn vet_action(&self, action: &Action) -> Result<ActionId> {
        action.roles.iter().try_for_each(|role| self.state.cast().vet(*role).map(drop))?;
        self.book.find_action(&action.name, action.roles.len())
    }
}
