//! Forms that a review fills in for the author: a contract for each soft finding, a correction for each issue.

use fumai_story::check::{ConsistencyIssue, Constraint, Report, SoftFinding};
use fumai_story::documents::corrections::{Correction, CorrectionKind};
use fumai_story::ledger::{Amount, Contract, Rationale};
use fumai_story::reading::ObservationId;

use super::in_review::InReview;
use crate::prelude::*;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct ContractOffer {
    pub constraint: Constraint,
    pub finding: Phrase,
    pub rationales: Vec<RationaleOffer>,
    pub payback_plan: Phrase,
    pub due_chapter: ChapterNumber,
    /// The contract as signed, while it can still be changed.
    pub signed: Option<Contract>,
    /// The other contracts that the chapter needs to pass.
    pub needs_too: Vec<Constraint>,
    /// With those and this one, it passes.
    pub suffices: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct RationaleOffer {
    pub rationale: Rationale,
    pub label: Phrase,
    pub reason: Phrase,
    pub principal: Amount,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct CorrectionOffer {
    pub issue: ObservationId,
    pub row: Correction,
    /// The log already has it.
    pub logged: bool,
}

/// For the findings that no contract in force covers: the unsigned first, and of those the costliest.
pub(super) fn contracts(report: &Report, in_review: &InReview) -> Vec<ContractOffer> {
    let profile = &in_review.profile;
    let is_open = |finding: &&SoftFinding| finding.can_override && !in_review.is_in_force(finding.id);
    let mut open: Vec<_> = report.soft_suggestions.iter().filter(is_open).collect();
    open.sort_by_key(|finding| (finding.waived, std::cmp::Reverse(finding.points)));
    let needs_too = |own: &SoftFinding| {
        let mut covered = if own.waived { 0 } else { own.points };
        let mut needed = Vec::new();
        for other in open.iter().filter(|other| other.id != own.id && !other.waived) {
            if report.override_eligible && covered < report.points_short {
                covered += other.points;
                needed.push(other.id);
            }
        }
        needed
    };
    let offer = |&rationale: &Rationale| RationaleOffer {
        rationale,
        label: rationale.label(),
        reason: reason(rationale),
        principal: rationale.principal(profile),
    };
    open.iter()
        .map(|finding| ContractOffer {
            constraint: finding.id,
            finding: finding.description.clone(),
            rationales: finding.allowed_rationales.iter().map(offer).collect(),
            payback_plan: payback_plan(finding.id),
            due_chapter: report.chapter.plus(profile.payback_window.max(1)),
            signed: in_review.contract(finding.id).cloned(),
            needs_too: needs_too(finding),
            suffices: report.override_eligible,
        })
        .collect()
}

fn reason(rationale: Rationale) -> Phrase {
    match rationale {
        Rationale::TransitionalSetup => phrase!("这一章在为后文铺垫。", "This chapter sets up what follows."),
        Rationale::ArcTiming => phrase!("按长线的节奏，还不到时候。", "The arc is not ready for it yet."),
        Rationale::GenreConvention => phrase!("这类书惯常这样写。", "Books of this genre do it this way."),
        Rationale::LogicIntegrity => phrase!("换个写法，剧情就说不通。", "Any other way, the plot would not hold."),
        Rationale::CharacterCredibility => {
            phrase!("换个写法，人物就不像了。", "Any other way would be out of character.")
        }
        Rationale::WorldRuleConstraint => phrase!("设定不允许别的写法。", "The world's rules allow no other way."),
        Rationale::EditorialIntent => phrase!("我就想这样写。", "I want it this way."),
    }
}

fn payback_plan(constraint: Constraint) -> Phrase {
    match constraint {
        Constraint::HookStrength => phrase!("用一个强钩子收尾。", "End a chapter on a strong hook."),
        Constraint::HookType => phrase!("用读者最吃的那种钩子收尾。", "End a chapter on the genre's best hook."),
        Constraint::Payoffs => phrase!("在后面的章节里多给几个兑现。", "Give extra payoffs in the chapters to come."),
        Constraint::PatternRepeat => {
            phrase!("换一种钩子、开场和爽点。", "Vary the hook, the opening and the cool points.")
        }
        Constraint::Expectations => phrase!("先回收伏笔，不添新的期待。", "Resolve a thread, and raise nothing new."),
    }
}

pub(super) fn corrections(report: &Report, log: &[Correction]) -> Vec<CorrectionOffer> {
    let offer = |issue: &ConsistencyIssue| CorrectionOffer {
        issue: issue.id.clone(),
        logged: log.iter().any(|row| row.description == issue.description.trim()),
        row: Correction {
            chapter: report.chapter,
            kind: CorrectionKind::named(&issue.kind).unwrap_or(CorrectionKind::Plot),
            subject: String::new(),
            description: issue.description.clone(),
            remedy: issue.suggestion.clone(),
        },
    };
    report.issues.iter().map(offer).collect()
}
