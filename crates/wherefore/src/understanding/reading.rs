//! Turns a phrase with its roles filled, and the way in which it is asked, into a question.

use super::mentions::{Piece, Referent};
use super::phrases::{Meant, Phrase};
use super::roles::{self, Casting};
use super::words::{AUXILIARIES, QUESTION_WORDS};
use crate::Sort;
use crate::answers::news::matter::{Matter, Wanted};
use crate::answers::plans::{self, Spot};
use crate::answers::{Question, Reply};
use crate::content::condition::{Kind, bind};
use crate::content::rulebook::Sides;
use crate::ground::asking::Asking;
use crate::ground::definitions::{Action, Roles};
use crate::ground::ids::{Entity, Pronouns};
use crate::ground::numbers::EventKindId;
use crate::ground::numbers::{ActionId, EmotionId, RelationId};
use crate::ground::standing::Status;
use crate::ground::syntax::quote;
use crate::state::dealings::Act;
use crate::state::thought::Thought;

/// What a reading gains when the speaker knows of such a thing.
const KNOWN: f32 = 4.0;

/// How a sentence asks.
#[derive(Clone, Copy)]
struct Frame<'s> {
    /// "Who", "why" and so on. Empty for yes or no.
    word: &'s str,
    is_denied: bool,
    time: Time,
    /// Given by what came before the phrase: "how do you know that…".
    imposed: Option<Asking>,
}

#[derive(Clone, Copy, PartialEq)]
enum Time {
    Past,
    Present,
    Future,
    Could,
    CouldHave,
}

impl Frame<'_> {
    fn of(pieces: &[Piece], imposed: Option<Asking>) -> Frame<'_> {
        let has = |list: &str| pieces.iter().any(|piece| piece.entity().is_none() && piece.is(list));
        let follows = |first: &str, second: &str| pieces.windows(2).any(|pair| pair[0].is(first) && pair[1].is(second));
        let mut word =
            pieces.iter().take(2).find(|piece| piece.is(QUESTION_WORDS)).map_or("", |piece| piece.word().text.as_str());
        let is_for = word == "what"
            && pieces.last().is_some_and(|last| last.is("for"))
            && pieces.iter().filter(|piece| piece.entity().is_some()).count() > 1;
        let is_about = word == "what"
            && pieces.last().is_some_and(|last| last.is("about over"))
            && pieces.get(1).is_some_and(|second| second.is("was is were"));
        if is_about || follows("how", "come") || follows("what", "made makes drove") || is_for {
            word = "why";
        }
        if follows("how", "long") || follows("what", "time day") {
            word = "when";
        }
        let first = pieces.iter().find(|piece| piece.referent.is_none() && piece.is(AUXILIARIES));
        let time = match first.map_or("", |first| first.word().text.as_str()) {
            "could" | "would" | "might" if has("have") => Time::CouldHave,
            "can" | "could" | "would" | "might" => Time::Could,
            "will" | "shall" => Time::Future,
            "am" | "is" | "are" | "do" | "does" if follows("going planning plan intend mean about", "to on") => {
                Time::Future
            }
            "am" | "is" | "are" | "do" | "does" => Time::Present,
            _ => Time::Past,
        };
        Frame { word, is_denied: has("not never fail failed stop stopped"), time, imposed }
    }
}

impl Frame<'_> {
    /// Of readings that fit the words alike, the likeliest is one that the speaker knows of, and of the kind that is
    /// asked in this way: a state in the present, a deed in the past, and a plan after "how".
    fn favour(self, meant: &Meant, is_known: bool) -> f32 {
        let suits = match meant {
            Meant::Action(_) if !is_known => -0.5,
            Meant::Action(_) if self.word == "how" => 2.0,
            Meant::News(Kind::Event(_)) if self.time == Time::Past && self.word != "why" => 1.0,
            Meant::Attribute(_) if self.time == Time::Present && self.word.is_empty() => KNOWN,
            _ => 0.0,
        };
        suits + if is_known { KNOWN } else { 0.0 }
    }
}

