//! Finds the manuscript in a folder. Like files form runs, runs that complete each other form a candidate, and the
//! likeliest candidate is the book. Two that claim the same chapters are never mixed.

use fumai_text::chapter::ChapterText;
use fumai_text::{count, markup};

use super::leaf::{LONGEST_CHAPTER, Leaf, Vouched, common_folder};
use super::name::Name;
use crate::prelude::*;
use crate::source::stem;

/// In bytes. A chapter's plan is seldom longer than this, and a chapter seldom shorter.
const SHORT_CHAPTER: f32 = 1_800.0;
const FULL_CHAPTER: f32 = 4_500.0;
/// More text than this makes a candidate no likelier: a downloaded novel is longer than the author's own.
const ENOUGH_BYTES: f32 = 900_000.0;

/// Files that go together.
#[derive(Clone, Default)]
pub(super) struct Run<'l> {
    pub leaves: Vec<&'l Leaf>,
    /// Other copies of its chapters.
    pub spares: Vec<&'l Leaf>,
    /// The volumes in which each chapter number is claimed.
    claims: HashMap<u32, Vec<&'l [u32]>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Clone, Copy)]
enum Family {
    /// A file of many chapters, which is a run by itself.
    Whole(usize),
    Chapters,
    Indexed,
    Extras,
    Loose,
}

fn family(leaf: &Leaf) -> Family {
    match leaf.name.indices.is_empty() {
        true if leaf.is_extra() => Family::Extras,
        _ if leaf.held.is_some() => Family::Whole(leaf.id),
        false => Family::Indexed,
        true if leaf.name.unnumbered.is_some() => Family::Extras,
        true if leaf.stated().is_some() => Family::Chapters,
        true if leaf.bytes > 2 * LONGEST_CHAPTER && leaf.ranks.is_empty() && leaf.listed.is_none() => {
            Family::Whole(leaf.id)
        }
        true => Family::Loose,
    }
}

/// The likeliest first. `text` gives a file's text by its id.
pub(super) fn candidates<'l>(leaves: &'l [Leaf], text: &dyn Fn(&Leaf) -> &'l str) -> Vec<Run<'l>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for leaf in leaves {
        let prefix = if leaf.name.is_numbered() { &*leaf.name.prefix } else { "" };
        groups.entry((&leaf.home, family(leaf), prefix, leaf.path.extension())).or_default().push(leaf);
    }
    let mut runs: Vec<_> = groups.into_values().map(|group| Run::of(alike(group), text)).collect();
    // A little story may complete a book, though it is too little to be one.
    runs.retain(|run| run.is_story() || run.mean(|leaf| leaf.style.is_story() && leaf.said_to_be.is_none()) > 0.9);
    sort(&mut runs);
    let mut taken: Vec<_> = runs.iter().map(|run| !run.is_story()).collect();
    let mut found = Vec::new();
    for seed in 0..runs.len() {
        if taken[seed] {
            continue;
        }
        let mut book = runs[seed].clone();
        let mut others: Vec<_> = (0..runs.len()).filter(|&other| other != seed).collect();
        while let Some(at) = others.iter().position(|&other| book.is_completed_by(&runs[other], &runs[seed])) {
            let other = others.remove(at);
            taken[other] = true;
            book.add(&runs[other].leaves);
            book.spares.extend(&runs[other].spares);
        }
        let mut whole = Run::of(book.leaves, text);
        whole.spares.extend(book.spares);
        found.push(whole);
    }
    sort(&mut found);
    // Beside a likelier book, these are documents, and a part of that book is no rival to it.
    let mut seen = HashSet::new();
    found.retain(|run| {
        let is_first = seen.is_empty();
        let is_new = run.leaves.iter().filter(|leaf| seen.insert(leaf.id)).count() > 0;
        is_new
            && (is_first
                || run.is_foreign()
                || run.mean(|leaf| leaf.vouched > Vouched::Nobody) > 0.5
                || !run.may_be_document())
    });
    found
}

fn sort(runs: &mut [Run]) {
    runs.sort_by_cached_key(|run| (run.is_foreign(), (run.score() * -1000.0) as i64));
}

