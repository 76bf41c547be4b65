//! The table of commands. A line gives a command's [`Access`], name, inputs and output, and runs the open book's method
//! of that name. One that does something else says what after `=`.
//!
//! After a change here, `UPDATE_BINDINGS=1 cargo test --test bindings` rewrites `ui/bindings.ts`.

use std::path::PathBuf;

use fumai_book::model::prompt::{Prompt, PromptKind};
use fumai_book::model::{ModelProfile, Preset};
use fumai_book::store::{ChangeId, VersionId};
use fumai_book::story::check::{Constraint, StyleOffer};
use fumai_book::story::continuity::{Dismissal, PetPhrase};
use fumai_book::story::documents::cards::Card;
use fumai_book::story::documents::corrections::Correction;
use fumai_book::story::documents::outline::Plan;
use fumai_book::story::documents::storylines::Storyline;
use fumai_book::story::documents::threads::ThreadRow;
use fumai_book::story::drift::PlanDrift;
use fumai_book::story::ledger::{AmendmentAction, Contract, ContractTerms, Debt, Rationale, StatementLine};
use fumai_book::story::memory::{Bond, CoreChoice, Entity, Layer, MergeProposal, StoryPart};
use fumai_book::story::prep::{CoreSection, Forecast, ForecastFactor};
use fumai_book::story::profile::Dial;
use fumai_book::story::profile::Genre;
use fumai_book::story::pull::HookTag;
use fumai_book::story::replay::FieldState;
use fumai_book::story::reshape::Reshaping;
use fumai_book::story::retcon::Retcon;
use fumai_book::story::review::{CardAnswers, Decision};
use fumai_book::text::offset::Span;
use fumai_book::text::{ChapterKey, ChapterNumber, ChapterRange, Language, Phrase, amount, chapter_ref};
use fumai_book::writing::{Bookmark, TextEdit, TextMeasure, TypedRun, WritingPreferences};
use fumai_book::*;
use jiff::Timestamp;
use specta::Type;

use crate::backups::{self, BackupBoard};
use crate::command::{Access, Command, Pass, Signature, input, table};
use crate::models::{self, ModelUrl, allowed, as_job};
use crate::session::OpenBook;
use crate::{MenuSection, shelf, transfer};

