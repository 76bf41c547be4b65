//! The files that a backup lacks because they could not be read.

use crate::prelude::*;

/// A message has room for few names, and so has a zip's comment.
const MOST_NAMED: usize = 10;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct LeftOut {
    count: usize,
    first: Vec<String>,
    /// The advice for the first file's fault.
    remedy: Phrase,
}

impl LeftOut {
    pub fn of<'a>(unreadable: impl Iterator<Item = (&'a BookPath, &'a Fault)>) -> Self {
        let files: Vec<_> = unreadable.collect();
        Self {
            count: files.len(),
            first: files.iter().take(MOST_NAMED).map(|(path, _)| path.to_string()).collect(),
            remedy: files.first().and_then(|(_, fault)| fault.advice.clone()).unwrap_or_default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn fault(&self) -> Option<Fault> {
        if self.is_empty() {
            return None;
        }
        let named = Phrase::list_verbatim(&self.first);
        let files = match self.count.saturating_sub(self.first.len()) {
            0 => named,
            more => phrase!("{named} 和另外 {more} 个文件", "{named} and {more} more"; named),
        };
        let message = phrase!(
            "备份不全：{files} 读不出来，其余的都已备份",
            "The backup is incomplete: {files} could not be read. The rest is kept";
            files
        );
        let remedy = &self.remedy;
        let advice =
            phrase!("{remedy}以前完整的备份都还在。", "{remedy} Earlier whole backups are still there."; remedy);
        Some(Fault::new("backup_incomplete", message).advise(advice))
    }
}
