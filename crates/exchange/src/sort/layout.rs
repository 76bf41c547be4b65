//! One document, with a kind for each of its lines.

use std::ops::Range;

use fumai_story::documents::{cards, corrections, outline, storylines, threads};
use fumai_story::names::Presence;
use fumai_text::section::{self, Section};
use fumai_text::{ChapterRange, count, front_matter, markup, script, sentence, source, table};

use super::{Covered, DocumentSection, Sorted, forms};
use crate::SourceKind::{Characters, Corrections, Notes, Outline, Storylines, Style, Threads, Timeline, World};
use crate::kind::{self, named};
use crate::prelude::*;

/// So many plans in a row show that a section goes chapter by chapter.
const SHORTEST_RUN: usize = 3;
/// A list of chapters with less than this to say of each is a table of contents.
const SHORTEST_PLAN: u32 = 20;
const TITLE_CHARS: usize = 24;

/// A kind, and whether it is chapter plans, which share theirs with the main outline.
type Place = (SourceKind, bool);

pub(super) struct Person {
    pub name: String,
    /// Counted from 0.
    lines: Range<usize>,
    is_entry: bool,
    is_in_story: bool,
}

pub(super) struct Layout {
    pub source: Source,
    /// That of the file as a whole.
    pub kind: SourceKind,
    pub people: Vec<Person>,
    is_mixable: bool,
    /// The source's text with its titles marked, line for line.
    text: String,
    places: Vec<Place>,
    /// The lines that stay where they are, and go on a card as well.
    copied: BTreeSet<usize>,
    /// The lines that start the description of someone who was pointed out, and whose name heads nothing.
    headed: HashMap<usize, String>,
}

/// Turns a slice of `text` into its lines' indexes.
fn line_finder(text: &str) -> impl Fn(&str) -> Range<usize> {
    let starts: Vec<_> = lines(text).map(|line| line.start).collect();
    move |part| {
        let span = source::span(text, part);
        starts.partition_point(|&start| start <= span.start).saturating_sub(1)
            ..starts.partition_point(|&start| start < span.end)
    }
}

fn people_in(stem: &str, text: &str, is_cast: bool, story: &Presence) -> Vec<Person> {
    let lines_of = line_finder(text);
    let found = cards::find(stem, text, is_cast, story).into_iter();
    found
        .map(|it| Person {
            is_in_story: story.shows(&it.name),
            name: it.name,
            lines: lines_of(it.text),
            is_entry: it.is_entry,
        })
        .collect()
}

/// The kind of the rows that a section holds.
fn rows_in(section: &str, title: &str, own: SourceKind) -> Option<SourceKind> {
    let mentions = |words: &[&str]| words.iter().any(|word| section.contains(word));
    let is_table = named(title) == Some(Threads) && section.contains('|');
    let has_threads = || threads::parse(section).items.iter().any(|row| is_table || row.planted_chapter.is_some());
    if mentions(&["问题类型", "问题描述"]) && !corrections::parse(section).items.is_empty() {
        Some(Corrections)
    } else if (mentions(&["回收"]) && has_threads()) || (own != World && forms::lists_threads(section, title)) {
        Some(Threads)
    } else {
        (mentions(&["交汇"]) && !storylines::parse(section).items.is_empty()).then_some(Storylines)
    }
}

impl Layout {
    pub fn new(settled: Option<SourceKind>, source: Source, story: &Presence) -> Self {
        let mut kind = settled.unwrap_or_else(|| SourceKind::of(&source));
        let is_mixable = settled.is_none() && kind::may_be_mixed(kind, &source);
        let text = match serde_json::from_str(&source.text) {
            Ok(data) if kind == Characters => forms::outlined("", &data, 1),
            _ if is_mixable => forms::with_titles_marked(&source.text),
            _ => source.text.clone(),
        };
        let is_searched = is_mixable || kind == Characters;
        let people = if is_searched { people_in(source.stem(), &text, kind == Characters, story) } else { Vec::new() };
        let body_lines = lines(front_matter::body(&text)).count();
        if kind == Notes && people.iter().any(|person| person.is_entry && person.lines.len() == body_lines) {
            kind = Characters;
        }
        let places = vec![(kind, kind == Outline && kind::is_plan(source.stem(), &text)); lines(&text).count()];
        Self { source, kind, people, is_mixable, text, places, copied: BTreeSet::new(), headed: HashMap::new() }
    }

    pub fn is_plans(&self) -> bool {
        self.places.first() == Some(&(Outline, true))
    }

