//! The real command line.

mod chapter_loop;
mod debt;
mod doctor;
mod history;
mod support;
