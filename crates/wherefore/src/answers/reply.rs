//! An answer in the making: which reasons matter, which may be said, and what saying them gives away.

use super::composing::{reasons, repeats};
use super::phrasing::{NOTABLE, Phrasing, because};
use super::question::{Answer, Question};
use crate::content::rulebook::Sides;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Line};
use crate::ground::numbers::RelationId;
use crate::reads::feelings::of_emotion;
use crate::reads::opinion::opinion;
use crate::reads::query::Solver;
use crate::reads::view::View;
use crate::state::reason::{Basis, Belief, ChoiceReason, Fact, OpinionReason, Weighted};

/// A reason is worth saying if it is at least this share of the weightiest.
pub(super) const WORTH_SAYING: f32 = 0.4;

pub(crate) struct Reply<'a> {
    pub(crate) solver: &'a Solver<'a>,
    pub(crate) view: View<'a>,
    pub(super) phrasing: Phrasing<'a>,
    pub(crate) listener: Option<Entity>,
    pub(super) answer: Answer,
    /// The lines that wait for "go on", even if there is room for them before.
    pub(super) pauses: Vec<usize>,
    /// The sources of hearsay that have been named or hinted at.
    pub(super) cited: Vec<Option<Entity>>,
    /// It is about the news itself, so there is no further why.
    pub(super) ends_chain: bool,
    /// The question named the action that it is about.
    pub(super) names_action: bool,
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
    pub(crate) fn new(solver: &'a Solver<'a>, view: View<'a>, listener: Option<Entity>) -> Reply<'a> {
        Reply {
            solver,
            view,
            phrasing: Phrasing::spoken(view),
            listener,
            answer: Answer::default(),
            pauses: Vec::new(),
            cited: Vec::new(),
            ends_chain: false,
            names_action: false,
        }
    }

    /// Whether the answer is planned as a whole, and is not a sentence for each reason.
    pub(super) fn composes(&self) -> bool {
        self.view.book.settings.speech.joined
    }

    /// Says whatever of a line has not been said yet.
    pub(super) fn say(&mut self, line: Line) {
        if !self.answer.lines.contains(&line)
            && let Some(line) = repeats::without(self.view.book, &self.answer.lines, line)
        {
            let id = if line.id == "because" && self.composes() { "since" } else { line.id };
            self.answer.lines.push(Line { id, ..line });
        }
    }

    /// What follows waits for "go on".
    pub(super) fn pause(&mut self) {
        if self.composes() {
            self.pauses.push(self.answer.lines.len());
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

    /// Notes that a belief is about to be said. The first is where the next question leads.
    pub(super) fn reveal(&mut self, belief: &Belief) {
        if self.composes()
            || !self.view.mind.has_heard_of(belief.news.event)
            || self.answer.revealed.contains(&belief.news)
        {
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
                !self.view.is_gone(target)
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
            view.known().versions(belief.news.event).all(|held| held.is_believed() == held.is_of(belief.news))
        };
        cause.beliefs().iter().all(believed)
            && match cause {
                ChoiceReason::Opinion { of, value, .. } => (opinion(view, *of, &mut ()) - value).abs() < NOTABLE,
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
                if self.composes() {
                    return Some(reasons::of_opinion(self, &phrasing, *of, *value, entries, leaning).into());
                }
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
            ChoiceReason::Dealing(reason) => reason.belief().is_some_and(|belief| !self.may_tell(belief.news.event)),
            ChoiceReason::Fact(Fact::Relation { kind, from, to, holds: true }) => self.hides_tie(*kind, *from, *to),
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
            let is_last_link = !self.composes() || entry.cause.beliefs().is_empty();
            self.answer.next =
                self.answer.next.take().or(subject.known().filter(|_| is_last_link).map(Question::about));
        }
        Some(
            if self.composes() { reasons::of_choice(self, &phrasing, entry, side) } else { phrasing.cause(entry) }
                .into(),
        )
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
