//! Threads (伏笔) at any chapter: the table's cells and the records' ops feed one replay.

use super::Moment;
use crate::documents::threads::{ThreadRow, ThreadStatus, Tier};
use crate::prelude::*;

/// One `foreshadow` op of a record or of a pending reading.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ThreadEvent {
    pub chapter: ChapterNumber,
    pub thread: String,
    pub status: ThreadStatus,
    pub pending: bool,
    /// The passage that plants the thread. Empty for any other event.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub planting: String,
    /// What readers know of it after this event.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
}

/// What readers last learnt of a thread.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ThreadNews {
    pub chapter: ChapterNumber,
    pub text: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Thread {
    pub id: String,
    pub content: String,
    pub tier: Tier,
    pub status: ThreadStatus,
    /// Where it was planted or, while it is planned, is to be.
    pub planted_chapter: Option<ChapterNumber>,
    pub target: Option<ChapterRange>,
    pub target_text: String,
    pub advanced_chapters: Vec<ChapterNumber>,
    pub ended_chapter: Option<ChapterNumber>,
    /// The chapter of its latest event.
    pub last_touched: Option<ChapterNumber>,
    /// None while `content` says all that is known.
    pub news: Option<ThreadNews>,
    /// Its status rests on a reading that is not finalized yet.
    pub pending: bool,
}

/// A thread's event: its chapter (None for the start of the book), its new status, and whether it is pending.
type ThreadStep = (Option<ChapterNumber>, ThreadStatus, bool);

/// Every thread of the table, in its order. One that is planted later than `moment` is still planned.
pub fn threads_at(rows: &[ThreadRow], events: &[ThreadEvent], moment: Moment) -> Vec<Thread> {
    let mut recorded: HashMap<&str, Vec<&ThreadEvent>> = HashMap::new();
    for event in events {
        recorded.entry(&event.thread).or_default().push(event);
    }
    rows.iter().map(|row| replay(row, &recorded.remove(row.id.as_str()).unwrap_or_default(), moment)).collect()
}

fn replay(row: &ThreadRow, events: &[&ThreadEvent], moment: Moment) -> Thread {
    let mut steps: Vec<ThreadStep> =
        events.iter().map(|event| (Some(event.chapter), event.status, event.pending)).collect();
    let news = events.iter().rfind(|event| moment.has_seen(event.chapter) && !row.content.contains(&event.detail));
    // The table may say that a thread ended without saying where; a record may know.
    let ended_throughout =
        row.status.has_ended() && row.ended_chapter.is_none() && !steps.iter().any(|step| step.1.has_ended());
    steps.extend(table_steps(row));
    steps.retain(|(chapter, ..)| chapter.is_none_or(|chapter| moment.has_seen(chapter)));
    steps.sort_unstable();
    let chapters_of = |wanted| steps.iter().filter(move |step| step.1 == wanted).filter_map(|step| step.0);
    let (last_touched, status, pending) = steps.last().copied().unwrap_or((None, ThreadStatus::Planned, false));
    let mut advanced_chapters: Vec<_> = chapters_of(ThreadStatus::Advanced).collect();
    advanced_chapters.dedup();
    let status = match status {
        _ if ended_throughout => row.status,
        ThreadStatus::Planted if row.status == ThreadStatus::Advanced && row.advanced_chapters.is_empty() => row.status,
        _ => status,
    };
    Thread {
        id: row.id.clone(),
        content: row.content.clone(),
        tier: row.tier,
        status,
        planted_chapter: chapters_of(ThreadStatus::Planted).next().or(row.planted_chapter),
        target: row.target,
        target_text: row.target_text.clone(),
        advanced_chapters,
        ended_chapter: last_touched.filter(|_| status.has_ended() && !ended_throughout),
        last_touched,
        news: news.map(|event| ThreadNews { chapter: event.chapter, text: event.detail.clone() }),
        pending,
    }
}

fn table_steps(row: &ThreadRow) -> Vec<ThreadStep> {
    if row.status == ThreadStatus::Planned {
        return Vec::new();
    }
    let advances = row.advanced_chapters.iter().map(|chapter| (Some(*chapter), ThreadStatus::Advanced, false));
    let ending = row.ended_chapter.filter(|_| !row.status.is_open()).map(|chapter| (Some(chapter), row.status, false));
    [(row.planted_chapter, ThreadStatus::Planted, false)].into_iter().chain(advances).chain(ending).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use ThreadStatus::{Advanced, Planned, Planted, Resolved};

    /// The status after chapters 2, 3, 6 and 9 of a thread that the table plants in chapter 3.
    fn history(status: ThreadStatus, ended: Option<u32>, events: &[(u32, ThreadStatus)]) -> [ThreadStatus; 4] {
        let row = ThreadRow {
            id: "V1".into(),
            status,
            planted_chapter: Some(ChapterNumber(3)),
            ended_chapter: ended.map(ChapterNumber),
            ..ThreadRow::default()
        };
        let event = |&(chapter, status): &(u32, ThreadStatus)| ThreadEvent {
            planting: String::new(),
            detail: String::new(),
            chapter: ChapterNumber(chapter),
            thread: "V1".into(),
            status,
            pending: false,
        };
        let events: Vec<_> = events.iter().map(event).collect();
        [2, 3, 6, 9]
            .map(|at| threads_at(std::slice::from_ref(&row), &events, Moment::after(ChapterNumber(at)))[0].status)
    }

    #[test]
    fn the_latest_event_wins() {
        assert_eq!(history(Planted, None, &[(5, Advanced), (8, Resolved)]), [Planned, Planted, Advanced, Resolved]);
        assert_eq!(history(Resolved, Some(5), &[(8, Advanced)]), [Planned, Planted, Resolved, Advanced]);
    }

    #[test]
    fn a_planned_thread_waits_for_a_record_to_plant_it() {
        assert_eq!(history(Planned, None, &[]), [Planned; 4]);
        assert_eq!(history(Planned, None, &[(6, Planted)]), [Planned, Planned, Planted, Planted]);
    }

    #[test]
    fn an_ending_with_no_chapter_counts_from_the_start_unless_a_record_dates_it() {
        assert_eq!(history(Resolved, None, &[(5, Advanced)]), [Resolved; 4]);
        assert_eq!(history(Resolved, None, &[(8, Resolved)]), [Planned, Planted, Planted, Resolved]);
    }
}
