//! Clauses, and lists of anything.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::english::template::Predicate;
use super::keys;
use super::scope::{Manner, Mention, Scope, Thing, Value};
use super::utterance::Utterance;
use crate::ground::ids::Entity;
use crate::ground::meaning::{Argument, Clause, Topic};

impl<'a> Utterance<'a> {
    pub(super) fn list(&mut self, items: &'a [Argument], conjunction: &str, manner: &Manner, scope: &mut Scope<'a>) {
        if let Some((clause, role, fillers)) = self.as_one_clause(items).filter(|_| conjunction == "grammar-and") {
            scope.subject = None;
            return self.clause_with(clause, Some((role, fillers)), manner, &mut Vec::new());
        }
        let is_deed = |item: &Argument| matches!(item, Argument::Clause(clause) if clause.topic == Topic::Event);
        let is_in_turn = self.delivery.composed
            && items.len() == 2
            && items.iter().all(is_deed)
            && self.language.pattern("grammar-then", None).is_some();
        let conjunction = self.conjunction(if is_in_turn { "grammar-then" } else { conjunction });
        let elides = self.share_a_beginning(items, manner);
        let mut items: Vec<&Argument> = items.iter().collect();
        // "Tom and I".
        items.sort_by_key(|item| self.speaker.is_some() && **item == Argument::Entity(self.speaker));
        let mut said = Vec::new();
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                self.say(if index + 1 == items.len() { &conjunction } else { ", " });
            }
            let listed = manner.listed || items.len() > 1;
            let manner = Manner { listed, elided: elides && index > 0, ..manner.clone() };
            if let Argument::Clause(clause) = item {
                self.bounded(|utterance| utterance.clause(clause, &manner, &mut said));
                scope.subject = None;
            } else {
                self.value(Value { manner, ..Value::argument(item) }, scope);
            }
        }
    }

    fn conjunction(&mut self, id: &str) -> String {
        self.constant(id, None).map_or(", ".to_owned(), |word| format!(" {word} "))
    }

    /// In a composed answer, clauses that differ in one role are said as one: "he flogged my brother and me".
    fn as_one_clause(&mut self, items: &'a [Argument]) -> Option<(&'a Clause, &'a str, Vec<Option<Entity>>)> {
        let [Argument::Clause(first), Argument::Clause(second), ..] = items else { return None };
        let role = first
            .roles
            .iter()
            .zip(&second.roles)
            .position(|(one, other)| one != other)
            .filter(|_| self.delivery.composed)?;
        let filler = |item: &Argument| {
            let Argument::Clause(clause) = item else { return None };
            let mut alike = clause.clone();
            let filler = std::mem::replace(&mut alike.roles.get_mut(role)?.1, first.roles[role].1);
            (alike == *first && !first.negated).then_some(filler)
        };
        let fillers: Vec<Option<Entity>> = items.iter().map(filler).collect::<Option<_>>()?;
        let is_said_once =
            self.translation(first).is_some() || self.english_predicate(first).has_as_object(&first.roles[role].0);
        (is_said_once && self.subject_of(first) != first.roles[role].1).then_some((
            first,
            &first.roles[role].0,
            fillers,
        ))
    }

    pub(super) fn several(&mut self, entities: &[Option<Entity>], manner: &Manner, scope: &mut Scope<'a>) {
        let (conjunction, mut entities) = (self.conjunction("grammar-and"), entities.to_vec());
        entities.sort_by_key(|entity| entity.is_some() && *entity == self.speaker);
        for (index, entity) in entities.iter().enumerate() {
            if index > 0 {
                self.say(if index + 1 == entities.len() { &conjunction } else { ", " });
            }
            self.mention(*entity, &Manner { listed: true, ..manner.clone() }, scope);
        }
    }

    /// Whether one subject and auxiliary can serve all: "I could bribe him or fight him".
    fn share_a_beginning(&mut self, items: &'a [Argument], manner: &Manner) -> bool {
        let mut beginnings = items.iter().map(|item| {
            let Argument::Clause(clause) = item else { return None };
            // "I couldn't bribe him and fight him" would deny only the pair.
            if manner.negated.unwrap_or(clause.negated) {
                return None;
            }
            let tense = manner.tense.as_deref().unwrap_or(keys::tense_name(clause.tense));
            let is_translated = self.translation(clause).is_some();
            // "Be" is its own auxiliary, so it cannot share one with another verb.
            let is_copula = !is_translated && {
                let predicate = self.english_predicate(clause);
                if !predicate.is_plain() {
                    return None;
                }
                predicate.verb == "be" && (tense.contains("progressive") || matches!(tense, "present" | "past"))
            };
            Some((self.subject_of(clause)?, tense, is_translated, is_copula))
        });
        beginnings.next().flatten().is_some_and(|first| beginnings.all(|next| next == Some(first)))
    }

    /// `said` holds how earlier clauses of the same list said their subjects.
    pub(super) fn clause(&mut self, clause: &'a Clause, manner: &Manner, said: &mut Vec<(Entity, Mention)>) {
        if matches!(clause.topic, Topic::Line | Topic::Norm) {
            let english = self.names.says(clause.topic, &clause.name);
            return self.written(&keys::content(clause.topic, &clause.name), &english, &clause.roles);
        }
        self.clause_with(clause, None, manner, said);
    }

    fn clause_with(
        &mut self,
        clause: &'a Clause,
        shared: Option<(&'a str, Vec<Option<Entity>>)>,
        manner: &Manner,
        said: &mut Vec<(Entity, Mention)>,
    ) {
        (self.shade, self.unknown) = (manner.shade.clone(), manner.unknown.clone());
        let mut manner = manner.clone();
        manner.tense.get_or_insert_with(|| keys::tense_name(clause.tense).into());
        manner.negated.get_or_insert(clause.negated);
        let mut scope = Scope::of_roles(&clause.roles);
        for (role, news) in &clause.news {
            scope.set(keys::escape(role), Value::argument(news));
        }
        scope.set("subject", Value::entity(clause.subject));
        if let Some((role, fillers)) = shared {
            scope.replace(keys::escape(role), Thing::Several(fillers).into());
        }
        scope.is_deed_of_others =
            clause.topic == Topic::Event && clause.roles.iter().all(|(_, filler)| *filler != self.speaker);
        scope.stating = (clause.topic == Topic::Relation).then_some(&clause.name);
        scope.subject = self.subject_of(clause);
        scope.is_done_to_speaker = self.delivery.composed
            && scope.subject != self.speaker
            && clause.roles.iter().any(|(_, filler)| *filler == self.speaker);
        scope.subjects = std::mem::take(said);
        scope.clause = Some(manner.clone());
        match self.translation(clause) {
            Some(pattern) => self.translated_clause(clause, pattern, &manner, &mut scope),
            None => self.in_english(|utterance| utterance.english_clause(clause, &manner, &mut scope)),
        }
        (*said, self.shade, self.unknown) = (scope.subjects, None, None);
    }

    fn translation(&self, clause: &Clause) -> Option<&'a Pattern<String>> {
        if self.language.is_english {
            return None;
        }
        let parent = |name: &&str| self.names.worded_as(name).filter(|_| clause.topic == Topic::Event);
        std::iter::successors(Some(clause.name.as_str()), parent).find_map(|name| {
            let key = keys::content(clause.topic, name);
            self.shaded(&key).or_else(|| self.language.pattern(&key, None))
        })
    }

    fn shaded(&self, key: &str) -> Option<&'a Pattern<String>> {
        let shade = self.shade.as_deref()?;
        let weaker = || self.pick(key, &self.language.shades(key, "alone")).filter(|_| shade == "overcome");
        self.pick(key, &self.language.shades(key, shade)).or_else(weaker)
    }

    pub(super) fn has_shade(&self, clause: &Clause, shade: &str) -> bool {
        let (key, has) =
            (keys::content(clause.topic, &clause.name), |key: &str| !self.language.shades(key, shade).is_empty());
        has(&key)
            || (self.language.is_english
                && self.language.pattern(&key, None).is_none()
                && has(&keys::phrase(&self.names.says(clause.topic, &clause.name))))
    }

    /// The grammatical subject, which differs by language: I like him, but in Spanish he pleases me.
    pub(super) fn subject_of(&mut self, clause: &'a Clause) -> Option<Entity> {
        let filler = |role: &str| clause.roles.iter().find(|(name, _)| keys::escape(name) == role);
        let filled = match self.translation(clause) {
            Some(pattern) => subject_role(pattern).and_then(filler),
            None => self.english_predicate(clause).subject_role().and_then(|role| filler(&keys::escape(role))),
        };
        filled.map_or(clause.subject, |(_, entity)| *entity).and_then(Entity::known)
    }

    /// The `says` template, or the English message that overrides it.
    pub(super) fn english_predicate(&mut self, clause: &Clause) -> Predicate {
        let key = keys::content(clause.topic, &clause.name);
        let mut overridden = None;
        self.in_english(|utterance| {
            overridden = utterance.language.pattern(&key, None).map(|pattern| utterance.template(pattern, clause));
        });
        let mut template = overridden.map(Into::into).unwrap_or_else(|| self.names.says(clause.topic, &clause.name));
        if self.language.is_english
            && self.shade.is_some()
            && let Some(pattern) = self.shaded(&key).or_else(|| self.shaded(&keys::phrase(&template)))
        {
            template = self.template(pattern, clause).into();
        }
        Predicate::parse(&template, clause.topic == Topic::Action)
    }

    fn template(&mut self, pattern: &'a Pattern<String>, clause: &Clause) -> String {
        let mut scope = Scope::of_roles(&clause.roles);
        scope.makes_template = true;
        self.capture(|utterance| utterance.pattern(pattern, &mut scope))
    }

    fn translated_clause(
        &mut self,
        clause: &Clause,
        pattern: &'a Pattern<String>,
        manner: &Manner,
        scope: &mut Scope<'a>,
    ) {
        let role = subject_role(pattern);
        let tense = keys::named("tense", manner.tense.as_deref().unwrap_or_default());
        let has_subject = (role.is_some() || clause.topic == Topic::Action)
            && !manner.elided
            && self.constant(&tense, Some("subject")).as_deref() != Some("no")
            && !matches!(tense.as_str(), "tense-infinitive" | "tense-gerund");
        let order = self.constant("grammar-subject", Some(if manner.question { "question" } else { "statement" }));
        let comes_last = order.as_deref() == Some("last");
        let subject = scope.subject;
        if has_subject && !comes_last {
            self.mention(subject, &Manner::in_case("subject"), scope);
            self.say(" ");
        }
        // The subject is placed here, so one that the translator wrote out as well is passed over.
        let elements = match &pattern.elements[..] {
            [PatternElement::Placeable { expression: Expression::Inline(first) }, rest @ ..]
                if variable_name(first) == Some(role.unwrap_or("subject")) =>
            {
                rest
            }
            all => all,
        };
        self.elements(elements, scope);
        if has_subject && comes_last {
            self.say(" ");
            self.mention(subject, &Manner::in_case("subject"), scope);
        }
        self.settle_verbs(scope);
    }
}

/// The role that the first `VERB` agrees with.
fn subject_role(pattern: &Pattern<String>) -> Option<&str> {
    let mut verbs = Vec::new();
    collect_verbs(pattern, &mut verbs);
    variable_name(verbs.first()?)
}

fn collect_verbs<'p>(pattern: &'p Pattern<String>, verbs: &mut Vec<&'p InlineExpression<String>>) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::FunctionReference { id, arguments }),
            } if id.name == "VERB" => verbs.extend(arguments.positional.first()),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().for_each(|variant| collect_verbs(&variant.value, verbs));
            }
            _ => {}
        }
    }
}

fn variable_name(inline: &InlineExpression<String>) -> Option<&str> {
    if let InlineExpression::VariableReference { id } = inline { Some(&id.name) } else { None }
}
