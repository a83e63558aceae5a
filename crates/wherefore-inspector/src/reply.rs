//! What the page gets back.

pub(crate) type Reply = Result<serde_json::Value, Refusal>;

/// Why a query was refused, in words for the page.
pub(crate) struct Refusal(pub String);

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}
