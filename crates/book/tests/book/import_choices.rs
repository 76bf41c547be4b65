//! The author's say in an import: kinds, columns, splits, clashes, how far the book is published, and stopping.

use std::fs;

use fumai_book::exchange::manuscript::Recut;
use fumai_book::exchange::{FileChoice, SourceKind};
use fumai_book::story::documents::columns::ColumnChoice;
use fumai_book::story::prep::MissingKind;
use fumai_book::text::ChapterNumber;
use fumai_book::{Book, ImportPlan, ImportReport, ImportRequest, ImportWatch, NewBook, Stage};

use crate::support::{TestBook, snapshot};

const NOVEL: &str = "第1章 渡口\n他上了船。\n第2章 夜行\n水声渐急。\n又一夜\n灯灭了。\n第4章 到岸\n他下了船。\n";

fn offer(book: &TestBook, name: &str, text: impl AsRef<[u8]>, choice: FileChoice) -> ImportRequest {
    fs::write(book.outside(name), text).unwrap();
    let (sources, files) =
        (vec![book.outside(name).display().to_string()], vec![FileChoice { source: name.into(), ..choice }]);
    ImportRequest { sources, files, ..ImportRequest::default() }
}

fn outline(report: &ImportReport) -> Vec<(u32, &str)> {
    report.chapters.iter().map(|chapter| (chapter.key.number.0, chapter.title.as_str())).collect()
}

#[test]
fn a_missed_heading_fills_its_gap_and_a_false_one_stays_as_text() {
    let book = TestBook::new("", &[]);
    let guessed = book.preview_import(&offer(&book, "a.txt", NOVEL, FileChoice::default())).unwrap();
    assert_eq!(guessed.chapters[2].flags[0].zh, "前缺第3章");
    let recuts = vec![Recut::Cut { piece: 1, line: 1 }, Recut::Join { piece: 3 }, Recut::Join { piece: 9 }];
    let report = book.import(&offer(&book, "a.txt", NOVEL, FileChoice { recuts, ..FileChoice::default() })).unwrap();
    assert_eq!(outline(&report), [(1, "渡口"), (2, "夜行"), (3, "又一夜")]);
    assert_eq!(book.open_chapter(ChapterNumber(3).into()).unwrap().body.trim(), "灯灭了。\n第4章 到岸\n他下了船。");
}

#[test]
fn a_split_by_length_loses_no_word() {
    for line_end in ["\n", "\r\n", ""] {
        let book = TestBook::new("", &[]);
        let text = format!("船过了一道湾，𠮷字旗还在飘。{line_end}").repeat(100);
        let choice = FileChoice { kind: Some(SourceKind::Manuscript), split: Some(350), ..FileChoice::default() };
        let report = book.import(&offer(&book, "散稿.txt", &text, choice)).unwrap();
        let mut joined = String::new();
        for chapter in &report.chapters {
            joined += &book.open_chapter(chapter.key).unwrap().body;
        }
        assert_eq!((report.chapters.len(), joined.replace('\n', "")), (4, text.replace(['\r', '\n'], "")));
    }
}

#[test]
fn a_chosen_column_takes_the_meaning_from_the_guessed_one() {
    let book = TestBook::new("", &[]);
    let columns = vec![ColumnChoice { label: "那件事".into(), meaning: Some("内容".into()) }];
    let table = "|编号|内容|那件事|\n|-|-|-|\n|F1|见右|舱底的灯|\n";
    book.import(&offer(&book, "伏笔.md", table, FileChoice { columns, ..FileChoice::default() })).unwrap();
    assert_eq!(book.threads(None).unwrap()[0].content, "舱底的灯");
    assert!(book.read("设定/伏笔.md").contains("见右"));
}

#[test]
fn a_false_person_gets_no_card_and_a_file_left_out_brings_nothing() {
    let book = TestBook::new("", &[]);
    let people = "## 沈照\n- 身份：船工\n\n## 周渡\n- 身份：一处渡口\n";
    let choice = FileChoice { not_people: vec!["周渡".into()], ..FileChoice::default() };
    let report = book.import(&offer(&book, "人物.md", people, choice)).unwrap();
    assert_eq!((report.files[0].items.len(), book.characters(None).unwrap().len()), (2, 1));
    assert!(book.read("设定/资料/人物.md").contains("一处渡口"));
    let left_out = offer(&book, "a.txt", NOVEL, FileChoice { left_out: true, ..FileChoice::default() });
    assert_eq!(book.import(&left_out).unwrap_err().code, "source_missing");
}

#[test]
fn published_chapters_are_history_and_one_undo_takes_all_back() {
    let book = TestBook::new("", &[]);
    let request = offer(&book, "a.txt", NOVEL.replace("第4章", "第3章"), FileChoice::default());
    let published = |last| ImportRequest { published: Some(ChapterNumber(last)), start_next: true, ..request.clone() };
    assert_eq!(book.import(&published(4)).unwrap_err().code, "published_unwritten");
    assert_eq!(book.import(&published(2)).unwrap().next_chapter, Some(ChapterNumber(4)));
    let stages: Vec<_> = book.chapters().unwrap().iter().map(|row| row.stage).collect();
    assert_eq!(stages, [Stage::Published, Stage::Published, Stage::Draft, Stage::Draft]);
    let missing = book.prep(ChapterNumber(4)).unwrap().brief.missing;
    assert_eq!(missing.iter().find(|input| input.kind == MissingKind::Record).unwrap().chapters, [ChapterNumber(3)]);
    book.undo().unwrap();
    assert_eq!((book.chapters().unwrap().len(), book.status().unwrap().published), (0, None));
}

#[test]
fn a_cancelled_import_writes_nothing_and_makes_no_book() {
    let book = TestBook::new("", &[]);
    let (request, watch) = (offer(&book, "a.txt", NOVEL, FileChoice::default()), ImportWatch::default());
    let before = snapshot(book.root());
    assert!(watch.cancel());
    let plan = || ImportPlan::survey(&request, watch.clone());
    assert_eq!(book.import_plan(plan()).unwrap_err().code, "cancelled");
    assert!(Book::import_as_new(&book.outside("新书"), NewBook::default(), plan()).is_err());
    assert_eq!((snapshot(book.root()), book.outside("新书").exists()), (before, false));
}
