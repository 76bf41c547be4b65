//! Opening the index, and starting it afresh when it is not this folder's, not this build's, or damaged.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fumai_text::Result;
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use super::cache::{Cache, Recollection};
use super::{Index, fail};
use crate::store::{Store, patiently};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Existing,
    Afresh,
    /// For a folder that cannot be written to.
    InMemory,
}

pub(crate) struct Database {
    pool: SqlitePool,
    file: Option<PathBuf>,
    failed: Arc<AtomicBool>,
    cache: Cache,
}

impl Database {
    pub async fn open(store: &Store, start: Start) -> Result<Self> {
        let failed = Arc::default();
        let file = if start == Start::InMemory { None } else { Some(store.index_file()?) };
        let identity = format!("{} {}", env!("INDEX_FINGERPRINT"), store.root().display());
        let pool = connect(file.as_deref(), &identity, start).await.map_err(|error| fail(&failed, &error))?;
        Ok(Self { pool, file, failed, cache: Cache::default() })
    }

    pub async fn begin(&self) -> Result<Index> {
        let transaction = self.pool.begin().await.map_err(|error| fail(&self.failed, &error))?;
        Ok(Index { transaction, failed: Arc::clone(&self.failed), recollection: Recollection::of(&self.cache) })
    }

    /// Whether any query has failed, after which the file is not to be trusted.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }

    pub async fn close(self) {
        self.pool.close().await;
    }
}

impl Drop for Database {
    /// A command that met a damaged index leaves none behind for the next.
    fn drop(&mut self) {
        if let Some(file) = self.file.as_ref().filter(|_| self.has_failed()) {
            patiently(|| std::fs::remove_file(file)).ok();
        }
    }
}

async fn connect(file: Option<&Path>, identity: &str, start: Start) -> sqlx::Result<SqlitePool> {
    // A rollback journal: a command that only reads leaves nothing to check-point, and it works on network drives.
    let options = SqliteConnectOptions::new()
        .create_if_missing(start != Start::Existing)
        .journal_mode(SqliteJournalMode::Delete)
        .synchronous(SqliteSynchronous::Normal)
        .pragma("trusted_schema", "OFF");
    if let (Some(file), Start::Afresh) = (file, start) {
        for leftover in [file.with_extension("db-journal"), file.with_extension("db-wal"), file.to_owned()] {
            patiently(|| std::fs::remove_file(&leftover)).ok();
        }
    }
    let options = file.map_or_else(|| options.clone().in_memory(true), |file| options.clone().filename(file));
    let pool =
        SqlitePoolOptions::new().max_connections(1).idle_timeout(None).max_lifetime(None).test_before_acquire(false);
    let pool = pool.connect_with(options).await?;
    let ready = if start == Start::Existing { recognize(&pool, identity).await } else { create(&pool, identity).await };
    if ready.is_err() {
        pool.close().await;
    }
    ready.map(|()| pool)
}

async fn recognize(pool: &SqlitePool, identity: &str) -> sqlx::Result<()> {
    sqlx::query("SELECT 1 FROM origin WHERE identity = ?").bind(identity).fetch_one(pool).await.map(drop)
}

async fn create(pool: &SqlitePool, identity: &str) -> sqlx::Result<()> {
    sqlx::migrate!("../../migrations").run(pool).await?;
    sqlx::query("INSERT INTO origin VALUES (?)").bind(identity).execute(pool).await.map(drop)
}
