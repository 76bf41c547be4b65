//! Prompts, replies and the services that answer them.

pub mod prompt;
mod reasoning;
pub mod reply;
