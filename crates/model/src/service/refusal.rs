//! Why a service said no.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::error::{CallError, Trouble};
use crate::preset::Dialect;

#[derive(Deserialize)]
pub struct RefusalSigns {
    filtered: Vec<String>,
    no_balance: Vec<String>,
    free_quota_spent: Vec<String>,
    daily_limit: Vec<String>,
    over_a_minute: Vec<String>,
    too_long: Vec<String>,
    no_model: Vec<String>,
    bad_key: Vec<String>,
    busy: Vec<String>,
    pub about_json: Vec<String>,
    pub about_thinking: Vec<String>,
    pub about_limit: Vec<String>,
}

fumai_text::embedded!(pub static SIGNS: RefusalSigns = "../../data/refusals.toml");

/// `status` is `None` for an error inside a stream.
pub fn refusal(dialect: &Dialect, status: Option<u16>, body: &Value) -> CallError {
    let error = &body["error"];
    let inner_status = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
    let status = status.or(inner_status.filter(|code| (400..600).contains(code)));
    let all = body.to_string().to_lowercase();
    let shows = |signs: &[String]| signs.iter().any(|sign| all.contains(sign));
    let is_throttle = shows(&dialect.throttled) || status == Some(429);
    let trouble = match status {
        Some(300..=399) => Trouble::Redirected,
        _ if shows(&SIGNS.free_quota_spent) => Trouble::FreeQuotaSpent,
        Some(429) | None if shows(&dialect.throttled) => Trouble::Busy,
        _ if shows(&SIGNS.no_balance) => Trouble::NoBalance,
        _ if shows(&SIGNS.filtered) => Trouble::Filtered,
        Some(402) => Trouble::NoBalance,
        Some(401 | 403) => Trouble::KeyRefused,
        Some(429) if shows(&SIGNS.over_a_minute) => Trouble::TooLong,
        Some(429) if shows(&SIGNS.daily_limit) => Trouble::DailyLimit,
        Some(429) => Trouble::Busy,
        _ if shows(&SIGNS.too_long) => Trouble::TooLong,
        _ if shows(&SIGNS.bad_key) => Trouble::KeyRefused,
        _ if shows(&SIGNS.no_model) => Trouble::NotFound,
        Some(404 | 405) => Trouble::NotFound,
        Some(408 | 504 | 524) => Trouble::Timeout,
        Some(500..) => Trouble::Busy,
        _ if shows(&SIGNS.busy) => Trouble::Busy,
        _ => Trouble::Refused,
    };
    let passed_on = [&error["metadata"]["raw"], &error["data"]["message"]];
    let own = [&error["message"], error, &body["message"], &body["detail"]];
    let words = passed_on.into_iter().chain(own).find_map(Value::as_str).map(str::to_owned);
    let detail = words.or(status.map(|status| format!("HTTP {status}"))).unwrap_or_default();
    CallError { trouble, detail, is_throttle, retry_after: retry_delay(error) }
}

/// Gemini says in the body how long to wait.
fn retry_delay(error: &Value) -> Option<Duration> {
    let delay = error["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str())?;
    seconds(delay.strip_suffix('s')?)
}

pub fn seconds(number: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(number.trim().parse().ok()?).ok()
}
