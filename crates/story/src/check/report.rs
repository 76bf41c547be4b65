//! The report of a check.

use crate::ledger::{Amount, Rationale};
use crate::prelude::*;
use crate::reading::{HookKind, ObservationId, Opening, PayoffKind, Question, Strength};

vocabulary!(Verdict {
    Pass = "PASS", "通过", "pass";
    PassWithWarnings = "PASS_WITH_WARNINGS", "通过，有提醒", "pass with warnings";
    Conditional = "CONDITIONAL", "需修改或破例", "conditional";
    Fail = "FAIL", "未通过", "fail";
});

vocabulary!(HardRule {
    Readable = "HARD-001", "读不明白", "not readable";
    Promise = "HARD-002", "承诺落空", "broken promise";
    Stagnation = "HARD-003", "连续停滞", "stagnation";
    Conflict = "HARD-004", "没有冲突", "no conflict";
    Leak = "LS-005", "故事线串线", "storyline leak";
});

vocabulary!(
    /// The soft constraints.
    Constraint {
        HookStrength = "SOFT_HOOK_STRENGTH", "钩子强度", "hook strength";
        HookType = "SOFT_HOOK_TYPE", "钩子类型", "hook type";
        Payoffs = "SOFT_MICROPAYOFF", "微兑现", "payoffs";
        PatternRepeat = "SOFT_PATTERN_REPEAT", "套路重复", "repeated pattern";
        Expectations = "SOFT_EXPECTATION_OVERLOAD", "期待过载", "too many expectations";
    }
);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum SoftIssue {
    NoHook,
    WeakHook,
    TypeMismatch,
    LowMicropayoff,
    PatternRepeat,
    ExpectationOverload,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Low,
    Medium,
    High,
    Critical,
}

vocabulary!(
    /// The part of the chapter that a finding is about.
    Location {
        Opening = "开头", "开头", "opening";
        Ending = "章末", "章末", "ending";
        Whole = "全章", "全章", "whole chapter";
    }
);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Report {
    pub agent: String,
    pub chapter: ChapterNumber,
    /// A contract never changes it.
    pub overall_score: u32,
    pub verdict: Verdict,
    pub pass: bool,
    /// It rests on the built-in reader's guesses, which never block finalizing.
    pub provisional: bool,
    pub hard_violations: Vec<HardViolation>,
    pub soft_suggestions: Vec<SoftFinding>,
    /// Remarks that cost no points.
    pub warnings: Vec<Phrase>,
    pub issues: Vec<ConsistencyIssue>,
    pub metrics: Metrics,
    pub override_eligible: bool,
    /// The points that contracts must still cover for a conditional chapter to pass.
    pub points_short: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct HardViolation {
    pub id: HardRule,
    pub severity: Severity,
    pub location: Location,
    pub description: Phrase,
    pub must_fix: bool,
    pub fix_suggestion: Phrase,
    /// The question that the author may answer with a passage the reader missed.
    pub question: Option<Question>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct SoftFinding {
    pub id: Constraint,
    pub issue: SoftIssue,
    pub points: u32,
    pub severity: Severity,
    pub location: Location,
    pub description: Phrase,
    pub suggestion: Phrase,
    pub can_override: bool,
    pub allowed_rationales: Vec<Rationale>,
    /// A contract covers it.
    pub waived: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ConsistencyIssue {
    pub id: ObservationId,
    pub kind: String,
    pub quote: String,
    pub against: String,
    pub description: String,
    pub suggestion: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Metrics {
    pub hook_present: bool,
    pub hook_type: Option<HookKind>,
    pub hook_strength: Option<Strength>,
    pub opening: Option<Opening>,
    pub prev_hook_fulfilled: bool,
    pub new_expectations: u32,
    pub pattern_repeat_risk: bool,
    pub micropayoffs: Vec<PayoffKind>,
    pub micropayoff_count: u32,
    pub is_transition: bool,
    pub next_chapter_reason: String,
    /// The open total before this chapter.
    pub debt_balance: Amount,
}

impl Report {
    pub fn finding(&self, constraint: Constraint) -> Option<&SoftFinding> {
        self.soft_suggestions.iter().find(|finding| finding.id == constraint)
    }
}
