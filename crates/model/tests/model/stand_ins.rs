//! Each known service on loopback, as the sources named in `data/presets.toml` describe it. Nothing here reads that
//! file's data, so a wrong fact in it fails a test. Where no source gives a figure or a refusal's words, they are made up.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::mock::{Answer, Mock, Seen, delta, finish};

/// Tokens of reasoning at a low effort, at the usual one and at the highest. A character of text is one token.
pub const BRIEF: u64 = 1500;
pub const LONG: u64 = 12_000;
const ENDLESS: u64 = 70_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mind {
    Switchable,
    AlwaysThinks,
    NeverThinks,
}
use Mind::*;

#[derive(Debug, Clone, Copy)]
pub struct Model {
    pub preset: &'static str,
    pub name: &'static str,
    pub mind: Mind,
    pub most_output: u64,
}

const fn model(preset: &'static str, name: &'static str, mind: Mind, most_output: u64) -> Model {
    Model { preset, name, mind, most_output }
}

pub const MODELS: [Model; 27] = [
    model("deepseek", "deepseek-flash", Switchable, 393_216),
    model("qwen", "qwen3.5-plus", Switchable, 65_536),
    model("qwen", "qwen3-235b-a22b-thinking-2507", AlwaysThinks, 32_768),
    model("kimi", "kimi-k2.6", Switchable, 262_144),
    model("kimi", "kimi-k2.7-code", AlwaysThinks, 262_144),
    model("kimi", "kimi-k3", AlwaysThinks, 262_144),
    model("kimi", "moonshot-v1-32k", NeverThinks, 32_768),
    model("glm", "glm-4.5", Switchable, 98_304),
    model("glm", "glm-5.3", AlwaysThinks, 131_072),
    model("doubao", "doubao-seed", Switchable, 32_768),
    model("doubao", "doubao-1.5-pro", NeverThinks, 12_288),
    model("siliconflow", "deepseek-ai/DeepSeek-V4-Flash", Switchable, 160_000),
    model("siliconflow", "Qwen/Qwen2.5-72B-Instruct", NeverThinks, 32_768),
    model("openrouter", "z-ai/glm-4.5", Switchable, 98_304),
    model("openrouter", "google/gemini-pro", AlwaysThinks, 65_536),
    model("openai", "gpt-5.2", Switchable, 128_000),
    model("openai", "o3", AlwaysThinks, 100_000),
    model("openai", "gpt-4o", NeverThinks, 16_384),
    model("anthropic", "claude-sonnet-5", Switchable, 128_000),
    model("anthropic", "claude-fable-5", AlwaysThinks, 128_000),
    model("anthropic", "claude-haiku-4-5", Switchable, 64_000),
    model("gemini", "gemini-3-flash", Switchable, 65_536),
    model("gemini", "gemini-3-pro", AlwaysThinks, 65_536),
    model("gemini", "gemini-2.5-flash", Switchable, 65_536),
    model("ollama", "qwen3", Switchable, 262_144),
    model("ollama", "granite4", NeverThinks, 262_144),
    model("lmstudio", "qwen/qwen3.5-9b", Switchable, 262_144),
];

/// A call that was paid for.
#[derive(Debug, Clone, Copy)]
pub struct Bill {
    pub reasoning: u64,
    pub output: u64,
    pub is_cut: bool,
}

pub struct StandIn {
    pub mock: Mock,
    bills: Arc<Mutex<Vec<Bill>>>,
    refusals: Arc<Mutex<Vec<Answer>>>,
}

impl StandIn {
    /// `write` gives the answer to a prompt.
    pub fn start(model: Model, write: impl Fn(&str) -> String + Send + 'static) -> Self {
        let bills = Arc::<Mutex<Vec<Bill>>>::default();
        let refusals = Arc::<Mutex<Vec<Answer>>>::default();
        let (ledger, waiting) = (Arc::clone(&bills), Arc::clone(&refusals));
        let mock = Mock::answering(move |request| {
            let accepted = waiting.lock().unwrap().pop().map_or_else(|| model.accept(request), Err);
            accepted.map_or_else(
                |refusal| refusal,
                |(reasoning, limit)| {
                    let (text, bill) = model.produce(&write(prompt_of(request)), reasoning, limit);
                    ledger.lock().unwrap().push(bill);
                    model.stream(&text, bill)
                },
            )
        });
        Self { mock, bills, refusals }
    }

