//! No story drops out of a count, a search or an export unsaid, and damaged bytes are never written back.

use std::fs;

use fumai_book::text::ChapterRange;
use fumai_book::{
    ExportFormat, ExportRequest, ExportSummary, FindQuery, IfExists, ImportRequest, Problem, RenameRequest, SplitPlace,
};

use crate::support::{TestBook, ch};

const LINE: &str = "天还没有亮，周萤已经站在河边，等着对岸的船。\n";

impl TestBook {
    fn exported(&self) -> (ExportSummary, String) {
        let summary = self.export(&ExportRequest::default(), &self.outside("书.txt"), IfExists::Replace).unwrap();
        (summary, fs::read_to_string(self.outside("书.txt")).unwrap())
    }

    fn bring_in(&self, name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
        fs::write(self.outside(name), bytes).unwrap();
        let request = ImportRequest { sources: vec![self.outside(name).display().to_string()], ..Default::default() };
        self.import(&request).unwrap().warnings.into_iter().map(|warning| warning.zh).collect()
    }

    fn rename_heroine(&self) -> Vec<Problem> {
        let request = RenameRequest { old: "周萤".into(), new: "苏晴".into(), ..RenameRequest::default() };
        let preview = self.preview_rename(&request).unwrap();
        self.rename(&request, &preview.choices(&[])).unwrap();
        preview.left_out
    }
}

fn paths(problems: &[Problem]) -> Vec<&str> {
    let mut paths: Vec<_> = problems.iter().map(|problem| problem.path.as_str()).collect();
    paths.sort_unstable();
    paths
}

/// A chapter whose 23rd line has a stray byte.
fn damaged(heading: &str) -> Vec<u8> {
    [format!("{heading}\n\n{}周萤上了", LINE.repeat(20)).as_bytes(), b"\xff", "船。\n".as_bytes()].concat()
}

#[test]
fn the_story_under_a_note_goes_out_and_the_note_is_named() {
    let book = TestBook::new("general", &[]);
    let novel = format!(
        "第1章 甲\n{LINE}（本章完）\n第2章 乙\n作者有话要说：\n今天晚了。\n\n陆青上了船。\n{LINE}第3章 丙\n作者有话说：\n请假一天。\n"
    );
    let warnings = book.bring_in("书稿.txt", novel);
    let (summary, text) = book.exported();
    assert!(text.contains("陆青上了船。") && !text.contains("今天晚了"), "{text}");
    assert_eq!(book.search("陆青").unwrap().len(), 1);
    let notes = summary.notes.unwrap().zh;
    assert!(notes.ends_with("：第2章“作者有话要说：”（12 字）、第3章“作者有话说：”（11 字）"), "{notes}");
    assert_eq!(warnings, [notes]);
    assert!(book.platform_copy(ch(2).into(), false).unwrap().notes.unwrap().zh.contains("12 字"));
}

#[test]
fn a_novel_with_one_bad_byte_comes_in_with_the_place_named() {
    let book = TestBook::new("general", &[]);
    let warnings = book.bring_in("书稿.txt", [damaged("第1章 甲"), format!("第2章 乙\n{LINE}").into()].concat());
    assert!(matches!(&warnings[..], [only] if only.contains("第23行“周萤上了�”")), "{warnings:?}");
    assert!(book.read("正文/0001 甲.txt").ends_with("周萤上了�船。\n"));
    assert!(book.read("正文/0002 乙.txt").ends_with(LINE));
}

#[test]
fn a_damaged_chapter_is_reported_with_its_place_and_no_change_rewrites_it() {
    for mark in ["", "\u{feff}"] {
        let book = TestBook::new("general", &[("正文/0001 甲.txt", &format!("第1章 甲\n\n{LINE}"))]);
        book.write("正文/0002 乙.txt", "第2章 乙\n\n还好好的。");
        let opened = book.open_chapter(ch(2).into()).unwrap();
        let bytes = damaged(&format!("{mark}第2章 乙"));
        book.write("正文/0002 乙.txt", &bytes);
        let found = book.doctor().unwrap();
        assert!(
            matches!(&found[..], [only] if only.message.zh.contains("0002 乙.txt：第23行“周萤上了�”")),
            "{found:?}"
        );
        assert_eq!(book.status().unwrap().problems, found);

        assert_eq!(book.retitle_chapter(ch(2).into(), "新").unwrap_err().code, "text_damaged");
        assert_eq!(book.merge_chapters(ch(1)).unwrap_err().code, "text_damaged");
        // Whether the typing is refused or kept aside, it must not land on the damaged file.
        book.type_chapter(ch(2).into(), "新写的。", None, &opened.version).ok();
        book.rename_heroine();
        book.insert_chapter(ch(1), "").unwrap();
        let moved = fs::read(book.path("正文/0003 乙.txt")).unwrap();
        assert!(moved.splitn(2, |byte| *byte == b'\n').skip(1).eq(bytes.splitn(2, |byte| *byte == b'\n').skip(1)));
    }
}

