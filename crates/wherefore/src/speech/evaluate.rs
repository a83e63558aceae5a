//! Turns Fluent patterns into words.
//!
//! This walks the syntax tree instead of using a Fluent bundle. A bundle's functions cannot see who has been
//! mentioned, and that decides between a name and a pronoun. Names and the game's text are never parsed.

use super::english::nouns::naming;
use crate::speech::Quoted;
use fluent_syntax::ast::{CallArguments, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use std::borrow::Cow;

use super::scope::{Features, Manner, Mention, Scope, Thing, Value, yes_or_no};
use super::utterance::Utterance;
use super::{keys, numbers};
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Line};

/// Any other function is a case. Fluent's own `NUMBER` is taken, and says the number as it would be said without.
pub(super) const FUNCTIONS: [&str; 16] = [
    "VERB", "AGREE", "FORM", "TENSE", "QUESTION", "NEVER", "SHADE", "UNKNOWN", "CALLED", "STOP", "NAME", "WE", "PLAIN",
    "BOND", "PRONOUN", "NUMBER",
];

impl<'a> Utterance<'a> {
    pub(super) fn line(&mut self, line: &'a Line) {
        let mut scope = Scope::default();
        for (name, argument) in &line.arguments {
            scope.set(*name, Value::argument(argument));
        }

        if self.message(line.id, &mut scope) {
            return;
        }
        self.in_english(|utterance| {
            // An id must never be spoken, so a line that nobody has worded is just its parts.
            if !utterance.message(line.id, &mut scope) {
                for (_, argument) in &line.arguments {
                    utterance.value(Value::argument(argument), &mut scope);
                    utterance.say(" ");
                }
            }
        });
    }

    pub(super) fn written(&mut self, key: &str, english: &str, roles: &[(String, Option<Entity>)]) {
        if !self.message(key, &mut Scope::of_roles(roles)) {
            self.in_english(|utterance| {
                if !utterance.message(key, &mut Scope::of_roles(roles)) {
                    utterance.english_sentence(english, roles);
                }
            });
        }
    }

    /// Says a whole message, if the language has it.
    fn message(&mut self, id: &str, scope: &mut Scope<'a>) -> bool {
        let Some(pattern) = self.pick(id, &self.language.wordings(id)) else { return false };
        self.pattern(pattern, scope);
        self.settle_verbs(scope);
        true
    }

    pub(super) fn pattern(&mut self, pattern: &'a Pattern<String>, scope: &mut Scope<'a>) {
        self.elements(&pattern.elements, scope);
    }

    pub(super) fn elements(&mut self, elements: &'a [PatternElement<String>], scope: &mut Scope<'a>) {
        for element in elements {
            self.bounded(|utterance| match element {
                PatternElement::TextElement { value } => utterance.literal(value, scope),
                PatternElement::Placeable { expression } => utterance.expression(expression, scope),
            });
        }
    }

    fn literal(&mut self, text: &str, scope: &mut Scope<'a>) {
        if self.language.is_english {
            scope.subject = self.english_subject_after(text, scope.subject);
        }
        let stops_twice = text.starts_with('.') && !text.starts_with("..") && self.has_stopped();
        self.say(if stops_twice { &text[1..] } else { text });
        self.end_sentence_after(text);
    }

    /// If a writer's words end a sentence, whatever is filled in next gets a capital.
    pub(super) fn end_sentence_after(&mut self, text: &str) {
        let words = text.trim_end();
        if words.len() < text.len() && words.ends_with(['.', '!', '?']) && !words.ends_with("..") {
            self.end_sentence();
        }
    }

