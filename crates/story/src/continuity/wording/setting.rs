//! What surrounds some bytes of prose: the line, and marks that set words off from the telling.

use std::ops::Range;

/// What a pair of marks makes of the words between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Marked {
    Speech,
    /// A system's panel, or a title.
    Display,
}

pub(super) fn line_at(prose: &str, at: usize) -> Range<usize> {
    let start = prose[..at].rfind(['\n', '\r']).map_or(0, |end| end + 1);
    start..prose[at..].find(['\n', '\r']).map_or(prose.len(), |length| at + length)
}

pub(super) fn last_chars(text: &str, count: usize) -> &str {
    &text[text.char_indices().rev().take(count).last().map_or(text.len(), |(at, _)| at)..]
}

pub(super) fn first_chars(text: &str, count: usize) -> &str {
    &text[..text.char_indices().nth(count).map_or(text.len(), |(at, _)| at)]
}

/// The outermost pairs of marks, in order. One left open ends with its line.
pub(super) fn marked(prose: &str) -> Vec<(Range<usize>, Marked)> {
    let (mut spans, mut open) = (Vec::new(), None);
    for (at, c) in prose.char_indices().chain([(prose.len(), '\n')]) {
        match (open, c) {
            (Some((start, closer, kind)), _) if c == closer || c == '\n' => {
                spans.push((start..(at + c.len_utf8()).min(prose.len()), kind));
                open = None;
            }
            (None, '“') => open = Some((at, '”', Marked::Speech)),
            (None, '‘') => open = Some((at, '’', Marked::Speech)),
            (None, '「') => open = Some((at, '」', Marked::Speech)),
            (None, '『') => open = Some((at, '』', Marked::Speech)),
            (None, '"') => open = Some((at, '"', Marked::Speech)),
            (None, '【') => open = Some((at, '】', Marked::Display)),
            (None, '[') => open = Some((at, ']', Marked::Display)),
            (None, '《') => open = Some((at, '》', Marked::Display)),
            _ => {}
        }
    }
    spans
}

pub(super) fn mark_at(spans: &[(Range<usize>, Marked)], at: usize) -> Option<Marked> {
    let next = spans.get(spans.partition_point(|(span, _)| span.end <= at))?;
    next.0.contains(&at).then_some(next.1)
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> usize {
    a.end.min(b.end).saturating_sub(a.start.max(b.start))
}
