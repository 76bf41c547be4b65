//! Whether a reply is what was asked for, by its length and by where its quotations are.

use fumai_model::prompt::Prompt;
use fumai_model::reply::{self, DraftReply, Wanted};
use fumai_story::reading::Reading;
use fumai_text::likeness::Pairs;
use fumai_text::quote::QuoteFinder;
use fumai_text::{count, sentence};
use rayon::prelude::*;

use super::error::DraftingError;
use crate::manuscript::Page;
use crate::prelude::*;

/// So many of a prompt's first characters tell it from any reply.
const PROMPT_OPENING: usize = 40;
/// In characters: an untagged reply this short is no chapter's beginning, whatever it says.
const MERE_REMARK: u32 = 100;
const SAME_TEXT: f64 = 0.9;
const QUOTED_OF_REFUSAL: usize = 40;
/// Fewer quotations than this may all be miscopied.
const TELLING_QUOTES: usize = 3;
/// The pairs of characters that a summary shares with its chapter, at the least, and their share of its own.
const SUMMARY_PAIRS: usize = 12;
const SUMMARY_SHARE: f64 = 0.25;

/// The clipboard may still hold the prompt, whose examples would pass for an answer.
pub(super) fn refuse_prompt(pasted: &str, prompt: Option<&Prompt>) -> Result<()> {
    let opening = |text: &str| text.split_whitespace().flat_map(str::chars).take(PROMPT_OPENING).collect::<String>();
    let is_prompt = prompt.is_some_and(|prompt| opening(&prompt.text) == opening(pasted));
    if is_prompt { Err(DraftingError::PromptPasted.into()) } else { Ok(()) }
}

/// Models often write a third less than they are asked, and that is still a chapter.
pub(super) fn is_far_too_short(length: u32, asked: u32) -> bool {
    length < asked / 2
}

/// The story in a reply to a drafting prompt. A part, which was cut or goes on from a draft, may rightly be a few words.
pub(super) fn chapter_in(text: &str, wanted: Wanted<'_>, asked: u32, is_part: bool) -> Result<DraftReply> {
    let story = story_in(text, wanted);
    let length = story.as_ref().map_or(0, |story| count::length(&story.text));
    if let Some(line) = reply::refusal(text).filter(|_| is_far_too_short(length, asked)) {
        return Err(refused(line));
    }
    let mut story = story?;
    // A model may decline at length, and in words of its own.
    story.is_doubtful |= !story.is_tagged && !is_part && is_far_too_short(length, asked);
    let is_remark = !story.is_tagged && !is_part && length < MERE_REMARK.min(asked / 10);
    if is_remark { Err(refused(&story.text)) } else { Ok(story) }
}

/// The clipboard may still hold the last chapter's draft.
pub(super) fn refuse_repeat(book: &Snapshot, chapter: ChapterNumber, story: &str) -> Result<()> {
    let Some(last) = book.chapter_before(chapter.into()) else { return Ok(()) };
    let is_repeat = count::length(story) > MERE_REMARK
        && Pairs::of(story).share_in(ChapterText::parse(&book.text(&last.path)?).prose()) >= SAME_TEXT;
    if is_repeat { Err(DraftingError::OtherChaptersDraft(last.key.number).into()) } else { Ok(()) }
}

/// The story in a reply to an editing prompt.
pub(super) fn passage_in(text: &str, passage: &str) -> Result<DraftReply> {
    let story = story_in(text, Wanted::Passage(passage));
    let is_rewording = |line: &&str| Pairs::of(line).share_in(passage) >= SUMMARY_SHARE;
    match reply::refusal(text).filter(|line| !is_rewording(line)) {
        Some(line) if !story.as_ref().is_ok_and(|story| story.is_tagged && !story.text.contains(line)) => {
            Err(refused(line))
        }
        _ => story,
    }
}

fn story_in(text: &str, wanted: Wanted<'_>) -> Result<DraftReply> {
    let story = reply::prose(text, wanted)?;
    let is_data = reply::reading(&story.text).is_ok() || reply::verifying(&story.text).is_some();
    if is_data { Err(DraftingError::NotProse.into()) } else { Ok(story) }
}

pub(super) fn reading_in(text: &str) -> Result<Reading> {
    reply::reading(text)
        .map_err(|fault| reply::refusal(text).filter(|_| fault.code == "reading_absent").map_or(fault, refused))
}

/// Why a reply of data was of no use: the model's own words if it declined, and otherwise `fault`.
pub(super) fn refusal_or(fault: Fault, text: &str) -> Fault {
    reply::refusal(text).filter(|_| !text.contains('{')).map_or(fault, refused)
}

fn refused(words: &str) -> Fault {
    DraftingError::Refusal(sentence::abridged(&words.replace('\n', " "), QUOTED_OF_REFUSAL)).into()
}

/// Fails unless the reading shows that this page was read.
pub(super) fn require_own(book: &Snapshot, page: &Page, reading: &Reading) -> Result<()> {
    let cited = reading.citations().map(|cited| &cited.quote).chain(reading.claims.iter().map(|claim| &claim.quote));
    let mut quotes: Vec<_> = cited.filter(|quote| quote.contains(char::is_alphanumeric)).collect();
    quotes.sort_unstable();
    quotes.dedup();
    let held_by = |prose: &str| {
        let finder = QuoteFinder::new(prose);
        quotes.iter().filter(|quote| finder.find(quote).is_some()).count()
    };
    let is_most = |held: usize| held > 0 && held * 2 >= quotes.len();
    let found = held_by(page.prose());
    if is_most(found) || (quotes.len() < TELLING_QUOTES && is_summary_of(&reading.summary, page.prose())) {
        return Ok(());
    }
    let chapter = page.chapter;
    if quotes.is_empty() {
        return Err(DraftingError::ReadingEmpty(chapter).into());
    }
    let held = |entry: &&ChapterEntry| {
        Some((held_by(ChapterText::parse(&book.text(&entry.path).ok()?).prose()), entry.key.number))
    };
    let best =
        book.with_prose(ChapterRange::ALL).par_iter().filter_map(held).filter(|(_, other)| *other != chapter).max();
    match best {
        Some((held, other)) if is_most(held) => Err(DraftingError::OtherChaptersReading { chapter, other }.into()),
        _ if found == 0 || !is_summary_of(&reading.summary, page.prose()) => {
            Err(DraftingError::ReadingUnfound(chapter).into())
        }
        _ => Ok(()),
    }
}

fn is_summary_of(summary: &str, prose: &str) -> bool {
    let [summary, prose] = [summary, prose].map(Pairs::of);
    let shared = summary.shared_with(&prose);
    // A chapter of a few lines has few pairs to share.
    shared >= (prose.count() / 20).clamp(1, SUMMARY_PAIRS) && shared as f64 >= summary.count() as f64 * SUMMARY_SHARE
}
