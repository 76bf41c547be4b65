//! The part of the main outline that speaks of some chapters.

use fumai_text::chapter_ref::{self, Context};
use fumai_text::{ChapterRange, section, source};

use super::read;

/// The chapters that a line is about. In a heading `1-25章` needs no 第.
fn chapters(line: &str, is_heading: bool) -> Vec<ChapterRange> {
    let mentions = chapter_ref::mentions(line, if is_heading { Context::Cell } else { Context::Text });
    let is_named = |text: &str| text.ends_with(['章', '回']) || text.starts_with(['C', 'c']);
    mentions.iter().filter(|mention| is_named(mention.text)).map(|mention| mention.range()).collect()
}

/// For each chapter, the plan, section or line that names it most narrowly. Empty when none does.
pub fn passage(main_outline: &str, wanted: ChapterRange) -> String {
    let text = main_outline;
    let mut candidates: Vec<(ChapterRange, &str)> = Vec::new();
    candidates.extend(read::pieces(text).items.iter().map(|piece| (piece.plan.chapters, piece.whole)));
    for section in section::sections(text) {
        // A volume may give its chapters on a line of their own: `章节范围：1-25章`.
        let stated =
            source::lines(section.body).take(6).filter(|line| line.text.contains("范围") || line.text.contains("章节"));
        let lines = std::iter::once(section.title).chain(stated.map(|line| line.text));
        let own = source::through(text, section.heading.whole, section.body);
        let said = if section.body.trim().is_empty() { section.whole } else { own };
        candidates.extend(lines.flat_map(|line| chapters(line, true)).map(|range| (range, said)));
    }
    for line in source::lines(text) {
        candidates.extend(chapters(line.text, false).into_iter().map(|range| (range, line.whole)));
    }
    let overlaps = |range: &ChapterRange| range.first() <= wanted.last() && wanted.first() <= range.last();
    candidates.retain(|(range, _)| overlaps(range));
    let narrowest = |chapter| {
        let holding = candidates.iter().filter(|(range, _)| range.contains(chapter));
        let best = holding.min_by_key(|(range, _)| range.last().since(range.first()));
        best.map(|(_, part)| source::span(text, part))
    };
    let mut spans: Vec<_> = wanted.iter().filter_map(narrowest).collect();
    spans.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
    spans.dedup_by(|later, earlier| later.end <= earlier.end);
    spans.into_iter().map(|span| source::tidy(read::without_rule(&text[span]))).collect::<Vec<_>>().join("\n\n")
}
