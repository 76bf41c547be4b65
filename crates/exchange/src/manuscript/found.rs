//! Takes the manuscript out of an import's files, and keeps whatever else could have been the book from the documents.

use fumai_text::line::on_one_line;
use fumai_text::{count, sentence};

use super::choice::{Run, candidates};
use super::files::read_in_order;
use super::leaf::{LONGEST_CHAPTER, Leaf, Vouched, common_folder};
use super::story::Style;
use super::{Manuscript, Piece};
use crate::kind::{named, workshop};
use crate::prelude::*;
use crate::{ImportRequest, Proposals, SetAside};

const OPENING_CHARS: usize = 90;

/// One of several things that could be the book.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ManuscriptOption {
    /// A file or folder, as a request names it to choose this one.
    pub source: String,
    pub files: u32,
    pub chapters: u32,
    pub length: u32,
    pub opening: String,
    pub chosen: bool,
}

/// Each file with its kind, if the author or a tool's layout has settled that.
type Files = Vec<(Option<SourceKind>, Source)>;

impl Proposals {
    /// Returns the files that are documents.
    pub(crate) fn find_manuscript(&mut self, files: Files, request: &ImportRequest) -> Files {
        let leaves = Leaf::all(&offered(&files, request));
        let text = |leaf: &Leaf| files[leaf.id].1.text.as_str();
        let runs = candidates(&leaves, &text);
        let names = names(&runs);
        // Only its title could make it a reference work.
        let is_lone = matches!(&files[..], [(_, only)] if only.name.iter().count() <= 2);
        let chosen = match &request.manuscript {
            Some(wanted) => find(&runs, &names, Path::new(wanted)),
            None => runs.first().filter(|run| !run.is_foreign() || run.leaves.len() > 1 || is_lone).map(|_| 0),
        };
        if runs.len() > usize::from(chosen.is_some()) || request.manuscript.is_some() {
            let option = |(at, run): (usize, _)| option(run, &names[at], chosen == Some(at), &text);
            self.options = runs.iter().enumerate().map(option).collect();
        }
        let mut book = chosen.map_or_else(Vec::new, |at| runs[at].leaves.clone());
        let ids: HashSet<_> = book.iter().map(|leaf| leaf.id).collect();
        let is_added = |leaf: &&Leaf| {
            leaf.vouched == Vouched::Author && (request.manuscript.is_none() || request.choice(&leaf.path).is_some())
        };
        let spares = chosen.map_or(&[][..], |at| &runs[at].spares);
        book.extend(
            leaves
                .iter()
                .filter(is_added)
                .filter(|leaf| !ids.contains(&leaf.id) && spares.iter().all(|spare| spare.id != leaf.id)),
        );
        let mut adjust = |leaf: &Leaf, manuscript: &mut Manuscript| {
            let choice = request.choice(&leaf.path);
            if manuscript.is_unheaded() && (book.len() == 1 || leaf.bytes > LONGEST_CHAPTER) {
                self.unheaded.insert(leaf.path.clone());
            }
            if let Some(length) = choice.and_then(|choice| choice.split).or(request.split) {
                manuscript.split_by_length(length);
            }
            choice.iter().flat_map(|choice| &choice.recuts).for_each(|recut| manuscript.recut(*recut));
        };
        let manuscripts = read_in_order(&book, &text, &mut adjust);

        // Whether each file that is not the book is kept.
        let mut unchosen = HashMap::new();
        for run in runs.iter().enumerate().filter(|(at, _)| Some(*at) != chosen).map(|(_, run)| run) {
            let is_kept = is_little(&run.leaves);
            unchosen.extend(run.leaves.iter().chain(&run.spares).map(|leaf| (leaf.id, is_kept)));
            let Some(folder) = chosen.and_then(|at| other_work(run, &runs[at], &files)) else { continue };
            self.projects.retain(|project| !project.name.starts_with(&folder));
            let is_inside =
                |id: &usize| files[*id].1.name.starts_with(&folder) && request.kind_of(&files[*id].1.name).is_none();
            unchosen.extend((0..files.len()).filter(is_inside).map(|id| (id, false)));
        }
        let is_kept = is_little(spares);
        unchosen.extend(spares.iter().map(|leaf| (leaf.id, is_kept)));
        if let [first, ..] = spares {
            let what = phrase!(
                "同一章另有一份，这一份不作正文（这样的文件共 {count} 个）",
                "another file is the same chapter, so this one is not taken ({count} such in all)",
                count = spares.len()
            );
            self.warnings.push(files[first.id].1.about(&what));
        }

        let mut files: Vec<_> = files.into_iter().map(Some).collect();
        self.manuscripts = manuscripts.into_iter().filter_map(|(id, read)| Some((files[id].take()?.1, read))).collect();
        let mut documents = Vec::new();
        for (id, (kind, source)) in files.into_iter().enumerate().filter_map(|(id, file)| Some((id, file?))) {
            match unchosen.get(&id) {
                Some(true) => self.unchosen.push(source),
                Some(false) => self.set_aside.push(SetAside { source: source.name.display().to_string(), fault: None }),
                None => documents.push((kind.filter(|kind| *kind != SourceKind::Manuscript), source)),
            }
        }
        documents
    }
}

