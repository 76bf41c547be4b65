//! Finding the people in a document: under headings, in lists and in tables.

use std::collections::HashMap;

use fumai_text::line::Line;
use fumai_text::section::{self, Section};
use fumai_text::source::{self, Splice};
use fumai_text::table::{self, Table};
use fumai_text::{ChapterNumber, chapter_ref, markup, phrase};

use super::fields::{is_personal, labelled, stated_names};
use super::read::{extend, role};
use super::title::{self, is_group, is_topic};
use super::{Card, CardFile, name_list};
use crate::documents::LineProblem;
use crate::documents::words::{CardKey, WORDS};

/// Fields under these headings are about another time or another person, so they are not current state.
const NOT_STATE: [&str; 7] = ["真相", "读者", "关系", "记录", "结局", "前世", "成长"];

/// A card, and the part of the document that it takes.
pub(super) type FoundCard<'a> = (CardFile, &'a str);

pub(super) struct CastList<'a> {
    known: &'a [Card],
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
    /// Whether the value is the character's current one, rather than that at the start of the book.
    is_current: bool,
    date: Option<ChapterNumber>,
}

impl<'a> CastList<'a> {
    pub fn new(known: &'a [Card], file_stem: &'a str, text: &'a str, last_written: Option<ChapterNumber>) -> Self {
        let sections = section::sections(text);
        let mut children = vec![Vec::new(); sections.len() + 1];
        for (index, section) in sections.iter().enumerate() {
            children[section.parent.unwrap_or(sections.len())].push(index);
        }
        Self { known, text, file_stem, last_written, sections, children }
    }

