//! One chapter's draft, from a service or pasted. It never replaces text.

use fumai_model::prompt::{self, Prompt};
use fumai_model::reply::{self, DraftReply};
use fumai_model::{Completion, ModelProfile};
use fumai_text::count;

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::candidates::{Draft, adopt_draft, keep_drafts, read_drafts};
use super::error::{CUT, DraftingError, remembered};
use super::trail::read_trail;
use super::{SpendingCap, Spent};
use crate::assist::prompts::draft_prompt;
use crate::manuscript::chapters::{prose_of, require_place};
use crate::prelude::*;

const CONTINUING: &str = include_str!("../../templates/续写.md");
/// So many of a prompt's first characters tell it from any reply.
const PROMPT_OPENING: usize = 40;

#[derive(Debug, Clone, Default)]
pub struct DraftOrder {
    pub chapter: ChapterNumber,
    /// In characters.
    pub length: Option<u32>,
    /// The id of a candidate to write on from.
    pub continues: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Drafted {
    pub chapter: ChapterNumber,
    pub length: u32,
    /// Its id, or None if the draft was written into the empty chapter.
    pub candidate: Option<String>,
    /// Why it stops short.
    pub incomplete: Option<Fault>,
    pub spent: Spent,
}

/// The story text of a reply, and why it stops short if it does.
pub(super) struct Arrival {
    pub reply: DraftReply,
    pub incomplete: Option<Fault>,
}

impl Arrival {
    pub fn sent(Completion { text, fault, .. }: Completion) -> Result<Self> {
        match story_in(&text) {
            Ok(reply) => Ok(Self { reply, incomplete: fault }),
            Err(empty) => Err(fault.unwrap_or(empty)),
        }
    }

    /// A chat page may have stopped halfway.
    pub fn pasted(text: &str, prompt: Option<&Prompt>) -> Result<Self> {
        refuse_prompt(text, prompt)?;
        let is_cut = text.rfind("<novel>") > text.rfind("</novel>") && !text.contains("</hints>");
        Ok(Self { reply: story_in(text)?, incomplete: is_cut.then(|| remembered(CUT)) })
    }
}

/// The clipboard may still hold the prompt, whose examples would pass for an answer.
pub(crate) fn refuse_prompt(pasted: &str, prompt: Option<&Prompt>) -> Result<()> {
    let opening = |text: &str| text.split_whitespace().flat_map(str::chars).take(PROMPT_OPENING).collect::<String>();
    let is_prompt = prompt.is_some_and(|prompt| opening(&prompt.text) == opening(pasted));
    if is_prompt { Err(DraftingError::PromptPasted.into()) } else { Ok(()) }
}

/// A reply may break off in the middle of a tag.
pub(super) fn story_in(text: &str) -> Result<DraftReply> {
    let is_half_tag = |at: &usize| {
        ["<novel>", "</novel>", "<hints>"].iter().any(|tag| tag[..tag.len() - 1].starts_with(&text[*at..]))
    };
    reply::prose(&text[..text.rfind('<').filter(is_half_tag).unwrap_or(text.len())])
}

impl Book {
    /// Exactly what [`Book::draft_chapter`] sends.
    pub fn prompt_for(&self, order: &DraftOrder) -> Result<Prompt> {
        Ok(commission(&self.snapshot()?, order)?.0)
    }

    pub fn paste_draft(&self, order: &DraftOrder, reply: &str) -> Result<Drafted> {
        let tx = self.transaction()?;
        let chapter = order.chapter;
        require_place(&tx, chapter)?;
        let arrival = Arrival::pasted(reply, draft_prompt(&tx, chapter, None).ok().as_ref())?;
        let begun = continued_draft(&tx, order)?;
        land(tx, chapter, begun, arrival, true)
    }

