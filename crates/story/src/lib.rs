//! The rules of a serial: prep, reading, check, ledger and replay. Pure: no I/O, clock or async.

pub mod documents;
