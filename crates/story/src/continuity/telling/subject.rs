//! Whom a clause is about. Chinese drops its subjects, so the answer often stands some clauses back.

use super::{GRAMMAR, Scene, WordList};
use crate::cast::Mention;

/// How many clauses back a subject is looked for.
const REACH: usize = 8;
const PRONOUNS: [char; 2] = ['他', '她'];

impl<'a> Scene<'a> {
    /// Whether the name stands where a subject does: 这时赵虎, 满身酒气的赵虎, but not 替赵虎.
    pub fn leads(&self, name: &Mention) -> bool {
        let head = self.head(name.bytes.start).trim_end_matches([' ', '*']);
        let rest = GRAMMAR.adverb.trim(head);
        let opens = |text: &str| text.is_empty() || GRAMMAR.lead.ends(text).is_some();
        // In 与赵虎交锋 the subject is whoever went before.
        let is_partner = head.strip_suffix(['和', '与', '同']).is_some_and(|before| {
            !before.ends_with(PRONOUNS) && self.names_in(name.bytes.start - head.len()..name.bytes.start).is_empty()
        });
        // 身为队长的赵虎.
        let own = ["身为", "作为"].iter().find_map(|word| head.strip_prefix(word)).unwrap_or(head);
        head.ends_with(['”', '」', '"']) || (opens(head) || opens(rest)) && !is_partner && !GRAMMAR.about.is_in(own)
    }

    /// 赵虎的儿子 and 赵虎手下 are not 赵虎, though 赵虎的手 is.
    pub fn stands_for_another(&self, end: usize) -> bool {
        let owned = self.tail(end).strip_prefix(['的', '之']);
        self.stands_for_kin(end) || owned.is_some_and(|owned| GRAMMAR.body.starts(owned).is_none())
    }

    pub fn stands_for_kin(&self, end: usize) -> bool {
        GRAMMAR.belonging.starts(self.tail(end).trim_start_matches(['的', '之'])).is_some()
    }

    /// The subject of the clause at `at`, whatever stands between them.
    pub fn doer(&self, at: usize) -> Option<&Mention<'a>> {
        let (mut end, mut may_cross) = (at, false);
        for _ in 0..REACH {
            let (head, sentence) = (self.head(end), self.sentence(self.clause(end).start));
            let start = end - head.len();
            if !self.asides.is_spoken(start) {
                if let Some(name) = self.names_in(start..end).iter().find(|name| self.leads(name)) {
                    return Some(name).filter(|name| !self.stands_for_another(name.bytes.end));
                }
                match GRAMMAR.adverb.skip(head).strip_prefix(PRONOUNS) {
                    Some(rest) if self.stands_for_another(end - rest.len()) => return None,
                    // In 他戴上那只镯子 nobody else has taken over.
                    Some(rest) if end == at || !GRAMMAR.stranger.is_in(rest) => may_cross = true,
                    _ if GRAMMAR.stranger.is_in(head) => return None,
                    _ => {}
                }
            }
            end = self.prose[..start].trim_end_matches(|c: char| !c.is_alphanumeric()).len();
            if end == 0 || end <= sentence.start && !may_cross {
                return None;
            }
        }
        None
    }

    /// The subject of the words at `at`, if nothing but adverbs and `links` stands between them.
    pub fn close_subject(&self, at: usize, links: &[&WordList]) -> Option<&Mention<'a>> {
        let (start, mut end) = (at - self.head(at).len(), at);
        loop {
            let head = self.text(start..end);
            if let Some(name) = self.names_in(start..end).last().filter(|name| name.bytes.end == end) {
                return Some(name).filter(|name| self.leads(name));
            }
            if head.is_empty() || head.strip_suffix(PRONOUNS).is_some_and(|rest| self.is_opening(rest, links)) {
                return self.doer(end).or_else(|| self.antecedent(start).filter(|_| !head.is_empty()));
            }
            end -= links.iter().chain([&&GRAMMAR.adverb]).filter_map(|list| list.ends(head)).max()?;
        }
    }

    fn is_opening(&self, text: &str, links: &[&WordList]) -> bool {
        let rest = GRAMMAR.adverb.skip(text);
        rest.is_empty() || links.iter().any(|list| list.skip(rest).is_empty())
    }

    /// Whom a 他 in the clause that starts at `start` means.
    pub fn antecedent(&self, start: usize) -> Option<&Mention<'a>> {
        self.doer(self.prose[..start].trim_end_matches(|c: char| !c.is_alphanumeric()).len())
    }

    /// The one person whom this sentence and the last have named so far, if nobody else has come into view since.
    pub fn sole_person(&self, at: usize) -> Option<&Mention<'a>> {
        let names = self.names_in(self.around(at, 1).start..at);
        let last = names.last().filter(|last| names.iter().all(|name| name.card.name == last.card.name))?;
        let has_company = [&GRAMMAR.stranger, &GRAMMAR.company].iter().any(|list| self.holds(list, last.bytes.end..at));
        // A sentence that starts afresh may have opened with someone who has no card.
        let earlier = self.text(self.sentence(at).start..at - self.head(at).len());
        let is_kept = !earlier.contains(char::is_alphanumeric)
            || self.sentence(at).contains(&last.bytes.start)
            || self.text(self.sentence(at).start..at).contains(PRONOUNS);
        Some(last).filter(|_| {
            is_kept && !has_company && !self.stands_for_kin(last.bytes.end) && !self.asides.is_spoken(last.bytes.start)
        })
    }

    /// Whether the word at `at` is said of `who`: its clause names them, or names nobody while they are named nearby.
    pub fn concerns(&self, who: &str, at: usize) -> bool {
        [self.clause(at), self.sentence(at), self.around(at, 1), self.around(at, 2)]
            .into_iter()
            .find(|bytes| !self.names_in(bytes.clone()).is_empty())
            .is_some_and(|bytes| self.is_named(who, bytes))
    }
}
