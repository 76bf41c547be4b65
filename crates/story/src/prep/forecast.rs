//! The retention forecast: a rule of thumb over a chapter's plan.

use fumai_text::{count, sentence};

use super::beats::{Beat, BeatKind, Beats};
use super::cues::CUES;
use crate::prelude::*;

const REPLAN_BELOW: u32 = 50;
pub(super) const LONGEST_EVIDENCE: usize = 40;
/// An event needs this many characters to say who does what.
const SHORTEST_EVENT: u32 = 5;
/// A routine, such as training or chatting, needs this many more to be an event.
const SHORTEST_ROUTINE: u32 = 10;

vocabulary!(ForecastFactor {
    VagueEvent = "vague_event", "核心事件不具体", "Vague core event";
    NoConflict = "no_conflict", "没有冲突", "No conflict";
    FlatHook = "flat_hook", "钩子平淡或缺失", "Flat or missing hook";
    SuspenseHook = "suspense_hook", "反转或悬念钩子", "A reversal or suspense hook";
    NewWorld = "new_world", "新的世界观信息", "New world information";
});

/// The factors that the author has decided, and whether each applies.
pub type ForecastFlips = BTreeMap<ForecastFactor, bool>;

impl ForecastFactor {
    fn hundredths(self) -> u32 {
        match self {
            Self::VagueEvent => 85,
            Self::NoConflict => 80,
            Self::FlatHook => 75,
            Self::SuspenseHook => 110,
            Self::NewWorld => 105,
        }
    }

