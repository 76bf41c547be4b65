//! A passage repeats an earlier chapter, word for word or lightly reworded.

mod sketch;

use fumai_text::count::{han, is_han};
use fumai_text::line::is_blank;
use fumai_text::markup;
use fumai_text::sentence::{self, around, last_chars};

pub(super) use sketch::Sketches;
pub use sketch::*;

use super::{Context, Slip, SlipRule, Witness};
use crate::prelude::*;
use crate::prose::{Prose, WordList};

/// Fewer shared characters than this are a turn of phrase.
const LEAST_SHARED: usize = 36;
/// The same, where not a character differs.
const LEAST_VERBATIM: usize = 30;
/// The longest change of wording that a passage is followed across.
const MAX_CHANGE: usize = 14;
/// More than this is too long for a refrain, a formula, a remembered line or a recap.
const LONGEST_EXCUSED: usize = 300;
/// How far from a chapter's edge a recap may stand.
const RECAP_SLACK: usize = 80;
/// So many clauses as short as a name make a roll.
const LEAST_ROLL: usize = 10;
const MOST_LEADS: usize = 16;
const QUOTE_CHARS: usize = 160;

#[derive(Deserialize)]
struct Words {
    recalling: WordList,
    citing: WordList,
}

fumai_text::embedded!(static WORDS: Words = "words.toml");

/// A passage and its source, counted in Han characters.
#[derive(Clone, Default)]
struct Echo {
    here: Range<usize>,
    there: Range<usize>,
    shared: usize,
}

