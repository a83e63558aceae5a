//! The names that a save uses, and the way from the rulebook's numbers to the save's and back.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::rulebook::Rulebook;
use crate::content::table::Table;
use crate::ground::definitions::Roles;
use crate::ground::ids::Entity;
use crate::state::texts::Texts;

/// The tables of content that state refers to. The order is part of the format.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    Relation,
    Event,
    Emotion,
    Dimension,
    Action,
    Rule,
    Reaction,
    Quest,
    Class,
}

const LISTS: [List; 9] = [
    List::Relation,
    List::Event,
    List::Emotion,
    List::Dimension,
    List::Action,
    List::Rule,
    List::Reaction,
    List::Quest,
    List::Class,
];

/// What the tables have in common.
trait Listing {
    fn name(&self, index: u16) -> Option<&str>;
    fn position(&self, saved: &str) -> Option<u16>;
    fn what(&self) -> &'static str;
}

impl<T> Listing for Table<T> {
    fn name(&self, index: u16) -> Option<&str> {
        (usize::from(index) < self.len()).then(|| Table::name(self, index))
    }

    fn position(&self, saved: &str) -> Option<u16> {
        self.get_saved(saved)
    }

    fn what(&self) -> &'static str {
        Table::what(self)
    }
}

impl List {
    fn table(self, book: &Rulebook) -> &dyn Listing {
        match self {
            List::Relation => &book.relations,
            List::Event => &book.events,
            List::Emotion => &book.emotions,
            List::Dimension => &book.dimensions,
            List::Action => &book.actions,
            List::Rule => &book.rules,
            List::Reaction => &book.reactions,
            List::Quest => &book.quests,
            List::Class => &book.classes,
        }
    }

    /// The names of the entities that state keeps in order for one entry: its roles, or a rule's variables.
    fn roles(self, book: &Rulebook, index: u16) -> Vec<String> {
        match self {
            List::Relation => book.relation_roles.clone(),
            List::Event => book.events[index].roles.clone(),
            List::Action => book.actions[index].roles.clone(),
            List::Rule => book.rules[index]
                .when
                .iter()
                .flat_map(|when| when.outputs.iter().map(|slot| when.slots[usize::from(*slot)].clone()))
                .collect(),
            _ => Vec::new(),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Legend {
    /// For each list, the names in use, each with its roles.
    lists: [Vec<(String, Vec<String>)>; LISTS.len()],
    /// The causes of tallies.
    texts: Vec<String>,
}

/// One direction between the rulebook's numbers and a save's. `None` is something that cannot be carried over.
pub(super) trait Names {
    /// Whether the data is from outside, and has to be checked.
    const CHECKS: bool = true;

    fn index(&mut self, list: List, index: u16) -> Option<u16>;

    fn text(&mut self, number: u32) -> Option<u32> {
        Some(number)
    }

    /// Puts `roles` in the order that the far side has for the entry `index` of the near side.
    fn arrange(&self, _: List, _index: u16, _roles: &mut Roles) {}
}

pub(super) struct Outgoing<'a> {
    book: &'a Rulebook,
    texts: &'a Texts,
    pub(super) legend: Legend,
    numbers: [Vec<Option<u16>>; LISTS.len()],
    text_numbers: Vec<Option<u32>>,
}

impl<'a> Outgoing<'a> {
    pub(super) fn new(book: &'a Rulebook, texts: &'a Texts) -> Outgoing<'a> {
        Outgoing { book, texts, legend: Legend::default(), numbers: Default::default(), text_numbers: Vec::new() }
    }
}

fn slot<T: Clone>(numbers: &mut Vec<Option<T>>, position: usize) -> &mut Option<T> {
    if numbers.len() <= position {
        numbers.resize(position + 1, None);
    }
    &mut numbers[position]
}

impl Names for Outgoing<'_> {
    const CHECKS: bool = false;

    #[inline]
    fn index(&mut self, list: List, index: u16) -> Option<u16> {
        let names = &mut self.legend.lists[list as usize];
        Some(*slot(&mut self.numbers[list as usize], index.into()).get_or_insert_with(|| {
            names
                .push((list.table(self.book).name(index).unwrap_or_default().to_owned(), list.roles(self.book, index)));
            names.len() as u16 - 1
        }))
    }

    #[inline]
    fn text(&mut self, number: u32) -> Option<u32> {
        Some(*slot(&mut self.text_numbers, number as usize).get_or_insert_with(|| {
            let text = self.texts.get(number);
            self.legend.texts.push(text.to_string());
            self.legend.texts.len() as u32 - 1
        }))
    }
}

struct Found {
    index: u16,
    /// For each role that the content has now, its position in the save.
    roles: Vec<Option<usize>>,
}

pub(super) struct Incoming {
    lists: [Vec<Option<Found>>; LISTS.len()],
    text_numbers: Vec<u32>,
    /// What the content no longer has.
    pub(super) losses: BTreeSet<String>,
}

impl Incoming {
    pub(super) fn new(book: &Rulebook, legend: &Legend, texts: &mut Texts) -> Incoming {
        let mut losses = BTreeSet::new();
        let lists = LISTS.map(|list| {
            let table = list.table(book);
            let found = legend.lists[list as usize].iter().map(|(name, saved)| {
                let Some(index) = table.position(name) else {
                    losses.insert(format!(
                        "the {} `{name}` is no longer in the content, so what used it was dropped",
                        table.what()
                    ));
                    return None;
                };
                let now = list.roles(book, index);
                // A new name in the place of one that has gone is that role renamed.
                let renamed =
                    |position: usize| saved.get(position).is_some_and(|old| !now.contains(old)).then_some(position);
                let roles: Vec<_> = now
                    .iter()
                    .enumerate()
                    .map(|(position, role)| saved.iter().position(|old| old == role).or(renamed(position)))
                    .collect();
                for (_, role) in saved
                    .iter()
                    .enumerate()
                    .filter(|(position, _)| list != List::Rule && !roles.contains(&Some(*position)))
                {
                    losses.insert(format!(
                        "the {} `{name}` no longer has the role `{role}`, so who filled it was dropped",
                        table.what()
                    ));
                }
                Some(Found { index, roles })
            });
            found.collect()
        });
        let renamed = |text: &String| {
            texts.intern(book.tallies.get(text).map_or_else(
                || book.tallies.get_saved(text).map_or(text.as_str(), |kind| book.tallies.name(kind)),
                |_| text,
            ))
        };
        Incoming { lists, text_numbers: legend.texts.iter().map(renamed).collect(), losses }
    }

    fn found(&self, list: List, index: u16) -> Option<&Found> {
        self.lists[list as usize].get(usize::from(index))?.as_ref()
    }
}

impl Names for Incoming {
    #[inline]
    fn index(&mut self, list: List, index: u16) -> Option<u16> {
        self.found(list, index).map(|found| found.index)
    }

    #[inline]
    fn text(&mut self, number: u32) -> Option<u32> {
        self.text_numbers.get(number as usize).copied()
    }

    fn arrange(&self, list: List, index: u16, roles: &mut Roles) {
        if let Some(found) = self.found(list, index) {
            *roles = found
                .roles
                .iter()
                .map(|saved| saved.and_then(|saved| roles.get(saved)).copied().unwrap_or(Entity::NOBODY))
                .collect();
        }
    }
}

/// For checking data that already has the rulebook's numbers.
pub(super) struct Unchanged<'a>(pub(super) &'a Rulebook);

impl Names for Unchanged<'_> {
    fn index(&mut self, list: List, index: u16) -> Option<u16> {
        list.table(self.0).name(index).map(|_| index)
    }
}
