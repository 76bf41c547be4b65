use proptest::prelude::*;

use super::*;

fn title_of(piece: &Piece) -> &str {
    fumai_text::chapter::ChapterText::parse(&piece.text).title()
}

/// Each piece as its place and its text on one line.
fn outline(manuscript: &Manuscript) -> Vec<String> {
    let row = |piece: &Piece| {
        let place = piece.number().map_or(if piece.place == Place::Next { "?" } else { "+" }.into(), |n| n.to_string());
        format!("{place} {}", piece.text.trim_end().replace("\n\n", "|").replace('\n', "/"))
    };
    manuscript.pieces.iter().map(row).collect()
}

/// The files as the manuscript that the author says they are, in order.
fn read_files(files: &[(&str, &str)]) -> Vec<Manuscript> {
    let file = |&(name, text): &(&str, &str)| {
        let source = crate::Source { name: name.into(), text: text.into(), ..Default::default() };
        (Some(crate::SourceKind::Manuscript), source)
    };
    let request = crate::ImportRequest { kind: Some(crate::SourceKind::Manuscript), ..Default::default() };
    let mut proposals = crate::Proposals::default();
    proposals.find_manuscript(files.iter().map(file).collect(), &request);
    proposals.manuscripts.into_iter().map(|(_, manuscript)| manuscript).collect()
}

fn read_file(name: &str, text: &str) -> Manuscript {
    read_files(&[(name, text)]).remove(0)
}

/// `source` has a slash for each line end.
#[track_caller]
fn check(source: &str, pieces: &[&str], warnings: usize) -> Manuscript {
    let manuscript = split(&source.replace('/', "\n"));
    assert_eq!(outline(&manuscript), pieces);
    assert_eq!(manuscript.warnings.len(), warnings, "{:#?}", manuscript.warnings);
    for end in ["\r\n", "\r"] {
        assert_eq!(split(&source.replace('/', end)), manuscript);
    }
    manuscript
}

#[test]
fn a_long_serial_with_one_title_throughout() {
    let text: String = (1..=3000).map(|n| format!("第{n}章 无题\n\n同一句话。\n\n")).collect();
    let manuscript = split(&text);
    assert!(manuscript.pieces.iter().map(Piece::number).eq((1..=3000).map(|n| Some(ChapterNumber(n)))));
    assert_eq!(manuscript.warnings, []);
}

#[test]
fn front_matter_and_contents_are_kept_apart() {
    let chapters = ["1 第一章 雪|甲。", "2 第二章 晴|乙。"];
    let book = check("《渡口》/目录/第一章 雪/第二章 晴/第一章 雪/甲。/第二章 晴/乙。", &chapters, 0);
    assert_eq!((book.title(), book.front_matter.as_str()), (Some("渡口"), "《渡口》\n目录\n第一章 雪\n第二章 晴\n"));
    check("第1章 雪/第2章 晴/第3章 雨/一段简介。/第一章 雪/甲。/第二章 晴/乙。", &chapters, 0);
    check("第一章 雪/第二章 晴/后记/一段简介。/第一章 雪/甲。/第二章 晴/乙。", &chapters, 0);
    let pieces = ["0 楔子|1/零。", chapters[0], chapters[1]];
    check("楔子/第一章 雪/第二章 晴/楔子/1/零。/第一章 雪/甲。/第二章 晴/乙。", &pieces, 0);
}

#[test]
fn empty_chapters_are_no_contents_list() {
    check("第1章/第2章/第3章/甲。/第4章/第5章", &["1 第1章", "2 第2章", "3 第3章|甲。", "4 第4章", "5 第5章"], 0);
}

#[test]
fn prologue_and_extras_keep_their_places() {
    let pieces = ["0 楔子|零。", "1 第1章|甲。", "+ 番外一 春游|外。", "2 第2章|乙。", "+ 后记|终。"];
    check("楔子/零。/第1章/甲。/番外一 春游/外。/第2章/乙。/后记/终。", &pieces, 0);
    let pieces = ["1 正文 第1章|甲。", "2 正文 第2章|乙。", "+ 附录 地图|图。"];
    check("正文 第1章/甲。/正文 第2章/乙。/正文 附录 地图/图。", &pieces, 0);
}

#[test]
fn volumes_may_start_over() {
    let pieces = ["1 第一章|甲。", "+ 第二卷 北境|题记。", "2 第一章|乙。", "3 第二章|丙。"];
    let book = check("第一卷 南山/第一章/甲。/第二卷 北境/题记。/第一章/乙。/第二章/丙。", &pieces, 1);
    let volumes: Vec<_> = book.pieces.iter().filter_map(|piece| Some(piece.volume.as_ref()?.name.as_str())).collect();
    assert_eq!(volumes, ["南山", "北境", "北境", "北境"]);
    check("第1章/甲/第2章/乙/第1章/丙/第2章/丁", &["1 第1章|甲", "2 第2章|乙", "3 第1章|丙", "4 第2章|丁"], 1);
    check("卷一 第1章/甲/卷二 第1章/乙", &["1 卷一 第1章|甲", "2 卷二 第1章|乙"], 1);
}

