//! One client for every kind of service.

mod anthropic;
mod attempts;
mod gemini;
mod ollama;
mod openai;
mod opencode;
mod pace;
mod program;
mod protocol;
mod refusal;
mod terms;
mod transcript;
mod transport;
mod trial;

use std::time::Duration;

use fumai_text::line::on_one_line;
use fumai_text::{Fault, Result};
use serde_json::Value;
use tokio::sync::watch;
use tokio::time::timeout;

use crate::address::Address;
use crate::error::{CallError, SetupError, Trouble};
use crate::keys::ApiKey;
use crate::preset::Dialect;
use crate::{Backend, CallKind, JsonMode, ModelProfile, Preset, Usage};
use pace::Pace;
use protocol::Protocol;
use terms::Terms;
use transcript::{Closed, Transcript};
use transport::Transport;

const LIST_DEADLINE: Duration = Duration::from_secs(60);
const LONGEST_DETAIL: usize = 300;
/// Enough for a few calls ahead of this one at three a minute.
const MINUTES_OF_PATIENCE: f64 = 3.0;

#[derive(Debug, Clone)]
pub struct Request<'a> {
    pub prompt: &'a str,
    /// Given when the reply is to be JSON.
    pub schema: Option<Value>,
    pub kind: CallKind,
    /// The tokens that the answer should take, without reasoning. The output limit leaves ample room above it.
    pub expected: u32,
    /// The most output, with reasoning, that a spending cap has room for.
    pub ceiling: Option<u32>,
}

/// What a call shows of itself while it lasts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign<'a> {
    Text(&'a str),
    /// A piece of reasoning arrived, and this is the estimated tokens of it all so far.
    Thinking(u32),
    /// All the text so far has turned out to be reasoning.
    Withdrawn,
    /// Nothing is sent for this long, because the service is busy or throttles.
    Waiting(Duration),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Completion {
    /// All that arrived, less reasoning.
    pub text: String,
    pub usage: Usage,
    /// The estimated tokens of the reasoning that arrived, for when `usage` is unknown.
    pub reasoning: u32,
    /// The service never took the call up, so it cost nothing.
    pub is_turned_away: bool,
    /// `None` if the reply came to its natural end.
    pub fault: Option<Fault>,
}

#[derive(Debug, Clone, Default)]
pub struct Cancel(watch::Sender<bool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.send_replace(true);
    }

    pub fn is_cancelled(&self) -> bool {
        *self.0.borrow()
    }

    async fn cancelled(&self) {
        self.0.subscribe().wait_for(|cancelled| *cancelled).await.ok();
    }
}

/// How long a call waits.
#[derive(Debug, Clone, Copy)]
pub struct Timeouts {
    /// The longest wait for any data.
    pub silence: Duration,
    pub whole_call: Duration,
    /// The span over which services count calls. Every pause before asking again is a share of it.
    pub minute: Duration,
}

/// For a local model, which can take minutes to read a prompt.
impl Default for Timeouts {
    fn default() -> Self {
        let seconds = Duration::from_secs;
        Self { silence: seconds(600), whole_call: seconds(3600), minute: seconds(60) }
    }
}

