//! Override contracts (破例约定): the author breaks a soft constraint on purpose, and takes on a debt.

use fumai_text::chapter_ref::{Renumber, Role};

use super::Amount;
use crate::check::{Constraint, HardRule, Report};
use crate::prelude::*;
use crate::profile::Profile;

vocabulary!(Rationale {
    TransitionalSetup = "TRANSITIONAL_SETUP", "铺垫过渡", "setting up";
    ArcTiming = "ARC_TIMING", "长线节奏", "the arc's timing";
    GenreConvention = "GENRE_CONVENTION", "题材惯例", "genre convention";
    LogicIntegrity = "LOGIC_INTEGRITY", "剧情逻辑", "plot logic";
    CharacterCredibility = "CHARACTER_CREDIBILITY", "人物可信", "true to character";
    WorldRuleConstraint = "WORLD_RULE_CONSTRAINT", "设定所限", "the world's rules";
    EditorialIntent = "EDITORIAL_INTENT", "作者有意为之", "the author's choice";
});

impl Rationale {
    /// The debt that it opens in a book of this profile.
    pub fn principal(self, profile: &Profile) -> Amount {
        profile.debt_multiplier
            * match self {
                Self::LogicIntegrity | Self::CharacterCredibility | Self::WorldRuleConstraint => Amount::HALF,
                Self::TransitionalSetup | Self::ArcTiming | Self::GenreConvention => Amount::whole(1),
                Self::EditorialIntent => Amount::whole(1) + Amount::HALF,
            }
    }
}

/// What the author fills in.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ContractTerms {
    pub constraint_type: Constraint,
    pub rationale_type: Rationale,
    pub rationale_text: String,
    pub payback_plan: String,
    /// By default the end of the genre's payback window.
    pub due_chapter: Option<ChapterNumber>,
}

/// A signed contract. Its principal and interest are fixed when it is signed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Contract {
    pub constraint_type: Constraint,
    pub rationale_type: Rationale,
    pub rationale_text: String,
    pub payback_plan: String,
    pub due_chapter: ChapterNumber,
    pub principal: Amount,
    pub interest: Amount,
    /// The finding that it waives.
    pub finding: Phrase,
}

faults! {
    pub enum ContractRefusal {
        Hard(rule: HardRule) => "hard_not_waivable",
            phrase!(
                "“{rule}”是底线，不能破例",
                "\"{rule}\" is a hard rule, and no contract can waive it";
                rule = rule.label()
            );
        UnknownConstraint(word: String) => "constraint_unknown",
            phrase!(
                "没有“{word}”这一项，可用的有：{known}",
                "There is no constraint \"{word}\"; there are: {known}";
                known = Phrase::list_verbatim(Constraint::ALL.iter().map(|known| known.name()))
            );
        UnknownRationale(word: String) => "rationale_unknown",
            phrase!(
                "没有“{word}”这种理由，可用的有：{known}",
                "There is no rationale \"{word}\"; there are: {known}";
                known = Phrase::list_verbatim(Rationale::ALL.iter().map(|known| known.name()))
            );
        OnAGuess => "contract_on_a_guess",
            phrase!(
                "这一章只有初判，先审稿再决定是否破例",
                "This chapter has only a first guess; review it before making an exception"
            );
        NotBroken(constraint: Constraint) => "constraint_not_broken",
            phrase!(
                "这一章的“{constraint}”没有问题，不必破例",
                "This chapter meets \"{constraint}\", so there is nothing to waive";
                constraint = constraint.label()
            );
        AlreadySigned(constraint: Constraint) => "contract_exists",
            phrase!(
                "这一章已为“{constraint}”立过约定",
                "This chapter already has a contract on \"{constraint}\"";
                constraint = constraint.label()
            );
        NotSigned(constraint: Constraint) => "contract_missing",
            phrase!(
                "这一章没有关于“{constraint}”的约定",
                "This chapter has no contract on \"{constraint}\"";
                constraint = constraint.label()
            );
        InForce(constraint: Constraint) => "contract_in_force",
            phrase!(
                "关于“{constraint}”的约定已随定稿生效，只能结清、延期或勾销",
                "The contract on \"{constraint}\" took effect at finalizing; it can only be settled, extended or written off";
                constraint = constraint.label()
            );
        RationaleNotAllowed(rationale: Rationale, allowed: Vec<Rationale>) => "rationale_not_allowed",
            phrase!(
                "这里不能以“{rationale}”为由，可用的有：{allowed}",
                "\"{rationale}\" is not allowed here; these are: {allowed}";
                rationale = rationale.label(),
                allowed = Phrase::list(allowed.iter().map(|allowed| allowed.label()))
            );
        NoReason => "contract_no_reason",
            phrase!("请写下破例的原因", "A contract needs a reason");
        NoPlan => "contract_no_plan",
            phrase!("请写下打算怎么补偿读者", "A contract needs a payback plan");
        DueNotAhead(chapter: ChapterNumber) => "due_not_ahead",
            phrase!("偿还期限要在第{chapter}章之后", "The due chapter must come after chapter {chapter}");
    }
}

