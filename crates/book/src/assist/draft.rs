//! One chapter's draft, from a service or pasted. It never replaces text.

use fumai_model::prompt::{self, Prompt};
use fumai_model::reply::{self, DraftReply, Wanted};
use fumai_model::{Completion, ModelProfile};
use fumai_text::likeness::Pairs;
use fumai_text::{count, sentence};

use super::caller::{Addressee, Caller, Job, Meter, ModelStep};
use super::candidates::{Draft, adopt_draft, keep_drafts, read_drafts};
use super::error::{CUT, DraftingError, remembered};
use super::recording::Writing;
use super::trail::read_trail;
use super::vetting::{chapter_in, is_far_too_short, refuse_prompt, refuse_repeat};
use super::{SpendingCap, Spent};
use crate::assist::prompts::draft_prompt;
use crate::manuscript::chapters::{prose_of, require_place};
use crate::prelude::*;

const CONTINUING: &str = include_str!("../../templates/续写.md");
/// The share of a passage's wording that shows it to be written again, and the fewest pairs of characters that can.
const WRITTEN_AGAIN: f64 = 0.7;
const FEWEST_PAIRS: usize = 12;

#[derive(Debug, Clone, Default)]
pub struct DraftOrder {
    pub chapter: ChapterNumber,
    /// In characters. None for what the continued candidate was asked for, or else the book's target.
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
    /// Why the author should look at it first, if it is whole.
    pub doubt: Option<Fault>,
    /// The lines of the reply that were taken for talk or headings.
    pub trimmed: Vec<String>,
    pub spent: Spent,
}

/// What a reply is held against when it comes.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Commission {
    length: u32,
    title: String,
    /// The plan without digits, which a shift may change.
    plan: String,
    /// The candidate that it continues.
    begun: Option<Draft>,
}

impl Commission {
    fn of(book: &Snapshot, DraftOrder { chapter, length, continues }: &DraftOrder) -> Result<Self> {
        let own_plan = book.plans((*chapter).into()).into_iter().min_by_key(|plan| plan.chapters.width());
        let begun = continues.as_ref().map(|id| read_drafts(book, *chapter)?.take(*chapter, id)).transpose()?;
        Ok(Self {
            length: length
                .or(begun.as_ref().and_then(|begun| begun.asked))
                .unwrap_or(book.config.targets.chapter_length),
            title: own_plan.map(|plan| plan.title.clone()).unwrap_or_default(),
            plan: plan_words(book, *chapter),
            begun,
        })
    }

    fn prompt(&self, book: &Snapshot, chapter: ChapterNumber) -> Result<Prompt> {
        let mut text = draft_prompt(book, chapter, self.length)?.text;
        text.extend(self.begun.as_ref().map(|begun| CONTINUING.replace("{written}", &prompt::fenced(&begun.text))));
        Ok(Prompt { tokens: prompt::tokens(&text), text })
    }

    fn story_in(&self, number: ChapterNumber, reply: &str, is_cut: bool) -> Result<DraftReply> {
        chapter_in(reply, Wanted::Chapter { number, title: &self.title }, self.length, is_cut || self.begun.is_some())
    }
}

/// The story text of a reply that is still arriving.
pub(super) fn story_in(text: &str) -> Result<DraftReply> {
    reply::prose(text, Wanted::Passage(""))
}

impl Book {
    /// Exactly what [`Book::draft_chapter`] sends.
    pub fn prompt_for(&self, order: &DraftOrder) -> Result<Prompt> {
        let book = self.snapshot()?;
        Commission::of(&book, order)?.prompt(&book, order.chapter)
    }

    pub fn paste_draft(&self, order: &DraftOrder, reply: &str) -> Result<Drafted> {
        let tx = self.transaction()?;
        require_place(&tx, order.chapter)?;
        let commission = Commission::of(&tx, order)?;
        refuse_prompt(reply, commission.prompt(&tx, order.chapter).ok().as_ref())?;
        let story = commission.story_in(order.chapter, reply, false)?;
        refuse_repeat(&tx, order.chapter, &story.text)?;
        // A chat page may have stopped halfway.
        let incomplete = story.is_cut.then(|| remembered(CUT));
        land(tx, order.chapter, &commission, story, incomplete, true)
    }

    /// It fails only if no story came.
    pub async fn draft_chapter(
        &self,
        order: &DraftOrder,
        model: &ModelProfile,
        cap: SpendingCap,
        job: &Job,
    ) -> Result<Drafted> {
        let caller = Caller::new(self, model, job, Meter { cap, total: 1, ..Meter::default() })?;
        caller.settle(caller.draft(order).await)
    }

