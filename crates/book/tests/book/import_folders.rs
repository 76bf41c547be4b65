//! Finding the manuscript in a folder: which files are the book, in what order, and what is asked.

use fumai_book::exchange::{FileChoice, SourceKind};
use fumai_book::{ConcernPlace, ImportReport, ImportRequest};

use crate::import::offer;
use crate::support::{TestBook, ch};

/// Some 40 characters a line, each of which names `mark`.
fn story(mark: &str, lines: usize) -> String {
    (0..lines)
        .map(|nth| format!("林夜走到{mark}，数了{nth}级台阶，回头看了她一眼。“天黑以前，我们得过河。”\n"))
        .collect()
}

fn novel(titles: &[&str], lines: usize) -> String {
    titles.iter().zip(1..).map(|(title, nth)| format!("第{nth}章 {title}\n{}", story(title, lines))).collect()
}

/// A file with an empty text gets a story.
fn folder(book: &TestBook, files: &[(&str, &str)]) -> ImportRequest {
    let text = |(&(_, text), nth): (&(&str, &str), u32)| match text {
        "" => story(&format!("{nth}号渡口"), 40),
        text => text.to_owned(),
    };
    let texts: Vec<_> = files.iter().zip(0..).map(text).collect();
    offer(book, "稿", &files.iter().zip(&texts).map(|(file, text)| (file.0, text.as_bytes())).collect::<Vec<_>>())
}

