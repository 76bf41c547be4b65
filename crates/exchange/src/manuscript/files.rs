//! Manuscripts as files: a name may give the chapter, and a folder its volume.

use std::borrow::Cow;

use fumai_text::chapter::ChapterText;
use fumai_text::front_matter::{self, FrontMatter};
use fumai_text::heading;
use fumai_text::numeral;

use super::candidate::volume_of;
use super::{Manuscript, Piece, Place, split};
use crate::prelude::*;
use crate::source::stem;

/// The place and title in a name such as 第12章-玉简, 0042+1 番外, chapter-012 or 楔子.
fn from_name(stem: &str) -> Option<(Place, &str)> {
    let lower = stem.to_ascii_lowercase();
    let word = ["chapter", "chap", "ch"].into_iter().find(|word| lower.starts_with(word)).unwrap_or_default();
    let name = stem[word.len()..].trim_start_matches(['-', '_', ' ', '.']);
    if let Some((_, title)) = name.split_once('+').filter(|(number, _)| numeral::parse(number).is_some()) {
        return Some((Place::Extra, title.trim_start_matches(|c: char| c.is_ascii_digit()).trim()));
    }
    let heading = Heading::opening(name).filter(|heading| heading.form != Form::NoUnit)?;
    match heading.number() {
        Some(number) => (number <= ChapterNumber::MAX).then_some((Place::Numbered(number), heading.title)),
        None => (heading.kind == HeadingKind::Extra).then_some((Place::Extra, heading.title)),
    }
}

/// Whether the name alone says that the file is a chapter. A bare number or a range may be any document's.
pub fn named_as_chapter(path: &Path) -> bool {
    let stem = stem(path);
    let is_doubtful = |name: Heading| name.joins > 0 || (name.form.is_wordless() && !name.title.is_empty());
    from_name(stem).is_some() && !Heading::opening(stem).is_some_and(is_doubtful)
}

/// Reads one file, which may hold a whole book or a single chapter. `path` starts at the folder that was imported.
pub fn read_file(path: &Path, text: &str) -> Manuscript {
    let mut manuscript = split(text);
    if let Some((place, title)) = from_name(stem(path)).filter(|_| !holds_chapters(path, &manuscript)) {
        manuscript = single(place, title, text);
    } else if manuscript.pieces.iter().all(|piece| piece.number().is_none()) {
        manuscript = by_unnumbered_headings(text).unwrap_or(manuscript);
    }
    if manuscript.pieces.is_empty() {
        manuscript = single(Place::Next, stem(path), text);
        let warning = phrase!("没有找到章节标题，整份作为一章", "No chapter heading was found; it is one chapter");
        manuscript.warnings.push(warning);
    }
    let mut names = std::iter::once(stem(path)).chain(path.iter().rev().skip(1).filter_map(|name| name.to_str()));
    let volume = names.find_map(|name| volume_of(&Heading::opening(name)?));
    for piece in manuscript.pieces.iter_mut().filter(|piece| piece.volume.is_none()) {
        piece.volume.clone_from(&volume);
    }
    manuscript
}

/// Whether a file named as one chapter really holds several. It takes consecutive numbers, since a chapter may have
/// sections or quote a document's 第四章.
fn holds_chapters(path: &Path, manuscript: &Manuscript) -> bool {
    let is_section = |piece: &Piece| {
        let heading = Heading::opening(ChapterText::parse(&piece.text).heading());
        heading.is_some_and(|h| {
            matches!(h.form, Form::Unit('节' | '節'))
                || (h.form.is_wordless() && !piece.text.trim_start_matches(['#', ' ']).starts_with('0'))
        })
    };
    let numbers: Vec<_> =
        manuscript.pieces.iter().filter(|piece| !is_section(piece)).filter_map(Piece::number).collect();
    let steps = numbers.windows(2).filter(|pair| pair[0].plus(1) == pair[1]).count();
    steps > usize::from(Heading::opening(stem(path)).is_none_or(|name| !name.form.is_wordless()))
}

fn single(place: Place, title: &str, text: &str) -> Manuscript {
    let text = &*with_properties_last(text);
    let chapter = ChapterText::parse(text);
    let mut warnings = Vec::new();
    // A lone 1 at the top of chapter 10 opens its first section.
    let is_section = Heading::parse(chapter.heading())
        .is_some_and(|h| h.form.is_wordless() && h.title.is_empty() && h.number().map(Place::Numbered) != Some(place));
    let (heading, body) = if is_section { ("", text) } else { (chapter.heading(), chapter.body()) };
    let heading = match (place, heading) {
        (Place::Numbered(number), "") => heading::compose(number, title),
        (_, "") => title.to_owned(),
        (_, written) => written.to_owned(),
    };
    if let (Place::Numbered(number), Some(written)) = (place, Heading::parse(&heading).and_then(|h| h.number()))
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

/// Sorts the files of one import by volume and chapter, and numbers on where a volume starts over.
pub fn in_reading_order<T>(files: &mut [(T, Manuscript)], path: impl Fn(&T) -> &Path) {
    let volume = |manuscript: &Manuscript| manuscript.pieces.first()?.volume.as_ref().map(|volume| volume.number);
    let first = |manuscript: &Manuscript| manuscript.pieces.iter().find_map(Piece::number);
    files.sort_by_cached_key(|(file, manuscript)| {
        let name = stem(path(file));
        // 0042+1 follows chapter 42; other files without a number come last, 番外2 before 番外10.
        let number = first(manuscript).map(|number| number.0).or_else(|| numeral::parse(name.split_once('+')?.0));
        let counted = name.find(numeral::is_numeral).and_then(|at| numeral::leading(&name[at..]));
        let volume = volume(manuscript).unwrap_or(if number.is_some() { 0 } else { u32::MAX });
        (volume, number.unwrap_or(u32::MAX), first(manuscript).is_none(), counted, name.len())
    });
    let mut last = ChapterNumber(0);
    for group in files.chunk_by_mut(|(_, a), (_, b)| volume(a) == volume(b)) {
        let starts_over = group.iter().find_map(|(_, manuscript)| first(manuscript)).is_some_and(|n| n.0 <= 1);
        let offset = if starts_over { last.0 } else { 0 };
        if let Some((_, opening)) = group.first_mut().filter(|_| offset > 0) {
            let next = last.plus(1);
            opening.warnings.push(phrase!(
                "章号从头数起，接着记作第{next}章",
                "The numbers start over; it continues as chapter {next}"
            ));
        }
        for piece in group.iter_mut().flat_map(|(_, manuscript)| &mut manuscript.pieces) {
            match piece.number() {
                Some(ChapterNumber(0)) if offset > 0 => piece.place = Place::Extra,
                Some(number) => {
                    piece.place = Place::Numbered(number.plus(offset));
                    last = last.max(number.plus(offset));
                }
                None => {}
            }
        }
    }
}
