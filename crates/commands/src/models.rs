//! Work with models: the author's consent to a service, and jobs that report progress and can be cancelled.

use std::collections::hash_map::Entry;
use std::time::Duration;

use fumai_book::model::ModelProfile;
use fumai_book::text::{ChapterNumber, Language, phrase};
use fumai_book::{
    Book, DraftOrder, Drafted, EditRequest, Edited, Job, ModelRole, ProposedSections, Result, RunEstimate, RunModels,
    RunRequest, RunView, SpendingCap, Spent, Verified,
};
use serde::Serialize;
use specta::Type;

use crate::command::Call;
use crate::error::CommandError;
use crate::{Event, Session};

/// Longer than the wait for the book's lock. What a job has not filed by then is found at the next opening.
const LONGEST_STOPPING: Duration = Duration::from_secs(15);

#[derive(Serialize, Type)]
pub struct ModelUrl {
    pub url: String,
    /// The key variable that the form began with, unless the server has changed since.
    pub kept_variable: Option<String>,
}

/// The page shows text from strangers and models, so it is not trusted to say which program runs, or where text and
/// keys go. The author is asked about whatever no saved profile reaches already.
pub fn allowed(call: &Call, profile: ModelProfile, language: Language) -> Result<ModelProfile> {
    let Some(reach) = call.library.new_reach(&profile)? else { return Ok(profile) };
    // Held while the dialog is open, so that questions come one at a time.
    let mut allowed = call.allowed.lock();
    if !allowed.iter().any(|earlier| earlier.covers(&reach)) {
        let title = phrase!("确认模型服务", "Confirm the model service");
        if !call.host.allows(title.text(language), reach.question().text(language), language) {
            return Err(CommandError::NotAllowed.into());
        }
        allowed.push(reach);
    }
    Ok(profile)
}

pub fn estimate(call: &Call, request: &RunRequest) -> Result<RunEstimate> {
    let drafting = call.library.model_for(ModelRole::Drafting).ok();
    let reading = call.library.model_for(ModelRole::Reading).ok();
    call.book()?.estimate_run(request, drafting.as_ref(), reading.as_ref())
}

pub fn draft(call: &Call, job: String, order: &DraftOrder) -> Result<Drafted> {
    let model = call.library.model_for(ModelRole::Drafting)?;
    as_job(call, job, async |book, job| book.draft_chapter(order, &model, SpendingCap::default(), job).await)
}

pub fn read(call: &Call, job: String, chapter: ChapterNumber) -> Result<Spent> {
    let model = call.library.model_for(ModelRole::Reading)?;
    as_job(call, job, async |book, job| book.read_chapter(chapter, &model, SpendingCap::default(), job).await)
}

pub fn verify(call: &Call, job: String, chapter: ChapterNumber) -> Result<Verified> {
    let model = call.library.model_for(ModelRole::Reading)?;
    as_job(call, job, async |book, job| book.verify_chapter(chapter, &model, SpendingCap::default(), job).await)
}

pub fn edit(call: &Call, job: String, chapter: ChapterNumber, request: &EditRequest) -> Result<Edited> {
    let model = call.library.model_for(ModelRole::Drafting)?;
    as_job(call, job, async |book, job| book.edit_by_model(chapter, request, &model, job).await)
}

pub fn sort(call: &Call, job: String, document: &str) -> Result<ProposedSections> {
    let model = call.library.model_for(ModelRole::Reading)?;
    as_job(call, job, async |book, job| book.sort_by_model(document, &model, job).await)
}

pub fn start_run(call: &Call, job: String, request: &RunRequest) -> Result<RunView> {
    let models = RunModels::chosen(&call.library, request.kind)?;
    as_job(call, job, async |book, job| book.start_run(request, &models, job).await)
}

/// A job that has ended already is no fault.
pub fn cancel(call: &Call, name: &str) -> Result<()> {
    if let Some(job) = call.jobs.lock().get(name) {
        job.cancel();
    }
    Ok(())
}

/// Returns once each job has filed what had arrived.
pub fn stop_all(call: &Call) -> Result<()> {
    let mut jobs = call.jobs.lock();
    jobs.values().for_each(Job::cancel);
    call.job_ended.wait_while_for(&mut jobs, |jobs| !jobs.is_empty(), LONGEST_STOPPING);
    Ok(())
}

/// Waits for `work`, under a name that no other job may have meanwhile.
pub fn as_job<T>(call: &Call, name: String, work: impl AsyncFnOnce(&Book, &Job) -> Result<T>) -> Result<T> {
    let host = call.host.clone();
    let own_name = name.clone();
    let job = Job::new(move |progress| host.tell(Event::ModelAdvanced { job: own_name.clone(), progress }));
    match call.jobs.lock().entry(name.clone()) {
        Entry::Occupied(_) => return Err(CommandError::JobRunning.into()),
        Entry::Vacant(free) => free.insert(job.clone()),
    };
    let _running = Running { session: call.session, name };
    call.runtime.block_on(work(call.book()?, &job))
}

/// Holds a job's name until it is dropped.
struct Running<'s> {
    session: &'s Session,
    name: String,
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.session.jobs.lock().remove(&self.name);
        self.session.job_ended.notify_all();
        self.session.host.tell(Event::ModelEnded(self.name.clone()));
    }
}