    /// A section's shape says more than its title, so titles go first and shapes overwrite them.
    pub fn sort(&mut self, covered: &Covered) {
        if !self.is_mixable {
            return;
        }
        let (text, own) = (&self.text, self.kind);
        let was_plans = self.is_plans();
        let lines_of = line_finder(text);
        let sections = section::sections(text);
        let may_leave = |kind| kind != own && (own == Notes || !covered.kinds.contains(&kind));
        let is_wanted = |kind: &SourceKind| own != World && !covered.kinds.contains(kind);
        for section in outermost(&sections) {
            let kind = named(section.title).filter(|kind| matches!(kind, World | Timeline | Style | Outline));
            if let Some(kind) = kind.filter(is_wanted).filter(|_| kind::is_only_a_kind(section.title)) {
                self.places[lines_of(section.whole)].fill((kind, false));
            }
        }
        let titled = sections.iter().map(|section| (section.own_text(), section.title));
        for (part, title) in titled.chain([(section::preamble(text, &sections), "")]) {
            if let Some(kind) = rows_in(part, title, own).filter(|&kind| may_leave(kind)) {
                self.places[lines_of(part)].fill((kind, false));
            }
        }
        let plans = outline::places(text);
        let follows = |(a, _): &(ChapterRange, _), (b, _): &(ChapterRange, _)| {
            a.last().plus(1) == b.first() && a.width() <= 10 && b.width() <= 10
        };
        let mut dress = None;
        for run in plans.chunk_by(follows) {
            let above = section::around(&sections, lines_of(run[0].1).start as u32);
            let said = above.filter_map(|section| named(section.title)).next().or(kind::by_name(&self.source));
            let length: u32 = run.iter().map(|(_, plan)| count::length(plan)).sum();
            let is_meant = match said {
                Some(kind) => kind == Outline,
                None => length >= SHORTEST_PLAN * run.len() as u32 && !self.source.stem().contains('设'),
            };
            // After one run, plans that are headed the same way may skip chapters.
            let own_dress = run[0].1.split(char::is_alphanumeric).next();
            let is_run = run.len() >= SHORTEST_RUN || (dress == own_dress && run[0].0.width() <= 10);
            if was_plans || (is_run && is_meant && (own == Notes || !covered.plans)) {
                dress = own_dress;
                run.iter().for_each(|(_, plan)| self.places[lines_of(plan)].fill((Outline, true)));
            }
        }
        // Who takes part in a chapter is no cast.
        let planned: HashSet<_> = plans.iter().flat_map(|(_, plan)| lines_of(plan)).collect();
        let is_listed_elsewhere = |person: &Person| covered.people.contains(&script::simplify(&person.name));
        if own != Characters && !covered.people.is_empty() {
            // Notes on some other book have nobody in common with this one.
            let is_of_this_book = self.people.iter().any(|it| it.is_in_story || is_listed_elsewhere(it));
            self.people.retain(|it| is_of_this_book || (own == Notes && it.is_entry && !covered.story));
            self.people.iter_mut().for_each(|it| it.is_entry &= own == Notes);
        }
        self.people.retain(|it| own == Characters || !(planned.contains(&it.lines.start) || is_listed_elsewhere(it)));
        for person in self.people.iter().filter(|person| person.is_entry) {
            self.places[person.lines.clone()].fill((Characters, false));
        }
        let is_unsorted = own == Notes && self.places.iter().all(|place| place.0 == Notes);
        let is_unnamed = kind::by_name(&self.source).is_none() && !self.source.stem().contains('设');
        if is_unsorted && is_unnamed && kind::plans_chapters(text) && planned.len() * 2 > self.places.len() {
            self.places.fill((Outline, true));
        }
    }

    /// The people whose entries become cards, in simplified characters.
    pub fn entered(&self) -> impl Iterator<Item = String> {
        self.people.iter().filter(|person| person.is_entry).map(|person| script::simplify(&person.name))
    }

    pub fn overrule(&mut self, choices: &[DocumentSection], story: &Presence) {
        for choice in choices {
            let range = (choice.first as usize).saturating_sub(1)..(choice.last as usize).min(self.places.len());
            let part: String = lines(&self.text).take(range.end).skip(range.start).map(|line| line.whole).collect();
            let Some(places) = self.places.get_mut(range.clone()).filter(|_| choice.kind != SourceKind::Manuscript)
            else {
                continue;
            };
            places.fill((choice.kind, choice.kind == Outline && kind::plans_chapters(&part)));
            self.people.retain(|person| !range.contains(&person.lines.start));
            self.headed.retain(|start, _| !range.contains(start));
            if choice.kind == Characters {
                let moved =
                    |it: Person| Person { lines: it.lines.start + range.start..it.lines.end + range.start, ..it };
                let found = people_in("", &part, true, story);
                let title = &choice.title;
                let is_named = cards::person(title).is_some_and(|card| card.name == *title) && part.contains(title);
                if is_named && found.iter().all(|person| person.name != *title) && found.len() < 2 {
                    self.headed.insert(range.start, title.clone());
                    self.people.push(Person { name: title.clone(), lines: range, is_entry: true, is_in_story: true });
                } else {
                    self.people.extend(found.into_iter().map(moved));
                }
            }
        }
    }

    /// Someone who is described only in passing gets a card from the first such place, which keeps its text.
    pub fn copy_people(&mut self, known: &mut HashSet<String>) {
        let is_cast = self.kind == Characters;
        self.people.retain(|person| is_cast || person.is_entry || known.insert(script::simplify(&person.name)));
        self.copied = self.people.iter().filter(|it| !it.is_entry).flat_map(|person| person.lines.clone()).collect();
    }

