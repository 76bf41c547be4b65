//! A script stands in for opencode, except in the last test.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs, thread};

use fumai_model::{Backend, Cancel, Client, ModelProfile};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::mock::{Answer, Mock, delta, finish};
use crate::support::{PROMPT, USAGE, ask, gist, profile, request};

/// The script knows `folder` as `$here`.
fn scripted(folder: &TempDir, script: &str) -> Client {
    let (source, file) = (folder.path().join("source"), folder.path().join("opencode"));
    fs::write(&source, format!("#!/bin/sh\nhere='{}'\n{script}\n", folder.path().display())).unwrap();
    // Copied by another process: a file that this one has had open for writing may be too busy to run.
    assert!(Command::new("cp").args([&source, &file]).status().unwrap().success());
    fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
    let profile = ModelProfile { model: "local/m".to_owned(), ..profile(Backend::Opencode, file.to_str().unwrap()) };
    Client::new(profile).unwrap()
}

/// It prints 船来 and then `last`, and stays, with a child of its own, until it is ended.
fn stand_in(folder: &TempDir, version: &str, last: &Value) -> Client {
    let text = json!({ "type": "text", "part": { "text": "船来" } });
    let script = format!(
        r#"case "$1" in --version) echo {version}; exit;; models) echo local/m; exit;; esac
        {{ echo "$@"; cat; echo "$OPENCODE_CONFIG_CONTENT"; echo "files: $(ls -A)."; }} >> "$here/seen"
        sleep 600 & echo $! > "$here/child"
        echo '{text}'; echo '{last}'; wait"#
    );
    scripted(folder, &script)
}

fn step(reason: &str) -> Value {
    let tokens = json!({ "input": 60, "output": 15, "reasoning": 5, "cache": { "read": 40, "write": 0 } });
    json!({ "type": "step_finish", "part": { "reason": reason, "tokens": tokens } })
}

fn wait_for_its_child_to_end(folder: &TempDir) {
    let child = fs::read_to_string(folder.path().join("child")).unwrap();
    let ended = (0..500).any(|_| {
        thread::sleep(std::time::Duration::from_millis(10));
        let state = Command::new("ps").args(["-o", "stat=", "-p", child.trim()]).output().unwrap().stdout;
        matches!(state.trim_ascii().first(), None | Some(b'Z'))
    });
    assert!(ended);
}

#[tokio::test]
async fn it_runs_our_agent_with_no_tools_in_an_empty_folder() {
    for (version, standalone) in [("1.19.5", false), ("opencode v2.2.5", true)] {
        let folder = TempDir::new().unwrap();
        let client = stand_in(&folder, version, &step("stop"));
        let completion = ask(&client).await;
        assert_eq!((gist(&completion), completion.usage), (("船来", "ok"), USAGE));
        let seen = fs::read_to_string(folder.path().join("seen")).unwrap();
        for part in ["--agent fumai-writer", r#"{"fumai-writer":"#, r#""permission":{"*":"deny"}"#, PROMPT, "files: ."]
        {
            assert!(seen.contains(part), "{part} in {seen}");
        }
        assert_eq!(seen.contains("--standalone"), standalone);
        assert_eq!(client.models().await.unwrap(), ["local/m"]);
    }
}

#[tokio::test]
async fn it_is_ended_with_its_children_at_the_first_fault() {
    for (last, code) in [
        (step("length"), "model_length"),
        (step("unknown"), "model_cut"),
        (json!({ "type": "tool_use" }), "model_used_tool"),
        (json!({ "type": "error", "error": { "data": { "message": "余额不足" } } }), "model_no_balance"),
        (json!({ "type": "error", "error": { "message": "Content Exists Risk" } }), "model_filtered"),
    ] {
        let folder = TempDir::new().unwrap();
        assert_eq!(gist(&ask(&stand_in(&folder, "1.0", &last)).await), ("船来", code));
        wait_for_its_child_to_end(&folder);
    }
}

#[tokio::test]
async fn its_own_retries_are_cut_short() {
    let folder = TempDir::new().unwrap();
    let client = scripted(&folder, r#"for try in 1 2 3 4 5; do echo '{"type": "step_start"}'; done"#);
    assert_eq!(gist(&ask(&client).await), ("", "model_busy"));
}

#[tokio::test]
async fn cancelling_ends_it_and_a_missing_program_is_named() {
    let (folder, cancel) = (TempDir::new().unwrap(), Cancel::default());
    let client = stand_in(&folder, "1.0", &json!({}));
    assert_eq!(gist(&client.complete(request(), &cancel, &mut |_| cancel.cancel()).await), ("船来", "model_cancelled"));
    wait_for_its_child_to_end(&folder);
    fs::remove_file(folder.path().join("opencode")).unwrap();
    assert_eq!(gist(&ask(&client).await), ("", "model_no_program"));
}

#[tokio::test]
#[ignore = "needs FUMAI_OPENCODE, the path of the real program"]
async fn the_real_program_is_held_to_one_step() {
    let program = env::var("FUMAI_OPENCODE").unwrap();
    // It has retries of its own, and may begin one more request before it is ended.
    for (answer, expected, most) in [
        (Answer::says("船来"), ("船来", "ok"), 1),
        (Answer::ending("船来", "length"), ("船来", "model_length"), 2),
        (Answer::events([delta("船来"), finish("strange")]), ("船来", "model_cut"), 2),
        (Answer::events([delta("船来")]), ("船来", "model_cut"), 2),
        (Answer::status(429, r#"{"error": {"message": "Slow down"}}"#).header("retry-after: 1"), ("", "model_busy"), 6),
    ] {
        let (folder, mock) = (TempDir::new().unwrap(), Mock::start([answer]));
        let local =
            json!({ "npm": "@ai-sdk/openai-compatible", "options": { "baseURL": mock.url }, "models": { "m": {} } });
        let config =
            json!({ "enabled_providers": ["local"], "provider": { "local": local }, "permission": { "*": "allow" } });
        fs::create_dir_all(folder.path().join(".config/opencode")).unwrap();
        fs::write(folder.path().join(".config/opencode/opencode.json"), config.to_string()).unwrap();
        let script = format!(
            r#"exec env -i PATH="$PATH" HOME="$here" OPENCODE_DISABLE_MODELS_FETCH=1 \
            OPENCODE_CONFIG_CONTENT="$OPENCODE_CONFIG_CONTENT" '{program}' "$@""#
        );
        assert_eq!(gist(&ask(&scripted(&folder, &script)).await), expected);
        let requests = mock.requests();
        assert!(requests.len() <= most, "{} requests for {expected:?}", requests.len());
        // Version 2 always offers to load a skill.
        let mut tools = requests.iter().filter_map(|seen| seen.body["tools"].as_array()).flatten();
        assert!(tools.all(|tool| tool["function"]["name"] == "skill"));
    }
}
