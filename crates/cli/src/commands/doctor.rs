//! `fumai doctor`.

use fumai_book::Mend;

use super::*;

/// Check the book and its index, and say how to mend each fault
#[derive(clap::Args)]
pub struct Doctor {
    /// First mend what is safe: rebuild the index, and relink records to their prose
    #[arg(long)]
    mend: bool,
}

impl Doctor {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        if self.mend {
            book.mend(Mend::RebuildIndex)?;
            book.mend(Mend::Relink)?;
        }
        let problems = book.doctor()?;
        out.each(&problems, |problem| {
            let advice = problem.advice.as_ref().map(|advice| format!("\n   {}", out.say(advice)));
            format!("⚠️ {}{}", out.say(&problem.message), advice.unwrap_or_default())
        });
        if problems.is_empty() {
            out.note(phrase!("没有发现问题。", "No faults found."));
            return Ok(Outcome::Done);
        }
        if problems.iter().any(|problem| problem.mend.is_some()) {
            out.note(phrase!("加上 --mend 可以修好其中稳妥的部分。", "Add --mend to repair those that are safe to."));
        }
        Ok(Outcome::FellShort)
    }
}
