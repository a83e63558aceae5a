//! Plain rows for a spreadsheet.

use crate::error::Error;
use crate::network::guard;

/// Rows as CSV in which no cell is a formula: one that could be taken for a formula gets an apostrophe before it.
///
/// # Errors
/// The rows differ in length.
pub fn write_csv(rows: &[Vec<String>]) -> Result<String, Error> {
    let failed = |cause: &dyn std::error::Error| Error::invalid(None, format!("cannot write the table: {cause}"));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| guard(cell))).map_err(|cause| failed(&cause))?;
    }
    String::from_utf8(writer.into_inner().map_err(|cause| failed(cause.error()))?).map_err(|cause| failed(&cause))
}
