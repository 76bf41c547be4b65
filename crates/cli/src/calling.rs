//! Waiting for a model.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use fumai_book::text::{ChapterNumber, Phrase, phrase};
use fumai_book::{Job, ModelActivity, ModelProgress, ModelStep};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::output::Output;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A call that lasts is named again this often, so that it does not look stuck.
const LONGEST_SILENCE_SECONDS: u32 = 30;

pub fn wait_for<T>(call: impl Future<Output = T>) -> T {
    tokio::runtime::Runtime::new().expect("threads can be started").block_on(call)
}

/// Says on standard error how each call goes, and stops at Ctrl-C.
pub fn job(out: Output) -> Job {
    let last = Mutex::new(None);
    let job = Job::new(move |progress: ModelProgress| {
        let Ok(mut last) = last.lock() else { return };
        let call = (progress.chapter, progress.step, progress.is_asking_again);
        let doing = doing(&progress);
        let (is_same_call, is_said) = match last.as_ref() {
            Some(Said { call: earlier, doing: said, seconds }) if *earlier == call => {
                (true, *said == doing && progress.seconds < seconds + LONGEST_SILENCE_SECONDS)
            }
            _ => (false, false),
        };
        if is_said {
            return;
        }
        let seconds = progress.seconds;
        let is_reminder = last.as_ref().is_some_and(|said| said.doing == doing);
        if !is_same_call || is_reminder {
            out.note(heading(&progress));
        }
        out.notes(&doing);
        *last = Some(Said { call, doing, seconds });
    });
    stop_at_interrupt(job.clone());
    job
}

/// What was last said of a call, and when.
struct Said {
    call: (ChapterNumber, ModelStep, bool),
    doing: Option<Phrase>,
    seconds: u32,
}

fn heading(
    &ModelProgress { chapter, step, done, total, is_asking_again, seconds, seconds_left, .. }: &ModelProgress,
) -> Phrase {
    let work = match step {
        ModelStep::Reading => phrase!("审读第{chapter}章…", "Reading chapter {chapter}…"),
        ModelStep::Remembering => phrase!("从第{chapter}章往后读…", "Reading on from chapter {chapter}…"),
        ModelStep::Verifying => phrase!("核对第{chapter}章…", "Verifying chapter {chapter}…"),
        ModelStep::Asking | ModelStep::Sorting => return phrase!("正在问…", "Asking…"),
        ModelStep::Drafting | ModelStep::Editing => phrase!("起草第{chapter}章…", "Drafting chapter {chapter}…"),
    };
    let again = if is_asking_again { phrase!("（再问一次）", " (asking again)") } else { Phrase::default() };
    let time = match (clock(seconds), seconds_left.map(clock)) {
        (used, Some(left)) => phrase!("已用 {used}，大约还要 {left}", "{used} so far, about {left} left"),
        (used, None) => phrase!("已用 {used}", "{used} so far"),
    };
    phrase!("[{done}/{total}] {work}{again}  {time}", "[{done}/{total}] {work}{again}  {time}"; work, again, time)
}

fn doing(progress: &ModelProgress) -> Option<Phrase> {
    match progress.activity {
        ModelActivity::Thinking => Some(phrase!("  模型正在思考", "  The model is thinking")),
        ModelActivity::Throttled => {
            Some(phrase!("  服务正忙或在限速，等一等再发", "  The service is busy or limits the rate; waiting to send"))
        }
        _ if progress.text.is_empty() => None,
        _ => Some(phrase!(
            "  正在出字；按 Ctrl-C 停下，已写的会留着",
            "  Text is arriving; Ctrl-C stops it and keeps it"
        )),
    }
}

fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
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
