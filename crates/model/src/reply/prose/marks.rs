//! Taking a chat page's markup out of a line, and leaving the asterisks that a story has of its own.

use fumai_text::count::is_han;

/// No emphasis opens with these. After asterisks, they show a word that was blanked out: 他**的, 张**和李**.
const FOLLOWERS: &str = "的了着们和与跟，。！？；：、…）”」』】,.!?;:) ";

pub(super) fn without_markup(line: &str) -> String {
    let after_hashes = line.trim_start_matches('#');
    let line = after_hashes.strip_prefix(' ').unwrap_or(line);
    let line = line.strip_prefix("> ").unwrap_or(line);
    let line = ["***", "**", "*", "`"].into_iter().fold(line.to_owned(), |line, mark| without_pairs(&line, mark));
    line.replace("\\*", "*").trim().to_owned()
}

fn without_pairs(line: &str, mark: &str) -> String {
    let sign = &mark[..1];
    let is_whole_run = |&at: &usize| {
        let (before, after) = (&line[..at], &line[at + mark.len()..]);
        !before.ends_with(sign) && !before.ends_with('\\') && !after.starts_with(sign)
    };
    let mut places = line.match_indices(mark).map(|(at, _)| at).filter(is_whole_run).peekable();
    let mut plain = String::new();
    let mut done = 0;
    while let (Some(open), Some(&close)) = (places.next(), places.peek()) {
        let (inner, end) = (&line[open + mark.len()..close], close + mark.len());
        if is_emphasis(&line[..open], inner, &line[end..], mark) {
            plain.extend([&line[done..open], inner]);
            done = end;
            places.next();
        }
    }
    plain + &line[done..]
}

fn is_emphasis(before: &str, inner: &str, after: &str, mark: &str) -> bool {
    if before.is_empty() && after.is_empty() {
        return inner.contains(char::is_alphanumeric);
    }
    let leaves_speech = inner.matches('“').count() != inner.matches('”').count() || inner.matches('"').count() % 2 == 1;
    if leaves_speech || inner.starts_with(|c| FOLLOWERS.contains(c)) || inner.ends_with(' ') {
        return false;
    }
    let opens_in_clause = before.ends_with(char::is_alphanumeric);
    match mark {
        "`" => true,
        "**" => {
            let words = inner.trim_end_matches(|c: char| !c.is_alphanumeric());
            let is_blanked = |word_before: &str| word_before.ends_with(['他', '你', '我', '个', '真']);
            let spans_clauses = words.contains(['，', '。', '！', '？', ',']);
            let stands_for_words = (is_blanked(before) && is_blanked(inner))
                || (spans_clauses && (is_blanked(before) || is_blanked(inner) || after.starts_with(is_han)));
            !(opens_in_clause && stands_for_words)
        }
        // 灵石*3, 他***的.
        _ => !opens_in_clause && !inner.starts_with(|c: char| c.is_ascii_digit()),
    }
}
