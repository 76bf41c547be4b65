//! One finished change, laid out for taking back: what it did to each file, and where that file has gone since.

use fumai_story::reshape::Reshaping;

use super::pack::{Contents, Pack};
use super::{BookPath, CauseKind, ChangeId, ContentHash, Recent, Store, carried};
use crate::storage::prelude::*;

pub struct PastChange<'a> {
    pub recent: Recent,
    pub shift: Option<Reshaping>,
    pub strands: Vec<Strand>,
    /// It has been taken back already.
    pub is_reverted: bool,
    /// The changes since that have not been undone, the latest first. Typing is among them.
    pub standing: Vec<Later<'a>>,
    pack: Pack<'a>,
}

pub struct Later<'a> {
    /// The label of its latest undo or redo, if it has had one, since that is how the author sees it listed.
    pub label: Phrase,
    pack: Pack<'a>,
}

impl Later<'_> {
    pub fn shift(&self) -> Option<Reshaping> {
        self.pack.head.links.shift
    }

    /// For an undo or a redo, that of the change itself.
    pub fn kind(&self) -> CauseKind {
        let head = &self.pack.head;
        head.links.reverts.as_ref().map_or(head.cause.kind, |reverted| reverted.cause.kind)
    }

    pub fn written(&self) -> impl Iterator<Item = &BookPath> {
        self.pack.contents.files.iter().filter(|file| file.after.is_some()).map(|file| &file.path)
    }

    /// What the file held before, if this changed it.
    pub fn replaced(&self, path: &BookPath) -> Result<Option<Vec<u8>>> {
        let file = self.pack.contents.files.iter().find(|file| file.path == *path);
        Ok(file.map(|file| self.pack.replaced(file)).transpose()?.flatten())
    }
}

/// What a change did to one text.
#[derive(Debug, Clone)]
pub struct Strand {
    pub before: Option<Side>,
    pub after: Option<Side>,
    /// Where later changes have left the `after` file. `None` if they removed it.
    pub place: Option<BookPath>,
}

#[derive(Debug, Clone)]
pub struct Side {
    pub path: BookPath,
    pub hash: ContentHash,
}

impl PastChange<'_> {
    pub fn read(&self, side: &Side) -> Result<Vec<u8>> {
        Ok(self.pack.blob(&side.hash, None)?.bytes)
    }

    /// Whether the change only gave the text a new name and perhaps a new first line. History then has no copy of it.
    pub fn only_carried(&self, strand: &Strand) -> bool {
        strand.after.as_ref().is_some_and(|after| self.pack.contents.carried.contains_key(&after.path))
    }

    /// The first line that a carried text had, if that changed.
    pub fn old_line(&self, strand: &Strand) -> Option<&str> {
        self.pack.contents.carried.get(&strand.after.as_ref()?.path)?.as_deref()
    }

    /// What the text was before the change, given the bytes that the change left.
    pub fn original(&self, strand: &Strand, after: &[u8]) -> Result<Option<Vec<u8>>> {
        if self.only_carried(strand) {
            return Ok(Some(carried::before(after, self.old_line(strand))));
        }
        strand.before.as_ref().map(|before| self.read(before)).transpose()
    }
}

impl Store {
    /// `None` if it is no change that can be taken back, or has gone into the archive.
    pub fn past_change(&self, id: &ChangeId) -> Result<Option<PastChange<'_>>> {
        let history = self.history();
        if !self.within_reach()?.contains(id) {
            return Ok(None);
        }
        let Some(recent) = Recent::of(id.clone(), history.head(id)?) else { return Ok(None) };
        let pack = history.open(id)?;
        let mut later = Vec::new();
        for read in self.heads()? {
            let (later_id, head) = read?;
            if later_id <= *id {
                break;
            }
            if head.at != pack.head.at || later_id.number() != id.number() {
                later.push((history.open(&later_id)?, later_id));
            }
        }
        let mut strands = strands(&pack.contents);
        let mut whereabouts = Whereabouts::of(&strands);
        later.iter().rev().for_each(|(pack, id)| whereabouts.follow(id, pack));
        for (path, strand) in whereabouts.present {
            strands[strand].place = Some(path);
        }
        let is_reverted = later.iter().any(|(pack, _)| reverted_by(pack) == Some(id));
        let standing = standing(id, later);
        Ok(Some(PastChange { recent, shift: pack.head.links.shift, strands, is_reverted, standing, pack }))
    }
}

fn reverted_by<'a>(pack: &'a Pack) -> Option<&'a ChangeId> {
    pack.head.links.reverts.as_ref().map(|reverted| &reverted.change)
}

/// `later` is newest first. A change and its undo cancel out, if both came after `id`.
fn standing<'a>(id: &ChangeId, later: Vec<(Pack<'a>, ChangeId)>) -> Vec<Later<'a>> {
    let mut standing = Vec::new();
    let mut cancelled = HashSet::new();
    let mut labels = HashMap::new();
    for (pack, own) in later {
        let label = labels.remove(&own).unwrap_or_else(|| pack.head.cause.label.clone());
        let reverted = reverted_by(&pack).cloned();
        labels.extend(reverted.clone().map(|reverted| (reverted, label.clone())));
        match reverted {
            _ if cancelled.contains(&own) => {}
            Some(reverted) if reverted > *id => drop(cancelled.insert(reverted)),
            _ => standing.push(Later { label, pack }),
        }
    }
    standing
}

fn strands(Contents { files, moves, .. }: &Contents) -> Vec<Strand> {
    let side = |path: &BookPath, hash: &Option<ContentHash>| Some(Side { path: path.clone(), hash: hash.clone()? });
    let mut befores: HashMap<_, _> =
        files.iter().filter_map(|file| Some((&file.path, side(&file.path, &file.before)?))).collect();
    let afters = files.iter().filter_map(|file| side(&file.path, &file.after));
    // Moved files are matched first: a file that now has a name which another left is not that file's new version.
    let (moved, others): (Vec<_>, Vec<_>) = afters.partition(|after| moves.contains_key(&after.path));
    let mut strands = Vec::new();
    for after in moved.into_iter().chain(others) {
        let before = befores.remove(moves.get(&after.path).unwrap_or(&after.path));
        strands.push(Strand { before, after: Some(after), place: None });
    }
    let removed = files.iter().filter_map(|file| befores.remove(&file.path));
    strands.extend(removed.map(|before| Strand { before: Some(before), after: None, place: None }));
    strands
}

/// Where the strands' files are, as later changes move and remove them.
struct Whereabouts<'a> {
    present: HashMap<BookPath, usize>,
    /// Removed files, by the change that removed them, since undoing it brings them back.
    removed: HashMap<&'a ChangeId, Vec<(BookPath, usize)>>,
}

impl<'a> Whereabouts<'a> {
    fn of(strands: &[Strand]) -> Self {
        let present = strands.iter().zip(0..).filter_map(|(strand, n)| Some((strand.after.as_ref()?.path.clone(), n)));
        Self { present: present.collect(), removed: HashMap::new() }
    }

    fn follow(&mut self, id: &'a ChangeId, pack: &Pack) {
        let mut arrivals = reverted_by(pack).and_then(|reverted| self.removed.remove(reverted)).unwrap_or_default();
        for Strand { before, after, .. } in strands(&pack.contents) {
            let Some((path, own)) = before.and_then(|before| self.present.remove_entry(&before.path)) else { continue };
            match after {
                Some(after) => arrivals.push((after.path, own)),
                None => self.removed.entry(id).or_default().push((path, own)),
            }
        }
        self.present.extend(arrivals);
    }
}