    pub fn bills(&self) -> Vec<Bill> {
        self.bills.lock().unwrap().clone()
    }

    pub fn refuse_next(&self, refusal: Answer) {
        self.refusals.lock().unwrap().push(refusal);
    }
}

fn prompt_of(request: &Seen) -> &str {
    request.body["contents"][0]["parts"][0]["text"].as_str().unwrap_or_else(|| request.prompt())
}

fn error(status: u16, code: &str, message: &str) -> Answer {
    Answer::status(status, &json!({ "error": { "code": code, "message": message } }).to_string())
}

fn refuse_if(is_wrong: bool, message: &str) -> Result<(), Answer> {
    if is_wrong { Err(error(400, "invalid_request_error", message)) } else { Ok(()) }
}

/// The tokens of reasoning, and the output limit.
type Accepted = Result<(u64, u64), Answer>;

impl Model {
    fn accept(self, request: &Seen) -> Accepted {
        let body = &request.body;
        let prompt = prompt_of(request);
        let lacks_word = body["response_format"]["type"] == "json_object" && !prompt.to_lowercase().contains("json");
        refuse_if(lacks_word, "'messages' must contain the word 'json' in some form")?;
        let (reasoning, limit) = match self.preset {
            "deepseek" => Ok((unless(body["thinking"]["type"] == "disabled", LONG), max_tokens(body, 4096))),
            "qwen" => self.qwen(body),
            "kimi" => self.kimi(body, prompt),
            "glm" => self.glm(body),
            "doubao" => self.doubao(body),
            "siliconflow" => self.siliconflow(body, prompt),
            "openrouter" => self.openrouter(body),
            "openai" => self.openai(body),
            "anthropic" => self.anthropic(body),
            "gemini" => self.gemini(&body["generationConfig"]),
            "ollama" => self.ollama(body, prompt),
            "lmstudio" => lmstudio(body),
            other => panic!("no stand-in for {other}"),
        }?;
        let most = self.most_output;
        let too_high = match self.preset {
            "qwen" => format!("Range of max_tokens should be [1, {most}]"),
            "glm" => format!("max_tokens参数非法：限制数值范围[1,{most}]"),
            "doubao" => format!("`max_tokens` is not valid: expected a value <= {most}, but got {limit}. Id: 0217644a"),
            _ => format!("max_tokens is too large: {limit}. This model supports at most {most} completion tokens."),
        };
        refuse_if(limit > most, &too_high)?;
        Ok((unless(self.mind == NeverThinks, reasoning), limit))
    }

    fn qwen(self, body: &Value) -> Accepted {
        let is_off = body["enable_thinking"] == false;
        let restricted = "The value of the enable_thinking parameter is restricted to True.";
        refuse_if(is_off && self.mind == AlwaysThinks, restricted)?;
        let clash = "Json mode response is not supported when enable_thinking is true";
        refuse_if(!is_off && body["response_format"].is_object(), clash)?;
        Ok((unless(is_off, LONG), max_tokens(body, self.most_output)))
    }

    fn kimi(self, body: &Value, prompt: &str) -> Accepted {
        let limit = max_tokens(body, 1024);
        let requested = limit + length(prompt);
        let context = self.most_output;
        let over = format!("Your request exceeded model token limit: {context} (requested: {requested})");
        refuse_if(requested > context, &over)?;
        if self.name == "kimi-k3" {
            return Ok((at_effort(&body["reasoning_effort"], ENDLESS), limit));
        }
        let is_off = body["thinking"]["type"] == "disabled";
        refuse_if(is_off && self.mind == AlwaysThinks, "invalid thinking: only type=enabled is allowed")?;
        Ok((unless(is_off, LONG), limit))
    }

    fn glm(self, body: &Value) -> Accepted {
        let is_off = body["thinking"]["type"] == "disabled";
        let limit = max_tokens(body, 65_536);
        match self.mind {
            AlwaysThinks if is_off => {
                Err(error(400, "1210", "该模型始终思考，不支持关闭思考；请使用 low、high 或 max。"))
            }
            AlwaysThinks => Ok((at_effort(&body["reasoning_effort"], ENDLESS), limit)),
            _ => Ok((unless(is_off, LONG), limit)),
        }
    }

