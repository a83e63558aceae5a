//! An answer in the making: which reasons matter, which may be said, and what saying them gives away.

use super::phrasing::{Phrasing, because};
use super::question::{Answer, Question};
use crate::content::rulebook::Sides;
use crate::ground::definitions::Subject;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Line};
use crate::ground::numbers::{EventId, RelationId};
use crate::reads::discretion::{confides, hides_relation};
use crate::reads::feelings::of_emotion;
use crate::reads::opinion::opinion;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::reason::{Basis, Belief, ChoiceReason, Fact, OpinionReason, Weighted};

/// A reason is worth saying if it is at least this share of the weightiest.
pub(super) const WORTH_SAYING: f32 = 0.4;

pub(super) struct Reply<'a> {
    pub(super) solver: &'a Solver<'a>,
    pub(super) view: View<'a>,
    pub(super) phrasing: Phrasing<'a>,
    pub(super) listener: Option<Entity>,
    pub(super) answer: Answer,
}

/// A reason in words: a clause that can follow "because", and sentences that back it up.
pub(super) struct SpokenReason {
    pub(super) main: Line,
    pub(super) support: Vec<Line>,
}

impl From<Line> for SpokenReason {
    fn from(main: Line) -> SpokenReason {
        SpokenReason { main, support: Vec::new() }
    }
}

