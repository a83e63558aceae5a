//! One reason as one line. It says whatever it is given; what to leave unsaid is for a reply to decide.
use crate::content::condition::Kind;
use crate::content::rulebook::Rulebook;
use crate::ground::ids::{Entity, Sort};
use crate::ground::meaning::{Argument, Clause, Line, Tense, Topic};
use crate::ground::numbers::{ActionId, EventId, NormId, RelationId};
use crate::ground::standing::Source;
use crate::reads::discretion::bond;
use crate::reads::view::View;
use crate::state::State;
use crate::state::events::{ActionRole, NewsRole};
use crate::state::reason::{Basis, Belief, ChoiceReason, Fact, OpinionReason, Weighted};
use crate::state::thought::Thought;

/// An opinion beyond this, either way, is worth calling one.
pub(super) const NOTABLE: f32 = 0.15;
const STRONG: f32 = 0.75;
#[derive(Clone, Copy)]
pub(crate) struct Phrasing<'a> {
    pub(super) view: View<'a>,
    /// Present, or past for reasons that no longer stand.
    tense: Tense,
    pub(super) first_person: bool,
}
fn clause(topic: Topic, name: &str, names: &[String], roles: &[Entity], tense: Tense) -> Clause {
    let roles = names.iter().cloned().zip(roles.iter().map(|role| role.known()).chain(std::iter::repeat(None)));
    Clause {
        topic,
        name: name.to_owned(),
        subject: None,
        roles: roles.collect(),
        tense,
        negated: false,
        news: Vec::new(),
    }
}
/// An event in the past, or a relation in the present.
pub(crate) fn news_clause(book: &Rulebook, kind: Kind, roles: &[Entity]) -> Clause {
    let (topic, tense) =
        if matches!(kind, Kind::Event(_)) { (Topic::Event, Tense::Past) } else { (Topic::Relation, Tense::Present) };
    let news = book.news_roles(kind).iter().map(|role| (role.clone(), Line::new("something").into())).collect();
    Clause { news, ..clause(topic, book.kind_name(kind), book.roles(kind), roles, tense) }
}

/// Gives the roles of an event that hold news, and those that hold actions.
pub(crate) trait Contents {
    fn of(&self, event: EventId) -> (&[NewsRole], &[ActionRole]);
}

impl Contents for View<'_> {
    fn of(&self, event: EventId) -> (&[NewsRole], &[ActionRole]) {
        (self.news_roles(event), self.action_roles(event))
    }
}

impl Contents for State {
    fn of(&self, event: EventId) -> (&[NewsRole], &[ActionRole]) {
        self.events().get(event).map_or((&[], &[]), |event| (&event.more.news_roles, &event.more.action_roles))
    }
}

/// The same with the news in its roles said too, and the news in those.
pub(crate) fn full_clause(
    book: &Rulebook,
    contents: &dyn Contents,
    event: EventId,
    kind: Kind,
    roles: &[Entity],
) -> Clause {
    with_news(book, contents, event, (kind, roles), 2)
}

