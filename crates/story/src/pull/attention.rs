//! The few things most worth the author's attention. Recent chapters come before older ones.

use super::{PatternRun, Point};
use crate::prelude::*;
use crate::profile::Profile;

const SHOWN: usize = 3;
/// How many of the latest chapters count as recent.
const RECENT: usize = 10;
/// The same lapse in this many recent chapters is a habit.
const HABIT: usize = 3;
/// The mean of this many latest scores is compared with that of the chapters before them.
const TREND: usize = 5;
const NOTICEABLE_FALL: u32 = 8;
const FULL_PASS: u32 = 85;
/// A chapter under this percentage of the book's median length is short.
const SHORT: u32 = 60;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Attention {
    pub finding: Phrase,
    pub advice: Phrase,
    pub lead: AttentionLead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Type)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum AttentionLead {
    Chapter { chapter: ChapterNumber },
    Tagging,
}

/// Repeated faults are reported even in published chapters, since the next chapter can break the pattern. Advice to fix
/// one chapter is given only for those after `published`.
pub fn attention(
    points: &[Point],
    runs: &[PatternRun],
    profile: &Profile,
    published: Option<ChapterNumber>,
) -> Vec<Attention> {
    let recent = &points[points.len().saturating_sub(RECENT)..];
    let unpublished = &points[points.partition_point(|point| Some(point.chapter()) <= published)..];
    let (earlier_unpublished, recent_unpublished) = unpublished.split_at(unpublished.len().saturating_sub(RECENT));
    let is_recent = |run: &&PatternRun| recent.first().is_some_and(|first| run.chapters.1 >= first.chapter());
    let older_runs = runs.iter().filter(|run| !is_recent(run) && Some(run.chapters.1) > published);
    let found = [
        failed(recent_unpublished),
        mendable(recent_unpublished, profile),
        runs.last().filter(is_recent).map(repeated),
        weak_endings(recent, profile),
        few_payoffs(recent),
        falling_scores(recent),
        stale(unpublished),
        lowest_score(recent_unpublished),
        untagged(points).filter(|_| recent.iter().chain(unpublished).any(Point::awaits_tag)),
        failed(earlier_unpublished).filter(|_| !recent_unpublished.iter().any(Point::failed)),
        older_runs.max_by_key(|run| run.chapters.1.since(run.chapters.0)).map(repeated),
        short_chapter(points, recent_unpublished),
    ];
    found.into_iter().flatten().take(SHOWN).collect()
}

fn at(chapter: ChapterNumber, finding: Phrase, advice: Phrase) -> Attention {
    Attention { finding, advice, lead: AttentionLead::Chapter { chapter } }
}

/// How many chapters match, and the last of them.
fn tally(points: &[Point], is_so: impl Fn(&Point) -> bool) -> Option<(usize, ChapterNumber)> {
    points.iter().filter(|point| is_so(point)).zip(1..).last().map(|(point, count)| (count, point.chapter()))
}

fn failed(points: &[Point]) -> Option<Attention> {
    let (count, last) = tally(points, Point::failed)?;
    let finding = match count {
        1 => phrase!("第{last}章没过审就定了稿", "Chapter {last} was finalized without passing"),
        _ => phrase!(
            "第{last}章等{count}章没过审就定了稿",
            "{count} chapters up to {last} were finalized without passing"
        ),
    };
    Some(at(last, finding, phrase!("看看卡在哪一条，改好再定一次。", "See what it broke, mend it and finalize again.")))
}

/// Advice on the first weak chapter that is reviewed but not yet finalized.
fn mendable(recent: &[Point], profile: &Profile) -> Option<Attention> {
    recent.iter().filter(|point| point.pulse.reviewed && point.outcome.is_none()).find_map(|point| {
        let chapter = point.chapter();
        let finding = match (point.ends_weakly(profile), point.lacks_payoffs()) {
            (true, true) => {
                phrase!("第{chapter}章钩子偏弱，兑现也不够", "Chapter {chapter} ends weakly and pays off too little")
            }
            (true, false) => phrase!("第{chapter}章的结尾还留不住人", "Chapter {chapter} ends weakly"),
            (false, true) => phrase!("第{chapter}章兑现还不够", "Chapter {chapter} pays off too little"),
            (false, false) => return None,
        };
        Some(at(chapter, finding, phrase!("还没定稿，现在改正好。", "It is not finalized yet, so now is the time.")))
    })
}

