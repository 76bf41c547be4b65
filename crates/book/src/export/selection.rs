//! Which chapters an export takes, and the gaps between them.

use std::collections::BTreeMap;

use fumai_text::chapter::ChapterText;
use fumai_text::heading::{Heading, HeadingKind};
use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Result, file_name, numeral};

use super::{ExportError, ExportFormat, ExportRequest, ExportSummary};
use crate::index::ChapterEntry;
use crate::{Book, ChapterRow};

pub(super) struct Selection {
    pub title: String,
    /// In reading order; at least one has a file.
    pub slots: Vec<Slot>,
}

pub(super) struct Slot {
    pub key: ChapterKey,
    pub title: String,
    pub volume: Option<String>,
    /// None for a gap.
    pub file: Option<ChapterEntry>,
}

impl Selection {
    pub async fn of(book: &Book, request: &ExportRequest) -> Result<Self> {
        let mut rows = book.chapters().await?;
        let mut desk = book.look().await?;
        let mut entries = desk.chapter_files(ChapterRange::ALL).await?;
        entries.dedup_by_key(|entry| entry.key);
        // An unreadable file is no gap: it stays, to stop the export by name.
        entries.retain(|entry| entry.length > 0 || entry.prose_hash.is_empty());
        let mut files: BTreeMap<_, _> = entries.into_iter().map(|entry| (entry.key, entry)).collect();

        if let Some(wanted) = &request.volume {
            rows.retain(|row| row.volume.as_deref().is_some_and(|folder| is_volume(folder, wanted.trim())));
            if rows.is_empty() {
                return Err(ExportError::NoSuchVolume(wanted.clone()).into());
            }
        }
        // Only a range that is asked for reaches past the text, into chapters that are planned.
        let counts = |row: &&ChapterRow| request.range.is_some() || files.contains_key(&row.key);
        let (first, last) = (rows.iter().find(counts), rows.iter().rfind(counts));
        let (first, last) = first.zip(last).map(|(a, b)| (a.key, b.key)).ok_or(ExportError::NothingWritten)?;
        let range = request.range.unwrap_or(ChapterRange::ALL);
        let is_taken = |key: &ChapterKey| (first..=last).contains(key) && range.contains(key.number);

        let slot = |ChapterRow { key, title, volume, .. }| (key, Slot { key, title, volume, file: files.remove(&key) });
        let mut slots: BTreeMap<_, _> = rows.into_iter().filter(|row| is_taken(&row.key)).map(slot).collect();
        slots.retain(|key, slot| slot.file.is_some() || (key.extra == 0 && key.number.0 > 0));
        for key in ChapterRange(first.number.max(ChapterNumber(1)), last.number).iter().map(ChapterKey::from) {
            // A file that is left over belongs to another volume.
            if is_taken(&key) && !slots.contains_key(&key) && !files.contains_key(&key) {
                let neighbour = slots.range(..key).next_back().or(slots.first_key_value());
                let volume = neighbour.and_then(|(_, slot)| slot.volume.clone());
                slots.insert(key, Slot { key, title: String::new(), volume, file: None });
            }
        }
        // 第3-4章 leaves no gap at 4.
        let mut joined = Vec::new();
        for (slot, next) in slots.values().zip(slots.values().skip(1)) {
            if let (Some(file), None) = (&slot.file, &next.file) {
                let text = desk.read(&file.path).ok().flatten().unwrap_or_default();
                let joins = Heading::opening(ChapterText::parse(&text).heading()).map_or(0, |heading| heading.joins);
                joined.extend((1..=joins).map(|step| slot.key.number.plus(step)));
            }
        }
        slots.retain(|key, slot| slot.file.is_some() || !joined.contains(&key.number));
        if slots.values().all(|slot| slot.file.is_none()) {
            return Err(ExportError::NothingWritten.into());
        }
        Ok(Self { title: desk.config.title.clone(), slots: slots.into_values().collect() })
    }

    pub fn summary(&self, format: ExportFormat) -> ExportSummary {
        let numbers = || self.slots.iter().filter(|slot| slot.key.extra == 0).map(|slot| slot.key.number.0);
        let (first, last) = (numbers().find(|number| *number > 0).unwrap_or(0), numbers().max().unwrap_or(0));
        let title = file_name::safe(&self.title);
        let files = || self.slots.iter().filter_map(|slot| slot.file.as_ref());
        ExportSummary {
            path: match format.extension() {
                Some(extension) => format!("{title}_合并_{first}-{last}.{extension}"),
                None => format!("{title}_分章_{first}-{last}"),
            },
            chapters: files().count() as u32,
            length: files().map(|entry| entry.length).sum(),
            gaps: self.slots.iter().filter(|slot| slot.file.is_none()).map(|slot| slot.key.number).collect(),
        }
    }
}

/// `第02卷 夜航` answers to that, to `2`, `第二卷` and `夜航`.
fn is_volume(folder: &str, wanted: &str) -> bool {
    let number = numeral::parse(wanted.trim_start_matches('第').trim_end_matches('卷'));
    let named =
        |heading: Heading| number.map_or(heading.title == wanted, |number| heading.kind == HeadingKind::Volume(number));
    folder == wanted || Heading::opening(folder).is_some_and(named)
}
