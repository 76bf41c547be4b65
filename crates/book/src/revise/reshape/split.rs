//! Splitting a chapter in two.

use std::ops::Range;

use fumai_story::documents::threads;
use fumai_story::reshape::{HashedProse, Reshaping, thread_after_split};
use fumai_text::line::{is_blank, lines};
use fumai_text::offset::Span;
use fumai_text::quote::QuoteFinder;
use fumai_text::{count, sentence, source};

use super::dossier::{ending_of, file_dossier, keep_ending, read_dossier};
use super::{ReshapeError, Shifted, commit_shift, manuscript, only_file, require_room, stage_shift};
use crate::manuscript::Page;
use crate::prelude::*;
use crate::storage::error::BookError;
use crate::storage::store::ContentHash;

const EXCERPT_CHARACTERS: usize = 80;
const OPENING_MARKS: &str = "“‘「『（(【《";
const CLOSING_MARKS: &str = "”’」』）)】》\"。！？!?…，；";

/// Where the second half is to open. It is found under the book's lock, in the text that is then split.
#[derive(Debug, Clone, PartialEq, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SplitPlace {
    /// At the paragraph nearest to the middle.
    Middle,
    /// At these words, which the story must hold just once.
    Words(String),
    /// As a preview showed it. Refused if the text has changed since.
    Previewed { at: u32, version: ContentHash },
}

/// Places are offsets into the chapter's body, as the editor counts them.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct SplitPreview {
    pub at: u32,
    /// Of the text that the offsets count in.
    pub version: ContentHash,
    /// The nearest paragraphs on either side that the second half could open with.
    pub earlier: Option<u32>,
    pub later: Option<u32>,
    pub first_length: u32,
    pub second_length: u32,
    /// How the first half ends.
    pub ending: String,
    /// How the second half opens.
    pub opening: String,
}

/// Moves a place in a line past the marks that close what is before it, and ahead of those that open what follows.
fn between_marks(line: &str, at: usize) -> usize {
    if !line[..at].contains(char::is_alphanumeric) && !line[at..].chars().all(is_blank) {
        return 0;
    }
    // A straight quote opens if an even number of them stands before it.
    let opens = |&(at, c): &(usize, char)| match c {
        '"' => line[..at].matches('"').count().is_multiple_of(2),
        _ => OPENING_MARKS.contains(c),
    };
    let closes = |mark: &(usize, char)| CLOSING_MARKS.contains(mark.1) && !opens(mark);
    let marks = line[..at].char_indices().rev().take_while(|(_, c)| !c.is_alphanumeric());
    let opened = marks.take_while(|mark| opens(mark) || "…—".contains(mark.1)).filter(opens).last();
    let next = || line.char_indices().find(|mark| mark.0 >= at && !closes(mark));
    opened.or_else(next).map_or(line.len(), |(at, _)| at)
}

impl Page {
    /// In bytes. It parts no mark from its sentence, and leaves prose on both sides.
    fn cut_near(&self, offset: u32) -> Option<usize> {
        let at = Span { from: offset, to: offset }.bytes_in(&self.body).start;
        let line = self.body[..at].rfind('\n').map_or(0, |end| end + 1);
        let at = line + between_marks(self.body[line..].split('\n').next()?, at - line);
        let at = self.body[..at].trim_end_matches(is_blank).len();
        (self.prose_bytes.start < at && at < self.prose_bytes.end).then_some(at)
    }

    fn version(&self) -> ContentHash {
        ContentHash::of(self.body.as_bytes())
    }

    fn cut_at(&self, place: &SplitPlace) -> Result<usize, ReshapeError> {
        let offset = match place {
            SplitPlace::Middle => return self.middle(),
            SplitPlace::Words(words) => self.offset_of(words)?,
            SplitPlace::Previewed { at, version } if *version == self.version() => *at,
            SplitPlace::Previewed { .. } => return Err(ReshapeError::ChangedSincePreview(self.chapter)),
        };
        self.cut_near(offset).ok_or(ReshapeError::EmptyHalf)
    }

    fn middle(&self) -> Result<usize, ReshapeError> {
        let middle = self.prose_bytes.start.midpoint(self.prose_bytes.end);
        let nearest = self.paragraph_ends().into_iter().min_by_key(|at| at.abs_diff(middle));
        nearest.ok_or(ReshapeError::TooShortToSplit(self.chapter))
    }

    fn offset_of(&self, words: &str) -> Result<u32, ReshapeError> {
        let finder = QuoteFinder::new(self.prose());
        let found = finder.find(words).ok_or(ReshapeError::PassageMissing(self.chapter))?;
        if finder.find_last(words).as_ref() != Some(&found) {
            return Err(ReshapeError::PassageTwice(self.chapter));
        }
        Ok(self.offset(self.prose_bytes.start + found.start))
    }

