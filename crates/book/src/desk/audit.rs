//! Holding the index against one that is built from nothing.

use fumai_text::Result;
use serde_json::{Value, json};

use super::{Desk, sync};
use crate::index::{Database, Index, Start, TABLES};

impl Desk {
    pub(crate) async fn index_is_true(&mut self) -> Result<bool> {
        let database = Database::open(self.store(), Start::InMemory).await?;
        let mut fresh = database.begin().await?;
        let everything = self.store().scan()?.into_iter().map(|entry| (entry.path, Some(entry.stamp))).collect();
        sync::reindex(&mut fresh, &self.files, &everything).await?;
        for table in TABLES {
            if contents(&mut self.index, table).await != Ok(contents(&mut fresh, table).await?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The next question fills it again.
    pub(crate) async fn discard_index(self) -> Result<()> {
        let Self { index, mut shelf, files, lock, .. } = self;
        drop(index);
        shelf.close().await;
        if !lock.is_read_only() {
            Database::open(&files.store, Start::Afresh).await?.close().await;
        }
        Ok(())
    }
}

async fn contents(index: &mut Index, table: &str) -> Result<Vec<Value>> {
    let sql = format!("SELECT json_array(file, json(doc)) AS doc FROM {table} ORDER BY file, rowid");
    index.select(&sql, json!([])).await
}