fn repeated(run: &PatternRun) -> Attention {
    let ChapterRange(first, last) = run.chapters;
    let advice = phrase!(
        "第{first}–{last}章。换个写法，别让读者猜到套路。",
        "Chapters {first}–{last}. Vary it before readers see the pattern."
    );
    at(last, run.description.clone(), advice)
}

fn weak_endings(recent: &[Point], profile: &Profile) -> Option<Attention> {
    let is_weak = |point: &Point| point.ends_weakly(profile);
    let (count, last) = tally(recent, is_weak).filter(|(count, _)| *count >= HABIT)?;
    let among = recent.len();
    let finding =
        phrase!("最近{among}章有{count}章结尾留不住人", "{count} of the last {among} endings are weak or have no hook");
    let advice =
        phrase!("把悬而未决写具体：谁、何时、输了会怎样。", "Make what hangs concrete: who, when, and what is lost.");
    Some(at(last, finding, advice))
}

fn few_payoffs(recent: &[Point]) -> Option<Attention> {
    let (count, last) = tally(recent, Point::lacks_payoffs).filter(|(count, _)| *count >= HABIT)?;
    let among = recent.len();
    let finding =
        phrase!("最近{among}章有{count}章兑现不够", "{count} of the last {among} chapters pay off too little");
    let advice = phrase!("读者等得久了，给一点到手的东西。", "Readers have waited a while. Hand them something.");
    Some(at(last, finding, advice))
}

fn worst(points: &[Point]) -> Option<(u32, ChapterNumber)> {
    points.iter().rev().filter_map(|point| Some((point.score()?, point.chapter()))).min_by_key(|(score, _)| *score)
}

fn falling_scores(recent: &[Point]) -> Option<Attention> {
    let mean = |points: &[Point]| {
        let scores: Vec<_> = points.iter().filter_map(Point::score).collect();
        (scores.len() >= HABIT).then(|| scores.iter().sum::<u32>() / scores.len() as u32)
    };
    let (before, latest) = recent.split_at(recent.len().saturating_sub(TREND));
    let was = mean(before)?;
    let now = mean(latest)?;
    let (_, lowest) = worst(latest)?;
    let finding =
        phrase!("最近{TREND}章的均分从{was}掉到{now}", "The mean score fell from {was} to {now} in {TREND} chapters");
    let advice = phrase!("先看其中最低的一章。", "Start with the lowest of them.");
    (now + NOTICEABLE_FALL <= was).then(|| at(lowest, finding, advice))
}

fn stale(points: &[Point]) -> Option<Attention> {
    let (count, last) = tally(points, |point| point.stale)?;
    let finding = match count {
        1 => phrase!("第{last}章定稿后又改过", "Chapter {last} has changed since it was finalized"),
        _ => phrase!("有{count}章定稿后又改过", "{count} chapters have changed since they were finalized"),
    };
    let advice = phrase!("图上还是改之前的样子，去确认一下。", "The charts still show the old text. Confirm the new.");
    Some(at(last, finding, advice))
}

fn lowest_score(recent: &[Point]) -> Option<Attention> {
    let (score, chapter) = worst(recent).filter(|(score, _)| *score < FULL_PASS)?;
    let is_told_already = recent.iter().any(|point| point.chapter() == chapter && point.failed());
    let finding =
        phrase!("第{chapter}章{score}分，是近来最低的", "Chapter {chapter} scored {score}, the lowest of late");
    (!is_told_already).then(|| at(chapter, finding, phrase!("看看分丢在哪里。", "See where the points went.")))
}

fn untagged(points: &[Point]) -> Option<Attention> {
    let (count, _) = tally(points, Point::awaits_tag)?;
    Some(Attention {
        finding: phrase!("还有{count}章的结尾没标钩子", "Endings not yet tagged: {count}"),
        advice: phrase!("一章按一个键，标完就上图。", "One key for each, and it is on the chart."),
        lead: AttentionLead::Tagging,
    })
}

/// The last chapter is left out: it may still be being written.
fn short_chapter(points: &[Point], recent: &[Point]) -> Option<Attention> {
    let mut lengths: Vec<_> = points.iter().map(|point| point.length).collect();
    lengths.sort_unstable();
    let usual = *lengths.get(lengths.len() / 2)?;
    let short = recent.iter().rev().skip(1).find(|point| point.length < usual / 100 * SHORT)?;
    let chapter = short.chapter();
    let length = short.length;
    let finding = phrase!("第{chapter}章只有{length}字", "Chapter {chapter} has only {length} characters");
    let advice = phrase!("这本书一章通常{usual}字上下。", "This book's chapters usually run to about {usual}.");
    Some(at(chapter, finding, advice))
}