#[test]
fn what_only_looks_like_a_heading_stays_in_the_text() {
    check(
        "第一回 雪/第二回中已说过，不提。/第二回 晴/乙。",
        &["1 第一回 雪|第二回中已说过，不提。", "2 第二回 晴|乙。"],
        0,
    );
    check(
        "第1章/1. 米/2. 油/3. 盐/好。/第2章/第一节/甲/第三节/乙",
        &["1 第1章|1. 米/2. 油/3. 盐/好。", "2 第2章|第一节/甲/第三节/乙"],
        0,
    );
    let pieces = ["7 第7章|甲", "8 第8章|门规：/第一章 总则/守/第二章 罚则/打", "9 第9章|乙"];
    check("第7章/甲/第8章/门规：/第一章 总则/守/第二章 罚则/打/第9章/乙", &pieces, 2);
}

#[test]
fn wrong_numbers_are_mended_from_the_sequence() {
    let mended = ["1 第1章|甲", "2 第2章|乙", "3 第3章|丙", "4 第4章|丁"];
    for [a, b, c, d] in [[1, 2, 2, 4], [1, 3, 3, 4], [1, 20, 3, 4], [2, 2, 3, 4], [91, 2, 3, 4]] {
        check(&format!("第{a}章/甲/第{b}章/乙/第{c}章/丙/第{d}章/丁"), &mended, 1);
    }
    check("第1章/甲/第3章/丙/第2章/乙/第4章/丁", &mended, 1);
}

#[test]
fn gaps_stay_and_are_reported() {
    let book = check("第1章/甲/第5章/乙", &["1 第1章|甲", "5 第5章|乙"], 1);
    assert_eq!(book.warnings[0].zh, "第3行“第5章”：前面缺第2至4章");
}

#[test]
fn odd_headings_count_where_they_fit() {
    check("第一回 雪/甲/第二 晴/乙/第三回 雨/丙", &["1 第一回 雪|甲", "2 第二 晴|乙", "3 第三回 雨|丙"], 1);
    check("第1章/甲/第二回 晴/乙/Chapter 3/丙", &["1 第1章|甲", "2 第二回 晴|乙", "3 Chapter 3|丙"], 2);
    let prose = "天亮了，他推开门，看见院子里的雪已经化了一半，檐下还在滴水，便又把门关上。";
    check(
        &format!("第1章/甲/第2章 晴 {prose}/第3章/丙"),
        &["1 第1章|甲", &format!("2 第2章 晴|{prose}"), "3 第3章|丙"],
        1,
    );
}

#[test]
fn headings_as_downloads_and_typists_write_them() {
    check("1.第1章 甲/子/2.第2章 乙/丑/4.第3章 丙/寅", &["1 1.第1章 甲|子", "2 2.第2章 乙|丑", "3 4.第3章 丙|寅"], 0);
    check("《渡》第1章/子/《渡》第2章/丑", &["1 《渡》第1章|子", "2 《渡》第2章|丑"], 0);
    check(
        "楔　子/引/章一 甲/子/章二 乙/丑/尾 声/末",
        &["0 楔　子|引", "1 章一 甲|子", "2 章二 乙|丑", "+ 尾 声|末"],
        0,
    );
    check("第1章/子/第2张 乙/丑/第3章/寅", &["1 第1章|子", "2 第2张 乙|丑", "3 第3章|寅"], 1);
}

#[test]
fn a_chapters_properties_are_kept_after_its_story() {
    let manuscript = read_file("1.md", "---\ntags: 稿\n---\n\n# 第1章 甲\n\n子\n");
    assert_eq!(outline(&manuscript), ["1 # 第1章 甲|子|## Metadata|tags: 稿"]);
}

#[test]
fn repeats_make_one_chapter() {
    let pieces = ["1 第1章 雪|甲", "2 第2章 晴|乙"];
    check("第1章 雪/第1章 雪/甲/第2章/第2章 晴/乙", &pieces, 2);
    assert_eq!(check("第1章 雪/甲/第1章 雪/甲/第2章 晴/乙", &pieces, 1).repeats.len(), 1);
    check("第1章 雪/甲/第1章 又雪/丙/第2章 晴/乙", &[pieces[0], "+ 第1章 又雪|丙", pieces[1]], 1);
}

#[test]
fn hard_wrapped_lines_are_joined() {
    let full = "字".repeat(30);
    let paragraph = format!("　　{}/{full}/{full}/完。", &full[6..]);
    let joined = paragraph.replace('/', "");
    check(&format!("第1章/{paragraph}/{paragraph}"), &[&format!("1 第1章|{joined}/{joined}")], 1);
}

