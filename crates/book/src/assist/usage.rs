//! What the calls to models have used: a line for each, which undo leaves alone.

use fumai_model::{ModelProfile, Usage};
use fumai_text::line::lines;
use jiff::Timestamp;

use super::ModelStep;
use super::cap::Charge;
use super::trail::read_trail;
use crate::prelude::*;
use crate::storage::error::BookError;
use crate::storage::json;

const LISTED_CALLS: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Money {
    pub amount: f64,
    pub currency: String,
}

/// A count that the service never gave is None.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ModelCall {
    #[specta(type = String)]
    pub at: Timestamp,
    /// None once the chapter is deleted.
    pub chapter: Option<ChapterNumber>,
    pub step: ModelStep,
    pub model: String,
    /// The cached tokens are among these.
    pub input: Option<u32>,
    pub cached: Option<u32>,
    pub output: Option<u32>,
    pub cost: Option<Money>,
    /// Given if a count never came.
    #[serde(default)]
    pub estimate: Option<UsageEstimate>,
}

/// The whole of a call, by its prompt and by the text and reasoning that arrived.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct UsageEstimate {
    pub input: u32,
    pub output: u32,
    pub cost: Option<Money>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Spent {
    pub calls: u32,
    pub input: u32,
    pub cached: u32,
    pub output: u32,
    /// Calls whose counts never came, and so are missing from the sums.
    pub unknown: u32,
    /// One for each currency.
    pub costs: Vec<Money>,
    /// What those unknown calls add, by estimate.
    pub estimated_tokens: u32,
    pub estimated_costs: Vec<Money>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ChapterUsage {
    /// None for the deleted chapters together.
    pub chapter: Option<ChapterNumber>,
    pub spent: Spent,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct UsageBook {
    pub total: Spent,
    pub chapters: Vec<ChapterUsage>,
    /// The latest, newest first.
    pub calls: Vec<ModelCall>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct UsageLine {
    #[serde(flatten)]
    pub call: ModelCall,
    /// Tells one call from another, so that none is counted twice after a kill.
    #[serde(default)]
    pub sent: Option<Timestamp>,
    /// When the call's run began, and what the call counts against its cap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<(Timestamp, Charge)>,
}

impl Money {
    /// None unless the model has prices and the usage is known.
    pub(super) fn cost_of(profile: &ModelProfile, usage: &Usage) -> Option<Self> {
        Some(Self { amount: profile.cost(usage)?, currency: profile.prices.as_ref()?.currency.clone() })
    }

    pub(super) fn add_to(self, sums: &mut Vec<Self>) {
        match sums.iter_mut().find(|sum| sum.currency == self.currency) {
            Some(sum) => sum.amount += self.amount,
            None => sums.push(self),
        }
    }
}

impl Spent {
    pub(super) fn add(&mut self, call: &ModelCall) {
        self.calls += 1;
        self.unknown += u32::from(call.input.is_none() || call.output.is_none());
        self.input = self.input.saturating_add(call.input.unwrap_or_default());
        self.cached = self.cached.saturating_add(call.cached.unwrap_or_default());
        self.output = self.output.saturating_add(call.output.unwrap_or_default());
        if let Some(cost) = call.cost.clone() {
            cost.add_to(&mut self.costs);
        }
        if let Some(UsageEstimate { input, output, cost }) = call.estimate.clone() {
            let missing = |known: Option<u32>, likely| if known.is_some() { 0 } else { likely };
            let tokens = missing(call.input, input).saturating_add(missing(call.output, output));
            self.estimated_tokens = self.estimated_tokens.saturating_add(tokens);
            cost.into_iter().for_each(|cost| cost.add_to(&mut self.estimated_costs));
        }
    }
}

impl Book {
    pub fn usage(&self) -> Result<UsageBook> {
        let book = self.snapshot()?;
        let trail = read_trail(&book)?;
        let mut total = Spent::default();
        let mut chapters = BTreeMap::<_, Spent>::new();
        let mut calls: Vec<_> = usage_lines(&book)?.into_iter().rev().map(|line| line.call).collect();
        for call in &mut calls {
            call.chapter = call.chapter.and_then(|chapter| trail.follow(chapter, call.at));
            total.add(call);
            chapters.entry(call.chapter).or_default().add(call);
        }
        calls.truncate(LISTED_CALLS);
        let chapters = chapters.into_iter().map(|(chapter, spent)| ChapterUsage { chapter, spent }).collect();
        Ok(UsageBook { total, chapters, calls })
    }

    /// From here on, shifts leave a trail. And a book that cannot be written is refused before anything is paid for.
    pub(super) fn open_usage(&self) -> Result<()> {
        let mut tx = self.quick_transaction()?;
        let path = layout::fixed(layout::USAGE);
        if tx.read_bytes(&path)?.is_none() {
            tx.write(path, "")?;
        }
        tx.commit_unrecorded()
    }

    pub(super) fn add_usage(&self, line: &UsageLine) -> Result<()> {
        let mut tx = self.quick_transaction()?;
        tx.revise(layout::fixed(layout::USAGE), |old| {
            let gap = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
            Ok(format!("{old}{gap}{}\n", json::to_json(line)))
        })?;
        tx.commit_unrecorded()
    }
}

pub(super) fn usage_lines(book: &Snapshot) -> Result<Vec<UsageLine>> {
    let path = layout::fixed(layout::USAGE);
    let text = book.read(&path)?.unwrap_or_default();
    let unparsable = |index: usize| BookError::Unparsable {
        path: path.clone(),
        line: Some(index as u32 + 1),
        cause: phrase!("这一行不是一次调用的记录", "it is not the record of a call"),
    };
    let written = lines(&text).enumerate().filter(|(_, line)| !line.is_blank());
    written.map(|(index, line)| serde_json::from_str(line.trimmed()).map_err(|_| unparsable(index).into())).collect()
}
