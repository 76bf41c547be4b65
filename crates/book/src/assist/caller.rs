//! One call to a service: held to the cap, shown and recorded as it arrives, and entered in the book's usage.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fumai_model::prompt::tokens;
use fumai_model::{CallKind, Cancel, Client, Completion, ModelProfile, Request, Sign, reply};
use jiff::Timestamp;
use parking_lot::{Mutex, MutexGuard};
use tokio::time::sleep;

use super::cap::{Charge, SpendingCap, unstoppable_output};
use super::error::{CANCELLED, DraftingError, remembered};
pub(super) use super::job::{Job, ModelStep};
use super::job::{ModelActivity, ModelProgress};
use super::recording::{Arrived, Recording, SentCall, Writing, basis_of, is_unfiled};
use super::usage::{ModelCall, Spent};
use crate::prelude::*;

const BETWEEN_LOOKS: Duration = Duration::from_millis(60);
const LONGEST_UNTOLD: Duration = Duration::from_secs(1);
const BETWEEN_SYNCS: Duration = Duration::from_secs(1);
const OUT_OF_ROOM: [&str; 2] = ["model_length", "model_thought_only"];

/// Shared by all the calls of one piece of work.
#[derive(Default)]
pub(super) struct Meter {
    pub cap: SpendingCap,
    pub charged: Charge,
    pub spent: Spent,
    pub run: Option<Timestamp>,
    pub done: u32,
    pub total: u32,
    /// Chapters that were done before this job began.
    pub done_earlier: u32,
    pub passed_over: u32,
    pub is_asking_again: bool,
}

impl Meter {
    pub fn count(&mut self, call: &ModelCall, charge: Charge) {
        self.charged = self.charged + charge;
        self.spent.add(call);
    }
}

/// A chapter by the number that it had at a moment.
#[derive(Clone, Copy, Serialize, Deserialize)]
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
    /// Of the last call, until it is settled, the next begins or the work ends.
    recording: Arc<Mutex<Option<Recording>>>,
    writing: Option<Writing>,
}

impl Caller {
    pub fn new(book: &Book, profile: &ModelProfile, job: &Job, meter: Meter) -> Result<Self> {
        meter.cap.require_prices([profile])?;
        let client = job.client(profile)?;
        book.open_usage()?;
        Ok(Self {
            book: book.clone(),
            profile: profile.clone(),
            client,
            job: job.clone(),
            meter: Arc::new(Mutex::new(meter)),
            recording: Arc::default(),
            writing: None,
        })
    }

    /// Another model, under the same cap.
    pub fn beside(&self, profile: &ModelProfile) -> Result<Self> {
        self.meter().cap.require_prices([&self.profile, profile])?;
        let client = self.job.client(profile)?;
        Ok(Self { profile: profile.clone(), client, ..self.clone() })
    }

    /// What the story text of its replies is for, which the next opening needs after a kill.
    pub fn writing(&self, writing: Writing) -> Self {
        Self { writing: Some(writing), ..self.clone() }
    }

