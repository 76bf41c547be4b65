//! The labelled values of a text about people, however they are laid out.

use fumai_text::line::Line;
use fumai_text::{markup, section, source, table};

use super::{Card, title};

/// Headers of the left column in a table that has one field per row.
const FIELD_COLUMNS: [&str; 6] = ["字段", "项目", "属性", "项", "条目", "维度"];

/// Each `label：value` line and each row of a table of fields, except under a template's 示例 heading.
pub(super) fn labelled(text: &str) -> Vec<(Line<'_>, &str, &str)> {
    let lines = source::lines(text).filter_map(|line| markup::field(line.text).map(|(key, value)| (line, key, value)));
    let mut found: Vec<_> = lines.collect();
    for table in table::tables(text) {
        if matches!(table.header.cells[..], [left, _] if FIELD_COLUMNS.contains(&left.trim_matches('*'))) {
            let pairs = table.rows.iter().filter(|row| row.cells.len() > 1);
            found.extend(pairs.map(|row| (row.line, row.cells[0].trim_matches('*'), row.cells[1])));
        }
    }
    if text.contains("示例") {
        let sections = section::sections(text);
        found.retain(|(line, ..)| !section::around(&sections, line.number).any(|it| it.title.contains("示例")));
    }
    found
}

/// The people that `姓名：` lines name.
pub(super) fn stated_names(text: &str) -> Vec<Card> {
    let named = labelled(text).into_iter().filter(|(_, label, _)| matches!(*label, "姓名" | "名字" | "name"));
    let people = |(_, _, names): (_, _, &str)| {
        let all: Vec<_> = names.split(['、', '，', ',']).map(title::person).collect();
        let is_list = all.iter().all(|card| card.as_ref().is_some_and(|card| title::has_surname(&card.name)));
        if is_list { all } else { vec![title::person(names)] }
    };
    named.flat_map(people).flatten().collect()
}
