//! Rows of cells as Markdown. People lay a sheet out for the eye, with titles, sections and gaps around the tables.

use fumai_text::{markup, table};

use super::{ByteBudget, FormatError};

const NAME_LABELS: [&str; 4] = ["姓名", "名字", "角色名", "人物名"];
const CARD_LABELS: [&str; 10] = ["性别", "年龄", "身份", "性格", "外貌", "别名", "位置", "背景", "职业", "境界"];
const TOTALS: [&str; 5] = ["合计", "总计", "小计", "总数", "total"];
const MAX_TITLE_CHARS: usize = 30;

#[derive(Clone, Default)]
pub(super) struct GridRow {
    pub cells: Vec<String>,
    /// One of its cells is merged across columns.
    pub spans: bool,
    after_gap: bool,
}

/// Given a column's label and a cell, what the cell should say instead.
pub(super) type CellMender<'a> = &'a mut dyn FnMut(&str, &str) -> Option<String>;

impl GridRow {
    pub fn new(cells: Vec<String>) -> Self {
        Self { cells, ..Self::default() }
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn width(&self) -> usize {
        self.filled().count()
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn has_digit(&self) -> bool {
        self.filled().any(has_digit)
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|c| markup::narrow(c).is_ascii_digit())
}

pub(super) fn markdown(rows: Vec<GridRow>, mend: CellMender) -> Result<String, FormatError> {
    let rows = compact(rows)?;
    let widest = rows.iter().map(GridRow::width).max().unwrap_or(0);
    if widest < 2 && !rows.first().is_some_and(|row| NAME_LABELS.contains(&row.cell(0))) {
        return Ok(rows.iter().flat_map(GridRow::filled).flat_map(|cell| [cell, "\n"]).collect());
    }
    if let Some(cards) = form(&rows) {
        return Ok(cards);
    }
    let is_title = |pair: &[GridRow]| {
        let is_remark = pair[1].after_gap || pair[0].has_digit() || pair[0].cell(0).contains(['：', ':']);
        pair[0].width() < widest.min(2) || (pair[0].width() < pair[1].width() && is_remark)
    };
    let (titles, rows) = rows.split_at(rows.windows(2).take_while(|pair| is_title(pair)).count());
    let mut out: String = titles.iter().map(|title| aside(title, true)).collect();
    let (mut header, body) = header(rows);
    // If most rows start with a number, a lone cell of words is a section's title rather than a row.
    let full = || body.iter().filter(|row| row.width() > 1);
    let is_counted = full().filter(|row| has_digit(row.cell(0))).count() * 2 > full().count();
    let mut is_open = false;
    let mut after_section = false;
    for (index, row) in body.iter().enumerate() {
        let is_alone = row.width() == 1 && widest > 1;
        let is_wordy = !has_digit(row.cell(0)) || row.cell(0).contains(['卷', '：', ':']);
        let repeats = row.filled().filter(|&cell| header.filled().any(|label| label == cell)).count() > 1;
        let is_labels = || is_counted && !row.has_digit() && row.filled().all(|cell| cell.chars().count() <= 8);
        if TOTALS.contains(&markup::folded(row.cell(0)).as_str()) {
            out.push_str(&aside(row, false));
            is_open = false;
        } else if is_alone && (row.spans || (is_counted && is_wordy && !row.cell(0).is_empty())) {
            out.push_str(&aside(row, index + 1 < body.len()));
            (is_open, after_section) = (false, true);
        } else if repeats || (after_section && body[index - 1].after_gap && is_labels()) {
            header = row.clone();
            is_open = false;
            after_section = false;
        } else {
            if !is_open {
                out.push_str(&head(&header));
            }
            let mended = |(cell, label): (&String, &String)| table::escape(mend(label, cell).as_ref().unwrap_or(cell));
            out.push_str(&table::compose(row.cells.iter().zip(&header.cells).map(mended)));
            out.push('\n');
            (is_open, after_section) = (true, false);
        }
        ByteBudget::default().spend(out.len())?;
    }
    if body.is_empty() {
        out.push_str(&head(&header));
    }
    Ok(out)
}

/// Without empty rows and columns, and with every row as long as the others.
fn compact(mut rows: Vec<GridRow>) -> Result<Vec<GridRow>, FormatError> {
    let mut used = Vec::new();
    let mut gap = false;
    rows.retain_mut(|row| {
        used.resize(used.len().max(row.cells.len()), false);
        for (cell, used) in row.cells.iter_mut().zip(&mut used) {
            *cell = cell.trim_matches(fumai_text::line::is_blank).to_owned();
            *used |= !cell.is_empty();
        }
        row.after_gap = std::mem::replace(&mut gap, row.width() == 0);
        !gap
    });
    let columns: Vec<_> = (0..used.len()).filter(|&column| used[column]).collect();
    ByteBudget::default().spend(rows.len().saturating_mul(columns.len() * size_of::<String>()))?;
    for row in &mut rows {
        row.cells = columns.iter().map(|&at| row.cells.get_mut(at).map(std::mem::take).unwrap_or_default()).collect();
    }
    Ok(rows)
}

/// The header, which may take two rows where columns are grouped, and the rows under it.
fn header(rows: &[GridRow]) -> (GridRow, &[GridRow]) {
    // A CSV file has lost its merges, and shows them only as gaps.
    let groups = |upper: &GridRow, lower: &GridRow| {
        let fills_a_gap = upper.cells.iter().zip(&lower.cells).any(|(above, own)| above.is_empty() && !own.is_empty());
        let is_grouped = upper.spans || lower.cell(0).is_empty() || upper.width() * 2 <= lower.width();
        fills_a_gap && is_grouped && !lower.has_digit()
    };
    match rows {
        [upper, lower, body @ ..] if groups(upper, lower) => {
            let mut group = "";
            let labels = upper.cells.iter().zip(&lower.cells).map(|(above, own)| {
                group = if above.is_empty() { group } else { above };
                match own.as_str() {
                    "" => above.clone(),
                    "章" | "章节" | "位置" if group.contains(['埋', '铺', '收']) => format!("{group}{own}"),
                    "计划" | "预计" | "实际" => format!("{own}{group}"),
                    _ => own.clone(),
                }
            });
            (GridRow::new(labels.collect()), body)
        }
        [header, body @ ..] => (header.clone(), body),
        [] => (GridRow::default(), rows),
    }
}

fn head(header: &GridRow) -> String {
    let labels = table::compose(header.cells.iter().map(|label| table::escape(&label.replace(['\r', '\n'], ""))));
    format!("\n{labels}\n{}\n", table::compose(header.cells.iter().map(|_| "---")))
}

/// A row outside the table: a heading for what follows, or a remark.
fn aside(row: &GridRow, leads: bool) -> String {
    let text = row.filled().collect::<Vec<_>>().join(" ");
    let is_remark = text.contains(['：', ':', '。', '\n']) && !text.starts_with('第');
    let is_heading = leads && row.width() == 1 && !is_remark && text.chars().count() <= MAX_TITLE_CHARS;
    format!("\n{}{text}\n", if is_heading { "## " } else { "" })
}

/// Cards whose labels run down the first column: a form of labels and values, or a person in each column.
fn form(rows: &[GridRow]) -> Option<String> {
    let is_label = |labels: &[&str], cell: &str| labels.contains(&markup::folded(cell).as_str());
    let start = rows.iter().take(3).position(|row| is_label(&NAME_LABELS, row.cell(0)))?;
    let (above, rows) = rows.split_at(start);
    rows.iter().find(|row| is_label(&CARD_LABELS, row.cell(0)))?;
    let field = |label: &str, value: &str| match value {
        "" => format!("\n{label}\n"),
        _ if is_label(&NAME_LABELS, label) => format!("\n## {value}\n\n"),
        _ => format!("- {}：{}\n", label.trim_end_matches(['：', ':']), value.replace('\n', " ")),
    };
    let mut out: String = above.iter().map(|row| aside(row, false)).collect();
    if rows.iter().any(|row| row.filled().skip(2).any(|cell| is_label(&CARD_LABELS, cell))) {
        for row in rows {
            let mut cells = row.filled().peekable();
            while let Some(label) = cells.next() {
                let value = cells.next_if(|cell| !is_label(&CARD_LABELS, cell));
                out.push_str(&field(label, value.unwrap_or_default()));
            }
        }
    } else {
        for column in 1..rows[0].cells.len() {
            let stated = rows.iter().filter(|row| !row.cell(column).is_empty() || (column == 1 && row.width() == 1));
            out.extend(stated.map(|row| field(row.cell(0), row.cell(column))));
        }
    }
    Some(out)
}