    fn expression(&mut self, expression: &'a Expression<String>, scope: &mut Scope<'a>) {
        match expression {
            Expression::Inline(InlineExpression::MessageReference { id, attribute }) => {
                let found = match attribute {
                    Some(attribute) => self.language.pattern(&id.name, Some(&attribute.name)),
                    None => self.pick(&id.name, &self.language.wordings(&id.name)),
                };
                if let Some(pattern) = found {
                    self.pattern(pattern, scope);
                }
            }
            Expression::Inline(inline)
                if scope.makes_template
                    && let Some(role) = placeholder(inline) =>
            {
                self.say(&role);
            }
            Expression::Inline(inline) => {
                let value = self.inline(inline, scope);
                self.value(value, scope);
            }
            Expression::Select { selector, variants } => {
                let selector = self.inline(selector, scope);
                let keyed = |wanted: &str| {
                    variants.iter().find(|variant| match &variant.key {
                        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                            key == wanted
                        }
                    })
                };
                let chosen = match selector.thing {
                    Thing::Number(number) => {
                        keyed(&numbers::digits(number)).or_else(|| keyed(numbers::plural(&self.language.tag, number)))
                    }
                    _ => keyed(selector_of(&selector)),
                };
                if let Some(variant) = chosen.or_else(|| variants.iter().find(|variant| variant.default)) {
                    self.pattern(&variant.value, scope);
                }
            }
        }
    }

    fn inline(&mut self, inline: &'a InlineExpression<String>, scope: &mut Scope<'a>) -> Value<'a> {
        self.bounded(|utterance| match inline {
            InlineExpression::StringLiteral { value } => Value::words(unescape_unicode_to_string(value)),
            InlineExpression::NumberLiteral { value } => Value::words(value.as_str()),
            InlineExpression::VariableReference { id } => utterance.variable(&id.name, scope),
            InlineExpression::FunctionReference { id, arguments } => utterance.function(&id.name, arguments, scope),
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|attribute| attribute.name.as_str());
                Value::words(utterance.look_up(&id.name, attribute, scope).unwrap_or_default())
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let mut own = Scope::default();
                if let Some(arguments) = arguments {
                    own.set_options(&utterance.options(arguments, scope));
                }
                let attribute = attribute.as_ref().map(|attribute| attribute.name.as_str());
                Value::words(utterance.look_up(&format!("-{}", id.name), attribute, &mut own).unwrap_or_default())
            }
            InlineExpression::Placeable { expression } => {
                Value::words(utterance.capture(|utterance| utterance.expression(expression, scope)))
            }
        })
    }

    fn variable(&mut self, name: &str, scope: &Scope<'a>) -> Value<'a> {
        if let Some(value) = scope.get(name) {
            return value.clone();
        }
        if let Some(feature) = scope.features.as_ref().and_then(|features| features.get(name)) {
            return Value::words(feature);
        }
        match (name, name.rsplit_once('-')) {
            ("speaker", _) => Value::entity(self.speaker),
            ("listener", _) => Value::entity(self.listener),
            (_, Some((owner, feature))) => {
                let owner = self.bounded(|utterance| utterance.variable(owner, scope));
                match (self.feature(&owner.thing, feature), owner.thing) {
                    (Some(feature), _) => Value::words(feature),
                    (None, Thing::Entity(Some(owner))) => self.quote(owner, feature).into(),
                    _ => Value::default(),
                }
            }
            _ => Value::default(),
        }
    }

    /// An attribute. One that is not set counts as 0.
    pub(super) fn quote(&mut self, owner: Entity, key: &str) -> Thing<'a> {
        match self.names.value(self.speaker, owner, key).unwrap_or(Quoted::Number(0.0)) {
            Quoted::Number(number) => Thing::Number(number),
            Quoted::Entity(entity) => Thing::Entity(Some(entity)),
            Quoted::Text(text) => {
                Thing::Words(self.constant(&keys::text(text), None).unwrap_or_else(|| text.to_owned()).into())
            }
        }
    }

    fn feature(&mut self, thing: &Thing<'a>, feature: &str) -> Option<String> {
        Some(match (thing, feature) {
            (Thing::Nothing | Thing::Words(_), _) => return None,
            (Thing::Entity(Some(entity)), "naming") => naming(self.names.person(*entity).name).to_owned(),
            (Thing::Entity(entity), "known") => yes_or_no(entity.is_some()).to_owned(),
            (Thing::Argument(Argument::Clause(clause)), "tense") => keys::tense_name(clause.tense).to_owned(),
            (Thing::Argument(Argument::Clause(clause)), "alone") => {
                yes_or_no(self.has_shade(clause, "alone")).to_owned()
            }
            (Thing::Argument(Argument::Clause(clause)), "negated") => yes_or_no(clause.negated).to_owned(),
            (Thing::Argument(Argument::All(items) | Argument::Any(items)), "count") => items.len().to_string(),
            (Thing::Several(entities), "count") => entities.len().to_string(),
            (_, "count") => "1".to_owned(),
            _ => self.features_of(thing).get(feature)?.into_owned(),
        })
    }

    /// What agrees with a thing. A clause stands for its subject, and several entities together are plural.
    pub(super) fn features_of(&mut self, thing: &Thing<'a>) -> Features {
        let features = self.bounded(|utterance| match thing {
            Thing::Entity(entity) => Some(utterance.features(*entity)),
            Thing::Several(_) => Some(Features { plural: true, ..Features::unknown() }),
            Thing::Argument(Argument::Clause(clause)) => {
                let subject = utterance.subject_of(clause);
                Some(utterance.features(subject))
            }
            Thing::Argument(list @ (Argument::All(items) | Argument::Any(items))) => {
                let together = matches!((list, items.first()), (Argument::All(_), Some(Argument::Entity(_))));
                let each = items.iter().map(|item| utterance.features_of(&Value::argument(item).thing));
                each.take(if together { usize::MAX } else { 1 }).reduce(|all, next| Features {
                    person: all.person.min(next.person),
                    gender: if all.gender == next.gender { all.gender } else { "common".into() },
                    plural: true,
                    sort: all.sort,
                })
            }
            _ => None,
        });
        features.unwrap_or_else(Features::unknown)
    }

    fn options(&mut self, arguments: &'a CallArguments<String>, scope: &mut Scope<'a>) -> Vec<(String, String)> {
        let named = arguments.named.iter();
        named
            .map(|named| (named.name.name.clone(), selector_of(&self.inline(&named.value, scope)).to_owned()))
            .collect()
    }

    fn function(&mut self, name: &str, arguments: &'a CallArguments<String>, scope: &mut Scope<'a>) -> Value<'a> {
        let mut positional = arguments.positional.iter().map(|argument| self.inline(argument, scope));
        let (mut first, second) = (positional.next().unwrap_or_default(), positional.next());
        let second = second.as_ref().map(selector_of);
        let mut options = self.options(arguments, scope);
        let option = |wanted: &str| options.iter().find(|(name, _)| name == wanted).map(|(_, words)| words.as_str());
        let tense = option("as").map(|tense| Cow::from(tense.replace('_', "-")));
        let negated = option("negated").map(|negated| matches!(negated, "yes" | "true"));
        match name {
            "VERB" => {
                let mut manner = scope.clause.clone().filter(|_| tense.is_none()).unwrap_or_default();
                let of_line = || scope.get("tense").map(|tense| selector_of(tense).to_owned().into());
                manner.tense = tense.or(manner.tense).or_else(of_line);
                manner.negated = negated.map(|negated| negated != manner.negated.unwrap_or(false)).or(manner.negated);
                manner.options = options;
                match second {
                    Some(lemma) => self.verb(Some(&first.thing), lemma, manner, scope),
                    None => self.verb(None, selector_of(&first), manner, scope),
                }
                return Value::default();
            }
            "AGREE" => {
                let features = self.features_of(&first.thing);
                let form = tense.as_deref().unwrap_or("adjective");
                return Value::words(self.inflect(second.unwrap_or_default(), form, &features));
            }
            "FORM" => {
                let word = second.or_else(|| scope.get("verb").map(selector_of)).unwrap_or_default();
                let features = scope.features.clone().unwrap_or_else(Features::unknown);
                return Value::words(self.inflect(word, selector_of(&first), &features));
            }
            "TENSE" | "QUESTION" => {
                first.manner.question |= name == "QUESTION";
                first.manner.tense = tense.or(first.manner.tense);
                first.manner.negated = negated.or(first.manner.negated);
            }
            "NEVER" => (first.manner.negated, first.manner.emphatic) = (Some(true), true),
            "SHADE" => first.manner.shade = second.map(str::to_owned),
            "UNKNOWN" => first.manner.unknown = second.map(str::to_owned),
            "CALLED" => {
                if let Thing::Entity(Some(entity)) = first.thing {
                    return Value::words(self.name(entity));
                }
            }
            "STOP" => self.end_sentence(),
            "NAME" => first.manner.mention = Some(Mention::Name),
            "WE" => {
                if let (Thing::Entity(group), Some(_)) = (first.thing, self.speaker) {
                    self.we = group;
                }
                return Value::default();
            }
            "PLAIN" => first.manner.undescribed = true,
            "BOND" => first.manner.described = true,
            "PRONOUN" => first.manner.mention = Some(Mention::Pronoun),
            // Any other function is a case, so that a language can have as many as it needs.
            case => {
                options.extend(second.map(|noun| ("noun".to_owned(), noun.to_owned())));
                first.manner = Manner { case: Some(case.to_lowercase().into()), options, ..first.manner };
            }
        }
        first
    }

    pub(super) fn value(&mut self, value: Value<'a>, scope: &mut Scope<'a>) {
        let Value { thing, manner } = value;
        self.bounded(|utterance| match thing {
            Thing::Nothing | Thing::Argument(Argument::Choice(_)) => {}
            Thing::Words(words) => utterance.say(&words),
            Thing::Number(number) | Thing::Argument(&Argument::Number(number)) => {
                let point = utterance.constant("grammar-decimal-point", None);
                utterance.say(&numbers::digits(number).replace('.', point.as_deref().unwrap_or(".")));
            }
            Thing::Several(entities) => utterance.several(&entities, &manner, scope),
            Thing::Entity(entity) | Thing::Argument(&Argument::Entity(entity)) => {
                utterance.mention(entity, &manner, scope);
            }
            Thing::Argument(Argument::Text(text)) => {
                let translated = utterance.constant(&keys::text(text), None);
                utterance.say(translated.as_deref().unwrap_or(text));
            }
            Thing::Argument(Argument::Line(line)) => {
                utterance.line(line);
                scope.subject = None;
            }
            Thing::Argument(Argument::Clause(clause)) => {
                let mut said = Vec::new();
                utterance.clause(clause, &manner, &mut said);
                scope.subject = None;
            }
            Thing::Argument(Argument::All(items)) => utterance.list(items, "grammar-and", &manner, scope),
            Thing::Argument(Argument::Any(items)) => utterance.list(items, "grammar-or", &manner, scope),
        });
    }
}

/// What a value matches in a select expression.
fn selector_of<'v>(value: &'v Value) -> &'v str {
    match &value.thing {
        Thing::Words(words) => words,
        Thing::Argument(Argument::Text(words)) => words,
        Thing::Argument(Argument::Choice(choice)) => choice,
        Thing::Argument(Argument::Line(line)) => line.id,
        _ => "",
    }
}

/// `{ $who }` and `{ POSSESSIVE($who) }` as a `says` template spells them.
fn placeholder(inline: &InlineExpression<String>) -> Option<String> {
    match inline {
        InlineExpression::VariableReference { id } => Some(format!("{{{}}}", id.name)),
        InlineExpression::FunctionReference { id, arguments } => {
            let role = placeholder(arguments.positional.first()?)?;
            Some(match id.name.as_str() {
                "POSSESSIVE" => role + "'s",
                "OWNED" => role.replace('}', ":owned}"),
                _ => role,
            })
        }
        _ => None,
    }
}
