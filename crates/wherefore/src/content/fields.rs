//! Reads the keys of one table, noting each mistake and carrying on.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use super::tree::{Data, Entry, Location, Node, Report};
use crate::ground::error::{Error, Result};
use crate::ground::fading::Rate;
use crate::ground::names::fold;
use crate::ground::time::parse_duration;
use crate::ground::value::Value;
use crate::ground::vetting::{pick, vet_text};

pub(super) struct Fields<'a> {
    pub(super) name: &'a str,
    pub(super) written: &'a str,
    pub(super) location: Location,
    pub(super) report: &'a Report,
    entries: &'a [Entry],
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Fields<'a> {
    pub(super) fn root(entries: &'a [Entry], report: &'a Report) -> Fields<'a> {
        Fields { name: "", written: "", location: Location::default(), report, entries, asked: RefCell::default() }
    }

    pub(super) fn open(&self, name: &'a str, written: &'a str, node: &'a Node) -> Fields<'a> {
        let entries = match &node.data {
            Data::Table(entries) => entries.as_slice(),
            _ => {
                self.report.error(node.location, format!("`{written}` must be a table of keys"));
                &[]
            }
        };
        Fields { name, written, location: node.location, report: self.report, entries, asked: RefCell::default() }
    }

    /// The table under `key`, which is empty if there is none.
    pub(super) fn table(&self, key: &'static str) -> Fields<'a> {
        match self.node(key) {
            Some(node) => self.open(key, key, node),
            None => Fields { name: key, location: self.location, ..Fields::root(&[], self.report) },
        }
    }

    /// Each entry as a table of its own, in the order written.
    pub(super) fn tables(&self) -> Vec<Fields<'a>> {
        self.entries.iter().map(|entry| self.open(&entry.key, &entry.written, &entry.node)).collect()
    }

    pub(super) fn entries(&self) -> &'a [Entry] {
        self.entries
    }

    pub(super) fn node(&self, key: &'static str) -> Option<&'a Node> {
        self.asked.borrow_mut().push(key);
        self.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.node)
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

    pub(super) fn text(&self, key: &'static str) -> Option<&'a str> {
        self.text_of(key, self.node(key)?)
    }

    /// Reads text with `read`, whose error is reported at that line.
    pub(super) fn parsed<T>(&self, key: &'static str, read: impl FnOnce(&'a str) -> Result<T>) -> Option<T> {
        let node = self.node(key)?;
        self.check(node.location, read(self.text_of(key, node)?))
    }

    pub(super) fn choice<T: Copy>(&self, key: &'static str, choices: &[(&'static str, T)]) -> Option<T> {
        self.parsed(key, |text| pick(&format!("`{key}`"), text, choices))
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

    pub(super) fn number_of(&self, key: &str, node: &Node, range: RangeInclusive<f64>) -> Option<f64> {
        let (low, high) = (range.start(), range.end());
        let number = match node.data {
            Data::Number(number) if range.contains(&number) => Ok(number),
            Data::Number(number) => Err(Error::invalid(format!("`{key}` must be from {low} to {high}, not {number}"))),
            _ => Err(Error::invalid(format!("`{key}` must be a number from {low} to {high}, without quotes"))),
        };
        self.check(node.location, number)
    }

    pub(super) fn number(&self, key: &'static str, range: RangeInclusive<f64>) -> Option<f32> {
        self.number_of(key, self.node(key)?, range).map(|number| number as f32)
    }

    pub(super) fn count(&self, key: &'static str, range: RangeInclusive<u32>) -> Option<usize> {
        let node = self.node(key)?;
        let number = self.number_of(key, node, f64::from(*range.start())..=f64::from(*range.end()))?;
        let whole = (number.fract() == 0.0).then_some(number as usize);
        self.check(node.location, whole.ok_or_else(|| Error::invalid(format!("`{key}` must be a whole number"))))
    }

    pub(super) fn flag(&self, key: &'static str) -> Option<bool> {
        let node = self.node(key)?;
        match node.data {
            Data::Flag(flag) => Some(flag),
            _ => {
                self.check(node.location, Err(Error::invalid(format!("`{key}` must be true or false, without quotes"))))
            }
        }
    }

    /// In milliseconds.
    pub(super) fn duration(&self, key: &'static str) -> Option<i64> {
        self.parsed(key, |text| Ok(parse_duration(text)?.as_millis() as i64))
    }

    pub(super) fn half_life(&self) -> Option<Rate> {
        self.parsed("half_life", |text| {
            if fold(text) == "never" {
                return Ok(Rate::NEVER);
            }
            match parse_duration(text)?.as_millis() {
                0 => Err(Error::invalid("`half_life` must be more than 0, or \"never\"")),
                length => Ok(Rate::of_half_life(length as i64)),
            }
        })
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

    /// A table of names and numbers, such as `{ fear = 0.9 }`, with each name looked up by `find`.
    pub(super) fn weights<T>(&self, range: RangeInclusive<f64>, find: impl Fn(&str) -> Result<T>) -> Vec<(T, f32)> {
        let read = |entry: &Entry| {
            let found = self.check(entry.node.location, find(&entry.written));
            found.zip(self.number_of(&entry.written, &entry.node, range.clone()).map(|number| number as f32))
        };
        self.entries.iter().filter_map(read).collect()
    }

    /// The entries that nothing has asked for.
    pub(super) fn rest(&self) -> Vec<&'a Entry> {
        let asked = self.asked.borrow();
        self.entries.iter().filter(|entry| !asked.contains(&entry.key.as_str())).collect()
    }

    pub(super) fn asked(&self) -> Vec<&'static str> {
        self.asked.borrow().clone()
    }

    /// Reports every key that nothing has asked for.
    pub(super) fn finish(&self) {
        let what = if self.name.is_empty() { "section" } else { "key" };
        for entry in self.rest() {
            let mut message = Error::unknown(what, &entry.written, self.asked()).to_string();
            if !message.ends_with('?') {
                let mut known = self.asked();
                known.sort_unstable();
                known.dedup();
                message += &format!("; use one of {}", known.join(", "));
            }
            self.report.error(entry.node.location, message);
        }
    }
}
