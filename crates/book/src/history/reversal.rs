//! Working out what each file becomes when a change is taken back, with all that was done to it since.

use std::collections::{HashMap, HashSet};

use fumai_story::reshape::Reshaping;
use fumai_text::chapter::ChapterText;
use fumai_text::line::{is_blank, line_end, on_one_line, with_line_ends};
use fumai_text::{ChapterKey, ChapterNumber, ChapterRange, Result, merge, sentence};
use jiff::Timestamp;

use super::undo::Obstacle;
use crate::desk::{Desk, Relocation, text_of};
use crate::layout::{self, FileKind};
use crate::store::{BookPath, Cause, CauseKind, ChangeId, ContentHash, PastChange, Reverted, Side, Strand};
use crate::{json, shift};

const EXCERPT_CHARACTERS: usize = 24;

/// The outer error is a fault of the book or the disk; the inner one, a reason that the author can act on.
type Attempt<T> = Result<Result<T, Obstacle>>;

impl Desk {
    /// Takes `past` back in one change, and gives that change's id and time.
    pub(super) async fn commit_reversal(
        mut self,
        past: &PastChange<'_>,
        reverted: Reverted,
        cause: Cause,
    ) -> Attempt<(ChangeId, Timestamp)> {
        if let Err(obstacle) = self.stage_reversal(past).await? {
            return Ok(Err(obstacle));
        }
        self.links.shift = past.shift.map(Reshaping::inverse);
        self.links.reverts = Some(reverted);
        Ok(self.commit_for_id(cause).await?.ok_or(Obstacle::NothingLeft))
    }

    async fn stage_reversal(&mut self, past: &PastChange<'_>) -> Attempt<()> {
        if past.is_reverted {
            return Ok(Err(Obstacle::TakenBack));
        }
        // Replacing words is the one change that would read the same under any numbering.
        if let Some(label) = past.renumbered_by.clone().filter(|_| past.recent.cause.kind != CauseKind::Replace) {
            return Ok(Err(Obstacle::Renumbered(label)));
        }
        self.recall_encodings().await?;
        self.read_ahead(past.strands.iter().filter_map(|strand| strand.place.as_ref()))?;
        let chapters = self.chapter_files(ChapterRange::ALL).await?;
        let chapters: Vec<_> = chapters.into_iter().map(|entry| (entry.key, entry.path)).collect();
        let places = self.places(&past.strands, &chapters)?;
        let mut relocations = Vec::new();
        for (strand, place) in past.strands.iter().zip(&places) {
            match self.reversed(past, strand, place.as_ref())? {
                Ok(relocation) => relocations.extend(relocation),
                Err(obstacle) => return Ok(Err(obstacle)),
            }
        }
        if let Some(step) = past.shift {
            let handled = places.into_iter().flatten().collect();
            match self.unshift_newcomers(step, &handled).await? {
                Ok(newcomers) => relocations.extend(newcomers),
                Err(path) => return Ok(Err(Obstacle::Changed(path, None))),
            }
        }
        if let Some(path) = self.second_of_a_number(&chapters, &relocations) {
            return Ok(Err(Obstacle::Occupied(path)));
        }
        let coming_or_going =
            relocations.iter().filter_map(|own| own.from.as_ref().xor(own.to.as_ref().map(|(to, _)| to)));
        let touched: Vec<_> = coming_or_going.filter_map(chapter_or_record).collect();
        if let Err(taken) = self.relocate(relocations)? {
            return Ok(Err(Obstacle::Occupied(taken)));
        }
        // A shift keeps chapters and records together by itself.
        let parted = if past.shift.is_none() { self.record_without_chapter(&touched).await? } else { None };
        Ok(parted.map_or(Ok(()), |chapter| Err(Obstacle::Parted(chapter))))
    }

