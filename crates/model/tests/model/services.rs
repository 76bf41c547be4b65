//! Every preset against its stand-in.

use fumai_model::{Backend, CallKind, ModelProfile, Preset, Request, Thinking, Timeouts};
use serde_json::json;

use crate::mock::Answer;
use crate::stand_ins::{BRIEF, MODELS, Mind, Model, StandIn};
use crate::support::{ask, ask_for, client_of, gist, profile, reading, request};

fn set_up(model: Model, service: &StandIn) -> ModelProfile {
    let preset = Preset::all().into_iter().find(|preset| preset.id == model.preset).unwrap();
    let base_url = service.mock.url.clone();
    ModelProfile { base_url, model: model.name.into(), key_variable: None, ..preset.profile() }
}

fn named(name: &str) -> Model {
    MODELS.into_iter().find(|model| model.name == name || model.preset == name).unwrap()
}

fn brief(model: Model) -> StandIn {
    StandIn::start(model, |_| "好".into())
}

#[test]
fn every_web_preset_has_a_stand_in() {
    for preset in Preset::all().iter().filter(|preset| preset.backend != Backend::Opencode) {
        assert!(MODELS.iter().any(|model| model.preset == preset.id), "{}", preset.id);
    }
}

#[tokio::test]
async fn the_longest_answers_arrive_whole_with_no_more_thought_than_was_chosen() {
    let draft = Request { prompt: "10000", expected: 10_000, ..request() };
    let memories = Request { prompt: "7000", kind: CallKind::Reading, expected: 7000, ..request() };
    let reading = Request { prompt: "3000 JSON", ..reading() };
    for (model, thinking) in MODELS.into_iter().flat_map(|model| [(model, Thinking::Off), (model, Thinking::Always)]) {
        let service = StandIn::start(model, |prompt| "a".repeat(prompt.trim_end_matches(" JSON").parse().unwrap()));
        let profile = ModelProfile { thinking, ..set_up(model, &service) };
        for request in [&draft, &memories, &reading] {
            let completion = ask_for(&client_of(profile.clone()), request.clone()).await;
            assert_eq!(completion.fault, None, "{model:?} {thinking:?} {request:?}");
            let bill = *service.bills().last().unwrap();
            assert_eq!(completion.text.len(), request.expected as usize);
            assert_eq!(completion.usage.output.map(u64::from), Some(bill.output));
            let thinks =
                model.mind == Mind::AlwaysThinks || model.mind == Mind::Switchable && thinking != Thinking::Off;
            assert_eq!(bill.reasoning > 0, thinks, "{model:?} {thinking:?}");
            assert!(!thinks || profile.expected_reasoning(request.kind) > 0, "{model:?}");
        }
        assert_eq!(service.bills().len(), 3);
    }
}

#[tokio::test]
async fn a_model_that_must_think_is_asked_to_think_little_and_its_refusal_is_remembered() {
    for name in ["kimi-k3", "glm-5.3", "google/gemini-pro", "o3", "claude-fable-5", "gemini-3-pro"] {
        let service = brief(named(name));
        let profile = set_up(named(name), &service);
        let verdict = client_of(profile.clone()).test().await.unwrap();
        assert!(verdict.en.contains("cannot be turned off"), "{name}");
        let tested = service.mock.requests().len();
        ask(&client_of(profile)).await;
        assert_eq!((service.bills().last().unwrap().reasoning, service.mock.requests().len()), (BRIEF, tested + 1));
    }
}

#[tokio::test]
async fn thinking_can_be_for_reading_alone() {
    let service = brief(named("qwen"));
    let profile = ModelProfile { thinking: Thinking::Reading, ..set_up(named("qwen"), &service) };
    for (request, thinks) in [(reading(), true), (request(), false)] {
        assert_eq!(profile.expected_reasoning(request.kind) > 0, thinks);
        ask_for(&client_of(profile.clone()), request).await;
        assert_eq!(service.bills().last().unwrap().reasoning > 0, thinks);
    }
    assert_eq!(service.mock.requests().len(), 2);
}

#[tokio::test]
async fn the_test_sends_a_real_calls_settings() {
    for model in MODELS {
        let service = brief(model);
        let client = client_of(set_up(model, &service));
        let last_settings = || {
            let mut body = service.mock.requests().pop().unwrap().body;
            for prompt in ["/messages", "/contents", "/options/num_ctx"] {
                body.pointer_mut(prompt).map(serde_json::Value::take);
            }
            body
        };
        client.test().await.unwrap();
        let (tested, paid) = (last_settings(), service.bills().len());
        let real = Request { schema: Some(fumai_model::reply::reading_schema()), ..reading() };
        let real = if paid == 2 { real } else { Request { expected: 10_000, ..request() } };
        ask_for(&client, real).await;
        assert!(paid <= 2 && tested == last_settings(), "{model:?}\n{tested}\n{}", last_settings());
    }
}

