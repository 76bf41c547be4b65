//! Reads the files of one manuscript in the author's order, and numbers their chapters through the book.

use std::borrow::Cow;

use fumai_text::chapter::ChapterText;
use fumai_text::front_matter::{self, FrontMatter};
use fumai_text::{count, heading, markup};

use super::candidate::volume_of;
use super::leaf::{LAST, LONGEST_CHAPTER, Leaf, is_worded, rank};
use super::name::Name;
use super::{Manuscript, Piece, Place, Volume};
use crate::prelude::*;

const LONGEST_TITLE: u32 = 24;

/// What the numbers at the start of the files' names are for.
#[derive(Clone, Copy, PartialEq)]
enum Index {
    /// 012 is chapter 12.
    Chapter,
    /// 2.3 is the third chapter of the second volume.
    VolumeAndChapter,
    /// They only give the order: the chapters have numbers of their own.
    Order,
    /// They are dates, or go up in tens, and the chapters are counted.
    Count,
}

fn most<T>(items: &[T], holds: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| holds(item)).count() * 2 > items.len()
}

impl Index {
    fn of(leaves: &[&Leaf]) -> Self {
        let indexed: Vec<_> =
            leaves.iter().filter(|leaf| leaf.held.is_none() && !leaf.name.indices.is_empty()).collect();
        let firsts: BTreeSet<_> = indexed.iter().map(|leaf| leaf.name.indices[0]).collect();
        let has_neighbour =
            |leaf: &&&Leaf| [1, 2].iter().any(|step| firsts.contains(&leaf.name.indices[0].saturating_add(*step)));
        let differs = |leaf: &&&&Leaf| leaf.stated().is_some_and(|number| number != leaf.name.indices[0]);
        if most(&indexed, |leaf| leaf.name.indices.len() == 2 && leaf.name.indices[0] < 100 && leaf.stated().is_none())
        {
            Self::VolumeAndChapter
        } else if most(&indexed, |leaf| leaf.stated().is_some()) {
            if indexed.iter().filter(differs).count() * 5 > indexed.len() { Self::Order } else { Self::Chapter }
        } else if most(&indexed, |leaf| leaf.name.indices.len() > 1 || leaf.name.indices[0] > ChapterNumber::MAX.0)
            || (firsts.len() > 4 && !most(&indexed, has_neighbour))
        {
            Self::Count
        } else {
            Self::Chapter
        }
    }

    /// The volumes that a file lies in, and its place among their files.
    fn place(self, leaf: &Leaf) -> (Vec<u32>, Place) {
        let numbered = |number: u32| Place::Numbered(ChapterNumber(number.min(ChapterNumber::MAX.0)));
        let mut ranks = leaf.ranks.clone();
        let place = match (self, &leaf.name.indices[..]) {
            (_, []) | (Self::Order, _) if leaf.is_extra() => Place::Extra,
            (_, []) => leaf.stated().map_or(Place::Next, numbered),
            _ if leaf.ranks.contains(&LAST) || (leaf.is_extra() && !leaf.name.parts.is_empty()) => Place::Extra,
            (Self::Order, _) => leaf.stated().map_or(Place::Extra, numbered),
            (Self::Count, _) => Place::Next,
            (Self::VolumeAndChapter, [volume, chapter, ..]) => {
                ranks.push(rank(*volume));
                numbered(*chapter)
            }
            (_, [index, ..]) => numbered(*index),
        };
        (ranks, place)
    }
}

