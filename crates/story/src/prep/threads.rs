//! Which threads (伏笔) are urgent, and in what order.

use std::cmp::Reverse;

use fumai_text::markup;

use crate::cast::Cast;
use crate::documents::threads::{ThreadStatus, Tier};
use crate::prelude::*;
use crate::recall::is_function_word;
use crate::replay::{Thread, ThreadNews};

const NEAR: i32 = 5;
const RECENT: i32 = 5;
const NEGLECTED_AFTER: i32 = 30;
const LONG_OVERDUE: i32 = 10;
const MOST_IN_PLAN: usize = 6;
/// Of the main threads, and of the lately touched, that neither the plan nor a target calls for.
const MOST_UNCALLED: usize = 3;
/// A text that shares this many characters in a row with a thread counts as mentioning it.
const TELLING_RUN: usize = 4;

vocabulary!(ThreadClass {
    Overdue = "overdue", "超期", "overdue";
    Near = "near", "近期", "near";
    Far = "far", "远期", "far";
    Unscheduled = "unscheduled", "未排期", "unscheduled";
    ToPlant = "to_plant", "本章埋下", "to plant";
});

impl ThreadClass {
    /// For a thread as it stands before `chapter`. None when it has ended or is to be planted elsewhere.
    pub(crate) fn of(thread: &Thread, chapter: ChapterNumber) -> Option<Self> {
        if thread.status == ThreadStatus::Planned {
            return (thread.planted_chapter == Some(chapter)).then_some(Self::ToPlant);
        }
        thread.status.is_open().then(|| match thread.target {
            None => Self::Unscheduled,
            Some(target) if target.last() <= chapter => Self::Overdue,
            Some(target) if target.first().since(chapter) <= NEAR => Self::Near,
            Some(_) => Self::Far,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefThread {
    pub id: String,
    pub content: String,
    pub news: Option<ThreadNews>,
    pub tier: Tier,
    pub class: ThreadClass,
    pub planted_chapter: Option<ChapterNumber>,
    pub last_touched: Option<ChapterNumber>,
    pub target: Option<ChapterRange>,
    pub target_text: String,
    /// Chapters to the end of its target; negative once that has passed.
    pub remaining: Option<i32>,
    /// Untouched for more than 30 chapters, not counting those that nobody has read.
    pub neglected: bool,
    pub recently_touched: bool,
    pub in_plan: bool,
    /// The points that the last chapter's reader handed on name it, and so say how it stands.
    pub handed_on: bool,
}

/// Why a thread is listed where there is no room for all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    ToPlant,
    InPlan,
    MainAndDue,
    Due,
    Main,
    Lately,
}

/// The threads that a chapter may well touch, in their own order. `most_due` holds for the main ones and for the rest
/// alike. One that nothing calls for is left out if the last reader has handed it on, and a neglected main one if
/// another main one is live.
pub(super) fn foremost(threads: &[BriefThread], most_due: usize) -> Vec<BriefThread> {
    let mut claims: Vec<_> = (0..threads.len()).filter_map(|at| Some((threads[at].claim()?, at))).collect();
    claims.sort_by_key(|&(claim, at)| (claim, Reverse(threads[at].last_touched.filter(|_| claim != Claim::Due))));
    let most = |claim| match claim {
        Claim::ToPlant => usize::MAX,
        Claim::InPlan => MOST_IN_PLAN,
        Claim::MainAndDue | Claim::Due => most_due,
        Claim::Main | Claim::Lately => MOST_UNCALLED,
    };
    let of_each = claims.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.iter().take(most(alike[0].0)));
    let has_live_main = threads.iter().any(|thread| thread.tier == Tier::Main && !thread.neglected);
    let is_idle = |thread: &BriefThread| thread.handed_on || (thread.neglected && has_live_main);
    let untold = of_each.filter(|&&(claim, at)| claim != Claim::Main || !is_idle(&threads[at]));
    let places: BTreeSet<_> = untold.map(|(_, at)| *at).collect();
    places.into_iter().map(|at| threads[at].clone()).collect()
}

impl BriefThread {
    fn claim(&self) -> Option<Claim> {
        match self.class {
            ThreadClass::ToPlant => Some(Claim::ToPlant),
            _ if self.in_plan => Some(Claim::InPlan),
            ThreadClass::Overdue | ThreadClass::Near if !self.is_long_dead() => {
                Some(if self.tier == Tier::Main { Claim::MainAndDue } else { Claim::Due })
            }
            _ if self.tier == Tier::Main => Some(Claim::Main),
            _ => (self.recently_touched && !self.handed_on).then_some(Claim::Lately),
        }
    }

    /// Long overdue, long untouched and not in the plan: the author has most likely moved on.
    pub fn is_long_dead(&self) -> bool {
        let Some((target, remaining)) = self.target.zip(self.remaining) else { return false };
        let untouched = target.last().since(self.last_touched.unwrap_or_default()) - remaining;
        self.class == ThreadClass::Overdue && untouched.min(-remaining) > LONG_OVERDUE && !self.in_plan
    }
}

/// A text with its short runs of characters indexed, so that hundreds of threads can be looked up quickly.
pub struct IndexedText<'a> {
    text: &'a str,
    runs: HashSet<&'a str>,
}

impl<'a> IndexedText<'a> {
    /// A run that overlaps someone's name tells nothing: half the threads name the lead. Nor does 现在在哪.
    pub fn of(text: &'a str, cast: &Cast) -> Self {
        let mut from = 0;
        let names = cast.mentions(text).into_iter().map(|mention| mention.bytes).chain(Some(text.len()..text.len()));
        let between = names.map(|name| &text[std::mem::replace(&mut from, name.end)..name.start]);
        let is_telling = |run: &&str| run.chars().filter(|&c| !is_function_word(c)).count() > TELLING_RUN / 2;
        Self { text, runs: between.flat_map(runs).filter(is_telling).collect() }
    }

