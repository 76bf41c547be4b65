//! Everything that Fumai says about whole books, kept in `tests/snapshots`, so that a change of behaviour shows in a
//! diff. `UPDATE_SNAPSHOTS=1` rewrites the files instead of failing.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

const BUILT_PROGRAM: &str = env!("CARGO_BIN_EXE_fumai");

/// A copy of a book, since opening one writes an index into it.
struct Subject {
    program: PathBuf,
    scratch: TempDir,
}

impl Subject {
    fn copy_of(book: &Path, program: &Path) -> Self {
        let scratch = TempDir::new().unwrap();
        copy_folder(book, &scratch.path().join("book"));
        Self { program: program.to_owned(), scratch }
    }

    /// What the command prints, followed by its complaint if it refuses.
    fn run(&self, arguments: &str) -> String {
        let mut command = Command::new(&self.program);
        command.current_dir(self.scratch.path()).env("FUMAI_HOME", self.scratch.path().join("home"));
        let output = command.args(arguments.split(' ')).args(["--book", "book", "--lang", "zh"]).output().unwrap();
        let complaint = if output.status.code() == Some(2) { output.stderr } else { Vec::new() };
        String::from_utf8([output.stdout, complaint].concat()).unwrap()
    }

    /// The name and the text of each snapshot file.
    fn snapshots(&self) -> [(&'static str, String); 5] {
        let rows: Vec<Value> =
            self.run("--json chapters").lines().map(|line| serde_json::from_str(line).expect(line)).collect();
        let number = |row: &Value| row["number"].as_u64();
        let all: Vec<_> = rows.iter().filter_map(number).collect();
        let written: Vec<_> = rows.iter().filter(|row| row["stage"] != "planned").filter_map(number).collect();
        [
            ("findings.txt", self.run("check all")),
            ("summaries.txt", self.run("summarize all")),
            ("briefs.txt", self.for_each_chapter("prep N", &all)),
            ("drafting-prompts.txt", self.for_each_chapter("draft N --prompt", &all)),
            ("reading-prompts.txt", self.for_each_chapter("check N --prompt", &written)),
        ]
    }

    /// To keep the file small, a block of lines that an earlier chapter printed is only referred to.
    fn for_each_chapter(&self, command: &str, chapters: &[u64]) -> String {
        let mut first_printed: HashMap<String, u64> = HashMap::new();
        let mut text = String::new();
        for &chapter in chapters {
            let command = command.replace('N', &chapter.to_string());
            text += &format!("$ fumai {command}\n\n");
            for block in self.run(&command).trim_end().split("\n\n") {
                let earlier = *first_printed.entry(block.to_owned()).or_insert(chapter);
                let start: String = block.chars().take_while(|c| *c != '\n').take(16).collect();
                let is_repeated = earlier != chapter && start != block;
                text +=
                    &if is_repeated { format!("{start}… [as for {earlier}]\n\n") } else { format!("{block}\n\n") };
            }
        }
        text
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn write_snapshots(folder: &Path, snapshots: &[(&str, String)]) {
    fs::create_dir_all(folder).unwrap();
    for (name, text) in snapshots {
        fs::write(folder.join(name), text).unwrap();
    }
}

/// `book` is a folder of the repository.
fn assert_unchanged(book: &str, name: &str) {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = repository.join("tests/snapshots").join(name);
    let snapshots = Subject::copy_of(&repository.join(book), Path::new(BUILT_PROGRAM)).snapshots();
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        write_snapshots(&folder, &snapshots);
    }
    for (file, now) in &snapshots {
        let before = fs::read_to_string(folder.join(file)).unwrap();
        let first_change = before.lines().zip(now.lines()).find(|(before, now)| before != now);
        assert!(
            before == *now,
            "tests/snapshots/{name}/{file} has changed, first at {first_change:#?}\n\
             Run this test with UPDATE_SNAPSHOTS=1, and read the diff."
        );
    }
}

#[test]
fn the_sample_is_answered_as_before() {
    assert_unchanged("crates/book/sample", "sample");
}

#[test]
fn the_book_of_format_one_is_answered_as_before() {
    assert_unchanged("tests/books/v1", "v1");
}

#[test]
#[ignore = "a tool: writes the snapshots of the book SNAPSHOT_BOOK into SNAPSHOT_TO, with SNAPSHOT_PROGRAM if it is set"]
fn any_book() {
    let path = |variable| env::var_os(variable).map(PathBuf::from);
    let program = path("SNAPSHOT_PROGRAM").unwrap_or_else(|| BUILT_PROGRAM.into());
    let subject = Subject::copy_of(&path("SNAPSHOT_BOOK").expect("SNAPSHOT_BOOK"), &program);
    write_snapshots(&path("SNAPSHOT_TO").expect("SNAPSHOT_TO"), &subject.snapshots());
}