    pub fn meter(&self) -> MutexGuard<'_, Meter> {
        self.meter.lock()
    }

    /// Passes on the outcome of the last reply. If the book could not take it, it is left for the next opening.
    pub fn settle<T>(&self, outcome: Result<T>) -> Result<T> {
        if let Some(mut recording) = self.recording.lock().take() {
            recording.is_needed |= outcome.as_ref().is_err_and(is_unfiled);
        }
        outcome
    }

    /// The most output that the cap has room for after this prompt. It fails if that is less than is expected.
    fn ceiling(&self, step: ModelStep, input: u32, output: u32) -> Result<Option<u32>> {
        let meter = self.meter();
        let room = meter.cap.room_for_output(&self.profile, meter.charged, input);
        let expected = output.saturating_add(self.profile.expected_reasoning(step.kind()));
        let needed = expected.max(unstoppable_output(&self.profile)).max(1);
        if room.is_some_and(|room| room < needed) { Err(DraftingError::Cap.into()) } else { Ok(room) }
    }

    /// An error means that nothing was sent. `output` is the tokens that the answer is expected to take.
    pub async fn ask(&self, to: Addressee, step: ModelStep, prompt: &str, output: u32) -> Result<Completion> {
        if self.job.cancel.is_cancelled() {
            return Err(remembered(CANCELLED));
        }
        let input = tokens(prompt);
        let ceiling = self.ceiling(step, input, output)?;
        let run = self.meter().run;
        let sent = SentCall {
            sent: Timestamp::now(),
            to,
            step,
            basis: basis_of(&self.book.snapshot()?, to.chapter, step),
            writing: self.writing.clone(),
            model: self.profile.model.clone(),
            prices: self.profile.prices.clone(),
            input,
            usual_reasoning: self.profile.expected_reasoning(step.kind()),
            run,
        };
        self.recording.lock().take();
        let mut recording = Recording::begin(&self.book, &sent)?;
        let schema = (step == ModelStep::Reading).then(reply::reading_schema);
        let request = Request { prompt, schema, kind: step.kind(), expected: output, ceiling };
        let mut completion = self.follow(request, &sent, &recording).await;

        recording.is_needed = false;
        if !completion.is_turned_away {
            let (line, charge) = sent.bill(&completion);
            self.meter().count(&line.call, charge);
            // A reply that has been paid for is not lost to its bookkeeping, which the next opening makes up for.
            recording.is_needed = self.book.add_usage(&line).is_err();
        }
        let is_out_of_room = completion.fault.as_ref().is_some_and(|fault| OUT_OF_ROOM.contains(&fault.code.as_str()));
        if is_out_of_room && self.ceiling(step, input, output).is_err() {
            completion.fault = Some(DraftingError::CapReached.into());
        }
        *self.recording.lock() = Some(recording);
        Ok(completion)
    }

    /// The same, where half a reply cannot be filed. It is kept aside.
    pub async fn whole_reply(&self, to: Addressee, step: ModelStep, prompt: &str, output: u32) -> Result<String> {
        match self.ask(to, step, prompt, output).await? {
            Completion { text, fault: None, .. } => Ok(text),
            Completion { fault: Some(fault), .. } if matches!(step, ModelStep::Asking | ModelStep::Sorting) => {
                Err(fault)
            }
            Completion { text, fault: Some(fault), .. } => Err(self.book.set_aside(to, step, &text, fault)),
        }
    }

    /// Makes the call, and ends it if the author stops the job or the service writes past the ceiling.
    async fn follow(&self, request: Request<'_>, sent: &SentCall, recording: &Recording) -> Completion {
        let ceiling = request.ceiling;
        let client = self.client.outlasting_outage(sent.run.is_some() && self.meter().spent.output > 0);
        let stop = Cancel::default();
        let live = Mutex::new(Live::default());
        let mut on_sign = |sign: Sign| {
            let mut live = live.lock();
            recording.note(sign, &mut live.arrived);
            live.heed(sign);
            self.tell(sent, &mut live);
        };
        let look = || {
            let mut live = live.lock();
            if self.job.cancel.is_cancelled() || ceiling.is_some_and(|most| live.arrived.tokens() > most) {
                stop.cancel();
            }
            self.tell(sent, &mut live);
        };
        let watch = async {
            let mut synced = Instant::now();
            loop {
                look();
                if synced.elapsed() >= BETWEEN_SYNCS {
                    recording.sync();
                    synced = Instant::now();
                }
                sleep(BETWEEN_LOOKS).await;
            }
        };
        let mut completion = tokio::select! {
            biased;
            never = watch => never,
            completion = client.complete(request, &stop, &mut on_sign) => completion,
        };
        let is_stopped = completion.fault.as_ref().is_some_and(|fault| fault.code == CANCELLED);
        if is_stopped && !self.job.cancel.is_cancelled() {
            completion.fault = Some(DraftingError::CapReached.into());
        }
        recording.end(&completion);
        completion
    }

    /// Does nothing if there is no news.
    fn tell(&self, &SentCall { to, step, .. }: &SentCall, live: &mut Live) {
        let activity = live.activity();
        let arrived = if step.kind() == CallKind::Writing { live.arrived.text.as_str() } else { "" };
        let is_due = live.told.is_none_or(|told| {
            let pause = if told.bytes == arrived.len() { LONGEST_UNTOLD } else { BETWEEN_LOOKS };
            told.activity != activity || told.at.elapsed() >= pause
        });
        if !is_due {
            return;
        }
        let text = super::draft::story_in(arrived).map(|reply| reply.text).unwrap_or_default();
        live.told = Some(Told { at: Instant::now(), activity, bytes: arrived.len() });
        let Meter { done, total, done_earlier, passed_over, is_asking_again, .. } = *self.meter();
        let elapsed = self.job.began.elapsed();
        let each = elapsed.checked_div(done.saturating_sub(done_earlier));
        (self.job.tell)(ModelProgress {
            chapter: to.chapter,
            step,
            activity,
            text,
            done,
            total,
            passed_over,
            is_asking_again,
            seconds: elapsed.as_secs() as u32,
            seconds_left: each.map(|each| (each * total.saturating_sub(done)).as_secs() as u32),
        });
    }
}

/// A call while it lasts.
#[derive(Default)]
struct Live {
    arrived: Arrived,
    /// None until something arrives, and again once the call is held back.
    doing: Option<ModelActivity>,
    held_until: Option<Instant>,
    told: Option<Told>,
}

#[derive(Clone, Copy)]
struct Told {
    at: Instant,
    activity: ModelActivity,
    bytes: usize,
}

impl Live {
    fn heed(&mut self, sign: Sign) {
        self.doing = match sign {
            Sign::Text(_) => Some(ModelActivity::Answering),
            Sign::Thinking(_) | Sign::Withdrawn => Some(ModelActivity::Thinking),
            Sign::Waiting(pause) => {
                self.held_until = Instant::now().checked_add(pause);
                None
            }
        };
    }

    fn activity(&self) -> ModelActivity {
        let is_held = self.held_until.is_some_and(|until| Instant::now() < until);
        self.doing.unwrap_or(if is_held { ModelActivity::Throttled } else { ModelActivity::Sent })
    }
}
