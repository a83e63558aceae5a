//! Exact sentences, from a small cast.

mod cast;
mod english;
mod files;
mod italian;
mod spanish;
mod verbs;
