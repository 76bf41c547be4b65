//! The table as a program with no window uses it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use fumai_book::model::{Backend, ModelProfile};
use fumai_book::text::{ChapterNumber, Language};
use fumai_book::{Book, Library, Result};
use fumai_commands::{Access, COMMANDS, Event, Host, MenuSection, Session};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;

/// Its folder dialog stays open until the test answers, and its file dialog is broken.
struct NoWindow {
    events: Sender<Event>,
    folders: Mutex<Receiver<PathBuf>>,
}

impl Host for NoWindow {
    fn tell(&self, event: Event) {
        self.events.send(event).ok();
    }

    fn pick_folder(&self, title: &str) -> Option<PathBuf> {
        self.tell(Event::MenuChosen(title.to_owned()));
        self.folders.lock().recv().ok()
    }

    fn pick_files(&self, _: &str) -> Vec<PathBuf> {
        panic!("the dialog broke")
    }

    fn pick_destination(&self, _: &str, _: &str) -> Option<PathBuf> {
        None
    }

    fn is_granted(&self, _: &str) -> bool {
        false
    }

    fn allows(&self, _: &str, _: &str, _: Language) -> bool {
        false
    }

    fn set_menus(&self, _: Language, _: Vec<MenuSection>) -> Result<()> {
        Ok(())
    }
}

/// A session with the sample book open.
struct Sample {
    session: Session,
    root: PathBuf,
    events: Mutex<Receiver<Event>>,
    folders: Sender<PathBuf>,
    _runtime: Runtime,
    _home: TempDir,
}

impl Sample {
    fn open() -> Self {
        let home = TempDir::new().unwrap();
        let runtime = Runtime::new().unwrap();
        let (told, events) = mpsc::channel();
        let (folders, picked) = mpsc::channel();
        let library = Library::new(home.path().join("config"), home.path().to_owned());
        let host = NoWindow { events: told, folders: Mutex::new(picked) };
        let session = Session::new(library, host, runtime.handle().clone());
        let root = home.path().join("示例");
        session.enter(Book::create_sample(&root).unwrap()).unwrap();
        Self { session, root, events: Mutex::new(events), folders, _runtime: runtime, _home: home }
    }

    fn run(&self, name: &str, inputs: Value) -> Value {
        serde_json::from_str(&self.session.run(name, &inputs).unwrap()).unwrap()
    }

    fn fault(&self, name: &str, inputs: Value) -> String {
        self.session.run(name, &inputs).unwrap_err().code.to_string()
    }

    fn next_news(&self) -> Value {
        json!(self.events.lock().recv_timeout(Duration::from_secs(60)).unwrap())["news"].take()
    }

    fn type_in(&self, number: u32, body: &str, title: Option<&str>) -> Value {
        let version = self.run("open_chapter", json!({ "key": key(number) }))["version"].take();
        self.run("type_chapter", json!({ "key": key(number), "body": body, "title": title, "based_on": version }))
    }

    fn file_of(&self, number: u32) -> PathBuf {
        self.root.join(self.run("chapter_row", json!({ "key": key(number) }))["path"].as_str().unwrap())
    }
}

fn key(number: u32) -> Value {
    json!({ "number": number, "extra": 0 })
}

fn moved(from: u32, to: u32, gone: bool) -> Value {
    json!({ "from": key(from), "to": key(to), "gone": gone })
}

#[test]
fn a_panic_is_a_fault_and_the_session_goes_on() {
    let sample = Sample::open();
    assert_eq!(sample.fault("choose_sources", json!({ "prompt": "" })), "internal_error");
    assert!(sample.run("diagnostics", json!({})).as_str().unwrap().contains("choose_sources internal_error"));
}

#[test]
fn wrong_requests_are_faults() {
    let sample = Sample::open();
    assert_eq!(sample.fault("no_such_command", json!({})), "unknown_command");
    assert_eq!(sample.fault("prep", json!({ "chapter": "三" })), "bad_input");
    assert_eq!(sample.fault("prep", json!([3])), "bad_input");
    sample.run("close_book", json!({}));
    assert_eq!(sample.fault("status", json!({})), "no_open_book");
}

#[test]
fn a_path_that_was_not_granted_is_refused() {
    let sample = Sample::open();
    let path = sample.file_of(1);
    let request = json!({ "sources": [path], "pasted": "", "overruled": [], "prefer_theirs": false, "exceptions": [], "start_next": false, "files": [] });
    let details = json!({ "title": "", "genre": "" });
    let inputs = json!({
        "request": request, "details": details, "source": path, "piece": 0, "paths": [path], "path": path, "file": path,
    });
    let imports = ["preview_import", "import_lines", "import_files", "import_book", "sorting_prompt"];
    for name in imports.into_iter().chain(["open_dropped", "open_recent", "restore_backup"]) {
        assert_eq!(sample.fault(name, inputs.clone()), "path_not_granted", "{name}");
    }
}

