//! The story at any moment: folds over filtered queries.

use std::sync::Arc;

use fumai_story::ledger::{Accounts, Debt, Signed, Yardstick};
use fumai_story::pulse::Pulse;
use fumai_story::reading::Reading;
use fumai_story::replay::{self, Moment, Scope, State, StateChange, Thread, ThreadEvent};
use fumai_text::{ChapterNumber, ChapterRange, Result};
use serde_json::json;

use super::Desk;
use crate::index::{ReadingEntry, Transition, cached};

/// A pending reading counts towards the state while its chapter has no record.
pub(crate) const STANDING: &str = "(NOT pending OR NOT EXISTS (SELECT 1 FROM readings AS record WHERE record.chapter = own.chapter AND NOT record.pending))";

/// How far back runs are counted and a promise is kept waiting.
const LOOK_BACK: u32 = 60;

impl Desk {
    /// The state of the characters, items, places and factions so named; `""` names the world.
    pub async fn state_of(&mut self, names: &[&str], moment: Moment) -> Result<State> {
        let sql = format!(
            "SELECT doc FROM state_changes AS own
             WHERE entity IN (SELECT value FROM json_each(?1)) AND chapter < ?2 AND {STANDING}
             ORDER BY chapter, corrected, rowid"
        );
        self.replay_for(names, moment, &sql).await
    }