/// Without the documents that lie among a run's chapters and are named like them.
fn alike(mut group: Vec<&Leaf>) -> Vec<&Leaf> {
    let is_story = group.iter().filter(|leaf| leaf.style.is_story()).count() * 2 > group.len();
    let told = group.iter().filter(|leaf| leaf.style.is_story()).map(|leaf| (&leaf.ranks, &leaf.name.indices));
    let span = told.clone().min().zip(told.max());
    let has_better_than_drafts = group.iter().any(|leaf| leaf.esteem >= 0);
    group.retain(|leaf| {
        let place = (&leaf.ranks, &leaf.name.indices);
        let is_between = is_story && span.is_some_and(|(first, last)| first < place && place < last);
        let is_plain = leaf.said_to_be.is_none();
        let is_plan = leaf.said_to_be == Some(SourceKind::Outline) && leaf.vouched == Vouched::Nobody;
        let is_full = leaf.style.is_story() && leaf.bytes as f32 >= SHORT_CHAPTER;
        match family(leaf) {
            _ if leaf.vouched == Vouched::Author => true,
            _ if is_plan && !is_full => false,
            Family::Loose if is_plan => false,
            // It has its number only from the folder that it shares with a chapter.
            _ if leaf.esteem < 0 && has_better_than_drafts && !Name::of(stem(&leaf.path)).is_numbered() => false,
            // Only its first line names a chapter, as a review's does too.
            Family::Chapters if leaf.name.chapter.is_none() => is_full || (is_plain && leaf.style.prose >= 0.4),
            Family::Whole(_) | Family::Chapters => true,
            Family::Indexed if leaf.stated().is_some() || leaf.style.is_story() || is_between => true,
            Family::Indexed => {
                leaf.style.prose >= 0.4 && (is_plain || (leaf.vouched == Vouched::Place && leaf.name.indices != [0]))
            }
            Family::Extras => leaf.style.prose >= 0.5 && (is_plain || leaf.style.is_story()),
            Family::Loose if leaf.style.is_story() => is_story || is_plain,
            Family::Loose => leaf.style.prose >= 0.5 && is_plain && (is_story || leaf.vouched == Vouched::Place),
        }
    });
    group
}

impl<'l> Run<'l> {
    /// Of files that are one chapter, keeps the best. A number that is used twice for different chapters is no copy.
    fn of(mut leaves: Vec<&'l Leaf>, text: &dyn Fn(&Leaf) -> &'l str) -> Self {
        leaves.sort_by_key(|leaf| {
            let merit = (leaf.style.prose >= 0.5, leaf.vouched, leaf.esteem, leaf.said_to_be.is_none(), leaf.version);
            (std::cmp::Reverse(merit), leaf.path.as_os_str().len())
        });
        let mut run = Self::default();
        let mut places = HashMap::<_, Vec<&Leaf>>::new();
        for leaf in leaves {
            let name = &leaf.name;
            let unnumbered =
                (leaf.held.is_some() || (leaf.stated().is_none() && !name.is_numbered())).then(|| leaf.plain_title());
            let chapter = leaf.stated().filter(|_| name.indices.is_empty());
            let home = (leaf.vouched == Vouched::Author).then_some(&leaf.home);
            let twins = places.entry((home, &leaf.ranks, &name.indices, chapter, unnumbered)).or_default();
            let is_about = |twin: &&Leaf| leaf.style.prose < 0.5 || (twin.style.is_story() && leaf.style.voice < 0.4);
            if twins.iter().any(is_about) && leaf.vouched < Vouched::Author {
                continue;
            } else if twins.iter().any(|twin| leaf.held.is_none() && is_copy(leaf, twin, text)) {
                run.spares.push(leaf);
            } else {
                twins.push(leaf);
                run.add(&[leaf]);
            }
        }
        // Among dated files, one whose date looks like a chapter's number has none.
        if run.claims.values().map(Vec::len).sum::<usize>() * 4 < run.leaves.len() {
            run.claims.clear();
        }
        run.leaves.sort_by_key(|leaf| leaf.id);
        run
    }