    async fn record_without_chapter(&mut self, among: &[ChapterNumber]) -> Result<Option<ChapterNumber>> {
        let chapters = if among.is_empty() { Vec::new() } else { self.chapter_files(ChapterRange::ALL).await? };
        let written: HashSet<_> = chapters.into_iter().map(|entry| entry.key).collect();
        for &number in among.iter().filter(|number| !written.contains(&ChapterKey::from(**number))) {
            if self.read_bytes(&layout::record(number))?.is_some() {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    /// Where each strand's file is. A chapter that another program has renamed is known by its number.
    fn places(&mut self, strands: &[Strand], chapters: &[(ChapterKey, BookPath)]) -> Result<Vec<Option<BookPath>>> {
        let known: HashSet<_> = strands.iter().filter_map(|strand| strand.place.as_ref()).collect();
        let others = chapters.iter().rev().filter(|(_, path)| !known.contains(path));
        let mut others: HashMap<_, _> = others.map(|(key, path)| (*key, path.clone())).collect();
        let mut find = |strand: &Strand| {
            let Some(place) = &strand.place else { return Ok(None) };
            let is_there = self.read_bytes(place)?.is_some();
            Ok(if is_there { Some(place.clone()) } else { key_of(place).and_then(|key| others.remove(&key)) })
        };
        strands.iter().map(&mut find).collect()
    }

    /// `None` when there is nothing to do for this file.
    fn reversed(
        &mut self,
        past: &PastChange,
        strand: &Strand,
        place: Option<&BookPath>,
    ) -> Attempt<Option<Relocation>> {
        let (after, place) = match (&strand.after, place) {
            (Some(after), Some(place)) => (after, place),
            // Removed since, which is no reason to bring it back.
            (Some(_), None) => return Ok(Ok(None)),
            (None, _) => {
                let to = strand.before.as_ref().map(|before| before.path.clone()).zip(past.original(strand, &[])?);
                return Ok(Ok(Some(Relocation { from: None, to, keeps_encoding: false })));
            }
        };
        let changed = |passage| Ok(Err(Obstacle::Changed(place.clone(), passage)));
        let now = self.read_bytes(place)?.unwrap_or_default().to_vec();
        let is_untouched = ContentHash::of(&now) == after.hash;
        let bytes = if is_untouched {
            past.original(strand, &now)?
        } else {
            match revised_since(past, strand, after, place, &now)? {
                Ok(text) => text.map(String::into_bytes),
                // A day's count is no reason to refuse.
                Err(_) if place.as_str() == layout::BROUGHT_TALLY => return Ok(Ok(None)),
                Err(passage) => return changed(passage),
            }
        };
        let path = match (&strand.before, past.shift) {
            (Some(before), _) => merge::merge(after.path.as_str(), place.as_str(), before.path.as_str())
                .ok()
                .and_then(|path| BookPath::new(&path).ok()),
            (None, Some(step)) => shift::place_after(step.inverse(), place),
            (None, None) => Some(place.clone()),
        };
        if bytes.is_some() && path.is_none() {
            return changed(None);
        }
        let keeps_encoding = is_untouched && past.only_carried(strand);
        Ok(Ok(Some(Relocation { from: Some(place.clone()), to: path.zip(bytes), keeps_encoding })))
    }

    /// A file that would share its chapter's number with another. A sync tool's copy may, since it is no chapter.
    fn second_of_a_number(&self, chapters: &[(ChapterKey, BookPath)], relocations: &[Relocation]) -> Option<BookPath> {
        let mut arrivals = Vec::new();
        let mut leaving = HashSet::new();
        for Relocation { from, to, .. } in relocations {
            let to = to.as_ref().map(|(path, _)| path);
            if from.as_ref().and_then(key_of) != to.and_then(key_of) {
                leaving.extend(from);
                arrivals.extend(to.and_then(key_of).zip(to));
            }
        }
        let staying = chapters.iter().filter(|(_, path)| !leaving.contains(path));
        let mut taken: HashMap<_, _> = staying.map(|(key, path)| (*key, path)).collect();
        let mut clash = |(key, path)| taken.insert(key, path).filter(|_| self.synced_from(path).is_none());
        arrivals.into_iter().find_map(&mut clash).cloned()
    }
}

fn chapter_or_record(path: &BookPath) -> Option<ChapterNumber> {
    match FileKind::of(path) {
        FileKind::Chapter(ChapterKey { number, extra: 0 }) | FileKind::Record(number) => Some(number),
        _ => None,
    }
}

fn key_of(path: &BookPath) -> Option<ChapterKey> {
    if let FileKind::Chapter(key) = FileKind::of(path) { Some(key) } else { None }
}

/// The text of a file that has been changed since, without the change; `None` if the file goes. Or else the passage
/// that is in the way, if there is one to show.
fn revised_since(
    past: &PastChange,
    strand: &Strand,
    after: &Side,
    place: &BookPath,
    now: &[u8],
) -> Result<Result<Option<String>, Option<String>>> {
    let kind = FileKind::of(place);
    let is_chapter = matches!(kind, FileKind::Chapter(_));
    let now = text_of(place, Some(now))?.unwrap_or_default();
    let read = |side: &Side| -> Result<String> {
        let text = text_of(&side.path, Some(&past.read(side)?))?.unwrap_or_default();
        Ok(with_line_ends(&text, line_end(&now)))
    };
    // What has been added since speaks in the numbers that the change gave the chapters.
    let back = past.shift.map(Reshaping::inverse).filter(|_| !is_chapter);
    let unshifted = |text: &str| back.map_or_else(|| Ok(text.to_owned()), |back| shift::text_after(back, place, text));
    if past.only_carried(strand) {
        return Ok(Ok(Some(match past.old_line(strand) {
            Some(line) if is_chapter && past.shift.is_some() => shift::numbered_like(&now, line),
            Some(_) if past.shift.is_none() => return Ok(Err(None)),
            _ => unshifted(&now)?,
        })));
    }
    let left = read(after)?;
    let was = strand.before.as_ref().map(read).transpose()?;
    if back.is_some_and(|back| shift::plan_dropped_by(back, place, &left) != shift::plan_dropped_by(back, place, &now))
    {
        return Ok(Err(None));
    }
    let (base, ours) = (unshifted(&left)?, unshifted(&now)?);
    Ok(match (kind, was) {
        (FileKind::Annotations(_) | FileKind::Drafts(_) | FileKind::Dismissals | FileKind::Memory, was) => {
            json::merge(&base, &ours, was.as_deref().unwrap_or("{}")).map(Some).ok_or(None)
        }
        // Half of one reading and half of another would be neither.
        (FileKind::Record(_) | FileKind::Pending(_), was) => (base == ours).then_some(was).ok_or(None),
        (_, None) if is_chapter && ChapterText::parse(&now).body().chars().all(is_blank) => Ok(None),
        (_, None) if base == ours => Ok(None),
        (_, None) => Err(merge::differences(&base, &ours).pop().and_then(|part| excerpt(&ours, part.new))),
        (_, Some(was)) => merge::merge(&base, &ours, &was).map(Some).map_err(|overlap| excerpt(&ours, overlap.ours)),
    })
}

fn excerpt(text: &str, words: std::ops::Range<usize>) -> Option<String> {
    let passage = on_one_line(&text[sentence::around(text, words)]);
    (!passage.is_empty()).then(|| sentence::abridged(&passage, EXCERPT_CHARACTERS))
}
