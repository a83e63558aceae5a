//! Says an English template in a tense.

use super::auxiliaries::{Agreement, Mood, contraction};
use super::nouns;
use super::template::{Predicate, Token};
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Clause, Tense, Topic};
use crate::speech::english_verbs::{Form, among};
use crate::speech::keys;
use crate::speech::scope::{Features, Manner, Mention, Scope, Thing, Value};
use crate::speech::utterance::Utterance;

/// With these verbs "up" and "down" are prepositions: "climb up it", but "pick it up".
const MOVING: &str = "climb come crawl creep fall go jump look ride run sail slide sneak swim walk";
/// With these, "on", "off", "in" and "over" are particles: "put it on", but "spy on him".
const SEPARABLE: &str = "bring buy carry chase cut drive fight finish hand kill knock let lock pay pull push \
                         put rip scare see send shake switch take tear throw tip try ward win";

impl<'a> Utterance<'a> {
    pub(in crate::speech) fn english_clause(&mut self, clause: &Clause, manner: &Manner, scope: &mut Scope<'a>) {
        let mut predicate = self.english_predicate(clause);
        if self.delivery.composed && clause.topic == Topic::Event {
            self.drop_blank_ending(&mut predicate.rest, scope);
        }
        let mut mood = mood(manner, self.subject_agreement(&predicate, manner, scope));
        mood.negated ^= predicate.negated;
        deny_adverbs(&mut predicate.adverbs, &mut mood.negated);
        if manner.emphatic && mood.negated && mood.tense == Tense::Past && predicate.is_plain() {
            (predicate.adverbs, mood.negated) = (vec!["never".to_owned()], false);
        }
        (mood.modal, mood.is_perfect) =
            (predicate.modal.as_deref(), clause.topic != Topic::Action && predicate.is_perfect());
        // One can be being quiet, but not being asleep.
        if predicate.verb == "be" && clause.topic != Topic::Action {
            mood.tense = match mood.tense {
                Tense::Progressive => Tense::Present,
                Tense::PastProgressive => Tense::Past,
                tense => tense,
            };
        }
        let auxiliaries = mood.auxiliaries(&predicate.verb);
        // "The mountain is always dangerous", but "it's always dangerous there".
        let is_there = clause.topic == Topic::Peak && predicate.verb == "be" && self.is_the_place(scope.subject);
        let operator = auxiliaries.operator.map(|operator| mood.spoken(operator));
        if matches!(mood.tense, Tense::Infinitive | Tense::Gerund) {
            self.say(if mood.negated { "not " } else { "" });
        } else if !manner.elided {
            // "He is." cannot be "He's."
            let may_contract = auxiliaries.form.is_some() || !predicate.rest.is_empty();
            self.opening(&predicate, operator.as_deref(), mood.question, may_contract, scope);
        }
        let adverbs = predicate.adverbs.join(" ");
        let others = if manner.elided { "" } else { auxiliaries.others };
        let reclines = predicate.verb == "lie"
            && predicate.rest.get(1).is_some_and(|next| among(next.word(), "back down in low on still"));
        let verb = match auxiliaries.form {
            Some(Form::Past) if reclines => "lay".to_owned(),
            Some(Form::PastParticiple) if reclines => "lain".to_owned(),
            form => form.map(|form| self.verbs.form(&predicate.verb, form)).unwrap_or_default(),
        };
        // "Would never have gone", but "was able to quietly leave".
        let words = if others == "have" { [&adverbs, others, &verb] } else { [others, &adverbs, &verb] };
        self.say(words.join(" ").trim());
        self.separate_particle(&predicate.verb, &mut predicate.rest, scope);
        let finite = match (mood.tense, mood.agreement) {
            (Tense::Past, _) => Form::Past,
            (_, Agreement::Third) => Form::Third,
            _ => Form::Base,
        };
        self.tokens(&predicate.rest, auxiliaries.form.unwrap_or(finite), scope);
        self.say(if is_there { " there" } else { "" });
    }

