//! What has arrived of a reply. It outlives the call, so that a cancel or a fault loses none of it.

use std::mem;

use serde_json::Value;

use crate::Usage;
use crate::error::{CallError, Trouble};

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";

pub type CallResult = Result<(), CallError>;

pub struct Transcript<'a> {
    on_text: &'a mut (dyn FnMut(&str) + Send),
    text: String,
    /// Text held back because it may be the start of a tag.
    held: String,
    thinking: bool,
    thought: bool,
    pub usage: Usage,
    /// How the service said that the reply ended. Usage may still follow.
    pub ending: Option<CallResult>,
}

impl<'a> Transcript<'a> {
    pub fn new(on_text: &'a mut (dyn FnMut(&str) + Send)) -> Self {
        Self {
            on_text,
            text: String::new(),
            held: String::new(),
            thinking: false,
            thought: false,
            usage: Usage::default(),
            ending: None,
        }
    }

    pub fn text(&mut self, piece: &Value) {
        let arrived = mem::take(&mut self.held) + piece.as_str().unwrap_or_default();
        let mut rest = arrived.as_str();
        while let Some((at, tag)) = [OPEN, CLOSE].into_iter().filter_map(|tag| Some((rest.find(tag)?, tag))).min() {
            if tag == OPEN {
                self.say(&rest[..at]);
            } else if !self.thinking {
                // The opening tag was in the model's template, so all before this was reasoning.
                self.text.clear();
            }
            self.thinking = tag == OPEN;
            self.thought = true;
            rest = &rest[at + tag.len()..];
        }
        let begins_tag = |at: &usize| [OPEN, CLOSE].iter().any(|tag| tag.starts_with(&rest[*at..]));
        let (said, held) = rest.split_at(rest.rfind('<').filter(begins_tag).unwrap_or(rest.len()));
        self.say(said);
        self.held = held.to_owned();
    }

    /// Reasoning in a field of its own is only noted.
    pub fn reasoning(&mut self, piece: &Value) {
        self.thought |= piece.as_str().is_some_and(|piece| !piece.is_empty());
    }

    /// Records why the reply ended. An unknown reason counts as a cut-off reply.
    pub fn finish(&mut self, reason: &Value) {
        let Some(reason) = reason.as_str().filter(|reason| !reason.is_empty()) else { return };
        self.ending = Some(match reason.to_lowercase().replace('-', "_").as_str() {
            "stop" | "end_turn" | "stop_sequence" | "eos" => Ok(()),
            "length" | "max_tokens" | "model_context_window_exceeded" => Err(Trouble::Length.into()),
            "content_filter" | "sensitive" | "refusal" | "safety" | "recitation" | "blocklist"
            | "prohibited_content" | "spii" => Err(Trouble::Filtered.into()),
            _ => Err(Trouble::Cut.saying(reason)),
        });
    }

    pub fn close(mut self, outcome: CallResult) -> (String, Usage, Option<CallError>) {
        let held = mem::take(&mut self.held);
        self.say(&held);
        let error = self.ending.unwrap_or(outcome.and(Err(Trouble::Cut.into()))).err();
        let error = match error.as_ref().map(|error| error.trouble) {
            None | Some(Trouble::Length) if self.text.is_empty() && self.thought => Some(Trouble::ThoughtOnly.into()),
            None if self.text.is_empty() => Some(Trouble::Empty.into()),
            Some(Trouble::Refused | Trouble::NotUnderstood) if !self.text.is_empty() => {
                error.map(|error| Trouble::Cut.saying(error.detail))
            }
            _ => error,
        };
        (self.text, self.usage, error)
    }

    fn say(&mut self, piece: &str) {
        let piece = if self.text.is_empty() { piece.trim_start() } else { piece };
        if !self.thinking && !piece.is_empty() {
            self.text.push_str(piece);
            (self.on_text)(piece);
        }
    }
}
