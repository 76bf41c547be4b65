//! The stretches of a chapter that do not happen here and now: speech, memories, dreams, rumours and letters.

use std::ops::Range;

use super::{GRAMMAR, WordList};

/// Lengths in bytes, at three to a character. How far off the way back may be from an aside that is announced…
const ANNOUNCED_REACH: usize = 9000;
/// …and from one that is only mentioned.
const MENTIONED_REACH: usize = 1500;
/// How far an announced aside runs when the text never says that it is over.
const RUN_ON: usize = 1200;
/// A paragraph this short that opens with a date is a dateline.
const DATELINE: usize = 75;
/// Quotation marks around so little, with no punctuation, mark a name.
const QUOTED_NAME: usize = 24;

pub(crate) struct Asides {
    speech: Vec<Range<usize>>,
    /// What may never have happened.
    doubtful: Vec<Range<usize>>,
    /// What the narrator says happened earlier.
    earlier: Vec<Range<usize>>,
}

impl Asides {
    pub fn of(prose: &str) -> Self {
        let (words, speech) = (&*GRAMMAR, speech(prose));
        let narrated =
            |list: &WordList| list.find(prose).filter(|word| !within(&speech, word.start)).collect::<Vec<_>>();
        let text = Text { prose, returns: narrated(&words.returning) };
        let (mut doubtful, mut earlier) = (Vec::new(), Vec::new());
        doubtful.extend(narrated(&words.announcing).iter().map(|word| word.start..text.run_on(word)));
        for word in
            narrated(&words.recalling).into_iter().filter(|word| words.literal.starts(&prose[word.start..]).is_none())
        {
            doubtful.push(word.start..if text.leads_in(&word) { text.run_on(&word) } else { text.mention(&word) });
        }
        for word in narrated(&words.ago) {
            let paragraph = text.paragraph(word.start);
            if paragraph.len() <= DATELINE && prose[paragraph.start..word.start].trim().chars().count() <= 3 {
                doubtful.push(paragraph.end..text.run_on(&word));
            }
            earlier.push(word.start..text.mention(&word));
        }
        earlier.extend(narrated(&words.then).iter().map(|word| word.start..text.mention(word)));
        let long = narrated(&words.waking).into_iter().map(|word| text.dreamt_from(word.start)..word.start);
        let brief = narrated(&words.dispelling).into_iter().filter_map(|word| text.dispelled(&word));
        for dream in long.chain(brief) {
            if !doubtful.iter().any(|aside| aside.start < dream.end && dream.end <= aside.end + DATELINE) {
                doubtful.push(dream);
            }
        }
        Self { speech, doubtful, earlier }
    }

    pub fn is_spoken(&self, at: usize) -> bool {
        self.speech_at(at).is_some()
    }

    pub fn speech_at(&self, at: usize) -> Option<&Range<usize>> {
        self.speech.get(self.speech.partition_point(|speech| speech.end <= at)).filter(|speech| speech.contains(&at))
    }

    /// In a memory, a dream, a rumour, a letter or an account of the past.
    pub fn covers(&self, at: usize) -> bool {
        self.doubts(at) || self.earlier.iter().any(|aside| aside.contains(&at))
    }

    /// As [`Self::covers`], but the narrator's own account of the past is believed.
    pub fn doubts(&self, at: usize) -> bool {
        self.doubtful.iter().any(|aside| aside.contains(&at))
    }
}

fn within(sorted: &[Range<usize>], at: usize) -> bool {
    sorted.get(sorted.partition_point(|range| range.end <= at)).is_some_and(|range| range.contains(&at))
}

/// A speech ends with its paragraph at the latest. One without quotation marks follows 说： or 道：.
fn speech(prose: &str) -> Vec<Range<usize>> {
    let (mut found, mut open) = (Vec::new(), None::<(usize, char)>);
    for (at, c) in prose.char_indices().chain([(prose.len(), '\n')]) {
        match (open, c) {
            (Some((start, closer)), _) if c == closer || c == '\n' => {
                let is_name = at - start <= QUOTED_NAME && prose[start..at].chars().skip(1).all(char::is_alphanumeric);
                found.extend((c == '\n' || !is_name).then(|| start..at + c.len_utf8()));
                open = None;
            }
            (None, '“') => open = Some((at, '”')),
            (None, '「') => open = Some((at, '」')),
            (None, '『') => open = Some((at, '』')),
            (None, '‘') => open = Some((at, '’')),
            (None, '"') => open = Some((at, '"')),
            (None, '：' | ':') if prose[..at].ends_with(['说', '道', '曰', '问', '喊', '想']) => {
                let is_marked = prose[at + c.len_utf8()..].trim_start().starts_with(['“', '「', '『', '‘', '"']);
                open = (!is_marked).then_some((at, '\n'));
            }
            _ => {}
        }
    }
    found
}

struct Text<'a> {
    prose: &'a str,
    returns: Vec<Range<usize>>,
}

