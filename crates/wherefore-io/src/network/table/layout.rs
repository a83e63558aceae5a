//! Works out from the first rows what separates the cells, where the data starts and what the columns are.

use std::cmp::Reverse;

use crate::Error;
use crate::error::excerpt;
use crate::network::builder::Builder;
use crate::network::columns::{Meaning, NODE_WORDS, TIE_WORDS, Vocabulary, is_known_title, meaning_of};
use crate::network::number::looks_numeric;
use crate::network::rows::{Row, Rows, Separator};

/// How many rows are examined, not counting comments. A header must be among them.
const SAMPLE_ROWS: usize = 50;
const MOST_LEADING_COMMENTS: usize = 1_000;
const ADD_A_HEADER: &str = "start the table with a header such as Source,Target,Weight or Id,Name";

pub(super) struct Layout {
    pub separator: Separator,
    pub titles: Vec<String>,
    pub holds_ties: bool,
    /// The line of the header, or of the first row if there is no header.
    pub line: usize,
    pub has_header: bool,
}

/// The first rows, as one separator cuts them.
struct Sample<'a> {
    separator: Separator,
    rows: Vec<Row<'a>>,
}

pub(super) fn detect(text: &str, builder: &mut Builder) -> Result<Layout, Error> {
    let separators = match declared_separator(text) {
        Some(mark) => vec![Separator::Mark(mark)],
        // Commas come late because names and decimals hold them too.
        None => ['\t', ';', '|', ','].map(Separator::Mark).into_iter().chain([Separator::Spaces]).collect(),
    };
    let samples: Vec<Sample<'_>> = separators.into_iter().map(|separator| Sample::new(text, separator)).collect();
    if let Some(layout) = header_of_ties(&samples).or_else(|| header_of_cast(&samples)) {
        return Ok(layout);
    }
    if let Some(sample) = samples.iter().find(|sample| sample.is_mostly_split()) {
        return sample.without_header(builder);
    }
    // A broken quote hides its row from the sample, and is the better thing to report.
    let first =
        Rows::new(text, Separator::Mark(',')).find(|row| !row.as_ref().is_ok_and(Row::is_comment)).transpose()?;
    Err(match first {
        Some(row) => Error::invalid(row.line, format!("{} does not start a table; {ADD_A_HEADER}", excerpt(row.raw))),
        None => Error::invalid(None, "the file holds no table: it has no rows"),
    })
}

/// Excel's first line `sep=;`.
pub(super) fn declared_separator(text: &str) -> Option<char> {
    let line = text.lines().next()?.trim_matches('"');
    let (word, rest) = line.split_at_checked(4)?;
    rest.chars().next().filter(|_| word.eq_ignore_ascii_case("sep="))
}

fn has(row: &Row<'_>, meaning: Meaning, vocabulary: &Vocabulary) -> bool {
    row.cells.iter().any(|cell| meaning_of(cell, vocabulary) == Some(meaning))
}