    /// The subject and the operator, in either order.
    fn opening(
        &mut self,
        predicate: &Predicate,
        operator: Option<&str>,
        question: bool,
        may_contract: bool,
        scope: &mut Scope<'a>,
    ) {
        if let Some(operator) = operator.filter(|_| question) {
            self.say(&format!("{operator} "));
        }
        let subject = Manner::in_case("subject");
        let mut is_pronoun = false;
        match &predicate.subject[..] {
            [] | [Token::Role(_)] => {
                is_pronoun = self.next_mention(scope.subject) == Mention::Pronoun;
                self.mention(scope.subject, &subject, scope);
            }
            [Token::Role(first), _, _, _, Token::Role(second)] => {
                let mut pair = [role(scope, first), role(scope, second)];
                pair.sort_by_key(|entity| entity.is_some() && *entity == self.speaker);
                self.mention(pair[0], &subject, scope);
                self.say(" and ");
                self.mention(pair[1], &subject, scope);
                scope.subject = None;
            }
            phrase => {
                scope.subject = None;
                self.tokens(phrase, Form::Base, scope);
            }
        }
        if let Some(operator) = operator.filter(|_| !question) {
            // Narration is more formal than speech.
            let short_have = Some("'ve").filter(|_| operator == "have" && self.delivery.composed);
            match contraction(operator).or(short_have).filter(|_| is_pronoun && may_contract && self.speaker.is_some())
            {
                Some(contracted) => self.say(contracted),
                None => self.say(&format!(" {operator}")),
            }
        }
        self.say(" ");
    }

    fn subject_agreement(&mut self, predicate: &Predicate, manner: &Manner, scope: &Scope<'a>) -> Agreement {
        match &predicate.subject[..] {
            [] | [Token::Role(_)] => {
                let features = self.features(scope.subject);
                let mention = said_as(scope).filter(|_| manner.elided);
                agreement(&features, mention.unwrap_or_else(|| self.next_mention(scope.subject)))
            }
            [Token::Role(_), ..] => Agreement::Plural,
            phrase => {
                let head = phrase.iter().take_while(|token| token.word() != "of").filter(|token| !token.is_space());
                let noun = head.last().map_or("", Token::word);
                let ends_plural = noun.ends_with('s') && !["ss", "us", "is"].iter().any(|end| noun.ends_with(end));
                let is_plural = (ends_plural && noun != "news") || among(noun, "people men women children they we");
                if is_plural { Agreement::Plural } else { Agreement::Third }
            }
        }
    }

    /// `VERB` in an English line.
    pub(in crate::speech) fn english_verb(&mut self, lemma: &str, subject: &Features, manner: &Manner, scope: &Scope) {
        let mention = said_as(scope).unwrap_or_else(|| self.next_mention(scope.subject));
        let mood = mood(manner, agreement(subject, mention));
        let (verb, particle) = lemma.split_once(' ').unwrap_or((lemma, ""));
        let auxiliaries = mood.auxiliaries(verb);
        let not = if mood.negated { "not" } else { "" };
        let operator = auxiliaries.operator.map_or(not.to_owned(), |operator| mood.spoken(operator));
        // "He's", straight after the pronoun.
        let is_short = manner
            .options
            .iter()
            .find(|(option, _)| option == "short")
            .map_or(self.delivery.composed, |(_, short)| short == "yes");
        let follows_pronoun = said_as(scope) == Some(Mention::Pronoun) && self.speaker.is_some();
        let operator =
            contraction(&operator).filter(|_| is_short && follows_pronoun).map_or(operator.clone(), str::to_owned);
        let verb = auxiliaries.form.map(|form| self.verbs.form(verb, form)).unwrap_or_default();
        self.say([&operator, auxiliaries.others, &verb, particle].join(" ").trim());
    }

