//! Everything that the speaker could say of someone, sorted into what kind of thing each is.

use crate::answers::composing::feelings::Felt;
use crate::answers::composing::reasons::{self, MIDDLING};
use crate::answers::composing::set_against;
use crate::answers::composing::stories::{self, Sourcing};
use crate::answers::phrasing::NOTABLE;
use crate::answers::phrasing::Phrasing;
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::content::rulebook::{Rulebook, Sides};
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::Line;
use crate::state::feeling::About;
use crate::state::perception::Perception;
use crate::state::reason::{Basis, Belief, Circumstance, OpinionReason, Weighted, keep_weightiest};

/// An entry of an opinion that weighs less than this is not worth a sentence.
pub(super) const SLIGHT: f32 = 0.02;
/// A deed with this impact or worse overshadows all else that its doer has done.
pub(in crate::answers) const GRAVE: f32 = -0.8;

/// A relation to the subject, in words.
pub(super) struct Tie {
    pub(super) line: Line,
    /// What it adds to the opinion.
    pub(super) amount: f32,
    /// It says by itself how I regard them, as kinship and friendship do.
    pub(super) is_close: bool,
    /// A rule made it because of some news, so it follows from telling that.
    pub(super) has_cause: bool,
}

pub(super) struct Regard<'a> {
    pub(super) subject: Entity,
    /// In the past tense, of someone who is gone.
    pub(super) phrasing: Phrasing<'a>,
    /// The sum of what may be said, or the verdict alone would give a secret away.
    pub(super) value: f32,
    /// The weight of the weightiest entry.
    pub(super) most: f32,
    /// Mutual and directed relations, the most telling first.
    pub(super) ties: Vec<Tie>,
    /// Relations that only I feel.
    pub(super) sentiments: Vec<Tie>,
    /// Deeds, tallies and what comes through groups, weightiest first.
    pub(super) grounds: Vec<Weighted<OpinionReason>>,
    pub(super) feelings: Vec<Felt>,
    pub(super) has_met: bool,
    /// I think ill of them for a reason that I keep to myself, so I claim no good will either.
    pub(super) hides_grievance: bool,
}

/// How much a ground has to say. A grave deed is worth telling even if it touched nobody dear to me, and what they did
/// themselves says more than the company that they keep.
pub(super) fn weight(book: &Rulebook, ground: &Weighted<OpinionReason>) -> f32 {
    match &ground.cause {
        OpinionReason { through: Some(_), .. } | OpinionReason { basis: Basis::Stance { .. }, .. } => {
            0.3 * ground.amount.abs()
        }
        // The lie that covered a deed is less to the point than the deed.
        OpinionReason { basis: Basis::Deed(belief) | Basis::Judged(belief, _), .. }
            if book.found_out.map(Kind::Event) == Some(belief.kind) =>
        {
            0.6 * ground.amount.abs()
        }
        OpinionReason { basis: Basis::Deed(belief) | Basis::Judged(belief, _), .. } => {
            ground.amount.abs() + 0.7 * book.impact(belief.kind).powi(2) * belief.certainty
        }
        _ => ground.amount.abs(),
    }
}

/// The circumstance that is said in one breath with a deed. Whose enemy it was done to is said after it.
fn said_of(ground: &Weighted<OpinionReason>) -> Option<&Circumstance> {
    ground.cause.basis.circumstance().filter(|circumstance| !matches!(circumstance, Circumstance::Enemy(_)))
}

/// Whether a circumstance has taken away most of what a harm would count for.
fn is_set_aside(book: &Rulebook, entry: &Weighted<OpinionReason>) -> bool {
    let Basis::Judged(deed, circumstance) = &entry.cause.basis else { return false };
    let is_lenient = match circumstance {
        Circumstance::Norm(norm) => book.norms[*norm].excuses > 0.0,
        Circumstance::Provocation(_) | Circumstance::Amends(_) | Circumstance::Forgiven(_) => true,
        _ => false,
    };
    is_lenient && entry.amount < SLIGHT && entry.amount >= 0.25 * book.impact(deed.kind).min(-SLIGHT)
}

