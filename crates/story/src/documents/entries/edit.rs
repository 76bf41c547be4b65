//! Adding, changing and removing entries in place.

use fumai_text::source::{self, Splice};
use fumai_text::table::{self, Table};

use super::{Block, Column, Entry, Schema};

/// What an item says in each of its columns.
pub type Cells = Vec<(Column, String)>;

/// An entry to be written.
#[derive(Default)]
pub struct NewEntry {
    pub known: Cells,
    /// Cells that mean nothing to the app, by label.
    pub others: Vec<(String, String)>,
}

impl NewEntry {
    /// A copy of all of an entry's cells.
    pub fn of(entry: &Entry<'_>) -> Self {
        let mut draft = Self::default();
        for (at, cell) in entry.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let label = entry.block.labels.get(at);
            let text = table::cell_text(cell);
            match label.and_then(|label| label.column) {
                Some(column) => draft.known.push((column, text)),
                None => {
                    let label = label.map(|label| table::cell_text(label.text)).filter(|label| !label.is_empty());
                    draft.others.push((label.unwrap_or_else(|| "其他".to_owned()), text));
                }
            }
        }
        draft
    }

    pub fn put(&mut self, column: Column, text: &str) {
        self.known.retain(|(known, _)| *known != column);
        self.known.push((column, text.to_owned()));
    }
}

impl From<Cells> for NewEntry {
    fn from(known: Cells) -> Self {
        Self { known, others: Vec::new() }
    }
}

/// A table's header, with the columns that an edit adds to it.
struct Header<'s, 'a> {
    schema: &'s Schema,
    block: &'s Block<'a>,
    added: Vec<String>,
}

impl Header<'_, '_> {
    fn place(&mut self, column: Column) -> usize {
        self.block.position(column).unwrap_or_else(|| self.add((self.schema.words)().label(&column)))
    }

    fn place_other(&mut self, label: &str) -> usize {
        // Rename a label that the parser understands, or the text would be read as that column.
        let label =
            if (self.schema.words)().meaning(label).is_some() { format!("原{label}") } else { table::escape(label) };
        self.block.labels.iter().position(|own| own.text == label).unwrap_or_else(|| self.add(&label))
    }

    fn add(&mut self, label: &str) -> usize {
        let at = self.added.iter().position(|added| added == label).unwrap_or_else(|| {
            self.added.push(label.to_owned());
            self.added.len() - 1
        });
        self.block.labels.len() + at
    }

    fn width(&self) -> usize {
        self.block.labels.len() + self.added.len()
    }

    /// Adds the new columns to every line of the table, `except` one that the caller rewrites itself.
    fn widen(&self, splice: &mut Splice<'_>, table: &Table<'_>, except: Option<u32>) {
        if self.added.is_empty() {
            return;
        }
        let labels = table.header.cells.iter().copied().chain(self.added.iter().map(String::as_str));
        splice.replace(table.header.line.text, table.header.compose(labels));
        let rows = table.rule.iter().map(|rule| (rule, "---")).chain(table.rows.iter().map(|row| (row, "")));
        for (row, filler) in rows.filter(|(row, _)| Some(row.line.number) != except) {
            let mut cells = row.cells.clone();
            let own = self.block.labels.len();
            cells.resize(cells.len().max(own), filler);
            cells.splice(own..own, self.added.iter().map(|_| filler));
            splice.replace(row.line.text, row.compose(cells));
        }
    }
}

