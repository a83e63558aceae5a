//! The value of an attribute. Numbers, flags and blanks are read here for every kind of file.

use std::collections::{BTreeMap, HashMap};

use wherefore::Value;

use super::fold;
use super::number::{self, Decimals};
use crate::Error;
use crate::error::excerpt;

/// By their titles, in lower case.
pub(crate) type Attributes = BTreeMap<String, Datum>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Datum {
    /// As it was written, for content that wants text.
    pub text: String,
    sense: Sense,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sense {
    Text,
    Number(f64),
    Flag(bool),
    /// Text, a flag or a blank, as the rest of its column will show.
    Word,
    /// A number such as `1,234`, or else text.
    Doubtful,
}

impl Datum {
    pub fn of(value: &Value) -> Datum {
        let sense = match value {
            Value::Number(number) => Sense::Number(*number),
            Value::Flag(flag) => Sense::Flag(*flag),
            _ => Sense::Text,
        };
        Datum { text: value.to_string(), sense }
    }

    pub(super) fn read(cell: &str, decimals: Decimals) -> Datum {
        if let Some(text) = cell.strip_prefix('\'').filter(|text| could_be_more(text)) {
            return Datum::of(&text.into());
        }
        let sense = match number::parse(cell, decimals) {
            _ if cell.eq_ignore_ascii_case("true") => Sense::Flag(true),
            _ if cell.eq_ignore_ascii_case("false") => Sense::Flag(false),
            _ if is_code(cell) => Sense::Word,
            Ok(number) => Sense::Number(number),
            Err(number::DOUBTFUL) => Sense::Doubtful,
            Err(_) => Sense::Word,
        };
        Datum { text: cell.to_owned(), sense }
    }

    pub fn value(&self) -> Value {
        match self.sense {
            Sense::Number(number) => number.into(),
            Sense::Flag(flag) => flag.into(),
            _ => self.text.as_str().into(),
        }
    }

    /// What [`Datum::read`] gives it back from. Text that could be more has an apostrophe, as in a spreadsheet.
    pub(super) fn cell(&self) -> String {
        if self.sense == Sense::Text && could_be_more(&self.text) {
            format!("'{}", self.text)
        } else {
            self.text.clone()
        }
    }
}

fn could_be_more(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    is_blank(bare) || truth(bare).is_some() || (!is_code(bare) && number::parse(bare, Decimals::Point).is_ok())
}

/// What would lose something as a number: `007`, a serial of 20 digits, a telephone number, `12E3`.
pub(super) fn is_code(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '+']);
    let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
    let is_exact = || text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    let has_bare_exponent = digits.split_once(['e', 'E']).is_some_and(|(_, power)| !power.starts_with(['+', '-']));
    (whole > 1 && digits.starts_with('0'))
        || (whole > 15 && !is_exact())
        || (text.starts_with('+') && digits.len() > 6)
        || has_bare_exponent
}

/// Spreadsheets translate TRUE and FALSE when they save.
pub(super) fn truth(word: &str) -> Option<bool> {
    match fold(word).as_str() {
        "true" | "yes" | "y" | "1" | "x" | "✓" | "wahr" | "vrai" | "verdadero" => Some(true),
        "false" | "no" | "n" | "0" | "falsch" | "faux" | "falso" => Some(false),
        _ => None,
    }
}

/// How R, pandas, spreadsheets and databases write that there is no value.
pub(super) fn is_missing(word: &str) -> bool {
    matches!(word, "NA" | "N/A" | "n/a" | "#N/A" | "<NA>" | "NULL" | "null")
}

/// People also write a dash.
pub(super) fn is_blank(word: &str) -> bool {
    is_missing(word) || matches!(word, "-" | "–" | "—")
}

/// What one column holds. Of some things the first is kept, with its line.
#[derive(Default)]
struct Census {
    has_numbers: bool,
    has_flags: bool,
    answer: Option<(String, usize)>,
    prose: Option<(String, usize)>,
    doubtful: Option<(String, usize)>,
    blank: Option<(String, usize)>,
}

/// Settles each word by the rest of its column: beside `SE` and `DK`, `NO` and `NA` are countries. Returns what it assumed.
pub(super) fn settle(mut rows: Vec<(&mut Attributes, usize)>) -> Result<Vec<String>, Error> {
    let mut columns: BTreeMap<&str, Census> = BTreeMap::new();
    for (attributes, line) in &rows {
        for (key, datum) in attributes.iter() {
            let census = columns.entry(key).or_default();
            let cell = || (datum.text.clone(), *line);
            match datum.sense {
                Sense::Text => {}
                Sense::Number(_) => census.has_numbers = true,
                Sense::Flag(_) => census.has_flags = true,
                Sense::Doubtful => _ = census.doubtful.get_or_insert_with(cell),
                Sense::Word if is_blank(&datum.text) => _ = census.blank.get_or_insert_with(cell),
                Sense::Word if truth(&datum.text).is_some() => _ = census.answer.get_or_insert_with(cell),
                Sense::Word => _ = census.prose.get_or_insert_with(cell),
            }
        }
    }
    let (mut assumptions, mut verdicts) = (Vec::new(), HashMap::new());
    for (key, census) in columns {
        let title = excerpt(key);
        let odd = census.prose.as_ref().or(census.answer.as_ref().filter(|_| census.has_numbers));
        if let (Some((text, line)), None) = (&census.doubtful, odd) {
            return Err(Error::invalid(*line, format!("{} under {title} {}", excerpt(text), number::DOUBTFUL)));
        }
        if let Some((text, line)) = odd.filter(|_| census.has_numbers) {
            let text = excerpt(text);
            assumptions.push(format!(
                "{title} holds numbers, but {text} on line {line} is not a plain number and was not read as one."
            ));
        }
        let has_blanks = odd.is_none() || census.has_numbers || census.has_flags;
        if let Some((text, _)) = census.blank.as_ref().filter(|_| has_blanks) {
            assumptions.push(format!("{} under {title} was taken for a blank.", excerpt(text)));
        }
        if odd.is_none() && census.answer.is_some() {
            assumptions.push(format!("{title} holds only yes and no, so it became flags."));
        }
        verdicts.insert(key.to_owned(), (has_blanks, odd.is_none()));
    }
    for (attributes, _) in &mut rows {
        attributes.retain(|key, datum| {
            if !matches!(datum.sense, Sense::Word | Sense::Doubtful) {
                return true;
            }
            let (has_blanks, has_answers) = verdicts.get(key).copied().unwrap_or_default();
            datum.sense = truth(&datum.text).filter(|_| has_answers).map_or(Sense::Text, Sense::Flag);
            !(has_blanks && is_blank(&datum.text))
        });
    }
    Ok(assumptions)
}