/// The best reading of a sentence by the phrases of content.
pub(super) fn best<'p>(
    reply: &Reply<'_>,
    pieces: &[Piece],
    phrases: impl Iterator<Item = &'p Phrase>,
    imposed: Option<Asking>,
) -> Reading {
    // What should be is nothing that a character can be asked.
    if pieces.iter().any(|piece| piece.is("should")) {
        return None;
    }
    let frame = Frame::of(pieces, imposed);
    // Words that only say how it is asked are no part of any phrase.
    let is_framing = |at: usize| match (at.checked_sub(1).map(|before| &pieces[before]), &pieces[at]) {
        (_, piece)
            if piece.is("never")
                || (frame.word == "why"
                    && piece.is("fail failed stop stopped")
                    && pieces.get(at + 1).is_some_and(|next| next.is("to") || next.word().text.ends_with("ing"))) =>
        {
            true
        }
        // "Why did the coup fail?" and "why didn't the mirror work?"
        (Some(_), piece)
            if at + 1 == pieces.len() && frame.word == "why" && frame.is_denied && piece.is("fail work succeed") =>
        {
            true
        }
        (Some(before), piece) => {
            (before.is("how") && piece.is("come long"))
                || (before.is("what") && piece.is("made makes drove time day"))
                || piece.is("ago")
        }
        (None, piece) => piece.is("what") && frame.word != "what",
    };
    let pieces: Vec<Piece> = (0..pieces.len()).filter(|at| !is_framing(*at)).map(|at| pieces[at].clone()).collect();
    let mut best: Option<(f32, Question, bool)> = None;
    for (phrase, fit) in phrases.filter_map(|phrase| Some((phrase, phrase.fit(&pieces)?))) {
        for casting in roles::castings(&reply.view, &pieces, phrase, &fit) {
            let Some((question, is_known)) =
                (Reader { reply, frame, phrase, casting: &casting, is_intended: fit.is_intended }).question()
            else {
                continue;
            };
            let score = fit.score - 2.0 * casting.cost
                + frame
                    .favour(&phrase.meant, is_known && (fit.is_exact || !matches!(phrase.meant, Meant::Attribute(_))));
            let is_vague = frame.word == "what" && matches!(phrase.meant, Meant::News(Kind::Relation(_)));
            let is_sound = is_known || !(is_vague || fit.is_loose || casting.is_guess || phrase.is_fatal);
            if is_sound && best.as_ref().is_none_or(|(most, ..)| score > *most) {
                best = Some((score, question, is_known));
            }
        }
    }
    best.map(|(_, question, is_known)| (question, is_known))
}

struct Reader<'r, 'a> {
    reply: &'r Reply<'a>,
    frame: Frame<'r>,
    phrase: &'r Phrase,
    casting: &'r Casting,
    is_intended: bool,
}

/// A question, and whether the speaker has something to say to it.
type Reading = Option<(Question, bool)>;

impl Reader<'_, '_> {
    fn question(&self) -> Reading {
        if self.casting.filled.contains(&Some(Referent::Unclear)) {
            return None;
        }
        match &self.phrase.meant {
            Meant::Action(action) => self.of_action(
                *action,
                self.filler(None),
                self.roles(self.reply.view.book.actions[*action].roles.len()),
            ),
            Meant::News(kind @ Kind::Event(_))
                if self.is_intended
                    && self.frame.time == Time::Past
                    && let Some(known @ (_, true)) = self.of_news(*kind) =>
            {
                Some(known)
            }
            Meant::News(Kind::Event(kind))
                if self.is_intended
                    || !matches!(self.frame.time, Time::Past | Time::Present)
                    || (self.frame.word == "why" && self.frame.is_denied) =>
            {
                self.of_deed_to_come(*kind)
            }
            _ if matches!(self.frame.time, Time::Future | Time::CouldHave)
                || (self.frame.time == Time::Could && !["who", "why"].contains(&self.frame.word)) =>
            {
                None
            }
            Meant::Labelled(news) => Some((
                Question::of_subject(self.asking_of_news()?, *news),
                !self.reply.tellable(|held| held.event == news.event).is_empty(),
            )),
            Meant::News(Kind::Relation(kind)) => self.of_relation(*kind),
            Meant::News(kind) => self.of_news(*kind),
            Meant::Emotion(emotion) => self.of_emotion(*emotion),
            Meant::Attribute(key) => self.of_condition(format!("{}.{key}", self.term(0)?), self.filler(Some(0))?),
        }
    }

