//! Changes to what the chapter set up: its threads, and the promise of its ending.

use fumai_text::{ChapterNumber, Phrase, phrase, sentence};

use super::Revision;
use super::change::{Change, Dependant, Reliance, Topic};
use super::edition::{Beat, Edition};
use super::rewrite::Rewrite;
use super::walk::abridged;
use crate::documents::threads::ThreadStatus;
use crate::prose::sentence_about;
use crate::replay::thread_event_label;

/// What a later chapter does with a thread.
pub struct LaterBeat {
    pub chapter: ChapterNumber,
    pub thread: String,
    pub status: ThreadStatus,
    pub quote: String,
}

impl Edition {
    fn plantings_not_in<'a>(&'a self, now: &'a Self) -> impl Iterator<Item = &'a Beat> {
        self.beats.iter().filter(|beat| beat.status == ThreadStatus::Planted && !now.does(&beat.thread, beat.status))
    }

    fn endings_not_in<'a>(&'a self, was: &'a Self) -> impl Iterator<Item = &'a Beat> {
        self.beats.iter().filter(|beat| !beat.status.is_open() && !was.does(&beat.thread, beat.status))
    }

    /// The threads whose later beats a [`Revision`] needs.
    pub fn threads_in_doubt<'a>(&'a self, now: &'a Self) -> impl Iterator<Item = &'a str> {
        self.plantings_not_in(now).chain(now.endings_not_in(self)).map(|beat| beat.thread.as_str())
    }
}

impl Revision<'_> {
    pub(super) fn changes_of_threads(&self, rewrite: &Rewrite) -> Vec<Change> {
        let is_gone = |beat: &&Beat| {
            let is_retold = |sentence: &&str| sentence_about(sentence, self.content(beat)).is_some();
            let is_lost = !beat.quote.is_empty() && !rewrite.has_much_of(&beat.quote);
            rewrite.new.trim().is_empty() || (is_lost && !rewrite.added.iter().any(is_retold))
        };
        let unplanted = self.was.plantings_not_in(self.now).filter(is_gone).map(|beat| {
            let name = abridged(self.content(beat));
            let summary = phrase!("不再埋下伏笔“{name}”", "No longer plants \"{name}\"");
            let change =
                Change::new(Topic::Thread, beat.thread.clone(), summary, &beat.quote, rewrite.successor(&beat.quote));
            self.with_later_beats(change, |event| {
                phrase!("这里{event}的伏笔，前面没有埋过", "It is {event} here without having been planted"; event)
            })
        });
        let ended = self.now.endings_not_in(self.was).filter(|beat| !rewrite.had(&beat.quote)).map(|beat| {
            let name = abridged(self.content(beat));
            let event = thread_event_label(beat.status);
            let summary = phrase!("伏笔“{name}”提前在这一章{event}", "\"{name}\" is now {event} here"; event);
            let change =
                Change::new(Topic::Thread, beat.thread.clone(), summary, rewrite.predecessor(&beat.quote), &beat.quote);
            self.with_later_beats(
                change,
                |event| phrase!("伏笔已经了结，这里又{event}了一次", "It is {event} here after it has ended"; event),
            )
        });
        unplanted.chain(ended).collect()
    }

    pub(super) fn broken_promise(&self, rewrite: &Rewrite) -> Option<Change> {
        let promise = self.was.promise.as_ref()?;
        let (chapter, opening) = self.sequel?;
        let text = &promise.text;
        let made_now = self.now.promise.as_ref();
        if made_now.is_some_and(|now| now.text == *text) || rewrite.has_much_of(&promise.quote) {
            return None;
        }
        let summary = phrase!("结尾不再许下“{text}”", "The ending no longer promises \"{text}\"");
        let ending = sentence::split(rewrite.new).last().unwrap_or_default();
        let message = phrase!("这一章接的是原来的结尾", "This chapter answers the old ending");
        let now = made_now.map_or(ending, |now| &now.quote);
        let change = Change::new(Topic::Promise, text.clone(), summary, &promise.quote, now);
        Some(Change { dependants: vec![Dependant::new(Reliance::Payoff, chapter, opening, message)], ..change })
    }

    fn content<'a>(&'a self, beat: &'a Beat) -> &'a str {
        self.threads.iter().find(|row| row.id == beat.thread).map_or(&beat.thread, |row| &row.content)
    }

    /// Those up to the chapter that plants the thread anew, if one does.
    fn with_later_beats(&self, change: Change, message: impl Fn(Phrase) -> Phrase) -> Change {
        let beats =
            self.later_beats.iter().filter(|beat| beat.thread == change.key && self.later.contains(beat.chapter));
        let dependants = beats
            .take_while(|beat| beat.status != ThreadStatus::Planted)
            .filter(|beat| beat.status != ThreadStatus::Abandoned)
            .map(|beat| {
                Dependant::new(Reliance::Payoff, beat.chapter, &beat.quote, message(thread_event_label(beat.status)))
            })
            .collect();
        Change { dependants, ..change }
    }
}
