//! Drafting and reading by a model, through a service or by paste. The book's lock is never held during a call.

mod caller;
mod candidates;
mod cap;
mod draft;
mod edit;
mod error;
mod pasted_readings;
mod prompts;
mod read;
mod run;
mod run_view;
mod trail;
mod usage;

pub use caller::*;
pub use candidates::*;
pub use cap::*;
pub use draft::*;
pub use edit::*;
pub use pasted_readings::*;
pub use prompts::*;
pub use run::*;
pub use run_view::*;
pub(crate) use trail::*;
pub use usage::*;
