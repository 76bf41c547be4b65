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

    Read,
    Finalize,
    Correct,
    Rename,
    MergeEntities,
}

use Act::*;

const ACTS: [Act; 15] = [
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
fn serial() -> TestBook {
    let book = TestBook::serial("通用", 5);
    book.write("设定/人物/周萤.md", "---\nas_of: 2\nuntil: 5\n位置: 渡口\n---\n");
    book.write("大纲/章节规划.md", "## 第2章\n渡\n\n## 第3-4章\n灯\n\n## 第6章\n宴\n");
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    book.write("正文/0002+1 番外.txt", utf16("番外\r\n\r\n旧事。"));
    book.write("正文/0005 渡.txt", utf16(&book.read("正文/0005 渡.txt")));
    book.record(1, (1..=3).map(busy_reading));
    book.read_as(4, busy_reading(4));
    book
}

/// Typing is no change that undo takes back, so the body that it replaced is returned.
fn perform(book: &TestBook, act: Act, at: ChapterNumber, other: u32) -> Result<Option<String>> {
    let person = |name| Entity::new(Scope::Characters, name);
    match act {
        Insert => drop(book.insert_chapter(at, "渡")?),
        Delete => drop(book.delete_chapter(at)?),
        Move => drop(book.move_chapter(at, ch(other % 7))?),
        Split => {
            let version = book.split_preview(at, Some(other))?.version;
            book.split_chapter(at, fumai_book::SplitPlace::Previewed { at: other, version }, "")?;
        }
        Merge => drop(book.merge_chapters(at)?),

        Finalize => drop(book.finalize(at.into(), true)?),
        Correct => book.correct_value(person("周萤"), "铜钱", at, &other.to_string())?,
        MergeEntities => drop(book.merge_entities(person("老何"), "周萤")?),
        Read => {
            let readings = busy_reading(other).to_string();
            book.check_with(at.into(), CheckOptions { readings: Some(&readings), transition: false })?;
        }
        Rename => {
            let request =
                RenameRequest { old: "周萤".into(), new: "周霜".into(), given_name: None, unfolded: Vec::new() };
            book.rename(&request, &book.preview_rename(&request)?.choices(&[]))?;
        }
        Type => {
            let open = book.open_chapter(at.into())?;
            // A file that typing would create, or write anew as UTF-8, could not be typed back.
            let path = book.chapters()?.into_iter().find(|row| row.key == open.key).and_then(|row| row.path);
            if path.is_some_and(|path| std::fs::read_to_string(book.path(&path)).is_ok()) {
                book.type_chapter(open.key, &format!("雨停了。\n{}", open.body), None, &open.version)?;
                return Ok(Some(open.body));
            }
        }
    }
    Ok(None)
}

/// The length of all prose, every character's values and every thread's status, at the end of the book.
fn story(book: &TestBook) -> (u32, Vec<[String; 3]>, Vec<ThreadStatus>) {
    let (end, mut values) = (Some(ch(99)), Vec::new());
    for person in book.characters(end).unwrap() {
        values.extend(person.fields.into_iter().map(|own| [person.name.clone(), own.field, own.value]));
    }
    values.sort();
    let length = book.chapters().unwrap().iter().map(|row| row.length).sum();
    (length, values, book.threads(end).unwrap().into_iter().map(|thread| thread.status).collect())
}

fn assert_index_is_true(book: &TestBook) {
    let problems = book.doctor().unwrap();
    assert!(problems.iter().all(|problem| problem.code != "index_differs"), "{problems:?}");
}

fn play(steps: Vec<(Act, u32, u32)>) {
    let (book, mut history) = (serial(), Vec::new());
    for (act, at, other) in steps {
        let (files, told, stale) = (book.snapshot(), story(&book), book.status().unwrap().stale);
        match perform(&book, act, ch(at), other) {
            Ok(typed_over) if book.snapshot() != files => history.push((files, at, typed_over)),
            Ok(_) => {}
            Err(fault) => assert_eq!(book.snapshot(), files, "{fault}"),
        }
        if [Insert, Split, Merge].contains(&act) {
            assert_eq!(story(&book), told, "{act:?} {at}");
        }
        if [Insert, Move].contains(&act) {
            assert_eq!(book.status().unwrap().stale, stale);
        }
        assert_index_is_true(&book);
    }
    while let Some((files, at, typed_over)) = history.pop() {
        if let Some(body) = typed_over {
            let open = book.open_chapter(ch(at).into()).unwrap();
            book.type_chapter(open.key, &body, None, &open.version).unwrap();
        } else {
            book.undo().unwrap();
        }
        assert_eq!(book.snapshot(), files);
        assert_index_is_true(&book);
    }
}

proptest! {
    #![proptest_config(Config { cases: 16, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn undo_restores_every_byte_and_the_index_equals_a_rebuilt_one(
        steps in prop::collection::vec((prop::sample::select(&ACTS[..]), 1..6u32, 0..50u32), 4..9),
    ) {
        play(steps);
    }
}
