//! How long a text is, in the ways that authors, platforms and models count.

use crate::line::{is_blank, lines};
use crate::quote;

pub(crate) fn saturate(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

/// Characters as platforms count them: without white space or the marks of `**emphasis**`.
pub fn length(text: &str) -> u32 {
    saturate(text.chars().filter(|&c| !is_blank(c)).count() - emphasis_marks(text))
}

fn emphasis_marks(text: &str) -> usize {
    if memchr::memchr(b'*', text.as_bytes()).is_none() {
        return 0;
    }
    lines(text).map(|line| line.text.matches("**").count() / 2 * 4).sum()
}

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{4e00}'..='\u{9fff}' | '\u{3400}'..='\u{4dbf}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Han characters alone.
pub fn han(text: &str) -> u32 {
    saturate(text.chars().filter(|&c| is_han(c)).count())
}

/// The part of the length that stands between quotation marks. An unclosed quotation ends with its paragraph.
pub fn dialogue(text: &str) -> u32 {
    let spoken = quote::speech(text).into_iter().flat_map(|bytes| text[bytes].chars());
    saturate(spoken.filter(|&c| c != '*' && !is_blank(c)).count())
}

/// An estimate of a model's tokens: half a token per ASCII character and `non_ascii_rate` per other, rounded up.
pub fn tokens(text: &str, non_ascii_rate: f64) -> u32 {
    let ascii = saturate(text.bytes().filter(u8::is_ascii).count());
    let others = saturate(text.chars().count()) - ascii;
    // The allowance keeps 50 × 1.1, which is a hair over 55 in binary, from rounding up to 56.
    (f64::from(ascii) * 0.5 + f64::from(others) * non_ascii_rate - 1e-9).ceil() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_leaves_out_space_and_emphasis() {
        assert_eq!(length("\u{feff}　　𠮷田 说：**走**。\r\nOK"), 8);
        assert_eq!(length("3*4，他**的\n她**的"), 12);
    }

    #[test]
    fn han_leaves_out_punctuation_and_latin() {
        assert_eq!(han("𠮷田说：“OK。”"), 3);
    }

    #[test]
    fn dialogue_takes_any_style_of_quotation() {
        assert_eq!(dialogue("“走。”他说「不『行』」又说\"好\"\n“没完\n叙述"), 2 + 4 + 1 + 2);
    }

    #[test]
    fn tokens_round_up() {
        assert_eq!([tokens("", 0.75), tokens("林夜a", 0.75), tokens("林夜ab", 0.75)], [0, 2, 3]);
        assert_eq!(tokens(&"字".repeat(50), 1.1), 55);
    }
}
