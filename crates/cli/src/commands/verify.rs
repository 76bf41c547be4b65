//! `fumai verify`.

use fumai_book::story::record::VerifyStage;
use fumai_book::{ContradictedChapter, ModelRole, RunKind, Verified};

use super::check::describe_slip;
use super::run::{Through, describe_spent, one_chapter_only};
use super::*;

/// Have a model hold chapters against the earlier ones. Alone, it lists the contradictions found so far
#[derive(clap::Args)]
pub struct Verify {
    /// 42, 1-120 or all. By paste, one chapter, in two steps; after a reading, only the second is left
    #[arg(value_parser = arguments::range, default_value = "all")]
    range: ChapterRange,
    #[command(flatten)]
    through: Through,
}

impl Verify {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let only = |option| {
            Some(self.range.first()).filter(|_| self.range.width() == 1).ok_or_else(|| one_chapter_only(option))
        };
        if self.through.prompt {
            out.each(&[book.verify_prompt(only("--prompt")?)?], |prompt| &prompt.text);
            return Ok(Outcome::Done);
        }
        let mut outcome = Outcome::Done;
        if let Some(reply) = self.through.reply()? {
            out.notes(describe(&book.paste_verification(only("--reply")?, &reply)?));
        } else if let Some(cap) = self.through.cap_of_call().filter(|_| self.range.width() == 1) {
            let model = Library::for_user()?.model_for(ModelRole::Reading)?;
            out.notes(describe(&wait_for(book.verify_chapter(self.range.first(), &model, cap, &job(*out)))?));
        } else {
            let Some(ran) = self.through.run(book, RunKind::Verify, self.range, out)? else { return Ok(outcome) };
            outcome = ran;
        }
        let mut board = book.contradictions()?;
        board.chapters.retain(|own| self.range.contains(own.chapter));
        out.each(&board.chapters, |ContradictedChapter { chapter, title, slips }| {
            let heading = phrase!("第{chapter}章 {title}", "Chapter {chapter} {title}");
            [heading].into_iter().chain(slips.iter().flat_map(describe_slip)).collect::<Vec<_>>()
        });
        let (verified, total) = (board.verified, board.total);
        out.note(phrase!(
            "全书已核对 {verified} / {total} 章",
            "Verified in the whole book: {verified} of {total} chapters"
        ));
        Ok(outcome)
    }
}

fn describe(Verified { chapter, stage, contradictions, set_aside, spent }: &Verified) -> impl Iterator<Item = Phrase> {
    let outcome = match stage {
        VerifyStage::Done => {
            phrase!("第{chapter}章有 {contradictions} 处矛盾", "Contradictions in chapter {chapter}: {contradictions}")
        }
        _ => phrase!(
            "还有一步：fumai verify {chapter} --prompt",
            "There is a step left: fumai verify {chapter} --prompt"
        ),
    };
    let unfound = phrase!(
        "⚠️ {set_aside} 处的引文不在正文里，未列出",
        "⚠️ Not listed, for a quotation that is not in the prose: {set_aside}"
    );
    [Some(outcome), (*set_aside > 0).then_some(unfound), (spent.calls > 0).then(|| describe_spent(spent))]
        .into_iter()
        .flatten()
}
