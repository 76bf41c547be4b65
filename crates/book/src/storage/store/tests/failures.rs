//! Failures and crashes at every step of the write path.

use super::*;

const BEFORE: &[(&str, &str)] =
    &[("book.toml", "旧"), ("正文/卷一/0001.txt", "甲"), ("正文/卷一/0002.txt", "乙"), ("正文/卷二/0003.txt", "丙")];
const AFTER: &[(&str, &str)] = &[
    ("book.toml", "新"),
    ("正文/卷一/0001.txt", "甲"),
    ("正文/卷一/0002.txt", "插入"),
    ("正文/卷三/0003.txt", "乙"),
    ("记录/批注/0004.json", "丙"),
];
const FOREVER: usize = usize::MAX;

/// Applies the change with these steps failing. Also tells how many steps it tried.
fn attempt(failing: impl IntoIterator<Item = Range<usize>>) -> (Shelf, Result<()>, usize) {
    let shelf = Shelf::with(BEFORE);
    let lock = shelf.store.lock().unwrap();
    shelf.store.disk.faults.arm(failing);
    let outcome = shelf.store.apply(&lock, &shelf.change(CauseKind::Shift, 0, AFTER)).map(drop);
    let steps = shelf.store.disk.faults.steps();
    (shelf, outcome, steps)
}

fn steps() -> usize {
    let (shelf, outcome, steps) = attempt([]);
    assert_eq!((outcome, shelf.files()), (Ok(()), files(AFTER)));
    assert!(!shelf.place("正文/卷二").exists());
    steps
}

fn crashed_at(step: usize) -> Shelf {
    attempt(Some(step..FOREVER)).0
}

/// The first crash that leaves a committed change with no file touched yet.
fn crashed_after_commit() -> Shelf {
    (0..steps()).map(crashed_at).find(|shelf| shelf.place(".fumai/journal/forward").exists()).unwrap()
}

/// Whether the book came back as after. Either way it is as before on return.
fn assert_whole(shelf: &mut Shelf) -> bool {
    drop(shelf.restart());
    assert_eq!(shelf.store.kept_aside(), []);
    let finished = shelf.files() == files(AFTER);
    assert_eq!(shelf.undo(), Ok(finished));
    assert_eq!(shelf.files(), files(BEFORE));
    finished
}

#[test]
fn one_failed_step_is_reported_and_leaves_the_book_as_before() {
    for step in 0..steps() {
        let (shelf, outcome, _) = attempt(Some(step..step + 1));
        let fault = outcome.unwrap_err();
        assert!(fault.code == "file_unwritable" && fault.message.en.contains("disk is full"), "{fault:?}");
        assert_eq!(shelf.files(), files(BEFORE), "step {step}");
        assert_eq!(shelf.undo(), Ok(false));
        shelf.apply(CauseKind::Shift, 1, AFTER).unwrap();
        assert_eq!(shelf.files(), files(AFTER));
    }
}

#[test]
fn a_crash_at_any_step_leaves_the_book_as_before_or_as_after_and_undoable() {
    let finished: Vec<_> = (0..steps()).map(|step| assert_whole(&mut crashed_at(step))).collect();
    assert!(finished.is_sorted() && finished.contains(&false) && finished.contains(&true), "{finished:?}");
}

#[test]
fn a_crash_while_turning_back_is_finished_at_the_next_lock() {
    let last = steps() - 1;
    for step in last + 1..attempt(Some(last..last + 1)).2 {
        assert_whole(&mut attempt([last..last + 1, step..FOREVER]).0);
    }
}

#[test]
fn a_crash_during_recovery_is_recovered_from() {
    for step in 0.. {
        let mut shelf = crashed_after_commit();
        shelf.store.disk.faults.arm(Some(step..FOREVER));
        let recovered = shelf.store.lock().is_ok();
        assert!(assert_whole(&mut shelf));
        if recovered {
            break;
        }
    }
}

#[test]
fn a_crash_during_an_undo_leaves_it_done_or_still_to_do() {
    for step in 0.. {
        let mut shelf = attempt([]).0;
        shelf.store.disk.faults.arm(Some(step..FOREVER));
        let undone = shelf.undo().is_ok();
        assert_whole(&mut shelf);
        if undone {
            break;
        }
    }
}

