//! Where two texts differ, and joining two revisions of one text.

use std::ops::Range;
use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

/// When time runs out, the rest counts as one replacement, which is correct but coarse.
const TIME_LIMIT: Duration = Duration::from_millis(500);
/// Shared runs this short are ignored: unrelated sentences share a 的 or a comma by chance, which would break a rewrite
/// into many tiny differences.
const CHANCE_MATCH: usize = 2;

/// Bytes of the old text, and the bytes of the new text that took their place. Either may be empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Difference {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// Both revisions changed the same passage. This is what `ours` did to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Overlap(pub Difference);

/// In order. Paragraphs are matched first, so the costly comparison runs only within those that differ.
pub fn differences(old: &str, new: &str) -> Vec<Difference> {
    let deadline = Instant::now() + TIME_LIMIT;
    let lines = |text| str::split_inclusive(text, '\n').collect::<Vec<_>>();
    let paragraphs = between(&lines(old), &lines(new), 0, deadline);
    let refine = |block: Difference| {
        let was = pieces(&old[block.old.clone()]);
        let is = pieces(&new[block.new.clone()]);
        between(&was, &is, CHANCE_MATCH, deadline).into_iter().map(move |part| Difference {
            old: block.old.start + part.old.start..block.old.start + part.old.end,
            new: block.new.start + part.new.start..block.new.start + part.new.end,
        })
    };
    paragraphs.into_iter().flat_map(refine).collect()
}

/// Splits into characters, but keeps numbers and Latin words whole, so that 12→13 and 12→22 do not merge into 23.
fn pieces(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let word = text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len());
        let (piece, rest) = text.split_at(word.max(first.len_utf8()));
        pieces.push(piece);
        text = rest;
    }
    pieces
}

/// Diffs two lists of pieces. Differences at most `gap` pieces apart are joined.
fn between(old: &[&str], new: &[&str], gap: usize, deadline: Instant) -> Vec<Difference> {
    let mut found: Vec<Difference> = Vec::new();
    let mut old_at = 0;
    let mut new_at = 0;
    let mut pieces_since_last = 0;
    for op in capture_diff_slices_deadline(Algorithm::Myers, old, new, Some(deadline)) {
        let bytes = |pieces: &[&str]| pieces.iter().map(|piece| piece.len()).sum::<usize>();
        let old_end = old_at + bytes(&old[op.old_range()]);
        let new_end = new_at + bytes(&new[op.new_range()]);
        if op.tag() == DiffTag::Equal {
            pieces_since_last += op.old_range().len();
        } else {
            match found.last_mut().filter(|_| pieces_since_last <= gap) {
                Some(last) => (last.old.end, last.new.end) = (old_end, new_end),
                None => found.push(Difference { old: old_at..old_end, new: new_at..new_end }),
            }
            pieces_since_last = 0;
        }
        old_at = old_end;
        new_at = new_end;
    }
    found
}

/// `base` with the changes of both its revisions.
pub fn merge(base: &str, ours: &str, theirs: &str) -> Result<String, Overlap> {
    if base == ours || base == theirs || ours == theirs {
        return Ok(if base == ours { theirs } else { ours }.to_owned());
    }
    let mut our_changes = differences(base, ours).into_iter().peekable();
    let mut their_changes = differences(base, theirs).into_iter().peekable();
    let mut merged = String::with_capacity(ours.len().max(theirs.len()));
    let mut copied = 0;
    loop {
        let whose = match (our_changes.peek(), their_changes.peek()) {
            (Some(our), Some(their)) => {
                first_of((&our.old, &ours[our.new.clone()]), (&their.old, &theirs[their.new.clone()]))
                    .ok_or_else(|| Overlap(our.clone()))?
            }
            (Some(_), None) => Whose::Ours,
            (None, _) => Whose::Theirs,
        };
        if whose == Whose::Same {
            our_changes.next();
        }
        let (next, text) =
            if whose == Whose::Ours { (our_changes.next(), ours) } else { (their_changes.next(), theirs) };
        let Some(change) = next else { return Ok(merged + &base[copied..]) };
        merged.push_str(&base[copied..change.old.start]);
        merged.push_str(&text[change.new]);
        copied = change.old.end;
    }
}

#[derive(PartialEq)]
enum Whose {
    Ours,
    Theirs,
    Same,
}

/// Which of two changes applies first; None if they overlap. Each is a range of the base and its new text.
fn first_of(ours: (&Range<usize>, &str), theirs: (&Range<usize>, &str)) -> Option<Whose> {
    if ours == theirs {
        return Some(Whose::Same);
    }
    match (ours.0.end <= theirs.0.start, theirs.0.end <= ours.0.start) {
        (true, false) => Some(Whose::Ours),
        (false, true) => Some(Whose::Theirs),
        (false, false) => None,
        // Both insert at the same place. The order is clear only if one insertion has a line of its own.
        (true, true) if theirs.1.starts_with(['\r', '\n']) || ours.1.ends_with('\n') => Some(Whose::Ours),
        (true, true) if ours.1.starts_with(['\r', '\n']) || theirs.1.ends_with('\n') => Some(Whose::Theirs),
        (true, true) => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn changes_to_different_passages_are_both_kept() {
        for (base, ours, theirs, merged) in [
            ("他推门。\n雪停了", "他推门。\n雪停了，𠮷", "新段。\n他推门。\n雪停了", "新段。\n他推门。\n雪停了，𠮷"),
            ("苏晴上了船", "苏晴慢慢上了船", "周萤上了船", "周萤慢慢上了船"),
            ("雪停了", "雪停了，天亮了", "雪停了\n新段。", "雪停了，天亮了\n新段。"),
            ("甲走在前面，乙跟着", "丙走在前面，乙跟着。", "丙走在前面，乙跟着", "丙走在前面，乙跟着。"),
        ] {
            assert_eq!(merge(base, ours, theirs).as_deref(), Ok(merged));
            assert_eq!(merge(base, theirs, ours).as_deref(), Ok(merged));
        }
    }

    #[test]
    fn changes_to_one_passage_are_refused_with_its_place() {
        let ours = "她说：苏小晴上了船";
        let overlap = merge("她说：苏晴上了船", ours, "她说：周萤上了船").unwrap_err();
        assert_eq!(&ours[overlap.0.new], "小");
        assert!(merge("雪停了", "雪停了吗", "雪停了吧").is_err());
        assert!(merge("第12章", "第13章", "第22章").is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(5), ..Default::default() })]

        #[test]
        fn the_differences_turn_the_old_text_into_the_new(old in "[甲乙𠮷。\n]{0,40}", new in "[甲乙𠮷。\n]{0,40}") {
            let mut text = old.clone();
            for difference in differences(&old, &new).into_iter().rev() {
                text.replace_range(difference.old, &new[difference.new]);
            }
            prop_assert_eq!(text, new);
        }
    }
}
