//! Exports, and the cast proposed from the text.

use std::fs;

use fumai_book::exchange::export::story;
use fumai_book::text::{ChapterKey, ChapterRange};
use fumai_book::{CastChoice, ExportFormat, ExportRequest, IfExists, ImportRequest};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{TestBook, ch, snapshot};

fn ferry() -> TestBook {
    let files = [
        ("正文/0000 楔子.txt", "楔子\n\n河上起雾。\n"),
        (
            "正文/第01卷 此岸/0001 等船.md",
            "# 第一章：等船\n\n　　船**没有**来。\n\n天黑了。（本章完）\n作者有话说：求票\n",
        ),
        ("正文/第01卷 此岸/0001+1 番外 灯.txt", "番外 灯\n\n灯还亮着。\n"),
        ("正文/第02卷 彼岸/0003 上岸.txt", "第3章 上岸\n\n她上了岸。\n"),
        ("大纲/章节规划.md", "## 第4章 回头\n\n她回头看。\n"),
    ];
    TestBook::new("general", &files)
}

fn as_format(format: ExportFormat) -> ExportRequest {
    ExportRequest { format, ..ExportRequest::default() }
}

#[test]
fn the_merge_has_a_contents_list_a_marked_gap_and_only_the_story() {
    let (book, request) = (ferry(), ExportRequest { indent: true, ..ExportRequest::default() });
    let preview = book.preview_export(&request).unwrap();
    assert_eq!((preview.path.as_str(), preview.chapters, &preview.gaps[..]), ("渡口_合并_1-3.txt", 4, &[ch(2)][..]));
    book.export(&request, &book.outside("out.txt"), IfExists::Refuse).unwrap();
    assert_eq!(
        fs::read_to_string(book.outside("out.txt")).unwrap(),
        "《渡口》\n\n目录\n\n· 楔子\n· 第一卷 此岸\n· 第一章 等船\n· 番外 灯\n· 第2章\n· 第二卷 彼岸\n· 第3章 上岸\n\
         \n\n楔子\n\n　　河上起雾。\n\n\n第一卷 此岸\n\n\n\n第一章 等船\n\n　　船没有来。\n　　天黑了。\n\
         \n\n番外 灯\n\n　　灯还亮着。\n\n\n第2章\n\n　　（本章尚未撰写）\n\n\n第二卷 彼岸\n\n\n\n第3章 上岸\n\n　　她上了岸。\n"
    );
}

#[test]
fn a_volume_or_a_range_is_taken_alone() {
    let book = ferry();
    for volume in ["1", "第一卷", "此岸", "第01卷 此岸"] {
        let request = ExportRequest { volume: Some(volume.into()), ..as_format(ExportFormat::Chapters) };
        book.export(&request, &book.outside(volume), IfExists::Refuse).unwrap();
        let names: Vec<_> = snapshot(&book.outside(volume)).into_keys().map(|name| name.into_os_string()).collect();
        assert_eq!(names, ["0001 第一章 等船.txt", "0001+01 番外 灯.txt"]);
    }
    let range = |first, last| ExportRequest { range: Some(ChapterRange(ch(first), ch(last))), ..Default::default() };
    let preview = book.preview_export(&range(2, 900)).unwrap();
    assert_eq!((preview.path.as_str(), preview.gaps), ("渡口_合并_2-4.txt", vec![ch(2), ch(4)]));
    assert_eq!(book.preview_export(&range(4, 9)).unwrap_err().code, "export_empty");
}

#[test]
fn nothing_is_overwritten_unasked_and_the_books_files_never() {
    let (book, request) = (ferry(), ExportRequest::default());
    let before = book.snapshot();
    for own in ["book.toml", "正文/0000 楔子.txt", "大纲/../正文/0009.txt", "记录"] {
        let refusal = book.export(&request, &book.path(own), IfExists::Replace).unwrap_err();
        assert_eq!(refusal.code, "export_inside_book", "{own}");
    }
    assert_eq!(book.snapshot(), before);

    let other = book.outside("日记.txt");
    fs::write(&other, "今天").unwrap();
    assert_eq!(book.export(&request, &other, IfExists::Refuse).unwrap_err().code, "export_exists");
    book.write("正文/0002 坏了.txt", [0x89, 0x50, 0, 0, 0, 0xff, 0xd8, 0, 1]);
    assert!(book.export(&request, &other, IfExists::Replace).unwrap_err().message.zh.contains("0002 坏了"));
    assert_eq!(fs::read_to_string(&other).unwrap(), "今天");
    fs::remove_file(book.path("正文/0002 坏了.txt")).unwrap();
    book.export(&request, &other, IfExists::Replace).unwrap();
    assert!(fs::read_to_string(&other).unwrap().contains("她上了岸"));
}

