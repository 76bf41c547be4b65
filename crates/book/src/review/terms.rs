//! The words of the review, each with its label, for the window's chips and menus.

use fumai_story::check::{Constraint, Verdict};
use fumai_story::prep::{DropOffRisk, ThreadClass};
use fumai_story::reading::{
    CoolPointKind, HookKind, LeakRisk, Opening, PayoffKind, Question, Reader, Standing, Strength,
};
use fumai_story::replay::{Action, Scope};

use crate::bible::Term;
use crate::prelude::*;

macro_rules! terms {
    ($($field:ident: $set:ident),+ $(,)?) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Type)]
        pub struct ReviewTerms {
            $(pub $field: Vec<Term<$set>>,)+
        }

        impl ReviewTerms {
            pub fn all() -> Self {
                Self { $($field: $set::ALL.iter().map(|&value| Term { value, label: value.label() }).collect(),)+ }
            }
        }
    };
}

terms! {
    hook: HookKind,
    strength: Strength,
    payoff: PayoffKind,
    cool_point: CoolPointKind,
    opening: Opening,
    question: Question,
    reader: Reader,
    standing: Standing,
    verdict: Verdict,
    constraint: Constraint,
    thread_class: ThreadClass,
    drop_off: DropOffRisk,
    leak: LeakRisk,
    scope: Scope,
    action: Action,
}