/// `adjust` applies the author's own cuts to a file, before its chapters are numbered through the book.
pub(super) fn read_in_order<'l>(
    leaves: &[&'l Leaf],
    text: &dyn Fn(&Leaf) -> &'l str,
    adjust: &mut dyn FnMut(&Leaf, &mut Manuscript),
) -> Vec<(usize, Manuscript)> {
    let index = Index::of(leaves);
    let has_title_lines = leaves.len() > 1 && most(leaves, |leaf| title_line(text(leaf), &leaf.name).is_some());
    let is_by_index = most(leaves, |leaf| leaf.held.is_none() && !leaf.name.indices.is_empty());
    let mut files = Vec::new();
    for &leaf in leaves {
        let (mut ranks, place) = index.place(leaf);
        let is_whole = place == Place::Next && (leaves.len() == 1 || leaf.bytes > LONGEST_CHAPTER);
        let mut manuscript = (leaf.held.clone())
            .or_else(|| is_whole.then(|| by_unnumbered_headings(text(leaf))).flatten())
            .unwrap_or_else(|| single(leaf, place, text(leaf), has_title_lines));
        if is_whole && manuscript.is_unheaded() {
            let warning = phrase!("没有找到章节标题，整份作为一章", "No chapter heading was found; it is one chapter");
            manuscript.warnings.push(warning);
        }
        let by_index = ranks.get(leaf.ranks.len()).map(|rank| Volume { number: rank - 1, name: String::new() });
        for piece in &mut manuscript.pieces {
            piece.volume = piece.volume.take().or(leaf.volume.clone()).or(by_index.clone());
            if leaf.held.is_some() && leaf.is_extra() {
                piece.place = Place::Extra;
            }
        }
        if ranks.is_empty() {
            ranks.extend(manuscript.pieces.first().and_then(|piece| Some(rank(piece.volume.as_ref()?.number))));
        }
        adjust(leaf, &mut manuscript);
        let number = manuscript.pieces.iter().find_map(Piece::number).map(|number| number.0);
        let is_preface = ["序", "自序", "前言"].iter().any(|word| leaf.name.title.starts_with(word));
        let position = match (&leaf.name.indices[..], number) {
            ([_, ..], _) if is_by_index || number.is_none() => leaf.name.indices.clone(),
            (_, Some(0)) => vec![],
            (_, Some(number)) => vec![number],
            _ if is_preface && place == Place::Extra => vec![],
            _ if place == Place::Extra && leaf.listed.is_none() => vec![LAST, LAST],
            _ => vec![LAST],
        };
        if ranks.is_empty() && position.first() == Some(&LAST) && leaf.listed.is_none() {
            ranks.push(LAST);
        }
        // Folders that no number ranks are kept apart only where nothing else gives an order, or the author joined them.
        let is_apart = index == Index::Count || leaf.vouched == super::Vouched::Author;
        let home = Some(&leaf.home).filter(|_| is_apart && !position.is_empty());
        files.push(((ranks, home), position, leaf, manuscript));
    }
    files.sort_by_cached_key(|(section, position, leaf, _)| {
        (section.clone(), position.clone(), leaf.listed.unwrap_or(u64::MAX), leaf.name.parts.clone(), leaf.id)
    });
    let is_unordered = |leaf: &&Leaf| !leaf.name.is_numbered() && leaf.numbers().is_empty() && leaf.listed.is_none();
    if let [(.., first), _, ..] = &mut files[..]
        && most(leaves, |leaf| is_unordered(leaf) && leaf.ranks.is_empty())
    {
        first.warnings.push(phrase!(
            "文件名里看不出先后，各章按名字排列；在文件名前加上序号再导入，就按序号排",
            "Nothing gives the files an order, so they go by name; put a number before each name to set the order"
        ));
    }
    // A chapter without a number would take one that a later chapter needs.
    let numbered =
        files.iter().rposition(|(.., manuscript)| manuscript.pieces.iter().any(|piece| piece.number().is_some()));
    let earlier = files[..numbered.unwrap_or(0)].iter_mut().flat_map(|(.., manuscript)| &mut manuscript.pieces);
    earlier.filter(|piece| piece.place == Place::Next).for_each(|piece| piece.place = Place::Extra);
    // Where chapters mostly come in parts, as in 3-1 and 3-2, each part is a chapter.
    let claims: Vec<_> =
        files.iter().map(|(section, _, _, read)| (section, read.pieces.first().and_then(Piece::number))).collect();
    if claims.windows(2).filter(|pair| pair[0].1.is_some() && pair[0] == pair[1]).count() * 3 > files.len().max(3) {
        let first = claims.iter().find_map(|(_, number)| number.filter(|number| number.0 > 0)).map_or(1, |n| n.0);
        let pieces = files.iter_mut().flat_map(|(.., manuscript)| &mut manuscript.pieces);
        for (piece, nth) in pieces.filter(|piece| piece.number() > Some(ChapterNumber(0))).zip(first..) {
            piece.place = Place::Numbered(ChapterNumber(nth));
        }
    }
    let mut numbering = Numbering::default();
    for section in files.chunk_by_mut(|a, b| a.0 == b.0) {
        numbering.is_new_section = true;
        section.iter_mut().for_each(|(.., manuscript)| numbering.go_through(manuscript, is_by_index));
    }
    files.into_iter().map(|(.., leaf, manuscript)| (leaf.id, manuscript)).collect()
}

/// Numbers on where a volume starts over.
#[derive(Default)]
struct Numbering {
    taken: HashSet<u32>,
    offset: u32,
    /// The last chapter's number, in the book and as written.
    last: u32,
    written: u32,
    is_new_section: bool,
    was_in_volume: bool,
}

impl Numbering {
    /// In files that are ordered `by_index`, the numbers may start over anywhere.
    fn go_through(&mut self, manuscript: &mut Manuscript, by_index: bool) {
        for piece in &mut manuscript.pieces {
            let written = match piece.place {
                Place::Numbered(ChapterNumber(0)) if !self.taken.is_empty() => {
                    piece.place = Place::Extra;
                    continue;
                }
                Place::Numbered(number) => number.0,
                Place::Next | Place::Extra => continue,
            };
            let goes_back = written < self.written || (written == 1 && self.is_new_section);
            let may_restart = self.is_new_section || (by_index && written == 1);
            // The latest chapters may lie loose beside the volumes, and are then met first.
            let follows = self.was_in_volume || self.taken.contains(&(self.offset + written));
            self.was_in_volume = piece.volume.is_some();
            if may_restart && goes_back && written <= 3 && follows {
                self.offset = self.last;
                let next = self.last + written;
                manuscript.warnings.push(phrase!(
                    "章号从头数起，接着记作第{next}章",
                    "The numbers start over; it continues as chapter {next}"
                ));
            } else if self.is_new_section && written > self.last {
                self.offset = 0;
            }
            self.is_new_section &= written == 0;
            let number = self.offset + written;
            if self.taken.insert(number) {
                piece.place = Place::Numbered(ChapterNumber(number));
                self.last = number;
                self.written = written;
            } else {
                piece.place = Place::Extra;
                manuscript.warnings.push(phrase!(
                    "第{written}章的章号重复而内容不同，排在原位，不占章号",
                    "the number {written} is taken by another chapter; this one keeps its place, unnumbered"
                ));
            }
        }
    }
}

