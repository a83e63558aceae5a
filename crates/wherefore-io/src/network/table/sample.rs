//! The first rows of a table, as each separator would cut them.

use crate::network::rows::{Row, Rows, Separator};

/// How many rows are examined, not counting comments. A header must be among them.
pub(super) const SAMPLE_ROWS: usize = 50;
const MOST_LEADING_COMMENTS: usize = 1_000;

pub(super) struct Sample<'a> {
    pub separator: Separator,
    pub rows: Vec<Row<'a>>,
}

/// Excel's first line `sep=;`.
pub(super) fn declared_separator(text: &str) -> Option<char> {
    let line = text.lines().next()?.trim_matches('"');
    let (word, rest) = line.split_at_checked(4)?;
    rest.chars().next().filter(|_| word.eq_ignore_ascii_case("sep="))
}

impl<'a> Sample<'a> {
    /// One for each separator that the text could have, the likeliest first.
    pub fn all(text: &'a str) -> Vec<Self> {
        let separators = match declared_separator(text) {
            Some(mark) => vec![Separator::Mark(mark)],
            // Commas come late because names and decimals hold them too.
            None => ['\t', ';', '|', ','].map(Separator::Mark).into_iter().chain([Separator::Spaces]).collect(),
        };
        separators.into_iter().map(|separator| Sample::new(text, separator)).collect()
    }

    pub fn new(text: &'a str, separator: Separator) -> Self {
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

    pub fn data(&self) -> impl Iterator<Item = &Row<'a>> {
        self.rows.iter().filter(|row| row.remark().is_none())
    }

    pub fn below(&self, header: &Row<'_>) -> Vec<&Row<'a>> {
        self.data().filter(|row| row.line > header.line).collect()
    }

    pub fn is_mostly_split(&self) -> bool {
        let split = self.data().filter(|row| row.cells.len() > 1).count();
        split > 0 && split * 2 >= self.data().count()
    }

    /// Whether each row has a name that the header has no cell for, as R's `write.table` gives them.
    pub fn lacks_corner(&self, header: &Row<'_>) -> bool {
        let below = self.below(header);
        let is_longer = |row: &&Row<'_>| row.raw.starts_with('"') && row.cells.len() == header.cells.len() + 1;
        header.raw.starts_with('"') && !below.is_empty() && below.iter().all(is_longer)
    }

    /// The header's cells, each above its own column.
    pub fn titles(&self, header: &Row<'_>) -> Vec<String> {
        self.lacks_corner(header).then(String::new).into_iter().chain(header.cells.iter().cloned()).collect()
    }

    /// How many columns at the left only number the rows, as R and pandas do each time that they write a table.
    pub fn numberings(&self, header: &Row<'_>) -> usize {
        let below = self.below(header);
        let is_numbering = |(index, title): &(usize, &String)| {
            let is_untitled = (title.is_empty() && *index == 0) || title.starts_with("Unnamed: ") || *title == "...1";
            let is_whole = |row: &&Row<'_>| row.cells.get(*index).is_some_and(|cell| cell.parse::<u64>().is_ok());
            is_untitled && !below.is_empty() && below.iter().all(is_whole)
        };
        self.titles(header).iter().enumerate().take_while(is_numbering).count()
    }
}

/// Whether they only count the columns, as R's `V1, V2` and pandas's `0, 1` do.
pub(super) fn are_counted(titles: &[String]) -> bool {
    let counts = |(prefix, first): (&str, usize)| {
        titles.iter().zip(first..).all(|(title, number)| *title == format!("{prefix}{number}"))
    };
    !titles.is_empty() && [("V", 1), ("X", 1), ("", 0), ("", 1)].into_iter().any(counts)
}
