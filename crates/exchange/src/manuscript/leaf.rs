//! One file that may be part of the manuscript, with what its place, its name and its text say.

use fumai_text::chapter::ChapterText;
use fumai_text::front_matter;
use rayon::prelude::*;

use super::name::{Name, WORDS};
use super::story::Style;
use super::{Manuscript, Piece, Volume, split};
use crate::kind::{holds, named};
use crate::prelude::*;
use crate::source::stem;

/// No single chapter is longer, in bytes.
pub(super) const LONGEST_CHAPTER: usize = 60_000;
const TITLE_PAGE: usize = 600;
/// The rank of a folder of 番外, which follows every volume.
pub(super) const LAST: u32 = u32::MAX;

/// A higher number in a folder's name is a date.
const FIRST_YEAR: u32 = 1900;

/// Leaves 0 for a folder of prologues.
pub(super) fn rank(volume: u32) -> u32 {
    volume.saturating_add(1)
}

/// Who has said that a file is manuscript.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Vouched {
    #[default]
    Nobody,
    /// The layout of a tool's project, or a name such as 正文.
    Place,
    Author,
}

#[derive(Debug, Default)]
pub(super) struct Leaf {
    /// Its place among the sources.
    pub id: usize,
    pub path: PathBuf,
    pub bytes: usize,
    pub style: Style,
    pub name: Name,
    /// Its folder, less those that only stand for a volume or a chapter.
    pub home: PathBuf,
    /// The numbers of the folders that `home` lacks.
    pub ranks: Vec<u32>,
    pub volume: Option<Volume>,
    /// The number that its first line gives a chapter.
    pub headed: Option<u32>,
    /// Its place in a contents page that lists the files, or in its own properties.
    pub listed: Option<u64>,
    /// Its chapters, if it is not just one.
    pub held: Option<Manuscript>,
    pub vouched: Vouched,
    /// The kind of document that its name or its folder's speaks of.
    pub said_to_be: Option<SourceKind>,
    /// -1 for a draft or a copy, 1 for a finished text.
    pub esteem: i8,
    pub is_foreign: bool,
    pub version: u32,
}

