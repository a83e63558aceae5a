//! What is said in and about requests and promises.

pub(crate) mod askable;
pub(crate) mod excuses;
mod reasons;
pub(crate) mod recalled;
pub(crate) mod replies;
