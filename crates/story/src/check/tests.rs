use fumai_text::{ChapterNumber, Fault};

use super::*;
use crate::ledger::ContractTerms;
use crate::profile::Genre;
use crate::reading::{Citation, CoolPointKind, HookKind, Opening, Payoff, Reader, Strength};

/// Chapter 10 of a 修仙 book, sound until a test spoils it.
struct Chapter {
    reading: Reading,
    earlier: Vec<Pulse>,
    contracts: Vec<Contract>,
    transition: bool,
    cuts_away: bool,
}

fn profile() -> &'static Profile {
    &Genre::named("修仙").profile
}

fn chapter(hook: Option<(HookKind, Strength)>, payoffs: usize) -> Chapter {
    let citation = Citation::default();
    let reading = Reading {
        hook: hook.map(|(kind, strength)| Hook { kind, strength, promise: String::new(), citation: citation.clone() }),
        micropayoffs: vec![Payoff { kind: PayoffKind::Clue, citation }; payoffs],
        ..Reading::default()
    };
    Chapter { reading, earlier: Vec::new(), contracts: Vec::new(), transition: false, cuts_away: false }
}

fn sound() -> Chapter {
    chapter(Some((HookKind::Crisis, Strength::Medium)), 1)
}

impl Chapter {
    fn after(mut self, earlier: &[Pulse]) -> Self {
        let numbered = earlier.iter().zip(10 - earlier.len() as u32..);
        self.earlier =
            numbered.map(|(pulse, number)| Pulse { chapter: ChapterNumber(number), ..pulse.clone() }).collect();
        self
    }

    fn denying(mut self, question: Question) -> Self {
        let mut json = serde_json::to_value(&self.reading).unwrap();
        json[question.name()] = false.into();
        json["reasons"][question.name()] = "通篇如此".into();
        self.reading = serde_json::from_value(json).unwrap();
        self
    }

    fn report(&self) -> Report {
        let pulse = Pulse {
            transition: self.transition,
            cuts_away: self.cuts_away,
            ..Pulse::of(ChapterNumber(10), &self.reading)
        };
        let (reading, earlier, contracts) = (&self.reading, &self.earlier, &self.contracts);
        Case {
            reading,
            pulse: &pulse,
            earlier,
            profile: profile(),
            contracts,
            is_empty: false,
            leak: None,
            debt_balance: Amount::ZERO,
        }
        .judge()
    }

    fn result(&self) -> (u32, Verdict, bool) {
        let report = self.report();
        (report.overall_score, report.verdict, report.pass)
    }

    fn violations(&self) -> Vec<HardRule> {
        self.report().hard_violations.iter().map(|violation| violation.id).collect()
    }

    fn try_signing(&self, terms: ContractTerms) -> Result<Contract, String> {
        Contract::sign(terms, &self.report(), profile()).map_err(|refusal| Fault::from(refusal).code)
    }

    fn waiving(mut self, constraint: Constraint) -> Self {
        self.contracts.push(self.try_signing(terms(constraint, Rationale::EditorialIntent)).unwrap());
        self
    }
}

fn terms(constraint_type: Constraint, rationale_type: Rationale) -> ContractTerms {
    ContractTerms {
        constraint_type,
        rationale_type,
        rationale_text: "铺垫".into(),
        payback_plan: "下章补".into(),
        due_chapter: None,
    }
}

const WEAK: Option<(HookKind, Strength)> = Some((HookKind::Crisis, Strength::Weak));
const WEAK_EMOTION: Option<(HookKind, Strength)> = Some((HookKind::Emotion, Strength::Weak));

#[test]
fn scores_and_verdicts() {
    assert_eq!(sound().result(), (100, Verdict::Pass, true));
    assert_eq!(chapter(WEAK, 1).result(), (85, Verdict::Pass, true));
    assert_eq!(chapter(WEAK_EMOTION, 1).result(), (70, Verdict::PassWithWarnings, true));
    assert_eq!(chapter(WEAK, 0).result(), (65, Verdict::Conditional, false));
    assert_eq!(chapter(WEAK_EMOTION, 0).result(), (50, Verdict::Conditional, false));
    assert_eq!(chapter(None, 1).result(), (60, Verdict::Conditional, false));
    assert_eq!(chapter(None, 0).result(), (40, Verdict::Fail, false));
    let mut eager = sound();
    eager.reading.new_expectations = vec!["甲".into(), "乙".into(), "丙".into()];
    assert_eq!(eager.result().0, 90);
}

#[test]
fn contracts_let_a_conditional_chapter_pass_at_the_same_score() {
    assert_eq!(chapter(WEAK, 0).waiving(Constraint::HookStrength).result(), (65, Verdict::Conditional, true));
    assert_eq!(chapter(WEAK, 0).waiving(Constraint::Payoffs).result(), (65, Verdict::Conditional, true));
    assert!(chapter(WEAK_EMOTION, 0).waiving(Constraint::Payoffs).result().2);
    assert!(!chapter(WEAK_EMOTION, 0).waiving(Constraint::HookType).result().2);
    assert!(!chapter(None, 0).waiving(Constraint::HookStrength).waiving(Constraint::Payoffs).result().2);
}

