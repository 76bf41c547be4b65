//! A service's addresses, from the base or the full path that the author pasted.

use std::net::IpAddr;

use reqwest::Url;

use crate::error::SetupError;
use crate::{Backend, ModelProfile};

#[derive(Clone)]
pub struct Address {
    url: Url,
    backend: Backend,
}

impl Address {
    pub fn of(profile: &ModelProfile) -> Result<Self, SetupError> {
        let url = Url::parse(&profile.base_url.trim().replace('：', ":")).map_err(|_| SetupError::Address)?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err(SetupError::Address);
        }
        // The address is shown and saved as plain text, so it must hold no secret.
        if !url.username().is_empty() || url.password().is_some() || url.query().is_some_and(|q| q != "alt=sse") {
            return Err(SetupError::SecretInAddress);
        }
        Ok(Self { url, backend: profile.backend })
    }

    pub fn server(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    pub fn chat(&self, model: &str) -> String {
        let base = self.base();
        match self.backend {
            Backend::Anthropic => format!("{base}/v1/messages"),
            Backend::Gemini => {
                format!("{base}/models/{}:streamGenerateContent?alt=sse", model.trim_start_matches("models/"))
            }
            Backend::Ollama => format!("{base}/api/chat"),
            _ => format!("{base}/chat/completions"),
        }
    }

    pub fn models(&self) -> String {
        self.base()
            + match self.backend {
                Backend::Anthropic => "/v1/models?limit=1000",
                Backend::Gemini => "/models?pageSize=1000",
                Backend::Ollama => "/api/tags",
                _ => "/models",
            }
    }

    pub fn is_loopback(&self) -> bool {
        self.url.host_str() == Some("localhost") || self.ip().is_some_and(|ip| ip.is_loopback() || ip.is_unspecified())
    }

    pub fn is_at_home(&self) -> bool {
        self.is_loopback() || matches!(self.ip(), Some(IpAddr::V4(ip)) if ip.is_private())
    }

    /// Whether a key would cross the internet unencrypted.
    pub fn is_exposed(&self) -> bool {
        self.url.scheme() == "http" && !self.is_at_home()
    }

    /// The same server, by any of this computer's names.
    pub fn is_same_place(&self, other: &Self) -> bool {
        self.server() == other.server()
            || self.is_loopback() && other.is_loopback() && self.url.port() == other.url.port()
    }

    pub fn is_under(&self, domain: &str) -> bool {
        let before = self.url.host_str().and_then(|host| host.strip_suffix(domain));
        before.is_some_and(|before| before.is_empty() || before.ends_with('.'))
    }

    fn ip(&self) -> Option<IpAddr> {
        self.url.host_str()?.trim_matches(['[', ']']).parse().ok()
    }

    fn base(&self) -> String {
        let path = self.url.path().trim_end_matches('/');
        let without = |ends: &[&str]| ends.iter().find_map(|end| path.strip_suffix(end)).unwrap_or(path);
        self.server()
            + match self.backend {
                Backend::Anthropic => without(&["/v1/messages", "/v1"]),
                Backend::Gemini => path.split("/models").next().filter(|path| !path.is_empty()).unwrap_or("/v1beta"),
                Backend::Ollama => without(&["/api/chat", "/api", "/v1/chat/completions", "/v1"]),
                _ => without(&["/chat/completions"]),
            }
    }
}
