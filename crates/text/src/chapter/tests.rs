use proptest::prelude::*;

use super::*;

#[test]
fn splits_heading_body_and_prose() {
    let chapter = ChapterText::parse("\u{feff}\r\n第3章 玉简\r\n \r\n　　门开了。\r\n\r\n【作者有话说】\r\n求票\r\n");
    assert_eq!((chapter.heading(), chapter.title()), ("第3章 玉简", "玉简"));
    assert_eq!(chapter.body(), "　　门开了。\r\n\r\n【作者有话说】\r\n求票\r\n");
    assert_eq!(chapter.prose(), "　　门开了。");
    assert_eq!(chapter.with_body("一\n二"), "\r\n第3章 玉简\r\n \r\n一\r\n二");
    assert!(chapter.with_heading("第4章").starts_with("\r\n第4章\r\n \r\n　　门开了。"));
}

#[test]
fn a_file_without_a_heading_is_all_body() {
    let chapter = ChapterText::parse("第四回中已经说过。\n门开了。");
    assert_eq!((chapter.heading(), chapter.prose()), ("", "第四回中已经说过。\n门开了。"));
    assert_eq!(ChapterText::parse("门开了。").with_heading("第1章"), "第1章\n\n门开了。");
}

#[test]
fn a_sites_stamp_and_pleas_are_not_prose_but_a_letters_postscript_is() {
    let downloaded = "更新时间：2020-01-01\n门开了。（未完待续。喜欢本书的话，请投一票，多谢各位的支持。）\nPS：求月票";
    assert_eq!(ChapterText::parse(downloaded).prose(), "门开了。");
    assert_eq!(ChapterText::parse("信很短。\nPS：别等我。").prose(), "信很短。\nPS：别等我。");
}

#[test]
fn blocks_around_the_story_are_not_prose() {
    let before = [
        "",
        "## 章节信息\n- **字数**：3000\n\n---\n\n",
        "## 本章摘要\n他来了。\n",
        "作者有话说：今天两更\n",
        "更新时间:2020-1-1 本章字数:9\n",
    ];
    let after = [
        "（本章完）",
        "\n\n---\n\n【第10章·完】\n\n下章预告：重逢",
        "\n（未完待续……）\n求票",
        "\n## Metadata\n- a: b",
        "\n\n## 本章摘要\n他来了。",
        "\n<!-- 一致性检查报告 -->\n无",
        "\n作者有话说：\n谢谢",
    ];
    for (before, after) in before.iter().flat_map(|before| after.map(|after| (before, after))) {
        let file = format!("# 第10章\n\n{before}门开了。\n\n他来了。{after}\n");
        let chapter = ChapterText::parse(&file);
        assert_eq!((chapter.prose(), chapter.prose_start()), ("门开了。\n\n他来了。", before.len()), "{file}");
    }
    assert_eq!(ChapterText::parse("第1章\n\n【作者有话说】\n明天再写").prose(), "");
}

#[test]
fn story_that_looks_like_a_block_is_prose() {
    let body =
        "作者的话还没说完。\n（未完待续）\n---\n屏幕上只剩这四个字，他盯着看了很久很久，才把电脑关上，起身去开那扇门。";
    assert_eq!(ChapterText::parse(&format!("第1章\n{body}")).prose(), body);
}

const SCENE: &str = "陆青上了船。\n“去哪里？”她问。\n他没有答，只把一吊钱放在船头，数了三遍。";

fn prose_of(body: &str) -> String {
    ChapterText::parse(&format!("第1章\n\n{body}\n")).prose().to_owned()
}

#[test]
fn a_note_at_the_top_ends_where_the_story_starts() {
    for note in [
        "作者有话要说：\n今天晚了。\n\n",
        "作者有话要说：\n今天晚了。\n",
        "【作者有话说】\n\n今天晚了。\n\n",
        "作者有话说：\n晚了。\n抱歉。\n————\n",
        "作者有话要说：　　今天晚了。\n",
        "作者有话说：\n\n",
    ] {
        assert_eq!(prose_of(&format!("{note}{SCENE}")), SCENE, "{note}");
        assert_eq!(prose_of(&format!("{note}{SCENE}\n\n作者有话说：\n明天见。")), SCENE, "{note}");
    }
    let two_scenes = format!("{SCENE}\n{SCENE}\n\n{SCENE}\n{SCENE}\n{SCENE}");
    assert_eq!(prose_of(&format!("作者有话说：\n今天晚了。\n{two_scenes}")), two_scenes);
}

#[test]
fn the_story_goes_on_after_a_line_that_only_opens_like_a_note() {
    let long = [SCENE; 8].join("\n");
    for body in [
        format!("{long}\n扉页上写着：\n作者的话：献给摆渡的人。\n他合上书。"),
        format!("{long}\n扉页上写着：\n作者的话\n献给摆渡的人。\n他合上书。"),
        format!("他翻开书。\n作者的话：献给摆渡的人。\n{SCENE}"),
        format!("{long}\n{long}\n下回预告：英雄末路。\n{long}"),
        format!("{long}\n（作者有话说：这里是伏笔）\n{long}"),
        format!("题记：水能载舟。\n作者有话要说：今天晚了。\n{long}"),
    ] {
        assert_eq!(prose_of(&body), body);
    }
}

#[test]
fn a_note_at_the_end_is_a_note_however_long() {
    let long = [SCENE; 8].join("\n");
    for (story, note) in [
        (SCENE, format!("\n作者有话说：\n{long}")),
        (SCENE, format!("\n【作者的话】小剧场\n{long}")),
        (SCENE, format!("\n\n作者有话要说：小剧场\n{long}")),
        (&long, format!("\n作者有话要说：　　小剧场\n{long}\n{long}")),
        (&long, "\n作者的话：谢谢各位。\n明天两更。".to_owned()),
        ("他只说了一句：", "\n\n作者有话说：\n明天揭晓。".to_owned()),
    ] {
        assert_eq!(prose_of(&format!("{story}{note}")), story, "{note}");
    }
}

#[test]
fn the_hash_is_part_of_the_book_format() {
    let hash = |file| ChapterText::parse(file).prose_hash();
    assert_eq!(hash("第1章 渡口\n\n𠮷田上了船。\n雨停了。\n"), "4ea12f306a663c36180ff6d6542a7c5e");
    assert_eq!(
        hash("\u{feff}第2章\r\n　　𠮷田 上了船。\r\n\r\n雨停了。\r\n【作者有话说】好"),
        hash("𠮷田上了船。雨停了。")
    );
    assert_ne!(hash("雨停了。"), hash("雨停了！"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_typed_stays_in_the_body(
        file in "(|第1章|第1章 题\n|第1章\r\n\r\n旧|旧文|\n|#\n\n第2章|第1章\n　　)",
        body in "(第3章 题|# 题|楔子|1|#|𠮷。|（本章完）|作者有话说|---|　|\n){0,6}",
    ) {
        let chapter = ChapterText::parse(&file);
        let saved = chapter.with_body(&body);
        let again = ChapterText::parse(&saved);
        prop_assert_eq!(again.title(), chapter.title());
        let typed = line::with_line_ends(again.body(), "\n");
        prop_assert_eq!(typed.trim_start(), body.trim_start());
    }
}
