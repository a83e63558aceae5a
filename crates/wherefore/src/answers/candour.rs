//! What the speaker is willing to say to this listener, and the account that it gives of each event.

use super::composing::stories::{DOUBTFUL, intensity};
use super::reply::Reply;
use crate::content::condition::Kind;
use crate::content::rulebook::Sides;
use crate::ground::ids::Entity;
use crate::ground::meaning::Line;
use crate::ground::numbers::{EventId, RelationId};
use crate::ground::standing::{DealingStatus, Source};
use crate::reads::confession::has_owned_up;
use crate::reads::discretion::{confides, hides_relation, thinks_knows};
use crate::reads::network::Edge;
use crate::reads::opinion::opinion;
use crate::reads::query::Solver;
use crate::reads::salience::most_salient;
use crate::state::perception::Perception;
use crate::state::reason::{Basis, Belief, OpinionReason};
use crate::state::thought::{Thought, ThoughtFlags};

impl<'a> Reply<'a> {
    pub(super) fn is_guarded(&self) -> bool {
        let other = self.listener.filter(|listener| *listener != self.view.me);
        other.is_some_and(|other| opinion(&self.view, other, &mut ()) <= self.view.book.settings.opinion.guarded)
    }

    /// Whether the speaker asks itself, and so tells no lie.
    pub(super) fn is_inward(&self) -> bool {
        self.listener == Some(self.view.me)
    }

    pub(super) fn feigns(&self) -> bool {
        self.view.book.settings.speech.feigns
    }

    /// Says only that it will not say.
    pub(super) fn hold_back(&mut self, id: &'static str) {
        self.say(Line::new(id));
        self.answer.withheld = true;
    }

    /// To tell of an apology is to tell what it was for.
    pub(crate) fn may_tell(&self, event: EventId) -> bool {
        let names_news =
            self.view.known().versions(event).next().is_some_and(|held| held.flags.contains(ThoughtFlags::NAMES_NEWS));
        self.is_no_secret(event)
            && (!names_news
                || self.listener.is_some_and(|listener| self.view.saw_together(event, listener))
                || self.view.news_roles(event).iter().all(|role| self.is_no_secret(role.news.event)))
    }

    fn is_no_secret(&self, event: EventId) -> bool {
        let secrets = || self.view.known().versions(event).filter(|held| held.is_secret());
        let is_let_in = |listener| {
            // There is no hiding a deed from one who watched it.
            let has_seen = secrets().all(|held| held.flags.contains(ThoughtFlags::ASHAMED))
                && self.view.saw_together(event, listener);
            let has_heard_it_owned =
                self.view.known().versions(event).any(|held| has_owned_up(&self.view, &held, listener));
            listener == self.view.me
                || has_seen
                || has_heard_it_owned
                || confides(self.solver, &self.view, event, listener)
        };
        secrets().next().is_none() || self.listener.is_some_and(is_let_in)
    }

    pub(crate) fn hides_tie(&self, kind: RelationId, from: Entity, to: Entity) -> bool {
        let (view, relation) = (&self.view, &self.view.book.relations[kind]);
        let hides = |kind, to| hides_relation(view, kind, from, to, self.listener, |event| self.may_tell(event));
        // To speak of my love would give the affair away.
        let is_tender = from == view.me && relation.sides == Sides::Felt && relation.polarity[0] >= 0.7;
        hides(kind, to) || (is_tender && self.hides_affair(to))
    }

    /// Whether I pretend to have no warm tie to someone that I have.
    pub(super) fn hides_affair(&self, other: Entity) -> bool {
        let view = &self.view;
        let is_affair = |held: &Perception| {
            held.is_secret()
                && held.is_valid()
                && held.polarity > 0.0
                && hides_relation(view, held.kind, view.me, other, self.listener, |event| self.may_tell(event))
        };
        self.feigns() && view.mind.perceptions_of(other).iter().any(is_affair)
    }

    pub(super) fn may_say(&self, regard: &OpinionReason) -> bool {
        let me = self.view.me;
        let hidden = match regard.basis {
            Basis::Perception { kind, target, secret, .. } => {
                (secret || self.view.book.relations[kind].sides == Sides::Felt) && self.hides_tie(kind, me, target)
            }
            Basis::Stance { group, .. } => {
                self.view.mind.perceptions_of(group).iter().any(|held| self.hides_tie(held.kind, me, group))
            }
            Basis::Limit => true,
            Basis::Judged(ref deed, ref circumstance) => !self.may_give(deed, circumstance),
            _ => false,
        };
        !hidden
            && regard.basis.belief().is_none_or(|belief| self.may_tell(belief.news.event))
            && regard.through.is_none_or(|through| !self.hides_tie(through.kind, through.member, through.group))
    }