/// Parses a constraint's name, with a separate error for the name of a hard rule.
pub fn parse_constraint(word: &str) -> Result<Constraint> {
    let refusal = || {
        HardRule::parse(word).map_or_else(|| ContractRefusal::UnknownConstraint(word.to_owned()), ContractRefusal::Hard)
    };
    Constraint::parse(word).ok_or_else(|| refusal().into())
}

pub fn parse_rationale(word: &str) -> Result<Rationale> {
    Rationale::parse(word).ok_or_else(|| ContractRefusal::UnknownRationale(word.to_owned()).into())
}

impl Contract {
    pub fn sign(terms: ContractTerms, report: &Report, profile: &Profile) -> Result<Self, ContractRefusal> {
        let ContractTerms { constraint_type, rationale_type, rationale_text, payback_plan, due_chapter } = terms;
        if report.provisional {
            return Err(ContractRefusal::OnAGuess);
        }
        let finding = report.finding(constraint_type).ok_or(ContractRefusal::NotBroken(constraint_type))?;
        let due_chapter = due_chapter.unwrap_or(report.chapter.plus(profile.payback_window.max(1)));
        if !finding.allowed_rationales.contains(&rationale_type) {
            Err(ContractRefusal::RationaleNotAllowed(rationale_type, finding.allowed_rationales.clone()))
        } else if rationale_text.trim().is_empty() {
            Err(ContractRefusal::NoReason)
        } else if payback_plan.trim().is_empty() {
            Err(ContractRefusal::NoPlan)
        } else if due_chapter <= report.chapter {
            Err(ContractRefusal::DueNotAhead(report.chapter))
        } else {
            Ok(Self {
                constraint_type,
                rationale_type,
                rationale_text,
                payback_plan,
                due_chapter,
                principal: rationale_type.principal(profile),
                interest: profile.interest,
                finding: finding.description.clone(),
            })
        }
    }

    /// A debt never grows past this.
    pub fn cap(&self) -> Amount {
        self.principal * Amount::whole(3)
    }

    /// `balance` one chapter later.
    pub(crate) fn with_interest(&self, balance: Amount) -> Amount {
        (balance + balance * self.interest).min(self.cap())
    }

    /// Renumbers the due chapter. `own` is the old number of the chapter that signed the contract.
    pub(crate) fn shift(&mut self, own: ChapterNumber, to: Renumber<'_>) {
        self.due_chapter = shifted_due(self.due_chapter, own, to);
    }
}

/// The due chapter's new number. If that is no longer after the signing chapter, the debt keeps its old length of term.
pub(super) fn shifted_due(due: ChapterNumber, own: ChapterNumber, to: Renumber<'_>) -> ChapterNumber {
    let moved = to(due, Role::Chapter).max(to(due, Role::ChapterEnd));
    let signed = to(own, Role::ChapterEnd);
    if moved > signed { moved } else { signed.plus(due.0.saturating_sub(own.0).max(1)).min(ChapterNumber::MAX) }
}
