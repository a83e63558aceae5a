//! Results of no fixed size, which the caller reads and then frees.

use std::ffi::{CString, c_char};

use wherefore::{Answer, Row, World};

use crate::arguments::{Growing, Output};
use crate::cast::{WhereforeEntity, entity_out};
use crate::events::{WhereforeNews, WhereforeRole};
use crate::handles::Registry;
use crate::status::{Refusal, Result, WhereforeStatus, c_string, guard};

/// Text, bytes or a list of items. Each call that makes one says which. It does not change when the world does.
pub struct WhereforeReply {
    /// With a NUL after them.
    bytes: Vec<u8>,
    json: CString,
    items: Vec<Item>,
    answer: Option<Particulars>,
}

static REPLIES: Registry<WhereforeReply> = Registry::new("reply");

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

/// What an answer means, besides its words.
#[repr(C)]
pub struct WhereforeAnswer {
    /// The sizeof this struct.
    pub size: usize,
    /// The next why, for `wherefore_ask`, or empty.
    pub next: *const c_char,
    /// The thoughts that it gave away. `wherefore_tell` makes the asker learn them.
    pub revealed: *const WhereforeNews,
    /// How many are in `revealed`.
    pub revealed_count: usize,
    /// Whom it names as its source, or nobody.
    pub teller: WhereforeEntity,
    /// 1 for yes, -1 for no, and 0 for maybe or where the question is not one of yes or no.
    pub verdict: i32,
    /// It holds back, from distrust or to keep a secret.
    pub withheld: bool,
}

unsafe impl Growing for WhereforeContents {}
unsafe impl Growing for WhereforeItem {}
unsafe impl Growing for WhereforeAnswer {}

struct Particulars {
    next: CString,
    revealed: Vec<WhereforeNews>,
    teller: WhereforeEntity,
    verdict: i32,
    withheld: bool,
}

#[derive(Default)]
pub(crate) struct Item {
    key: CString,
    text: CString,
    line: CString,
    /// They point into `variables`.
    bindings: Vec<WhereforeRole>,
    variables: Vec<CString>,
    news: WhereforeNews,
    amount: f32,
}

// Its only pointers are to text that it owns and never changes.
unsafe impl Send for Item {}
unsafe impl Sync for Item {}

impl Item {
    pub(crate) fn new(key: &str, text: &str) -> Item {
        Item { key: c_string(key), text: c_string(text), ..Item::default() }
    }

    pub(crate) fn with_line(self, line: &str) -> Item {
        Item { line: c_string(line), ..self }
    }

    pub(crate) fn with_weight(self, amount: f32, news: WhereforeNews) -> Item {
        Item { amount, news, ..self }
    }

    pub(crate) fn with_bindings(mut self, row: &Row) -> Item {
        self.variables = row.iter().map(|(name, _)| c_string(name)).collect();
        let named = self.variables.iter().zip(row);
        self.bindings =
            named.map(|(name, (_, who))| WhereforeRole { name: name.as_ptr(), entity: entity_out(*who) }).collect();
        self
    }
}

impl WhereforeReply {
    pub(crate) fn of_bytes(mut bytes: Vec<u8>) -> Self {
        bytes.push(0);
        WhereforeReply { bytes, json: CString::default(), items: Vec::new(), answer: None }
    }

    pub(crate) fn of_text(text: &str) -> Self {
        Self::of_bytes(c_string(text).into_bytes())
    }

    pub(crate) fn of_items(items: Vec<Item>) -> Self {
        Self { items, ..Self::of_text("") }
    }

    pub(crate) fn of_warnings(warnings: &[String]) -> Self {
        Self::of_items(warnings.iter().map(|warning| Item::new("", warning)).collect())
    }

    pub(crate) fn of_answer(world: &World, answer: &Answer) -> Self {
        let particulars = Particulars {
            next: answer.next.as_ref().map(|next| c_string(&world.write_question(next))).unwrap_or_default(),
            revealed: answer.revealed.iter().map(|news| news.to_bits()).collect(),
            teller: entity_out(answer.teller),
            verdict: answer.verdict.map_or(0, |yes| if yes { 1 } else { -1 }),
            withheld: answer.withheld,
        };
        let items = answer.lines.iter().map(|line| Item::default().with_line(line.id)).collect();
        Self { items, answer: Some(particulars), ..Self::of_text(&answer.text) }
    }

    pub(crate) fn of_command(reply: &wherefore_console::Reply) -> Self {
        let items = reply.warnings().map(|warning| Item::new("", warning)).collect();
        Self { json: c_string(&reply.json().to_string()), items, ..Self::of_text(reply.text()) }
    }

    pub(crate) fn give(self, output: &Output<*mut WhereforeReply>) -> Result<()> {
        output.put(REPLIES.insert(self))
    }
}

/// What a reply holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_reply_contents(
    reply: *const WhereforeReply,
    contents: *mut WhereforeContents,
) -> WhereforeStatus {
    guard(|| unsafe {
        let reply = REPLIES.get(reply)?;
        Output::growing("contents", contents)?.put(WhereforeContents {
            size: 0,
            text: reply.bytes.as_ptr().cast(),
            length: reply.bytes.len() - 1,
            json: reply.json.as_ptr(),
            item_count: reply.items.len(),
        })
    })
}

/// One of a reply's items, counted from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_reply_item(
    reply: *const WhereforeReply,
    index: usize,
    item: *mut WhereforeItem,
) -> WhereforeStatus {
    guard(|| unsafe {
        let reply = REPLIES.get(reply)?;
        let missing = || Refusal::argument(format!("there is no item {index} among {}", reply.items.len()));
        let found = reply.items.get(index).ok_or_else(missing)?;
        Output::growing("item", item)?.put(WhereforeItem {
            size: 0,
            key: found.key.as_ptr(),
            text: found.text.as_ptr(),
            line: found.line.as_ptr(),
            bindings: found.bindings.as_ptr(),
            binding_count: found.bindings.len(),
            news: found.news,
            amount: found.amount,
        })
    })
}

/// What a reply from `wherefore_ask` means.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wherefore_reply_answer(
    reply: *const WhereforeReply,
    answer: *mut WhereforeAnswer,
) -> WhereforeStatus {
    guard(|| unsafe {
        let reply = REPLIES.get(reply)?;
        let found = reply.answer.as_ref().ok_or_else(|| Refusal::argument("the reply is not an answer".to_owned()))?;
        Output::growing("answer", answer)?.put(WhereforeAnswer {
            size: 0,
            next: found.next.as_ptr(),
            revealed: found.revealed.as_ptr(),
            revealed_count: found.revealed.len(),
            teller: found.teller,
            verdict: found.verdict,
            withheld: found.withheld,
        })
    })
}

/// Frees a reply, with all that was read from it.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_reply_free(reply: *mut WhereforeReply) -> WhereforeStatus {
    guard(|| REPLIES.remove(reply))
}
