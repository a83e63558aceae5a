//! What each of the questions in the table of cues asks, given what was said before.

use super::cues::Cue;
use super::mentions::{Piece, Referent};
use super::phrases::Phrase;
use super::words::{ARTICLES, FILLERS, Word, split};
use super::{Meaning, Thread, reading};
use crate::answers::dealings::recalled::is_overtaken;
use crate::answers::{Focus, Question, Reply};
use crate::content::condition::Kind;
use crate::ground::asking::Asking;
use crate::ground::definitions::Subject;
use crate::ground::ids::{Entity, News, Sort};
use crate::ground::standing::Source;
use crate::ground::syntax::quote;
use crate::reads::view::View;
use crate::state::thought::Thought;

pub(super) struct General<'r, 'a> {
    pub(super) reply: &'r Reply<'a>,
    pub(super) phrases: &'r [Phrase],
    pub(super) thread: Option<&'r Thread>,
    /// The sentence asks of the past.
    pub(super) is_past: bool,
}

impl General<'_, '_> {
    pub(super) fn meaning(&self, cue: &Cue<'_>) -> Option<Meaning> {
        let remark = match cue.name {
            "greeting" => "greeting",
            "farewell" => "farewell",
            "thanks" => "thanked",
            "aside" => "acknowledged",
            "witnessed" if self.question(cue).is_none() => "saw-nothing",
            _ => return self.question(cue).map(|question| Meaning::Question(question, true)),
        };
        Some(Meaning::Remark(remark))
    }