#[tokio::test]
async fn the_test_fails_where_real_calls_would() {
    let deepseek = named("deepseek");
    let small = Model { name: "moonshot-v1-8k", most_output: 8192, ..named("moonshot-v1-32k") };
    for (model, thinking, output_limit, code) in [
        (deepseek, Thinking::Always, Some(8192), "model_thought_only"),
        (deepseek, Thinking::Off, Some(500), "model_output_limit"),
        (small, Thinking::Off, None, "model_prompt_too_long"),
    ] {
        let profile = ModelProfile { thinking, output_limit, ..set_up(model, &brief(model)) };
        assert_eq!(client_of(profile).test().await.unwrap_err().code, code);
    }
    let short = Model { most_output: 4096, ..named("qwen") };
    assert!(client_of(set_up(short, &brief(short))).test().await.unwrap().en.contains("at most 4096"));
}

#[tokio::test]
async fn each_services_throttle_is_waited_out() {
    for model in MODELS {
        let service = brief(model);
        (0..2).for_each(|_| service.refuse_next(model.throttle()));
        assert_eq!(gist(&ask(&client_of(set_up(model, &service))).await), ("好", "ok"), "{model:?}");
    }
}

#[tokio::test]
async fn what_waiting_cannot_mend_is_named_and_not_asked_again() {
    for (preset, status, code, message, expected) in [
        ("deepseek", 402, "invalid_request_error", "Insufficient Balance", "model_no_balance"),
        ("deepseek", 400, "invalid_request_error", "Model Not Exist", "model_not_found"),
        ("qwen", 403, "AllocationQuota.FreeTierOnly", "", "model_free_quota_spent"),
        ("qwen", 429, "insufficient_quota", "Free allocated quota exceeded.", "model_free_quota_spent"),
        ("qwen", 400, "Arrearage", "Access denied", "model_no_balance"),
        ("qwen", 401, "invalid_api_key", "Incorrect API key provided.", "model_key_refused"),
        ("kimi", 429, "exceeded_current_quota_error", "", "model_no_balance"),
        ("kimi", 429, "rate_limit_reached_error", "request reached organization TPD rate limit", "model_daily_limit"),
        ("glm", 429, "1113", "您的账户已欠费，请充值后重试", "model_no_balance"),
        ("glm", 429, "1304", "该 API 已达今日调用次数限额", "model_daily_limit"),
        ("doubao", 403, "AccountOverdueError", "", "model_no_balance"),
        ("doubao", 429, "SetLimitExceeded", "has reached the set inference limit", "model_free_quota_spent"),
        ("doubao", 400, "InputTextRiskDetection", "", "model_filtered"),
        ("siliconflow", 403, "30001", "Sorry, your account balance is insufficient", "model_no_balance"),
        ("openrouter", 429, "429", "Rate limit exceeded: free-models-per-day.", "model_daily_limit"),
        ("openai", 429, "insufficient_quota", "You exceeded your current quota", "model_no_balance"),
        ("anthropic", 429, "enforced_spend_limit_reached", "", "model_free_quota_spent"),
        ("gemini", 429, "GenerateRequestsPerDayPerProjectPerModel-FreeTier", "", "model_daily_limit"),
        ("gemini", 400, "API_KEY_INVALID", "", "model_key_refused"),
    ] {
        let service = brief(named(preset));
        let body = json!({ "error": { "code": code, "message": message } });
        service.refuse_next(Answer::status(status, &body.to_string()));
        let completion = ask(&client_of(set_up(named(preset), &service))).await;
        assert_eq!(gist(&completion), ("", expected), "{preset} {code}");
    }
}

/// These addresses are only ever strings.
#[test]
fn a_profile_with_no_preset_is_known_by_its_address() {
    let known_as = |profile: &ModelProfile| Preset::of(profile).map(|preset| preset.id.as_str());
    for preset in Preset::all() {
        assert_eq!(known_as(&profile(preset.backend, &preset.base_url)), Some(preset.id.as_str()));
    }
    for (url, preset, expected) in [
        (" https：//API.deepseek.com/v1/chat/completions", None, Some("deepseek")),
        ("https://dashscope-intl.aliyuncs.com/compatible-mode/v1", Some("deepseek"), Some("qwen")),
        ("http://localhost:1234/v1", None, Some("lmstudio")),
        ("https://relay.invalid/v1", Some("kimi"), Some("kimi")),
        ("https://api.deepseek.com.invalid", None, None),
    ] {
        let typed = ModelProfile { preset: preset.map(str::to_owned), ..profile(Backend::Openai, url) };
        assert_eq!(known_as(&typed), expected, "{url}");
    }
}

#[test]
fn a_hosted_service_is_given_up_sooner_than_a_local_model() {
    let minutes = |backend, url, thinking| {
        let profile = ModelProfile { thinking, ..profile(backend, url) };
        Timeouts::of(&profile, CallKind::Writing).silence.as_secs() / 60
    };
    assert_eq!(minutes(Backend::Anthropic, "https://a.invalid", Thinking::Off), 2);
    assert_eq!(minutes(Backend::Anthropic, "https://a.invalid", Thinking::Always), 5);
    assert_eq!(minutes(Backend::Ollama, "http://a.invalid:11434", Thinking::Off), 10);
    assert_eq!(minutes(Backend::Openai, "http://192.168.1.2:8080", Thinking::Off), 10);
}
