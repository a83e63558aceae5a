//! The small values that many calls share.

use std::ffi::c_char;

use wherefore::{Content, Entity, News, Subject, Value};

use crate::arguments::{array, text, utf8};
use crate::status::{Refusal, Result, WHEREFORE_ERROR_UNKNOWN};

/// A character, group, object or place. It stays valid for the life of the world and of its saves. Entities are
/// numbered from 1 in order of creation.
pub type WhereforeEntity = u32;
/// No entity.
pub const WHEREFORE_NOBODY: WhereforeEntity = 0;

/// An event, a secret relation or one false version of either; 0 is none. It goes stale once nobody knows of it any
/// more, unless it has a label or is pinned.
pub type WhereforeNews = u64;

/// Names one request to perform an action, so that a late report cannot complete a different one. 0 is none.
pub type WhereforeTicket = u64;

/// A budget that never runs out.
pub const WHEREFORE_UNLIMITED: u32 = 0xffff_ffff;

// JavaScript would have to make a BigInt for each 64-bit argument. News and tickets fit in its own numbers.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[doc(hidden)]
pub type NewsArgument = f64;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[doc(hidden)]
pub type NewsArgument = u64;
#[doc(hidden)]
pub type TicketArgument = NewsArgument;

pub(crate) trait Bits {
    fn bits(self) -> u64;
}

impl Bits for u64 {
    fn bits(self) -> u64 {
        self
    }
}

impl Bits for f64 {
    fn bits(self) -> u64 {
        self as u64
    }
}

/// The bits of news or a ticket, in whichever type it came.
pub(crate) fn bits(number: impl Bits) -> u64 {
    number.bits()
}

/// One file of content, from wherever the game keeps its assets.
#[repr(C)]
pub struct WhereforeFile {
    /// It appears in error messages. A name that ends in `.ftl` is Fluent, and any other is TOML.
    pub name: *const c_char,
    /// UTF-8, which need not end in NUL.
    pub bytes: *const u8,
    /// In bytes.
    pub length: usize,
}

pub(crate) unsafe fn content(files: *const WhereforeFile, count: usize) -> Result<Content> {
    unsafe {
        array("files", files, count)?.iter().try_fold(Content::new(), |content, file| {
            let name = text("file.name", file.name)?;
            Ok(content.file(name, utf8(name, array("file.bytes", file.bytes, file.length)?)?))
        })
    }
}

/// A number that may be left to its default: `{true, 0.5f}`, or all zero.
#[repr(C)]
pub struct WhereforeOptional {
    /// Whether `value` counts.
    pub given: bool,
    /// The number.
    pub value: f32,
}

impl WhereforeOptional {
    pub(crate) fn of(number: Option<f32>) -> Self {
        WhereforeOptional { given: number.is_some(), value: number.unwrap_or_default() }
    }
}

/// Which field of a `WhereforeValue` counts: one of `WHEREFORE_VALUE_*`.
pub type WhereforeValueKind = u32;
/// None: an attribute that was never set. It counts as false and as 0.
pub const WHEREFORE_VALUE_UNSET: WhereforeValueKind = 0;
/// None: something that the character cannot know, or an id that names nothing.
pub const WHEREFORE_VALUE_UNKNOWN: WhereforeValueKind = 1;
/// `flag`.
pub const WHEREFORE_VALUE_FLAG: WhereforeValueKind = 2;
/// `number`.
pub const WHEREFORE_VALUE_NUMBER: WhereforeValueKind = 3;
/// `text`.
pub const WHEREFORE_VALUE_TEXT: WhereforeValueKind = 4;
/// `entity`, with its id as `text`, and its `handle` if it has one. Only a predicate gets these.
pub const WHEREFORE_VALUE_ENTITY: WhereforeValueKind = 5;

/// An attribute, or an argument of a predicate.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WhereforeValue {
    /// Which of the other fields counts.
    pub kind: WhereforeValueKind,
    /// The entity.
    pub entity: WhereforeEntity,
    /// The number.
    pub number: f64,
    /// The game's own handle for the entity, if `has_handle`.
    pub handle: u64,
    /// The text, or the entity's id. It is never NULL when it comes back.
    pub text: *const c_char,
    /// Whether `handle` counts.
    pub has_handle: bool,
    /// True or false.
    pub flag: bool,
}

impl WhereforeValue {
    pub(crate) const UNSET: WhereforeValue = WhereforeValue {
        kind: WHEREFORE_VALUE_UNSET,
        entity: WHEREFORE_NOBODY,
        number: 0.0,
        handle: 0,
        text: c"".as_ptr(),
        has_handle: false,
        flag: false,
    };
}

pub(crate) unsafe fn value_in(name: &str, value: &WhereforeValue) -> Result<Value> {
    match value.kind {
        WHEREFORE_VALUE_FLAG => Ok(value.flag.into()),
        WHEREFORE_VALUE_NUMBER => Ok(value.number.into()),
        WHEREFORE_VALUE_TEXT => Ok(unsafe { text(name, value.text) }?.into()),
        _ => Err(Refusal::argument(format!("each of `{name}` must be a flag, a number or text"))),
    }
}

/// The engine counts entities from 0. Here they count from 1, so that a zeroed field names nobody.
pub(crate) fn entity_in(name: &str, entity: WhereforeEntity) -> Result<Entity> {
    let nobody = || Refusal::new(WHEREFORE_ERROR_UNKNOWN, format!("`{name}` is nobody"));
    entity.checked_sub(1).map(Entity::from_bits).ok_or_else(nobody)
}

pub(crate) fn entity_out(entity: impl Into<Option<Entity>>) -> WhereforeEntity {
    entity.into().map_or(WHEREFORE_NOBODY, |entity| entity.to_bits().wrapping_add(1))
}

pub(crate) fn subject_in(name: &str, entity: WhereforeEntity, news: WhereforeNews) -> Result<Subject> {
    match (entity, news) {
        (_, 0) => Ok(entity_in(name, entity)?.into()),
        (WHEREFORE_NOBODY, _) => Ok(News::from_bits(news).into()),
        _ => Err(Refusal::argument(format!("`{name}` must be an entity or news, not both"))),
    }
}

pub(crate) fn subject_entity(subject: &Subject) -> WhereforeEntity {
    if let Subject::Entity(entity) = subject { entity_out(*entity) } else { WHEREFORE_NOBODY }
}

pub(crate) fn subject_news(subject: &Subject) -> WhereforeNews {
    if let Subject::News(news) = subject { news.to_bits() } else { 0 }
}
