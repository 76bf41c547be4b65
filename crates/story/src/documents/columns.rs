//! Guessing what an imported table's columns mean, and applying the author's corrections.

use fumai_text::markup;
use fumai_text::source::Splice;
use fumai_text::table::{self, Table};

use super::words::{Synonyms, WORDS};
use crate::prelude::*;

#[derive(Debug, Clone, Copy)]
pub enum TableKind {
    Threads,
    Corrections,
    Storylines,
    Plans,
    Characters,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ColumnChoice {
    /// As the table's header has it.
    pub label: String,
    /// The Chinese name of one of [`TableKind::meanings`]. With none, the column is kept but not read.
    pub meaning: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct TableColumn {
    pub label: String,
    pub meaning: Option<String>,
    /// Its first cell that is not blank.
    pub sample: String,
}

impl TableKind {
    /// The meanings that a column may have. Each Chinese name is a header that the kind's parser understands.
    pub fn meanings(self) -> Vec<Phrase> {
        let names: &[_] = match self {
            Self::Threads => &[
                ("编号", "Id"),
                ("内容", "Content"),
                ("层级", "Tier"),
                ("埋设章", "Planted in"),
                ("计划回收章", "Due in"),
                ("实际回收章", "Resolved in"),
                ("回收章", "Due or resolved in"),
                ("推进章", "Advanced in"),
                ("状态", "Status"),
                ("备注", "Note"),
            ],
            Self::Corrections => &[
                ("来源章", "Chapter"),
                ("问题类型", "Kind"),
                ("对象", "Subject"),
                ("问题描述", "Description"),
                ("修正措施", "Remedy"),
            ],
            Self::Storylines => &[("编号", "Id"), ("名称", "Name"), ("成员", "Members"), ("交汇章", "Converges in")],
            Self::Plans => {
                &[("章节", "Chapter"), ("标题", "Title"), ("核心事件", "Events"), ("写作提示", "Instruction")]
            }
            Self::Characters => &[("姓名", "Name"), ("别名", "Aliases"), ("曾用名", "Former names"), ("标签", "Tags")],
        };
        names.iter().map(|(zh, en)| Phrase::new(*zh, *en)).collect()
    }

    /// Returns the distinct columns of the tables in `text`, and the text with its headers renamed to the chosen
    /// meanings.
    pub fn relabel(self, text: &str, choices: &[ColumnChoice]) -> (Vec<TableColumn>, String) {
        let mut columns = Vec::<TableColumn>::new();
        let mut splice = Splice::new(text);
        for table in table::tables(text).iter().filter(|table| !table.rows.is_empty()) {
            let labels: Vec<_> = table.header.cells.iter().map(|cell| markup::plain(&table::cell_text(cell))).collect();
            let guesses: Vec<_> = labels.iter().map(|label| self.guess(label)).collect();
            let choice = |label: &str| choices.iter().find(|choice| choice.label == label);
            for (at, label) in labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
                let guess = guesses[at].as_ref();
                let is_claimed = guess.is_some_and(|(meaning, _)| {
                    labels.iter().filter_map(|label| choice(label)?.meaning.as_ref()).any(|chosen| chosen == meaning)
                });
                let is_outranked =
                    guess.is_some_and(|own| guesses.iter().flatten().any(|g| g.0 == own.0 && g.1 < own.1));
                let meaning = match choice(label) {
                    Some(choice) => choice.meaning.clone(),
                    None => guess.filter(|_| !is_claimed && !is_outranked).map(|(meaning, _)| meaning.clone()),
                };
                if choice(label).is_some() || is_claimed {
                    // A column that is not to be read must lose a header that the parser understands.
                    let kept = || table::escape(&if guess.is_some() { format!("原{label}") } else { label.clone() });
                    splice.replace(table.header.cells[at], meaning.clone().unwrap_or_else(kept));
                }
                if columns.iter().all(|column| column.label != *label) {
                    columns.push(TableColumn { label: label.clone(), meaning, sample: sample(table, at) });
                }
            }
        }
        (columns, splice.finish())
    }

    /// A label's meaning, and how far down the list of its spellings it is.
    fn guess(self, label: &str) -> Option<(String, usize)> {
        match self {
            Self::Threads => self.among(&WORDS.threads, label),
            Self::Corrections => self.among(&WORDS.corrections, label),
            Self::Storylines => self.among(&WORDS.storylines, label),
            Self::Plans => self.among(&WORDS.plans, label),
            Self::Characters => self.among(&WORDS.cards, label),
        }
    }

    fn among<K: Ord + Clone>(self, words: &Synonyms<K>, label: &str) -> Option<(String, usize)> {
        let (key, rank) = words.ranked(label)?;
        let name = self.meanings().into_iter().find(|name| words.meaning(&name.zh).as_ref() == Some(&key))?;
        Some((name.zh, rank))
    }
}

fn sample(table: &Table<'_>, at: usize) -> String {
    let cells = table.rows.iter().filter_map(|row| row.cells.get(at));
    cells.map(|cell| markup::plain(&table::cell_text(cell))).find(|text| !markup::is_blank(text)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_is_a_spelling_of_itself() {
        use TableKind::{Characters, Corrections, Plans, Storylines, Threads};
        for kind in [Threads, Corrections, Storylines, Plans, Characters] {
            for name in kind.meanings() {
                assert_eq!(kind.guess(&name.zh).map(|(meaning, _)| meaning), Some(name.zh.clone()));
            }
        }
    }
}