    fn titles(&self, parent: usize) -> impl Iterator<Item = &'a str> {
        self.children[parent].iter().map(|&child| self.sections[child].title)
    }

    /// Whether most subheadings are topics such as 外貌, in which case the rest are unlikely to be names.
    fn lists_topics(&self, parent: usize) -> bool {
        let topics = self.titles(parent).filter(|title| is_topic(title) && title::person(title).is_none()).count();
        topics > 0 && topics >= self.titles(parent).filter_map(title::person).count()
    }

    /// Whether the whole document is laid out as one person's.
    pub fn is_one_card(&self) -> bool {
        let top = self.sections.len();
        self.children[top].len() > 1 && self.lists_topics(top) && !self.titles(top).any(is_group)
    }

    /// The person that a section describes. A section that groups several people, such as a sect's, gives none.
    fn person(&self, index: usize, among_topics: bool) -> Option<Card> {
        let section = &self.sections[index];
        let is_described = self.lists_topics(index);
        let fields = labelled(section.body);
        let has_fields = fields.iter().any(|(_, label, value)| Card::default().take_field(label, value));
        if let Some(card) = self.known_as(section.title).filter(|_| has_fields) {
            return Some(card);
        }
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
        if title::is_organization(&card.name, section.title) && !fields.iter().any(|(_, label, _)| is_personal(label)) {
            return None;
        }
        let lists_people =
            inside.len() > 1 && inside.len() == self.children[index].len() && card.name != self.file_stem;
        let is_odd = among_topics && !is_described && card.name != self.file_stem && !title::has_surname(&card.name);
        let is_doubtful = gathers || lists_people || is_odd;
        (has_fields || !card.tags.is_empty() || !is_doubtful).then_some(card)
    }

    /// In a document of current state, the known character that a heading or a cell refers to.
    fn known_as(&self, title: &str) -> Option<Card> {
        let known = self.is_current().then(|| title::subject_of_state(title, self.known))??;
        Some(Card::named(&known.name))
    }

    /// The field on a line: its own `label：value`, or else its section's title with the line as the value, as in `##
    /// 别名` over `阿照` or the last entry of a log.
    fn field(&self, line: Line<'a>, stated: Option<(&'a str, &'a str)>, first_line: u32) -> Option<Field<'a>> {
        let inside = section::around(&self.sections, first_line + line.number - 1);
        let inside: Vec<_> = inside.take_while(|section| section.heading.number >= first_line).collect();
        let is_all = |section: &Section<'_>| section.body.trim() == line.text.trim() && line.text.len() < 120;
        let is_latest = |section: &Section<'_>| {
            let is_entry = |entry: &&str| markup::bullet(entry).and_then(chapter_ref::leading).is_some();
            section.title.contains("状态") && section.body.lines().rfind(is_entry) == Some(line.text)
        };
        let own = inside.first().filter(|section| is_all(section) || is_latest(section));
        let as_section = own.map(|section| (section.title, markup::bullet(line.text).unwrap_or(line.text)));
        let (label, value) = stated.filter(|_| !own.is_some_and(|section| is_latest(section))).or(as_section)?;
        let is_aside =
            |title: &str| NOT_STATE.iter().any(|word| title.contains(word)) || chapter_ref::leading(title).is_some();
        let current = inside.iter().find(|section| section.title.contains("当前") || section.title.contains("现状"));
        let stated = current.and_then(|section| chapter_ref::mentions(section.title, chapter_ref::Context::Text).pop());
        let date = stated.map(|mention| mention.range().last()).or(self.last_written);
        let is_current = current.is_some() || self.is_current() || label == "当前状态";
        let field = Field { line, label, value, is_current, date };
        (!inside.iter().any(|section| is_aside(section.title))).then_some(field)
    }

    /// Whether the whole document is about the current state, as 状态追踪 is.
    fn is_current(&self) -> bool {
        self.file_stem.contains("状态")
    }

    /// Moves the fields of `part` that the app knows onto the card. The rest is its free text.
    pub fn fill(&self, mut card: Card, part: &'a str, first_line: u32) -> CardFile {
        let stated: HashMap<_, _> =
            labelled(part).into_iter().map(|(line, label, value)| (line.number, (label, value))).collect();
        let field = |line: Line<'a>| self.field(line, stated.get(&line.number).copied(), first_line);
        let mut fields: Vec<_> = source::lines(part).filter_map(field).collect();
        fields.sort_by_key(|field| !field.is_current);
        let mut notes = Splice::new(part);
        for field in fields {
            let known = card.state.len();
            let is_taken = card.take_field(field.label, field.value);
            let is_state = card.state.len() > known;
            // The card drops a remark in brackets after an alias, so such a line stays in the notes.
            if is_taken && (is_state || !field.value.contains(['（', '('])) && markup::field(field.line.text).is_some()
            {
                notes.replace(field.line.whole, "");
            }
            card.as_of = card.as_of.or(field.date.filter(|_| is_state && field.is_current));
        }
        CardFile { card, notes: source::tidy(source::without_rule(&notes.finish())) }
    }

    fn name_list(&self, index: usize) -> Option<Vec<FoundCard<'a>>> {
        let group = Some(&self.sections[index])
            .filter(|it| name_list::is_plain(it) && is_group(it.title) && title::person(it.title).is_none())?;
        let headings: Vec<_> = self.children[index].iter().map(|&child| self.sections[child].heading).collect();
        let found = |(card, line, whole): (Card, Line<'a>, &'a str)| (self.fill(card, whole, line.number), whole);
        Some(name_list::people(group, &headings)?.into_iter().map(found).collect())
    }

    fn under(&self, parent: usize, people: &mut Vec<FoundCard<'a>>) {
        let among_topics = self.titles(parent).any(|title| is_topic(title) && title::person(title).is_none());
        let among_groups =
            self.titles(parent).any(|title| is_group(title) && !is_topic(title) && title::person(title).is_none());
        let mut children = self.children[parent].iter().copied().peekable();
        while let Some(index) = children.next() {
            let section = &self.sections[index];
            // When plain-text notes have a section for characters, their other sections hold none.
            let is_other_part =
                among_groups && section.level == 1 && name_list::is_plain(section) && !is_group(section.title);
            if is_other_part && !title::has_surname(markup::aside(section.title).0) {
                continue;
            }
            if let Some(name_list) = self.name_list(index) {
                people.extend(name_list);
            } else if let Some(card) = self.person(index, among_topics) {
                let mut whole = section.whole;
                while let Some(facet) = children.next_if(|&next| title::is_facet(self.sections[next].title)) {
                    whole = source::through(self.text, whole, self.sections[facet].whole);
                }
                let mut file = self.fill(card, &whole[section.heading.whole.len()..], section.heading.number + 1);
                if markup::folded(section.title) != markup::folded(&file.card.name) {
                    file.notes = source::tidy(&format!("{}\n\n{}", section.title, file.notes));
                }
                people.push((file, whole));
            } else if is_group(section.title) || !is_topic(section.title) || section.parent.is_none() {
                if is_group(section.title) && !is_topic(section.title) {
                    people.extend(source::lines(section.body).filter_map(listed));
                }
                self.under(index, people);
            }
        }
    }

    /// A table with a column of names has a person in each row.
    fn rows(&self, table: &Table<'a>, people: &mut Vec<FoundCard<'a>>, problems: &mut Vec<LineProblem>) {
        let labels = &table.header.cells;
        let ranks = labels.iter().enumerate().filter_map(|(at, label)| Some((WORDS.cards.ranked(label)?, at)));
        let stated = ranks.filter(|((key, _), _)| *key == CardKey::Name).min().map(|(_, at)| at);
        // A 名称 column may list anything, so it counts only under a heading about people, for names with a surname.
        let heading = section::around(&self.sections, table.header.line.number).next();
        let loose =
            labels.iter().position(|label| *label == "名称").filter(|_| heading.is_some_and(|it| is_group(it.title)));
        let Some(name_at) = stated.or(loose) else { return };
        let is_of_people = labels.iter().any(|label| is_personal(label));
        for row in &table.rows {
            let name = row.cells.get(name_at).copied().unwrap_or_default();
            let card = self.known_as(name).or_else(|| title::person(name));
            let is_organization =
                card.as_ref().is_some_and(|card| title::is_organization(&card.name, name)) && !is_of_people;
            let is_doubtful = stated.is_none() && !card.as_ref().is_some_and(|card| title::has_surname(&card.name));
            if markup::is_blank(name) || is_organization || is_doubtful {
                continue;
            }
            let Some(mut card) = card else {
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
            card.as_of = card.as_of.or(self.last_written.filter(|_| self.is_current() || labels.contains(&"当前状态")));
            people.push((CardFile { card, notes: notes.join("\n") }, row.line.whole));
        }
    }

    pub fn people(&self, problems: &mut Vec<LineProblem>) -> Vec<FoundCard<'a>> {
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

/// Parses `- 老周：船夫`, found under a heading that groups people.
fn listed(line: Line<'_>) -> Option<FoundCard<'_>> {
    let notes = markup::plain(markup::bullet(line.text)?);
    let (name, _) = markup::field(line.text).filter(|(_, description)| !description.is_empty())?;
    let card = title::person(name)
        .filter(|card| title::has_surname(&card.name) && !title::is_organization(&card.name, name))?;
    Some((CardFile { card, notes }, line.whole))
}
