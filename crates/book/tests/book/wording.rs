//! The rules of wording, through the index and the importer.

use fumai_book::ImportRequest;
use fumai_book::story::continuity::SlipRule;

use crate::support::{TestBook, ch};

const PASSAGE: &str = "渡口的雾到晌午还没有散，船家蹲在跳板上补一张破网。对岸隐约传来几声狗叫，随后便是长久的安静。他把包袱换到左肩，沿着湿滑的石阶往下走。";

fn found(book: &TestBook, chapter: u32) -> Vec<(SlipRule, Option<u32>)> {
    book.refresh().unwrap();
    let slips = book.slips(ch(chapter)).unwrap().open.into_iter();
    slips.map(|slip| (slip.rule, slip.against.and_then(|witness| witness.chapter).map(|chapter| chapter.0))).collect()
}

#[test]
fn findings_follow_the_earlier_chapters_as_they_change() {
    let (first, last) =
        (format!("第1章 雾\n\n{PASSAGE}\n"), format!("第3章 船\n\n苏青雪摇了摇头。\n{PASSAGE}\nTODO\n"));
    let files = [
        ("正文/0001 雾.txt", &*first),
        ("正文/0002 夜.txt", "第2章 夜\n\n一夜无话。\n"),
        ("正文/0003 船.txt", &*last),
        ("设定/人物/苏清雪.md", "# 苏清雪\n"),
    ];
    let book = TestBook::new("修仙", &files);
    assert_eq!(found(&book, 1), []);
    assert_eq!(found(&book, 3), [(SlipRule::NearName, None), (SlipRule::Repeat, Some(1)), (SlipRule::Leftover, None)]);
    book.write("正文/0001 雾.txt", "第1章 雾\n\n天亮了。\n");
    assert_eq!(found(&book, 3), [(SlipRule::NearName, None), (SlipRule::Leftover, None)]);
}

#[test]
fn word_lists_are_known_by_name_and_merged() {
    let book = TestBook::new("修仙", &[("正文/0001 雾.txt", "第1章 雾\n\n他顿时醒了。旋即又睡。不禁笑了。\n")]);
    let lists = [
        ("敏感词.csv", "敏感词,替换\n顿时,立刻\n"),
        ("my-blacklist.json", r#"{"words":["旋即","不禁"],"whitelist":["不禁"]}"#),
    ];
    lists.iter().for_each(|(name, text)| std::fs::write(book.outside(name), text).unwrap());
    let sources = lists.iter().map(|(name, _)| book.outside(name).display().to_string()).collect();
    book.import(&ImportRequest { sources, ..ImportRequest::default() }).unwrap();
    let slips = book.slips(ch(1)).unwrap().open;
    assert_eq!(slips.iter().map(|slip| &*slip.subject).collect::<Vec<_>>(), ["顿时", "旋即"]);
    assert!(slips[0].message.zh.contains("立刻"));
}
