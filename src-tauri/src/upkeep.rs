//! What is done for an open book in the background: backing it up, and archiving its old history.

use std::time::Duration;

use fumai_book::{Book, Fault};
use jiff::Timestamp;
use serde::Serialize;
use specta::Type;
use tauri::async_runtime::{JoinHandle, spawn, spawn_blocking};
use tauri::{Manager, Window};
use tauri_specta::Event;
use tokio::time::sleep;

use crate::session::Session;

/// Opening comes first.
const AFTER_OPENING: Duration = Duration::from_secs(5);
const INTERVAL: Duration = Duration::from_secs(30 * 60);

/// Wholly, or for some files.
#[derive(Clone, Serialize, Type, Event)]
pub struct BackupFailed(Fault);

/// Runs until dropped.
pub struct Upkeep(JoinHandle<()>);

impl Upkeep {
    pub fn start(book: Book, window: Window) -> Self {
        Self(spawn(async move {
            sleep(AFTER_OPENING).await;
            loop {
                let (book, window) = (book.clone(), window.clone());
                spawn_blocking(move || round(&book, &window)).await.ok();
                sleep(INTERVAL).await;
            }
        }))
    }
}

impl Drop for Upkeep {
    fn drop(&mut self) {
        self.0.abort();
    }
}

fn round(book: &Book, window: &Window) {
    let session = window.state::<Session>();
    let is_paused = session.library.preferences().is_ok_and(|preferences| preferences.backup.paused);
    let back_up = || session.library.back_up(book, Timestamp::now());
    if !is_paused && let Some(fault) = back_up().map_or_else(Some, |made| made.backup.incomplete) {
        BackupFailed(fault).emit(window).ok();
    }
    // History that stays thick loses nothing, and the next round tries again.
    book.archive_history().ok();
}
