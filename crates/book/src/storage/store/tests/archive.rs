//! Folding old changes into the archive.

use super::*;

const DAY: i64 = 24 * 60;
const NOTHING: UndoLimits = UndoLimits { changes: 0, bytes: 0, undoable: 0 };

#[test]
fn the_archive_keeps_each_days_last_version_and_all_that_was_removed() {
    let shelf = Shelf::with(&[(CHAPTER, "原稿")]);
    let [scene, as_long] = [1, 2].map(|n| format!("甲乙{}", sentence(n)));
    let [longer, next_day, last] = ["丙", "丙丁", "丙丁戊"].map(|more| format!("{as_long}{more}"));
    let typed = [(0, "甲"), (10, &scene), (20, &as_long), (30, &longer), (3 * DAY, &next_day), (3 * DAY + 10, &last)];
    typed.into_iter().for_each(|(at, text)| shelf.type_in(at, text));
    for _ in 0..2 {
        shelf.store.archive(NOTHING).unwrap();
        assert_eq!(shelf.versions(), [&last, &longer, &scene, "原稿"]);
        assert_eq!(shelf.packs().len(), 1);
    }
    shelf.type_in(4 * DAY, "新");
    shelf.store.archive(NOTHING).unwrap();
    assert_eq!(shelf.versions(), ["新", &last, &longer, &scene, "原稿"]);
}

#[test]
fn history_stops_growing_under_changes_that_remove_no_passage() {
    let shelf = Shelf::with(&[]);
    let reach = UndoLimits { changes: 500, bytes: 60_000, undoable: 3 };
    let mut sizes = Vec::new();
    for round in 0..60 {
        let prose = |n: usize| (0..50).map(|line| format!("{round}{}\n", sentence(n * 50 + line))).collect::<String>();
        let chapters: Vec<_> = (1..=10).map(|n| (format!("正文/{n}.txt"), prose(n))).collect();
        let chapters: Vec<_> = chapters.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
        shelf.apply(CauseKind::Replace, round * DAY, &chapters).unwrap();
        shelf.store.archive(reach).unwrap();
        sizes.push(shelf.history_bytes());
    }
    let largest = |rounds: &[u64]| rounds.iter().copied().max().unwrap();
    assert!(largest(&sizes[40..]) < largest(&sizes[..20]) * 11 / 10, "{sizes:?}");
    assert_eq!([shelf.undo(), shelf.undo(), shelf.undo()], [Ok(true), Ok(true), Ok(true)]);
    assert!(shelf.files()[CHAPTER].starts_with("56") && shelf.versions().last().unwrap().starts_with('0'));
}

#[test]
fn a_long_chain_of_versions_is_read_back_in_any_order() {
    let shelf = Shelf::with(&[]);
    let texts: Vec<_> = (0..70).map(|n| format!("{}{}", sentence(1000), sentence(n))).collect();
    texts.iter().for_each(|text| shelf.type_in(0, text));
    shelf.store.archive(NOTHING).unwrap();
    assert!(shelf.versions().iter().eq(texts.iter().rev()));
}

#[test]
fn a_crash_at_any_step_of_archiving_loses_no_version() {
    let texts = [1, 2, 3].map(sentence);
    for step in 0.. {
        let mut shelf = Shelf::with(&[]);
        texts.iter().for_each(|text| shelf.type_in(0, text));
        shelf.store.disk.faults.arm(Some(step..usize::MAX));
        let finished = shelf.store.archive(NOTHING).is_ok();
        drop(shelf.restart());
        assert!(shelf.versions().iter().eq(texts.iter().rev()), "step {step}");
        shelf.store.archive(NOTHING).unwrap();
        assert!(shelf.versions().iter().eq(texts.iter().rev()) && shelf.packs().len() == 1, "step {step}");
        if finished {
            break;
        }
    }
}

#[test]
fn the_archives_of_two_computers_are_joined() {
    let [first, here, there, last] = [1, 2, 3, 4].map(sentence);
    let (ours, theirs) = (Shelf::with(&[]), Shelf::with(&[(CHAPTER, &first)]));
    let send = |from: &Shelf, to: &Shelf| {
        fs::create_dir_all(to.place(".fumai/history/0")).unwrap();
        for pack in from.packs() {
            fs::copy(&pack, to.place(".fumai/history/0").join(pack.file_name().unwrap())).unwrap();
        }
    };
    ours.type_in(0, &first);
    send(&ours, &theirs);
    ours.type_in(10, &here);
    theirs.type_in(20, &there);
    [&ours, &theirs].iter().for_each(|shelf| shelf.store.archive(NOTHING).unwrap());
    send(&theirs, &ours);
    ours.write(CHAPTER, &there);
    assert_eq!(ours.versions(), [&*there, &here, &first]);
    ours.type_in(30, &last);
    ours.store.archive(NOTHING).unwrap();
    assert_eq!((ours.versions(), ours.packs().len()), (vec![last, there, here, first], 1));
}

#[test]
fn changes_that_come_back_after_several_archivings_are_not_replayed() {
    let shelf = Shelf::with(&[]);
    let mut stick = Vec::new();
    for n in 0..3 {
        shelf.apply(CauseKind::Import, n, &[(CHAPTER, &sentence(n as usize))]).unwrap();
        stick.extend(shelf.packs().into_iter().map(|pack| (fs::read(&pack).unwrap(), pack)));
        shelf.store.archive(NOTHING).unwrap();
    }
    stick.iter().for_each(|(bytes, pack)| fs::write(pack, bytes).unwrap());
    assert_eq!((shelf.versions(), shelf.undo()), ([2, 1, 0].map(sentence).to_vec(), Ok(false)));
}
