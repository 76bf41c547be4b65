//! The lines of a card or a note that are worth their place in a prompt.

use fumai_text::chapter_ref::{self, Context};
use fumai_text::likeness::Pairs;
use fumai_text::{ChapterNumber, markup, section, sentence};

use super::cues::CUES;
use crate::recall::Query;

const LONGEST_LINE: usize = 110;
const MOST_RELEVANT: usize = 1;
const REPEATED: f64 = 0.6;
/// In a line with fewer pairs of characters, the names alone could make up that share.
const FEWEST_PAIRS: usize = 10;

/// A line without its Markdown. None for a rule, a table's divider, a field that was never filled in, or a question
/// that its author has yet to settle.
fn plain_line(line: &str) -> Option<String> {
    let line = line.trim().trim_start_matches(['#', '>', ' ']);
    let line = markup::plain(markup::bullet(line).unwrap_or(line));
    let cells = line.split('|').map(str::trim).filter(|cell| !cell.is_empty());
    let line = cells.collect::<Vec<_>>().join("｜");
    let value = markup::field(&line).map_or(line.as_str(), |(_, value)| value);
    (value.contains(char::is_alphanumeric) && !markup::is_blank(value) && !line.contains("——待")).then_some(line)
}

/// At most `most` characters of a text, in whole lines where it has them, and never ending on a heading.
pub fn plain_lines(text: &str, most: usize) -> String {
    let mut kept = String::new();
    let mut heading = None;
    let mut room = most;
    for raw in text.lines() {
        let Some(line) = plain_line(raw) else { continue };
        if section::marked_heading(raw).is_some() {
            heading = Some(if line.ends_with(['？', '：', '！']) { line } else { line + "：" });
            continue;
        }
        let line = heading.take().unwrap_or_default() + &line;
        match room.checked_sub(line.chars().count()) {
            Some(left) => room = left.saturating_sub(1),
            None if kept.is_empty() => return sentence::cut(&line, most).to_owned(),
            None => break,
        }
        kept.extend([if kept.is_empty() { "" } else { "\n" }, &line]);
    }
    kept
}

/// Without the lines that tell what is to come after `chapter`: by naming a later one, or by their label.
pub fn without_foretelling(text: &str, chapter: ChapterNumber) -> String {
    let is_later =
        |line: &str| chapter_ref::mentions(line, Context::Text).iter().any(|named| named.range().first() > chapter);
    let is_labelled = |line: &str| markup::field(line).is_some_and(|(label, _)| CUES.foretelling_labels.is_in(label));
    let foretells = |line: &str| section::marked_heading(line).is_none() && (is_later(line) || is_labelled(line));
    text.split_inclusive('\n').filter(|line| !foretells(line)).collect()
}

/// Whether most of a line's wording is in what is `told` already.
pub fn repeats(line: &str, told: &str) -> bool {
    let pairs = Pairs::of(line);
    pairs.count() >= FEWEST_PAIRS && pairs.share_in(told) >= REPEATED
}

/// From a card's free text: how they look, speak and behave, then what bears on the `plan`. A short card is kept whole,
/// but for what is `told` already.
pub fn portrait(notes: &str, plan: &Query, told: &str, most: usize) -> String {
    let mut lines = Vec::new();
    let mut heading = "";
    for raw in notes.lines() {
        if let Some((_, title)) = section::marked_heading(raw) {
            heading = title;
        } else if let Some(line) = plain_line(raw) {
            let label = markup::field(&line).map_or("", |(label, _)| label);
            let portrays = CUES.portrait_labels.is_in(if label.is_empty() { heading } else { label });
            if !CUES.foretelling_labels.is_in(heading) && !repeats(&line, told) {
                lines.push((sentence::cut(&line, LONGEST_LINE).to_owned(), portrays));
            }
        }
    }
    let length = |place: &usize| lines[*place].0.chars().count();
    let mut wanted: Vec<_> = (0..lines.len()).collect();
    if wanted.iter().map(length).sum::<usize>() > most / 2 {
        wanted.retain(|&place| lines[place].1);
        let others = lines.iter().map(|(line, portrays)| if !portrays && plan.words_in(line) > 1 { line } else { "" });
        wanted.extend(plan.best_of(others, MOST_RELEVANT, 0.7));
    }
    if wanted.is_empty() && !lines.is_empty() {
        wanted.push(0);
    }
    let mut room = most;
    wanted.retain(|place| room.checked_sub(length(place)).inspect(|left| room = *left).is_some());
    wanted.sort_unstable();
    wanted.into_iter().map(|place| lines[place].0.as_str()).collect::<Vec<_>>().join("\n")
}
