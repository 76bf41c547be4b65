//! A service and a model as the author has set them up. A profile never holds a key.

use fumai_text::{Phrase, Result};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::address::Address;
use crate::error::SetupError;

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ModelProfile {
    pub id: String,
    pub name: String,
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
    pub output_limit: u32,
    pub prices: Option<Prices>,
}

impl Default for ModelProfile {
    fn default() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            backend: Backend::default(),
            base_url: String::new(),
            model: String::new(),
            key_variable: None,
            key_stored: false,
            json_mode: JsonMode::default(),
            output_limit: 8192,
            prices: None,
        }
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
            Self { output_limit: 0, .. } => Err(SetupError::OutputLimit.into()),
            _ => Ok(self),
        }
    }

    pub(crate) fn program(&self) -> &str {
        Some(self.base_url.trim_matches('"')).filter(|path| !path.is_empty()).unwrap_or("opencode")
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Preset {
    pub id: String,
    pub name: Phrase,
    pub backend: Backend,
    pub base_url: String,
    pub json_mode: JsonMode,
    pub key_variable: Option<String>,
    pub needs_key: bool,
}

impl Preset {
    pub fn all() -> Vec<Self> {
        #[derive(Deserialize)]
        struct File {
            presets: Vec<Preset>,
        }
        toml::from_str::<File>(include_str!("../data/presets.toml")).expect("the presets are built in").presets
    }

    pub fn profile(self) -> ModelProfile {
        let Self { backend, base_url, json_mode, key_variable, .. } = self;
        ModelProfile { backend, base_url, json_mode, key_variable, ..ModelProfile::default() }
    }
}
