//! Which chapters an export takes, and the gaps between them.

use fumai_exchange::export::{Edition, EditionPart};
use fumai_text::chapter::Aside;
use fumai_text::heading::{Heading, HeadingKind};
use fumai_text::{file_name, numeral};
use rayon::prelude::*;

use super::{ExportError, ExportFormat, ExportRequest, ExportSummary};
use crate::manuscript::chapters::{ChapterRow, chapter_rows};
use crate::manuscript::problems::left_out_with_links;
use crate::prelude::*;
use crate::storage::Problem;

/// A longer run of missing chapters is probably a stray number or a part kept elsewhere, so it is not marked one by
/// one.
const LONGEST_MARKED_GAP: usize = 10;

pub(super) struct Selection {
    /// In reading order; at least one has a file.
    slots: Vec<ExportSlot>,
    long_gaps: Vec<ChapterRange>,
    /// Files without story, which may still hold a note.
    storyless: Vec<ChapterEntry>,
    left_out: Vec<Problem>,
}

struct ExportSlot {
    key: ChapterKey,
    title: String,
    volume: Option<String>,
    /// None for a gap.
    file: Option<ChapterEntry>,
}

impl Selection {
    pub fn of(book: &Snapshot, request: &ExportRequest) -> Result<Self> {
        let mut rows = chapter_rows(book);
        let entries = book.chapters(ChapterRange::ALL);
        // An unreadable file is not a gap: it is kept, so that the export fails and names it.
        let (entries, mut storyless): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|entry| entry.length > 0 || !entry.is_readable());
        let mut files: BTreeMap<_, _> = entries.into_iter().map(|entry| (entry.key, entry)).collect();

        let range = request.range.unwrap_or(ChapterRange::ALL);
        let mut elsewhere = BTreeSet::new();
        if let Some(wanted) = &request.volume {
            let is_wanted = |row: &ChapterRow| row.volume.as_deref().is_some_and(|own| is_volume(own, wanted.trim()));
            elsewhere.extend(rows.extract_if(.., |row| !is_wanted(row)).map(|row| row.key));
            if rows.is_empty() {
                return Err(ExportError::NoSuchVolume(wanted.clone()).into());
            }
        }
        let is_asked_for = |key: ChapterKey| range.contains(key.number) && !elsewhere.contains(&key);
        storyless.retain(|entry| is_asked_for(entry.key));
        let mut left_out = left_out_with_links(book);
        left_out.retain(|problem| problem.chapter().is_none_or(is_asked_for));

        // Planned chapters beyond the written ones are included only if the request gives a range.
        let counts = |row: &&ChapterRow| request.range.is_some() || files.contains_key(&row.key);
        let (first, last) = (rows.iter().find(counts), rows.iter().rfind(counts));
        let (first, last) = first.zip(last).map(|(a, b)| (a.key, b.key)).ok_or(ExportError::NothingWritten)?;
        let is_taken = |key: &ChapterKey| (first..=last).contains(key) && range.contains(key.number);

        let slot =
            |ChapterRow { key, title, volume, .. }| (key, ExportSlot { key, title, volume, file: files.remove(&key) });
        let mut slots: BTreeMap<_, _> = rows.into_iter().filter(|row| is_taken(&row.key)).map(slot).collect();
        slots.retain(|key, slot| slot.file.is_some() || (key.extra == 0 && key.number.0 > 0));
        if slots.values().all(|slot| slot.file.is_none()) {
            return Err(ExportError::NothingWritten.into());
        }

        let numbers = ChapterRange(first.number.max(ChapterNumber(1)), last.number).iter().map(ChapterKey::from);
        let has_text = |key: &ChapterKey| slots.get(key).is_some_and(|slot| slot.file.is_some());
        // A file that is left over belongs to another volume.
        let missing: Vec<_> =
            numbers.filter(|key| is_taken(key) && !has_text(key) && !files.contains_key(key)).collect();
        let mut long_gaps = Vec::new();
        for run in missing.chunk_by(|a, b| a.number.plus(1) == b.number) {
            // 第3-4章 leaves no gap at 4.
            let before = slots.get(&run[0].number.minus(1).into()).and_then(|slot| slot.file.as_ref());
            let text = before.and_then(|file| book.read(&file.path).ok()?).unwrap_or_default();
            let joins = Heading::opening(ChapterText::parse(&text).heading()).map_or(0, |heading| heading.joins);
            let (joined, gap) = run.split_at(run.len().min(joins as usize));
            let is_long = gap.len() > LONGEST_MARKED_GAP;
            for key in if is_long { run } else { joined } {
                slots.remove(key);
            }
            if is_long {
                long_gaps.push(ChapterRange(gap[0].number, gap[gap.len() - 1].number));
                continue;
            }
            for &key in gap {
                let neighbour = slots.range(..key).next_back().or(slots.first_key_value());
                let volume = neighbour.and_then(|(_, slot)| slot.volume.clone());
                slots.entry(key).or_insert(ExportSlot { key, title: String::new(), volume, file: None });
            }
        }
        Ok(Self { slots: slots.into_values().collect(), long_gaps, storyless, left_out })
    }

    /// The text that goes out, and the summary of that very text.
    pub fn read(self, book: &Snapshot, request: &ExportRequest) -> Result<(Edition, ExportSummary)> {
        let part = |slot: &ExportSlot| {
            let file = slot.file.as_ref().map(|entry| book.text(&entry.path)).transpose()?.unwrap_or_default();
            let aside = Aside::of(slot.key, &ChapterText::parse(&file));
            Ok((EditionPart::new(slot.key, &slot.title, slot.volume.as_deref(), &file), aside))
        };
        let (parts, mut asides): (Vec<_>, Vec<_>) = self.slots.par_iter().map(part).collect::<Result<_>>()?;
        for entry in &self.storyless {
            asides.push(Aside::of(entry.key, &ChapterText::parse(&book.text(&entry.path)?)));
        }
        let summary = ExportSummary {
            path: self.proposed_name(&book.config.title, request.format),
            chapters: self.slots.iter().filter(|slot| slot.file.is_some()).count() as u32,
            length: parts.par_iter().map(EditionPart::length).sum(),
            gaps: self.slots.iter().filter(|slot| slot.file.is_none()).map(|slot| slot.key.number).collect(),
            long_gaps: self.long_gaps,
            notes: Aside::summary(asides.into_iter().flatten().collect()),
            left_out: self.left_out,
        };
        Ok((Edition { title: book.config.title.clone(), parts, indent: request.indent }, summary))
    }

    fn proposed_name(&self, title: &str, format: ExportFormat) -> String {
        let numbers = || self.slots.iter().filter(|slot| slot.key.extra == 0).map(|slot| slot.key.number.0);
        let (first, last) = (numbers().find(|number| *number > 0).unwrap_or(0), numbers().max().unwrap_or(0));
        let title = file_name::safe(title);
        match format.extension() {
            Some(extension) => format!("{title}_合并_{first}-{last}.{extension}"),
            None => format!("{title}_分章_{first}-{last}"),
        }
    }
}

/// Whether `wanted` names the volume: `第02卷 夜航` matches itself, `2`, `第二卷` and `夜航`.
fn is_volume(folder: &str, wanted: &str) -> bool {
    let number = numeral::parse(wanted.trim_start_matches('第').trim_end_matches('卷'));
    let named =
        |heading: Heading| number.map_or(heading.title == wanted, |number| heading.kind == HeadingKind::Volume(number));
    folder == wanted || Heading::opening(folder).is_some_and(named)
}
