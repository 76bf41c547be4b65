//! `fumai prep`.

use fumai_book::story::ledger::Debt;
use fumai_book::story::prep::{Brief, DropOff, FactorReading};
use fumai_book::text::{ChapterNumber, Phrase, phrase};
use fumai_book::{DebtDue, Result};

use crate::output::Output;
use crate::{Context, Outcome, arguments};

/// The brief (备料) for a chapter, with its forecast and the debts due
#[derive(clap::Args)]
pub struct Prep {
    #[arg(value_name = "N", value_parser = arguments::chapter)]
    chapter: ChapterNumber,
}

impl Prep {
    pub fn run(self, context @ Context { out, .. }: &Context) -> Result<Outcome> {
        let prep = context.book()?.prep(self.chapter)?;
        out.one(&prep, |fumai_book::Prep { brief, debts_due }| {
            let related = brief.related.iter().map(|section| format!("【{}】{}", section.title, section.text));
            let outline =
                brief.outline.lines().map(|line| line.trim_start_matches(['#', ' '])).filter(|line| !line.is_empty());
            [
                format!("{}\n---\n", brief.markdown),
                section(out, budget(brief), shares(brief)),
                section(out, phrase!("追读预测", "Retention forecast"), forecast(brief)),
                section(out, phrase!("弃书点", "Drop-off points"), brief.drop_offs.iter().map(drop_off)),
                section(out, phrase!("追读欠账", "Debts due"), debts_due.iter().map(debt)),
                section(
                    out,
                    phrase!("主线大纲（前后两章）", "Main outline, two chapters either way"),
                    outline.map(Phrase::verbatim),
                ),
                section(out, phrase!("相关设定", "Related notes"), related.map(|text| Phrase::verbatim(&text))),
            ]
            .concat()
        });
        Ok(Outcome::Done)
    }
}

fn section(out: &Output, title: Phrase, lines: impl IntoIterator<Item = Phrase>) -> String {
    let lines: Vec<_> = lines.into_iter().map(|line| out.say(&line).to_owned()).collect();
    if lines.is_empty() { String::new() } else { format!("\n### {}\n{}\n", out.say(&title), lines.join("\n")) }
}

fn budget(Brief { tokens, budget, over_budget, .. }: &Brief) -> Phrase {
    let over = if *over_budget { phrase!("，超出预算", ", over budget") } else { Phrase::default() };
    phrase!("Token 预算：{tokens} / {budget}{over}", "Tokens: {tokens} / {budget}{over}"; over)
}

fn shares(brief: &Brief) -> [Phrase; 1] {
    [Phrase::list(brief.shares.iter().map(|part| {
        let (label, used, share) = (&part.label, part.used, part.share);
        phrase!("{label} {used}/{share}", "{label} {used}/{share}"; label)
    }))]
}

fn forecast(brief: &Brief) -> impl Iterator<Item = Phrase> {
    let (retention, base, caveat) = (&brief.retention, brief.retention.base, &brief.retention.caveat);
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

fn drop_off(DropOff { label, from, to, risk, suggestion, .. }: &DropOff) -> Phrase {
    let (place, risk) = (if from == to { to.to_string() } else { format!("{from}–{to}") }, risk.label());
    phrase!(
        "- {label}（{place}字）风险{risk}：{suggestion}",
        "- {label} ({place}), {risk} risk: {suggestion}";
        label, risk, suggestion
    )
}

fn debt(DebtDue { debt, remedy }: &DebtDue) -> Phrase {
    let Debt { source_chapter, balance, due_chapter, .. } = debt;
    let (waived, status, plan) = (debt.constraint_type.label(), debt.status.label(), &debt.contract.payback_plan);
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
