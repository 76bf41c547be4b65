//! Gives a Chinese sentence Chinese punctuation. A mark that could be meant as typed stays as it is.

use fumai_text::count::is_han;

const MARKS: &str = "，。！？；：、…—“”‘’（）《》「」『』【】";

pub(super) fn mend(paragraph: &str) -> String {
    let mut chars: Vec<char> = paragraph.chars().collect();
    let fixed = addresses(paragraph);
    if !paragraph.contains(['“', '”']) && paragraph.matches('"').count().is_multiple_of(2) {
        widen_pairs(&mut chars, &fixed, ['"', '"'], ['“', '”']);
    }
    widen_pairs(&mut chars, &fixed, ['(', ')'], ['（', '）']);

    let mut mended = String::with_capacity(paragraph.len());
    let mut at = 0;
    while let Some(&c) = chars.get(at) {
        let run = chars[at..].iter().take_while(|&&each| each == c).count();
        let wide = if fixed[at] { None } else { widened(c, run, mended.chars().next_back(), &chars[at + run..]) };
        at += run;
        if let Some(wide) = wide {
            mended.push_str(&wide);
            at += chars[at..].iter().take_while(|&&each| each == ' ').count();
        } else {
            mended.extend(std::iter::repeat_n(c, run));
        }
    }
    mended
}

fn is_chinese(c: char) -> bool {
    is_han(c) || MARKS.contains(c)
}

/// What a run of one mark becomes, given what stands on either side.
fn widened(mark: char, run: usize, before: Option<char>, rest: &[char]) -> Option<String> {
    let after = rest.first().copied();
    let follows_chinese = before.is_some_and(is_chinese);
    let each = |wide: &str| Some(wide.repeat(run));
    // Keeps faces such as :) and names such as 草稿:v2.
    let stands_free = after.is_none_or(|c| !c.is_ascii_graphic() || c.is_ascii_digit() || c == '"');
    match (mark, run) {
        ('.' | '。', 3..) | ('…', 1) if follows_chinese || (before.is_none() && after.is_some_and(is_han)) => {
            Some("……".to_owned())
        }
        _ if !follows_chinese => None,
        ('-', 2) if stands_free => each("—"),
        (',', _) => each("，"),
        ('?', _) => each("？"),
        ('!', _) => each("！"),
        (':', 1) if stands_free => each("："),
        (';', 1) if stands_free => each("；"),
        // Between two characters a dot may be part of a name or a list's number.
        ('.', 1) if after.is_none_or(|c| "”’」』".contains(c)) => each("。"),
        _ => None,
    }
}

/// Widens each pair that holds Chinese.
fn widen_pairs(chars: &mut [char], fixed: &[bool], [open, close]: [char; 2], wide: [char; 2]) {
    let mut opened = Vec::new();
    for at in (0..chars.len()).filter(|&at| !fixed[at]) {
        if chars[at] == close
            && let Some(start) = opened.pop()
        {
            if chars[start..at].iter().any(|&c| is_han(c)) {
                [chars[start], chars[at]] = wide;
            }
        } else if chars[at] == open {
            opened.push(at);
        }
    }
}

/// For each character, whether it is in a web address, which runs to the next space or Chinese mark.
fn addresses(paragraph: &str) -> Vec<bool> {
    let mut inside = false;
    let step = |(at, c): (usize, char)| {
        let opens = ["://", "www."].iter().any(|sign| paragraph[at..].starts_with(sign));
        inside = opens || (inside && !c.is_whitespace() && c != '"' && !MARKS.contains(c));
        inside
    };
    paragraph.char_indices().map(step).collect()
}
