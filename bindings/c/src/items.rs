//! Some replies as text with a list of items, which is how the first release gave them.

use std::ffi::{CStr, c_char};

use wherefore::{Answer, News, Offer, Prompt, Reason, Row, World};
use wherefore_api::frame::ConsoleReply;

use crate::arguments::Growing;
use crate::generated::types::WhereforeRole;
use crate::store::Store;
use crate::values::{WhereforeNews, entity_out};

/// What a reply holds. Parts that it lacks are empty, never NULL.
#[repr(C)]
pub struct WhereforeContents {
    /// The sizeof this struct.
    pub size: usize,
    /// Its text, or the bytes of a save.
    pub text: *const c_char,
    /// The length of `text` in bytes, without the NUL that follows it.
    pub length: usize,
    /// A console command's reply as one JSON object.
    pub json: *const c_char,
    /// How many items it has.
    pub item_count: usize,
}

/// One entry in a reply's list. Fields that the call does not name are zero or empty.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WhereforeItem {
    /// The sizeof this struct.
    pub size: usize,
    /// What to pass back to the library: a name in content, or a question.
    pub key: *const c_char,
    /// What to show, in the world's language.
    pub text: *const c_char,
    /// The id of its line, which is the same in every language and release, for voice-over.
    pub line: *const c_char,
    /// Who fills each variable of its condition.
    pub bindings: *const WhereforeRole,
    /// How many `bindings`.
    pub binding_count: usize,
    /// The thought that a reason rests on, or 0.
    pub news: WhereforeNews,
    /// What a reason adds to an opinion.
    pub amount: f32,
}

unsafe impl Growing for WhereforeContents {}
unsafe impl Growing for WhereforeItem {}

const EMPTY: *const c_char = c"".as_ptr();

const BLANK: WhereforeItem = WhereforeItem {
    size: 0,
    key: EMPTY,
    text: EMPTY,
    line: EMPTY,
    bindings: std::ptr::dangling(),
    binding_count: 0,
    news: 0,
    amount: 0.0,
};

pub(crate) struct Parts {
    text: *const c_char,
    length: usize,
    json: *const c_char,
    pub(crate) items: Vec<WhereforeItem>,
}

impl Default for Parts {
    fn default() -> Parts {
        Parts { text: EMPTY, length: 0, json: EMPTY, items: Vec::new() }
    }
}

impl Parts {
    pub(crate) fn contents(&self) -> WhereforeContents {
        let Parts { text, length, json, .. } = *self;
        WhereforeContents { size: 0, text, length, json, item_count: self.items.len() }
    }
}

fn listed<T>(values: &[T], item: impl Fn(&T) -> WhereforeItem) -> Parts {
    Parts { items: values.iter().map(item).collect(), ..Parts::default() }
}

fn bound(store: &Store<'_>, row: &Row) -> WhereforeItem {
    let bindings = store.list(row, |(name, who)| WhereforeRole { name: store.text(name), entity: entity_out(*who) });
    WhereforeItem { bindings, binding_count: row.len(), ..BLANK }
}

pub(crate) fn text(store: &Store<'_>, _: &World, text: &str) -> Parts {
    let text = store.text(text);
    Parts { text, length: unsafe { CStr::from_ptr(text) }.count_bytes(), ..Parts::default() }
}

pub(crate) fn bytes(store: &Store<'_>, _: &World, bytes: &[u8]) -> Parts {
    Parts { text: store.bytes(bytes).cast(), length: bytes.len(), ..Parts::default() }
}

pub(crate) fn names(store: &Store<'_>, _: &World, names: &[&str]) -> Parts {
    listed(names, |name| WhereforeItem { key: store.text(name), ..BLANK })
}

pub(crate) fn warnings(store: &Store<'_>, _: &World, warnings: &[String]) -> Parts {
    listed(warnings, |warning| WhereforeItem { text: store.text(warning), ..BLANK })
}

pub(crate) fn rows(store: &Store<'_>, _: &World, rows: &[Row]) -> Parts {
    listed(rows, |row| bound(store, row))
}

pub(crate) fn reasons(store: &Store<'_>, _: &World, reasons: &[Reason]) -> Parts {
    listed(reasons, |reason| WhereforeItem {
        text: store.text(&reason.text),
        line: store.text(reason.line.id),
        news: reason.news.map_or(0, News::to_bits),
        amount: reason.amount,
        ..BLANK
    })
}

pub(crate) fn prompts(store: &Store<'_>, world: &World, prompts: &[Prompt]) -> Parts {
    listed(prompts, |prompt| WhereforeItem {
        key: store.text(&world.write_question(&prompt.question)),
        text: store.text(&prompt.text),
        line: store.text(prompt.line.id),
        ..BLANK
    })
}

pub(crate) fn offers(store: &Store<'_>, _: &World, offers: &[Offer]) -> Parts {
    listed(offers, |offer| WhereforeItem {
        key: store.text(&offer.name),
        text: store.text(&offer.text),
        line: store.text(&offer.line),
        ..bound(store, &offer.bindings)
    })
}

pub(crate) fn reaction(store: &Store<'_>, world: &World, reaction: &Option<Offer>) -> Parts {
    offers(store, world, reaction.as_slice())
}

pub(crate) fn answer(store: &Store<'_>, world: &World, answer: &Answer) -> Parts {
    let item =
        |line: &wherefore::Line| WhereforeItem { line: store.text(line.id), text: store.text(&line.text), ..BLANK };
    Parts { items: listed(&answer.lines, item).items, ..text(store, world, &answer.text) }
}

pub(crate) fn command(store: &Store<'_>, world: &World, reply: &ConsoleReply) -> Parts {
    let items = warnings(store, world, &reply.warnings).items;
    Parts { json: store.text(&reply.json), items, ..text(store, world, &reply.text) }
}
