//! Telling Markdown's emphasis from stars that an author typed in place of a word.

use std::ops::Range;

use fumai_text::count::is_han;
use fumai_text::line::is_blank;

const OPENING: &str = "“‘「『【《〈（([\"";
const CLOSING: &str = "”’」』】》〉）)]\"";
const PAUSES: &str = "，。！？；：、…—,.!?;:";
/// A particle right after stars shows that they stand for a word, as in 他**的.
const PARTICLES: &str = "的了着们";
/// Words that link two starred-out names or numbers, as in 尾号**和** and 王**对李**说.
const LINKS: &str = "和与或及跟对到至";

#[derive(Clone, Copy, PartialEq)]
enum MarkUse {
    Emphasis,
    /// Either: 船**没有**来 is emphasis, but 这**真是**啊 hides two words.
    Doubtful,
    Literal,
}

/// Whether the text uses stars to hide words, as in 他**的, more often than for emphasis. 灵石*3 counts as neither.
pub(super) fn censors_with_stars<'a>(lines: impl IntoIterator<Item = &'a str>) -> bool {
    let mut lead = 0;
    for line in lines {
        for (run, usage) in marks(line).into_iter().filter(|(run, _)| line[run.clone()].starts_with('*')) {
            let (before, after) = (&line[..run.start], &line[run.end..]);
            let counts = after.starts_with(|c: char| c.is_ascii_digit());
            let touches_words = before.ends_with(is_han) || after.starts_with(is_han);
            match usage {
                MarkUse::Literal if touches_words && !counts => lead += 1,
                MarkUse::Emphasis => lead -= 1,
                MarkUse::Literal | MarkUse::Doubtful => {}
            }
        }
    }
    lead > 0
}

/// The line without emphasis marks. Doubtful pairs are kept only if the text `censors_with_stars` elsewhere.
pub(super) fn without(line: &str, censors_with_stars: bool) -> String {
    let mut kept = String::with_capacity(line.len());
    let mut from = 0;
    for (run, usage) in marks(line) {
        if usage == MarkUse::Emphasis || usage == MarkUse::Doubtful && !censors_with_stars {
            kept.push_str(&line[from..run.start]);
            from = run.end;
        }
    }
    kept + &line[from..]
}

/// Each run of stars or backticks, with its use. A run can only close the last run of the same kind.
fn marks(line: &str) -> Vec<(Range<usize>, MarkUse)> {
    let mut marks: Vec<(Range<usize>, MarkUse)> = Vec::new();
    let mut open = [("*", None::<usize>), ("**", None), ("***", None), ("`", None)];
    let mut end = 0;
    while let Some(start) = line[end..].find(['*', '`']).map(|at| end + at) {
        end = line.len() - line[start..].trim_start_matches(&line[start..=start]).len();
        let mut usage = MarkUse::Literal;
        if let Some((mark, last)) = open.iter_mut().find(|(mark, _)| **mark == line[start..end]) {
            if let Some((run, opener)) = last.and_then(|last| marks.get_mut(last)) {
                usage = read(mark, &line[..run.start], &line[run.end..start], &line[end..]);
                *opener = usage;
            }
            *last = (usage == MarkUse::Literal).then_some(marks.len());
        }
        marks.push((start..end, usage));
    }
    marks
}

fn read(mark: &str, before: &str, inner: &str, after: &str) -> MarkUse {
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
        return MarkUse::Literal;
    }
    let is_bracketed = inner.starts_with(among(OPENING)) && inner.ends_with(among(CLOSING));
    if mark == "`" || is_bracketed || before.is_empty() && after.is_empty() {
        return MarkUse::Emphasis;
    }
    let starts_clause = !before.ends_with(char::is_alphanumeric);
    let is_finished = inner.ends_with(among(PAUSES)) || inner.ends_with(among(CLOSING));
    let ends_clause = is_finished || !after.starts_with(char::is_alphanumeric);
    let breaks_off = inner.contains(|c| c != '、' && PAUSES.contains(c)) && !is_finished;
    let links_two_names = !starts_clause && inner.starts_with(among(LINKS)) && inner.chars().nth(3).is_none();
    if inner.starts_with(among(PARTICLES)) || links_two_names {
        MarkUse::Literal
    } else if starts_clause && ends_clause && !breaks_off {
        MarkUse::Emphasis
    } else if !starts_clause && (breaks_off || mark == "*" && inner.chars().nth(1).is_none()) {
        MarkUse::Literal
    } else {
        MarkUse::Doubtful
    }
}
