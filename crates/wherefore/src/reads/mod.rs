//! Pure reads: views, opinions, feelings, queries and choice. Nothing here changes anything.

pub(crate) mod choice;
pub(crate) mod discretion;
pub(crate) mod facts;
pub(crate) mod feelings;
pub(crate) mod game;
pub(crate) mod likeness;
pub(crate) mod network;
pub(crate) mod offers;
pub(crate) mod opinion;
pub(crate) mod query;
pub(crate) mod recall;
pub(crate) mod salience;
pub(crate) mod view;
