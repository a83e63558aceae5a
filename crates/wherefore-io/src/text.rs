//! Turns the bytes that editors and spreadsheets save into UTF-8 with `\n` line ends.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Error;

/// The most bytes that a text file may hold: 64 MiB.
pub const TEXT_LIMIT: u64 = 64 << 20;

/// Reads a regular file of at most `limit` bytes. Folders, devices and pipes are refused without being opened.
pub fn read_bytes(path: impl AsRef<Path>, limit: u64) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    let failed = |cause| Error::system(path, "read", cause);
    // Opening a pipe blocks until someone writes to it, so look first.
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() {
        return Err(Error::not_a_file(path, &metadata));
    }
    let mut bytes = Vec::new();
    if metadata.len() <= limit {
        // The file may grow while it is read.
        File::open(path).map_err(failed)?.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(failed)?;
    }
    if metadata.len().max(bytes.len() as u64) > limit {
        return Err(too_large(limit).in_file(path));
    }
    Ok(bytes)
}

/// Reads a text file through [`decode_text`].
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    let path = path.as_ref();
    decode_text(&read_bytes(path, TEXT_LIMIT)?).map_err(|error| error.in_file(path))
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. Every line end becomes `\n`.
///
/// Binary data, mixed encodings and more than [`TEXT_LIMIT`] bytes are refused.
///
/// ```
/// assert_eq!(wherefore_io::decode_text(b"Ren\xE9e\r\n")?, "Renée\n");
/// # Ok::<(), wherefore_io::Error>(())
/// ```
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    decode(bytes).map(|decoded| decoded.text)
}

pub(crate) struct Decoded {
    pub text: String,
    /// Nothing in the file named its encoding, and Windows-1252 was a guess.
    pub guessed: bool,
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, Error> {
    if bytes.len() as u64 > TEXT_LIMIT {
        return Err(too_large(TEXT_LIMIT));
    }
    if let Some((_, cause)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Error::invalid(None, *cause));
    }
    let mut guessed = false;
    let text = if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        decode_as(encoding, &bytes[mark..])?
    } else if bytes.contains(&0) {
        decode_as(unmarked_utf16(bytes).ok_or_else(|| Error::invalid(None, "this is binary data, not text"))?, bytes)?
    } else if let Ok(text) = str::from_utf8(bytes) {
        text.to_owned()
    } else if let Some(encoding) = declared_in_xml(bytes) {
        decode_as(encoding, bytes)?
    } else {
        guessed = true;
        check_western(bytes)?;
        decode_as(WINDOWS_1252, bytes)?
    };
    // DOS tools end a file with Ctrl-Z, and some tools add a second byte-order mark.
    let text = unify_line_ends(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'));
    if let Some((offset, letter)) = text.char_indices().find(|&(_, letter)| is_binary(letter)) {
        let cause = format!("this is binary data, not text: it holds the control character U+{:04X}", letter as u32);
        return Err(Error::invalid(line_at(text.as_bytes(), offset), cause));
    }
    Ok(Decoded { text, guessed })
}

/// Files that people mistake for text, known by their first bytes.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "this is a workbook or a zip archive, not text"),
    (
        b"\xD0\xCF\x11\xE0",
        "this is an old or password-protected Office document, such as .xls; save it as .xlsx or CSV",
    ),
    (b"\x1F\x8B", "this is compressed with gzip, not text; unpack it first"),
    (b"SQLite format 3\0", "this is an SQLite database, not text"),
    (b"\xFF\xFE\0\0", "this is UTF-32; save it as UTF-8"),
    (b"\0\0\xFE\xFF", "this is UTF-32; save it as UTF-8"),
];

pub(crate) fn is_binary(letter: char) -> bool {
    letter < ' ' && !matches!(letter, '\t'..='\r')
}

fn too_large(limit: u64) -> Error {
    let size = if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{limit} bytes") };
    Error::limit(None, format!("the file is larger than the limit of {size}"))
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, Error> {
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    if damaged {
        let line = text.find('\u{fffd}').map(|offset| line_at(text.as_bytes(), offset));
        return Err(Error::invalid(line, format!("the text is not valid {}; save it again as UTF-8", encoding.name())));
    }
    Ok(text.into_owned())
}

/// Text in any script has ASCII separators, and only the right byte order shows them.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let ascii = |low: usize| {
        bytes.chunks_exact(2).filter(|unit| unit[1 - low] == 0 && matches!(unit[low], b'\t'..=b'~')).count()
    };
    let (little, big) = (ascii(0), ascii(1));
    let plausible = bytes.len().is_multiple_of(2) && little.max(big) * 40 >= bytes.len();
    plausible.then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

