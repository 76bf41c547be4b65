//! What belongs to the author and to no book: the shelf, preferences, model services, the log and rescued text.

mod discard;
mod library;
mod log;
mod models;
mod rescue;

pub use library::*;
pub use log::*;
pub use models::*;
pub use rescue::*;