    fn question(&self, cue: &Cue<'_>) -> Option<Question> {
        let (view, last) = (&self.reply.view, self.thread.map(|thread| &thread.question));
        let named = || {
            cue.named
                .first()
                .and_then(|piece| if let Some(Referent::It(thing)) = piece.referent { thing } else { piece.entity() })
        };
        let id = |entity: Entity| quote(&view.cast().record(entity).id).into_owned();
        Some(match cue.name {
            "more" => last
                .filter(|_| self.thread.is_some_and(|thread| thread.is_same_speaker))
                .map(|last| last.clone().more(last.part.saturating_add(1)))?,
            "self" => Question::about(view.me),
            "employer" => {
                let kind = view.groups(view.me).first()?.kind;
                Question::of_matter(Asking::Who, &format!("{}(me, ?)", view.book.relations.name(kind)))
            }
            "started" => {
                let blow = view.known().belief(self.thread?.news?.event)?;
                let first = view
                    .cause_of(blow.event)
                    .filter(|first| first.target == blow.actor && self.reply.may_tell(first.event));
                Question::of_subject(Asking::Who, first.unwrap_or(blow).news())
            }
            "job" if !self.is_past => Question::about(view.me),
            "feeling" => Question::new(Asking::Feeling),
            "what" | "job" => Question::new(Asking::What),
            "news" => Question::new(Asking::News),
            "witnessed" => self.of_news(Asking::About, |held| {
                self.reply.as_told(held).source == Source::Saw && view.book.impact(held.kind) < 0.0
            })?,
            "forgiven" => {
                let wrong = |held: &Thought| Some(held.actor) == named() && view.book.impact(held.kind) < 0.0;
                self.of_news(Asking::About, |held| wrong(held) && (held.target == view.me || held.forgiven > 0.0))
                    .or(named().map(Question::about))?
            }
            "owing" => {
                let kinds = view.book.dealings?;
                let is_debt = |held: &Thought| {
                    (Some(held.actor), held.target) == (named(), view.me)
                        && [kinds.promise, kinds.broken].map(Kind::Event).contains(&held.kind)
                        && !is_overtaken(self.reply, held)
                };
                self.of_news(Asking::About, is_debt)?
            }
            "acquainted" => {
                Question::about(named().filter(|other| view.cast().record(*other).sort == Sort::Character)?)
            }
            "stance" if named().is_some_and(|group| view.is_member(view.me, group)) => {
                Question::about(cue.named.get(1)?.entity()?)
            }
            "stance" => return None,
            "happened" => self.of_topic(Asking::About).unwrap_or(Question::new(Asking::News)),
            "why" => self.why(),
            "why-did" => self.why_did(cue.named.first().map(|piece| piece.referent))?,
            "why-not" => self.of_action(Asking::WhyNot).or_else(|| self.thread?.next.clone())?,
            "how" => self
                .of_action(Asking::How)
                .or_else(|| self.of_topic(Asking::About))
                .unwrap_or(Question::new(Asking::How)),
            "could" => Question::new(if self.is_past { Asking::CouldHave } else { Asking::Could }),
            "could-have" => Question::new(Asking::CouldHave),
            "did" => self.of_action(Asking::Did).unwrap_or(Question::new(Asking::Did)),
            "innocent" => self.of_charge(Asking::About, named()?).or(named().map(Question::about))?,
            "whether"
                if self.thread.is_none_or(|thread| !self.is_open_case(thread))
                    && let Some(question) = named()
                        .filter(|accused| *accused != view.me || self.is_slandered())
                        .and_then(|accused| self.of_charge(Asking::About, accused)) =>
            {
                question
            }
            "who" if !cue.rest.is_empty() => self.of_rest(Asking::Who, cue.rest)?,
            "who" => self
                .put_to(Asking::Who, Entity::NOBODY)
                .filter(|_| self.thread.is_some_and(|thread| thread.news.is_none() && thread.deed.is_some()))
                .or_else(|| self.of_topic(Asking::Who).filter(|_| self.topic_has_doer()))
                .or_else(|| {
                    self.of_news(Asking::Who, |held| held.actor == Entity::NOBODY && view.book.has_actor(held.kind))
                })
                .or_else(|| {
                    self.of_news(Asking::Who, |held| {
                        held.actor != view.me && view.book.has_actor(held.kind) && is_wrong(view, held)
                    })
                })?,
            "whether" if cue.named.is_empty() => self.of_topic(Asking::Whether)?,
            "whether" => self.put_to(Asking::Whether, named()?)?,
            "when" => self.of_topic(Asking::When)?,
            "where" => self.of_topic(Asking::Where)?,
            "source"
                if let Some(accused) = named().filter(|accused| self.last_doer() != Some(*accused))
                    && let Some(question) = self.of_charge(Asking::Source, accused) =>
            {
                question
            }
            "source" if cue.rest.is_empty() => self.of_topic(Asking::Source)?,
            "source" => self.of_rest(Asking::Source, cue.rest)?,
            "whereabouts" => Question::of_subject(Asking::Whereabouts, named()?),
            "gone" => Question::of_matter(Asking::Whether, &format!("retired({})", id(named()?))),
            "fate" => {
                let subject = named()?;
                let is_thing = view.cast().record(subject).sort == Sort::Object;
                self.of_news(Asking::About, |held| {
                    held.target == subject
                        || view.place_of(held) == Some(subject)
                        || (is_thing && (view.copy_roles(held).contains(&subject) || spells_out(view, held, subject)))
                })
                .unwrap_or(Question::about(subject))
            }
            "deeds" => named()
                .filter(|doer| *doer != view.me)
                .map(|doer| self.of_news(Asking::About, |held| held.actor == doer).unwrap_or(Question::about(doer)))?,
            "dealings" if named().is_none() => {
                let subject = cue.named.get(1)?.entity()?;
                self.of_news(Asking::About, |held| held.target == subject)?
            }
            "dealings" => self.of_pair(named()?, cue.named.get(1)?.entity()?)?,
            "liked" => Question::of_matter(
                Asking::Who,
                "character(?who) and opinion(me, ?who) > 0.45 order by opinion(me, ?who) desc limit 3",
            ),
            "disliked" => Question::of_matter(
                Asking::Who,
                "character(?who) and opinion(me, ?who) < -0.3 order by opinion(me, ?who) limit 3",
            ),
            "again" if last.is_some_and(|last| last.asking == Asking::Whereabouts) => {
                Question::of_subject(Asking::Whereabouts, named()?)
            }
            _ if cue.rest.is_empty() => self.about(named()?),
            _ => self.of_rest(Asking::About, cue.rest)?,
        })
    }

    /// Whether "did he do it?" would be about the deed that was last spoken of, and not about a charge against him.
    fn is_open_case(&self, thread: &Thread) -> bool {
        let view = &self.reply.view;
        let Some((kind, roles)) = &thread.deed else { return false };
        let is_public = matches!(kind, Kind::Event(kind) if view.book.events[*kind].open);
        view.book.parties(*kind, roles).0 == Entity::NOBODY || (thread.is_same_speaker && !is_public)
    }

    /// Without a false charge to answer, "did you do it?" is no invitation to list my own misdeeds.
    fn is_slandered(&self) -> bool {
        let view = &self.reply.view;
        view.known().all().any(|held| held.actor == view.me && held.is_disbelieved() && is_wrong(view, &held))
    }