fn declared_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let encoding = Encoding::for_label(rest.split(['"', '\'']).nth(1)?.as_bytes())?;
    // An editor that saves in its own code page leaves a stale UTF-8 declaration behind.
    (encoding != UTF_8 && encoding.is_ascii_compatible()).then_some(encoding)
}

/// Any bytes decode as Windows-1252, so look for signs that the result would be gibberish.
fn check_western(bytes: &[u8]) -> Result<(), Error> {
    const LONGEST_ACCENTED_RUN: usize = 4;
    let refuse = |offset, cause| Err(Error::invalid(line_at(bytes, offset), cause));
    let unassigned = bytes.iter().position(|byte| matches!(byte, 0x81 | 0x8D | 0x8F | 0x90 | 0x9D));
    let run = bytes.windows(LONGEST_ACCENTED_RUN + 1).position(|run| run.iter().all(|&byte| byte >= 0xC0));
    if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
        let offset = bytes.utf8_chunks().next().map_or(0, |chunk| chunk.valid().len());
        refuse(offset, "the text is UTF-8 in places but not here; save it again as UTF-8")
    } else if let Some(offset) = unassigned.or(run) {
        refuse(offset, "the text is not UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    } else {
        Ok(())
    }
}

fn unify_line_ends(text: &str) -> String {
    // CR CR LF is what Windows makes of a CRLF written in text mode.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    let count = |end: u8| bytes.iter().take(offset).filter(|&&byte| byte == end).count();
    1 + count(b'\n').max(count(b'\r'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(bytes: &[u8]) -> String {
        decode_text(bytes).unwrap_err().to_string()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in ["Zoë,“René”\n", "一郎,太郎\n花子,一\n", "Иван\tПётр\n"] {
            for marked in [text.to_owned(), format!("\u{feff}{text}")] {
                let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [marked.as_bytes(), &little, &big] {
                    assert_eq!(decode_text(bytes).unwrap(), text);
                }
            }
        }
        assert_eq!(decode_text(b"Zo\xEB,\x93Ren\xE9e\x94").unwrap(), "Zoë,“Renée”");
        assert!(
            decode_text(b"<?xml version='1.0' encoding='windows-1251'?>\xC8\xE2\xE0\xED").unwrap().ends_with("Иван")
        );
    }

    #[test]
    fn every_line_end_becomes_a_newline() {
        assert_eq!(decode_text(b"a\r\nb\rc\nd\r\r\ne\x1a").unwrap(), "a\nb\nc\nd\ne");
    }

    #[test]
    fn what_is_not_text_is_refused_with_the_reason() {
        assert!(refusal(b"PK\x03\x04rest").contains("workbook"));
        assert!(refusal(&[0; 64]).contains("binary"));
        assert!(refusal(b"a\nb\x01").starts_with("line 2: this is binary"));
        assert!(refusal(b"Zo\xC3\xAB\nRen\xE9e").starts_with("line 2: the text is UTF-8 in places"));
        assert!(refusal(b"\xCD\xE0\xF2\xE0\xF8\xE0").contains("save it as UTF-8"));
        assert!(refusal(b"\xFF\xFEa\0b").contains("UTF-16LE"));
    }

    #[test]
    fn only_regular_files_within_the_limit_are_read() {
        let folder = tempfile::tempdir().unwrap();
        assert!(matches!(read_text(folder.path()), Err(Error::NotAFile { .. })));
        let path = folder.path().join("huge.csv");
        assert!(read_text(&path).unwrap_err().to_string().contains("huge.csv: cannot read"));
        File::create(&path).unwrap().set_len(TEXT_LIMIT + 1).unwrap();
        assert!(read_text(&path).unwrap_err().to_string().ends_with("limit of 64 MiB"));
    }

    #[cfg(unix)]
    #[test]
    fn a_pipe_is_refused_without_waiting_for_a_writer() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
        assert!(matches!(read_text(&path), Err(Error::NotAFile { .. })));
        assert!(matches!(crate::write_atomically(&path, b"x"), Err(Error::NotAFile { .. })));
    }
}
