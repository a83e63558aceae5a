//! Writes what an import has done as content.

use std::collections::{BTreeSet, HashMap, HashSet};

use toml_writer::{ToTomlKey, ToTomlValue};
use wherefore::syntax::{quote, suggest};
use wherefore::{Entity, Result, Value, World};

use super::kinds::as_name;
use super::ledger::{Ledger, Step, Terms};

/// Keys of an entity, and of `relate`, that mean something else in content than they do as a column.
const ENTITY_KEYS: [&str; 4] = ["relations", "attributes", "was", "temperament"];
const RELATE_KEYS: [&str; 8] = ["strength", "polarity", "origin", "regularity", "ago", "pinned", "known", "as"];

struct Writer<'a> {
    world: &'a World,
    /// Attributes of ties that a command cannot name, with what they are called instead.
    renamed: BTreeSet<(String, String)>,
}

/// `world` is as the import left it. Also returns what had to be written otherwise than the files have it.
pub(super) fn write(world: &World, ledger: &Ledger) -> Result<(String, Vec<String>)> {
    let (steps, mut writer) = (ledger.steps.as_deref().unwrap_or_default(), Writer { world, renamed: BTreeSet::new() });
    // Each entity's own list is run in turn. Where one step undoes another they must keep the files' order instead.
    let mut unsettled = HashSet::new();
    for step in steps {
        let relations = world.relations(step.from, step.to)?;
        let stands = |terms: &Terms| {
            let mut held =
                relations.iter().filter(|held| held.valid && held.aware && held.kind.eq_ignore_ascii_case(&step.kind));
            held.any(|held| {
                terms.origin.as_ref().is_none_or(|origin| *origin == held.origin)
                    && terms.attributes.iter().all(|attribute| held.attributes.contains(attribute))
            })
        };
        if !step.terms.as_ref().is_some_and(stands) {
            unsettled.extend([step.from, step.to]);
        }
    }
    let (mut start, mut lists) = (Vec::new(), HashMap::<Entity, Vec<String>>::new());
    let mut counts: HashMap<(Entity, Entity), usize> = HashMap::new();
    for step in steps {
        let earlier = counts.entry((step.from.min(step.to), step.from.max(step.to))).or_default();
        *earlier += 1;
        // Between strangers, one step makes both sides of a mutual relation.
        if step.is_far_side && *earlier == 2 {
            continue;
        }
        let words = writer.words(step)?;
        if unsettled.contains(&step.from) || unsettled.contains(&step.to) {
            start.push(format!(
                "{} {} {words}",
                if step.terms.is_some() { "relate" } else { "end" },
                writer.id(step.from)?
            ));
        } else {
            lists.entry(step.from).or_default().push(words);
        }
    }
    for entity in &ledger.retired {
        start.push(format!("retire {}", writer.id(*entity)?));
    }
    let mut sections: Vec<String> = ledger.kinds.iter().map(|(name, declaration)| declaration.written(name)).collect();
    for (entity, keys) in &ledger.cast {
        let profile = world.profile(*entity)?;
        let mut section = format!("[{}.{}]\n", profile.sort.name(), profile.id.to_toml_key());
        // An id with a capital is its own name.
        let is_name =
            profile.id == profile.name && profile.id.contains(char::is_uppercase) && !profile.id.contains('_');
        for (key, value) in keys.iter().filter(|(key, _)| !(is_name && key == "name")) {
            section += &format!("{} = {}\n", toml_key(key), toml_value(value));
        }
        sections.push(section + &list("relations", &lists.remove(entity).unwrap_or_default()));
    }
    sections.extend((!start.is_empty()).then(|| format!("[world]\n{}", list("start", &start))));
    let notes = writer.renamed.iter().map(|(old, new)| format!("The ties' attribute `{old}` is written as `{new}`."));
    Ok((sections.join("\n"), notes.collect()))
}

fn toml_key(key: &str) -> String {
    match key.strip_prefix("temperament.") {
        Some(dimension) => format!("temperament.{}", dimension.to_toml_key()),
        // Written directly, `relation` would be refused as a slip.
        None if suggest(key, ENTITY_KEYS).is_some() && key.len() > 2 => format!("attributes.{}", key.to_toml_key()),
        None => key.to_toml_key(),
    }
}

fn toml_value(value: &Value) -> String {
    match value {
        // A whole number is written without a point, if TOML can hold it so.
        Value::Number(number) if number.abs() >= 1e15 => format!("{number:e}"),
        Value::Text(text) => text.to_toml_value(),
        other => other.to_string(),
    }
}

fn list(key: &str, items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => format!("{key} = [{}]\n", only.to_toml_value()),
        _ => format!(
            "{key} = [\n{}]\n",
            items.iter().map(|item| format!("    {},\n", item.to_toml_value())).collect::<String>()
        ),
    }
}

/// In quotes even where it is one word, or `true` and `12` would not be text.
fn as_text(text: &str) -> String {
    let quoted = quote(text);
    if quoted.starts_with('"') { quoted.into_owned() } else { format!("\"{text}\"") }
}

impl Writer<'_> {
    fn id(&self, entity: Entity) -> Result<String> {
        Ok(quote(self.world.profile(entity)?.id).into_owned())
    }

    /// The command, after its verb and its first entity.
    fn words(&mut self, step: &Step) -> Result<String> {
        let mut words = vec![quote(&step.kind).into_owned(), self.id(step.to)?];
        let Terms { strength, polarity, origin, regularity, pinned, known, attributes } =
            step.terms.clone().unwrap_or_default();
        for (key, amount) in [("strength", strength), ("polarity", polarity), ("regularity", regularity)] {
            words.extend(amount.map(|amount| format!("{key}={amount}")));
        }
        words.extend(origin.map(|origin| format!("origin={}", quote(&origin))));
        words.extend(pinned.then(|| "pinned=true".to_owned()));
        let known = known.into_iter().map(|knower| self.id(knower)).collect::<Result<Vec<_>>>()?;
        words.extend((!known.is_empty()).then(|| format!("known={}", known.join(","))));
        let mut used: Vec<String> = RELATE_KEYS.map(str::to_owned).into();
        for (key, value) in attributes {
            let is_plain = key.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
            let mut name = if is_plain { key.clone() } else { as_name(&key) };
            while name.is_empty() || used.contains(&name) {
                name.push('_');
            }
            words.push(format!(
                "{name}={}",
                if let Value::Text(text) = &value { as_text(text) } else { value.to_string() }
            ));
            used.push(name.clone());
            if name != key {
                self.renamed.insert((key, name));
            }
        }
        Ok(words.join(" "))
    }
}
