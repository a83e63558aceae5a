//! Refuses a workbook that would unpack to too much, before it is read.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use zip::ZipArchive;

use super::damaged;
use crate::network::graph::markup::{Element, Markup};
use crate::{Error, TEXT_LIMIT};

const MOST_PARTS: usize = 10_000;
const MOST_UNPACKED_BYTES: u64 = 256 << 20;
const MOST_SHEETS: usize = 200;
/// In all sheets together, each counted from A1 to its last row and column with a value.
const MOST_CELLS: u64 = 5_000_000;

pub(super) enum Format {
    Xlsx,
    /// With the merged cells of each sheet, which the reader does not give.
    Ods(Vec<Vec<Merge>>),
}

/// Its first and last cell, by row and column from 0.
pub(super) struct Merge {
    pub start: (u32, u32),
    pub end: (u32, u32),
}

/// A file that can be read only a few times over. Sheets that all name one large part would each have it unpacked.
pub(super) struct Metered<'a> {
    file: Cursor<&'a [u8]>,
    left: usize,
}

impl Metered<'_> {
    /// A sheet is read once for its cells and once for its merges, and the archive's index is searched for.
    pub fn new(bytes: &[u8]) -> Metered<'_> {
        Metered { file: Cursor::new(bytes), left: 3 * bytes.len() + (64 << 10) }
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.left = self.left.checked_sub(count).ok_or_else(|| io::Error::other("several sheets share one part"))?;
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}

/// What the sheets so far have used.
#[derive(Default)]
pub(super) struct Allowance {
    sheets: usize,
    /// Of the sheets that have ended.
    spanned: u64,
    rows: u64,
    columns: u64,
    filled: u64,
    bytes: u64,
}

impl Allowance {
    /// For `count` cells with `bytes` of text each, of which the last is at `position`.
    pub fn spend(&mut self, position: (u32, u32), count: u64, bytes: usize) -> Result<(), Error> {
        self.rows = self.rows.max(u64::from(position.0) + 1);
        self.columns = self.columns.max(u64::from(position.1) + 1);
        self.filled = self.filled.saturating_add(count);
        self.bytes = self.bytes.saturating_add(count.saturating_mul(bytes as u64));
        if self.spanned.saturating_add(self.rows.saturating_mul(self.columns)).max(self.filled) > MOST_CELLS {
            let (sheet, rows, columns) = (self.sheets + 1, self.rows, self.columns);
            let cause = format!(
                "the workbook spans more than the limit of {MOST_CELLS} cells: sheet {sheet} reaches row {rows} and column {columns}"
            );
            return Err(Error::limit(None, cause));
        } else if self.bytes > TEXT_LIMIT {
            return Err(Error::limit(
                None,
                format!("the cells hold more than the limit of {} MiB of text", TEXT_LIMIT >> 20),
            ));
        }
        Ok(())
    }

    pub fn end_sheet(&mut self) -> Result<(), Error> {
        self.spanned += std::mem::take(&mut self.rows) * std::mem::take(&mut self.columns);
        self.sheets += 1;
        if self.sheets > MOST_SHEETS {
            return Err(Error::limit(None, format!("the workbook has more than the limit of {MOST_SHEETS} sheets")));
        }
        Ok(())
    }
}

pub(super) fn examine(bytes: &[u8]) -> Result<Format, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_PARTS {
        return Err(Error::limit(None, format!("the workbook has more than the limit of {MOST_PARTS} parts")));
    }
    let has = |name: &str| archive.index_for_name(name).is_some();
    let (is_xlsx, is_ods) = (has("[Content_Types].xml") || has("xl/workbook.xml"), has("content.xml"));
    let other = [
        ("xl/workbook.bin", "a binary .xlsb workbook"),
        ("Index/Document.iwa", "a Numbers file"),
        ("word/document.xml", "a Word document"),
    ];
    let other = other.into_iter().find(|(part, _)| has(part)).map(|(_, format)| format);
    if let Some(format) = other.or((!is_xlsx && !is_ods).then_some("a zip archive")) {
        return Err(Error::invalid(None, format!("this is {format}; import reads workbooks that are .xlsx or .ods")));
    }
    let too_large = || {
        Error::limit(None, format!("the workbook unpacks to more than the limit of {} MiB", MOST_UNPACKED_BYTES >> 20))
    };
    if archive.decompressed_size().is_some_and(|stated| stated > u128::from(MOST_UNPACKED_BYTES)) {
        return Err(too_large());
    }
    // The sizes that an archive states may be false.
    let mut left = MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(index).map_err(damaged)?.take(left + 1), &mut io::sink())
            .map_err(damaged)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    if is_xlsx {
        return Ok(Format::Xlsx);
    }
    let mut content = String::new();
    let read = archive.by_name("content.xml").map_err(damaged)?.read_to_string(&mut content);
    read.map_err(|_| damaged("it is damaged, or protected by a password"))?;
    let mut survey =
        Survey { markup: Markup::new(&content), allowance: Allowance::default(), merges: Vec::new(), row: 0 };
    if let Some(root) = survey.markup.root()? {
        survey.sheets(&root)?;
    }
    Ok(Format::Ods(survey.merges))
}

/// An `.ods` file says how often each row and cell repeats, and its reader makes them all at once. So they are counted first.
struct Survey<'a> {
    markup: Markup<'a>,
    allowance: Allowance,
    merges: Vec<Vec<Merge>>,
    row: u32,
}

impl Survey<'_> {
    fn sheets(&mut self, parent: &Element) -> Result<(), Error> {
        while let Some(child) = self.markup.child(parent)? {
            match child.name.as_str() {
                "table" => {
                    self.row = 0;
                    self.merges.push(Vec::new());
                    self.sheets(&child)?;
                    self.allowance.end_sheet()?;
                }
                "table-row" => self.cells(&child)?,
                _ => self.sheets(&child)?,
            }
        }
        Ok(())
    }

    fn cells(&mut self, row: &Element) -> Result<(), Error> {
        let (rows, mut column) = (count(row, "table:number-rows-repeated"), 0_u32);
        let last_row = self.row.saturating_add(rows - 1);
        while let Some(cell) = self.markup.child(row)? {
            let columns = count(&cell, "table:number-columns-repeated");
            let last_column = column.saturating_add(columns - 1);
            let bytes = self
                .markup
                .extent(&cell, |inner| if inner.name == "s" { count(inner, "text:c") as usize } else { 0 })?;
            let stated = [
                "office:value-type",
                "office:value",
                "office:string-value",
                "office:date-value",
                "office:time-value",
                "office:boolean-value",
                "table:formula",
            ];
            let stated: usize = stated.iter().filter_map(|name| cell.get(name)).map(str::len).sum();
            if stated > 0 {
                self.allowance.spend(
                    (last_row, last_column),
                    u64::from(rows) * u64::from(columns),
                    bytes.max(stated),
                )?;
            }
            let spans = (count(&cell, "table:number-rows-spanned"), count(&cell, "table:number-columns-spanned"));
            if let Some(merges) = self.merges.last_mut().filter(|_| spans != (1, 1) && stated > 0) {
                let end = (self.row.saturating_add(spans.0 - 1), column.saturating_add(spans.1 - 1));
                merges.push(Merge { start: (self.row, column), end });
            }
            column = last_column.saturating_add(1);
        }
        self.row = last_row.saturating_add(1);
        Ok(())
    }
}

/// At least 1.
fn count(element: &Element, attribute: &str) -> u32 {
    element.get(attribute).map_or(1, |count| count.parse().unwrap_or(u32::MAX).max(1))
}
