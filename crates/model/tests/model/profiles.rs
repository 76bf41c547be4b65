//! Addresses here are only ever strings.

use fumai_model::{Backend, Client, ModelProfile, Preset, Prices, Reach, Usage};

use crate::support::{KEY, USAGE, profile};

#[test]
fn a_base_or_a_pasted_full_path_gives_the_same_address() {
    for (backend, base, full) in [
        (Backend::Openai, " https://a.invalid/ ", "https://a.invalid/chat/completions"),
        (Backend::Openai, "https：//a.invalid/api/v4", "https://a.invalid/api/v4/chat/completions"),
        (Backend::Anthropic, "https://a.invalid/v1", "https://a.invalid/v1/messages"),
        (
            Backend::Gemini,
            "https://a.invalid",
            "https://a.invalid/v1beta/models/qwen-max:streamGenerateContent?alt=sse",
        ),
        (Backend::Ollama, "http://a.invalid:11434/v1", "http://a.invalid:11434/api/chat"),
    ] {
        assert_eq!([base, full].map(|url| profile(backend, url).final_url()), [full; 2]);
    }
}

#[test]
fn every_preset_is_a_valid_profile_and_encrypted_if_it_takes_a_key() {
    for preset in Preset::all() {
        assert_eq!(preset.needs_key, preset.base_url.starts_with("https://"), "{}", preset.id);
        preset.profile().checked().unwrap();
    }
}

#[test]
fn a_key_in_the_wrong_place_is_refused_and_not_repeated() {
    let at = |url: &str| profile(Backend::Openai, url);
    for (profile, code) in [
        (at(KEY), "model_address"),
        (at(&format!("https://a.invalid/?key={KEY}")), "model_address"),
        (at(&format!("https://me:{KEY}@a.invalid")), "model_address"),
        (ModelProfile { key_variable: Some(KEY.to_owned()), ..at("https://a.invalid") }, "model_variable"),
        (at("http://a.invalid"), "model_key_exposed"),
    ] {
        let fault = Client::with_key(profile, Some(KEY)).err().unwrap();
        assert!(fault.code == code && !format!("{fault:?}").contains(KEY), "{fault:?}");
    }
    assert!(at("https://a.invalid/v1").same_server(&at("https://a.invalid:443/v2")));
    assert!(!at("https://a.invalid").same_server(&at("https://b.invalid")));
}

#[test]
fn cached_input_has_its_own_price_and_unknown_usage_has_no_cost() {
    let prices = Some(Prices { input: 2e6, cached: Some(0.5e6), output: 8e6, currency: "CNY".to_owned() });
    let priced = ModelProfile { prices, ..ModelProfile::default() };
    assert_eq!(priced.cost(&USAGE), Some(60.0 * 2.0 + 40.0 * 0.5 + 20.0 * 8.0));
    assert_eq!(priced.cost(&Usage { output: None, ..USAGE }), None);
    assert_eq!(ModelProfile::default().cost(&USAGE), None);
}

#[test]
fn agreeing_to_a_server_is_not_agreeing_to_another_or_to_a_variable_or_a_program() {
    let reach = |backend, url, variable: Option<&str>| {
        Reach::of(&ModelProfile { key_variable: variable.map(str::to_owned), ..profile(backend, url) }).unwrap()
    };
    let agreed = reach(Backend::Openai, "https://a.invalid/v1", Some("A_KEY")).unwrap();
    for (backend, url, variable, is_covered) in [
        (Backend::Anthropic, "https://a.invalid/other", Some(" A_KEY "), true),
        (Backend::Openai, "https://a.invalid/v1", None, true),
        (Backend::Openai, "https://a.invalid/v1", Some("B_KEY"), false),
        (Backend::Openai, "https://a.invalid:444/v1", Some("A_KEY"), false),
        (Backend::Openai, "https://b.invalid/v1", None, false),
        (Backend::Openai, "http://localhost:1234", Some("A_KEY"), false),
        (Backend::Opencode, "https://a.invalid/v1", None, false),
        (Backend::Opencode, "", None, false),
    ] {
        assert_eq!(agreed.covers(&reach(backend, url, variable).unwrap()), is_covered, "{url} {variable:?}");
    }
    assert_eq!(reach(Backend::Ollama, "http://localhost:11434", None), None);
}

#[test]
fn a_models_name_cannot_be_an_option_of_the_program() {
    let named_as_option = ModelProfile { model: " --help".into(), ..profile(Backend::Opencode, "") };
    assert_eq!(named_as_option.checked().unwrap_err().code, "model_name_malformed");
}
