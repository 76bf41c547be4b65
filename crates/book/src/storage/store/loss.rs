//! Whether a version holds words that its neighbours do not, and so must be kept.

use std::collections::HashSet;

use fumai_text::{count, merge};

/// Losing fewer characters than this is only a correction, unless they end a sentence.
const PASSAGE: u32 = 8;

/// Whether `later` drops a passage of `text` that `earlier` does not have either.
pub(super) fn holds_lost_words(earlier: &[u8], text: &[u8], later: &[u8]) -> bool {
    let [earlier, text, later] = [earlier, text, later].map(String::from_utf8_lossy);
    // One word replaced in a hundred places is one word lost.
    let dropped: HashSet<_> = merge::differences(&text, &later).into_iter().map(|part| &text[part.old]).collect();
    let lost: String = dropped.into_iter().filter(|words| !earlier.contains(words) && !later.contains(words)).collect();
    count::length(&lost) >= PASSAGE || lost.contains(['。', '！', '？'])
}

/// Whether `later` has anything that `text` has not.
pub(super) fn adds_words(text: &[u8], later: &[u8]) -> bool {
    let [text, later] = [text, later].map(String::from_utf8_lossy);
    merge::differences(&text, &later).into_iter().any(|part| count::length(&later[part.new]) > 0)
}
