//! Cutting a brief down to its budget, the least needed first.

use std::cmp::Reverse;

use fumai_text::{count, sentence};

use super::beats::Beats;
use super::{Brief, BriefCut, BriefSection, BriefShare, BriefThread, ThreadClass, markdown, threads};
use crate::documents::threads::Tier;
use crate::prelude::*;

const HEAVY_CORRECTION: f64 = 2.0;
/// The least of a plan that is worth keeping, in characters.
const SHORTEST_PLAN: usize = 40;
/// With more open threads than this, the idle ones would bury the live ones.
const FEW_THREADS: usize = 12;

/// Cuts until the brief fits, then fills in its text and its token counts.
pub(super) fn fit(brief: Brief, budget: Budget) -> Brief {
    let mut fitting = Fitting { threads: brief.threads.clone(), corrections: brief.corrections.len(), brief, budget };
    if fitting.threads.len() > FEW_THREADS {
        fitting.keep_threads(threads::foremost(&fitting.threads, usize::MAX));
    }
    let steps = [
        Fitting::drop_light_corrections,
        Fitting::keep_the_ending,
        Fitting::drop_distant_threads,
        Fitting::keep_the_core_event,
        Fitting::shorten_guides,
        Fitting::drop_threads,
        Fitting::drop_corrections,
        Fitting::shorten_plan,
    ];
    for step in steps {
        if fitting.fits() {
            break;
        }
        step(&mut fitting);
    }
    fitting.restore_the_recap();
    fitting.finish()
}

struct Fitting {
    brief: Brief,
    budget: Budget,
    /// The threads, and the number of corrections, before any cut.
    threads: Vec<BriefThread>,
    corrections: usize,
}

impl Fitting {
    fn drop_light_corrections(&mut self) {
        self.keep_corrections(self.brief.corrections.partition_point(|row| row.weight >= HEAVY_CORRECTION));
    }

    fn keep_the_ending(&mut self) {
        let Some(previous) = &mut self.brief.previous else { return };
        if !(previous.carry_forward.is_empty() && previous.position.is_empty() && previous.active.is_empty()) {
            previous.trimmed = true;
            let cut = phrase!("前文只留结尾和钩子", "Only the last ending and its hook are kept");
            self.note(BriefSection::Previous, Some(cut));
        }
    }

    /// There may be room for it after a later cut, or without the earliest of its chapters.
    fn restore_the_recap(&mut self) {
        let Some(previous) = self.brief.previous.as_mut().filter(|previous| previous.trimmed) else { return };
        previous.trimmed = false;
        let recaps = previous.position.len();
        let leave_out = |fitting: &mut Self, count: usize| {
            fitting.brief.previous.iter_mut().for_each(|previous| previous.recaps_left_out = count as u32);
            let note = phrase!("剧情位置少列了 {count} 章", "Recaps not listed: {count}");
            fitting.note(BriefSection::Previous, (count > 0).then_some(note));
        };
        self.cut_until(recaps, leave_out, Self::fits);
        if !self.fits() {
            self.keep_the_ending();
        }
    }

    fn drop_distant_threads(&mut self) {
        let distant = |thread: &BriefThread| {
            matches!(thread.class, ThreadClass::Far | ThreadClass::Unscheduled)
                && !(thread.tier == Tier::Main || thread.in_plan || thread.recently_touched)
        };
        self.keep_threads(self.brief.threads.iter().filter(|thread| !distant(thread)).cloned().collect());
    }

    fn keep_the_core_event(&mut self) {
        let Some(plan) = &mut self.brief.plan else { return };
        let core = Beats::of(&plan.text).core_event();
        let cut = phrase!("大纲只留核心事件", "Only the plan's core event is kept");
        // The note about the cut must be shorter than the text that is cut.
        if !core.is_empty() && count::length(&core) + count::length(&cut.zh) + 2 < count::length(&plan.text) {
            plan.excerpt = Some(core);
            self.note(BriefSection::Plan, Some(cut));
        }
    }

    fn shorten_guides(&mut self) {
        let longest = self.brief.guides.iter().map(|guide| guide.text.chars().count()).max().unwrap_or_default();
        let share = self.share(BriefSection::Guides);
        let keep = |fitting: &mut Self, cut: usize| {
            for guide in &mut fitting.brief.guides {
                let kept = sentence::cut(&guide.text, longest - cut);
                guide.excerpt = (guide.text.chars().count() > longest - cut).then(|| kept.to_owned());
            }
            let note = (cut > 0).then(|| phrase!("开篇参照有删节", "The opening guides are shortened"));
            fitting.note(BriefSection::Guides, note);
        };
        self.cut_until(longest, keep, |fitting| fitting.fits() || fitting.used(BriefSection::Guides) <= share);
    }

    fn drop_threads(&mut self) {
        let listed = self.brief.threads.clone();
        let mut order: Vec<_> = (0..listed.len()).filter(|&at| listed[at].class != ThreadClass::ToPlant).collect();
        order.sort_by_key(|&at| {
            let is_dead = listed[at].is_long_dead();
            (!is_dead, listed[at].remaining.filter(|_| is_dead), listed[at].tier == Tier::Main, Reverse(at))
        });
        let keep = |fitting: &mut Self, dropped: usize| {
            let dropped: HashSet<_> = order[..dropped].iter().collect();
            let kept = (0..listed.len()).filter(|at| !dropped.contains(at));
            fitting.keep_threads(kept.map(|at| listed[at].clone()).collect());
        };
        let below_share = |fitting: &Self| fitting.used(BriefSection::Threads) < fitting.share(BriefSection::Threads);
        let dropped = self.cut_until(order.len(), keep, |fitting| fitting.fits() || below_share(fitting));
        if below_share(self) {
            keep(self, dropped.saturating_sub(1));
        }
    }