pub(super) fn find(prose: &Prose, context: &Context) -> Vec<Slip> {
    let text = prose.text;
    let backlist = &context.book.backlist;
    let earlier = backlist.count_before(context.chapter);
    let own = han_of(text);
    let leads = context.book.sketches.leads(&own, earlier);
    let mut slips = Vec::new();
    let mut judged: Vec<Range<usize>> = Vec::new();
    let mut followed = 0;
    for lead in &leads {
        if followed == MOST_LEADS || judged.iter().any(|passage| overlap(passage, &lead.here) > 0) {
            continue;
        }
        followed += 1;
        let source = backlist.prose(lead.place);
        let theirs = han_of(source);
        let Some(echo) = follow(lead, &own, &theirs) else { continue };
        judged.push(echo.here.clone());
        let here = bytes_of(text, &echo.here);
        let there = bytes_of(source, &echo.there);
        let picks_up = lead.place + 1 == earlier && is_recap(&echo, theirs.len());
        let is_excused = picks_up || is_refrain(&echo, &leads) || is_recalled(text, &here) || is_cited(source, &there);
        let is_meant =
            is_excused && echo.shared <= LONGEST_EXCUSED || is_cited(text, &here) || is_set_piece(prose, &here);
        if !is_meant {
            let bytes = quotable(text, &here);
            let quote = &source[quotable(source, &there)];
            // The echo is of Han characters alone, and may begin or end inside the sentences that are shown.
            let is_exact = reads_alike(&text[here], &source[there]) && reads_alike(&text[bytes.clone()], quote);
            slips.push(slip(bytes, (backlist.number(lead.place), quote), echo.here.len(), is_exact));
        }
    }
    slips
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> usize {
    a.end.min(b.end).saturating_sub(a.start.max(b.start))
}

/// The same in all but punctuation and spacing.
fn reads_alike(one: &str, other: &str) -> bool {
    one.chars().filter(|c| c.is_alphanumeric()).eq(other.chars().filter(|c| c.is_alphanumeric()))
}

fn slip(bytes: Range<usize>, (source, quote): (ChapterNumber, &str), length: usize, is_exact: bool) -> Slip {
    let message = if is_exact {
        phrase!(
            "从这里起约 {length} 字，与第{source}章一字不差。",
            "About {length} characters from here repeat chapter {source} word for word."
        )
    } else {
        phrase!(
            "从这里起约 {length} 字，与第{source}章的一段几乎相同。",
            "About {length} characters from here are nearly the same as a passage in chapter {source}."
        )
    };
    // Not the source's number, which a dismissal has to outlast.
    let subject = quote.chars().filter(|&c| is_han(c)).take(8).collect();
    let against = Some(Witness { chapter: Some(source), quote: quote.to_owned() });
    Slip { rule: SlipRule::Repeat, subject, message, bytes, against }
}

/// Grows the passage both ways from a sample that really matches.
fn follow(lead: &Lead, own: &[char], theirs: &[char]) -> Option<Echo> {
    let grown = |&(here, there): &(usize, usize)| {
        (own.get(here..here + GRAM)? == theirs.get(there..there + GRAM)?).then_some(())?;
        let reversed = |text: &[char]| text.iter().rev().copied().collect::<Vec<_>>();
        let back = run(&reversed(&own[..here]), &reversed(&theirs[..there]));
        let on = run(&own[here..], &theirs[there..]);
        let echo = Echo {
            here: here - back.here.end..here + on.here.end,
            there: there - back.there.end..there + on.there.end,
            shared: back.shared + on.shared,
        };
        let is_verbatim = echo.shared == echo.here.len().max(echo.there.len());
        (echo.shared >= if is_verbatim { LEAST_VERBATIM } else { LEAST_SHARED }).then_some(echo)
    };
    lead.anchors.iter().take(4).find_map(grown)
}

/// How far two texts run alike from their starts.
fn run(own: &[char], theirs: &[char]) -> Echo {
    // It ends where going on would add less that is shared than is not.
    let score = |echo: &Echo| 2 * echo.shared as isize - echo.here.end.max(echo.there.end) as isize;
    let mut echo = Echo::default();
    let mut best = Echo::default();
    loop {
        let same = own[echo.here.end..].iter().zip(&theirs[echo.there.end..]).take_while(|(a, b)| a == b).count();
        echo.here.end += same;
        echo.there.end += same;
        echo.shared += same;
        if score(&echo) > score(&best) {
            best = echo.clone();
        }
        let resumes = |&(skip_here, skip_there): &(usize, usize)| {
            let needed = if skip_here.max(skip_there) <= 4 { 2 } else { 3 };
            let [here, there] = [echo.here.end + skip_here, echo.there.end + skip_there];
            own.get(here..here + needed).is_some_and(|next| theirs.get(there..there + needed) == Some(next))
        };
        let mut skips = (1..=MAX_CHANGE).flat_map(|far| (0..=far).flat_map(move |near| [(far, near), (near, far)]));
        let Some((skip_here, skip_there)) = skips.find(resumes).filter(|_| score(&echo) + 20 > score(&best)) else {
            return best;
        };
        echo.here.end += skip_here;
        echo.there.end += skip_there;
    }
}

fn bytes_of(prose: &str, chars: &Range<usize>) -> Range<usize> {
    let mut han = prose.char_indices().filter(|&(_, c)| is_han(c)).skip(chars.start).take(chars.len()).peekable();
    let start = han.peek().map_or(0, |&(at, _)| at);
    start..han.last().map_or(start, |(at, c)| at + c.len_utf8())
}

/// Whole sentences, from the passage's first.
fn quotable(prose: &str, passage: &Range<usize>) -> Range<usize> {
    let first = around(prose, passage.start..passage.start);
    // A word or two at the end of the sentence before may match by chance.
    let is_stray = first.end < passage.end && han(&prose[passage.start..first.end]) * 3 < han(&prose[first.clone()]);
    let start =
        if is_stray { prose.len() - prose[first.end..].trim_start_matches(is_blank).len() } else { first.start };
    let end = around(prose, passage.clone()).end;
    start..start + sentence::cut(&prose[start..end], QUOTE_CHARS).len()
}

/// Whether an opening takes up the last words of a chapter of `length`, which had more to it than these.
fn is_recap(Echo { here, there, .. }: &Echo, length: usize) -> bool {
    here.start < RECAP_SLACK && there.end + RECAP_SLACK > length && there.start > LONGEST_EXCUSED
}

/// Whether the book has had it often enough for it to be meant. The longer it is, the more that takes.
fn is_refrain(echo: &Echo, leads: &[Lead]) -> bool {
    let covers = |lead: &&Lead| overlap(&lead.here, &echo.here) > 0 && lead.anchors.len() * STRIDE * 2 >= echo.shared;
    let mut places: Vec<_> = leads.iter().filter(covers).map(|lead| lead.place).collect();
    places.sort_unstable();
    places.dedup();
    places.len() >= if echo.shared < 60 { 2 } else { 3 }
}

/// Where the words that lead up to a passage start: in its own sentence or, if it has none there, in the one before.
fn lead_in(prose: &str, passage: &Range<usize>) -> usize {
    let before = prose[..passage.start].trim_end_matches(|c: char| !is_han(c));
    let last = prose.floor_char_boundary(before.len().saturating_sub(1));
    around(prose, last..last).start.min(passage.start)
}

/// A memory that began further back does not excuse a repeat: where it ends is only a guess.
fn is_recalled(prose: &str, passage: &Range<usize>) -> bool {
    WORDS.recalling.is_in(last_chars(&prose[lead_in(prose, passage)..passage.start], 40))
}

fn is_cited(prose: &str, passage: &Range<usize>) -> bool {
    // The words that bring in a letter or a poem may be repeated with it.
    let first = &prose[passage.start..around(prose, passage.start..passage.start).end.min(passage.end)];
    let announced = first.split_once(['：', ':']).is_some_and(|(words, _)| WORDS.citing.is_in(words));
    let lead = prose[lead_in(prose, passage)..passage.start].trim_end_matches(is_blank);
    let last_clause = lead.trim_end_matches(|c| !is_han(c)).rsplit(|c| !is_han(c)).next().unwrap_or_default();
    announced || WORDS.citing.is_in(if lead.ends_with(['。', '”', '"']) { last_clause } else { lead })
}

/// One quotation, a panel, a roll of names or verse.
fn is_set_piece(prose: &Prose, passage: &Range<usize>) -> bool {
    let text = &prose.text[passage.clone()];
    let is_one_speech = prose.speech().iter().any(|speech| overlap(speech, passage) * 10 >= text.len() * 6);
    let displayed: usize = prose.displays().iter().map(|display| overlap(display, passage)).sum();
    let is_field = |line: &&str| {
        let is_short =
            |(label, value): (&str, &str)| label.chars().count() <= 6 && !value.starts_with(['“', '「', '"']);
        markup::field(line).is_some_and(is_short) || markup::bullet(line).is_some() || line.starts_with(['>', '|'])
    };
    // Whole lines, since a passage starts at a word and so after its line's marker.
    let whole = &prose.text[prose.paragraph_at(passage.start).start..passage.end];
    let listed: usize = whole.lines().map(str::trim).filter(is_field).map(str::len).sum();
    let clauses: Vec<_> = text.split(|c| !is_han(c)).map(|clause| clause.chars().count()).filter(|&n| n > 0).collect();
    let in_metre = |feet| clauses.iter().filter(|&&length| length == feet).count() * 4 >= clauses.len() * 3;
    let is_roll = clauses.iter().filter(|&&length| length <= 3).count() >= LEAST_ROLL;
    is_one_speech
        || displayed * 2 + listed * 2 * text.len() / whole.len().max(1) >= text.len()
        || (3..=7).any(in_metre)
        || clauses.iter().sum::<usize>() <= LONGEST_EXCUSED && (is_roll || has_couplet(text))
}

/// Two halves of a sentence that match clause for clause, as in parallel prose.
fn has_couplet(text: &str) -> bool {
    let feet = |half: &str| half.split('，').map(han).collect::<Vec<_>>();
    let mut halves = text.split('。').filter_map(|sentence| sentence.split_once('；'));
    halves.any(|(first, second)| first.contains('，') && feet(first) == feet(second))
}
