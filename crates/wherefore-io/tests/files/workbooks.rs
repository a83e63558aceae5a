//! Workbooks, written here part by part.

use std::io::{Cursor, Write};

use wherefore::Sort;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::formats::{attributes, bring, read, refusal, ties, world};

/// Each sheet's name, and its rows with `|` between the cells. A name that starts with a dot is hidden, and `^` is a
/// cell that is merged with the one above.
type Sheets<'a> = &'a [(&'a str, &'a str)];

fn archive(parts: &[(String, String)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn xlsx_of(sheets: &[(&str, String)]) -> Vec<u8> {
    archive(&parts_of(sheets))
}

fn parts_of(sheets: &[(&str, String)]) -> Vec<(String, String)> {
    let link = |id: &str, kind: &str, target: &str| {
        format!(
            "<Relationship Id='{id}' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/>"
        )
    };
    let (mut list, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (number, (name, inside)) in sheets.iter().enumerate() {
        let state = if name.starts_with('.') { "hidden" } else { "visible" };
        list += &format!("<sheet name='{name}' state='{state}' r:id='r{number}'/>");
        links += &link(&format!("r{number}"), "worksheet", &format!("worksheets/s{number}.xml"));
        parts.push((format!("xl/worksheets/s{number}.xml"), format!("<worksheet>{inside}</worksheet>")));
    }
    parts.push((
        "_rels/.rels".into(),
        format!("<Relationships>{}</Relationships>", link("r", "officeDocument", "xl/workbook.xml")),
    ));
    parts.push(("xl/workbook.xml".into(), format!("<workbook><sheets>{list}</sheets></workbook>")));
    parts.push(("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")));
    parts
}

fn xlsx(sheets: Sheets<'_>) -> Vec<u8> {
    let sheet = |table: &str| {
        let (mut rows, mut merges) = (String::new(), String::new());
        for (row, line) in (1..).zip(table.lines()) {
            rows += &format!("<row r='{row}'>");
            for (column, cell) in ('A'..).zip(line.split('|')) {
                match cell {
                    "" => {}
                    "^" => merges += &format!("<mergeCell ref='{column}{}:{column}{row}'/>", row - 1),
                    _ if cell.parse::<f64>().is_ok() => rows += &format!("<c r='{column}{row}'><v>{cell}</v></c>"),
                    _ => rows += &format!("<c r='{column}{row}' t='inlineStr'><is><t>{cell}</t></is></c>"),
                }
            }
            rows += "</row>";
        }
        format!("<sheetData>{rows}</sheetData><mergeCells>{merges}</mergeCells>")
    };
    xlsx_of(&sheets.iter().map(|(name, table)| (*name, sheet(table))).collect::<Vec<_>>())
}

fn ods_of(tables: &str) -> Vec<u8> {
    let hidden = "<style:style style:name='hidden' style:family='table'><style:table-properties table:display='false'/></style:style>";
    archive(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), format!("<office:document-content>{hidden}{tables}</office:document-content>")),
    ])
}

fn ods(sheets: Sheets<'_>) -> Vec<u8> {
    let mut text = String::new();
    for (name, table) in sheets {
        let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('|').collect()).collect();
        text += &format!(
            "<table:table table:name='{name}' table:style-name='{}'>",
            if name.starts_with('.') { "hidden" } else { "plain" }
        );
        for (row, cells) in rows.iter().enumerate() {
            text += "<table:table-row>";
            for (column, cell) in cells.iter().enumerate() {
                let span = 1 + usize::from(rows.get(row + 1).and_then(|next| next.get(column)) == Some(&"^"));
                text += &match *cell {
                    "" => "<table:table-cell/>".to_owned(),
                    "^" => "<table:covered-table-cell/>".to_owned(),
                    _ if cell.parse::<f64>().is_ok() => {
                        format!("<table:table-cell office:value-type='float' office:value='{cell}'/>")
                    }
                    _ => format!(
                        "<table:table-cell office:value-type='string' table:number-rows-spanned='{span}'><text:p>{cell}</text:p></table:table-cell>"
                    ),
                };
            }
            text += "<table:table-cell table:number-columns-repeated='16000'/></table:table-row>";
        }
        text +=
            "<table:table-row table:number-rows-repeated='1000000'><table:table-cell/></table:table-row></table:table>";
    }
    ods_of(&text)
}

