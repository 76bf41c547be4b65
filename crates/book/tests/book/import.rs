//! Importing manuscripts and settings documents.

use std::fs;
use std::path::Path;

use fumai_book::exchange::SourceKind;
use fumai_book::{Book, ImportPlan, ImportReport, ImportRequest};

use crate::support::{TestBook, snapshot};

const NOVEL: &str = "《渡口》\r\n作者：某人\r\n第一卷 南山\r\n楔子\r\n雪夜。\r\n第一章 生/死?\r\n　　他上了船。\r\n番外 春游\r\n桃花。\r\n\
                     第二卷 北境\r\n第一章 到岸\r\n　　他下了船。\r\n";
const THREADS: &str = "|编号|内容|铺垫章|计划回收章|\n|-|-|-|-|\n|V1|船底的刻痕|1|9|\n";

/// Writes the files into a folder beside the book, and asks for that folder.
pub fn offer(book: &TestBook, folder: &str, files: &[(&str, &[u8])]) -> ImportRequest {
    for (name, bytes) in files {
        let path = book.outside(folder).join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    request(&book.outside(folder))
}

fn request(path: &Path) -> ImportRequest {
    ImportRequest { sources: vec![path.display().to_string()], ..ImportRequest::default() }
}

fn import(book: &TestBook, name: &str, text: &str) -> ImportReport {
    fs::write(book.outside(name), text).unwrap();
    book.import(&request(&book.outside(name))).unwrap()
}

fn files_in(root: &Path, folder: &str) -> Vec<String> {
    let mut names: Vec<_> =
        snapshot(&root.join(folder)).keys().map(|path| path.display().to_string().replace('\\', "/")).collect();
    names.sort();
    names
}

#[test]
fn a_manuscript_makes_a_book_of_its_own_title() {
    let beside = TestBook::new("", &[]);
    let (source, root) = (beside.outside("download.txt"), beside.outside("新书"));
    fs::write(&source, NOVEL).unwrap();
    let plan = ImportPlan::read(&request(&source)).unwrap();
    let preview = plan.preview().unwrap();
    assert!(!root.exists());

    let (book, report) = Book::import_into(&root, plan).unwrap();
    assert_eq!(report, preview);
    assert_eq!(book.status().unwrap().title, "渡口");
    let want = [
        "第01卷 南山/0000 楔子.txt",
        "第01卷 南山/0001 生／死？.txt",
        "第01卷 南山/0001+1 番外 春游.txt",
        "第02卷 北境/0002 到岸.txt",
    ];
    assert_eq!(files_in(&root, "正文"), want);
    assert_eq!(fs::read_to_string(root.join("正文").join(want[1])).unwrap(), "第一章 生/死?\n\n　　他上了船。\n");
    assert_eq!(fs::read_to_string(root.join("设定/资料/download 卷首.txt")).unwrap(), "《渡口》\n作者：某人\n");
    assert_eq!(fs::read_to_string(source).unwrap(), NOVEL);
}

#[test]
fn a_folder_is_one_change_that_can_be_previewed_repeated_and_undone() {
    let book = TestBook::new("", &[]);
    let files = [
        ("全本.txt", NOVEL),
        ("伏笔.md", THREADS),
        ("人物/林夜.md", "# 林夜\n- 别名：夜哥\n"),
        ("大纲/总纲.md", "# 总纲\n一个人过河。\n"),
        ("大纲/细纲.md", "## 第3章 上山\n林夜上山。\n"),
        ("修正记录.md", "|来源章|问题类型|问题描述|\n|-|-|-|\n|1|文笔|太啰嗦|\n"),
        ("世界观.md", "## 河\n河有九道弯。\n"),
        ("文风.md", "多写对话。\n"),
        ("随手记.txt", "明天去买米。\n"),
    ];
    let request = offer(&book, "稿子", &files.map(|(name, text)| (name, text.as_bytes())));
    let before = book.snapshot();
    let preview = book.preview_import(&request).unwrap();
    assert_eq!(book.snapshot(), before);

    assert_eq!(book.import(&request).unwrap(), preview);
    for (path, words) in [
        ("设定/伏笔.md", "船底的刻痕"),
        ("设定/人物/林夜.md", "夜哥"),
        ("大纲/主线大纲.md", "一个人过河"),
        ("大纲/章节规划.md", "林夜上山"),
        ("设定/修正记录.md", "太啰嗦"),
        ("设定/世界观.md", "九道弯"),
        ("设定/资料/随手记.txt", "买米"),
    ] {
        assert!(book.read(path).contains(words), "{path}");
    }
    assert_eq!(book.read("设定/文风.md").trim(), "多写对话。");

    let after = book.snapshot();
    assert!(book.import(&request).unwrap().files.iter().all(|file| file.added == 0));
    assert_eq!(book.snapshot(), after);
    book.undo().unwrap();
    assert_eq!(book.snapshot(), before);
}

#[test]
fn the_books_own_text_stays() {
    let own = [
        ("正文/上/0001 旧.txt", "第1章 旧\n\n我写的。\n"),
        ("正文/上/0002.txt", "第2章\n\n"),
        ("设定/伏笔.md", THREADS),
    ];
    let book = TestBook::new("", &own);
    let report = import(&book, "a.txt", "第1章 新\n别的。\n第2章 二\n乙。\n第3章 三\n丙。\n");
    assert_eq!(book.read(own[0].0), own[0].1);
    assert_eq!(book.read(own[1].0), "第2章 二\n\n乙。\n");
    assert_eq!(book.read("正文/上/0003 三.txt"), "第3章 三\n\n丙。\n");
    assert_eq!(report.warnings.len(), 1);
    assert!(report.warnings[0].zh.starts_with("a.txt：书里已有第1章"), "{:?}", report.warnings);

    let report = import(&book, "伏笔.md", &THREADS.replace("船底", "桅杆"));
    assert_eq!(book.read("设定/伏笔.md"), THREADS);
    assert!(report.clashes[0].theirs.contains("桅杆"));
}

#[test]
fn two_files_for_one_chapter_are_both_kept() {
    let book = TestBook::new("", &[]);
    let request = offer(&book, "章", &[("第1章(2).txt", "旧稿。".as_bytes()), ("第1章.txt", "新稿。".as_bytes())]);
    assert_eq!(book.import(&request).unwrap().warnings.len(), 1);
    assert_eq!(book.read("正文/0001.txt"), "第1章\n\n新稿。\n");
    assert!(book.read("设定/资料/（未选用）第1章(2).txt").contains("旧稿。"));
}

#[test]
fn a_name_in_both_scripts_is_one_person() {
    let book = TestBook::new("", &[]);
    let files = [("人物/吳青.md", "- 身份：船工\n".as_bytes()), ("人物表.md", "## 吴青\n- 年龄：20\n".as_bytes())];
    book.import(&offer(&book, "设定", &files)).unwrap();
    assert_eq!(files_in(book.root(), "设定/人物"), ["吳青.md"]);
    assert!(book.read("设定/人物/吳青.md").contains("[吴青]"));
}

#[test]
fn a_second_paste_replaces_nothing_of_the_first() {
    let book = TestBook::new("", &[]);
    for pasted in ["明天去买米。", "后天去打油。"] {
        book.import(&ImportRequest { pasted: pasted.into(), ..ImportRequest::default() }).unwrap();
    }
    assert_eq!(book.read("设定/资料/粘贴的文字.md"), "明天去买米。");
    assert_eq!(book.read("设定/资料/粘贴的文字 2.md"), "后天去打油。");
}

#[test]
fn a_kind_can_be_named_and_an_unnumbered_chapter_comes_last() {
    let book = TestBook::new("", &[("正文/0007.txt", "第7章\n\n甲。")]);
    let request = ImportRequest {
        kind: Some(SourceKind::Manuscript),
        ..offer(&book, "新", &[("夜航.txt", "乙。".as_bytes())])
    };
    for _ in 0..2 {
        book.import(&request).unwrap();
        assert_eq!(files_in(book.root(), "正文"), ["0007.txt", "0008 夜航.txt"]);
    }
    let report = book.import(&ImportRequest { kind: Some(SourceKind::Threads), ..request }).unwrap();
    assert_eq!((report.files[0].destination.as_str(), report.warnings.len()), ("设定/资料/夜航.txt", 1));
}

#[test]
fn bad_files_are_named_while_the_others_import() {
    let book = TestBook::new("", &[]);
    let files: [(&str, &[u8]); 7] = [
        (".env", b"KEY=1"),
        (".~lock.a.txt#", b"lock"),
        ("a.txt", b"\xef\xbb\xbf \r\n"),
        ("b.docx", b"PK\x03\x04\0\0"),
        ("c.txt", b"Le caf\xe9 est d\xe9j\xe0 ferm\xe9."),
        ("d.txt", b""),
        ("第1章.txt", "甲。".as_bytes()),
    ];
    let request = offer(&book, "杂", &files);
    fs::File::create(book.outside("杂/d.txt")).unwrap().set_len(201 << 20).unwrap();
    let report = book.import(&request).unwrap();
    let codes: Vec<_> = report.skipped.iter().map(|fault| fault.code.as_str()).collect();
    assert_eq!(codes, ["source_leftover", "source_empty", "source_damaged", "encoding_unreadable", "source_too_large"]);
    assert!(report.skipped.iter().zip(&files[1..]).all(|(fault, (name, _))| fault.message.zh.contains(name)));
    assert_eq!((report.files.len(), report.chapters.len()), (1, 1));
}

#[test]
fn nothing_readable_is_an_error() {
    let book = TestBook::new("", &[]);
    let fault = book.import(&request(&book.outside("没有.txt"))).unwrap_err();
    assert_eq!(fault.code, "source_missing");
    assert!(fault.message.zh.contains("没有.txt"));
}
