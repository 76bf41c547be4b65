//! A call is written to the disk as it goes, so that a kill loses neither its text nor its usage. The next opening
//! files what was left.

use fumai_model::prompt::tokens;
use fumai_model::{Completion, ModelProfile, Prices, Sign, Usage};
use jiff::Timestamp;

use super::caller::{Addressee, ModelStep};
use super::cap::Charge;
use super::draft::{Commission, Drafted, plan_words, story_in};
use super::edit::Rewrite;
use super::error::{INTERRUPTED, remembered};
use super::moving_in::file_memories;
use super::read::unreviewed_chapters;
use super::trail::read_trail;
use super::usage::{ModelCall, Money, UsageEstimate, UsageLine, usage_lines};
use crate::manuscript::Page;
use crate::manuscript::chapters::prose_of;
use crate::prelude::*;
use crate::storage::json::to_json;
use crate::storage::store::{ContentHash, Tape};

/// The first line of a recording.
#[derive(Serialize, Deserialize)]
pub(super) struct SentCall {
    pub sent: Timestamp,
    pub to: Addressee,
    pub step: ModelStep,
    pub basis: String,
    pub writing: Option<Writing>,
    pub model: String,
    pub prices: Option<Prices>,
    /// Estimated tokens.
    pub input: u32,
    pub usual_reasoning: u32,
    pub run: Option<Timestamp>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Writing {
    Draft(Commission),
    Edit(Rewrite),
}

/// Each later line.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Text(String),
    /// The tokens of reasoning so far.
    Thinking(u32),
    Withdrawn,
    Waiting,
    Ended {
        usage: Usage,
        reasoning: u32,
        is_turned_away: bool,
        fault: Option<String>,
    },
}

#[derive(Default)]
pub(super) struct Arrived {
    pub text: String,
    reasoning: u32,
}

/// Dropping it erases it, unless it is still needed.
pub(super) struct Recording {
    tape: Tape,
    pub is_needed: bool,
}

/// What a step works from: the plan for a draft, and otherwise the prose.
pub(super) fn basis_of(book: &Snapshot, chapter: ChapterNumber, step: ModelStep) -> String {
    match step {
        ModelStep::Drafting => ContentHash::of(plan_words(book, chapter).as_bytes()).to_string(),
        _ => book.chapter(chapter.into()).map(|entry| entry.prose_hash.clone()).unwrap_or_default(),
    }
}

impl SentCall {
    /// The call's line in the usage, and what it counts against a cap.
    pub fn bill(&self, completion: &Completion) -> (UsageLine, Charge) {
        let priced = ModelProfile { prices: self.prices.clone(), ..ModelProfile::default() };
        let Usage { input, cached, output } = completion.usage;
        // Some services think without showing it, and have done so once the answer begins.
        let is_unseen = completion.reasoning == 0 && !completion.text.is_empty();
        let reasoning = if is_unseen { self.usual_reasoning } else { completion.reasoning };
        let likely_input = input.unwrap_or(self.input);
        let likely_output = output.unwrap_or(tokens(&completion.text).saturating_add(reasoning));
        let estimate = (input.is_none() || output.is_none()).then(|| UsageEstimate {
            input: likely_input,
            output: likely_output,
            cost: Money::cost_of(&priced, &Usage { input: Some(likely_input), cached, output: Some(likely_output) }),
        });
        let call = ModelCall {
            at: self.to.at,
            chapter: Some(self.to.chapter),
            step: self.step,
            model: self.model.clone(),
            input,
            cached,
            output,
            cost: Money::cost_of(&priced, &completion.usage),
            estimate,
        };
        let charge = Charge::of(&priced, likely_input, cached, likely_output);
        (UsageLine { call, sent: Some(self.sent), run: self.run.map(|began| (began, charge)) }, charge)
    }
}

impl Arrived {
    pub fn tokens(&self) -> u32 {
        tokens(&self.text).saturating_add(self.reasoning)
    }

    fn take_in(&mut self, entry: &Entry) {
        match entry {
            Entry::Text(piece) => self.text.push_str(piece),
            Entry::Thinking(tokens) => self.reasoning = *tokens,
            Entry::Withdrawn => self.reasoning += tokens(&std::mem::take(&mut self.text)),
            Entry::Waiting | Entry::Ended { .. } => {}
        }
    }
}

impl Recording {
    pub fn begin(book: &Book, sent: &SentCall) -> Result<Self> {
        let name = format!("{}-{}.jsonl", sent.sent.as_nanosecond(), sent.to.chapter);
        Ok(Self { tape: book.store.new_tape(&name, &to_json(sent).to_string())?, is_needed: true })
    }

    pub fn note(&self, sign: Sign, arrived: &mut Arrived) {
        let entry = match sign {
            Sign::Text(piece) => Entry::Text(piece.to_owned()),
            Sign::Thinking(tokens) => Entry::Thinking(tokens),
            Sign::Withdrawn => Entry::Withdrawn,
            Sign::Waiting(_) => Entry::Waiting,
        };
        arrived.take_in(&entry);
        self.write(&entry);
    }

    pub fn end(&self, &Completion { usage, reasoning, is_turned_away, ref fault, .. }: &Completion) {
        self.write(&Entry::Ended {
            usage,
            reasoning,
            is_turned_away,
            fault: fault.as_ref().map(|own| own.code.clone()),
        });
    }

    pub fn sync(&self) {
        self.tape.sync();
    }

    /// A full disk is no reason to end a call that is being paid for.
    fn write(&self, entry: &Entry) {
        self.tape.append(&to_json(entry).to_string()).ok();
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        if !self.is_needed && !std::thread::panicking() {
            self.tape.erase();
        }
    }
}

