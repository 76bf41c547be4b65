//! `override`, `reading` and `finalize`: from a checked chapter to its record.

use fumai_book::story::check::Verdict;
use fumai_book::story::ledger::{ContractTerms, parse_constraint, parse_rationale};
use fumai_book::story::review::Decision;
use fumai_book::text::{ChapterNumber, ChapterRange, phrase};
use fumai_book::{FinalizedChapter, Result};
use serde_json::json;

use crate::{Context, Outcome, arguments};

/// Sign a contract that waives a soft constraint; it takes effect when the chapter is finalized
#[derive(clap::Args)]
pub struct Override {
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
    /// As `check` names it, such as SOFT_MICROPAYOFF
    constraint: String,
    /// As `check` lists them, such as ARC_TIMING
    #[arg(long, value_name = "R")]
    rationale: String,
    /// Why the chapter breaks it
    #[arg(long, value_name = "TEXT")]
    reason: String,
    /// How readers will be paid back
    #[arg(long, value_name = "TEXT")]
    plan: String,
    /// By default the end of the genre's payback window
    #[arg(long, value_name = "M", value_parser = arguments::chapter)]
    due: Option<ChapterNumber>,
}

impl Override {
    pub async fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let terms = ContractTerms {
            constraint_type: parse_constraint(&self.constraint)?,
            rationale_type: parse_rationale(&self.rationale)?,
            rationale_text: self.reason,
            payback_plan: self.plan,
            due_chapter: self.due,
        };
        out.one(&context.book().await?.sign(self.chapter, terms).await?, |contract| {
            let (chapter, what, principal, due) = (self.chapter, contract.constraint_type.label(), contract.principal, contract.due_chapter);
            out.lines([phrase!(
                "第{chapter}章已为“{what}”立约：定稿后欠账 {principal}，第{due}章到期",
                "Chapter {chapter} waives \"{what}\": finalizing opens a debt of {principal}, due in chapter {due}"; what
            )])
        });
        Ok(Outcome::Done)
    }
}

/// Deal with a reading that no longer fits its chapter
#[derive(clap::Args)]
pub struct Reading {
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Keep it after a small edit, if every quotation is still there
    Accept,
    /// Base it on the state that earlier chapters now leave
    Rebase,
    /// Drop it, and fall back on the record's or the built-in one
    Discard,
    /// Say that a name or thread it took for new is a known one
    SameAs { name: String, known: String },
}

impl Reading {
    pub async fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let (book, chapter) = (context.book().await?, self.chapter);
        match self.step {
            Step::Accept => book.accept_reading(chapter).await?,
            Step::Rebase => book.rebase_reading(chapter).await?,
            Step::Discard => book.discard_reading(chapter).await?,
            Step::SameAs { name, known } => book.decide(chapter, Decision::SameAs { name, known: Some(known) }).await?,
        }
        out.one(&json!({ "chapter": chapter }), |_| {
            out.lines([phrase!("第{chapter}章的审读已更新", "The reading of chapter {chapter} is updated")])
        });
        Ok(Outcome::Done)
    }
}

/// Record chapters, in order, up to the first that is refused
#[derive(clap::Args)]
pub struct Finalize {
    /// 42, 1-120 or all
    #[arg(value_parser = arguments::range)]
    range: ChapterRange,
    /// Record a chapter that fails too; it stays shown as failed
    #[arg(long)]
    as_is: bool,
}

impl Finalize {
    pub async fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let finalized = context.book().await?.finalize(self.range, self.as_is).await?;
        out.each(&finalized.chapters, |FinalizedChapter { chapter, verdict, as_is, new_threads, new_characters }| {
            let verdict = match verdict {
                None => phrase!("未审", "not reviewed"),
                Some(Verdict::Conditional) if !as_is => phrase!("凭破例约定通过", "passes by contract"),
                Some(verdict) => verdict.label(),
            };
            let done = if *as_is {
                phrase!("已照原样记录", "recorded as is")
            } else {
                phrase!("已定稿", "finalized")
            };
            let threads = new_threads.iter().map(|id| phrase!("  新伏笔：{id}", "  New thread: {id}"));
            let people = new_characters.iter().map(|name| phrase!("  新人物：{name}", "  New character: {name}"));
            out.lines(
                [phrase!("第{chapter}章{done}（{verdict}）", "Chapter {chapter} {done} ({verdict})"; done, verdict)]
                    .into_iter()
                    .chain(threads)
                    .chain(people),
            )
        });
        finalized.refusal.iter().for_each(|refusal| out.fault(refusal));
        Ok(if finalized.refusal.is_some() { Outcome::FellShort } else { Outcome::Done })
    }
}
