//! Changes that carry many files to new names.

use fumai_story::reshape::Reshaping;
use fumai_text::ChapterNumber;

use super::*;

/// Text that does not compress.
fn body(seed: usize) -> String {
    (0..40).map(|line| format!("{}\n", ContentHash::of(format!("{seed} {line}").as_bytes()))).collect()
}

fn chapters(count: usize, shift: usize) -> Files {
    (0..count).map(|n| (format!("正文/{}.txt", n + shift), format!("第{}章\n{}", n + shift, body(n)))).collect()
}

/// Every chapter goes up by one.
fn shifted(count: usize, failing: Option<Range<usize>>) -> (Shelf, Result<()>) {
    let shelf = Shelf::with(&[]);
    let after = chapters(count, 1);
    chapters(count, 0).iter().for_each(|(path, text)| shelf.write(path, text));
    let after: Vec<_> = after.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    let mut change = shelf.change(CauseKind::Shift, 0, &after);
    let lock = shelf.store.lock().unwrap();
    change.moves = (0..count).map(|n| [n + 1, n].map(|n| path(&format!("正文/{n}.txt"))).into()).collect();
    change.links.shift = Some(Reshaping::Insert(ChapterNumber(1)));
    shelf.store.disk.faults.arm(failing);
    let outcome = shelf.store.apply(&lock, &change).map(drop);
    (shelf, outcome)
}

fn assert_whole_and_undoable(mut shelf: Shelf, count: usize) {
    drop(shelf.restart());
    let finished = shelf.files() == chapters(count, 1);
    assert_eq!(shelf.undo(), Ok(finished));
    assert_eq!(shelf.files(), chapters(count, 0));
}

#[test]
fn history_keeps_no_copy_of_what_was_only_renumbered() {
    let (shelf, outcome) = shifted(20, None);
    assert_eq!((outcome, shelf.undo()), (Ok(()), Ok(true)));
    assert_eq!(shelf.files(), chapters(20, 0));
    assert!(shelf.history_bytes() < 2 * 20 * 300);
}

#[test]
fn a_renumbered_text_keeps_the_cause_of_its_version() {
    let (shelf, _) = shifted(3, None);
    let causes: Vec<_> = shelf.store.versions(&path("正文/3.txt")).unwrap().iter().map(|own| own.cause.kind).collect();
    assert_eq!(causes, [CauseKind::Create]);
}

#[test]
fn a_crash_at_any_step_of_a_shift_or_of_shrinking_its_history_loses_nothing() {
    for step in 0..shifted(3, None).0.store.disk.faults.steps() {
        assert_whole_and_undoable(shifted(3, Some(step..usize::MAX)).0, 3);
    }
}

#[test]
fn a_failure_while_threads_move_files_side_by_side_turns_all_of_them_back() {
    // Staging takes a step for each file, and so does moving them.
    let (shelf, outcome) = shifted(520, Some(800..801));
    assert_eq!((outcome.unwrap_err().code.as_str(), shelf.files()), ("file_unwritable", chapters(520, 0)));
    assert_whole_and_undoable(shifted(520, Some(800..usize::MAX)).0, 520);
}
