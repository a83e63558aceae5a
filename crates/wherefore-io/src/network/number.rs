//! Numbers as spreadsheets in any country write them.

/// Which mark a file uses for decimals. It settles `1,234` and `1.234`, which could be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decimals {
    Point,
    Comma,
    /// Nothing in the file shows it, but this mark is the custom of the format and is trusted as a decimal mark.
    Customary(char),
    /// The file uses both.
    Mixed,
}

impl Decimals {
    /// Takes account of one of the file's numbers.
    pub fn after_seeing(self, text: &str) -> Self {
        let shown = match decimal_mark(unsigned(text)) {
            Mark::Certain('.') => Self::Point,
            Mark::Certain(_) => Self::Comma,
            Mark::Absent | Mark::Doubtful(_) => return self,
        };
        if self == shown || matches!(self, Self::Customary(_)) { shown } else { Self::Mixed }
    }
}

enum Mark {
    Absent,
    Certain(char),
    /// One mark before exactly three digits, which may set off thousands.
    Doubtful(char),
}

pub(super) const DOUBTFUL: &str = "could be thousands or a decimal; drop the separator, or add a fourth decimal place";

const MINUS: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

fn unsigned(text: &str) -> &str {
    let text = text.strip_suffix('%').unwrap_or(text).trim_end();
    text.strip_prefix(MINUS).or(text.strip_prefix('+')).unwrap_or(text)
}

fn other(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

fn decimal_mark(digits: &str) -> Mark {
    let Some(index) = digits.rfind(['.', ',']) else { return Mark::Absent };
    let (before, after) = (&digits[..index], &digits[index + 1..]);
    let mark = if digits[index..].starts_with('.') { '.' } else { ',' };
    let is_group = (1..=3).contains(&before.len()) && before.bytes().all(|byte| byte.is_ascii_digit());
    let could_be_thousands = is_group && !before.starts_with('0') && after.len() == 3;
    if before.contains(mark) {
        Mark::Certain(other(mark))
    } else if could_be_thousands && after.bytes().all(|byte| byte.is_ascii_digit()) {
        Mark::Doubtful(mark)
    } else {
        Mark::Certain(mark)
    }
}

/// A finite number, or the end of a sentence that says why the text is not one.
pub(super) fn parse(text: &str, decimals: Decimals) -> Result<f64, &'static str> {
    const NOT_A_NUMBER: &str = "is not a number";
    let digits = unsigned(text);
    let mark = match (decimal_mark(digits), decimals) {
        (Mark::Certain(mark), _) => mark,
        (Mark::Absent, _) | (Mark::Doubtful(_), Decimals::Point) => '.',
        (Mark::Doubtful(_), Decimals::Comma) => ',',
        (Mark::Doubtful(mark), Decimals::Customary(custom)) if mark == custom => mark,
        (Mark::Doubtful(_), _) => {
            return Err(DOUBTFUL);
        }
    };
    let (whole, fraction) = digits.split_at(digits.find(mark).unwrap_or(digits.len()));
    let groups: Vec<&str> = whole.split([other(mark), ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let is_well_grouped = match groups.as_slice() {
        [] | [_] => true,
        [first, rest @ ..] => (1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3),
    };
    if !is_well_grouped || digits.starts_with(['+', '-']) {
        return Err(NOT_A_NUMBER);
    }
    let size: f64 = (groups.concat() + &fraction.replace(',', ".")).parse().map_err(|_| NOT_A_NUMBER)?;
    if !size.is_finite() {
        return Err("is not a finite number");
    }
    let size = if text.ends_with('%') { size / 100.0 } else { size };
    Ok(if text.starts_with(MINUS) { -size } else { size })
}

/// True also for NaN and infinity, so that they are refused as numbers and never taken for words.
pub(super) fn looks_numeric(text: &str) -> bool {
    parse(text, Decimals::Point).is_ok() || text.parse::<f64>().is_ok()
}

/// `0,5` as `0.5`; nothing for text that is not a plain number with a decimal comma.
pub(super) fn with_decimal_point(text: &str) -> Option<String> {
    let (whole, fraction) = text.strip_prefix('-').unwrap_or(text).split_once(',')?;
    let all_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    (all_digits(whole) && all_digits(fraction)).then(|| text.replace(',', "."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_that_speak_for_themselves_need_no_context() {
        let cases = [
            ("0,5", 0.5),
            ("0,125", 0.125),
            ("−.5", -0.5),
            ("+3", 3.0),
            ("1.234,5", 1234.5),
            ("1,234,567", 1_234_567.0),
            ("1 234", 1234.0),
            ("1,5E+02", 150.0),
            ("50 %", 0.5),
        ];
        for (text, value) in cases {
            assert_eq!(parse(text, Decimals::Mixed), Ok(value), "{text}");
        }
        for text in ["", "-", "--1", "1,2,3", "1.2.2024", "1 2", "NaN", "-inf", "1e999", "high", "1,234"] {
            assert!(parse(text, Decimals::Mixed).is_err(), "{text}");
        }
    }

    #[test]
    fn other_numbers_in_the_file_settle_a_doubtful_one() {
        let custom = Decimals::Customary('.');
        assert_eq!(parse("1.234", custom), Ok(1.234));
        assert!(parse("1,234", custom).is_err());
        assert_eq!(parse("1,234", custom.after_seeing("0.5")), Ok(1234.0));
        assert_eq!(parse("1,234", custom.after_seeing("0,5")), Ok(1.234));
        assert!(parse("1,234", custom.after_seeing("0,5").after_seeing("0.5")).is_err());
    }
}
