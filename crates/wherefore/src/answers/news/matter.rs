//! What a question about news or a state of affairs is about.

use crate::answers::question::{Focus, Question};
use crate::answers::reply::Reply;
use crate::content::compile::Compiler;
use crate::content::condition::{Kind, Query, Term, bind};
use crate::content::rulebook::Sides;
use crate::ground::asking::Asking;
use crate::ground::definitions::{Roles, Subject};
use crate::ground::error::{Error, Result};
use crate::ground::ids::{Entity, News};
use crate::ground::names::fold;
use crate::ground::syntax::expression::{Expression, parse_expression};
use crate::reads::confession::has_owned_up;
use crate::reads::discretion::thinks_knows;
use crate::reads::view::View;
use crate::state::thought::Thought;

pub(crate) enum Matter {
    News(News),
    Like(Wanted),
    Condition(Box<Query>),
}

/// Any news of a kind with these roles.
pub(crate) struct Wanted {
    pub(crate) kind: Kind,
    /// Nobody's where anyone will do.
    pub(crate) roles: Roles,
    /// The role whose filler is asked for.
    pub(crate) gap: Option<usize>,
}

impl Wanted {
    pub(crate) fn fits(&self, view: &View<'_>, held: &Thought) -> bool {
        // A deed by a member, or with one, may be asked about as its group's.
        let stands_for = |group: Entity, party: Entity| {
            party != Entity::NOBODY
                && matches!(held.kind, Kind::Event(kind) if party == held.actor || view.book.events[kind].impact >= 0.0)
                && view.is_member(party, group)
        };
        let fits = |roles: &[Entity]| {
            self.roles
                .iter()
                .zip(roles)
                .all(|(wanted, role)| *wanted == Entity::NOBODY || wanted == role || stands_for(*wanted, *role))
        };
        let is_mutual = matches!(held.kind, Kind::Relation(kind) if view.book.relations[kind].sides == Sides::Mutual);
        view.book.kind_is(held.kind, self.kind)
            && (fits(view.roles(held)) || (is_mutual && fits(&[held.target, held.actor])))
    }
}

impl Matter {
    /// `None` for a question of another kind.
    pub(crate) fn of(reply: &Reply<'_>, question: &Question) -> Result<Option<Matter>> {
        let asking = question.asking;
        match &question.focus {
            Focus::Subject(Subject::News(news)) if asking.is_of_news() || asking == Asking::About => {
                Ok(Some(Matter::News(*news)))
            }
            Focus::Matter(text) if asking.is_of_news() || asking == Asking::About => {
                Matter::read(reply, asking, text).map(Some)
            }
            _ if asking.is_of_news() => Err(Error::syntax(format!("write it as: {} LABEL|PATTERN", asking.name()))),
            Focus::Subject(Subject::Entity(_)) if matches!(asking, Asking::About | Asking::Whereabouts) => Ok(None),
            Focus::Subject(_) | Focus::Matter(_) => {
                Err(Error::invalid(format!("`{}` cannot be asked of that", asking.name())))
            }
            _ => Ok(None),
        }
    }

    fn read(reply: &Reply<'_>, asking: Asking, text: &str) -> Result<Matter> {
        let (view, defined) = (&reply.view, reply.solver.defined());
        let takes_condition = matches!(asking, Asking::Whether | Asking::Who);
        let is_pattern = !takes_condition
            || match parse_expression(text) {
                Ok(Expression::Call(name, arguments)) => {
                    view.book.events.get(&fold(&name)).is_some() || arguments.iter().any(|(role, _)| role.is_some())
                }
                Ok(Expression::Word(name)) => view.book.events.get(&fold(&name)).is_some(),
                _ => false,
            };
        let mut compiler = Compiler::new(view.book, &["other".to_owned()], &defined);
        if !is_pattern {
            // With the gap filled, a yes can say of whom.
            let has_one_gap = text.matches('?').count() == 1 && !text.contains("not");
            let query =
                if asking == Asking::Who || has_one_gap { compiler.filling_gap() } else { compiler }.query(text)?;
            query
                .reads
                .entities
                .iter()
                .filter(|id| view.labelled(id).is_none())
                .try_for_each(|id| view.cast().find(id).map(drop))?;
            if asking == Asking::Who && query.outputs.is_empty() {
                return Err(Error::syntax("put `?` where the one asked for would be, as in: who friend(me, ?)"));
            }
            return Ok(Matter::Condition(Box::new(query)));
        }
        let pattern = compiler
            .trigger(text)
            .map_err(|error| error.reworded(|message| message.replace("`on` must be", "it must be a label, or")))?;
        compiler.reads.entities.iter().try_for_each(|id| view.cast().find(id).map(drop))?;
        let roles = reply.solver.fill(&pattern, &bind(view.me, reply.listener.as_slice()));
        let is_open = |(role, term): &&(usize, Term)| roles[*role] == Entity::NOBODY && *term != Term::Slot(1);
        let gap = pattern
            .roles
            .iter()
            .find(is_open)
            .map(|(role, _)| *role)
            .or_else(|| roles.iter().position(|role| *role == Entity::NOBODY));
        Ok(Matter::Like(Wanted { kind: pattern.kind, roles, gap }))
    }