/// The first line, where it is a title though nothing marks it as one.
fn title_line<'a>(text: &'a str, name: &Name) -> Option<Line<'a>> {
    let line = lines(text).find(|line| !line.is_blank())?;
    let words = markup::folded(line.text);
    let is_title = count::length(line.text) <= LONGEST_TITLE
        && !line.text.contains(['。', '，', '“', '「', '"', '…'])
        && words.contains(&markup::folded(&name.title));
    (is_title && !words.is_empty()).then_some(line)
}

fn single(leaf: &Leaf, place: Place, text: &str, has_title_lines: bool) -> Manuscript {
    let text = &*with_properties_last(text);
    let chapter = ChapterText::parse(text);
    let mut warnings = Vec::new();
    // A lone 1 at the top of chapter 10 opens its first section.
    let is_section = Heading::parse(chapter.heading())
        .is_some_and(|h| h.form.is_wordless() && h.title.is_empty() && h.number().map(Place::Numbered) != Some(place));
    let (heading, mut body) = if is_section { ("", text) } else { (chapter.heading(), chapter.body()) };
    let mut title = leaf.name.title.clone();
    if let Some(line) = title_line(text, &leaf.name).filter(|_| has_title_lines && heading.is_empty() && !is_section) {
        let own = Name::of(line.trimmed());
        title = if own.indices == leaf.name.indices { own.title } else { line.trimmed().to_owned() };
        body = &text[line.next..];
    }
    let heading = match (place, heading) {
        (Place::Numbered(number), "") => heading::compose(number, &title),
        (_, "") if title.is_empty() => crate::source::stem(&leaf.path).to_owned(),
        (_, "") => title,
        (_, written) => written.to_owned(),
    };
    if let (Place::Numbered(number), Some(written)) =
        (place, Heading::parse(&heading).filter(is_worded).and_then(|h| h.number()))
        && number != written
    {
        warnings.push(phrase!(
            "标题写的是第{written}章，按文件名记作第{number}章",
            "The heading says chapter {written}; it is chapter {number}, as the file's name says"
        ));
    }
    Manuscript { pieces: vec![Piece::new(place, None, &heading, body)], warnings, ..Manuscript::default() }
}

/// Moves the front matter that note-taking programs add into a block at the end, where it is not counted as story.
fn with_properties_last(text: &str) -> Cow<'_, str> {
    let has_properties = |top: &FrontMatter| top.entries.first().is_some_and(|entry| entry.key.is_ascii());
    front_matter::parse(text).filter(has_properties).map_or(text.into(), |top| {
        let properties = text[..text.len() - top.body.len()].trim_matches(|c| is_blank(c) || c == '-');
        format!("{}\n\n## Metadata\n\n{properties}", top.body.trim_end()).into()
    })
}

/// With no chapter numbers at all, the commonest level of Markdown heading parts the chapters, or else the 卷 or 集 do.
fn by_unnumbered_headings(text: &str) -> Option<Manuscript> {
    let at_level = |level: usize| -> Vec<Line> {
        let opens = |line: &Line| match level {
            0 => Heading::parse(line.text).is_some_and(|heading| heading.set_off && volume_of(&heading).is_some()),
            _ => line.text.split_once(' ').is_some_and(|(marks, _)| marks == "#".repeat(level)),
        };
        // 本章摘要 and its like are no chapter's heading.
        lines(text).filter(opens).filter(|line| !ChapterText::parse(line.text).heading().is_empty()).collect()
    };
    let headings = [0, 3, 2, 1].into_iter().map(at_level).max_by_key(Vec::len).filter(|found| found.len() > 1)?;
    let ends = headings.iter().skip(1).map(|line| line.start).chain([text.len()]);
    let piece = |(line, end): (&Line, usize)| Piece::new(Place::Next, None, line.text, &text[line.next..end]);
    let warning = phrase!("标题没有章号，按先后顺序编号", "The headings have no numbers, and are counted in order");
    Some(Manuscript {
        pieces: headings.iter().zip(ends).map(piece).collect(),
        front_matter: super::tidy(&text[..headings[0].start]),
        warnings: vec![warning],
        repeats: Vec::new(),
    })
}
