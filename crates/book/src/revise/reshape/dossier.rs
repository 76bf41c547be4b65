//! Filing what is known of chapters that were split or merged, so that the story's state after them reads as it did.

use fumai_story::documents::cards::{self, Card};
use fumai_story::memory::StateCorrection;
use fumai_story::replay::{Moment, Scope, Slot, StateChange, Value};
use fumai_story::reshape::{Dossier, Reshaping};

use crate::prelude::*;
use crate::review::state_before;

/// Each value that some chapters touch, as they leave it.
pub(super) struct Ending(Vec<(Slot, Value)>);

/// With the chapter numbers in it as they will be after `step`.
pub(super) fn read_dossier(book: &Snapshot, chapter: ChapterNumber, step: Reshaping) -> Result<Dossier> {
    let record = book.record(chapter)?;
    let pending = book.pending(chapter)?;
    let annotations = book.annotations(chapter)?;
    let mut dossier = Dossier { record, pending, annotations };
    dossier.shift(chapter, &|chapter, role| step.number(chapter, role));
    Ok(dossier)
}

/// The chapters before it must be filed already.
pub(super) fn file_dossier(tx: &mut Transaction, chapter: ChapterNumber, dossier: Dossier) -> Result<()> {
    let Dossier { mut record, mut pending, annotations } = dossier;
    let readings = [record.as_mut().map(|own| &mut own.reading), pending.as_mut().map(|own| &mut own.reading)];
    for reading in readings.into_iter().flatten() {
        let before = state_before(tx, reading, chapter);
        reading.base_on(&before);
    }
    record.map_or(Ok(()), |record| tx.write_json(layout::record(chapter), &record))?;
    pending.map_or(Ok(()), |pending| tx.write_json(layout::pending(chapter), &pending))?;
    tx.annotate(chapter, |own| *own = annotations)
}

pub(super) fn ending_of(book: &Snapshot, chapters: ChapterRange) -> Ending {
    let changes = book.index().rows::<StateChange>(chapters);
    let cast = book.cast();
    let mut slots: Vec<_> = changes.map(|change| cast.slot(&change.slot)).collect();
    slots.sort();
    slots.dedup();
    let values = values_after(book, &slots, chapters.last());
    Ending(slots.into_iter().zip(values).collect())
}

/// A correction or a dated card comes after all of its chapter's ops, so one that stood between two chapters can
/// now hide what the second did. It steps aside, and any value that still differs is corrected to what it was.
pub(super) fn keep_ending(tx: &mut Transaction, ending: &Ending, chapter: ChapterNumber) -> Result<()> {
    let Ending(strayed) = strayed_values(tx, ending, chapter);
    let cast = tx.cast();
    if strayed.is_empty() {
        return Ok(());
    }
    let has_strayed = |slot: &Slot| strayed.iter().any(|(own, _)| *own == cast.slot(slot));
    tx.annotate(chapter, |own| own.state_corrections.retain(|correction| !has_strayed(&correction.slot)))?;
    for (path, card) in tx.cards() {
        let slot = |field: &str| Slot { scope: Scope::Characters, entity: card.name.clone(), field: field.into() };
        if card.as_of == Some(chapter) && card.state.iter().any(|stated| has_strayed(&slot(&stated.field))) {
            let backdate = |card: &mut Card| card.as_of = Some(chapter.minus(1));
            tx.revise(path.clone(), |text| Ok(cards::edit(layout::stem(&path), text, backdate)))?;
        }
    }
    let Ending(strayed) = strayed_values(tx, ending, chapter);
    let corrections = strayed.into_iter().map(|(slot, value)| StateCorrection { slot, value });
    tx.annotate(chapter, |own| own.state_corrections.extend(corrections))
}

/// The part of `ending` that no longer holds after `chapter`.
fn strayed_values(book: &Snapshot, Ending(values): &Ending, chapter: ChapterNumber) -> Ending {
    let slots: Vec<_> = values.iter().map(|(slot, _)| slot.clone()).collect();
    let pairs = values.iter().zip(values_after(book, &slots, chapter));
    Ending(pairs.filter(|((_, was), now)| !was.reads_as(now)).map(|(was, _)| was.clone()).collect())
}

fn values_after(book: &Snapshot, slots: &[Slot], chapter: ChapterNumber) -> Vec<Value> {
    let names: Vec<_> = slots.iter().map(|slot| slot.entity.as_str()).collect();
    let state = book.state_of(&names, Moment::after(chapter));
    slots.iter().map(|slot| state.value(slot)).collect()
}
