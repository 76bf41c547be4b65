use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::mock::{Answer, Mock};
use crate::support::Shell;

const KEY: &str = "sk-0123456789abcdefghij";

/// Standard output and error together. The key is on standard input, and the keychain is out of reach on Linux.
fn run_with(shell: &Shell, arguments: &str, variables: &[(&str, &str)]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fumai"));
    command.args(arguments.split(' ')).args(["--lang", "en"]).envs(variables.iter().copied());
    command.env("FUMAI_HOME", shell.path("home")).env_remove("NO_PROXY").env_remove("no_proxy");
    command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", shell.path("no-bus").display()));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{KEY}").ok();
    let output = child.wait_with_output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn drafting_and_reading_are_chosen_apart() {
    let shell = Shell::new();
    shell.rows("model add 甲 --preset deepseek --model one --input-price 2 --output-price 8");
    shell.rows("model add 乙 --preset ollama");
    shell.rows("model use 乙 --for reading");
    let rows = shell.rows("model set 甲 --model two");
    let choices: Vec<_> = rows.iter().map(|row| (row["drafting"] == true, row["reading"] == true)).collect();
    assert_eq!(choices, [(true, false), (false, true)]);
    assert_eq!(rows[0]["final_url"], "https://api.deepseek.com/chat/completions");
    assert!(rows[0]["model"] == "two" && rows[0]["prices"]["output"] == 8.0);
    assert!(shell.run("model add 乙 --preset qwen").err.contains("already a profile"));
    assert_eq!(shell.rows("model remove 甲").len(), 1);
    assert!(shell.run("model test 甲").err.contains("no profile named"));
}

#[test]
fn a_key_from_a_variable_reaches_the_service_and_nothing_else() {
    let (shell, proxy) = (Shell::new(), Mock::start([Answer::status(500, "")]));
    let echo = format!(r#"{{"error": {{"message": "Bad key {KEY}"}}}}"#);
    let service = Mock::start([Answer::says("好"), Answer::status(401, &echo)]);
    let variables = [("NOVEL_KEY", KEY), ("HTTP_PROXY", &proxy.url), ("http_proxy", &proxy.url)];
    let add = format!("model add a --url {} --model m --key-variable NOVEL_KEY", service.url);
    let said =
        [&add, "model test a", "model test a", "--json model list"].map(|line| run_with(&shell, line, &variables));
    assert!(said[1].contains("Connected") && said[2].contains("Bad key •••") && said[3].contains(r#""has_key":true"#));
    assert!(service.requests()[0].headers.contains(&format!("authorization: bearer {KEY}")));
    assert!(proxy.requests().is_empty());
    assert!(!(said.concat() + &fs::read_to_string(shell.path("home/config/models.json")).unwrap()).contains(KEY));
}

#[test]
fn a_key_variable_does_not_follow_a_profile_to_another_server() {
    let shell = Shell::new();
    let first = Mock::start([Answer::says("好")]);
    let second = Mock::start([Answer::says("好")]);
    shell.rows(&format!("model add a --url {} --model m --key-variable NOVEL_KEY", first.url));
    let variable_after = |line: String| shell.rows(&line)[0]["key_variable"].clone();
    assert_eq!(variable_after(format!("model set a --url {}/v2", first.url)), "NOVEL_KEY");
    assert!(variable_after(format!("model set a --url {}", second.url)).is_null());
    assert!(run_with(&shell, "model test a", &[("NOVEL_KEY", KEY)]).contains("Connected"));
    assert!(!second.requests()[0].headers.contains(KEY));
    assert_eq!(variable_after(format!("model set a --url {} --key-variable NOVEL_KEY", first.url)), "NOVEL_KEY");
    assert!(variable_after(format!("model set a --preset deepseek --url {}", second.url)).is_null());
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_keychain_a_key_is_refused_and_the_variable_is_offered() {
    let shell = Shell::new();
    let said = run_with(&shell, "model add a --preset kimi --key-stdin", &[]);
    assert!(said.contains("keychain is missing") && said.contains("environment variable"), "{said}");
    assert!(shell.rows("model list").is_empty());
}

#[test]
fn a_damaged_list_is_named_and_not_overwritten() {
    let shell = Shell::new();
    shell.rows("model add a --preset ollama");
    let file = shell.path("home/config/models.json");
    fs::write(&file, format!("\u{feff}{}", fs::read_to_string(&file).unwrap().replace('\n', "\r\n"))).unwrap();
    assert_eq!(shell.rows("model list").len(), 1);
    fs::write(&file, "{\n\"profiles\": [").unwrap();
    assert!(shell.run("model add b --preset ollama").err.contains("Line 2"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "{\n\"profiles\": [");
}

#[test]
fn thinking_is_off_and_the_limit_automatic_until_they_are_set() {
    let (shell, service) = (Shell::new(), Mock::start([Answer::says("好")]));
    shell.rows(&format!("model add a --preset deepseek --url {} --model m", service.url));
    for (change, thinking, limit) in [
        ("", "disabled", 64_000),
        (" --thinking always --output-limit 20000", "enabled", 20_000),
        (" --model n", "enabled", 20_000),
        (" --thinking off --output-limit auto", "disabled", 64_000),
    ] {
        shell.rows(&format!("model set a{change}"));
        assert_eq!(shell.run("model test a").code, 0);
        let sent = service.requests().pop().unwrap().body;
        assert!(sent["thinking"]["type"] == thinking && sent["max_tokens"] == limit, "{change}: {sent}");
    }
}

#[test]
fn the_limit_that_older_profiles_were_all_given_becomes_automatic() {
    let shell = Shell::new();
    let saved = |name: &str, limit: u32| {
        serde_json::json!({
            "id": name, "name": name, "backend": "openai", "base_url": "https://a.invalid", "model": "m",
            "key_variable": null, "json_mode": "object", "output_limit": limit, "prices": null,
        })
    };
    let file = serde_json::json!({ "profiles": [saved("a", 8192), saved("b", 30_000)] });
    fs::create_dir_all(shell.path("home/config")).unwrap();
    fs::write(shell.path("home/config/models.json"), file.to_string()).unwrap();
    let limits = |command| shell.rows(command).iter().map(|row| row["output_limit"].as_u64()).collect::<Vec<_>>();
    assert_eq!(limits("model list"), [None, Some(30_000)]);
    assert_eq!(limits("model set b --output-limit 8192"), [None, Some(8192)]);
}
