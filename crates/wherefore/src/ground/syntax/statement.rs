//! One command line, split into its verb, its words and its `key=value` options.

use super::quoting;
use crate::ground::error::{Error, Result};
use crate::ground::limits;
use crate::ground::names::{fold, is_id_letter, shorten};
use crate::ground::value::Value;

/// A command line, split but not yet understood.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Statement {
    /// The first word, in lower case.
    pub verb: String,
    /// The other words that are not options, in order.
    pub words: Vec<Word>,
    /// Each `key=value`, with the key in lower case.
    pub options: Vec<(String, Word)>,
}

/// One word as it was typed, with any quotes and brackets.
#[derive(Clone, Debug, PartialEq)]
pub struct Word(String);

impl Statement {
    /// Splits a line. A blank line or a comment gives `None`.
    ///
    /// # Errors
    /// A quote or bracket is left open, an option comes twice, or the line is too long.
    pub fn parse(line: &str) -> Result<Option<Statement>> {
        let mut rest = Statement::without_comment(line)?;
        let mut words = Vec::new();
        let mut options: Vec<(String, Word)> = Vec::new();
        while !rest.is_empty() {
            let mut end = find_outside(rest, char::is_whitespace)?.unwrap_or(rest.len());
            let key = rest[..end].split_once('=').map(|(key, _)| key);
            match key.filter(|key| !key.is_empty() && key.chars().all(|letter| is_id_letter(letter) || letter == '.')) {
                Some(key) => {
                    // A list may have spaces after its commas.
                    while rest[..end].ends_with(',') && end < rest.len() {
                        let next = rest[end..].trim_start();
                        end = rest.len() - next.len() + find_outside(next, char::is_whitespace)?.unwrap_or(next.len());
                    }
                    let folded = fold(key).into_owned();
                    if options.len() >= limits::CONDITION_TOKENS {
                        return Err(Error::limit(format!("a command takes at most {} keys", limits::CONDITION_TOKENS)));
                    }
                    if options.iter().any(|(other, _)| *other == folded) {
                        return Err(Error::syntax(format!("`{}` is given twice", shorten(key))));
                    }
                    options.push((folded, Word(rest[key.len() + 1..end].to_owned())));
                }
                None => words.push(Word(rest[..end].to_owned())),
            }
            rest = rest[end..].trim_start();
        }
        match (words.is_empty(), options.first()) {
            (true, None) => Ok(None),
            (true, Some((key, _))) => Err(Error::syntax(format!("a command must come before `{key}=`"))),
            (false, _) => Ok(Some(Statement { verb: fold(&words.remove(0).0).into_owned(), words, options })),
        }
    }

    /// The line without its `#` comment and the space around it.
    ///
    /// # Errors
    /// A quote is left open, or the line is too long.
    pub fn without_comment(line: &str) -> Result<&str> {
        if line.len() > limits::LINE_BYTES {
            return Err(Error::limit(format!("the line is longer than the limit of {} bytes", limits::LINE_BYTES)));
        }
        let line = line.trim_start_matches('\u{feff}');
        Ok(line[..find_outside(line, |letter| letter == '#')?.unwrap_or(line.len())].trim())
    }

    /// What follows the first `count` words, as a line of its own.
    pub(crate) fn line_after(&self, count: usize) -> String {
        let words = self.words.iter().skip(count).map(|word| word.typed().to_owned());
        let options = self.options.iter().map(|(key, word)| format!("{key}={}", word.typed()));
        words.chain(options).collect::<Vec<_>>().join(" ")
    }

    /// The value of an option, if it was given.
    pub fn option(&self, key: &str) -> Option<&Word> {
        self.options.iter().find(|(other, _)| other == key).map(|(_, word)| word)
    }

    /// Refuses any option that is not among `keys`.
    ///
    /// # Errors
    /// Names the stray key, with a suggestion.
    pub fn allow_only(&self, keys: &[&str]) -> Result<()> {
        match self.options.iter().find(|(key, _)| !keys.contains(&key.as_str())) {
            Some((key, _)) => Err(Error::unknown("key", key, keys.iter().copied())),
            None => Ok(()),
        }
    }

    /// Refuses a statement that is not written as `usage` shows, such as `tell A B LABEL [by=C]`.
    ///
    /// In `usage`, what is in square brackets may be left out, what ends in `…` may be repeated, and a key in
    /// capitals stands for any key. `, or ` starts another way to write it.
    ///
    /// # Errors
    /// A key is not in `usage`, or the words or keys are too few or too many.
    pub fn follow(&self, usage: &str) -> Result<()> {
        let keys = || usage.split(' ').filter_map(|part| Some(part.trim_start_matches('[').split_once('=')?.0));
        if !self.options.is_empty() && !keys().any(|key| key.starts_with(char::is_uppercase)) {
            self.allow_only(&keys().collect::<Vec<_>>())?;
        }
        if usage.split(", or ").any(|form| self.fits(form)) {
            Ok(())
        } else {
            Err(Error::syntax(format!("write it as: {usage}")))
        }
    }

