//! Moving the chapters' files, and the numbers in their headings.

use fumai_story::reshape::Reshaping;
use fumai_text::chapter_ref::Role;
use fumai_text::heading;
use rayon::prelude::*;

use super::{ReshapeError, headings};
use crate::prelude::*;
use crate::storage::transaction::Relocation;

/// The written chapter at or before `place`, or else the first.
fn neighbour(chapters: &[ChapterEntry], place: ChapterNumber) -> Option<&ChapterEntry> {
    let mut written = chapters.iter().filter(|entry| entry.key.extra == 0);
    written.clone().rfind(|entry| entry.key.number <= place).or_else(|| written.next())
}

/// The file of a new chapter, in the volume and the style of the chapter that is `beside` it.
pub(super) fn new_chapter(
    book: &Snapshot,
    chapter: ChapterNumber,
    beside: ChapterNumber,
    title: &str,
) -> Result<(BookPath, String)> {
    let chapters = book.chapter_files(ChapterRange::ALL);
    let model = neighbour(&chapters, beside);
    let styled = model
        .filter(|model| chapter != ChapterNumber::PROLOGUE && model.key.number != ChapterNumber::PROLOGUE)
        .and_then(|model| {
            let text = book.read(&model.path).ok()??;
            let line = ChapterText::parse(&text).heading();
            let number = headings::offset(headings::number_in(line)?, chapter.since(model.key.number))?;
            Some(heading::compose_like(line, number, title))
        });
    let line = styled.unwrap_or_else(|| heading::compose(chapter, title));
    Ok((
        layout::chapter(chapter.into(), title, model.and_then(|model| layout::volume_of(&model.path)))?,
        format!("{line}\n\n"),
    ))
}

/// The same name but for its key.
fn renamed(entry: &ChapterEntry, key: ChapterKey, folder: Option<BookPath>) -> Result<BookPath> {
    let name = entry.path.file_name();
    let after_number = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = name.len() - after_number.len();
    let width = if name.starts_with('0') || digits >= 4 { digits.min(4) } else { 0 };
    let rest = match after_number.strip_prefix('+').filter(|_| key.extra != entry.key.extra) {
        Some(extra) => format!("+{}{}", key.extra, extra.trim_start_matches(|c: char| c.is_ascii_digit())),
        None => after_number.to_owned(),
    };
    let folder = folder.as_ref().map_or(layout::MANUSCRIPT, BookPath::as_str);
    BookPath::new(&format!("{folder}/{:0width$}{rest}", key.number.0))
}

/// 番外 follow the end of their chapter; those of one that has gone, the 番外 of the chapter before it.
fn moved_key(step: Reshaping, key: ChapterKey, extras_before: u32) -> ChapterKey {
    match step.removed() {
        Some(gone) if key.number == gone && gone != ChapterNumber::PROLOGUE => {
            ChapterKey { number: gone.minus(1), extra: key.extra.saturating_add(extras_before) }
        }
        _ if key.extra > 0 => ChapterKey { number: step.number(key.number, Role::ChapterEnd), ..key },
        _ => step.number(key.number, Role::Chapter).into(),
    }
}

/// A chapter that moves joins its new neighbour's volume, with the 番外 that lay beside it.
fn moved_folder(step: Reshaping, entry: &ChapterEntry, chapters: &[ChapterEntry]) -> Option<BookPath> {
    let folder_at = |place| neighbour(chapters, place).and_then(|neighbour| neighbour.path.parent());
    match step {
        Reshaping::Move { from, to } if entry.key.number == from && entry.path.parent() == folder_at(from) => {
            folder_at(to)
        }
        _ => entry.path.parent(),
    }
}

/// The new bytes of each chapter whose heading changes.
fn renumbered<'a>(book: &Snapshot, step: Reshaping, chapters: &'a [ChapterEntry]) -> Vec<(&'a BookPath, Vec<u8>)> {
    let read = |entry: &'a ChapterEntry| {
        let (text, damaged) = readable_start(book, &entry.path)?;
        Some((entry, headings::number_in(ChapterText::parse(&text).heading())?, text, damaged))
    };
    let texts: Vec<_> = chapters.iter().filter(|entry| entry.key.extra == 0).filter_map(read).collect();
    let shown: Vec<_> = texts.iter().map(|(entry, number, ..)| (entry.key.number, *number)).collect();
    let with_numbers = texts.into_par_iter().zip(headings::renumber(step, &shown));
    let rewritten = with_numbers.filter_map(|((entry, old, text, damaged), new)| {
        let new = new.filter(|new| *new != old)?;
        let bom = if text.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        Some((&entry.path, [bom.as_bytes(), with_number(&text, |_| Some(new)).as_bytes(), &damaged].concat()))
    });
    rewritten.collect()
}

