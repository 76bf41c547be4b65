//! Finding the people in a document: under headings, in lists and in tables.

use std::collections::{HashMap, HashSet};

use fumai_text::line::Line;
use fumai_text::section::{self, Section};
use fumai_text::source::{self, Splice};
use fumai_text::table::{self, Row, Table};
use fumai_text::{ChapterNumber, chapter_ref, markup, phrase};

use super::fields::{labelled, stated_names};
use super::proof::{Proof, Sign, enough};
use super::read::{extend, role};
use super::title::{self, is_cast, is_group, is_topic};
use super::{Card, CardFile, name_list};
use crate::documents::LineProblem;
use crate::documents::words::{CardKey, Column, WORDS};

/// Fields under these headings are about another time or another person, so they are not current state.
const NOT_STATE: [&str; 7] = ["真相", "读者", "关系", "记录", "结局", "前世", "成长"];

/// A card, and the part of the document that it takes.
pub(super) type FoundCard<'a> = (CardFile, &'a str);

pub(super) struct CastList<'a> {
    known: &'a [Card],
    proof: Proof<'a>,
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
    pub fn new(
        known: &'a [Card],
        proof: Proof<'a>,
        file_stem: &'a str,
        text: &'a str,
        last_written: Option<ChapterNumber>,
    ) -> Self {
        let sections = section::sections(text);
        let mut children = vec![Vec::new(); sections.len() + 1];
        for (index, section) in sections.iter().enumerate() {
            children[section.parent.unwrap_or(sections.len())].push(index);
        }
        Self { known, proof, text, file_stem, last_written, sections, children }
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

    /// The person that a section may describe. A section that groups several people, such as a sect's, gives none.
    fn person(&self, index: usize, in_cast: bool) -> Option<(Card, Sign)> {
        let section = &self.sections[index];
        let is_described = self.lists_topics(index);
        let has_fields =
            || labelled(section.body).iter().any(|(_, label, value)| Card::default().take_field(label, value));
        if let Some(card) = self.known_as(section.title).filter(|_| has_fields()) {
            return Some((card, Sign::Sure));
        }
        let named = title::person(section.title);
        if is_line(section) || (named.is_none() && !in_cast && !is_cast(section.title)) {
            return None;
        }
        let inside: Vec<_> = self.titles(index).filter_map(title::person).collect();
        let mut stated = stated_names(section.whole);
        let gathers = stated.len() > 1
            || inside.iter().any(|card| !card.tags.is_empty())
            || self.titles(index).any(|title| is_group(title) && !is_topic(title) && !is_described);
        let Some(card) = named else {
            let mut card = stated.pop().filter(|_| !gathers && (inside.is_empty() || is_described))?;
            extend(&mut card.tags, role(markup::aside(section.title).0.trim_end_matches('卡')));
            return self.proof.allows(&card).then_some((card, Sign::Sure));
        };
        let lists_people =
            (inside.len() > 1 && inside.len() == self.children[index].len() && card.name != self.file_stem)
                || inside.iter().any(|card| self.proof.weigh(card, "") == Sign::Sure);
        let is_whole_said = is_described && !gathers && !lists_people;
        let sign = self.proof.weigh(&card, if is_whole_said { section.whole } else { section.own_text() });
        let listed = || name_list::people(section.body, "", true, self.proof).len();
        let tabulates = || table::tables(section.body).iter().any(|table| self.name_column(table, true).is_some());
        let is_doubtful = gathers || lists_people || (sign < Sign::Likely && (listed() > 1 || tabulates()));
        match sign {
            Sign::NoPerson => None,
            _ if in_cast && !card.tags.is_empty() && !gathers => Some((card, Sign::Sure)),
            _ if is_doubtful && self.proof.weigh(&card, section.own_text()) < Sign::Sure => None,
            _ if in_cast && card.name == self.file_stem && title::is_short(&card.name) => Some((card, Sign::Sure)),
            _ => Some((card, sign)),
        }
    }

    /// The labels of a section's fields and subsections.
    fn labels(&self, index: usize) -> HashSet<&'a str> {
        labelled(self.sections[index].body).into_iter().map(|(_, label, _)| label).chain(self.titles(index)).collect()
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
            if is_state && !field.is_current && card.as_of.is_some() {
                card.undated.push(card.state[known].field.clone());
            }
        }
        CardFile { card, notes: source::tidy(source::without_rule(&notes.finish())) }
    }

    /// The people in `text` who have no heading.
    fn listed(&self, text: &'a str, heading: &str, in_cast: bool, people: &mut Vec<FoundCard<'a>>) {
        for (card, whole) in name_list::people(text, heading, in_cast, self.proof) {
            let first_line = source::lines(&self.text[..source::span(self.text, whole).start]).count() + 1;
            let mut file = self.fill(card, whole, first_line as u32);
            if let Some(notes) = file.notes.strip_prefix(&format!("{}\n", file.card.name)) {
                file.notes = source::tidy(notes);
            }
            people.push((file, whole));
        }
    }

    /// `in_cast` if people are expected under `parent`.
    fn under(&self, parent: usize, in_cast: bool, people: &mut Vec<FoundCard<'a>>) {
        let children = &self.children[parent];
        let above = self.sections.get(parent);
        let body = above.map_or(self.text, |section| &section.whole[section.heading.whole.len()..]);
        let mut found: Vec<_> = children.iter().map(|&index| self.person(index, in_cast)).collect();
        let is_headed = |at: &usize| !is_line(&self.sections[children[*at]]) || found[*at].is_some();
        let first = (0..children.len()).find(is_headed).map(|at| self.sections[children[at]].whole);
        let heading = above.map_or(self.file_stem, |section| section.title);
        if !heading.contains("示例") {
            self.listed(
                &body[..first.map_or(body.len(), |first| source::span(body, first).start)],
                heading,
                in_cast,
                people,
            );
        }
        let is_sibling = |at: &usize| !is_group(self.sections[children[*at]].title) || found[*at].is_some();
        let signs =
            (0..children.len()).filter(is_sibling).map(|at| found[at].as_ref().map_or(Sign::NoPerson, |it| it.1));
        let among_groups = self.titles(parent).zip(&found).any(|(title, found)| is_cast(title) && found.is_none());
        let is_announced = above.is_some_and(|it| is_cast(it.title))
            || (above.is_none_or(|it| it.parent.is_none()) && is_cast(self.file_stem));
        let names = self.titles(parent).filter_map(title::person).count();
        let least = match enough(signs, in_cast && !among_groups) {
            _ if in_cast
                && is_announced
                && !among_groups
                && names * 3 > found.len() * 2
                && (names > 1 || above.is_some()) =>
            {
                Sign::Bare
            }
            least if in_cast => least.min(Sign::Likely),
            least => least,
        };
        // An entry with the same fields as a person's beside it is a person's too.
        let surest = if is_announced { Sign::Likely } else { Sign::Sure };
        let is_person = |at: &usize| in_cast && found[*at].as_ref().is_some_and(|it| it.1 >= surest);
        let model = (0..found.len()).find(is_person).map(|at| self.labels(children[at])).unwrap_or_default();
        let is_alike = |index| self.labels(index).intersection(&model).count() >= model.len().div_ceil(2).max(2);
        let mut children = children.iter().copied().enumerate().peekable();
        while let Some((at, index)) = children.next() {
            let section = &self.sections[index];
            if let Some((card, _)) = found[at].take().filter(|(_, sign)| *sign >= least || is_alike(index)) {
                let mut whole = section.whole;
                while let Some((_, facet)) = children.next_if(|&(_, next)| title::is_facet(self.sections[next].title)) {
                    whole = source::through(self.text, whole, self.sections[facet].whole);
                }
                let mut file = self.fill(card, &whole[section.heading.whole.len()..], section.heading.number + 1);
                if markup::folded(section.title) != markup::folded(&file.card.name) {
                    file.notes = source::tidy(&format!("{}\n\n{}", section.title, file.notes));
                }
                people.push((file, whole));
            } else if !is_line(section) {
                // When notes have a section for characters, their other sections are about other things.
                let is_other = (among_groups && !is_group(section.title)) || is_topic(section.title);
                let is_the_document = above.is_none() && found.len() == 1;
                self.under(index, is_cast(section.title) || (in_cast && (is_the_document || !is_other)), people);
            }
        }
    }

    /// The column of a table that holds its people, and whether its first row is one of them instead of a header.
    fn name_column(&self, table: &Table<'a>, in_cast: bool) -> Option<(usize, bool)> {
        let labels = &table.header.cells;
        let ranks = labels.iter().enumerate().filter_map(|(at, label)| Some((WORDS.cards.ranked(label)?, at)));
        let stated = ranks.filter(|((key, _), _)| *key == CardKey::Name).min().map(|(_, at)| at);
        let sign = |row: &Row<'a>, at| self.in_row(table, row, at).map_or(Sign::NoPerson, |(_, sign)| sign);
        let holds_people = |at: &usize| {
            let named: Vec<_> = table.rows.iter().filter(|row| !markup::is_blank(cell(row, *at))).collect();
            let distinct: HashSet<_> = named.iter().map(|row| cell(row, *at)).collect();
            let least = if in_cast || stated == Some(*at) { Sign::Likely } else { Sign::Sure };
            distinct.len() == named.len()
                && named.iter().filter(|row| sign(row, *at) >= least).count() * 2 >= named.len().max(1)
        };
        let is_by_chapter = labels.first().is_some_and(|label| WORDS.plans.meaning(label) == Some(Column::Chapter));
        let at = stated.filter(|at| in_cast || holds_people(at)).into_iter().chain((0..3).filter(holds_people));
        let at = at.min_by_key(|at| !holds_people(at)).filter(|_| in_cast || !is_by_chapter)?;
        let header = title::person(cell(&table.header, at));
        Some((at, stated.is_none() && header.is_some_and(|card| self.proof.weigh(&card, "") >= Sign::Likely)))
    }

    fn in_row(&self, table: &Table<'a>, row: &Row<'a>, at: usize) -> Option<(Card, Sign)> {
        if let Some(card) = self.known_as(cell(row, at)) {
            return Some((card, Sign::Sure));
        }
        let card = title::person(cell(row, at))?;
        // The other columns are fields of whatever the column of names holds.
        let label = cell(&table.header, at);
        let is_name = label.contains('名') || WORDS.cards.meaning(label) == Some(CardKey::Name);
        let fields = if is_name { table.header.cells.join("\n") } else { String::new() };
        let sign = self.proof.weigh(&card, &format!("{}\n{fields}", cell(row, at)));
        Some((card, sign))
    }

    /// A table with a column of names has a person in each row. A row with no name goes on about the one above.
    fn rows(&self, table: &Table<'a>, in_cast: bool, people: &mut Vec<FoundCard<'a>>, problems: &mut Vec<LineProblem>) {
        let Some((name_at, is_headless)) = self.name_column(table, in_cast) else { return };
        let labels = if is_headless { &[] } else { &table.header.cells[..] };
        let rows: Vec<_> = is_headless.then_some(&table.header).into_iter().chain(&table.rows).collect();
        for entry in rows.chunk_by(|_, next| markup::is_blank(cell(next, name_at))) {
            let (row, name) = (entry[0], cell(entry[0], name_at));
            let Some((mut card, sign)) = self.in_row(table, row, name_at) else {
                let message = phrase!("“{name}”不像人名，没有建卡", "“{name}” is not like a name, so it has no card");
                problems.extend((!markup::is_blank(name)).then_some(LineProblem { line: row.line.number, message }));
                continue;
            };
            let mut notes = Vec::new();
            for (at, cell) in entry.iter().flat_map(|row| row.cells.iter().enumerate()) {
                let text = table::cell_text(cell);
                let label = labels.get(at).copied().unwrap_or(if role(&text).is_some() { "标签" } else { "其他" });
                if !(markup::is_blank(&text) || markup::plain(&text) == card.name || card.take_field(label, &text)) {
                    notes.push(format!("- {label}：{text}"));
                }
            }
            card.as_of = card.as_of.or(self.last_written.filter(|_| self.is_current() || labels.contains(&"当前状态")));
            let whole = source::through(self.text, row.line.whole, entry[entry.len() - 1].line.whole);
            people.extend((sign > Sign::NoPerson).then(|| (CardFile { card, notes: notes.join("\n") }, whole)));
        }
    }

    /// Whether a heading above `part` promises people.
    pub fn is_in_cast(&self, part: &str) -> bool {
        let start = source::span(self.text, part).start;
        self.sections.iter().any(|it| source::span(self.text, it.whole).contains(&start) && is_cast(it.title))
    }

    /// `in_cast` if the whole document is about people.
    pub fn people(&self, in_cast: bool, problems: &mut Vec<LineProblem>) -> Vec<FoundCard<'a>> {
        let mut people = Vec::new();
        self.under(self.sections.len(), in_cast, &mut people);
        let taken: Vec<_> = people.iter().map(|(_, part)| source::span(self.text, part)).collect();
        for table in table::tables(self.text) {
            let span = source::span(self.text, table.whole(self.text));
            if !taken.iter().any(|taken| taken.start < span.end && span.start < taken.end) {
                self.rows(&table, in_cast || self.is_in_cast(table.header.line.text), &mut people, problems);
            }
        }
        people
    }
}

fn cell<'a>(row: &Row<'a>, at: usize) -> &'a str {
    row.cells.get(at).copied().unwrap_or_default()
}

/// Whether a heading is only a line of plain text that fields follow, which may as well be a field itself.
fn is_line(section: &Section<'_>) -> bool {
    section.level == 4 && section::marked_heading(section.heading.text).is_none()
}
