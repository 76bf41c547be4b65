//! The brief: what prep returns.

use super::*;
use crate::documents::threads::Tier;
use crate::prelude::*;
use crate::replay::Slot;

/// Of the threads with each claim to be in a drafting prompt. The summaries tell of the lately touched ones too.
const MOST_OF_A_KIND: [usize; 5] = [4, 4, 4, 4, 2];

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
        let mut brief = Self { threads: self.threads_to_write_by(), left_out: Vec::new(), ..self.clone() };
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

    /// Those to plant, those that the plan names, those that fall due, the main ones, then the lately touched.
    fn threads_to_write_by(&self) -> Vec<BriefThread> {
        let claim = |thread: &BriefThread| match thread.class {
            ThreadClass::ToPlant => Some(0),
            _ if thread.in_plan => Some(1),
            _ if thread.tier == Tier::Main => Some(3),
            _ if thread.is_long_dead() => None,
            ThreadClass::Overdue if thread.neglected => None,
            ThreadClass::Overdue | ThreadClass::Near => Some(2),
            _ => thread.recently_touched.then_some(4),
        };
        let all = self.threads.iter().chain(&self.omitted_threads);
        let mut claimed: Vec<_> = all.filter_map(|thread| Some((claim(thread)?, thread))).collect();
        claimed.sort_by_key(|(claim, thread)| (*claim, thread.class, std::cmp::Reverse(thread.last_touched)));
        let of_each =
            claimed.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.iter().take(MOST_OF_A_KIND[alike[0].0]));
        of_each.map(|(_, thread)| (*thread).clone()).collect()
    }
}

impl BriefPlan {
    pub fn story(&self) -> String {
        plan_story(&self.title, &self.text, &self.instruction)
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
    /// False for a lead whom neither the plan nor the last closing scene has.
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
