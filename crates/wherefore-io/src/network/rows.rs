//! Cuts text into rows of cells.
//!
//! The `csv` crate's reader accepts anything: an unclosed quote swallows the rest of the file without a word. It also
//! knows nothing of runs of spaces, curly quotes or a space before a quote. So tables are cut here.

use crate::Error;
use crate::network::columns::MOST_COLUMNS;
use crate::network::model::compose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Mark(char),
    /// Any run of spaces and tabs.
    Spaces,
}

impl Separator {
    fn matches(self, letter: char) -> bool {
        match self {
            Self::Mark(mark) => letter == mark,
            Self::Spaces => letter == ' ' || letter == '\t',
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// The first line of the row, as typed.
    pub raw: &'a str,
    /// Trimmed and unquoted, without empty cells at the end.
    pub cells: Vec<String>,
}

impl Row<'_> {
    /// The text after a leading `#` or `%`. The fence around a table that was pasted from Markdown is an empty remark.
    pub fn remark(&self) -> Option<&str> {
        self.raw.strip_prefix(['#', '%']).or(self.raw.starts_with("```").then_some(""))
    }

    /// `# like this` is surely a comment, while `#anna,bob` could be a name.
    pub fn is_comment(&self) -> bool {
        self.remark().is_some_and(|text| text.is_empty() || text.starts_with([' ', '\t', '#', '%']))
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The rows that hold anything. After an error it goes on with the next line.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: Separator,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self { rest: text, line: 1, separator }
    }

    /// Cuts cells up to the end of the row, and leaves `rest` at its line end.
    fn cut_cells(&mut self) -> Result<Vec<String>, Error> {
        let separator = self.separator;
        let is_padding = |letter| is_blank(letter) && letter != '\n' && separator != Separator::Mark(letter);
        let ends_cell = |letter| letter == '\n' || separator.matches(letter);
        let is_at_end = |text: &str| {
            text.starts_with(ends_cell) || text.trim_start_matches(is_padding).chars().next().is_none_or(ends_cell)
        };
        let mut cells = Vec::new();
        loop {
            let text = self.rest.trim_start_matches(is_padding);
            let (cell, rest) = if let Some(quoted) = text.strip_prefix('"') {
                let refuse = |cause| Error::invalid(self.line, cause);
                let (cell, rest) = until_quote(quoted).ok_or_else(|| refuse("a quote opens here and never closes"))?;
                let escaped =
                    || until_unescaped_quote(quoted).filter(|(_, rest)| cell.ends_with('\\') && is_at_end(rest));
                match escaped().filter(|_| separator == Separator::Spaces || !is_at_end(rest)) {
                    Some((cell, rest)) => (cell.replace("\\\"", "\""), rest),
                    None if is_at_end(rest) => (cell.replace("\"\"", "\""), rest),
                    None => {
                        return Err(refuse(
                            "text follows a closing quote; quote the whole cell and double the quotes in it",
                        ));
                    }
                }
            } else {
                let curly = within_curly_quotes(text).filter(|(_, rest)| is_at_end(rest));
                let (cell, rest) = curly.unwrap_or_else(|| text.split_at(text.find(ends_cell).unwrap_or(text.len())));
                (cell.to_owned(), rest)
            };
            let cell = cell.trim_matches(is_blank);
            // Spreadsheets pad rows with empty cells, sometimes by the thousand.
            if cells.len() < MOST_COLUMNS {
                cells.push(compose(cell));
            } else if !cell.is_empty() {
                return Err(Error::limit(
                    self.line,
                    format!("the row has more than the limit of {MOST_COLUMNS} cells"),
                ));
            }
            self.rest = rest.trim_start_matches(is_padding);
            if self.rest.is_empty() || self.rest.starts_with('\n') {
                cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
                return Ok(cells);
            }
            if let Separator::Mark(mark) = separator {
                self.rest = self.rest.strip_prefix(mark).unwrap_or(self.rest);
            }
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let start = self.rest.trim_start_matches('\n');
            self.line += self.rest.len() - start.len();
            self.rest = start;
            let (raw, next_line) = start.split_at(start.find('\n').unwrap_or(start.len()));
            let mut row = Row { line: self.line, raw: raw.trim_matches(is_blank), cells: Vec::new() };
            // A quote in a comment must not reach into the lines below.
            let is_comment = row.is_comment();
            if is_comment {
                self.rest = raw;
            }
            let cells = self.cut_cells();
            let end = if is_comment || cells.is_err() { next_line } else { self.rest };
            self.line += 1 + start[..start.len() - end.len()].matches('\n').count();
            self.rest = end.strip_prefix('\n').unwrap_or(end);
            match cells {
                Ok(cells) => row.cells = cells,
                Err(error) if !is_comment => return Some(Err(error)),
                Err(_) => {}
            }
            if !row.cells.is_empty() {
                return Some(Ok(row));
            }
        }
        None
    }
}

/// Pasted text brings zero-width spaces, and joined files bring byte-order marks.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')
}

/// The text before the first quote that is not doubled, and the text after it.
fn until_quote(text: &str) -> Option<(&str, &str)> {
    let mut end = 0;
    loop {
        end += text[end..].find('"')?;
        if !text[end + 1..].starts_with('"') {
            return Some((&text[..end], &text[end + 1..]));
        }
        end += 2;
    }
}

/// The same as R's `write.table` has it, with a backslash before each quote within.
fn until_unescaped_quote(text: &str) -> Option<(&str, &str)> {
    let line = text.split('\n').next()?;
    let (end, _) = line.match_indices('"').find(|(offset, _)| !line[..*offset].ends_with('\\'))?;
    Some((&text[..end], &text[end + 1..]))
}

/// Word processors turn the quotes around a cell into curly ones.
fn within_curly_quotes(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['“', '„'])?;
    let (cell, rest) = inside.split_at(inside.find(['”', '“', '„', '\n'])?);
    Some((cell, rest.strip_prefix(['”', '“'])?))
}

/// The ids in one cell, such as `anna, bob` or `anna; bob`.
pub(super) fn split_list(text: &str) -> Option<Vec<String>> {
    let mark = [';', '|'].into_iter().find(|&mark| text.contains(mark) && !text.contains([',', '"'])).unwrap_or(',');
    let rows: Vec<Row<'_>> = Rows::new(text, Separator::Mark(mark)).collect::<Result<_, _>>().ok()?;
    Some(rows.into_iter().flat_map(|row| row.cells).filter(|id| !id.is_empty()).collect())
}
