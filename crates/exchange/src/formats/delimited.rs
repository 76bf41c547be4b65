//! CSV and TSV, with whichever separator the spreadsheet's language or the typist chose.

use csv::{ReaderBuilder, StringRecord};
use fumai_text::line::with_line_ends;

use super::grid::GridRow;
use super::{ByteBudget, Extracted, FormatError, dates};

const SEPARATORS: [char; 6] = ['\t', ',', ';', '|', '，', '；'];
/// Replaces the separator, since the CSV library takes only a one-byte one.
const UNIT: char = '\u{1f}';
const SAMPLE_BYTES: usize = 1 << 16;

pub(super) fn read(text: &str) -> Result<Extracted, FormatError> {
    let text = with_line_ends(text.trim_end_matches('\u{1a}'), "\n");
    let hint = text
        .split_once('\n')
        .and_then(|(first, rest)| Some((first.trim_matches('"').strip_prefix("sep=")?.chars().next()?, rest)));
    let (separator, body) = hint.unwrap_or_else(|| (guess(&text), &text));
    let skipped = usize::from(hint.is_some());
    let body = with_separator(body, separator).map_err(|line| FormatError::OpenQuote { line: line + skipped })?;
    let mut rows = Vec::new();
    let mut budget = ByteBudget::default();
    for record in records(&body) {
        budget.spend(size_of::<GridRow>() + record.len() * size_of::<String>())?;
        rows.push(GridRow::new(record.iter().map(str::to_owned).collect()));
    }
    dates::sheet(rows)
}

fn records(text: &str) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(UNIT as u8);
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// The separator that gives the most rows of one width. Prose has commas too, but not in a header.
fn guess(text: &str) -> char {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let score = |&separator: &char| {
        let marked = sample.replace(separator, &UNIT.to_string());
        let mut widths: Vec<_> = records(&marked).map(|record| record.len()).filter(|&width| width > 1).collect();
        let rows = widths.len();
        widths.sort_unstable();
        let alike = widths.chunk_by(usize::eq).map(|alike| (alike.len(), alike[0])).max().unwrap_or_default();
        (rows + alike.0, alike.1)
    };
    SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(',')
}

/// Marks the separators outside quotes, and keeps empty lines as rows. Fails with the line of a quote left open,
/// which would swallow every row after it.
fn with_separator(text: &str, separator: char) -> Result<String, usize> {
    let mut out = String::with_capacity(text.len());
    let mut line = 1;
    let mut opened = None;
    let mut just_closed = false;
    for c in text.chars() {
        let may_open = std::mem::take(&mut just_closed) || out.is_empty() || out.ends_with([UNIT, '\n']);
        line += usize::from(c == '\n');
        match (opened, c) {
            (Some(_), '"') => (opened, just_closed) = (None, true),
            (None, '"') if may_open => opened = Some(line),
            (None, ' ') if may_open => continue,
            (None, '\n') if out.ends_with('\n') => out.push(UNIT),
            _ => {}
        }
        out.push(if c == separator && opened.is_none() { UNIT } else { c });
    }
    opened.map_or(Ok(out), Err)
}
