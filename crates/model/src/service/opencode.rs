//! The opencode program, held to one step with no tools.

use serde_json::{Value, json};
use tokio::time::timeout;

use super::Timeouts;
use super::program::Process;
use super::protocol::count;
use super::refusal::refusal;
use super::transcript::{CallResult, Transcript};
use crate::error::{CallError, Trouble};
use crate::preset::Dialect;
use crate::{ModelProfile, Usage};

/// The config and the argument must name the same agent: with an unknown one, opencode silently allows every tool.
const AGENT: &str = "fumai-writer";
/// Version 2 retries a busy service for minutes, and shows it only by starting the step again.
const MOST_STARTS: u32 = 3;

pub async fn complete(
    profile: &ModelProfile,
    prompt: &str,
    timeouts: Timeouts,
    transcript: &mut Transcript<'_>,
) -> CallResult {
    let mut arguments = vec!["run", "-m", &profile.model, "--format", "json", "--agent", AGENT, "--title", "Fumai"];
    // From version 2 on, a shared server would answer, and without our agent.
    let version = start(profile, &["--version"], "")?.lines.recv().await.unwrap_or_default();
    if !version.trim_start_matches(|c: char| !c.is_ascii_digit()).starts_with("1.") {
        arguments.push("--standalone");
    }
    let mut running = start(profile, &arguments, prompt)?;
    transcript.is_sent = true;
    let mut starts = 0;
    while let Some(line) = timeout(timeouts.silence, running.lines.recv()).await.map_err(|_| Trouble::Timeout)? {
        let event: Value = serde_json::from_str(&line).unwrap_or_default();
        let part = &event["part"];
        match event["type"].as_str().unwrap_or_default() {
            "step_start" if starts == MOST_STARTS => return Err(Trouble::Busy.into()),
            "step_start" => starts += 1,
            "text" => transcript.text(&part["text"]),
            "reasoning" => transcript.reasoning(&part["text"]),
            "tool_use" => return Err(Trouble::UsedTool.into()),
            "error" => {
                let status = event["error"]["data"].get("statusCode").unwrap_or(&event["error"]["status"]);
                let status = status.as_u64().and_then(|code| code.try_into().ok());
                return Err(refusal(Dialect::of(profile), status, &event));
            }
            // Stop here: after any reason but `stop`, opencode would keep asking the model.
            "step_finish" => {
                transcript.usage = usage(&part["tokens"]);
                transcript.finish(&part["reason"]);
                return Ok(());
            }
            _ => {}
        }
    }
    Err(Trouble::Cut.saying(running.last_error().await))
}

pub async fn models(profile: &ModelProfile) -> Result<Vec<String>, CallError> {
    let mut running = start(profile, &["models"], "")?;
    let mut names = Vec::new();
    while let Some(line) = running.lines.recv().await {
        names.extend(Some(line.trim().to_owned()).filter(|name| name.contains('/') && !name.contains(' ')));
    }
    if names.is_empty() { Err(Trouble::NotUnderstood.saying(running.last_error().await)) } else { Ok(names) }
}

fn start(profile: &ModelProfile, arguments: &[&str], input: &str) -> Result<Process, CallError> {
    let agent = json!({ "mode": "primary", "prompt": "按用户的要求作答。", "permission": { "*": "deny" } });
    let config = json!({ "agent": { AGENT: agent }, "share": "disabled", "autoupdate": false }).to_string();
    let program = profile.program();
    Process::start(program, arguments, &[("OPENCODE_CONFIG_CONTENT", &config)], input)
        .map_err(|error| Trouble::NoProgram.saying(format!("{program}: {error}")))
}

/// It reports zeros where the service reported nothing.
fn usage(tokens: &Value) -> Usage {
    let cache = &tokens["cache"];
    match count([&tokens["input"], &cache["read"], &cache["write"]]) {
        None | Some(0) => Usage::default(),
        input => {
            Usage { input, cached: count([&cache["read"]]), output: count([&tokens["output"], &tokens["reasoning"]]) }
        }
    }
}
