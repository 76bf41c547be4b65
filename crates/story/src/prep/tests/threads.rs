use fumai_text::{ChapterNumber, ChapterRange};

use super::support::thread;
use crate::documents::threads::{ThreadStatus, Tier};
use crate::prep::ThreadClass::{Far, Near, Overdue, ToPlant, Unscheduled};
use crate::prep::{ThreadClass, rank_threads};
use crate::replay::Thread;

const N: ChapterNumber = ChapterNumber(42);

#[test]
fn targets_come_out_overdue_near_far_unscheduled() {
    let threads = [None, Some(48), Some(47), Some(42), Some(38)].map(|target| thread("V1", target));
    let ranked: Vec<_> = rank_threads(&threads, N, &[]).iter().map(|thread| (thread.class, thread.remaining)).collect();
    assert_eq!(ranked, [(Overdue, Some(-4)), (Overdue, Some(0)), (Near, Some(5)), (Far, Some(6)), (Unscheduled, None)]);
}

#[test]
fn within_a_class_tier_leads_then_chapters_remaining_then_id() {
    let main = Thread { tier: Tier::Main, ..thread("V20", Some(47)) };
    let threads = [thread("V10", Some(45)), thread("V9", Some(45)), thread("V11", Some(43)), main];
    let ranked: Vec<_> = rank_threads(&threads, N, &[]).into_iter().map(|thread| thread.id).collect();
    assert_eq!(ranked, ["V20", "V11", "V9", "V10"]);
}

#[test]
fn a_range_is_near_by_its_start_and_overdue_by_its_end() {
    let class = |first, last| {
        let target = Some(ChapterRange(ChapterNumber(first), ChapterNumber(last)));
        ThreadClass::of(&Thread { target, ..thread("V1", None) }, N)
    };
    assert_eq!([class(30, 42), class(30, 60), class(47, 60), class(48, 60)], [Overdue, Near, Near, Far].map(Some));
}

#[test]
fn a_planned_thread_shows_only_where_it_is_to_be_planted() {
    let class = |status, at| {
        ThreadClass::of(&Thread { status, planted_chapter: Some(ChapterNumber(at)), ..thread("V1", Some(20)) }, N)
    };
    assert_eq!([10, 42, 43].map(|at| class(ThreadStatus::Planned, at)), [None, Some(ToPlant), None]);
    assert_eq!(class(ThreadStatus::Resolved, 3), None);
}

#[test]
fn neglect_starts_after_30_chapters() {
    let neglected = |chapter| rank_threads(&[thread("V1", None)], ChapterNumber(chapter), &[])[0].neglected;
    assert_eq!([33, 34].map(neglected), [false, true]);
}
