//! The part of the main outline that speaks of some chapters.

use fumai_text::chapter_ref::{self, ChapterRef, Context};
use fumai_text::section::{self, Section};
use fumai_text::{ChapterNumber, ChapterRange, numeral, source};

use super::read;

/// How many chapters a volume or one of its acts may span.
const VOLUME: std::ops::RangeInclusive<i32> = 8..=400;

/// The chapters that a section says it covers, in its heading or in a line such as `章节范围：1-25章`.
pub(crate) fn stated<'a>(section: &Section<'a>) -> Vec<ChapterRef<'a>> {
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

/// What the main outline says of the volume that holds `chapter`, then of the act within it. A volume is known by its
/// range of chapters, or else by the number in the name of its `folder`.
pub fn volume_goal<'a>(text: &'a str, chapter: ChapterNumber, folder: Option<&str>) -> Vec<&'a str> {
    let sections = section::sections(text);
    let holds = |mention: &ChapterRef| mention.range().contains(chapter) && VOLUME.contains(&mention.range().width());
    let said = |own: &Section<'a>| if own.body.trim().is_empty() { own.whole } else { own.own_text() };
    let mut found: Vec<(i32, &str)> = Vec::new();
    for own in &sections {
        found.extend(stated(own).into_iter().find(holds).map(|mention| (mention.range().width(), said(own))));
        // A table or a list of the volumes has a line for each.
        let lists_volumes = own.title.contains('卷') && !section::is_volume(own.title) && !own.title.contains("本卷");
        for line in source::lines(own.body).filter(|_| lists_volumes) {
            let mention = chapter_ref::mentions(line.text, Context::Text).into_iter().find(holds);
            found.extend(mention.map(|mention| (mention.range().width(), line.text)));
        }
    }
    let number = |title: &str| {
        let at = title.find(numeral::is_numeral).filter(|_| section::is_volume(title))?;
        Some(numeral::leading(&title[at..])?.0)
    };
    let numbered = |own: &&Section| folder.and_then(number).is_some_and(|wanted| number(own.title) == Some(wanted));
    let widest = found.iter().max_by_key(|(width, part)| (*width, part.len()));
    let act = found.iter().filter(|own| widest.is_some_and(|widest| own.0 < widest.0)).min_by_key(|own| own.0);
    let volume = widest.map(|own| own.1).or_else(|| sections.iter().find(numbered).map(said));
    volume.into_iter().chain(act.map(|own| own.1)).collect()
}
