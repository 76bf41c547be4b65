//! Merging a chapter with the next.

use fumai_exchange::export::volume_prefix;
use fumai_story::check::Constraint;
use fumai_story::ledger::{Amount, LedgerEvent};
use fumai_story::reshape::{Dossier, HashedProse, Reshaping, join_words};
use fumai_text::heading::Heading;
use fumai_text::line::lines;
use fumai_text::source;

use super::dossier::{ending_of, file_dossier, keep_ending, read_dossier};
use super::{ReshapeError, Shifted, commit_shift, only_file, stage_shift};
use crate::assist::take_in_drafts;
use crate::manuscript::{ChapterFile, Page};
use crate::prelude::*;
use crate::storage::error::BookError;

impl Book {
    /// The chapter takes in the next one's title, prose, notes, plan and records; later ones move down by one.
    pub fn merge_chapters(&self, chapter: ChapterNumber) -> Result<Shifted> {
        let mut tx = self.transaction()?;
        let step = Reshaping::Merge(chapter);
        let next = chapter.plus(1);
        let first = only_file(&tx, chapter)?.ok_or(BookError::ChapterMissing(chapter))?;
        let second = only_file(&tx, next)?.ok_or(ReshapeError::NothingToMerge(next))?;
        let pages = [Page::read(&tx, first.key.number)?, Page::read(&tx, second.key.number)?];
        let file = tx.read(&first.path)?.unwrap_or_default();
        let later_file = tx.read(&second.path)?.unwrap_or_default();
        let opened = volume_of(&later_file).filter(|volume| Some(*volume) != volume_of(&file));
        let later_title = match opened {
            Some(volume) if !open_volume_at(&mut tx, next.plus(1), volume)? => join_words(volume, " ", &second.title),
            _ => second.title.clone(),
        };
        let title = join_words(&first.title, " · ", &later_title);
        let text = ChapterText::parse(&file).with_body(&joined_body(&pages));
        let merged = ChapterFile { key: first.key, path: first.path.clone(), text };
        let ChapterFile { path, text, .. } = if title == first.title { merged } else { merged.retitled(&title)? };
        let [early, late] =
            pages.each_ref().map(|page| HashedProse { text: page.prose(), hash: page.prose_hash.clone() });
        let chapters = [(read_dossier(&tx, chapter, step)?, early), (read_dossier(&tx, next, step)?, late)];
        let hash = ChapterText::parse(&text).prose_hash();
        let repaid = repaid_by_next(&tx, chapter);
        let dossier = Dossier::merge(chapters, &hash, &repaid);
        let ending = ending_of(&tx, ChapterRange(chapter, next));

        take_in_drafts(&mut tx, chapter, next)?;
        let moved = stage_shift(&mut tx, step)?;
        tx.rename(&first.path, path.clone())?;
        tx.write(path, text)?;
        file_dossier(&mut tx, chapter, dossier)?;
        keep_ending(&mut tx, &ending, chapter)?;
        commit_shift(tx, step, chapter, moved)
    }
}

/// The volume that a chapter names in its heading.
fn volume_of(file: &str) -> Option<&str> {
    volume_prefix(ChapterText::parse(file).heading())
}

/// Has the chapter's heading name `volume`, since the chapter that opened it is merging into the volume before.
/// False if there is no such chapter, or it names something else.
fn open_volume_at(tx: &mut Transaction, chapter: ChapterNumber, volume: &str) -> Result<bool> {
    let Some(entry) = tx.chapter(chapter.into()) else { return Ok(false) };
    let Ok(Some(file)) = tx.read(&entry.path) else { return Ok(false) };
    let text = ChapterText::parse(&file);
    let line = text.heading();
    let is_bare = Heading::opening(line).is_some_and(|own| own.prefix.is_empty());
    let (marks, words) = line.split_at(line.len() - line.trim_start_matches(['#', ' ']).len());
    let named = if is_bare { format!("{marks}{volume} {words}") } else { line.to_owned() };
    let opens = volume_prefix(&named) == Some(volume);
    if opens && is_bare {
        tx.write(entry.path, text.with_heading(&named))?;
    }
    Ok(opens)
}

/// What the next chapter left of each of this one's debts that it paid into.
fn repaid_by_next(book: &Snapshot, chapter: ChapterNumber) -> Vec<(Constraint, Amount)> {
    let debts = book.debts(chapter.plus(1)).into_iter().filter(|debt| debt.source_chapter == chapter);
    let left = debts.filter_map(|debt| {
        let paid = debt.statement.iter().find(|line| line.event == LedgerEvent::Repaid)?;
        Some((debt.constraint_type, paid.balance))
    });
    left.collect()
}

/// What stood before either story, then both stories, then what came after either: an author's note would end the prose.
fn joined_body(pages: &[Page; 2]) -> String {
    let is_spaced = pages.iter().any(|page| lines(page.prose()).any(|line| line.is_blank()));
    let both = |part: fn(&Page) -> &str| pages.each_ref().map(|page| source::tidy(part(page)));
    let around = |[first, second]: [String; 2]| join_words(&first, "\n\n", &second);
    let written = |parts: &[String], between: &str| {
        parts.iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(between)
    };
    let parts = [
        around(both(|page| &page.body[..page.prose_bytes.start])),
        written(&both(Page::prose), if is_spaced { "\n\n" } else { "\n" }),
        around(both(|page| &page.body[page.prose_bytes.end..])),
    ];
    let body = written(&parts, "\n\n");
    if body.is_empty() { body } else { body + "\n" }
}
