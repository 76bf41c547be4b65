//! One client for every kind of service.

mod anthropic;
mod gemini;
mod ollama;
mod openai;
mod opencode;
mod program;
mod protocol;
mod refusal;
mod transcript;
mod transport;

use std::time::Duration;

use fumai_text::line::on_one_line;
use fumai_text::{Fault, Phrase, Result, phrase};
use serde_json::Value;
use tokio::sync::watch;
use tokio::time::timeout;

use crate::error::{CallError, SetupError, Trouble};
use crate::keys::ApiKey;
use crate::{Backend, ModelProfile, Usage};
use protocol::Protocol;
use transcript::Transcript;
use transport::Transport;

const LIST_DEADLINE: Duration = Duration::from_secs(60);
const LONGEST_DETAIL: usize = 300;

#[derive(Debug, Clone)]
pub struct Request<'a> {
    pub prompt: &'a str,
    /// Given when the reply is to be JSON.
    pub schema: Option<Value>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Completion {
    /// All that arrived, less reasoning. It can be less than was streamed, if only a closing tag marked the reasoning.
    pub text: String,
    pub usage: Usage,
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
    /// The longest wait for any data. A local model can take minutes to read a prompt.
    pub silence: Duration,
    pub whole_call: Duration,
    /// Before the first retry; it doubles.
    pub back_off: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        let seconds = Duration::from_secs;
        Self { silence: seconds(600), whole_call: seconds(3600), back_off: seconds(2) }
    }
}

#[derive(Clone)]
pub struct Client {
    profile: ModelProfile,
    key: Option<ApiKey>,
    timeouts: Timeouts,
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
        Ok(Self { profile, key, timeouts: Timeouts::default(), transport })
    }

    #[must_use]
    pub fn with_timeouts(self, timeouts: Timeouts) -> Self {
        Self { timeouts, ..self }
    }

    /// Hands each piece of text to `on_text` as it arrives. Whatever goes wrong, what arrived is returned.
    pub async fn complete(
        &self,
        request: Request<'_>,
        cancel: &Cancel,
        on_text: &mut (dyn FnMut(&str) + Send),
    ) -> Completion {
        if self.profile.model.is_empty() {
            return Completion { fault: Some(SetupError::NoModel.into()), ..Completion::default() };
        }
        let mut transcript = Transcript::new(on_text);
        let call = async {
            match &self.transport {
                Some(transport) => transport.complete(&self.profile, &request, self.timeouts, &mut transcript).await,
                None => opencode::complete(&self.profile, request.prompt, self.timeouts, &mut transcript).await,
            }
        };
        let outcome = tokio::select! {
            biased;
            () = cancel.cancelled() => Err(Trouble::Cancelled.into()),
            outcome = timeout(self.timeouts.whole_call, call) => outcome.unwrap_or(Err(Trouble::Timeout.into())),
        };
        let (text, usage, error) = transcript.close(outcome);
        Completion { text, usage, fault: error.map(|error| self.fault(&error)) }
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

    /// Asks for a word, since only a real call shows that the key, the balance and the model's name are all good.
    pub async fn test(&self) -> Result<Phrase> {
        let mut brief = self.clone();
        brief.profile.output_limit = 32;
        let request = Request { prompt: "请只回复一个字：好", schema: None };
        let model = &self.profile.model;
        match brief.complete(request, &Cancel::default(), &mut |_| {}).await.fault {
            Some(fault) if !["model_length", "model_thought_only"].contains(&fault.code.as_str()) => Err(fault),
            _ => Ok(phrase!("连接正常，{model} 有回应", "Connected: {model} answers")),
        }
    }

    /// Every message from a service passes through here, so this is where the key is hidden.
    fn fault(&self, CallError { trouble, detail }: &CallError) -> Fault {
        let detail = self.key.as_ref().map_or_else(|| detail.clone(), |key| key.hide_in(detail));
        let detail = on_one_line(&detail);
        trouble.fault(&detail.chars().take(LONGEST_DETAIL).collect::<String>())
    }
}
