//! Results of no fixed size, which the caller reads and then frees.

use std::any::Any;

use bumpalo::Bump;

use crate::arguments::Output;
use crate::generated::types::WhereforeAnswer;
use crate::handles::Registry;
use crate::items::{Parts, WhereforeContents, WhereforeItem};
use crate::status::{Refusal, Result, WhereforeStatus, guard};
use crate::store::Store;

/// Holds one result. Each call that makes one says how to read it. It does not change when the world does.
pub struct WhereforeReply {
    /// The values that its `wherefore_read_` function writes.
    held: Box<dyn Any>,
    parts: Parts,
    /// What both of those point into.
    _arena: Bump,
}

// Its only pointers are into its own arena, and nothing in it changes once it is made.
unsafe impl Send for WhereforeReply {}
unsafe impl Sync for WhereforeReply {}

static REPLIES: Registry<WhereforeReply> = Registry::new("reply");

pub(crate) fn give(store: Store<'_>, held: impl Any, parts: Parts) -> *mut WhereforeReply {
    REPLIES.insert(WhereforeReply { held: Box::new(held), parts, _arena: store.arena })
}

pub(crate) fn held<T: Any + Copy>(reply: *const WhereforeReply, noun: &str) -> Result<T> {
    let found = REPLIES.get(reply)?.held.downcast_ref().copied();
    found.ok_or_else(|| Refusal::argument(format!("the reply holds no {noun}")))
}

/// Frees a reply, with all that was read from it.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_reply_free(reply: *mut WhereforeReply) -> WhereforeStatus {
    guard(|| REPLIES.remove(reply))
}

/// A second way to read some replies: the text from `wherefore_ask`, `wherefore_bubble`, `wherefore_describe` and
/// `wherefore_run`, the bytes from `wherefore_save`, and how many items `wherefore_reply_item` has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_reply_contents(
    reply: *const WhereforeReply,
    contents: *mut WhereforeContents,
) -> WhereforeStatus {
    guard(|| unsafe {
        let reply = REPLIES.get(reply)?;
        Output::growing("contents", contents)?.put(reply.parts.contents());
        Ok(())
    })
}

/// A second way to read some lists, one item at a time, counted from 0. These calls give items, with these fields:
///
/// - `wherefore_load`, `wherefore_reload`, `wherefore_run` and `wherefore_take_warnings`: each warning's `text`.
/// - `wherefore_names`: each name as `key`.
/// - `wherefore_explain`: `text`, `line`, `amount` and `news`.
/// - `wherefore_find`: `bindings`.
/// - `wherefore_ask`: each sentence's `line` and `text`.
/// - `wherefore_questions`: `text`, `line`, and the question as `key`.
/// - `wherefore_react`, `wherefore_quests` and `wherefore_accepted_quests`: `text`, `line`, `bindings`, and the name as
///   `key`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_reply_item(
    reply: *const WhereforeReply,
    index: usize,
    item: *mut WhereforeItem,
) -> WhereforeStatus {
    guard(|| unsafe {
        let reply = REPLIES.get(reply)?;
        let items = &reply.parts.items;
        let missing = || Refusal::argument(format!("there is no item {index} among {}", items.len()));
        let found = *items.get(index).ok_or_else(missing)?;
        Output::growing("item", item)?.put(found);
        Ok(())
    })
}

/// As `wherefore_read_answer`, but copies it into your own struct.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_reply_answer(
    reply: *const WhereforeReply,
    answer: *mut WhereforeAnswer,
) -> WhereforeStatus {
    guard(|| unsafe {
        let _kept = REPLIES.get(reply)?;
        let (found,): (*const WhereforeAnswer,) = held(reply, "answer")?;
        Output::growing("answer", answer)?.put(found.read());
        Ok(())
    })
}
