//! The story at any moment, folded from the index's rows.

use std::collections::HashMap;
use std::sync::Arc;

use fumai_story::documents::cards::Card;
use fumai_story::ledger::{Accounts, Amended, Debt, Signed, Yardstick};
use fumai_story::memory::{self, KnownFact, Merge, NotedFacts};
use fumai_story::record::Pulse;
use fumai_story::replay::{self, Action, Moment, Scope, State, StateChange, Thread, ThreadEvent};
use fumai_text::ChapterNumber;
use rayon::prelude::*;

use super::Snapshot;
use crate::storage::index::{Row, StoredRow, StruckFact, entity_in, slot_in};

impl Snapshot {
    /// The state of the characters, items, places and factions so named; `""` names the world.
    pub fn state_of(&self, names: &[&str], moment: Moment) -> State {
        self.replay(names, self.changes_to(names, moment).filter_map(StoredRow::value), moment)
    }

    /// The same values, but not always with the chapter and the words that first gave them. Each field is replayed only
    /// from where it was last set, or working through a book would replay its lead once for every chapter.
    pub fn values_of(&self, names: &[&str], moment: Moment) -> State {
        let mut last_set = HashMap::new();
        let mut changes = Vec::new();
        for row in self.changes_to(names, moment).rev() {
            if last_set.get(&row.key).is_none_or(|&chapter| row.chapter == chapter)
                && let Some(change) = row.value::<StateChange>()
            {
                last_set.extend((change.action == Action::Set).then_some((&row.key, row.chapter)));
                changes.push(change);
            }
        }
        self.replay(names, changes.into_iter().rev(), moment)
    }

    /// Under any spelling of the names.
    fn changes_to(&self, names: &[&str], moment: Moment) -> impl DoubleEndedIterator<Item = &StoredRow> {
        let cast = self.cast();
        let merged = names.iter().flat_map(|name| Scope::ALL.iter().flat_map(|&scope| cast.merges().kin(scope, name)));
        let spellings = names.iter().flat_map(|name| cast.spellings(name)).chain(merged);
        let mut spellings: Vec<_> = spellings.map(str::to_owned).collect();
        spellings.sort_unstable();
        spellings.dedup();
        let rows = self.index().stored::<StateChange>(..moment.next());
        rows.filter(move |row| spellings.iter().any(|name| name == entity_in(row)))
    }

    fn replay<'a>(&self, names: &[&str], changes: impl Iterator<Item = &'a StateChange>, moment: Moment) -> State {
        let cast = self.cast();
        State::replay(&cast, names.iter().filter_map(|name| cast.resolve(name)), in_story_order(changes), moment)
    }

    pub fn whole_state(&self, moment: Moment) -> State {
        let cast = self.cast();
        State::replay(&cast, cast.cards(), self.state_changes(moment), moment)
    }

    /// Every op and correction that counts before `moment`.
    pub fn state_changes(&self, moment: Moment) -> Vec<StateChange> {
        in_story_order(self.index().rows(..moment.next()))
    }

    /// The same over the whole book, for the slots whose entity, scope's name and field pass the test.
    pub fn state_changes_to(&self, is_wanted: impl Fn([&str; 3]) -> bool) -> Vec<StateChange> {
        let rows = self.index().stored::<StateChange>(..).filter(|row| is_wanted(slot_in(row)));
        in_story_order(rows.filter_map(StoredRow::value))
    }

    /// Those of the whole book, in story order.
    pub fn facts(&self) -> Arc<Vec<KnownFact>> {
        let index = self.index();
        index.memo(&[Card::TABLE, Merge::TABLE, NotedFacts::TABLE, StruckFact::TABLE], || {
            let struck = index.all::<StruckFact>();
            let rows: Vec<_> = index.stored::<NotedFacts>(..).collect();
            let noted: Vec<_> = rows.into_par_iter().filter_map(StoredRow::value).collect();
            memory::known_facts(&self.cast(), &noted, |chapter, id| {
                struck.iter().any(|own| own.chapter == chapter && own.id == *id)
            })
        })
    }

    pub fn thread_events(&self) -> Arc<Vec<ThreadEvent>> {
        self.index().all()
    }

    pub fn threads(&self, moment: Moment) -> Vec<Thread> {
        replay::threads_at(&self.thread_rows(), &self.thread_events(), moment)
    }

    /// What the ledger is derived from, up to and including `at`.
    pub fn accounts(&self, at: ChapterNumber) -> Accounts {
        let mut accounts = Arc::unwrap_or_clone(self.accounts_reaching(at));
        accounts.contracts.retain(|signed| signed.chapter <= at);
        accounts.pulses.retain(|pulse| pulse.chapter <= at);
        accounts.yardsticks.truncate(accounts.pulses.len());
        accounts
    }

    /// Every debt signed up to `at`, as it stands at the end of that chapter.
    pub fn debts(&self, at: ChapterNumber) -> Vec<Debt> {
        self.accounts_reaching(at).debts_at(at)
    }

    /// The whole book's, or empty ones if nothing was signed up to `at`.
    fn accounts_reaching(&self, at: ChapterNumber) -> Arc<Accounts> {
        let index = self.index();
        let Some(first) = index.rows::<Signed>(..=at).next() else { return Arc::default() };
        index.memo(&[Signed::TABLE, Amended::TABLE, <(Pulse, Yardstick)>::TABLE], || {
            // A run that repays the first debt may begin just before it.
            let (pulses, yardsticks) = index.rows::<(Pulse, Yardstick)>(first.chapter.minus(1)..).cloned().unzip();
            Accounts { contracts: index.all().to_vec(), amendments: index.all().to_vec(), pulses, yardsticks }
        })
    }
}

fn in_story_order<'a>(changes: impl Iterator<Item = &'a StateChange>) -> Vec<StateChange> {
    let mut changes: Vec<_> = changes.cloned().collect();
    changes.sort_by_key(|change| (change.chapter, change.corrected));
    changes
}
