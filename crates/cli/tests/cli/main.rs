//! The real command line.

mod chapter;
mod chapter_loop;
mod debt;
mod doctor;
mod drafting;
mod entity;
mod history;
#[allow(dead_code, reason = "it is shared with the tests of the back ends, which use all of it")]
#[path = "../../../model/tests/model/mock.rs"]
mod mock;
mod model;
mod remembering;
mod rename;
mod snapshots;
mod support;
