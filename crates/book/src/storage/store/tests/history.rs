//! Versions of typing, and the files that history is kept in.

use CauseKind::{Finalize, Import, Shift};

use super::*;

#[test]
fn typing_leaves_a_version_every_five_minutes() {
    let shelf = Shelf::with(&[(CHAPTER, "原稿")]);
    (0..12).for_each(|at| shelf.type_in(at, &at.to_string()));
    assert_eq!(shelf.versions(), ["11", "9", "4", "原稿"]);
    let newest = &shelf.store.versions(&path(CHAPTER)).unwrap()[0];
    assert_eq!((newest.at, newest.cause.kind), (minute(11), CauseKind::Typing));
}

#[test]
fn typing_over_an_outside_edit_a_long_passage_or_finalized_text_leaves_a_version_at_once() {
    let shelf = Shelf::with(&[]);
    let long = "长".repeat(200);
    let pasted = "贴".repeat(300);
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
fn what_backspace_takes_is_kept_whole_however_slowly_it_goes() {
    let whole: Vec<_> = (0..12).flat_map(|n| sentence(n).replace('。', "，").chars().collect::<Vec<_>>()).collect();
    for at_a_time in [1, 5, 40] {
        let shelf = Shelf::with(&[(CHAPTER, "")]);
        let text = |length: usize| whole[..length].iter().collect::<String>();
        let growing = (13..=whole.len()).step_by(13);
        let shrinking = (whole.len() - 80..whole.len()).step_by(at_a_time).rev();
        growing.chain(shrinking).for_each(|length| shelf.type_in(0, &text(length)));
        assert_eq!(shelf.versions(), [text(whole.len() - 80), text(whole.len()), String::new()]);
    }
}

#[test]
fn a_correction_leaves_no_version_but_a_short_sentence_does() {
    let shelf = Shelf::with(&[(CHAPTER, "")]);
    for text in ["他推开们", "他推开", "他推开门，", "他推开门，说：好。", "他推开门，"] {
        shelf.type_in(0, text);
    }
    assert_eq!(shelf.versions(), ["他推开门，", "他推开门，说：好。", ""]);
}

#[test]
fn words_typed_and_all_deleted_again_are_kept() {
    let shelf = Shelf::with(&[(CHAPTER, "原稿")]);
    let longer = format!("原稿{}", sentence(1));
    [&longer, "原稿"].into_iter().for_each(|text| shelf.type_in(0, text));
    assert_eq!(shelf.versions(), ["原稿", &longer, "原稿"]);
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
    assert!(shelf.packs().len() == 1 && shelf.history_bytes() < 200_000);
    shelf.undo().unwrap();
    assert_eq!(shelf.files(), files(&before));
}

#[test]
fn history_runs_on_from_one_shelf_to_the_next() {
    let shelf = Shelf::with(&[(CHAPTER, "0")]);
    shelf.apply(Import, 0, &[(CHAPTER, "1")]).unwrap();
    fs::rename(&shelf.packs()[0], shelf.place(".fumai/history/0/255")).unwrap();
    shelf.apply(Import, 1, &[(CHAPTER, "2")]).unwrap();
    assert!(shelf.packs()[1].starts_with(shelf.place(".fumai/history/1")));
    assert_eq!(shelf.versions(), ["2", "1", "0"]);
    shelf.undo().and_then(|_| shelf.undo()).unwrap();
    assert_eq!(shelf.files()[CHAPTER], "0");
}

#[test]
fn a_change_that_a_sync_tool_renamed_or_copied_counts_once() {
    let shelf = Shelf::with(&[(CHAPTER, "0")]);
    shelf.apply(Import, 0, &[(CHAPTER, "1")]).unwrap();
    fs::copy(&shelf.packs()[0], shelf.place(".fumai/history/0/1 (林的冲突副本 2026-03-01)")).unwrap();
    fs::rename(&shelf.packs()[1], shelf.place(".fumai/history/0/1.sync-conflict-20260301-101500-ABCDEFG")).unwrap();
    assert_eq!(shelf.versions(), ["1", "0"]);
    assert_eq!([shelf.undo(), shelf.undo()], [Ok(true), Ok(false)]);
}

#[test]
fn an_id_cannot_name_a_file_outside_history() {
    let shelf = Shelf::with(&[]);
    for name in ["1/../../../book.toml", "../1", ""] {
        let id = VersionId { hash: ContentHash::of(b""), change: serde_json::from_value(name.into()).unwrap() };
        assert_eq!(shelf.store.read_version(&path(CHAPTER), &id).unwrap_err().code, "path_invalid");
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
