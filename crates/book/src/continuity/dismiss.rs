//! Saying for good that a slip is none, and taking that back.

use fumai_story::continuity::Dismissal;
use fumai_text::{ChapterNumber, Fault, Result, phrase};

use crate::desk::Desk;
use crate::store::{Cause, CauseKind};
use crate::{Book, layout};

impl Book {
    /// Dismisses the chapter's slips about `subject`, or only the one in `quote`. Returns what was noted.
    pub async fn dismiss_slips(
        &self,
        chapter: ChapterNumber,
        subject: &str,
        quote: Option<&str>,
        everywhere: bool,
    ) -> Result<Vec<Dismissal>> {
        let mut desk = self.edit().await?;
        let page = desk.page_of(chapter).await?;
        let mut all = desk.dismissals()?;
        let mut added = Vec::new();
        for slip in desk.all_slips(&[&page]).await?.concat() {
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
        desk.write_json(layout::fixed(layout::DISMISSED), &all)?;
        desk.commit(Cause::new(CauseKind::Review, phrase!("不再提醒“{subject}”", "Dismiss \"{subject}\""))).await?;
        Ok(added)
    }

    pub async fn restore_slips(&self, dismissal: Dismissal) -> Result<()> {
        let mut desk = self.edit().await?;
        let mut all = desk.dismissals()?;
        all.retain(|other| *other != dismissal);
        desk.write_json(layout::fixed(layout::DISMISSED), &all)?;
        let subject = dismissal.subject;
        desk.commit(Cause::new(CauseKind::Review, phrase!("恢复提醒“{subject}”", "Watch \"{subject}\" again"))).await
    }
}

impl Desk {
    pub(crate) fn dismissals(&mut self) -> Result<Vec<Dismissal>> {
        Ok(self.read_json(&layout::fixed(layout::DISMISSED))?.unwrap_or_default())
    }
}
