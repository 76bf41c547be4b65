//! Verifying a chapter against the earlier ones by paste.

use fumai_book::CheckOptions;
use fumai_book::story::continuity::SlipRule;
use fumai_book::story::record::VerifyStage;
use serde_json::{Value, json};

use crate::moving_in::chapter_path;
use crate::support::{TestBook, ch};

pub const EARLIER: &str = "周萤左腕上系着一根红绳。";
pub const SLIP: &str = "周萤抬起右腕，红绳晃了晃。";

pub fn slipped() -> TestBook {
    let book = TestBook::unread(12);
    book.write(&chapter_path(2), format!("第2章 渡\n\n{EARLIER}\n"));
    book.write(&chapter_path(11), format!("第11章 渡\n\n以下是为你续写的内容：\n{SLIP}\n"));
    book.refresh().unwrap();
    book
}

pub fn claims() -> Value {
    json!([{"quote": "抬起右腕，红绳晃了晃", "seek": "周萤 红绳 手腕"}])
}

pub fn verdict(earlier: &[&str]) -> String {
    let found = |earlier| json!({"topic": "红绳", "quote": SLIP, "chapter": 2, "earlier": earlier, "why": "左右不一"});
    json!({"contradictions": earlier.iter().map(found).collect::<Vec<_>>()}).to_string()
}

/// Each chapter that has one, with the chapter that it contradicts.
fn listed(book: &TestBook) -> Vec<(u32, u32)> {
    let chapters = book.contradictions().unwrap().chapters.into_iter();
    chapters.map(|own| (own.chapter.0, own.slips[0].against.as_ref().unwrap().chapter.unwrap().0)).collect()
}

#[test]
fn two_pastes_report_a_contradiction_first_with_both_its_quotations() {
    let book = slipped();
    assert!(!book.verify_prompt(ch(11)).unwrap().text.contains(EARLIER));
    let first = book.paste_verification(ch(11), &json!({"claims": claims()}).to_string()).unwrap();
    assert!(first.stage == VerifyStage::Listed && book.verify_prompt(ch(11)).unwrap().text.contains(EARLIER));
    let second = book.paste_verification(ch(11), &verdict(&[EARLIER, "周萤从不戴红绳", "周萤到了12号渡口"])).unwrap();
    assert_eq!((second.stage, second.contradictions, second.set_aside), (VerifyStage::Done, 1, 2));
    let slips = book.check(ch(11).into()).unwrap().remove(0).continuity;
    assert_eq!((slips[0].rule, slips[0].quote.as_str(), slips.len()), (SlipRule::Contradiction, SLIP, 2));
    assert_eq!(slips[0].against.as_ref().unwrap().quote, EARLIER);
}

#[test]
fn a_reading_leaves_only_the_second_step() {
    let book = slipped();
    let reading = json!({"summary": "抬手。", "claims": claims()}).to_string();
    book.check_with(ch(11).into(), CheckOptions { readings: Some(&reading), transition: false }).unwrap();
    assert_eq!(book.slips(ch(11)).unwrap().verified, Some(VerifyStage::Listed));
    assert!(book.verify_prompt(ch(11)).unwrap().text.contains(EARLIER));
}

#[test]
fn a_contradiction_follows_its_chapters_and_goes_when_either_is_mended_or_it_is_dismissed() {
    let book = slipped();
    book.paste_verification(ch(11), &verdict(&[EARLIER])).unwrap();
    book.insert_chapter(ch(1), "楔").unwrap();
    assert_eq!(listed(&book), [(12, 3)]);
    for n in [3, 12] {
        let text = book.read(&chapter_path(n));
        book.write(&chapter_path(n), text.replace('腕', "踝"));
        book.refresh().unwrap();
        assert_eq!(listed(&book), []);
        book.write(&chapter_path(n), text);
    }
    book.dismiss_slips(ch(12), "红绳", None, false).unwrap();
    book.paste_verification(ch(12), &verdict(&[EARLIER]).replace("\"红绳\"", "\"手腕\"")).unwrap();
    assert_eq!(listed(&book), []);
}

#[test]
fn a_reply_that_does_not_fit_says_why_and_changes_nothing() {
    let book = slipped();
    let before = book.snapshot();
    let whole = verdict(&[EARLIER]);
    for (chapter, pasted, code) in [
        (11, &whole[..whole.len() - 2], "verification_missing"),
        (10, &json!({"claims": claims()}).to_string(), "claims_unfound"),
        (11, &book.verify_prompt(ch(11)).unwrap().text, "prompt_pasted"),
        (10, &whole, "claims_unfound"),
        (1, &whole, "nothing_earlier"),
    ] {
        assert_eq!(book.paste_verification(ch(chapter), pasted).unwrap_err().code, code);
    }
    assert_eq!(book.snapshot(), before);
}