#[test]
fn every_file_that_is_passed_over_is_named() {
    let twin = format!("第1章 甲\n\n{LINE}");
    let mut passed_over = vec![
        "正文/0001 甲的另一稿.txt",
        "正文/0001 甲.sync-conflict-20260101-120000-ABCDEFG.txt",
        "正文/0003 丙.docx",
        "正文/新写的一章.txt",
    ];
    let book =
        TestBook::new("general", &[("正文/0001 甲.txt", &twin), ("正文/0001 甲.docx", ""), ("正文/封面.png", "")]);
    passed_over.iter().for_each(|path| book.write(path, &twin));
    passed_over.sort_unstable();
    assert_eq!(paths(&book.exported().0.left_out), passed_over);

    book.write("正文/0002 乙.txt", damaged("第2章 乙"));
    book.refresh().unwrap();
    passed_over.push("正文/0002 乙.txt");
    passed_over.sort_unstable();
    assert_eq!(paths(&book.left_out().unwrap()), passed_over);
    assert_eq!(book.preview_export(&ExportRequest::default()).unwrap_err().code, "text_damaged");

    book.write("设定/资料/河道.md", damaged("# 河道"));
    book.refresh().unwrap();
    passed_over.push("设定/资料/河道.md");
    assert_eq!(paths(&book.doctor().unwrap()), passed_over);
    for replacing in [false, true] {
        let query = FindQuery { text: "船".into(), replacing, ..FindQuery::default() };
        assert_eq!(paths(&book.find(&query).unwrap().left_out), passed_over);
    }
    assert_eq!(paths(&book.rename_heroine()), passed_over);
}

#[test]
fn the_published_copy_and_every_export_have_one_text_and_one_count() {
    let file = "第1章 渡口\n\n他要了**一壶酒**，坐下。\n船没有来。\n天黑了。\n\n次日，雾散了。\n";
    let book = TestBook::new("general", &[("正文/0001 渡口.txt", file)]);
    let copy = book.platform_copy(ch(1).into(), false).unwrap();
    assert_eq!(copy.body, "他要了一壶酒，坐下。\n船没有来。\n天黑了。\n\n次日，雾散了。");
    assert_eq!(copy.length, 26);
    for (format, name) in [
        (ExportFormat::Txt, "书.txt"),
        (ExportFormat::Chapters, "分章"),
        (ExportFormat::Docx, "书.docx"),
        (ExportFormat::Epub, "书.epub"),
    ] {
        let request = ExportRequest { format, ..ExportRequest::default() };
        let summary = book.export(&request, &book.outside(name), IfExists::Refuse).unwrap();
        assert_eq!(summary.length, copy.length, "{name}");
        let again = TestBook::new("general", &[]);
        again.import(&ImportRequest { sources: vec![summary.path], ..ImportRequest::default() }).unwrap();
        assert_eq!(again.open_chapter(ch(1).into()).unwrap().body.trim_end(), copy.body, "{name}");
    }

    book.write("正文/0001 渡口.txt", "第1章 渡口\n\n他**的，真**的烦");
    assert_eq!(book.exported().0.length, 10);
    assert_eq!(book.platform_copy(ch(1).into(), true).unwrap().length, 10);
}

#[test]
fn a_long_gap_is_said_once_and_not_filled() {
    let files = [
        ("正文/0001.txt", "第1章\n\n起。"),
        ("正文/0003.txt", "第3章\n\n承。"),
        ("正文/99999.txt", "第99999章\n\n合。"),
    ];
    let (summary, text) = TestBook::new("general", &files).exported();
    assert_eq!((summary.gaps, summary.long_gaps), (vec![ch(2)], vec![ChapterRange(ch(4), ch(99_998))]));
    assert_eq!(text.matches("尚未撰写").count(), 1);
    assert!(text.ends_with("第99999章\n\n合。\n"));
}

#[test]
fn a_rename_reaches_the_names_of_volumes_and_one_undo_takes_it_back() {
    let files = [
        ("正文/第01卷 周萤的船/0001 甲.txt", &*format!("第1章 甲\n\n{LINE}")),
        ("正文/第01卷 周萤的船/0002 乙.txt", "第2章 乙\n\n水涨了。"),
        ("正文/第01卷 周萤的船/地图.png", ""),
    ];
    let book = TestBook::new("general", &files);
    let before = book.snapshot();
    book.rename_heroine();
    assert!(book.read("正文/第01卷 苏晴的船/0001 甲.txt").contains("苏晴已经"));
    assert!(book.snapshot().keys().all(|path| !path.to_string_lossy().contains("周萤")));
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn a_volume_that_only_a_heading_names_survives_a_merge_and_an_export() {
    let files = [
        ("正文/0001 甲.txt", "第一卷 风起 第1章 甲\n\n一。\n"),
        ("正文/0002 乙.txt", "第二卷 夜航 第2章 乙\n\n二。\n"),
        ("正文/0003 丙.txt", "# 第3章 丙\n\n三。\n"),
    ];
    let book = TestBook::new("general", &files);
    book.merge_chapters(ch(1)).unwrap();
    assert_eq!(book.read("正文/0002 丙.txt"), "# 第二卷 夜航 第2章 丙\n\n三。\n");
    assert!(book.exported().1.contains("· 第一卷 风起\n· 第1章 甲 · 乙\n· 第二卷 夜航\n· 第2章 丙\n"));
    // With no chapter left to open the volume, its name stays in the title.
    book.merge_chapters(ch(1)).unwrap();
    assert_eq!(book.open_chapter(ch(1).into()).unwrap().heading, "第一卷 风起 第1章 甲 · 乙 · 第二卷 夜航 丙");
}

#[test]
fn a_split_is_refused_once_the_text_is_not_the_one_that_was_previewed() {
    let book = TestBook::new("general", &[("正文/0001 甲.txt", "第1章 甲\n\n船没有来。\n天已经黑了。\n")]);
    let preview = book.split_preview(ch(1), None).unwrap();
    book.write("正文/0001 甲.txt", "第1章 甲\n\n那天船没有来。\n天已经黑了。\n");
    let place = SplitPlace::Previewed { at: preview.at, version: preview.version };
    assert_eq!(book.split_chapter(ch(1), place, "").unwrap_err().code, "changed_since_preview");
    book.split_chapter(ch(1), SplitPlace::Middle, "").unwrap();
    assert_eq!(book.read("正文/0001 甲.txt"), "第1章 甲\n\n那天船没有来。\n");
}
