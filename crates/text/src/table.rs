//! Tables: Markdown's, with half- or full-width bars, and rows of tabs pasted from a spreadsheet.

use crate::line::Line;
use crate::source;

#[derive(Debug, Clone)]
pub struct Table<'a> {
    pub header: Row<'a>,
    /// The line of dashes under the header.
    pub rule: Option<Row<'a>>,
    /// Empty rows are left out.
    pub rows: Vec<Row<'a>>,
}

#[derive(Debug, Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// As written, less the space around them; [`cell_text`] reads one.
    pub cells: Vec<&'a str>,
    bar: char,
}

impl<'a> Table<'a> {
    pub fn last_row(&self) -> &Row<'a> {
        self.rows.last().or(self.rule.as_ref()).unwrap_or(&self.header)
    }

    /// All its lines, as a slice of the `text` that it was read from.
    pub fn whole(&self, text: &'a str) -> &'a str {
        source::through(text, self.header.line.whole, self.last_row().line.whole)
    }
}

impl<'a> Row<'a> {
    /// Formats escaped cells as a row with the same kind of bar as this one.
    pub fn compose<S: AsRef<str>>(&self, cells: impl IntoIterator<Item = S>) -> String {
        compose_with(self.bar, cells)
    }

    fn parse(line: Line<'a>) -> Option<Self> {
        let trimmed = line.text.trim();
        let bar = if trimmed.starts_with('｜') {
            '｜'
        } else {
            ['|', '｜', '\t'].into_iter().find(|&c| trimmed.contains(c))?
        };
        if trimmed.starts_with("# ") || trimmed.starts_with("##") {
            return None;
        }
        let inner = if bar == '\t' { line.text } else { trimmed.strip_prefix(bar).unwrap_or(trimmed) };
        let mut escaped = false;
        let pieces = inner.split(|c| {
            let splits = c == bar && !escaped;
            escaped = c == '\\' && !escaped;
            splits
        });
        let mut cells: Vec<_> = pieces.map(trim_cell).collect();
        cells.pop_if(|last| last.is_empty() && bar != '\t');
        Some(Self { line, cells, bar })
    }

    fn is_rule(&self) -> bool {
        !self.is_empty() && self.cells.iter().all(|cell| cell.chars().all(|c| "-:：—－= ".contains(c)))
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    fn is_fenced(&self) -> bool {
        self.bar != '\t' && self.line.text.trim_start().starts_with(self.bar)
    }
}

/// An empty cell's slice starts after one space, so that text put there is padded like its neighbours.
fn trim_cell(cell: &str) -> &str {
    let cell = cell.strip_prefix(' ').unwrap_or(cell);
    if cell.trim().is_empty() { &cell[..0] } else { cell.trim() }
}

pub fn tables(text: &str) -> Vec<Table<'_>> {
    let mut tables: Vec<Table<'_>> = Vec::new();
    let mut is_open = false;
    let mut after_gap = false;
    let mut in_code = false;
    let mut lines = source::lines(text).map(|line| (line, Row::parse(line))).peekable();
    while let Some((line, row)) = lines.next() {
        in_code ^= line.text.trim_start().starts_with("```");
        let Some(row) = row.filter(|_| !in_code) else {
            is_open &= line.text.trim().is_empty();
            after_gap = true;
            continue;
        };
        if row.is_empty() {
            continue;
        }
        while lines.next_if(|(line, _)| line.text.trim().is_empty() && !is_open).is_some() {}
        let next = lines.peek().and_then(|(_, next)| next.as_ref());
        let is_ruled = next.is_some_and(Row::is_rule) && (after_gap || !is_open);
        let has_twin =
            next.is_some_and(|next| next.bar == row.bar && (row.bar == '\t' || next.cells.len() == row.cells.len()));
        let is_gapped = std::mem::take(&mut after_gap);
        let continues = |table: &Table<'_>| {
            is_open
                && !is_ruled
                && (row.is_fenced() || (row.bar == table.header.bar && !(is_gapped && table.header.is_fenced())))
        };
        match tables.last_mut().filter(|table| continues(table)) {
            Some(table) if row.is_rule() => {
                if table.rows.is_empty() {
                    // Words typed before the header's first bar would put every label one column out.
                    if row.is_fenced() && !table.header.is_fenced() && table.header.cells.len() > row.cells.len() {
                        table.header.cells.remove(0);
                    }
                    table.rule.get_or_insert(row);
                }
            }
            Some(table) => table.rows.push(row),
            None => {
                is_open = is_ruled || has_twin || row.is_fenced();
                if is_open {
                    tables.push(Table { header: row, rule: None, rows: Vec::new() });
                }
            }
        }
    }
    tables
}