    /// Solves conditions as though I had never learned what I keep from the listener, but for what `is_exempt`.
    pub(crate) fn discreet_solver(&self, is_exempt: impl Fn(&Thought) -> bool) -> Solver<'a> {
        let view = &self.view;
        let hidden =
            || view.known().flagged(ThoughtFlags::SECRET).filter(|held| !is_exempt(held) && !self.may_tell(held.event));
        let heard = hidden().filter_map(|held| {
            if let Kind::Relation(kind) = held.kind { Some((kind, held.actor, held.target)) } else { None }
        });
        let own = view
            .mind
            .perceptions()
            .iter()
            .filter(|held| held.is_secret() || view.book.relations[held.kind].sides == Sides::Felt)
            .map(|held| (held.kind, view.me, held.target));
        let ties = heard.chain(own).filter(|(kind, from, to)| self.hides_tie(*kind, *from, *to));
        let ties = ties.map(|(kind, from, to)| Edge { from, kind: view.book.relations[kind].root, to });
        self.solver.withholding(hidden().map(|held| held.event).collect()).withholding_ties(ties.collect())
    }

    /// What I would say of an event: my belief or disbelief, else my lie. `None` if I keep it to myself.
    pub(super) fn account(&self, event: EventId) -> Option<Thought> {
        let (me, versions) = (self.view.me, self.view.known().versions(event));
        let with = |flags| versions.clone().rfind(|held| held.flags.intersects(flags));
        let honest = with(ThoughtFlags::BELIEVED).or_else(|| with(ThoughtFlags::DISBELIEVED));
        if self.is_inward() {
            return honest;
        }
        // A culprit repeats the talk that does not name it, as anyone else would, and a witness the talk that names nobody.
        let is_cover = |held: &Thought| {
            let hides_doer = honest.is_some_and(|truth| {
                held.actor != truth.actor
                    && (truth.actor == me
                        || (held.actor == Entity::NOBODY && !self.view.copy_roles(held).contains(&me)))
            });
            held.source == Source::Told && held.is_credible() && !held.is_believed() && hides_doer
        };
        let cover = || versions.clone().rfind(is_cover).filter(|_| self.feigns());
        honest.filter(|_| self.may_tell(event)).or_else(|| with(ThoughtFlags::LYING)).or_else(cover)
    }

    /// My account of each event that is `wanted`, most salient first.
    pub(crate) fn tellable(&self, wanted: impl Fn(&Thought) -> bool) -> Vec<Thought> {
        let is_account = |held: &Thought| self.account(held.event).is_some_and(|told| told.version == held.version);
        most_salient(&self.view, |held| wanted(held) && is_account(held))
    }

    /// A liar claims to have seen it.
    pub(crate) fn as_told(&self, held: &Thought) -> Belief {
        let belief = *self.view.belief(held);
        if held.certainty < DOUBTFUL && held.is_believed() && self.was_done_for_me(held) {
            return Belief { certainty: 1.0, ..belief };
        }
        if !held.is_lie() {
            return belief;
        }
        let source =
            if belief.roles.contains(&self.view.me) && self.composes() { Source::TookPart } else { Source::Saw };
        Belief { source, teller: None, certainty: 1.0, ..belief }
    }

    /// Whether its doer has kept a promise to me of just such a deed, which bears out the merest rumour of it.
    fn was_done_for_me(&self, held: &Thought) -> bool {
        let (view, Kind::Event(kind)) = (&self.view, held.kind) else { return false };
        view.mind.dealings().iter().any(|row| {
            (row.status, row.giver, row.taker) == (DealingStatus::Kept, held.actor, view.me)
                && row.since <= held.happened
                && view.book.actions[row.act.action].reports.contains(&kind)
                && row.act.roles.iter().all(|role| view.copy_roles(held).contains(role))
        })
    }

    /// Whether to add that I saw it, as one does unasked only of a grave matter.
    pub(super) fn vouches_for(&self, held: &Thought) -> bool {
        let is_grave = !self.composes() || intensity(self.view.book, held.kind) >= 0.7;
        is_grave && self.as_told(held).source == Source::Saw && !self.listener_knows(held)
    }

    /// Whether I openly believe a story in the same words, so that to deny this one would be heard as a contradiction.
    pub(super) fn vouches_for_twin(&self, held: &Thought) -> bool {
        let view = &self.view;
        view.known().all().any(|other| {
            other.is_believed()
                && !other.is_secret()
                && other.kind == held.kind
                && view.roles(&other) == view.roles(held)
        })
    }

    /// Whether I have reason to think that the listener knows of it.
    pub(super) fn listener_knows(&self, held: &Thought) -> bool {
        self.listener.filter(|listener| *listener != self.view.me).is_some_and(|listener| {
            held.actor == listener
                || self.view.tellers(held).any(|teller| teller == listener)
                || self.view.saw_together(held.event, listener)
                || (self.view.book.settings.gossip.tracked && thinks_knows(&self.view, held, listener))
        })
    }
}