/// Adds rows to the first table that `suits`, or to a new one at the end.
pub fn append(schema: &Schema, text: &str, drafts: &[NewEntry], suits: impl Fn(&Block<'_>) -> bool) -> String {
    if drafts.is_empty() {
        return text.to_owned();
    }
    let list = schema.read(text);
    if let Some(block) = list.blocks.iter().find(|block| suits(block)) {
        return add_rows(schema, text, block, drafts);
    }
    let header = table::compose(schema.columns.iter().map(|column| (schema.words)().label(column)));
    let empty = format!("# {}\n\n{header}\n{}\n", schema.title, table::compose(schema.columns.iter().map(|_| "---")));
    let filled = schema.read(&empty).blocks.first().map(|block| add_rows(schema, &empty, block, drafts));
    let filled = filled.unwrap_or_default();
    let is_titled = text.trim().trim_start_matches('\u{feff}') == format!("# {}", schema.title);
    source::append(text, if is_titled { filled.split_once("\n\n").map_or("", |(_, table)| table) } else { &filled })
}

fn add_rows(schema: &Schema, text: &str, block: &Block<'_>, drafts: &[NewEntry]) -> String {
    let mut header = Header { schema, block, added: Vec::new() };
    let mut rows = Vec::new();
    for draft in drafts {
        let known = draft.known.iter().filter(|(_, text)| !text.is_empty());
        let mut cells: Vec<_> = known.map(|(column, text)| (header.place(*column), text)).collect();
        cells.extend(draft.others.iter().map(|(label, text)| (header.place_other(label), text)));
        rows.push(cells);
    }
    let mut splice = Splice::new(text);
    if let Some(table) = &block.table {
        header.widen(&mut splice, table, None);
        for row in rows {
            let mut cells = vec![String::new(); header.width()];
            for (at, text) in row {
                cells[at] = table::escape(format!("{}\n{text}", table::cell_text(&cells[at])).trim());
            }
            splice.after(table.last_row().line.text, format!("\n{}", table.header.compose(cells)));
        }
    }
    splice.finish()
}

/// Writes those cells of `new` that differ from `old`, so that the others keep the author's spelling.
pub fn set(schema: &Schema, text: &str, entry: &Entry<'_>, old: &Cells, new: &Cells) -> String {
    let mut splice = Splice::new(text);
    set_cells(schema, &mut splice, entry, old, new);
    splice.finish()
}

/// Whether the change adds a column. That rewrites every line, so it cannot share a splice with other edits.
pub fn widens(entry: &Entry<'_>, old: &Cells, new: &Cells) -> bool {
    let has_no_place = |cell: &(Column, String)| !cell.1.is_empty() && entry.block.position(cell.0).is_none();
    entry.block.table.is_some() && new.iter().any(|cell| !old.contains(cell) && has_no_place(cell))
}

pub fn set_cells(schema: &Schema, splice: &mut Splice<'_>, entry: &Entry<'_>, old: &Cells, new: &Cells) {
    let changed = new.iter().filter(|cell| !old.contains(cell)).map(|(column, text)| (*column, table::escape(text)));
    let (present, missing): (Vec<_>, Vec<_>) = changed.partition(|(column, _)| entry.cell(*column).is_some());
    let missing: Vec<_> = missing.into_iter().filter(|(_, text)| !text.is_empty()).collect();
    if let Some(table) = entry.block.table.as_ref().filter(|_| !missing.is_empty())
        && let Some(row) = table.rows.iter().find(|row| row.line.number == entry.line)
    {
        let mut header = Header { schema, block: &entry.block, added: Vec::new() };
        let placed: Vec<_> =
            present.iter().chain(&missing).map(|(column, text)| (header.place(*column), text)).collect();
        let (own, surplus) = entry.cells.split_at(entry.cells.len().min(entry.block.labels.len()));
        let mut cells = own.to_vec();
        cells.resize(header.width(), "");
        for (at, text) in placed {
            cells[at] = text;
        }
        header.widen(splice, table, Some(entry.line));
        splice.replace(row.line.text, row.compose(cells.iter().chain(surplus)));
        return;
    }
    for (column, text) in present {
        if let Some(cell) = entry.cell(column) {
            splice.replace(cell, text);
        }
    }
    for (column, text) in missing {
        splice.after(entry.whole.trim_end(), format!("\n- {}：{text}", (schema.words)().label(&column)));
    }
}

pub fn remove(text: &str, entry: &Entry<'_>) -> String {
    Splice::new(text).replace(entry.whole, "").finish()
}