table! {
    call:

    // The shelf and the app
    Lookup genres() -> Vec<Genre> = Ok(Genre::all().to_vec());
    Read recent_books() -> Vec<RecentBook> = call.library.books();
    Write forget_book(path: PathBuf) -> () = call.library.forget(&path);
    Write trash_book(path: PathBuf) -> () = call.library.trash_book(&path);
    Write create_book(details: NewBook) -> OpenBook = shelf::create(call, details);
    Write create_sample() -> OpenBook = call.enter(Book::create_sample(&call.library.place_for("示例"))?);
    Write resume_book() -> Option<OpenBook> = shelf::open(call, call.library.preferences()?.last_book);
    Write choose_book(prompt: String) -> Option<OpenBook> = shelf::open(call, call.host.pick_folder(&prompt));
    Write open_dropped(paths: Vec<String>) -> Option<OpenBook> = shelf::open_dropped(call, &paths);
    Write open_recent(path: String) -> OpenBook = shelf::open_recent(call, path);
    Write close_book() -> () = shelf::close(call);
    Read preferences() -> Preferences = call.library.preferences();
    Write set_appearance(language: Option<Language>, theme: Theme) -> () =
        call.library.change_preferences(|own| (own.language, own.theme) = (language, theme));
    Read number_in(typed: String) -> Option<f64> = Ok(amount::read(&typed));
    Write set_menus(language: Language, sections: Vec<MenuSection>) -> () = call.host.set_menus(language, sections);

    // Chapters
    Read status() -> Status;
    Write refresh() -> ();
    Read chapters() -> Vec<ChapterRow>;
    Read open_chapter(key: ChapterKey) -> OpenChapter;
    Write add_chapter() -> OpenChapter;
    Undoable insert_chapter(chapter: ChapterNumber, title: String) -> Shifted;
    Undoable delete_chapter(chapter: ChapterNumber) -> Shifted;
    Undoable move_chapter(from: ChapterNumber, to: ChapterNumber) -> Shifted;
    Read split_preview(chapter: ChapterNumber, cursor: Option<u32>) -> SplitPreview;
    Undoable split_chapter(chapter: ChapterNumber, at: SplitPlace, title: String) -> Shifted;
    Undoable merge_chapters(chapter: ChapterNumber) -> Shifted;
    Read shift_warning(step: Reshaping) -> Option<Phrase>;
    Read chapter_row(key: ChapterKey) -> Option<ChapterRow> =
        Ok(call.book()?.chapters()?.into_iter().find(|row| row.key == key));
    Read chapters_named(text: String) -> Vec<ChapterRange> = Ok(chapter_ref::ranges(&text));

    // Writing
    Lookup plan_in_view(chapter: ChapterNumber) -> Option<Plan>;
    Write type_chapter(key: ChapterKey, body: String, title: Option<String>, based_on: ChapterVersion) -> SavedChapter;
    Read follow_chapter(key: ChapterKey, based_on: ChapterVersion) -> Option<ChapterKey>;
    Read edits_between(shown: String, stored: String) -> Option<Vec<TextEdit>> =
        Ok(writing::edits_between(&shown, &stored));
    Read measure_text(body: String, selection: Span) -> TextMeasure = Ok(writing::measure(&body, selection));
    Read tidy_text(body: String) -> Vec<TextEdit> = Ok(writing::tidy(&body));
    Read note_opening(body: String) -> String = Ok(writing::note_opening(&body));
    Read writing_preferences() -> WritingPreferences = Ok(call.library.preferences()?.writing);
    Write set_writing_preferences(chosen: Option<WritingPreferences>) -> () =
        call.library.change_preferences(|own| own.writing = chosen.unwrap_or_default());
    Read bookmark() -> Option<Bookmark> = call.library.bookmark(call.book()?.root());
    Write set_bookmark(bookmark: Bookmark) -> () = call.library.set_bookmark(call.book()?.root(), bookmark);
    Write remember_chapter(chapter: ChapterKey) -> () = call.library.remember_chapter(call.book()?.root(), chapter);

    // Publishing and the daily count
    Read stock() -> Stock;
    Undoable mark_published(chapter: ChapterNumber) -> ();
    Undoable mark_unpublished(chapter: ChapterNumber) -> ();
    Read platform_copy(key: ChapterKey, indented: bool) -> PlatformCopy;
    Undoable start_volume(chapter: ChapterNumber, name: String) -> ();
    Undoable rename_volume(folder: String, name: String) -> ();
    Undoable merge_volume(folder: String) -> ();
    Read plan_forecast(chapter: ChapterNumber) -> Option<Forecast>;
    Read plan_drift() -> Option<PlanDrift>;
    Undoable shift_plans(from: ChapterNumber, by: i32) -> ();
    Write count_save(typed: Vec<TypedRun>, pasted: u32) -> () = call.book()?.count_save(&typed, pasted, today());
    Write count_generated(count: u32) -> () = call.book()?.count_generated(count, today());
    Read writing_day() -> WritingDay = call.book()?.writing_day(today());
    Read writing_month(months_back: u16) -> WritingMonth = call.book()?.writing_month(months_back, today());

    // Finding and renaming
    Lookup load_prose() -> ();
    Read find(query: FindQuery) -> Findings;
    Read recall(text: String, before: Option<ChapterNumber>, limit: u32) -> Vec<Recalled>;
    Undoable replace(text: String, replacement: String, choices: Vec<ReplaceChoice>) -> Replaced;
    Read glance(chapter: ChapterNumber, line: String, place: Span) -> Option<Glance>;
    Read preview_rename(request: RenameRequest) -> RenamePreview;
    Undoable rename(request: RenameRequest, choices: Vec<ReplaceChoice>) -> Renamed;
    Read storyline_board(listed: u32) -> StorylineBoard;

    // The story's bible
    Read details() -> BookDetails;
    Write save_details(details: BookDetails, based_on: BookDetails) -> BookDetails;
    Lookup tuning() -> Tuning;
    Write tune(dial: Dial, typed: String) -> ();
    Undoable untune(dials: Vec<Dial>) -> ();
    Read style_offers(chapter: ChapterNumber) -> Vec<StyleOffer>;
    Undoable adopt_style(chapter: ChapterNumber, constraint: Constraint) -> ();
    Lookup documents() -> Vec<DocumentRow>;
    Read open_document(path: String) -> OpenDocument;
    Write save_document(path: String, text: String, based_on: String) -> SavedDocument;
    Write create_note(title: String) -> OpenDocument;
    Undoable delete_note(path: String) -> ();
    Read plan_board() -> PlanBoard;
    Read plan(chapters: ChapterRange) -> Plan;
    Undoable save_plan(plan: Plan, based_on: Option<Plan>) -> Plan;
    Write type_plan(plan: Plan, based_on: Plan) -> Typed<Plan>;
    Read cast_members() -> Vec<CastMember>;
    Read character_state(name: String) -> Vec<FieldState>;
    Read open_card(path: String) -> OpenCard;
    Write create_card(name: String) -> OpenCard;
    Undoable save_card(draft: OpenCard) -> OpenCard;
    Write type_card(draft: OpenCard) -> TypedCard;
    Undoable delete_card(path: String) -> ();
    Read thread_board() -> Vec<ThreadLine>;
    Read present_chapter() -> ChapterNumber;
    Undoable change_threads(ids: Vec<String>, change: ThreadChange) -> u32;
    Undoable add_thread(row: ThreadRow) -> ThreadRow;
    Undoable update_thread(row: ThreadRow) -> ();
    Undoable remove_thread(id: String) -> ();
    Read corrections() -> Vec<Correction>;
    Undoable add_correction(correction: Correction) -> ();
    Undoable update_correction(old: Correction, changed: Correction) -> ();
    Undoable remove_correction(old: Correction) -> ();
    Lookup storylines() -> Vec<Storyline>;
    Undoable add_storyline(line: Storyline) -> Storyline;
    Undoable update_storyline(line: Storyline) -> ();
    Undoable remove_storyline(id: String) -> ();
    Read propose_cast() -> Vec<ProposedName>;
    Undoable adopt_cast(choices: Vec<CastChoice>, tag_lead: bool) -> Vec<Card>;

    // Memory
    Read memory_board() -> MemoryBoard;
    Read entity_page(entity: Entity) -> EntityPage;
    Read entity_passages(entity: Entity, chapters: Vec<ChapterNumber>) -> Vec<EntityPassage>;
    Undoable correct_value(entity: Entity, field: String, chapter: ChapterNumber, value: String) -> ();
    Undoable withdraw_correction(entity: Entity, field: String, chapter: ChapterNumber) -> ();
    Write pin_field(entity: Entity, field: String, pinned: bool) -> ();
    Undoable merge_entities(entity: Entity, same_as: String) -> Entity;
    Undoable part_entity(entity: Entity) -> ();
    Read chronicle() -> Chronicle;
    Read bonds(chapter: ChapterNumber) -> Vec<Bond>;
    Read story_parts() -> Vec<StoryPart>;
    Undoable write_digest(layer: Layer, last: ChapterNumber, text: String) -> ();
    Read merge_proposals() -> Vec<MergeProposal>;
    Undoable keep_apart(name: String, other: String) -> ();
    Undoable merge_threads(id: String, into: String) -> ();
    Read thread_trace(id: String) -> Option<Recalled>;
    Lookup core_sections() -> Vec<CoreSection>;
    Write choose_core(choice: CoreChoice) -> ();
    Read moving_in() -> MovingIn;
    Read moving_prompt(order: MovingOrder) -> MovingPrompt;
    Undoable paste_memories(reply: String) -> Learnt;

    // The chapter loop
    Read prep(chapter: ChapterNumber) -> Prep;
    Read plan_recall(chapter: ChapterNumber) -> Vec<Recalled>;
    Write flip_forecast_factor(chapter: ChapterNumber, factor: ForecastFactor, applies: bool) -> ();
    Read review(chapter: ChapterNumber) -> Review;
    Read review_card(chapter: ChapterNumber) -> ReviewCard;
    Write confirm_card(chapter: ChapterNumber, answers: CardAnswers) -> ();
    Undoable decide(chapter: ChapterNumber, decision: Decision) -> ();
    Write accept_reading(chapter: ChapterNumber) -> ();
    Write rebase_reading(chapter: ChapterNumber) -> ();
    Undoable discard_reading(chapter: ChapterNumber) -> ();
    Read remarks(chapter: ChapterNumber) -> Remarks;
    Write type_remarks(chapter: ChapterNumber, typed: Remarks, based_on: Remarks) -> Typed<Remarks>;
    Undoable plant_thread(chapter: ChapterNumber, thread: NewThread) -> String;
    Read contract_quote(chapter: ChapterNumber, constraint: Constraint, rationale: Rationale,
        due: Option<ChapterNumber>) -> ContractQuote;
    Undoable sign_all(chapter: ChapterNumber, all: Vec<ContractTerms>, and_finalize: bool) -> ();
    Undoable withdraw_contract(chapter: ChapterNumber, constraint: Constraint) -> Contract;
    Write finalize(range: ChapterRange, as_is: bool) -> Finalized;
    Lookup review_terms() -> ReviewTerms = Ok(ReviewTerms::all());
    Read choose_reading(prompt: String) -> Option<String> = transfer::choose_text(call, &prompt);
    Undoable file_reading(chapter: ChapterNumber, reply: String) -> () =
        call.book()?.check_with(chapter.into(), CheckOptions { readings: Some(&reply), transition: false }).map(drop);

    // Continuity and changing the past
    Read pet_phrases() -> Vec<PetPhrase>;
    Read slips(chapter: ChapterNumber) -> Slips;
    Undoable dismiss_slips(chapter: ChapterNumber, subject: String, quote: Option<String>, everywhere: bool)
        -> Vec<Dismissal>;
    Write restore_slips(dismissal: Dismissal) -> ();
    Read contradictions() -> ContradictionBoard;
    Read verify_prompt(chapter: ChapterNumber) -> Prompt;
    Undoable paste_verification(chapter: ChapterNumber, reply: String) -> Verified;
    Write verify_chapter(job: String, chapter: ChapterNumber) -> Verified = models::verify(call, job, chapter);
    Read place_of(chapter: ChapterNumber, quote: String) -> Option<Span>;
    Read retcon(chapter: ChapterNumber) -> Retcon;
    Read retcon_of_deleting(chapter: ChapterNumber) -> Retcon;
    Read retcons() -> Vec<RetconRow>;
    Write tick_retcon(chapter: ChapterNumber, ids: Vec<String>, done: bool) -> ();
    Undoable rebase_retcon(chapter: ChapterNumber, ids: Vec<String>) -> ();
    Undoable finish_retcon(chapter: ChapterNumber) -> ();

    // Pull and debts
    Read pull_board() -> PullBoard;
    Read appearances() -> Vec<Appearances>;
    Read ending_to_tag(chapter: ChapterNumber) -> EndingToTag;
    Write tag_ending(chapter: ChapterNumber, hook: Option<HookTag>) -> ();
    Read debt_board() -> DebtBoard;
    Read debt_statement(key: DebtKey) -> Vec<StatementEntry>;
    Undoable amend_debt(key: DebtKey, action: AmendmentAction, note: String) -> Debt;
    Undoable revoke_amendment(key: DebtKey, line: StatementLine) -> Debt;

    // Model services. A key comes in and never goes back.
    Lookup model_presets() -> Vec<Preset> = Ok(Preset::all());
    Read model_url(profile: ModelProfile, initial: ModelProfile) -> ModelUrl =
        Ok(ModelUrl { url: profile.final_url(), kept_variable: initial.key_variable_for(&profile) });
    Lookup models() -> Models = call.library.models();
    Write save_model(profile: ModelProfile, key: Option<String>, language: Language) -> ModelProfile =
        call.library.save_model(allowed(call, profile, language)?, key.as_deref());
    Write remove_model(id: String) -> () = call.library.remove_model(&id);
    Write choose_model(role: ModelRole, id: Option<String>) -> () = call.library.choose_model(role, id.as_deref());
    Read service_models(profile: ModelProfile, key: Option<String>, language: Language) -> Vec<String> =
        call.runtime.block_on(call.library.trial_client(allowed(call, profile, language)?, key.as_deref())?.models());
    Read test_model(profile: ModelProfile, key: Option<String>, language: Language) -> Phrase =
        call.runtime.block_on(call.library.trial_client(allowed(call, profile, language)?, key.as_deref())?.test());

    // Drafting and reading by a model
    Read draft_candidates(chapter: ChapterNumber) -> Vec<DraftCandidate>;
    Undoable accept_candidate(chapter: ChapterNumber, id: String) -> ();
    Undoable discard_candidate(chapter: ChapterNumber, id: String) -> ();
    Read trimmed_lines(chapter: ChapterNumber) -> Vec<String>;
    Read kept_replies(step: ModelStep, chapter: Option<ChapterNumber>) -> Vec<KeptReply>;
    Lookup kept_rewrites(chapter: ChapterNumber) -> Vec<Edited>;
    Write keep_reply(step: ModelStep, chapter: Option<ChapterNumber>, text: String, why: Option<Fault>) -> ();
    Write clear_replies(step: ModelStep, chapter: Option<ChapterNumber>) -> ();
    Write discard_kept(id: String) -> ();
    Read reading_prompt(chapter: ChapterNumber) -> Prompt;
    Read edit_prompt(chapter: ChapterNumber, request: EditRequest) -> Prompt;
    Write paste_edit(chapter: ChapterNumber, request: EditRequest, reply: String) -> Edited;
    Read last_run() -> Option<RunView>;
    Write dismiss_run() -> ();
    Read usage() -> UsageBook;
    Write own_template(kind: PromptKind) -> String;
    Read draft_prompt(chapter: ChapterNumber, length: Option<u32>, continues: Option<String>) -> Prompt =
        call.book()?.prompt_for(&DraftOrder { chapter, length, continues });
    Undoable paste_draft(chapter: ChapterNumber, length: Option<u32>, continues: Option<String>, reply: String)
        -> Drafted = call.book()?.paste_draft(&DraftOrder { chapter, length, continues }, &reply);
    Undoable draft_chapter(job: String, chapter: ChapterNumber, length: Option<u32>, continues: Option<String>)
        -> Drafted = models::draft(call, job, &DraftOrder { chapter, length, continues });
    Write read_chapter(job: String, chapter: ChapterNumber) -> Spent = models::read(call, job, chapter);
    Write edit_by_model(job: String, chapter: ChapterNumber, request: EditRequest) -> Edited =
        models::edit(call, job, chapter, &request);
    Read estimate_run(request: RunRequest) -> RunEstimate = models::estimate(call, &request);
    Write start_run(job: String, request: RunRequest) -> RunView = models::start_run(call, job, &request);
    Read cap_to_finish() -> SpendingCap = call.book()?.cap_to_finish(&call.library);
    Write resume_run(job: String, cap: SpendingCap, retry: bool) -> RunView =
        as_job(call, job, async |book, job| book.resume_run(cap, retry, &call.library, job).await);
    Read running_jobs() -> Vec<String> = Ok(call.jobs.lock().keys().cloned().collect());
    Write cancel_job(job: String) -> () = models::cancel(call, &job);
    Write stop_jobs() -> () = models::stop_all(call);

    // History and backups
    Read versions(subject: Versioned) -> Vec<VersionRow>;
    Read version_text(subject: Versioned, id: VersionId) -> String;
    Read compare_versions(subject: Versioned, from: Option<VersionId>, to: VersionId) -> Diff;
    Undoable restore_version(subject: Versioned, id: VersionId) -> ();
    Read deleted() -> Vec<Deleted>;
    Undoable bring_back(id: VersionId) -> Option<ChapterKey>;
    Read recent_changes() -> Vec<RecentChange>;
    Write undo() -> Reversal;
    Write redo() -> Reversal;
    Write revert(id: ChangeId) -> Reversal;
    Read backup_board() -> BackupBoard = backups::board(call);
    Write back_up() -> BackedUp = call.library.back_up(call.book()?, Timestamp::now());
    Write pause_backups(paused: bool) -> () = call.library.change_preferences(|own| own.backup.paused = paused);
    Write choose_backup_folder(prompt: String) -> () = backups::choose_folder(call, &prompt);
    Read choose_backup(prompt: String) -> Option<PathBuf> = Ok(call.host.pick_files(&prompt).into_iter().next());
    Write restore_backup(file: String) -> String = backups::restore(call, file);

    // When something is wrong
    Read doctor() -> Vec<Problem>;
    Undoable mend(repair: Mend) -> ();
    Read conflict(copy: String) -> Conflict;
    Undoable settle_conflict(copy: String, keep_copy: bool) -> ();
    Read diagnostics() -> String = Ok(call.log.diagnostics(call.open_book.as_ref()));
    Write rescue_text(place: TypedIn, text: String) -> Phrase = call.rescue()?.keep(&place, &text);
    Write withdraw_rescue(place: TypedIn) -> () = call.rescue()?.withdraw(&place);

    // Import and export
    Read choose_sources(prompt: String) -> Vec<PathBuf> = Ok(call.host.pick_files(&prompt));
    Read preview_import(request: ImportRequest) -> ImportReport = transfer::preview(call, &request);
    Read import_lines(request: ImportRequest, source: String, piece: u32) -> Vec<String> =
        transfer::lines(call, &request, &source, piece);
    Read sorting_prompt(request: ImportRequest, source: String) -> Prompt =
        call.book()?.sorting_prompt(&transfer::document(call, &request, &source)?);
    Write paste_sorting(request: ImportRequest, source: String, reply: String) -> ProposedSections =
        call.book()?.paste_sorting(&transfer::document(call, &request, &source)?, &reply);
    Write sort_by_model(job: String, request: ImportRequest, source: String) -> ProposedSections =
        models::sort(call, job, &transfer::document(call, &request, &source)?);
    Undoable import_files(request: ImportRequest) -> ImportReport =
        call.book()?.import_plan(transfer::plan(call, &request)?);
    Write import_book(request: ImportRequest, details: NewBook) -> (OpenBook, ImportReport) =
        transfer::import_book(call, &request, details);
    Write cancel_import() -> bool = Ok(call.import.lock().cancel());
    Read preview_export(request: ExportRequest) -> ExportSummary;
    Write export_book(request: ExportRequest, prompt: String) -> Option<ExportSummary> =
        transfer::export(call, &request, &prompt);
}
