//! The services that Fumai knows, and how each wants to be asked.

use fumai_text::Phrase;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use specta::Type;

use crate::address::Address;
use crate::{Backend, JsonMode, ModelProfile};

/// Room for long reasoning and a chapter. Only what is used is paid for.
const AMPLE_LIMIT: u32 = 64_000;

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

/// The fields are explained in `presets.toml`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Dialect {
    hosts: Vec<String>,
    thinking_off: Vec<Value>,
    thinking_on: Vec<Value>,
    limit: Option<u32>,
    thinking_limit: Option<u32>,
    pub has_renamed_limit: bool,
    pub no_json_while_thinking: bool,
    pub calls_a_minute: Option<u32>,
    pub one_at_a_time: bool,
    pub throttled: Vec<String>,
}

#[derive(Deserialize)]
struct Service {
    #[serde(flatten)]
    preset: Preset,
    #[serde(flatten)]
    dialect: Dialect,
}

#[derive(Deserialize)]
struct Services {
    presets: Vec<Service>,
    other: Dialect,
}

fumai_text::embedded!(static SERVICES: Services = "../data/presets.toml");

impl Preset {
    pub fn all() -> Vec<Self> {
        SERVICES.presets.iter().map(|service| service.preset.clone()).collect()
    }

    /// The service that a profile is treated as.
    pub fn of(profile: &ModelProfile) -> Option<&'static Self> {
        Service::of(profile).map(|service| &service.preset)
    }

    pub fn profile(self) -> ModelProfile {
        let Self { id, backend, base_url, json_mode, key_variable, .. } = self;
        ModelProfile { preset: Some(id), backend, base_url, json_mode, key_variable, ..ModelProfile::default() }
    }
}

impl Service {
    /// By its server, else by the preset that it began as, else by a protocol that only one service has.
    fn of(profile: &ModelProfile) -> Option<&'static Self> {
        let alike = || SERVICES.presets.iter().filter(|service| service.preset.backend == profile.backend);
        let by_server = Address::of(profile).ok().and_then(|address| alike().find(|service| service.is_at(&address)));
        by_server
            .or_else(|| alike().find(|service| Some(&service.preset.id) == profile.preset.as_ref()))
            .or_else(|| alike().next().filter(|_| profile.backend != Backend::Openai))
    }

    fn is_at(&self, address: &Address) -> bool {
        Address::of(&self.preset.clone().profile()).is_ok_and(|own| own.is_same_place(address))
            || self.dialect.hosts.iter().any(|host| address.is_under(host))
    }
}

impl Dialect {
    pub fn of(profile: &ModelProfile) -> &'static Self {
        Service::of(profile).map_or(&SERVICES.other, |service| &service.dialect)
    }

    pub fn switches(&self, thinks: bool) -> &[Value] {
        if thinks { &self.thinking_on } else { &self.thinking_off }
    }

    pub fn limit(&self, may_think: bool) -> u32 {
        if may_think { self.thinking_limit } else { self.limit }.unwrap_or(AMPLE_LIMIT)
    }
}
