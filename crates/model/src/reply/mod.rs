//! What is taken from a model's reply, whether it came from a service or was pasted.

mod json;
mod memory;
mod prose;
mod reading;

pub use memory::*;
pub use prose::{DraftReply, Wanted, prose, refusal};
pub use reading::*;
