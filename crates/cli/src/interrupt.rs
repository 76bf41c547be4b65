//! Ctrl-C during a call to a model stops the call instead of the program, so that what has arrived is kept.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use fumai_book::Job;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// A second Ctrl-C ends the program at once.
pub fn stops(job: Job) {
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
