//! A book's folder, history, index and chapter loop, behind [`Book`].

// Each group uses only those above it.
mod storage;

mod prelude;

mod manuscript;

mod bible;

mod review;

mod user;

mod assist;

mod revise;

mod safety;

mod transfer;

pub use assist::*;
pub use bible::*;
pub use fumai_exchange as exchange;
pub use fumai_exchange::ImportRequest;
pub use fumai_model as model;
pub use fumai_story as story;
pub use fumai_text as text;
pub use fumai_text::{Fault, Result};
pub use manuscript::*;
pub use review::*;
pub use revise::*;
pub use safety::*;
pub use storage::*;
pub use transfer::*;
pub use user::*;
