//! `override`, `reading` and `finalize`: from a checked chapter to its record.

use fumai_book::FinalizedChapter;
use fumai_book::story::check::Verdict;
use fumai_book::story::ledger::{Contract, ContractTerms, Rationale, parse_constraint, parse_rationale};
use fumai_book::story::review::Decision;

use super::*;

/// Sign a contract that waives a soft constraint; it takes effect when the chapter is finalized
#[derive(clap::Args)]
pub struct Override {
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
    /// As `check` names it, such as SOFT_MICROPAYOFF
    constraint: String,
    /// As `check` lists them, such as ARC_TIMING
    #[arg(long, value_name = "R", required_unless_present_any = ["revise", "withdraw"])]
    rationale: Option<String>,
    /// Why the chapter breaks it
    #[arg(long, value_name = "TEXT", required_unless_present_any = ["revise", "withdraw"])]
    reason: Option<String>,
    /// How readers will be paid back
    #[arg(long, value_name = "TEXT", required_unless_present_any = ["revise", "withdraw"])]
    plan: Option<String>,
    /// By default the end of the genre's payback window
    #[arg(long, value_name = "M", value_parser = arguments::chapter)]
    due: Option<ChapterNumber>,
    /// Change the given terms of a contract whose chapter is not finalized yet
    #[arg(long)]
    revise: bool,
    /// Take back a contract whose chapter is not finalized yet
    #[arg(long, conflicts_with_all = ["revise", "rationale", "reason", "plan", "due"])]
    withdraw: bool,
}

impl Override {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let chapter = self.chapter;
        let constraint = parse_constraint(&self.constraint)?;
        let what = constraint.label();
        let rationale = self.rationale.as_deref().map(parse_rationale).transpose()?;
        if self.withdraw {
            let done = phrase!("已撤回第{chapter}章关于“{what}”的约定", "Chapter {chapter}'s contract on \"{what}\" is withdrawn"; what);
            out.one(&book.withdraw_contract(chapter, constraint)?, done);
            return Ok(Outcome::Done);
        }
        let fill = |old: ContractTerms| ContractTerms {
            constraint_type: constraint,
            rationale_type: rationale.unwrap_or(old.rationale_type),
            rationale_text: self.reason.unwrap_or(old.rationale_text),
            payback_plan: self.plan.unwrap_or(old.payback_plan),
            due_chapter: self.due.or(old.due_chapter),
        };
        let contract = if self.revise {
            book.revise_contract(chapter, constraint, fill)?
        } else {
            let blank = ContractTerms {
                constraint_type: constraint,
                rationale_type: Rationale::EditorialIntent,
                rationale_text: String::new(),
                payback_plan: String::new(),
                due_chapter: None,
            };
            book.sign(chapter, fill(blank))?
        };
        let Contract { principal, due_chapter: due, .. } = &contract;
        let news = phrase!(
            "第{chapter}章已为“{what}”立约：定稿后欠账 {principal}，第{due}章到期",
            "Chapter {chapter} waives \"{what}\": finalizing opens a debt of {principal}, due in chapter {due}"; what
        );
        out.one(&contract, news);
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
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let chapter = self.chapter;
        match self.step {
            Step::Accept => book.accept_reading(chapter)?,
            Step::Rebase => book.rebase_reading(chapter)?,
            Step::Discard => book.discard_reading(chapter)?,
            Step::SameAs { name, known } => book.decide(chapter, Decision::SameAs { name, known: Some(known) })?,
        }
        let news = phrase!("第{chapter}章的审读已更新", "The reading of chapter {chapter} is updated");
        out.one(&json!({ "chapter": chapter }), news);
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
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let finalized = book.finalize(self.range, self.as_is)?;
        out.each(&finalized.chapters, describe);
        finalized.refusal.iter().for_each(|refusal| out.fault(refusal));
        Ok(if finalized.refusal.is_some() { Outcome::FellShort } else { Outcome::Done })
    }
}

fn describe(
    FinalizedChapter { chapter, verdict, as_is, new_threads, new_characters }: &FinalizedChapter,
) -> Vec<Phrase> {
    let verdict = match verdict {
        None => phrase!("未审", "not reviewed"),
        Some(Verdict::Conditional) if !as_is => phrase!("凭破例约定通过", "passes by contract"),
        Some(verdict) => verdict.label(),
    };
    let done = if *as_is { phrase!("已照原样记录", "recorded as is") } else { phrase!("已定稿", "finalized") };
    let heading = phrase!("第{chapter}章{done}（{verdict}）", "Chapter {chapter} {done} ({verdict})"; done, verdict);
    let threads = new_threads.iter().map(|id| phrase!("  新伏笔：{id}", "  New thread: {id}"));
    let people = new_characters.iter().map(|name| phrase!("  新人物：{name}", "  New character: {name}"));
    [heading].into_iter().chain(threads).chain(people).collect()
}
