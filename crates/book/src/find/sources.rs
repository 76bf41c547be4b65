//! The texts that a search looks through.

use std::ops::Range;

use fumai_story::documents::cards;
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterRange, Result};
use rayon::iter::Either;
use rayon::prelude::*;
use serde_json::json;

use super::{FindQuery, HitPlace};
use crate::desk::{Desk, text_in};
use crate::index::{ChapterEntry, Problem, SummaryEntry, cached};
use crate::layout::{self, FileKind};
use crate::settings::{DocumentKind, document_kind};
use crate::store::{BookPath, Store};

pub(crate) struct Source {
    pub id: String,
    pub place: HitPlace,
    pub title: String,
    content: Content,
    /// Of a setting, if the index has read it.
    encoding: Option<String>,
}

enum Content {
    Chapter(ChapterEntry),
    File(BookPath),
    /// A card with its names and fields, which are found but never replaced.
    WholeCard(BookPath),
    Text(String),
}

impl Source {
    pub fn read(&self, store: &Store) -> Result<String> {
        let file = |path| text_in(store, path, self.encoding.as_deref());
        Ok(match &self.content {
            Content::Chapter(entry) => entry.text(store)?,
            Content::File(path) => file(path)?,
            Content::WholeCard(path) => card_as_shown(path, &file(path)?),
            Content::Text(text) => text.clone(),
        })
    }

    pub fn searched(&self, text: &str) -> Range<usize> {
        match &self.content {
            Content::Chapter(ChapterEntry { path, .. }) | Content::File(path) => free_text(path, text),
            Content::WholeCard(_) | Content::Text(_) => 0..text.len(),
        }
    }
}

/// What `work` makes of each source and its text, in order, and the sources that could not be read.
pub(crate) fn read_each<T: Send>(
    sources: Vec<Source>,
    store: &Store,
    work: impl Fn(Source, String) -> T + Sync,
) -> (Vec<T>, Vec<Problem>) {
    sources.into_par_iter().partition_map(|source| match source.read(store) {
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
        _ if document_kind(path)? == DocumentKind::MainOutline => HitPlace::MainOutline,
        _ => HitPlace::Document,
    })
}

impl HitPlace {
    /// Records refer to the tables' rows by their words, and a summary belongs to its record.
    pub(super) fn is_replaceable(self) -> bool {
        !matches!(self, Self::Summary { .. } | Self::Threads | Self::Storylines | Self::Corrections)
    }
}

async fn chapters(desk: &mut Desk, range: ChapterRange) -> Result<Vec<Source>> {
    let mut entries = desk.chapter_files(range).await?;
    entries.dedup_by_key(|entry| entry.key);
    entries.retain(|entry| !entry.prose_hash.is_empty());
    let last_published = desk.config.published;
    let chapter = |entry: ChapterEntry| Source {
        id: entry.path.to_string(),
        place: HitPlace::Chapter { key: entry.key, published: Some(entry.key.number) <= last_published },
        title: entry.title.clone(),
        content: Content::Chapter(entry),
        encoding: None,
    };
    Ok(entries.into_iter().map(chapter).collect())
}

/// Every setting and then every chapter, each read as its file has it.
pub(crate) async fn whole_files(desk: &mut Desk) -> Result<Vec<Source>> {
    let mut sources = settings(desk, false).await?;
    for source in &mut sources {
        if let Content::WholeCard(path) = &source.content {
            source.content = Content::File(path.clone());
        }
    }
    sources.extend(chapters(desk, ChapterRange::ALL).await?);
    Ok(sources)
}

pub(super) async fn gather(desk: &mut Desk, query: &FindQuery) -> Result<Vec<Source>> {
    let only = query.first.filter(|_| query.only_first);
    let chapters = chapters(desk, only.map_or(ChapterRange::ALL, |key| key.number.into())).await?;
    let is_first = |source: &Source| matches!(source.place, HitPlace::Chapter { key, .. } if Some(key) == query.first);
    let (mut sources, others): (Vec<_>, Vec<_>) = chapters.into_iter().partition(is_first);
    if query.only_first {
        return Ok(sources);
    }
    sources.extend(settings(desk, query.replacing).await?);
    sources.extend(others);
    if !query.replacing {
        sources.extend(summaries(desk).await?);
    }
    Ok(sources)
}

async fn settings(desk: &mut Desk, replacing: bool) -> Result<Vec<Source>> {
    let paths = [desk.encodings_in(layout::SETTINGS).await?, desk.encodings_in(layout::OUTLINES).await?].concat();
    let source = |(path, encoding): (BookPath, Option<String>)| {
        let place = setting_place(&path).filter(|place| !replacing || place.is_replaceable())?;
        let (id, title) = (path.to_string(), layout::stem(&path).to_owned());
        let content =
            if place == HitPlace::Card && !replacing { Content::WholeCard(path) } else { Content::File(path) };
        Some(Source { id, place, title, content, encoding })
    };
    Ok(paths.into_iter().filter_map(source).collect())
}

/// A pending reading is newer than its chapter's record.
async fn summaries(desk: &mut Desk) -> Result<Vec<Source>> {
    let entries = cached!(desk, {
        let mut entries: Vec<SummaryEntry> = desk.index().await?.rows("", json!([])).await?;
        entries.sort_by_key(|entry| (entry.chapter, !entry.pending));
        entries.dedup_by_key(|entry| entry.chapter);
        entries
    });
    let source = |SummaryEntry { chapter, text, .. }| Source {
        id: chapter.to_string(),
        place: HitPlace::Summary { chapter },
        title: String::new(),
        content: Content::Text(text),
        encoding: None,
    };
    Ok(entries.iter().cloned().map(source).collect())
}
