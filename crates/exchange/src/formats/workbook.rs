//! XLSX, XLS and ODS: a text for each sheet.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::panic::{UnwindSafe, catch_unwind};

use calamine::{
    Data, Dimensions, Ods, OdsError, Range, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
};

use super::grid::GridRow;
use super::{ByteBudget, Extracted, FormatError, MAX_BYTES, dates};

type Bytes<'a> = Cursor<&'a [u8]>;
type Sheets = Result<Vec<Extracted>, FormatError>;

/// Only the cells that hold something, by row and column: a sheet's stated size is not believed.
#[derive(Default)]
struct Cells {
    filled: BTreeMap<u32, BTreeMap<u32, String>>,
    merges: Vec<Dimensions>,
}

pub(super) fn xlsx(bytes: &[u8]) -> Sheets {
    let open = || Xlsx::new(Cursor::new(bytes)).map_err(|_| FormatError::Damaged);
    sheets(open, |book, name, budget| {
        let merges = book.merge_cells_by_sheet_name(name).unwrap_or_default();
        let mut cells = Cells { merges, ..Cells::default() };
        let mut reader = book.worksheet_cells_reader(name).map_err(|_| FormatError::Damaged)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(|_| FormatError::Damaged)? {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let value = match (Data::from(cell.get_value().clone()), format) {
                (Data::Float(number), Some(format)) => in_format(number, &format.format_code),
                (value, _) => value,
            };
            cells.put(cell.get_position(), &value, budget)?;
        }
        Ok(cells)
    })
}

pub(super) fn xls(bytes: &[u8]) -> Sheets {
    let open = || {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_BYTES as usize / size_of::<Data>();
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::Password => FormatError::Locked,
            XlsError::CellLimitExceeded { .. } => FormatError::UnpacksTooLarge,
            _ => FormatError::Damaged,
        })
    };
    sheets(open, |book, name, budget| {
        let cells = Cells::of(book.worksheet_range(name).ok(), budget)?;
        Ok(Cells { merges: book.merge_cells_by_sheet_name(name).unwrap_or_default(), ..cells })
    })
}

pub(super) fn ods(bytes: &[u8]) -> Sheets {
    let open = || {
        Ods::new(Cursor::new(bytes)).map_err(|error| match error {
            OdsError::Password => FormatError::Locked,
            OdsError::CellLimitExceeded { .. } => FormatError::UnpacksTooLarge,
            _ => FormatError::Damaged,
        })
    };
    sheets(open, |book, name, budget| Cells::of(book.worksheet_range(name).ok(), budget))
}

fn sheets<'a, Book: Reader<Bytes<'a>>>(
    open: impl FnOnce() -> Result<Book, FormatError> + UnwindSafe,
    cells: impl Fn(&mut Book, &str, &mut ByteBudget) -> Result<Cells, FormatError> + UnwindSafe,
) -> Sheets {
    let read = move || {
        let mut book = open()?;
        let mut budget = ByteBudget::default();
        let mut parts = Vec::new();
        for sheet in book.sheets_metadata().to_vec() {
            // Programs keep their own data in sheets that no user can show.
            if sheet.typ != SheetType::WorkSheet || sheet.visible == SheetVisible::VeryHidden {
                continue;
            }
            let mut part = dates::sheet(cells(&mut book, &sheet.name, &mut budget)?.rows(&mut budget)?)?;
            if part.text.is_empty() {
                continue;
            }
            if !["Sheet", "工作表"].contains(&sheet.name.trim_end_matches(|c: char| c.is_ascii_digit())) {
                part.text.insert_str(0, &format!("# {}\n", sheet.name));
            }
            parts.push(Extracted { sheet: Some(sheet.name), ..part });
        }
        if let [only] = &mut parts[..] {
            only.sheet = None;
        }
        Ok(parts)
    };
    // The library can panic on a damaged file.
    catch_unwind(read).unwrap_or(Err(FormatError::Damaged))
}

impl Cells {
    fn of(range: Option<Range<Data>>, budget: &mut ByteBudget) -> Result<Self, FormatError> {
        let range = range.ok_or(FormatError::Damaged)?;
        let mut cells = Self::default();
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.put((top + row as u32, left + column as u32), value, budget)?;
        }
        Ok(cells)
    }

    fn put(&mut self, (row, column): (u32, u32), value: &Data, budget: &mut ByteBudget) -> Result<(), FormatError> {
        let text = shown(value);
        if !text.trim().is_empty() {
            budget.spend(text.len() + size_of::<String>())?;
            self.filled.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    /// The cells as rows. A cell merged downwards is repeated in each of its rows.
    fn rows(mut self, budget: &mut ByteBudget) -> Result<Vec<GridRow>, FormatError> {
        let mut spanning = BTreeSet::new();
        for Dimensions { start: (top, left), end: (bottom, right) } in self.merges {
            let Some(text) = self.filled.get(&top).and_then(|row| row.get(&left)).cloned() else { continue };
            spanning.extend((right > left).then_some(top));
            for (_, row) in self.filled.range_mut(top..=bottom.max(top)) {
                budget.spend(text.len() + size_of::<String>())?;
                row.entry(left).or_insert_with(|| text.clone());
            }
        }
        let columns: BTreeSet<u32> = self.filled.values().flat_map(BTreeMap::keys).copied().collect();
        budget.spend(self.filled.len().saturating_mul(columns.len() * size_of::<String>()))?;
        let mut rows = Vec::new();
        let mut next = 0;
        for (number, mut cells) in self.filled {
            rows.extend((number > next).then(GridRow::default));
            let mut row = GridRow::new(columns.iter().map(|column| cells.remove(column).unwrap_or_default()).collect());
            row.spans = spanning.contains(&number);
            rows.push(row);
            next = number.saturating_add(1);
        }
        Ok(rows)
    }
}

/// Keeps the formats that change what a number says: 50%, and ids such as 007 or F007.
fn in_format(number: f64, code: &str) -> Data {
    let prefix = code.trim_end_matches('0');
    let digits = code.len() - prefix.len();
    let is_literal = prefix.is_empty() || (prefix.starts_with(['"', '\\']) && !prefix.contains(['0', '#']));
    if code.ends_with('%') {
        Data::String(shown(&Data::Float(number * 100.0)) + "%")
    } else if digits > 1 && number.fract() == 0.0 && is_literal {
        let prefix = prefix.replace(['"', '\\'], "");
        Data::String(format!("{prefix}{number:0digits$}"))
    } else {
        Data::Float(number)
    }
}

fn shown(value: &Data) -> String {
    match value {
        // Spreadsheets show 15 digits, which hides the error of binary fractions.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::Bool(yes) => if *yes { "是" } else { "否" }.to_owned(),
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            _ if moment.is_duration() || moment.as_f64() < 1.0 => {
                let minutes = (moment.as_f64() * 1440.0).round();
                format!("{}:{:02}", (minutes / 60.0).floor(), minutes % 60.0)
            }
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour}:{minute:02}"),
        },
        Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").to_owned(),
        other => other.to_string().replace("\r\n", "\n"),
    }
}
