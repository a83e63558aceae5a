//! Picking one of a list of options, for one character or for many in turn. The scores are those of `choice`, but what
//! is the same for all who choose is worked out once.

use smallvec::SmallVec;

use super::choice::{Scorer, by_feelings, fingerprint, is_possible};
use super::opinion::Sweep;
use super::query::Solver;
use super::view::View;
use crate::content::condition::Term;
use crate::content::rulebook::Rulebook;
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::ground::numbers::ActionId;
use crate::state::cast::Marks;
use crate::state::choice::KeptChoice;
use crate::state::feeling::About;
use crate::state::reason::{ChoiceReason, KEPT_REASONS, Sink, Weightiest};
use crate::state::shared::SharedId;

/// One option, with all that most choosers need of its action.
#[derive(Clone, Debug)]
pub(crate) struct Alternative {
    pub(crate) action: ActionId,
    pub(crate) roles: Roles,
    weight: f32,
    whim: f32,
    company: f32,
    fingerprint: u64,
    /// Set if its score is its weight, its whim and what is felt about this entity, and nothing else.
    subject: Option<Entity>,
}

impl Alternative {
    pub(crate) fn new(book: &Rulebook, action: ActionId, roles: Roles) -> Alternative {
        let kind = &book.actions[action];
        let is_felt = !kind.appeal.is_empty()
            && kind.consider.is_empty()
            && kind.satisfies.is_empty()
            && kind.judged_deeds.is_empty();
        let subject = match kind.about {
            Some(Term::Slot(slot @ 1..)) if is_felt => roles.get(usize::from(slot) - 1).copied(),
            _ => None,
        };
        let fingerprint = fingerprint(kind, &roles);
        Alternative { action, roles, weight: kind.weight, whim: kind.whim, company: kind.company, fingerprint, subject }
    }
}

/// How many group thoughts a decider remembers the appeal of. Those of one group seldom fall on one place.
const REMEMBERED: usize = 128;

/// It holds for as long as the world does not change.
pub(crate) struct Decider<'o> {
    options: &'o [Alternative],
    appeals: [Option<(SharedId, ActionId, f32)>; REMEMBERED],
    scores: SmallVec<[f32; 32]>,
    /// What each of the company adds to its option.
    amounts: SmallVec<[f32; 64]>,
    reasons: Weightiest,
}

impl<'o> Decider<'o> {
    pub(crate) fn new(options: &'o [Alternative]) -> Decider<'o> {
        Decider {
            options,
            appeals: [None; REMEMBERED],
            scores: SmallVec::from_elem(0.0, options.len()),
            amounts: SmallVec::new(),
            reasons: Weightiest::default(),
        }
    }

    /// The position of the best option that is possible, and the choice of it. Ties go to the first.
    ///
    /// `company` is those who have already chosen, each with the position of their option.
    pub(crate) fn decide(
        &mut self,
        solver: &Solver<'_>,
        view: &View<'_>,
        company: &[(Entity, usize)],
    ) -> (usize, KeptChoice) {
        let (options, scorer) = (self.options, Scorer::new(solver, view));
        self.score_company(view, company);
        self.score_options(&scorer, view);
        let scores = self.scores.as_slice();
        let is_possible =
            |position: &usize| is_possible(solver, view, options[*position].action, &options[*position].roles);
        let better =
            |best: (usize, f32), other: usize| if scores[other] > best.1 { (other, scores[other]) } else { best };
        let mut best = (1..options.len()).fold((0, scores[0]), better).0;
        if !is_possible(&best) {
            let mut possible = (0..options.len()).filter(is_possible);
            best = possible.next().map_or(best, |first| possible.fold((first, scores[first]), better).0);
        }

        let Alternative { action, roles, .. } = &options[best];
        self.reasons.0.clear();
        scorer.score(*action, roles, &mut self.reasons);
        for (amount, other) in self.dearest(company, best) {
            self.reasons.note(amount, || ChoiceReason::Company(other));
        }
        (best, KeptChoice::new(view.now, *action, roles, &self.reasons.0))
    }

    #[inline]
    fn score_company(&mut self, view: &View<'_>, company: &[(Entity, usize)]) {
        self.amounts.resize(company.len(), 0.0);
        let (scores, regard) = (self.scores.as_mut_slice(), Sweep::new(view));
        scores.fill(0.0);
        for (&(other, option), amount) in company.iter().zip(self.amounts.as_mut_slice()) {
            *amount = self.options[option].company * regard.opinion(other);
            scores[option] += *amount;
        }
    }

    /// Walks the mind's feelings and shares beside the options, for as long as their subjects ascend.
    #[inline]
    fn score_options(&mut self, scorer: &Scorer<'_, '_>, view: &View<'_>) {
        let is_plain = !view.marks().intersects(Marks::TEMPERED | Marks::RECALLS_MEAN | Marks::RECALLS_MAX);
        let (mut feelings, mut shares, mut last) = (view.mind.feelings(), view.mind.shares(), Entity(0));
        for (option, score) in self.options.iter().zip(self.scores.as_mut_slice()) {
            let Some(subject) = option.subject.filter(|subject| is_plain && *subject >= last) else {
                *score += scorer.score(option.action, &option.roles, &mut ());
                continue;
            };
            last = subject;
            while let [first, rest @ ..] = feelings
                && first.about < About::entity(subject)
            {
                feelings = rest;
            }
            while let [first, rest @ ..] = shares
                && first.subject < subject
            {
                shares = rest;
            }
            let afresh = || appeal(view, option.action, subject);
            let felt = match shares.first() {
                _ if feelings.first().is_some_and(|first| first.about == About::entity(subject)) => afresh(),
                Some(share) if share.subject == subject => {
                    match &mut self.appeals[share.thought.0 as usize % REMEMBERED] {
                        Some((thought, action, felt)) if (*thought, *action) == (share.thought, option.action) => *felt,
                        slot => slot.insert((share.thought, option.action, afresh())).2,
                    }
                }
                _ => 0.0,
            };
            *score += option.weight + felt + scorer.whim(option.whim, option.fingerprint);
        }
    }

    /// Those at an option who weigh most, the weightiest first.
    #[inline]
    fn dearest(&self, company: &[(Entity, usize)], option: usize) -> [(f32, Entity); KEPT_REASONS] {
        let mut dearest = [(0.0_f32, Entity::NOBODY); KEPT_REASONS];
        for (&(other, theirs), &amount) in company.iter().zip(self.amounts.as_slice()) {
            if (theirs == option) & (amount.abs() > dearest[KEPT_REASONS - 1].0.abs()) {
                let mut position = KEPT_REASONS - 1;
                while position > 0 && amount.abs() > dearest[position - 1].0.abs() {
                    dearest[position] = dearest[position - 1];
                    position -= 1;
                }
                dearest[position] = (amount, other);
            }
        }
        dearest
    }
}

#[inline(never)]
fn appeal(view: &View<'_>, action: ActionId, subject: Entity) -> f32 {
    by_feelings(view, &view.book.actions[action], subject, false, &mut ())
}
