//! Tables, matrices and graph files, in any encoding, and the workbooks that [`workbook`] makes of their XML.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| wherefore_fuzz::import(&workbook(bytes).unwrap_or_else(|| bytes.to_vec())));

/// A zip's checksums would keep changed bytes from ever reaching a sheet.
fn workbook(sheet: &[u8]) -> Option<Vec<u8>> {
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!("<Relationships><Relationship Id='r' Type='{kinds}/{kind}' Target='{target}'/></Relationships>")
    };
    let (to_book, to_sheet) = (link("officeDocument", "xl/workbook.xml"), link("worksheet", "worksheets/s.xml"));
    let parts: &[(&str, &[u8])] = if sheet.starts_with(b"<worksheet") {
        &[
            ("_rels/.rels", to_book.as_bytes()),
            ("xl/workbook.xml", b"<workbook><sheets><sheet name='Ties' r:id='r'/></sheets></workbook>"),
            ("xl/_rels/workbook.xml.rels", to_sheet.as_bytes()),
            ("xl/worksheets/s.xml", sheet),
        ]
    } else if sheet.starts_with(b"<office:") {
        &[
            ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", b"<manifest:manifest/>"),
            ("content.xml", sheet),
        ]
    } else {
        return None;
    };
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        writer
            .start_file(name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))
            .ok()?;
        writer.write_all(bytes).ok()?;
    }
    Some(writer.finish().ok()?.into_inner())
}