    /// Whether a thought is of this matter. Any version of some news is.
    pub(in crate::answers) fn takes_in(&self, view: &View<'_>, held: &Thought) -> bool {
        match self {
            Matter::News(news) => held.event == news.event,
            Matter::Like(wanted) => wanted.fits(view, held),
            Matter::Condition(_) => false,
        }
    }

    pub(in crate::answers) fn concerns(&self, view: &View<'_>, listener: Entity) -> bool {
        view.known()
            .all()
            .any(|held| held.is_believed() && self.takes_in(view, &held) && view.copy_roles(&held).contains(&listener))
    }

    /// Whether it is a secret that the listener is to be let in on.
    pub(in crate::answers) fn is_confided(&self, reply: &Reply<'_>) -> bool {
        reply
            .view
            .known()
            .all()
            .any(|held| held.is_secret() && self.takes_in(&reply.view, &held) && reply.may_tell(held.event))
    }

    /// My accounts of it: those that I stand by before those that I deny, and the latest first.
    pub(in crate::answers) fn accounts<'a>(&self, reply: &Reply<'a>) -> Vec<Thought> {
        let mut accounts = reply.tellable(|held| self.takes_in(&reply.view, held));
        accounts.sort_by_key(|held| (held.is_disbelieved(), std::cmp::Reverse((held.happened, held.event))));
        accounts
    }

    /// The very version that is asked after, if I know it to be false.
    pub(in crate::answers) fn refuted<'a>(&self, reply: &Reply<'a>) -> Option<Thought> {
        let is_asked = |held: &Thought| match self {
            Matter::News(news) => *news == held.news(),
            _ => self.takes_in(&reply.view, held),
        };
        reply.view.known().all().rfind(|held| held.is_disbelieved() && is_asked(held) && reply.may_tell(held.event))
    }

    /// My latest lie about it.
    pub(in crate::answers) fn own_lie(&self, reply: &Reply<'_>) -> Option<Thought> {
        reply.view.known().all().rfind(|held| held.is_lie() && self.takes_in(&reply.view, held))
    }

    /// Whether I believe something of it that I keep from the listener.
    pub(in crate::answers) fn is_hidden(&self, reply: &Reply<'_>) -> bool {
        let is_hidden =
            |held: &Thought| self.takes_in(&reply.view, held) && !held.is_lie() && !reply.may_tell(held.event);
        let has_lied = |held: &Thought| reply.account(held.event).is_some_and(|told| told.is_lie());
        // A lie becomes an event only when it is found out, but its teller knows of it all along.
        let (view, book) = (&reply.view, reply.view.book);
        let is_my_lying = matches!(self, Matter::Like(wanted) if reply.feigns()
            && book.found_out.is_some_and(|lying| book.kind_is(wanted.kind, Kind::Event(lying)))
            && book.parties(wanted.kind, &wanted.roles).0 == view.me);
        view.known().all().any(|held| (is_hidden(&held) && !has_lied(&held)) || (is_my_lying && held.is_lie()))
    }
}

impl Matter {
    /// The story that I made up, if I am asked about my lying by someone to whom I have owned up, or by myself.
    pub(in crate::answers) fn admitted_lie(&self, reply: &Reply<'_>) -> Option<Thought> {
        let (view, Matter::Like(wanted)) = (&reply.view, self) else { return None };
        let (liar, victim) = view.book.parties(wanted.kind, &wanted.roles);
        let [is_slander, is_deceit] =
            [view.book.slandering, view.book.found_out].map(|kind| kind.map(Kind::Event) == Some(wanted.kind));
        let listener = reply.listener.filter(|_| liar == view.me && (is_slander || is_deceit))?;
        let is_admitted = |held: &Thought| {
            let is_given_up = held.is_disbelieved() && held.is_secret() && held.telling.is_none();
            let is_known =
                reply.is_inward() || view.known().versions(held.event).any(|own| has_owned_up(view, &own, listener));
            is_known && (is_given_up || (held.is_lie() && reply.is_inward()))
        };
        let wrongs_them = |held: &Thought| {
            victim == Entity::NOBODY || if is_slander { held.actor == victim } else { thinks_knows(view, held, victim) }
        };
        view.known().all().rfind(|held| is_admitted(held) && wrongs_them(held))
    }
}