impl Leaf {
    /// `sources` have their ids.
    pub fn all<'s>(sources: &[(usize, Vouched, &'s Source)]) -> Vec<Self> {
        let styles: Vec<_> = sources.par_iter().map(|(.., source)| Style::of(&source.text)).collect();
        let mut stories = HashMap::<_, usize>::new();
        let mut prefixes = HashMap::<_, usize>::new();
        let mut namesakes = HashMap::<_, usize>::new();
        let cousins = |source: &'s Source| (source.name.ancestors().nth(2), source.stem());
        for ((.., source), style) in sources.iter().zip(&styles) {
            let name = Name::of(source.stem());
            let is_loose_story = style.is_story() && !name.is_numbered();
            *stories.entry(source.name.parent()).or_default() += usize::from(is_loose_story);
            *namesakes.entry(cousins(source)).or_default() += 1;
            *prefixes.entry((source.name.parent(), name.prefix)).or_default() += 1;
        }
        let leaf = |(&(id, vouched, source), style): (&(usize, Vouched, &'s Source), Style)| {
            let folder = source.name.parent();
            let mut name = Name::of(source.stem());
            if !name.prefix.is_empty() && prefixes[&(folder, name.prefix.clone())] == 1 {
                name.indices.clear();
                if name.chapter.is_none() {
                    source.stem().clone_into(&mut name.title);
                }
            }
            let path = source.name.clone();
            let mut leaf = Self { id, path, bytes: source.text.len(), style, name, vouched, ..Self::default() };
            let has_namesakes = namesakes[&cousins(source)] > 2;
            leaf.read_text(&source.text, has_namesakes || stories[&folder] > 2);
            leaf.read_place(stories[&folder] <= 1 || has_namesakes);
            leaf
        };
        let mut leaves: Vec<_> = sources.par_iter().zip(styles).map(leaf).collect();
        list(&mut leaves, sources);
        part_overlaps(&mut leaves);
        leaves
    }

    /// In a story that `is_one_of_many`, bare numbers part sections, not chapters.
    fn read_text(&mut self, text: &str, is_one_of_many: bool) {
        let top = front_matter::parse(text);
        let order =
            top.iter().flat_map(|top| &top.entries).find(|entry| ["order", "weight", "date"].contains(&&*entry.key));
        self.listed = order.and_then(|entry| entry.value.replace(|c: char| !c.is_ascii_digit(), "").parse().ok());
        let first = Heading::opening(ChapterText::parse(top.map_or(text, |top| top.body)).heading());
        self.headed = first.as_ref().filter(|heading| is_worded(heading)).and_then(Heading::number).map(|n| n.0);
        if self.name.chapter.is_none() && self.name.unnumbered.is_none() {
            self.name.unnumbered = first.filter(|heading| heading.form == Form::Named).map(|heading| heading.kind);
        }
        if self.style.prose < 0.3 && self.vouched == Vouched::Nobody {
            return;
        }
        let whole = split(text);
        let strong: Vec<_> =
            whole.pieces.iter().filter(|piece| is_surely_chapter(piece)).filter_map(Piece::number).collect();
        // A chapter may have sections, or quote a document's 第四章.
        let steps = strong.windows(2).filter(|pair| pair[0].plus(1) == pair[1]).count();
        let numbered = whole.pieces.iter().filter_map(Piece::number).count();
        let longest_front = if numbered > 1 { (text.len() / 5).max(TITLE_PAGE) } else { TITLE_PAGE };
        let opens_early = whole.front_matter.len() < longest_front || (self.style.is_story() && steps > 0);
        let is_several = match self.name.chapter {
            _ if self.headed.is_some() && !whole.front_matter.is_empty() && steps < 2 => false,
            Some(_) => steps > usize::from(self.name.parts.is_empty()),
            None if self.name.is_numbered() => steps > 0 || (numbered > 2 && text.len() > 2 * LONGEST_CHAPTER),
            None if self.name.unnumbered.is_some() && steps == 0 && text.len() < LONGEST_CHAPTER => false,
            None if !strong.is_empty() => opens_early && (self.headed.is_none() || whole.pieces.len() > 1),
            None => opens_early && numbered > 1 && (!is_one_of_many || text.len() > LONGEST_CHAPTER),
        };
        if is_several {
            self.name.unnumbered = self.name.unnumbered.filter(|_| Heading::parse(stem(&self.path)).is_some());
            self.name.unnumbered.take_if(|kind| *kind == HeadingKind::Prologue);
            self.held = Some(whole);
        }
    }

    /// A numbered folder stands for a chapter if the file `is_alone` in it or named as in the next, and otherwise for a volume.
    fn read_place(&mut self, is_alone: bool) {
        let path = self.path.clone();
        let folders: Vec<_> = path.parent().into_iter().flatten().filter_map(|name| name.to_str()).collect();
        let names: Vec<_> = folders.iter().map(|folder| Name::of(folder)).collect();
        let mut hints = Vec::new();
        for (depth, (folder, name)) in folders.iter().zip(&names).enumerate() {
            let is_last = depth + 1 == folders.len();
            let is_version = name.version > 0 || holds(folder, &WORDS.lesser) || holds(folder, &WORDS.finished);
            // A number alone may also be a work's, or one of the author's drawers: 01-大纲, 02-正文.
            let is_drawer = named(folder).is_some() || holds(folder, &WORDS.foreign);
            let is_counted = name.prefix.is_empty() && !is_drawer && names[depth..].iter().all(Name::is_numbered);
            let index = name.indices.first().copied().filter(|index| is_counted && *index < FIRST_YEAR);
            let chapter = name.chapter.or(index).filter(|_| depth > 0);
            let is_prologue = depth > 0 && name.unnumbered == Some(HeadingKind::Prologue);
            let is_chapter = is_prologue || (chapter.is_some() && (is_alone || name.chapter.is_some()));
            self.version = self.version.max(name.version);
            if is_last && is_chapter && !is_version && self.held.is_none() && !self.name.is_numbered() {
                let title = if is_alone { &name.title } else { &self.name.title }.clone();
                self.name = Name { version: self.name.version, title, ..name.clone() };
            } else if let Some(number) = name.volume.or(chapter).filter(|_| !is_version) {
                self.ranks.push(rank(number));
                // 1-100 and 第1-10章 only gather chapters.
                if name.volume.is_some() || name.indices.len() + name.parts.len() + name.chapter.iter().len() == 1 {
                    self.volume = Some(Volume { number, name: name.title.clone() });
                }
            } else if depth > 0 && name.unnumbered.is_some() {
                self.ranks.push(if is_prologue { 0 } else { LAST });
            } else {
                self.home.push(folder);
                // The top folder is often named after the novel.
                let holds_chapters = self.name.chapter.is_some() && named(folder) != Some(SourceKind::Outline);
                let is_title = depth == 0
                    && (!is_last || (self.style.is_story() && (holds_chapters || folder.chars().count() > 4)));
                hints.extend((!is_title).then_some(*folder));
            }
        }
        let own = stem(&path);
        let by_folder = hints.iter().rev().find_map(|folder| named(folder));
        // Any word may be in a chapter's title: 第3章 伏笔 is no table of threads.
        let is_about_chapter =
            |kind: &_| matches!(kind, SourceKind::Manuscript | SourceKind::Outline | SourceKind::Notes);
        let by_name = named(own).filter(|kind| self.name.chapter.is_none() || is_about_chapter(kind));
        if by_folder.or(by_name) == Some(SourceKind::Manuscript) {
            self.vouched = self.vouched.max(Vouched::Place);
        }
        self.said_to_be = [by_name, by_folder].into_iter().flatten().find(|kind| *kind != SourceKind::Manuscript);
        self.is_foreign = hints.iter().any(|folder| holds(folder, &WORDS.foreign))
            || (self.held.is_some() && (by_folder == Some(SourceKind::Notes) || holds(own, &WORDS.foreign)));
        hints.push(own);
        let any = |words| i8::from(hints.iter().any(|name| holds(name, words)));
        self.esteem = any(&WORDS.finished) - any(&WORDS.lesser);
        self.version = self.version.max(self.name.version);
        self.read_own_volume();
    }

    /// A file of many chapters that start over is a volume if its name counts it: 2 北境, or 夜渡（下）.
    fn read_own_volume(&mut self) {
        let Name { volume, indices, parts, prefix, title, .. } = &self.name;
        let starts_over = self.held.is_some() && self.name.chapter.is_none() && self.numbers().contains(&1);
        let counted = match (&indices[..], &parts[..]) {
            ([number @ ..100], []) if prefix.is_empty() => Some(*number),
            ([], [number]) => Some(*number),
            _ => None,
        };
        let Some(number) = volume.or(counted.filter(|_| starts_over && self.ranks.is_empty())) else { return };
        let name = if self.name.is_numbered() && !starts_over { String::new() } else { title.clone() };
        if self.ranks.last() != Some(&rank(number)) {
            self.ranks.push(rank(number));
            self.volume = Some(Volume { number, name });
        }
    }

    /// The number that its name or its heading gives it as a chapter, in so many words.
    pub fn stated(&self) -> Option<u32> {
        let prologue = (self.name.unnumbered == Some(HeadingKind::Prologue)).then_some(0);
        self.name.chapter.or(self.headed).or(prologue)
    }

    /// Whether it takes no number: 番外, 后记 and their like.
    pub fn is_extra(&self) -> bool {
        self.ranks.contains(&LAST) || self.name.unnumbered == Some(HeadingKind::Extra)
    }

    /// The chapters that it claims. No two files of one book claim the same in one volume.
    pub fn numbers(&self) -> Vec<u32> {
        match (&self.held, &self.name.indices[..]) {
            _ if self.is_extra() => Vec::new(),
            (Some(held), _) => held.pieces.iter().filter_map(Piece::number).map(|number| number.0).collect(),
            (None, [index] | [_, index]) => vec![self.stated().unwrap_or(*index)],
            (None, _) => self.stated().into_iter().collect(),
        }
    }

    /// Its title without what marks one draft of it: 雪 for 雪（初稿） and 雪 v2.
    pub fn plain_title(&self) -> String {
        let marks = WORDS.lesser.iter().chain(&WORDS.finished);
        let title = marks.fold(fumai_text::markup::folded(&self.name.title), |title, mark| title.replace(mark, ""));
        title.replace(&format!("v{}", self.name.version), "")
    }

    pub fn is_headed_in_words(&self) -> bool {
        self.held.iter().flat_map(|held| &held.pieces).any(is_surely_chapter)
    }

    pub fn chapters(&self) -> usize {
        self.held.as_ref().map_or(1, |held| held.pieces.len())
    }
}

