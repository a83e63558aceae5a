//! The cells of one sheet, as text.

use std::collections::BTreeMap;

use calamine::Data;

use super::bounds::{Allowance, Merge};
use crate::Error;
use crate::network::builder::Builder;

#[derive(Default)]
pub(super) struct Grid {
    /// By row and column, from 0.
    cells: BTreeMap<(u32, u32), String>,
    /// The first row with a formula whose result was not stored.
    unworked: Option<u32>,
    /// How many formulas there are, and how many have the result 0, which some writers store for all.
    formulas: (usize, usize),
    /// The first row in which a cell that is merged across columns has others beside it.
    widened: Option<u32>,
    /// The first row that took a value from a merged cell above it.
    merged: Option<u32>,
}

impl Grid {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn put(&mut self, position: (u32, u32), value: &Data, allowance: &mut Allowance) -> Result<(), Error> {
        let text = match value {
            Data::DateTime(moment) if moment.is_datetime() => match moment.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, second, _) => {
                    format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
                }
            },
            // A spreadsheet shows 15 digits, and keeps the dust of its arithmetic beyond them.
            Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
            other => other.to_string(),
        };
        if !text.trim().is_empty() {
            allowance.spend(position, 1, text.len())?;
            self.cells.insert(position, text);
        }
        Ok(())
    }

    pub fn note_formula(&mut self, row: u32, result: &Data) {
        if *result == Data::Empty {
            self.unworked.get_or_insert(row);
        }
        self.formulas = (self.formulas.0 + 1, self.formulas.1 + usize::from(*result == Data::Float(0.0)));
    }

    fn row(&self, row: u32) -> impl Iterator<Item = u32> {
        self.cells.range((row, 0)..=(row, u32::MAX)).map(|((_, column), _)| *column)
    }

    /// The first column of the first block of rows, if that is most of the sheet. A title above it or a legend below may lie further left.
    fn left(&self) -> u32 {
        let top = self.cells.keys().map(|(row, _)| *row).find(|row| self.row(*row).nth(1).is_some());
        let rows = top.into_iter().flat_map(|top| (top..=u32::MAX).take_while(|row| self.row(*row).next().is_some()));
        let columns: Vec<u32> = rows.flat_map(|row| self.row(row)).collect();
        let left = columns.iter().min().filter(|_| 2 * columns.len() > self.cells.len());
        left.or_else(|| self.cells.keys().map(|(_, column)| column).min()).copied().unwrap_or(0)
    }

    /// Cells that are merged down one column all hold the value of the first.
    pub fn merge(&mut self, Merge { start, end }: &Merge, allowance: &mut Allowance) -> Result<(), Error> {
        let Some(text) = self.cells.get(start).cloned() else { return Ok(()) };
        if start.1 != end.1 {
            if self.row(start.0).nth(1).is_some() {
                self.widened.get_or_insert(start.0);
            }
            return Ok(());
        }
        for row in start.0.saturating_add(1)..=end.0 {
            allowance.spend((row, start.1), 1, text.len())?;
            // A row that holds nothing else is only there to make the one above it taller.
            if self.row(row).next().is_some() {
                self.cells.insert((row, start.1), text.clone());
                self.merged.get_or_insert(row);
            }
        }
        Ok(())
    }

    /// With tabs between the cells, and each row on the line of its number.
    pub fn into_text(self, builder: &mut Builder) -> String {
        if let Some(row) = self.merged {
            builder.assume(format!("A merged cell counts for each of its rows, as on row {}.", row + 1));
        }
        if let Some(row) = self.unworked {
            builder.assume(format!(
                "Formulas have no stored result, as on row {}, and were read as blanks. Open the workbook in a spreadsheet and save it.",
                row + 1
            ));
        }
        if let Some(row) = self.widened {
            builder.assume(format!(
                "A cell that is merged across columns counts only for the first, as on row {}.",
                row + 1
            ));
        }
        if self.formulas.0 > 0 && self.formulas.0 == self.formulas.1 {
            builder.assume("Every formula's stored result is 0. If a script wrote the workbook, open it in a spreadsheet and save it.");
        }
        let left = self.left();
        let (mut text, mut at) = (String::new(), (0, left));
        for ((row, column), cell) in self.cells {
            if row > at.0 {
                text.extend((at.0..row).map(|_| '\n'));
                at = (row, left);
            }
            text.extend((at.1..column).map(|_| '\t'));
            at.1 = column;
            let cell = cell.replace(char::is_control, " ");
            let is_marked = cell.trim_start().starts_with(['"', '“', '„', '#', '%']) && !cell.starts_with("# ");
            text += &if is_marked { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
        }
        text
    }
}