#[test]
fn a_contract_is_refused_with_its_cause() {
    let (bare, valid) = (chapter(WEAK, 0), terms(Constraint::Payoffs, Rationale::WorldRuleConstraint));
    let contract = bare.try_signing(valid.clone()).unwrap();
    assert_eq!((contract.principal.decimal(), contract.due_chapter), (0.45, ChapterNumber(15)));
    for (terms, code) in [
        (terms(Constraint::HookType, Rationale::EditorialIntent), "constraint_not_broken"),
        (terms(Constraint::Payoffs, Rationale::GenreConvention), "rationale_not_allowed"),
        (ContractTerms { rationale_text: " ".into(), ..valid.clone() }, "contract_no_reason"),
        (ContractTerms { payback_plan: String::new(), ..valid.clone() }, "contract_no_plan"),
        (ContractTerms { due_chapter: Some(ChapterNumber(10)), ..valid.clone() }, "due_not_ahead"),
    ] {
        assert_eq!(bare.try_signing(terms).unwrap_err(), code);
    }
}

#[test]
fn a_run_warns_at_two_costs_at_three_and_is_critical_at_four() {
    let crisis = Pulse { hook: Some(HookKind::Crisis), ..Pulse::default() };
    let after = |count| sound().after(&vec![crisis.clone(); count]).report();
    assert_eq!((after(1).overall_score, after(1).warnings.len()), (100, 1));
    assert_eq!((after(2).overall_score, after(2).soft_suggestions[0].severity), (85, Severity::Medium));
    assert_eq!(after(3).soft_suggestions[0].severity, Severity::Critical);
    assert_eq!(
        sound().after(&[crisis.clone(), crisis.clone(), Pulse::default()]).result().0,
        100,
        "a guessed chapter ends a run"
    );
    let mut gap = sound().after(&[crisis.clone(), crisis.clone(), crisis]);
    gap.earlier.pop();
    assert_eq!(gap.result().0, 100, "so does an unwritten one");
}

#[test]
fn openings_and_cool_points_form_runs_too() {
    let earlier =
        Pulse { opening: Some(Opening::Action), cool_points: vec![CoolPointKind::Underdog], ..Pulse::default() };
    let mut opens_alike = sound().after(&[earlier.clone(), earlier.clone()]);
    opens_alike.reading.opening = earlier.opening;
    let mut wins_alike = sound().after(&[earlier.clone(), earlier]);
    wins_alike.reading.cool_points =
        vec![crate::reading::CoolPoint { kind: CoolPointKind::Underdog, citation: Citation::default() }];
    assert_eq!((opens_alike.result().0, wins_alike.result().0), (85, 85));
}

#[test]
fn a_transition_may_end_weakly_until_there_are_too_many() {
    let transition = Pulse { transition: true, ..Pulse::default() };
    let after =
        |count| Chapter { transition: true, ..chapter(WEAK, 1) }.after(&vec![transition.clone(); count]).result().0;
    assert_eq!((after(0), after(2), after(3)), (100, 100, 85));
}

#[test]
fn a_no_is_a_hard_violation_only_with_its_reason() {
    assert_eq!(sound().denying(Question::Readable).violations(), [HardRule::Readable]);
    let mut aimless = sound().denying(Question::Conflict);
    assert_eq!((aimless.violations(), aimless.result()), (vec![HardRule::Conflict], (100, Verdict::Fail, false)));
    aimless.reading.reasons.clear();
    assert_eq!((aimless.violations(), aimless.report().warnings.len()), (vec![], 1));
}

#[test]
fn stagnation_takes_the_genres_count() {
    let stalled = Pulse { stalled: true, ..Pulse::default() };
    let after = |count| sound().denying(Question::Progress).after(&vec![stalled.clone(); count]).violations();
    assert_eq!((after(2), after(3)), (vec![], vec![HardRule::Stagnation]));
}

#[test]
fn a_promise_waits_for_its_own_storyline() {
    let promising = Pulse { promise: "来人即将进门".into(), ..Pulse::default() };
    let elsewhere = Pulse { storyline_id: "capital".into(), ..promising.clone() };
    let cutaway = Pulse { cuts_away: true, ..Pulse::default() };
    let broken = |earlier: &[Pulse]| !sound().denying(Question::PromiseKept).after(earlier).violations().is_empty();
    assert!(broken(std::slice::from_ref(&promising)));
    assert!(broken(&[promising.clone(), elsewhere.clone()]));
    assert!(broken(&[promising.clone(), cutaway]));
    assert!(!broken(&[]) && !broken(&[elsewhere]) && !broken(&[promising.clone(), Pulse::default()]));
    assert!(
        Chapter { cuts_away: true, ..sound() }
            .denying(Question::PromiseKept)
            .after(&[promising])
            .violations()
            .is_empty()
    );
}

#[test]
fn a_guess_never_blocks_and_opens_no_debt() {
    let mut guessed = chapter(None, 0).denying(Question::Conflict);
    guessed.reading.by = Reader::BuiltIn;
    let report = guessed.report();
    assert!(report.provisional && report.pass && report.hard_violations.is_empty() && report.outcome().is_none());
    assert_eq!(
        guessed.try_signing(terms(Constraint::Payoffs, Rationale::ArcTiming)).unwrap_err(),
        "contract_on_a_guess"
    );
}
