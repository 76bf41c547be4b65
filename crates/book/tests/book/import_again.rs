//! Importing a file again: the last import tells whether the file changed, the book, or both.

use std::fs;

use fumai_book::story::documents::cards::{self, Card};
use fumai_book::text::ChapterNumber;
use fumai_book::{ImportReport, ImportRequest};

use crate::support::TestBook;

/// A file's name, where it goes, and its text.
const DOCUMENTS: [(&str, &str, &str); 11] = [
    ("伏笔.md", "设定/伏笔.md", "|编号|内容|\n|-|-|\n|F1|旧灯|\n"),
    ("伏笔.md", "设定/伏笔.md", "|编号|内容|备注|\n|-|-|-|\n|F1|舱底|照见旧灯|\n"),
    ("伏笔.md", "设定/伏笔.md", "|内容|铺垫章|\n|-|-|\n|老船工藏在舱底木箱里的那一盏旧灯|1|\n"),
    ("细纲.md", "大纲/章节规划.md", "## 第1章 渡口\n点起旧灯。\n\n## 第2章 夜行\n起风。\n"),
    ("人物.md", "设定/人物/沈照.md", "# 沈照\n- 持有：旧灯\n"),
    ("人物.md", "设定/人物/沈照.md", "# 沈照\n- 身份：船工\n\n## 外貌\n总提着旧灯。\n"),
    ("世界观.md", "设定/世界观.md", "# 江上\n\n## 规矩\n船头挂旧灯。\n\n## 地理\n九道湾。\n"),
    ("故事线.md", "设定/故事线.md", "|编号|名称|\n|-|-|\n|L1|旧灯|\n"),
    ("修正记录.md", "设定/修正记录.md", "|来源章|问题类型|问题描述|修正措施|\n|-|-|-|-|\n|1|文笔|啰嗦|删旧灯|\n"),
    ("杂记.txt", "设定/资料/杂记.txt", "记得写旧灯。\n"),
    ("人物.md", "设定/人物/沈照.md", "# 沈照\n- 身份：船工\n- 癖好：擦旧灯\n"),
];

fn offer(book: &TestBook, name: &str, text: &str) -> ImportRequest {
    fs::write(book.outside(name), text).unwrap();
    ImportRequest { sources: vec![book.outside(name).display().to_string()], ..ImportRequest::default() }
}

fn import(book: &TestBook, name: &str, text: &str) -> ImportReport {
    book.import(&offer(book, name, text)).unwrap()
}

/// A book that has imported a document, and what the document became.
fn imported((name, path, text): (&str, &str, &str)) -> (TestBook, String) {
    let book = TestBook::new("", &[]);
    import(&book, name, text);
    let became = book.read(path);
    (book, became)
}

fn card(book: &TestBook, name: &str) -> Card {
    cards::parse_card(name, &book.read(&format!("设定/人物/{name}.md"))).items.remove(0)
}

#[test]
fn a_change_that_only_the_file_made_is_taken() {
    for document @ (name, path, old) in DOCUMENTS {
        let (book, before) = imported(document);
        let newer = offer(&book, name, &old.replace("旧灯", "新烛"));
        let overruled = vec![book.preview_import(&newer).unwrap().updates.remove(0).id];
        assert!(!book.preview_import(&ImportRequest { overruled, ..newer.clone() }).unwrap().updates[0].taken);
        let report = book.import(&newer).unwrap();
        assert_eq!((report.clashes.len(), book.read(path)), (0, before.replace("旧灯", "新烛")), "{old}");
    }
}

#[test]
fn a_change_that_only_the_book_made_stays() {
    for document @ (name, path, old) in DOCUMENTS {
        let (book, before) = imported(document);
        book.write(path, before.replace("旧灯", "残火"));
        let files = book.snapshot();
        let report = book.import(&ImportRequest { prefer_theirs: true, ..offer(&book, name, old) }).unwrap();
        assert_eq!((report.clashes.len(), book.snapshot()), (0, files), "{old}");
    }
}

