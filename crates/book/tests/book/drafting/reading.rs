use std::fs;

use fumai_book::CheckOptions;
use fumai_book::text::ChapterRange;

use super::*;

const PENDING: &str = "记录/待定稿/0001.json";

#[tokio::test]
async fn a_reading_gets_one_repair_request_at_most_and_is_never_half_filed() {
    let (wrong, right) = (Answer::says(r#"{"opening": "倒叙开场"}"#), Answer::says(&reading("等船。", true)));
    for (answers, code, requests) in [
        (vec![Answer::says(r#"好的：{"summary": "等船。",}"#)], "", 1),
        (vec![wrong.clone(), right.clone()], "", 2),
        (vec![wrong.clone(), wrong, right], "reading_unknown_word", 2),
        (vec![Answer::says(r#"{"summary": "等船。", "ops": [{"op"#)], "reading_cut_off", 1),
        (vec![Answer::ending(r#"{"summary": "等"#, "length")], "model_length", 1),
        (vec![Answer::says("抱歉，我无法回答。")], "reply_refusal", 1),
    ] {
        let (book, mock) = (planned(), Mock::start(answers));
        let fault = book.read_chapter(ch(1), &model(&mock), SpendingCap::default(), &quiet()).await.err();
        assert_eq!((fault.map(|fault| fault.code).unwrap_or_default(), mock.requests().len()), (code.into(), requests));
        assert_eq!((book.read(FIRST), book.path(PENDING).exists()), (OWN.into(), code.is_empty()));
    }
}

#[tokio::test]
async fn a_reading_is_of_the_prose_that_was_sent() {
    let book = planned();
    let path = book.path(FIRST);
    let mock = Mock::answering(move |_| {
        fs::write(&path, "第1章 渡口\n\n整章重写过了。\n").unwrap();
        Answer::says(&reading("等船。", true))
    });
    book.read_chapter(ch(1), &model(&mock), SpendingCap::default(), &quiet()).await.unwrap();
    assert!(book.check(ch(1).into()).unwrap()[0].outdated);
}

#[test]
fn pasted_readings_are_repaired_and_lose_their_reasoning() {
    let book = planned();
    book.paste_draft(&order(2), DRAFT).unwrap();
    let reply = "<think>{\"summary\": \"想\"}</think>\n{\"summary\": \"周萤等船。\",}\n";
    for last in [1, 2] {
        let (range, replies) = (ChapterRange(ch(1), ch(last)), reply.repeat(last as usize));
        book.check_with(range, CheckOptions { readings: Some(&replies), transition: false }).unwrap();
        assert!(book.summarize(range).unwrap().iter().all(|summary| summary.summary == "周萤等船。"));
    }
}

#[test]
fn the_prompts_own_example_is_not_filed_as_a_reading() {
    let book = planned();
    let prompt = book.reading_prompt(ch(1)).unwrap().text;
    let pasted = book.check_with(ch(1).into(), CheckOptions { readings: Some(&prompt), transition: false });
    assert_eq!((pasted.unwrap_err().code.as_str(), book.path(PENDING).exists()), ("prompt_pasted", false));
}
