//! Words about the writing, known by their kind: a heading over a version, a note in brackets, a sentence about the text.

use std::ops::Range;

use fumai_text::sentence::sentences;

use super::lexicon::LEXICON;
use super::setting::{Marked, first_chars, mark_at};

const LONGEST_HEADING: usize = 24;
const LONGEST_NOTE: usize = 120;
const BRACKETS: [(char, char); 5] = [('（', '）'), ('(', ')'), ('【', '】'), ('[', ']'), ('〔', '〕')];

/// The word that makes a line the heading of a version, or of remarks on one.
pub(super) fn version_heading(line: &str) -> Option<Range<usize>> {
    let title = line.trim();
    let is_bold = title.starts_with("**") && title.trim_end_matches(['：', ':']).ends_with("**");
    let is_heading = (title.starts_with('#') || is_bold) && first_chars(title, LONGEST_HEADING) == title;
    let is_story = title.contains(['。', '，', '！', '？', '“', '"']) || title.contains('第') && title.contains('章');
    (is_heading && !is_story).then(|| LEXICON.versions.find(line).next())?
}

/// The first word of the craft, in brackets that speak to the writer.
pub(super) fn bracketed_note(line: &str, spans: &[(Range<usize>, Marked)]) -> Option<Range<usize>> {
    line.char_indices().find_map(|(at, c)| {
        let (_, closer) = BRACKETS.iter().find(|pair| pair.0 == c)?;
        let start = at + c.len_utf8();
        let (note, _) = first_chars(&line[start..], LONGEST_NOTE).split_once(*closer)?;
        let first = LEXICON.craft.find(note).chain(LEXICON.loose_craft.find(note)).next()?;
        let signs = craft_words(note) * 2
            + LEXICON.loose_craft.find(note).count()
            + usize::from(LEXICON.note_openers.opens(note))
            + usize::from(LEXICON.note_orders.is_in(note));
        let is_shown = mark_at(spans, at) == Some(Marked::Speech) || LEXICON.panel_words.is_in(note);
        (signs >= 3 && !is_shown).then_some(start + first.start..start + first.end)
    })
}

/// The words by which a sentence of the telling points at the text, and goes on to speak of its craft.
pub(super) fn remark(line: &str, spans: &[(Range<usize>, Marked)]) -> Option<Range<usize>> {
    let pointer = LEXICON.this_text.find(line).find(|word| mark_at(spans, word.start).is_none())?;
    let sentence = sentences(line).find(|sentence| sentence.end > pointer.start)?;
    (craft_words(&line[sentence]) > 0).then_some(pointer)
}

fn craft_words(text: &str) -> usize {
    LEXICON.craft.find(text).count()
}
