//! News of a change: what it touched, and which chapters have a new number.

use std::sync::atomic::{AtomicU32, Ordering};

use fumai_story::reshape::Reshaping;
use fumai_text::chapter_ref::Role;

use super::Snapshot;
use super::layout::{self, FileKind};
use super::store::{BookPath, CauseKind, ChangeId};
use crate::storage::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Changed {
    /// Its own in this process, so that news which arrives twice is acted on once.
    pub serial: u32,
    /// None unless an undo could name it.
    pub id: Option<ChangeId>,
    /// None when another program did it.
    pub cause: Option<CauseKind>,
    #[serde(skip)]
    pub paths: Vec<String>,
    /// If it touched nothing but the text of chapters and the day's count, these are the chapters.
    /// None means that anything may have changed.
    pub only_text_of: Option<Vec<ChapterKey>>,
    pub renumbered: Vec<Renumbered>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
pub struct Renumbered {
    pub from: ChapterKey,
    /// For a chapter that is gone, the one that stands in its place.
    pub to: ChapterKey,
    pub gone: bool,
}

impl Changed {
    /// For a subscriber that has missed some news.
    pub fn unknown() -> Self {
        static SERIAL: AtomicU32 = AtomicU32::new(0);
        let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
        Self { serial, id: None, cause: None, paths: Vec::new(), only_text_of: None, renumbered: Vec::new() }
    }

    /// `is_in_place` says whether a file was there both before and after.
    pub(super) fn of(paths: &[BookPath], is_in_place: impl Fn(&BookPath) -> bool, renumbered: Vec<Renumbered>) -> Self {
        let chapter = |path: &BookPath| match FileKind::of(path) {
            FileKind::Chapter(key) if is_in_place(path) && renumbered.is_empty() => Some(key),
            _ => None,
        };
        let only_text_of = paths.iter().filter(|path| path.as_str() != layout::TYPED_TALLY).map(chapter).collect();
        Self { paths: paths.iter().map(BookPath::to_string).collect(), only_text_of, renumbered, ..Self::unknown() }
    }
}

/// Where `step` sends the written and the planned chapters of the book as it was before.
pub(super) fn renumbered_by(step: Reshaping, before: &Snapshot) -> Vec<Renumbered> {
    let mut keys: BTreeSet<_> = before.index().chapters(step.reach()).map(|entry| entry.key).collect();
    for plan in before.plans(step.reach()) {
        keys.extend(plan.chapters.iter().map(ChapterKey::from));
    }
    let follow = |from: ChapterKey| {
        // 番外 follow the end of their chapter.
        let role = if from.extra == 0 { Role::Chapter } else { Role::ChapterEnd };
        let to = ChapterKey { number: step.number(from.number, role), ..from };
        Renumbered { from, to, gone: step.removed().map(ChapterKey::from) == Some(from) }
    };
    keys.into_iter().map(follow).filter(|chapter| chapter.gone || chapter.to != chapter.from).collect()
}

/// For a change that does not say how it renumbers, as another program's: chapters are known again by their text.
pub(super) fn renumbered_between(before: &Snapshot, after: &Snapshot) -> Vec<Renumbered> {
    let now: HashMap<_, _> =
        after.index().chapters(ChapterRange::ALL).map(|entry| (entry.key, &entry.prose_hash)).collect();
    let mut left: Vec<_> = before.index().chapters(ChapterRange::ALL).collect();
    let has_as_many = left.len() == now.len();
    let mut arrived: HashSet<_> = now.iter().map(|(key, hash)| (*key, *hash)).collect();
    left.retain(|entry| !arrived.remove(&(entry.key, &entry.prose_hash)) && entry.length > 0);
    let places: HashMap<_, _> = arrived.into_iter().map(|(key, hash)| (hash, key)).collect();
    let old_texts: HashSet<_> = left.iter().map(|entry| &entry.prose_hash).collect();

    let mut renumbered = Vec::new();
    for entry in left {
        let from = entry.key;
        let is_edited = has_as_many || now.get(&from).is_some_and(|hash| !old_texts.contains(hash));
        match places.get(&entry.prose_hash) {
            Some(&to) => renumbered.push(Renumbered { from, to, gone: false }),
            None if !is_edited => renumbered.push(Renumbered { from, to: from, gone: true }),
            None => {}
        }
    }
    renumbered
}
