use super::HeadingKind::{Chapter, Extra, Prologue, Volume};
use super::*;

#[test]
fn reads_every_style() {
    for (line, kind, title) in [
        ("第12章 玉简", Chapter(12), "玉简"),
        ("　　第 12 章", Chapter(12), ""),
        ("第十二回夜渡寒江", Chapter(12), "夜渡寒江"),
        ("第１２节　玉简 ", Chapter(12), "玉简"),
        ("【第三章】玉简", Chapter(3), "玉简"),
        ("**【第三章 玉简】**", Chapter(3), "玉简"),
        ("\u{feff}# 第2章：玉简（上）", Chapter(2), "玉简（上）"),
        ("0031.玉简", Chapter(31), "玉简"),
        ("12章 玉简", Chapter(12), "玉简"),
        ("Chapter 7: The Slip", Chapter(7), "The Slip"),
        ("正文 第一百二回 玉简", Chapter(102), "玉简"),
        ("第二卷 北境 第3章 玉简", Chapter(3), "玉简"),
        ("第二十—回 玉简", Chapter(21), "玉简"),
        ("第十二 玉简", Chapter(12), "玉简"),
        ("第9章 他死了。", Chapter(9), "他死了。"),
        ("第3-4章 玉简", Chapter(3), "玉简"),
        ("第三、四章", Chapter(3), ""),
        ("第一—二回 玉简", Chapter(112), "玉简"),
        ("（一）", Chapter(1), ""),
        ("## (12) 玉简", Chapter(12), "玉简"),
        ("第二卷 北境", Volume(2), "北境"),
        ("卷三", Volume(3), ""),
        ("楔子 雪夜", Prologue, "楔子 雪夜"),
        ("番外二：春游", Extra, "番外二：春游"),
    ] {
        assert_eq!(Heading::parse(line).map(|heading| (heading.kind, heading.title)), Some((kind, title)), "{line}");
    }
}

#[test]
fn prose_is_no_heading() {
    for line in [
        "",
        "第四回中已经说过此事，这里不再多讲。",
        "第二回合开始",
        "第三天",
        "他翻到第三章",
        "【第10章·完】",
        "第5-8章",
        "第3、4章里说过此事。",
        "（一言不发）",
        "[1] 见上文",
        "3.14",
        "12:30 到站",
        "1998年",
        "序列号是多少",
        "三——二——一",
        "- 第3章 玉简",
    ] {
        assert_eq!(Heading::parse(line), None, "{line}");
    }
}

#[test]
fn renumbering_keeps_the_style() {
    let lines = ["# 第9章：九", "正文 第九回　九", "0009.九", "第 ９ 节", "第一卷 第九章", "楔子", "第九卷"];
    let want = ["# 第10章：九", "正文 第十回　九", "0010.九", "第 １０ 节", "第一卷 第十章", "楔子", "第九卷"];
    assert_eq!(lines.map(|line| renumber(line, ChapterNumber(10))), want);
    let lines = ["第8-9章 九", "第七至九章", "（九）"];
    assert_eq!(lines.map(|line| renumber(line, ChapterNumber(10))), ["第10-11章 九", "第十至十二章", "（十）"]);
}

#[test]
fn retitling_keeps_the_style() {
    let lines = ["# 第9章：旧", "第9章", "第九回旧", "【第9章】", "【第9章 旧】", "# 旧", "#", "番外", ""];
    let want = ["# 第9章：新", "第9章 新", "第九回 新", "【第9章】 新", "【第9章 新】", "# 新", "# 新", "# 新", "# 新"];
    assert_eq!(lines.map(|line| retitle(line, "新")), want);
}

#[test]
fn any_title_reads_back() {
    for title in ["", "玉简", "完", "他死了。", &"长。".repeat(50)] {
        let line = compose(ChapterNumber(7), title);
        assert_eq!(title_span(&line).map(|span| &line[span]), Some(title));
    }
    assert_eq!([compose(ChapterNumber(0), ""), compose(ChapterNumber(0), "序章 雪")], ["楔子", "序章 雪"]);
}

#[test]
fn a_title_that_opens_with_marks_is_the_same_however_often_it_is_saved_while_typed() {
    for start in ["第5章", "第5章 旧", "第5章：旧", "第5章 - 旧", "第5章——旧", "0005.旧", "【第5章】", "# 旧"]
    {
        for (typed, title) in
            [("——归来", "——归来"), ("—— 归来", "——归来"), ("...归", "...归"), ("：归", "归"), ("-1℃", "-1℃")]
        {
            let pauses = typed.char_indices().map(|(at, c)| &typed[..at + c.len_utf8()]);
            let line = pauses.fold(start.to_owned(), |line, so_far| retitle(&line, so_far));
            assert_eq!(title_span(&line).map(|span| &line[span]), Some(title), "{line}");
            assert_eq!(retitle(&line, "新").replace(' ', ""), retitle(start, "新").replace(' ', ""), "{line}");
        }
    }
}

#[test]
fn marks_that_touch_the_number_or_stand_alone_are_no_part_of_the_title() {
    for line in ["第5章——归来", "第5章 —— 归来", "第5章 ：归来", "第5章： 归来", "第5章 - 归来", "第5章.、归来"]
    {
        assert_eq!(Heading::parse(line).map(|heading| heading.title), Some("归来"), "{line}");
    }
}
