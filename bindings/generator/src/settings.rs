//! `api/description.toml`, which says what each key is for.

use std::collections::BTreeMap;

use serde::Deserialize;

type Table<T = String> = BTreeMap<String, T>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub handles: Vec<String>,
    pub renumbering: Vec<String>,
    pub subjects: Vec<Subject>,
    pub reached_by: Table,
    pub by_hand: Table,
    pub names: Table,
    pub pairs: Table<(String, String)>,
    pub required: Table<Vec<String>>,
    pub defaults: Table<Omitted>,
    pub first_words: Table<Vec<String>>,
    pub c: Language,
    pub cpp: Language,
    pub csharp: Language,
    pub javascript: Language,
    pub python: Language,
    pub godot: Language,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    pub title: String,
    pub files: Vec<String>,
}

/// What a parameter is when it is left out.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Omitted {
    Empty,
    True,
    Unlimited,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    pub by_hand: Table,
    pub names: Table,
    // Only C has these.
    pub needs_result: Vec<String>,
    pub own_types: Vec<String>,
    pub results: Table,
    pub first_fields: Table<Vec<String>>,
    pub items: Table,
}
