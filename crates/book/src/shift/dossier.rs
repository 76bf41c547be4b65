//! Filing what is known of chapters that were split or merged, so that the story's state after them reads as it did.

use fumai_story::documents::cards::{self, Card};
use fumai_story::memory::StateCorrection;
use fumai_story::replay::{Moment, Scope, Slot, StateChange, Value};
use fumai_story::reshape::{Dossier, Reshaping};
use fumai_text::{ChapterNumber, ChapterRange, Result};
use serde_json::json;

use crate::desk::Desk;
use crate::layout;

/// Each value that some chapters touch, as they leave it.
pub(super) struct Ending(Vec<(Slot, Value)>);

impl Desk {
    /// With the chapter numbers in it as they will be after `step`.
    pub(super) fn dossier(&mut self, chapter: ChapterNumber, step: Reshaping) -> Result<Dossier> {
        let (record, pending, annotations) =
            (self.record(chapter)?, self.pending(chapter)?, self.annotations(chapter)?);
        let mut dossier = Dossier { record, pending, annotations };
        dossier.shift(chapter, &|chapter, role| step.number(chapter, role));
        Ok(dossier)
    }

    /// The chapters before it must be filed already.
    pub(super) async fn file_dossier(&mut self, chapter: ChapterNumber, dossier: Dossier) -> Result<()> {
        let Dossier { mut record, mut pending, annotations } = dossier;
        let readings = [record.as_mut().map(|own| &mut own.reading), pending.as_mut().map(|own| &mut own.reading)];
        for reading in readings.into_iter().flatten() {
            let before = self.state_before(reading, chapter).await?;
            reading.base_on(&before);
        }
        record.map_or(Ok(()), |record| self.write_json(layout::record(chapter), &record))?;
        pending.map_or(Ok(()), |pending| self.write_json(layout::pending(chapter), &pending))?;
        self.annotate(chapter, |own| *own = annotations)
    }

    pub(super) async fn ending_of(&mut self, chapters: ChapterRange) -> Result<Ending> {
        let changes = self.index().await?.rows::<StateChange>("WHERE chapter BETWEEN ? AND ?", json!(chapters)).await?;
        let cast = self.cast().await?;
        let mut slots: Vec<_> = changes.iter().map(|change| cast.slot(&change.slot)).collect();
        slots.sort();
        slots.dedup();
        let values = self.values_after(&slots, chapters.last()).await?;
        Ok(Ending(slots.into_iter().zip(values).collect()))
    }

    /// A correction or a dated card comes after all of its chapter's ops, so one that stood between two chapters can
    /// now hide what the second did. It steps aside, and any value that still differs is corrected to what it was.
    pub(super) async fn keep_ending(&mut self, ending: &Ending, chapter: ChapterNumber) -> Result<()> {
        let (Ending(strayed), cast) = (self.strayed(ending, chapter).await?, self.cast().await?);
        if strayed.is_empty() {
            return Ok(());
        }
        let has_strayed = |slot: &Slot| strayed.iter().any(|(own, _)| *own == cast.slot(slot));
        self.annotate(chapter, |own| own.state_corrections.retain(|correction| !has_strayed(&correction.slot)))?;
        for (path, card) in self.cards_on_file().await? {
            let slot = |field: &str| Slot { scope: Scope::Characters, entity: card.name.clone(), field: field.into() };
            if card.as_of == Some(chapter) && card.state.iter().any(|stated| has_strayed(&slot(&stated.field))) {
                let card = Card { as_of: Some(chapter.minus(1)), ..card };
                self.revise(path.clone(), |text| {
                    Ok(cards::write_card(layout::stem(&path), text, &card, cards::notes(text)))
                })?;
            }
        }
        let Ending(strayed) = self.strayed(ending, chapter).await?;
        let corrections = strayed.into_iter().map(|(slot, value)| StateCorrection { slot, value });
        self.annotate(chapter, |own| own.state_corrections.extend(corrections))
    }

    /// The part of `ending` that no longer holds after `chapter`.
    async fn strayed(&mut self, Ending(values): &Ending, chapter: ChapterNumber) -> Result<Ending> {
        let slots: Vec<_> = values.iter().map(|(slot, _)| slot.clone()).collect();
        let pairs = values.iter().zip(self.values_after(&slots, chapter).await?);
        Ok(Ending(pairs.filter(|((_, was), now)| !was.reads_as(now)).map(|(was, _)| was.clone()).collect()))
    }

    async fn values_after(&mut self, slots: &[Slot], chapter: ChapterNumber) -> Result<Vec<Value>> {
        let names: Vec<_> = slots.iter().map(|slot| slot.entity.as_str()).collect();
        let state = self.state_of(&names, Moment::after(chapter)).await?;
        Ok(slots.iter().map(|slot| state.value(slot)).collect())
    }
}