impl Timeouts {
    pub fn of(profile: &ModelProfile, kind: CallKind) -> Self {
        let preset = Preset::of(profile);
        let is_at_home = Address::of(profile).is_ok_and(|address| address.is_at_home());
        if is_at_home || preset.is_some_and(|preset| !preset.needs_key) {
            return Self::default();
        }
        // Some services show nothing while the model reasons, and some relays nothing until it has finished.
        let may_be_silent = profile.expected_reasoning(kind) > 0 || preset.is_none();
        Self { silence: Duration::from_secs(if may_be_silent { 300 } else { 120 }), ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Client {
    profile: ModelProfile,
    key: Option<ApiKey>,
    /// `None` for those that suit the profile.
    timeouts: Option<Timeouts>,
    /// The most that a call waits for a busy service, in all.
    minutes_of_patience: f64,
    outlasts_outage: bool,
    /// `None` for opencode, which is a program.
    transport: Option<Transport>,
}

impl Client {
    pub fn new(profile: ModelProfile) -> Result<Self> {
        Self::with_key(profile, None)
    }

    /// With a key that was just typed and is not stored, or else the profile's own.
    pub fn with_key(profile: ModelProfile, typed: Option<&str>) -> Result<Self> {
        let profile = profile.checked()?;
        let key = typed.map_or_else(|| ApiKey::of(&profile), |typed| ApiKey::new(typed).map(Some))?;
        let protocol: Option<&'static dyn Protocol> = match profile.backend {
            Backend::Openai => Some(&openai::Openai),
            Backend::Anthropic => Some(&anthropic::Anthropic),
            Backend::Gemini => Some(&gemini::Gemini),
            Backend::Ollama => Some(&ollama::Ollama),
            Backend::Opencode => None,
        };
        let transport = protocol.map(|protocol| Transport::new(protocol, &profile, key.as_ref())).transpose()?;
        Ok(Self {
            profile,
            key,
            timeouts: None,
            minutes_of_patience: MINUTES_OF_PATIENCE,
            outlasts_outage: false,
            transport,
        })
    }

    #[must_use]
    pub fn with_timeouts(self, timeouts: Timeouts) -> Self {
        Self { timeouts: Some(timeouts), ..self }
    }

    /// For unattended work with a service that has answered: failing to reach it is then the network's fault, and passes.
    #[must_use]
    pub fn outlasting_outage(&self, outlasts_outage: bool) -> Self {
        Self { outlasts_outage, ..self.clone() }
    }

    /// Tells `on_sign` how the call goes. Whatever goes wrong, what arrived is returned.
    pub async fn complete(
        &self,
        request: Request<'_>,
        cancel: &Cancel,
        on_sign: &mut (dyn FnMut(Sign) + Send),
    ) -> Completion {
        if self.profile.model.is_empty() {
            return Completion {
                fault: Some(SetupError::NoModel.into()),
                is_turned_away: true,
                ..Completion::default()
            };
        }
        let mut terms = Terms::new(&self.profile, &request);
        let first = self.reply(&mut terms, cancel, on_sign).await;
        let is_json_mode = self.transport.is_some() && terms.json_mode() != JsonMode::Prompt;
        if !first.is_blank || !is_json_mode {
            return self.completion(first);
        }
        // JSON mode gives nothing now and then, and the prompt asks for JSON anyway.
        let second = self.completion(self.reply(&mut terms.without_json_mode(), cancel, on_sign).await);
        let usage = if second.is_turned_away { first.usage } else { first.usage.plus(second.usage) };
        Completion { usage, reasoning: first.reasoning + second.reasoning, is_turned_away: false, ..second }
    }

    async fn reply(&self, terms: &mut Terms<'_>, cancel: &Cancel, on_sign: &mut (dyn FnMut(Sign) + Send)) -> Closed {
        let Request { prompt, kind, .. } = *terms.request;
        let timeouts = self.timeouts.unwrap_or_else(|| Timeouts::of(&self.profile, kind));
        let mut transcript = Transcript::new(on_sign, terms.habits.begins_in_thought);
        let call = async {
            let Some(transport) = &self.transport else {
                return opencode::complete(&self.profile, prompt, timeouts, &mut transcript).await;
            };
            let patience = timeouts.minute.mul_f64(self.minutes_of_patience);
            let mut pace = Pace::new(transport.server(), Dialect::of(&self.profile), timeouts.minute, patience);
            pace.outlasts_outage = self.outlasts_outage;
            attempts::until_taken_up(transport, terms, pace, timeouts.silence, &mut transcript).await
        };
        let outcome = tokio::select! {
            biased;
            () = cancel.cancelled() => Err(Trouble::Cancelled.into()),
            outcome = timeout(timeouts.whole_call, call) => outcome.unwrap_or(Err(Trouble::Timeout.into())),
        };
        // Only terms that were accepted are worth keeping.
        let was_accepted = transcript.has_begun();
        let closed = transcript.close(outcome);
        if was_accepted {
            terms.habits.has_reasoned |= closed.has_reasoned;
            terms.habits.begins_in_thought = closed.began_in_thought;
            terms.habits.remember(&self.profile, kind);
        }
        closed
    }

    fn completion(&self, Closed { text, usage, reasoning, is_turned_away, error, .. }: Closed) -> Completion {
        Completion { text, usage, reasoning, is_turned_away, fault: error.map(|error| self.fault(&error)) }
    }

    /// The names of the service's models, in order.
    pub async fn models(&self) -> Result<Vec<String>> {
        let list = async {
            match &self.transport {
                Some(transport) => transport.models().await,
                None => opencode::models(&self.profile).await,
            }
        };
        let listed = timeout(LIST_DEADLINE, list).await.unwrap_or(Err(Trouble::Timeout.into()));
        let mut names = listed.map_err(|error| self.fault(&error))?;
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// Every message from a service passes through here, so this is where the key is hidden.
    fn fault(&self, CallError { trouble, detail, .. }: &CallError) -> Fault {
        let detail = self.key.as_ref().map_or_else(|| detail.clone(), |key| key.hide_in(detail));
        let detail = on_one_line(&detail);
        trouble.fault(&detail.chars().take(LONGEST_DETAIL).collect::<String>())
    }
}