    /// Its documented refusal does not say which parameter is wrong.
    fn doubao(self, body: &Value) -> Accepted {
        let has_switch = body["thinking"].is_object() || body["reasoning_effort"].is_string();
        let vague = "One or more parameters specified in the request are not valid.";
        refuse_if(has_switch && self.mind == NeverThinks, vague)?;
        Ok((unless(body["thinking"]["type"] == "disabled", LONG), max_tokens(body, 4096)))
    }

    fn siliconflow(self, body: &Value, prompt: &str) -> Accepted {
        let has_switch = body["enable_thinking"].is_boolean();
        refuse_if(has_switch && self.mind == NeverThinks, "current model does not support parameter enable_thinking")?;
        let limit = max_tokens(body, 4096);
        refuse_if(limit + length(prompt) > self.most_output, "max_total_tokens must not exceed max_seq_len")?;
        Ok((unless(body["enable_thinking"] == false, LONG), limit))
    }

    fn openrouter(self, body: &Value) -> Accepted {
        let effort = &body["reasoning"]["effort"];
        refuse_if(effort == "none" && self.mind == AlwaysThinks, "Reasoning is mandatory for this endpoint.")?;
        Ok((at_effort(effort, LONG), max_tokens(body, self.most_output)))
    }

    fn openai(self, body: &Value) -> Accepted {
        let effort = &body["reasoning_effort"];
        let is_taken = match self.mind {
            NeverThinks => effort.is_null(),
            AlwaysThinks => effort != "none" && effort != "minimal",
            Switchable => effort != "minimal",
        };
        refuse_if(!is_taken, "Unsupported value of 'reasoning_effort' with this model.")?;
        let has_old_name = self.mind != NeverThinks && body["max_tokens"].is_number();
        refuse_if(has_old_name, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")?;
        let limit = body["max_completion_tokens"].as_u64().unwrap_or(max_tokens(body, self.most_output));
        Ok((at_effort(effort, LONG), limit))
    }

    fn anthropic(self, body: &Value) -> Accepted {
        refuse_if(body["max_tokens"].is_null(), "max_tokens: Field required")?;
        let needs_budget = self.name == "claude-haiku-4-5";
        let reasoning = match body["thinking"]["type"].as_str() {
            Some("disabled") if self.mind != AlwaysThinks => 0,
            Some("enabled") if needs_budget => body["thinking"]["budget_tokens"].as_u64().unwrap(),
            None if needs_budget => 0,
            Some("adaptive") | None if !needs_budget => at_effort(&body["output_config"]["effort"], LONG),
            _ => return Err(error(400, "invalid_request_error", "thinking.type is not supported for this model")),
        };
        Ok((reasoning, max_tokens(body, 0)))
    }

    fn gemini(self, config: &Value) -> Accepted {
        let level = &config["thinkingConfig"]["thinkingLevel"];
        let budget = config["thinkingConfig"]["thinkingBudget"].as_u64();
        refuse_if(level.is_string() && self.name.contains("2.5"), "Thinking level is not supported for this model.")?;
        let is_off = level == "minimal" || budget == Some(0);
        refuse_if(is_off && self.mind == AlwaysThinks, "This model only works in thinking mode.")?;
        let limit = config["maxOutputTokens"].as_u64().unwrap_or(self.most_output);
        Ok((budget.unwrap_or(at_effort(level, LONG)), limit))
    }

    fn ollama(self, body: &Value, prompt: &str) -> Accepted {
        if body["think"] == true && self.mind == NeverThinks {
            return Err(Answer::status(400, r#"{"error": "\"granite4\" does not support thinking"}"#));
        }
        let room = body["options"]["num_ctx"].as_u64().unwrap_or(4096).saturating_sub(length(prompt));
        Ok((unless(body["think"] == false, LONG), body["options"]["num_predict"].as_u64().unwrap_or(room).min(room)))
    }

    /// Reasoning comes first, and takes from the limit everywhere but at SiliconFlow.
    fn produce(self, answer: &str, reasoning: u64, limit: u64) -> (String, Bill) {
        let limit = if self.preset == "siliconflow" { limit + reasoning } else { limit };
        let reasoning = reasoning.min(limit);
        let text: String = answer.chars().take((limit - reasoning) as usize).collect();
        let bill = Bill { reasoning, output: reasoning + length(&text), is_cut: text != answer };
        (text, bill)
    }

    fn stream(self, text: &str, Bill { reasoning, output, is_cut }: Bill) -> Answer {
        let thought = if reasoning > 0 { "先想一想" } else { "" };
        let ending = |whole, cut| if is_cut { cut } else { whole };
        match self.preset {
            // It shows that it thinks, but by default not what.
            "anthropic" => Answer::events([
                json!({ "type": "message_start", "message": { "usage": { "input_tokens": 100, "output_tokens": 1 } } }),
                json!({ "content_block": { "type": if reasoning > 0 { "thinking" } else { "text" } } }),
                json!({ "type": "content_block_delta", "delta": { "type": "text_delta", "text": text } }),
                json!({ "delta": { "stop_reason": ending("end_turn", "max_tokens") }, "usage": { "output_tokens": output } }),
            ]),
            "gemini" => Answer::events([json!({
                "candidates": [{ "content": { "parts": [{ "text": text }] }, "finishReason": ending("STOP", "MAX_TOKENS") }],
                "usageMetadata": { "promptTokenCount": 100, "candidatesTokenCount": length(text), "thoughtsTokenCount": reasoning },
            })]),
            "ollama" => {
                let said = json!({ "message": { "thinking": thought, "content": text }, "done": false });
                let reason = ending("stop", "length");
                let done =
                    json!({ "done": true, "done_reason": reason, "prompt_eval_count": 100, "eval_count": output });
                Answer::typed("application/x-ndjson", format!("{said}\n{done}\n"))
            }
            preset => {
                let mut usage = json!({ "prompt_tokens": 100, "completion_tokens": output });
                let mut first = json!({ "role": "assistant" });
                match preset {
                    "openai" => usage["completion_tokens_details"] = json!({ "reasoning_tokens": reasoning }),
                    "openrouter" => first["reasoning"] = json!(thought),
                    _ => first["reasoning_content"] = json!(thought),
                }
                let last = json!({ "choices": [], "usage": usage });
                let ending = finish(ending("stop", "length"));
                Answer::events([json!({ "choices": [{ "delta": first }] }), delta(text), ending, last])
            }
        }
    }

    /// What the service says when it is asked too often. The local ones have only a queue.
    pub fn throttle(self) -> Answer {
        let quota = "You exceeded your current quota, please check your plan and billing details.";
        match self.preset {
            "qwen" => error(429, "insufficient_quota", quota),
            "kimi" => error(429, "rate_limit_reached_error", "request reached organization max RPM: 3"),
            "glm" => error(429, "1302", "您当前使用该 API 的并发数过高，请降低并发，或联系客服增加限额"),
            "doubao" => error(429, "ModelAccountTpmRateLimitExceeded", "TPM (Tokens Per Minute) limit is exceeded"),
            "siliconflow" => Answer::status(429, r#"{"message": "Details: TPM limit reached."}"#),
            "openrouter" => Answer::events([json!({
                "error": { "code": 429, "message": "Rate limit exceeded" }, "choices": [{ "finish_reason": "error" }],
            })]),
            "anthropic" => error(429, "rate_limit_error", "Too many tokens per minute").header("retry-after: 0"),
            "gemini" => {
                let violations = json!([{ "quotaId": "GenerateRequestsPerMinutePerProjectPerModel-FreeTier" }]);
                let details = json!([{ "violations": violations }, { "retryDelay": "0s" }]);
                Answer::status(
                    429,
                    &json!({ "error": { "code": 429, "message": quota, "details": details } }).to_string(),
                )
            }
            "ollama" | "lmstudio" => Answer::status(503, r#"{"error": "server busy"}"#),
            _ => error(429, "rate_limit_exceeded", "Rate limit reached"),
        }
    }
}

fn lmstudio(body: &Value) -> Accepted {
    let is_object = body["response_format"]["type"] == "json_object";
    refuse_if(is_object, "'response_format.type' must be 'json_schema' or 'text'")?;
    Ok((at_effort(&body["reasoning_effort"], LONG), max_tokens(body, 262_144)))
}

fn max_tokens(body: &Value, by_default: u64) -> u64 {
    body["max_tokens"].as_u64().unwrap_or(by_default)
}

fn at_effort(effort: &Value, by_default: u64) -> u64 {
    match effort.as_str() {
        Some("none" | "minimal") => 0,
        Some("low") => BRIEF,
        Some("medium" | "high") => LONG,
        _ => by_default,
    }
}

fn unless(is_off: bool, reasoning: u64) -> u64 {
    if is_off { 0 } else { reasoning }
}

fn length(text: &str) -> u64 {
    text.chars().count() as u64
}
