//! Why a step of the review is refused.

use fumai_story::check::{Report, Verdict};
use fumai_story::summary::Moved;

use crate::prelude::*;

faults! {
    pub(super) enum ReviewError<'a> {
        PassageNotFound(chapter: ChapterNumber) => "passage_not_found",
            phrase!("第{chapter}章的正文里找不到选中的这段话", "That passage is not in the prose of chapter {chapter}"),
            phrase!("请在正文里重新选一段。", "Select a passage of the story itself.");
        InvalidChange(cause: Phrase) => "change_invalid",
            cause;
        OtherProse(chapter: ChapterNumber) => "reading_outdated",
            phrase!("第{chapter}章的正文在审读之后改过", "Chapter {chapter} has changed since it was read"),
            phrase!(
                "小改可以沿用原来的审读，否则请重新审一遍。",
                "After a small edit, accept the reading again; otherwise review it anew."
            );
        QuotationsGone(chapter: ChapterNumber) => "quotations_gone",
            phrase!(
                "第{chapter}章的审读所依据的句子，有的已经不在了",
                "Some sentences that the reading of chapter {chapter} rests on are gone"
            ),
            phrase!("请重新审一遍。", "Review it anew.");
        StateMoved(chapter: ChapterNumber, moved: &'a [Moved]) => "state_moved",
            phrase!(
                "第{chapter}章审读之后，前文的状态变了：{moved}",
                "The state before chapter {chapter} has changed since it was read: {moved}";
                moved = Phrase::list(moved.iter().map(|Moved { what, was, now }| {
                    phrase!("{what}（原是“{was}”，现为“{now}”）", "{what} (was \"{was}\", now \"{now}\")")
                }))
            ),
            phrase!(
                "确认本章仍然接得上，就按新状态重新对齐。",
                "If the chapter still follows, re-base it on the new state."
            );
    }
}

pub(super) fn not_passed(report: &Report) -> Fault {
    let chapter = report.chapter;
    let score = report.overall_score;
    let hard = report.hard_violations.iter().map(|violation| violation.description.clone());
    let soft =
        report.soft_suggestions.iter().filter(|finding| !finding.waived).map(|finding| finding.description.clone());
    let causes = if report.hard_violations.is_empty() { Phrase::list(soft) } else { Phrase::list(hard) };
    let advice = if report.verdict == Verdict::Conditional {
        phrase!(
            "改一改，或立一份破例约定；不打算改也可以照原样记录。",
            "Mend it or sign a contract; or record it as is."
        )
    } else {
        phrase!("改过再审；不打算改也可以照原样记录。", "Mend it and check again; or record it as is.")
    };
    Fault::new("not_passed", phrase!("第{chapter}章没有通过（{score}分）：{causes}", "Chapter {chapter} did not pass ({score}): {causes}"; causes)).advise(advice)
}