#[test]
fn files_go_by_their_names_and_folders() {
    let sources = [
        ("番外.txt", "外"),
        ("第二卷/第1章.md", "# 第1章 北\n丁"),
        ("第一卷/第10章-十.txt", "1\n丙\n2\n丙"),
        ("第一卷/0002+1 请假.txt", "假"),
        ("第一卷/chapter-002.md", "# 二\n乙"),
    ];
    let pieces: Vec<_> = read_files(&sources).iter().flat_map(outline).collect();
    assert_eq!(pieces, ["2 # 二|乙", "+ # 请假|假", "10 第10章 十|1/丙/2/丙", "11 # 第1章 北|丁", "+ 番外|外"]);
}

#[test]
fn a_chapter_file_is_split_only_when_it_holds_a_run_of_chapters() {
    let count = |name, text| read_file(name, text).pieces.len();
    assert_eq!(count("第2章-契约.md", "第2章 契约\n他读到：\n第四章 罚则\n违者逐出。"), 1);
    assert_eq!(count("1984.txt", "第1章\n甲\n第2章\n乙"), 2);
    assert_eq!(count("第1章-第3章.txt", "第1章\n甲\n第2章\n乙\n第3章\n丙"), 3);
}

#[test]
fn a_text_without_numbers_is_still_read() {
    let read = |text| outline(&read_file("渡口.md", text));
    assert_eq!(read("# 书\n## 雪\n甲\n## 晴\n乙"), ["? ## 雪|甲", "? ## 晴|乙"]);
    assert_eq!(read("甲\n1. 米\n2. 油\n乙"), ["? # 渡口|甲/1. 米/2. 油/乙"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 1000, ..ProptestConfig::default() })]

    #[test]
    fn no_prose_is_lost_and_no_number_is_used_twice(
        lines in prop::collection::vec("第[0-5]章( 题| 𠮷。)?|第[1-3][卷节]|[1-3]|楔子|番外|𠮷。|𠮷。|第2章 题 长{40}𠮷。|", 0..24),
    ) {
        let text = lines.join("\n");
        let book = split(&text);
        let kept: usize = book.pieces.iter().chain(&book.repeats).map(|piece| piece.text.matches('𠮷').count()).sum();
        prop_assert_eq!(kept + book.front_matter.matches('𠮷').count(), text.matches('𠮷').count());
        prop_assert!(book.pieces.iter().filter_map(Piece::number).is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn chapters_published_as_one_leave_no_gap() {
    let pieces = ["1 第1章 雪|甲。", "2 第2-3章 晴|乙。", "4 第4章 雨|丙。"];
    let book = check("第1章 雪/甲。/第2-3章 晴/乙。/第4章 雨/丙。", &pieces, 1);
    assert!(book.warnings[0].zh.contains("合在一起"), "{:?}", book.warnings);
    check("第1-2章/第1章 雪/甲。/第2章 晴/乙。", &[pieces[0], "2 第2章 晴|乙。"], 0);
}

#[test]
fn bracketed_numbers_are_chapters_unless_they_are_sections() {
    check("渡口/（一）/甲。/（二）晴/乙。/（三）/丙。", &["1 （一）|甲。", "2 （二）晴|乙。", "3 （三）|丙。"], 0);
    let pieces = ["1 一、雪|（一）/甲。/（二）/乙。/（三）/丙。", "2 二、晴|丁。"];
    check("一、雪/（一）/甲。/（二）/乙。/（三）/丙。/二、晴/丁。", &pieces, 0);
    check("第一章 雪/甲。/（二）/乙。", &["1 第一章 雪|甲。/（二）/乙。"], 0);
    let titled = read_file("稿.md", "## 雪\n（一）\n甲。\n（二）\n乙。\n## 晴\n（一）\n丙。");
    assert_eq!(titled.pieces.iter().map(title_of).collect::<Vec<_>>(), ["雪", "晴"]);
}

#[test]
fn pages_of_one_chapter_are_joined() {
    let text = "第1章 雪（1/2）\n甲\n第1章 雪（2/2）\n乙\n第2章 晴(第1页)\n丙\n第2章 晴(第2页)\n丁";
    assert_eq!(outline(&split(text)), ["1 第1章 雪|甲/乙", "2 第2章 晴|丙/丁"]);
}

#[test]
fn closing_lines_part_chapters_that_have_no_headings() {
    let pieces = ["1 第1章|第一节/甲/第二节/乙/第一章，完", "2 第2章|第一节/丙/第二章，完", "3 第3章|丁"];
    check("第一节/甲/第二节/乙/第一章，完/第一节/丙/第二章，完/丁", &pieces, 0);
    check("chapter.01 雪/甲/第一章，完/chapter.02 晴/乙", &["1 chapter.01 雪|甲/第一章，完", "2 chapter.02 晴|乙"], 0);
    check("第1章/甲/＃ 第２章/乙", &["1 第1章|甲", "2 ＃ 第２章|乙"], 0);
}