impl<'a> Reply<'a> {
    pub(super) fn new(solver: &'a Solver<'a>, view: View<'a>, listener: Option<Entity>) -> Reply<'a> {
        Reply { solver, view, phrasing: Phrasing::spoken(view), listener, answer: Answer::default() }
    }

    pub(super) fn say(&mut self, line: Line) {
        if !self.answer.lines.contains(&line) {
            self.answer.lines.push(line);
        }
    }

    /// Says `grounds`, with `frame` putting its main clause into a sentence.
    pub(super) fn give(&mut self, grounds: SpokenReason, frame: impl FnOnce(Line) -> Line) {
        self.say(frame(grounds.main));
        grounds.support.into_iter().for_each(|line| self.say(line));
    }

    pub(super) fn give_because(&mut self, what: impl Into<Argument>, grounds: SpokenReason) {
        self.give(grounds, |why| because(what, why));
    }

    pub(super) fn is_guarded(&self) -> bool {
        let other = self.listener.filter(|listener| *listener != self.view.me);
        other.is_some_and(|other| opinion(&self.view, other, &mut ()) <= self.view.book.settings.opinion.guarded)
    }

    /// Even someone whom I distrust is told what I hold against them.
    pub(super) fn concerns_listener(&self, subject: Subject) -> bool {
        self.listener.is_some_and(|listener| match subject {
            Subject::Entity(entity) => entity == listener,
            Subject::News(news) => {
                self.view.mind.belief(news.event).is_some_and(|held| self.view.roles(held).contains(&listener))
            }
        })
    }

    pub(super) fn may_tell(&self, event: EventId) -> bool {
        let is_secret = self.view.mind.versions(event).iter().any(|held| held.is_secret());
        let is_let_in = |listener| listener == self.view.me || confides(self.solver, &self.view, event, listener);
        !is_secret || self.listener.is_some_and(is_let_in)
    }

    pub(super) fn may_say(&self, regard: &OpinionReason) -> bool {
        let hides =
            |kind, from, to| hides_relation(&self.view, kind, from, to, self.listener, |event| self.may_tell(event));
        let hidden = match regard.basis {
            Basis::Perception { kind, target, secret, .. } => secret && hides(kind, self.view.me, target),
            Basis::Stance { group, .. } => self
                .view
                .mind
                .perceptions_of(group)
                .iter()
                .any(|perception| hides(perception.kind, self.view.me, group)),
            Basis::Limit => true,
            _ => false,
        };
        !hidden
            && regard.basis.belief().is_none_or(|belief| self.may_tell(belief.news.event))
            && regard.through.is_none_or(|through| !hides(through.kind, through.member, through.group))
    }

    /// Notes that a belief is about to be said. The first is where the next question leads.
    pub(super) fn reveal(&mut self, belief: &Belief) {
        if self.view.mind.versions(belief.news.event).is_empty() || self.answer.revealed.contains(&belief.news) {
            return;
        }
        self.answer.revealed.push(belief.news);
        self.answer.teller = self.answer.teller.or(belief.teller);
        self.answer.next.get_or_insert(Question::about(belief.news));
    }

    /// The entries of an opinion that lean one way, weigh enough and may be said.
    pub(super) fn sayable<'e>(
        &mut self,
        entries: &'e [Weighted<OpinionReason>],
        leaning: f32,
        most: usize,
    ) -> Vec<&'e Weighted<OpinionReason>> {
        let leaning =
            || entries.iter().filter(move |entry| entry.amount * leaning > 0.0 && entry.cause.basis != Basis::Limit);
        let weightiest = leaning().next().map_or(0.0, |entry| entry.amount.abs());
        let (open, hidden): (Vec<_>, Vec<_>) = leaning()
            .filter(|entry| entry.amount.abs() >= WORTH_SAYING * weightiest)
            .partition(|entry| self.may_say(&entry.cause));
        self.answer.withheld |= !hidden.is_empty();
        open.into_iter().take(most).collect()
    }

    /// "I love her" needs no "I think well of her" before it.
    pub(super) fn speaks_for_itself(&self, entry: &Weighted<OpinionReason>) -> bool {
        match entry.cause {
            OpinionReason { basis: Basis::Perception { kind, .. }, through: None } => {
                self.view.book.relations[kind].sides == Sides::Felt
            }
            _ => false,
        }
    }

    /// A line for each entry. A membership is said once, however much is held against the group.
    pub(super) fn regards(
        &mut self,
        phrasing: &Phrasing<'_>,
        of: Entity,
        entries: &[&Weighted<OpinionReason>],
    ) -> Vec<Line> {
        let mut lines = Vec::new();
        for (position, entry) in entries.iter().enumerate() {
            entry.cause.basis.belief().iter().for_each(|belief| self.reveal(belief));
            let earlier = &entries[..position];
            let said = |other: &&Weighted<OpinionReason>| {
                other.cause.basis.belief().is_some() && other.cause.basis.belief() == entry.cause.basis.belief()
            };
            let basis = match &entry.cause.basis {
                Basis::Deed(_) if earlier.iter().any(said) => continue,
                Basis::Perception { kind, target, reverse, secret, .. } if earlier.iter().any(said) => {
                    &Basis::Perception {
                        kind: *kind,
                        target: *target,
                        reverse: *reverse,
                        secret: *secret,
                        because: None,
                    }
                }
                basis => basis,
            };
            // A relation that still stands is told in the present, whatever has become of the opinion.
            let stands = |kind: RelationId, target: Entity| {
                !self.view.cast().record(target).retired
                    && self
                        .view
                        .mind
                        .perceptions_of(target)
                        .iter()
                        .any(|perception| perception.kind == kind && perception.is_live(self.view.now))
            };
            let phrasing = if matches!(basis, Basis::Perception { kind, target, .. } if stands(*kind, *target)) {
                &self.phrasing
            } else {
                phrasing
            };
            let is_known =
                entry.cause.through.is_none() || earlier.iter().any(|other| other.cause.through == entry.cause.through);
            lines.push(if is_known { phrasing.basis(basis, entry.amount) } else { phrasing.regard(entry, of) });
        }
        lines
    }

    /// Whether a reason that was kept would still be given today, so that it can be said in the present tense.
    fn still_stands(&self, cause: &ChoiceReason) -> bool {
        let view = &self.view;
        let believed = |belief: &&Belief| {
            view.mind.versions(belief.news.event).iter().all(|held| held.is_believed() == held.is_of(belief.news))
        };
        cause.beliefs().iter().all(believed)
            && match cause {
                ChoiceReason::Opinion { of, value, .. } => {
                    (opinion(view, *of, &mut ()) - value).abs() < super::phrasing::NOTABLE
                }
                ChoiceReason::Feeling { emotion, subject, .. } => of_emotion(view, *subject, *emotion) >= 0.05,
                _ => true,
            }
    }

    /// Words one kept reason, as it counted for (`side` 1) or against (-1) an action. `None` if it is a secret.
    ///
    /// `over` says that its moment has passed.
    pub(super) fn grounds(&mut self, entry: &Weighted, side: f32, over: bool) -> Option<SpokenReason> {
        let lasting = matches!(
            entry.cause,
            ChoiceReason::Opinion { .. } | ChoiceReason::Feeling { .. } | ChoiceReason::Recalled { .. }
        );
        let phrasing = self.phrasing.in_past(!self.still_stands(&entry.cause) || (over && !lasting));
        let hidden = match &entry.cause {
            ChoiceReason::Opinion { of, value, entries } => {
                let leaning = if entry.amount == 0.0 { *value } else { side * entry.amount * value };
                return Some(self.grounds_of_opinion(&phrasing, *of, *value, entries, leaning));
            }
            ChoiceReason::Feeling { emotion, subject, because: Some(belief), shared_in }
                if !self.may_tell(belief.news.event) =>
            {
                self.answer.withheld = true;
                let bare = ChoiceReason::Feeling {
                    emotion: *emotion,
                    subject: subject.known()?,
                    because: None,
                    shared_in: *shared_in,
                };
                return self.grounds(&Weighted { amount: entry.amount, cause: bare }, side, over);
            }
            ChoiceReason::Fact(Fact::Knows(belief)) => !self.may_tell(belief.news.event),
            ChoiceReason::Fact(Fact::Relation { kind, from, to, holds: true }) => {
                hides_relation(&self.view, *kind, *from, *to, self.listener, |event| self.may_tell(event))
            }
            _ => false,
        };
        if hidden {
            self.answer.withheld = true;
            return None;
        }
        entry.cause.beliefs().iter().for_each(|belief| self.reveal(belief));
        if let ChoiceReason::Feeling { subject, .. }
        | ChoiceReason::Recalled { subject, .. }
        | ChoiceReason::Company(subject) = entry.cause
        {
            self.answer.next = self.answer.next.take().or(subject.known().map(Question::about));
        }
        Some(phrasing.cause(entry).into())
    }

    fn grounds_of_opinion(
        &mut self,
        phrasing: &Phrasing<'_>,
        of: Entity,
        value: f32,
        entries: &[Weighted<OpinionReason>],
        leaning: f32,
    ) -> SpokenReason {
        let mut chosen = self.sayable(entries, leaning, 2);
        if chosen.is_empty() && self.answer.withheld {
            return Line::new("my-reasons").into();
        }
        self.answer.next.get_or_insert(Question::about(of));
        // "My brother" has been said already.
        chosen.retain(|entry| entry.cause.through.is_some() || !phrasing.is_bond(&entry.cause.basis));
        let speaks_for_itself =
            chosen.first().is_some_and(|entry| self.speaks_for_itself(entry) && entry.cause.basis.belief().is_none());
        let mut support = self.regards(phrasing, of, &chosen);
        let main = if speaks_for_itself { support.remove(0) } else { phrasing.verdict(of, value, entries, leaning) };
        SpokenReason { main, support }
    }
}