/// Formats escaped cells as a Markdown row.
pub fn compose<S: AsRef<str>>(cells: impl IntoIterator<Item = S>) -> String {
    compose_with('|', cells)
}

fn compose_with<S: AsRef<str>>(bar: char, cells: impl IntoIterator<Item = S>) -> String {
    let cells: Vec<_> = cells.into_iter().map(|cell| cell.as_ref().to_owned()).collect();
    if bar == '\t' { cells.join("\t") } else { format!("{bar} {} {bar}", cells.join(&format!(" {bar} "))) }
}

/// A cell's text, unescaped.
pub fn cell_text(cell: &str) -> String {
    let mut out = String::with_capacity(cell.len());
    let mut rest = cell;
    while let Some(at) = rest.find(['\\', '<']) {
        out.push_str(&rest[..at]);
        rest = &rest[at..];
        let line_break = ["<br>", "<br/>", "<br />"].into_iter().find_map(|mark| rest.strip_prefix(mark));
        out.extend(line_break.map(|_| '\n'));
        let literal = rest.strip_prefix('\\').filter(|after| after.starts_with(['\\', '|', '｜', '<'])).unwrap_or(rest);
        let mut chars = literal.chars();
        out.extend(chars.next().filter(|_| line_break.is_none()));
        rest = line_break.unwrap_or(chars.as_str());
    }
    out + rest
}

/// The inverse of [`cell_text`]: bars and line breaks stay text.
pub fn escape(text: &str) -> String {
    let marks = [("\\", "\\\\"), ("|", "\\|"), ("｜", "\\｜"), ("<br", "\\<br"), ("\n", "<br>"), ("\t", " ")];
    marks.into_iter().fold(source::with_lf(text.trim()), |text, (mark, escaped)| text.replace(mark, escaped))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Vec<Vec<&str>>> {
        tables(text).into_iter().map(|table| table.rows.into_iter().map(|row| row.cells).collect()).collect()
    }

    #[test]
    fn every_way_of_typing_a_table_reads_alike() {
        let typed = [
            "|a|b|\n|-|-|\n|1|2|\n|3|4|",
            "\u{feff} a | b \r\n:--|--:\r\n1 | 2\r\n3 | 4\r\n",
            "｜a｜b｜\r｜1｜2｜\r｜3｜4｜",
            "a\tb\n1\t2\n\t\n3\t4\n",
            "|a|b|\n|-|-|\n|1|2|\n| | |\n\n|3|4|\n\n甲 | 乙",
            "|a|b|\n\n|-|-|\n\n|1|2|\n\n|3|4|\n",
        ];
        for text in typed {
            assert_eq!(cells(text), [[["1", "2"], ["3", "4"]]], "{text}");
        }
    }

    #[test]
    fn a_ruled_header_starts_another_table_and_code_holds_none() {
        assert_eq!(cells("|a|\n|-|\n|1|\n\n|b|\n|-|\n|2|\n```\n|c|\n|3|\n```"), [[["1"]], [["2"]]]);
    }

    #[test]
    fn words_before_the_header_are_no_column() {
        assert_eq!(tables("见下表|a|b|\n|-|-|\n|1|2|")[0].header.cells, ["a", "b"]);
    }

    #[test]
    fn an_authors_text_stays_text() {
        for text in ["甲|乙｜丙", "甲\n乙", "C:\\书\\", "<br> a<b \\|"] {
            let table = format!("|a|b|\n|-|-|\n{}", compose([escape(text), "尾".into()]));
            assert_eq!(cells(&table)[0][0].iter().map(|cell| cell_text(cell)).collect::<Vec<_>>(), [text, "尾"]);
        }
    }
}
