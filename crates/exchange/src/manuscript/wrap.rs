//! Hard-wrapped text, whose lines break at a fixed width instead of at the end of a paragraph.

use fumai_text::line::{Line, is_blank, lines};

const SAMPLE_LINES: usize = 2_000;
const WIDTHS: std::ops::Range<usize> = 36..200;
/// A full line may fall short of the width by a few columns, so that punctuation does not start the next.
const SLACK: usize = 6;

pub(super) struct Wrap {
    /// The fewest columns in a full line.
    full: usize,
    /// Paragraphs are indented, so a line that is not continues one.
    indents: bool,
}

fn columns(line: &Line) -> usize {
    line.text.trim_end().chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

fn may_end_paragraph(line: &Line) -> bool {
    line.trimmed().ends_with(['。', '！', '？', '”', '」', '』', '…', '：', '.', '!', '?', '"', '）', '】', '．'])
}

fn is_indented(line: &Line) -> bool {
    line.text.starts_with(is_blank)
}

impl Wrap {
    /// Wrapped, if a third of the lines have one width, hardly any is wider, and most of them stop mid-sentence.
    pub fn of(text: &str) -> Option<Self> {
        let sample: Vec<_> =
            lines(text).filter(|line| !line.is_blank()).take(SAMPLE_LINES).map(|l| (columns(&l), l)).collect();
        let full_at = |full: usize| sample.iter().filter(move |(width, _)| (full..=full + SLACK).contains(width));
        let full = WIDTHS.rev().max_by_key(|&full| full_at(full).count())?;
        let count = full_at(full).count();
        let broken = full_at(full).filter(|(_, line)| !may_end_paragraph(line)).count();
        let wider = sample.iter().filter(|(width, _)| *width > full + 2 * SLACK).count();
        let indents = sample.iter().filter(|(_, line)| is_indented(line)).count() * 20 > sample.len();
        let wrapped = count >= 4 && count * 3 >= sample.len() && broken * 2 > count && wider * 10 <= count;
        wrapped.then_some(Self { full, indents })
    }

    pub fn undo(&self, body: &str) -> String {
        let mut out = String::with_capacity(body.len());
        let mut previous: Option<Line> = None;
        for line in lines(body).filter(|line| !line.is_blank()) {
            if let Some(previous) = previous {
                let adjacent = previous.next == line.start;
                let unfinished = !may_end_paragraph(&previous) || (self.indents && adjacent);
                if columns(&previous) < self.full || is_indented(&line) || !unfinished {
                    out.push_str(if adjacent { "\n" } else { "\n\n" });
                } else if out.ends_with(|c: char| c.is_ascii())
                    && line.text.starts_with(|c: char| c.is_ascii_alphabetic())
                {
                    out.push(' ');
                }
            }
            out.push_str(line.text.trim_end());
            previous = Some(line);
        }
        out
    }
}
