//! What threads, corrections and storylines share: entries with labelled cells, in tables or under headings.

mod edit;
mod items;

use std::rc::Rc;

pub use edit::*;
use fumai_text::chapter_ref::{self, Renumber};
use fumai_text::section::{self, Section};
use fumai_text::table::{self, Row, Table};
use fumai_text::{Phrase, markup, phrase, source};

use super::words::{Column, Synonyms};
use super::{LineProblem, Parsed};

/// Describes one kind of list: threads, corrections or storylines.
pub struct Schema {
    pub title: &'static str,
    pub words: fn() -> &'static Synonyms<Column>,
    /// The columns of a new table.
    pub columns: &'static [Column],
    /// The columns in which a bare number is a chapter.
    pub chapter_columns: &'static [Column],
    /// Whether these columns make a table one of this kind, and not a legend or a log beside it.
    pub accepts: fn(&[Column]) -> bool,
    /// Decides what ambiguous labels mean, given the headings above them.
    pub settle: fn(&mut [ColumnLabel<'_>], &[&str]),
}

#[derive(Debug, Clone, Copy)]
pub struct ColumnLabel<'a> {
    pub text: &'a str,
    pub column: Option<Column>,
}

/// A table, or one section of fields.
pub struct Block<'a> {
    pub labels: Vec<ColumnLabel<'a>>,
    /// Innermost first.
    pub headings: Vec<&'a str>,
    pub table: Option<Table<'a>>,
}

/// One row of a table, or one section of fields.
pub struct Entry<'a> {
    pub block: Rc<Block<'a>>,
    pub line: u32,
    /// In the order of the block's labels. A row may have fewer, or more.
    pub cells: Vec<&'a str>,
    pub whole: &'a str,
}

/// All the entries of one document.
pub struct EntryList<'a> {
    pub text: &'a str,
    pub blocks: Vec<Rc<Block<'a>>>,
    pub entries: Vec<Entry<'a>>,
    /// The header line of the first table with rows that is of another kind.
    foreign_table: Option<u32>,
}

impl Block<'_> {
    pub fn position(&self, column: Column) -> Option<usize> {
        self.labels.iter().position(|label| label.column == Some(column))
    }
}

impl<'a> Entry<'a> {
    pub fn cell(&self, column: Column) -> Option<&'a str> {
        self.cells.get(self.block.position(column)?).copied()
    }

    /// Empty when the column is missing.
    pub fn text(&self, column: Column) -> String {
        self.cell(column).map(table::cell_text).unwrap_or_default()
    }
}

