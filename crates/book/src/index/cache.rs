//! What has been loaded from the index, kept from one operation to the next.
//!
//! Each table has a revision: a random number, stored in the index and drawn again whenever the table's rows change. A
//! value is good while the tables that it was read from have the revisions they had then. So nobody has to drop it: a
//! change, an undo and another process all draw new revisions, and a rollback brings the old ones back with the old rows.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::ops::BitOr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fumai_text::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Index, TABLES};

/// The value of `$load` in an `Arc`, worked out again only when a table that it queried has changed. It must depend on
/// nothing but the index: no argument, and no file.
macro_rules! cached {
    ($desk:ident, $load:expr) => {
        match $desk.index().await?.recall((file!(), line!())).await? {
            Ok(known) => known,
            Err(vacancy) => {
                let loaded = $load;
                $desk.index().await?.keep(vacancy, loaded).await?
            }
        }
    };
}

pub(crate) use cached;

/// A set of the index's tables.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Tables(i64);

impl Tables {
    pub const FILES: Self = Self(1);

    fn each() -> impl Iterator<Item = (Self, &'static str)> {
        ["files"].iter().chain(TABLES).enumerate().map(|(place, name)| (Self(1 << place), *name))
    }

    pub fn whose(name_fits: impl Fn(&str) -> bool) -> Self {
        Self::each().filter(|(_, name)| name_fits(name)).map(|(table, _)| table).fold(Self::default(), Self::bitor)
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        Self::each().filter(move |(table, _)| self.0 & table.0 != 0).map(|(_, name)| name)
    }
}

impl BitOr for Tables {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Where in the source the value is asked for.
type Key = (&'static str, u32);

struct Kept {
    value: Arc<dyn Any + Send + Sync>,
    tables: Tables,
    revisions: Vec<Option<i64>>,
}

/// One for each open index. Clones share it.
#[derive(Clone, Default)]
pub(super) struct Cache(Arc<Mutex<HashMap<Key, Kept>>>);

impl Cache {
    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Kept>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The cache as one transaction sees it.
pub(super) struct Recollection {
    cache: Cache,
    /// None until they are needed, and after a change. A table that has never had a row has none.
    revisions: Option<BTreeMap<String, i64>>,
    /// The tables behind each answer so far.
    consulted: Vec<Tables>,
}

impl Recollection {
    pub fn of(cache: &Cache) -> Self {
        Self { cache: cache.clone(), revisions: None, consulted: Vec::new() }
    }

    /// Any table whose name is in the text counts, which can only err towards loading again.
    pub fn note_query(&mut self, sql: &str) {
        self.consulted.push(Tables::whose(|name| sql.contains(name)));
    }

    fn revisions_of(&self, tables: Tables) -> Vec<Option<i64>> {
        tables.names().map(|name| self.revisions.as_ref()?.get(name).copied()).collect()
    }
}

/// A value that is being loaded.
pub(crate) struct Vacancy {
    key: Key,
    first_query: usize,
}

impl Index {
    /// For [`cached`].
    pub async fn recall<T: Any + Send + Sync>(&mut self, key: Key) -> Result<Result<Arc<T>, Vacancy>> {
        self.load_revisions().await?;
        let own = &mut self.recollection;
        let mut cache = own.cache.lock();
        if let Some(kept) = cache.get(&key)
            && kept.revisions == own.revisions_of(kept.tables)
            && let Ok(value) = Arc::clone(&kept.value).downcast()
        {
            // Whatever is being made from this value depends on its tables too.
            own.consulted.push(kept.tables);
            return Ok(Ok(value));
        }
        cache.remove(&key);
        Ok(Err(Vacancy { key, first_query: own.consulted.len() }))
    }

    /// For [`cached`].
    pub async fn keep<T: Any + Send + Sync>(&mut self, vacancy: Vacancy, value: T) -> Result<Arc<T>> {
        self.load_revisions().await?;
        let (own, value) = (&self.recollection, Arc::new(value));
        let tables = own.consulted[vacancy.first_query..].iter().copied().fold(Tables::default(), Tables::bitor);
        let kept = Kept { value: value.clone(), tables, revisions: own.revisions_of(tables) };
        own.cache.lock().insert(vacancy.key, kept);
        Ok(value)
    }

    pub(super) async fn revise(&mut self, tables: Tables) -> Result<()> {
        self.recollection.revisions = None;
        let sql = "INSERT OR REPLACE INTO revisions SELECT value, random() FROM json_each(?)";
        self.execute(sql, json!(tables.names().collect::<Vec<_>>()).to_string()).await
    }

    async fn load_revisions(&mut self) -> Result<()> {
        if self.recollection.revisions.is_none() {
            let sql = "SELECT json_group_object(name, revision) AS doc FROM revisions";
            self.recollection.revisions = Some(self.one(sql, json!([])).await?);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use crate::store::{Cause, CauseKind};
    use crate::{Book, NewBook, layout};

    #[tokio::test]
    async fn a_value_outlives_changes_to_other_tables_but_not_a_change_that_was_given_up() {
        let folder = tempfile::TempDir::new().unwrap();
        let book = Book::create(folder.path(), NewBook::default()).await.unwrap();
        let census = async || book.look().await.unwrap().census().await.unwrap();
        let first = census().await;

        let mut desk = book.edit().await.unwrap();
        desk.write(layout::fixed(layout::PLANS), "## 第1章 渡\n\n过河。\n").unwrap();
        desk.commit(Cause::new(CauseKind::Edit, Default::default())).await.unwrap();
        assert!(Arc::ptr_eq(&first, &census().await));

        let mut desk = book.edit().await.unwrap();
        desk.write(layout::card("周萤").unwrap(), "---\n位置: 渡口\n---\n").unwrap();
        // The census takes its cast from the cache, and has never queried the cards itself.
        assert_eq!(desk.cast().await.unwrap().cards().len(), 1);
        assert_eq!(desk.census().await.unwrap().cast.cards().len(), 1);
        drop(desk);
        assert!(census().await.cast.cards().is_empty());
    }
}
