//! How one language spells the API's names, in code and in comments.

use std::sync::LazyLock;

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use regex_lite::{Captures, Regex};

use crate::model::{Api, Call, Field};
use crate::settings::Language;

#[derive(Clone, Copy)]
pub enum Case {
    Snake,
    Camel,
    Pascal,
}

impl Case {
    pub fn of(self, name: &str) -> String {
        match self {
            Case::Snake => name.to_snake_case(),
            Case::Camel => name.to_lower_camel_case(),
            Case::Pascal => name.to_upper_camel_case(),
        }
    }
}

pub struct Names<'a> {
    pub api: &'a Api,
    pub language: &'a Language,
    /// Of calls, fields and the words of enums.
    pub members: Case,
    pub parameters: Case,
    pub call_prefix: &'static str,
    pub type_prefix: &'static str,
    /// What comments say for Rust's `None`.
    pub none: &'static str,
    /// A name that is one of these gets an underscore after it.
    pub keywords: &'static [&'static str],
}

static LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[(`[\w:]+`|[\w ]+)\](\([\w:]+\))?").expect("the pattern is sound"));
static CODE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"`[^`]+`").expect("the pattern is sound"));

impl<'a> Names<'a> {
    pub fn new(api: &'a Api, language: &'a Language, members: Case, parameters: Case, none: &'static str) -> Self {
        Names { api, language, members, parameters, call_prefix: "", type_prefix: "", none, keywords: &[] }
    }

    pub fn of_c(api: &'a Api) -> Self {
        let names = Names::new(api, &api.settings.c, Case::Snake, Case::Snake, "none");
        Names { call_prefix: "wherefore_", type_prefix: "Wherefore", ..names }
    }

    fn spelt(&self, key: &str, name: &str, case: Case) -> String {
        let spelt = case.of(self.language.names.get(key).map_or(name, String::as_str));
        if self.keywords.contains(&spelt.as_str()) { spelt + "_" } else { spelt }
    }

    pub fn call(&self, name: &str) -> String {
        format!("{}{}", self.call_prefix, self.spelt(name, name, self.members))
    }

    pub fn kind(&self, name: &str) -> String {
        format!("{}{}", self.type_prefix, self.language.names.get(name).map_or(name, String::as_str))
    }

    pub fn field(&self, record: &str, field: &Field) -> String {
        self.spelt(&format!("{record}.{}", field.name), &field.name, self.members)
    }

    /// `owner` is a call, or a definition that is flattened into one.
    pub fn parameter(&self, owner: &str, field: &Field) -> String {
        self.spelt(&format!("{owner}.{}", field.name), &field.name, self.parameters)
    }

    pub fn word(&self, word: &str) -> String {
        self.members.of(word)
    }

    /// The calls that are generated for this language.
    pub fn calls(&self) -> impl Iterator<Item = &'a Call> + use<'a> {
        let by_hand = &self.language.by_hand;
        self.api.calls.iter().filter(move |call| !by_hand.contains_key(&call.name))
    }

    /// A Rust comment as this language's, one line to a paragraph.
    pub fn prose(&self, docs: &str) -> String {
        let docs = docs.replace("# Errors\n", "Refused: ").replace("\n\n", "\r").replace('\n', " ").replace('\r', "\n");
        let unlinked = LINK.replace_all(&docs, |link: &Captures<'_>| match link[1].strip_prefix('`') {
            Some(path) => format!("`{}`", self.item(path.trim_end_matches('`'))),
            None if link.get(2).is_some() => link[1].to_owned(),
            None => link[0].to_owned(),
        });
        let coded = CODE.replace_all(&unlinked, |code: &Captures<'_>| match code[0].trim_matches('`') {
            "None" => format!("\0{}", self.none),
            name if name.contains('_') && self.is_field(name) => format!("`{}`", self.parameters.of(name)),
            _ => code[0].to_owned(),
        });
        let capital = self.none[..1].to_uppercase() + &self.none[1..];
        let opening = format!(". \0{}", self.none);
        coded.replace(&opening, &format!(". {capital}")).replace('\0', "")
    }

    fn is_field(&self, name: &str) -> bool {
        let parameters = self.api.calls.iter().flat_map(|call| &call.parameters);
        parameters.chain(self.api.records.iter().flat_map(|record| &record.fields)).any(|field| field.name == name)
    }

    fn item(&self, path: &str) -> String {
        let settings = &self.api.settings;
        let renamed = |name: &str| {
            settings.names.get(name).or(settings.reached_by.get(name)).map_or(name, String::as_str).to_owned()
        };
        match path.split_once("::") {
            Some(("World", call)) => self.call(&renamed(call)),
            Some(("Batch", "commit")) => self.call("apply"),
            Some(("limits", limit)) => limit.to_owned(),
            Some((_, member)) if member.starts_with(char::is_uppercase) => self.word(member),
            Some((_, member)) => self.members.of(member),
            None => self.kind(&renamed(path)),
        }
    }
}
