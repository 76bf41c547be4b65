//! The thorough check of a book, and the repairs that can lose nothing.

mod copies;

pub use copies::*;

use crate::manuscript::problems::{all_problems, link};
use crate::manuscript::strays::relink;
use crate::prelude::*;
use crate::storage::{Mend, Problem};

impl Book {
    /// Reads every file afresh, and changes none.
    pub fn doctor(&self) -> Result<Vec<Problem>> {
        let book = self.fresh_snapshot()?;
        if !book.index_is_true() {
            // The other checks ask the index, so what they found could be false.
            return Ok(vec![false_index()]);
        }
        let mut problems = all_problems(&book);
        problems.extend(book.store().links().iter().map(link));
        problems.extend(book.store().damaged_journals().iter().map(damaged_journal));
        problems.extend(self.store.damaged_history().into_iter().map(|(path, fault)| Problem::new(&path, fault)));
        Ok(problems)
    }

    pub fn mend(&self, mend: Mend) -> Result<()> {
        if mend == Mend::RebuildIndex {
            return self.rebuild_index();
        }
        let mut tx = self.transaction()?;
        relink(&mut tx)?;
        tx.commit(CauseKind::Edit, phrase!("重新对上定稿记录", "Relink records"))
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
