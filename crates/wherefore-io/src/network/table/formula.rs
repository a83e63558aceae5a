//! Keeps spreadsheets from running text as a formula, in a way that import can undo exactly.

/// Besides the starts of formulas, this has those that our own reader would take for a comment or a quote.
const OPENERS: [char; 11] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '%', '“', '„'];

/// Looks past apostrophes, so that `'=x` gets one more and is not mistaken for a guarded `=x`.
fn needs_guard(text: &str) -> bool {
    let is_plain_number = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_negative_number = text.strip_prefix('-').is_some_and(is_plain_number) && text.parse::<f64>().is_ok();
    !is_negative_number
        && text.trim_start_matches(|letter: char| letter == '\'' || letter.is_whitespace()).starts_with(OPENERS)
}

pub(crate) fn guard(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

pub(super) fn unguard(cell: &mut String) {
    if cell.strip_prefix('\'').is_some_and(needs_guard) {
        cell.remove(0);
    }
}
