//! `run` and `usage`, and what the commands that call a model share.

use fumai_book::{
    ModelRole, Money, RunChapterState, RunEstimate, RunKind, RunModels, RunRequest, RunView, SpendingCap, Spent,
};

use super::*;

#[derive(clap::Args)]
pub struct Spending {
    /// Stop before a call that could take the tokens, in and out, past this
    #[arg(long, value_name = "TOKENS")]
    cap: Option<u32>,
    /// The same for the cost, at the prices that you set
    #[arg(long, value_name = "AMOUNT")]
    cap_money: Option<f64>,
}

impl Spending {
    pub fn cap(&self) -> SpendingCap {
        SpendingCap { tokens: self.cap, money: self.cap_money }
    }
}

#[derive(clap::Args)]
pub struct ByModel {
    /// First have the model read each chapter that has not been read as it stands
    #[arg(long)]
    model: bool,
    /// Have one chapter read even if a model has read it as it stands
    #[arg(long, requires = "model", conflicts_with = "estimate")]
    again: bool,
    /// Only say what that would use
    #[arg(long, requires = "model")]
    estimate: bool,
    #[command(flatten)]
    spending: Spending,
}

impl ByModel {
    /// Whether the command has more to do.
    pub fn catch_up(&self, book: &Book, range: ChapterRange, out: &Output) -> Result<bool> {
        let request = RunRequest { kind: RunKind::Read, range: Some(range), length: None, cap: self.spending.cap() };
        if self.estimate {
            estimate(book, &request, out)?;
        } else if self.model && range.first() == range.last() {
            // Not a run, so that mending the chapter that stopped one leaves it there to resume.
            if self.again || !book.is_read_by_model(range.first())? {
                let model = Library::for_user()?.model_for(ModelRole::Reading)?;
                let spent = wait_for(book.read_chapter(range.first(), &model, request.cap, &job(*out)))?;
                out.note(describe_spent(&spent));
            }
        } else if self.again {
            return Err(one_chapter_only("--again"));
        } else if self.model {
            go_through(book, &request, out)?;
        }
        Ok(!self.estimate)
    }
}

/// How work that can be pasted or run reaches a model.
#[derive(clap::Args)]
pub struct Through {
    /// Only print the next prompt
    #[arg(long, conflicts_with_all = ["reply", "model"])]
    pub prompt: bool,
    /// Take a model's reply that you saved, and call no service
    #[arg(long, value_name = "FILE", conflicts_with_all = ["model", "Spending"])]
    reply: Option<PathBuf>,
    /// Have the reading model do all that is left of the range
    #[arg(long)]
    model: bool,
    /// Only say what that would use
    #[arg(long, requires = "model")]
    estimate: bool,
    #[command(flatten)]
    spending: Spending,
}

impl Through {
    pub fn reply(&self) -> Result<Option<String>> {
        self.reply.as_deref().map(arguments::text_file).transpose()
    }

    /// None unless a service is to be called.
    pub fn cap_of_call(&self) -> Option<SpendingCap> {
        (self.model && !self.estimate).then(|| self.spending.cap())
    }

    /// Whether the command has more to do.
    pub fn run(&self, book: &Book, kind: RunKind, range: ChapterRange, out: &Output) -> Result<bool> {
        let request = RunRequest { kind, range: Some(range), length: None, cap: self.spending.cap() };
        if self.estimate {
            estimate(book, &request, out)?;
        } else if self.model {
            go_through(book, &request, out)?;
        }
        Ok(!self.estimate)
    }
}

fn estimate(book: &Book, request: &RunRequest, out: &Output) -> Result<()> {
    let model = Library::for_user()?.model_for(ModelRole::Reading).ok();
    out.each(&[book.estimate_run(request, None, model.as_ref())?], describe_estimate);
    Ok(())
}

fn go_through(book: &Book, request: &RunRequest, out: &Output) -> Result<()> {
    let view = start(book, request, *out)?;
    out.note(describe_spent(&view.spent));
    view.stop.map_or(Ok(()), Err)
}

pub fn one_chapter_only(option: &str) -> Fault {
    Fault::new("one_chapter_only", phrase!("{option} 一次只用于一章", "{option} takes one chapter, not a range"))
}

