//! The table of storylines (故事线).

use fumai_text::chapter_ref::{self, Renumber};
use fumai_text::markup;

use super::entries::{self, Entry, Schema};
use super::revision::Replacement;
use super::words::Column::{self, Content, Convergence, Id, Members};
use super::words::WORDS;
use super::{Merged, Parsed, Said};
use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Storyline {
    pub id: String,
    pub name: String,
    /// People, places, items and factions, by name or alias.
    pub members: Vec<String>,
    /// Chapters in which it meets another line.
    pub convergence: Vec<ChapterRange>,
    /// The convergence cell as written: `8、20-22`, `第三卷末`.
    pub convergence_text: String,
}

const SCHEMA: Schema = Schema {
    title: "故事线",
    words: || &WORDS.storylines,
    columns: &[Id, Content, Members, Convergence],
    chapter_columns: &[Convergence],
    accepts: |columns| columns.iter().any(|column| matches!(column, Id | Content)) && columns.len() > 1,
    settle: |_, _| {},
};

/// The name stands in for a missing id, and the id for a missing name.
fn read(entry: &Entry<'_>, faults: &mut Vec<Phrase>) -> Option<Storyline> {
    let either = |columns: [Column; 2]| {
        columns.into_iter().map(|column| entry.text(column)).find(|text| !markup::is_blank(text))
    };
    let Some((id, name)) = either([Id, Content]).zip(either([Content, Id])) else {
        faults.push(phrase!("这条故事线没有名称", "This storyline has no name"));
        return None;
    };
    let convergence_text = entry.text(Convergence);
    Some(Storyline {
        id: markup::plain(&id),
        name: markup::plain(&name),
        members: markup::list(&entry.text(Members)),
        convergence: chapter_ref::ranges(&convergence_text),
        convergence_text,
    })
}

/// The cell as written, if it still names the right chapters. Otherwise those chapters, then any parts that name none.
fn convergence_cell(Storyline { convergence, convergence_text, .. }: &Storyline) -> String {
    if chapter_ref::ranges(convergence_text) == *convergence {
        return convergence_text.trim().to_owned();
    }
    let is_undated = |part: &String| !markup::is_blank(part) && chapter_ref::ranges(part).is_empty();
    let undated = markup::list(convergence_text).into_iter().filter(is_undated);
    convergence.iter().copied().map(chapter_ref::write).chain(undated).collect::<Vec<_>>().join("、")
}

fn cells(line: &Storyline) -> Vec<(Column, String)> {
    vec![
        (Id, line.id.clone()),
        (Content, line.name.clone()),
        (Members, markup::join(&line.members, "、")),
        (Convergence, convergence_cell(line)),
    ]
}

pub fn parse(text: &str) -> Parsed<Storyline> {
    let list = SCHEMA.read(text);
    let mut ids = Vec::new();
    let parsed = list.parse(|entry, faults| {
        let line = read(entry, faults)?;
        let id = &line.id;
        if ids.contains(id) {
            faults.push(phrase!(
                "故事线“{id}”前面已经有了，这一条没有读入",
                "Storyline “{id}” is listed already, so this one was not read"
            ));
            return None;
        }
        ids.push(id.clone());
        Some(line)
    });
    parsed.map(|(_, line)| line)
}

pub fn append(text: &str, line: &Storyline) -> String {
    entries::append(&SCHEMA, text, &[cells(line).into()], |_| true)
}

/// Rewrites the row that has `line.id`, if there is one.
pub fn update(text: &str, line: &Storyline) -> Option<String> {
    let rewrite = |entry: &Entry<'_>, old: &Storyline| {
        // When the name served as the id, a rename must write the id out so that it stays the same.
        let mut written = cells(old);
        written.retain(|(column, _)| *column != Id || old.name == line.name || !markup::is_blank(&entry.text(Id)));
        entries::set(&SCHEMA, text, entry, &written, &cells(line))
    };
    SCHEMA.edit(text, read, |old| old.id == line.id, rewrite)
}

pub fn remove(text: &str, id: &str) -> Option<String> {
    SCHEMA.edit(text, read, |line| line.id == id, |entry, _| entries::remove(text, entry))
}

pub fn shift(text: &str, to: Renumber<'_>) -> String {
    SCHEMA.shift(text, to)
}

/// Rows match by id or by name.
pub fn merge(ours: &str, theirs: &str, said: &mut Said) -> Merged {
    let replacement = |old: &Storyline, new| Replacement::Storyline(Storyline { id: old.id.clone(), ..new });
    SCHEMA.merge((ours, theirs, said), read, |line| vec![line.name.clone(), line.id.clone()], cells, replacement)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINES: &str = "|名称|成员|交汇章|\n|-|-|-|\n|漕运|沈照，老周|8、第20-22章|\n";

    #[test]
    fn a_line_without_an_id_keeps_its_old_name_as_one() {
        let new = Storyline { name: "水路".into(), ..parse(LINES).items.remove(0) };
        assert_eq!((new.id.as_str(), new.members.len(), new.convergence.len()), ("漕运", 2, 2));
        assert_eq!(parse(&update(LINES, &new).unwrap()).items, [new]);
    }

    #[test]
    fn shifts_and_merges() {
        assert!(shift(LINES, &|chapter, _| chapter.plus(1)).contains("9、第21-23章"));
        let merged = merge(LINES, "|ID|名称|成员|\n|-|-|-|\n|L1|漕运|陆青|\n|L2|京城|陆青|\n", &mut Said::default());
        assert_eq!((merged.added, merged.clashes.len()), (1, 1));
        assert_eq!(parse(&merged.text).items[0], parse(LINES).items[0]);
    }
}