#[test]
fn the_sheets_of_a_workbook_are_read_together() {
    let sheets = [
        ("Notes", "Remember to ask Ida\nabout the ending"),
        ("Ties", "From|To|Relation|Weight\nAnn Lee|bo|friend|0.5\n^|Guild|member|"),
        ("Cast", "\n|The cast\n\n|Id|Name|Height|Purse\n|ann|Ann Lee|1.234|0,5\n|bo|#1 \"Bo\"|0.30000000000000004|"),
        ("Factions", "Name\nGuild\nWatch"),
        ("Stances", "|Guild|Watch\nGuild||-8\nWatch|4|"),
        (".Old", "From|To\nann|ghost"),
    ];
    for workbook in [xlsx(&sheets), ods(&sheets)] {
        let mut world = world();
        let imported = bring(&mut world, &[&workbook], "").unwrap();
        assert_eq!(
            ties(&world),
            "#1 \"Bo\" friend Ann Lee 0.5; Ann Lee member Guild 1; Guild dislikes Watch 1; Watch likes Guild 0.5"
        );
        assert_eq!((imported.entities, world.profile(world.entity("Watch").unwrap()).unwrap().sort), (4, Sort::Group));
        assert_eq!(attributes(&world, "ann"), [("height".to_owned(), 1.234.into()), ("purse".to_owned(), 0.5.into())]);
        assert_eq!(attributes(&world, "bo"), [("height".to_owned(), 0.3.into())]);
        let said = imported.assumptions.join(" ");
        assert!(
            ["`Notes` has no header", "`.Old` is hidden", "Ties: A merged cell"].iter().all(|part| said.contains(part)),
            "{said}"
        );
        assert_eq!(read(&workbook, "sheet=.old").0, "Ann friend Ghost 1");
        assert!(refusal(&workbook, "sheet=Tie").contains("the sheets are `Notes`, `Ties`"));
    }
}

#[test]
fn a_matrix_may_stand_anywhere_on_its_sheet_with_a_legend() {
    let sheets = [("Factions", "Standing\n\n||Guild|Watch\n|Guild||1\n|Watch|1|\n\nKey|1 is allied")];
    for workbook in [xlsx(&sheets), ods(&sheets)] {
        let (ties, said) = read(workbook, "");
        assert_eq!(ties, "Guild friend Watch 1");
        assert!(said.contains("is a group") && said.contains("below the matrix was left out (line 7)"), "{said}");
    }
}

#[test]
fn formulas_that_were_never_worked_out_are_pointed_out() {
    for (result, expected) in [("", "no stored result, as on row 2"), ("<v>0</v>", "stored result is 0")] {
        let text = |cell: &str, words: &str| format!("<c r='{cell}' t='inlineStr'><is><t>{words}</t></is></c>");
        let (titles, name) = (text("A1", "Name") + &text("B1", "Age"), text("A2", "Ann"));
        let sheet = format!(
            "<sheetData><row r='1'>{titles}</row><row r='2'>{name}<c r='B2'><f>2+3</f>{result}</c></row></sheetData>"
        );
        let said = read(xlsx_of(&[("Cast", sheet)]), "").1;
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_mistake_is_placed_by_its_sheet_and_row() {
    let sheets = [("Cast", "Name\nAnn"), ("Ties", "\nFrom|To|Weight\nAnn|Bo|1\nBo|Cy|lots")];
    for workbook in [xlsx(&sheets), ods(&sheets)] {
        assert!(refusal(workbook, "").contains("[Ties]:4: `lots` under `weight` is not a number"));
    }
}

#[test]
fn a_small_file_that_stands_for_a_huge_one_is_refused() {
    let repeated = |rows: u32, columns: u32, inside: &str| {
        ods_of(&format!(
            "<table:table table:name='a'><table:table-row table:number-rows-repeated='{rows}'><table:table-cell office:value-type='string' \
             table:number-columns-repeated='{columns}'><text:p>{inside}</text:p></table:table-cell></table:table-row></table:table>"
        ))
    };
    let far = "<sheetData><row r='1'><c r='A1'><v>1</v></c></row><row r='1048576'><c r='XFD1048576'><v>1</v></c></row></sheetData>";
    let mut padded = ZipWriter::new(Cursor::new(Vec::new()));
    padded.start_file("xl/workbook.xml", SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    (0..257).for_each(|_| padded.write_all(&[b' '; 1 << 20]).unwrap());
    let whole = xlsx(&[("Cast", "Name\nAnn")]);
    let filler: String = (0..50_000_u64).map(|number| format!("<x y='{}'/>", number * number)).collect();
    let names: Vec<String> = (0..20).map(|number| format!("Sheet {number}")).collect();
    let mut sheets: Vec<_> = names.iter().map(|name| (name.as_str(), String::new())).collect();
    sheets[0].1 = format!("<sheetData>{filler}</sheetData>");
    let mut shared = parts_of(&sheets);
    let (_, links) = shared.last_mut().unwrap();
    (1..20).for_each(|number| *links = links.replace(&format!("/s{number}.xml"), "/s0.xml"));
    for (workbook, expected) in [
        (repeated(9_000, 9_000, "a"), "limit of 5000000 cells"),
        (repeated(1_000, 100, "<text:s text:c='30000'/>"), "limit of 64 MiB of text"),
        (xlsx_of(&[("Cast", far.to_owned())]), "limit of 5000000 cells"),
        (padded.finish().unwrap().into_inner(), "unpacks to more than the limit of 256 MiB"),
        (archive(&shared), "several sheets share one part"),
        (archive(&[("photo.txt".into(), String::new())]), "this is a zip archive"),
        (whole[..whole.len() / 2].to_vec(), "the workbook cannot be read"),
    ] {
        let message = refusal(workbook, "");
        assert!(message.contains(expected), "{message}");
    }
}
