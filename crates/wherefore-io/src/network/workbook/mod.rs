//! Reads `.xlsx` and `.ods` workbooks. Each sheet is written out as a table, and read as any other is.

mod bounds;
mod grid;

use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};

use super::builder::Builder;
use super::{Network, Reading, Table, fold, sort_named, table};
use crate::error::excerpt;
use crate::{Error, Location};
use bounds::{Allowance, Format, Merge, Metered};
use grid::Grid;

struct Sheet {
    name: String,
    is_hidden: bool,
    grid: Grid,
}

pub(super) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::invalid(None, format!("the workbook cannot be read: {cause}"))
}

pub(super) fn read(bytes: &[u8], reading: &Reading) -> Result<Vec<Network>, Error> {
    let mut sheets = match bounds::examine(bytes)? {
        Format::Xlsx => read_xlsx(bytes)?,
        Format::Ods(merges) => read_ods(bytes, merges)?,
    };
    let names = sheets.iter().map(|sheet| excerpt(&sheet.name)).collect::<Vec<_>>().join(", ");
    let is_named = |sheet: &Sheet, name: &String| fold(sheet.name.trim()) == fold(name);
    if let Some(wanted) = reading.sheets.iter().find(|name| !sheets.iter().any(|sheet| is_named(sheet, name))) {
        return Err(Error::invalid(None, format!("there is no sheet {}; the sheets are {names}", excerpt(wanted))));
    }
    let is_chosen = !reading.sheets.is_empty();
    sheets.retain(|sheet| {
        !sheet.grid.is_empty() && (!is_chosen || reading.sheets.iter().any(|name| is_named(sheet, name)))
    });
    let may_guess = is_chosen || sheets.iter().filter(|sheet| !sheet.is_hidden).count() == 1;
    let (mut networks, mut skipped) = (Vec::new(), Vec::new());
    for sheet in sheets {
        let origin = Location { sheet: Some(sheet.name.clone()), ..Location::default() };
        let (name, is_left_out) = (excerpt(&sheet.name), sheet.is_hidden && !is_chosen);
        let network = if is_left_out {
            None
        } else {
            read_sheet(sheet, may_guess, reading).map_err(|error| error.within(&origin))?
        };
        let why = if is_left_out { "is hidden" } else { "has no header of ties or cast, and is no matrix" };
        match network {
            Some(network) => networks.push(Network { origin, ..network }),
            None => skipped.push(format!("The sheet {name} {why}, so it was left out; `sheet=` reads it.")),
        }
    }
    if networks.is_empty() {
        let cause =
            format!("no sheet has a header such as Source,Target or Id,Name, or is a matrix; the sheets are {names}");
        return Err(Error::invalid(None, cause));
    }
    networks.extend((!skipped.is_empty()).then(|| Network { assumptions: skipped, ..Network::default() }));
    Ok(networks)
}

fn read_sheet(sheet: Sheet, may_guess: bool, reading: &Reading) -> Result<Option<Network>, Error> {
    let mut builder = Builder::new(reading);
    let Some(table) = table::read_sheet(&sheet.grid.into_text(&mut builder), may_guess, &mut builder)? else {
        return Ok(None);
    };
    let mut network = builder.finish()?;
    // A sheet called "Factions" lists groups. A table of ties, or a matrix of two sides, may list who belongs to them.
    if let Some(sort) =
        sort_named(sheet.name.trim()).filter(|_| table != Table::Ties && reading.table != Some(Table::Matrix))
    {
        for node in &mut network.nodes {
            node.sort.get_or_insert(sort);
        }
        network.assumptions.push(format!("By the sheet's name, an entity of no stated sort is a {}.", sort.name()));
    }
    Ok(Some(network))
}

fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, Error> {
    let mut workbook = Xlsx::new(Metered::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut allowance) = (Vec::new(), Allowance::default());
    for about in workbook.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet) {
        let mut grid = Grid::default();
        // Cell by cell, since the whole range of a sheet with one far cell would not fit in memory.
        let mut cells = workbook.worksheet_cells_reader(&about.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
            let value = Data::from(cell.value);
            if cell.formula.is_some() {
                grid.note_formula(cell.pos.0, &value);
            }
            grid.put(cell.pos, &value, &mut allowance)?;
        }
        drop(cells);
        for merge in workbook.merge_cells_by_sheet_name(&about.name).map_err(damaged)? {
            grid.merge(&Merge { start: merge.start, end: merge.end }, &mut allowance)?;
        }
        allowance.end_sheet()?;
        sheets.push(Sheet { name: about.name, is_hidden: about.visible != SheetVisible::Visible, grid });
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8], merges: Vec<Vec<Merge>>) -> Result<Vec<Sheet>, Error> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut allowance) = (Vec::new(), Allowance::default());
    for (about, merges) in workbook.sheets_metadata().to_vec().into_iter().zip(merges) {
        let (range, mut grid) = (workbook.worksheet_range(&about.name).map_err(damaged)?, Grid::default());
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put((top + row as u32, left + column as u32), value, &mut allowance)?;
        }
        merges.iter().try_for_each(|merge| grid.merge(merge, &mut allowance))?;
        allowance.end_sheet()?;
        sheets.push(Sheet { name: about.name, is_hidden: about.visible != SheetVisible::Visible, grid });
    }
    Ok(sheets)
}