    fn add(&mut self, leaves: &[&'l Leaf]) {
        for leaf in leaves {
            self.leaves.push(leaf);
            for number in leaf.numbers().into_iter().filter(|number| *number > 0) {
                self.claims.entry(number).or_default().push(&leaf.ranks);
            }
        }
    }

    fn mean<T: Into<f32>>(&self, of: impl Fn(&Leaf) -> T) -> f32 {
        self.leaves.iter().map(|leaf| of(leaf).into()).sum::<f32>() / self.leaves.len().max(1) as f32
    }

    pub fn bytes(&self) -> usize {
        self.leaves.iter().map(|leaf| leaf.bytes).sum()
    }

    pub fn chapters(&self) -> usize {
        self.leaves.iter().map(|leaf| leaf.chapters()).sum()
    }

    fn chapter_bytes(&self) -> f32 {
        self.bytes() as f32 / self.chapters().max(1) as f32
    }

    fn is_named_as_document(&self) -> bool {
        self.mean(|leaf| leaf.said_to_be.is_some() && leaf.vouched < Vouched::Author) > 0.5
    }

    fn may_be_document(&self) -> bool {
        let voice = self.mean(|leaf| leaf.style.voice);
        self.is_named_as_document()
            || (voice < 0.9 && self.chapter_bytes() < SHORT_CHAPTER)
            || (voice < 0.6 && self.leaves.len() < 3)
    }

    /// Whether it lies among reference works or notes.
    pub fn is_foreign(&self) -> bool {
        self.mean(|leaf| leaf.is_foreign && leaf.vouched < Vouched::Author) > 0.5
    }

    /// The less that its names say of chapters, the more its text must read as story.
    fn is_story(&self) -> bool {
        let Some(first) = self.leaves.first() else { return false };
        let prose = self.mean(|leaf| leaf.style.prose);
        let is_told = self.mean(|leaf| leaf.style.voice) >= 0.6 && self.chapter_bytes() >= SHORT_CHAPTER;
        let is_stated = self.mean(|leaf| {
            let has_text = |held: &super::Manuscript| held.pieces.iter().any(|piece| piece.lines().next().is_some());
            leaf.held.as_ref().map_or(leaf.stated().is_some() || leaf.name.title.is_empty(), has_text)
        }) > 0.5;
        match family(first) {
            _ if self.leaves.iter().any(|leaf| leaf.vouched == Vouched::Author) => true,
            _ if self.is_named_as_document() || self.is_foreign() => {
                let has_chapters = !self.claims.is_empty() && (first.held.is_none() || first.is_headed_in_words());
                is_told && prose >= 0.75 && has_chapters
            }
            _ if self.mean(|leaf| leaf.vouched == Vouched::Place) > 0.5 => is_stated || prose >= 0.4,
            Family::Extras => true,
            Family::Whole(_) if !first.is_headed_in_words() => is_told && prose >= 0.6,
            _ if is_stated => prose >= 0.5 || (is_told && prose >= 0.3),
            Family::Loose => is_told && prose >= 0.75 && self.bytes() as f32 >= FULL_CHAPTER,
            _ => is_told && prose >= 0.6,
        }
    }

    /// Size counts by its logarithm, so that each other sign is worth some multiple of the text.
    fn score(&self) -> f32 {
        let vouched = |by| self.mean(|leaf| leaf.vouched == by);
        (self.bytes() as f32).clamp(1.0, ENOUGH_BYTES).ln()
            + 1.5 * (self.chapter_bytes() / FULL_CHAPTER).clamp(0.01, 1.0).ln()
            + 3.0 * self.mean(|leaf| leaf.style.prose)
            + 1.5 * self.mean(|leaf| leaf.style.voice)
            + f32::from(!self.claims.is_empty())
            + f32::from(self.claims.contains_key(&1))
            + 1.2 * f32::from(self.leaves.len() > 2)
            + 1.5 * vouched(Vouched::Place)
            + 100.0 * f32::from(vouched(Vouched::Author) > 0.5 && self.chapters() > 1)
            + self.mean(|leaf| if leaf.esteem < 0 { -2.0 } else { f32::from(leaf.esteem) })
            + 0.3 * self.mean(|leaf| leaf.version.min(9) as f32)
            - 3.0 * f32::from(self.is_named_as_document())
    }

    /// Whether `other` has chapters that this book lacks, and belongs with `seed`, the run that it grew from.
    fn is_completed_by(&self, other: &Self, seed: &Self) -> bool {
        let (ours, theirs) = (seed.leaves[0], other.leaves[0]);
        let same_home = ours.home == theirs.home;
        let esteem = |run: &Self| run.mean(|leaf| leaf.esteem.min(0));
        // A box of drafts may hold the next chapters.
        let goes_on = self.claims.keys().max().is_some_and(|last| other.claims.keys().min() == Some(&(last + 1)));
        let is_lesser = ((esteem(other) - esteem(seed)).abs() > 0.5 && !goes_on)
            || other.is_named_as_document() && !seed.is_named_as_document();
        // A word in one chapter's title says nothing against it.
        let is_titled = same_home && other.leaves.len() == 1 && theirs.held.is_none() && theirs.name.chapter.is_some();
        if (is_lesser && !is_titled) || other.is_foreign() != seed.is_foreign() {
            return false;
        }
        let (Some(first), Some(last)) = (other.claims.keys().min(), other.claims.keys().max()) else {
            let undated = |leaf: &Leaf| leaf.home.to_string_lossy().replace(|c: char| c.is_ascii_digit(), "");
            return match family(theirs) {
                Family::Extras if other.leaves.iter().all(|leaf| self.has_namesake(leaf)) => false,
                Family::Extras => ours.home.starts_with(&theirs.home) || theirs.home.parent() == Some(&ours.home),
                Family::Loose => {
                    // The top folder holds all sorts, so there it takes more to make a story a chapter.
                    let is_among_chapters = theirs.path.iter().count() > 2 || theirs.vouched > Vouched::Nobody;
                    same_home
                        && ours.held.is_none()
                        && (is_among_chapters || self.claims.is_empty() || theirs.listed.is_some())
                }
                Family::Whole(_) => {
                    same_home && !theirs.ranks.is_empty() && self.leaves.iter().all(|leaf| leaf.ranks != theirs.ranks)
                }
                kind => kind == family(ours) && undated(ours) == undated(theirs),
            };
        };
        let clashes = |(number, volumes): &(&u32, &Vec<&[u32]>)| {
            let clash = |own: &&[u32]| {
                volumes.iter().any(|volume| !same_home || volume.starts_with(own) || own.starts_with(volume))
            };
            self.claims.get(number).is_some_and(|own| own.iter().any(clash))
        };
        // A number may slip once where one file ends and the next begins.
        let slips = usize::from(other.claims.len().min(self.claims.len()) > 2);
        let adjoins = || (first.saturating_sub(5)..=last + 5).any(|number| self.claims.contains_key(&number));
        let is_like = other.chapter_bytes() * 3.0 > seed.chapter_bytes()
            && other.mean(|leaf| leaf.style.voice) * 1.5 > seed.mean(|leaf| leaf.style.voice);
        let is_copy_of_volume = *first == 1
            && theirs.held.is_some()
            && self
                .leaves
                .iter()
                .any(|leaf| leaf.ranks == theirs.ranks && !leaf.ranks.is_empty() && leaf.held.is_none());
        !self.claims.is_empty()
            && other.claims.iter().filter(clashes).nth(slips).is_none()
            && !is_copy_of_volume
            && (same_home || (is_like && adjoins()))
    }

    /// Whether it has a prologue or an extra of that name already.
    fn has_namesake(&self, leaf: &Leaf) -> bool {
        self.leaves.iter().any(|own| !leaf.name.title.is_empty() && own.plain_title() == leaf.plain_title())
    }

    /// The one file, or the folder that holds them all.
    pub fn place(&self) -> PathBuf {
        common_folder(self.leaves.iter().map(|leaf| &*leaf.path))
    }
}

/// Whether two files with one number are the same chapter: by their titles, or by the lines that they share.
fn is_copy<'l>(leaf: &Leaf, twin: &Leaf, text: &dyn Fn(&Leaf) -> &'l str) -> bool {
    let title = |leaf: &Leaf| {
        let written = Some(ChapterText::parse(text(leaf)).title()).filter(|title| !title.is_empty());
        markup::folded(written.unwrap_or(&leaf.name.title))
    };
    let (own, other) = (title(leaf), title(twin));
    let is_next_part = leaf.name.parts != twin.name.parts && !leaf.name.parts.is_empty() && !twin.name.parts.is_empty();
    let is_next_part = is_next_part || leaf.is_extra() != twin.is_extra();
    let is_version = leaf.esteem != twin.esteem
        || leaf.version != twin.version
        || leaf.said_to_be != twin.said_to_be && leaf.style.voice < 0.6;
    let long_lines = lines(text(leaf)).map(|line| line.trimmed()).filter(|line| count::length(line) > 20);
    is_version
        || (!is_next_part && (own == other || own.is_empty() || other.is_empty()))
        || long_lines.take(12).filter(|line| text(twin).contains(line)).count() > 6
}
