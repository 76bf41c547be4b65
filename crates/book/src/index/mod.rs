//! The SQLite index. It holds nothing that the files do not: delete it and the same answers come back.

mod cache;
mod carried;
mod facts;
mod open;
mod rows;

use std::collections::BTreeMap;
use std::ops::BitOr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fumai_text::{Fault, Result};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Sqlite, Transaction};

pub(crate) use cache::cached;
use cache::{Recollection, Tables};
pub(crate) use carried::Carried;
pub(crate) use facts::{Facts, UNSTAMPED};
pub(crate) use open::{Database, Start};
pub use rows::Problem;
pub(crate) use rows::{ChapterEntry, ReadingEntry, Row, Signature, Sketch, SummaryEntry, TABLES, Transition};

use crate::error::BookError;
use crate::store::{BookPath, Entry};

/// One transaction on the index; dropping it rolls back.
///
/// SQL text is always the program's own. Values go in `params`, a JSON array whose numbers and strings are bound as
/// they are and whose lists are bound as JSON, for `json_each`.
pub(crate) struct Index {
    transaction: Transaction<'static, Sqlite>,
    failed: Arc<AtomicBool>,
    recollection: Recollection,
}

/// Tells two sets of files apart without listing them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
pub(crate) struct Digest(usize, i64);

impl Digest {
    pub fn of(entries: &[Entry]) -> Self {
        Self(entries.len(), entries.iter().map(|entry| entry.stamp).sum())
    }
}

impl Index {
    /// The rows of `T`'s table that `clause` (WHERE, ORDER BY, LIMIT) selects.
    pub async fn rows<T: Row>(&mut self, clause: &str, params: Value) -> Result<Vec<T>> {
        self.select(&format!("SELECT doc FROM {} {clause}", T::TABLE), params).await
    }

    /// Any query whose one column, `doc`, is JSON. The rows cross from SQLite's thread as a single value, which is
    /// several times faster than one by one.
    pub async fn select<T: DeserializeOwned>(&mut self, sql: &str, params: Value) -> Result<Vec<T>> {
        self.recollection.note_query(sql);
        let sql = format!("SELECT '[' || coalesce(group_concat(doc), '') || ']' FROM ({sql})");
        let mut query = sqlx::query_scalar::<_, String>(AssertSqlSafe(sql));
        for param in params.as_array().into_iter().flatten() {
            query = match param {
                Value::Number(number) => query.bind(number.as_i64()),
                Value::Null => query.bind(None::<i64>),
                Value::Bool(yes) => query.bind(*yes),
                Value::String(text) => query.bind(text.as_str()),
                list => query.bind(list.to_string()),
            };
        }
        let rows = query.fetch_one(&mut *self.transaction).await.map_err(|error| fail(&self.failed, &error))?;
        serde_json::from_str(&rows).map_err(|error| fail(&self.failed, &error))
    }

    /// A query that gives exactly one row.
    pub async fn one<T: DeserializeOwned>(&mut self, sql: &str, params: Value) -> Result<T> {
        self.select(sql, params).await?.pop().ok_or_else(|| fail(&self.failed, &sqlx::Error::RowNotFound))
    }

    pub async fn digest(&mut self) -> Result<Digest> {
        self.one("SELECT json_array(count(*), coalesce(sum(stamp), 0)) AS doc FROM files", json!([])).await
    }

    /// Forgets `paths`, then learns `facts`.
    pub async fn replace(&mut self, paths: &[&BookPath], facts: &[Facts]) -> Result<()> {
        if paths.is_empty() {
            return Ok(());
        }
        let sql = "SELECT DISTINCT tables AS doc FROM files WHERE path IN (SELECT value FROM json_each(?))";
        let held: Vec<Tables> = self.select(sql, json!([paths])).await?;
        self.revise(held.into_iter().chain(facts.iter().map(Facts::tables)).fold(Tables::FILES, Tables::bitor)).await?;
        self.execute("DELETE FROM files WHERE path IN (SELECT value FROM json_each(?))", json!(paths).to_string())
            .await?;
        let stamps: Vec<_> =
            facts.iter().map(|facts| (&facts.path, facts.stamp, facts.encoding, facts.tables())).collect();
        self.execute(
            "INSERT INTO files SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?)",
            json!(stamps).to_string(),
        )
        .await?;
        let mut tables: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for facts in facts {
            let file = json!(facts.path);
            facts.rows.iter().for_each(|(table, doc)| tables.entry(table).or_default().push(format!("[{file},{doc}]")));
        }
        for (table, rows) in tables {
            let insert = format!("INSERT INTO {table} (file, doc) SELECT value ->> 0, value -> 1 FROM json_each(?)");
            self.execute(&insert, format!("[{}]", rows.join(","))).await?;
        }
        Ok(())
    }

    pub async fn restamp(&mut self, entries: &[(&BookPath, i64)]) -> Result<()> {
        self.revise(Tables::FILES).await?;
        let sql = "UPDATE files SET stamp = value ->> 1 FROM json_each(?) WHERE files.path = value ->> 0";
        self.execute(sql, json!(entries).to_string()).await
    }

    pub async fn commit(self) -> Result<()> {
        self.transaction.commit().await.map_err(|error| fail(&self.failed, &error))
    }

    async fn execute(&mut self, sql: &str, json: String) -> Result<()> {
        let done = sqlx::query(AssertSqlSafe(sql)).bind(json).execute(&mut *self.transaction).await;
        done.map(drop).map_err(|error| fail(&self.failed, &error))
    }
}

fn fail(failed: &AtomicBool, error: &dyn std::error::Error) -> Fault {
    failed.store(true, Ordering::Relaxed);
    BookError::Index(error.to_string()).into()
}
