//! Settling a reading: checking its quotations against the prose, and applying the author's annotations.

use fumai_text::quote::QuoteFinder;
use fumai_text::sentence;

use super::{Category, Observation, ObservationId, Reader, Reading, Standing};
use crate::record::Annotations;

const SUMMARY_LIMIT: usize = 300;
pub const MEMORY_LIMIT: usize = 500;
const CARRY_FORWARD: std::ops::RangeInclusive<usize> = 3..=5;

impl Reading {
    /// Settling twice gives the same reading, so a record's can be settled again.
    #[must_use]
    pub fn settled(mut self, prose: &str, annotations: &Annotations) -> Self {
        let judge = Judge { prose, finder: QuoteFinder::new(prose), annotations };
        let marks = &annotations.marks;
        if let Some(hook) = marks.hook.as_ref().filter(|hook| judge.holds(&hook.citation.quote)) {
            self.hook = Some(hook.clone());
        }
        if let Some(hook) = &mut self.hook {
            let denied = annotations.hookless_ending.as_ref().is_some_and(|ending| judge.ends_the_prose(ending));
            hook.citation.standing = if denied { Standing::Struck } else { judge.standing(hook) };
        }
        judge.merge(&mut self.micropayoffs, &marks.micropayoffs);
        judge.merge(&mut self.cool_points, &marks.cool_points);
        judge.merge(&mut self.ops, &marks.ops);
        self.facts.retain(|fact| !fact.text.trim().is_empty());
        judge.merge(&mut self.facts, &marks.facts);
        judge.merge(&mut self.issues, &[]);
        self.new_expectations
            .retain(|text| !annotations.struck.contains(&ObservationId::new(Category::Expectation, text, "")));
        for evidence in annotations.evidence.iter().filter(|evidence| judge.holds(&evidence.quote)) {
            self.affirm(evidence.question);
        }
        self.take_authors_words(annotations);
        self.trim_to_limits();
        self
    }

    /// Whether every quotation that counted when this was read is still in `prose`.
    pub fn quotations_hold(&self, prose: &str, annotations: &Annotations) -> bool {
        let again = self.clone().settled(prose, annotations);
        let unfound =
            |reading: &Reading| reading.citations().filter(|cited| cited.standing == Standing::Unfound).count();
        unfound(&again) <= unfound(self)
    }

    fn take_authors_words(&mut self, annotations: &Annotations) {
        if let Some(summary) = &annotations.summary {
            self.summary.clone_from(summary);
        }
        if let Some(storyline) = &annotations.storyline_id {
            self.storyline_id.clone_from(storyline);
        }
        if let Some(leak) = &annotations.leak {
            (self.leak_risk, self.leak_detail) = (leak.risk, leak.detail.clone());
        }
        self.opening = annotations.marks.opening.or(self.opening);
        if !annotations.note.is_empty() && !self.carry_forward.contains(&annotations.note) {
            self.carry_forward.insert(0, annotations.note.clone());
        }
    }

    fn trim_to_limits(&mut self) {
        self.summary = sentence::cut(self.summary.trim(), SUMMARY_LIMIT).to_owned();
        self.memory = sentence::cut(self.memory.trim(), MEMORY_LIMIT).to_owned();
        for event in self.key_events.iter().rev() {
            if self.carry_forward.len() < *CARRY_FORWARD.start() && !self.carry_forward.contains(event) {
                self.carry_forward.push(event.clone());
            }
        }
        self.carry_forward.truncate(*CARRY_FORWARD.end());
    }
}

struct Judge<'a> {
    prose: &'a str,
    finder: QuoteFinder<'a>,
    annotations: &'a Annotations,
}

