//! Finding the people in a document: under headings, in lists and in tables.

use fumai_text::section::{self, Section};
use fumai_text::source::{self, Line, Splice};
use fumai_text::table::{self, Table};
use fumai_text::{ChapterNumber, chapter_ref, markup, phrase};

use super::read::{extend, role};
use super::title::{self, is_group, is_topic};
use super::{Card, CardFile};
use crate::documents::LineProblem;
use crate::documents::words::{CardKey, WORDS};

/// Under these headings a field tells of another time, or of someone else.
const NOT_STATE: [&str; 7] = ["真相", "读者", "关系", "记录", "结局", "前世", "成长"];

/// A card, and the part of the document that it takes.
pub(super) type Found<'a> = (CardFile, &'a str);

pub(super) struct CastList<'a> {
    text: &'a str,
    file_stem: &'a str,
    last_written: Option<ChapterNumber>,
    sections: Vec<Section<'a>>,
    /// The subsections of each section and, last, the outermost ones.
    children: Vec<Vec<usize>>,
}

struct Field<'a> {
    line: Line<'a>,
    label: &'a str,
    value: &'a str,
    /// Whether it tells of the present and not of the start.
    is_current: bool,
    date: Option<ChapterNumber>,
}

fn fields(text: &str) -> impl Iterator<Item = (&str, &str)> {
    source::lines(text).filter_map(|line| markup::field(line.text))
}

/// The people that `姓名：` lines name.
pub(super) fn stated_names(text: &str) -> Vec<Card> {
    let named = fields(text).filter(|(label, _)| matches!(*label, "姓名" | "名字" | "name"));
    named.filter_map(|(_, name)| title::person(name)).collect()
}

impl<'a> CastList<'a> {
    pub fn new(file_stem: &'a str, text: &'a str, last_written: Option<ChapterNumber>) -> Self {
        let sections = section::sections(text);
        let mut children = vec![Vec::new(); sections.len() + 1];
        for (index, section) in sections.iter().enumerate() {
            children[section.parent.unwrap_or(sections.len())].push(index);
        }
        Self { text, file_stem, last_written, sections, children }
    }