    fn filler(&self, role: Option<usize>) -> Option<Referent> {
        self.phrase
            .places
            .iter()
            .zip(&self.casting.filled)
            .filter(|(place, _)| place.role == role)
            .find_map(|(_, filler)| *filler)
    }

    fn roles(&self, count: usize) -> Roles {
        let entity = |role| match self.filler(Some(role)) {
            Some(Referent::Is(entity) | Referent::It(Some(entity))) => entity,
            _ => Entity::NOBODY,
        };
        (0..count).map(entity).collect()
    }

    fn id(&self, entity: Entity) -> String {
        quote(&self.reply.view.cast().record(entity).id).into_owned()
    }

    /// A role as a condition writes it.
    fn term(&self, role: usize) -> Option<String> {
        let entity = self.roles(role + 1)[role];
        Some(if entity == self.reply.view.me {
            "me".to_owned()
        } else {
            entity.known().map_or("?".to_owned(), |entity| self.id(entity))
        })
    }

    fn asking_of_news(&self) -> Option<Asking> {
        let has_gap = self.casting.filled.contains(&Some(Referent::Gap));
        Some(match self.frame.word {
            _ if let Some(imposed) = self.frame.imposed => imposed,
            "why" if self.frame.is_denied => return None,
            "why" => Asking::WhyDid,
            "when" => Asking::When,
            "where" => Asking::Where,
            "who" | "whom" | "whose" | "which" => Asking::Who,
            "what" if has_gap => Asking::Who,
            "what" | "how" => Asking::About,
            _ => Asking::Whether,
        })
    }

    fn of_news(&self, kind: Kind) -> Reading {
        let (view, names) = (&self.reply.view, self.reply.view.book.roles(kind));
        let wanted = Wanted { kind, roles: self.roles(names.len()), gap: None };
        let is_dead = |held: &Thought| !self.phrase.is_fatal || view.is_gone(held.target);
        let is_known = !self.reply.tellable(|held| wanted.fits(view, held) && is_dead(held)).is_empty();
        let written = names.iter().enumerate().filter_map(|(role, name)| match wanted.roles[role].known() {
            Some(entity) => Some(format!("{name}={}", self.id(entity))),
            None => (self.filler(Some(role)) == Some(Referent::Gap)).then(|| format!("{name}=?")),
        });
        let pattern = format!("{}({})", view.book.kind_name(kind), written.collect::<Vec<_>>().join(", "));
        Some((Question::of_matter(self.asking_of_news()?, &pattern), is_known))
    }

    /// `open` is the filler of the role that a yes or no would leave unsaid.
    fn of_condition(&self, condition: String, open: Referent) -> Reading {
        let asking = match self.frame.word {
            _ if self.frame.imposed.is_some_and(|imposed| imposed != Asking::Whether) => return None,
            "why" | "when" | "where" => return None,
            "how" if !condition.contains('(') => return None,
            _ if open == Referent::Gap || self.casting.filled.contains(&Some(Referent::Gap)) => Asking::Who,
            _ => Asking::Whether,
        };
        let question = Question::of_matter(asking, &condition);
        let Ok(Some(Matter::Condition(query))) = Matter::of(self.reply, &question) else { return None };
        let bindings = bind(self.reply.view.me, self.reply.listener.as_slice());
        Some((question, self.reply.discreet_solver(|_| false).holds(&query.test, &bindings)))
    }