impl Judge<'_> {
    /// The author may state a fact without pointing at a passage.
    fn holds(&self, authors_quote: &str) -> bool {
        authors_quote.is_empty() || self.finder.find(authors_quote).is_some()
    }

    fn ends_the_prose(&self, quote: &str) -> bool {
        self.finder.find_last(quote).is_some_and(|found| !self.prose[found.end..].chars().any(char::is_alphanumeric))
    }

    fn standing(&self, observation: &impl Observation) -> Standing {
        let id = observation.id();
        let citation = observation.citation();
        if self.annotations.struck.contains(&id) {
            return Standing::Struck;
        }
        let found = match citation.by {
            _ if self.annotations.confirmed.contains(&id) => true,
            Reader::BuiltIn => return Standing::Guess,
            Reader::Imported => true,
            Reader::Author => self.holds(&citation.quote),
            Reader::Model => self.finder.find(&citation.quote).is_some(),
        };
        if found { Standing::Counted } else { Standing::Unfound }
    }

    /// The same thing observed twice is one observation, and the author's version of it wins.
    fn merge<T: Observation>(&self, observed: &mut Vec<T>, marked: &[T]) {
        let mut merged: Vec<(ObservationId, T)> = Vec::new();
        for observation in
            observed.drain(..).chain(marked.iter().filter(|mark| self.holds(&mark.citation().quote)).cloned())
        {
            let id = observation.id();
            match merged.iter_mut().find(|(known, _)| *known == id) {
                Some((_, known)) => known.citation_mut().by = known.citation().by.max(observation.citation().by),
                None => merged.push((id, observation)),
            }
        }
        for (_, mut observation) in merged {
            observation.citation_mut().standing = self.standing(&observation);
            observed.push(observation);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::{Citation, Payoff, PayoffKind, Question, parse_reply};
    use crate::record::Evidence;

    const PROSE: &str = "“船钱呢？”\n她摸出**一枚**铜钱。\n水下有人敲船底。";

    fn reading() -> Reading {
        parse_reply(
            r#"{"hook": {"type": "悬念钩", "strength": "strong", "quote": "水下有人敲船底。"}, "conflict": false,
                "reasons": {"conflict": "只是渡河"}, "micropayoffs": [
                {"type": "资源兑现", "quote": "「船钱呢？」她摸出一枚铜钱。"}, {"type": "能力兑现", "quote": "她飞了起来。"}]}"#,
        )
        .unwrap()
    }

    fn standings(reading: &Reading) -> Vec<Standing> {
        reading.citations().map(|citation| citation.standing).collect()
    }

    #[test]
    fn an_unfound_quotation_counts_only_once_confirmed() {
        let mut annotations = Annotations::default();
        let settled = reading().settled(PROSE, &annotations);
        assert_eq!(standings(&settled), [Standing::Counted, Standing::Counted, Standing::Unfound]);
        annotations.confirmed.push(settled.micropayoffs[1].id());
        annotations.struck.push(settled.micropayoffs[0].id());
        assert_eq!(
            standings(&settled.settled(PROSE, &annotations)),
            [Standing::Counted, Standing::Struck, Standing::Counted]
        );
    }

    #[test]
    fn the_authors_marks_last_as_long_as_their_passages() {
        let mut annotations = Annotations::default();
        annotations
            .marks
            .micropayoffs
            .push(Payoff { kind: PayoffKind::Clue, citation: Citation::new("一枚铜钱", Reader::Author) });
        annotations.evidence.push(Evidence { question: Question::Conflict, quote: "船钱呢".into() });
        let settled = reading().settled(PROSE, &annotations);
        assert_eq!((settled.micropayoffs.len(), settled.objection(Question::Conflict)), (3, None));
        assert_eq!(settled.clone().settled(PROSE, &annotations), settled);
        let rewritten = reading().settled("水下有人敲船底。", &annotations);
        assert_eq!((rewritten.micropayoffs.len(), rewritten.objection(Question::Conflict)), (2, Some("只是渡河")));
    }

    #[test]
    fn no_hook_is_said_of_one_ending_only() {
        let annotations =
            Annotations { hookless_ending: Some("水下有人敲船底。".into()), ..Annotations::default() };
        assert!(reading().settled(PROSE, &annotations).counted_hook().is_none());
        assert!(reading().settled(&format!("{PROSE}\n船翻了。"), &annotations).counted_hook().is_some());
    }

    #[test]
    fn a_small_edit_leaves_the_quotations_holding() {
        let (annotations, settled) = (Annotations::default(), reading().settled(PROSE, &Annotations::default()));
        assert!(settled.quotations_hold(&format!("天黑了。\n{PROSE}"), &annotations));
        assert!(!settled.quotations_hold(&PROSE.replace("敲", "凿"), &annotations));
    }
}
