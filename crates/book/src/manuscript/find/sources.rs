//! The texts that a search looks through.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use fumai_story::documents::cards;
use rayon::iter::Either;
use rayon::prelude::*;

use super::{FindQuery, HitPlace};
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
    /// A card with its names and fields, which are found but never replaced.
    WholeCard(BookPath),
    Summary(String),
}

impl Searched {
    pub fn read<'a>(&'a self, book: &'a Snapshot) -> Result<Cow<'a, str>> {
        Ok(match &self.content {
            Content::File(path) => book.text(path)?,
            Content::WholeCard(path) => card_as_shown(path, &book.text(path)?).into(),
            Content::Summary(text) => text.into(),
        })
    }

    pub fn searched(&self, text: &str) -> Range<usize> {
        match &self.content {
            Content::File(path) => free_text(path, text),
            Content::WholeCard(_) | Content::Summary(_) => 0..text.len(),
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

fn card_as_shown(path: &BookPath, file: &str) -> String {
    let card = cards::parse_card(layout::stem(path), file).items.pop().unwrap_or_default();
    let names = [vec![card.name], card.aliases, card.former_names].concat().join("、");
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
    let mut sources = settings(book, false);
    for source in &mut sources {
        if let Content::WholeCard(path) = &source.content {
            source.content = Content::File(path.clone());
        }
    }
    sources.extend(chapters(book, ChapterRange::ALL));
    sources
}

pub(super) fn gather(book: &Snapshot, query: &FindQuery) -> Vec<Searched> {
    let only = query.first.filter(|_| query.only_first);
    let chapters = chapters(book, only.map_or(ChapterRange::ALL, |key| key.number.into()));
    let is_first =
        |source: &Searched| matches!(source.place, HitPlace::Chapter { key, .. } if Some(key) == query.first);
    let (mut sources, others): (Vec<_>, Vec<_>) = chapters.into_iter().partition(is_first);
    if query.only_first {
        return sources;
    }
    sources.extend(settings(book, query.replacing));
    sources.extend(others);
    if !query.replacing {
        sources.extend(summaries(book));
    }
    sources
}

fn settings(book: &Snapshot, replacing: bool) -> Vec<Searched> {
    let paths = [book.files_in(layout::SETTINGS), book.files_in(layout::OUTLINES)].concat();
    let source = |path: BookPath| {
        let place = setting_place(&path).filter(|place| !replacing || place.is_replaceable())?;
        let id = path.to_string();
        let title = layout::stem(&path).to_owned();
        let content =
            if place == HitPlace::Card && !replacing { Content::WholeCard(path) } else { Content::File(path) };
        Some(Searched { id, place, title, content })
    };
    paths.into_iter().filter_map(source).collect()
}

fn summaries(book: &Snapshot) -> Vec<Searched> {
    let newest: HashSet<_> =
        book.readings(.., Prefer::Pending).iter().map(|own| (own.pulse.chapter, own.pending)).collect();
    let entries =
        book.index().rows::<SummaryEntry>(..).filter(|entry| newest.contains(&(entry.chapter, entry.pending)));
    let source = |SummaryEntry { chapter, text, .. }| Searched {
        id: chapter.to_string(),
        place: HitPlace::Summary { chapter },
        title: String::new(),
        content: Content::Summary(text),
    };
    entries.cloned().map(source).collect()
}
