//! `check` and `summarize`: two views of a chapter's one reading.

use fumai_book::story::check::{ConsistencyIssue, Report};
use fumai_book::story::continuity::Witness;
use fumai_book::story::summary::{OpView, Summary};
use fumai_book::{CheckOptions, Checked, Repayment, SlipView};

use super::run::ByModel;
use super::*;

/// Judge whether a reader would open the next chapter
#[derive(clap::Args)]
pub struct Check {
    /// 42, 1-120 or all
    #[arg(value_parser = arguments::range)]
    range: ChapterRange,
    /// A model's reply or, for a range, one reading per line and written chapter
    #[arg(long, value_name = "FILE", conflicts_with = "model")]
    reading: Option<PathBuf>,
    /// Only print the prompt that asks a model for a reading
    #[arg(long, conflicts_with_all = ["reading", "transition", "model"])]
    prompt: bool,
    /// Mark the chapter as a transition
    #[arg(long)]
    transition: bool,
    #[command(flatten)]
    by_model: ByModel,
}

impl Check {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        if self.prompt {
            out.each(&book.reading_prompts(self.range)?, |prompt| &prompt.text);
            return Ok(Outcome::Done);
        }
        let Some(caught_up) = self.by_model.catch_up(book, self.range, out)? else { return Ok(Outcome::Done) };
        let readings = self.reading.as_deref().map(arguments::text_file).transpose()?;
        let options = CheckOptions { readings: readings.as_deref(), transition: self.transition };
        let checked = book.check_with(self.range, options)?;
        out.each(&checked, describe_check);
        Ok(if checked.iter().all(|checked| checked.report.pass) { caught_up } else { Outcome::FellShort })
    }
}

fn describe_check(Checked { report, outdated, set_aside, repayments, continuity }: &Checked) -> Vec<Phrase> {
    let Report { chapter, overall_score: score, metrics, .. } = report;
    let verdict = report.verdict.label();
    let heading = if report.pass && report.provisional {
        phrase!(
            "第{chapter}章  初判 {score} 分（只是猜测，不影响定稿）",
            "Chapter {chapter}  first guess {score} (it never blocks finalizing)"
        )
    } else if report.pass && report.soft_suggestions.iter().any(|finding| finding.waived) {
        phrase!("第{chapter}章  {score} 分  凭破例约定通过", "Chapter {chapter}  {score}  passes by contract")
    } else {
        phrase!("第{chapter}章  {score} 分  {verdict}", "Chapter {chapter}  {score}  {verdict}"; verdict)
    };
    let mut lines = vec![heading];
    let or_none = |phrase: Phrase| if phrase.zh.is_empty() { phrase!("无", "none") } else { phrase };
    let hook = [metrics.hook_type.map(|kind| kind.label()), metrics.hook_strength.map(|strength| strength.label())];
    let hook = or_none(Phrase::list(hook.into_iter().flatten()));
    let payoffs = or_none(Phrase::list(metrics.micropayoffs.iter().map(|kind| kind.label())));
    lines.push(phrase!("  钩子：{hook}；微兑现：{payoffs}", "  Hook: {hook}; payoffs: {payoffs}"; hook, payoffs));
    let reason = &metrics.next_chapter_reason;
    lines.extend((!reason.is_empty()).then(|| phrase!("  追下一章的理由：{reason}", "  Why read on: {reason}")));
    for violation in &report.hard_violations {
        lines.push(with_advice(
            format!("✗ {}", violation.id.name()),
            &violation.description,
            &violation.fix_suggestion,
        ));
    }
    for finding in &report.soft_suggestions {
        let covered = phrase!("已立破例约定。", "A contract covers it.");
        let advice = if finding.waived { &covered } else { &finding.suggestion };
        lines.push(with_advice(format!("−{} {}", finding.points, finding.id.name()), &finding.description, advice));
        if report.override_eligible && !report.pass && !finding.waived {
            let rationales =
                Phrase::list(finding.allowed_rationales.iter().map(|rationale| Phrase::verbatim(rationale.name())));
            lines.push(phrase!("    可破例，理由：{rationales}", "    A contract may give: {rationales}"; rationales));
        }
    }
    lines.extend(repayments.iter().map(|Repayment { source_chapter, constraint_type, amount, left }| {
        let what = constraint_type.label();
        phrase!(
            "  + 定稿偿还第{source_chapter}章欠的{what} {amount}，还剩 {left}",
            "  + Finalizing repays {amount} of chapter {source_chapter}'s debt on {what}, leaving {left}"; what
        )
    }));
    lines.extend(report.warnings.iter().map(|warning| phrase!("  · {warning}", "  · {warning}"; warning)));
    lines.extend(report.issues.iter().flat_map(describe_issue));
    lines.extend(continuity.iter().flat_map(describe_slip));
    for observation in set_aside {
        let label = &observation.label;
        let quote = &observation.quote;
        lines.push(phrase!("  ⚠️ 正文里找不到“{quote}”，未计入：{label}", "  ⚠️ \"{quote}\" is not in the chapter, so this does not count: {label}"; label));
    }
    lines
        .extend(outdated.then(|| phrase!("  ⚠️ 正文在审读之后改过", "  ⚠️ The chapter has changed since it was read")));
    lines
}