    /// "He cheated on her" says all that "he cheated on her with someone" does, as "she blamed him" needs no "for something".
    fn drop_blank_ending(&self, rest: &mut Vec<Token>, scope: &Scope) {
        let [before @ .., _, Token::Word(preposition), _, Token::Role(last)] = rest.as_slice() else { return };
        let is_idle = match scope.get(&keys::escape(last)).map(|value| &value.thing) {
            Some(Thing::Argument(Argument::Line(news))) => {
                news.id == "something" && among(preposition, "for about over")
            }
            Some(Thing::Entity(None)) => {
                let follows_object =
                    matches!(before, [.., Token::Word(word), _, Token::Role(_)] if among(word, "on against"));
                preposition == "with" && follows_object && self.unknown.as_deref() != Some("who")
            }
            _ => false,
        };
        if is_idle && before.iter().any(|token| matches!(token, Token::Role(_))) {
            rest.truncate(before.len());
        }
    }

    /// "Put on the hood", but "put it on".
    fn separate_particle(&self, verb: &str, rest: &mut [Token], scope: &Scope) {
        let [_, Token::Word(particle), _, Token::Role(object), ..] = &*rest else { return };
        let object = role(scope, object);
        let is_pronoun = self.next_mention(object) == Mention::Pronoun || (object.is_some() && object == scope.subject);
        let separates = (among(particle, "up down out away back aside apart") && !among(verb, MOVING))
            || (among(particle, "on off in over") && among(verb, SEPARABLE))
            || (among(particle, "off in over") && verb == "call");
        if is_pronoun && separates {
            rest.swap(1, 3);
        }
    }

    /// "An axe", for `a {role}`.
    pub(super) fn indefinite(&mut self, entity: Option<Entity>) {
        let words = entity.map_or("something".to_owned(), |entity| nouns::indefinite(&self.name(entity)));
        self.say(&words);
    }

    /// News in a role: "for stealing from her", "about Cal stealing from her", "that Cal stole from her".
    fn news(&mut self, news: &'a Argument, before: &str, scope: &mut Scope<'a>) {
        if before == "to" && matches!(news, Argument::Line(line) if line.id == "something") {
            self.say("do ");
        }
        let subject = scope.subject;
        let tense = match (news, before) {
            (Argument::Clause(_), "to") => Some("infinitive"),
            (Argument::Clause(clause), _) if !among(before, "that because how why whether if when") => {
                let doer = self.subject_of(clause);
                // It goes without saying that the doer is one of those just named.
                if doer.is_none_or(|doer| !scope.has_entity(doer)) {
                    self.mention(doer, &Manner::in_case("object"), scope);
                    self.say(" ");
                }
                Some("gerund")
            }
            _ => None,
        };
        let was_nested = std::mem::replace(&mut self.is_nested, tense.is_some());
        self.value(
            Value { manner: Manner { tense: tense.map(Into::into), ..Manner::default() }, ..Value::argument(news) },
            scope,
        );
        (scope.subject, self.is_nested) = (subject, was_nested);
    }

