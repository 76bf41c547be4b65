//! Why a service said no.

use serde::Deserialize;
use serde_json::Value;

use crate::error::{CallError, Trouble};

#[derive(Deserialize)]
struct RefusalSigns {
    filtered: Vec<String>,
    no_balance: Vec<String>,
    too_long: Vec<String>,
    bad_key: Vec<String>,
    busy: Vec<String>,
}

fumai_text::embedded!(static SIGNS: RefusalSigns = "../../data/refusals.toml");

/// `status` is `None` for an error inside a stream.
pub fn refusal(status: Option<u16>, body: &Value) -> CallError {
    let all = body.to_string().to_lowercase();
    let shows = |signs: &[String]| signs.iter().any(|sign| all.contains(sign));
    let trouble = match status {
        Some(300..=399) => Trouble::Redirected,
        _ if shows(&SIGNS.no_balance) => Trouble::NoBalance,
        _ if shows(&SIGNS.filtered) => Trouble::Filtered,
        Some(402) => Trouble::NoBalance,
        Some(401 | 403) => Trouble::KeyRefused,
        Some(429) => Trouble::Busy,
        _ if shows(&SIGNS.too_long) => Trouble::TooLong,
        _ if shows(&SIGNS.bad_key) => Trouble::KeyRefused,
        Some(404 | 405) => Trouble::NotFound,
        Some(408 | 504 | 524) => Trouble::Timeout,
        Some(500..) => Trouble::Busy,
        _ if shows(&SIGNS.busy) => Trouble::Busy,
        _ => Trouble::Refused,
    };
    let error = &body["error"];
    let places = [&error["data"]["message"], &error["message"], error, &body["message"], &body["detail"]];
    let words = places.into_iter().find_map(Value::as_str).map(str::to_owned);
    trouble.saying(words.or(status.map(|status| format!("HTTP {status}"))).unwrap_or_default())
}
