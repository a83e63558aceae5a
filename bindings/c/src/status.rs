//! Error codes and messages, and the guard that keeps panics on this side.

use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use wherefore::ErrorKind;
use wherefore_api::error::Error;

/// How a call went: one of `WHEREFORE_OK` and `WHEREFORE_ERROR_*`.
pub type WhereforeStatus = i32;
/// The call did what it says.
pub const WHEREFORE_OK: WhereforeStatus = 0;
/// A name, entity or piece of news stands for nothing in this world.
pub const WHEREFORE_ERROR_UNKNOWN: WhereforeStatus = 1;
/// A value is out of range, or the call makes no sense as things stand.
pub const WHEREFORE_ERROR_INVALID: WhereforeStatus = 2;
/// A command, condition, action or question cannot be read.
pub const WHEREFORE_ERROR_SYNTAX: WhereforeStatus = 3;
/// The content has mistakes. The message lists them, one to a line.
pub const WHEREFORE_ERROR_CONTENT: WhereforeStatus = 4;
/// A save is damaged, foreign or too new.
pub const WHEREFORE_ERROR_SAVE: WhereforeStatus = 5;
/// One of the engine's fixed limits was passed.
pub const WHEREFORE_ERROR_LIMIT: WhereforeStatus = 6;
/// A pointer is NULL, text is not UTF-8, a constant is unknown, or a struct's `size` is wrong.
pub const WHEREFORE_ERROR_ARGUMENT: WhereforeStatus = 7;
/// A handle is NULL, freed or of another type.
pub const WHEREFORE_ERROR_HANDLE: WhereforeStatus = 8;
/// The console refused a command.
pub const WHEREFORE_ERROR_COMMAND: WhereforeStatus = 9;
/// The operating system refused, as when a port is taken.
pub const WHEREFORE_ERROR_SYSTEM: WhereforeStatus = 10;
/// A bug in Wherefore. A world that it struck in mid-change refuses all further calls but `wherefore_world_free`.
pub const WHEREFORE_ERROR_INTERNAL: WhereforeStatus = 11;

pub(crate) struct Refusal {
    status: WhereforeStatus,
    message: String,
    cause: Option<wherefore::Refusal>,
}

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub(crate) fn new(status: WhereforeStatus, message: String) -> Refusal {
        Refusal { status, message, cause: None }
    }

    pub(crate) fn argument(message: String) -> Refusal {
        Refusal::new(WHEREFORE_ERROR_ARGUMENT, message)
    }

    pub(crate) fn broken() -> Refusal {
        Refusal::new(WHEREFORE_ERROR_INTERNAL, "an earlier internal error left this unusable; free it".to_owned())
    }
}

impl From<wherefore::Error> for Refusal {
    fn from(error: wherefore::Error) -> Refusal {
        let status = match error.kind() {
            ErrorKind::Unknown => WHEREFORE_ERROR_UNKNOWN,
            ErrorKind::Syntax => WHEREFORE_ERROR_SYNTAX,
            ErrorKind::Content => WHEREFORE_ERROR_CONTENT,
            ErrorKind::Save => WHEREFORE_ERROR_SAVE,
            ErrorKind::Limit => WHEREFORE_ERROR_LIMIT,
            _ => WHEREFORE_ERROR_INVALID,
        };
        Refusal { status, message: error.to_string(), cause: error.refusal() }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let status = match error {
            Error::Engine(error) => return error.into(),
            Error::Command(_) => WHEREFORE_ERROR_COMMAND,
            Error::Argument(_) => WHEREFORE_ERROR_ARGUMENT,
            Error::Invalid(_) => WHEREFORE_ERROR_INVALID,
        };
        Refusal::new(status, error.to_string())
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
    pub(crate) static LAST_CAUSE: Cell<Option<wherefore::Refusal>> = const { Cell::new(None) };
}

/// Content can put a NUL in text, which would cut it short in C.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// The body of every exported call runs in here.
pub(crate) fn guard(call: impl FnOnce() -> Result<()>) -> WhereforeStatus {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => WHEREFORE_OK,
        Ok(Err(refusal)) => note(refusal),
        Err(panic) => note(internal(panic)),
    }
}

#[cold]
fn internal(panic: Box<dyn std::any::Any + Send>) -> Refusal {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Refusal::new(WHEREFORE_ERROR_INTERNAL, format!("internal error: {}", cause.unwrap_or("no message")))
}

#[cold]
fn note(refusal: Refusal) -> WhereforeStatus {
    // A destructor may call in after this thread's storage has gone. The status alone must do then.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(&refusal.message)));
    LAST_CAUSE.set(refusal.cause);
    refusal.status
}

/// Why the last refused call on this thread was refused. Never NULL. It lasts until the next refusal on this thread.
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.1".
#[unsafe(no_mangle)]
pub extern "C" fn wherefore_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
