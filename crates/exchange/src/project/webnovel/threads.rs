//! Threads: the state's lists, version 6's events, and what the summaries add to either.

use fumai_story::documents::threads::{ThreadRow, ThreadStatus, Tier};
use fumai_text::likeness::Pairs;
use fumai_text::{chapter_ref, sentence};

use super::words::{WORDS, is_slug};
use super::{Entities, Loose, Project, ToolData};
use crate::prelude::*;

/// A longer account goes into the row's note.
const LONGEST_CONTENT: usize = 50;
const ACCOUNT: &str = "content description details loop_description desc";
const TARGET: &str = "target_chapter expected_payoff_chapter due_chapter deadline target expected_payoff";

struct ImportedThread {
    row: ThreadRow,
    note: String,
    pairs: Pairs,
}

#[derive(Default)]
struct ImportedThreads {
    all: Vec<ImportedThread>,
    /// Indexes into `all`, by content, description and event id.
    places: HashMap<String, usize>,
}

/// Each row with its note.
pub fn read(store: &ToolData, entities: &Entities, project: &mut Project) -> Vec<(ThreadRow, String)> {
    let mut threads = ImportedThreads::default();
    for list in ["plot_threads/foreshadowing", "plot_threads/active_threads"] {
        store.state.items(list).into_iter().for_each(|listed| threads.add_listed(listed));
    }
    let mut unmatched = HashSet::new();
    for (chapter, event) in events(store) {
        let payload = event.at("payload payload_json");
        let subject = event.text("subject");
        let account = Some(payload.text(ACCOUNT)).filter(|account| !account.is_empty());
        match event.text("event_type").as_str() {
            "open_loop_created" | "promise_created" => {
                let is_telling = !is_slug(&subject) && entities.find(&subject).is_none();
                let Some(account) = account.or(is_telling.then_some(subject)) else { continue };
                let place = threads.add(&payload.text("unanswered_question"), &account, Some(chapter), payload);
                threads.places.extend(place.map(|place| (event_key(&event.text("event_id")), place)));
            }
            "open_loop_closed" | "promise_paid_off" => {
                let named = payload.entries("").find_map(|(_, value)| threads.places.get(&event_key(value.as_str()?)));
                match named.copied().or_else(|| threads.closest(account.as_ref()?, chapter)) {
                    Some(place) => threads.all[place].touch(ThreadStatus::Resolved, chapter),
                    None => unmatched.extend(account),
                }
            }
            _ => {}
        }
    }
    for (key, meta) in store.state.entries("chapter_meta") {
        for said in meta.texts("foreshadowing") {
            threads.add("", &said, chapter_ref::first(key), &Json::Null);
        }
    }
    let listed_until = threads.all.iter().filter_map(|thread| thread.row.planted_chapter).max();
    for (chapter, summary) in &store.summaries {
        summary.threads.iter().for_each(|line| threads.add_from_summary(*chapter, line, Some(*chapter) > listed_until));
    }
    if let total @ 1.. = unmatched.len() {
        project.warnings.push(phrase!(
            "有 {total} 条回收记录对不上任何伏笔；有的伏笔可能已经回收，请在伏笔页核对",
            "{total} payoffs match no thread; some threads may be resolved already, so look through them"
        ));
    }
    threads.all.into_iter().map(|thread| (thread.row, thread.note)).collect()
}

/// In chapter order. The database holds a copy, which stands in for a commit that is lost.
fn events(store: &ToolData) -> Vec<(ChapterNumber, &Json)> {
    let copies = store.table("story_events").iter().filter_map(|row| Some((row.chapter("chapter")?, row)));
    let mut all: Vec<_> = copies.filter(|(chapter, _)| !store.commits.contains_key(chapter)).collect();
    for (chapter, commit) in &store.commits {
        all.extend(commit.items("accepted_events").into_iter().map(|event| (*chapter, event)));
    }
    all.sort_by_key(|(chapter, _)| *chapter);
    all
}

/// `evt-ch046-004` is also written `evt-ch46-004`.
fn event_key(id: &str) -> String {
    let parts = id.split('-').take(3).map(|part| part.trim_start_matches("ch").trim_start_matches('0'));
    parts.collect::<Vec<_>>().join("-")
}

