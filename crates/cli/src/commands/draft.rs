//! `draft` and `candidate`: a chapter from its plan, by a model.

use fumai_book::{DraftOrder, Drafted, ModelRole, RunKind, RunRequest};

use super::history::describe_diff;
use super::run::{self, Spending};
use super::*;

/// Draft planned chapters with a model. In a range, each is read before the next is drafted
#[derive(clap::Args)]
pub struct Draft {
    /// 42, 1-120, or all for every planned chapter that has no text
    #[arg(value_parser = arguments::range)]
    range: ChapterRange,
    /// The length to ask for, in characters, if not the book's target
    #[arg(long, value_name = "L", value_parser = arguments::amount)]
    length: Option<u32>,
    /// Only print the prompt
    #[arg(long)]
    prompt: bool,
    /// Take the draft from a model's reply that you saved, and call no service
    #[arg(long, value_name = "FILE", conflicts_with_all = ["prompt", "Spending"])]
    reply: Option<PathBuf>,
    /// Write on from this candidate
    #[arg(long = "continue", value_name = "ID")]
    continues: Option<String>,
    #[command(flatten)]
    spending: Spending,
}

impl Draft {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let is_one = self.range.first() == self.range.last();
        if !is_one && (self.reply.is_some() || self.continues.is_some()) {
            return Err(run::one_chapter_only(if self.reply.is_some() { "--reply" } else { "--continue" }));
        }
        let order = |chapter| DraftOrder { chapter, length: self.length, continues: self.continues.clone() };
        if self.prompt {
            for chapter in book.to_draft(self.range)? {
                let prompt = book.prompt_for(&order(chapter))?;
                out.one(&prompt, &prompt.text);
            }
            return Ok(Outcome::Done);
        }
        let cap = self.spending.cap();
        let order = order(self.range.first());
        if !is_one {
            let request = RunRequest { kind: RunKind::Draft, range: Some(self.range), length: self.length, cap };
            return run::report(book, &run::start(book, &request, &self.spending, *out)?, out);
        }
        let drafted = match &self.reply {
            Some(file) => book.paste_draft(&order, &arguments::text_file(file)?)?,
            None => {
                let model = Library::for_user()?.model_for(ModelRole::Drafting)?;
                wait_for(book.draft_chapter(&order, &model, cap, &job(*out)))?
            }
        };
        out.one(&drafted, describe(&drafted));
        drafted.incomplete.map_or(Ok(Outcome::Done), Err)
    }
}

fn describe(Drafted { chapter, length, candidate, incomplete, doubt, trimmed, spent }: &Drafted) -> Vec<Phrase> {
    let outcome = match (candidate, incomplete) {
        (None, _) => phrase!("第{chapter}章已写入，{length} 字", "Chapter {chapter} is written: {length} characters"),
        (Some(id), None) => phrase!(
            "{length} 字存为候选稿，正文没有动。对照：fumai candidate {chapter} show {id}",
            "{length} characters are kept as a candidate, and the chapter is untouched. Compare: fumai candidate {chapter} show {id}"
        ),
        (Some(id), Some(_)) => phrase!(
            "没写完的 {length} 字存为候选稿。接着写：fumai draft {chapter} --continue {id}",
            "{length} characters are kept as an incomplete candidate. Go on: fumai draft {chapter} --continue {id}"
        ),
    };
    let left_out = trimmed.iter().map(|line| phrase!("  没有写入：{line}", "  Left out: {line}"));
    [outcome]
        .into_iter()
        .chain(doubt.iter().map(|doubt| doubt.message.clone()))
        .chain(left_out)
        .chain((spent.calls > 0).then(|| run::describe_spent(spent)))
        .collect()
}

/// List a chapter's candidates, or deal with one
#[derive(clap::Args)]
pub struct Candidate {
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
    #[command(subcommand)]
    step: Option<Step>,
}

#[derive(clap::Subcommand)]
enum Step {
    /// How it differs from the chapter
    Show { id: String },
    /// Put it in place of the chapter's prose, which stays in the history
    Accept { id: String },
    /// Drop it
    Discard { id: String },
}

impl Candidate {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let chapter = self.chapter;
        let done = |what: Phrase| out.one(&json!({ "chapter": chapter }), what);
        match self.step {
            None => {
                let header = phrase!("编号|字数|未写完", "Id|Length|Incomplete");
                out.table(&book.draft_candidates(chapter)?, header, |draft| {
                    cells![draft.id, draft.length, draft.incomplete.as_ref().map(|fault| &fault.message)]
                });
            }
            Some(Step::Show { id }) => {
                out.each(&[book.draft_candidate(chapter, &id)?], |draft| describe_diff(&draft.diff))
            }
            Some(Step::Accept { id }) => {
                book.accept_candidate(chapter, &id)?;
                done(phrase!("候选稿已成为第{chapter}章的正文", "The candidate is now chapter {chapter}"));
            }
            Some(Step::Discard { id }) => {
                book.discard_candidate(chapter, &id)?;
                done(phrase!("候选稿已丢弃", "The candidate is discarded"));
            }
        }
        Ok(Outcome::Done)
    }
}
