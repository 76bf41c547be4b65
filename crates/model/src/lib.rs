//! Prompts, replies and the services that answer them.

pub mod prompt;
mod reasoning;
pub mod reply;

mod address;
mod error;
pub mod keys;
mod profile;
mod reach;
mod service;

pub use profile::{Backend, JsonMode, ModelProfile, Preset, Prices, Usage};
pub use reach::Reach;
pub use service::{Cancel, Client, Completion, Request, Timeouts};
