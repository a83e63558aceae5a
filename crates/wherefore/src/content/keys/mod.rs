//! Each section and key of content, described once. The loader takes its ranges and defaults from here, and a test
//! writes the JSON Schema and the manual's tables from it.

mod behaviour;
mod cast;
#[cfg(test)]
mod generated;
mod kinds;

pub(super) use behaviour::CONSIDERATION;
pub(super) use kinds::{NOUN, STIR};

use super::settings;

pub(super) struct Section {
    pub(super) name: &'static str,
    pub(super) layout: Layout,
    pub(super) keys: &'static [Key],
    #[cfg(test)]
    about: &'static str,
}

/// How the keys of a section are arranged.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Directly under it.
    Table,
    /// Under each of its entries, which also take `was`.
    Entries,
    /// The same, and any other key is an attribute.
    Entities,
    /// As for entities, with `is` and without the keys that only one entity can have.
    Classes,
    /// Under each of its entries, which no save names.
    Words,
    /// It has none. Each entry is a table of names and weights.
    Weights,
}

pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) shape: Shape,
    /// As it would be written in a file.
    pub(super) default: Option<&'static str>,
    /// What happens without it, where no one value says that.
    #[cfg(test)]
    pub(super) otherwise: Option<&'static str>,
    #[cfg(test)]
    pub(super) about: &'static str,
}

/// What a key's value may be. Each text says what a value stands for, in the manual's words.
#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the schema and the manual read the texts"))]
pub(super) enum Shape {
    Flag,
    Number(f64, f64),
    Whole(u32, u32),
    Duration,
    /// A duration of at least a second.
    Interval,
    /// A duration above 0, or `never`.
    HalfLife,
    Choice(&'static [&'static str]),
    Text(&'static str),
    /// Texts, or one alone.
    List(&'static str),
    /// A table of names, each with a number in this range.
    Weights(&'static str, f64, f64),
    /// A table of names, each with another name.
    Pairs(&'static str),
    /// Tables with these keys, or one alone.
    Tables(&'static [Key]),
    Stirs,
    Noun,
    /// An id, or `false`.
    Place,
    /// Text, a number or a flag.
    Value,
    /// A table of values.
    Attributes,
}

/// One [`Key`], from its doc comment and its line in [`keys!`].
macro_rules! key {
    ($($about:literal)+; $name:ident: $shape:expr $(, default $default:literal)? $(, otherwise $otherwise:literal)?) => {
        $crate::content::keys::Key {
            name: stringify!($name),
            shape: {
                use $crate::content::keys::Shape::*;
                $shape
            },
            default: [$(Some(stringify!($default)),)? None][0],
            #[cfg(test)]
            otherwise: [$(Some($otherwise),)? None][0],
            #[cfg(test)]
            about: concat!($($about),+),
        }
    };
}
pub(super) use key;

/// Lists of keys. Each key is its meaning, its name, its [`Shape`], and perhaps a `default` or an `otherwise`.
macro_rules! keys {
    ($($list:ident {$(
        $(#[doc = $about:literal])+
        $name:ident: $shape:expr $(, default $default:literal)? $(, otherwise $otherwise:literal)?;
    )*})*) => {$(
        pub(in crate::content) const $list: &[$crate::content::keys::Key] = &[$(
            $crate::content::keys::key!($($about)+; $name: $shape $(, default $default)? $(, otherwise $otherwise)?)
        ),*];
    )*};
}
use keys;

const WAS: Key = key!("Former names, so that old saves still find it."; was: List("names"));
const IS: Key = key!("The class whose defaults it inherits."; is: Text("class"));

/// The keys of an entity that a class cannot set for it.
pub(super) const PERSONAL: [&str; 4] = ["name", "at", "class", "relations"];

const SECTIONS: &[Section] = &[
    Section::new("world", Layout::Table, cast::WORLD, "The whole world: its library, and how it starts."),
    Section::new("character", Layout::Entities, cast::ENTITY, "Characters, by id: they know, feel and plan."),
    Section::new("group", Layout::Entities, cast::ENTITY, "Groups, by id: they have members and a stance."),
    Section::new("object", Layout::Entities, cast::ENTITY, "Objects, by id."),
    Section::new("place", Layout::Entities, cast::ENTITY, "Places, by id."),
    Section::new("class", Layout::Classes, cast::ENTITY, "Defaults for entities."),
    Section::new("attribute", Layout::Entries, cast::ATTRIBUTE, "A declared attribute of entities or relations."),
    Section::new("relation", Layout::Entries, kinds::RELATION, "A kind of relation."),
    Section::new("tally", Layout::Entries, kinds::TALLY, "A named cause for `nudge`."),
    Section::new("event", Layout::Entries, kinds::EVENT, "A kind of event."),
    Section::new("norm", Layout::Entries, kinds::NORM, "What some characters hold to be right or wrong."),
    Section::new("dimension", Layout::Entries, kinds::DIMENSION, "A dimension of feeling, which is also an emotion."),
    Section::new("emotion", Layout::Entries, kinds::EMOTION, "A mix of dimensions."),
    Section::new("expression", Layout::Table, kinds::EXPRESSION, "The outputs of a face."),
    Section::new("action_unit", Layout::Weights, &[], "Movements of the face, each with the blend shapes it moves."),
    Section::new("action", Layout::Entries, behaviour::ACTION, "Something that a character can try."),
    Section::new("rule", Layout::Entries, behaviour::RULE, "Commands that news or a condition sets off."),
    Section::new("drive", Layout::Entries, behaviour::DRIVE, "A need that rises as time passes."),
    Section::new("aim", Layout::Entries, behaviour::AIM, "A goal that a free character may take up."),
    Section::new("story", Layout::Words, behaviour::STORY, "A pattern of events that is worth telling."),
    Section::new("reaction", Layout::Entries, behaviour::REACTION, "A line said when its condition fits best."),
    Section::new("quest", Layout::Entries, behaviour::QUEST, "A task offered for each match of its condition."),
    Section::new("line", Layout::Words, behaviour::LINE, "A writer's answer, said in place of the engine's."),
    Section::new("predicate", Layout::Entries, cast::PREDICATE, "A value that the game supplies to conditions."),
    Section::new("verb", Layout::Words, cast::VERB, "The forms of an English verb, by its plain form."),
    Section::new("amendment", Layout::Words, cast::AMENDMENT, "Commands that follow the world's `start`."),
];

pub(super) fn sections() -> impl Iterator<Item = &'static Section> {
    SECTIONS.iter().chain(settings::SECTIONS)
}

impl Section {
    pub(super) const fn new(name: &'static str, layout: Layout, keys: &'static [Key], _about: &'static str) -> Section {
        Section {
            name,
            layout,
            keys,
            #[cfg(test)]
            about: _about,
        }
    }

    /// Its own keys, and those that its layout brings.
    pub(super) fn all_keys(&self) -> Vec<&'static Key> {
        let mut keys: Vec<&'static Key> = self.keys.iter().collect();
        if self.layout == Layout::Classes {
            keys.retain(|key| !PERSONAL.contains(&key.name));
            keys.push(&IS);
        }
        if matches!(self.layout, Layout::Entries | Layout::Entities | Layout::Classes) {
            keys.push(&WAS);
        }
        keys
    }
}
