//! Waiting for a model.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use fumai_book::text::phrase;
use fumai_book::{Job, ModelProgress, ModelStep};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::output::Output;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

pub fn wait_for<T>(call: impl Future<Output = T>) -> T {
    tokio::runtime::Runtime::new().expect("threads can be started").block_on(call)
}

/// Names each call on standard error, and stops at Ctrl-C.
pub fn job(out: Output) -> Job {
    let last = Mutex::new(None);
    let job = Job::new(move |ModelProgress { chapter, step, text, done, total }| {
        let stage = (chapter, step, text.is_empty());
        if last.lock().is_ok_and(|mut last| last.replace(stage) != Some(stage)) {
            out.note(match step {
                _ if !text.is_empty() => {
                    phrase!(
                        "  正在出字；按 Ctrl-C 停下，已写的会留着",
                        "  Text is arriving; Ctrl-C stops it and keeps it"
                    )
                }
                ModelStep::Reading => {
                    phrase!("[{done}/{total}] 审读第{chapter}章…", "[{done}/{total}] Reading chapter {chapter}…")
                }
                ModelStep::Remembering => {
                    phrase!(
                        "[{done}/{total}] 从第{chapter}章往后读…",
                        "[{done}/{total}] Reading on from chapter {chapter}…"
                    )
                }
                ModelStep::Verifying => {
                    phrase!("[{done}/{total}] 核对第{chapter}章…", "[{done}/{total}] Verifying chapter {chapter}…")
                }
                ModelStep::Asking => phrase!("正在问…", "Asking…"),
                _ => phrase!("[{done}/{total}] 起草第{chapter}章…", "[{done}/{total}] Drafting chapter {chapter}…"),
            });
        }
    });
    stop_at_interrupt(job.clone());
    job
}

/// Stops the call instead of the program, so that what has arrived is kept. A second Ctrl-C ends the program at once.
fn stop_at_interrupt(job: Job) {
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // A signal that cannot be caught ends the program, as it would have.
        flag::register_conditional_default(signal, Arc::clone(&interrupted))
            .and_then(|_| flag::register(signal, Arc::clone(&interrupted)))
            .ok();
    }
    thread::spawn(move || {
        while !interrupted.load(Ordering::Relaxed) {
            thread::sleep(BETWEEN_LOOKS);
        }
        job.cancel();
    });
}
