//! Drafting and reading by a model, against a service on loopback.

mod memory;
#[expect(dead_code, reason = "the model crate's own tests use the rest")]
#[path = "../../../../model/tests/model/mock.rs"]
mod mock;
mod one_chapter;
mod reading;
mod runs;
mod services;
mod setbacks;
mod sorting;
mod spending;
#[expect(dead_code, reason = "the model crate's own tests use the rest")]
#[path = "../../../../model/tests/model/stand_ins.rs"]
mod stand_ins;
mod vetting;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use fumai_book::model::{ModelProfile, Prices, Timeouts};
use fumai_book::{DraftOrder, Drafted, Job, Result, SpendingCap};
use mock::{Answer, Mock, Seen};
use serde_json::json;

use crate::support::{TestBook, ch};

const FIRST: &str = "正文/0001 渡口.txt";
const OWN: &str = "第1章 渡口\r\n\r\n周萤在渡口等船。\r\n\r\n【作者有话说】\r\n求月票。\r\n";
const DRAFT: &str = "<novel>\n船来了。\n周萤上了船。\n</novel><hints>她离开了渡口</hints>";
const PLANS: &str = "## 第1章 渡口\n周萤等船，船夫不肯开船。\n\n## 第2章 夜渡\n周萤上船，水下有人敲船底。\n\n\
                     ## 第3章 对岸\n周萤到了对岸，被巡检拦下盘问。\n\n## 第4章 灯市\n周萤在灯市找到点灯的人。\n";

fn planned() -> TestBook {
    let book = TestBook::new("general", &[(FIRST, OWN), ("大纲/章节规划.md", PLANS)]);
    book.write("book.toml", book.read("book.toml").replace("chapter_length = 2500", "chapter_length = 10"));
    book
}

fn model(mock: &Mock) -> ModelProfile {
    let prices = Some(Prices { input: 1000.0, cached: Some(100.0), output: 2000.0, currency: "¥".into() });
    ModelProfile {
        name: "本机".into(),
        base_url: mock.url.clone(),
        model: "mock".into(),
        prices,
        ..ModelProfile::default()
    }
}

fn quiet() -> Job {
    Job::new(drop).with_timeouts(hurried())
}

/// So that waiting out a throttle takes no time.
fn hurried() -> Timeouts {
    Timeouts { minute: Duration::from_millis(60), ..Timeouts::default() }
}

fn order(chapter: u32) -> DraftOrder {
    DraftOrder { chapter: ch(chapter), ..DraftOrder::default() }
}

async fn draft(book: &TestBook, order: &DraftOrder, mock: &Mock) -> Result<Drafted> {
    book.draft_chapter(order, &model(mock), SpendingCap::default(), &quiet()).await
}

fn reading(summary: &str, conflict: bool) -> String {
    let hook = json!({ "type": "悬念钩", "strength": "strong", "quote": "周萤上了船。" });
    let reasons = json!({ "conflict": "只是赶路" });
    json!({ "hook": hook, "summary": summary, "conflict": conflict, "reasons": reasons }).to_string()
}

fn is_reading(request: &Seen) -> bool {
    request.prompt().contains("</chapter>")
}

/// Drafts and reads without fault.
fn obliging() -> Mock {
    Mock::answering(|request| {
        Answer::says(&if is_reading(request) { reading("周萤过了河。", true) } else { DRAFT.into() })
    })
}

fn manuscript(book: &TestBook) -> BTreeMap<PathBuf, Vec<u8>> {
    book.snapshot().into_iter().filter(|(path, _)| path.starts_with("正文")).collect()
}
