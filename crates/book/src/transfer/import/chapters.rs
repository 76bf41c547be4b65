//! Gives each piece of a manuscript its place among the book's chapters.

use fumai_exchange::Source;
use fumai_exchange::manuscript::{Manuscript, Piece, Place, Volume};
use fumai_exchange::surroundings::{Habits, Surrounding};
use fumai_text::chapter::Aside;
use fumai_text::heading::{Heading, HeadingKind};
use fumai_text::{count, file_name};

use super::report::{FileOutcome, ImportedChapter};
use super::staging::{Staging, is_markdown};
use crate::prelude::*;

/// Front matter longer than a title page may be part of the story, so the author is told where it went.
const TITLE_PAGE_LENGTH: u32 = 200;
const MAX_LISTED: usize = 8;

#[derive(Default)]
pub(super) struct ChapterPlaces {
    /// The chapters that the book had before the import.
    own: BTreeMap<ChapterKey, ChapterEntry>,
    /// The prose hash at every place that is taken, by the book or by this import.
    taken: BTreeMap<ChapterKey, String>,
    /// The place of each prose hash and title, to recognize an unnumbered piece that is imported again.
    known: HashMap<(String, String), ChapterKey>,
    /// The prose hash of what this import first offered for each place.
    offered: HashMap<ChapterKey, String>,
    volume_folders: HashMap<u32, String>,
    /// The number of the piece placed last.
    previous: Option<ChapterNumber>,
    /// What the chapters that were added hold beside their story.
    pub asides: Vec<Aside>,
    pub habits: Habits,
}

impl ChapterPlaces {
    pub fn of(entries: Vec<ChapterEntry>) -> Self {
        let mut chapters = Self::default();
        for entry in entries.into_iter().rev() {
            if let Some(folder) = layout::volume_of(&entry.path)
                && let Some(HeadingKind::Volume(number)) = Heading::opening(folder).map(|heading| heading.kind)
            {
                chapters.volume_folders.insert(number, folder.to_owned());
            }
            chapters.taken.insert(entry.key, entry.prose_hash.clone());
            chapters.known.insert((entry.prose_hash.clone(), entry.title.clone()), entry.key);
            chapters.own.insert(entry.key, entry);
        }
        chapters
    }

    pub fn last(&self) -> Option<ChapterNumber> {
        self.written_before(ChapterKey::from(ChapterNumber::MAX.plus(1)))
    }

    /// A chapter that was opened and never written does not count.
    pub fn written_before(&self, key: ChapterKey) -> Option<ChapterNumber> {
        let is_blank =
            |key, hash: &String| self.own.get(key).is_some_and(|own| own.length == 0 && own.prose_hash == *hash);
        self.taken.range(..key).rfind(|(key, hash)| !is_blank(*key, hash)).map(|(key, _)| key.number)
    }

    /// The chapter's prose hash, if its text is the one that this import brings.
    pub fn brought(&self, chapter: ChapterNumber) -> Option<&str> {
        let offered = self.offered.get(&chapter.into())?;
        (self.taken.get(&chapter.into()) == Some(offered)).then_some(offered)
    }

    /// The place for a piece. `coming` is the first number in its manuscript; an extra at the start goes before that.
    fn key_for(&self, place: Place, coming: Option<ChapterNumber>) -> ChapterKey {
        match place {
            Place::Numbered(number) => number.into(),
            Place::Next => self.last().unwrap_or_default().plus(1).into(),
            Place::Extra => {
                let number = self.previous.or(coming.map(|first| first.minus(1))).or(self.last()).unwrap_or_default();
                let there = self.taken.range(ChapterKey::from(number)..ChapterKey::from(number.plus(1))).next_back();
                ChapterKey { number, extra: there.map_or(0, |(key, _)| key.extra) + 1 }
            }
        }
    }

    /// A piece that names no volume joins that of the book's chapter before it.
    fn folder_for(&mut self, key: ChapterKey, volume: Option<&Volume>) -> Option<String> {
        let Some(Volume { number, name }) = volume else {
            return layout::volume_of(&self.own.range(..key).next_back()?.1.path).map(str::to_owned);
        };
        let name = || file_name::safe(&format!("第{number:02}卷 {name}"));
        Some(self.volume_folders.entry(*number).or_insert_with(name).clone())
    }
}

enum Placement {
    Added,
    AlreadyThere,
    /// The book has other text under this number.
    Refused(ChapterNumber),
}

