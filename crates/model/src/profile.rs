//! A service and a model as the author has set them up. A profile never holds a key.

use fumai_text::Result;
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::address::Address;
use crate::error::SetupError;
use crate::habits::Habits;

/// In tokens. It is a guess: services publish no figure.
const USUAL_REASONING: u32 = 6000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Backend {
    #[default]
    Openai,
    Anthropic,
    Gemini,
    Ollama,
    Opencode,
}

/// How a service is asked for JSON.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum JsonMode {
    Schema,
    Object,
    /// By the prompt's words alone, which every service accepts.
    #[default]
    Prompt,
}

/// Drafting and editing are writing. Every other call is reading.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CallKind {
    Writing,
    Reading,
}

/// When the model is asked to think before it answers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Thinking {
    #[default]
    Off,
    Reading,
    Always,
}

/// Per million tokens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Prices {
    pub input: f64,
    /// `None` is the price of other input.
    pub cached: Option<f64>,
    pub output: f64,
    pub currency: String,
}

/// Tokens as the service counted them. `None` is unknown, which is not zero.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Usage {
    /// With the cached ones.
    pub input: Option<u32>,
    pub cached: Option<u32>,
    /// With reasoning.
    pub output: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ModelProfile {
    pub id: String,
    pub name: String,
    /// The preset that it began as, which says how to ask a server that is not known.
    #[serde(default)]
    pub preset: Option<String>,
    pub backend: Backend,
    /// For opencode, the program's path, or nothing.
    pub base_url: String,
    pub model: String,
    /// The environment variable that holds the key if the keychain does not.
    pub key_variable: Option<String>,
    /// Known here so that the keychain, which may ask for a password, is opened only when there is a key to fetch.
    #[serde(default)]
    pub key_stored: bool,
    pub json_mode: JsonMode,
    #[serde(default)]
    pub thinking: Thinking,
    /// `None` leaves it to Fumai.
    pub output_limit: Option<u32>,
    pub prices: Option<Prices>,
}

impl Usage {
    /// Of two calls together.
    pub(crate) fn plus(self, other: Self) -> Self {
        let both = |one: Option<u32>, other: Option<u32>| Some(one?.saturating_add(other?));
        let cached = both(self.cached, other.cached).or(self.cached).or(other.cached);
        Self { input: both(self.input, other.input), cached, output: both(self.output, other.output) }
    }
}

impl ModelProfile {
    /// Where a prompt will be sent; nothing if the address is not usable.
    pub fn final_url(&self) -> String {
        match self.backend {
            Backend::Opencode => format!("{} run -m {}", self.program(), self.model),
            _ => Address::of(self).map(|address| address.chat(&self.model)).unwrap_or_default(),
        }
    }

    /// Whether both profiles connect to the same server, and so may share a key.
    pub fn same_server(&self, other: &Self) -> bool {
        Address::of(self).ok().zip(Address::of(other).ok()).is_some_and(|(one, other)| one.server() == other.server())
    }

    /// The key variable for the `changed` profile: dropped if the server differs, so that the key does not go there.
    pub fn key_variable_for(&self, changed: &Self) -> Option<String> {
        self.key_variable.clone().filter(|_| self.same_server(changed))
    }

    pub(crate) fn thinks(&self, kind: CallKind) -> bool {
        self.thinking == Thinking::Always || self.thinking == Thinking::Reading && kind == CallKind::Reading
    }

    /// The tokens of reasoning that estimates and caps count for one call, even from a model that thinks unasked.
    pub fn expected_reasoning(&self, kind: CallKind) -> u32 {
        if self.thinks(kind) || Habits::of(self, kind).has_reasoned { USUAL_REASONING } else { 0 }
    }

    pub fn cost(&self, usage: &Usage) -> Option<f64> {
        let prices = self.prices.as_ref()?;
        let (input, output) = (f64::from(usage.input?), f64::from(usage.output?));
        let cached = f64::from(usage.cached.unwrap_or(0)).min(input);
        let reading = (input - cached) * prices.input + cached * prices.cached.unwrap_or(prices.input);
        Some((reading + output * prices.output) / 1e6)
    }

    /// Trims and validates the profile. The model may still be unnamed.
    pub fn checked(mut self) -> Result<Self> {
        for field in [&mut self.name, &mut self.base_url, &mut self.model] {
            *field = field.trim().to_owned();
        }
        self.key_variable = self.key_variable.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        if self.backend != Backend::Opencode {
            Address::of(&self)?;
        }
        // Capitals only, so that a key pasted here by mistake is not saved as a name.
        let is_name = |name: &String| name.chars().all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'));
        let is_price = |price: f64| price.is_finite() && price >= 0.0;
        let are_prices = |p: &Prices| [p.input, p.output].into_iter().chain(p.cached).all(is_price);
        match &self {
            Self { key_variable: Some(name), .. } if !is_name(name) => Err(SetupError::Variable.into()),
            Self { prices: Some(prices), .. } if !are_prices(prices) => Err(SetupError::Price.into()),
            // The program would take it for an option.
            Self { backend: Backend::Opencode, model, .. } if model.starts_with('-') => {
                Err(SetupError::ModelName.into())
            }
            Self { output_limit: Some(0), .. } => Err(SetupError::OutputLimit.into()),
            _ => Ok(self),
        }
    }

    pub(crate) fn program(&self) -> &str {
        Some(self.base_url.trim_matches('"')).filter(|path| !path.is_empty()).unwrap_or("opencode")
    }
}
