//! Working through a list: ticking, re-basing and finishing.

use fumai_story::cast::Cast;
use fumai_story::reading::Reading;
use fumai_story::retcon::{Edition, Former, Kept, Rebase, Retcon, RetconItem};

use super::inquiry::inquire_into;
use super::past::Past;
use crate::manuscript::Page;
use crate::prelude::*;

faults! {
    enum RetconError {
        ItemGone(chapter: ChapterNumber) => "retcon_item_missing",
            phrase!("第{chapter}章的吃书清单里没有这一条", "That is not on the retcon list of chapter {chapter}"),
            phrase!("它可能已经改好了。", "It may have been mended already.");
        NoCure => "rebase_no_cure",
            phrase!("这一条不是对齐记录就能解决的", "Re-basing does not cure that item"),
            phrase!("改一改正文，或者勾掉它。", "Mend the passage, or tick it off.");
        NotFinalized(chapter: ChapterNumber) => "rebase_too_early",
            phrase!("第{chapter}章改过之后还没有定稿", "Chapter {chapter} has not been finalized since it changed"),
            phrase!("先定稿，再对齐后面的记录。", "Finalize it, then re-base the later records.");
    }
}

impl Book {
    pub fn tick_retcon(&self, chapter: ChapterNumber, ids: &[String], done: bool) -> Result<()> {
        let mut tx = self.transaction()?;
        tx.annotate(chapter, |annotations| {
            annotations.retcon.done.retain(|id| !ids.contains(id));
            annotations.retcon.done.extend(ids.iter().filter(|_| done).cloned());
        })?;
        let label = phrase!("勾选第{chapter}章的吃书清单", "Tick the retcon list of chapter {chapter}");
        tx.commit(CauseKind::Review, label)
    }

    /// Makes the later records behind these items start from the values that hold now. Their other ops stay as they are.
    pub fn rebase_retcon(&self, chapter: ChapterNumber, ids: &[String]) -> Result<()> {
        let mut tx = self.transaction()?;
        let list = retcon_of(&tx, chapter)?;
        let cast = tx.cast();
        let mut by_chapter: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for id in ids {
            match list.items().find(|item| item.id == *id).ok_or(RetconError::ItemGone(chapter))? {
                RetconItem { rebase_now: true, rebases, .. } => {
                    rebases.iter().for_each(|rebase| by_chapter.entry(rebase.chapter).or_default().push(rebase));
                }
                RetconItem { rebase_later: true, .. } => return Err(RetconError::NotFinalized(chapter).into()),
                _ => return Err(RetconError::NoCure.into()),
            }
        }
        for (later, rebases) in by_chapter {
            if let Some(mut record) = tx.record(later)? {
                rebase(&mut record.reading, &rebases, &cast);
                tx.write_json(layout::record(later), &record)?;
            }
            if let Some(mut pending) = tx.pending(later)? {
                rebase(&mut pending.reading, &rebases, &cast);
                tx.write_json(layout::pending(later), &pending)?;
            }
        }
        let label = phrase!("按第{chapter}章对齐后面的记录", "Re-base later records on chapter {chapter}");
        tx.commit(CauseKind::Review, label)
    }

    /// Ticks off all that is left, and lets go of the old texts.
    pub fn finish_retcon(&self, chapter: ChapterNumber) -> Result<()> {
        let mut tx = self.transaction()?;
        let done = retcon_of(&tx, chapter)?.items().map(|item| item.id.clone()).collect();
        let mut formers = Vec::new();
        // Without a record, nothing else would say which text the later chapters now agree with.
        if tx.record(chapter)?.is_none() {
            let prose = Some(Page::read(&tx, chapter)?.prose().to_owned());
            formers.push(Former { edition: Edition { prose, ..Edition::default() }, ..Former::default() });
        }
        tx.annotate(chapter, |annotations| annotations.retcon = Kept { formers, done })?;
        let label = phrase!("了结第{chapter}章的吃书清单", "Finish the retcon list of chapter {chapter}");
        tx.commit(CauseKind::Review, label)
    }
}

pub(super) fn retcon_of(book: &Snapshot, chapter: ChapterNumber) -> Result<Retcon> {
    Ok(inquire_into(book, &[chapter], &Past::of(book))?.list(chapter))
}

fn rebase(reading: &mut Reading, rebases: &[&Rebase], cast: &Cast) {
    for op in &mut reading.ops {
        if let Some(slot) = op.slot()
            && let Some(rebase) = rebases.iter().find(|rebase| rebase.slot == cast.slot(&slot))
        {
            op.replaced = Some(rebase.value.clone());
        }
    }
}