impl ImportedThreads {
    fn add(&mut self, name: &str, account: &str, planted: Option<ChapterNumber>, stated: &Json) -> Option<usize> {
        let content = sentence::cut(if name.is_empty() { account } else { name }, LONGEST_CONTENT).to_owned();
        let keys = [content.as_str(), account].map(event_key);
        if let Some(known) = keys.iter().filter(|key| !key.is_empty()).find_map(|key| self.places.get(key)) {
            return Some(*known);
        }
        content.contains(char::is_alphanumeric).then_some(())?;
        self.places.extend(keys.into_iter().filter(|key| !key.is_empty()).map(|key| (key, self.all.len())));
        let target_text =
            Some(stated.text(TARGET)).filter(|target| !is_slug(target) && target != "0").unwrap_or_default();
        let tier = WORDS.tiers.within(&stated.text("tier type")).and_then(Tier::parse).unwrap_or_default();
        let note = if account == content { "" } else { account }.to_owned();
        let pairs = Pairs::of(&format!("{name} {account}"));
        let row = ThreadRow { content, tier, planted_chapter: planted, target_text, ..ThreadRow::default() };
        self.all.push(ImportedThread { row, note, pairs });
        Some(self.all.len() - 1)
    }

    fn add_listed(&mut self, listed: &Json) {
        let account = listed.as_str().map_or_else(|| listed.text(ACCOUNT), str::to_owned);
        let planted =
            listed.chapter("planted_chapter added_chapter source_chapter start_chapter first_chapter chapter");
        let Some(place) = self.add(&listed.text("name title"), &account, planted, listed) else { return };
        let row = &mut self.all[place].row;
        row.id = listed.text("id");
        row.status = status(&listed.text("status"));
        row.ended_chapter = listed.chapter("resolved_chapter resolved_at_chapter").filter(|_| !row.status.is_open());
    }

    /// Applies a summary's line about a thread. It plants a new one only after the last chapter that the tool's lists
    /// cover.
    fn add_from_summary(&mut self, chapter: ChapterNumber, line: &str, is_unlisted: bool) {
        let Some((mark, told)) = line.strip_prefix(['[', '【']).and_then(|line| line.split_once([']', '】'])) else {
            return;
        };
        let told = told.trim();
        let status = status(mark);
        let name = told.split(['—', '：', '（']).next().unwrap_or(told);
        match self.closest(name, chapter) {
            Some(place) if status != ThreadStatus::Planted => self.all[place].touch(status, chapter),
            None if is_unlisted && status == ThreadStatus::Planted => {
                _ = self.add("", told, Some(chapter), &Json::Null)
            }
            _ => {}
        }
    }

    /// The thread, planted before `chapter`, whose content has most of its wording in common with `told`.
    fn closest(&self, told: &str, chapter: ChapterNumber) -> Option<usize> {
        let told = Pairs::of(told);
        let likeness = |thread: &ImportedThread| {
            let own = Pairs::of(&thread.row.content);
            let in_content = own.shared_with(&told);
            let in_all = thread.pairs.shared_with(&told);
            let is_named = in_content >= 2 && in_content * 3 >= own.count().min(told.count()) * 2;
            (is_named || (told.count() > LONGEST_CONTENT / 2 && in_all * 2 > told.count()))
                .then_some(in_content + in_all)
        };
        let earlier = self.all.iter().enumerate().filter(|(_, thread)| thread.row.planted_chapter < Some(chapter));
        let near = earlier.filter(|(_, thread)| thread.pairs.shared_with(&told) > 0);
        near.filter_map(|(place, thread)| Some((likeness(thread)?, place))).max().map(|best| best.1)
    }
}

impl ImportedThread {
    fn touch(&mut self, status: ThreadStatus, chapter: ChapterNumber) {
        let row = &mut self.row;
        if status == ThreadStatus::Advanced && row.ended_chapter.is_none() && !row.advanced_chapters.contains(&chapter)
        {
            row.advanced_chapters.push(chapter);
        } else if status.has_ended() {
            row.ended_chapter.get_or_insert(chapter);
        }
        if !row.status.has_ended() {
            row.status = row.status.max(status);
        }
    }
}

fn status(word: &str) -> ThreadStatus {
    WORDS.statuses.opening(word).and_then(ThreadStatus::parse).unwrap_or_default()
}
