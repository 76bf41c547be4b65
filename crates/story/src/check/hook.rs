//! Soft constraints on the hook: that there is one, strong enough, of a kind the genre's readers come for.

use fumai_text::{Phrase, phrase};

use super::{Case, Location, SoftFinding, SoftIssue};

pub(super) fn strength(case: &Case) -> Option<SoftFinding> {
    let Some(hook) = case.hook() else {
        return Some(case.finding(
            SoftIssue::NoHook,
            Location::Ending,
            phrase!("章末没有钩子", "The chapter ends without a hook"),
            phrase!(
                "停在危险逼近、谜团揭开一半，或抉择落下之前。",
                "Stop as danger nears, halfway into a secret, or just before a choice."
            ),
        ));
    };
    let found = hook.strength.label();
    let wanted = case.profile.hook_baseline.label();
    (hook.strength < case.profile.hook_baseline && !case.is_eased_transition()).then(|| {
        case.finding(
            SoftIssue::WeakHook,
            Location::Ending,
            phrase!("钩子的力度是“{found}”，这类书至少要“{wanted}”", "The hook is {found}; this genre wants at least {wanted}"; found, wanted),
            phrase!("把结尾的悬而未决写具体：谁、何时、输了会怎样。", "Make what hangs at the end concrete: who, when, and what is lost."),
        )
    })
}

pub(super) fn kind(case: &Case) -> Option<SoftFinding> {
    let hook = case.hook().filter(|hook| !case.profile.hooks.contains(&hook.kind))?;
    let found = hook.kind.label();
    let wanted = Phrase::list(case.profile.hooks.iter().map(|kind| kind.label()));
    Some(case.finding(
        SoftIssue::TypeMismatch,
        Location::Ending,
        phrase!("{found}钩不是这类书的读者最吃的", "A hook of {found} is not what this genre's readers come for"; found),
        phrase!("换成或加上一种：{wanted}。", "Change it to, or add, one of: {wanted}."; wanted),
    ))
}
