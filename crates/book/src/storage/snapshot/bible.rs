//! The cards, the plans and the three tables.

use std::sync::Arc;

use fumai_story::cast::Cast;
use fumai_story::documents::cards::Card;
use fumai_story::documents::corrections::Correction;
use fumai_story::documents::outline::Plan;
use fumai_story::documents::storylines::Storyline;
use fumai_story::documents::threads::ThreadRow;
use fumai_story::memory::Merge;
use fumai_text::ChapterRange;

use super::Snapshot;
use crate::storage::copies;
use crate::storage::index::{Row, range_in};
use crate::storage::store::BookPath;

impl Snapshot {
    pub fn cast(&self) -> Arc<Cast> {
        self.index().memo(&[Card::TABLE, Merge::TABLE], || {
            let cards = self.cards().into_iter().map(|(_, card)| card).collect();
            Cast::merged(cards, &self.index().all())
        })
    }

    /// Each with its file. A sync tool's copy of a card is none.
    pub fn cards(&self) -> Vec<(BookPath, Card)> {
        let cards = self.index().stored::<Card>(..).filter(|row| copies::synced_from(self, &row.file).is_none());
        cards.filter_map(|row| Some((row.file.clone(), row.value::<Card>()?.clone()))).collect()
    }

    pub fn thread_rows(&self) -> Arc<Vec<ThreadRow>> {
        self.index().all()
    }

    pub fn storylines(&self) -> Arc<Vec<Storyline>> {
        self.index().all()
    }

    /// The plans that touch `range`, in order.
    pub fn plans(&self, range: ChapterRange) -> Vec<Plan> {
        let touches = |own: ChapterRange| own.last() >= range.first() && own.first() <= range.last();
        let rows = self.index().stored::<Plan>(..).filter(|row| range_in(row).is_some_and(touches));
        let mut plans: Vec<Plan> = rows.filter_map(|row| row.value().cloned()).collect();
        plans.sort_by_key(|plan| plan.chapters);
        plans
    }

    pub fn corrections(&self, range: ChapterRange) -> Vec<Correction> {
        self.index().rows::<Correction>(..).filter(|row| range.contains(row.chapter)).cloned().collect()
    }
}
