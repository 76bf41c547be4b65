//! Tidies the story's indents, blank lines and punctuation, and leaves all around the story alone.

use std::ops::Range;

use fumai_text::line::is_blank;
use fumai_text::offset::Span;
use fumai_text::paragraph::{Paragraph, paragraphs};

use super::{TextEdit, prose_of, punctuation};

/// Edits in reading order, at most one to a paragraph. Typed indents go, since the page draws them and export adds
/// them. The usual gap between paragraphs goes too; a wider one is a change of scene, and keeps one blank line.
pub fn tidy(body: &str) -> Vec<TextEdit> {
    let mut range = prose_of(body);
    if body[..range.start].chars().all(is_blank) {
        range.start = 0;
    }
    let prose = &body[range.clone()];
    let mut edits = Vec::new();
    let mut start = 0;
    let mut units = Span::of(body, 0..range.start).to;
    for (nth, Paragraph { line, opens_scene }) in paragraphs(prose).into_iter().enumerate() {
        let gap = "\n".repeat(usize::from(nth > 0) + usize::from(opens_scene));
        let end = line.start + line.text.len();
        let old = &prose[start..end];
        let new = format!("{gap}{}", punctuation::mend(line.text.trim_matches(is_blank)));
        if old != new {
            let (removed, insert) = difference(old, &new);
            let Span { from, to } = Span::of(old, removed);
            edits.push(TextEdit { span: Span { from: units + from, to: units + to }, insert: insert.to_owned() });
        }
        units += Span::of(old, 0..old.len()).to;
        start = end;
    }
    edits
}

/// The stretch of `old` that differs, and what stands for it in `new`. A narrow edit leaves the cursor in its place.
fn difference<'a>(old: &str, new: &'a str) -> (Range<usize>, &'a str) {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    }
    let head = shared(old.chars().zip(new.chars()));
    let tail = shared(old[head..].chars().rev().zip(new[head..].chars().rev()));
    (head..old.len() - tail, &new[head..new.len() - tail])
}
