//! Literal search over the prose.

use fumai_book::text::offset::Span;

use crate::support::{TestBook, ch};

#[test]
fn a_hit_gives_the_files_line_and_the_editors_span() {
    let file = "第2章 玉简\r\n\r\n𠮷田来了。\r\n\r\n　　𠮷田拿出玉简，玉简亮了。\r\n\r\n【作者有话说】\r\n玉简很重要。";
    let book = TestBook::new("general", &[("正文/0002 玉简.txt", file), ("正文/0001+1 番外.txt", "一枚玉简。")]);
    let hits = book.search("玉简").unwrap();
    let seen: Vec<_> = hits.iter().map(|hit| (hit.chapter, hit.line, &*hit.text, hit.span)).collect();
    let expected = [
        (None, 1, "一枚玉简。", Span { from: 2, to: 4 }),
        (Some(ch(2)), 5, "𠮷田拿出玉简，玉简亮了。", Span { from: 15, to: 17 }),
        (Some(ch(2)), 8, "玉简很重要。", Span { from: 33, to: 35 }),
    ];
    assert_eq!(seen, expected);
    assert_eq!(hits.iter().map(|hit| hit.is_aside).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn the_text_is_no_pattern_and_cannot_be_empty() {
    let book = TestBook::new("general", &[("正文/0001.txt", "胜算是 50%。\n他画了个 .* 记号。")]);
    for (text, lines) in [(".*", vec![2]), ("%", vec![1]), ("_", vec![])] {
        assert_eq!(book.search(text).unwrap().iter().map(|hit| hit.line).collect::<Vec<_>>(), lines);
    }
    assert_eq!(book.search("").unwrap_err().code, "search_invalid");
}

#[test]
fn a_gbk_chapter_is_searched_and_an_unreadable_one_is_reported_instead() {
    let book = TestBook::new("general", &[]);
    book.write("正文/0001.txt", b"Le caf\xe9 est d\xe9j\xe0 ferm\xe9.");
    book.write("正文/0002.txt", b"\xcc\xec\xbb\xb9\xc3\xbb\xd3\xd0\xc1\xc1\xa3\xac\xcb\xfb\xd2\xd1\xbe\xad\xd5\xbe\xd4\xda\xba\xd3\xb1\xdf\xa1\xa3");
    assert_eq!(book.search("河边").unwrap()[0].text, "天还没有亮，他已经站在河边。");
    assert_eq!(book.status().unwrap().problems[0].path, "正文/0001.txt");
}
