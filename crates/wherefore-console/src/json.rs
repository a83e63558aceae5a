//! The engine's values as the console shows them: entities by id, and numbers in their shortest form.

use serde::Serialize;
use serde_json::{Value, json};
use wherefore::{Argument, Entity, Line, News, Reason, Subject, World};

/// 0.6 and not 0.6000000238.
pub(crate) fn number(value: f32) -> Value {
    json!((value + 0.0).to_string().parse::<f64>().unwrap_or_default())
}

pub(crate) fn numbers(named: &[(String, f32)]) -> Value {
    named.iter().map(|(name, value)| (name.clone(), number(*value))).collect()
}

/// The name that an enumeration serialises to.
pub(crate) fn word(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().to_owned()
}

pub(crate) fn attribute(value: &wherefore::Value) -> Value {
    match value {
        wherefore::Value::Flag(flag) => json!(flag),
        wherefore::Value::Number(number) => json!(number),
        other => json!(other.to_string()),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn id(world: &World, entity: Entity) -> &str {
    world.profile(entity).map_or("?", |profile| profile.id)
}

pub(crate) fn name(world: &World, entity: Entity) -> &str {
    world.profile(entity).map_or("someone", |profile| profile.name)
}

pub(crate) fn maybe_id(world: &World, entity: Option<Entity>) -> Value {
    json!(entity.map(|entity| id(world, entity)))
}

pub(crate) fn ids(world: &World, entities: &[Entity]) -> Value {
    entities.iter().map(|entity| id(world, *entity)).collect()
}

pub(crate) fn roles(world: &World, roles: &[(String, Option<Entity>)]) -> Value {
    roles.iter().map(|(role, entity)| (role.clone(), maybe_id(world, *entity))).collect()
}

pub(crate) fn row(world: &World, row: &[(String, Entity)]) -> Value {
    row.iter().map(|(variable, entity)| (variable.clone(), json!(id(world, *entity)))).collect()
}

/// Its label, or else `@NUMBER`, which commands take in a label's place.
pub(crate) fn label(world: &World, news: News) -> String {
    world.rumour(news).ok().and_then(|rumour| rumour.label).unwrap_or_else(|| format!("@{}", news.to_bits()))
}

pub(crate) fn subject(world: &World, subject: Subject) -> String {
    match subject {
        Subject::Entity(entity) => id(world, entity).to_owned(),
        Subject::News(news) => label(world, news),
        _ => String::new(),
    }
}

pub(crate) fn reasons(world: &World, reasons: &[Reason]) -> Value {
    let reason = |reason: &Reason| json!({ "amount": number(reason.amount), "text": reason.text, "line": line(world, &reason.line) });
    reasons.iter().map(reason).collect()
}

pub(crate) fn line(world: &World, line: &Line) -> Value {
    let arguments: Value = line.arguments.iter().map(|(name, value)| (*name, argument(world, value))).collect();
    let mut fields = json!({ "id": line.id, "arguments": arguments });
    if !line.key.is_empty() {
        (fields["text"], fields["key"]) = (line.text.as_str().into(), line.key.as_str().into());
    }
    fields
}

pub(crate) fn prompt(world: &World, prompt: &wherefore::Prompt) -> Value {
    json!({ "question": world.write_question(&prompt.question), "text": prompt.text, "line": line(world, &prompt.line) })
}

fn argument(world: &World, value: &Argument) -> Value {
    let each = |items: &[Argument]| items.iter().map(|item| argument(world, item)).collect::<Value>();
    match value {
        Argument::Entity(entity) => json!({ "entity": maybe_id(world, *entity) }),
        Argument::Clause(clause) => {
            let mut fields = json!({
                "topic": clause.topic,
                "name": clause.name,
                "subject": maybe_id(world, clause.subject),
                "roles": roles(world, &clause.roles),
                "tense": clause.tense,
                "negated": clause.negated,
            });
            if !clause.news.is_empty() {
                fields["news"] = clause.news.iter().map(|(role, news)| (role.clone(), argument(world, news))).collect();
            }
            json!({ "clause": fields })
        }
        Argument::Line(inner) => json!({ "line": line(world, inner) }),
        Argument::All(items) => json!({ "all": each(items) }),
        Argument::Any(items) => json!({ "any": each(items) }),
        other => json!(other),
    }
}
