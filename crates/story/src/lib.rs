//! The rules of a serial: prep, reading, check, ledger and replay. Pure: no I/O, clock or async.

#[macro_use]
mod vocabulary;

pub mod cast;
pub mod check;
pub mod continuity;
pub mod documents;
pub mod drift;
pub mod ledger;
pub mod memory;
pub mod mishap;
pub mod names;
mod prelude;
pub mod prep;
pub mod profile;
pub mod prose;
pub mod pull;
pub mod reader;
pub mod reading;
pub mod recall;
pub mod record;
pub mod replay;
pub mod reshape;
pub mod retcon;
pub mod review;
pub mod summary;
