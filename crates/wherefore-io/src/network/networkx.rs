//! The two lists that NetworkX writes by default: edges with a Python dictionary each, and adjacency lists.

use super::Tie;
use super::builder::Builder;
use super::columns::TIE_WORDS;
use super::keys::Keys;
use super::model::{Node, compose};
use super::record::UnscaledTie;
use crate::Error;
use crate::error::excerpt;

/// The lines that are not empty or comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// `Ann Bo {'weight': 2}`.
pub(super) fn is_edge_list(text: &str) -> bool {
    let first = lines(text).next().and_then(|(_, line)| line.split_once('{'));
    first.is_some_and(|(ends, rest)| {
        ends.ends_with([' ', '\t', ',', ';', '|']) && (rest == "}" || rest.starts_with('\''))
    })
}

/// Its second line is the time at which it was written.
pub(super) fn is_adjacency_list(text: &str) -> bool {
    text.starts_with('#') && text.lines().nth(1).is_some_and(|line| line.starts_with("# GMT "))
}

pub(super) fn read_edge_list(text: &str, builder: &mut Builder) -> Result<(), Error> {
    let mut keys = Keys::new(TIE_WORDS);
    for (line, written) in lines(text) {
        let refuse = |cause: &str| Error::invalid(line, format!("{} {cause}", excerpt(written)));
        let (ends, dictionary) = written.split_at(written.find('{').unwrap_or(written.len()));
        let ends: Vec<&str> = match ends.trim_end_matches(' ').chars().last().filter(|last| "\t,;|".contains(*last)) {
            Some(mark) => ends.split(mark).map(str::trim).filter(|end| !end.is_empty()).collect(),
            None => ends.split_whitespace().collect(),
        };
        let [source, target] = ends[..] else {
            return Err(refuse("does not have just two ends; for names with spaces, write it with `delimiter=','`"));
        };
        let fields = entries(dictionary).ok_or_else(|| refuse("does not end in a Python dictionary"))?;
        let values = keys.titled(fields, line)?;
        let mut unscaled = keys.with_record(values, line, |record| record.tie())?;
        (unscaled.tie.source, unscaled.tie.target) = (compose(source), compose(target));
        builder.add_tie(unscaled)?;
    }
    builder.assume("This was read as a list of edges from NetworkX.");
    Ok(())
}

pub(super) fn read_adjacency_list(text: &str, builder: &mut Builder) -> Result<(), Error> {
    for (line, written) in lines(text) {
        if written.ends_with('}') {
            return Err(Error::invalid(
                line,
                "this looks like a multiline adjacency list; write it with `write_edgelist`",
            ));
        }
        let mut names: Vec<&str> = written.split([',', ';', '\t']).map(str::trim).collect();
        if names.len() == 1 {
            names = written.split_whitespace().collect();
        }
        let mut names = names.into_iter().filter(|name| !name.is_empty()).map(compose);
        let Some(source) = names.next() else { continue };
        builder.add_node(Node { id: source.clone(), line, ..Node::default() })?;
        for target in names {
            builder.add_tie(UnscaledTie {
                tie: Tie { line, ..Tie::new(&source, target) },
                weight: None,
                polarity: None,
            })?;
        }
    }
    builder.assume(
        "This was read as an adjacency list from NetworkX: each line ties its first name to each of the others.",
    );
    Ok(())
}

fn entries(dictionary: &str) -> Option<Vec<(String, String)>> {
    if dictionary.is_empty() {
        return Some(Vec::new());
    }
    let (mut rest, mut entries) = (dictionary.strip_prefix('{')?.strip_suffix('}')?.trim(), Vec::new());
    while !rest.is_empty() {
        let (key, after) = until(rest, ':')?;
        let (value, after) = until(after, ',')?;
        entries.push((literal(key), literal(value)));
        rest = after.trim_start();
    }
    Some(entries)
}

/// Splits at the first `mark` outside quotes and brackets, or else at the end.
fn until(text: &str, mark: char) -> Option<(&str, &str)> {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    for (offset, letter) in text.char_indices() {
        match (quote, letter) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(opening), _) => quote = quote.filter(|_| letter != opening),
            (None, '\'' | '"') => quote = Some(letter),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth = depth.checked_sub(1)?,
            (None, _) if letter == mark && depth == 0 => return Some((&text[..offset], &text[offset + 1..])),
            (None, _) => {}
        }
    }
    (depth == 0 && quote.is_none()).then_some((text, ""))
}

/// A Python value as a cell of a table would have it.
fn literal(written: &str) -> String {
    let written = written.trim();
    // NumPy prints its own numbers as `np.float64(0.5)`.
    let wrapped = written.strip_prefix("np.").and_then(|call| call.split_once('(')?.1.strip_suffix(')'));
    let written = wrapped.unwrap_or(written);
    let Some(inside) = ['\'', '"'].into_iter().find_map(|quote| written.strip_prefix(quote)?.strip_suffix(quote))
    else {
        return if matches!(written, "None" | "nan") { String::new() } else { written.to_owned() };
    };
    let (mut text, mut letters) = (String::new(), inside.chars());
    while let Some(letter) = letters.next() {
        text.push(match (letter == '\\').then(|| letters.next()).flatten() {
            Some('n' | 't' | 'r') => ' ',
            Some(escaped) => escaped,
            None => letter,
        });
    }
    compose(text.trim())
}
