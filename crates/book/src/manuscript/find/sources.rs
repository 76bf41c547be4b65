//! The texts that a search looks through.

use std::borrow::Cow;
use std::ops::Range;

use fumai_story::documents::cards::{self, Card};
use rayon::iter::Either;
use rayon::prelude::*;

use super::{FindQuery, HitGroup, HitPlace};
use crate::prelude::*;
use crate::storage::DocumentKind;
use crate::storage::index::{Problem, SummaryEntry};
use crate::storage::layout::FileKind;
use crate::storage::snapshot::Prefer;

/// It borrows from the index, since a search gathers thousands at every key.
#[derive(Clone, Copy)]
pub(crate) enum Searched<'a> {
    Chapter(&'a ChapterEntry),
    Setting(&'a BookPath, HitPlace),
    /// A card with its names and fields, which are found but never replaced.
    WholeCard(&'a BookPath, &'a Card),
    Summary(&'a SummaryEntry),
}

impl<'a> Searched<'a> {
    fn read(self, book: &'a Snapshot) -> Result<Cow<'a, str>> {
        Ok(match self {
            Self::Chapter(ChapterEntry { path, .. }) | Self::Setting(path, _) => book.text(path)?,
            Self::WholeCard(path, card) => card_as_shown(card, &book.text(path)?).into(),
            Self::Summary(entry) => entry.text.as_str().into(),
        })
    }

    pub fn searched(self, text: &str) -> &str {
        match self {
            Self::Chapter(_) => ChapterText::parse(text).body(),
            Self::Setting(path, _) => &text[free_text(path, text)],
            Self::WholeCard(..) | Self::Summary(_) => text,
        }
    }

    /// With no hits yet.
    pub fn group(self, book: &Snapshot) -> HitGroup {
        let (id, place, title) = match self {
            Self::Chapter(ChapterEntry { key, path, title, .. }) => {
                let published = Some(key.number) <= book.config.published;
                (path.to_string(), HitPlace::Chapter { key: *key, published }, title.as_str())
            }
            Self::Setting(path, place) => (path.to_string(), place, layout::stem(path)),
            Self::WholeCard(path, _) => (path.to_string(), HitPlace::Card, layout::stem(path)),
            Self::Summary(&SummaryEntry { chapter, .. }) => (chapter.to_string(), HitPlace::Summary { chapter }, ""),
        };
        HitGroup { id, place, title: title.to_owned(), count: 0, hits: Vec::new(), doubts: Vec::new(), version: None }
    }
}

/// What `work` makes of each source and its text, in order, and the sources that could not be read.
pub(crate) fn read_each<'a, T: Send>(
    book: &'a Snapshot,
    sources: &[Searched<'a>],
    work: impl Fn(Searched<'a>, Cow<'a, str>) -> T + Sync,
) -> (Vec<T>, Vec<Problem>) {
    sources.par_iter().partition_map(|&source| match source.read(book) {
        Ok(text) => Either::Left(work(source, text)),
        Err(fault) => Either::Right(Problem::new(&source.group(book).id, fault)),
    })
}

/// The part of a file that its editor shows: not a chapter's heading, nor a card's fields.
pub(super) fn free_text(path: &BookPath, file: &str) -> Range<usize> {
    let length = match FileKind::of(path) {
        FileKind::Chapter(_) => ChapterText::parse(file).body().len(),
        FileKind::Card => fumai_text::front_matter::body(file).len(),
        _ => file.len(),
    };
    file.len() - length..file.len()
}

fn card_as_shown(card: &Card, file: &str) -> String {
    let names = card.names().map(String::as_str).collect::<Vec<_>>().join("、");
    let fields: String = card.state.iter().map(|each| format!("{}：{}\n", each.field, each.value)).collect();
    format!("{names}\n{}\n{fields}{}", card.tags.join("、"), cards::notes(file))
}

pub(super) fn setting_place(path: &BookPath) -> Option<HitPlace> {
    Some(match FileKind::of(path) {
        FileKind::Card => HitPlace::Card,
        FileKind::Plans => HitPlace::Plans,
        FileKind::Threads => HitPlace::Threads,
        FileKind::Storylines => HitPlace::Storylines,
        FileKind::Corrections => HitPlace::Corrections,
        _ if DocumentKind::of(path)? == DocumentKind::MainOutline => HitPlace::MainOutline,
        _ => HitPlace::Document,
    })
}

impl HitPlace {
    /// Records refer to the tables' rows by their words, and a summary belongs to its record.
    pub(super) fn is_replaceable(self) -> bool {
        !matches!(self, Self::Summary { .. } | Self::Threads | Self::Storylines | Self::Corrections)
    }
}

fn chapters(book: &Snapshot, range: ChapterRange) -> impl Iterator<Item = Searched<'_>> {
    book.index().chapters(range).filter(|entry| entry.is_readable()).map(Searched::Chapter)
}

fn settings(book: &Snapshot) -> impl Iterator<Item = (&BookPath, HitPlace)> {
    let paths = [layout::SETTINGS, layout::OUTLINES].into_iter().flat_map(|folder| book.index().paths_in(folder));
    paths.filter_map(|path| Some((path, setting_place(path)?)))
}

/// Every setting and then every chapter, each read as its file has it.
pub(crate) fn whole_files(book: &Snapshot) -> Vec<Searched<'_>> {
    let settings = settings(book).map(|(path, place)| Searched::Setting(path, place));
    settings.chain(chapters(book, ChapterRange::ALL)).collect()
}

pub(super) fn gather<'a>(book: &'a Snapshot, query: &FindQuery) -> Vec<Searched<'a>> {
    let is_first = |source: &Searched| matches!(source, Searched::Chapter(entry) if Some(entry.key) == query.first);
    let (mut sources, others): (Vec<_>, Vec<_>) = chapters(book, ChapterRange::ALL).partition(is_first);
    if query.only_first {
        return sources;
    }
    let cards: HashMap<_, _> = book.index().stored::<Card>(..).map(|row| (&row.file, row)).collect();
    sources.extend(settings(book).filter_map(|(path, place)| match cards.get(path).and_then(|row| row.value()) {
        Some(card) if !query.replacing => Some(Searched::WholeCard(path, card)),
        _ => (!query.replacing || place.is_replaceable()).then_some(Searched::Setting(path, place)),
    }));
    sources.extend(others);
    if !query.replacing {
        sources.extend(book.summaries(Prefer::Pending).into_iter().map(Searched::Summary));
    }
    sources
}
