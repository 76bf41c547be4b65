//! Drafting, reading, verifying and answering by a model, through a service or by paste. The book's lock is never held during a call.

mod ask;
mod caller;
mod candidates;
mod cap;
mod draft;
mod edit;
mod error;
mod moving_in;
mod pasted_readings;
mod prompts;
mod read;
mod run;
mod run_view;
mod trail;
mod usage;
mod verify;

pub use ask::*;
pub use caller::*;
pub use candidates::*;
pub use cap::*;
pub use draft::*;
pub use edit::*;
pub use moving_in::*;
pub use pasted_readings::*;
pub use prompts::*;
pub use run::*;
pub use run_view::*;
pub(crate) use trail::*;
pub use usage::*;
pub use verify::*;
