//! Holding the index against one that is built from nothing.

use std::sync::Arc;

use fumai_text::Result;
use serde_json::{Value, json};

use super::files::Files;
use super::{Desk, sync};
use crate::Book;
use crate::index::{Database, Index, Start, TABLES};

impl Book {
    /// Takes no lock, since it reads the whole book. [`Desk::index_agrees_with`] brings it up to date.
    pub(crate) async fn fresh_index(&self) -> Result<Index> {
        let mut fresh = Database::open(&self.store, Start::InMemory).await?.begin().await?;
        catch_up(&mut fresh, &Files::new(Arc::clone(&self.store))).await?;
        Ok(fresh)
    }
}

async fn catch_up(index: &mut Index, files: &Files) -> Result<()> {
    let indexed = index.digest().await?;
    let outdated = sync::outdated(index, indexed, &files.store.scan()?).await?;
    sync::reindex(index, files, &outdated).await
}

impl Desk {
    pub(crate) async fn index_agrees_with(&mut self, mut fresh: Index) -> Result<bool> {
        catch_up(&mut fresh, &self.files).await?;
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