pub fn start(book: &Book, request: &RunRequest, out: Output) -> Result<RunView> {
    let models = RunModels::chosen(&Library::for_user()?, request.kind)?;
    out.note(describe_estimate(&book.estimate_run(request, models.drafting.as_ref(), Some(&models.reading))?));
    wait_for(book.start_run(request, &models, &job(out)))
}

pub fn report(view: &RunView, out: &Output) -> Result<Outcome> {
    list(view, out);
    let has_passed = view.has_passed()?;
    view.stop.iter().for_each(|stop| out.fault(stop));
    Ok(if has_passed { Outcome::Done } else { Outcome::FellShort })
}

fn list(view: &RunView, out: &Output) {
    out.table(&view.chapters, phrase!("章|标题|字数|进度|分数", "Chapter|Title|Length|State|Score"), |row| {
        let state = match (row.state, row.verdict) {
            (RunChapterState::Waiting, _) => phrase!("未开始", "waiting"),
            (RunChapterState::Candidate, _) => phrase!("有候选稿", "candidate"),
            (RunChapterState::Drafted, _) => phrase!("已起草", "drafted"),
            (RunChapterState::Finalized, _) => phrase!("已定稿", "finalized"),
            (RunChapterState::Read, verdict) => verdict.map_or(phrase!("已审读", "read"), |verdict| verdict.label()),
        };
        cells![row.chapter, row.title, row.length, state, row.score]
    });
    out.note(describe_spent(&view.spent));
}

fn costs(costs: &[Money]) -> String {
    costs.iter().map(|Money { amount, currency }| format!("  {amount:.4} {currency}")).collect()
}

fn describe_estimate(RunEstimate { chapters, skipped, input, output, costs: priced }: &RunEstimate) -> Phrase {
    let count = chapters.len();
    let costs = costs(priced);
    phrase!(
        "{count} 章（另有 {skipped} 章不必再做）：预计输入 {input}、输出 {output} token{costs}",
        "Chapters: {count} ({skipped} already done); about {input} tokens in and {output} out{costs}"
    )
}

pub fn describe_spent(Spent { calls, input, cached, output, unknown, costs: priced }: &Spent) -> Phrase {
    let costs = costs(priced);
    let missing = match unknown {
        0 => Phrase::default(),
        _ => phrase!("；{unknown} 次用量不明，未计入", "; not counting {unknown} of unknown usage"),
    };
    phrase!(
        "调用 {calls} 次：输入 {input}（缓存 {cached}）、输出 {output} token{costs}{missing}",
        "Calls: {calls}; {input} tokens in ({cached} cached) and {output} out{costs}{missing}"; missing
    )
}

/// Show the last run, or go on with it
#[derive(clap::Args)]
pub struct Run {
    /// Go on from where it stopped, under its old cap unless you give a new one
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    spending: Spending,
}

impl Run {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let last = book.last_run()?;
        if self.resume {
            let cap = self.spending.cap().or(last.map(|view| view.cap).unwrap_or_default());
            return report(&wait_for(book.resume_run(cap, &Library::for_user()?, &job(*out)))?, out);
        }
        if let Some(view) = last {
            list(&view, out);
            view.stop.iter().for_each(|stop| out.fault(stop));
        }
        Ok(Outcome::Done)
    }
}

/// The tokens and cost of the calls to models, by chapter
#[derive(clap::Args)]
pub struct Usage {
    /// The latest calls instead, one by one
    #[arg(long)]
    calls: bool,
}

impl Usage {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let usage = book.usage()?;
        if self.calls {
            let header = phrase!("时间|章|模型|输入|缓存|输出|  费用", "Time|Chapter|Model|In|Cached|Out|  Cost");
            out.table(&usage.calls, header, |call| {
                let at = call.at.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%F %R").to_string();
                let [input, cached, output] = [call.input, call.cached, call.output]
                    .map(|count| count.map_or("?".into(), |count| count.to_string()));
                cells![at, call.chapter, call.model, input, cached, output, costs(call.cost.as_slice())]
            });
        } else {
            let header = phrase!("章|调用|输入|缓存|输出|  费用", "Chapter|Calls|In|Cached|Out|  Cost");
            out.table(&usage.chapters, header, |row| {
                let spent = &row.spent;
                cells![row.chapter, spent.calls, spent.input, spent.cached, spent.output, costs(&spent.costs)]
            });
        }
        out.note(describe_spent(&usage.total));
        Ok(Outcome::Done)
    }
}