#[test]
fn what_both_changed_clashes_once_and_keeps_ours_until_theirs_is_taken() {
    for document @ (name, path, old) in DOCUMENTS {
        let (book, before) = imported(document);
        book.write(path, before.replace("旧灯", "残火"));
        let newer = offer(&book, name, &old.replace("旧灯", "新烛"));
        let kept = book.import(&newer).unwrap();
        assert_eq!((kept.clashes.len(), book.read(path)), (1, before.replace("旧灯", "残火")), "{old}");
        assert_eq!(book.preview_import(&newer).unwrap().clashes, [], "{old}");
        if kept.files[0].added > 0 {
            book.undo().unwrap();
        }
        let theirs = ImportRequest { prefer_theirs: true, ..newer };
        let excepted = ImportRequest { exceptions: vec![kept.clashes[0].id.clone()], ..theirs.clone() };
        assert!(!book.preview_import(&excepted).unwrap().clashes[0].taken);
        book.import(&theirs).unwrap();
        assert_eq!(book.read(path), before.replace("旧灯", "新烛"), "{old}");
    }
}

#[test]
fn without_the_last_import_every_difference_clashes() {
    for document @ (name, path, old) in &DOCUMENTS[..10] {
        let (book, before) = imported(*document);
        book.write("记录/上次导入.json", "");
        let report = import(&book, name, &old.replace("旧灯", "新烛"));
        assert_eq!((report.clashes.len(), book.read(path)), (1, before), "{old}");
    }
}

#[test]
fn each_persons_clash_has_their_name_and_is_settled_apart() {
    let people = "## 沈照\n- 身份：船工\n### 外貌\n瘦。\n\n## 陆青\n- 身份：账房\n### 外貌\n瘦。\n";
    let book = TestBook::new("", &[]);
    import(&book, "人物.md", people);
    let paths = ["设定/人物/沈照.md", "设定/人物/陆青.md"];
    paths.iter().for_each(|path| book.write(path, book.read(path).replace('瘦', "高")));
    let newer = offer(&book, "人物.md", &people.replace('瘦', "胖"));
    let clashes = book.preview_import(&newer).unwrap().clashes;
    assert_eq!(clashes.iter().map(|clash| &clash.subject).collect::<Vec<_>>(), ["沈照·外貌", "陆青·外貌"]);
    book.import(&ImportRequest { exceptions: vec![clashes[1].id.clone()], ..newer }).unwrap();
    assert_eq!(paths.map(|path| book.read(path).contains('胖')), [false, true]);
}

#[test]
fn what_the_author_deleted_stays_deleted_and_an_alias_finds_its_card() {
    let people = "## 沈照\n- 别名：沈三郎\n- 身份：船工\n\n## 陆青\n- 身份：账房\n";
    let book = TestBook::new("", &[]);
    import(&book, "人物.md", people);
    fs::remove_file(book.path("设定/人物/陆青.md")).unwrap();
    import(&book, "人物.md", people);
    import(&book, "配角.md", "## 沈三郎\n- 位置：渡口\n");
    assert_eq!((book.characters(None).unwrap().len(), card(&book, "沈照").value("位置")), (1, Some("渡口")));
}

#[test]
fn a_state_document_dates_only_its_own_values_and_an_old_sheet_does_not_roll_them_back() {
    let sheet = "## 沈照\n- 身份：船工\n- 位置：渡口\n";
    let book = TestBook::new("", &[]);
    import(&book, "第1章 渡口.txt", "第1章 渡口\n他上了船。");
    import(&book, "人物.md", sheet);
    let ahead = import(&book, "角色状态.md", "# 角色状态\n\n> 截至第10章\n\n## 沈照\n- 位置：京城\n");
    assert!(ahead.warnings.iter().any(|warning| warning.zh.contains("第10章")));
    assert_eq!(["身份", "位置"].map(|field| card(&book, "沈照").date_of(field)), [None, Some(ChapterNumber(10))]);
    let brief = format!("{:?}", book.characters(Some(ChapterNumber(1))).unwrap());
    assert!(brief.contains("船工"), "{brief}");
    let again = import(&book, "人物.md", &sheet.replace("船工", "艄公"));
    let card = card(&book, "沈照");
    assert_eq!((again.clashes.len(), card.value("身份"), card.value("位置")), (0, Some("艄公"), Some("京城")));
    assert_eq!(card.date_of("身份"), None);
}

#[test]
fn a_chapter_that_came_in_whole_is_known_again() {
    let chapter = "第1章 渡口\n\n他上了船。\n\n## 写作笔记\n\n下一章落水。\n";
    let book = TestBook::new("", &[]);
    book.write("正文/0001 渡口.txt", chapter);
    assert_eq!(import(&book, "第1章 渡口.md", chapter).warnings, []);
    let next = import(&book, "第2章 渡口.md", &chapter.replace("第1章", "第2章").replace('他', "她"));
    assert_eq!((next.chapters[0].length, next.surroundings.len()), (5, 1));
}
