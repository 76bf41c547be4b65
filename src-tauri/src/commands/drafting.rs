use std::borrow::Borrow;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use fumai_book::model::prompt::Prompt;
use fumai_book::text::{ChapterNumber, Fault, phrase};
use fumai_book::{
    DraftCandidate, DraftOrder, Drafted, EditRequest, Edited, Job, ModelProgress, ModelRole, Result, RunEstimate,
    RunModels, RunRequest, RunView, SpendingCap, Spent, UsageBook,
};
use serde::Serialize;
use specta::{Type, specta};
use tauri::{State, Window, command};
use tauri_specta::Event;

use crate::done::{Answer, Done};
use crate::session::Session;

#[derive(Clone, Serialize, Type, Event)]
pub struct ModelAdvanced {
    job: String,
    progress: ModelProgress,
}

/// The work with models that is under way, by the names that the page gave it.
#[derive(Default)]
pub struct Jobs(Mutex<HashMap<String, Job>>);

impl Jobs {
    /// Nothing is spent on a book that the author has left.
    pub fn cancel_all(&self) {
        self.running().values().for_each(Job::cancel);
    }

    fn running(&self) -> MutexGuard<'_, HashMap<String, Job>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Holds a job's name until it is dropped.
struct Running<'a> {
    jobs: &'a Jobs,
    name: String,
    job: Job,
}

impl<'a> Running<'a> {
    fn start(session: &'a Session, window: Window, name: String) -> Result<Self> {
        let mut running = session.jobs.running();
        if running.contains_key(&name) {
            return Err(Fault::new("job_running", phrase!("模型还在做上一件事", "The model is still at work"))
                .advise(phrase!("等它做完，或先中止它。", "Wait for it, or stop it first.")));
        }
        let own = name.clone();
        // A window that has closed needs no news.
        let job = Job::new(move |progress| drop(ModelAdvanced { job: own.clone(), progress }.emit(&window)));
        running.insert(name.clone(), job.clone());
        Ok(Self { jobs: &session.jobs, name, job })
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.jobs.running().remove(&self.name);
    }
}

forward! {
    draft_candidates(chapter: ChapterNumber) -> Vec<DraftCandidate>;
    accept_candidate(chapter: ChapterNumber, id: String => as_str) -> Done<()>;
    discard_candidate(chapter: ChapterNumber, id: String => as_str) -> Done<()>;
    reading_prompt(chapter: ChapterNumber) -> Prompt;
    edit_prompt(chapter: ChapterNumber, request: EditRequest => borrow) -> Prompt;
    paste_edit(chapter: ChapterNumber, request: EditRequest => borrow, reply: String => as_str) -> Edited;
    last_run() -> Option<RunView>;
    dismiss_run() -> ();
    usage() -> UsageBook;
}

#[command]
#[specta]
pub fn cancel_job(session: State<'_, Session>, job: String) {
    session.jobs.running().get(&job).into_iter().for_each(Job::cancel);
}

#[command]
#[specta]
pub fn running_jobs(session: State<'_, Session>) -> Vec<String> {
    session.jobs.running().keys().cloned().collect()
}

#[command]
#[specta]
pub async fn draft_prompt(
    session: State<'_, Session>,
    chapter: ChapterNumber,
    length: Option<u32>,
    continues: Option<String>,
) -> Result<Prompt> {
    session.book()?.prompt_for(&DraftOrder { chapter, length, continues })
}

#[command]
#[specta]
pub async fn paste_draft(
    session: State<'_, Session>,
    chapter: ChapterNumber,
    reply: String,
    continues: Option<String>,
) -> Result<Done<Drafted>> {
    let book = session.book()?;
    Ok(Done::of(book.paste_draft(&DraftOrder { chapter, length: None, continues }, &reply)?, &book))
}

#[command]
#[specta]
pub async fn draft_chapter(
    session: State<'_, Session>,
    window: Window,
    job: String,
    chapter: ChapterNumber,
    length: Option<u32>,
    continues: Option<String>,
) -> Result<Done<Drafted>> {
    let (model, running) = (session.library.model_for(ModelRole::Drafting)?, Running::start(&session, window, job)?);
    let order = DraftOrder { chapter, length, continues };
    let book = session.book()?;
    Ok(Done::of(book.draft_chapter(&order, &model, SpendingCap::default(), &running.job).await?, &book))
}

#[command]
#[specta]
pub async fn read_chapter(
    session: State<'_, Session>,
    window: Window,
    job: String,
    chapter: ChapterNumber,
) -> Result<Spent> {
    let (model, running) = (session.library.model_for(ModelRole::Reading)?, Running::start(&session, window, job)?);
    session.book()?.read_chapter(chapter, &model, SpendingCap::default(), &running.job).await
}

#[command]
#[specta]
pub async fn edit_by_model(
    session: State<'_, Session>,
    window: Window,
    job: String,
    chapter: ChapterNumber,
    request: EditRequest,
) -> Result<Edited> {
    let (model, running) = (session.library.model_for(ModelRole::Drafting)?, Running::start(&session, window, job)?);
    session.book()?.edit_by_model(chapter, &request, &model, &running.job).await
}

#[command]
#[specta]
pub async fn estimate_run(session: State<'_, Session>, request: RunRequest) -> Result<RunEstimate> {
    let [drafting, reading] =
        [ModelRole::Drafting, ModelRole::Reading].map(|role| session.library.model_for(role).ok());
    session.book()?.estimate_run(&request, drafting.as_ref(), reading.as_ref())
}

#[command]
#[specta]
pub async fn start_run(
    session: State<'_, Session>,
    window: Window,
    job: String,
    request: RunRequest,
) -> Result<RunView> {
    let (models, running) =
        (RunModels::chosen(&session.library, request.kind)?, Running::start(&session, window, job)?);
    session.book()?.start_run(&request, &models, &running.job).await
}

#[command]
#[specta]
pub async fn resume_run(session: State<'_, Session>, window: Window, job: String, cap: SpendingCap) -> Result<RunView> {
    let running = Running::start(&session, window, job)?;
    session.book()?.resume_run(cap, &session.library, &running.job).await
}
