//! Replies that are not what was asked, and where they wait.

use fumai_book::story::reading::Standing;
use fumai_book::story::review::Decision;
use fumai_book::text::offset::Span;
use fumai_book::{Book, CheckOptions, EditRequest, ModelStep, RunKind, RunModels, RunRequest};

use super::*;

const REFUSAL: &str = "抱歉，我无法协助完成这个请求。";
const SEVENTH: [&str; 3] = ["巡检把灯笼举到她脸前。", "她递上了半块木牌。", "木牌背面刻着一个沈字。"];

fn asking(length: u32) -> DraftOrder {
    DraftOrder { length: Some(length), ..order(2) }
}

fn kept(book: &Book, step: ModelStep, chapter: u32) -> Vec<(String, String)> {
    let replies = book.kept_replies(step, Some(ch(chapter))).unwrap().into_iter();
    replies.map(|kept| (kept.text, kept.why.map(|why| why.code).unwrap_or_default())).collect()
}

fn paste_reading(book: &Book, chapter: u32, reply: &str) -> Result<()> {
    book.check_with(ch(chapter).into(), CheckOptions { readings: Some(reply), transition: false }).map(drop)
}

fn quoting(quotes: &[&str]) -> String {
    let payoffs: Vec<_> = quotes.iter().map(|quote| json!({ "type": "信息兑现", "quote": quote })).collect();
    json!({ "summary": "周萤在渡口等船。", "micropayoffs": payoffs }).to_string()
}

#[test]
fn the_books_target_is_asked_for_when_no_length_is() {
    let book = planned();
    assert!(book.prompt_for(&order(2)).unwrap().text.contains("篇幅：10字左右"));
    assert!(book.prompt_for(&asking(3000)).unwrap().text.contains("篇幅：3000字左右"));
}

#[tokio::test]
async fn what_is_no_story_is_named_kept_aside_and_never_written() {
    for (reply, code) in [
        (REFUSAL, "reply_refusal"),
        ("<novel>抱歉，我不能生成这类内容。</novel>", "reply_refusal"),
        ("让我们换个别的聊聊吧。", "reply_refusal"),
        ("好的，以下是第二章的正文：", "reply_empty"),
        (&reading("周萤过了河。", true), "reply_not_prose"),
    ] {
        let (book, mock) = (planned(), Mock::start([Answer::says(reply)]));
        assert_eq!(book.paste_draft(&asking(3000), reply).unwrap_err().code, code);
        assert_eq!(draft(&book, &asking(3000), &mock).await.unwrap_err().code, code);
        assert_eq!(kept(&book, ModelStep::Drafting, 2), [(reply.into(), code.into())]);
        assert_eq!((manuscript(&book).len(), book.draft_candidates(ch(2)).unwrap()), (1, vec![]));
    }
}

#[tokio::test]
async fn no_reading_is_paid_for_after_a_refusal_or_a_draft_far_too_short() {
    for reply in [REFUSAL, DRAFT] {
        let (book, mock) = (planned(), Mock::answering(move |_| Answer::says(reply)));
        let request = RunRequest {
            kind: RunKind::Draft,
            range: Some(ch(2).into()),
            length: Some(3000),
            cap: SpendingCap::default(),
        };
        let models = RunModels { drafting: Some(model(&mock)), reading: model(&mock) };
        book.start_run(&request, &models, &quiet()).await.unwrap();
        assert!(!mock.requests().is_empty() && !mock.requests().iter().any(is_reading));
        assert_eq!(manuscript(&book).len(), 1);
    }
}

#[test]
fn a_draft_far_too_short_waits_and_is_continued_to_the_length_first_asked() {
    let book = planned();
    let drafted = book.paste_draft(&asking(40), DRAFT).unwrap();
    assert_eq!((drafted.incomplete.unwrap().code.as_str(), manuscript(&book).len()), ("reply_too_short", 1));
    let more = DraftOrder { continues: drafted.candidate, ..order(2) };
    assert!(book.prompt_for(&more).unwrap().text.contains("篇幅：40字左右"));
    assert_eq!(book.paste_draft(&more, REFUSAL).unwrap_err().code, "reply_refusal");
    assert_eq!(book.paste_draft(&more, "水下有人敲了三下船底。").unwrap().candidate, None);
}

#[test]
fn what_is_trimmed_from_a_draft_stays_with_the_chapter() {
    let book = planned();
    book.paste_draft(&order(2), "好的，正文如下：\n\n**夜渡**\n\n船来了。\n\n周萤**上了**船。\n\n（全文约10字）")
        .unwrap();
    assert_eq!(book.read("正文/0002 夜渡.txt"), "第2章 夜渡\n\n船来了。\n周萤上了船。\n");
    assert_eq!(book.trimmed_lines(ch(2)).unwrap(), ["好的，正文如下：", "**夜渡**", "（全文约10字）"]);
}

