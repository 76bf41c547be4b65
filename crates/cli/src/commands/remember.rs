//! `fumai remember`.

use fumai_book::{Learnt, MovingIn, MovingOrder, RunKind};

use super::run::Through;
use super::*;

/// Move in: have a model read written chapters for the memory, many at a time. Alone, it says how far that has come
#[derive(clap::Args)]
pub struct Remember {
    /// 42, 1-120 or all
    #[arg(value_parser = arguments::range, default_value = "all")]
    range: ChapterRange,
    /// Chapters to a prompt; by default 10
    #[arg(long, value_name = "K", requires = "prompt", value_parser = clap::value_parser!(u32).range(1..=30))]
    size: Option<u32>,
    #[command(flatten)]
    through: Through,
}

impl Remember {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        if self.through.prompt {
            let next = book.moving_prompt(MovingOrder { range: Some(self.range), size: self.size })?;
            out.one(&next, &next.prompt.text);
        } else if let Some(reply) = self.through.reply()? {
            let learnt = book.paste_memories(&reply)?;
            out.one(&learnt, describe_learnt(&learnt));
            out.note(describe_progress(&book.moving_in()?));
        } else if let Some(outcome) = self.through.run(book, RunKind::Remember, self.range, out)? {
            out.each(&[book.moving_in()?], describe_progress);
            return Ok(outcome);
        }
        Ok(Outcome::Done)
    }
}

fn describe_learnt(
    Learnt { chapters, passed_over, facts, set_aside, digests, new_threads, new_characters }: &Learnt,
) -> Vec<Phrase> {
    let [chapters, threads, people] = [chapters.len(), new_threads.len(), new_characters.len()];
    let kept = phrase!(
        "记下 {chapters} 章：事实 {facts} 条，新人物 {people} 个，新伏笔 {threads} 条，梗概 {digests} 段",
        "Chapters kept: {chapters}; {facts} facts, {people} new people, {threads} new threads, {digests} digests"
    );
    let unfound = phrase!(
        "⚠️ {set_aside} 条的引文不在正文里，未计入",
        "⚠️ Not counted, for a quotation that is not in the prose: {set_aside}"
    );
    let passed = passed_over.iter().map(|chapter| {
        phrase!(
            "⚠️ 第{chapter}章的引文多数对不上，没有记下",
            "⚠️ Chapter {chapter} was not kept: most of its quotations are not in it"
        )
    });
    [kept].into_iter().chain((*set_aside > 0).then_some(unfound)).chain(passed).collect()
}

fn describe_progress(MovingIn { total, remembered, waiting, digests_due }: &MovingIn) -> Vec<Phrase> {
    let left = Phrase::list(waiting.iter().map(|range| range.label()));
    let lines = [
        Some(phrase!("{total} 章里已记下 {remembered} 章", "In the memory: {remembered} of {total} chapters")),
        (!waiting.is_empty()).then(|| phrase!("还没读：{left}", "Not read yet: {left}"; left)),
        (*digests_due > 0).then(|| phrase!("待写的梗概：{digests_due} 段", "Digests to write: {digests_due}")),
    ];
    lines.into_iter().flatten().collect()
}
