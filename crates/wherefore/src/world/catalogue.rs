//! What a world holds, by name and by count, for tools.

use serde::Serialize;

use super::World;
use crate::ground::error::{Error, Result};

/// A list of names in content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Section {
    /// Kinds of relation.
    Relations,
    /// Kinds of event.
    Events,
    /// Feeling dimensions.
    Dimensions,
    /// Emotions, the dimensions among them.
    Emotions,
    /// Actions.
    Actions,
    /// Reactions.
    Reactions,
    /// Quests.
    Quests,
    /// Entity classes.
    Classes,
    /// Blend shapes, in the order of [`World::express`].
    BlendShapes,
    /// Posture values, in the order of [`World::express`].
    Postures,
    /// `[story]`.
    Stories,
    /// `[amendment]`, in the order in which they run.
    Amendments,
    /// `[line]`.
    Lines,
}

/// How much a world holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// The retired included.
    pub entities: usize,
    /// Descriptions: one for each pair and top-level kind.
    pub relations: usize,
    /// Events and secret relations that are still stored.
    pub events: usize,
    /// What characters hold of their own: versions of events, and entities that they have feelings about.
    pub thoughts: usize,
    /// Thoughts that are stored once for several members of a group.
    pub group_thoughts: usize,
    /// Bytes allocated for thoughts, feelings and their history, shared ones included.
    pub thought_bytes: usize,
    /// Bytes allocated for the whole state. Maps are estimated.
    pub bytes: usize,
}

impl World {
    /// The names in one list of content.
    pub fn names(&self, section: Section) -> Vec<&str> {
        let book = &self.book;
        match section {
            Section::Relations => book.relations.names().collect(),
            Section::Events => book.events.names().collect(),
            Section::Dimensions => book.dimensions.names().collect(),
            Section::Emotions => book.emotions.names().collect(),
            Section::Actions => book.actions.names().collect(),
            Section::Reactions => book.reactions.names().collect(),
            Section::Quests => book.quests.names().collect(),
            Section::Classes => book.classes.names().collect(),
            Section::Stories => book.stories.names().collect(),
            Section::Lines => book.lines.names().collect(),
            Section::Amendments => book.start.amendments.iter().map(String::as_str).collect(),
            Section::BlendShapes => book.expression.shapes.iter().map(String::as_str).collect(),
            Section::Postures => book.expression.postures.iter().map(String::as_str).collect(),
        }
    }

    /// The role names of one of the [`Section::Actions`] or [`Section::Events`].
    ///
    /// # Errors
    /// There is no such name, or the section has no roles.
    pub fn roles(&self, section: Section, name: &str) -> Result<&[String]> {
        match section {
            Section::Actions => Ok(&self.book.actions[self.book.actions.find(name)?].roles),
            Section::Events => Ok(&self.book.events[self.book.events.find(name)?].roles),
            _ => Err(Error::invalid("only actions and events have roles")),
        }
    }

    /// Counts what it holds. This visits every mind.
    pub fn stats(&self) -> Stats {
        let state = &self.state;
        let mut thoughts = 0;
        for mind in state.cast().entities().map(|entity| state.mind(entity)) {
            let subjects = mind.feelings().chunk_by(|one, other| one.about == other.about);
            thoughts +=
                mind.thought_count() + subjects.filter(|feelings| feelings[0].about.as_entity().is_some()).count();
        }
        let (thought_bytes, bytes) = state.bytes();
        Stats {
            entities: state.cast().len(),
            relations: state.relations().descriptions().len(),
            events: state.events().ids().len(),
            thoughts,
            group_thoughts: state.shared().iter().count(),
            thought_bytes,
            bytes,
        }
    }
}