#[tokio::test]
async fn a_reading_that_is_not_of_the_chapter_is_named_and_never_filed() {
    for (reply, code, words) in [
        (REFUSAL.to_owned(), "reply_refusal", "无法协助"),
        (r#"{"summary": "无法审读"}"#.to_owned(), "reading_empty", "第1章"),
        (quoting(&SEVENTH), "reading_other_chapter", "这是第7章的审读"),
        (quoting(&["天黑了。", "雨停了。", "灯灭了。"]), "reading_other_chapter", "多数不在第1章里"),
    ] {
        let (book, mock) = (planned(), Mock::start([Answer::says(&reply), Answer::says(&quoting(&["在渡口等船"]))]));
        book.write("正文/0007 盘问.txt", format!("第7章 盘问\n\n{}\n", SEVENTH.join("\n")));
        let read = async || book.read_chapter(ch(1), &model(&mock), SpendingCap::default(), &quiet()).await;
        for fault in [paste_reading(&book, 1, &reply).unwrap_err(), read().await.unwrap_err()] {
            assert!(fault.code == code && fault.message.zh.contains(words), "{fault:?}");
        }
        assert_eq!((book.is_read_by_model(ch(1)).unwrap(), mock.requests().len()), (false, 1));
        assert_eq!(kept(&book, ModelStep::Reading, 1), [(reply, code.into())]);

        read().await.unwrap();
        assert_eq!(kept(&book, ModelStep::Reading, 1), []);
    }
}

#[test]
fn a_reading_that_miscopies_most_of_its_quotations_is_still_filed() {
    let book = planned();
    paste_reading(&book, 1, &quoting(&["在渡口等船", "天黑了。", "雨停了。"])).unwrap();
    assert_eq!(book.check(ch(1).into()).unwrap()[0].set_aside.len(), 2);
}

#[test]
fn kept_text_outlasts_closing_and_undo_and_follows_its_chapter() {
    let book = planned();
    let request = EditRequest { span: Span { from: 0, to: 8 }, ..EditRequest::default() };
    assert_eq!(book.paste_edit(ch(1), &request, REFUSAL).unwrap_err().code, "reply_refusal");
    book.paste_draft(&order(2), DRAFT).unwrap();
    let edited = book.paste_edit(ch(1), &request, "好的，改写如下：\n周萤在渡口**候**船。").unwrap();
    assert_eq!((edited.text.as_str(), edited.trimmed.len()), ("周萤在渡口候船。", 1));
    for typed in ["前半", "前半和后半"] {
        book.keep_reply(ModelStep::Reading, Some(ch(1)), typed, None).unwrap();
    }
    book.undo().unwrap();
    book.insert_chapter(ch(1), "楔").unwrap();

    let book = Book::open(book.root()).unwrap();
    assert_eq!(kept(&book, ModelStep::Reading, 2), [("前半和后半".into(), String::new())]);
    assert_eq!(
        (book.kept_rewrites(ch(1)).unwrap(), book.kept_rewrites(ch(2)).unwrap()),
        (vec![], vec![edited.clone()])
    );
    book.discard_kept(&edited.id).unwrap();
    assert_eq!((book.kept_rewrites(ch(2)).unwrap(), book.doctor().unwrap()), (vec![], vec![]));
}

#[test]
fn a_pronoun_or_a_form_of_address_makes_no_character_unless_the_author_says_so() {
    let text = "第1章 渡口\n\n沈砚到了渡口。他受了伤。道长带着玄真来了。\n";
    let book = TestBook::new("general", &[(FIRST, text), ("设定/人物/沈砚.md", "# 沈砚\n")]);
    let op = |name: &str| json!({ "op": "set", "path": format!("characters.{name}.位置"), "value": "渡口", "quote": "到了渡口" });
    let ops = ["他", "沈先生", "道长", "玄真"].map(op);
    let fact = json!({ "about": "他", "kind": "人物", "text": "他受过伤", "quote": "他受了伤。" });
    paste_reading(&book, 1, &json!({ "ops": ops, "facts": [fact] }).to_string()).unwrap();
    let doubted = book.summarize(ch(1).into()).unwrap().remove(0).other_ops;
    let offered: Vec<_> = doubted.iter().map(|op| op.newcomer.as_ref().unwrap().close_match.as_deref()).collect();
    assert_eq!(offered, [None, Some("沈砚"), None]);
    assert!(doubted.iter().all(|op| op.standing == Standing::Guess));

    book.decide(ch(1), Decision::SameAs { name: "沈先生".into(), known: Some("沈砚".into()) }).unwrap();
    book.decide(ch(1), Decision::Confirm { id: doubted[2].id.clone() }).unwrap();
    book.finalize(ch(1).into(), true).unwrap();
    let mut names: Vec<_> = book.cast_members().unwrap().into_iter().map(|member| member.name).collect();
    names.sort();
    assert_eq!(names, ["沈砚", "玄真", "道长"]);
    assert_eq!(book.summarize(ch(1).into()).unwrap()[0].ops.len(), 3);
    assert!(!serde_json::to_string(&book.memory_board().unwrap()).unwrap().contains("\"他\""));
}

#[test]
fn a_name_is_not_doubted_for_a_namesake_who_is_elsewhere() {
    let text = "第1章 渡口\n\n王掌柜和那兰朵到了渡口。\n";
    let book = TestBook::new("general", &[(FIRST, text), ("设定/人物/王砚.md", "# 王砚\n")]);
    let op = |name: &str| json!({ "op": "set", "path": format!("characters.{name}.位置"), "value": "渡口", "quote": "到了渡口" });
    paste_reading(&book, 1, &json!({ "ops": (["王掌柜", "那兰朵"].map(op)) }).to_string()).unwrap();
    assert_eq!(book.finalize(ch(1).into(), true).unwrap().chapters[0].new_characters, ["王掌柜", "那兰朵"]);
}

#[test]
fn a_draft_that_may_hold_talk_waits_for_the_author() {
    let book = planned();
    let drafted = book.paste_draft(&order(2), "船来了。\n周萤上了船。\n要不要我帮你补一段？").unwrap();
    assert_eq!((drafted.doubt.unwrap().code.as_str(), manuscript(&book).len()), ("reply_doubtful", 1));
}

#[tokio::test]
async fn a_run_never_writes_on_from_a_short_reply_with_no_tags() {
    let declining = "这段情节我们换一种写法，比如只写事后的场面，或者改成旁人的转述，都不妨碍后面的发展。";
    let story = format!("<novel>{}</novel>", "周萤上了船。".repeat(20));
    let book = planned();
    let mock = Mock::start([declining, &story, &reading("周萤上了船。", true)].map(Answer::says));
    let (range, length) = (Some(ch(2).into()), Some(200));
    let request = RunRequest { kind: RunKind::Draft, range, length, cap: SpendingCap::default() };
    book.start_run(&request, &RunModels { drafting: Some(model(&mock)), reading: model(&mock) }, &quiet())
        .await
        .unwrap();
    assert!(book.read("正文/0002 夜渡.txt").starts_with("第2章 夜渡\n\n周萤上了船。"));
}

#[test]
fn a_continuation_that_starts_again_in_other_words_replaces_what_it_repeats() {
    let paragraphs =
        ["天还没有亮，河边已经站满了等船的人。", "船夫蹲在石阶上抽烟，怎么也不肯解缆。", "水下有人敲了三下船底。"];
    for from in [0, 1] {
        let book = planned();
        let cut = book.paste_draft(&order(2), &format!("<novel>{}", paragraphs[..2].join("\n"))).unwrap();
        let again = paragraphs[from..].join("\n").replace("抽烟", "发呆");
        book.paste_draft(&DraftOrder { continues: cut.candidate, ..order(2) }, &format!("<novel>{again}</novel>"))
            .unwrap();
        assert_eq!(
            book.read("正文/0002 夜渡.txt"),
            format!("第2章 夜渡\n\n{}\n", paragraphs.join("\n").replace("抽烟", "发呆"))
        );
    }
}

#[test]
fn the_last_chapters_draft_is_not_taken_for_the_next() {
    let (book, reply) = (planned(), format!("<novel>{}</novel>", "周萤上了船。".repeat(30)));
    book.paste_draft(&order(2), &reply).unwrap();
    assert_eq!(book.paste_draft(&order(3), &reply).unwrap_err().code, "reply_other_chapter");
}

#[test]
fn one_scrap_that_matches_does_not_make_a_reading_the_chapters_own() {
    let payoffs = ["在渡口", "天黑了。", "雨停了。"].map(|quote| json!({ "type": "信息兑现", "quote": quote }));
    let reading = json!({ "summary": "林冲雪夜上梁山。", "micropayoffs": payoffs }).to_string();
    assert_eq!(paste_reading(&planned(), 1, &reading).unwrap_err().code, "reading_other_chapter");
}
