//! Waiting for a busy service, and keeping to its lowest tier after a throttle. All calls to a server share one pace.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Mutex as Queue, OwnedMutexGuard};
use tokio::time::{Instant, sleep};

use super::Sign;
use super::transcript::Transcript;
use crate::error::{CallError, Trouble};
use crate::preset::Dialect;

/// After this long with no throttle, calls go at full speed again.
const MINUTES_SLOWED: u32 = 10;
const RETRIES_THROTTLED: u32 = 8;
const RETRIES_FAILING: u32 = 2;

#[derive(Default)]
struct Server {
    next_call: Option<Instant>,
    slowed_until: Option<Instant>,
    queue: Arc<Queue<()>>,
}

static SERVERS: Mutex<BTreeMap<String, Server>> = Mutex::new(BTreeMap::new());

/// The waiting of one call.
pub struct Pace {
    server: String,
    dialect: &'static Dialect,
    minute: Duration,
    patience: Duration,
    /// Whether a server that cannot be reached is waited for too.
    pub outlasts_outage: bool,
    retries: u32,
    turn: Option<OwnedMutexGuard<()>>,
}

impl Pace {
    /// `patience` is the most that the call waits after refusals, in all.
    pub fn new(server: String, dialect: &'static Dialect, minute: Duration, patience: Duration) -> Self {
        Self { server, dialect, minute, patience, outlasts_outage: false, retries: 0, turn: None }
    }

    /// Returns when a request may be sent.
    pub async fn wait(&mut self, transcript: &mut Transcript<'_>) {
        let Some(queue) = self.queue_if_slowed() else { return };
        if self.dialect.one_at_a_time && self.turn.is_none() {
            if queue.try_lock().is_err() {
                transcript.show(Sign::Waiting(self.gap()));
            }
            self.turn = Some(queue.lock_owned().await);
        }
        let now = Instant::now();
        let start = {
            let mut servers = servers();
            let server = servers.entry(self.server.clone()).or_default();
            let start = server.next_call.unwrap_or(now).max(now);
            server.next_call = Some(start + self.gap());
            start
        };
        pause(start - now, transcript).await;
    }

    /// Whether to ask again. The pause is taken here or, after a throttle, by every call's next `wait`.
    pub async fn back_off(&mut self, error: &CallError, transcript: &mut Transcript<'_>) -> bool {
        let is_outage = self.outlasts_outage && error.trouble == Trouble::Unreachable;
        let most = if error.is_throttle || is_outage { RETRIES_THROTTLED } else { RETRIES_FAILING };
        let doubling = (self.minute / 30 * (1 << self.retries)).min(self.minute);
        // A service that keeps naming a moment's wait is not taken at its word for long.
        let named = error.retry_after.map(|named| if self.retries == 0 { named } else { named.max(doubling) });
        let wait = named.unwrap_or(doubling).max(if error.is_throttle { self.gap() } else { Duration::ZERO });
        if (error.trouble != Trouble::Busy && !is_outage) || self.retries >= most || wait > self.patience {
            return false;
        }
        self.retries += 1;
        self.patience -= wait;
        if error.is_throttle {
            let now = Instant::now();
            let mut servers = servers();
            let server = servers.entry(self.server.clone()).or_default();
            server.next_call = server.next_call.max(Some(now + wait));
            server.slowed_until = Some(now + self.minute * MINUTES_SLOWED);
        } else {
            pause(wait, transcript).await;
        }
        true
    }

    fn queue_if_slowed(&self) -> Option<Arc<Queue<()>>> {
        let servers = servers();
        let server = servers.get(&self.server)?;
        (server.slowed_until? > Instant::now()).then(|| Arc::clone(&server.queue))
    }

    /// A little over the service's own, since its clock and ours differ.
    fn gap(&self) -> Duration {
        self.dialect.calls_a_minute.map_or(Duration::ZERO, |calls| self.minute.mul_f64(1.05) / calls)
    }
}

fn servers() -> MutexGuard<'static, BTreeMap<String, Server>> {
    SERVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn pause(wait: Duration, transcript: &mut Transcript<'_>) {
    if !wait.is_zero() {
        transcript.show(Sign::Waiting(wait));
        sleep(wait).await;
    }
}
