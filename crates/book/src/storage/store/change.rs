//! A change to a book: which bytes each file holds before and after, and why.

use std::fmt;

use fumai_story::reshape::Reshaping;
use jiff::Timestamp;
use rayon::prelude::*;

use super::disk::Disk;
use super::error::StoreResult;
use super::{BookPath, ChangeId};
use crate::storage::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum CauseKind {
    Typing,
    /// The book's first files, which no undo takes away.
    Create,
    Edit,
    Reading,
    Review,
    Finalize,
    Contract,
    Import,
    Shift,
    Replace,
    Model,
    /// An earlier version was brought back.
    Restore,
    /// A change that another program made.
    Outside,
    /// An undo or a redo.
    Undo,
}

impl CauseKind {
    pub(super) fn is_undoable(self) -> bool {
        !matches!(self, Self::Typing | Self::Create | Self::Outside | Self::Undo)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Cause {
    pub kind: CauseKind,
    pub label: Phrase,
}

impl Cause {
    pub fn new(kind: CauseKind, label: Phrase) -> Self {
        Self { kind, label }
    }
}

/// `None` is no file. A rename is a removal and a write.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Edit {
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

#[derive(Debug, Clone)]
pub struct Change {
    pub cause: Cause,
    pub at: Timestamp,
    pub edits: BTreeMap<BookPath, Edit>,
    /// The old name of each file that has a new one, by the new.
    pub moves: BTreeMap<BookPath, BookPath>,
    pub links: Links,
}

/// What history needs to know of a change, beyond its files.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Links {
    /// How it renumbers the chapters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shift: Option<Reshaping>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reverts: Option<Reverted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revives: Option<Revival>,
}

/// What an undo or a redo takes back.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reverted {
    pub change: ChangeId,
    /// The cause and the time of the author's own change, which may have been undone and redone many times.
    pub cause: Cause,
    pub made: Timestamp,
    /// Whether that is now undone.
    pub undone: bool,
}

/// A deleted file that comes back, perhaps under another name.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Revival {
    pub from: BookPath,
    pub hash: ContentHash,
    pub to: BookPath,
}

impl Change {
    pub fn new(cause: Cause, at: Timestamp) -> Self {
        Self { cause, at, edits: BTreeMap::new(), moves: BTreeMap::new(), links: Links::default() }
    }

    /// The edits that change something. A file that is moved counts, even if the new text at its name is the same.
    pub(super) fn effective(&self) -> impl Iterator<Item = (&BookPath, &Edit)> {
        let moved: HashSet<_> = self.moves.iter().flat_map(|(to, from)| [to, from]).collect();
        self.edits
            .iter()
            .filter(move |(path, edit)| edit.before != edit.after || edit.after.is_some() && moved.contains(path))
    }

    /// The first file that does not hold its `before`.
    pub(super) fn first_outdated(&self, disk: &Disk) -> StoreResult<Option<BookPath>> {
        let outdated = |(path, edit): (&BookPath, &Edit)| {
            let now = disk.read(path)?;
            let holds = now == edit.before || edit.before.is_none() && self.removes_twin(path, now.as_deref());
            Ok((!holds).then(|| path.clone()))
        };
        self.edits.par_iter().map(outdated).find_map_first(Result::transpose).transpose()
    }

    /// Where names ignore case, `Abc.txt` seems taken until this same change has removed `abc.txt`.
    fn removes_twin(&self, path: &BookPath, bytes: Option<&[u8]>) -> bool {
        self.edits
            .iter()
            .any(|(other, edit)| edit.after.is_none() && edit.before.as_deref() == bytes && other.is_twin_of(path))
    }
}

/// Names a file's exact bytes, in 32 hexadecimal digits.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
#[serde(transparent)]
pub struct ContentHash(String);

impl ContentHash {
    pub fn of(bytes: &[u8]) -> Self {
        Self(blake3::hash(bytes).to_hex()[..32].to_owned())
    }
}

impl fmt::Display for ContentHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