impl<'a> Regard<'a> {
    pub(super) fn of(reply: &mut Reply<'a>, subject: Entity) -> Regard<'a> {
        let view = reply.view;
        let mut entries = reply.entries_of(subject);
        entries.retain(|entry| entry.cause.basis != Basis::Limit);
        let count = entries.len();
        let hides_closeness = entries.iter().any(|entry| {
            entry.amount >= 0.4 && matches!(entry.cause.basis, Basis::Perception { .. }) && !reply.may_say(&entry.cause)
        });
        let is_disliked = entries.iter().map(|entry| entry.amount).sum::<f32>() <= -NOTABLE;
        entries.retain(|entry| reply.may_say(&entry.cause));
        reply.answer.withheld |= entries.len() < count;
        let hides_grievance = is_disliked && entries.len() < count;
        // A liar speaks of its victim as the lie would have it.
        for lie in reply.tellable(|held| held.is_lie() && held.actor == subject) {
            entries.push(Weighted {
                amount: view.book.impact(lie.kind),
                cause: Basis::Deed(Box::new(reply.as_told(&lie))).into(),
            });
        }
        keep_weightiest(&mut entries, usize::MAX);
        let mut regard = Regard {
            subject,
            phrasing: reply.phrasing.in_past(reply.is_gone(subject)),
            value: entries
                .iter()
                .map(|entry| entry.amount)
                .sum::<f32>()
                .clamp(-1.0, if hides_grievance { 0.0 } else { 1.0 }),
            hides_grievance,
            most: entries.first().map_or(0.0, |entry| entry.amount.abs()),
            ties: Vec::new(),
            sentiments: Vec::new(),
            grounds: Vec::new(),
            feelings: reply.open_feelings(|feeling| feeling.about == About::entity(subject)),
            has_met: view
                .known()
                .all()
                .any(|held| view.tellers(&held).next() == Some(subject) && reply.may_tell(held.event)),
        };
        reply.keep_to_the_point(&mut entries);
        if hides_grievance {
            entries.retain(|entry| entry.amount < 0.0);
        }
        // A wrong that has been excused or forgiven weighs little, but is still worth telling of, and as no mark against them.
        for entry in entries.iter_mut().filter(|entry| is_set_aside(view.book, entry)) {
            entry.amount = SLIGHT.copysign(regard.value + SLIGHT);
        }
        // What was handed on to me is a tie like any other, whatever news brought it.
        let is_tie = |basis: &Basis| match basis {
            Basis::Perception { kind, target, because, .. } => {
                because.is_none() || view.inherited_from(*target, *kind).is_some()
            }
            _ => false,
        };
        entries.retain(|entry| {
            entry.amount.abs() >= SLIGHT && (entry.cause.through.is_some() || !is_tie(&entry.cause.basis))
        });
        // What a group has done well is no credit to each of its members that anyone would mention.
        entries.retain(|entry| {
            entry.cause.through.is_none() || entry.amount < 0.0 || entry.cause.basis.belief().is_none()
        });
        entries.sort_by(|one, other| weight(view.book, other).total_cmp(&weight(view.book, one)));
        regard.grounds = entries;
        // A feeling that no deed of theirs stirred, such as jealousy, still has news behind it.
        for felt in regard.feelings.iter().filter(|felt| felt.liking != 0.0) {
            if let Some(belief) = felt.because.as_ref().filter(|belief| {
                regard.grounds.iter().all(|ground| ground.cause.basis.belief() != Some(belief))
                    && view.book.parties(belief.kind, &belief.roles).1 != subject
            }) {
                regard.grounds.push(Weighted {
                    amount: SLIGHT * felt.liking.signum(),
                    cause: Basis::Deed(Box::new(belief.clone())).into(),
                });
            }
        }
        view.mind.perceptions_of(subject).iter().for_each(|held| regard.add_tie(reply, held));
        if hides_closeness {
            // A mild good word draws less notice than none.
            regard.value = regard.value.max(0.2);
            regard.grounds.retain(|ground| ground.amount.abs() >= 0.3);
        }
        regard.ties.sort_by(|one, other| {
            other.is_close.cmp(&one.is_close).then(other.amount.abs().total_cmp(&one.amount.abs()))
        });
        regard.sentiments.sort_by(|one, other| other.amount.abs().total_cmp(&one.amount.abs()));
        regard
    }

    fn add_tie(&mut self, reply: &Reply<'_>, held: &Perception) {
        let (view, kind) = (reply.view, &reply.view.book.relations[held.kind]);
        self.has_met |= kind.sides != Sides::Felt;
        if reply.hides_tie(held.kind, view.me, self.subject) || held.cause.is_some_and(|event| !reply.may_tell(event)) {
            return;
        }

        let (is_live, is_ended) = (
            held.is_live(view.now) || (held.is_outlived() && view.counts(held)),
            !held.is_valid() && kind.sides != Sides::Felt,
        );
        if held.is_casual() || Some(held.kind) == view.book.meeting || !(is_live || is_ended) {
            return;
        }
        let strength = held.strength_at(view.now);
        let amount = if is_live { strength * held.polarity } else { 0.0 };
        // A relation is put strongly only when the whole opinion bears it out.
        let shade = if amount * self.value > 0.0 && self.value.abs() >= 0.85 {
            strength.max(MIDDLING)
        } else {
            strength.min(MIDDLING)
        };
        let (from, to) = if held.is_reverse() { (self.subject, view.me) } else { (view.me, self.subject) };
        let mut line = if is_live {
            self.phrasing.inherited(self.phrasing.tie(held.kind, from, to, shade), held.kind, self.subject)
        } else {
            Line::new("former").with("clause", self.phrasing.in_past(true).relation(held.kind, from, to))
        };
        if held.is_membership()
            && view.cast().record(self.subject).sort == Sort::Group
            && self.value > 0.0
            && !reply.is_gone(self.subject)
        {
            line = Line::new("own-people").with("clause", self.phrasing.relation(held.kind, from, to));
        }
        let is_close =
            is_live && (line.id == "own-people" || (kind.kin && kind.care[0] >= 0.6) || held.polarity >= 0.4);
        if kind.sides == Sides::Felt { &mut self.sentiments } else { &mut self.ties }.push(Tie {
            line,
            amount,
            is_close,
            has_cause: held.cause.is_some(),
        });
    }

    pub(super) fn is_dear(&self) -> bool {
        self.ties.iter().any(|tie| tie.is_close && tie.amount > 0.0)
            || self.sentiments.iter().any(|tie| tie.amount >= 0.4)
    }

    /// The position of the weightiest ground that leans one way.
    pub(super) fn ground(&self, leaning: f32) -> Option<usize> {
        self.grounds.iter().position(|ground| ground.amount * leaning > 0.0)
    }

    /// Takes a ground, with those that are alike, and puts it into words.
    pub(super) fn tell(&mut self, reply: &mut Reply<'_>, position: usize) -> Line {
        let ground = self.grounds.remove(position);
        let Some(first) = ground.cause.basis.belief().filter(|_| ground.cause.through.is_none()) else {
            // One reason against a group is enough.
            self.grounds.retain(|other| other.cause.through.is_none() || other.cause.through != ground.cause.through);
            return reasons::of_regard(reply, &self.phrasing, self.subject, &ground);
        };
        let is_with = |other: &Weighted<OpinionReason>| {
            other.cause.through.is_none() && other.amount * ground.amount > 0.0 && said_of(other) == said_of(&ground)
        };
        let mut rest: Vec<Belief> = self
            .grounds
            .iter()
            .filter(|other| is_with(other))
            .filter_map(|other| other.cause.basis.belief().cloned())
            .collect();
        let graver = rest.iter().find(|other| stories::covers(reply.view.book, other, first)).cloned();
        rest.push(first.clone());
        let told = stories::gather(reply.view.book, graver.unwrap_or_else(|| first.clone()), &mut rest);
        self.grounds.retain(|other| {
            other
                .cause
                .basis
                .belief()
                .is_none_or(|belief| belief != first && (!is_with(other) || rest.contains(belief)))
        });
        let story = reply.story(&told, Sourcing::IfItMatters);
        match said_of(&ground) {
            Some(circumstance) => reply.phrasing.judged(story, first, circumstance, ground.amount),
            None => story,
        }
    }

    /// Takes the weightiest ground on each side, and sets them against each other: two deeds in the order in which
    /// they came, and otherwise the side that is `leaning` last. Also returns whether that side was said last.
    pub(super) fn contrast(&mut self, reply: &mut Reply<'_>, leaning: f32) -> Option<(Line, bool)> {
        let event = |side: f32| Some(reply.moment(self.grounds[self.ground(side)?].cause.basis.belief()?));
        let order = event(leaning).zip(event(-leaning)).map(|(main, counter)| main > counter);
        let last = if order == Some(false) { -leaning } else { leaning };
        self.ground(last)?;
        let first = self.tell(reply, self.ground(-last)?);
        // One piece of news may count on both sides.
        let Some(second) = self.ground(last) else { return Some((first, last != leaning)) };
        let second = self.tell(reply, second);
        let id = if order.is_some() && second.id == "belief-first-hand" { "but-then" } else { "but" };
        Some((set_against(id, first, second), order != Some(false)))
    }

    pub(super) fn take_tie(&mut self) -> Option<Tie> {
        (!self.ties.is_empty()).then(|| self.ties.remove(0))
    }

    /// The strongest sentiment that leans one way, or either way with 0.
    pub(super) fn take_sentiment(&mut self, leaning: f32) -> Option<Tie> {
        let position = self.sentiments.iter().position(|tie| tie.amount * leaning >= 0.0)?;
        Some(self.sentiments.remove(position))
    }

    pub(super) fn take_feeling(&mut self, wanted: impl Fn(&Felt) -> bool) -> Option<Line> {
        let felt = self.feelings.remove(self.feelings.iter().position(wanted)?);
        Some(self.phrasing.in_past(false).felt(&felt))
    }
}
