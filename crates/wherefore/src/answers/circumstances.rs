//! A deed together with what makes it count as it does.

use super::composing::{both, but};
use super::phrasing::{Phrasing, plain};
use super::reply::Reply;
use crate::content::condition::Kind;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::numbers::NormId;
use crate::reads::judgement::care;
use crate::reads::opinion::opinion;
use crate::state::reason::{Basis, Belief, Circumstance, OpinionReason, Weighted, net_deeds};

/// From this share up, a wrong is said to be forgiven.
const FORGIVEN: f32 = 0.6;
/// Amends that leave a wrong at this amount or worse are not worth a mention.
const UNMENDED: f32 = -0.35;
/// From this opinion down, no excuse is made for a wrong to someone I care this much about.
const GRUDGE: f32 = -0.6;
const DEAR: f32 = 0.6;
/// From this impact up, either way, what someone has done is brought up whoever it was done to.
const MOMENTOUS: f32 = 0.6;

impl Phrasing<'_> {
    /// The norm that a deed is judged by, unless it excuses the deed and so must follow a "but".
    pub(super) fn moral(&self, basis: &Basis) -> Option<Line> {
        let Basis::Judged(deed, Circumstance::Norm(id)) = basis else { return None };
        (!self.makes_light_of(*id, deed)).then(|| self.norm(*id))
    }

    fn makes_light_of(&self, norm: NormId, deed: &Belief) -> bool {
        self.view.book.impact(deed.kind) < 0.0 && self.view.book.norms[norm].weight >= 0.0
    }

    /// `told` is the deed in words, and `amount` what it has come to, or what the circumstance has added.
    pub(super) fn judged(&self, told: Line, deed: &Belief, circumstance: &Circumstance, amount: f32) -> Line {
        let (view, book) = (&self.view, self.view.book);
        let ((doer, target), harm) = (book.parties(deed.kind, &deed.roles), -book.impact(deed.kind));
        let line = |id| self.in_past(false).line(id).with("deed", told.clone());
        let with_cause = |line: Line, cause: &Belief| line.with("cause", self.event(cause)).telling(cause.news);
        let happened = |belief: &Belief| view.known().versions(belief.news.event).next().map(|held| held.happened);
        match circumstance {
            Circumstance::Enemy(group) => {
                let own = view.groups(target).into_iter().find(|found| found.group == *group);
                match own {
                    Some(own) => {
                        both(told, plain(self.in_past(view.is_gone(target)).relation(own.kind, target, *group)))
                    }
                    None => told,
                }
            }
            Circumstance::Property(owner) => {
                let is_ours = self.first_person && view.is_member(view.me, *owner);
                line(if is_ours { "our-property" } else { "property" }).with("thing", target).with("owner", *owner)
            }
            Circumstance::Desert(cause) => match (harm > 0.0, book.impact(cause.kind) > 0.0) {
                (true, false) if amount > 0.0 && happened(cause) <= happened(deed) => {
                    with_cause(line("deserved").with("who", target), cause)
                }
                (true, false) => with_cause(line("partly-deserved"), cause),
                (false, true) => both(told, plain(self.event(cause))).telling(cause.news),
                _ => with_cause(line("even-though"), cause),
            },
            Circumstance::Provocation(cause)
                if cause.kind == deed.kind && book.parties(cause.kind, &cause.roles).1 == doer =>
            {
                with_cause(line("started-it").with("who", target), cause)
            }
            Circumstance::Provocation(cause) => with_cause(line("provoked"), cause),
            Circumstance::Norm(id) if self.makes_light_of(*id, deed) => but(told, self.norm(*id)),
            Circumstance::Norm(id) => both(told, self.norm(*id)),
            Circumstance::Amends(_) => line("made-amends").with("who", doer),
            Circumstance::Forgiven(share) => {
                line(if *share >= FORGIVEN { "forgiven" } else { "half-forgiven" }).with("who", doer)
            }
            Circumstance::Grave => line(if self.first_person { "unredeemed" } else { "not-made-up-for" }),
        }
    }
}

