//! Taking into the book what moving in has found in a chapter. Nothing is judged: a published chapter needs no verdict.

use fumai_story::ledger::Amount;
use fumai_story::reading::{Op, Reader, Reading, Standing, counted};
use fumai_story::record::{Annotations, Pending};
use fumai_story::replay::{Action, Slot, StateChange};
use fumai_story::summary;
use fumai_text::likeness::Pairs;

use super::finalize::{admit_newcomers, write_record};
use super::in_review::{file_reading, guess_reading, judge, open_for_review, settle, state_before};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::storage::snapshot::Prefer;

/// A summary that comes with no quotation must have this share of its wording in the prose.
const ALIKE: f64 = 0.25;

/// What a number of chapters have added to the memory.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Learnt {
    pub chapters: Vec<ChapterNumber>,
    /// Most of what was quoted for these is not in them, so nothing was kept.
    pub passed_over: Vec<ChapterNumber>,
    pub facts: u32,
    /// Facts and changes whose quotations are not in their chapters.
    pub set_aside: u32,
    pub digests: u32,
    pub new_threads: Vec<String>,
    pub new_characters: Vec<String>,
}

/// `found` is in order.
pub(crate) fn learn_all(tx: &mut Transaction, found: Vec<(ChapterNumber, Reading)>) -> Result<Learnt> {
    let mut learnt = Learnt::default();
    let mut touched = Vec::new();
    for (chapter, reading) in found {
        let page = Page::read(tx, chapter)?;
        let Some(mut found) = borne_out(tx, &page, reading)? else {
            learnt.passed_over.push(chapter);
            continue;
        };
        let is_overtaken = |own: Pending| {
            own.prose_hash != page.prose_hash
                && !own.reading.settled(page.prose(), &Annotations::default()).is_mostly_found()
        };
        if tx.pending(chapter)?.is_some_and(is_overtaken) {
            tx.remove(&layout::pending(chapter))?;
        }
        if tx.reading(chapter, Prefer::Record).is_some_and(|stored| stored.reading.by == Reader::Model) {
            found.ops.clear();
        }
        let (threads, characters) = admit_newcomers(tx, chapter, &mut found)?;
        learnt.new_threads.extend(threads);
        learnt.new_characters.extend(characters);
        learnt.chapters.push(chapter);
        learnt.facts += counted(&found.facts).count() as u32;
        learnt.set_aside += found.citations().filter(|cited| cited.standing == Standing::Unfound).count() as u32;
        touched.extend(counted(&found.ops).filter_map(Op::slot).map(|slot| (slot, chapter)));
        learn(tx, &page, &found)?;
    }
    rebase_later(tx, touched)?;
    Ok(learnt)
}

/// Tied to the book, and without what the author has noted already. None if it seems to be of some other text.
fn borne_out(book: &Snapshot, page: &Page, reading: Reading) -> Result<Option<Reading>> {
    let annotations = book.annotations(page.chapter)?;
    let (noted, _) = settle(book, Reading::default(), page, &annotations);
    let (mut found, _) =
        settle(book, reading, page, &Annotations { same_as: annotations.same_as, ..Annotations::default() });
    let is_quoted = found.citations().next().is_some();
    let fits =
        if is_quoted { found.is_mostly_found() } else { Pairs::of(&found.summary).share_in(page.prose()) >= ALIKE };
    found.ops.retain(|op| op.slot().is_none() || counted(&noted.ops).all(|own| own.slot() != op.slot()));
    Ok((fits && !found.summary.is_empty()).then_some(found))
}

fn learn(tx: &mut Transaction, page: &Page, found: &Reading) -> Result<()> {
    let chapter = page.chapter;
    let annotations = tx.annotations(chapter)?;
    let take_in = |book: &Snapshot, reading: &mut Reading| {
        reading.learn(found.clone());
        reading.summary = annotations.summary.clone().unwrap_or(std::mem::take(&mut reading.summary));
        if reading.memory.is_empty() {
            reading.memory = summary::rolled_memory(&book.memory(&reading.storyline_id, chapter), &reading.summary);
        }
    };
    if tx.amend_readings(chapter, take_in)? {
        return Ok(());
    }
    let mut reading = guess_reading(tx, page.prose()).reading;
    reading.learn(found.clone());
    file_reading(tx, page, reading)?;
    // What is still being written, or has a contract waiting, is the author's to finalize.
    let is_closed = tx.config.published.map_or(Some(chapter) < tx.last_written(), |published| chapter <= published);
    if is_closed && annotations.contracts.is_empty() {
        let in_review = open_for_review(tx, chapter)?;
        let report = judge(tx, &in_review, Amount::ZERO);
        write_record(tx, in_review, &report)?;
    }
    Ok(())
}

/// A later chapter that was read first noted that it replaced other values. It has no quarrel with what is known now,
/// and where another tool's record only repeated an old value, that must not undo the new one.
fn rebase_later(tx: &mut Transaction, touched: Vec<(Slot, ChapterNumber)>) -> Result<()> {
    let Some(&(_, earliest)) = touched.first() else { return Ok(()) };
    let cast = tx.cast();
    let first: BTreeMap<_, _> = touched.iter().rev().map(|(slot, chapter)| (cast.slot(slot), *chapter)).collect();
    let mut last: BTreeMap<_, _> = touched.iter().map(|(slot, chapter)| (cast.slot(slot), *chapter)).collect();
    let mut later = BTreeSet::new();
    for change in tx.index().rows::<StateChange>(earliest.plus(1)..) {
        let slot = cast.slot(&change.slot);
        let is_echo = change.quote.is_empty() && change.replaced.as_ref() == Some(&change.value);
        if first.get(&slot).is_some_and(|chapter| *chapter < change.chapter) && (is_echo || last.contains_key(&slot)) {
            later.insert(change.chapter);
            // Past a value that is set anew, nothing depends on what came before.
            if !is_echo && change.action == Action::Set && last[&slot] < change.chapter {
                last.remove(&slot);
            }
        }
    }
    for chapter in later {
        let is_touched = |slot: Slot| first.get(&cast.slot(&slot)).is_some_and(|own| *own < chapter);
        tx.amend_readings(chapter, |book, reading| {
            reading.ops.retain(|op| !op.is_imported_echo() || !op.slot().is_some_and(is_touched));
            reading.rebase_on(&state_before(book, reading, chapter));
        })?;
    }
    Ok(())
}
