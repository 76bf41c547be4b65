//! The serial's day: what was written, how much is in stock, and handing a chapter to readers.

mod day;
mod publishing;
mod tally;

pub use day::{CalendarDay, WritingDay, WritingMonth, today};
pub(crate) use publishing::set_published;
pub use publishing::{PlatformCopy, Stock};
pub use tally::Tally;
pub(crate) use tally::{count_brought, manuscript_length};
