//! Sentences, and shortening a text without cutting through one.

use std::ops::Range;

use crate::line::is_blank;

fn is_stop(c: char) -> bool {
    matches!(c, '。' | '！' | '？' | '!' | '?' | '｡')
}

fn is_closer(c: char) -> bool {
    matches!(c, '”' | '’' | '」' | '』' | '）' | ')' | '】' | '》')
}

/// Byte ranges without white space around them. A sentence keeps its closing marks and never leaves its line.
pub fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    let mut quoted = false;
    std::iter::from_fn(move || {
        let start = at + text[at..].find(|c| !is_blank(c))?;
        quoted &= !text[at..start].contains(['\n', '\r']);
        at = start + first_length(&text[start..], &mut quoted);
        Some(start..start + text[start..at].trim_end_matches(is_blank).len())
    })
}

/// The same, as text.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    sentences(text).map(|bytes| &text[bytes])
}

/// `quoted` follows straight quotes, which look the same opening and closing.
fn first_length(text: &str, quoted: &mut bool) -> usize {
    let mut stopped = false;
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        let closes = is_closer(c) || (c == '"' && *quoted);
        let trails = closes || is_stop(c) || c == '…' || (c == '*' && text[..at].matches("**").count() % 2 == 1);
        if matches!(c, '\n' | '\r') || (stopped && !trails) || (previous == '.' && c == ' ' && at > 3) {
            return at;
        }
        *quoted ^= c == '"';
        stopped |= is_stop(c) || (closes && previous == '…');
        previous = c;
    }
    text.len()
}

/// The sentence that holds `words`, or the sentences if they run past its end.
pub fn around(text: &str, words: Range<usize>) -> Range<usize> {
    let line = text[..words.start].rfind(['\n', '\r']).unwrap_or(0);
    let all = sentences(&text[line..]).map(|bytes| line + bytes.start..line + bytes.end);
    let mut touched = all.skip_while(|sentence| sentence.end <= words.start).peekable();
    let start = touched.peek().map_or(words.start, |first| first.start.min(words.start));
    start..touched.find(|sentence| sentence.end >= words.end).map_or(words.end, |last| last.end)
}

pub fn first_chars(text: &str, count: usize) -> &str {
    &text[..text.char_indices().nth(count).map_or(text.len(), |(at, _)| at)]
}

pub fn last_chars(text: &str, count: usize) -> &str {
    &text[text.char_indices().rev().take(count).last().map_or(text.len(), |(at, _)| at)..]
}

/// The first `max_chars`, and an ellipsis if there were more.
pub fn abridged(text: &str, max_chars: usize) -> String {
    text.char_indices().nth(max_chars).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

/// At most `max_chars` from the start, ending with a sentence unless the first is itself too long.
pub fn cut(text: &str, max_chars: usize) -> &str {
    let text = text.trim_matches(is_blank);
    let Some((limit, _)) = text.char_indices().nth(max_chars) else { return text };
    &text[..sentences(text).map(|sentence| sentence.end).take_while(|&end| end <= limit).last().unwrap_or(limit)]
}

/// At most `max_chars` from the end, starting with a sentence where that keeps a third of them.
pub fn ending(text: &str, max_chars: usize) -> &str {
    let text = text.trim_matches(is_blank);
    let limit = text.len() - last_chars(text, max_chars).len();
    let paragraph = text[..limit].rfind(['\n', '\r']).unwrap_or(0);
    sentences(&text[paragraph..])
        .map(|sentence| paragraph + sentence.start)
        .find(|&start| start >= limit)
        .map(|start| &text[start..])
        .filter(|tail| tail.chars().count() * 3 >= max_chars)
        .unwrap_or_else(|| text[limit..].trim_start_matches(is_blank))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Vec<&str> {
        super::split(text).collect()
    }

    #[test]
    fn a_sentence_keeps_its_closing_marks() {
        assert_eq!(
            split("　　“谁？！”他……他问。\r\n\r\n没有句号 \n“唉……”门开了"),
            ["“谁？！”", "他……他问。", "没有句号", "“唉……”", "门开了"]
        );
        assert_eq!(split("他停下。\"走。快走。\"**好。**完"), ["他停下。", "\"走。", "快走。\"", "**好。**", "完"]);
    }

    #[test]
    fn the_sentence_around_some_words_has_its_own_marks_only() {
        let text = "天亮了。\r\n\"走。\"周萤说。雨停了。";
        let around = |words: &str| text.find(words).map(|at| &text[around(text, at..at + words.len())]).unwrap();
        assert_eq!(["天", "周萤", "说。雨"].map(around), ["天亮了。", "周萤说。", "周萤说。雨停了。"]);
    }

    #[test]
    fn cut_ends_with_a_sentence() {
        assert_eq!(cut("天亮了。𠮷田出门。雨停了。", 10), "天亮了。𠮷田出门。");
        assert_eq!(cut("一句很长的话。", 3), "一句很");
        assert_eq!(cut(" 短 ", 3), "短");
    }

    #[test]
    fn ending_starts_with_a_sentence_when_one_is_near() {
        assert_eq!(ending("天亮了。𠮷田出门。雨停了。\n", 11), "𠮷田出门。雨停了。");
        assert_eq!(ending("这是一句很长很长很长的话。好。", 9), "很长很长的话。好。");
        assert_eq!([ending("短。", 30), ending("短。", 0)], ["短。", ""]);
    }
}
