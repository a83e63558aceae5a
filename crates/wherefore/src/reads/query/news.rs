//! Matching news against labels, patterns and variables, and following its causes.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{Break, Continue};

use super::{Flow, Next, Solver};
use crate::content::condition::{ActionPattern, Bindings, Kind, NewsRolePattern, NewsTerm, Pattern, Term};
use crate::ground::definitions::Roles;
use crate::ground::ids::{Entity, News};
use crate::ground::numbers::EventId;
use crate::ground::standing::DealingStatus;
use crate::reads::view::View;
use crate::state::dealings::Act;
use crate::state::events::Event;
use crate::state::thought::Thought;

/// One version of some news, or with no `news`, of something that has not happened.
#[derive(Clone, Copy)]
pub(crate) struct Story<'a> {
    pub(crate) news: Option<News>,
    pub(crate) kind: Kind,
    pub(crate) roles: &'a [Entity],
}

impl<'a> Story<'a> {
    #[inline]
    pub(crate) fn of(thought: &Thought, roles: &'a [Entity]) -> Story<'a> {
        Story { news: Some(thought.news()), kind: thought.kind, roles }
    }
}

/// A walk back through an event's causes, which can be taken up again. Causes come first, so taking the latest each time
/// visits each event once.
pub(super) struct Lineage {
    open: BTreeSet<EventId>,
    /// Latest first.
    visited: Vec<EventId>,
}

impl<'a> Solver<'a> {
    /// What a label, or a variable that is bound, stands for.
    pub(crate) fn named(&self, news: &NewsTerm, bindings: &Bindings) -> Option<News> {
        match news {
            NewsTerm::Label(label, _) => self.sight.state.events().labelled(label),
            NewsTerm::Slot(slot) => bindings[usize::from(*slot)].as_event().map(News::whole),
            NewsTerm::Pattern(_) => None,
        }
    }

    /// The same as an event, if this sight has heard of it.
    pub(super) fn heard_of(&self, news: &NewsTerm, bindings: &Bindings) -> Option<(EventId, &'a Event)> {
        let id = self.named(news, bindings)?.event;
        let is_heard_of =
            self.sight.viewer.is_none_or(|view| view.mind.has_heard_of(id)) && !self.withheld.contains(&id);
        Some((id, self.sight.state.events().get(id).filter(|_| is_heard_of)?))
    }

    /// Visits the thoughts that are `wanted` and that match `news`.
    pub(crate) fn thoughts(
        &self,
        view: &View<'a>,
        news: &NewsTerm,
        wanted: fn(&Thought) -> bool,
        bindings: &mut Bindings,
        visit: &mut dyn FnMut(&Thought, &mut Bindings) -> Flow,
    ) -> Flow {
        let known = view.known();
        let ([actor, target], named) = match news {
            NewsTerm::Pattern(pattern) => (
                pattern.parties.each_ref().map(|term| self.entity(term.as_ref()?, bindings)),
                pattern.slot.and_then(|slot| bindings[usize::from(slot)].as_event()),
            ),
            _ => ([None; 2], self.named(news, bindings).map(|named| named.event)),
        };
        let mut offer = |thought: Thought| {
            self.spend(1)?;
            if !wanted(&thought) || self.withheld.contains(&thought.event) {
                return Continue(());
            }
            self.story(news, Story::of(&thought, &view.copy_roles(&thought)), bindings, &mut |bindings| {
                visit(&thought, bindings)
            })
        };
        match (named, news) {
            (Some(named), _) => known.versions(named).try_for_each(offer),
            (None, NewsTerm::Label(..)) => Continue(()),
            (None, NewsTerm::Slot(_)) => known.all().try_for_each(offer),
            (None, NewsTerm::Pattern(pattern)) => {
                self.spend(known.len() as u64 / 8)?;

                known.of_kinds(&pattern.tags, actor, target).try_for_each(|place| offer(known.at(place)))
            }
        }
    }