/// Each as its number, a plus if it has none of its own, and its title.
fn chapters(report: &ImportReport) -> String {
    let shown = report.chapters.iter().map(|chapter| {
        format!("{}{}{}", chapter.key.number, if chapter.key.extra > 0 { "+" } else { "" }, chapter.title)
    });
    shown.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(files: &[(&str, &str)], want: &str, options: usize) {
    let book = TestBook::new("", &[]);
    let report = book.preview_import(&folder(&book, files)).unwrap();
    assert_eq!((chapters(&report).as_str(), report.options.len()), (want, options), "{:?}", report.options);
}

#[track_caller]
fn check_names(names: &[&str], want: &str) {
    check(&names.iter().map(|name| (*name, "")).collect::<Vec<_>>(), want, 0);
}

#[test]
fn the_order_is_the_authors_own() {
    let want = "1雪 2晴 3雨";
    check_names(&["1.1 雪.txt", "1.2 晴.txt", "2.1 雨.txt"], want);
    check_names(&["上卷/第1章 雪.md", "上卷/第2章 晴.md", "下卷/第1章 雨.md"], want);
    check_names(&["分卷二/一、雪.md", "分卷二/二、晴.md", "分卷十/一、雨.md"], want);
    check_names(&["vol-1/ch1 雪.md", "vol-1/ch2 晴.md", "vol-2/ch3 雨.md"], want);
    check_names(&["第1章-雪/正文.md", "第2章-晴/正文.md", "03 雨/index.md"], want);
    check_names(&["第1章/甲.md", "第1章/乙.md", "第2章 雨/正文.md"], "1乙 1+甲 2雨");
    check_names(&["ch1-1.md", "ch1-2.md", "ch2-1.md", "ch2-2.md"], "11 22 31 42");
    check_names(&["2024-9-30 雪.md", "2024-10-2 晴.md", "2025-1-1 雨.md"], want);
    check_names(&["已发/第1章 雪.txt", "已发/第2章 晴.txt", "存稿/第3章 雨.txt"], want);
    check_names(&["01_引子.txt", "02_第一章 雪.txt", "03_往事.txt", "04_第二章 晴.txt"], "0引子 1雪 1+往事 2晴");
    check_names(&["卷一/第1章 雪.md", "卷一/插曲.md", "卷二/第2章 晴.md", "番外/第1章 春.md"], "1雪 1+插曲 2晴 2+春");
}

#[test]
fn a_contents_page_orders_files_without_numbers() {
    let contents = "# 目录\n\n- [雪](a/雪.md)\n- [晴](b/晴.md)\n- [雨](a/雨.md)\n";
    check(&[("SUMMARY.md", contents), ("a/雨.md", ""), ("a/雪.md", ""), ("b/晴.md", "")], "1雪 2晴 3雨", 0);
}

#[test]
fn a_title_or_a_short_text_takes_no_chapter_out_of_its_run() {
    let files =
        [("00 人物.md", "# 林夜\n- 身份：船夫\n"), ("01 线索.md", ""), ("02 世界观.md", ""), ("03 雨.md", "他醒了，")];
    check(&files, "1线索 2世界观 3雨", 0);
    let titled = ["雪", "晴"].map(|title| format!("{title}\n{}", story(title, 40)));
    check(&[("1第一章.txt", &titled[0]), ("2第二章.txt", &titled[1])], "1雪 2晴", 0);
}

#[test]
fn documents_that_go_by_chapter_are_not_the_book() {
    let plans = "第1章 雪\n本章定位：开局\n核心作用：上船\n第2章 晴\n本章定位：转折\n核心作用：到岸\n";
    check(&[("目录.txt", plans)], "", 0);
    check(&[("第1章 雪.md", ""), ("第1章 雪 细纲.md", "- 上船\n- 遇雪\n"), ("目录.txt", plans)], "1雪", 0);
    check(&[("反派角色不想死.txt", &novel(&["雪", "晴"], 40)), ("目录.txt", plans)], "1雪 2晴", 0);
    check(&[("第1章 雪.md", ""), ("细纲.md", "## 第2章 晴\n他到了北岸。\n")], "1雪", 0);
    let notes = "渡口在河的北岸，三家客栈\n".repeat(100);
    check(&[("a.txt", &format!("{notes}第1章 上船\n{notes}第2章 到岸\n{notes}"))], "", 0);
}

#[test]
fn a_number_used_in_two_files_loses_no_chapter() {
    let later = format!("第3章 雾\n{0}第4章 风\n{0}第5章 霜\n{0}", story("北岸", 30));
    check(&[("1-3.txt", &novel(&["雪", "晴", "雨"], 30)), ("3-5.txt", &later)], "1雪 2晴 3雨 3+雾 4风 5霜", 0);
}

#[test]
fn other_versions_and_works_are_asked_about_and_never_mixed_in() {
    let own = [("第1章 雪.md", ""), ("第2章 晴.md", ""), ("第3章 雨.md", "")];
    let long = novel(&["甲", "乙", "丙", "丁"], 400);
    check(&[&own[..], &[("参考/名著.txt", &long)]].concat(), "1雪 2晴 3雨", 2);
    check(&[&own[..], &[("全.txt", &novel(&["雪", "晴", "雨"], 41))]].concat(), "1雪 2晴 3雨", 2);
    check(&[("参考/名著.txt", &long)], "", 1);
    let versions = [("v1/第1章 旧.md", ""), ("v1/第2章 旧.md", ""), ("v2/第1章 雪.md", ""), ("v2/第2章 晴.md", "")];
    check(&versions, "1雪 2晴", 2);
    check(&[("雪.md", &story("南岸", 60)), ("雪（初稿）.md", "")], "1雪", 0);
}

#[test]
fn the_work_that_is_picked_comes_with_its_own_people_only() {
    let book = TestBook::new("", &[]);
    let (first, second) = (novel(&["雪", "晴", "雨"], 40), novel(&["甲", "乙"], 40));
    let files = [
        ("渡口/书.txt", first.as_str()),
        ("渡口/人物.md", "# 林夜\n- 身份：船夫\n"),
        ("山门/书.txt", &second),
        ("山门/人物.md", "# 陆青\n- 身份：道士\n"),
    ];
    let request = folder(&book, &files);
    let people = |report: &ImportReport| report.people.iter().map(|person| person.name.clone()).collect::<Vec<_>>();
    let guess = book.preview_import(&request).unwrap();
    assert_eq!((chapters(&guess), people(&guess)), ("1雪 2晴 3雨".into(), vec!["林夜".into()]));
    assert_eq!(guess.concerns[0].place, Some(ConcernPlace::Options));
    assert!(guess.options[1].opening.starts_with("第1章 甲 林夜走到"));

    let wrong = ImportRequest { manuscript: Some("别处".into()), ..request.clone() };
    assert_eq!(book.import(&wrong).unwrap_err().code, "manuscript_missing");
    let picked = book.import(&ImportRequest { manuscript: Some("山门".into()), ..request }).unwrap();
    assert_eq!((chapters(&picked), people(&picked)), ("1甲 2乙".into(), vec!["陆青".into()]));
    assert_eq!(picked.concerns, []);
}

#[test]
fn a_draft_that_was_not_chosen_is_kept_and_never_quoted() {
    let book = TestBook::new("", &[]);
    let draft = novel(&["甲", "沉船湾"], 20).replace("走到甲", "走到沉船湾");
    let plan = "## 第4章 沉船湾\n林夜走到沉船湾，数台阶。\n";
    let files = [("第1章.md", ""), ("第2章.md", ""), ("第3章.md", ""), ("沉船湾.md", &draft), ("细纲.md", plan)];
    book.import(&folder(&book, &files)).unwrap();
    let quotes_it = || format!("{:?}", book.prep(ch(4)).unwrap()).contains("沉船湾，数了");
    assert!(!quotes_it());
    book.write("设定/资料/沉船湾.md", book.read("设定/资料/（未选用）沉船湾.md"));
    book.refresh().unwrap();
    assert!(quotes_it());
}

#[test]
fn the_author_settles_a_whole_folder() {
    let book = TestBook::new("", &[]);
    let files = [("甲/第1章 雪.md", ""), ("甲/第2章 晴.md", ""), ("乙/a.md", "风。"), ("乙/b.md", "霜。")];
    let request = folder(&book, &files);
    let with = |name: &str, kind, left_out| {
        let source = std::path::Path::new("稿").join(name).display().to_string();
        let files = vec![FileChoice { source, kind, left_out, ..FileChoice::default() }];
        book.preview_import(&ImportRequest { files, ..request.clone() }).unwrap()
    };
    assert_eq!(chapters(&with("乙", Some(SourceKind::Manuscript), false)), "1a 2b");
    assert_eq!(chapters(&with("甲", Some(SourceKind::Notes), false)), "");
    assert_eq!(with("乙", None, true).files.len(), 2);
}

#[test]
fn a_new_books_target_length_follows_its_chapters() {
    let book = TestBook::new("", &[]);
    let report = book.import(&folder(&book, &[("书.txt", &novel(&["雪", "晴", "雨"], 100))])).unwrap();
    let target = book.status().unwrap().targets.chapter_length;
    assert!(target.abs_diff(report.chapters[0].length) <= 50 && target > 3_000, "{target}");
    book.import(&folder(&book, &[("书.txt", &novel(&["雪", "晴", "雨", "雾", "风", "霜"], 30))])).unwrap();
    assert_eq!(book.status().unwrap().targets.chapter_length, target);
}

#[test]
fn what_lies_around_the_chapters_does_not_join_them() {
    let joined = |files: &[(&str, &str)]| {
        let book = TestBook::new("", &[]);
        chapters(&book.preview_import(&folder(&book, files)).unwrap())
    };
    assert_eq!(joined(&[("01-上/01-雪.txt", ""), ("01-上/02-晴.txt", ""), ("99-素材/感想.txt", "")]), "1雪 2晴");
    assert_eq!(joined(&[("第一章 归来/第一章 雪.txt", ""), ("第一章 归来/草稿.txt", "")]), "1雪");
    assert_eq!(
        joined(&[("岛/01_引子.txt", ""), ("岛/02_第一章 雪.txt", ""), ("岛/03_第二章 晴.txt", ""), ("引子.md", "")]),
        "0引子 1雪 2晴"
    );
    assert!(!joined(&[("雪.md", ""), ("晴.md", ""), ("雨.md", ""), ("大纲.md", "")]).contains("大纲"));
    let licence: String =
        (1..=9).map(|n| format!("{n}. Terms.\n\n{}\n\n", "You may copy it, and she may too. ".repeat(60))).collect();
    assert_eq!(joined(&[("COPYING", &licence), ("世界观.md", "东边是海。")]), "");
}

#[test]
fn a_chat_a_books_title_or_a_box_of_drafts_keeps_no_chapter_out() {
    let chat: String = (0..90).map(|n| format!("{}：今晚{n}点在渡口见\n", ["林川", "苏晚", "老周"][n % 3])).collect();
    check(&[("第4章 群.txt", &chat)], "4群", 0);
    check(&[("末世素材商.txt", &novel(&["雪", "晴", "雨"], 40))], "1雪 2晴 3雨", 0);
    check_names(&["正文/第1章 雪.txt", "正文/第2章 晴.txt", "草稿箱/第3章 雨.txt"], "1雪 2晴 3雨");
    let (book, short) = (TestBook::new("", &[]), story("渡口", 8));
    let request =
        offer(&book, "小人物", &[("第1章 雪.txt", short.as_bytes()), ("第2章 晴.txt", story("桥头", 8).as_bytes())]);
    assert_eq!(chapters(&book.preview_import(&request).unwrap()), "1雪 2晴");
}

#[test]
fn a_state_document_moves_on_a_card_of_the_same_import_though_it_names_an_earlier_chapter() {
    let book = TestBook::new("", &[]);
    let cast = "## 林夜\n- 身份：船夫\n- 当前状态：刚到渡口\n";
    let state = "# 状态追踪（截至第2章）\n\n## 林夜\n- 状态：已经过河\n";
    let files = [("正文.txt", &*novel(&["雪", "晴", "雨"], 40)), ("人物.md", cast), ("状态追踪.md", state)];
    book.import(&folder(&book, &files)).unwrap();
    assert!(book.read("设定/人物/林夜.md").contains("状态: 已经过河"), "{}", book.read("设定/人物/林夜.md"));
}
