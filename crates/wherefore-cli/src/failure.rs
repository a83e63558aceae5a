//! How the program ends when it does not succeed.

#[derive(Debug)]
pub enum Failure {
    /// Bad input that has not been reported yet.
    Input(String),
    /// It has been reported, and this is the exit status: 1 for an `expect` that did not hold or another
    /// release's hash that differs, and 2 for bad input.
    Reported(u8),
    /// Whoever read the output has stopped, as `head` does.
    Unread,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::Input(error.to_string())
    }
}