    /// What really happened, which no character can see.
    pub(super) fn happened(&self, news: &NewsTerm, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        let (book, events) = (self.sight.book, self.sight.state.events());
        let candidates: Vec<EventId> = match (self.named(news, bindings), news) {
            _ if self.sight.viewer.is_some() => Vec::new(),
            (Some(named), _) => vec![named.event],
            (None, NewsTerm::Pattern(pattern)) => events.chronicled_of(|kind| book.kind_is(kind, pattern.kind)),
            (None, NewsTerm::Slot(_)) => events.chronicled_of(|_| true),
            (None, NewsTerm::Label(..)) => Vec::new(),
        };
        candidates.into_iter().try_for_each(|id| {
            self.spend(1)?;
            let Some(event) = events.get(id).filter(|event| event.real && event.is_chronicled) else {
                return Continue(());
            };
            let story = Story {
                news: Some(News { event: id, version: Some(0) }),
                kind: event.version(0).kind,
                roles: event.roles(0),
            };
            self.story(news, story, bindings, next)
        })
    }

    /// Calls `next` if `story` is what `wanted` stands for.
    fn story(&self, wanted: &NewsTerm, story: Story<'_>, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        match wanted {
            NewsTerm::Pattern(pattern) => self.pattern(pattern, story, bindings, next),
            NewsTerm::Slot(slot) => self.hold(Some(*slot), story, bindings, next),
            NewsTerm::Label(_, slot) => {
                let is_it = |named: News| {
                    Some(named) == story.news || story.news.is_some_and(|news| named == News::whole(news.event))
                };
                if self.named(wanted, bindings).is_some_and(is_it) {
                    self.hold(*slot, story, bindings, next)
                } else {
                    Continue(())
                }
            }
        }
    }