/// The call as far as it came. A line that a kill has torn is left out.
fn replay(recorded: &str) -> Option<(SentCall, Completion)> {
    let mut lines = recorded.lines();
    let sent = serde_json::from_str(lines.next()?).ok()?;
    let entries: Vec<Entry> = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
    let mut arrived = Arrived::default();
    entries.iter().for_each(|entry| arrived.take_in(entry));
    let Arrived { text, reasoning } = arrived;
    let completion = match entries.into_iter().next_back() {
        Some(Entry::Ended { usage, reasoning, is_turned_away, fault }) => {
            Completion { text, usage, reasoning, is_turned_away, fault: fault.as_deref().map(remembered) }
        }
        last => Completion {
            is_turned_away: matches!(last, Some(Entry::Waiting)) && text.is_empty() && reasoning == 0,
            text,
            reasoning,
            usage: Usage::default(),
            fault: Some(remembered(INTERRUPTED)),
        },
    };
    Some((sent, completion))
}

impl Book {
    /// Counts the calls that a kill cut short, files what is of use in their replies, and says so. One that the book
    /// cannot take now waits for the next time.
    pub fn recover_calls(&self) -> Vec<Phrase> {
        let mut news = Vec::new();
        for (tape, recorded) in self.store.abandoned_tapes() {
            let recovered = replay(&recorded).map_or(Ok(None), |(sent, completion)| self.recover(&sent, completion));
            if let Ok(kept) = recovered {
                tape.erase();
                news.extend(kept);
            }
        }
        news
    }

    fn recover(&self, sent: &SentCall, completion: Completion) -> Result<Option<Phrase>> {
        if completion.is_turned_away {
            return Ok(None);
        }
        let book = self.fresh_snapshot()?;
        let is_uncounted = usage_lines(&book)?.iter().all(|line| line.sent != Some(sent.sent));
        if is_uncounted {
            self.add_usage(&sent.bill(&completion).0)?;
        }
        let chapter = read_trail(&book)?.follow(sent.to.chapter, sent.to.at);
        let unchanged = chapter.filter(|chapter| basis_of(&book, *chapter, sent.step) == sent.basis);
        let Completion { text, fault, .. } = completion;
        let aside = |unusable| self.set_aside(sent.to, sent.step, &text, fault.clone().unwrap_or(unusable));
        let kept = match (&sent.writing, sent.step, unchanged) {
            (Some(Writing::Draft(_)), ..) if chapter.is_some_and(|own| ends_with_reply(&book, own, &text)) => Ok(None),
            (Some(Writing::Draft(commission)), ..) => {
                self.receive_draft(sent.to, commission, &text, fault.clone()).map(|drafted| Some(draft_kept(&drafted)))
            }
            (Some(Writing::Edit(rewrite)), ..) => {
                let chapter = chapter.unwrap_or(sent.to.chapter);
                self.receive_edit(sent.to, rewrite.clone(), &text, fault.clone()).map(|_| {
                    Some(phrase!(
                        "上次中断时模型给第{chapter}章写的一段还留着，打开那一章就能看到。",
                        "What a model was writing for chapter {chapter} when Fumai closed is kept with that chapter."
                    ))
                })
            }
            (_, ModelStep::Remembering, _) => file_memories(self, sent.to, &text, |_| true).map(|learnt| {
                let count = learnt.chapters.len();
                Some(phrase!(
                    "上次中断时已读完的 {count} 章，记进了记忆。",
                    "Chapters that were read before Fumai closed, and are now in the memory: {count}."
                ))
            }),
            (_, ModelStep::Reading, Some(chapter)) if unreviewed_chapters(&book, chapter.into()).is_empty() => Ok(None),
            (_, ModelStep::Reading, Some(chapter)) => {
                self.receive_reading(sent.to, Page::read(&book, chapter)?, &text).map(|_| Some(filed(chapter)))
            }
            (_, ModelStep::Verifying, Some(chapter)) => {
                self.paste_verification(chapter, &text).map(|_| Some(filed(chapter))).map_err(aside)
            }
            (_, ModelStep::Reading | ModelStep::Verifying, None) => Err(aside(remembered(INTERRUPTED))),
            _ => Ok(None),
        };
        let counted = phrase!(
            "上次有一次模型调用中断了，已记入用量。",
            "A call to a model was cut short when Fumai closed. It is counted in the usage."
        );
        match kept {
            Err(fault) if is_unfiled(&fault) => Err(fault),
            kept => Ok(kept.ok().flatten().or(is_uncounted.then_some(counted))),
        }
    }
}

/// The kill may have come just after the draft was written in.
fn ends_with_reply(book: &Snapshot, chapter: ChapterNumber, reply: &str) -> bool {
    let bare = |text: String| text.split_whitespace().collect::<String>();
    story_in(reply).and_then(|story| Ok(bare(prose_of(book, chapter)?).ends_with(&bare(story.text)))).unwrap_or(false)
}

fn draft_kept(&Drafted { chapter, length, ref candidate, .. }: &Drafted) -> Phrase {
    match candidate {
        None => filed(chapter),
        Some(_) => phrase!(
            "上次中断时，第{chapter}章已写了 {length} 字，存成了候选稿。",
            "Chapter {chapter} was being drafted when Fumai closed. Its {length} characters are kept as a candidate."
        ),
    }
}

fn filed(chapter: ChapterNumber) -> Phrase {
    phrase!(
        "上次没来得及存下的回复，已存进第{chapter}章。",
        "A reply that came just before Fumai closed is filed with chapter {chapter}."
    )
}

/// Whether the book could not take a reply just then, though the reply may be good.
pub(super) fn is_unfiled(fault: &Fault) -> bool {
    let code = fault.code.as_str();
    code.starts_with("file_") || code.starts_with("folder_") || ["book_busy", "changed_meanwhile"].contains(&code)
}
