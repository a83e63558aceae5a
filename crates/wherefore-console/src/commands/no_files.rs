//! Stands in for the commands that touch a disk, in a build without them.

use wherefore::syntax::Statement;

use super::Context;
use crate::reply::{Error, Reply, Result};

pub(super) fn transfer(_: &mut Context<'_>, _: &Statement) -> Result<Reply> {
    Err(Error::refused("this console cannot use files"))
}

pub(super) fn reload(context: &mut Context<'_>, statement: &Statement) -> Result<Reply> {
    transfer(context, statement)
}
