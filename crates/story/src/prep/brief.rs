//! The brief: what prep returns.

use super::*;
use crate::prelude::*;
use crate::replay::Slot;

/// A draft can pay off only so many.
const MOST_DUE_IN_A_DRAFT: usize = 4;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct Brief {
    pub chapter: ChapterNumber,
    /// The budgeted text, for a prompt or the clipboard.
    pub markdown: String,
    pub tokens: u32,
    pub budget: u32,
    pub over_budget: bool,
    pub shares: Vec<BriefShare>,
    /// A line for each thing that the budget cut from `markdown`.
    pub left_out: Vec<BriefCut>,
    pub characters: Vec<BriefCharacter>,
    /// They count as character state does, and are never cut either.
    pub pinned: Vec<BriefPin>,
    /// Those that fit, most pressing first.
    pub threads: Vec<BriefThread>,
    pub threads_omitted: u32,
    pub omitted_threads: Vec<BriefThread>,
    pub plan: Option<BriefPlan>,
    /// None at the start of the book.
    pub previous: Option<BriefPrevious>,
    /// The author profile and the style guide, for chapter 1.
    pub guides: Vec<BriefGuide>,
    pub corrections: Vec<WeightedCorrection>,
    pub missing: Vec<MissingInput>,
    /// The main outline from two chapters before to two after. It and the fields below are outside the budget.
    pub outline: String,
    pub related: Vec<RelatedSection>,
    pub retention: Forecast,
    pub drop_offs: Vec<DropOff>,
}

impl Brief {
    /// The plan with its instruction.
    pub fn plan_text(&self) -> String {
        self.plan.as_ref().map(|plan| format!("{}\n{}", plan.text, plan.instruction)).unwrap_or_default()
    }

    /// What a model that writes is told of the threads, the last chapter and the corrections. The people and the plan
    /// have places of their own in a prompt, and the style guide too.
    pub fn for_drafting(&self) -> String {
        let all: Vec<_> = self.threads.iter().chain(&self.omitted_threads).cloned().collect();
        let mut brief =
            Self { threads: threads::foremost(&all, MOST_DUE_IN_A_DRAFT), left_out: Vec::new(), ..self.clone() };
        brief.characters.clear();
        brief.guides.retain(|guide| guide.label != MissingKind::StyleGuide.label());
        if let Some(previous) = &mut brief.previous {
            previous.hook.take_if(|hook| hook.guessed);
            (previous.position, previous.active, previous.trimmed) = (Vec::new(), Vec::new(), false);
            previous.ending.clear();
        }
        let sections = BriefSection::ALL.iter().copied().filter(|section| *section != BriefSection::Plan);
        sections.map(|section| markdown::section(&brief, section).replace("\n### ", "\n# ")).collect()
    }
}

impl BriefPrevious {
    /// All that it says of the last chapters.
    pub fn told(&self) -> String {
        let recaps = self.position.iter().map(|recap| recap.gist.as_str());
        self.carry_forward.iter().map(String::as_str).chain(recaps).collect()
    }
}

impl BriefPlan {
    pub fn story(&self) -> String {
        plan_story(&self.title, &self.text, &self.instruction) + "\n" + &self.meant.join("、")
    }
}

vocabulary!(BriefSection {
    Characters = "characters", "人物当前状态", "Characters";
    Threads = "threads", "待回收伏笔", "Open threads";
    Plan = "plan", "本章大纲要点", "Plan";
    Previous = "previous", "前文关键信息", "Previously";
    Guides = "guides", "开篇参照", "Opening guides";
    Corrections = "corrections", "近期修正反馈", "Recent corrections";
});

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefShare {
    pub section: BriefSection,
    pub label: Phrase,
    pub share: u32,
    pub used: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefCut {
    pub section: BriefSection,
    pub message: Phrase,
}

/// A character as the chapter begins. What is not known is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct BriefCharacter {
    pub name: String,
    pub lead: bool,
    /// False for someone who is listed only as a lead, or for being in a closing scene that the plan leaves behind.
    pub is_expected: bool,
    pub identity: String,
    pub place: String,
    pub condition: String,
    pub feeling: String,
    pub latest_change: Option<BriefChange>,
}

/// A field that the author has pinned, as the chapter begins.
#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefPin {
    pub slot: Slot,
    pub value: String,
    pub chapter: Option<ChapterNumber>,
    pub pending: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefChange {
    pub chapter: ChapterNumber,
    pub text: String,
    /// It comes from a chapter that is not finalized yet.
    pub pending: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct BriefPlan {
    pub title: String,
    pub text: String,
    /// What `markdown` keeps of it, when that is not all.
    pub excerpt: Option<String>,
    pub instruction: String,
    /// The chapter has no plan of its own, and this is the main outline's passage.
    pub from_outline: bool,
    /// The people whom it calls by a nickname.
    pub meant: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Type)]
pub struct BriefPrevious {
    /// The last written chapter, whose ending and hook these are.
    pub chapter: ChapterNumber,
    pub carry_forward: Vec<String>,
    pub ending: String,
    pub hook: Option<BriefHook>,
    /// The plot position: the last three chapters, oldest first.
    pub position: Vec<BriefRecap>,
    /// How many of those, from the oldest, `markdown` has no room for.
    pub recaps_left_out: u32,
    pub active: Vec<String>,
    /// `markdown` keeps only the ending and its hook.
    pub trimmed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefHook {
    /// As authors say it: 悬念钩.
    pub kind: Phrase,
    pub quote: String,
    pub promise: Option<String>,
    /// Only the built-in reader says so.
    pub guessed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefRecap {
    pub chapter: ChapterNumber,
    pub title: String,
    pub gist: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct BriefGuide {
    pub label: Phrase,
    pub text: String,
    /// What `markdown` keeps of it, when that is not all.
    pub excerpt: Option<String>,
}