#[test]
fn typing_that_fails_at_any_step_keeps_the_last_saved_text() {
    for step in 0.. {
        let shelf = Shelf::with(&[("正文/1.txt", "一")]);
        shelf.apply(CauseKind::Typing, 0, &[("正文/1.txt", "一二")]).unwrap();
        shelf.store.disk.faults.arm(Some(step..FOREVER));
        let saved = shelf.apply(CauseKind::Typing, 1, &[("正文/1.txt", "一二三")]).is_ok();
        assert_eq!(shelf.files(), files(&[("正文/1.txt", if saved { "一二三" } else { "一二" })]));
        shelf.store.disk.faults.arm([]);
        shelf.apply(CauseKind::Typing, 2, &[("正文/1.txt", "一二三四")]).unwrap();
        if saved {
            break;
        }
    }
}

#[test]
fn what_was_written_between_a_crash_and_its_recovery_is_kept() {
    for edited in ["正文/卷一/0002.txt", "正文/卷二/0003.txt", "正文/卷三/0003.txt"] {
        let mut shelf = crashed_after_commit();
        shelf.write(edited, "记事本");
        drop(shelf.restart());
        let copies = shelf.store.kept_aside();
        let [copy] = &copies[..] else { panic!("{copies:?}") };
        assert_eq!(shelf.files(), files(&[AFTER, &[(copy.as_str(), "记事本")]].concat()));
    }
}

#[test]
fn a_journal_with_lost_or_damaged_contents_turns_back() {
    for damage in [|place| fs::remove_file(place), |place| fs::write(place, "坏")] as [fn(PathBuf) -> _; 2] {
        let mut shelf = crashed_after_commit();
        damage(shelf.place(".fumai/journal/1")).unwrap();
        assert!(!assert_whole(&mut shelf));
    }
}

#[test]
fn an_unreadable_journal_is_kept_and_the_book_opens() {
    let mut shelf = crashed_after_commit();
    shelf.write(".fumai/journal/forward", "坏");
    assert!(!assert_whole(&mut shelf));
    assert_eq!(fs::read_to_string(shelf.place(".fumai/damaged-journal-1/0")).unwrap(), "新");
}

#[test]
fn a_name_that_the_disk_refuses_does_not_jam_the_book() {
    let shelf = Shelf::with(BEFORE);
    for name in [format!("正文/新卷/{}.txt", "长".repeat(300)), "book.toml/a.txt".to_owned()] {
        let fault = shelf.apply(CauseKind::Import, 0, &[("book.toml", "新"), (&name, "文")]).unwrap_err();
        assert_eq!((fault.code.as_str(), shelf.files()), ("file_unwritable", files(BEFORE)));
    }
    shelf.apply(CauseKind::Shift, 1, AFTER).unwrap();
}

#[test]
fn a_change_to_a_file_that_was_edited_meanwhile_is_refused_by_name() {
    let shelf = Shelf::with(BEFORE);
    let change = shelf.change(CauseKind::Shift, 0, AFTER);
    shelf.write("正文/卷二/0003.txt", "记事本");
    let edited = shelf.files();
    let fault = shelf.store.apply(&shelf.store.lock().unwrap(), &change).unwrap_err();
    assert!(fault.code == "changed_meanwhile" && fault.message.zh.contains("正文/卷二/0003.txt"), "{fault:?}");
    assert_eq!(shelf.files(), edited);
}

#[test]
fn a_book_that_cannot_be_written_to_still_opens_for_reading() {
    let shelf = Shelf::with(BEFORE);
    shelf.store.disk.faults.arm(Some(0..FOREVER));
    assert!(shelf.store.lock().unwrap().is_read_only());
    assert_eq!(shelf.store.scan().unwrap().len(), BEFORE.len());
    assert_eq!(shelf.apply(CauseKind::Edit, 0, AFTER).unwrap_err().code, "file_unwritable");
}

#[test]
fn a_book_that_was_moved_away_is_not_made_again() {
    let shelf = Shelf::with(BEFORE);
    fs::rename(shelf.store.root(), shelf.home.path().join("别处")).unwrap();
    assert_eq!(shelf.store.lock().unwrap_err().code, "folder_missing");
    assert_eq!(shelf.store.scan().unwrap_err().code, "folder_missing");
    assert!(!shelf.store.root().exists());
}

#[test]
fn the_lock_lets_one_writer_in_at_a_time() {
    let shelf = Shelf::with(&[("正文/1.txt", "")]);
    let append = || {
        let store = Store::open(shelf.store.root()).unwrap();
        for _ in 0..10 {
            let lock = store.lock().unwrap();
            let longer = shelf.files()["正文/1.txt"].clone() + "字";
            store.apply(&lock, &shelf.change(CauseKind::Edit, 0, &[("正文/1.txt", &longer)])).unwrap();
        }
    };
    std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(append))));
    assert_eq!(shelf.files()["正文/1.txt"], "字".repeat(30));
}