/// 第3章 or Chapter 3, as against what may number a section.
pub(super) fn is_worded(heading: &Heading) -> bool {
    !heading.form.is_wordless() && !matches!(heading.form, Form::Unit('节' | '節' | '幕') | Form::NoUnit | Form::Named)
}

/// No section is numbered 0031.
fn is_surely_chapter(piece: &Piece) -> bool {
    Heading::opening(ChapterText::parse(&piece.text).heading()).is_some_and(|heading| is_worded(&heading))
        || piece.text.trim_start_matches(['#', ' ']).starts_with('0')
}

/// Takes the order of unnumbered stories from the document that names most of them, one on a line.
fn list(leaves: &mut [Leaf], sources: &[(usize, Vouched, &Source)]) {
    let is_loose = |leaf: &Leaf| leaf.style.prose >= 0.6 && !leaf.name.is_numbered() && leaf.said_to_be.is_none();
    let loose: HashMap<_, _> =
        (0..leaves.len()).filter(|&at| is_loose(&leaves[at])).map(|at| (sources[at].2.stem(), at)).collect();
    let entries = |text: &str| {
        let mut seen = HashSet::new();
        let entry = |line: Line| {
            let line = line.trimmed().replace("%20", " ");
            let line = fumai_text::markup::bullet(&line).unwrap_or(&line);
            let mut words = line.split(['[', ']', '(', ')', '<', '>', '|', '"']).chain([line]).rev();
            words.find_map(|word| loose.get(word).or_else(|| loose.get(stem(Path::new(word))))).copied()
        };
        lines(text).filter_map(entry).filter(|at| seen.insert(*at)).collect::<Vec<_>>()
    };
    let pages = leaves.iter().zip(sources).filter(|(leaf, _)| loose.len() > 1 && !leaf.style.is_story());
    let best = pages.map(|(_, (.., source))| entries(&source.text)).max_by_key(Vec::len).unwrap_or_default();
    let stories = loose.values().filter(|&&at| leaves[at].style.is_story()).count();
    if best.len() < 2 || best.iter().filter(|&&at| leaves[at].style.is_story()).count() * 2 <= stories {
        return;
    }
    let home = common_folder(best.iter().map(|&at| &*leaves[at].home));
    for (at, position) in best.into_iter().zip(0..) {
        leaves[at].listed = Some(position);
        leaves[at].home.clone_from(&home);
    }
}

