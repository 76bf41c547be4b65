//! Taking a change out of a text that has been changed again since.

use std::ops::Range;

use fumai_story::reshape::Reshaping;
use fumai_text::line::{is_blank, line_end, on_one_line, with_line_ends};
use fumai_text::merge::{self, Difference, Overlap};
use fumai_text::sentence;

use crate::prelude::*;
use crate::revise::reshape;
use crate::storage::layout::FileKind;
use crate::storage::store::{PastChange, Side, Strand};
use crate::storage::{json, text_of};

const EXCERPT_CHARACTERS: usize = 24;
/// Stands between two chapters that are merged as one text. It is a noncharacter, which no text holds.
const CUT: char = '\u{fdd0}';

/// The passage that is in the way, if there is one to show.
type InTheWay = Option<String>;
/// The text without the change, or `None` if the file goes.
pub(super) type Revised = Result<Option<String>, InTheWay>;

/// For a file that the change left as `after`, and that now lies at `place`.
pub(super) fn file(past: &PastChange, strand: &Strand, after: &Side, place: &BookPath, now: &[u8]) -> Result<Revised> {
    let kind = FileKind::of(place);
    let is_chapter = matches!(kind, FileKind::Chapter(_));
    let now = text_of(place, Some(now))?.unwrap_or_default();
    // What has been added since speaks in the numbers that the change gave the chapters.
    let back = past.shift.map(Reshaping::inverse).filter(|_| !is_chapter);
    let unshifted =
        |text: &str| back.map_or_else(|| Ok(text.to_owned()), |back| reshape::text_after(back, place, text));
    if past.only_carried(strand) {
        return Ok(Ok(Some(match past.old_line(strand) {
            Some(line) if is_chapter && past.shift.is_some() => reshape::numbered_like(&now, line),
            Some(_) if past.shift.is_none() => return Ok(Err(None)),
            _ => unshifted(&now)?,
        })));
    }
    let left = read(past, after, line_end(&now))?;
    let was = strand.before.as_ref().map(|before| read(past, before, line_end(&now))).transpose()?;
    let dropped_plan = |text: &str| back.and_then(|back| reshape::plan_dropped_by(back, place, text));
    if dropped_plan(&left) != dropped_plan(&now) {
        return Ok(Err(None));
    }
    let base = unshifted(&left)?;
    let ours = unshifted(&now)?;
    // An import starts the next chapter by the way, and writing that is no reason to keep the rest.
    let was_only_started = is_chapter && is_unwritten(&left) && past.shift.is_none() && past.strands.len() > 1;
    Ok(match (kind, was) {
        (FileKind::Annotations(_) | FileKind::Drafts(_) | FileKind::Dismissals | FileKind::Memory, was) => {
            json::merge(&base, &ours, was.as_deref().unwrap_or("{}")).map(Some).ok_or(None)
        }
        // Half of one reading and half of another would be neither.
        (FileKind::Record(_) | FileKind::Pending(_), was) => (base == ours).then_some(was).ok_or(None),
        (_, None) if base == ours || is_chapter && is_unwritten(&now) => Ok(None),
        (_, None) if was_only_started => Ok(Some(now)),
        (_, None) => Err(merge::differences(&base, &ours).pop().and_then(|part| excerpt(&ours, part.new))),
        (_, Some(was)) if past.recent.cause.kind == CauseKind::Replace => {
            merged(&base, &ours, &sparing_deleted(&base, &ours, &was)).map(Some)
        }
        (_, Some(was)) => merged(&base, &ours, &was).map(Some),
    })
}

/// The one or two chapters that `befores` were, given the two or one that they became, each with its place and bytes.
pub(super) fn across_the_cut(
    past: &PastChange,
    befores: [Option<&Side>; 2],
    present: &[(&Side, &BookPath, Vec<u8>)],
) -> Result<Result<[Option<String>; 2], InTheWay>> {
    let now = present.iter().map(|(_, place, bytes)| Ok(text_of(place, Some(bytes))?.unwrap_or_default()));
    let now = now.collect::<Result<Vec<_>>>()?;
    let line_end = line_end(&now[0]);
    let as_one = |texts: Vec<String>| with_line_ends(&texts.join(&format!("{CUT}\n")), line_end);
    let base = as_one(present.iter().map(|(after, ..)| read(past, after, "\n")).collect::<Result<_>>()?);
    let was = as_one(befores.into_iter().flatten().map(|before| read(past, before, "\n")).collect::<Result<_>>()?);
    Ok(merged(&base, &as_one(now.clone()), &was).map(|whole| match whole.split_once(&format!("{CUT}{line_end}")) {
        Some((first, second)) => [Some(first.to_owned()), Some(second.to_owned())],
        None => [Some(whole), None],
    }))
}

fn read(past: &PastChange, side: &Side, line_end: &str) -> Result<String> {
    Ok(with_line_ends(&text_of(&side.path, Some(&past.read(side)?))?.unwrap_or_default(), line_end))
}

fn merged(base: &str, ours: &str, was: &str) -> Result<String, InTheWay> {
    merge::merge(base, ours, was).map_err(
        |Overlap(Difference { old, new })| {
            if new.is_empty() { excerpt(base, old) } else { excerpt(ours, new) }
        },
    )
}

/// `was`, but with a replaced word left replaced where its passage has been deleted since: there is nothing to undo.
fn sparing_deleted(base: &str, ours: &str, was: &str) -> String {
    let later = merge::differences(base, ours);
    let is_deleted = |word: &Range<usize>| {
        let holds_it =
            |edit: &&Difference| edit.old.start <= word.start && word.end <= edit.old.end && edit.old != *word;
        // Moved or retyped, the word is still there.
        let is_gone = |edit: &Difference| {
            !ours.contains(&base[edit.old.clone()]) && !ours[edit.new.clone()].contains(&base[word.clone()])
        };
        later.iter().find(holds_it).is_some_and(is_gone)
    };
    let mut spared = was.to_owned();
    for Difference { old, new } in merge::differences(base, was).into_iter().rev().filter(|hit| is_deleted(&hit.old)) {
        spared.replace_range(new, &base[old]);
    }
    spared
}

fn is_unwritten(chapter: &str) -> bool {
    ChapterText::parse(chapter).body().chars().all(is_blank)
}

fn excerpt(text: &str, words: Range<usize>) -> InTheWay {
    let passage = on_one_line(&text[sentence::around(text, words)].replace(CUT, ""));
    (!passage.is_empty()).then(|| sentence::abridged(&passage, EXCERPT_CHARACTERS))
}