/// A file's text or, if it is damaged, the whole lines of UTF-8 before the damage and then the bytes from there on.
fn readable_start(book: &Snapshot, path: &BookPath) -> Option<(String, Vec<u8>)> {
    if let Ok(text) = book.read(path) {
        return Some((text?, Vec::new()));
    }
    let bytes = book.read_bytes(path).ok()??;
    let (lines, _) = bytes.utf8_chunks().next()?.valid().rsplit_once('\n')?;
    Some((lines.to_owned(), bytes[lines.len()..].to_vec()))
}

/// A chapter's file with the number that `model`, another heading, shows.
pub(crate) fn numbered_like(file: &str, model: &str) -> String {
    with_number(file, |_| headings::number_in(ChapterText::parse(model).heading()))
}

/// A chapter's file with the number in its heading `by` higher.
pub(crate) fn numbered_on(file: &str, by: i32) -> String {
    with_number(file, |shown| headings::offset(shown, by))
}

fn with_number(file: &str, new: impl FnOnce(ChapterNumber) -> Option<ChapterNumber>) -> String {
    let chapter = ChapterText::parse(file);
    match headings::number_in(chapter.heading()).and_then(new) {
        Some(number) => chapter.with_heading(&heading::renumber(chapter.heading(), number)),
        None => file.to_owned(),
    }
}

/// How many 番外 the chapter has that comes before the one that goes.
fn extras_before(step: Reshaping, chapters: &[ChapterEntry]) -> u32 {
    let before = chapters.iter().filter(|entry| Some(entry.key.number.plus(1)) == step.removed());
    before.map(|entry| entry.key.extra).max().unwrap_or(0)
}

/// The chapters that `step` may alter, and the one before them.
fn reached(step: Reshaping, chapters: &[ChapterEntry]) -> &[ChapterEntry] {
    let first = step.reach().first();
    let start = neighbour(chapters, first).map_or(first, |entry| entry.key.number.min(first));
    &chapters[chapters.partition_point(|entry| entry.key.number < start)..]
}

/// Takes the chapters that were written after `step` to where they would be without it. The inner error is one that
/// would then have no place.
pub(super) fn carry_back(
    book: &Snapshot,
    step: Reshaping,
    chapters: &[ChapterEntry],
    handled: &HashSet<BookPath>,
) -> Result<Result<Vec<Relocation>, BookPath>> {
    let goes = |step: Reshaping, entry: &ChapterEntry| step.removed().map(ChapterKey::from) == Some(entry.key);
    let is_concerned = |entry: &&ChapterEntry| goes(step, entry) || moved_key(step, entry.key, 0) != entry.key;
    let newcomers: Vec<_> =
        chapters.iter().filter(|entry| !handled.contains(&entry.path)).filter(is_concerned).collect();
    let back = step.inverse();
    if let Some(entry) = newcomers.iter().find(|entry| goes(back, entry)) {
        return Ok(Err(entry.path.clone()));
    }
    let reached = if newcomers.is_empty() { &[] } else { reached(back, chapters) };
    let mut texts: HashMap<_, _> = renumbered(book, back, reached).into_iter().collect();
    let carry = |entry: &ChapterEntry| {
        let to = renamed(entry, moved_key(back, entry.key, extras_before(back, chapters)), entry.path.parent())?;
        let bytes = match texts.remove(&entry.path) {
            Some(bytes) => bytes,
            None => book.read_bytes(&entry.path)?.unwrap_or_default(),
        };
        Ok(Relocation { from: Some(entry.path.clone()), to: Some((to, bytes)) })
    };
    newcomers.into_iter().map(carry).collect::<Result<_>>().map(Ok)
}

/// Returns how many chapters moved.
pub(super) fn shift(tx: &mut Transaction, step: Reshaping, chapters: &[ChapterEntry]) -> Result<u32> {
    let extras_before = extras_before(step, chapters);
    let reached = reached(step, chapters);
    tx.read_ahead(reached.iter().map(|entry| &entry.path))?;
    for (path, bytes) in renumbered(tx, step, reached) {
        tx.write(path.clone(), bytes)?;
    }
    let mut moves = Vec::new();
    let mut taken = HashSet::new();
    let mut moved = 0;
    for entry in reached {
        let key = moved_key(step, entry.key, extras_before);
        if step.removed().map(ChapterKey::from) == Some(entry.key) {
            tx.remove(&entry.path)?;
        } else if key != entry.key {
            let to = renamed(entry, key, moved_folder(step, entry, chapters))?;
            // `09` and `9` both become `10`.
            if !taken.insert(to.as_str().to_lowercase()) {
                return Err(ReshapeError::TwoFiles(entry.key.number).into());
            }
            moves.push((entry.path.clone(), to));
            moved += u32::from(key.extra == 0);
        }
    }
    tx.rename_all(moves)?;
    Ok(moved)
}