    /// A hook cannot be both flat and suspenseful.
    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::FlatHook => Some(Self::SuspenseHook),
            Self::SuspenseHook => Some(Self::FlatHook),
            _ => None,
        }
    }

    /// Whether the factor applies to the plan, and the words that decided it.
    fn read(self, beats: &Beats) -> (bool, Option<String>) {
        let words = |beat: Option<&Beat>| beat.map(|beat| beat.text.clone());
        match self {
            Self::VagueEvent => (is_vague(beats), Some(beats.core_event())),
            Self::NoConflict => (conflict(beats).is_none(), words(conflict(beats))),
            Self::FlatHook => (hook(beats).is_none(), words(hook(beats).or(beats.ending().pop()))),
            Self::SuspenseHook => (suspense(beats).is_some(), words(suspense(beats))),
            Self::NewWorld => (new_world(beats).is_some(), words(new_world(beats))),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct FactorReading {
    pub factor: ForecastFactor,
    pub label: Phrase,
    pub multiplier: f64,
    pub applies: bool,
    /// The author's word differs from what the plan suggests.
    pub flipped: bool,
    /// The plan's words that set it off, or that ruled it out.
    pub evidence: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Forecast {
    /// None without a plan.
    pub percent: Option<u32>,
    pub base: u32,
    /// All five, applying or not; none without a plan.
    pub factors: Vec<FactorReading>,
    pub advice: Option<Phrase>,
    pub caveat: Phrase,
}

pub fn forecast(chapter: ChapterNumber, plan: Option<&str>, flips: &ForecastFlips) -> Forecast {
    let base = match chapter.0 {
        0..=1 => 40,
        2..=3 => 55,
        4..=10 => 70,
        _ => 80,
    };
    let caveat = phrase!("经验估算，没有读者数据支撑", "A rule of thumb: no reader data stands behind it");
    let Some(plan) = plan else {
        let advice = phrase!(
            "写下本章的核心事件、冲突和钩子，就能估算追读率。",
            "Write down the chapter's event, conflict and hook to get a forecast."
        );
        return Forecast { percent: None, base, factors: Vec::new(), advice: Some(advice), caveat };
    };
    let beats = Beats::of(plan);
    let factors: Vec<_> = ForecastFactor::ALL.iter().map(|factor| weigh(*factor, &beats, flips)).collect();
    let applying = factors.iter().filter(|reading| reading.applies);
    let (product, scale) = applying.fold((u64::from(base), 1), |(product, scale), reading| {
        (product * u64::from(reading.factor.hundredths()), scale * 100)
    });
    let percent = ((product + scale / 2) / scale) as u32;
    let advice = (percent < REPLAN_BELOW && chapter.0 > 1).then(|| {
        phrase!(
            "预估不到五成，建议先改规划：把事件写具体，加一个阻力，留一个钩子。",
            "Under 50%: replan first. Make the event concrete, add an obstacle and leave a hook."
        )
    });
    Forecast { percent: Some(percent), base, factors, advice, caveat }
}

fn weigh(factor: ForecastFactor, beats: &Beats, flips: &ForecastFlips) -> FactorReading {
    let (found, evidence) = factor.read(beats);
    let evidence = evidence.filter(|words| !words.is_empty());
    let overruled = factor.opposite().is_some_and(|other| flips.get(&other) == Some(&true));
    let applies = flips.get(&factor).copied().unwrap_or(found && !overruled);
    FactorReading {
        factor,
        label: factor.label(),
        multiplier: f64::from(factor.hundredths()) / 100.0,
        applies,
        flipped: applies != found,
        evidence: evidence.map(|words| sentence::cut(&words, LONGEST_EVIDENCE).to_owned()),
    }
}

fn is_vague(beats: &Beats) -> bool {
    // Without a field for the event, any line of the plan may be the one that makes it concrete.
    let event: String = match beats.of_kind(BeatKind::Event).next() {
        Some(_) => beats.core_event(),
        None => beats.of_kind(BeatKind::Story).map(|beat| beat.text.as_str()).collect(),
    };
    let event: String = event.chars().filter(|c| c.is_alphanumeric()).collect();
    let routine = CUES.routine.is_affirmed_in(&event) && !CUES.has_movement(&event);
    let in_routine: u32 = CUES.routine.find(&event).map(|word| count::length(&event[word])).sum();
    count::length(&event) - in_routine < if routine { SHORTEST_ROUTINE } else { SHORTEST_EVENT }
}

fn conflict(beats: &Beats) -> Option<&Beat> {
    beats.of_kind(BeatKind::Conflict).next().or_else(|| beats.all().find(|beat| CUES.has_conflict(&beat.text)))
}

/// The plan's hook. A labelled hook counts unless it is described as flat; an unlabelled ending needs danger or
/// suspense.
pub(super) fn hook(beats: &Beats) -> Option<&Beat> {
    let named =
        |beat: &Beat| beat.kind == BeatKind::Hook && !CUES.flat.is_affirmed_in(&beat.text) && !is_called_flat(beat);
    let pulls = |beat: &&Beat| named(beat) || CUES.danger.is_affirmed_in(last_clause(&beat.text));
    suspense(beats).or_else(|| beats.ending().into_iter().rfind(pulls))
}

pub(super) fn suspense(beats: &Beats) -> Option<&Beat> {
    // Templates ask every chapter for an open question, so one counts only where it is itself the hook.
    let ending = beats.ending();
    let called_hook = |beat: &Beat| beat.label.contains('钩');
    let any_called_hook = ending.iter().any(|beat| called_hook(beat));
    let mut candidates = ending.into_iter().filter(|beat| called_hook(beat) || !any_called_hook);
    candidates.find(|beat| (CUES.has_mystery(&beat.text) && !is_called_flat(beat)) || beat.text.contains(['？', '?']))
}

/// Whether a clause starts with a word such as 平收. Elsewhere it may be chance, as in 王平收到一封信.
fn is_called_flat(beat: &Beat) -> bool {
    let mut clauses = beat.text.split(|c: char| !c.is_alphanumeric()).map(|clause| clause.trim_start_matches("本章"));
    clauses.any(|clause| CUES.flat_plans.starts(clause))
}

fn last_clause(text: &str) -> &str {
    text.rsplit(['，', ',']).next().unwrap_or(text)
}

fn new_world(beats: &Beats) -> Option<&Beat> {
    let tells = |beat: &&Beat| CUES.world.is_affirmed_in(&beat.text) && CUES.telling.is_affirmed_in(&beat.text);
    beats.of_kind(BeatKind::World).next().or_else(|| beats.all().find(tells))
}