fn with_news(
    book: &Rulebook,
    contents: &dyn Contents,
    event: EventId,
    (kind, roles): (Kind, &[Entity]),
    depth: u8,
) -> Clause {
    let mut whole = news_clause(book, kind, roles);
    for (name, said) in whole.news.iter_mut() {
        let (news, actions) = contents.of(event);
        if let Some(role) = news.iter().find(|role| role.name == *name && depth > 0) {
            *said = with_news(book, contents, role.news.event, (role.kind, &role.roles), depth - 1).into();
        } else if let Some(ActionRole { act, is_targets, .. }) = actions.iter().find(|role| role.name == *name) {
            let ((actor, target), actions) = (book.parties(kind, roles), &book.actions);
            let deed = clause(
                Topic::Action,
                actions.name(act.action),
                &actions[act.action].roles,
                &act.roles,
                Tense::Infinitive,
            );
            *said = Clause { subject: Some(if *is_targets { target } else { actor }), ..deed }.into();
        }
    }
    whole
}
pub(super) fn plain(clause: Clause) -> Line {
    Line::new("clause").with("clause", clause)
}
pub(super) fn because(what: impl Into<Argument>, why: Line) -> Line {
    Line::new("because").with("what", what).with("why", why)
}
impl<'a> Phrasing<'a> {
    pub(crate) fn narrated(view: View<'a>) -> Phrasing<'a> {
        Phrasing { view, tense: Tense::Present, first_person: false }
    }
    pub(crate) fn spoken(view: View<'a>) -> Phrasing<'a> {
        Phrasing { first_person: true, ..Phrasing::narrated(view) }
    }
    pub(crate) fn in_past(self, past: bool) -> Phrasing<'a> {
        Phrasing { tense: if past { Tense::Past } else { Tense::Present }, ..self }
    }
    /// A line about the holder of the reason, whose verbs take this tense.
    pub(super) fn line(&self, id: &'static str) -> Line {
        let tense = Argument::Choice(if self.tense == Tense::Past { "past" } else { "present" });
        Line::new(id).with("me", self.view.me).with("tense", tense)
    }
    pub(super) fn action(&self, action: ActionId, roles: &[Entity], tense: Tense) -> Clause {
        let actions = &self.view.book.actions;
        Clause {
            subject: Some(self.view.me),
            ..clause(Topic::Action, actions.name(action), &actions[action].roles, roles, tense)
        }
    }
    pub(super) fn pair(&self, topic: Topic, name: &str, one: Entity, other: Entity) -> Clause {
        clause(topic, name, &self.view.book.relation_roles, &[one, other], self.tense)
    }
    pub(super) fn relation(&self, kind: RelationId, from: Entity, to: Entity) -> Clause {
        self.pair(Topic::Relation, self.view.book.relations.name(kind), from, to)
    }
    /// "He's my brother", if that is what this relation makes him.
    pub(super) fn kin(&self, kind: RelationId, from: Entity, to: Entity) -> Option<Line> {
        let other = [(from, to), (to, from)].into_iter().find(|(one, _)| *one == self.view.me)?.1.known()?;
        let (known, _, noun) = bond(&self.view, other)?;
        (self.first_person && noun.is_some() && self.view.book.relations[known].is(kind)).then(|| {
            if self.is_outlived(known, other) { self.in_past(false) } else { *self }.line("kin").with("who", other)
        })
    }

    fn is_outlived(&self, kind: RelationId, other: Entity) -> bool {
        self.view.mind.perceptions_of(other).iter().any(|held| held.kind == kind && held.is_outlived())
    }
    pub(super) fn event(&self, belief: &Belief) -> Clause {
        let clause = full_clause(self.view.book, &self.view, belief.news.event, belief.kind, &belief.roles);
        if self.has_ended(belief) { Clause { tense: Tense::Past, ..clause } } else { clause }
    }

    /// Whether it is the news of a relation that I was a side of, and that no longer stands.
    fn has_ended(&self, belief: &Belief) -> bool {
        let (view, Kind::Relation(kind)) = (&self.view, belief.kind) else { return false };
        let is_own = |held: &Thought| held.is_of(belief.news) && held.source == Source::TookPart && !held.is_lie();
        let Some(own) = view.known().versions(belief.news.event).find(is_own) else { return false };
        let other = if own.actor == view.me { own.target } else { own.actor };
        view.mind.perception(view.book, other, view.book.relations[kind].root).is_none_or(|held| !held.is_valid())
    }

    /// A norm in its own words, or else whether it is for the deed or against.
    pub(crate) fn norm(&self, norm: NormId) -> Line {
        let (norms, name) = (&self.view.book.norms, self.view.book.norms.name(norm));
        if norms[norm].says.is_empty() {
            return Line::new(if norms[norm].weight < 0.0 { "norm-against" } else { "norm-for" });
        }
        plain(clause(Topic::Norm, name, &[], &[], Tense::Present))
    }

    /// A relation of mine that was handed on to me, with whom I have it from.
    pub(super) fn inherited(&self, line: Line, kind: RelationId, target: Entity) -> Line {
        match self.view.inherited_from(target, kind) {
            Some(giver) => self.line("inherited").with("clause", line).with("giver", giver),
            None => line,
        }
    }
    pub(crate) fn belief(&self, belief: &Belief) -> Line {
        let line = match (belief.source, belief.teller) {
            (Source::Told, teller) => Line::new("belief-told").with("teller", Argument::Entity(teller)),
            (Source::FoundOut, _) => Line::new("belief-found-out"),
            (Source::Saw, _) if !self.first_person => Line::new("belief-seen"),
            _ => Line::new("belief-first-hand"),
        };
        line.with("me", self.view.me).with("event", self.event(belief)).telling(belief.news)
    }
    /// One entry of my opinion of `target`.
    pub(crate) fn regard(&self, entry: &Weighted<OpinionReason>, target: Entity) -> Line {
        let line = self.basis(&entry.cause.basis, entry.amount);
        let Some(through) = entry.cause.through else { return line };
        let line = Line::new("association")
            .with("membership", self.relation(through.kind, through.member, through.group))
            .with("reason", line);
        if through.member == target {
            line
        } else {
            self.line("within").with("who", target).with("group", through.member).with("rest", line)
        }
    }
    pub(crate) fn basis(&self, basis: &Basis, amount: f32) -> Line {
        let (book, me) = (self.view.book, self.view.me);
        match basis {
            Basis::Perception { kind, target, reverse, because: belief, .. } => {
                let line = if self.is_bond(basis) {
                    self.line("bond").with("who", *target)
                } else {
                    let phrasing = if self.is_outlived(*kind, *target) { self.in_past(true) } else { *self };
                    plain(if *reverse {
                        phrasing.relation(*kind, *target, me)
                    } else {
                        phrasing.relation(*kind, me, *target)
                    })
                };
                match belief {
                    _ if self.view.inherited_from(*target, *kind).is_some() => self.inherited(line, *kind, *target),
                    Some(belief) => because(line, self.belief(belief)),
                    None => line,
                }
            }
            Basis::Stance { group, kind, toward } => {
                self.line("stance").with("group", *group).with("stance", self.relation(*kind, *group, *toward))
            }
            Basis::Deed(belief) => self.belief(belief),
            Basis::Judged(belief, circumstance) => self.judged(self.belief(belief), belief, circumstance, amount),
            Basis::Tally { text, target } => {
                let tally = book.tallies.get_saved(text).map(|index| (book.tallies.name(index), &book.tallies[index]));
                match tally {
                    Some((name, kind)) if amount > 0.0 && !kind.credit.is_empty() => {
                        plain(self.pair(Topic::Credit, name, me, *target))
                    }
                    Some((name, kind)) if amount < 0.0 && !kind.grudge.is_empty() => {
                        plain(self.pair(Topic::Grudge, name, me, *target))
                    }
                    None if !text.trim().is_empty() => {
                        Line::new("words").with("text", Argument::Text(text.to_string()))
                    }
                    _ => self.line(if amount > 0.0 { "tally-good" } else { "tally-bad" }).with("who", *target),
                }
            }
            // With the particulars gone, "she denounced someone to someone" would be all that is left.
            Basis::Folded { kind, actor }
                if self.first_person && book.edition.has_dealings() && book.events[*kind].roles.len() > 1 =>
            {
                self.line(if amount > 0.0 { "tally-good" } else { "tally-bad" }).with("who", *actor)
            }
            Basis::Folded { kind, actor } => {
                let content = &book.events[*kind];
                let roles: Vec<Entity> = (0..content.roles.len())
                    .map(|role| if Some(role) == content.actor { *actor } else { Entity::NOBODY })
                    .collect();
                Line::new("folded").with("event", news_clause(book, Kind::Event(*kind), &roles))
            }
            Basis::Limit => Line::new("limit"),
        }
    }
    /// Whether it is the relation by which I would describe its target anyway, as in "my brother".
    pub(super) fn is_bond(&self, basis: &Basis) -> bool {
        let Basis::Perception { kind, target, .. } = basis else { return false };
        self.first_person && bond(&self.view, *target).is_some_and(|(known, _, noun)| known == *kind && noun.is_some())
    }
    /// What an opinion comes to. `leaning` is the sign of the entries that are about to be given for it.
    pub(super) fn verdict(&self, of: Entity, value: f32, entries: &[Weighted<OpinionReason>], leaning: f32) -> Line {
        let leaning = leaning.signum();
        let weightiest = entries.iter().find(|entry| entry.amount * leaning > 0.0);
        let by_events = weightiest.is_some_and(|entry| entry.cause.basis.belief().is_some());
        let turned = by_events
            && entries.iter().any(|entry| entry.amount * leaning < -0.1 && entry.cause.basis.belief().is_none());
        let is_person = matches!(self.view.cast().record(of).sort, Sort::Character | Sort::Group);
        let id = match value {
            _ if leaning < 0.0 && value >= NOTABLE && by_events => "opinion-cooled",
            _ if leaning > 0.0 && value <= -NOTABLE && by_events => "opinion-warmed",
            _ if value * leaning <= -NOTABLE => "opinion-mixed",
            _ if leaning < 0.0 && turned && is_person => "opinion-trust-lost",
            _ if value <= -STRONG => "opinion-loathing",
            _ if value <= -NOTABLE && is_person => "opinion-distrust",
            _ if value <= -NOTABLE => "opinion-dislike",
            STRONG.. if is_person => "opinion-high",
            NOTABLE.. if is_person => "opinion-good",
            NOTABLE.. => "opinion-fond",
            _ if leaning < 0.0 => "opinion-wary",
            _ => "opinion-neutral",
        };
        self.line(id).with("who", of)
    }
    /// One entry of a score, or one thing that stood in the way.
    pub(crate) fn cause(&self, entry: &Weighted) -> Line {
        let (book, me, favours) = (self.view.book, self.view.me, entry.amount > 0.0);
        match &entry.cause {
            ChoiceReason::Limit => Line::new("limit"),
            ChoiceReason::Weight => self.line(if favours { "weight-for" } else { "weight-against" }),
            ChoiceReason::Whim => self.line("whim"),
            ChoiceReason::Words(words) => Line::new("words").with("text", Argument::Text(words.clone())),
            ChoiceReason::Feeling { subject: Entity::NOBODY, because: belief, .. } => belief.as_ref().map_or_else(
                || self.line("preoccupied"),
                |belief| self.line("dwelling").with("reason", self.belief(belief)),
            ),
            ChoiceReason::Feeling { emotion, subject, because: belief, shared_in } => {
                let feeling = self.pair(Topic::Emotion, book.emotions.name(*emotion), me, *subject);
                match (belief, shared_in) {
                    (Some(belief), _) => because(feeling, self.belief(belief)),
                    (None, Some(group)) => self.line("shared-feeling").with("feeling", feeling).with("group", *group),
                    (None, None) => plain(feeling),
                }
            }
            ChoiceReason::Recalled { dimension, subject, peak: true } => {
                let always = Clause {
                    tense: Tense::Present,
                    ..self.pair(Topic::Peak, book.dimensions.name(*dimension), me, *subject)
                };
                plain(always)
            }
            ChoiceReason::Recalled { dimension, subject, .. } => Line::new("usually")
                .with("feeling", self.pair(Topic::Emotion, book.dimensions.name(*dimension), me, *subject)),
            ChoiceReason::Opinion { of, value, entries } => {
                let verdict = self.verdict(*of, *value, entries, *value);
                let is_faint = verdict.id == "opinion-neutral" && self.view.book.settings.speech.joined;
                let weightiest = entries.iter().find(|inner| inner.amount * value > 0.0 && !is_faint);
                match weightiest {
                    Some(inner) => because(verdict, self.regard(inner, *of)),
                    None => verdict,
                }
            }
            ChoiceReason::Company(other) => self.company(vec![*other], favours),
            ChoiceReason::Fact(fact) => self.fact(fact),
            ChoiceReason::Norm(norm) => self.norm(*norm),
            ChoiceReason::Dealing(reason) => self.dealing(reason),
            ChoiceReason::Drive(drive) => plain(self.pair(Topic::Drive, book.drives.name(*drive), me, Entity::NOBODY)),
        }
    }
    pub(super) fn company(&self, others: Vec<Entity>, liked: bool) -> Line {
        let others = Argument::All(others.into_iter().map(Argument::from).collect());
        self.line(if liked { "company-liked" } else { "company-disliked" }).with("who", others)
    }
    /// One would know of a deed done to or by oneself, so not to have heard of it is for it not to have happened.
    fn unheard(&self, kind: Kind, roles: &[Entity]) -> Line {
        let (book, me) = (self.view.book, self.view.me);
        let (clause, (actor, target)) = (news_clause(book, kind, roles), book.parties(kind, roles));
        let is_no_wrong =
            matches!(kind, Kind::Event(kind) if book.events[kind].impact >= 0.0 || book.events[kind].obvious);
        if !roles.contains(&Entity::NOBODY) && (actor == me || target == me) && is_no_wrong {
            let has_since = self
                .view
                .known()
                .all()
                .any(|held| held.kind == kind && held.is_believed() && self.view.roles(&held) == roles);
            return plain(Clause {
                negated: true,
                tense: if has_since { Tense::PastPerfect } else { Tense::Perfect },
                ..clause
            });
        }
        self.line("not-heard-that").with("event", clause)
    }

    fn fact(&self, fact: &Fact) -> Line {
        match fact {
            Fact::Attribute { owner, key, holds } => {
                plain(Clause { negated: !holds, ..self.pair(Topic::Attribute, key, *owner, Entity::NOBODY) })
            }
            Fact::Amount { owner, key, too_much } => {
                let id =
                    too_much.map_or(
                        "amount-matters",
                        |too_much| if too_much { "amount-too-much" } else { "amount-too-little" },
                    );
                self.line(id).with("owner", *owner).with("thing", Argument::Text(key.replace('_', " ")))
            }
            Fact::Relation { from, to, .. } if [from, to].contains(&&Entity::NOBODY) => self.line("nobody-fits"),
            Fact::Relation { kind, from, to, holds: true } if let Some(kin) = self.kin(*kind, *from, *to) => kin,
            Fact::Relation { kind, from, to, holds } => {
                plain(Clause { negated: !holds, ..self.relation(*kind, *from, *to) })
            }
            Fact::Knows(belief) => self.belief(belief),
            Fact::Unheard { kind, roles } => self.unheard(*kind, roles),
            Fact::Place { owner, place, holds } => {
                self.line(if *holds { "located" } else { "not-located" }).with("who", *owner).with("place", *place)
            }
            Fact::Retired { who, holds } => {
                self.line(if *holds { "setback-gone" } else { "still-about" }).with("who", *who)
            }
            Fact::Lukewarm { of, is_good } => {
                self.line(if *is_good { "lukewarm" } else { "not-so-bad" }).with("who", *of)
            }
            Fact::Predicate { name, of: [first, second], holds } => {
                plain(Clause { negated: !holds, ..self.pair(Topic::Predicate, name, *first, *second) })
            }
            Fact::Ignorant => self.line("ignorant"),
            Fact::Circumstance if self.first_person && self.view.book.settings.speech.joined => {
                self.line("not-possible")
            }
            Fact::Circumstance => self.line("circumstance"),
        }
    }
}
