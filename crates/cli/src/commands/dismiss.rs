//! `fumai dismiss`.

use fumai_book::story::continuity::Dismissal;

use super::*;

/// Say for good that a continuity finding of `check` is no fault
#[derive(clap::Args)]
pub struct Dismiss {
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
    /// The name, item or word that the finding is about
    subject: String,
    /// In the whole book, not only in this chapter's passages
    #[arg(long)]
    everywhere: bool,
}

impl Dismiss {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let noted = book.dismiss_slips(self.chapter, &self.subject, None, self.everywhere)?;
        out.each(&noted, |Dismissal { rule, subject, .. }| {
            let rule = rule.label();
            phrase!("不再提醒：{rule}（{subject}）", "Dismissed: {rule} ({subject})"; rule)
        });
        Ok(Outcome::Done)
    }
}
