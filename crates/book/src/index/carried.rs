//! The facts that take longest to work out depend on a chapter's prose alone, so they follow it to a new name or number.

use std::collections::HashMap;

use fumai_text::{ChapterNumber, Result};
use serde_json::{Map, Value, json};

use super::rows::Sketch;
use super::{Index, Row};
use crate::store::{BookPath, ContentHash};

/// Of their rows, only `chapter` depends on anything but the prose.
const OF_PROSE: [&str; 1] = [Sketch::TABLE];

type LooseRow = Map<String, Value>;

/// Rows with their tables, by the hash of the exact prose that they came from.
#[derive(Default)]
pub(crate) struct Carried(HashMap<ContentHash, Vec<(&'static str, LooseRow)>>);

impl Carried {
    /// From files that are about to be indexed again.
    pub async fn off(index: &mut Index, paths: &[&BookPath]) -> Result<Self> {
        let mut carried = Self::default();
        for table in OF_PROSE {
            let sql = format!(
                "SELECT '[' || hash || ',' || own.doc || ']' AS doc FROM {table} AS own JOIN (
                     SELECT min(file) AS file, doc AS hash FROM prose_hashes
                     WHERE file IN (SELECT value FROM json_each(?)) GROUP BY doc) USING (file)
                 ORDER BY own.rowid"
            );
            for (hash, row) in index.select(&sql, json!([paths])).await? {
                carried.0.entry(hash).or_default().push((table, row));
            }
        }
        Ok(carried)
    }

    pub(super) fn rows(&self, prose: &ContentHash, chapter: ChapterNumber) -> Option<Vec<(&'static str, String)>> {
        let renumbered = |(table, row): &(&'static str, LooseRow)| {
            let mut row = row.clone();
            row.insert("chapter".to_owned(), json!(chapter));
            (*table, Value::Object(row).to_string())
        };
        Some(self.0.get(prose)?.iter().map(renumbered).collect())
    }
}
