//! Correcting a value at a chapter, and pinning a field into the brief.

use fumai_story::memory::{Entity, Remembered, StateCorrection};
use fumai_story::prep::BriefPin;
use fumai_story::replay::{Moment, Slot};
use fumai_text::line::on_one_line;

use super::census::{Census, take_census};
use super::error::MemoryError;
use super::memory_file;
use crate::prelude::*;

impl Book {
    /// From the end of `chapter` the field holds `value`, or none if that is empty, until a later chapter changes it.
    pub fn correct_value(&self, entity: Entity, field: &str, chapter: ChapterNumber, value: &str) -> Result<()> {
        let mut tx = self.transaction()?;
        tx.require_chapter(chapter.into())?;
        let census = take_census(&tx);
        let slot = census.slot(&entity, field)?;
        let what = slot.label();
        let value = on_one_line(value).as_str().into();
        tx.annotate(chapter, |annotations| {
            annotations.state_corrections.retain(|old| census.cast.slot(&old.slot) != slot);
            annotations.state_corrections.push(StateCorrection { slot, value });
        })?;
        let label = phrase!("更正第{chapter}章的“{what}”", "Correct \"{what}\" at chapter {chapter}");
        tx.commit(CauseKind::Edit, label)
    }

    pub fn withdraw_correction(&self, entity: Entity, field: &str, chapter: ChapterNumber) -> Result<()> {
        let mut tx = self.transaction()?;
        let census = take_census(&tx);
        let slot = census.slot(&entity, field)?;
        let what = slot.label();
        let is_meant = |old: &StateCorrection| census.cast.slot(&old.slot) == slot;
        if !tx.annotations(chapter)?.state_corrections.iter().any(is_meant) {
            return Err(MemoryError::NoCorrection(chapter, what).into());
        }
        tx.annotate(chapter, |annotations| annotations.state_corrections.retain(|old| !is_meant(old)))?;
        let label =
            phrase!("撤回第{chapter}章对“{what}”的更正", "Withdraw the correction of \"{what}\" at chapter {chapter}");
        tx.commit(CauseKind::Edit, label)
    }

    /// A pinned field is in every brief, as it stood before that chapter, whoever is on stage.
    pub fn pin_field(&self, entity: Entity, field: &str, pinned: bool) -> Result<()> {
        let mut tx = self.transaction()?;
        let census = take_census(&tx);
        let mut slot = census.cast.slot(&entity.slot(field));
        let is_pinned = pinned_slots(&tx).contains(&slot);
        // A pin can be taken out although what it held is gone.
        if !is_pinned {
            slot = census.slot(&entity, field)?;
            let fields = census.fields_of(&slot.owner());
            if !fields.contains(&slot.field) {
                return Err(MemoryError::NoSuchField(slot.owner(), slot.field, fields).into());
            }
        }
        let what = slot.label();
        let is_meant = |old: &Slot| census.cast.slot(old) == slot;
        tx.revise_json(layout::fixed(layout::MEMORY), |remembered: &mut Remembered| {
            if !pinned {
                remembered.pins.retain(|old| !is_meant(old));
            } else if !remembered.pins.iter().any(is_meant) {
                remembered.pins.push(slot.clone());
            }
        })?;
        let label = if pinned {
            phrase!("把“{what}”钉进备料", "Pin \"{what}\" into the brief")
        } else {
            phrase!("从备料里取下“{what}”", "Unpin \"{what}\"")
        };
        tx.commit(CauseKind::Edit, label)
    }
}

/// Under today's names. A file that does not parse is among the book's problems, and must not stop prep.
pub(super) fn pinned_slots(book: &Snapshot) -> Vec<Slot> {
    let cast = book.cast();
    let pins = memory_file(book).unwrap_or_default().pins;
    let mut listed = BTreeSet::new();
    pins.iter().map(|slot| cast.slot(slot)).filter(|slot| listed.insert(slot.clone())).collect()
}

/// The pinned fields that hold a value at `moment`.
pub(crate) fn pinned_values(book: &Snapshot, moment: Moment) -> Vec<BriefPin> {
    let pins = pinned_slots(book);
    if pins.is_empty() {
        return Vec::new();
    }
    let state = book.state_of(&pins.iter().map(|slot| slot.entity.as_str()).collect::<Vec<_>>(), moment);
    let held = |slot: &Slot| {
        let held = state.entity(slot.scope, &slot.entity).fields.into_iter().find(|held| held.field == slot.field)?;
        Some(BriefPin { slot: slot.clone(), value: held.value, chapter: held.chapter, pending: held.pending })
    };
    pins.iter().filter_map(held).collect()
}

impl Census {
    /// A field as the author types it: `关系·周萤` and `关系：周萤` are `关系.周萤`, unless one is known by that very name.
    fn slot(&self, entity: &Entity, field: &str) -> Result<Slot> {
        let entity = self.known(entity)?;
        let mut field = on_one_line(field);
        if !self.fields_of(&entity).contains(&field)
            && let Some((label, key)) = field.split_once(['.', '·', '．', '：', ':'])
        {
            field = [label.trim(), key.trim()].join(".").trim_matches('.').to_owned();
        }
        if field.is_empty() { Err(MemoryError::FieldEmpty.into()) } else { Ok(self.cast.slot(&entity.slot(&field))) }
    }
}