    fn titles(&self, parent: usize) -> impl Iterator<Item = &'a str> {
        self.children[parent].iter().map(|&child| self.sections[child].title)
    }

    /// Whether the headings under one are mostly such as 外貌, so that the others there are no names either.
    fn lists_topics(&self, parent: usize) -> bool {
        let topics = self.titles(parent).filter(|title| is_topic(title) && title::person(title).is_none()).count();
        topics > 0 && topics >= self.titles(parent).filter_map(title::person).count()
    }

    /// Whether the whole document is laid out as one person's.
    pub fn is_one_card(&self) -> bool {
        let top = self.sections.len();
        self.children[top].len() > 1 && self.lists_topics(top) && !self.titles(top).any(is_group)
    }

    /// The person whose section this is. A book's or a sect's name over several people is no one's.
    fn person(&self, index: usize, among_topics: bool) -> Option<Card> {
        let (section, is_described) = (&self.sections[index], self.lists_topics(index));
        let inside: Vec<_> = self.titles(index).filter_map(title::person).collect();
        let mut stated = stated_names(section.whole);
        let gathers = stated.len() > 1
            || inside.iter().any(|card| !card.tags.is_empty())
            || self.titles(index).any(|title| is_group(title) && !is_topic(title) && !is_described);
        let Some(card) = title::person(section.title) else {
            let mut card = stated.pop().filter(|_| !gathers && (inside.is_empty() || is_described))?;
            extend(&mut card.tags, role(markup::aside(section.title).0.trim_end_matches('卡')));
            return Some(card);
        };
        let has_fields = fields(section.body).any(|(label, value)| Card::default().take_field(label, value));
        let lists_people =
            inside.len() > 1 && inside.len() == self.children[index].len() && card.name != self.file_stem;
        let is_odd = among_topics && !is_described && card.name != self.file_stem && !title::has_surname(&card.name);
        let is_doubtful = gathers || lists_people || is_odd;
        (has_fields || !card.tags.is_empty() || !is_doubtful).then_some(card)
    }

    /// The field on a line, or the one that a short section is: `## 别名` over `阿照`.
    fn field(&self, line: Line<'a>, first_line: u32) -> Option<Field<'a>> {
        let inside = section::around(&self.sections, first_line + line.number - 1);
        let inside: Vec<_> = inside.take_while(|section| section.heading.number >= first_line).collect();
        let own = inside.first().filter(|section| section.body.trim() == line.text.trim() && line.text.len() < 120);
        let as_section = own.map(|section| (section.title, markup::bullet(line.text).unwrap_or(line.text)));
        let (label, value) = markup::field(line.text).or(as_section)?;
        let is_aside =
            |title: &str| NOT_STATE.iter().any(|word| title.contains(word)) || chapter_ref::leading(title).is_some();
        let current = inside.iter().find(|section| section.title.contains("当前") || section.title.contains("现状"));
        let stated = current.and_then(|section| chapter_ref::mentions(section.title, chapter_ref::Context::Text).pop());
        let date = stated.map(|mention| mention.range().last()).or(self.last_written);
        let field = Field { line, label, value, is_current: current.is_some() || self.is_current(), date };
        (!inside.iter().any(|section| is_aside(section.title))).then_some(field)
    }

    /// Whether all of it tells of the present, as 状态追踪 does.
    fn is_current(&self) -> bool {
        self.file_stem.contains("状态")
    }

    /// Moves the fields of `part` that the app knows onto the card. The rest is its free text.
    pub fn fill(&self, mut card: Card, part: &'a str, first_line: u32) -> CardFile {
        let mut fields: Vec<_> = source::lines(part).filter_map(|line| self.field(line, first_line)).collect();
        fields.sort_by_key(|field| !field.is_current);
        let mut notes = Splice::new(part);
        for field in fields {
            let known = card.state.len();
            let is_taken = card.take_field(field.label, field.value);
            let is_state = card.state.len() > known;
            // What brackets say of an alias is not on the card, so its line stays.
            if is_taken && (is_state || !field.value.contains(['（', '('])) && markup::field(field.line.text).is_some()
            {
                notes.replace(field.line.whole, "");
            }
            card.as_of = card.as_of.or(field.date.filter(|_| is_state && field.is_current));
        }
        CardFile { card, notes: source::tidy(source::without_rule(&notes.finish())) }
    }

    fn under(&self, parent: usize, people: &mut Vec<Found<'a>>) {
        let among_topics = self.titles(parent).any(|title| is_topic(title) && title::person(title).is_none());
        for &index in &self.children[parent] {
            let section = &self.sections[index];
            if let Some(card) = self.person(index, among_topics) {
                let mut file =
                    self.fill(card, &section.whole[section.heading.whole.len()..], section.heading.number + 1);
                if markup::folded(section.title) != markup::folded(&file.card.name) {
                    file.notes = source::tidy(&format!("{}\n\n{}", section.title, file.notes));
                }
                people.push((file, section.whole));
            } else if is_group(section.title) || !is_topic(section.title) || section.parent.is_none() {
                if is_group(section.title) && !is_topic(section.title) {
                    people.extend(source::lines(section.body).filter_map(listed));
                }
                self.under(index, people);
            }
        }
    }

    /// A table with a column of names has a person in each row.
    fn rows(&self, table: &Table<'a>, people: &mut Vec<Found<'a>>, problems: &mut Vec<LineProblem>) {
        let labels = &table.header.cells;
        let ranks = labels.iter().enumerate().filter_map(|(at, label)| Some((WORDS.cards.ranked(label)?, at)));
        let Some((_, name_at)) = ranks.filter(|((key, _), _)| *key == CardKey::Name).min() else { return };
        for row in &table.rows {
            let name = row.cells.get(name_at).copied().unwrap_or_default();
            let Some(mut card) = title::person(name) else {
                let message = phrase!("“{name}”不像人名，没有建卡", "“{name}” is not like a name, so it has no card");
                problems.push(LineProblem { line: row.line.number, message });
                continue;
            };
            let mut notes = Vec::new();
            for (label, cell) in labels.iter().chain(std::iter::repeat(&"其他")).zip(&row.cells) {
                let text = table::cell_text(cell);
                if !(markup::is_blank(&text) || markup::plain(&text) == card.name || card.take_field(label, &text)) {
                    notes.push(format!("- {label}：{text}"));
                }
            }
            card.as_of = card.as_of.or(self.last_written.filter(|_| self.is_current()));
            people.push((CardFile { card, notes: notes.join("\n") }, row.line.whole));
        }
    }

    pub fn people(&self, problems: &mut Vec<LineProblem>) -> Vec<Found<'a>> {
        let mut people = Vec::new();
        self.under(self.sections.len(), &mut people);
        let taken: Vec<_> = people.iter().map(|(_, part)| source::span(self.text, part)).collect();
        for table in table::tables(self.text) {
            let start = source::span(self.text, table.header.line.text).start;
            if !taken.iter().any(|span| span.contains(&start)) {
                self.rows(&table, &mut people, problems);
            }
        }
        people
    }
}

/// `- 老周：船夫`, under a heading that gathers people.
fn listed(line: Line<'_>) -> Option<Found<'_>> {
    let notes = markup::plain(markup::bullet(line.text)?);
    let (name, _) = markup::field(line.text).filter(|(_, description)| !description.is_empty())?;
    Some((CardFile { card: title::person(name).filter(|card| title::has_surname(&card.name))?, notes }, line.whole))
}
