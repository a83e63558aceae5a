//! Tables in which each cell is a tie from its row to its column.

use std::collections::{HashMap, HashSet};

use super::formula::unguard;
use super::is_sum;
use super::sample::{SAMPLE_ROWS, Sample, are_counted};
use crate::Error;
use crate::error::excerpt;
use crate::network::builder::Builder;
use crate::network::columns::is_known_title;
use crate::network::datum::{is_blank, truth};
use crate::network::number::{self, Decimals, looks_numeric};
use crate::network::record::UnscaledTie;
use crate::network::rows::{Row, Rows, Separator};
use crate::network::{Node, Table, Tie, fold};

/// Rows above the matrix that may be titles.
const MOST_TITLES: usize = 10;

pub(super) struct Matrix {
    pub separator: Separator,
    /// The line of the names across the top, or of the first row if there are none.
    line: usize,
    across: Vec<String>,
    rows: Vec<Line>,
    /// The first line of whatever follows it, such as a legend.
    after: Option<usize>,
}

struct Line {
    line: usize,
    name: String,
    cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
enum Cell {
    Blank,
    /// Zero, or "no".
    Untied,
    Tied,
    Weight(f64),
    /// Kinds, or a sign.
    Words(Vec<String>),
}

pub(super) fn find(text: &str, samples: &[Sample<'_>], wanted: Option<Table>) -> Result<Option<Matrix>, Error> {
    let is_wanted = wanted == Some(Table::Matrix);
    for sample in samples.iter().filter(|_| is_wanted || wanted.is_none()) {
        let mut headers = sample.data().take(MOST_TITLES).filter(|row| row.cells.len() > 1);
        if let Some((header, across)) = headers.find_map(|header| Some((header, names_across(sample, header)?))) {
            return with_side_names(text, sample, header, across).map(Some);
        } else if let Some(matrix) =
            [true, false].into_iter().find_map(|has_top| without_side_names(text, sample, has_top))
        {
            return Ok(Some(matrix));
        }
    }
    let sample = samples.iter().find(|sample| is_wanted && sample.is_mostly_split());
    match sample.and_then(|sample| Some((sample, sample.data().find(|row| row.cells.len() > 1)?))) {
        Some((sample, header)) => with_side_names(text, sample, header, sample.titles(header)[1..].to_vec()).map(Some),
        None if is_wanted => Err(Error::invalid(None, "the file holds no matrix: no row has two cells")),
        None => Ok(None),
    }
}

/// If the rows below `header` begin with the same names as it has.
fn names_across(sample: &Sample<'_>, header: &Row<'_>) -> Option<Vec<String>> {
    let below = sample.below(header);
    let is_all_numbers = below.iter().flat_map(|row| &row.cells[1..]).all(|cell| looks_numeric(cell) || is_blank(cell));
    // Where spaces line the columns up, an empty corner leaves no cell.
    let is_shifted = is_all_numbers
        && !looks_numeric(&header.cells[0])
        && below.iter().all(|row| row.cells.len() == header.cells.len() + 1);
    let (corner, across) = match sample.lacks_corner(header) || is_shifted {
        true => ("", &header.cells[..]),
        false => (header.cells[0].as_str(), &header.cells[1..]),
    };

    let sides: Vec<String> = below.iter().map(|row| row.cells[0].clone()).collect();
    if are_counted(across) && are_counted(&sides) && !looks_numeric(corner) {
        let is_square = sides.len() == across.len() || sides.len().min(across.len()) + MOST_TITLES >= SAMPLE_ROWS;
        let first: usize = sides[0].parse().ok().filter(|_| is_square && is_all_numbers)?;
        return Some((first..).take(across.len()).map(|number| number.to_string()).collect());
    }
    let names: HashSet<String> = across.iter().map(|name| fold(name)).collect();
    let shared = sides.iter().map(|name| fold(name)).filter(|name| !name.is_empty() && names.contains(name));
    let shared = shared.collect::<HashSet<_>>().len();
    let is_alike = shared >= 2 && 2 * shared > sides.len().min(across.len());
    // In `Ann,1,2` the numbers are not names, whatever the rows below begin with.
    let has_numbers_for_names =
        across.iter().all(|name| looks_numeric(name)) && !corner.is_empty() && !is_known_title(corner);
    let says_so =
        ["from", "source", "row"].iter().any(|word| fold(corner).starts_with(word)) && corner.contains(['\\', '/']);
    (says_so || is_alike && !looks_numeric(corner) && !has_numbers_for_names).then(|| across.to_vec())
}

fn rows_from<'a>(text: &'a str, sample: &Sample<'_>, line: usize) -> impl Iterator<Item = Result<Row<'a>, Error>> {
    let is_above =
        move |row: &Result<Row<'_>, Error>| row.as_ref().is_ok_and(|row| row.line < line || row.is_comment());
    Rows::new(text, sample.separator).filter(move |row| !is_above(row))
}

fn with_side_names(text: &str, sample: &Sample<'_>, header: &Row<'_>, across: Vec<String>) -> Result<Matrix, Error> {
    let (mut rows, mut after): (Vec<Line>, _) = (Vec::new(), None);
    let mut awaited: HashSet<String> = across.iter().map(|name| fold(name)).collect();
    for row in rows_from(text, sample, header.line + 1) {
        let Row { line, raw, mut cells } = row?;
        let follows_gap = rows.last().is_some_and(|last| last.line + 1 < line);
        if awaited.is_empty() && follows_gap {
            after = Some(line);
            break;
        }
        awaited.remove(&fold(&cells[0]));
        if cells == header.cells {
            continue;
        } else if cells[0].is_empty() {
            return Err(Error::invalid(line, format!("{} is a row of a matrix, but has no name", excerpt(raw))));
        } else if sample.separator == Separator::Spaces && cells.len() != across.len() + 1 {
            return Err(Error::invalid(line, format!("{} does not have one cell for each column", excerpt(raw))));
        }
        rows.push(Line { line, name: cells.remove(0), cells });
    }
    Ok(Matrix { separator: sample.separator, line: header.line, across, rows, after })
}

/// A square of cells with one value all down its diagonal. If it `has_top`, a row of names or numbers is above it.
fn without_side_names(text: &str, sample: &Sample<'_>, has_top: bool) -> Option<Matrix> {
    let first = sample.data().find(|row| row.cells.len() > 1)?;
    let skipped = if has_top { sample.numberings(first) } else { 0 };
    let top = sample.titles(first).split_off(skipped);
    let size = top.len();
    let is_name = |cell: &String| !cell.is_empty() && !looks_numeric(cell) && !is_known_title(cell);
    let has_names = has_top && top.iter().all(is_name) && !are_counted(&top);
    if size < 2 || has_top && !has_names && !are_counted(&top) {
        return None;
    }
    let start = first.line + usize::from(has_top);
    let mut rows: Vec<Row<'_>> = rows_from(text, sample, start).take(size + 1).collect::<Result<_, _>>().ok()?;
    for row in &mut rows {
        row.cells.drain(..skipped.min(row.cells.len()));
    }
    if rows.is_empty() || rows.len() > size || rows.iter().any(|row| row.cells.len() > size) {
        return None;
    }
    // A row of empty cells has been passed over, and leaves a gap in the line numbers.
    let position = |(count, row): (usize, &Row<'_>)| if rows.len() == size { count } else { row.line - start };
    let positions: Vec<usize> = rows.iter().enumerate().map(position).collect();
    let own = |(row, position): (&Row<'_>, &usize)| row.cells.get(*position).cloned().unwrap_or_default();
    let diagonal: Vec<String> = rows.iter().zip(&positions).map(own).collect();
    let is_numeric =
        rows.iter().flat_map(|row| &row.cells).all(|cell| cell.is_empty() || looks_numeric(cell) || is_blank(cell));
    let is_empty = |cell: &String| cell.is_empty() || is_blank(cell) || number::parse(cell, Decimals::Point) == Ok(0.0);
    let is_uniform = diagonal.iter().all(|cell| *cell == diagonal[0]);
    let has_all_rows = rows.len() == size || text.lines().count() + 1 >= start + size;
    let is_matrix = match (has_names, is_numeric) {
        (true, true) => diagonal.iter().all(is_empty) || is_uniform && size > 2,
        (true, false) => size > 2 && diagonal.iter().all(is_empty),
        (false, true) => rows.len() == size && (size > 2 && diagonal.iter().all(is_empty) || size > 3 && is_uniform),
        (false, false) => false,
    };
    if !is_matrix || !has_all_rows || positions.iter().any(|position| *position >= size) {
        return None;
    }
    let across = if has_names { top } else { (0..size).map(|number| number.to_string()).collect() };
    let line =
        |(row, position): (Row<'_>, usize)| Line { line: row.line, name: across[position].clone(), cells: row.cells };
    let rows = rows.into_iter().zip(positions).map(line).collect();
    Some(Matrix { separator: sample.separator, line: first.line, across, rows, after: None })
}

impl Matrix {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| &row.cells).map(String::as_str)
    }

    pub fn read(mut self, decimals: Decimals, builder: &mut Builder) -> Result<(), Error> {
        for row in &mut self.rows {
            row.cells.iter_mut().chain([&mut row.name]).for_each(unguard);
        }
        self.across.iter_mut().for_each(unguard);
        add_names(self.across.iter().filter(|name| !name.is_empty()).map(|name| (name, self.line)), builder)?;
        add_names(self.rows.iter().map(|row| (&row.name, row.line)), builder)?;
        if let Some(line) = self.after {
            builder.note(line, "What stands below the matrix was left out");
        }
        let cells = self.interpret(decimals, builder)?;
        let columns: HashMap<String, usize> = self.across.iter().map(|name| fold(name)).zip(0..).collect();
        let column_of: Vec<Option<usize>> =
            self.rows.iter().map(|row| columns.get(&fold(&row.name)).copied()).collect();
        let mut row_of = vec![None; self.across.len()];
        for (row, column) in column_of.iter().enumerate().filter_map(|(row, column)| Some((row, (*column)?))) {
            row_of[column] = Some(row);
        }
        let lone_row = self.rows.iter().zip(&column_of).find(|(_, column)| column.is_none()).map(|(row, _)| &row.name);
        let lone_column = self.across.iter().zip(&row_of).find(|(name, row)| row.is_none() && !name.is_empty());
        if let (Some(row), Some((column, _)), true) = (lone_row, lone_column, row_of.iter().any(Option::is_some)) {
            let (row, column) = (excerpt(row), excerpt(column));
            builder.assume(format!(
                "{row} has only a row and {column} only a column, so they were taken for two entities."
            ));
        }
        let mirror = |row: usize, column: usize| cells[row_of[column]?].get(column_of[row]?);
        let mut ties = Vec::new();
        for (row, line) in cells.iter().enumerate() {
            let tied = line.iter().enumerate().filter(|(_, cell)| !matches!(cell, Cell::Blank | Cell::Untied));
            ties.extend(tied.map(|(column, cell)| (row, column, cell)));
        }
        let count = ties.len();
        ties.retain(|(row, column, _)| column_of[*row] != Some(*column));
        if ties.len() < count {
            builder.assume("What stands on the matrix's diagonal was left out.");
        }
        let is_symmetric = ties.iter().all(|(row, column, cell)| mirror(*row, *column) == Some(cell));
        let is_above = |(row, column, _): &(usize, usize, &Cell)| column_of[*row].map(|own| own < *column);
        let is_half = ties.iter().all(|tie @ (row, column, cell)| {
            !matches!(cell, Cell::Words(_))
                && is_above(tie).is_some_and(|above| Some(above) == is_above(&ties[0]))
                && mirror(*row, *column).is_none_or(|other| *other == Cell::Blank)
        });
        let directed = builder.reading.directed.unwrap_or(!is_symmetric && !is_half);
        builder.assume(match builder.reading.directed {
            _ if directed => "This is a matrix, and each cell is a tie from its row to its column.",
            None if is_symmetric => "This is a matrix that is the same both ways, so its ties are undirected.",
            None => "This is a matrix with one half blank, so its ties are undirected; `directed=true` runs them from row to column.",
            Some(_) => "This is a matrix, and each cell is an undirected tie.",
        });
        for tie @ (row, column, cell) in &ties {
            if !directed && is_above(tie) == Some(false) && mirror(*row, *column) == Some(cell) {
                continue;
            }
            let Line { line, name, .. } = &self.rows[*row];
            let weight = if let Cell::Weight(weight) = cell { Some(*weight) } else { None };
            let kinds =
                if let Cell::Words(words) = cell { words.iter().cloned().map(Some).collect() } else { vec![None] };
            for kind in kinds {
                let (directed, negative) = (Some(directed), weight.is_some_and(|weight| weight < 0.0));
                let tie = Tie { kind, directed, negative, line: *line, ..Tie::new(name, &self.across[*column]) };
                builder.add_tie(UnscaledTie { tie, weight, polarity: None })?;
            }
        }
        Ok(())
    }

    fn interpret(&self, decimals: Decimals, builder: &mut Builder) -> Result<Vec<Vec<Cell>>, Error> {
        // Beside a plus a dash is a minus, and otherwise it says that there is nothing.
        let has_signs = self.cells().any(|cell| cell == "+");
        let mut rows = Vec::new();
        for Line { line, name, cells } in &self.rows {
            let mut row = Vec::new();
            for (column, text) in cells.iter().enumerate() {
                let refuse =
                    |cause| Error::invalid(*line, format!("{} in the row of {} {cause}", excerpt(text), excerpt(name)));
                let title = self.across.get(column).filter(|title| !title.is_empty());
                row.push(match truth(text) {
                    _ if text.is_empty() => Cell::Blank,
                    _ if title.is_none() => return Err(refuse("has no name above it")),
                    _ if is_blank(text) && !(has_signs && matches!(text.as_str(), "-" | "–")) => {
                        builder.note(*line, "A dash or NA in the matrix was taken for no tie");
                        Cell::Blank
                    }
                    _ if looks_numeric(text) || text.starts_with('#') => {
                        match number::parse(text, decimals).map_err(refuse)? {
                            0.0 => Cell::Untied,
                            weight => Cell::Weight(weight),
                        }
                    }
                    Some(true) => Cell::Tied,
                    Some(false) => Cell::Untied,
                    None => Cell::Words(
                        text.split([',', ';', '/'])
                            .map(|word| fold(word.trim()))
                            .filter(|word| !word.is_empty())
                            .collect(),
                    ),
                });
            }
            rows.push(row);
        }
        Ok(rows)
    }
}

/// Those of one side, each with its line.
fn add_names<'a>(names: impl Iterator<Item = (&'a String, usize)>, builder: &mut Builder) -> Result<(), Error> {
    let mut seen = HashSet::new();
    for (name, line) in names {
        if !seen.insert(fold(name)) {
            return Err(Error::invalid(
                line,
                format!("{} is on one side of the matrix twice; rename one", excerpt(name)),
            ));
        } else if is_sum(name) {
            return Err(Error::invalid(
                line,
                format!("{} could be a sum or an entity; delete it from the matrix", excerpt(name)),
            ));
        }
        builder.add_node(Node { id: name.clone(), line, ..Node::default() })?;
    }
    Ok(())
}
