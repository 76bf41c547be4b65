//! One call to a service: held to the cap, shown as it arrives, and entered in the book's usage.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fumai_model::prompt::tokens;
use fumai_model::{Cancel, Client, Completion, ModelProfile, Request, Usage, reply};
use jiff::Timestamp;

use super::cap::{Charge, SpendingCap};
use super::error::{CANCELLED, DraftingError, remembered};
use super::usage::{ModelCall, Money, Spent, UsageLine};
use crate::prelude::*;

const BETWEEN_UPDATES: Duration = Duration::from_millis(60);
/// With these, a service that sent nothing has not begun to work.
const TURNED_AWAY: [&str; 9] = [
    "model_not_found",
    "model_prompt_too_long",
    "model_redirected",
    "model_no_program",
    "model_unreachable",
    "model_key_refused",
    "model_no_balance",
    "model_busy",
    "model_refused",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ModelStep {
    Drafting,
    Reading,
    Editing,
    Remembering,
    Verifying,
    Asking,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ModelProgress {
    pub chapter: ChapterNumber,
    pub step: ModelStep,
    /// All the story text of this call so far. Empty unless it is writing.
    pub text: String,
    /// Chapters of the run.
    pub done: u32,
    pub total: u32,
}

/// Follows a piece of work, and can stop it.
#[derive(Clone)]
pub struct Job {
    cancel: Cancel,
    tell: Arc<dyn Fn(ModelProgress) + Send + Sync>,
}

impl Job {
    pub fn new(tell: impl Fn(ModelProgress) + Send + Sync + 'static) -> Self {
        Self { cancel: Cancel::default(), tell: Arc::new(tell) }
    }

    pub fn cancel(&self) {
        self.cancel.cancel();
    }
}

/// Shared by all the calls of one piece of work.
#[derive(Default)]
pub(super) struct Meter {
    pub cap: SpendingCap,
    pub charged: Charge,
    pub spent: Spent,
    pub run: Option<Timestamp>,
    pub done: u32,
    pub total: u32,
}

/// A chapter by the number that it had at a moment.
#[derive(Clone, Copy)]
pub(super) struct Addressee {
    pub chapter: ChapterNumber,
    pub at: Timestamp,
}

impl Addressee {
    /// With the book as it is at that moment. The lock keeps a renumbering from falling between the two.
    pub fn now(book: &Book, chapter: ChapterNumber) -> Result<(Snapshot, Self)> {
        let held = book.transaction()?;
        Ok((held.clone(), Self { chapter, at: Timestamp::now() }))
    }
}

#[derive(Clone)]
pub(super) struct Caller {
    pub book: Book,
    pub profile: ModelProfile,
    client: Client,
    job: Job,
    meter: Arc<Mutex<Meter>>,
}

impl Caller {
    pub fn new(book: &Book, profile: &ModelProfile, job: &Job, meter: Meter) -> Result<Self> {
        meter.cap.require_prices([profile])?;
        let client = Client::new(profile.clone())?;
        let meter = Arc::new(Mutex::new(meter));
        book.open_usage()?;
        Ok(Self { book: book.clone(), profile: profile.clone(), client, job: job.clone(), meter })
    }

    /// Another model, under the same cap.
    pub fn beside(&self, profile: &ModelProfile) -> Result<Self> {
        self.meter().cap.require_prices([&self.profile, profile])?;
        Ok(Self { profile: profile.clone(), client: Client::new(profile.clone())?, ..self.clone() })
    }

    pub fn meter(&self) -> MutexGuard<'_, Meter> {
        self.meter.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn can_afford(&self, input: u32, output: u32) -> bool {
        let meter = self.meter();
        meter.cap.allows(meter.charged + Charge::of(&self.profile, input, None, output))
    }

    /// An error means that nothing was sent. `output` is the tokens that the reply is expected to take.
    pub async fn ask(&self, to: Addressee, step: ModelStep, prompt: &str, output: u32) -> Result<Completion> {
        if self.job.cancel.is_cancelled() {
            return Err(remembered(CANCELLED));
        }
        if !self.can_afford(tokens(prompt), output) {
            return Err(DraftingError::Cap.into());
        }
        self.tell(to.chapter, step, "");
        let mut arrived = String::new();
        let mut told = None::<Instant>;
        let mut on_text = |text: &str| {
            arrived.push_str(text);
            let is_writing = matches!(step, ModelStep::Drafting | ModelStep::Editing);
            if is_writing && told.is_none_or(|told| told.elapsed() >= BETWEEN_UPDATES) {
                told = Some(Instant::now());
                self.tell(to.chapter, step, &arrived);
            }
        };
        let schema = (step == ModelStep::Reading).then(reply::reading_schema);
        let completion = self.client.complete(Request { prompt, schema }, &self.job.cancel, &mut on_text).await;
        let is_turned_away = completion.fault.as_ref().is_some_and(|fault| TURNED_AWAY.contains(&fault.code.as_str()));
        if !is_turned_away || !completion.text.is_empty() {
            let line = self.count(to, step, prompt, &completion);
            // A reply that has been paid for is not lost to its bookkeeping.
            self.book.add_usage(&line).ok();
        }
        Ok(completion)
    }

    /// The same, where half a reply is of no use.
    pub async fn whole_reply(&self, to: Addressee, step: ModelStep, prompt: &str, output: u32) -> Result<String> {
        let completion = self.ask(to, step, prompt, output).await?;
        completion.fault.map_or(Ok(completion.text), Err)
    }

    fn tell(&self, chapter: ChapterNumber, step: ModelStep, arrived: &str) {
        let text = super::draft::story_in(arrived).map(|reply| reply.text).unwrap_or_default();
        let Meter { done, total, .. } = *self.meter();
        (self.job.tell)(ModelProgress { chapter, step, text, done, total });
    }

    fn count(&self, to: Addressee, step: ModelStep, prompt: &str, completion: &Completion) -> UsageLine {
        let Usage { input, cached, output } = completion.usage;
        let cost = Money::cost_of(&self.profile, &completion.usage);
        let model = self.profile.model.clone();
        let call = ModelCall { at: to.at, chapter: Some(to.chapter), step, model, input, cached, output, cost };
        let (input, output) = (input.unwrap_or(tokens(prompt)), output.unwrap_or(tokens(&completion.text)));
        let charge = Charge::of(&self.profile, input, cached, output);
        let mut meter = self.meter();
        meter.charged = meter.charged + charge;
        meter.spent.add(&call);
        UsageLine { call, run: meter.run.map(|began| (began, charge)) }
    }
}
