//! Works out from the first rows what separates the cells, where the data starts and what the columns are.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::sample::{Sample, are_counted};
use crate::Error;
use crate::error::excerpt;
use crate::network::builder::Builder;
use crate::network::columns::{Meaning, NODE_WORDS, TIE_WORDS, Vocabulary, is_known_title, meaning_of};
use crate::network::datum::is_missing;
use crate::network::number::looks_numeric;
use crate::network::rows::{Row, Rows, Separator};
use crate::network::{Table, fold};

const ADD_A_HEADER: &str = "start the table with a header such as Source,Target,Weight or Id,Name";

pub(super) struct Layout {
    pub separator: Separator,
    pub titles: Vec<String>,
    pub holds_ties: bool,
    /// The line of the header, or of the first row if there is no header.
    pub line: usize,
    pub has_header: bool,
    /// How many columns at the left only number the rows.
    pub numberings: usize,
}

fn has(row: &Row<'_>, meaning: Meaning, vocabulary: &Vocabulary) -> bool {
    row.cells.iter().any(|cell| meaning_of(cell, vocabulary) == Some(meaning))
}

/// The earliest, because a later row may hold the same words as data. Spaces come last, as any title has them.
pub(super) fn header_of_ties(samples: &[Sample<'_>]) -> Option<Layout> {
    let layouts = samples.iter().filter_map(Sample::header_of_ties);
    layouts.min_by_key(|layout| {
        let known_titles = layout.titles.iter().filter(|title| is_known_title(title)).count();
        (layout.separator == Separator::Spaces, layout.line, Reverse(known_titles), Reverse(layout.titles.len()))
    })
}

pub(super) fn header_of_cast(samples: &[Sample<'_>]) -> Option<Layout> {
    let marked = || samples.iter().filter(|sample| sample.separator != Separator::Spaces);
    let wide = samples.iter().filter_map(|sample| sample.header_of_cast(2));
    // In a list of names a space or a stray comma is no separator, so the header is a single word on top.
    let is_list = !marked().any(Sample::is_mostly_split);
    wide.min_by_key(|layout| layout.line).or_else(|| marked().next().filter(|_| is_list)?.header_of_cast(1))
}

/// For a table whose header, if it has one, is in words that are not known.
pub(super) fn guess(text: &str, samples: &[Sample<'_>], builder: &mut Builder) -> Result<Layout, Error> {
    let wants_cast = builder.reading.table == Some(Table::Cast);
    let is_cut = |sample: &&Sample<'_>| {
        sample.is_mostly_split() && (sample.separator != Separator::Spaces || !(wants_cast || sample.has_lone_words()))
    };
    match samples.iter().find(is_cut) {
        Some(sample) if wants_cast => return sample.by_first_column(builder),
        Some(sample) => return sample.without_header(builder),
        None => {}
    }
    // A broken quote hides its row from the sample, and is the better thing to report.
    let first =
        Rows::new(text, Separator::Mark(',')).find(|row| !row.as_ref().is_ok_and(Row::is_comment)).transpose()?;
    let Some(first) = first else { return Err(Error::invalid(None, "the file holds no table: it has no rows")) };
    let names = samples.first().filter(|_| builder.reading.table != Some(Table::Ties));
    names.and_then(|sample| sample.list_of_names(wants_cast, builder)).ok_or_else(|| {
        Error::invalid(first.line, format!("{} does not start a table; {ADD_A_HEADER}", excerpt(first.raw)))
    })
}

impl<'a> Sample<'a> {
    fn headed_by(&self, row: &Row<'_>, holds_ties: bool) -> Layout {
        let mut titles = self.titles(row);
        if row.remark().is_some() && self.separator == Separator::Spaces {
            titles.retain(|title| title != "#" && title != "%");
        }
        let numberings = self.numberings(row);
        Layout { separator: self.separator, titles, holds_ties, line: row.line, has_header: true, numberings }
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
            let all_known = layout.titles[layout.numberings..].iter().all(|title| is_known_title(title));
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
            let is_numbered = names_entities && self.numberings(row) > 0;
            // "Person" in the middle of a table, or "name" in a sentence, is not a header.
            let stands_out = match self.separator {
                Separator::Mark(_) => {
                    known > 1 || row.filled() > widest_above || widest_above == narrowest && narrowest == 1
                }
                Separator::Spaces => known > 1 && self.data().last().is_some_and(|last| last.filled() == row.filled()),
            };
            if names_entities && !is_about_ties && (is_numbered || stands_out && row.filled() >= narrowest) {
                return Some(self.headed_by(row, false));
            }
            widest_above = widest_above.max(row.filled());
        }
        None
    }

    /// Whether a cast's own names are among its titles.
    pub fn repeats_titles(&self, layout: &Layout) -> bool {
        let is_identity = |title: &String| matches!(meaning_of(title, NODE_WORDS), Some(Meaning::Id | Meaning::Name));
        let body = || self.data().filter(|row| self.separator == layout.separator && row.line > layout.line);
        layout.titles.iter().enumerate().filter(|(_, title)| is_identity(title)).any(|(index, _)| {
            let names: HashSet<String> = body().filter_map(|row| row.cells.get(index)).map(|name| fold(name)).collect();
            layout
                .titles
                .iter()
                .filter(|title| !title.is_empty() && !is_known_title(title) && names.contains(&fold(title)))
                .count()
                >= 2
        })
    }

    /// Whether some rows below the first have one word, and none a number. Then a space is part of a name.
    fn has_lone_words(&self) -> bool {
        self.data().skip(1).any(|row| row.cells.len() == 1)
            && !self.data().flat_map(|row| &row.cells).any(|cell| looks_numeric(cell))
    }

    fn list_of_names(&self, is_wanted: bool, builder: &mut Builder) -> Option<Layout> {
        const MOST_WORDS: usize = 6;
        let is_name = |row: &Row<'_>| {
            row.cells.len() == 1
                && row.raw.split_whitespace().count() <= MOST_WORDS
                && !row.raw.contains(['=', ':', ';', '|', '{', '}', '[', ']', '<', '>'])
                && (!row.raw.contains(',') || row.raw.starts_with('"') || row.raw.contains(", "))
        };
        let first = self.data().next().filter(|_| is_wanted || self.data().all(is_name))?;
        let has_header = ["names", "characters", "cast", "people", "npcs"].contains(&fold(first.raw).as_str());
        builder.assume(format!("Each line was taken for a name, from line {}.", first.line + usize::from(has_header)));
        Some(Layout { titles: vec!["name".to_owned()], has_header, numberings: 0, ..self.headed_by(first, false) })
    }

    /// A cast whose header does not say which column has the names.
    fn by_first_column(&self, builder: &mut Builder) -> Result<Layout, Error> {
        let header = self.data().find(|row| row.cells.len() > 1);
        let header = header.ok_or_else(|| Error::invalid(None, format!("no row has titles; {ADD_A_HEADER}")))?;
        let mut layout = self.headed_by(header, false);
        layout.numberings = layout.numberings.min(layout.titles.len() - 1);
        "name".clone_into(&mut layout.titles[layout.numberings]);
        builder.assume(format!("Line {} was taken for the header, and the first column for names.", header.line));
        Ok(layout)
    }

    /// Columns go by position, unless the first row has the look of a header in words that are not known.
    fn without_header(&self, builder: &mut Builder) -> Result<Layout, Error> {
        let Some(first) = self.data().find(|row| {
            row.filled() >= 2 || row.cells.len() >= 2 && row.cells[0].is_empty() && row.raw.starts_with('"')
        }) else {
            return Err(Error::invalid(None, format!("no row has both a source and a target; {ADD_A_HEADER}")));
        };
        let refuse =
            |cause: &str| Err(Error::invalid(first.line, format!("{} {cause}; {ADD_A_HEADER}", excerpt(first.raw))));
        let mut layout = self.headed_by(first, true);
        let (skipped, is_wanted) = (layout.numberings, builder.reading.table == Some(Table::Ties));
        let top = layout.titles[skipped..].to_vec();
        let others: Vec<&[String]> =
            self.below(first).iter().map(|row| row.cells.get(skipped..).unwrap_or_default()).collect();
        if top.len() < 2 || top[0].is_empty() {
            let cause = "has an empty first cell, but its rows and columns name different things; say what it is with `table=matrix` or `table=cast`";
            return Err(Error::invalid(first.line, format!("{} {cause}", excerpt(first.raw))));
        }
        let describes_ties = |title: &String| {
            matches!(
                meaning_of(title, TIE_WORDS),
                Some(Meaning::Weight | Meaning::Sign | Meaning::Polarity | Meaning::Kind)
            )
        };
        let is_counted = are_counted(&top)
            && (skipped > 0 || !looks_numeric(&top[0]) || !others.is_empty() && !is_numeric(&others, 0));
        let word_over_numbers = |(index, cell): (usize, &String)| !looks_numeric(cell) && is_numeric(&others, index);
        let has_known_start = top.iter().take(2).any(|cell| is_known_title(cell));
        let is_header = skipped > 0
            || has_known_start
            || top.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).any(word_over_numbers);
        let is_of_ties = is_wanted || skipped > 0 && shared(&others, 0, 1) > 0;
        if !is_counted && (top.iter().skip(2).any(describes_ties) && !has_known_start || is_header && is_of_ties) {
            let (source, target) = (excerpt(&top[0]), excerpt(&top[1]));
            builder.assume(format!("The columns {source} and {target} were taken for the source and the target."));
            layout.titles.splice(skipped..skipped + 2, ["source".to_owned(), "target".to_owned()]);
            return Ok(layout);
        }
        let rows: Vec<&[String]> =
            (!is_counted).then_some(&top[..]).into_iter().chain(others.iter().copied()).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0).max(2);
        let has_names_first = || !rows.iter().any(|row| row.first().is_some_and(|cell| looks_numeric(cell)));
        if is_header && !is_counted {
            return refuse("looks like a header, but does not name a source and a target, or an id");
        } else if !is_wanted && rows.len() > 2 && is_numeric(&rows, 1) && has_names_first() {
            return refuse("starts a column of names beside a column of numbers, which may not be ties");
        } else if self.separator == Separator::Spaces && (3..width).any(|index| !is_numeric(&rows, index)) {
            return refuse("has words that could be columns or parts of names; put names with spaces in quotes");
        }
        let known = by_position(&rows);
        layout.titles = vec![String::new(); skipped + width];
        for (title, word) in layout.titles[skipped..].iter_mut().zip(known) {
            (*word).clone_into(title);
        }
        let meanings = known[..known.len().min(width)].join(", ");
        builder.assume(if is_counted {
            format!("The header only counts the columns, so they were taken for {meanings}.")
        } else {
            format!("There is no header, so line {} is a tie and the columns are {meanings}.", first.line)
        });
        if self.separator == Separator::Spaces && width == 2 && has_names_first() && shared(&rows, 0, 1) == 0 {
            builder.assume("If each line is one person's name instead, say `table=cast`.");
        }
        Ok(Layout { has_header: is_counted, ..layout })
    }
}

