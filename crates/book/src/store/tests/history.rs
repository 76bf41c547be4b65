//! Snapshots and undo.

use super::*;
use CauseKind::{Create, Finalize, Import, Shift};

const CHAPTER: &str = "正文/1.txt";

impl Shelf {
    fn type_in(&self, at: i64, text: &str) {
        self.apply(CauseKind::Typing, at, &[(CHAPTER, text)]).unwrap();
    }

    fn versions(&self) -> Vec<String> {
        let read = |version: Version| self.store.read_version(&path(CHAPTER), &version.id).unwrap();
        self.store.versions(&path(CHAPTER)).unwrap().into_iter().map(|v| String::from_utf8(read(v)).unwrap()).collect()
    }
}

#[test]
fn repeated_undo_walks_back_past_typing_and_stops_at_the_new_book() {
    let shelf = Shelf::with(&[]);
    shelf.apply(Create, 0, &[("book.toml", "0")]).unwrap();
    shelf.apply(Import, 1, &[("book.toml", "1")]).unwrap();
    shelf.apply(Finalize, 2, &[("book.toml", "2")]).unwrap();
    let Undone { label, paths, .. } = shelf.undo().unwrap();
    assert_eq!((label, paths), (Phrase::verbatim("change 2"), vec![path("book.toml")]));
    shelf.apply(Finalize, 3, &[("book.toml", "3")]).unwrap();
    shelf.apply(CauseKind::Typing, 4, &[("book.toml", "3"), (CHAPTER, "文")]).unwrap();
    shelf.apply(Finalize, 5, &[("book.toml", "3"), (CHAPTER, "文")]).unwrap();
    assert_eq!([shelf.undo().unwrap().label.en, shelf.undo().unwrap().label.en], ["change 3", "change 1"]);
    assert_eq!(shelf.undo().unwrap_err().code, "nothing_to_undo");
    assert_eq!(shelf.files(), files(&[("book.toml", "0"), (CHAPTER, "文")]));
}

#[test]
fn an_undo_that_would_lose_later_work_is_refused_by_name_and_then_passed_over() {
    let shelf = Shelf::with(&[]);
    shelf.apply(Finalize, 0, &[("book.toml", "1")]).unwrap();
    shelf.apply(Import, 0, &[("book.toml", "1"), (CHAPTER, "导入")]).unwrap();
    shelf.apply(CauseKind::Typing, 1, &[("book.toml", "1"), (CHAPTER, "导入，续写")]).unwrap();
    let fault = shelf.undo().unwrap_err();
    assert!(fault.code == "undo_refused" && fault.message.zh.contains(CHAPTER), "{fault:?}");
    assert_eq!(shelf.undo().unwrap().paths, [path("book.toml")]);
    assert_eq!(shelf.files(), files(&[(CHAPTER, "导入，续写")]));
}

#[test]
fn typing_is_snapshotted_every_five_minutes() {
    let shelf = Shelf::with(&[(CHAPTER, "原稿")]);
    (0..12).for_each(|at| shelf.type_in(at, &at.to_string()));
    assert_eq!(shelf.versions(), ["11", "9", "4", "原稿"]);
    let newest = &shelf.store.versions(&path(CHAPTER)).unwrap()[0];
    assert_eq!((newest.at, newest.cause.kind), (minute(11), CauseKind::Typing));
}

#[test]
fn typing_over_an_outside_edit_a_long_passage_or_finalized_text_is_snapshotted_at_once() {
    let shelf = Shelf::with(&[]);
    let (long, pasted) = ("长".repeat(200), "贴".repeat(300));
    shelf.type_in(0, "起");
    shelf.write(CHAPTER, "记事本");
    shelf.type_in(0, &long);
    shelf.type_in(0, &pasted);
    shelf.type_in(0, &format!("{pasted}完"));
    shelf.apply(Finalize, 0, &[(CHAPTER, &format!("{pasted}完")), ("记录/1.json", "")]).unwrap();
    fs::remove_file(shelf.place("记录/1.json")).unwrap();
    shelf.type_in(0, &pasted);
    assert_eq!(shelf.versions(), [&pasted, &format!("{pasted}完"), &long, "记事本", "起"]);
}