impl Schema {
    /// Reads a header. If two labels mean the same column, the one listed earlier in `words.toml` gets it.
    fn block<'a>(&self, texts: &[&'a str], sections: &[Section<'a>], line: u32) -> Option<Block<'a>> {
        let ranked: Vec<_> = texts.iter().map(|text| (self.words)().ranked(text)).collect();
        let best = |column| (0..texts.len()).filter_map(|at| Some((ranked[at].filter(|r| r.0 == column)?.1, at))).min();
        let meaning = |at: usize| ranked[at].filter(|&(column, rank)| best(column) == Some((rank, at))).map(|r| r.0);
        let mut labels: Vec<_> =
            texts.iter().enumerate().map(|(at, text)| ColumnLabel { text, column: meaning(at) }).collect();
        let headings: Vec<_> = section::around(sections, line).map(|section| section.title).collect();
        (self.settle)(&mut labels, &headings);
        let columns: Vec<_> = labels.iter().filter_map(|label| label.column).collect();
        (self.accepts)(&columns).then_some(Block { labels, headings, table: None })
    }

    /// Reads a section as an entry: `### F001 名称` over `- 状态：待埋`. The heading gives the id, and the content if
    /// no field does.
    fn fields<'a>(&self, section: &Section<'a>, sections: &[Section<'a>]) -> Option<Entry<'a>> {
        let words = (self.words)();
        let mut fields: Vec<_> = source::lines(section.body).filter_map(|line| markup::field(line.text)).collect();
        if fields.iter().all(|(label, _)| words.meaning(label).is_none_or(|column| column == Column::Note)) {
            return None;
        }
        let has =
            |fields: &[(&str, &str)], column| fields.iter().any(|(label, _)| words.meaning(label) == Some(column));
        let (id, name) = split_title(section.title);
        if !id.is_empty() && !has(&fields, Column::Id) {
            fields.push(("ID", id));
        }
        let is_chapter = chapter_ref::leading(section.title).is_some() && self.columns.contains(&Column::Chapter);
        if is_chapter {
            fields.push((words.label(&Column::Chapter), section.title));
        } else {
            fields.push((if has(&fields, Column::Content) { "小标题" } else { words.label(&Column::Content) }, name));
        }
        let (labels, cells): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
        let line = section.heading.number;
        let block =
            self.block(&labels, sections, section.parent.map_or(0, |parent| sections[parent].heading.number))?;
        // One label that comes again and again is a legend or a list, not one entry.
        let repeats = |text: &str| labels.iter().filter(|label| **label == text).count() > 1;
        let is_list = block.labels.iter().any(|known| known.column.is_some() && repeats(known.text));
        let last = source::lines(section.body).filter(|line| markup::field(line.text).is_some()).last()?;
        let has_table = !table::tables(section.body).is_empty();
        let whole = source::through(section.whole, section.heading.whole, last.whole);
        (!is_list && !has_table).then(|| Entry { block: Rc::new(block), line, cells, whole })
    }

    pub fn read<'a>(&self, text: &'a str) -> EntryList<'a> {
        let sections = section::sections(text);
        let mut list = EntryList { text, blocks: Vec::new(), entries: Vec::new(), foreign_table: None };
        for table in table::tables(text) {
            let line = table.header.line.number;
            let Some(block) = self.block(&table.header.cells, &sections, line) else {
                list.foreign_table = list.foreign_table.or(table.rows.first().map(|_| line));
                continue;
            };
            let rows: Vec<_> = table.rows.iter().filter(|row| row.cells != table.header.cells).cloned().collect();
            let block = Rc::new(Block { table: Some(table), ..block });
            for Row { line, cells, .. } in rows {
                list.entries.push(Entry { block: Rc::clone(&block), line: line.number, cells, whole: line.whole });
            }
            list.blocks.push(block);
        }
        list.entries.extend(sections.iter().filter_map(|section| self.fields(section, &sections)));
        list.entries.sort_by_key(|entry| entry.line);
        list
    }

    pub fn shift(&self, text: &str, to: Renumber<'_>) -> String {
        let list = self.read(text);
        let cells =
            list.entries.iter().flat_map(|entry| self.chapter_columns.iter().filter_map(|&column| entry.cell(column)));
        chapter_ref::shift(text, cells, to)
    }
}

/// `F001 名称` as its id, which may be empty, and its name.
fn split_title(title: &str) -> (&str, &str) {
    let title = title.trim_matches('*');
    let start = title.trim_start_matches(['[', '【']);
    let name = start.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    let id = &start[..start.len() - name.len()];
    if id.ends_with(|c: char| c.is_ascii_digit()) && id.starts_with(|c: char| c.is_ascii_alphabetic()) {
        (id, name.trim_start_matches(|c: char| c.is_whitespace() || "]】：:.、—|｜".contains(c)))
    } else {
        (&title[..0], markup::bullet(title).unwrap_or(title))
    }
}

impl<'a> EntryList<'a> {
    /// Parses each entry with `read`, which returns the item and reports the entry's problems.
    pub fn parse<T>(&self, mut read: impl FnMut(&Entry<'a>, &mut Vec<Phrase>) -> Option<T>) -> Parsed<(&Entry<'a>, T)> {
        let mut parsed = Parsed::default();
        for entry in &self.entries {
            let mut faults = Vec::new();
            if entry.cells.iter().skip(entry.block.labels.len()).any(|cell| !cell.is_empty()) {
                faults.push(phrase!(
                    "这一行比表头多出几格，内容可能错位；文字里的竖线请写成 \\|",
                    "This row has more cells than the header, so they may be out of place; write a bar in the text as \\|"
                ));
            }
            parsed.items.extend(read(entry, &mut faults).map(|item| (entry, item)));
            parsed.problems.extend(faults.into_iter().map(|message| LineProblem { line: entry.line, message }));
        }
        if let Some(line) = self.foreign_table.filter(|_| self.blocks.is_empty() && self.entries.is_empty()) {
            let message = phrase!(
                "认不出这张表的表头，表里的内容没有读入",
                "This table's header is not understood, so its rows were not read"
            );
            parsed.problems.push(LineProblem { line, message });
        }
        parsed
    }

    /// The text around the entries.
    pub fn remainder(&self) -> String {
        let tables = self.blocks.iter().filter_map(|block| block.table.as_ref());
        let sections = self.entries.iter().filter(|entry| entry.block.table.is_none());
        // Of a section only the fields go: its other lines stay, under their heading.
        let lines = sections.flat_map(|entry| source::lines(entry.whole).skip(1));
        let fields = lines.filter(|line| markup::field(line.text).is_some()).map(|line| line.whole);
        source::Splice::new(self.text).remove(tables.map(|table| table.whole(self.text))).remove(fields).finish()
    }
}
