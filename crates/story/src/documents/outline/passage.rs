//! The part of the main outline that speaks of some chapters.

use fumai_text::chapter_ref::{self, ChapterRef, Context};
use fumai_text::section::{self, Section};
use fumai_text::{ChapterRange, source};

use super::read;

/// The chapters that a section says it covers, in its heading or in a line such as `章节范围：1-25章`.
pub(super) fn stated<'a>(section: &Section<'a>) -> Vec<ChapterRef<'a>> {
    let lines = source::lines(section.body).take(6).map(|line| line.text);
    let lines =
        std::iter::once(section.title).chain(lines.filter(|line| line.contains("范围") || line.contains("章节")));
    let mentions = lines.flat_map(|line| chapter_ref::mentions(line, Context::Cell));
    mentions.filter(|mention| mention.text.ends_with(['章', '回']) && mention.numbers.len() > 1).collect()
}

/// The parts of the main outline about the `wanted` chapters: for each, the plan, section or line with the narrowest
/// range.
pub fn passage(text: &str, wanted: ChapterRange) -> String {
    let mut candidates: Vec<(ChapterRange, &str)> = Vec::new();
    candidates.extend(read::pieces(text).items.iter().map(|piece| (piece.plan.chapters, piece.whole)));
    for section in section::sections(text) {
        let said = if section.body.trim().is_empty() { section.whole } else { section.own_text() };
        candidates.extend(stated(&section).iter().map(|mention| (mention.range(), said)));
    }
    for line in source::lines(text) {
        let mentions = chapter_ref::mentions(line.text, Context::Text);
        candidates.extend(mentions.iter().map(|mention| (mention.range(), line.whole)));
    }
    let overlaps = |range: &ChapterRange| range.first() <= wanted.last() && wanted.first() <= range.last();
    candidates.retain(|(range, _)| overlaps(range));
    let narrowest = |chapter| {
        let holding = candidates.iter().filter(|(range, _)| range.contains(chapter));
        let best = holding.min_by_key(|(range, _)| range.width());
        best.map(|(_, part)| source::span(text, part))
    };
    let mut spans: Vec<_> = wanted.iter().filter_map(narrowest).collect();
    spans.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
    spans.dedup_by(|later, earlier| later.end <= earlier.end);
    spans.into_iter().map(|span| source::tidy(source::without_rule(&text[span]))).collect::<Vec<_>>().join("\n\n")
}
