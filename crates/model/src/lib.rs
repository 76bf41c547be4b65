//! Prompts, replies and the services that answer them.

pub mod prompt;
mod reasoning;
pub mod reply;

mod address;
mod error;
mod habits;
pub mod keys;
mod preset;
mod profile;
mod reach;
mod service;

pub use preset::Preset;
pub use profile::{Backend, CallKind, JsonMode, ModelProfile, Prices, Thinking, Usage};
pub use reach::Reach;
pub use service::{Cancel, Client, Completion, Request, Sign, Timeouts};
