//! `fumai prep`.

use fumai_book::story::ledger::Debt;
use fumai_book::story::prep::{Brief, DropOff, DropOffRisk, FactorReading, Forecast, plain_lines};
use fumai_book::{DebtDue, Recalled, RecalledSubject};

use super::recall::describe_passage;
use super::*;

/// The brief (备料) for a chapter, with its forecast and the debts due
#[derive(clap::Args)]
pub struct Prep {
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
}

#[derive(Serialize)]
struct Prepared<'a> {
    #[serde(flatten)]
    prep: &'a fumai_book::Prep,
    recalled: &'a [Recalled],
}

impl Prep {
    pub fn run(self, book: &Book, out: &Output) -> Result<Outcome> {
        let (prep, recalled) = book.prep_and_recall(self.chapter)?;
        let (brief, memory) = (&prep.brief, &prep.memory);
        let core = memory.core.iter().map(|section| titled(&section.title, &section.text));
        let story = memory.story.iter().map(|part| {
            let (title, text) = (part.title(), &part.text);
            phrase!("{title}：{text}", "{title}: {text}"; title)
        });
        let facts = memory.facts.iter().map(|fact| format!("- {}", fact.line()).phrase());
        let lines = |text: &str| text.lines().map(Phrase::verbatim).collect();
        let outline = plain_lines(&brief.outline, usize::MAX);
        let volume = memory.volume.lines().filter(|line| !outline.contains(line)).map(Phrase::verbatim);
        let sections: [(Phrase, Vec<Phrase>); 12] = [
            (phrase!("前文提到", "Earlier passages"), recalled.iter().map(describe_passage).collect()),
            (phrase!("不能写错的事", "Facts to keep to"), memory.subjects.iter().map(subject).chain(facts).collect()),
            (phrase!("故事至今", "The story so far"), story.collect()),
            (
                phrase!("还没读进记忆的章节", "Chapters that nobody has read"),
                memory.unread.iter().map(|range| range.label()).collect(),
            ),
            (phrase!("这本书的根本", "The book's core"), core.collect()),
            (phrase!("本卷", "This volume"), volume.collect()),
            (phrase!("下一章", "The next chapter"), lines(&memory.next_plan)),
            (phrase!("追读预测", "Retention forecast"), forecast(brief).collect()),
            (phrase!("弃书点", "Drop-off points"), drop_offs(&brief.drop_offs)),
            (phrase!("追读欠账", "Debts due"), prep.debts_due.iter().map(debt).collect()),
            (phrase!("主线大纲（前后两章）", "Main outline, two chapters either way"), lines(&run_on(&outline))),
            (phrase!("相关设定", "Related notes"), related(brief)),
        ];
        let mut text = format!("{}\n--- {} ---\n", brief.markdown, out.say(&budget(brief)));
        for (title, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
            text += &format!("\n### {}\n{}\n", out.say(title), out.say(&lines.phrase()));
        }
        out.one(&Prepared { prep: &prep, recalled: &recalled }, text);
        Ok(Outcome::Done)
    }
}

fn titled(title: &str, text: &str) -> Phrase {
    format!("【{title}】{}", run_on(text)).phrase()
}

fn run_on(text: &str) -> String {
    text.lines().collect::<Vec<_>>().join("｜")
}

fn subject(subject: &RecalledSubject) -> Phrase {
    titled(&subject.entity.name, &subject.text())
}

/// With no plan to go by, those that the last chapter points to.
fn related(brief: &Brief) -> Vec<Phrase> {
    let told = brief.related.iter().filter(|section| section.in_plan || brief.plan.is_none());
    told.map(|section| titled(&section.title, &section.text)).collect()
}

fn budget(Brief { tokens, budget, over_budget, shares, .. }: &Brief) -> Phrase {
    let over = if *over_budget { phrase!("，超出预算", ", over budget") } else { Phrase::default() };
    let shares = Phrase::list(shares.iter().map(|part| {
        let (label, amounts) = (&part.label, format!("{}/{}", part.used, part.share));
        phrase!("{label} {amounts}", "{label} {amounts}"; label)
    }));
    phrase!("Token 预算：{tokens} / {budget}{over}（{shares}）", "Tokens: {tokens} / {budget}{over} ({shares})"; over, shares)
}

fn forecast(brief: &Brief) -> impl Iterator<Item = Phrase> {
    let retention @ Forecast { base, caveat, .. } = &brief.retention;
    let percent = retention
        .percent
        .map(|percent| phrase!("{percent}%，基础值 {base}%（{caveat}）", "{percent}%, from a base of {base}%. {caveat}."; caveat));
    let factor = |FactorReading { label, multiplier, evidence, .. }: &FactorReading| {
        let words = evidence.as_ref().map_or(String::new(), |words| format!("「{words}」"));
        phrase!("- ×{multiplier:.2} {label}{words}", "- ×{multiplier:.2} {label}{words}"; label)
    };
    let factors = retention.factors.iter().filter(|reading| reading.applies).map(factor);
    percent.into_iter().chain(factors).chain(retention.advice.clone())
}

/// Until there is text to judge, the advice is the same for every chapter, so it is given only where the risk is high.
fn drop_offs(points: &[DropOff]) -> Vec<Phrase> {
    let rated = |DropOff { label, from, to, risk, .. }: &DropOff| {
        let (place, risk) = (if from == to { to.to_string() } else { format!("{from}–{to}") }, risk.label());
        phrase!("{label}（{place}字）风险{risk}", "{label} ({place}), {risk} risk"; label, risk)
    };
    let advised = |point: &DropOff| {
        let (rated, suggestion) = (rated(point), &point.suggestion);
        phrase!("- {rated}：{suggestion}", "- {rated}: {suggestion}"; rated, suggestion)
    };
    let (told, others): (Vec<_>, Vec<_>) =
        points.iter().partition(|point| point.risk == DropOffRisk::High || point.span.is_some());
    let others = (!others.is_empty()).then(|| Phrase::list(others.into_iter().map(rated)));
    told.into_iter().map(advised).chain(others).collect()
}

fn debt(DebtDue { debt, remedy }: &DebtDue) -> Phrase {
    let Debt { source_chapter, balance, due_chapter, .. } = debt;
    let waived = debt.constraint_type.label();
    let status = debt.status.label();
    let plan = &debt.contract.payback_plan;
    let offer = if debt.at_cap {
        phrase!(
            "\n  已到上限，以后不再提醒；可以用 fumai debt write-off 勾销。",
            "\n  It is at its cap and is not listed again; fumai debt write-off gives it up."
        )
    } else {
        Phrase::default()
    };
    phrase!(
        "- 第{source_chapter}章 {waived}，欠 {balance}，期限第{due_chapter}章（{status}）：{plan}\n  本章：{remedy}{offer}",
        "- Chapter {source_chapter}, {waived}: {balance} due by chapter {due_chapter} ({status}); {plan}\n  This chapter: {remedy}{offer}";
        waived, status, remedy, offer
    )
}
