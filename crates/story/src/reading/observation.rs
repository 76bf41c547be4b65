//! Single observations, each tied to a quotation.

use fumai_text::quote::normalized;
use schemars::JsonSchema;

use super::{Aspect, CoolPointKind, HookKind, PayoffKind, Reader, Standing, Strength};
use crate::documents::threads::Tier;
use crate::prelude::*;
use crate::replay::{Scope, Value};

/// The passage that an observation rests on, who saw it there, and whether it counts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Citation {
    pub quote: String,
    #[schemars(skip)]
    pub by: Reader,
    #[serde(skip_serializing_if = "is_counted")]
    #[schemars(skip)]
    pub standing: Standing,
}

fn is_counted(standing: &Standing) -> bool {
    *standing == Standing::Counted
}

impl Default for Citation {
    fn default() -> Self {
        Self::new("", Reader::Model)
    }
}

impl Citation {
    pub fn new(quote: &str, by: Reader) -> Self {
        let standing = if by == Reader::BuiltIn { Standing::Guess } else { Standing::Counted };
        Self { quote: quote.to_owned(), by, standing }
    }

    /// Whether the observation is accepted as a fact.
    pub fn counts(&self) -> bool {
        is_counted(&self.standing)
    }

    /// Whether it is a fact or a guess, either of which a provisional score may use.
    pub(crate) fn stands(&self) -> bool {
        matches!(self.standing, Standing::Counted | Standing::Guess)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hook {
    #[serde(rename = "type")]
    pub kind: HookKind,
    pub strength: Strength,
    /// What the ending commits the next chapter to, if anything.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub promise: String,
    #[serde(flatten)]
    pub citation: Citation,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Payoff {
    #[serde(rename = "type")]
    pub kind: PayoffKind,
    #[serde(flatten)]
    pub citation: Citation,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CoolPoint {
    #[serde(rename = "type")]
    pub kind: CoolPointKind,
    #[serde(flatten)]
    pub citation: Citation,
}

/// A consistency finding.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Issue {
    pub kind: String,
    /// What the passage disagrees with.
    pub against: String,
    pub description: String,
    pub suggestion: String,
    #[serde(flatten)]
    pub citation: Citation,
}

/// A change to the story's state, kept as its reader wrote it so that an invalid one can be shown with its cause.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Op {
    pub op: String,
    pub path: String,
    #[schemars(with = "String")]
    pub value: Value,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// For a thread that the op is the first to name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    #[serde(flatten)]
    pub citation: Citation,
    /// The known name or thread id that the path was resolved to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub subject: Option<String>,
    /// The path's value before this chapter.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub replaced: Option<Value>,
}

/// Something that a reader would notice if it changed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Fact {
    /// Empty for the world.
    pub about: String,
    pub kind: Scope,
    pub aspect: Aspect,
    pub text: String,
    /// Who is in on a secret.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub known_by: Vec<String>,
    /// A promise's deadline, in the story's own words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub due: String,
    /// The text of an earlier fact that no longer holds.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub replaces: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub because: String,
    #[serde(flatten)]
    pub citation: Citation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Hook,
    Payoff,
    CoolPoint,
    Issue,
    Op,
    Fact,
    Expectation,
}

/// Identifies an observation by its content, so that the author's decision about it survives a re-read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ObservationId {
    pub category: Category,
    pub what: String,
    pub quote: String,
}

impl ObservationId {
    pub fn new(category: Category, what: &str, quote: &str) -> Self {
        Self { category, what: what.to_owned(), quote: normalized(quote) }
    }
}

pub trait Observation: Clone {
    fn id(&self) -> ObservationId;
    fn citation(&self) -> &Citation;
    fn citation_mut(&mut self) -> &mut Citation;
}

macro_rules! observation {
    ($observed:ident, |$this:ident| $what:expr) => {
        impl Observation for $observed {
            fn id(&self) -> ObservationId {
                let $this = self;
                ObservationId::new(Category::$observed, $what, &self.citation.quote)
            }

            fn citation(&self) -> &Citation {
                &self.citation
            }

            fn citation_mut(&mut self) -> &mut Citation {
                &mut self.citation
            }
        }
    };
}

observation!(Hook, |hook| hook.kind.name());
observation!(Payoff, |payoff| payoff.kind.name());
observation!(CoolPoint, |point| point.kind.name());
observation!(Issue, |issue| &issue.kind);
observation!(Op, |op| &format!("{} {} {}", op.op, op.path, op.value));
observation!(Fact, |fact| &format!("{} {}", fact.about, fact.text));