    /// Takes what a service sent, and the fault that ended it. What cannot be taken is kept aside.
    pub(super) fn receive_draft(
        &self,
        to: Addressee,
        commission: &Commission,
        reply: &str,
        fault: Option<Fault>,
    ) -> Result<Drafted> {
        let take = || {
            let story = commission
                .story_in(to.chapter, reply, fault.is_some())
                .map_err(|unusable| fault.clone().unwrap_or(unusable))?;
            let tx = self.transaction()?;
            let followed = read_trail(&tx)?.follow(to.chapter, to.at);
            let chapter = followed.unwrap_or(to.chapter);
            let is_as_planned = followed.is_some() && plan_words(&tx, chapter) == commission.plan;
            land(tx, chapter, commission, story, fault.clone(), is_as_planned)
        };
        let drafted = take().map_err(|why| self.set_aside(to, ModelStep::Drafting, reply, why))?;
        if drafted.incomplete.is_none() {
            self.clear_replies(ModelStep::Drafting, Some(drafted.chapter)).ok();
        }
        Ok(drafted)
    }
}

impl Caller {
    pub(super) async fn draft(&self, order: &DraftOrder) -> Result<Drafted> {
        let (book, to) = Addressee::now(&self.book, order.chapter)?;
        let commission = Commission::of(&book, order)?;
        let prompt = commission.prompt(&book, to.chapter)?;
        // What would keep the reply from being stored must fail before it is paid for.
        require_place(&book, to.chapter)?;
        read_drafts(&book, to.chapter)?;
        read_trail(&book)?;
        drop(book);

        let writer = self.writing(Writing::Draft(commission.clone()));
        // A token for each character leaves room for the hints, and for a model that writes more than it is asked.
        let Completion { text, fault, .. } =
            writer.ask(to, ModelStep::Drafting, &prompt.text, commission.length).await?;
        let drafted = self.book.receive_draft(to, &commission, &text, fault)?;
        Ok(Drafted { spent: self.meter().spent.clone(), ..drafted })
    }
}

pub(super) fn plan_words(book: &Snapshot, chapter: ChapterNumber) -> String {
    let plans = book.plans(chapter.into());
    plans.iter().flat_map(|plan| plan.text.chars()).filter(|c| !c.is_numeric()).collect()
}

fn land(
    mut tx: Transaction,
    chapter: ChapterNumber,
    Commission { length: asked, begun, .. }: &Commission,
    DraftReply { text, hints, trimmed, is_doubtful, .. }: DraftReply,
    incomplete: Option<Fault>,
    may_write: bool,
) -> Result<Drafted> {
    let (text, trimmed) = match begun {
        Some(begun) => (joined(&begun.text, &text), [begun.trimmed.clone(), trimmed].concat()),
        None => (text, trimmed),
    };
    let length = count::length(&text);
    let too_short = is_far_too_short(length, *asked).then(|| DraftingError::TooShort { length, asked: *asked }.into());
    let incomplete = incomplete.or(too_short);
    let code = incomplete.as_ref().map(|fault| fault.code.clone());
    let draft = Draft { text, hints, trimmed: trimmed.clone(), asked: Some(*asked), incomplete: code, is_doubtful };
    let doubt = draft.doubt();
    let mut drafts = read_drafts(&tx, chapter)?;
    let is_continued = |other: &Draft| begun.as_ref().is_some_and(|begun| other.text == begun.text);
    drafts.candidates.retain(|other| other.text != draft.text && !is_continued(other));
    let is_empty = prose_of(&tx, chapter).is_ok_and(|prose| count::length(&prose) == 0);
    let candidate = (!may_write || !is_empty || incomplete.is_some() || is_doubtful).then(|| draft.id());
    let label = if candidate.is_some() {
        drafts.candidates.insert(0, draft);
        keep_drafts(&mut tx, chapter, &drafts)?;
        phrase!("存下第{chapter}章的候选稿", "Keep a candidate for chapter {chapter}")
    } else {
        adopt_draft(&mut tx, chapter, draft, drafts)?;
        phrase!("模型起草第{chapter}章", "Draft chapter {chapter} by model")
    };
    tx.commit(CauseKind::Model, label)?;
    Ok(Drafted { chapter, length, candidate, incomplete, doubt, trimmed, spent: Spent::default() })
}

/// A model may start again from the top, or from a later paragraph, and not quite in the same words.
fn joined(begun: &str, more: &str) -> String {
    let repeated = |from: usize| {
        let (rest, pairs) = (&begun[from..], Pairs::of(&begun[from..]));
        let likeness = match pairs.count() {
            _ if more.starts_with(rest) => 1.0,
            ..FEWEST_PAIRS => 0.0,
            _ => pairs.share_in(sentence::first_chars(more, rest.chars().count() * 5 / 4)),
        };
        (likeness >= WRITTEN_AGAIN).then_some((likeness, from))
    };
    let paragraphs = [0].into_iter().chain(begun.match_indices('\n').map(|(at, _)| at + 1));
    if let Some((_, from)) =
        paragraphs.filter_map(repeated).reduce(|best, next| if next.0 > best.0 { next } else { best })
    {
        return format!("{}{more}", &begun[..from]);
    }
    let is_at_rest = begun.ends_with(['。', '！', '？', '…', '”', '」']) && !more.starts_with(['”', '」', '…']);
    format!("{begun}{}{more}", if is_at_rest { "\n" } else { "" })
}
