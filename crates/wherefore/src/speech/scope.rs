//! The values that a Fluent message can see, and what it has said so far.

use std::borrow::Cow;

use crate::ground::ids::Entity;
use crate::ground::meaning::Argument;

/// What an entity's words agree with.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Features {
    /// 0 for the speaker, 1 for the listener and 2 for anyone else.
    pub(super) person: usize,
    /// A language may name genders of its own.
    pub(super) gender: Cow<'static, str>,
    pub(super) plural: bool,
    pub(super) sort: &'static str,
}

impl Features {
    /// For someone unknown, and for a verb with no subject.
    pub(super) fn unknown() -> Features {
        Features { person: 2, gender: "common".into(), plural: false, sort: "character" }
    }

    pub(super) fn get(&self, feature: &str) -> Option<Cow<'static, str>> {
        match feature {
            "person" => ["first", "second", "third"].get(self.person).copied().map(Cow::from),
            "gender" => Some(self.gender.clone()),
            "number" => Some(if self.plural { "plural" } else { "singular" }.into()),
            "sort" => Some(self.sort.into()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) enum Thing<'a> {
    #[default]
    Nothing,
    Words(Cow<'a, str>),
    Number(f64),
    Entity(Option<Entity>),
    /// Those who share one role in clauses that are said as one.
    Several(Vec<Option<Entity>>),
    Argument(&'a Argument),
}

/// How the functions around a thing want it worded.
#[derive(Clone, Debug, Default)]
pub(super) struct Manner {
    pub(super) case: Option<Cow<'static, str>>,
    pub(super) tense: Option<Cow<'static, str>>,
    pub(super) negated: Option<bool>,
    pub(super) question: bool,
    /// Denied with "never", where the language can.
    pub(super) emphatic: bool,
    /// What to say for someone unknown.
    pub(super) unknown: Option<String>,
    /// Which of a phrase's shades to say it in, if it has that one.
    pub(super) shade: Option<String>,
    /// Forces a name or a pronoun.
    pub(super) mention: Option<Mention>,
    /// "My brother", even where a pronoun would do.
    pub(super) described: bool,
    /// Never "my brother", only a name or a pronoun.
    pub(super) undescribed: bool,
    /// One of several in a list.
    pub(super) listed: bool,
    /// Follows a clause that has already said the subject and auxiliaries.
    pub(super) elided: bool,
    /// Whatever else the function was given, for the language's own messages to read.
    pub(super) options: Vec<(String, String)>,
}

impl Manner {
    pub(super) fn in_case(case: &'static str) -> Manner {
        Manner { case: Some(case.into()), ..Manner::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mention {
    Name,
    Pronoun,
    /// The subject again, in another case.
    Reflexive,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Value<'a> {
    pub(super) thing: Thing<'a>,
    pub(super) manner: Manner,
}

impl<'a> Value<'a> {
    pub(super) fn words(words: impl Into<Cow<'a, str>>) -> Value<'a> {
        Value { thing: Thing::Words(words.into()), manner: Manner::default() }
    }

    pub(super) fn entity(entity: Option<Entity>) -> Value<'a> {
        Value { thing: Thing::Entity(entity.and_then(Entity::known)), manner: Manner::default() }
    }

    pub(super) fn argument(argument: &'a Argument) -> Value<'a> {
        match argument {
            Argument::Entity(entity) => Value::entity(*entity),
            Argument::Number(number) => Value::from(Thing::Number(*number)),
            Argument::All(items) | Argument::Any(items) if let [Argument::Entity(entity)] = items[..] => {
                Value::entity(entity)
            }
            _ => Value { thing: Thing::Argument(argument), manner: Manner::default() },
        }
    }
}

impl<'a> From<Thing<'a>> for Value<'a> {
    fn from(thing: Thing<'a>) -> Value<'a> {
        Value { thing, manner: Manner::default() }
    }
}

/// A verb whose words wait until the pronouns that attach to it are known.
#[derive(Clone, Debug)]
pub(super) struct Verb {
    /// Its place in the output.
    pub(super) slot: usize,
    pub(super) lemma: String,
    pub(super) subject: Features,
    pub(super) manner: Manner,
}

/// A pronoun that leaves its place to join a verb.
#[derive(Clone, Debug)]
pub(super) struct Clitic {
    pub(super) slot: usize,
    pub(super) words: String,
    /// Lower ranks come first on the verb.
    pub(super) rank: u8,
}

/// One message being worded. The messages that it refers to share its scope.
#[derive(Debug, Default)]
pub(super) struct Scope<'a> {
    variables: Vec<(Cow<'a, str>, Value<'a>)>,
    /// What a grammar message agrees with: `$person`, `$gender`, `$number` and `$sort`.
    pub(super) features: Option<Features>,
    /// Set within a piece of content, whose verbs take the clause's tense.
    pub(super) clause: Option<Manner>,
    /// Entities are written as `{role}`, to make an English template.
    pub(super) makes_template: bool,
    /// The latest subject, which makes a later mention reflexive.
    pub(super) subject: Option<Entity>,
    /// Who has been said as a subject here, and how. "Sam is", but "they are".
    pub(super) subjects: Vec<(Entity, Mention)>,
    /// Who has been named here.
    pub(super) named: Vec<Entity>,
    /// It is an event in which the speaker has no role.
    pub(super) is_deed_of_others: bool,
    /// The speaker has a role other than the subject's, so "my" would say it twice: "stole my purse from me".
    pub(super) is_done_to_speaker: bool,
    /// The relation being stated, which must not also describe its ends: "my brother is my brother".
    pub(super) stating: Option<&'a str>,
    pub(super) verbs: Vec<Verb>,
    pub(super) clitics: Vec<Clitic>,
}

impl<'a> Scope<'a> {
    pub(super) fn agreeing(features: &Features) -> Scope<'a> {
        Scope { features: Some(features.clone()), ..Scope::default() }
    }

    pub(super) fn of_roles(roles: &[(String, Option<Entity>)]) -> Scope<'a> {
        let variables =
            roles.iter().map(|(role, entity)| (super::keys::escape(role).into_owned().into(), Value::entity(*entity)));
        Scope { variables: variables.collect(), ..Scope::default() }
    }

    pub(super) fn set(&mut self, name: impl Into<Cow<'a, str>>, value: Value<'a>) {
        // Most messages have a handful, and values are large enough that growing twice shows.
        if self.variables.is_empty() {
            self.variables.reserve(6);
        }
        self.variables.push((name.into(), value));
    }

    /// Sets a value in the place of any other of that name.
    pub(super) fn replace(&mut self, name: impl Into<Cow<'a, str>>, value: Value<'a>) {
        self.variables.insert(0, (name.into(), value));
    }

    pub(super) fn set_words(&mut self, name: impl Into<Cow<'a, str>>, words: impl Into<Cow<'a, str>>) {
        self.set(name, Value::words(words));
    }

    pub(super) fn set_options(&mut self, options: &[(String, String)]) {
        for (name, words) in options {
            self.set_words(name.clone(), words.clone());
        }
    }

    pub(super) fn has_entity(&self, entity: Entity) -> bool {
        self.variables.iter().any(|(_, value)| matches!(value.thing, Thing::Entity(Some(own)) if own == entity))
    }

    /// The first value set under a name wins.
    pub(super) fn get(&self, name: &str) -> Option<&Value<'a>> {
        self.variables.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }
}

pub(super) fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}
