//! Moving the chapters' files, and the numbers in their headings.

use fumai_text::chapter::ChapterText;
use fumai_text::heading::{self, Heading};
use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Result};
use rayon::prelude::*;

use super::{PROLOGUE, Step};
use crate::desk::{Desk, text_of};
use crate::index::ChapterEntry;
use crate::layout;
use crate::store::BookPath;

fn heading_number(line: &str) -> Option<ChapterNumber> {
    Heading::opening(line)?.number()
}

/// The file of a new chapter, in the volume and the style of the chapter that it displaces or follows.
pub(super) async fn new_chapter(desk: &mut Desk, chapter: ChapterNumber, title: &str) -> Result<(BookPath, String)> {
    let mut written = desk.chapter_files(ChapterRange::ALL).await?;
    written.retain(|entry| entry.key.extra == 0);
    let model = written.iter().rfind(|entry| entry.key.number <= chapter).or(written.first());
    let styled = model.filter(|_| chapter != PROLOGUE).and_then(|model| {
        let text = desk.read(&model.path).ok()??;
        let line = ChapterText::parse(&text).heading();
        let number =
            heading_number(line)?.0.checked_add_signed(chapter.since(model.key.number)).filter(|number| *number > 0)?;
        Some(heading::retitle(&heading::renumber(line, ChapterNumber(number)), title))
    });
    let line = styled.unwrap_or_else(|| heading::compose(chapter, title));
    Ok((
        layout::chapter(chapter.into(), title, model.and_then(|model| layout::volume_of(&model.path)))?,
        format!("{line}\n\n"),
    ))
}

/// The same name but for its key.
fn renamed(entry: &ChapterEntry, key: ChapterKey) -> Result<BookPath> {
    let (path, name) = (entry.path.as_str(), entry.path.file_name());
    let after_number = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = name.len() - after_number.len();
    let width = if name.starts_with('0') || digits >= 4 { digits.min(4) } else { 0 };
    let rest = match after_number.strip_prefix('+').filter(|_| key.extra != entry.key.extra) {
        Some(extra) => format!("+{}{}", key.extra, extra.trim_start_matches(|c: char| c.is_ascii_digit())),
        None => after_number.to_owned(),
    };
    BookPath::new(&format!("{}{:0width$}{rest}", &path[..path.len() - name.len()], key.number.0))
}

/// The pieces after a deleted chapter follow those of the chapter before it.
fn moved_key(step: Step, key: ChapterKey, extras_before: u32) -> ChapterKey {
    match step {
        Step::Delete(at) if key.number == at && at != PROLOGUE => {
            ChapterKey { number: at.minus(1), extra: key.extra.saturating_add(extras_before) }
        }
        _ => ChapterKey { number: step.moved(key.number), ..key },
    }
}

/// Returns how many chapters moved. A file that is not text moves as it is.
pub(super) fn shift(desk: &mut Desk, step: Step, chapters: &[ChapterEntry]) -> Result<u32> {
    let before = chapters.iter().filter(|entry| entry.key.number.plus(1) == step.chapter());
    let extras_before = before.map(|entry| entry.key.extra).max().unwrap_or(0);
    let mut moving = Vec::new();
    for entry in chapters {
        let key = moved_key(step, entry.key, extras_before);
        if step == Step::Delete(entry.key.number) && entry.key.extra == 0 {
            desk.remove(&entry.path)?;
        } else if key != entry.key {
            moving.extend(desk.read_bytes(&entry.path)?.map(|bytes| (entry, key, bytes.to_vec())));
            desk.remove(&entry.path)?;
        }
    }
    let decoded =
        |entry: &ChapterEntry, bytes| text_of(&entry.path, Some(bytes)).ok()?.filter(|_| entry.key.extra == 0);
    let texts: Vec<_> = moving.par_iter().map(|(entry, _, bytes)| decoded(entry, bytes)).collect();
    let (mut moved, mut has_restarted) = (0, false);
    for ((entry, key, bytes), text) in moving.into_iter().zip(texts) {
        let renumbered = text.and_then(|text| {
            let chapter = ChapterText::parse(&text);
            let number = heading_number(chapter.heading())?;
            // A later volume that counts from 1 again keeps its own count.
            has_restarted |= number.0 == 1 && entry.key.number > step.chapter();
            let number = ChapterNumber(number.0.checked_add_signed(key.number.since(entry.key.number))?);
            let follows = !has_restarted || number == key.number;
            follows.then(|| chapter.with_heading(&heading::renumber(chapter.heading(), number)))
        });
        let path = renamed(entry, key)?;
        desk.moved(&entry.path, &path);
        match renumbered {
            Some(text) => desk.write(path, text)?,
            None => desk.write_bytes(path, bytes)?,
        }
        moved += u32::from(key.extra == 0);
    }
    Ok(moved)
}