fn contents(book: &TestBook) -> Vec<(ChapterKey, String, Option<String>, String)> {
    let rows = book.chapters().unwrap().into_iter();
    rows.map(|row| (row.key, row.title, row.volume, story(&book.read(&row.path.unwrap())))).collect()
}

/// A title, paragraphs, and dice for a gap before it, a 番外 after it and a new volume.
type Drawn = (String, Vec<String>, [u8; 3]);

fn drawn_book(first: u32, prologue: bool, volumes: bool, chapters: &[Drawn]) -> TestBook {
    let book = TestBook::new("general", &[]);
    if prologue {
        book.write("正文/0000 楔子.txt", "楔子\n\n河上起雾。\n");
    }
    let (mut number, mut volume) = (first, 1);
    for (index, (title, paragraphs, [gap, extra, turn])) in chapters.iter().enumerate() {
        number += u32::from(index > 0) * (1 + u32::from(*gap == 0));
        volume += u32::from(index > 0 && *turn == 0);
        let folder = if volumes { format!("正文/第{volume:02}卷 远行") } else { "正文".to_owned() };
        let body = paragraphs.join("\n\n");
        book.write(&format!("{folder}/{number:04}.txt"), format!("第{number}章 {title}\n\n{body}\n（本章完）\n"));
        if *extra == 0 {
            book.write(&format!("{folder}/{number:04}+1.txt"), format!("番外 旧事{number}\n\n多年以后。\n{body}\n"));
        }
    }
    book
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, max_shrink_iters: 16, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_gives_the_same_chapters(
        first in prop_oneof![Just(1u32), 2..500u32],
        [prologue, volumes, indent] in any::<[bool; 3]>(),
        chapters in prop::collection::vec(
            ("[河灯雾岸𠮷&<？]{0,6}", prop::collection::vec("[她船“][水夜风𠮷，！<>&\"'a7 ]{0,60}。", 1..5), [0..5u8, 0..5, 0..5]),
            1..9,
        ),
    ) {
            let book = drawn_book(first, prologue && first == 1, volumes, &chapters);
            for (format, name) in [(ExportFormat::Txt, "书.txt"), (ExportFormat::Docx, "书.docx")] {
                let request = ExportRequest { indent, ..as_format(format) };
                let path = book.export(&request, &book.outside(name), IfExists::Refuse).unwrap().path;
                let copy = TestBook::new("general", &[]);
                copy.import(&ImportRequest { sources: vec![path], ..ImportRequest::default() }).unwrap();
                assert_eq!(contents(&copy), contents(&book), "{name}");
            }
    }
}

#[test]
fn a_proposed_cast_becomes_cards_in_one_undoable_change() {
    let scene = "周萤说：“走。”\n何三更点头。\n周萤问他。\n何三更笑道：“好。”\n老何没有动，周萤叫何三更起来。\n老何说好，她跟老何走了。\n";
    let book = TestBook::new("general", &[("正文/0002 夜.txt", &format!("第2章 夜\n\n{scene}"))]);
    let (before, proposed) = (book.snapshot(), book.propose_cast().unwrap());
    assert!(proposed.iter().all(|found| found.first_chapter == ch(2)));
    let choices: Vec<_> = proposed
        .into_iter()
        .map(|found| CastChoice { name: found.name, alias_of: found.same_as, mentions: found.mentions })
        .collect();
    book.adopt_cast(&choices, true).unwrap();
    let cards = book.cast_members().unwrap();
    let cards: Vec<_> = cards.iter().map(|row| (&*row.name, row.aliases.concat(), row.lead)).collect();
    assert_eq!(cards, [("何三更", "老何".into(), true), ("周萤", String::new(), false)]);
    assert_eq!(book.propose_cast().unwrap(), []);
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn chapters_published_as_one_go_out_as_one() {
    let files =
        [("正文/0001 等船.txt", "第1-2章 等船\n\n船没有来。\n"), ("正文/0004 上岸.txt", "第4章 上岸\n\n她上了岸。\n")];
    let (book, request) = (TestBook::new("general", &files), ExportRequest::default());
    book.export(&request, &book.outside("out.txt"), IfExists::Refuse).unwrap();
    let merged = fs::read_to_string(book.outside("out.txt")).unwrap();
    assert!(merged.contains("· 第1-2章 等船\n· 第3章\n· 第4章 上岸"), "{merged}");
}