    fn tokens(&mut self, tokens: &[Token], form: Form, scope: &mut Scope<'a>) {
        let (mut tokens_left, mut form, mut previous) = (tokens.iter(), form, "");
        while let Some(token) = tokens_left.next() {
            let before = if token.is_space() { previous } else { std::mem::replace(&mut previous, token.word()) };
            if let Token::Role(name) = token
                && let Some(&Thing::Argument(news)) = scope.get(&keys::escape(name)).map(|value| &value.thing)
            {
                self.news(news, before, scope);
                continue;
            }
            if let [space, Token::Role(name), after @ ..] = tokens_left.as_slice()
                && space.is_space()
                && among(token.word(), "a an")
            {
                self.indefinite(role(scope, name));
                tokens_left = after.iter();
                continue;
            }
            if let Token::Role(name) = token
                && let Some(Thing::Several(all)) = scope.get(&keys::escape(name)).map(|value| value.thing.clone())
            {
                self.several(&all, &Manner::in_case("object"), scope);
                continue;
            }
            // A role may be the subject of a clause within: "know just what {a} *like".
            if let (Token::Role(name), [space, next, ..]) = (token, tokens_left.as_slice())
                && space.is_space()
                && (matches!(next, Token::Verb(_))
                    || (among(before, "what how why where whether if because") && !next.word().is_empty()))
            {
                let entity = role(scope, name);
                let features = self.features(entity);
                form = match agreement(&features, self.next_mention(entity)) {
                    _ if matches!(form, Form::Past | Form::PastParticiple) => Form::Past,
                    Agreement::Third => Form::Third,
                    _ => Form::Base,
                };
                self.mention(entity, &Manner::in_case("subject"), scope);
                continue;
            }
            // "I eat well there", once the place has come up. But one sets fire to it.
            if let [_, Token::Role(name), after @ ..] = tokens_left.as_slice()
                && among(token.word(), "at in to")
                && !(token.word() == "to" && among(before, "fire light harm damage siege claim"))
                && self.is_the_place(role(scope, name))
            {
                self.say("there");
                tokens_left = after.iter();
                continue;
            }
            let subject = scope.subject;
            let (entity, case, mention) = match token {
                Token::Role(name) if let Some(name) = name.strip_suffix(":owned") => (role(scope, name), "owned", None),
                Token::Role(name) => (role(scope, name), "object", None),
                Token::Owner(name) => (role(scope, name), "possessive", None),
                // A template is written as its subject would say it.
                Token::Word(word) if word == "my" => (subject, "possessive", Some(Mention::Pronoun)),
                Token::Word(word) if word == "mine" && is_possessive_mine(tokens, token) => {
                    (subject, "owned", Some(Mention::Pronoun))
                }
                Token::Word(word) if word == "me" => (subject, "object", Some(Mention::Pronoun)),
                Token::Word(word) if word == "myself" => (subject, "object", Some(Mention::Reflexive)),
                Token::Word(text) | Token::Gap(text) => {
                    self.say(text);
                    continue;
                }
                Token::Verb(verb) => {
                    self.say(&self.verbs.form(verb, form));
                    continue;
                }
            };
            self.mention(entity, &Manner { mention, ..Manner::in_case(case) }, scope);
        }
    }
}

/// "What is mine" and "a friend of mine", but not "the gold mine".
fn is_possessive_mine(tokens: &[Token], mine: &Token) -> bool {
    tokens.windows(3).any(|three| std::ptr::eq(&three[2], mine) && among(three[0].word(), "is of as was are"))
}

pub(super) fn role(scope: &Scope, name: &str) -> Option<Entity> {
    // An overriding message's roles are already escaped.
    match scope.get(&keys::escape(name)).or_else(|| scope.get(name))?.thing {
        Thing::Entity(entity) => entity,
        _ => None,
    }
}

fn said_as(scope: &Scope) -> Option<Mention> {
    scope.subjects.iter().rev().find(|(entity, _)| Some(*entity) == scope.subject).map(|(_, mention)| *mention)
}

pub(super) fn agreement(features: &Features, mention: Mention) -> Agreement {
    let is_they = features.gender == "common" && mention != Mention::Name;
    match features.person {
        0 if !features.plural => Agreement::First,
        2 if !features.plural && !is_they => Agreement::Third,
        _ => Agreement::Plural,
    }
}

fn mood<'m>(manner: &Manner, agreement: Agreement) -> Mood<'m> {
    let tense = manner.tense.as_deref().and_then(keys::tense_named).unwrap_or(Tense::Present);
    Mood {
        tense,
        agreement,
        negated: manner.negated == Some(true),
        question: manner.question,
        modal: None,
        is_perfect: false,
    }
}

/// Some adverbs take the denial into themselves: the opposite of "still loves" is "no longer loves".
fn deny_adverbs(adverbs: &mut Vec<String>, negated: &mut bool) {
    let opposite = match adverbs.join(" ").as_str() {
        _ if !*negated => return,
        "still" => "no longer",
        "no longer" => "still",
        "never" => "sometimes",
        "sometimes" | "once" => "never",
        _ => return,
    };
    *adverbs = vec![opposite.to_owned()];
    *negated = false;
}