fn with_advice(mark: String, what: &Phrase, advice: &Phrase) -> Phrase {
    phrase!("  {mark} {what}\n    {advice}", "  {mark} {what}\n    {advice}"; what, advice)
}

fn describe_issue(issue: &ConsistencyIssue) -> Vec<Phrase> {
    let ConsistencyIssue { kind, description, quote, against, suggestion, .. } = issue;
    let mut lines = vec![Phrase::verbatim(&format!("  ? {kind} {description}：“{quote}”"))];
    lines.extend((!against.is_empty()).then(|| phrase!("    与此矛盾：{against}", "    Against: {against}")));
    lines.extend((!suggestion.is_empty()).then(|| phrase!("    建议：{suggestion}", "    Try: {suggestion}")));
    lines
}

pub fn describe_slip(SlipView { label, message, quote, against, .. }: &SlipView) -> impl Iterator<Item = Phrase> {
    let own = phrase!("  ? {label}：{message}\n    本章：{quote}", "  ? {label}: {message}\n    Here: {quote}"; label, message);
    let other = against.as_ref().map(|Witness { chapter, quote }| match chapter {
        Some(chapter) => phrase!("    第{chapter}章：{quote}", "    Chapter {chapter}: {quote}"),
        None => phrase!("    设定：{quote}", "    Settings: {quote}"),
    });
    [own].into_iter().chain(other)
}

/// The summary, state changes, leaks, memory and carry-forward points of a chapter's reading
#[derive(clap::Args)]
pub struct Summarize {
    /// 42, 1-120 or all
    #[arg(value_parser = arguments::range)]
    range: ChapterRange,
    #[command(flatten)]
    by_model: ByModel,
}

impl Summarize {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let Some(caught_up) = self.by_model.catch_up(book, self.range, out)? else { return Ok(Outcome::Done) };
        out.each(&book.summarize(self.range)?, |summary| describe_summary(summary, out));
        Ok(caught_up)
    }
}

fn describe_summary(summary: &Summary, out: &Output) -> String {
    let changes = summary.ops.iter().filter(|op| op.thread_status.is_none() || op.newcomer.is_some());
    let risk = summary.leak_risk.label();
    let leaks = summary
        .cross_references
        .iter()
        .map(|other| format!("{}（{}）：{}", other.entity, other.source_name, other.context));
    let sections: [(Phrase, Vec<String>); 5] = [
        (phrase!("状态变化", "State changes"), changes.map(|op| describe_op(op, out)).collect()),
        (
            phrase!("不会记入的变化", "Changes that are not recorded"),
            summary.other_ops.iter().map(|op| describe_op(op, out)).collect(),
        ),
        (phrase!("串线风险：{risk}", "Leak risk: {risk}"; risk), leaks.chain([summary.leak_detail.clone()]).collect()),
        (phrase!("故事线记忆", "Storyline memory"), vec![summary.memory.clone()]),
        (phrase!("下一章须知", "Carry forward"), summary.carry_forward.clone()),
    ];
    let sections = sections.into_iter().filter_map(|(title, mut items)| {
        items.retain(|item| !item.is_empty());
        (!items.is_empty()).then(|| format!("\n### {}\n- {}\n", out.say(&title), items.join("\n- ")))
    });
    [summary.markdown.clone()].into_iter().chain(sections).collect()
}

fn describe_op(op: &OpView, out: &Output) -> String {
    let newcomer = op.newcomer.as_ref().map(|newcomer| match &newcomer.close_match {
        Some(known) => phrase!("新出现，也许是指 {known}", "new, or perhaps {known}"),
        None => phrase!("新出现", "new"),
    });
    let remark = op.problem.clone().or(newcomer).unwrap_or_else(|| op.standing.label());
    format!("{} [{}]", out.say(&op.description), out.say(&remark))
}
