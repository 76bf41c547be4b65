use super::*;

fn tidied(body: &str) -> String {
    let mut text = body.to_owned();
    for TextEdit { span, insert } in tidy(body).iter().rev() {
        text.replace_range(span.bytes_in(body), insert);
    }
    assert_eq!(tidy(&text), [], "a second tidying of {text:?}");
    text
}

#[test]
fn indents_and_the_usual_gap_go_and_a_change_of_scene_stays() {
    assert_eq!(tidied("\n　　𠮷一。 \n\n  二。\n\n\t三。\n\n\n\n四。\n"), "𠮷一。\n二。\n三。\n\n四。\n");
    assert_eq!(tidied("一。\n二。\n\n三。\n四。"), "一。\n二。\n\n三。\n四。");
    assert_eq!(tidied(""), "");
}

#[test]
fn chinese_sentences_get_chinese_marks() {
    assert_eq!(tidied("他问:\"谁, 是你?!\"没人应...风(很冷)--停了."), "他问：“谁，是你？！”没人应……风（很冷）——停了。");
    assert_eq!(tidied("等等。。。好…"), "等等……好……");
}

#[test]
fn what_may_be_meant_stays() {
    for text in [
        "比分3:2，共1,000.5两，12:30到。",
        "他念道：\"Hello, world... ok?\" (sic)",
        "见 https://例子.cn/书?卷=一,二(上) 和 www.a.cn/页?b",
        "哈利.波特打开了草稿.txt，笑了:)",
        "他说\"没完",
        "一。\n---\n二。",
    ] {
        assert_eq!(tidied(text), text);
    }
}

#[test]
fn the_note_is_neither_tidied_nor_counted() {
    let body = "　　𠮷走,好。\n\n作者有话说：\n　　谢谢,大家\n\n\n明天见";
    assert_eq!(tidied(body), "𠮷走，好。\n\n作者有话说：\n　　谢谢,大家\n\n\n明天见");
    assert_eq!(
        measure(body, Span { from: 4, to: 99 }),
        TextMeasure { length: 5, selected: 4, foreword: None, afterword: Some(10) }
    );
    let noted = measure("作者有话说：\n晚了。\n\n船来了。", Span::default());
    assert_eq!(noted, TextMeasure { length: 4, selected: 0, foreword: Some(10), afterword: None });
}

#[test]
fn a_note_is_opened_once_and_adds_no_length() {
    for body in ["", "走。", "走。\n", "第三章\n走。\n\n", "他走了很远很远。\n（本章完）"] {
        let noted = format!("{body}{}多谢。", note_opening(body));
        assert_eq!(measure(&noted, Span::default()).length, measure(body, Span::default()).length, "{noted:?}");
        assert_eq!(note_opening(&noted), "");
    }
}