    /// A document for each kind, and the whole. Headings and a table's header go wherever something under them does.
    pub fn parts(mut self) -> (Vec<(SourceKind, Source)>, Source) {
        let text = &self.text;
        let all: Vec<_> = lines(text).collect();
        let lines_of = line_finder(text);
        let sections = section::sections(text);
        let mut frames: Vec<_> = sections.iter().map(|it| (lines_of(it.heading.whole), lines_of(it.whole))).collect();
        for table in table::tables(text).iter().filter(|table| !table.rows.is_empty()) {
            let whole = lines_of(table.whole(text));
            frames.push((whole.start..lines_of(table.rows[0].line.whole).start, whole));
        }
        let mut says: Vec<_> = all.iter().map(|line| line.text.contains(char::is_alphanumeric)).collect();
        for (frame, whole) in &frames {
            let heads_something = says[frame.end..whole.end].contains(&true);
            says[frame.clone()].iter_mut().for_each(|says| *says &= !heads_something);
        }
        for at in (1..all.len()).rev().filter(|at| !says[at - 1]) {
            self.places[at - 1] = self.places[at];
        }
        let mut places: BTreeSet<_> = self.places.iter().zip(&says).filter(|it| *it.1).map(|it| *it.0).collect();
        places.extend((!self.copied.is_empty()).then_some((Characters, false)));
        places.extend(places.is_empty().then_some((self.kind, false)));
        let stretches = self.stretches(&all, &sections, &says);
        let is_start = |at| self.people.iter().any(|person| person.lines.start == at);
        let part = |&place: &Place| {
            let is_own = |at| self.places[at] == place || (place.0 == Characters && self.copied.contains(&at));
            let mut kept: Vec<_> = (0..all.len()).map(|at| is_own(at) || places.len() == 1).collect();
            for (frame, whole) in &frames {
                if whole.clone().any(|at| says[at] && is_own(at)) {
                    kept[frame.clone()].fill(true);
                }
            }
            // A blank for each line that went elsewhere keeps the line numbers in warnings true.
            let gap = if place.0.table().is_some() { "\n" } else { "" };
            let written = |(at, line): (usize, &Line<'_>)| match self.headed.get(&at).filter(|_| place.0 == Characters)
            {
                _ if !kept[at] => gap.to_owned(),
                Some(name) => format!("# {name}\n{}", line.whole),
                // An entry without a heading must not fall under the one that was added above it.
                None if place.0 == Characters && self.headed.keys().any(|start| *start < at) && is_start(at) => {
                    format!("# 人物\n{}", line.whole)
                }
                None => line.whole.to_owned(),
            };
            let text: String = all.iter().enumerate().map(written).collect();
            let text = match place.0 {
                Threads => forms::with_threads_in_tables(&text),
                Notes if places.len() == 1 => self.source.text.clone(),
                _ => text,
            };
            let names = self.people.iter().map(|person| person.name.clone());
            let sorted = Sorted {
                sections: stretches.iter().filter(|it| it.0 == place).map(|it| it.1.clone()).collect(),
                people: (place.0 == Characters).then(|| names.collect()),
                are_plans: place.1,
            };
            (place.0, Source { text, sorted, ..self.source.clone() })
        };
        let parts = places.iter().map(part).collect();
        drop(lines_of);
        (parts, self.source)
    }

    /// The document cut wherever its kind changes, and at its outermost headings unless they go by chapter or person.
    fn stretches(&self, all: &[Line<'_>], sections: &[Section<'_>], says: &[bool]) -> Vec<(Place, DocumentSection)> {
        let is_entry = |at: &usize| self.places[*at].1 || self.people.iter().any(|person| person.lines.contains(at));
        let headings: Vec<_> = outermost(sections).map(|section| section.heading.number as usize - 1).collect();
        let cuts: HashSet<_> =
            headings.iter().copied().filter(|at| !is_entry(at) && says[..*at].contains(&true)).collect();
        let indexes: Vec<_> = (0..all.len()).collect();
        let runs = indexes.chunk_by(|a, b| self.places[*a] == self.places[*b] && !cuts.contains(b));
        let stretch = |run: &[usize]| {
            let said = *run.iter().find(|at| says[**at])?;
            let worded = || run.iter().find(|at| all[**at].text.contains(char::is_alphanumeric));
            let title = all[*headings.iter().find(|at| (run[0]..=said).contains(at)).or_else(worded)?].trimmed();
            let title = sentence::abridged(&markup::plain(title.trim_start_matches(['#', '-', '|'])), TITLE_CHARS);
            let place = self.places[said];
            Some((
                place,
                DocumentSection {
                    first: all[run[0]].number,
                    last: all[run[run.len() - 1]].number,
                    title,
                    kind: place.0,
                },
            ))
        };
        runs.filter_map(stretch).collect()
    }
}

/// The sections at the top, or those under the document's title.
fn outermost<'s, 'a>(sections: &'s [Section<'a>]) -> impl Iterator<Item = &'s Section<'a>> {
    let has_title = sections.len() > 1 && sections.iter().filter(|section| section.parent.is_none()).count() == 1;
    sections.iter().filter(move |section| section.parent == has_title.then_some(0))
}
