//! A draft and a reading through real servers on this computer. Opt-in: see docs/models.md.

use std::env;

use fumai_model::prompt::{DraftMaterial, Material, Prompt, ReadMaterial};
use fumai_model::{Backend, Cancel, Client, Completion, JsonMode, ModelProfile, Request, reply};
use fumai_text::count;

// Short, since a small model on a processor reads and writes slowly.
const DRAFT: &str = "用中文写三句话的故事：{{ plan }}";
const READ: &str = "{{ prose }}\n\n用一句中文概括上文。只回答 JSON，形如 {\"summary\": \"…\"}";

fn local_url(variable: &str) -> String {
    let url = env::var(variable).unwrap_or_else(|_| panic!("set {variable}"));
    assert!(url.starts_with("http://127.0.0.1:"), "these tests call only this computer");
    url
}

async fn ask(
    client: &Client,
    material: impl Material,
    template: &str,
    schema: Option<serde_json::Value>,
) -> Completion {
    let prompt = Prompt::compose(material, Some(template), u32::MAX).unwrap();
    client
        .complete(
            Request { prompt: &prompt.text, schema, ..crate::support::request() },
            &Cancel::default(),
            &mut |_| (),
        )
        .await
}

async fn draft_and_read(backend: Backend, base_url: String, model: &str, json_mode: JsonMode) {
    let profile = ModelProfile {
        backend,
        base_url,
        model: model.into(),
        json_mode,
        output_limit: Some(400),
        ..ModelProfile::default()
    };
    let client = Client::new(profile).unwrap();
    let drafted = ask(
        &client,
        DraftMaterial { plan: "船夫夜里渡河，听见水下有人敲船底。".into(), ..Default::default() },
        DRAFT,
        None,
    )
    .await;
    assert!(drafted.fault.as_ref().is_none_or(|fault| fault.code == "model_length"), "{drafted:?}");
    let prose =
        reply::prose(&drafted.text, reply::Wanted::Chapter { number: Default::default(), title: "" }).unwrap().text;
    assert!(count::han(&prose) > 10 && drafted.usage.input > Some(0), "{drafted:?}");
    let read = ask(&client, ReadMaterial { prose, ..Default::default() }, READ, Some(reply::reading_schema())).await;
    assert!(reply::reading(&read.text).is_ok(), "{read:?}");
}

#[tokio::test]
#[ignore = "needs llama-server"]
async fn llama_server() {
    draft_and_read(Backend::Openai, local_url("FUMAI_LLAMA_URL"), "local", JsonMode::Schema).await;
}

#[tokio::test]
#[ignore = "needs llama-server"]
async fn llama_server_speaking_anthropic() {
    draft_and_read(Backend::Anthropic, local_url("FUMAI_LLAMA_URL").replace("/v1", ""), "local", JsonMode::Prompt)
        .await;
}

#[tokio::test]
#[ignore = "needs Ollama"]
async fn ollama() {
    draft_and_read(Backend::Ollama, local_url("FUMAI_OLLAMA_URL"), "local", JsonMode::Schema).await;
}

/// In a home of its own, where its only provider is the local server.
#[cfg(unix)]
#[tokio::test]
#[ignore = "needs opencode and llama-server"]
async fn opencode() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    let (folder, program) = (home.path().display(), env::var("FUMAI_OPENCODE").expect("set FUMAI_OPENCODE"));
    let config = serde_json::json!({
        "autoupdate": false, "share": "disabled", "enabled_providers": ["here"],
        "provider": {"here": {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": local_url("FUMAI_LLAMA_URL")},
                              "models": {"local": {"limit": {"context": 16000, "output": 400}}}}},
    });
    std::fs::write(home.path().join("config.json"), config.to_string()).unwrap();
    let launcher = home.path().join("opencode");
    let script = format!(
        "#!/bin/sh\nunset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME\n\
         export HOME='{folder}' OPENCODE_CONFIG='{folder}/config.json' OPENCODE_DISABLE_MODELS_FETCH=1\nexec '{program}' \"$@\"\n"
    );
    std::fs::write(&launcher, script).unwrap();
    std::fs::set_permissions(&launcher, std::fs::Permissions::from_mode(0o755)).unwrap();
    draft_and_read(Backend::Opencode, launcher.display().to_string(), "here/local", JsonMode::Prompt).await;
}
