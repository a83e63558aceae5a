//! Adds its id to the name of any entity that shares that name, wherever a view mentions it.

use std::collections::BTreeSet;

use serde_json::Value;
use wherefore::World;

use crate::views::MOST_SCANNED;

#[derive(Default)]
pub(crate) struct Namesakes {
    /// In lower case.
    shared: BTreeSet<String>,
    /// The number of entities, and of the page's changes, when they were found.
    found_at: Option<(usize, u64)>,
}

impl Namesakes {
    pub fn tell_apart(&mut self, world: &World, changes: u64, view: &mut Value) {
        let now = Some((world.entities().len(), changes));
        if self.found_at != now {
            let profiles = world.entities().take(MOST_SCANNED).filter_map(|entity| world.profile(entity).ok());
            let mut names: Vec<String> = profiles.map(|profile| profile.name.to_lowercase()).collect();
            names.sort_unstable();
            self.shared = names.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0].clone()).collect();
            self.found_at = now;
        }
        if !self.shared.is_empty() {
            self.mark(view);
        }
    }

    fn mark(&self, value: &mut Value) {
        if let (Some(id), Some(name)) = (value["id"].as_str(), value["name"].as_str())
            && self.shared.contains(&name.to_lowercase())
        {
            value["name"] = format!("{name} ({id})").into();
        }
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.mark(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.mark(field)),
            _ => {}
        }
    }
}
