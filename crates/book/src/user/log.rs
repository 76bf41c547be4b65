//! A log that is safe to hand to a stranger. It takes the program's own words and fault codes, never a message.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic;

use jiff::Timestamp;

use crate::prelude::*;
use crate::review::Status;

/// At this size the log replaces the older log, and a new one starts.
const MAX_BYTES: u64 = 64 << 10;
const LINES_IN_DIAGNOSTICS: usize = 100;

#[derive(Debug, Clone)]
pub struct Log {
    file: PathBuf,
}

impl Log {
    pub fn new(user_folder: &Path) -> Self {
        Self { file: user_folder.join("fumai.log") }
    }

    pub fn event(&self, what: &'static str) {
        self.append(what).ok();
    }

    pub fn fault(&self, during: &'static str, fault: &Fault) {
        self.append(&format!("{during} {}", fault.code)).ok();
    }

    /// Only the place in the program: a panic's message may quote the book.
    pub fn note_panics(self) {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if let Some(place) = panic.location() {
                let mut parts: Vec<_> = place.file().rsplit(['/', '\\']).take(3).collect();
                parts.reverse();
                self.append(&format!("panic {}:{}", parts.join("/"), place.line())).ok();
            }
            usual(panic);
        }));
    }

    /// For a bug report: the version, the system, the book's size, its faults by code and the end of the log.
    pub fn diagnostics(&self, book: Option<&Book>) -> String {
        let mut lines = vec![format!("Fumai {} {OS} {ARCH}", env!("CARGO_PKG_VERSION"))];
        if let Some(book) = book {
            lines.push(book.status().map_or_else(|fault| format!("book: {}", fault.code), summary));
        }
        let log = [self.older(), self.file.clone()].map(|file| fs::read_to_string(file).unwrap_or_default()).concat();
        lines.extend(log.lines().skip(log.lines().count().saturating_sub(LINES_IN_DIAGNOSTICS)).map(str::to_owned));
        lines.join("\n")
    }

    fn older(&self) -> PathBuf {
        self.file.with_extension("old.log")
    }

    fn append(&self, line: &str) -> io::Result<()> {
        self.file.parent().map_or(Ok(()), fs::create_dir_all)?;
        if self.file.metadata().is_ok_and(|file| file.len() >= MAX_BYTES) {
            fs::rename(&self.file, self.older())?;
        }
        let line = format!("{:.0} {line}\n", Timestamp::now());
        File::options().create(true).append(true).open(&self.file)?.write_all(line.as_bytes())
    }
}

fn summary(Status { chapters, finalized, stale, length, problems, .. }: Status) -> String {
    let codes: Vec<_> = problems.iter().map(|problem| problem.code.as_str()).collect();
    format!("book: {chapters} chapters, {finalized} finalized, {stale} stale, {length} characters, problems {codes:?}")
}
