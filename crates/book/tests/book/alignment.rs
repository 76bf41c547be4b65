//! The plans against the written chapters.

use fumai_book::Book;
use fumai_book::story::drift::PlanDrift;
use fumai_book::story::prep::ForecastFactor;
use tempfile::TempDir;

use crate::support::{TestBook, ch, snapshot};

const PLANS: &str = "大纲/章节规划.md";

fn sample() -> (Book, TempDir) {
    let folder = TempDir::new().unwrap();
    (Book::create_sample(&folder.path().join("示例")).unwrap(), folder)
}

#[test]
fn a_cards_forecast_is_preps() {
    let (book, _folder) = sample();
    book.flip_forecast_factor(ch(13), ForecastFactor::NoConflict, true).unwrap();
    for chapter in [1, 7, 13].map(ch) {
        assert_eq!(book.plan_forecast(chapter).unwrap(), Some(book.prep(chapter).unwrap().brief.retention));
    }
    assert_eq!(book.plan_forecast(ch(40)).unwrap(), None);
}

#[test]
fn the_sample_has_not_drifted_until_its_plans_move_and_moving_them_back_mends_it() {
    let (book, _folder) = sample();
    let before = snapshot(book.root());
    assert_eq!(book.plan_drift().unwrap(), None);
    book.shift_plans(ch(5), 2).unwrap();
    let mut others = snapshot(book.root());
    others.retain(|path, bytes| before.get(path) != Some(bytes));
    assert_eq!(Vec::from_iter(others.keys()), [std::path::Path::new(PLANS)]);
    let drift = book.plan_drift().unwrap().unwrap();
    assert_eq!((drift.from, drift.by), (ch(7), -2));
    book.shift_plans(drift.from, drift.by).unwrap();
    assert_eq!(snapshot(book.root()), before);
}

#[test]
fn wording_shows_drift_even_where_titles_agree() {
    let (book, _folder) = sample();
    let plans = book.plan_board().unwrap().slots;
    let section = |number: usize| {
        let told = if number < 4 { number } else { number + 1 };
        format!("## 第{number}章 {}\n\n{}\n\n", plans[number - 1].plan.title, plans[told - 1].plan.text)
    };
    std::fs::write(book.root().join(PLANS), (1..=14).map(section).collect::<String>()).unwrap();
    book.refresh().unwrap();
    let drift = book.plan_drift().unwrap().unwrap();
    assert_eq!((drift.from, drift.by), (ch(4), 1));
}

fn drift_of(chapters: &str, plans: &str) -> Option<PlanDrift> {
    let book = TestBook::new("general", &[]);
    for (number, title) in (1..).zip(chapters.chars()) {
        book.write(&format!("正文/000{number}.txt"), format!("第{number}章 {title}\n\n水。"));
    }
    let sections = (1..).zip(plans.chars()).map(|(number, title)| format!("## 第{number}章 {title}\n\n待定\n\n"));
    book.write(PLANS, sections.collect::<String>());
    book.plan_drift().unwrap()
}

#[test]
fn titles_show_drift_only_over_several_chapters_that_are_still_off() {
    assert_eq!(drift_of("甲外乙丙丁", "甲乙丙丁戊"), Some(PlanDrift { from: ch(2), by: 1, plans: 3 }));
    assert_eq!(drift_of("甲外乙丙", "甲乙丙丁戊"), None);
    assert_eq!(drift_of("甲丙乙丁戊", "甲乙丙丁戊"), None);
    assert_eq!(drift_of("外甲乙丙戊己", "甲乙丙丁戊己"), None);
    assert_eq!(drift_of("战战战战战", "战战战战战"), None);
}

#[test]
fn plans_that_are_landed_on_are_joined_and_one_undo_parts_them() {
    let text = "## 第1章 甲\n\n上船。\n\n## 第2章 乙\n\n过闸。\n\n### 写作提示\n\n慢些。\n\n## 第3章 丙\n\n靠岸。\n\n## 第4章 丁\n\n回家。\n";
    let book = TestBook::new("general", &[(PLANS, text)]);
    assert_eq!(book.shift_plans(ch(1), -1).unwrap_err().code, "plans_out_of_range");
    assert_eq!(book.shift_plans(ch(1), i32::MAX).unwrap_err().code, "plans_out_of_range");
    assert_eq!(book.shift_plans(ch(5), 1).unwrap_err().code, "no_plans_from");
    book.shift_plans(ch(3), -1).unwrap();
    let plans = book.plans();
    let read: Vec<_> =
        plans.iter().map(|plan| (plan.chapters.first().0, plan.title.as_str(), plan.text.as_str())).collect();
    assert_eq!(read, [(1, "甲", "上船。"), (2, "乙 / 丙", "过闸。\n\n靠岸。"), (3, "丁", "回家。")]);
    assert_eq!(plans[1].instruction, "慢些。");
    book.undo().unwrap();
    assert_eq!(book.read(PLANS), text);
}
