//! `run` and `usage`, and what the commands that call a model share.

use fumai_book::{
    ModelRole, ModelStep, Money, PassedOver, RunChapterState, RunEstimate, RunKind, RunModels, RunRequest, RunView,
    SpendingCap, Spent,
};

use super::*;

#[derive(clap::Args)]
pub struct Spending {
    /// Stop before a call that could take the tokens, in and out, past this
    #[arg(long, value_name = "TOKENS", value_parser = arguments::amount)]
    cap: Option<u32>,
    /// The same for the cost, at the prices that you set
    #[arg(long, value_name = "AMOUNT")]
    cap_money: Option<f64>,
    /// Let a run go without the cap that it would otherwise get from its estimate
    #[arg(long, conflicts_with_all = ["cap", "cap_money"])]
    no_cap: bool,
}

impl Spending {
    pub fn cap(&self) -> SpendingCap {
        SpendingCap { tokens: self.cap, money: self.cap_money }
    }

    fn cap_or(&self, usual: SpendingCap) -> SpendingCap {
        if self.no_cap || self.cap() != SpendingCap::default() { self.cap() } else { usual }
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
    /// None if the command has no more to do.
    pub fn catch_up(&self, book: &Book, range: ChapterRange, out: &Output) -> Result<Option<Outcome>> {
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
            return go_through(book, &request, &self.spending, out).map(Some);
        }
        Ok((!self.estimate).then_some(Outcome::Done))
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

    /// None if the command has no more to do.
    pub fn run(&self, book: &Book, kind: RunKind, range: ChapterRange, out: &Output) -> Result<Option<Outcome>> {
        let request = RunRequest { kind, range: Some(range), length: None, cap: self.spending.cap() };
        if self.estimate {
            estimate(book, &request, out)?;
        } else if self.model {
            return go_through(book, &request, &self.spending, out).map(Some);
        }
        Ok((!self.estimate).then_some(Outcome::Done))
    }
}

fn estimate(book: &Book, request: &RunRequest, out: &Output) -> Result<()> {
    let model = Library::for_user()?.model_for(ModelRole::Reading).ok();
    out.each(&[book.estimate_run(request, None, model.as_ref())?], describe_estimate);
    Ok(())
}

fn go_through(book: &Book, request: &RunRequest, spending: &Spending, out: &Output) -> Result<Outcome> {
    let view = start(book, request, spending, *out)?;
    sum_up(book, &view, out);
    let is_whole = view.chapters.iter().all(|row| row.passed_over.is_none());
    view.stop.map_or(Ok(if is_whole { Outcome::Done } else { Outcome::FellShort }), Err)
}

pub fn one_chapter_only(option: &str) -> Fault {
    Fault::new("one_chapter_only", phrase!("{option} 一次只用于一章", "{option} takes one chapter, not a range"))
}

pub fn start(book: &Book, request: &RunRequest, spending: &Spending, out: Output) -> Result<RunView> {
    let models = RunModels::chosen(&Library::for_user()?, request.kind)?;
    let estimate = book.estimate_run(request, models.drafting.as_ref(), Some(&models.reading))?;
    let cap = spending.cap_or(estimate.cap);
    out.note(describe_estimate(&estimate));
    if cap != spending.cap() && !estimate.chapters.is_empty() {
        let options = as_options(cap);
        out.note(phrase!(
            "花费上限：{options}（可以另给一个，或用 --no-cap）",
            "Capped as by {options}; give another cap, or --no-cap"
        ));
    }
    wait_for(book.start_run(&RunRequest { cap, ..*request }, &models, &job(out)))
}

pub fn report(book: &Book, view: &RunView, out: &Output) -> Result<Outcome> {
    list(book, view, out);
    let has_passed = view.has_passed()?;
    view.stop.iter().for_each(|stop| out.fault(stop));
    Ok(if has_passed { Outcome::Done } else { Outcome::FellShort })
}

fn list(book: &Book, view: &RunView, out: &Output) {
    out.table(&view.chapters, phrase!("章|标题|字数|进度|分数", "Chapter|Title|Length|State|Score"), |row| {
        let state = match (row.state, row.verdict) {
            (RunChapterState::Waiting, _) => phrase!("未开始", "waiting"),
            (RunChapterState::PassedOver, _) => phrase!("已跳过", "passed over"),
            (RunChapterState::Candidate, _) => phrase!("有候选稿", "candidate"),
            (RunChapterState::Drafted, _) => phrase!("已起草", "drafted"),
            (RunChapterState::Finalized, _) => phrase!("已定稿", "finalized"),
            (RunChapterState::Read, verdict) => verdict.map_or(phrase!("已审读", "read"), |verdict| verdict.label()),
        };
        cells![row.chapter, row.title, row.length, state, row.score]
    });
    sum_up(book, view, out);
}

/// What was spent, each chapter that was passed over, and the commands that go on from here.
fn sum_up(book: &Book, view: &RunView, out: &Output) {
    out.note(describe_spent(&view.spent));
    let passed: Vec<_> =
        view.chapters.iter().filter_map(|row| Some((row.chapter, row.passed_over.as_ref()?))).collect();
    out.notes(passed.iter().flat_map(|(chapter, passed)| describe_passed_over(*chapter, passed)));
    if !passed.is_empty() {
        out.note(phrase!(
            "让模型再试这些章：fumai run --retry",
            "To have the model try those again: fumai run --retry"
        ));
    }
    if view.stop.as_ref().is_some_and(|stop| stop.code == "run_cap")
        && let Ok(cap) = Library::for_user().and_then(|library| book.cap_to_finish(&library))
    {
        let options = as_options(cap);
        out.note(phrase!("做完余下的：fumai run --resume {options}", "To do the rest: fumai run --resume {options}"));
    }
}

fn describe_passed_over(chapter: ChapterNumber, PassedOver { step, cause }: &PassedOver) -> [Phrase; 2] {
    let (work, command, reply) = match step {
        ModelStep::Drafting => (phrase!("起草", "drafted"), "draft", "--reply"),
        ModelStep::Remembering => (phrase!("记下", "remembered"), "remember", "--reply"),
        ModelStep::Verifying => (phrase!("核对", "verified"), "verify", "--reply"),
        _ => (phrase!("审读", "read"), "check", "--reading"),
    };
    let cause = &cause.message;
    [
        phrase!("⚠️ 第{chapter}章没能{work}：{cause}", "⚠️ Chapter {chapter} was not {work}: {cause}"; work, cause),
        phrase!(
            "  复制粘贴：fumai {command} {chapter} --prompt，然后 fumai {command} {chapter} {reply} 文件",
            "  By paste: fumai {command} {chapter} --prompt, then fumai {command} {chapter} {reply} FILE"
        ),
    ]
}

fn as_options(SpendingCap { tokens, money }: SpendingCap) -> String {
    let options = [tokens.map(|most| format!("--cap {most}")), money.map(|most| format!("--cap-money {most}"))];
    options.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn costs(costs: &[Money]) -> String {
    costs.iter().map(|Money { amount, currency }| format!("  {amount:.4} {currency}")).collect()
}

fn describe_estimate(
    RunEstimate { chapters, skipped, input, output, reasoning, costs: priced, .. }: &RunEstimate,
) -> Phrase {
    let thought = match reasoning {
        0 => Phrase::default(),
        _ => phrase!("（其中思考 {reasoning}）", " ({reasoning} of them reasoning)"),
    };
    let count = chapters.len();
    let costs = costs(priced);
    phrase!(
        "{count} 章（另有 {skipped} 章不必再做）：预计输入 {input}、输出 {output} token{thought}{costs}",
        "Chapters: {count} ({skipped} already done); about {input} tokens in and {output} out{thought}{costs}"; thought
    )
}

pub fn describe_spent(spent: &Spent) -> Phrase {
    let Spent { calls, input, cached, output, unknown, costs: priced, estimated_tokens, estimated_costs } = spent;
    let likely = costs(estimated_costs);
    let costs = costs(priced);
    let missing = match unknown {
        0 => Phrase::default(),
        _ if *estimated_tokens == 0 => {
            phrase!("；{unknown} 次用量不明，未计入", "; not counting {unknown} of unknown usage")
        }
        _ => phrase!(
            "；其中 {unknown} 次服务没报用量，估计另有 {estimated_tokens} token{likely}",
            "; and about {estimated_tokens} tokens{likely} for {unknown} whose usage never came"
        ),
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
    /// The same, and send the chapters that it passed over again
    #[arg(long)]
    retry: bool,
    #[command(flatten)]
    spending: Spending,
}

impl Run {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let last = book.last_run()?;
        if self.resume || self.retry {
            let cap = self.spending.cap_or(last.map(|view| view.cap).unwrap_or_default());
            return report(book, &wait_for(book.resume_run(cap, self.retry, &Library::for_user()?, &job(*out)))?, out);
        }
        if let Some(view) = last {
            list(book, &view, out);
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
                let likely = call.estimate.as_ref();
                let shown = |known: Option<u32>, likely: Option<u32>| match (known, likely) {
                    (Some(count), _) => count.to_string(),
                    (None, Some(count)) => format!("~{count}"),
                    (None, None) => "?".to_owned(),
                };
                let input = shown(call.input, likely.map(|own| own.input));
                let output = shown(call.output, likely.map(|own| own.output));
                cells![
                    at,
                    call.chapter,
                    call.model,
                    input,
                    shown(call.cached, None),
                    output,
                    costs(call.cost.as_slice())
                ]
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
