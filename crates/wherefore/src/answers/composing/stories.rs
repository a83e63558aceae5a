//! News as someone would tell it: alike deeds as one, and the source only where it matters.

use crate::answers::phrasing::NOTABLE;
use crate::answers::reply::Reply;
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Clause, Line, Tense};
use crate::ground::numbers::EventId;
use crate::ground::numbers::EventKindId;
use crate::ground::standing::Source;
use crate::ground::time::{DAY, Time};
use crate::reads::opinion::opinion;
use crate::state::reason::Belief;
use crate::state::thought::Thought;

/// Hearsay less certain than this is said with a doubt.
pub(in crate::answers) const DOUBTFUL: f32 = 0.5;

/// Hearsay less certain than this is mere rumour.
const RUMOURED: f32 = 0.3;
/// A matter of this intensity is one whose teller is named.
const SOURCED: f32 = 0.7;
/// The most deeds that one sentence holds.
const JOINED: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::answers) enum Sourcing {
    Named,
    IfItMatters,
    /// The speaker feels or acts on it, and so states it as fact unless it is in doubt.
    Owned,
    /// The same sentence has already been marked as hearsay.
    Hedged,
}

pub(in crate::answers) fn intensity(book: &Rulebook, kind: Kind) -> f32 {
    if let Kind::Event(kind) = kind { book.events[kind].intensity } else { 0.5 }
}

/// Whether telling `greater` tells `lesser` too, as "he flogged him to death" does "he flogged him".
pub(in crate::answers) fn covers(book: &Rulebook, greater: &Belief, lesser: &Belief) -> bool {
    let (Kind::Event(one), Kind::Event(other)) = (greater.kind, lesser.kind) else { return false };
    greater.roles.starts_with(&lesser.roles) && extends(book, one, other)
}

fn extends(book: &Rulebook, one: EventKindId, other: EventKindId) -> bool {
    book.events[one].says.strip_prefix(&book.events[other].says).is_some_and(|more| more.starts_with(' '))
}

/// The same doer, known the same way, and a deed that points the same way.
fn is_alike(book: &Rulebook, first: &Belief, other: &Belief) -> bool {
    let actor = |belief: &Belief| book.parties(belief.kind, &belief.roles).0.known();
    let source = |belief: &Belief| (belief.source == Source::Told).then_some(belief.teller);
    let shares_a_verb = matches!((first.kind, other.kind), (Kind::Event(one), Kind::Event(other)) if extends(book, one, other) || extends(book, other, one));
    let is_peer = !shares_a_verb
        && book.impact(first.kind) * book.impact(other.kind) > 0.0
        && intensity(book, other.kind) >= 0.7 * intensity(book, first.kind);
    actor(first).is_some()
        && actor(first) == actor(other)
        && source(first) == source(other)
        && (first.kind == other.kind || is_peer)
}

/// Takes out of `rest` what is to be told in one breath with `first`, and what would only repeat it.
pub(in crate::answers) fn gather(book: &Rulebook, first: Belief, rest: &mut Vec<Belief>) -> Vec<Belief> {
    let mut gathered = vec![first];
    for other in std::mem::take(rest) {
        if gathered.iter().any(|told| told.news.event == other.news.event || covers(book, told, &other)) {
            continue;
        }
        let is_again = gathered.iter().any(|told| (told.kind, &told.roles) == (other.kind, &other.roles));
        let has_room = if other.kind == gathered[0].kind {
            gathered.iter().all(|told| told.kind == other.kind) && gathered.len() < JOINED
        } else {
            gathered.len() == 1
        };
        // Two different deeds are told as one story only if they were done to the same one.
        let target = |belief: &Belief| book.parties(belief.kind, &belief.roles).1;
        let is_short =
            other.kind == gathered[0].kind || (other.roles.len() <= 2 && target(&other) == target(&gathered[0]));
        if is_alike(book, &gathered[0], &other)
            && (is_again || (has_room && is_short && !covers(book, &other, &gathered[0])))
        {
            gathered.push(other);
        } else if !is_again {
            rest.push(other);
        }
    }
    gathered
}

