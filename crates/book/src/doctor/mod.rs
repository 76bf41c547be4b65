//! The thorough check of a book, and the repairs that can lose nothing.

pub(crate) mod copies;
mod likeness;
pub(crate) mod names;
mod relink;

pub use copies::{Conflict, ConflictLine, ConflictSide};
use fumai_text::{Fault, Result, phrase};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::problems::link;
use crate::store::BookPath;
use crate::{Book, Problem};

/// A repair that needs no decision from the author.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Mend {
    RebuildIndex,
    Relink,
}

impl Book {
    /// Reads every file afresh, and changes none.
    pub async fn doctor(&self) -> Result<Vec<Problem>> {
        let fresh = self.fresh_index().await?;
        let mut desk = self.edit().await?;
        if !desk.index_agrees_with(fresh).await? {
            // The other checks ask the index, so what they found could be false.
            return Ok(vec![false_index()]);
        }
        let mut problems = desk.problems().await?;
        problems.extend(desk.store().links().iter().map(link));
        problems.extend(desk.store().damaged_journals().iter().map(damaged_journal));
        drop(desk);
        problems.extend(self.store.damaged_history().into_iter().map(|(path, fault)| Problem::new(&path, fault)));
        Ok(problems)
    }

    pub async fn mend(&self, mend: Mend) -> Result<()> {
        let desk = self.edit().await?;
        match mend {
            Mend::RebuildIndex => desk.discard_index().await,
            Mend::Relink => desk.relink().await,
        }
    }
}

fn false_index() -> Problem {
    let message = phrase!("索引和书里的文件对不上", "The index does not agree with the book's files");
    let advice = phrase!("重建索引即可，文字不受影响。", "Rebuild the index. Your text is not affected.");
    let fault = Fault::new("index_differs", message).advise(advice);
    Problem { mend: Some(Mend::RebuildIndex), ..Problem::new(&".fumai/index.db", fault) }
}

fn damaged_journal(path: &BookPath) -> Problem {
    let message = phrase!(
        "有一次改动中途中断，没能接着做完：{path}",
        "A change was interrupted and could not be finished: {path}"
    );
    let advice = phrase!(
        "如果少了文字，用记事本在那个文件夹里找；不少就删掉它。",
        "If text is missing, look for it in that folder with a text editor; if none is, delete the folder."
    );
    Problem::new(path, Fault::new("journal_damaged", message).advise(advice))
}
