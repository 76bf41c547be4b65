//! Telling Markdown's emphasis from stars that an author typed in place of a word.

use std::ops::Range;

use fumai_text::count::is_han;
use fumai_text::line::is_blank;

const OPENING: &str = "“‘「『【《〈（([\"";
const CLOSING: &str = "”’」』】》〉）)]\"";
const PAUSES: &str = "，。！？；：、…—,.!?;:";
/// These lean on the word before them, which the stars must then stand for.
const PARTICLES: &str = "的了着们";
/// As in 尾号**和** and 王**对李**说.
const LINKS: &str = "和与或及跟对到至";

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Emphasis,
    /// 船**没有**来 has the shape of 这**真是**啊.
    Doubtful,
    Own,
}

/// Whether more of a text's stars stand for words, as in 他**的, than are plainly emphasis. 灵石*3 is neither.
pub(super) fn stars_out_words<'a>(lines: impl IntoIterator<Item = &'a str>) -> bool {
    let mut lead = 0;
    for line in lines {
        for (run, reading) in marks(line).into_iter().filter(|(run, _)| line[run.clone()].starts_with('*')) {
            let (before, after) = (&line[..run.start], &line[run.end..]);
            let counts = after.starts_with(|c: char| c.is_ascii_digit());
            let touches_words = before.ends_with(is_han) || after.starts_with(is_han);
            match reading {
                Reading::Own if touches_words && !counts => lead += 1,
                Reading::Emphasis => lead -= 1,
                Reading::Own | Reading::Doubtful => {}
            }
        }
    }
    lead > 0
}

/// Doubtful pairs stay only in a text that `stars_out_words` elsewhere.
pub(super) fn without(line: &str, stars_out_words: bool) -> String {
    let mut kept = String::with_capacity(line.len());
    let mut from = 0;
    for (run, reading) in marks(line) {
        if reading == Reading::Emphasis || reading == Reading::Doubtful && !stars_out_words {
            kept.push_str(&line[from..run.start]);
            from = run.end;
        }
    }
    kept + &line[from..]
}

/// Each run of stars or backticks. One can close only the last run like it.
fn marks(line: &str) -> Vec<(Range<usize>, Reading)> {
    let mut marks: Vec<(Range<usize>, Reading)> = Vec::new();
    let mut open = [("*", None::<usize>), ("**", None), ("***", None), ("`", None)];
    let mut end = 0;
    while let Some(start) = line[end..].find(['*', '`']).map(|at| end + at) {
        end = line.len() - line[start..].trim_start_matches(&line[start..=start]).len();
        let mut reading = Reading::Own;
        if let Some((mark, last)) = open.iter_mut().find(|(mark, _)| **mark == line[start..end]) {
            if let Some((run, opener)) = last.and_then(|last| marks.get_mut(last)) {
                reading = read(mark, &line[..run.start], &line[run.end..start], &line[end..]);
                *opener = reading;
            }
            *last = (reading == Reading::Own).then_some(marks.len());
        }
        marks.push((start..end, reading));
    }
    marks
}

fn read(mark: &str, before: &str, inner: &str, after: &str) -> Reading {
    let among = |set: &'static str| move |c: char| set.contains(c);
    let is_latin = |c: char| c.is_ascii_alphanumeric();
    // Not a face, such as (*^o^*).
    let fewest_letters = if mark == "*" { 2 } else { 1 };
    let has_words = inner.contains(is_han) || inner.matches(is_latin).count() >= fewest_letters;
    let starts_well = inner.starts_with(|c: char| c.is_alphanumeric() || OPENING.contains(c) || "…—'+-".contains(c));
    let ends_badly = inner.ends_with(|c: char| is_blank(c) || c == '\\' || c != '"' && OPENING.contains(c));
    let multiplies = mark == "*" && !before.is_empty() && inner.starts_with(|c: char| c.is_ascii_digit());
    let splits_word = before.ends_with(is_latin) && inner.starts_with(is_latin);
    if !has_words || !starts_well || ends_badly || multiplies || splits_word {
        return Reading::Own;
    }
    let is_bracketed = inner.starts_with(among(OPENING)) && inner.ends_with(among(CLOSING));
    if mark == "`" || is_bracketed || before.is_empty() && after.is_empty() {
        return Reading::Emphasis;
    }
    let starts_clause = !before.ends_with(char::is_alphanumeric);
    let is_finished = inner.ends_with(among(PAUSES)) || inner.ends_with(among(CLOSING));
    let ends_clause = is_finished || !after.starts_with(char::is_alphanumeric);
    let breaks_off = inner.contains(|c| c != '、' && PAUSES.contains(c)) && !is_finished;
    let links_two_names = !starts_clause && inner.starts_with(among(LINKS)) && inner.chars().nth(3).is_none();
    if inner.starts_with(among(PARTICLES)) || links_two_names {
        Reading::Own
    } else if starts_clause && ends_clause && !breaks_off {
        Reading::Emphasis
    } else if !starts_clause && (breaks_off || mark == "*" && inner.chars().nth(1).is_none()) {
        Reading::Own
    } else {
        Reading::Doubtful
    }
}
