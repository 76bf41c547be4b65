//! When a shift is taken back, the files that have been added or changed since speak in its numbers, and go back too.

use fumai_story::reshape::Reshaping;

use super::manuscript;
use super::references::{self, NumberedFiles};
use crate::prelude::*;
use crate::storage::layout::FileKind;
use crate::storage::transaction::Relocation;

/// Looks at the files that `step` did not touch. If it would change one of them now, that file must have been
/// written since, and is shifted back. The inner error is a file of a chapter that is about to go.
pub(crate) fn unshift_newcomers(
    book: &Snapshot,
    step: Reshaping,
    handled: &HashSet<BookPath>,
) -> Result<Result<Vec<Relocation>, BookPath>> {
    let back = step.inverse();
    let chapters = book.chapter_files(ChapterRange::ALL);
    let mut relocations = match manuscript::carry_back(book, step, &chapters, handled)? {
        Ok(relocations) => relocations,
        refused => return Ok(refused),
    };
    let survey = NumberedFiles::of(book);
    let others = survey.files.iter().filter(|path| !matches!(FileKind::of(path), FileKind::Chapter(_)));
    for path in others.filter(|path| !handled.contains(*path)) {
        let text = if survey.may_hold_numbers(path) { book.read(path)? } else { None };
        let forward = text.as_deref().map(|text| references::text_after(step, path, text)).transpose()?;
        let has_doomed_plan = text.as_ref().is_some_and(|text| references::plan_dropped_by(back, path, text).is_some());
        if forward == text && !has_doomed_plan && references::place_after(step, path).as_ref() == Some(path) {
            continue;
        }
        let Some(place) = references::place_after(back, path).filter(|_| !has_doomed_plan) else {
            return Ok(Err(path.clone()));
        };
        let bytes = match text {
            Some(text) => references::text_after(back, path, &text)?.into_bytes(),
            None => book.read_bytes(path)?.unwrap_or_default(),
        };
        relocations.push(Relocation { from: Some(path.clone()), to: Some((place, bytes)) });
    }
    Ok(Ok(relocations))
}
