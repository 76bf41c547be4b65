//! Turns a file of any format into the text that the parsers read: prose stays prose, and tables become Markdown's.

mod archive;
mod dates;
mod delimited;
mod docx;
mod epub;
mod error;
mod grid;
#[cfg(test)]
mod tests;
mod workbook;
mod xml;

use std::io::Cursor;

use fumai_text::decode::{Decoded, salvage};

use archive::ZipReader;
pub(crate) use error::FormatError;

use crate::prelude::*;

const MAX_MEGABYTES: u64 = 200;
/// Of a file, and of all that it unpacks to.
pub(crate) const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// A file's text, or that of one sheet.
#[derive(Debug, Default)]
pub(crate) struct Extracted {
    /// The sheet's name, if the file has several.
    pub sheet: Option<String>,
    pub text: String,
    pub encoding: &'static str,
    pub notices: Vec<Phrase>,
}

/// Goes by the content, since files are renamed. `extension` is in lower case.
pub(crate) fn read(bytes: &[u8], extension: &str, encoding: Option<&str>) -> Result<Vec<Extracted>> {
    match bytes {
        [] => Ok(Vec::new()),
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Ok(packed(bytes)?),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Ok(compound(bytes)?),
        _ => {
            if let Some(error) = refusal(bytes, extension, encoding) {
                return Err(error.into());
            }
            let Decoded { text, encoding } = salvage(bytes, encoding)?;
            // A cut-off download is padded with zeros.
            let text = if text.contains('\0') { text.replace('\0', "") } else { text };
            let part = match extension {
                "csv" | "tsv" => delimited::read(&text)?,
                _ => Extracted { text, ..Extracted::default() },
            };
            Ok(vec![Extracted { encoding, ..part }])
        }
    }
}

fn packed(bytes: &[u8]) -> Result<Vec<Extracted>, FormatError> {
    let mut archive = ZipReader::open(bytes)?;
    if archive.has("META-INF/container.xml") {
        Ok(vec![epub::read(&mut archive)?])
    } else if archive.has("xl/workbook.xml") {
        archive.verify()?;
        workbook::xlsx(bytes)
    } else if archive.has("[Content_Types].xml") {
        Ok(vec![docx::read(&mut archive)?])
    } else if archive.text("mimetype")?.is_some_and(|kind| kind.contains("spreadsheet")) {
        archive.verify()?;
        workbook::ods(bytes)
    } else if archive.has("content.xml") {
        Err(FormatError::OtherDocument)
    } else {
        Err(FormatError::Archive)
    }
}

/// The container of Office before 2007, which later versions use for whatever has a password.
fn compound(bytes: &[u8]) -> Result<Vec<Extracted>, FormatError> {
    let holds = |stream: &str| cfb::CompoundFile::open(Cursor::new(bytes)).is_ok_and(|file| file.exists(stream));
    if holds("EncryptedPackage") {
        Err(FormatError::Locked)
    } else if holds("WordDocument") {
        Err(FormatError::OldWord)
    } else {
        workbook::xls(bytes)
    }
}

/// Why bytes that are in no known container are not text either.
fn refusal(bytes: &[u8], extension: &str, encoding: Option<&str>) -> Option<FormatError> {
    // Of all text, only UTF-16 holds more than a stray control byte.
    let is_wide = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
        || encoding.is_some_and(|label| label.to_ascii_lowercase().starts_with("utf-16"));
    let start = &bytes[..bytes.len().min(8192)];
    let is_binary = !is_wide && start.iter().filter(|&&byte| byte < b'\t').count() * 100 > start.len();
    let opens = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    match extension {
        _ if opens(&[b"%PDF-"]) => Some(FormatError::Pdf),
        _ if opens(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"]) => Some(FormatError::Image),
        _ if opens(&[b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"]) => Some(FormatError::Archive),
        _ if opens(&[b"{\\rtf"]) => Some(FormatError::OtherDocument),
        "doc" | "wps" => Some(FormatError::OldWord),
        "docx" | "xlsx" | "xls" | "ods" | "epub" => Some(FormatError::Damaged),
        "webp" | "bmp" | "heic" | "tif" | "tiff" | "svg" | "psd" => Some(FormatError::Image),
        _ => is_binary.then_some(FormatError::Binary),
    }
}

fn heading_line(level: usize, text: &str) -> String {
    let text = text.trim().replace(['\n', '\t'], " ");
    if text.is_empty() { text } else { format!("{} {text}", "#".repeat(level.clamp(1, 6))) }
}

/// Removes the `#` from headings such as 第三章, which are recognized without it. They keep it if chapters have
/// subheadings, as in an outline.
fn without_needless_marks(text: String) -> String {
    let level = |line: &str| line.len() - line.trim_start_matches('#').len();
    let speaks = |line: &str| {
        Heading::parse(line).is_some_and(|found| !matches!(found.form, Form::Bare | Form::Bracketed | Form::NoUnit))
    };
    let headings: Vec<_> = text.lines().filter(|line| level(line) > 0).collect();
    if headings.windows(2).any(|pair| speaks(pair[0]) && !speaks(pair[1]) && level(pair[1]) > level(pair[0])) {
        return text;
    }
    let lines = text.split_inclusive('\n');
    lines.map(|line| if level(line) > 0 && speaks(line) { line.trim_start_matches(['#', ' ']) } else { line }).collect()
}

/// Limits how much text a small file can expand to, for example by repeating a merged cell.
#[derive(Default)]
struct ByteBudget(u64);

impl ByteBudget {
    fn spend(&mut self, bytes: usize) -> Result<(), FormatError> {
        self.0 = self.0.saturating_add(bytes as u64);
        if self.0 > MAX_BYTES { Err(FormatError::UnpacksTooLarge) } else { Ok(()) }
    }
}
