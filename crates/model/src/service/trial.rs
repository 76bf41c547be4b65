//! Testing a profile with the settings of a real draft and a real reading, and a prompt of a few words.

use fumai_text::{Phrase, Result, phrase};

use super::{Cancel, Client, Request, Sign};
use crate::error::{SetupError, Trouble};
use crate::habits::Habits;
use crate::{Backend, CallKind, JsonMode, Thinking, reply};

/// In tokens.
const LONGEST_DRAFT: u32 = 10_000;
const USUAL_ANSWER: u32 = 3000;
/// A model that runs on for this many pieces has shown that it works, and is stopped to keep the test cheap.
const MOST_PIECES: u32 = 1000;

impl Client {
    /// Only a real call shows that the key, the balance, the model's name and the settings are all good.
    pub async fn test(&self) -> Result<Phrase> {
        let profile = &self.profile;
        let (kind, prompt) = (CallKind::Writing, "请只回复一个字：好");
        self.try_out(Request { prompt, schema: None, kind, expected: LONGEST_DRAFT, ceiling: None }).await?;
        if profile.json_mode != JsonMode::Prompt || profile.thinking == Thinking::Reading {
            let (kind, prompt) = (CallKind::Reading, r#"请只回复这个 JSON：{"summary": "好"}"#);
            let schema = Some(reply::reading_schema());
            self.try_out(Request { prompt, schema, kind, expected: USUAL_ANSWER, ceiling: None }).await?;
        }
        let needed = USUAL_ANSWER + profile.expected_reasoning(CallKind::Reading);
        if profile.backend != Backend::Opencode && profile.output_limit.is_some_and(|limit| limit < needed) {
            return Err(SetupError::OutputLimit.into());
        }
        Ok(self.verdict())
    }

    async fn try_out(&self, request: Request<'_>) -> Result<()> {
        // Someone is watching the button, so a throttle is waited out for one minute and a little more.
        let hasty = Self { minutes_of_patience: 1.25, ..self.clone() };
        let cancel = Cancel::default();
        let mut pieces = 0;
        let mut count = |_: Sign| {
            pieces += 1;
            if pieces == MOST_PIECES {
                cancel.cancel();
            }
        };
        let fault = hasty.complete(request, &cancel, &mut count).await.fault;
        fault.filter(|fault| *fault != Trouble::Cancelled.fault("")).map_or(Ok(()), Err)
    }

    fn verdict(&self) -> Phrase {
        let model = &self.profile.model;
        let habits = Habits::of(&self.profile, CallKind::Writing);
        let mut verdict = phrase!("连接正常，{model} 有回应", "Connected: {model} answers");
        if habits.has_reasoned && !self.profile.thinks(CallKind::Writing) {
            verdict = phrase!(
                "{said}。它的思考关不掉，思考也要计费",
                "{said}. Its thinking cannot be turned off, and is paid for";
                said = verdict
            );
        }
        if let Some(ceiling) = habits.ceiling.filter(|ceiling| *ceiling < LONGEST_DRAFT) {
            verdict = phrase!(
                "{said}。它一次最多写 {ceiling} token，长的章节要分几次写",
                "{said}. It writes at most {ceiling} tokens at once, so a long chapter takes several calls";
                said = verdict
            );
        }
        verdict
    }
}