#[test]
fn a_large_change_is_one_compressed_file_of_history() {
    let text = |n: usize| format!("{n}{}", "山雨欲来。".repeat(200));
    let chapters = |shift: usize| (0..600).map(|n| (format!("正文/{}.txt", n + shift), text(n))).collect::<Vec<_>>();
    let (before, after) = (chapters(0), chapters(1));
    let [before, after] = [&before, &after].map(|all| all.iter().map(|(a, b)| (&**a, &**b)).collect::<Vec<_>>());
    let shelf = Shelf::with(&before);
    shelf.apply(Shift, 0, &after).unwrap();
    assert_eq!(shelf.files(), files(&after));
    assert_eq!(fs::read_dir(shelf.place(".fumai/history/0")).unwrap().count(), 1);
    assert!(fs::metadata(shelf.place(".fumai/history/0/1")).unwrap().len() < 200_000);
    shelf.undo().unwrap();
    assert_eq!(shelf.files(), files(&before));
}

#[test]
fn history_runs_on_from_one_shelf_to_the_next() {
    let shelf = Shelf::with(&[(CHAPTER, "0")]);
    shelf.apply(Import, 0, &[(CHAPTER, "1")]).unwrap();
    fs::rename(shelf.place(".fumai/history/0/1"), shelf.place(".fumai/history/0/255")).unwrap();
    shelf.apply(Import, 1, &[(CHAPTER, "2")]).unwrap();
    assert!(shelf.place(".fumai/history/1/256").exists());
    assert_eq!(shelf.versions(), ["2", "1", "0"]);
    shelf.undo().and_then(|_| shelf.undo()).unwrap();
    assert_eq!(shelf.files()[CHAPTER], "0");
}

#[test]
fn damaged_history_refuses_the_undo_but_not_the_next_save() {
    for kept in [0.0, 0.3, 0.6] {
        let shelf = Shelf::with(&[(CHAPTER, "原稿")]);
        shelf.apply(Import, 0, &[(CHAPTER, "导入")]).unwrap();
        let pack = fs::read(shelf.place(".fumai/history/0/1")).unwrap();
        fs::write(shelf.place(".fumai/history/0/1"), &pack[..(pack.len() as f64 * kept) as usize]).unwrap();
        assert_eq!(shelf.undo().unwrap_err().code, "history_damaged");
        assert_eq!(shelf.undo().unwrap_err().code, "nothing_to_undo");
        shelf.type_in(1, "续写");
    }
}

#[test]
fn a_rename_that_changes_only_case_is_made_and_undone() {
    let shelf = Shelf::with(&[("正文/abc.txt", "文")]);
    shelf.apply(CauseKind::Edit, 0, &[("正文/Abc.txt", "文")]).unwrap();
    assert_eq!(shelf.files(), files(&[("正文/Abc.txt", "文")]));
    shelf.undo().unwrap();
    assert_eq!(shelf.files(), files(&[("正文/abc.txt", "文")]));
}

#[test]
fn old_typing_is_thinned_but_for_cut_passages_and_undo_still_works() {
    const DAY: i64 = 24 * 60;
    let shelf = Shelf::with(&[(CHAPTER, "原稿")]);
    shelf.apply(Finalize, 0, &[(CHAPTER, "原稿"), ("记录/1.json", "")]).unwrap();
    let long = "长".repeat(200);
    let (recent, last) = (40 * DAY, 50 * DAY);
    let typed =
        [(10, "一"), (20, &long), (30, "三"), (200, "四"), (recent, "五"), (recent + 10, "六"), (recent + 70, "七")];
    for (at, text) in typed.into_iter().chain([(last, "八"), (last + 10, "九")]) {
        shelf.apply(CauseKind::Typing, at, &[(CHAPTER, text), ("记录/1.json", "")]).unwrap();
    }
    shelf.store.thin(minute(last + 20)).unwrap();
    assert_eq!(shelf.versions(), ["九", "八", "七", "六", "四", &long, "原稿"]);
    assert!(
        shelf.store.versions(&path(CHAPTER)).unwrap().iter().all(|version| version.cause.kind != CauseKind::Outside)
    );
    shelf.undo().unwrap();
    assert_eq!(shelf.files(), files(&[(CHAPTER, "九")]));
}
