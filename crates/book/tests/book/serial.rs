//! A serial of like chapters, with readings to match, for tests of the chapter loop.

use fumai_book::story::check::{Constraint, Report};
use fumai_book::story::ledger::{ContractTerms, Rationale};
use fumai_book::text::ChapterRange;
use fumai_book::{CheckOptions, Finalized};
use serde_json::{Value, json};

use crate::support::{TestBook, ch};

pub const CROSSING: &str = "周萤把船撑到了对岸。";
pub const PAYOFFS: [&str; 4] = ["她问出了灯的来历。", "她学会了听水。", "她收到一吊船钱。", "老何头一回夸了她。"];
pub const ENDING: &str = "水下有人敲船底。";

pub fn chapter_path(number: u32) -> String {
    format!("正文/{number:04} 渡.txt")
}

/// Hooks alternate, so that no run forms.
pub fn reading(number: u32, payoffs: usize) -> Value {
    let payoffs: Vec<_> = PAYOFFS[..payoffs].iter().map(|quote| json!({"type": "信息兑现", "quote": quote})).collect();
    let kind = if number.is_multiple_of(2) { "危机钩" } else { "渴望钩" };
    json!({"hook": {"type": kind, "strength": "medium", "quote": ENDING}, "micropayoffs": payoffs, "summary": format!("第{number}夜。")})
}

pub fn with_ops(mut reading: Value, ops: &[(&str, &str, Value)]) -> Value {
    reading["ops"] = ops
        .iter()
        .map(|(op, path, value)| json!({"op": op, "path": path, "value": value, "quote": CROSSING}))
        .collect();
    reading
}

pub fn terms(constraint_type: Constraint) -> ContractTerms {
    ContractTerms {
        constraint_type,
        rationale_type: Rationale::TransitionalSetup,
        rationale_text: "铺垫".into(),
        payback_plan: "下章补上".into(),
        due_chapter: None,
    }
}

impl TestBook {
    pub fn serial(genre: &str, chapters: u32) -> Self {
        let card = ("设定/人物/周萤.md", "---\naliases: [阿萤]\n位置: 渡口\n---\n");
        let threads = ("设定/伏笔.md", "|ID|内容|铺垫章|计划回收章|状态|\n|-|-|-|-|-|\n|V1|灯里的名字|1|9|已埋|\n");
        let book = Self::new(genre, &[card, threads]);
        for number in 1..=chapters {
            book.write(
                &chapter_path(number),
                format!("第{number}章 渡\n\n第{number}夜。\n{CROSSING}\n{}\n{ENDING}\n", PAYOFFS.join("\n")),
            );
        }
        book
    }

    pub fn replace(&self, number: u32, old: &str, new: &str) {
        self.write(&chapter_path(number), self.read(&chapter_path(number)).replace(old, new));
    }

    pub fn read_as(&self, number: u32, reading: Value) -> Report {
        let options = CheckOptions { readings: Some(&reading.to_string()), transition: false };
        self.check_with(ch(number).into(), options).unwrap().remove(0).report
    }

    pub fn try_finalize(&self, number: u32) -> Finalized {
        self.finalize(ch(number).into(), false).unwrap()
    }

    pub fn refusal(&self, number: u32) -> Option<String> {
        self.try_finalize(number).refusal.map(|fault| fault.code)
    }

    /// Reads and finalizes the chapters from `first` on.
    pub fn record(&self, first: u32, readings: impl IntoIterator<Item = Value>) {
        let lines: Vec<_> = readings.into_iter().map(|reading| reading.to_string()).collect();
        let range = ChapterRange(ch(first), ch(first + lines.len() as u32 - 1));
        self.check_with(range, CheckOptions { readings: Some(&lines.join("\n")), transition: false }).unwrap();
        assert_eq!(self.finalize(range, false).unwrap().refusal, None);
    }

    pub fn field(&self, at: u32, field: &str) -> Option<String> {
        let lead = self.characters(Some(ch(at))).unwrap().into_iter().find(|person| person.name == "周萤")?;
        lead.fields.into_iter().find(|state| state.field == field).map(|state| state.value)
    }
}
