//! Reads the keys of one table as they are described, noting each mistake and carrying on.
//!
//! A getter whose name starts with `given` returns only what is written. The others fall back on the key's default.

use std::rc::Rc;

use super::keys::{self, Key, Shape};
use super::tree::{Data, Entry, Location, Node, Report};
use crate::ground::error::{Error, Result};
use crate::ground::fading::Rate;
use crate::ground::names::fold;
use crate::ground::time::{SECOND, parse_duration};
use crate::ground::value::Value;
use crate::ground::vetting::{pick, vet_text};

pub(super) struct Fields<'a> {
    pub(super) name: &'a str,
    pub(super) written: &'a str,
    pub(super) location: Location,
    pub(super) report: &'a Report,
    entries: &'a [Entry],
    /// The entries of the kinds above it, nearest first, for the keys that it does not give itself.
    inherited: Vec<&'a [Entry]>,
    /// The keys that it may have or, for a section with entries, that each of those may.
    keys: Rc<[&'static Key]>,
}

impl<'a> Fields<'a> {
    pub(super) fn root(entries: &'a [Entry], report: &'a Report) -> Fields<'a> {
        Fields {
            name: "",
            written: "",
            location: Location::default(),
            report,
            entries,
            inherited: Vec::new(),
            keys: Rc::default(),
        }
    }

    /// The table at `node`, which may have `keys`.
    pub(super) fn open(&self, name: &'a str, node: &'a Node, keys: &'static [Key]) -> Fields<'a> {
        self.within(name, name, Some(node), keys.iter().collect())
    }

    fn within(&self, name: &'a str, written: &'a str, node: Option<&'a Node>, keys: Rc<[&'static Key]>) -> Fields<'a> {
        let location = node.map_or(self.location, |node| node.location);
        let entries = match node.map(|node| &node.data) {
            Some(Data::Table(entries)) => entries.as_slice(),
            Some(_) => {
                self.report.error(location, format!("`{written}` must be a table of keys"));
                &[]
            }
            None => &[],
        };
        Fields { name, written, location, report: self.report, entries, inherited: Vec::new(), keys }
    }

    /// The same table, falling back on those of its `ancestors`, nearest first.
    pub(super) fn inheriting<'f>(&self, ancestors: impl Iterator<Item = &'f Fields<'a>>) -> Fields<'a>
    where
        'a: 'f,
    {
        Fields { inherited: ancestors.map(Fields::entries).collect(), keys: self.keys.clone(), ..*self }
    }

    /// One section of the root, which is empty if there is none.
    pub(super) fn section(&self, name: &'static str) -> Fields<'a> {
        let described = keys::sections().find(|section| section.name == name);
        debug_assert!(described.is_some(), "the section `{name}` is not described");
        self.within(name, name, self.find(name), described.map(keys::Section::all_keys).unwrap_or_default().into())
    }

    /// The table of names under `key`, which is empty if there is none.
    pub(super) fn table(&self, key: &'static str) -> Fields<'a> {
        self.within(key, key, self.node(key), Rc::default())
    }

    /// Each entry of a section as a table of its own, in the order written.
    pub(super) fn tables(&self) -> Vec<Fields<'a>> {
        let open = |entry: &'a Entry| self.within(&entry.key, &entry.written, Some(&entry.node), self.keys.clone());
        self.entries.iter().map(open).collect()
    }

    pub(super) fn entries(&self) -> &'a [Entry] {
        self.entries
    }

    pub(super) fn key_names(&self) -> impl Iterator<Item = &'static str> {
        self.keys.iter().map(|key| key.name)
    }

    fn described(&self, name: &str) -> Option<&'static Key> {
        let key = self.keys.iter().copied().find(|key| key.name == name);
        debug_assert!(key.is_some(), "the key `{name}` is not described");
        key
    }

    fn shape(&self, key: &str) -> Shape {
        self.described(key).map_or(Shape::Value, |key| key.shape)
    }

    fn default(&self, key: &str) -> &'static str {
        self.described(key).and_then(|key| key.default).unwrap_or_default().trim_matches('"')
    }

    fn find(&self, key: &str) -> Option<&'a Node> {
        let mut entries = self.entries.iter().chain(self.inherited.iter().copied().flatten());
        entries.find(|entry| entry.key == key).map(|entry| &entry.node)
    }

    pub(super) fn node(&self, key: &'static str) -> Option<&'a Node> {
        self.find(self.described(key)?.name)
    }

    pub(super) fn check<T>(&self, location: Location, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.report.error(location, error)).ok()
    }

    pub(super) fn text_of(&self, key: &str, node: &'a Node) -> Option<&'a str> {
        let text = match &node.data {
            Data::Text(text) => vet_text(key, text).map(|()| text.as_str()),
            _ => Err(Error::invalid(format!("`{key}` must be text in quotes"))),
        };
        self.check(node.location, text)
    }

    pub(super) fn given_text(&self, key: &'static str) -> Option<&'a str> {
        self.text_of(key, self.node(key)?)
    }

    /// Reads the text that is given with `read`, whose error is reported at that line.
    pub(super) fn parsed<T>(&self, key: &'static str, read: impl FnOnce(&'a str) -> Result<T>) -> Option<T> {
        let node = self.node(key)?;
        self.check(node.location, read(self.text_of(key, node)?))
    }

    /// `meanings` are those of the key's choices, in their order.
    pub(super) fn given_choice<T: Copy>(&self, key: &'static str, meanings: &[T]) -> Option<T> {
        let Shape::Choice(names) = self.shape(key) else { return None };
        let choices: Vec<_> = names.iter().copied().zip(meanings.iter().copied()).collect();
        self.parsed(key, |text| pick(&format!("`{key}`"), text, &choices))
    }

    /// A list, or a single value that stands for a list of one.
    pub(super) fn items(&self, key: &'static str) -> &'a [Node] {
        match self.node(key) {
            Some(Node { data: Data::List(items), .. }) => items,
            Some(node) => std::slice::from_ref(node),
            None => &[],
        }
    }

    pub(super) fn texts(&self, key: &'static str) -> Vec<(&'a str, Location)> {
        self.items(key).iter().filter_map(|node| Some((self.text_of(key, node)?, node.location))).collect()
    }

    pub(super) fn names(&self, key: &'static str) -> Vec<String> {
        self.texts(key).iter().map(|(text, _)| fold(text).into_owned()).collect()
    }

    fn number_of(&self, key: &str, node: &Node, shape: Shape) -> Option<f64> {
        let (low, high) = match shape {
            Shape::Number(low, high) | Shape::Weights(_, low, high) => (low, high),
            Shape::Whole(low, high) => (low.into(), high.into()),
            _ => return None,
        };
        let fault = match node.data {
            Data::Number(number) if !(low..=high).contains(&number) => format!("from {low} to {high}, not {number}"),
            Data::Number(number) if matches!(shape, Shape::Whole(..)) && number.fract() != 0.0 => {
                "a whole number".to_owned()
            }
            Data::Number(number) => return Some(number),
            _ => format!("a number from {low} to {high}, without quotes"),
        };
        self.report.error(node.location, format!("`{key}` must be {fault}"));
        None
    }

    pub(super) fn given_exactly(&self, key: &'static str) -> Option<f64> {
        self.number_of(key, self.node(key)?, self.shape(key))
    }

    pub(super) fn given_number(&self, key: &'static str) -> Option<f32> {
        self.given_exactly(key).map(|number| number as f32)
    }

    fn exactly(&self, key: &'static str) -> f64 {
        self.given_exactly(key).or_else(|| self.default(key).parse().ok()).unwrap_or_default()
    }

    pub(super) fn number(&self, key: &'static str) -> f32 {
        self.exactly(key) as f32
    }

    pub(super) fn count(&self, key: &'static str) -> usize {
        self.exactly(key) as usize
    }

    pub(super) fn given_flag(&self, key: &'static str) -> Option<bool> {
        let node = self.node(key)?;
        if let Data::Flag(flag) = node.data {
            return Some(flag);
        }
        self.report.error(node.location, format!("`{key}` must be true or false, without quotes"));
        None
    }

    pub(super) fn flag(&self, key: &'static str) -> bool {
        self.given_flag(key).unwrap_or(self.default(key) == "true")
    }

    /// In milliseconds.
    pub(super) fn duration(&self, key: &'static str) -> i64 {
        let read = |text| match (parse_duration(text)?.as_millis() as i64, self.shape(key)) {
            (..SECOND, Shape::Interval) => Err(Error::invalid(format!("`{key}` must be at least 1s"))),
            (length, _) => Ok(length),
        };
        self.parsed(key, read).or_else(|| read(self.default(key)).ok()).unwrap_or(0)
    }

    pub(super) fn given_half_life(&self) -> Option<Rate> {
        self.parsed("half_life", rate)
    }

    pub(super) fn half_life(&self) -> Rate {
        self.given_half_life().or_else(|| rate(self.default("half_life")).ok()).unwrap_or(Rate::NEVER)
    }

    pub(super) fn value_of(&self, key: &str, node: &Node) -> Option<Value> {
        let value = match &node.data {
            Data::Text(text) => Ok(Value::Text(text.clone())),
            Data::Number(number) => Ok(Value::Number(*number)),
            Data::Flag(flag) => Ok(Value::Flag(*flag)),
            _ => Err(Error::invalid(format!("`{key}` must be text, a number, true or false"))),
        };
        self.check(node.location, value.and_then(|value| value.vet(key).map(|()| value)))
    }

    /// The names and numbers under `key`, such as `{ fear = 0.9 }`, with each name looked up by `find`.
    pub(super) fn weights<T>(&self, key: &'static str, find: impl Fn(&str) -> Result<T>) -> Vec<(T, f32)> {
        self.table(key).own_weights(self.shape(key), find)
    }

    /// The same, for a table that is all weights.
    pub(super) fn own_weights<T>(&self, shape: Shape, find: impl Fn(&str) -> Result<T>) -> Vec<(T, f32)> {
        let read = |entry: &Entry| {
            let found = self.check(entry.node.location, find(&entry.written));
            found.zip(self.number_of(&entry.written, &entry.node, shape).map(|number| number as f32))
        };
        self.entries.iter().filter_map(read).collect()
    }

    /// Reports every key that is not described.
    pub(super) fn finish(&self) {
        self.refuse_all_but("key", self.key_names().collect());
    }

    /// Reports every section of the root that is not described.
    pub(super) fn finish_root(&self) {
        self.refuse_all_but("section", keys::sections().map(|section| section.name).collect());
    }

    fn refuse_all_but(&self, what: &str, mut known: Vec<&str>) {
        known.sort_unstable();
        for entry in self.entries.iter().filter(|entry| !known.contains(&entry.key.as_str())) {
            let mut message = Error::unknown(what, &entry.written, known.iter().copied()).to_string();
            if !message.ends_with('?') {
                message += &format!("; use one of {}", known.join(", "));
            }
            self.report.error(entry.node.location, message);
        }
    }
}

fn rate(half_life: &str) -> Result<Rate> {
    if fold(half_life) == "never" {
        return Ok(Rate::NEVER);
    }
    match parse_duration(half_life)?.as_millis() {
        0 => Err(Error::invalid("`half_life` must be more than 0, or \"never\"")),
        length => Ok(Rate::of_half_life(length as i64)),
    }
}
