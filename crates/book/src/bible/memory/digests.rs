//! The book's summaries in layers, and the author's own words for them.

use fumai_story::documents::outline::Plan;
use fumai_story::memory::{self, Digest, Gist, Layer, StoryPart};
use fumai_story::reading::Reader;

use super::error::MemoryError;
use crate::prelude::*;
use crate::storage::index::range_in;
use crate::storage::snapshot::Prefer;

impl Book {
    /// The arcs, the volumes and the book's pages, written or not.
    pub fn story_parts(&self) -> Result<Vec<StoryPart>> {
        Ok(story_parts(&self.snapshot()?))
    }

    /// Puts the author's words for the part that ends with `last`. With none, it is a model's to write again.
    pub fn write_digest(&self, layer: Layer, last: ChapterNumber, text: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        let part = story_parts(&tx).into_iter().find(|part| part.layer == layer && part.chapters.last() == last);
        let part = part.ok_or(MemoryError::NoSuchPart(last))?;
        keep_digest(&mut tx, &part, text, Reader::Author)?;
        let chapters = part.chapters.label();
        tx.commit(CauseKind::Edit, phrase!("修改{chapters}的梗概", "Edit the digest of {chapters}"; chapters))
    }
}

pub(crate) fn story_parts(book: &Snapshot) -> Vec<StoryPart> {
    let summaries: HashMap<_, _> = book.summaries(Prefer::Record).into_iter().map(|own| (own.chapter, own)).collect();
    let entries = book.with_prose(ChapterRange::ALL).into_iter();
    let gists = entries.map(|ChapterEntry { key: ChapterKey { number, .. }, path, .. }| Gist {
        chapter: *number,
        volume: layout::volume_of(path),
        summary: summaries.get(number).map_or("", |entry| entry.summary()),
        digests: book.index().rows(number..=number).collect(),
    });
    let planned: Vec<_> = book.index().stored::<Plan>(..).filter_map(range_in).collect();
    memory::story_parts(&gists.collect::<Vec<_>>(), &planned)
}

/// The parts that end before `chapter` and still hold.
pub(crate) fn digests_before(book: &Snapshot, chapter: ChapterNumber) -> Vec<StoryPart> {
    let has_any = book.index().stored::<Digest>(..chapter).next().is_some();
    let parts = if has_any { story_parts(book) } else { Vec::new() };
    parts.into_iter().filter(|part| part.is_current() && part.chapters.last() < chapter).collect()
}

pub(crate) fn keep_digest(tx: &mut Transaction, part: &StoryPart, text: &str, by: Reader) -> Result<()> {
    let digest = Digest { layer: part.layer, text: text.trim().to_owned(), sources: part.sources.clone(), by };
    tx.annotate(part.chapters.last(), |annotations| {
        annotations.digests.retain(|old| old.layer != digest.layer);
        annotations.digests.extend((!digest.text.is_empty()).then_some(digest));
    })
}

/// After a change that rewords digests along with what they are made from: those that held `before` still hold.
pub(crate) fn restamp_digests(tx: &mut Transaction, before: &Snapshot) -> Result<()> {
    let held: BTreeSet<_> =
        digests_before(before, ChapterNumber::MAX).iter().map(|old| (old.layer, old.chapters)).collect();
    let parts = if held.is_empty() { Vec::new() } else { story_parts(tx) };
    let mut reworded = parts.iter().filter(|part| part.stale && held.contains(&(part.layer, part.chapters)));
    reworded.try_for_each(|part| keep_digest(tx, part, &part.text, Reader::Model))
}