#[test]
fn a_model_service_needs_consent() {
    let sample = Sample::open();
    let program = sample.root.join("no-such-program").display().to_string();
    let profile = ModelProfile { backend: Backend::Opencode, base_url: program, ..ModelProfile::default() };
    for name in ["save_model", "service_models", "test_model"] {
        assert_eq!(sample.fault(name, json!({ "profile": profile, "language": "zh" })), "model_not_allowed", "{name}");
    }
}

#[test]
fn a_save_lands_while_another_command_is_under_way() {
    let sample = Sample::open();
    std::thread::scope(|scope| {
        scope.spawn(|| sample.run("choose_book", json!({ "prompt": "waiting" })));
        assert_eq!(sample.next_news(), "waiting");
        sample.type_in(1, "新的正文。", None);
        sample.folders.send(sample.root.clone()).unwrap();
    });
    assert!(fs::read_to_string(sample.file_of(1)).unwrap().contains("新的正文。"));
}

#[test]
fn a_write_and_its_event_say_the_same() {
    let sample = Sample::open();
    let typed = sample.type_in(2, "新的正文。", None);
    assert_eq!(typed["change"], Value::Null);
    assert_eq!(typed["changes"][0]["only_text_of"], json!([key(2)]));
    assert_eq!(typed["changes"], json!([sample.next_news()]));

    let published = sample.run("mark_published", json!({ "chapter": 1 }));
    assert_ne!(published["change"], Value::Null);
    assert_eq!(published["changes"][0]["id"], published["change"]);
    assert_eq!(published["changes"][0]["only_text_of"], Value::Null);
}

#[test]
fn a_new_title_may_touch_anything() {
    let typed = Sample::open().type_in(2, "新的正文。", Some("新标题"));
    assert_eq!(typed["changes"][0]["only_text_of"], Value::Null);
}

/// The window relies on this when it asks again for only one row of the list, and for no lookup.
#[test]
fn text_alone_changes_no_lookup_and_no_other_row() {
    let sample = Sample::open();
    let last = sample.run("status", json!({}))["chapters"].as_u64().unwrap() as u32;
    let lookups = || {
        let lookups = COMMANDS.iter().filter(|command| command.access == Access::Lookup);
        lookups.map(|command| (command.name, sample.run(command.name, json!({ "chapter": last })))).collect::<Vec<_>>()
    };
    let before = lookups();
    for (number, body) in [(1, "林某死了。"), (1, ""), (last, "全换了。"), (last, "")] {
        let mut rows = sample.run("chapters", json!({}));
        sample.type_in(number, body, None);
        let counted = sample.run("count_generated", json!({ "count": 9 }));
        assert_eq!(counted["changes"][0]["only_text_of"], json!([]));

        let row = rows.as_array_mut().unwrap().iter_mut().find(|row| row["key"] == key(number)).unwrap();
        *row = sample.run("chapter_row", json!({ "key": key(number) }));
        assert_eq!(rows, sample.run("chapters", json!({})));
        assert_eq!(lookups(), before);
    }
}

#[test]
fn a_change_that_renumbers_says_how_and_so_does_its_undo() {
    let sample = Sample::open();
    let renumbered = |name, inputs| sample.run(name, inputs)["changes"][0]["renumbered"].take();
    let swapped = json!([moved(1, 2, false), moved(2, 1, false)]);
    assert_eq!(renumbered("move_chapter", json!({ "from": 1, "to": 2 })), swapped);
    assert_eq!(renumbered("undo", json!({})), swapped);

    let deleted = renumbered("delete_chapter", json!({ "chapter": 2 }));
    assert_eq!(deleted.as_array().unwrap()[..2], [moved(2, 2, true), moved(3, 2, false)]);
    let rows = sample.run("chapters", json!({}));
    let last_row = rows.as_array().unwrap().last().unwrap();
    assert!(deleted.as_array().unwrap().iter().any(|chapter| chapter["to"] == last_row["key"]));
}

#[test]
fn an_outside_change_says_what_it_touched() {
    let sample = Sample::open();
    let replace = |file: &Path, text: String| {
        let whole = sample.root.join("whole.tmp");
        fs::write(&whole, text).unwrap();
        fs::rename(whole, file).unwrap();
    };
    let file = sample.file_of(1);
    replace(&file, fs::read_to_string(&file).unwrap() + "又一句。");
    sample.run("refresh", json!({}));
    let edited = sample.next_news();
    assert_eq!(edited["cause"], Value::Null);
    assert_eq!(edited["only_text_of"], json!([key(1)]));

    Book::open(&sample.root).unwrap().delete_chapter(ChapterNumber(2)).unwrap();
    sample.run("refresh", json!({}));
    let deleted = sample.next_news();
    assert_eq!(deleted["only_text_of"], Value::Null);
    assert_eq!(deleted["renumbered"].as_array().unwrap()[..2], [moved(2, 2, true), moved(3, 2, false)]);
}