impl Reply<'_> {
    /// The entries of my opinion with each deed as one, and without any circumstance that I keep to myself.
    pub(super) fn entries_of(&self, subject: Entity) -> Vec<Weighted<OpinionReason>> {
        let mut entries: Vec<Weighted<OpinionReason>> = Vec::new();
        opinion(&self.view, subject, &mut entries);
        net_deeds(&mut entries);
        for entry in &mut entries {
            if let Basis::Judged(deed, circumstance) = &entry.cause.basis
                && (!self.may_give(deed, circumstance) || self.is_small_kindness(circumstance))
            {
                entry.cause.basis = Basis::Deed(deed.clone());
            }
        }
        entries
    }

    /// That a victim once did some small kindness counts, but nobody would bring it up.
    fn is_small_kindness(&self, circumstance: &Circumstance) -> bool {
        matches!(circumstance, Circumstance::Desert(cause) if (0.0..MOMENTOUS).contains(&self.view.book.impact(cause.kind)))
    }

    /// Leaves out each circumstance that counts in the sum, but that a listener could not link to its deed. A deed that
    /// leans as it does only by such a one goes with it.
    pub(super) fn keep_to_the_point(&self, entries: &mut Vec<Weighted<OpinionReason>>) {
        entries.retain_mut(|entry| match &entry.cause.basis {
            Basis::Judged(deed, circumstance) if !self.bears_on(deed, circumstance, entry.amount) => {
                let speaks_for_itself = entry.amount * self.view.book.impact(deed.kind) >= 0.0;
                entry.cause.basis = Basis::Deed(deed.clone());
                speaks_for_itself
            }
            _ => true,
        });
    }

    fn bears_on(&self, deed: &Belief, circumstance: &Circumstance, amount: f32) -> bool {
        let book = self.view.book;
        let cause = match circumstance {
            Circumstance::Desert(cause) => cause,
            Circumstance::Property(_) => return false,
            Circumstance::Amends(_) | Circumstance::Provocation(_) if self.bears_grudge(deed) => return false,
            Circumstance::Amends(_) => return amount > UNMENDED,
            _ => return true,
        };
        let (doer, victim) = (book.parties(deed.kind, &deed.roles).0, book.parties(cause.kind, &cause.roles).1);
        let is_earlier = self.moment(cause).0 <= self.moment(deed).0;
        let is_momentous = book.impact(cause.kind).abs() >= MOMENTOUS;
        let is_lie = book.found_out.is_some_and(|lying| book.kind_is(deed.kind, Kind::Event(lying)));
        match (book.impact(deed.kind) > 0.0, book.impact(cause.kind) > 0.0) {
            // It served him right.
            (false, false) => is_earlier && amount > 0.0 && !is_lie && (is_momentous || victim == doer),
            // And after all that he had done for her.
            (false, true) => is_earlier && victim == doer,
            // She helped him, for all that he had done.
            (true, false) => is_earlier && amount < 0.0 && is_momentous,
            (true, true) => false,
        }
    }

    /// Whether it was done to me or mine by someone of whom I think too ill to make excuses.
    fn bears_grudge(&self, deed: &Belief) -> bool {
        let (doer, target) = self.view.book.parties(deed.kind, &deed.roles);
        ![doer, target].contains(&Entity::NOBODY)
            && care(&self.view, target) >= DEAR
            && opinion(&self.view, doer, &mut ()) <= GRUDGE
    }

    pub(super) fn may_give(&self, deed: &Belief, circumstance: &Circumstance) -> bool {
        let (view, target) = (&self.view, self.view.book.parties(deed.kind, &deed.roles).1);
        match circumstance {
            Circumstance::Enemy(group) if target != Entity::NOBODY => view
                .groups(target)
                .iter()
                .all(|own| own.group != *group || !self.hides_tie(own.kind, own.member, *group)),
            _ => circumstance.belief().is_none_or(|cause| self.may_tell(cause.news.event)),
        }
    }
}
