//! Whether a story treats a name as a person's: it opens clauses, and then speaks or acts.

use fumai_text::script;

use super::{WORDS, given_name, is_common_word, is_pronoun, may_be_name};
use crate::prelude::*;

/// A longer story is sampled.
const MOST_BYTES: usize = 2 << 20;
/// A person acts at least once in so many mentions. A thing seems to, now and then.
const MENTIONS_PER_ACT: usize = 20;

#[derive(Debug, Default)]
pub struct Presence {
    sample: String,
    acts: HashMap<String, usize>,
}

impl Presence {
    pub fn in_story(texts: &[&str]) -> Self {
        let step = texts.iter().map(|text| text.len()).sum::<usize>() / MOST_BYTES + 1;
        let paragraphs = texts.iter().flat_map(|text| text.split_inclusive(['\n', '\r'])).filter(|line| line.len() > 2);
        let sample = script::simplify(&paragraphs.step_by(step).collect::<String>());
        let mut acts = HashMap::new();
        for clause in sample.split(|c: char| !c.is_alphanumeric()) {
            for (end, _) in clause.char_indices().skip(2).take(4).filter(|(end, _)| WORDS.acts.starts(&clause[*end..]))
            {
                *acts.entry(clause[..end].to_owned()).or_default() += 1;
            }
        }
        Self { sample, acts }
    }

    /// By the whole name, the given name, or a part of one such as 哈利·波特.
    pub fn shows(&self, name: &str) -> bool {
        let name = script::simplify(name);
        let least = if given_name(&name).is_some() { 1 + usize::from(self.sample.len() > MOST_BYTES / 10) } else { 3 };
        let is_actor = |word: &str| {
            let acts = self.acts.get(word).filter(|&&acts| acts >= least);
            acts.is_some_and(|acts| self.sample.matches(word).nth(acts * MENTIONS_PER_ACT).is_none())
        };
        let mut forms = name.split(['·', '・', '•']).chain(given_name(&name));
        forms.any(|word| may_be_name(word) && !is_common_word(word) && !is_pronoun(word) && is_actor(word))
    }
}
