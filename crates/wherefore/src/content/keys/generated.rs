//! Keeps `content.schema.json` and the tables of `docs/content.md` true to the keys. `WHEREFORE_UPDATE=1` rewrites them.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::{Key, Layout, NOUN, STIR, Section, Shape, sections};
use crate::content::edition::Edition;
use crate::{Content, World};

/// The manual's words without its markup.
fn plain(text: &str) -> String {
    let mut rest = text.trim();
    let mut words = String::new();
    while let Some((before, after)) = rest.split_once("](") {
        words += &before.replace('[', "");
        rest = after.split_once(')').map_or("", |(_, after)| after);
    }
    (words + rest).replace('`', "")
}

fn table<'k>(keys: impl IntoIterator<Item = &'k Key>, others: Value) -> Value {
    let properties: Map<String, Value> = keys.into_iter().map(|key| (key.name.to_owned(), of_key(key))).collect();
    json!({ "type": "object", "additionalProperties": others, "properties": properties })
}

fn each(value: Value) -> Value {
    json!({ "type": "object", "additionalProperties": value })
}

fn of_shape(shape: Shape) -> Value {
    let text = json!({ "type": "string" });
    match shape {
        Shape::Flag => json!({ "type": "boolean" }),
        Shape::Number(least, most) => json!({ "type": "number", "minimum": least, "maximum": most }),
        Shape::Whole(least, most) => json!({ "type": "integer", "minimum": least, "maximum": most }),
        Shape::Duration | Shape::Interval | Shape::HalfLife | Shape::Text(_) => text,
        Shape::Choice(choices) => json!({ "type": "string", "enum": choices }),
        Shape::List(_) => json!({ "type": ["string", "array"], "items": text }),
        Shape::Weights(_, least, most) => each(of_shape(Shape::Number(least, most))),
        Shape::Pairs(_) => each(text),
        Shape::Tables(keys) => {
            let one = table(keys, false.into());
            json!({ "anyOf": [one, { "type": "array", "items": one }] })
        }
        Shape::Stirs => each(json!({ "anyOf": [text, table(STIR, false.into())] })),
        Shape::Noun => json!({ "anyOf": [text, table(NOUN, false.into())] }),
        Shape::Place => json!({ "type": ["string", "boolean"], "not": { "const": true } }),
        Shape::Value => json!({ "type": ["string", "number", "boolean"] }),
        Shape::Attributes => each(of_shape(Shape::Value)),
    }
}

fn of_key(key: &Key) -> Value {
    let mut schema = of_shape(key.shape);
    let otherwise = key.otherwise.map(|words| format!(" Default: {}.", plain(words))).unwrap_or_default();
    schema["description"] = (plain(key.about) + &otherwise).into();
    if let Some(default) = key.default {
        schema["default"] = serde_json::from_str(default).unwrap();
    }
    schema
}

fn of_section(section: &Section) -> Value {
    let mut schema = match section.layout {
        Layout::Table => table(section.all_keys(), false.into()),
        Layout::Entries | Layout::Words => each(table(section.all_keys(), false.into())),
        Layout::Entities | Layout::Classes => each(table(section.all_keys(), of_shape(Shape::Value))),
        Layout::Weights => each(of_shape(Shape::Weights("", 0.0, 1.0))),
    };
    schema["description"] = plain(section.about).into();
    schema
}

fn schema() -> String {
    let properties: Map<String, Value> =
        sections().map(|section| (section.name.to_owned(), of_section(section))).collect();
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Wherefore content",
        "description": "One content file. An entry may be spread over files, so only `wherefore check` finds missing keys.",
        "type": "object",
        "additionalProperties": false,
        "properties": properties,
    });
    format!("{schema:#}\n")
}

fn in_words(shape: Shape) -> String {
    let listed = |names: Vec<&str>| names.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    match shape {
        Shape::Flag => "flag".to_owned(),
        Shape::Number(_, 1e9..) => "number".to_owned(),
        Shape::Number(least, most) => format!("{least} to {most}"),
        Shape::Whole(least, most) => format!("whole, {least} to {most}"),
        Shape::Duration => "duration".to_owned(),
        Shape::Interval => "duration, from 1s".to_owned(),
        Shape::HalfLife => "duration or `never`".to_owned(),
        Shape::Choice(choices) => listed(choices.to_vec()),
        Shape::Text(what) | Shape::List(what) => what.to_owned(),
        Shape::Weights(what, least, most) => format!("{what}: {least} to {most}"),
        Shape::Pairs(what) => format!("{what}: {what}"),
        Shape::Tables(keys) => format!("tables of {}", listed(keys.iter().map(|key| key.name).collect())),
        Shape::Stirs => "stirs".to_owned(),
        Shape::Noun => "text, or `{ she, he, they }`".to_owned(),
        Shape::Place => "id".to_owned(),
        Shape::Value => "text, number or flag".to_owned(),
        Shape::Attributes => "table".to_owned(),
    }
}

fn in_second_edition(section: &str, key: &str) -> Option<&'static str> {
    let (_, below) = Edition::Second.defaults().split_once(&format!("[{section}]\n"))?;
    below.lines().take_while(|line| !line.starts_with('[')).find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
}

/// Puts each section's table after its mark, `<!-- keys: NAME -->`.
fn with_tables(page: &str) -> String {
    let mut written = String::new();
    let mut lines = page.lines().peekable();
    while let Some(line) = lines.next() {
        written += &format!("{line}\n");
        let Some(name) = line.strip_prefix("<!-- keys: ").and_then(|rest| rest.strip_suffix(" -->")) else { continue };
        while lines.next_if(|line| line.starts_with('|')).is_some() {}
        written += "| Key | Type | Default | Meaning |\n|---|---|---|---|\n";
        for key in sections().find(|section| section.name == name).unwrap().keys {
            let default = key.default.map(|value| value.replace('"', "`"));
            let mut default = default.as_deref().or(key.otherwise).unwrap_or_default().to_owned();
            if let Some(newer) = in_second_edition(name, key.name) {
                default += &format!("; {newer} in edition 2");
            }
            written += &format!("| `{}` | {} | {default} |{} |\n", key.name, in_words(key.shape), key.about);
        }
    }
    written
}

fn keep_true(file: &str, make: impl Fn(&str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let present = std::fs::read_to_string(&path).unwrap();
    if std::env::var_os("WHEREFORE_UPDATE").is_some() {
        std::fs::write(&path, make(&present)).unwrap();
    } else {
        assert!(present == make(&present), "{file} is out of date; run the tests with WHEREFORE_UPDATE=1");
    }
}

#[test]
fn the_schema_and_the_manual_describe_the_keys() {
    keep_true("content.schema.json", |_| schema());
    keep_true("../../docs/content.md", with_tables);
}

#[test]
fn the_loader_reads_every_key_that_is_described() {
    for section in sections() {
        let entry = if section.layout == Layout::Table { "" } else { ".x" };
        for key in section.all_keys() {
            // No key takes a list of lists.
            let content = Content::new().toml("a.toml", &format!("[{}{entry}]\n{} = [[]]", section.name, key.name));
            let is_noticed = World::check(&content).iter().any(|problem| problem.line == 2 && !problem.warning);
            assert!(is_noticed, "nothing reads `{}` of [{}]", key.name, section.name);
        }
    }
}