    /// Where each paragraph but the last ends.
    fn paragraph_ends(&self) -> Vec<usize> {
        let Range { start, end } = self.prose_bytes;
        let written = lines(self.prose()).filter(|line| !line.is_blank());
        let ends = written.map(|line| start + line.start + line.text.trim_end_matches(is_blank).len());
        ends.filter(|at| *at < end).collect()
    }

    fn offset(&self, byte: usize) -> u32 {
        Span::of(&self.body, byte..byte).from
    }

    /// What stands before the story stays with the first half, and the author's note goes with the second, which is
    /// indented as its paragraph was.
    fn halves(&self, cut: usize) -> [String; 2] {
        let (first, rest) = self.body.split_at(cut);
        let second = rest.trim_start_matches(is_blank);
        let paragraph = &self.body[self.body[..self.body.len() - second.len()].rfind('\n').map_or(0, |end| end + 1)..];
        let indent = &paragraph[..paragraph.len() - paragraph.trim_start_matches(is_blank).len()];
        [format!("{first}\n"), format!("{indent}{second}")]
    }
}

impl Book {
    /// At the cursor or, if that is not inside the story, at the paragraph nearest to its middle.
    pub fn split_preview(&self, chapter: ChapterNumber, cursor: Option<u32>) -> Result<SplitPreview> {
        let page = Page::read(&self.snapshot()?, chapter)?;
        let ends = page.paragraph_ends();
        let Range { start, end } = page.prose_bytes.clone();
        let cut = cursor.and_then(|offset| page.cut_near(offset)).map_or_else(|| page.middle(), Ok)?;
        let first = &page.body[start..cut];
        let second = page.body[cut..end].trim_start_matches(is_blank);
        Ok(SplitPreview {
            at: page.offset(cut),
            version: page.version(),
            earlier: ends.iter().rfind(|at| **at < cut).map(|at| page.offset(*at)),
            later: ends.iter().find(|at| **at > cut).map(|at| page.offset(*at)),
            first_length: count::length(first),
            second_length: count::length(second),
            ending: sentence::ending(first, EXCERPT_CHARACTERS).trim().to_owned(),
            opening: sentence::cut(second, EXCERPT_CHARACTERS).trim().to_owned(),
        })
    }

    /// The text from `at` on becomes the next chapter, with this title.
    pub fn split_chapter(&self, chapter: ChapterNumber, at: SplitPlace, title: &str) -> Result<Shifted> {
        let mut tx = self.transaction()?;
        let step = Reshaping::Split(chapter);
        let next = chapter.plus(1);
        require_room(&tx, next)?;
        let entry = only_file(&tx, chapter)?.ok_or(BookError::ChapterMissing(chapter))?;
        let page = Page::read(&tx, entry.key.number)?;
        let file = tx.read(&entry.path)?.unwrap_or_default();
        let [first, second] = page.halves(page.cut_at(&at)?);
        let (path, blank) = manuscript::new_chapter(&tx, next, chapter, title)?;
        let blank = source::rewrite(&file, &blank);
        let files = [ChapterText::parse(&file).with_body(&first), ChapterText::parse(&blank).with_body(&second)];
        let halves = files.each_ref().map(|file| ChapterText::parse(file));
        if halves.iter().any(|half| count::length(half.prose()) == 0) {
            return Err(ReshapeError::EmptyHalf.into());
        }
        let halves = halves.map(|half| HashedProse { text: half.prose(), hash: half.prose_hash() });
        let [early, late] = read_dossier(&tx, chapter, step)?.split(&page.prose_hash, halves);
        let ending = ending_of(&tx, chapter.into());

        let moved = stage_shift(&mut tx, step)?;
        let [first, second] = files;
        tx.write(entry.path, first)?;
        tx.write(path, second)?;
        file_dossier(&mut tx, chapter, early)?;
        file_dossier(&mut tx, next, late)?;
        keep_ending(&mut tx, &ending, next)?;
        part_threads(&mut tx, chapter)?;
        commit_shift(tx, step, next, moved)
    }
}

fn part_threads(tx: &mut Transaction, first: ChapterNumber) -> Result<()> {
    let rows = tx.thread_rows();
    let mut events = tx.thread_events().to_vec();
    events.retain(|event| (first..=first.plus(1)).contains(&event.chapter));
    let parted = rows.iter().filter_map(|row| Some(thread_after_split(row, first, &events)).filter(|new| new != row));
    let parted: Vec<_> = parted.collect();
    tx.revise(layout::fixed(layout::THREADS), |text| {
        Ok(threads::update_all(text, &parted).unwrap_or_else(|| text.to_owned()))
    })
}