/// The earliest, because a later row may hold the same words as data. Spaces come last, as any title has them.
fn header_of_ties(samples: &[Sample<'_>]) -> Option<Layout> {
    let layouts = samples.iter().filter_map(Sample::header_of_ties);
    layouts.min_by_key(|layout| {
        let known_titles = layout.titles.iter().filter(|title| is_known_title(title)).count();
        (layout.separator == Separator::Spaces, layout.line, Reverse(known_titles), Reverse(layout.titles.len()))
    })
}

fn header_of_cast(samples: &[Sample<'_>]) -> Option<Layout> {
    let marked = || samples.iter().filter(|sample| sample.separator != Separator::Spaces);
    let wide = samples.iter().filter_map(|sample| sample.header_of_cast(2));
    // In a list of names a space or a stray comma is no separator, so the header is a single word on top.
    let is_list = !marked().any(Sample::is_mostly_split);
    wide.min_by_key(|layout| layout.line).or_else(|| marked().next().filter(|_| is_list)?.header_of_cast(1))
}

impl<'a> Sample<'a> {
    fn new(text: &'a str, separator: Separator) -> Self {
        let mut rows = Vec::new();
        let mut examined = 0;
        let first_line = if declared_separator(text).is_some() { 2 } else { 1 };
        for row in Rows::new(text, separator).take(MOST_LEADING_COMMENTS) {
            examined += usize::from(!row.as_ref().is_ok_and(Row::is_comment));
            rows.extend(row.ok().filter(|row| row.line >= first_line));
            if examined == SAMPLE_ROWS {
                break;
            }
        }
        Self { separator, rows }
    }

    fn data(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| row.remark().is_none())
    }

    fn is_mostly_split(&self) -> bool {
        let split = self.data().filter(|row| row.cells.len() > 1).count();
        split > 0 && split * 2 >= self.data().count()
    }

    fn headed_by(&self, row: &Row<'_>, holds_ties: bool) -> Layout {
        let mut titles = row.cells.clone();
        if row.remark().is_some() && self.separator == Separator::Spaces {
            titles.retain(|title| title != "#" && title != "%");
        }
        Layout { separator: self.separator, titles, holds_ties, line: row.line, has_header: true }
    }

    fn header_of_ties(&self) -> Option<Layout> {
        let is_header = |row: &&Row<'_>| has(row, Meaning::Source, TIE_WORDS) && has(row, Meaning::Target, TIE_WORDS);
        // Some tools write the header as a comment, but a real header wins over a comment that describes it.
        let remarks = self.rows.iter().take_while(|row| row.remark().is_some());
        let mut layouts = self.data().chain(remarks).filter(is_header).map(|row| self.headed_by(row, true));
        layouts.find(|layout| {
            // A title such as "Letters from Anna to Bob" has both words too, but not side by side.
            let meanings = || layout.titles.iter().map(|title| meaning_of(title, TIE_WORDS));
            let ends = (Some(Meaning::Source), Some(Meaning::Target));
            let adjacent = meanings().zip(meanings().skip(1)).any(|pair| pair == ends || pair == (ends.1, ends.0));
            let all_known = layout.titles.iter().all(|title| is_known_title(title));
            self.separator != Separator::Spaces || adjacent || all_known
        })
    }

    fn header_of_cast(&self, narrowest: usize) -> Option<Layout> {
        let mut widest_above = 0;
        for row in self.data() {
            let names_entities = has(row, Meaning::Id, NODE_WORDS) || has(row, Meaning::Name, NODE_WORDS);
            let has_an_end = has(row, Meaning::Source, TIE_WORDS) || has(row, Meaning::Target, TIE_WORDS);
            let is_about_ties =
                has_an_end && (has(row, Meaning::Weight, TIE_WORDS) || has(row, Meaning::Kind, TIE_WORDS));
            let known = row.cells.iter().filter(|cell| is_known_title(cell)).count();
            // "Person" in the middle of a table, or "name" in a sentence, is not a header.
            let stands_out = match self.separator {
                Separator::Mark(_) => {
                    known > 1 || row.filled() > widest_above || widest_above == narrowest && narrowest == 1
                }
                Separator::Spaces => known > 1 && self.data().last().is_some_and(|last| last.filled() == row.filled()),
            };
            if names_entities && !is_about_ties && stands_out && row.filled() >= narrowest {
                return Some(self.headed_by(row, false));
            }
            widest_above = widest_above.max(row.filled());
        }
        None
    }

    /// Columns go by position, unless the first row has the look of a header in words that are not known.
    fn without_header(&self, builder: &mut Builder) -> Result<Layout, Error> {
        let rows: Vec<&Row<'_>> = self.data().skip_while(|row| row.filled() < 2).collect();
        let Some((first, others)) = rows.split_first() else {
            return Err(Error::invalid(None, format!("no row has both a source and a target; {ADD_A_HEADER}")));
        };
        let refuse =
            |cause: &str| Err(Error::invalid(first.line, format!("{} {cause}; {ADD_A_HEADER}", excerpt(first.raw))));
        let describes_ties = |title: &String| {
            matches!(
                meaning_of(title, TIE_WORDS),
                Some(Meaning::Weight | Meaning::Sign | Meaning::Polarity | Meaning::Kind)
            )
        };
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mut titles = vec![String::new(); width];
        if first.cells.iter().skip(2).any(describes_ties)
            && !first.cells.iter().take(2).any(|cell| is_known_title(cell))
        {
            let (source, target) = (excerpt(&first.cells[0]), excerpt(&first.cells[1]));
            builder.assume(format!("The columns {source} and {target} were taken for the source and the target."));
            let mut layout = self.headed_by(first, true);
            layout.titles.splice(..2, ["source".to_owned(), "target".to_owned()]);
            return Ok(layout);
        }
        let word_over_numbers = |(index, cell): (usize, &String)| !looks_numeric(cell) && is_numeric(others, index);
        if first.cells[0].is_empty() {
            return refuse("has an empty first cell, like a matrix, but ties go one to a row");
        } else if first.cells.iter().take(2).any(|cell| is_known_title(cell))
            || first.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).any(word_over_numbers)
        {
            return refuse("looks like a header, but does not name a source and a target, or an id");
        } else if others.len() > 1 && is_numeric(&rows, 1) && !rows.iter().any(|row| looks_numeric(&row.cells[0])) {
            return refuse("starts a column of names beside a column of numbers, which may not be ties");
        } else if self.separator == Separator::Spaces && (3..width).any(|index| !is_numeric(&rows, index)) {
            return refuse("has words that could be columns or parts of names; put names with spaces in quotes");
        }
        let has_kind = !rows.iter().filter_map(|row| row.cells.get(2)).any(|cell| looks_numeric(cell));
        let known: &[&str] = match (has_kind, is_numeric(&rows, 3)) {
            (false, _) => &["source", "target", "weight"],
            (true, false) => &["source", "target", "type"],
            (true, true) => &["source", "target", "type", "weight"],
        };
        titles.iter_mut().zip(known).for_each(|(title, word)| *title = (*word).to_owned());
        let meanings = known[..known.len().min(width)].join(", ");
        builder.assume(format!("There is no header, so line {} is a tie and the columns are {meanings}.", first.line));
        Ok(Layout { separator: self.separator, titles, holds_ties: true, line: first.line, has_header: false })
    }
}

/// Whether the column holds numbers and nothing else.
fn is_numeric(rows: &[&Row<'_>], index: usize) -> bool {
    let mut cells = rows.iter().filter_map(|row| row.cells.get(index)).filter(|cell| !cell.is_empty()).peekable();
    cells.peek().is_some() && cells.all(|cell| looks_numeric(cell))
}