impl Text<'_> {
    fn paragraph(&self, at: usize) -> Range<usize> {
        let start = self.prose[..at].rfind('\n').map_or(0, |end| end + 1);
        start..self.prose[at..].find('\n').map_or(self.prose.len(), |length| at + length)
    }

    fn ahead(&self, from: usize, length: usize) -> &str {
        &self.prose[from..self.prose.floor_char_boundary(from + length)]
    }

    /// Where the text says that the aside is over.
    fn way_back(&self, word: &Range<usize>, reach: usize) -> Option<usize> {
        self.returns.iter().map(|back| back.start).find(|back| (word.end..word.end + reach).contains(back))
    }

    /// 他想起三年前的那个雨夜。 at a paragraph's end opens what follows.
    fn leads_in(&self, word: &Range<usize>) -> bool {
        let rest = self.prose[word.end..self.paragraph(word.end).end].trim_end();
        let last_sentence = !rest.trim_end_matches('。').contains(['。', '！', '？', '“']);
        let last_clause = !rest.contains('，');
        let names_a_time = [&GRAMMAR.occasion, &GRAMMAR.ago, &GRAMMAR.then].iter().any(|list| list.is_in(rest));
        last_sentence && (rest.ends_with(['：', ':', '…', '—']) || last_clause && names_a_time)
    }

    fn run_on(&self, word: &Range<usize>) -> usize {
        self.way_back(word, ANNOUNCED_REACH).unwrap_or_else(|| {
            let ahead = self.ahead(word.end, RUN_ON);
            // A rule right after the announcement opens the aside; the next one closes it.
            let rule = rules(ahead).find(|at| ahead[..*at].trim().contains('\n'));
            let now = GRAMMAR.present.find(ahead).next().map(|now| now.start);
            let stop = rule.into_iter().chain(now).min();
            stop.map_or_else(|| self.paragraph(word.end + ahead.len()).end, |stop| word.end + stop)
        })
    }

    fn mention(&self, word: &Range<usize>) -> usize {
        let rest = self.ahead(word.end, (self.paragraph(word.end).end - word.end).min(RUN_ON / 2));
        let first_stop = rest.find(['。', '！', '？']).unwrap_or(rest.len());
        let turn = GRAMMAR.sudden.find(rest).find(|turn| turn.start > first_stop);
        let stop = GRAMMAR.present.find(rest).next().into_iter().chain(turn).map(|stop| stop.start).min();
        stop.map(|stop| word.end + stop).or(self.way_back(word, MENTIONED_REACH)).unwrap_or(word.end + rest.len())
    }

    /// The word's sentence and the two before it, unless something real wakes the sleeper: 被惊醒, 惊醒了她.
    fn dispelled(&self, word: &Range<usize>) -> Option<Range<usize>> {
        let from = self.prose.floor_char_boundary(word.start.saturating_sub(RUN_ON / 4));
        let before = &self.prose[from..word.start];
        let is_woken = before.rsplit(['，', '。', '！', '？', '\n']).next()?.contains(['被', '把', '将'])
            || self.prose[word.end..].strip_prefix('了').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        let start = before.rmatch_indices(['。', '！', '？']).nth(2).map_or(0, |(at, _)| at);
        (!is_woken).then_some(from + start..word.start)
    }

    /// A dream that is only owned up to on waking began with its scene.
    fn dreamt_from(&self, waking: usize) -> usize {
        let from = self.prose.floor_char_boundary(waking.saturating_sub(RUN_ON * 2));
        from + rules(&self.prose[from..waking]).last().unwrap_or(0)
    }
}

/// Where lines such as `***` part one scene from the next.
fn rules(text: &str) -> impl Iterator<Item = usize> {
    let is_rule = |line: &str| {
        !line.trim().is_empty() && line.chars().all(|c| c.is_whitespace() || "*＊-—=＝…·※◆◇☆~".contains(c))
    };
    fumai_text::line::lines(text).skip(1).filter(move |line| is_rule(line.text)).map(|line| line.start)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_aside(prose: &str) -> bool {
        Asides::of(prose).covers(prose.find("老何").unwrap())
    }

    #[test]
    fn an_aside_runs_over_paragraphs_until_the_text_comes_back() {
        for prose in [
            "夜里她做了一个梦。\n河水很清。\n老何在撑船。\n她醒了过来。",
            "她想起三年前的那个雨夜。\n雨很大。\n老何在撑船。",
            "十年前，渡口。\n老何在撑船。",
            "河水很清。\n老何在撑船。\n原来只是一场梦。",
            "老何在撑船。她刚要喊，忽然惊醒。",
            "蜃景渐起。老何在撑船。",
            "信上写着：\n老何在撑船。",
            "她记得很清楚。\n河水很清。\n老何在撑船。\n她收回思绪。",
        ] {
            assert!(is_aside(prose), "{prose}");
        }
    }

    #[test]
    fn what_follows_an_aside_is_the_present() {
        for prose in [
            "夜里她做了一个梦。\n河水很清。\n她从梦中惊醒。\n老何在撑船。",
            "老何在撑船。她被桨声惊醒。",
            "老何在撑船，惊醒了水鸟。",
            "她想起灯还没点。\n老何在撑船。",
            "她想起往事，叹了口气。这时老何来了。",
            "十年前，渡口。\n河水很清。\n***\n老何在撑船。",
            "“我做了一个梦。”\n老何在撑船。",
        ] {
            assert!(!is_aside(prose), "{prose}");
        }
    }

    #[test]
    fn a_quoted_name_is_no_speech() {
        let prose = "她拔出“秋水”。“走吧。”他说：不走。";
        let spoken = ["秋水", "走吧", "他", "不走"].map(|word| Asides::of(prose).is_spoken(prose.find(word).unwrap()));
        assert_eq!(spoken, [false, true, false, true]);
    }
}