    fn pattern(&self, pattern: &Pattern, story: Story<'_>, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        if !self.sight.book.kind_is(story.kind, pattern.kind) {
            return Continue(());
        }
        self.roles(&pattern.roles, story.roles, bindings, &mut |bindings| {
            self.news_roles(&pattern.news_roles, story, bindings, &mut |bindings| {
                self.hold(pattern.slot, story, bindings, next)
            })
        })
    }

    /// Goes on with any variable holding the story. One that has not happened leaves it open.
    fn hold(&self, slot: Option<u8>, story: Story<'_>, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        match slot.zip(story.news) {
            Some((slot, news)) => self.unify(&Term::Slot(slot), Entity::for_event(news.event), bindings, next),
            None => next(bindings),
        }
    }

    fn news_roles(
        &self,
        wanted: &[NewsRolePattern],
        story: Story<'_>,
        bindings: &mut Bindings,
        next: Next<'_>,
    ) -> Flow {
        let Some((NewsRolePattern { name, news, action }, rest)) = wanted.split_first() else { return next(bindings) };
        let Some(event) = story.news.and_then(|news| self.sight.state.events().get(news.event)) else {
            return Continue(());
        };
        let next = &mut |bindings: &mut Bindings| self.news_roles(rest, story, bindings, next);
        if let Some((term, role)) = news.as_ref().zip(event.more.news_roles.iter().find(|role| role.name == *name)) {
            return self.story(
                term,
                Story { news: Some(role.news), kind: role.kind, roles: &role.roles },
                bindings,
                next,
            );
        }
        match action.as_ref().zip(event.more.action_roles.iter().find(|role| role.name == *name)) {
            Some((pattern, role)) => self.act(Some(pattern), &role.act, bindings, next),
            None => Continue(()),
        }
    }

    fn act(&self, wanted: Option<&ActionPattern>, act: &Act, bindings: &mut Bindings, next: Next<'_>) -> Flow {
        match wanted {
            Some(pattern) if pattern.action == act.action => self.roles(&pattern.roles, &act.roles, bindings, next),
            Some(_) => Continue(()),
            None => next(bindings),
        }
    }

    /// Open promises. One who is no party to a promise goes by having heard of it, and not of its end.
    pub(super) fn promised(
        &self,
        [giver, taker]: [&Term; 2],
        wanted: Option<&ActionPattern>,
        bindings: &mut Bindings,
        next: Next<'_>,
    ) -> Flow {
        let (state, Some(kinds)) = (self.sight.state, self.sight.book.dealings) else { return Continue(()) };
        let mut offer = |from: Entity, to: Entity, act: &Act, bindings: &mut Bindings| {
            self.unify(giver, from, bindings, &mut |bindings| {
                self.unify(taker, to, bindings, &mut |bindings| self.act(wanted, act, bindings, next))
            })
        };
        let open = |holder: Entity| {
            state.mind(holder).dealings().iter().filter(|row| {
                row.status == DealingStatus::Open && row.answer.is_none_or(|promise| !self.withheld.contains(&promise))
            })
        };
        let Some(view) = self.sight.viewer else {
            return self.each(giver, bindings, &mut |holder, bindings| {
                open(holder)
                    .filter(|row| row.giver == holder)
                    .try_for_each(|row| offer(holder, row.taker, &row.act, bindings))
            });
        };
        open(view.me).try_for_each(|row| offer(row.giver, row.taker, &row.act, bindings))?;
        let believed = || view.known().all().filter(|held| held.is_believed());
        let is_hearsay = |held: &Thought| {
            held.kind == Kind::Event(kinds.promise)
                && ![held.actor, held.target].contains(&view.me)
                && !self.withheld.contains(&held.event)
        };
        for promise in believed().filter(is_hearsay) {
            self.spend(view.mind.thought_count() as u64)?;
            let ends_it = |held: &Thought| {
                [kinds.kept, kinds.broken].map(Kind::Event).contains(&held.kind)
                    && view.cause_of(held.event).is_some_and(|cause| cause.event == promise.event)
            };
            if let Some(role) =
                view.action_roles(promise.event).first().filter(|_| !believed().any(|held| ends_it(&held)))
            {
                offer(promise.actor, promise.target, &role.act, bindings)?;
            }
        }
        Continue(())
    }

    fn roles(&self, wanted: &[(usize, Term)], roles: &[Entity], bindings: &mut Bindings, next: Next<'_>) -> Flow {
        let Some(((role, term), rest)) = wanted.split_first() else { return next(bindings) };
        let entity = roles.get(*role).copied().unwrap_or(Entity::NOBODY);
        self.unify(term, entity, bindings, &mut |bindings| self.roles(rest, roles, bindings, next))
    }

    /// Who fills each role of a pattern. One that is left open is nobody's.
    pub(crate) fn fill(&self, pattern: &Pattern, bindings: &Bindings) -> Roles {
        let mut roles = Roles::from_elem(Entity::NOBODY, self.sight.book.roles(pattern.kind).len());
        for (role, term) in &pattern.roles {
            roles[*role] = self.entity(term, bindings).unwrap_or(Entity::NOBODY);
        }
        roles
    }

    /// The bindings under which each of `terms` stands for the entity beside it.
    pub(crate) fn fit_terms(&self, terms: &[Term], entities: &[Entity], mut bindings: Bindings) -> Option<Bindings> {
        let wanted: Vec<_> = terms.iter().cloned().enumerate().collect();
        first(|next| self.roles(&wanted, entities, &mut bindings, next))
    }

    /// The bindings under which `story` fits a pattern.
    pub(crate) fn fit(&self, pattern: &Pattern, story: Story<'_>, mut bindings: Bindings) -> Option<Bindings> {
        first(|next| self.pattern(pattern, story, &mut bindings, next))
    }

    /// Whether a chain of causes leads from one event to another. A character sees only the links between things that
    /// it believes, and of motives only its own.
    pub(super) fn led_to(&self, cause: EventId, effect: EventId) -> Option<bool> {
        let viewer = self.sight.viewer;
        let is_seen =
            |id: &EventId| viewer.is_none_or(|view| view.known().belief(*id).is_some()) && !self.withheld.contains(id);
        let mut lineages = self.lineages.borrow_mut();
        let start = || Lineage { open: Some(effect).into_iter().filter(is_seen).collect(), visited: Vec::new() };
        let Lineage { open, visited } = lineages.entry(effect).or_insert_with(start);
        while let Some(&later) = open.last().filter(|later| **later > cause) {
            self.spend(4).continue_value()?;
            visited.extend(open.pop_last());
            let Some(event) = self.sight.state.events().get(later) else { continue };
            let motive = event.more.motive.iter().filter(|motive| viewer.is_none_or(|view| view.me == motive.chooser));
            let motives = motive.flat_map(|motive| &motive.beliefs).map(|news| news.event);
            open.extend(event.named().filter(is_seen).chain(motives).filter(|earlier| *earlier < later));
        }
        Some(cause < effect && (open.contains(&cause) || visited.binary_search_by(|later| cause.cmp(later)).is_ok()))
    }
}

/// The bindings with which `search` first calls on.
fn first(search: impl FnOnce(Next<'_>) -> Flow) -> Option<Bindings> {
    let mut found = None;
    let _ = search(&mut |bindings| {
        found = Some(*bindings);
        Break(())
    });
    found
}
