//! What wording needs to know of the world.

use std::borrow::Cow;

use crate::ground::ids::{Entity, Pronouns, Sort};
use crate::ground::meaning::Topic;

/// Someone or something that can be mentioned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Person<'a> {
    pub(crate) id: &'a str,
    pub(crate) name: &'a str,
    pub(crate) pronouns: Pronouns,
    pub(crate) sort: Sort,
}

/// How the speaker is tied to someone or something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bond<'a> {
    pub(crate) relation: &'a str,
    pub(crate) reverse: bool,
    /// The speaker would describe nobody else so.
    pub(crate) is_only: bool,
    /// It is near family. In a composed answer, anyone else goes by name.
    pub(crate) is_close: bool,
    /// The speaker has outlived it, and has another now.
    pub(crate) is_late: bool,
    /// The English noun, as in "my brother". `None` is possession: "the jewellery" becomes "my jewellery".
    pub(crate) noun: Option<&'a str>,
}

/// The value of an attribute, as a line quotes it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Quoted<'a> {
    Number(f64),
    Text(&'a str),
    Entity(Entity),
}

/// The world's names and phrases.
pub(crate) trait Names {
    fn person(&self, entity: Entity) -> Person<'_>;

    fn bond(&self, speaker: Entity, entity: Entity) -> Option<Bond<'_>>;

    /// Whether the speaker is openly a member of this group.
    fn belongs(&self, speaker: Entity, group: Entity) -> bool;
    /// An attribute, unless it is private to someone other than the speaker.
    fn value(&self, speaker: Option<Entity>, entity: Entity, key: &str) -> Option<Quoted<'_>>;
    /// The kind of event above this one, if this one has no words of its own.
    fn worded_as(&self, _event: &str) -> Option<&str> {
        None
    }
    /// The English template from content.
    fn says(&self, topic: Topic, name: &str) -> Cow<'_, str>;
}

/// Who speaks to whom, and how.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting<'a> {
    pub(crate) language: &'a str,
    /// "I". `None` is narration.
    pub(crate) speaker: Option<Entity>,
    /// "You".
    pub(crate) listener: Option<Entity>,
    pub(crate) voice: Option<Voice<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice<'a> {
    pub(crate) name: &'a str,
    pub(crate) built_in: BuiltIn,
}

/// When the engine's own voice of the same name has a say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    /// The name is only the speaker's id.
    Never,
    /// A game that has its own voice of this name hears nothing else.
    UnlessReplaced,
    Always,
}
