//! The types of format 2, which is written today. They are stored by position, as `rows` describes: a struct may gain a
//! field at its end if it is a row, and an enum may gain a variant at its end. Nothing else may change.
//!
//! A `u16` that stands for content is a position in the save's own [`Name`](world::Name)s of that list.

pub(crate) mod crowd;
pub(super) mod mind;
pub(crate) mod reasons;
pub(crate) mod recording;
pub(super) mod world;

/// The sections of a save.
pub(super) mod section {
    /// The stamp of the content that it was saved under. It is no part of the hash.
    pub(crate) const CONTENT: &str = "content";
    pub(crate) const NAMES: &str = "names";
    /// The causes of tallies.
    pub(crate) const TEXTS: &str = "texts";
    pub(crate) const CLOCK: &str = "clock";
    pub(crate) const ENTITIES: &str = "entities";
    pub(crate) const EVENTS: &str = "events";
    pub(crate) const RELATIONS: &str = "relations";
    /// One row for each slot, which may be empty.
    pub(crate) const GROUP_THOUGHTS: &str = "group thoughts";
    /// Groups, each with a subject on which it no longer merges.
    pub(crate) const STOPPED_TRENDS: &str = "stopped trends";
    /// One row for each entity.
    pub(crate) const MINDS: &str = "minds";

    /// Commands, each after the time at which it is due.
    pub(crate) const DELAYED: &str = "delayed";

    /// The same for the changes that the game has posted.
    pub(crate) const POSTED: &str = "posted";

    pub(crate) const ALL: [&str; 12] = [
        CONTENT,
        NAMES,
        TEXTS,
        CLOCK,
        ENTITIES,
        EVENTS,
        RELATIONS,
        GROUP_THOUGHTS,
        STOPPED_TRENDS,
        MINDS,
        DELAYED,
        POSTED,
    ];
}