    /// Whether the text has the thread's id, its whole content or a run of characters from it.
    pub fn names(&self, thread: &BriefThread) -> bool {
        let BriefThread { id, content, .. } = thread;
        has_id(self.text, id)
            || (!content.is_empty() && self.text.contains(content))
            || runs(content).any(|run| self.runs.contains(run))
    }
}

/// V1 is not in V10.
pub(super) fn has_id(text: &str, id: &str) -> bool {
    let joins = |c: char| c.is_ascii_alphanumeric();
    let stands_alone = |(at, _)| !text[..at].ends_with(joins) && !text[at + id.len()..].starts_with(joins);
    id.contains(char::is_alphabetic) && text.contains(id) && text.match_indices(id).any(stands_alone)
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).flat_map(|clause| {
        let ends = clause.char_indices().map(|(at, c)| at + c.len_utf8()).skip(TELLING_RUN - 1);
        clause.char_indices().zip(ends).map(|((start, _), end)| &clause[start..end])
    })
}

/// The threads that have a class before `chapter`: by class, tier, chapters remaining, then id. `unread` is in order.
pub fn rank_threads(threads: &[Thread], chapter: ChapterNumber, unread: &[ChapterNumber]) -> Vec<BriefThread> {
    let row = |thread: &Thread| {
        let class = ThreadClass::of(thread, chapter)?;
        let untouched = chapter.since(thread.last_touched.unwrap_or_default());
        let unread_before = |end: ChapterNumber| unread.partition_point(|own| *own < end) as i32;
        let unread_since = unread_before(chapter) - unread_before(thread.last_touched.unwrap_or_default().plus(1));
        Some(BriefThread {
            id: thread.id.clone(),
            content: markup::plain(&thread.content),
            news: thread.news.clone(),
            tier: thread.tier,
            class,
            planted_chapter: thread.planted_chapter,
            last_touched: thread.last_touched,
            target: thread.target,
            target_text: thread.target_text.clone(),
            remaining: thread.target.map(|target| target.last().since(chapter)),
            neglected: class != ThreadClass::ToPlant && untouched - unread_since > NEGLECTED_AFTER,
            recently_touched: thread.last_touched.is_some() && untouched <= RECENT,
            in_plan: false,
            handed_on: false,
        })
    };
    let mut ranked: Vec<_> = threads.iter().filter_map(row).collect();
    ranked.sort_by(|a, b| order(a).cmp(&order(b)));
    ranked
}

/// Ids go by their number, so that V9 comes before V10.
fn order(thread: &BriefThread) -> impl Ord + '_ {
    let prefix = thread.id.trim_end_matches(|c: char| c.is_ascii_digit());
    (thread.class, thread.tier, thread.remaining, prefix, thread.id[prefix.len()..].parse::<u64>().ok())
}
