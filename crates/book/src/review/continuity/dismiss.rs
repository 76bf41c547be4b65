//! Saying for good that a slip is none, and taking that back.

use fumai_story::continuity::Dismissal;

use super::all_slips;
use crate::manuscript::Page;
use crate::prelude::*;

impl Book {
    /// Dismisses the chapter's slips about `subject`, or only the one in `quote`. Returns what was noted.
    pub fn dismiss_slips(
        &self,
        chapter: ChapterNumber,
        subject: &str,
        quote: Option<&str>,
        everywhere: bool,
    ) -> Result<Vec<Dismissal>> {
        let mut tx = self.transaction()?;
        let page = Page::read(&tx, chapter)?;
        let mut all = read_dismissals(&tx)?;
        let mut added = Vec::new();
        for slip in all_slips(&tx, &[&page]).concat() {
            let passage = &page.prose()[slip.bytes.clone()];
            let is_meant = slip.subject == subject && quote.is_none_or(|quote| quote == passage);
            if is_meant && !all.iter().chain(&added).any(|dismissal| dismissal.covers(&slip, passage)) {
                let quote = (!everywhere).then(|| passage.to_owned());
                added.push(Dismissal { rule: slip.rule, subject: slip.subject, quote });
            }
        }
        if added.is_empty() {
            let message = phrase!(
                "第{chapter}章没有关于“{subject}”的连贯提醒",
                "Chapter {chapter} has no continuity finding about \"{subject}\""
            );
            return Err(Fault::new("slip_missing", message));
        }
        all.extend(added.iter().cloned());
        tx.write_json(layout::fixed(layout::DISMISSED), &all)?;
        tx.commit(CauseKind::Review, phrase!("不再提醒“{subject}”", "Dismiss \"{subject}\""))?;
        Ok(added)
    }

    pub fn restore_slips(&self, dismissal: Dismissal) -> Result<()> {
        let mut tx = self.transaction()?;
        let mut all = read_dismissals(&tx)?;
        all.retain(|other| *other != dismissal);
        tx.write_json(layout::fixed(layout::DISMISSED), &all)?;
        let subject = dismissal.subject;
        tx.commit(CauseKind::Review, phrase!("恢复提醒“{subject}”", "Watch \"{subject}\" again"))
    }
}

pub(crate) fn read_dismissals(book: &Snapshot) -> Result<Vec<Dismissal>> {
    Ok(book.read_json(&layout::fixed(layout::DISMISSED))?.unwrap_or_default())
}