/// A volume that neither starts over nor goes on has copies of earlier chapters. They get a home of their own.
fn part_overlaps(leaves: &mut [Leaf]) {
    let mut volumes = BTreeMap::<_, BTreeSet<u32>>::new();
    for leaf in leaves.iter().filter(|leaf| leaf.style.is_story() && !leaf.ranks.is_empty()) {
        volumes.entry((leaf.home.clone(), leaf.ranks.clone())).or_default().extend(leaf.numbers());
    }
    for ((earlier, own), (later, numbers)) in volumes.iter().zip(volumes.iter().skip(1)) {
        if earlier.0 == later.0 && numbers.first() > Some(&3) && numbers.intersection(own).count() > 2 {
            let is_copy = |leaf: &&mut Leaf| {
                (&leaf.home, &leaf.ranks) == (&later.0, &later.1)
                    && leaf.numbers().iter().any(|number| own.contains(number))
            };
            leaves.iter_mut().filter(is_copy).for_each(|leaf| leaf.home = leaf.path.with_file_name(""));
        }
    }
}

pub(super) fn common_folder<'a>(paths: impl Iterator<Item = &'a Path>) -> PathBuf {
    let shared = |a: PathBuf, b: PathBuf| a.iter().zip(&b).take_while(|(a, b)| a == b).map(|(part, _)| part).collect();
    paths.map(Path::to_owned).reduce(shared).unwrap_or_default()
}
