//! The texts that a search looks through.

use std::borrow::Cow;
use std::ops::Range;

use fumai_story::documents::cards::{self, Card};
use rayon::iter::Either;
use rayon::prelude::*;

use super::{FindQuery, HitPlace, Wanted};
use crate::prelude::*;
use crate::storage::DocumentKind;
use crate::storage::index::{Problem, SummaryEntry};
use crate::storage::layout::FileKind;
use crate::storage::snapshot::Prefer;

#[derive(Clone)]
pub(crate) struct Searched {
    pub id: String,
    pub place: HitPlace,
    pub title: String,
    content: Content,
}

#[derive(Clone)]
enum Content {
    File(BookPath),
    /// A card's notes after its names and fields, which are found but never replaced.
    WholeCard(BookPath, String),
    Summary(String),
}

impl Searched {
    pub fn read<'a>(&'a self, book: &'a Snapshot) -> Result<Cow<'a, str>> {
        Ok(match &self.content {
            Content::File(path) => book.text(path)?,
            Content::WholeCard(path, fields) => format!("{fields}{}", cards::notes(&book.text(path)?)).into(),
            Content::Summary(text) => text.into(),
        })
    }

    pub fn searched(&self, text: &str) -> Range<usize> {
        match &self.content {
            Content::File(path) => free_text(path, text),
            Content::WholeCard(..) | Content::Summary(_) => 0..text.len(),
        }
    }
}

/// What `work` makes of each source and its text, in order, and the sources that could not be read.
pub(crate) fn read_each<'a, T: Send>(
    book: &'a Snapshot,
    sources: &'a [Searched],
    work: impl Fn(&'a Searched, Cow<'a, str>) -> T + Sync,
) -> (Vec<T>, Vec<Problem>) {
    sources.par_iter().partition_map(|source| match source.read(book) {
        Ok(text) => Either::Left(work(source, text)),
        Err(fault) => Either::Right(Problem::new(&source.id, fault)),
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

fn fields_as_shown(card: &Card) -> String {
    let names = [&[card.name.clone()][..], &card.aliases, &card.former_names].concat().join("、");
    let fields: String = card.state.iter().map(|each| format!("{}：{}\n", each.field, each.value)).collect();
    format!("{names}\n{}\n{fields}", card.tags.join("、"))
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

fn chapters(book: &Snapshot, range: ChapterRange) -> Vec<Searched> {
    let mut entries = book.chapters(range);
    entries.retain(|entry| entry.is_readable());
    let last_published = book.config.published;
    let chapter = |entry: ChapterEntry| Searched {
        id: entry.path.to_string(),
        place: HitPlace::Chapter { key: entry.key, published: Some(entry.key.number) <= last_published },
        title: entry.title,
        content: Content::File(entry.path),
    };
    entries.into_iter().map(chapter).collect()
}

/// Every setting and then every chapter, each read as its file has it.
pub(crate) fn whole_files(book: &Snapshot) -> Vec<Searched> {
    [settings(book), chapters(book, ChapterRange::ALL)].into_iter().flatten().collect()
}

pub(super) fn gather(book: &Snapshot, query: &FindQuery, wanted: &Wanted) -> Vec<Searched> {
    let only = query.first.filter(|_| query.only_first);
    let chapters = chapters(book, only.map_or(ChapterRange::ALL, |key| key.number.into()));
    let is_first =
        |source: &Searched| matches!(source.place, HitPlace::Chapter { key, .. } if Some(key) == query.first);
    let (mut sources, others): (Vec<_>, Vec<_>) = chapters.into_iter().partition(is_first);
    if query.only_first {
        return sources;
    }
    if query.replacing {
        sources.extend(settings(book).into_iter().filter(|source| source.place.is_replaceable()).chain(others));
    } else {
        sources.extend(with_cards_fields(book, settings(book)).chain(others).chain(summaries(book, wanted)));
    }
    sources
}

fn settings(book: &Snapshot) -> Vec<Searched> {
    let paths = [book.files_in(layout::SETTINGS), book.files_in(layout::OUTLINES)].concat();
    let source = |path: BookPath| {
        let title = layout::stem(&path).to_owned();
        Some(Searched { id: path.to_string(), place: setting_place(&path)?, title, content: Content::File(path) })
    };
    paths.into_iter().filter_map(source).collect()
}

fn with_cards_fields(book: &Snapshot, settings: Vec<Searched>) -> impl Iterator<Item = Searched> {
    let cards: HashMap<_, _> = book.index().stored::<Card>(..).map(|row| (row.file.as_str(), row)).collect();
    settings.into_iter().map(move |source| {
        let card = cards.get(source.id.as_str()).and_then(|row| Some((&row.file, row.value()?)));
        let Some((path, card)) = card else { return source };
        Searched { content: Content::WholeCard(path.clone(), fields_as_shown(card)), ..source }
    })
}

fn summaries<'a>(book: &'a Snapshot, wanted: &'a Wanted) -> impl Iterator<Item = Searched> {
    let is_newest = |entry: &&SummaryEntry| {
        let newest = book.readings(ChapterRange::from(entry.chapter), Prefer::Pending);
        newest.iter().any(|own| own.pending == entry.pending)
    };
    let entries = book.index().rows::<SummaryEntry>(..).filter(|entry| wanted.is_in(&entry.text)).filter(is_newest);
    entries.map(|entry| Searched {
        id: entry.chapter.to_string(),
        place: HitPlace::Summary { chapter: entry.chapter },
        title: String::new(),
        content: Content::Summary(entry.text.clone()),
    })
}
