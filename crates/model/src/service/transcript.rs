//! What has arrived of a reply. It outlives the call, so that a cancel or a fault loses none of it.

use std::mem;

use serde_json::Value;

use super::Sign;
use crate::Usage;
use crate::error::{CallError, Trouble};
use crate::prompt::tokens;

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";

/// Reasoning is counted in lots of this many bytes, since counting all of it at every piece would be slow.
const LOT: usize = 3000;

pub type CallResult = Result<(), CallError>;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Answer,
    Thought,
    /// No tag has come, but this model's earlier replies began with reasoning.
    PresumedThought,
}

pub struct Transcript<'a> {
    on_sign: &'a mut (dyn FnMut(Sign) + Send),
    text: String,
    thoughts: String,
    /// The bytes of `thoughts` that have been counted, and their tokens.
    counted: (usize, u32),
    /// Text held back because it may be the start of a tag.
    held: String,
    place: Place,
    began_in_thought: bool,
    has_reasoned: bool,
    /// A request is with the service, and has not been refused.
    pub is_sent: bool,
    pub usage: Usage,
    /// How the service said that the reply ended. Usage may still follow.
    pub ending: Option<CallResult>,
}

pub struct Closed {
    pub text: String,
    pub usage: Usage,
    /// Estimated tokens.
    pub reasoning: u32,
    pub has_reasoned: bool,
    pub began_in_thought: bool,
    /// The service said that the reply was whole, and it held no answer.
    pub is_blank: bool,
    pub is_turned_away: bool,
    pub error: Option<CallError>,
}

impl<'a> Transcript<'a> {
    pub fn new(on_sign: &'a mut (dyn FnMut(Sign) + Send), begins_in_thought: bool) -> Self {
        Self {
            on_sign,
            text: String::new(),
            thoughts: String::new(),
            counted: (0, 0),
            held: String::new(),
            place: if begins_in_thought { Place::PresumedThought } else { Place::Answer },
            began_in_thought: begins_in_thought,
            has_reasoned: false,
            is_sent: false,
            usage: Usage::default(),
            ending: None,
        }
    }

    pub fn show(&mut self, sign: Sign) {
        (self.on_sign)(sign);
    }

    /// From here on the call is paid for.
    pub fn has_begun(&self) -> bool {
        self.has_reasoned || !self.text.is_empty()
    }

    pub fn bytes_of_answer(&self) -> usize {
        self.text.len()
    }

    pub fn text(&mut self, piece: &Value) {
        let arrived = mem::take(&mut self.held) + piece.as_str().unwrap_or_default();
        let mut rest = arrived.as_str();
        while let Some((at, tag)) = [OPEN, CLOSE].into_iter().filter_map(|tag| Some((rest.find(tag)?, tag))).min() {
            self.say(&rest[..at]);
            if tag == CLOSE && self.place == Place::Answer && !self.text.is_empty() {
                // The opening tag was in the model's template, so all before this was reasoning.
                self.began_in_thought |= !self.has_reasoned;
                let thought = mem::take(&mut self.text);
                self.show(Sign::Withdrawn);
                self.think(&thought);
            }
            self.place = if tag == OPEN { Place::Thought } else { Place::Answer };
            rest = &rest[at + tag.len()..];
        }
        let begins_tag = |at: &usize| [OPEN, CLOSE].iter().any(|tag| tag.starts_with(&rest[*at..]));
        let (said, held) = rest.split_at(rest.rfind('<').filter(begins_tag).unwrap_or(rest.len()));
        self.say(said);
        self.held = held.to_owned();
    }

    /// Reasoning in a field of its own.
    pub fn reasoning(&mut self, piece: &Value) {
        self.think(piece.as_str().unwrap_or_default());
    }

    /// The service says that the model reasons, and may show none of it.
    pub fn note_reasoning(&mut self) {
        self.has_reasoned = true;
        if self.text.is_empty() {
            self.show_thinking();
        }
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

    pub fn close(mut self, outcome: CallResult) -> Closed {
        let error = self.ending.take().unwrap_or(outcome.and(Err(Trouble::Cut.into()))).err();
        let mut rest = mem::take(&mut self.held);
        if self.place == Place::PresumedThought && error.is_none() {
            // A whole reply with no closing tag was the answer after all.
            rest.insert_str(0, &mem::take(&mut self.thoughts));
            self.place = Place::Answer;
            self.began_in_thought = false;
            self.counted = (0, 0);
        }
        self.say(&rest);
        let is_blank = error.is_none() && self.text.is_empty();
        let error = match error.as_ref().map(|error| error.trouble) {
            None | Some(Trouble::Length) if self.text.is_empty() && self.has_reasoned => {
                Some(Trouble::ThoughtOnly.into())
            }
            None if self.text.is_empty() => Some(Trouble::Empty.into()),
            Some(Trouble::Refused | Trouble::NotUnderstood) if self.has_begun() => {
                error.map(|error| Trouble::Cut.saying(error.detail))
            }
            _ => error,
        };
        let is_refused = error.as_ref().is_some_and(|error| error.trouble.is_refusal());
        let is_turned_away = !self.has_begun() && (is_refused || !self.is_sent);
        let Self { text, usage, thoughts, has_reasoned, began_in_thought, .. } = self;
        Closed {
            text,
            usage,
            reasoning: tokens(&thoughts),
            has_reasoned,
            began_in_thought,
            is_blank,
            is_turned_away,
            error,
        }
    }

    fn say(&mut self, piece: &str) {
        if self.place != Place::Answer {
            return self.think(piece);
        }
        let piece = if self.text.is_empty() { piece.trim_start() } else { piece };
        if !piece.is_empty() {
            self.text.push_str(piece);
            self.show(Sign::Text(piece));
        }
    }

    fn show_thinking(&mut self) {
        let (bytes, earlier) = self.counted;
        let so_far = earlier + tokens(&self.thoughts[bytes..]);
        if self.thoughts.len() - bytes > LOT {
            self.counted = (self.thoughts.len(), so_far);
        }
        self.show(Sign::Thinking(so_far));
    }

    /// A model that was told not to think may still send a pair of tags around blank lines.
    fn think(&mut self, piece: &str) {
        let piece = if self.thoughts.is_empty() { piece.trim_start() } else { piece };
        if !piece.is_empty() {
            self.thoughts.push_str(piece);
            self.has_reasoned = true;
            self.show_thinking();
        }
    }
}
