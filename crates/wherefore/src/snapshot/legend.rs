//! The names that a save uses, and the way from the rulebook's ids to the save's numbers and back.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::format2::world::{List, Name};
use crate::content::rulebook::Rulebook;
use crate::content::table::Table;
use crate::ground::numbers::{
    ActionId, AimId, ClassId, ContentId, DimensionId, DriveId, EmotionId, EventKindId, NormId, QuestId, ReactionId,
    RelationId, RuleId,
};
use crate::state::texts::TextId;

/// An id of content that state can hold.
pub(super) trait Listed: ContentId {
    const LIST: List;
}

macro_rules! listed {
    ($($id:ident in $list:ident),*) => {$(
        impl Listed for $id {
            const LIST: List = List::$list;
        }
    )*};
}

listed!(RelationId in Relation, EventKindId in Event, EmotionId in Emotion, DimensionId in Dimension);
listed!(DriveId in Drive, AimId in Aim);
listed!(ActionId in Action, RuleId in Rule, ReactionId in Reaction, QuestId in Quest, ClassId in Class, NormId in Norm);

/// What the tables have in common.
trait Listing {
    fn count(&self) -> usize;
    fn name_at(&self, position: usize) -> &str;
    fn position(&self, saved: &str) -> Option<usize>;
    fn what(&self) -> &'static str;
}

impl<I: ContentId, T> Listing for Table<I, T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn name_at(&self, position: usize) -> &str {
        self.name(I::at(position))
    }

    fn position(&self, saved: &str) -> Option<usize> {
        self.get_saved(saved).map(I::index)
    }

    fn what(&self) -> &'static str {
        Table::what(self)
    }
}

fn table(book: &Rulebook, list: List) -> &dyn Listing {
    match list {
        List::Relation => &book.relations,
        List::Event => &book.events,
        List::Emotion => &book.emotions,
        List::Dimension => &book.dimensions,
        List::Action => &book.actions,
        List::Rule => &book.rules,
        List::Reaction => &book.reactions,
        List::Quest => &book.quests,
        List::Class => &book.classes,
        List::Norm => &book.norms,
        List::Drive => &book.drives,
        List::Aim => &book.aims,
    }
}

fn name(book: &Rulebook, list: List, position: usize) -> Name {
    let roles = match list {
        List::Relation => book.relation_roles.clone(),
        List::Event => book.events[EventKindId::at(position)].roles.clone(),
        List::Action => book.actions[ActionId::at(position)].roles.clone(),
        List::Rule => {
            let rule = &book.rules[RuleId::at(position)];
            rule.latched_slots().iter().map(|slot| rule.effects.slots[usize::from(*slot)].clone()).collect()
        }
        _ => Vec::new(),
    };
    Name { list, name: table(book, list).name_at(position).to_owned(), roles }
}

/// Gives content the numbers under which it is written.
pub(super) trait Numbering {
    fn number<I: Listed>(&mut self, id: I) -> u16;
}

/// Keeps the rulebook's own numbers, for what is only ever read under the same content.
pub(super) struct AsInRulebook;

impl Numbering for AsInRulebook {
    fn number<I: Listed>(&mut self, id: I) -> u16 {
        id.index() as u16
    }
}

/// Numbers names and texts in order of first use.
#[derive(Default)]
pub(super) struct Outgoing {
    numbers: [Vec<Option<u16>>; List::ALL.len()],
    /// For each list, the positions in the rulebook, in order of number.
    used: [Vec<usize>; List::ALL.len()],
    text_numbers: FxHashMap<TextId, u32>,
    texts: Vec<TextId>,
}

impl Numbering for Outgoing {
    #[inline]
    fn number<I: Listed>(&mut self, id: I) -> u16 {
        let (numbers, used) = (&mut self.numbers[I::LIST as usize], &mut self.used[I::LIST as usize]);
        if numbers.len() <= id.index() {
            numbers.resize(id.index() + 1, None);
        }
        *numbers[id.index()].get_or_insert_with(|| {
            used.push(id.index());
            used.len() as u16 - 1
        })
    }
}

impl Outgoing {
    #[inline]
    pub(super) fn text(&mut self, text: TextId) -> u32 {
        *self.text_numbers.entry(text).or_insert_with(|| {
            self.texts.push(text);
            self.texts.len() as u32 - 1
        })
    }

    pub(super) fn names(&self, book: &Rulebook) -> impl Iterator<Item = Name> {
        List::ALL
            .into_iter()
            .flat_map(move |list| self.used[list as usize].iter().map(move |position| name(book, list, *position)))
    }

    pub(super) fn texts(&self) -> &[TextId] {
        &self.texts
    }
}

/// Where one of a save's names is in today's content.
pub(super) struct Found {
    pub(super) position: usize,
    /// For each role that the content has now, its position in the save.
    pub(super) roles: Vec<Option<usize>>,
}

#[derive(Default)]
pub(super) struct Incoming {
    /// `None` is a name that has gone.
    lists: [Vec<Option<Found>>; List::ALL.len()],
    /// What the content no longer has.
    pub(super) losses: BTreeSet<String>,
}

impl Incoming {
    /// The reverse of [`AsInRulebook`].
    pub(super) fn as_in_rulebook(book: &Rulebook) -> Incoming {
        let mut incoming = Incoming::default();
        for list in List::ALL {
            for position in 0..table(book, list).count() {
                incoming.add(book, &name(book, list, position));
            }
        }
        incoming
    }

    /// Takes the next name of its list.
    pub(super) fn add(&mut self, book: &Rulebook, saved: &Name) {
        let (table, list) = (table(book, saved.list), &mut self.lists[saved.list as usize]);
        let entry = format_args!("the {} `{}`", table.what(), saved.name);
        let Some(position) = table.position(&saved.name) else {
            self.losses.insert(format!("{entry} is no longer in the content, so what used it was dropped"));
            return list.push(None);
        };
        let now = name(book, saved.list, position).roles;
        // A new name in the place of one that has gone is that role renamed.
        let renamed = |place: usize| saved.roles.get(place).is_some_and(|old| !now.contains(old)).then_some(place);
        let roles: Vec<_> = now
            .iter()
            .enumerate()
            .map(|(place, role)| saved.roles.iter().position(|old| old == role).or(renamed(place)))
            .collect();
        for (place, role) in saved.roles.iter().enumerate() {
            if saved.list != List::Rule && !roles.contains(&Some(place)) {
                self.losses.insert(format!("{entry} no longer has the role `{role}`, so who filled it was dropped"));
            }
        }
        list.push(Some(Found { position, roles }));
    }

    /// `None` if the save has no name of that number.
    #[inline]
    pub(super) fn get(&self, list: List, number: u16) -> Option<&Option<Found>> {
        self.lists[list as usize].get(usize::from(number))
    }
}