    /// The same values, but not always with the chapter and the words that first gave them. Each field is replayed only
    /// from where it was last set, or working through a book would replay its lead once for every chapter.
    pub async fn values_of(&mut self, names: &[&str], moment: Moment) -> Result<State> {
        let sql = format!(
            "WITH RECURSIVE slots (name, part) AS (
                 SELECT DISTINCT value, '' FROM json_each(?1)
                 UNION ALL
                 SELECT name, (SELECT min(scoped_field) FROM state_changes WHERE entity = name AND scoped_field > part)
                 FROM slots WHERE part IS NOT NULL)
             SELECT doc FROM slots CROSS JOIN state_changes AS own
             WHERE entity = name AND scoped_field = part AND chapter < ?2 AND {STANDING} AND chapter >= coalesce((
                 SELECT chapter FROM state_changes AS own
                 WHERE entity = name AND scoped_field = part AND chapter < ?2 AND action = 'set' AND {STANDING}
                 ORDER BY chapter DESC LIMIT 1), 0)
             ORDER BY chapter, corrected, own.rowid"
        );
        self.replay_for(names, moment, &sql).await
    }

    /// `sql` selects the changes, given every spelling of the names and the first chapter that does not count.
    async fn replay_for(&mut self, names: &[&str], moment: Moment, sql: &str) -> Result<State> {
        let cast = self.cast().await?;
        let mut spellings: Vec<_> = names.iter().flat_map(|name| cast.spellings(name)).collect();
        spellings
            .extend(names.iter().flat_map(|name| Scope::ALL.iter().flat_map(|&scope| cast.merges().kin(scope, name))));
        let changes = self.index().await?.select(sql, json!([spellings, moment.next()])).await?;
        Ok(State::replay(&cast, names.iter().filter_map(|name| cast.resolve(name)), changes, moment))
    }

    pub async fn whole_state(&mut self, moment: Moment) -> Result<State> {
        let cast = self.cast().await?;
        Ok(State::replay(&cast, cast.cards(), self.state_changes(moment).await?, moment))
    }

    /// Every op and correction that counts before `moment`, in story order.
    pub async fn state_changes(&mut self, moment: Moment) -> Result<Vec<StateChange>> {
        let clause = format!("AS own WHERE chapter < ? AND {STANDING} ORDER BY chapter, corrected, rowid");
        self.index().await?.rows(&clause, json!([moment.next()])).await
    }

    pub async fn thread_events(&mut self) -> Result<Arc<Vec<ThreadEvent>>> {
        let clause = format!("AS own WHERE {STANDING} ORDER BY chapter, rowid");
        Ok(cached!(self, self.index().await?.rows(&clause, json!([])).await?))
    }

    pub async fn threads(&mut self, moment: Moment) -> Result<Vec<Thread>> {
        Ok(replay::threads_at(&self.thread_rows().await?, &self.thread_events().await?, moment))
    }

    /// The reading that the story's memory holds of a chapter: its record's, else its pending one, settled on `prose`.
    /// One that cannot be read is none; it is listed among the book's problems.
    pub fn remembered(&mut self, chapter: ChapterNumber, prose: &str) -> Option<Reading> {
        if let Ok(Some(record)) = self.record(chapter) {
            return Some(record.reading);
        }
        Some(self.pending(chapter).ok()??.reading.settled(prose, &self.annotations(chapter).unwrap_or_default()))
    }

    /// A storyline's latest memory before `chapter`.
    pub async fn memory(&mut self, storyline_id: &str, chapter: ChapterNumber) -> Result<String> {
        let clause = format!(
            "AS own WHERE chapter < ? AND storyline = ? AND has_memory AND {STANDING} ORDER BY chapter DESC LIMIT 1"
        );
        let latest = self.index().await?.rows::<ReadingEntry>(&clause, json!([chapter, storyline_id])).await?.pop();
        Ok(latest
            .and_then(|entry| self.remembered(entry.pulse.chapter, ""))
            .map(|reading| reading.memory)
            .unwrap_or_default())
    }

    /// The chapters before `chapter` that anyone has read or marked, in order. A pending reading hides the record's.
    pub async fn pulses_before(&mut self, chapter: ChapterNumber) -> Result<Vec<Pulse>> {
        let mut tags = self.hook_tags(ChapterRange(chapter.minus(LOOK_BACK), chapter)).await?;
        tags.retain(|tag| tag.chapter < chapter);
        let (index, window) = (self.index().await?, json!([chapter.minus(LOOK_BACK), chapter]));
        let clause = "WHERE chapter >= ? AND chapter < ? ORDER BY chapter, pending DESC";
        let mut pulses: Vec<_> =
            index.rows::<ReadingEntry>(clause, window.clone()).await?.into_iter().map(|entry| entry.pulse).collect();
        let marked = index.rows::<Transition>("WHERE chapter >= ? AND chapter < ?", window).await?;
        pulses.extend(marked.iter().map(|mark| Pulse { chapter: mark.chapter, transition: true, ..Pulse::default() }));
        pulses.extend(tags.iter().map(|tag| Pulse { chapter: tag.chapter, ..Pulse::default() }));
        pulses.sort_by_key(|pulse| pulse.chapter);
        pulses.dedup_by_key(|pulse| pulse.chapter);
        for pulse in &mut pulses {
            if let Some(tag) = tags.iter().find(|tag| tag.chapter == pulse.chapter) {
                tag.apply(pulse);
            }
        }
        Ok(pulses)
    }

    /// What the ledger is derived from, up to and including `at`.
    pub async fn accounts(&mut self, at: ChapterNumber) -> Result<Accounts> {
        let mut accounts = Arc::unwrap_or_clone(self.accounts_reaching(at).await?);
        accounts.contracts.retain(|signed| signed.chapter <= at);
        accounts.pulses.retain(|pulse| pulse.chapter <= at);
        accounts.yardsticks.truncate(accounts.pulses.len());
        Ok(accounts)
    }

    /// Every debt signed up to `at`, as it stands at the end of that chapter.
    pub async fn debts(&mut self, at: ChapterNumber) -> Result<Vec<Debt>> {
        Ok(self.accounts_reaching(at).await?.debts_at(at))
    }

    /// The whole book's, or empty ones if nothing was signed up to `at`.
    async fn accounts_reaching(&mut self, at: ChapterNumber) -> Result<Arc<Accounts>> {
        let contracts: Arc<Vec<Signed>> =
            cached!(self, self.index().await?.rows("ORDER BY chapter, rowid", json!([])).await?);
        if contracts.first().is_none_or(|first| first.chapter > at) {
            return Ok(Arc::default());
        }
        Ok(cached!(self, {
            let index = self.index().await?;
            // A run that repays the first debt may begin just before it.
            let clause = "WHERE chapter >= (SELECT min(chapter) - 1 FROM contracts) ORDER BY chapter";
            let (pulses, yardsticks) = index.rows::<(Pulse, Yardstick)>(clause, json!([])).await?.into_iter().unzip();
            let amendments = index.rows("ORDER BY chapter, rowid", json!([])).await?;
            Accounts { contracts: contracts.to_vec(), amendments, pulses, yardsticks }
        }))
    }
}
