//! What the reader does not know yet: a heading, a line or a table's column that carries 读者未知.

use fumai_text::section::{self, Section};
use fumai_text::source::{self, Splice};
use fumai_text::{chapter_ref, markup, table};

use super::words::WORDS;

pub const MARK: &str = "读者未知";

/// Whether a heading or a label announces a secret, and lacks the mark. A chapter may be called 真相.
fn wants_mark(title: &str) -> bool {
    let subject = markup::folded(markup::aside(title).0.split(['：', ':']).next().unwrap_or_default());
    let is_secret = WORDS.lists.withheld.iter().any(|word| title.contains(word))
        || WORDS.lists.secrets.iter().any(|word| subject.ends_with(word));
    is_secret && !title.contains(MARK) && chapter_ref::leading(title).is_none()
}

/// Marks the sections, fields and columns that are called 真相 or the like. Returns the text and their names.
pub fn mark(text: &str) -> (String, Vec<String>) {
    let sections = section::sections(text);
    let tables = table::tables(text);
    let is_covered = |line| {
        section::around(&sections, line).any(|section| section.title.contains(MARK) || wants_mark(section.title))
    };
    let is_outermost =
        |section: &&Section<'_>| section.parent.is_none_or(|at| !is_covered(sections[at].heading.number));
    let headings = sections.iter().filter(is_outermost).map(|section| section.title);
    let lines = source::lines(text).filter(|line| !line.text.contains(MARK));
    let fields = lines.filter_map(|line| Some((line.number, markup::field(line.text)?)));
    let fields = fields.filter(|(_, (_, value))| !markup::is_blank(value)).map(|(line, (label, _))| (line, label));
    let columns =
        tables.iter().flat_map(|table| table.header.cells.iter().map(|cell| (table.header.line.number, *cell)));
    let labels = fields.chain(columns).filter(|(line, label)| wants_mark(label) && !is_covered(*line));
    let mut marked = Splice::new(text);
    let mut names = Vec::new();
    for title in headings.filter(|title| wants_mark(title)).chain(labels.map(|(_, label)| label)) {
        marked.after(title, format!("（{MARK}）"));
        names.push(markup::plain(title));
    }
    (marked.finish(), names)
}

/// The text without its marked sections, columns and lines, nor what is indented under such a line.
fn strip(text: &str) -> String {
    if !text.contains(MARK) {
        return text.to_owned();
    }
    let text = without_columns(text);
    let sections = section::sections(&text);
    let mut kept = String::new();
    let mut marked_indent = None;
    for line in source::lines(&text) {
        let indent = line.text.len() - line.text.trim_start().len();
        marked_indent = marked_indent.filter(|marked| indent > *marked).or(line.text.contains(MARK).then_some(indent));
        let in_marked_section = section::around(&sections, line.number).any(|it| it.heading.text.contains(MARK));
        if marked_indent.is_none() && !in_marked_section {
            kept.push_str(line.whole);
        }
    }
    kept
}

/// Like [`strip`], but keeps the secrets that `plan` names: by their heading or label or, for a bare 真相, by their
/// value.
pub fn veil(text: &str, plan: &str) -> String {
    let is_named = |line: &str| {
        let unmarked = line.replace(MARK, "");
        let (label, value) = unmarked.split_once(['：', ':']).unwrap_or((&unmarked, ""));
        let is_bare = |name: &str| WORDS.lists.secrets.iter().chain(&WORDS.lists.withheld).any(|word| word == name);
        let mut names = [label, value].into_iter().map(|part| part.trim_matches(|c: char| !c.is_alphanumeric()));
        names.any(|name| name.chars().count() > 1 && !is_bare(name) && plan.contains(name))
    };
    let lifted =
        |line: &str| if line.contains(MARK) && is_named(line) { line.replace(MARK, "") } else { line.to_owned() };
    strip(&text.split_inclusive('\n').map(lifted).collect::<String>())
}

/// Empties each marked column, its header too.
fn without_columns(text: &str) -> String {
    let mut splice = Splice::new(text);
    for table in table::tables(text) {
        for (at, _) in table.header.cells.iter().enumerate().filter(|(_, label)| label.contains(MARK)) {
            splice.remove(table.rows.iter().chain([&table.header]).filter_map(|row| row.cells.get(at).copied()));
        }
    }
    splice.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTES: &str = "# 渡口\n河宽三里。\n- 真实身份：河神\n  - 已沉睡\n- 船价：两文\n## 沉船的真相\n是人凿的。\n### 凶手\n陆青\n## 来历（读者不知）\n天外。\n## 第9章 真相\n开棺。\n\n|事|真相|\n|-|-|\n|起雾|蜃气|\n";

    #[test]
    fn secrets_are_marked_once() {
        let (marked, names) = mark(NOTES);
        assert_eq!(names, ["沉船的真相", "来历（读者不知）", "真实身份", "真相"]);
        assert_eq!(marked.replace("（读者未知）", ""), NOTES);
        assert_eq!(mark(&marked), (marked, vec![]));
    }

    #[test]
    fn a_plan_unveils_only_the_secret_that_it_names() {
        let veiled = veil(&mark(NOTES).0, "她查明沉船的真相。");
        assert!(veiled.contains("是人凿的") && !veiled.contains("河神") && !veiled.contains("蜃气"));
        assert_eq!(veil("## 真相（读者未知）\n是人凿的。\n", "她逼近真相。"), "");
    }

    #[test]
    fn stripping_leaves_only_what_the_reader_may_know() {
        assert_eq!(strip(NOTES), NOTES);
        let known = "# 渡口\n河宽三里。\n- 船价：两文\n## 第9章 真相\n开棺。\n\n|事||\n|-|-|\n|起雾||\n";
        assert_eq!(strip(&mark(NOTES).0), known);
    }
}
