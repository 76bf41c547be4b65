//! Any sequence of changes to the past can be undone to the byte, and never leaves the index behind.

use fumai_book::story::documents::threads::ThreadStatus;
use fumai_book::story::memory::Entity;
use fumai_book::story::replay::Scope;
use fumai_book::text::ChapterNumber;
use fumai_book::{CheckOptions, RenameRequest, Result};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::serial::{CROSSING, ENDING, PAYOFFS, reading};
use crate::support::{TestBook, ch};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Act {
    Insert,
    Delete,
    Move,
    Split,
    Merge,
    Type,
    Retitle,
    Read,
    Finalize,
    Correct,
    Rename,
    MergeEntities,
}

use Act::*;

const ACTS: [Act; 16] = [
    Insert,
    Delete,
    Move,
    Move,
    Split,
    Split,
    Merge,
    Merge,
    Merge,
    Type,
    Retitle,
    Read,
    Finalize,
    Correct,
    Rename,
    MergeEntities,
];

/// Its ops are out of the order of their quotations, and it takes a thread two ways.
fn busy_reading(number: u32) -> Value {
    let mut reading = reading(number, 2);
    let event = ["advanced", "resolved"][number as usize % 2];
    reading["ops"] = json!([
        {"op": "set", "path": "characters.周萤.铜钱", "value": number, "quote": ENDING},
        {"op": "inc", "path": "characters.周萤.铜钱", "value": 2, "quote": CROSSING},
        {"op": "set", "path": "characters.周萤.位置", "value": format!("第{number}滩"), "quote": PAYOFFS[1]},
        {"op": "add", "path": "characters.老何.持有", "value": format!("{number}号灯"), "quote": PAYOFFS[3]},
        {"op": "foreshadow", "path": "V1", "value": event, "quote": PAYOFFS[0]},
        {"op": "foreshadow", "path": "V1", "value": "advanced", "quote": ENDING}]);
    reading
}

/// Three finalized chapters, one read, one draft, a plan beyond them and a file that is not UTF-8.
async fn serial() -> TestBook {
    let book = TestBook::serial("通用", 5).await;
    book.write("设定/人物/周萤.md", "---\nas_of: 2\nuntil: 5\n位置: 渡口\n---\n");
    book.write("大纲/章节规划.md", "## 第2章\n渡\n\n## 第3-4章\n灯\n\n## 第6章\n宴\n");
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    book.write("正文/0002+1 番外.txt", utf16("番外\r\n\r\n旧事。"));
    book.write("正文/0005 渡.txt", utf16(&book.read("正文/0005 渡.txt")));
    book.record(1, (1..=3).map(busy_reading)).await;
    book.read_as(4, busy_reading(4)).await;
    book
}

/// Typing is no change that undo takes back, so the body that it replaced is returned.
async fn perform(book: &TestBook, act: Act, at: ChapterNumber, other: u32) -> Result<Option<String>> {
    let person = |name| Entity::new(Scope::Characters, name);
    match act {
        Insert => drop(book.insert_chapter(at, "渡").await?),
        Delete => drop(book.delete_chapter(at).await?),
        Move => drop(book.move_chapter(at, ch(other % 7)).await?),
        Split => {
            let version = book.split_preview(at, Some(other)).await?.version;
            book.split_chapter(at, fumai_book::SplitPlace::Previewed { at: other, version }, "").await?;
        }
        Merge => drop(book.merge_chapters(at).await?),
        Retitle => drop(book.retitle_chapter(at.into(), &format!("题{other}")).await?),
        Finalize => drop(book.finalize(at.into(), true).await?),
        Correct => book.correct_value(person("周萤"), "铜钱", at, &other.to_string()).await?,
        MergeEntities => drop(book.merge_entities(person("老何"), "周萤").await?),
        Read => {
            let readings = busy_reading(other).to_string();
            book.check(at.into(), CheckOptions { readings: Some(&readings), transition: false }).await?;
        }
        Rename => {
            let request =
                RenameRequest { old: "周萤".into(), new: "周霜".into(), given_name: None, unfolded: Vec::new() };
            book.rename(&request, &book.preview_rename(&request).await?.choices(&[])).await?;
        }
        Type => {
            let open = book.open_chapter(at.into()).await?;
            // A file that typing would create, or write anew as UTF-8, could not be typed back.
            let path = book.chapters().await?.into_iter().find(|row| row.key == open.key).and_then(|row| row.path);
            if path.is_some_and(|path| std::fs::read_to_string(book.path(&path)).is_ok()) {
                book.save_chapter(open.key, &format!("雨停了。\n{}", open.body), &open.version).await?;
                return Ok(Some(open.body));
            }
        }
    }
    Ok(None)
}

/// The length of all prose, every character's values and every thread's status, at the end of the book.
async fn story(book: &TestBook) -> (u32, Vec<[String; 3]>, Vec<ThreadStatus>) {
    let (end, mut values) = (Some(ch(99)), Vec::new());
    for person in book.characters(end).await.unwrap() {
        values.extend(person.fields.into_iter().map(|own| [person.name.clone(), own.field, own.value]));
    }
    values.sort();
    let length = book.chapters().await.unwrap().iter().map(|row| row.length).sum();
    (length, values, book.threads(end).await.unwrap().into_iter().map(|thread| thread.status).collect())
}

async fn assert_index_is_true(book: &TestBook) {
    let problems = book.doctor().await.unwrap();
    assert!(problems.iter().all(|problem| problem.code != "index_differs"), "{problems:?}");
}

async fn play(steps: Vec<(Act, u32, u32)>) {
    let (book, mut history) = (serial().await, Vec::new());
    for (act, at, other) in steps {
        let (files, told, stale) = (book.snapshot(), story(&book).await, book.status().await.unwrap().stale);
        match perform(&book, act, ch(at), other).await {
            Ok(typed_over) if book.snapshot() != files => history.push((files, at, typed_over)),
            Ok(_) => {}
            Err(fault) => assert_eq!(book.snapshot(), files, "{fault}"),
        }
        if [Insert, Split, Merge].contains(&act) {
            assert_eq!(story(&book).await, told, "{act:?} {at}");
        }
        if [Insert, Move].contains(&act) {
            assert_eq!(book.status().await.unwrap().stale, stale);
        }
        assert_index_is_true(&book).await;
    }
    while let Some((files, at, typed_over)) = history.pop() {
        if let Some(body) = typed_over {
            let open = book.open_chapter(ch(at).into()).await.unwrap();
            book.save_chapter(open.key, &body, &open.version).await.unwrap();
        } else {
            book.undo().await.unwrap();
        }
        assert_eq!(book.snapshot(), files);
        assert_index_is_true(&book).await;
    }
}

proptest! {
    #![proptest_config(Config { cases: 16, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn undo_restores_every_byte_and_the_index_equals_a_rebuilt_one(
        steps in prop::collection::vec((prop::sample::select(&ACTS[..]), 1..6u32, 0..50u32), 4..9),
    ) {
        tokio::runtime::Runtime::new().unwrap().block_on(play(steps));
    }
}