/// Whether files that are not the book are few and short enough to keep. Others are left where they are.
fn is_little(leaves: &[&Leaf]) -> bool {
    leaves.len() < 3 && leaves.iter().all(|leaf| leaf.bytes < 5 * LONGEST_CHAPTER)
}

/// The files that may be manuscript. The author's word for a whole folder does not cover an outline that lies in it.
fn offered<'f>(files: &'f Files, request: &ImportRequest) -> Vec<(usize, Vouched, &'f Source)> {
    let offer = |(id, (kind, source)): (usize, &'f (Option<SourceKind>, Source))| {
        let is_own_word = request.kind.is_some() || request.choice(&source.name).is_some_and(|own| own.kind.is_some());
        let is_document = || {
            source.is_data()
                || (named(source.stem()).is_some_and(|kind| kind != SourceKind::Manuscript)
                    && Style::of(&source.text).prose < 0.6)
        };
        let vouched = match kind {
            Some(SourceKind::Manuscript) if is_own_word || (request.split.is_some() && files.len() == 1) => {
                Vouched::Author
            }
            Some(SourceKind::Manuscript) if request.kind_of(&source.name).is_none() => Vouched::Place,
            Some(SourceKind::Manuscript) if !is_document() => Vouched::Author,
            None if !source.is_data() && !workshop::is_code(source) => Vouched::Nobody,
            _ => return None,
        };
        Some((id, vouched, source))
    };
    files.iter().enumerate().filter_map(offer).collect()
}

/// Each by its folder, or by a file of its own where another has that folder too.
fn names(runs: &[Run]) -> Vec<PathBuf> {
    let places: Vec<_> = runs.iter().map(Run::place).collect();
    let name = |(at, place): (usize, &PathBuf)| {
        let is_own = |leaf: &&&Leaf| runs[..at].iter().flat_map(|run| &run.leaves).all(|other| other.id != leaf.id);
        let is_taken = places[..at].contains(place) || place.as_os_str().is_empty();
        runs[at].leaves.iter().filter(|_| is_taken).find(is_own).map_or(place, |leaf| &leaf.path).clone()
    };
    places.iter().enumerate().map(name).collect()
}

/// `wanted` may lack the imported folder's name, or have the whole way to it.
fn find(runs: &[Run], names: &[PathBuf], wanted: &Path) -> Option<usize> {
    let is_meant = |path: &Path| path.file_name().is_some() && (path.ends_with(wanted) || wanted.ends_with(path));
    let is_inside = |run: &Run| run.leaves.iter().any(|leaf| leaf.path.ancestors().any(is_meant));
    let exact = names.iter().position(|name| name == wanted);
    exact.or_else(|| names.iter().position(|name| is_meant(name))).or_else(|| runs.iter().position(is_inside))
}

fn option<'l>(run: &Run<'l>, name: &Path, chosen: bool, text: &dyn Fn(&Leaf) -> &'l str) -> ManuscriptOption {
    let first = run
        .leaves
        .iter()
        .min_by_key(|leaf| (leaf.is_extra(), &leaf.ranks, leaf.numbers().first().copied(), leaf.listed));
    let opening = first.map_or("", |leaf| {
        leaf.held.as_ref().and_then(|held| held.pieces.first()).map_or(text(leaf), |piece: &Piece| &piece.text)
    });
    let opening = on_one_line(&sentence::first_chars(opening, 4 * OPENING_CHARS).replace(['#', '*'], ""));
    ManuscriptOption {
        source: name.display().to_string(),
        files: run.leaves.len() as u32,
        chapters: run.chapters() as u32,
        length: run.leaves.iter().map(|leaf| count::length(text(leaf))).sum(),
        opening: sentence::abridged(&opening, OPENING_CHARS),
        chosen,
    }
}

/// The folder of another work, whose people and plans are not this book's either. It is told by lying beside a folder
/// in which the book has documents of its own.
fn other_work(other: &Run, book: &Run, files: &Files) -> Option<PathBuf> {
    let (theirs, ours) = (other.place(), book.place());
    let depth = common_folder([&*theirs, &*ours].into_iter()).iter().count() + 1;
    let branch = |place: &Path| place.iter().take(depth).collect::<PathBuf>();
    let (theirs, ours) = (branch(&theirs), branch(&ours));
    let chapters: HashSet<_> = book.leaves.iter().chain(&book.spares).map(|leaf| leaf.id).collect();
    let is_own_document =
        |(id, (_, source)): (usize, &(_, Source))| source.name.starts_with(&ours) && !chapters.contains(&id);
    let is_plain = |folder: &Path| {
        folder.iter().count() == depth && named(&folder.file_name().unwrap_or_default().to_string_lossy()).is_none()
    };
    let is_work =
        other.chapters() > 1 && is_plain(&theirs) && is_plain(&ours) && files.iter().enumerate().any(is_own_document);
    (is_work && other.leaves.iter().all(|leaf| leaf.path != theirs)).then_some(theirs)
}
