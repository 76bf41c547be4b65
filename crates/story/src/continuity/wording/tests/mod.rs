mod lists;
mod names;
mod passages;

use fumai_text::ChapterNumber;

use super::Backlist;

/// Text that repeats no other, in sentences of uneven clauses.
fn filler(seed: usize, sentences: usize) -> String {
    let mut state = seed as u64 * 7919 + 1;
    let mut next = move || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as u32
    };
    let mut clause =
        move || (0..5 + next() % 9).filter_map(|_| char::from_u32(0x9b00 + next() % 900)).collect::<String>();
    (0..sentences).map(|_| format!("{}，{}。\n", clause(), clause())).collect()
}

/// The chapters, numbered from 1, and the number of the next.
fn backlist(chapters: &[String]) -> (Backlist<'_>, ChapterNumber) {
    let count = chapters.len() as u32;
    (Backlist::new((1..=count).map(ChapterNumber), |place| chapters[place].clone()), ChapterNumber(count + 1))
}