    fn of_relation(&self, kind: RelationId) -> Reading {
        let (view, roles) = (&self.reply.view, self.roles(2));
        let other = roles.iter().position(|role| *role == view.me).and_then(|own| roles[1 - own].known());
        let relation = &view.book.relations[kind];
        if relation.joins && roles[1].known().is_some_and(|group| view.cast().record(group).sort == Sort::Character) {
            return None;
        }
        if self.casting.filled.iter().all(Option::is_none)
            || self.frame.imposed.is_some()
            || ["when", "where"].contains(&self.frame.word)
        {
            return self
                .of_news(Kind::Relation(kind))
                .filter(|(_, is_known)| *is_known || (self.frame.imposed.is_some() && !self.phrase.is_noun_of_tie()));
        }
        if self.frame.word == "why" {
            return other
                .filter(|_| roles[0] == view.me || relation.sides != Sides::Felt)
                .map(|other| (Question::about(other), false));
        }
        // "Is she married?" asks to whom, and "who is married?" of anyone.
        let [from, mut to] = [self.term(0)?, self.term(1)?];
        if from == to && from == "?" {
            // "Who is in charge?" is asked of the speaker's own group.
            let own = view
                .groups(view.me)
                .first()
                .map(|own| self.id(own.group))
                .filter(|_| relation.sides == Sides::Directed && !relation.joins);
            let of_own = own.and_then(|own| {
                self.of_condition(format!("{}(?, {own})", view.book.relations.name(kind)), Referent::Gap)
            });
            if let Some(known @ (_, true)) = of_own {
                return Some(known);
            }
            to = "_".to_owned();
        }
        let mut condition = format!("{}({from}, {to})", view.book.relations.name(kind));
        // "Who is her mother?" is not about her father.
        if let Some(pronouns) = self.phrase.pronouns.filter(|_| self.casting.filled.contains(&Some(Referent::Gap))) {
            let other = if pronouns == Pronouns::She { "he" } else { "she" };
            condition += &format!(" and ?.pronouns != \"{other}\"");
        }
        let (question, is_known) = self.of_condition(condition, Referent::Anyone)?;
        if self.frame.word == "how" && !(is_known && other.is_some()) {
            return None;
        }
        // One can love a son, or hate a tyrant, without any relation of that name.
        let is_attitude = relation.sides == Sides::Felt && roles[0] == view.me && relation.care[0].abs() >= 0.4;
        Some(match other {
            // "Were you married to him?" may be of a tie that another has replaced.
            Some(other)
                if !is_known
                    && !is_attitude
                    && self.frame.time == Time::Past
                    && let Some(now) = view.mind.perception(view.book, other, relation.root).filter(|now| {
                        now.kind != kind && !now.is_secret() && !now.is_casual() && !now.is_reverse()
                    }) =>
            {
                (
                    Question::of_matter(
                        Asking::Whether,
                        &format!("{}(me, {})", view.book.relations.name(now.kind), self.id(other)),
                    ),
                    true,
                )
            }
            Some(other) if !is_known && is_attitude => (Question::about(other), false),
            _ => (question, is_known),
        })
    }

    fn of_emotion(&self, emotion: EmotionId) -> Reading {
        let (view, roles) = (&self.reply.view, self.roles(2));
        let (dimension, _) =
            view.book.emotions[emotion].dimensions.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let feeler = self.term(0).filter(|feeler| feeler != "?")?;
        match (roles[0] == view.me, self.filler(Some(1)), self.frame.word) {
            (true, None | Some(Referent::It(None) | Referent::Anyone), "") => self
                .of_condition(format!("mood(me, {}) > 0.1", view.book.dimensions.name(*dimension)), Referent::Anyone),
            (true, None | Some(Referent::It(None) | Referent::Anyone), _) => {
                Some((Question::new(Asking::Feeling), false))
            }
            (true, Some(Referent::Is(other)), "why") => Some((Question::about(other), true)),
            (_, Some(filler), _) => self.of_condition(
                format!("feels({feeler}, {}, {}) > 0.1", view.book.dimensions.name(*dimension), self.term(1)?),
                filler,
            ),
            _ => None,
        }
    }

    /// "Will you kill him?" asks after whichever action of mine would.
    fn of_deed_to_come(&self, kind: EventKindId) -> Reading {
        let (book, event) = (self.reply.view.book, &self.reply.view.book.events[kind]);
        let (_, target) = book.parties(Kind::Event(kind), &self.roles(event.roles.len()));
        let readings =
            book.actions.iter().filter(|(_, action)| action.reports.contains(&kind)).filter_map(|(id, action)| {
                let roles =
                    (0..action.roles.len()).map(|role| if role == 0 { target } else { Entity::NOBODY }).collect();
                self.of_action(id, self.filler(event.actor), roles)
            });
        readings
            .filter(|(_, is_known)| *is_known || self.frame.word.is_empty())
            .min_by_key(|(_, is_known)| !is_known)
            .or_else(|| {
                self.of_news(Kind::Event(kind))
                    .filter(|(_, is_known)| *is_known && self.frame.time == Time::Could && !self.frame.word.is_empty())
            })
    }