    fn topic_has_doer(&self) -> bool {
        self.thread
            .and_then(|thread| thread.deed.as_ref())
            .is_none_or(|(kind, _)| self.reply.view.book.has_actor(*kind))
    }

    fn last_doer(&self) -> Option<Entity> {
        let (kind, roles) = self.thread?.deed.as_ref()?;
        Some(self.reply.view.book.parties(*kind, roles).0)
    }

    /// A thing that has no role in any news may still be named in the phrase of some.
    fn about(&self, subject: Entity) -> Question {
        let view = &self.reply.view;
        let is_unheard_of = view.cast().record(subject).sort == Sort::Object
            && self.reply.tellable(|held| view.copy_roles(held).contains(&subject)).is_empty();
        let is_named = |held: &Thought| is_unheard_of && !held.is_disbelieved() && spells_out(view, held, subject);
        self.of_news(Asking::About, is_named).unwrap_or(Question::about(subject))
    }

    /// Of the news that was last spoken of, or asked after.
    fn of_topic(&self, asking: Asking) -> Option<Question> {
        let thread = self.thread?;
        let asked = match &thread.question.focus {
            Focus::Subject(Subject::News(news)) => Some(Question::of_subject(asking, *news)),
            Focus::Matter(pattern) if pattern.contains('=') || pattern.ends_with("()") => {
                Some(Question::of_matter(asking, pattern))
            }
            _ => None,
        };
        thread.news.map(|news| Question::of_subject(asking, News::whole(news.event))).or(asked)
    }

    /// Of the action that was last asked after.
    fn of_action(&self, asking: Asking) -> Option<Question> {
        let last = &self.thread.filter(|thread| thread.is_same_speaker)?.question;
        last.asking.is_of_plans().then(|| Question { asking, part: 0, take: 0, focus: last.focus.clone() })
    }

    /// Of the weightiest news that is `wanted`, among what the speaker would tell.
    fn of_news(&self, asking: Asking, wanted: impl Fn(&Thought) -> bool) -> Option<Question> {
        self.reply.tellable(wanted).first().map(|held| Question::of_subject(asking, News::whole(held.event)))
    }

    /// Of the wrong that someone is said to have done, whether I believe it or not.
    fn of_charge(&self, asking: Asking, accused: Entity) -> Option<Question> {
        let view = &self.reply.view;

        let is_charge = |held: &Thought| {
            held.actor == accused && is_wrong(view, held) && (held.is_lie() || self.reply.may_tell(held.event))
        };
        let gravity = |held: &Thought| -view.book.impact(held.kind);
        let gravest = view.known().all().filter(is_charge).max_by(|one, other| gravity(one).total_cmp(&gravity(other)));
        gravest.map(|held| Question::of_subject(asking, held.news()))
    }

    fn why(&self) -> Question {
        let Some(thread) = self.thread else { return Question::new(Asking::Why) };
        let last = &thread.question;
        // An opinion that has given its reason goes on to the others, and then to how it is known.
        if self.reply.view.book.settings.speech.joined
            && thread.news.is_some()
            && matches!(last.focus, Focus::Subject(Subject::Entity(_)))
        {
            return self
                .of_topic(Asking::Source)
                .filter(|_| !thread.has_more)
                .unwrap_or_else(|| last.clone().more(last.part.saturating_add(1)));
        }
        let was_of_news = last.asking.is_of_news()
            || last.asking == Asking::News
            || matches!(last.focus, Focus::Subject(Subject::News(_)) | Focus::Matter(_));
        let next = thread.next.clone().filter(|_| thread.is_same_speaker);
        let of_news = || self.of_topic(Asking::WhyDid);
        let found = if was_of_news {
            of_news().or(next)
        } else if last.asking == Asking::Why {
            next.or_else(of_news)
        } else {
            self.of_action(Asking::Why)
                .filter(|_| next.is_none() || matches!(last.asking, Asking::How | Asking::Did))
                .or(next)
        };
        // With nothing behind it, the most that can be said is the rest of the same answer.
        found.unwrap_or_else(|| last.clone().more(last.part.saturating_add(1)))
    }

    fn why_did(&self, doer: Option<Option<Referent>>) -> Option<Question> {
        let is_mine = doer == Some(Some(Referent::Is(self.reply.view.me)));
        let of_action = || self.of_action(Asking::Why).filter(|_| is_mine);
        let unprompted = || Some(Question::new(Asking::Why)).filter(|_| is_mine);
        of_action().or_else(|| self.of_topic(Asking::WhyDid)).or_else(unprompted)
    }

