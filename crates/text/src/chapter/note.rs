//! Where an author's note ends, and when a line that looks like one is story. When in doubt, it is story.

use super::prose::{opens_block, unmarked};
use crate::count;
use crate::line::{Line, is_blank, lines};
use crate::paragraph::paragraphs;

/// What platforms call the author's note. A story has little other use for these words.
const PLATFORM_LABELS: [&str; 3] = ["作者有话说", "作者有话要说", "作者有話說"];
/// Plain words, which a book or a screen inside the story may show too.
const PLAIN_LABELS: [&str; 5] = ["作者的话", "下章预告", "下章預告", "下一章预告", "下回预告"];
const MOST_OPENING_LINES: usize = 5;
/// Fewer characters than this are a remark or a lead-in; more may be a scene.
const SCENE_LENGTH: u32 = 200;

pub(super) fn labels() -> impl Iterator<Item = &'static str> {
    PLATFORM_LABELS.into_iter().chain(PLAIN_LABELS)
}

/// A line that opens with a note's label.
pub(super) struct NoteLabel {
    is_platforms: bool,
    /// The note's first words are on the same line.
    pub has_words: bool,
    /// Formatted as a heading: `## 下章预告`, `【作者有话说】`.
    is_marked: bool,
    /// A remark in brackets, which ends with its line: `（作者有话说：这是伏笔）`.
    is_bracketed: bool,
}

impl NoteLabel {
    pub fn of(line: &str) -> Option<Self> {
        let name = unmarked(line);
        let label = labels().find(|label| name.starts_with(label))?;
        let rest = &name[label.len()..];
        let words = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let marks = &rest[..rest.len() - words.len()];
        Some(Self {
            is_platforms: PLATFORM_LABELS.contains(&label),
            has_words: !words.is_empty(),
            is_marked: line.starts_with(['#', '<']) || marks.contains(['】', ']', '）', ')', '*']),
            is_bracketed: line.starts_with(['（', '(', '【']) && line.ends_with(['）', ')', '】']),
        })
    }
}

/// The length in bytes of a note at the top of a chapter; `under` is the text below its title. The note is a few lines
/// followed by a gap or a divider, or else one paragraph.
pub(super) fn opening_length(under: &str) -> usize {
    let has_words = |line: &Line| line.text.contains(char::is_alphanumeric);
    let written = lines(under).skip_while(|line| !has_words(line));
    let block: Vec<_> = written.clone().take_while(has_words).take(MOST_OPENING_LINES + 1).collect();
    let Some((first, last)) = block.first().zip(block.last()) else { return under.len() };
    let end = written.skip(block.len()).find(has_words).map_or(under.len(), |line| line.start);
    let is_parted = block.len() <= MOST_OPENING_LINES && last.next * 2 < under.len();
    match block.len() {
        1 => end,
        // The gap is right under the title, so the note was left empty.
        _ if first.start > 0 => first.start,
        _ if is_parted => end,
        _ => first.next,
    }
}

/// Whether `line` only looks like the start of a note, and the story goes on after it.
pub(super) fn is_within_story(text: &str, line: &Line) -> bool {
    let Some(label) = NoteLabel::of(line.trimmed()).filter(|label| !label.is_marked) else { return false };
    let before = &text[..line.start];
    let rest = &text[line.next..];
    let after = &rest[..lines(rest).find(|line| opens_block(line.trimmed())).map_or(rest.len(), |line| line.start)];
    let (length_before, length_after) = (count::length(before), count::length(after));
    if length_after == 0 || (label.is_platforms && !label.has_words) {
        return false;
    }
    // The story itself introduces the line, as in 扉页上写着：
    if before.trim_end_matches(is_blank).ends_with(['：', ':']) {
        return true;
    }
    let is_set_apart = || paragraphs(text).iter().any(|each| each.line == *line && each.opens_scene);
    let is_scene = length_after > SCENE_LENGTH;
    let reads_as_story = if label.is_platforms && !label.is_bracketed {
        // After a whole story, such a note may be of any length, and may hold a sketch with dialogue.
        is_scene && length_before <= SCENE_LENGTH
    } else {
        length_after > length_before || (is_scene && count::dialogue(after) > 0)
    };
    label.has_words && reads_as_story && (label.is_bracketed || !is_set_apart())
}
