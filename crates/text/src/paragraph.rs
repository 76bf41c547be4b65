//! The paragraphs of a story, and the changes of scene between them.

use crate::line::{Line, lines};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Paragraph<'a> {
    pub line: Line<'a>,
    /// More blank lines stand before it than the author usually leaves between paragraphs.
    pub opens_scene: bool,
}

/// Each line that is not blank.
pub fn paragraphs(text: &str) -> Vec<Paragraph<'_>> {
    let written: Vec<(usize, Line)> = lines(text).enumerate().filter(|(_, line)| !line.is_blank()).collect();
    let gaps: Vec<usize> = written.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    let mut sorted = gaps.clone();
    sorted.sort_unstable();
    let usual = sorted.get(sorted.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    let breaks = std::iter::once(false).chain(gaps.into_iter().map(|gap| gap > usual));
    written.into_iter().zip(breaks).map(|((_, line), opens_scene)| Paragraph { line, opens_scene }).collect()
}