    /// The latest that I would tell of `doer` being asked for an action, or promising it.
    fn turn_in_dealing(
        &self,
        action: ActionId,
        doer: Option<Referent>,
        fits: &dyn Fn(&[Entity]) -> bool,
    ) -> Option<(Thought, &Act)> {
        let view = &self.reply.view;
        let doer = match doer {
            Some(Referent::Is(doer)) => Some(doer),
            Some(Referent::Gap) => None,
            _ => Some(view.me),
        };
        let act = |held: &Thought| {
            let role = view.action_roles(held.event).first()?;
            let is_theirs = match doer {
                Some(doer) => doer == if role.is_targets { held.target } else { held.actor },
                None => view.book.dealings.is_some_and(|kinds| held.kind == Kind::Event(kinds.kept)),
            };
            (is_theirs && role.act.action == action && fits(&role.act.roles)).then_some(&role.act)
        };
        let latest = self.reply.tellable(|held| act(held).is_some()).into_iter().max_by_key(|held| held.event)?;
        Some((latest, act(&latest)?))
    }

    /// "Did he cover your shift?" and "why wouldn't she give you the log?"
    fn of_anothers_dealing(&self, (turn, _): (Thought, &Act)) -> Reading {
        let kinds = self.reply.view.book.dealings?;
        let is_undone = [kinds.refusal, kinds.broken].map(Kind::Event).contains(&turn.kind);
        let asking = match self.frame.word {
            "why" if self.frame.is_denied == is_undone => Asking::WhyDid,
            "" | "who" => Asking::About,
            _ => return None,
        };
        Some((Question::of_subject(self.frame.imposed.unwrap_or(asking), turn.news()), true))
    }

    fn of_action(&self, action: ActionId, doer: Option<Referent>, wanted: Roles) -> Reading {
        let (view, frame) = (&self.reply.view, self.frame);
        let is_mine = doer.map_or(
            frame.word == "why" && frame.is_denied || frame.imposed.is_some(),
            |doer| matches!(doer, Referent::Is(doer) if doer == view.me || view.is_member(view.me, doer)),
        );

        let fits = |roles: &[Entity]| {
            wanted.iter().zip(roles).all(|(wanted, role)| *wanted == Entity::NOBODY || wanted == role)
        };
        let turn = self.turn_in_dealing(action, doer, &fits);
        if !is_mine {
            return self.of_anothers_dealing(turn?);
        }
        let spots = view
            .mind
            .plans()
            .iter()
            .rev()
            .enumerate()
            .flat_map(|(position, plan)| plan.ids().map(move |index| Spot { plan, position, index }));
        let nodes = spots
            .filter(|spot| !self.reply.hides(*spot))
            .map(|spot| (spot.position, spot.plan.node(spot.index)))
            .filter(|(_, node)| node.action == action && fits(&node.roles));
        let node = nodes
            .min_by_key(|(position, node)| {
                (node.status != Status::InProgress, *position, std::cmp::Reverse(node.order))
            })
            .map(|(_, node)| &node.roles);
        let decision = view.mind.choice();
        let known = node
            .or(decision
                .as_ref()
                .filter(|choice| choice.action == action && fits(&choice.roles))
                .map(|choice| &choice.roles))
            .or(turn.map(|(_, act)| &act.roles));
        let roles = known.or(Some(&wanted)).filter(|roles| !roles.contains(&Entity::NOBODY))?;
        let asking = match (frame.word, frame.time) {
            _ if frame.imposed == Some(Asking::About) && known.is_some() => Asking::What,
            _ if frame.imposed.is_some() => return None,
            ("why", _) if frame.is_denied => Asking::WhyNot,
            ("why", _) => Asking::Why,
            ("how", _) => Asking::How,
            ("when" | "where", _) => return None,
            ("", Time::Past) => Asking::Did,
            ("", Time::Could) => Asking::Could,
            ("", Time::CouldHave) => Asking::CouldHave,
            ("", _) => Asking::Will,
            // Asked by its place in the plan, the answer names whom the question did not.
            _ => {
                let found = plans::find(view.mind, action, roles).and_then(|(plan, index)| {
                    Some((view.mind.plans().iter().rev().position(|other| std::ptr::eq(other, plan))?, index))
                });
                return found
                    .filter(|_| known.is_some())
                    .map(|(plan, index)| (Question::of_node(Asking::What, plan, index.index()), true));
            }
        };
        Some((Question::of_action(asking, Action::new(view.book.actions.name(action), roles)), known.is_some()))
    }
}