    /// It fails only if no text came.
    pub async fn draft_chapter(
        &self,
        order: &DraftOrder,
        model: &ModelProfile,
        cap: SpendingCap,
        job: &Job,
    ) -> Result<Drafted> {
        Caller::new(self, model, job, Meter { cap, total: 1, ..Meter::default() })?.draft(order).await
    }
}

impl Caller {
    pub(super) async fn draft(&self, order: &DraftOrder) -> Result<Drafted> {
        let (book, to) = Addressee::now(&self.book, order.chapter)?;
        let (prompt, begun) = commission(&book, order)?;
        let planned = plan_words(&book, to.chapter);
        // A token for each character leaves room for the hints, and for a model that writes more than it is asked.
        let output = order.length.unwrap_or(book.config.targets.chapter_length);
        // What would keep the reply from being stored must fail before it is paid for.
        require_place(&book, to.chapter)?;
        read_drafts(&book, to.chapter)?;
        read_trail(&book)?;
        drop(book);

        let arrival = Arrival::sent(self.ask(to, ModelStep::Drafting, &prompt.text, output).await?)?;
        let tx = self.book.transaction()?;
        let followed = read_trail(&tx)?.follow(to.chapter, to.at);
        let chapter = followed.unwrap_or(to.chapter);
        let is_as_planned = followed.is_some() && plan_words(&tx, chapter) == planned;
        let drafted = land(tx, chapter, begun, arrival, is_as_planned)?;
        Ok(Drafted { spent: self.meter().spent.clone(), ..drafted })
    }
}

/// The prompt, and the candidate that it continues.
fn commission(book: &Snapshot, order: &DraftOrder) -> Result<(Prompt, Option<Draft>)> {
    let mut text = draft_prompt(book, order.chapter, order.length)?.text;
    let begun = continued_draft(book, order)?;
    text.extend(begun.as_ref().map(|begun| CONTINUING.replace("{written}", &prompt::fenced(&begun.text))));
    Ok((Prompt { tokens: prompt::tokens(&text), text }, begun))
}

fn continued_draft(book: &Snapshot, DraftOrder { chapter, continues, .. }: &DraftOrder) -> Result<Option<Draft>> {
    continues.as_ref().map(|id| read_drafts(book, *chapter)?.take(*chapter, id)).transpose()
}

/// Without digits, which a shift may change.
fn plan_words(book: &Snapshot, chapter: ChapterNumber) -> String {
    let plans = book.plans(chapter.into());
    plans.iter().flat_map(|plan| plan.text.chars()).filter(|c| !c.is_numeric()).collect()
}

fn land(
    mut tx: Transaction,
    chapter: ChapterNumber,
    begun: Option<Draft>,
    arrival: Arrival,
    may_write: bool,
) -> Result<Drafted> {
    let Arrival { reply: DraftReply { text, hints }, incomplete } = arrival;
    let text = match &begun {
        Some(begun) => joined(&begun.text, &text),
        None => text,
    };
    let draft = Draft { text, hints, incomplete: incomplete.as_ref().map(|fault| fault.code.clone()) };
    let mut drafts = read_drafts(&tx, chapter)?;
    let length = count::length(&draft.text);
    let is_continued = |other: &Draft| begun.as_ref().is_some_and(|begun| other.text == begun.text);
    drafts.candidates.retain(|other| other.text != draft.text && !is_continued(other));
    let is_empty = prose_of(&tx, chapter).is_ok_and(|prose| count::length(&prose) == 0);
    let candidate = (!may_write || !is_empty || incomplete.is_some()).then(|| draft.id());
    let label = if candidate.is_some() {
        drafts.candidates.insert(0, draft);
        keep_drafts(&mut tx, chapter, &drafts)?;
        phrase!("存下第{chapter}章的候选稿", "Keep a candidate for chapter {chapter}")
    } else {
        adopt_draft(&mut tx, chapter, draft, drafts)?;
        phrase!("模型起草第{chapter}章", "Draft chapter {chapter} by model")
    };
    tx.commit(CauseKind::Model, label)?;
    Ok(Drafted { chapter, length, candidate, incomplete, spent: Spent::default() })
}

/// A model may start again from the top, or from the paragraph that was cut, instead of going straight on.
fn joined(begun: &str, more: &str) -> String {
    let last_paragraph = begun.rfind('\n').map_or(0, |at| at + 1);
    if let Some(from) = [0, last_paragraph].into_iter().find(|from| more.starts_with(&begun[*from..])) {
        return format!("{}{more}", &begun[..from]);
    }
    let is_at_rest = begun.ends_with(['。', '！', '？', '…', '”', '」']) && !more.starts_with(['”', '」', '…']);
    format!("{begun}{}{more}", if is_at_rest { "\n" } else { "" })
}