    fn fits(&self, form: &str) -> bool {
        let (mut fewest, mut most, mut has_keys) = (0, 0, false);
        for part in form.split(' ').skip(1) {
            let is_needed = !part.starts_with('[');
            match part.split_once('=') {
                Some((key, _)) if is_needed && key.starts_with(char::is_lowercase) && self.option(key).is_none() => {
                    return false;
                }
                Some(_) => has_keys = true,
                None if part.trim_end_matches(']').ends_with('…') => {
                    (fewest, most) = (fewest + usize::from(is_needed), usize::MAX)
                }
                None => (fewest, most) = (fewest + usize::from(is_needed), most.saturating_add(1)),
            }
        }
        (fewest..=most).contains(&self.words.len()) && (has_keys || self.options.is_empty())
    }
}

/// Where the first `wanted` letter is that lies outside quotes and brackets.
fn find_outside(source: &str, wanted: impl Fn(char) -> bool) -> Result<Option<usize>> {
    let mut rest = source;
    let mut depth = 0_u32;
    while let Some(letter) = rest.chars().next() {
        if depth == 0 && wanted(letter) {
            return Ok(Some(source.len() - rest.len()));
        }
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        rest = if quoting::opens(letter) { quoting::read(rest)?.1 } else { &rest[letter.len_utf8()..] };
    }
    if depth > 0 {
        return Err(Error::syntax(format!("a closing bracket is missing in `{}`", shorten(source))));
    }
    Ok(None)
}

impl Word {
    pub(crate) fn new(typed: &str) -> Word {
        Word(typed.trim().to_owned())
    }

    /// Exactly what was typed.
    pub fn typed(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_quoted(&self) -> bool {
        self.0.starts_with(quoting::opens)
    }

    /// The word, if it is written in brackets as a formula is.
    pub(crate) fn formula(&self) -> Option<&str> {
        (self.0.starts_with('(') && self.0.ends_with(')')).then_some(&self.0)
    }

    /// The word without its quotes.
    pub fn text(&self) -> String {
        match self.is_quoted().then(|| quoting::read(&self.0)) {
            Some(Ok((text, ""))) => text,
            _ => self.0.clone(),
        }
    }

    /// The word as a finite number, with a decimal point whatever the locale.
    ///
    /// # Errors
    /// It is not one. The message calls it `what`.
    pub fn number(&self, what: &str) -> Result<f64> {
        let text = self.text().replace('−', "-");
        text.parse::<f64>().ok().filter(|number| number.is_finite()).ok_or_else(|| {
            Error::syntax(format!("{what} must be a finite number such as 0.5, not `{}`", shorten(&self.0)))
        })
    }

    /// The word as `true` or `false`.
    ///
    /// # Errors
    /// It is neither. The message calls it `what`.
    pub fn flag(&self, what: &str) -> Result<bool> {
        crate::ground::vetting::pick(what, &self.text(), &[("true", true), ("false", false)])
    }

    /// Quotes make text; otherwise it is a flag or a number if it reads as one.
    pub(crate) fn value(&self) -> Value {
        if self.is_quoted() {
            return Value::Text(self.text());
        }
        let spelled = self.0.eq_ignore_ascii_case("infinity");
        match (self.flag(""), self.0.parse::<f64>()) {
            (Ok(flag), _) => Value::Flag(flag),
            (_, Ok(number)) if !spelled => Value::Number(number),
            _ => Value::Text(self.0.clone()),
        }
    }

    /// The parts between commas.
    pub(crate) fn list(&self) -> Result<Vec<Word>> {
        let mut parts = Vec::new();
        let mut rest = self.0.as_str();
        while let Some(comma) = find_outside(rest, |letter| letter == ',')? {
            parts.push(Word::new(&rest[..comma]));
            rest = &rest[comma + 1..];
        }
        parts.push(Word::new(rest));
        parts.retain(|part| !part.0.is_empty());
        Ok(parts)
    }

    /// Splits `guard.asleep`.
    pub(crate) fn field(&self) -> Result<(Word, String)> {
        match find_outside(&self.0, |letter| letter == '.')? {
            Some(dot) => Ok((Word::new(&self.0[..dot]), Word::new(&self.0[dot + 1..]).text())),
            None => Err(Error::syntax(format!("expected ID.KEY, such as guard.asleep, not `{}`", shorten(&self.0)))),
        }
    }

    /// Splits `bribe(guard, ale)` into the name and what is in the brackets. A bare name has nothing in them.
    ///
    /// # Errors
    /// The brackets do not close the word.
    pub fn call(&self) -> Result<(String, Vec<Word>)> {
        let Some((name, rest)) = self.0.split_once('(') else { return Ok((self.text(), Vec::new())) };
        match rest.strip_suffix(')') {
            Some(inside) => Ok((name.trim().to_owned(), Word::new(inside).list()?)),
            None => Err(Error::syntax(format!("expected an action such as bribe(guard), not `{}`", shorten(&self.0)))),
        }
    }
}
