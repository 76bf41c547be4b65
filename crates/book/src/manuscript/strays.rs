//! Records whose prose is no longer their chapter's, and following it to the number that it has now.

use std::sync::Arc;

use crate::prelude::*;
use crate::storage::index::{ReadingEntry, Row};

/// The author's decisions go with the record that they are about.
const PARTS: [fn(ChapterNumber) -> BookPath; 2] = [layout::record, layout::annotations];

pub(super) struct Stray {
    pub chapter: ChapterNumber,
    /// A chapter that has the record's prose, and no record of it.
    pub matching: Option<ChapterNumber>,
    /// Whether the record's own chapter has a file.
    pub has_file: bool,
}

pub(super) fn stray_records(book: &Snapshot) -> Arc<Vec<Stray>> {
    book.index().memo(&[ChapterEntry::TABLE, ReadingEntry::TABLE], || {
        let files: Vec<_> = book.index().rows::<ChapterEntry>(..).filter(|entry| entry.key.extra == 0).collect();
        let written: HashSet<_> = files.iter().map(|entry| (entry.key.number, &entry.prose_hash)).collect();
        let recorded: HashSet<_> = book.records(..).map(|own| (own.pulse.chapter, &own.prose_hash)).collect();
        let unrecorded =
            files.iter().filter(|entry| entry.length > 0 && !recorded.contains(&(entry.key.number, &entry.prose_hash)));
        let unrecorded: BTreeMap<_, _> = unrecorded.rev().map(|entry| (&entry.prose_hash, entry.key.number)).collect();
        let strays = book.records(..).filter(|own| !written.contains(&(own.pulse.chapter, &own.prose_hash)));
        let stray = |own: &ReadingEntry| Stray {
            chapter: own.pulse.chapter,
            matching: unrecorded.get(&own.prose_hash).copied(),
            has_file: book.index().chapter(own.pulse.chapter.into()).is_some(),
        };
        strays.map(stray).collect()
    })
}

/// The moves that replace no file: each goes to a free place, or to one that another move leaves.
pub(super) fn safe_relinks(book: &Snapshot) -> BTreeMap<ChapterNumber, ChapterNumber> {
    let mut claimed = HashSet::new();
    let strays = stray_records(book);
    let wanted = strays.iter().filter_map(|stray| Some((stray.chapter, stray.matching?)));
    let mut moves: BTreeMap<_, _> = wanted.filter(|&(_, to)| claimed.insert(to)).collect();
    let exists = |path: BookPath| book.store().stamp(&path) != Ok(None);
    let collides = |from, to| PARTS.iter().any(|part| exists(part(from)) && exists(part(to)));
    let arriving: BTreeMap<_, _> = moves.iter().map(|(&from, &to)| (to, from)).collect();
    let ends: Vec<_> = arriving.keys().copied().filter(|to| !moves.contains_key(to)).collect();
    for mut to in ends {
        // A record that cannot leave holds up the one behind it.
        while let Some(&from) = arriving.get(&to).filter(|&&from| collides(from, to)) {
            moves.remove(&from);
            to = from;
        }
    }
    moves
}

pub(crate) fn relink(tx: &mut Transaction) -> Result<()> {
    let relinks = safe_relinks(tx).into_iter();
    tx.rename_all(relinks.flat_map(|(from, to)| PARTS.map(|part| (part(from), part(to)))).collect())
}
