//! Merging two entities that prove to be one, and parting them. Names resolve at replay, so no card or record changes.

use fumai_story::cast::Cast;
use fumai_story::memory::{self, Entity, Merge, Remembered};

use super::census::take_census;
use super::error::MemoryError;
use super::memory_file;
use crate::prelude::*;

impl Book {
    /// `entity` goes by `same_as`, which is of the same kind, from now on. Returns that one.
    pub fn merge_entities(&self, entity: Entity, same_as: &str) -> Result<Entity> {
        let mut tx = self.transaction()?;
        let census = take_census(&tx);
        // The prose may give someone another name that has no page of its own.
        let is_proposed = || {
            let proposals = memory::proposed_entities(&census.cast, &census.roll, &tx.facts());
            proposals.iter().any(|own| own.scope == Some(entity.scope) && own.names(&entity.name) && own.names(same_as))
        };
        let find = |name: &str| match census.find(name, Some(entity.scope)) {
            Err(_) if is_proposed() => Ok(Entity::new(entity.scope, name)),
            found => found,
        };
        let (entity, keeper) = (find(&entity.name)?, find(same_as)?);
        if entity == keeper {
            return Err(MemoryError::AlreadyOne(entity.name).into());
        }
        let Entity { scope, name } = entity;
        let same_as = keeper.name.clone();
        let label = phrase!("把“{name}”并入“{same_as}”", "Merge \"{name}\" into \"{same_as}\"");
        tx.revise_json(layout::fixed(layout::MEMORY), |remembered: &mut Remembered| {
            remembered.merges.push(Merge { scope, name, same_as })
        })?;
        tx.commit(CauseKind::Edit, label)?;
        Ok(keeper)
    }

    /// A name that was merged stands for itself again, with whatever had been merged into it.
    pub fn part_entity(&self, entity: Entity) -> Result<()> {
        let mut tx = self.transaction()?;
        let apart = Cast::new(tx.cards().into_iter().map(|(_, card)| card).collect());
        let Entity { scope, name } = entity;
        let own = |name: &str| apart.entity(scope, name.trim()).to_owned();
        let is_meant = |merge: &Merge| merge.scope == scope && own(&merge.name) == own(&name);
        if !memory_file(&tx)?.merges.iter().any(is_meant) {
            return Err(MemoryError::NotMerged(name).into());
        }
        tx.revise_json(layout::fixed(layout::MEMORY), |remembered: &mut Remembered| {
            remembered.merges.retain(|merge| !is_meant(merge))
        })?;
        tx.commit(CauseKind::Edit, phrase!("把“{name}”分出来", "Part \"{name}\" again"))
    }
}
