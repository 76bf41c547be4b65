//! `run` and `usage`, and what the commands that call a model share.

use crate::calling_model;
use std::sync::Mutex;

use fumai_book::text::{ChapterRange, Phrase, phrase};
use fumai_book::{
    Book, Fault, Job, Library, ModelProgress, ModelRole, ModelStep, Money, Result, RunChapterState, RunEstimate,
    RunKind, RunModels, RunRequest, RunView, SpendingCap, Spent,
};

use crate::output::{Output, cell};
use crate::{Context, Outcome, interrupt};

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
            let model = Library::for_user()?.model_for(ModelRole::Reading).ok();
            let estimate = book.estimate_run(&request, None, model.as_ref())?;
            out.one(&estimate, |estimate| out.lines([describe_estimate(estimate)]));
        } else if self.model && range.first() == range.last() {
            // Not a run, so that mending the chapter that stopped one leaves it there to resume.
            if self.again || !book.is_read_by_model(range.first())? {
                let model = Library::for_user()?.model_for(ModelRole::Reading)?;
                out.note(&describe_spent(&calling_model(book.read_chapter(
                    range.first(),
                    &model,
                    request.cap,
                    &job(*out),
                ))?));
            }
        } else if self.again {
            return Err(one_chapter_only("--again"));
        } else if self.model {
            let view = start(book, &request, *out)?;
            out.note(&describe_spent(&view.spent));
            view.stop.map_or(Ok(()), Err)?;
        }
        Ok(!self.estimate)
    }
}

pub fn one_chapter_only(option: &str) -> Fault {
    Fault::new("one_chapter_only", phrase!("{option} 一次只用于一章", "{option} takes one chapter, not a range"))
}

/// Names each call on standard error, and stops at Ctrl-C.
pub fn job(out: Output) -> Job {
    let last = Mutex::new(None);
    let job = Job::new(move |ModelProgress { chapter, step, text, done, total }| {
        let stage = (chapter, step, text.is_empty());
        if last.lock().is_ok_and(|mut last| last.replace(stage) != Some(stage)) {
            out.note(&match step {
                _ if !text.is_empty() => {
                    phrase!(
                        "  正在出字；按 Ctrl-C 停下，已写的会留着",
                        "  Text is arriving; Ctrl-C stops it and keeps it"
                    )
                }
                ModelStep::Reading => {
                    phrase!("[{done}/{total}] 审读第{chapter}章…", "[{done}/{total}] Reading chapter {chapter}…")
                }
                _ => phrase!("[{done}/{total}] 起草第{chapter}章…", "[{done}/{total}] Drafting chapter {chapter}…"),
            });
        }
    });
    interrupt::stops(job.clone());
    job
}

pub fn start(book: &Book, request: &RunRequest, out: Output) -> Result<RunView> {
    let models = RunModels::chosen(&Library::for_user()?, request.kind)?;
    out.note(&describe_estimate(&book.estimate_run(request, models.drafting.as_ref(), Some(&models.reading))?));
    calling_model(book.start_run(request, &models, &job(out)))
}

/// A run that a chapter stopped has fallen short; one that anything else stopped has failed.
pub fn report(view: &RunView, out: &Output) -> Result<Outcome> {
    list(view, out);
    match &view.stop {
        Some(stop) if stop.code == "run_violation" => out.fault(stop),
        Some(stop) => return Err(stop.clone()),
        None => {}
    }
    Ok(if view.chapters.iter().any(|row| row.pass == Some(false)) { Outcome::FellShort } else { Outcome::Done })
}

fn list(view: &RunView, out: &Output) {
    out.table(&view.chapters, &phrase!("章|标题|字数|进度|分数", "Chapter|Title|Length|State|Score"), |row| {
        let state = match (row.state, row.verdict) {
            (RunChapterState::Waiting, _) => phrase!("未开始", "waiting"),
            (RunChapterState::Candidate, _) => phrase!("有候选稿", "candidate"),
            (RunChapterState::Drafted, _) => phrase!("已起草", "drafted"),
            (RunChapterState::Finalized, _) => phrase!("已定稿", "finalized"),
            (RunChapterState::Read, verdict) => verdict.map_or(phrase!("已审读", "read"), |verdict| verdict.label()),
        };
        let state = out.say(&state).to_owned();
        vec![row.chapter.to_string(), row.title.clone(), row.length.to_string(), state, cell(row.score)]
    });
    out.note(&describe_spent(&view.spent));
}

fn costs(costs: &[Money]) -> String {
    costs.iter().map(|Money { amount, currency }| format!("  {amount:.4} {currency}")).collect()
}

fn describe_estimate(RunEstimate { chapters, skipped, input, output, costs: priced }: &RunEstimate) -> Phrase {
    let (count, costs) = (chapters.len(), costs(priced));
    phrase!(
        "{count} 章（另有 {skipped} 章不必再做）：预计输入 {input}、输出 {output} token{costs}",
        "Chapters: {count} ({skipped} already done); about {input} tokens in and {output} out{costs}"
    )
}

pub fn describe_spent(Spent { calls, input, cached, output, unknown, costs: priced }: &Spent) -> Phrase {
    let (costs, missing) = (
        costs(priced),
        match unknown {
            0 => Phrase::default(),
            _ => phrase!("；{unknown} 次用量不明，未计入", "; not counting {unknown} of unknown usage"),
        },
    );
    phrase!(
        "调用 {calls} 次：输入 {input}（缓存 {cached}）、输出 {output} token{costs}{missing}",
        "Calls: {calls}; {input} tokens in ({cached} cached) and {output} out{costs}{missing}"; missing
    )
}

/// Show the last run of drafts or readings, or go on with it
#[derive(clap::Args)]
pub struct Run {
    /// Go on from where it stopped, under its old cap unless you give a new one
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    spending: Spending,
}

impl Run {
    pub fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let book = context.book()?;
        let last = book.last_run()?;
        if self.resume {
            let (old, new) = (last.map(|view| view.cap).unwrap_or_default(), self.spending.cap());
            let cap = SpendingCap { tokens: new.tokens.or(old.tokens), money: new.money.or(old.money) };
            return report(&calling_model(book.resume_run(cap, &Library::for_user()?, &job(*out)))?, out);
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
    pub fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let usage = context.book()?.usage()?;
        if self.calls {
            let header = phrase!("时间|章|模型|输入|缓存|输出|  费用", "Time|Chapter|Model|In|Cached|Out|  Cost");
            out.table(&usage.calls, &header, |call| {
                let at = call.at.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%F %R").to_string();
                let counts = [call.input, call.cached, call.output]
                    .map(|count| count.map_or("?".into(), |count| count.to_string()));
                [&[at, cell(call.chapter), call.model.clone()], &counts[..], &[costs(call.cost.as_slice())]].concat()
            });
        } else {
            out.table(
                &usage.chapters,
                &phrase!("章|调用|输入|缓存|输出|  费用", "Chapter|Calls|In|Cached|Out|  Cost"),
                |row| {
                    let Spent { calls, input, cached, output, costs: priced, .. } = &row.spent;
                    [&[cell(row.chapter)], &[calls, input, cached, output].map(u32::to_string)[..], &[costs(priced)]]
                        .concat()
                },
            );
        }
        out.note(&describe_spent(&usage.total));
        Ok(Outcome::Done)
    }
}