impl Reply<'_> {
    /// A relation of someone who is gone is told in the past.
    pub(in crate::answers) fn event(&self, belief: &Belief) -> Clause {
        let clause = self.phrasing.event(belief);
        let is_fresh = self.moment(belief).0.is_some_and(|happened| self.view.now.0 - happened.0 < 2 * DAY);
        match belief.roles.iter().any(|role| self.is_gone(*role)) {
            // "She has died."
            true if is_fresh && self.composes() && !self.view.book.has_actor(belief.kind) => {
                Clause { tense: Tense::Perfect, ..clause }
            }
            true => Clause { tense: Tense::Past, ..clause },
            false => clause,
        }
    }

    pub(in crate::answers) fn is_gone(&self, entity: Entity) -> bool {
        self.view.is_gone(entity) && !self.hides_death_of(entity)
    }

    /// Whether I know that someone is gone only by news of which I would say nothing.
    fn hides_death_of(&self, entity: Entity) -> bool {
        let news = entity.as_entity().and_then(|entity| self.view.cast().record(entity).retired_by);
        news.is_some_and(|news| self.view.mind.has_heard_of(news.event) && self.account(news.event).is_none())
    }

    /// Whether it is a charge, which I only half believe, against someone of whom I think well.
    pub(in crate::answers) fn is_hard_to_believe(&self, held: &Thought) -> bool {
        self.composes()
            && !held.is_lie()
            && self.as_told(held).certainty < DOUBTFUL
            && self.view.book.impact(held.kind) < 0.0
            && held.actor.known().is_some_and(|doer| {
                doer != self.view.me && !self.hides_affair(doer) && opinion(&self.view, doer, &mut ()) >= NOTABLE
            })
    }

    /// What follows news of which I am unsure.
    pub(in crate::answers) fn doubt(&self, held: &Thought) -> Line {
        if self.is_hard_to_believe(held) {
            Line::new("hard-to-believe").with("who", held.actor)
        } else {
            Line::new("unsure")
        }
    }

    /// For putting news in the order in which it happened.
    pub(in crate::answers) fn moment(&self, belief: &Belief) -> (Option<Time>, EventId) {
        (self.view.known().versions(belief.news.event).next().map(|held| held.happened), belief.news.event)
    }

    /// One line for beliefs that [`gather`] has put together.
    pub(in crate::answers) fn story(&mut self, beliefs: &[Belief], sourcing: Sourcing) -> Line {
        let Some(first) = beliefs.first() else { return Line::new("unheard") };
        // A reason is kept as it stood, and the news behind it may have been given up since.
        let held = self.view.known().versions(first.news.event).find(|held| held.is_of(first.news));
        let is_refined = |held: &Thought| {
            self.view.known().belief(held.event).is_some_and(|fuller| self.view.is_refined_by(held, &fuller))
        };
        if held.is_some_and(|held| {
            !held.is_believed() && !held.is_lie() && !is_refined(&held) && self.may_tell(held.event)
        }) {
            return Line::new("i-believed").with("event", self.event(first));
        }
        let mut in_turn: Vec<&Belief> = beliefs.iter().collect();
        in_turn.sort_by_key(|belief| self.moment(belief));
        let mut clauses: Vec<Argument> = Vec::new();
        for clause in in_turn.into_iter().map(|belief| Argument::from(self.event(belief))) {
            if !clauses.contains(&clause) {
                clauses.push(clause);
            }
        }
        let event = match clauses.len() {
            1 if beliefs.len() > 1 => Line::new("often").with("event", self.event(first)).into(),
            1 => self.as_promised(first).map_or_else(|| self.event(first).into(), Argument::from),
            _ => Argument::All(clauses),
        };
        let line = Line::new(self.source_line(first, sourcing)).with("me", self.view.me).with("event", event);
        let line = if line.id.starts_with("heard-") || line.id == "belief-told" {
            line.with("teller", Argument::Entity(first.teller))
        } else {
            line
        };
        beliefs.iter().fold(line, |line, belief| line.telling(belief.news))
    }

    /// Of a promise that was kept, it is the deed that is told.
    fn as_promised(&self, kept: &Belief) -> Option<Line> {
        let book = self.view.book;
        let is_kept = self.composes() && kept.kind == Kind::Event(book.dealings?.kept);
        let act = &self.view.action_roles(kept.news.event).first().filter(|_| is_kept)?.act;
        let doer = book.parties(kept.kind, &kept.roles).0.known()?;
        let deed = Clause { tense: Tense::Past, ..self.phrasing.deed(doer, act) };
        Some(Line::new("as-promised").with("action", deed).with("who", doer).with("event", self.event(kept)))
    }

    fn source_line(&mut self, belief: &Belief, sourcing: Sourcing) -> &'static str {
        let (book, is_named) = (self.view.book, sourcing == Sourcing::Named);
        if belief.source == Source::FoundOut && is_named && matches!(belief.kind, Kind::Relation(_)) {
            return "turns-out";
        }
        let (doer, target) = book.parties(belief.kind, &belief.roles);
        // That someone has died is plain to all.
        if !book.has_actor(belief.kind) && self.is_gone(target) && !is_named {
            return "belief-first-hand";
        }
        if belief.source != Source::Told || sourcing == Sourcing::Hedged || self.cited.contains(&belief.teller) {
            return "belief-first-hand";
        }
        let is_from_party =
            belief.teller.is_some_and(|teller| [doer, target].contains(&teller)) && belief.certainty >= DOUBTFUL;
        if !is_named
            && belief.teller != self.listener
            && (is_from_party || (sourcing == Sourcing::Owned && belief.certainty >= DOUBTFUL))
        {
            return "belief-first-hand";
        }
        self.cited.push(belief.teller);

        match belief.teller {
            Some(teller) if Some(teller) == self.listener => "heard-from-you",
            Some(teller) if teller == doer => "heard-from-doer",
            Some(teller) if is_named || intensity(book, belief.kind) >= SOURCED => match teller {
                _ if self.is_gone(teller) || belief.roles.contains(&teller) => "belief-told",

                _ => "heard-from",
            },
            _ if belief.certainty < RUMOURED => "heard-doubtfully",
            _ => "heard-said",
        }
    }
}
