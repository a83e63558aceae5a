//! Pure reads: views, opinions, feelings, queries and choice. Nothing here changes anything.

pub(crate) mod aims;
pub(crate) mod bargaining;
pub(crate) mod care;
pub(crate) mod choice;
pub(crate) mod conduct;
pub(crate) mod confession;
pub(crate) mod deciding;
pub(crate) mod discretion;
pub(crate) mod facts;
pub(crate) mod feelings;
pub(crate) mod game;
pub(crate) mod judgement;
pub(crate) mod likeness;
pub(crate) mod network;
pub(crate) mod norms;
pub(crate) mod offers;
pub(crate) mod opinion;
pub(crate) mod query;
pub(crate) mod recall;
pub(crate) mod reputation;
pub(crate) mod salience;
pub(crate) mod stories;
pub(crate) mod view;
