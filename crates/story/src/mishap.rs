//! Rules read whatever an author writes, so one of them may meet a text that its own author never thought of.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// What a rule finds, or nothing if it panics. The panic hook has logged the place by then.
pub fn findings_of<T: Default>(rule: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(rule)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_that_panics_costs_its_own_findings_and_no_others() {
        let rules: [fn(&str) -> Option<&str>; 3] =
            [|text| text.get(..3), |text| Some(&text[..1]), |text| text.get(3..)];
        let found: Vec<_> = rules.iter().filter_map(|rule| findings_of(|| rule("渡口"))).collect();
        assert_eq!(found, ["渡", "口"]);
    }
}