impl Staging<'_> {
    pub fn add_manuscript(&mut self, source: &Source, manuscript: &Manuscript) -> Result<FileOutcome> {
        for warning in &manuscript.warnings {
            self.warn(source, warning);
        }
        let coming = manuscript.pieces.iter().find_map(Piece::number);
        let mut added = 0;
        let mut refused = Vec::new();
        for (piece, nth) in manuscript.pieces.iter().zip(0..) {
            match self.place(source, piece, nth, coming)? {
                Placement::Added => added += 1,
                Placement::AlreadyThere => {}
                Placement::Refused(number) => refused.push(number),
            }
        }
        if !refused.is_empty() {
            self.warn(source, &not_replaced(&refused));
        }
        for repeat in &manuscript.repeats {
            self.keep(source, &format!("{} 重复的章节", source.stem()), &repeat.text)?;
        }
        if !manuscript.front_matter.is_empty() {
            let kept = self.keep(source, &format!("{} 卷首", source.stem()), &manuscript.front_matter)?.destination;
            let length = count::length(&manuscript.front_matter);
            if length > TITLE_PAGE_LENGTH {
                let what = phrase!(
                    "首章之前的 {length} 字存在 {kept}",
                    "the {length} characters before the first chapter are in {kept}"
                );
                self.warn(source, &what);
            }
        }
        let counted =
            if added == 1 { phrase!("1 章", "1 chapter") } else { phrase!("{added} 章", "{added} chapters") };
        Ok(FileOutcome::new(layout::MANUSCRIPT, added, false, counted))
    }

    fn place(&mut self, source: &Source, piece: &Piece, nth: u32, coming: Option<ChapterNumber>) -> Result<Placement> {
        let (parted, found) = self.chapters.habits.part(&piece.text, is_markdown(source), &self.request.overruled);
        // The book may have this chapter from an import that left all of it in the story.
        let whole = ChapterText::parse(&piece.text);
        let is_there_whole =
            !found.is_empty() && self.chapters.known.contains_key(&(whole.prose_hash(), whole.title().into()));
        let piece = &if is_there_whole { piece.clone() } else { Piece { text: parted, ..piece.clone() } };
        let text = ChapterText::parse(&piece.text);
        let hash = text.prose_hash();
        let title = text.title().to_owned();
        let known = piece.number().is_none().then(|| self.chapters.known.get(&(hash.clone(), title.clone()))).flatten();
        let key = known.copied().unwrap_or_else(|| self.chapters.key_for(piece.place, coming));
        self.chapters.previous = Some(key.number);
        self.chapters.offered.entry(key).or_insert_with(|| hash.clone());
        if self.chapters.taken.get(&key) == Some(&hash) {
            return Ok(Placement::AlreadyThere);
        }
        if let Some(path) = self.chapters.own.get(&key).map(|entry| entry.path.clone()) {
            // A chapter that was opened and never written has no text to lose.
            let Some(ours) = self.read(&path).ok().filter(|ours| ChapterText::parse(ours).body().trim().is_empty())
            else {
                return Ok(Placement::Refused(key.number));
            };
            let ours = ChapterText::parse(&ours);
            self.write(path, if ours.title().is_empty() { piece.text.clone() } else { ours.with_body(text.body()) });
        } else if self.chapters.taken.contains_key(&key) || key.number > ChapterNumber::MAX {
            let number = key.number;
            let kept = self.keep(source, source.stem(), &piece.text)?.destination;
            let what = phrase!(
                "第{number}章这个位置不能再用，这一份存在 {kept}",
                "chapter {number} is not free; this text is kept in {kept}"
            );
            self.warn(source, &what);
            return Ok(Placement::AlreadyThere);
        } else {
            let folder = self.chapters.folder_for(key, piece.volume.as_ref());
            self.write(layout::chapter(key, &title, folder.as_deref())?, piece.text.clone());
        }
        self.chapters.taken.insert(key, hash);
        self.chapters.asides.extend(Aside::of(key, &text));
        found.into_iter().for_each(|found| Surrounding::gather(&mut self.report.surroundings, found));
        let length = count::length(text.prose());
        let file = self.report.files.len() as u32;
        self.report.chapters.push(ImportedChapter { key, title, length, file, piece: nth, flags: Vec::new() });
        Ok(Placement::Added)
    }
}

fn not_replaced(numbers: &[ChapterNumber]) -> Phrase {
    let listed = Phrase::list_verbatim(numbers.iter().take(MAX_LISTED));
    let total = numbers.len();
    let more = if total > MAX_LISTED { phrase!("等 {total} ", "… ({total} in all)") } else { Phrase::default() };
    phrase!(
        "书里已有第{listed}{more}章，内容不同；保留了书里的，没有导入",
        "the book already has other text as chapter {listed}{more}, and keeps its own";
        listed, more
    )
}