/// The titles of columns that have none.
fn by_position(rows: &[&[String]]) -> &'static [&'static str] {
    let has_kind = !rows.iter().filter_map(|row| row.get(2)).any(|cell| looks_numeric(cell));
    // `Ann hates Bo`: those who have ties come up in the third column, and not in the second.
    let is_sentence = shared(rows, 0, 2) > 0 && shared(rows, 0, 1) == 0;
    match (has_kind, is_sentence, is_numeric(rows, 3)) {
        (false, ..) => &["source", "target", "weight"],
        (true, false, false) => &["source", "target", "type"],
        (true, false, true) => &["source", "target", "type", "weight"],
        (true, true, false) => &["source", "kind", "target"],
        (true, true, true) => &["source", "kind", "target", "weight"],
    }
}

/// How many values two columns have in common.
fn shared(rows: &[&[String]], one: usize, other: usize) -> usize {
    let column = |index: usize| rows.iter().filter_map(|row| row.get(index)).collect::<HashSet<_>>();
    column(one).intersection(&column(other)).count()
}

/// Whether the column holds numbers and nothing else.
fn is_numeric(rows: &[&[String]], index: usize) -> bool {
    let mut cells =
        rows.iter().filter_map(|row| row.get(index)).filter(|cell| !cell.is_empty() && !is_missing(cell)).peekable();
    cells.peek().is_some() && cells.all(|cell| looks_numeric(cell))
}