    /// "Was it Kade?" and "then who did?", of the deed that was last asked after, or else of the gravest.
    fn put_to(&self, asking: Asking, doer: Entity) -> Option<Question> {
        let view = &self.reply.view;
        let gravity = |held: &Thought| -view.book.impact(held.kind);
        let others = self.reply.tellable(|held| held.actor != view.me && !held.is_disbelieved());
        let gravest = || {
            others
                .iter()
                .copied()
                .max_by(|one, other| gravity(one).total_cmp(&gravity(other)))
                .map(|held| (held.kind, view.roles(&held).into()))
        };
        let asked = self.thread.filter(|thread| {
            !matches!(thread.question.focus, Focus::Subject(Subject::Entity(_)))
                && thread.question.asking != Asking::Feeling
        });
        let (kind @ Kind::Event(event), mut roles) = asked.and_then(|thread| thread.deed.clone()).or_else(gravest)?
        else {
            return None;
        };
        let actor = view.book.events[event].actor?;
        roles[actor] = doer;
        let written = view.book.roles(kind).iter().zip(roles).enumerate().filter_map(|(role, (name, filler))| {
            match filler.known() {
                Some(filler) => Some(format!("{name}={}", quote(&view.cast().record(filler).id))),
                None => (role == actor).then(|| format!("{name}=?")),
            }
        });
        Some(Question::of_matter(
            asking,
            &format!("{}({})", view.book.kind_name(kind), written.collect::<Vec<_>>().join(", ")),
        ))
    }

    fn of_pair(&self, one: Entity, other: Entity) -> Option<Question> {
        let view = &self.reply.view;
        let between = self.of_news(Asking::About, |held| (held.actor, held.target) == (one, other));
        let either_way = || {
            self.of_news(Asking::About, |held| {
                view.copy_roles(held).contains(&one) && view.copy_roles(held).contains(&other)
            })
        };
        let own = || {
            [(one, other), (other, one)]
                .into_iter()
                .find(|(me, _)| *me == view.me)
                .map(|(_, other)| Question::about(other))
        };
        between.or_else(either_way).or_else(own)
    }

    /// Of whatever a sentence goes on to name: someone, two together, or some news.
    fn of_rest(&self, asking: Asking, rest: &[Piece]) -> Option<Question> {
        let telling: Vec<&Piece> = rest
            .iter()
            .filter(|piece| piece.referent.is_some() || !(piece.is(ARTICLES) || piece.is(FILLERS)))
            .collect();
        match (telling.as_slice(), asking) {
            ([piece], _) if matches!(piece.referent, Some(Referent::It(_))) => self.of_topic(asking),
            ([piece], Asking::About) if piece.referent.is_some() => piece.entity().map(|subject| self.about(subject)),
            ([owner, piece], Asking::About) if owner.is_owner && piece.entity().is_some() => {
                piece.entity().map(Question::about)
            }
            ([one, and, other], Asking::About) if and.is("and") => self.of_pair(one.entity()?, other.entity()?),
            ([what, happened, to, piece], _)
                if what.is("what") && happened.is("happened") && to.is("to at in on with") =>
            {
                let subject = piece.entity()?;
                self.of_news(asking, |held| held.target == subject || self.reply.view.place_of(held) == Some(subject))
                    .or(Some(Question::about(subject)))
            }
            ([piece], _) if let Some(subject) = piece.entity() => self
                .of_news(asking, |held| self.reply.view.copy_roles(held).contains(&subject))
                .filter(|_| self.is_past),
            _ => reading::best(self.reply, rest, self.phrases.iter(), Some(asking)).map(|(question, _)| question),
        }
    }
}

fn is_wrong(view: &View<'_>, held: &Thought) -> bool {
    matches!(held.kind, Kind::Event(kind) if view.book.events[kind].impact <= -0.4)
}

/// Whether a deed has the thing in its phrase: "witness the new will", or "ruin {target}'s bisque" if done to its owner.
fn spells_out(view: &View<'_>, held: &Thought, thing: Entity) -> bool {
    let Kind::Event(kind) = held.kind else { return false };
    let (phrase, name) = (split(&view.book.events[kind].says), split(&view.cast().record(thing).name));
    let is_used = |own: &Word| phrase.iter().any(|word| word.stem == own.stem);
    name.last().is_some_and(is_used) && (view.owner(thing) == Some(held.target) || name.iter().all(is_used))
}