    fn drop_corrections(&mut self) {
        while !self.fits() && !self.brief.corrections.is_empty() {
            self.keep_corrections(self.brief.corrections.len() - 1);
        }
    }

    fn shorten_plan(&mut self) {
        let Some(plan) = &self.brief.plan else { return };
        let before = plan.excerpt.clone();
        let text = before.clone().unwrap_or_else(|| plan.text.clone());
        let length = text.chars().count();
        let earlier_note = self.noted(BriefSection::Plan);
        let keep = |fitting: &mut Self, cut: usize| {
            let excerpt = (cut > 0).then(|| sentence::cut(&text, length - cut).to_owned()).or(before.clone());
            let note = (cut > 0).then(|| phrase!("大纲后半从略", "The plan's tail is cut")).or(earlier_note.clone());
            fitting.brief.plan.iter_mut().for_each(|plan| plan.excerpt.clone_from(&excerpt));
            fitting.note(BriefSection::Plan, note);
        };
        let most = length.saturating_sub(SHORTEST_PLAN);
        self.cut_until(most, keep, Self::fits);
        if !self.fits() {
            // No cut can make it fit, so the plan may as well have its share.
            self.cut_until(most, keep, |fitting| fitting.used(BriefSection::Plan) <= fitting.budget.plan);
        }
    }

    /// Makes the smallest cut, up to `most`, that is `enough`. It bisects, since each try renders the brief.
    fn cut_until(&mut self, most: usize, cut: impl Fn(&mut Self, usize), enough: impl Fn(&Self) -> bool) -> usize {
        let (mut low, mut high) = (0, most);
        while low < high {
            let middle = low.midpoint(high);
            cut(self, middle);
            if enough(self) { high = middle } else { low = middle + 1 }
        }
        cut(self, low);
        low
    }

    fn keep_threads(&mut self, kept: Vec<BriefThread>) {
        let omitted = self.threads.len() - kept.len();
        self.brief.threads = kept;
        let note = (omitted > 0).then(|| phrase!("另有 {omitted} 条伏笔未列出", "Threads not listed: {omitted}"));
        self.note(BriefSection::Threads, note);
    }

    fn keep_corrections(&mut self, kept: usize) {
        self.brief.corrections.truncate(kept);
        let omitted = self.corrections - kept;
        let note = (omitted > 0).then(|| phrase!("另有 {omitted} 条修正未列出", "Corrections not listed: {omitted}"));
        self.note(BriefSection::Corrections, note);
    }

    fn note(&mut self, section: BriefSection, message: Option<Phrase>) {
        self.brief.left_out.retain(|cut| cut.section != section);
        self.brief.left_out.extend(message.map(|message| BriefCut { section, message }));
    }

    fn noted(&self, section: BriefSection) -> Option<Phrase> {
        self.brief.left_out.iter().find(|cut| cut.section == section).map(|cut| cut.message.clone())
    }

    fn fits(&self) -> bool {
        count::tokens(&markdown::whole(&self.brief), self.budget.token_rate) <= self.budget.total
    }

    fn used(&self, section: BriefSection) -> u32 {
        count::tokens(&markdown::section(&self.brief, section), self.budget.token_rate)
    }

    /// A section's share of the budget. With no corrections, theirs goes to the threads. In chapter 1 the guides get
    /// the previous text's share, and the threads' too if there are none.
    fn share(&self, section: BriefSection) -> u32 {
        let budget = &self.budget;
        let spare = if self.corrections == 0 { budget.corrections } else { 0 };
        let guided = !self.brief.guides.is_empty();
        let threads_lent = if guided && self.threads.is_empty() { budget.threads.saturating_add(spare) } else { 0 };
        let previous_lent = if guided { budget.previous } else { 0 };
        match section {
            BriefSection::Characters => budget.characters,
            BriefSection::Threads => budget.threads.saturating_add(spare) - threads_lent,
            BriefSection::Plan => budget.plan,
            BriefSection::Previous => budget.previous - previous_lent,
            BriefSection::Guides => threads_lent.saturating_add(previous_lent),
            BriefSection::Corrections => budget.corrections - spare,
        }
    }

    fn finish(self) -> Brief {
        let share = |section| BriefShare {
            section,
            label: section.label(),
            share: self.share(section),
            used: self.used(section),
        };
        let shares = BriefSection::ALL.iter().copied().map(share).filter(|part| part.share > 0).collect();
        let markdown = markdown::whole(&self.brief);
        let tokens = count::tokens(&markdown, self.budget.token_rate);
        let mut listed = self.brief.threads.iter().peekable();
        let omitted_threads: Vec<_> =
            self.threads.into_iter().filter(|thread| listed.next_if(|next| *next == thread).is_none()).collect();
        Brief {
            markdown,
            tokens,
            over_budget: tokens > self.budget.total,
            shares,
            threads_omitted: omitted_threads.len() as u32,
            omitted_threads,
            ..self.brief
        }
    }
}

/// How many tokens a brief may cost. Only `total` forces a cut; the shares say how far each section may be cut.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Budget {
    pub total: u32,
    pub characters: u32,
    pub threads: u32,
    pub plan: u32,
    pub previous: u32,
    pub corrections: u32,
    /// Tokens per non-ASCII character.
    pub token_rate: f64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            total: 2000,
            characters: 600,
            threads: 500,
            plan: 400,
            previous: 300,
            corrections: 200,
            token_rate: 0.75,
        }
    }
}
