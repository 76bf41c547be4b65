//! `recall` and `ask`: what the prose has said.

use fumai_book::{AnswerQuote, BookAnswer, BookQuestion, ModelRole, Recalled};

use super::run::{Spending, describe_spent};
use super::*;

/// The passages that bear most on a question or a sentence, best first
#[derive(clap::Args)]
pub struct Recall {
    text: String,
    /// Only from the chapters before this one
    #[arg(long, value_name = "N", value_parser = arguments::chapter)]
    before: Option<ChapterNumber>,
    /// How many
    #[arg(long, value_name = "K", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=500))]
    limit: u32,
}

impl Recall {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let passages = book.recall(&self.text, self.before, self.limit)?;
        if passages.is_empty() {
            out.note(phrase!("正文里没有相近的段落。", "The prose has nothing like it."));
        }
        out.each(&passages, describe_passage);
        out.left_out(phrase!("没有查找", "Not searched"), &book.left_out()?);
        Ok(Outcome::Done)
    }
}

pub fn describe_passage(Recalled { chapter, text, .. }: &Recalled) -> Phrase {
    phrase!("第{chapter}章：{text}", "Chapter {chapter}: {text}")
}

/// Have a model answer a question from the book, with quotations
#[derive(clap::Args)]
pub struct Ask {
    question: String,
    /// From the chapters up to this one; by default the whole book
    #[arg(long, value_name = "N", value_parser = arguments::chapter)]
    at: Option<ChapterNumber>,
    /// Only print the prompt
    #[arg(long)]
    prompt: bool,
    /// Take the answer from a model's reply that you saved, and call no service
    #[arg(long, value_name = "FILE", conflicts_with_all = ["prompt", "Spending"])]
    reply: Option<PathBuf>,
    #[command(flatten)]
    spending: Spending,
}

impl Ask {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let question = BookQuestion { text: self.question, at: self.at };
        if self.prompt {
            out.each(&[book.ask_prompt(&question)?], |prompt| &prompt.text);
            return Ok(Outcome::Done);
        }
        let answer = match &self.reply {
            Some(file) => book.paste_answer(&question, &arguments::text_file(file)?)?,
            None => {
                let model = Library::for_user()?.model_for(ModelRole::Reading)?;
                wait_for(book.ask(&question, &model, self.spending.cap(), &job(*out)))?
            }
        };
        out.one(&answer, describe_answer(&answer));
        out.notes((answer.spent.calls > 0).then(|| describe_spent(&answer.spent)));
        Ok(Outcome::Done)
    }
}

fn describe_answer(BookAnswer { answer, quotes, set_aside, .. }: &BookAnswer) -> Vec<Phrase> {
    let found = quotes
        .iter()
        .map(|AnswerQuote { chapter, quote }| phrase!("  第{chapter}章：{quote}", "  Chapter {chapter}: {quote}"));
    let unfound =
        set_aside.iter().map(|quote| phrase!("  ⚠️ 正文里找不到“{quote}”", "  ⚠️ \"{quote}\" is not in the prose"));
    [Phrase::verbatim(answer)].into_iter().chain(found).chain(unfound).collect()
}
