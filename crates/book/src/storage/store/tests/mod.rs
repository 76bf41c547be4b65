mod archive;
mod confinement;
mod failures;
mod history;
mod shifts;

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use fumai_text::Phrase;
use jiff::Timestamp;
use tempfile::TempDir;

use super::*;

/// Fails chosen steps of the write path. Failing every step from some point on is a crash there.
#[derive(Debug, Default)]
pub struct Faults(Mutex<Plan>);

#[derive(Debug, Default)]
struct Plan {
    steps: usize,
    failing: Vec<Range<usize>>,
}

impl Faults {
    pub fn step(&self) -> io::Result<()> {
        let mut plan = self.0.lock().unwrap();
        plan.steps += 1;
        let fails = plan.failing.iter().any(|range| range.contains(&(plan.steps - 1)));
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn arm(&self, failing: impl IntoIterator<Item = Range<usize>>) {
        *self.0.lock().unwrap() = Plan { steps: 0, failing: failing.into_iter().collect() };
    }

    fn steps(&self) -> usize {
        self.0.lock().unwrap().steps
    }
}

const CHAPTER: &str = "正文/1.txt";

/// Twelve characters and a full stop, unlike any other and hard to compress.
fn sentence(seed: usize) -> String {
    let hash = blake3::hash(&seed.to_le_bytes());
    let han = |pair: &[u8]| char::from_u32(0x4e00 + u32::from(pair[0]) * 64 + u32::from(pair[1] % 64)).unwrap();
    hash.as_bytes().chunks(2).take(12).map(han).chain(['。']).collect()
}

type Files = BTreeMap<String, String>;

fn files(pairs: &[(&str, &str)]) -> Files {
    pairs.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())).collect()
}

fn path(path: &str) -> BookPath {
    BookPath::new(path).unwrap()
}

fn minute(minute: i64) -> Timestamp {
    Timestamp::from_second(minute * 60).unwrap()
}

struct Shelf {
    home: TempDir,
    store: Store,
}

impl Shelf {
    fn with(pairs: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("书")).unwrap();
        let shelf = Self { store: Store::open(&home.path().join("书")).unwrap(), home };
        pairs.iter().for_each(|(path, text)| shelf.write(path, text));
        shelf
    }

    /// Starts afresh, as a new process would.
    fn restart(&mut self) -> Lock {
        self.store = Store::open(self.store.root()).unwrap();
        self.store.lock().unwrap()
    }

    fn place(&self, path: &str) -> PathBuf {
        self.store.root().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.place(path).parent().unwrap()).unwrap();
        fs::write(self.place(path), text).unwrap();
    }

    /// Everything but `.fumai`.
    fn files(&self) -> Files {
        fn walk(folder: &Path, prefix: &str, found: &mut Files) {
            for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
                let name = format!("{prefix}{}", entry.file_name().display());
                if !entry.path().is_dir() {
                    found.insert(name, fs::read_to_string(entry.path()).unwrap());
                } else if name != ".fumai" {
                    walk(&entry.path(), &format!("{name}/"), found);
                }
            }
        }
        let mut found = Files::new();
        walk(self.store.root(), "", &mut found);
        found
    }

    /// The change that leaves exactly these files.
    fn change(&self, kind: CauseKind, at: i64, to: &[(&str, &str)]) -> Change {
        let (before, after) = (self.files(), files(to));
        let mut change = Change::new(Cause::new(kind, Phrase::verbatim(&format!("change {at}"))), minute(at));
        for name in before.keys().chain(after.keys()) {
            let bytes = |files: &Files| files.get(name).map(|text| text.clone().into_bytes());
            change.edits.insert(path(name), Edit { before: bytes(&before), after: bytes(&after) });
        }
        change
    }

    fn apply(&self, kind: CauseKind, at: i64, to: &[(&str, &str)]) -> Result<()> {
        self.store.apply(&self.store.lock()?, &self.change(kind, at, to)).map(drop)
    }

    /// Puts back the bytes that the latest change replaced. False if there is none.
    fn undo(&self) -> Result<bool> {
        let lock = self.store.lock()?;
        let Some(recent) = self.store.recent()?.flatten().find(|recent| !recent.undone) else { return Ok(false) };
        let past = self.store.past_change(&recent.id)?.unwrap();
        let mut change = Change::new(Cause::new(CauseKind::Undo, Phrase::default()), minute(1000));
        change.links.shift = past.shift;
        change.links.reverts = Some(Reverted { change: recent.id, cause: recent.cause, made: recent.at, undone: true });
        for strand in &past.strands {
            let now = strand.place.as_ref().map(|place| self.store.read(place)).transpose()?.flatten();
            let original = past.original(strand, now.as_deref().unwrap_or_default())?;
            if let Some(place) = &strand.place {
                change.edits.entry(place.clone()).or_default().before = now;
            }
            if let Some(before) = &strand.before {
                change.edits.entry(before.path.clone()).or_default().after = original;
                let moved_from = strand.place.clone().filter(|place| *place != before.path);
                change.moves.extend(moved_from.map(|place| (before.path.clone(), place)));
            }
        }
        self.store.apply(&lock, &change).map(|_| true)
    }

    fn type_in(&self, at: i64, text: &str) {
        self.apply(CauseKind::Typing, at, &[(CHAPTER, text)]).unwrap();
    }

    /// Of [`CHAPTER`], newest first.
    fn versions(&self) -> Vec<String> {
        let mut read = self.store.version_reader();
        let text = |version: Version| String::from_utf8(read(&path(CHAPTER), &version.id).unwrap()).unwrap();
        self.store.versions(&path(CHAPTER)).unwrap().into_iter().map(text).collect()
    }

    /// The files of history, oldest first.
    fn packs(&self) -> Vec<PathBuf> {
        let ids = self.store.history().ids().unwrap();
        ids.iter().rev().map(|id| self.place(id.path().unwrap().as_str())).collect()
    }

    fn history_bytes(&self) -> u64 {
        self.packs().iter().map(|pack| fs::metadata(pack).unwrap().len()).sum()
    }
}
