//! The manual's list of calls and types, which holds for every language.

use heck::ToSnakeCase;

use crate::model::{Api, Call, Field, Id, Number, Shape, Type};
use crate::names::{Case, Names};
use crate::settings::Language;
use crate::source::NOTICE;

const OPENING: &str = "\
Each binding has these calls on its world, in its own letter case: `take_warnings` is `TakeWarnings` in C#, \
`takeWarnings` in JavaScript and `wherefore_take_warnings` in C. Any other spelling is given beside the call. \
A parameter in brackets may be left out, and `?` marks what may be missing. Making a world and defining a predicate \
are in [each binding's guide](../engines.md).";

pub fn write(api: &Api) -> Vec<(&'static str, String)> {
    let language = Language::default();
    let names = Names::new(api, &language, Case::Snake, Case::Snake, "none");
    vec![("../docs/reference/calls.md", calls(api, &names)), ("../docs/reference/types.md", types(api, &names))]
}

fn kind(of: &Type) -> String {
    match of {
        Type::Number(Number::Single | Number::Double) => "number".to_owned(),
        Type::Number(_) => "whole number".to_owned(),
        Type::Id(Id::Entity) => "entity".to_owned(),
        Type::Id(id) => format!("{id:?}").to_snake_case(),
        Type::Name => "text".to_owned(),
        Type::Subject => "entity or news".to_owned(),
        Type::Value => "flag, number or text".to_owned(),
        Type::Enum(name) | Type::Record(name) | Type::Handle(name) => {
            format!("[{name}](types.md#{})", name.to_lowercase())
        }
        Type::Optional(inner) => kind(inner) + "?",
        Type::Pair(_, value) => format!("{} by name", kind(value)),
        Type::List(item) if matches!(**item, Type::Pair(..)) => kind(item),
        Type::List(item) => format!("list of {}", kind(item)),
        other => format!("{other:?}").to_snake_case(),
    }
}

fn cell(names: &Names<'_>, docs: &str) -> String {
    names.prose(docs).replace('\n', " ").replace('|', "\\|")
}

fn other_spellings(api: &Api, call: &Call) -> String {
    let settings = &api.settings;
    let mut spellings = String::new();
    for (title, language, case) in [
        ("C", &settings.c, Case::Snake),
        ("C++", &settings.cpp, Case::Snake),
        ("C#", &settings.csharp, Case::Pascal),
        ("JavaScript", &settings.javascript, Case::Camel),
        ("Python", &settings.python, Case::Snake),
        ("Godot", &settings.godot, Case::Snake),
    ] {
        // Godot's signals stand for `drain`.
        let by_hand = language.by_hand.get(&call.name).filter(|word| *word != "emit_changes");
        let by_hand = by_hand.map(|word| word.trim_start_matches("wherefore_"));
        if let Some(name) = by_hand.or(language.names.get(&call.name).map(String::as_str))
            && name.to_snake_case() != call.name
        {
            spellings += &format!(" {title}: `{}`.", case.of(name));
        }
    }
    spellings
}

fn calls(api: &Api, names: &Names<'_>) -> String {
    let mut page = format!("<!-- {NOTICE} -->\n# Calls\n\n{OPENING}\n");
    let parameter =
        |field: &Field| if field.omitted.is_some() { format!("[{}]", field.name) } else { field.name.clone() };
    for (position, subject) in api.settings.subjects.iter().enumerate() {
        page += &format!("\n## {}\n\n| Call | Gives | Does |\n|---|---|---|\n", subject.title);
        for call in api.calls.iter().filter(|call| call.subject == position) {
            let parameters: Vec<_> = call.parameters.iter().map(parameter).collect();
            let definitions =
                call.parameters.iter().filter(|field| api.shaped(&field.kind, Shape::Definition).is_some());
            let takes: String = definitions.map(|field| format!(" `{}`: {}.", field.name, kind(&field.kind))).collect();
            let gives = call.result.as_ref().map(kind).unwrap_or_default();
            let (does, spellings) = (cell(names, &call.docs), other_spellings(api, call));
            page += &format!("| `{}({})` | {gives} | {does}{takes}{spellings} |\n", call.name, parameters.join(", "));
        }
    }
    page
}

fn types(api: &Api, names: &Names<'_>) -> String {
    let mut sections = Vec::new();
    for record in api.all_records_of(&[Shape::Plain, Shape::Filled, Shape::Definition]) {
        let row =
            |field: &Field| format!("| `{}` | {} | {} |\n", field.name, kind(&field.kind), cell(names, &field.docs));
        let rows: String = record.fields.iter().map(row).collect();
        sections.push((&record.name, &record.docs, format!("\n| Field | Type | Is |\n|---|---|---|\n{rows}")));
    }
    for words in &api.enums {
        let rows: String = words
            .words
            .iter()
            .map(|(word, docs)| format!("| `{}` | {} |\n", names.word(word), cell(names, docs)))
            .collect();
        sections.push((&words.name, &words.docs, format!("\n| Word | Means |\n|---|---|\n{rows}")));
    }
    sections.extend(api.handles.iter().map(|handle| (&handle.name, &handle.docs, String::new())));
    sections.sort();
    let mut page = format!(
        "<!-- {NOTICE} -->\n# Types\n\nWhat the [calls](calls.md) take and give. C and Godot put `Wherefore` before each name.\n"
    );
    for (name, docs, table) in sections {
        page += &format!("\n## {name}\n\n{}\n{table}", cell(names, docs));
    }
    page
}
