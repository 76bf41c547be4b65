//! Bringing the index up to date with the files.

use std::collections::{BTreeMap, HashMap};

use fumai_story::annotations::Annotations;
use fumai_story::record::{Pending, Record};
use fumai_story::replay::{self, StateChange};
use fumai_text::chapter::ChapterText;
use fumai_text::{ChapterKey, ChapterNumber, Result};
use rayon::prelude::*;
use serde_json::json;

use super::files::Files;
use crate::index::{Carried, ChapterEntry, Digest, Facts, Index};
use crate::json;
use crate::layout::{self, FileKind};
use crate::store::{BookPath, Entry};

/// Files to index again, each with its stamp, or none if it is gone.
pub(super) type Outdated = BTreeMap<BookPath, Option<i64>>;

pub(super) async fn outdated(index: &mut Index, indexed: Digest, on_disk: &[Entry]) -> Result<Outdated> {
    if indexed == Digest::of(on_disk) {
        return Ok(Outdated::new());
    }
    let known = index.select("SELECT json_array(path, stamp) AS doc FROM files", json!([])).await?;
    let mut known: HashMap<BookPath, i64> = known.into_iter().collect();
    let changed = on_disk.iter().filter(|entry| known.remove(&entry.path) != Some(entry.stamp));
    let mut outdated: Outdated = changed.map(|entry| (entry.path.clone(), Some(entry.stamp))).collect();
    outdated.extend(known.into_keys().map(|path| (path, None)));
    Ok(outdated)
}

/// So that a whole book is never held in memory at once.
const BATCH: usize = 1000;

pub(super) async fn reindex(index: &mut Index, files: &Files, outdated: &Outdated) -> Result<()> {
    let (mut pending, mut others, mut affected) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (path, &stamp) in outdated {
        match (FileKind::of(path), stamp) {
            (FileKind::Pending(chapter), Some(stamp)) => {
                pending.insert(chapter, stamp);
                continue;
            }
            (FileKind::Chapter(ChapterKey { number, extra: 0 }) | FileKind::Annotations(number), _) => {
                affected.push(number)
            }
            _ => {}
        }
        others.push((path, stamp));
    }
    let carried = if affected.len() > 1 {
        Carried::off(index, &outdated.keys().collect::<Vec<_>>()).await?
    } else {
        Carried::default()
    };
    for batch in others.chunks(BATCH) {
        let read = |path: &BookPath| Ok(files.peek_decoded(path)?.unwrap_or_default());
        let facts: Vec<_> = batch
            .par_iter()
            .filter_map(|&(path, stamp)| Some(Facts::of(path.clone(), stamp?, &carried, read)))
            .collect();
        index.replace(&batch.iter().map(|(path, _)| *path).collect::<Vec<_>>(), &facts).await?;
    }
    if !affected.is_empty() {
        for (chapter, stamp) in stamps(index, "(SELECT file, chapter FROM readings WHERE pending)", &affected).await? {
            pending.entry(chapter).or_insert(stamp);
        }
    }
    // The chapter's and the annotations' own rows report it if they cannot be read.
    let annotations = |chapter| files.peek_json::<Annotations>(&layout::annotations(chapter)).ok().flatten();
    let annotated = annotated(index, outdated).await?;
    with_prose(index, files, &annotated, |chapter, stamp, prose| {
        let annotations = annotations(chapter)?;
        let noted = noted_changes(files, chapter, &annotations, prose);
        Some(Facts::of_tagged(chapter, stamp, annotations, prose).with_noted(noted))
    })
    .await?;
    with_prose(index, files, &pending, |chapter, stamp, prose| {
        let path = layout::pending(chapter);
        let pending = files.peek(&path).and_then(|text| json::parse(&path, &text.unwrap_or_default()));
        Some(Facts::of_pending(chapter, stamp, pending, prose, &annotations(chapter).unwrap_or_default()))
    })
    .await
}

/// The stamps of the annotations whose facts depend on an outdated file: on the chapter's prose, or on its readings.
async fn annotated(index: &mut Index, outdated: &Outdated) -> Result<BTreeMap<ChapterNumber, i64>> {
    let chapters = outdated.keys().filter_map(|path| match FileKind::of(path) {
        FileKind::Chapter(ChapterKey { number, extra: 0 })
        | FileKind::Annotations(number)
        | FileKind::Record(number)
        | FileKind::Pending(number) => Some(number),
        _ => None,
    });
    let paths: Vec<_> = chapters.map(|chapter| (chapter, layout::annotations(chapter))).collect();
    let sql = "SELECT json_array(wanted.value ->> 0, stamp) AS doc
               FROM json_each(?) AS wanted CROSS JOIN files ON files.path = wanted.value ->> 1";
    Ok(index.select::<(ChapterNumber, i64)>(sql, json!([paths])).await?.into_iter().collect())
}

/// A pending reading that stands for the chapter has them already.
fn noted_changes(files: &Files, chapter: ChapterNumber, annotations: &Annotations, prose: &str) -> Vec<StateChange> {
    if annotations.marks.ops.is_empty() {
        return Vec::new();
    }
    let record = files.peek_json::<Record>(&layout::record(chapter)).ok().flatten();
    if record.is_none() && matches!(files.peek_json::<Pending>(&layout::pending(chapter)), Ok(Some(_))) {
        return Vec::new();
    }
    replay::noted_changes(chapter, annotations, prose, record.as_ref().map(|record| &record.reading))
}

/// Of the files that gave `table` a row for one of `chapters`.
async fn stamps(index: &mut Index, table: &str, chapters: &[ChapterNumber]) -> Result<Vec<(ChapterNumber, i64)>> {
    let sql = format!(
        "SELECT json_array(chapter, stamp) AS doc FROM {table} JOIN files ON path = file
         WHERE chapter IN (SELECT value FROM json_each(?))"
    );
    index.select(&sql, json!([chapters])).await
}

/// Indexes files whose facts depend on their chapter's present prose.
async fn with_prose(
    index: &mut Index,
    files: &Files,
    stamps: &BTreeMap<ChapterNumber, i64>,
    facts_of: impl Fn(ChapterNumber, i64, &str) -> Option<Facts> + Sync,
) -> Result<()> {
    if stamps.is_empty() {
        return Ok(());
    }
    let numbers: Vec<_> = stamps.keys().collect();
    let clause = "WHERE extra = 0 AND number IN (SELECT value FROM json_each(?)) ORDER BY length(file) DESC, file DESC";
    let chapters = index.rows::<ChapterEntry>(clause, json!([numbers])).await?;
    let chapters: HashMap<_, _> = chapters.into_iter().map(|entry| (entry.key.number, entry.path)).collect();
    let facts = stamps.par_iter().filter_map(|(&chapter, &stamp)| {
        let text = chapters.get(&chapter).and_then(|path| files.peek(path).ok()?).unwrap_or_default();
        facts_of(chapter, stamp, ChapterText::parse(&text).prose())
    });
    let facts: Vec<_> = facts.collect();
    index.replace(&facts.iter().map(|facts| &facts.path).collect::<Vec<_>>(), &facts).await
}
