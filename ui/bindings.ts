// Generated from crates/commands/src/table.rs. Do not edit.

import { read, undoable, write } from './shared/shell/send';

export const commands = {
	genres: () => read<Genre[]>("genres", {}),
	recentBooks: () => read<RecentBook[]>("recent_books", {}),
	forgetBook: (path: string) => write<null>("forget_book", {path}),
	trashBook: (path: string) => write<null>("trash_book", {path}),
	createBook: (details: NewBook) => write<OpenBook>("create_book", {details}),
	createSample: () => write<OpenBook>("create_sample", {}),
	resumeBook: () => write<OpenBook | null>("resume_book", {}),
	chooseBook: (prompt: string) => write<OpenBook | null>("choose_book", {prompt}),
	openDropped: (paths: string[]) => write<OpenBook | null>("open_dropped", {paths}),
	openRecent: (path: string) => write<OpenBook>("open_recent", {path}),
	closeBook: () => write<null>("close_book", {}),
	preferences: () => read<Preferences>("preferences", {}),
	setAppearance: (language: Language | null, theme: Theme) => write<null>("set_appearance", {language, theme}),
	numberIn: (typed: string) => read<number | null>("number_in", {typed}),
	setMenus: (language: Language, sections: MenuSection[]) => write<null>("set_menus", {language, sections}),
	status: () => read<Status>("status", {}),
	refresh: () => write<null>("refresh", {}),
	chapters: () => read<ChapterRow[]>("chapters", {}),
	openChapter: (key: ChapterKey) => read<OpenChapter>("open_chapter", {key}),
	addChapter: () => write<OpenChapter>("add_chapter", {}),
	insertChapter: (chapter: ChapterNumber, title: string) => undoable<Shifted>("insert_chapter", {chapter, title}),
	deleteChapter: (chapter: ChapterNumber) => undoable<Shifted>("delete_chapter", {chapter}),
	moveChapter: (from: ChapterNumber, to: ChapterNumber) => undoable<Shifted>("move_chapter", {from, to}),
	splitPreview: (chapter: ChapterNumber, cursor: number | null) => read<SplitPreview>("split_preview", {chapter, cursor}),
	splitChapter: (chapter: ChapterNumber, at: SplitPlace, title: string) => undoable<Shifted>("split_chapter", {chapter, at, title}),
	mergeChapters: (chapter: ChapterNumber) => undoable<Shifted>("merge_chapters", {chapter}),
	shiftWarning: (step: Reshaping) => read<Phrase | null>("shift_warning", {step}),
	chapterRow: (key: ChapterKey) => read<ChapterRow | null>("chapter_row", {key}),
	chaptersNamed: (text: string) => read<ChapterRange[]>("chapters_named", {text}),
	planInView: (chapter: ChapterNumber) => read<Plan | null>("plan_in_view", {chapter}),
	typeChapter: (key: ChapterKey, body: string, title: string | null, based_on: ChapterVersion) => write<SavedChapter>("type_chapter", {key, body, title, based_on}),
	followChapter: (key: ChapterKey, based_on: ChapterVersion) => read<ChapterKey | null>("follow_chapter", {key, based_on}),
	editsBetween: (shown: string, stored: string) => read<TextEdit[] | null>("edits_between", {shown, stored}),
	measureText: (body: string, selection: Span) => read<TextMeasure>("measure_text", {body, selection}),
	tidyText: (body: string) => read<TextEdit[]>("tidy_text", {body}),
	noteOpening: (body: string) => read<string>("note_opening", {body}),
	writingPreferences: () => read<WritingPreferences>("writing_preferences", {}),
	setWritingPreferences: (chosen: WritingPreferences | null) => write<null>("set_writing_preferences", {chosen}),
	bookmark: () => read<Bookmark | null>("bookmark", {}),
	setBookmark: (bookmark: Bookmark) => write<null>("set_bookmark", {bookmark}),
	rememberChapter: (chapter: ChapterKey) => write<null>("remember_chapter", {chapter}),
	stock: () => read<Stock>("stock", {}),
	markPublished: (chapter: ChapterNumber) => undoable<null>("mark_published", {chapter}),
	markUnpublished: (chapter: ChapterNumber) => undoable<null>("mark_unpublished", {chapter}),
	platformCopy: (key: ChapterKey, indented: boolean) => read<PlatformCopy>("platform_copy", {key, indented}),
	startVolume: (chapter: ChapterNumber, name: string) => undoable<null>("start_volume", {chapter, name}),
	renameVolume: (folder: string, name: string) => undoable<null>("rename_volume", {folder, name}),
	mergeVolume: (folder: string) => undoable<null>("merge_volume", {folder}),
	planForecast: (chapter: ChapterNumber) => read<Forecast | null>("plan_forecast", {chapter}),
	planDrift: () => read<PlanDrift | null>("plan_drift", {}),
	shiftPlans: (from: ChapterNumber, by: number) => undoable<null>("shift_plans", {from, by}),
	countSave: (typed: TypedRun[], pasted: number) => write<null>("count_save", {typed, pasted}),
	countGenerated: (count: number) => write<null>("count_generated", {count}),
	writingDay: () => read<WritingDay>("writing_day", {}),
	writingMonth: (months_back: number) => read<WritingMonth>("writing_month", {months_back}),
	loadProse: () => read<null>("load_prose", {}),
	find: (query: FindQuery) => read<Findings>("find", {query}),
	recall: (text: string, before: ChapterNumber | null, limit: number) => read<Recalled[]>("recall", {text, before, limit}),
	replace: (text: string, replacement: string, choices: ReplaceChoice[]) => undoable<Replaced>("replace", {text, replacement, choices}),
	glance: (chapter: ChapterNumber, line: string, place: Span) => read<Glance | null>("glance", {chapter, line, place}),
	previewRename: (request: RenameRequest) => read<RenamePreview>("preview_rename", {request}),
	rename: (request: RenameRequest, choices: ReplaceChoice[]) => undoable<Renamed>("rename", {request, choices}),
	storylineBoard: (listed: number) => read<StorylineBoard>("storyline_board", {listed}),
	details: () => read<BookDetails>("details", {}),
	saveDetails: (details: BookDetails, based_on: BookDetails) => write<BookDetails>("save_details", {details, based_on}),
	tuning: () => read<Tuning>("tuning", {}),
	tune: (dial: Dial, typed: string) => write<null>("tune", {dial, typed}),
	untune: (dials: Dial[]) => undoable<null>("untune", {dials}),
	styleOffers: (chapter: ChapterNumber) => read<StyleOffer[]>("style_offers", {chapter}),
	adoptStyle: (chapter: ChapterNumber, constraint: Constraint) => undoable<null>("adopt_style", {chapter, constraint}),
	documents: () => read<DocumentRow[]>("documents", {}),
	openDocument: (path: string) => read<OpenDocument>("open_document", {path}),
	saveDocument: (path: string, text: string, based_on: string) => write<SavedDocument>("save_document", {path, text, based_on}),
	createNote: (title: string) => write<OpenDocument>("create_note", {title}),
	deleteNote: (path: string) => undoable<null>("delete_note", {path}),
	planBoard: () => read<PlanBoard>("plan_board", {}),
	plan: (chapters: ChapterRange) => read<Plan>("plan", {chapters}),
	savePlan: (plan: Plan, based_on: Plan | null) => undoable<Plan>("save_plan", {plan, based_on}),
	typePlan: (plan: Plan, based_on: Plan) => write<Typed<Plan>>("type_plan", {plan, based_on}),
	castMembers: () => read<CastMember[]>("cast_members", {}),
	characterState: (name: string) => read<FieldState[]>("character_state", {name}),
	openCard: (path: string) => read<OpenCard>("open_card", {path}),
	createCard: (name: string) => write<OpenCard>("create_card", {name}),
	saveCard: (draft: OpenCard) => undoable<OpenCard>("save_card", {draft}),
	typeCard: (draft: OpenCard) => write<TypedCard>("type_card", {draft}),
	deleteCard: (path: string) => undoable<null>("delete_card", {path}),
	threadBoard: () => read<ThreadLine[]>("thread_board", {}),
	presentChapter: () => read<ChapterNumber>("present_chapter", {}),
	changeThreads: (ids: string[], change: ThreadChange) => undoable<number>("change_threads", {ids, change}),
	addThread: (row: ThreadRow) => undoable<ThreadRow>("add_thread", {row}),
	updateThread: (row: ThreadRow) => undoable<null>("update_thread", {row}),
	removeThread: (id: string) => undoable<null>("remove_thread", {id}),
	corrections: () => read<Correction[]>("corrections", {}),
	addCorrection: (correction: Correction) => undoable<null>("add_correction", {correction}),
	updateCorrection: (old: Correction, changed: Correction) => undoable<null>("update_correction", {old, changed}),
	removeCorrection: (old: Correction) => undoable<null>("remove_correction", {old}),
	storylines: () => read<Storyline[]>("storylines", {}),
	addStoryline: (line: Storyline) => undoable<Storyline>("add_storyline", {line}),
	updateStoryline: (line: Storyline) => undoable<null>("update_storyline", {line}),
	removeStoryline: (id: string) => undoable<null>("remove_storyline", {id}),
	proposeCast: () => read<ProposedName[]>("propose_cast", {}),
	adoptCast: (choices: CastChoice[], tag_lead: boolean) => undoable<Card[]>("adopt_cast", {choices, tag_lead}),
	memoryBoard: () => read<MemoryBoard>("memory_board", {}),
	entityPage: (entity: Entity) => read<EntityPage>("entity_page", {entity}),
	entityPassages: (entity: Entity, chapters: ChapterNumber[]) => read<EntityPassage[]>("entity_passages", {entity, chapters}),
	correctValue: (entity: Entity, field: string, chapter: ChapterNumber, value: string) => undoable<null>("correct_value", {entity, field, chapter, value}),
	withdrawCorrection: (entity: Entity, field: string, chapter: ChapterNumber) => undoable<null>("withdraw_correction", {entity, field, chapter}),
	pinField: (entity: Entity, field: string, pinned: boolean) => write<null>("pin_field", {entity, field, pinned}),
	mergeEntities: (entity: Entity, same_as: string) => undoable<Entity>("merge_entities", {entity, same_as}),
	partEntity: (entity: Entity) => undoable<null>("part_entity", {entity}),
	chronicle: () => read<Chronicle>("chronicle", {}),
	bonds: (chapter: ChapterNumber) => read<Bond[]>("bonds", {chapter}),
	storyParts: () => read<StoryPart[]>("story_parts", {}),
	writeDigest: (layer: Layer, last: ChapterNumber, text: string) => undoable<null>("write_digest", {layer, last, text}),
	mergeProposals: () => read<MergeProposal[]>("merge_proposals", {}),
	keepApart: (name: string, other: string) => undoable<null>("keep_apart", {name, other}),
	mergeThreads: (id: string, into: string) => undoable<null>("merge_threads", {id, into}),
	threadTrace: (id: string) => read<Recalled | null>("thread_trace", {id}),
	coreSections: () => read<CoreSection[]>("core_sections", {}),
	chooseCore: (choice: CoreChoice) => write<null>("choose_core", {choice}),
	movingIn: () => read<MovingIn>("moving_in", {}),
	movingPrompt: (order: MovingOrder) => read<MovingPrompt>("moving_prompt", {order}),
	pasteMemories: (reply: string) => undoable<Learnt>("paste_memories", {reply}),
	prep: (chapter: ChapterNumber) => read<Prep>("prep", {chapter}),
	planRecall: (chapter: ChapterNumber) => read<Recalled[]>("plan_recall", {chapter}),
	flipForecastFactor: (chapter: ChapterNumber, factor: ForecastFactor, applies: boolean) => write<null>("flip_forecast_factor", {chapter, factor, applies}),
	review: (chapter: ChapterNumber) => read<Review>("review", {chapter}),
	reviewCard: (chapter: ChapterNumber) => read<ReviewCard>("review_card", {chapter}),
	confirmCard: (chapter: ChapterNumber, answers: CardAnswers) => write<null>("confirm_card", {chapter, answers}),
	decide: (chapter: ChapterNumber, decision: Decision) => undoable<null>("decide", {chapter, decision}),
	acceptReading: (chapter: ChapterNumber) => write<null>("accept_reading", {chapter}),
	rebaseReading: (chapter: ChapterNumber) => write<null>("rebase_reading", {chapter}),
	discardReading: (chapter: ChapterNumber) => undoable<null>("discard_reading", {chapter}),
	remarks: (chapter: ChapterNumber) => read<Remarks>("remarks", {chapter}),
	typeRemarks: (chapter: ChapterNumber, typed: Remarks, based_on: Remarks) => write<Typed<Remarks>>("type_remarks", {chapter, typed, based_on}),
	plantThread: (chapter: ChapterNumber, thread: NewThread) => undoable<string>("plant_thread", {chapter, thread}),
	contractQuote: (chapter: ChapterNumber, constraint: Constraint, rationale: Rationale, due: ChapterNumber | null) => read<ContractQuote>("contract_quote", {chapter, constraint, rationale, due}),
	signAll: (chapter: ChapterNumber, all: ContractTerms[], and_finalize: boolean) => undoable<null>("sign_all", {chapter, all, and_finalize}),
	withdrawContract: (chapter: ChapterNumber, constraint: Constraint) => undoable<Contract>("withdraw_contract", {chapter, constraint}),
	finalize: (range: ChapterRange, as_is: boolean) => write<Finalized>("finalize", {range, as_is}),
	reviewTerms: () => read<ReviewTerms>("review_terms", {}),
	chooseReading: (prompt: string) => read<string | null>("choose_reading", {prompt}),
	fileReading: (chapter: ChapterNumber, reply: string) => undoable<null>("file_reading", {chapter, reply}),
	petPhrases: () => read<PetPhrase[]>("pet_phrases", {}),
	slips: (chapter: ChapterNumber) => read<Slips>("slips", {chapter}),
	dismissSlips: (chapter: ChapterNumber, subject: string, quote: string | null, everywhere: boolean) => undoable<Dismissal[]>("dismiss_slips", {chapter, subject, quote, everywhere}),
	restoreSlips: (dismissal: Dismissal) => write<null>("restore_slips", {dismissal}),
	contradictions: () => read<ContradictionBoard>("contradictions", {}),
	verifyPrompt: (chapter: ChapterNumber) => read<Prompt>("verify_prompt", {chapter}),
	pasteVerification: (chapter: ChapterNumber, reply: string) => undoable<Verified>("paste_verification", {chapter, reply}),
	verifyChapter: (job: string, chapter: ChapterNumber) => write<Verified>("verify_chapter", {job, chapter}),
	placeOf: (chapter: ChapterNumber, quote: string) => read<Span | null>("place_of", {chapter, quote}),
	retcon: (chapter: ChapterNumber) => read<Retcon>("retcon", {chapter}),
	retconOfDeleting: (chapter: ChapterNumber) => read<Retcon>("retcon_of_deleting", {chapter}),
	retcons: () => read<RetconRow[]>("retcons", {}),
	tickRetcon: (chapter: ChapterNumber, ids: string[], done: boolean) => write<null>("tick_retcon", {chapter, ids, done}),
	rebaseRetcon: (chapter: ChapterNumber, ids: string[]) => undoable<null>("rebase_retcon", {chapter, ids}),
	finishRetcon: (chapter: ChapterNumber) => undoable<null>("finish_retcon", {chapter}),
	pullBoard: () => read<PullBoard>("pull_board", {}),
	appearances: () => read<Appearances[]>("appearances", {}),
	endingToTag: (chapter: ChapterNumber) => read<EndingToTag>("ending_to_tag", {chapter}),
	tagEnding: (chapter: ChapterNumber, hook: HookTag | null) => write<null>("tag_ending", {chapter, hook}),
	debtBoard: () => read<DebtBoard>("debt_board", {}),
	debtStatement: (key: DebtKey) => read<StatementEntry[]>("debt_statement", {key}),
	amendDebt: (key: DebtKey, action: AmendmentAction, note: string) => undoable<Debt>("amend_debt", {key, action, note}),
	revokeAmendment: (key: DebtKey, line: StatementLine) => undoable<Debt>("revoke_amendment", {key, line}),
	modelPresets: () => read<Preset[]>("model_presets", {}),
	modelUrl: (profile: ModelProfile, initial: ModelProfile) => read<ModelUrl>("model_url", {profile, initial}),
	models: () => read<Models>("models", {}),
	saveModel: (profile: ModelProfile, key: string | null, language: Language) => write<ModelProfile>("save_model", {profile, key, language}),
	removeModel: (id: string) => write<null>("remove_model", {id}),
	chooseModel: (role: ModelRole, id: string | null) => write<null>("choose_model", {role, id}),
	serviceModels: (profile: ModelProfile, key: string | null, language: Language) => read<string[]>("service_models", {profile, key, language}),
	testModel: (profile: ModelProfile, key: string | null, language: Language) => read<Phrase>("test_model", {profile, key, language}),
	draftCandidates: (chapter: ChapterNumber) => read<DraftCandidate[]>("draft_candidates", {chapter}),
	acceptCandidate: (chapter: ChapterNumber, id: string) => undoable<null>("accept_candidate", {chapter, id}),
	discardCandidate: (chapter: ChapterNumber, id: string) => undoable<null>("discard_candidate", {chapter, id}),
	trimmedLines: (chapter: ChapterNumber) => read<string[]>("trimmed_lines", {chapter}),
	keptReplies: (step: ModelStep, chapter: ChapterNumber | null) => read<KeptReply[]>("kept_replies", {step, chapter}),
	keptRewrites: (chapter: ChapterNumber) => read<Edited[]>("kept_rewrites", {chapter}),
	keepReply: (step: ModelStep, chapter: ChapterNumber | null, text: string, why: Fault | null) => write<null>("keep_reply", {step, chapter, text, why}),
	clearReplies: (step: ModelStep, chapter: ChapterNumber | null) => write<null>("clear_replies", {step, chapter}),
	discardKept: (id: string) => write<null>("discard_kept", {id}),
	readingPrompt: (chapter: ChapterNumber) => read<Prompt>("reading_prompt", {chapter}),
	editPrompt: (chapter: ChapterNumber, request: EditRequest) => read<Prompt>("edit_prompt", {chapter, request}),
	pasteEdit: (chapter: ChapterNumber, request: EditRequest, reply: string) => write<Edited>("paste_edit", {chapter, request, reply}),
	lastRun: () => read<RunView | null>("last_run", {}),
	dismissRun: () => write<null>("dismiss_run", {}),
	usage: () => read<UsageBook>("usage", {}),
	ownTemplate: (kind: PromptKind) => write<string>("own_template", {kind}),
	draftPrompt: (chapter: ChapterNumber, length: number | null, continues: string | null) => read<Prompt>("draft_prompt", {chapter, length, continues}),
	pasteDraft: (chapter: ChapterNumber, length: number | null, continues: string | null, reply: string) => undoable<Drafted>("paste_draft", {chapter, length, continues, reply}),
	draftChapter: (job: string, chapter: ChapterNumber, length: number | null, continues: string | null) => undoable<Drafted>("draft_chapter", {job, chapter, length, continues}),
	readChapter: (job: string, chapter: ChapterNumber) => write<Spent>("read_chapter", {job, chapter}),
	editByModel: (job: string, chapter: ChapterNumber, request: EditRequest) => write<Edited>("edit_by_model", {job, chapter, request}),
	estimateRun: (request: RunRequest) => read<RunEstimate>("estimate_run", {request}),
	startRun: (job: string, request: RunRequest) => write<RunView>("start_run", {job, request}),
	capToFinish: () => read<SpendingCap>("cap_to_finish", {}),
	resumeRun: (job: string, cap: SpendingCap, retry: boolean) => write<RunView>("resume_run", {job, cap, retry}),
	runningJobs: () => read<string[]>("running_jobs", {}),
	cancelJob: (job: string) => write<null>("cancel_job", {job}),
	stopJobs: () => write<null>("stop_jobs", {}),
	versions: (subject: Versioned) => read<VersionRow[]>("versions", {subject}),
	versionText: (subject: Versioned, id: VersionId) => read<string>("version_text", {subject, id}),
	compareVersions: (subject: Versioned, from: VersionId | null, to: VersionId) => read<Diff>("compare_versions", {subject, from, to}),
	restoreVersion: (subject: Versioned, id: VersionId) => undoable<null>("restore_version", {subject, id}),
	deleted: () => read<Deleted[]>("deleted", {}),
	bringBack: (id: VersionId) => undoable<ChapterKey | null>("bring_back", {id}),
	recentChanges: () => read<RecentChange[]>("recent_changes", {}),
	undo: () => write<Reversal>("undo", {}),
	redo: () => write<Reversal>("redo", {}),
	revert: (id: ChangeId) => write<Reversal>("revert", {id}),
	backupBoard: () => read<BackupBoard>("backup_board", {}),
	backUp: () => write<BackedUp>("back_up", {}),
	pauseBackups: (paused: boolean) => write<null>("pause_backups", {paused}),
	chooseBackupFolder: (prompt: string) => write<null>("choose_backup_folder", {prompt}),
	chooseBackup: (prompt: string) => read<string | null>("choose_backup", {prompt}),
	restoreBackup: (file: string) => write<string>("restore_backup", {file}),
	doctor: () => read<Problem[]>("doctor", {}),
	mend: (repair: Mend) => undoable<null>("mend", {repair}),
	conflict: (copy: string) => read<Conflict>("conflict", {copy}),
	settleConflict: (copy: string, keep_copy: boolean) => undoable<null>("settle_conflict", {copy, keep_copy}),
	diagnostics: () => read<string>("diagnostics", {}),
	rescueText: (place: TypedIn, text: string) => write<Phrase>("rescue_text", {place, text}),
	withdrawRescue: (place: TypedIn) => write<null>("withdraw_rescue", {place}),
	chooseSources: (prompt: string) => read<string[]>("choose_sources", {prompt}),
	previewImport: (request: ImportRequest) => read<ImportReport>("preview_import", {request}),
	importLines: (request: ImportRequest, source: string, piece: number) => read<string[]>("import_lines", {request, source, piece}),
	sortingPrompt: (request: ImportRequest, source: string) => read<Prompt>("sorting_prompt", {request, source}),
	pasteSorting: (request: ImportRequest, source: string, reply: string) => write<ProposedSections>("paste_sorting", {request, source, reply}),
	sortByModel: (job: string, request: ImportRequest, source: string) => write<ProposedSections>("sort_by_model", {job, request, source}),
	importFiles: (request: ImportRequest) => undoable<ImportReport>("import_files", {request}),
	importBook: (request: ImportRequest, details: NewBook) => write<[OpenBook, ImportReport]>("import_book", {request, details}),
	cancelImport: () => write<boolean>("cancel_import", {}),
	previewExport: (request: ExportRequest) => read<ExportSummary>("preview_export", {request}),
	exportBook: (request: ExportRequest, prompt: string) => write<ExportSummary | null>("export_book", {request, prompt}),
};

export const lookups = ["genres", "planInView", "loadProse", "tuning", "documents", "storylines", "coreSections", "reviewTerms", "modelPresets", "models", "keptRewrites"];

export type Absence = {
	name: string,
	last_seen: ChapterNumber,
	chapters_away: number,
	stretches: ChapterRange[],
};

export type Action = "set" | "inc" | "add" | "remove";

export type AmendmentAction = { action: "settle" } | { action: "extend"; due_chapter: ChapterNumber } | { action: "write_off" };

/**  Ten-thousandths, so that every machine gets the same ledger. In files and JSON it is a decimal number. */
export type Amount = number;

/**  A place in the text, with enough words to find it again after the text has changed. */
export type Anchor = {
	from: number,
	/**  The text just before it. A cursor has no passage, so only this can find it. */
	lead: string,
	passage: string,
};

export type Appearances = {
	name: string,
	/**  The unbroken stretches of chapters in which the character appears. */
	stretches: ChapterRange[],
};

/**  What a lasting fact tells. */
export type Aspect = "外貌" | "年龄" | "来历" | "亲属" | "口吻" | "数目" | "方位" | "物件" | "规则" | "往事" | "秘密" | "承诺" | 
/**  When the chapter takes place in the story. */
"时间" | 
/**  The fact's text is another name for its subject. */
"同一";

export type Attention = {
	finding: Phrase,
	advice: Phrase,
	lead: AttentionLead,
};

export type AttentionLead = { to: "chapter"; chapter: ChapterNumber } | { to: "tagging" };

export type BackedUp = {
	backup: Backup,
	/**  The latest backup was already the same as the book, so none was written. */
	unchanged: boolean,
};

export type Backend = "openai" | "anthropic" | "gemini" | "ollama" | "opencode";

export type Backup = {
	file: string,
	title: string,
	/**  RFC 3339. */
	at: string,
	kilobytes: number,
	/**  Names the files that could not be read, and are not in it. */
	incomplete: Fault | null,
};

export type BackupBoard = {
	folder: string,
	paused: boolean,
	/**  The open book's or, at the shelf, every book's. */
	backups: Backup[],
};

export type BackupPreferences = {
	/**  Only the automatic backups stop. */
	paused: boolean,
	/**  `None` is a folder in the author's documents. */
	folder: string | null,
};

export type BalanceHistory = {
	/**  The chapter of the first debt, and of each series' first balance. */
	first: ChapterNumber,
	/**  Only the constraints that were ever waived. */
	series: BalanceSeries[],
};

export type BalanceSeries = {
	constraint: Constraint,
	/**  At the end of each chapter. */
	balances: Amount[],
};

/**  How one person stands to another. */
export type Bond = {
	from: string,
	to: string,
	nature: string,
	/**  None if it holds from the start of the book. */
	since: ChapterNumber | null,
	quote: string,
};

export type BookDetails = {
	/**  If empty, the folder's name. */
	title: string,
	/**  A genre's id. */
	genre: string,
	chapter_length: number,
	daily_length: number,
	/**  The most tokens that a brief may cost. */
	budget: number,
	/**  How many earlier chapters a drafting prompt holds whole. */
	whole_chapters: number,
};

/**  Where the author stopped writing. */
export type Bookmark = {
	chapter: ChapterKey,
	/**  In UTF-16 code units. */
	offset: number,
};

export type Brief = {
	chapter: ChapterNumber,
	/**  The budgeted text, for a prompt or the clipboard. */
	markdown: string,
	tokens: number,
	budget: number,
	over_budget: boolean,
	shares: BriefShare[],
	/**  A line for each thing that the budget cut from `markdown`. */
	left_out: BriefCut[],
	characters: BriefCharacter[],
	/**  They count as character state does, and are never cut either. */
	pinned: BriefPin[],
	/**  Those that fit, most pressing first. */
	threads: BriefThread[],
	threads_omitted: number,
	omitted_threads: BriefThread[],
	plan: BriefPlan | null,
	/**  None at the start of the book. */
	previous: BriefPrevious | null,
	/**  The author profile and the style guide, for chapter 1. */
	guides: BriefGuide[],
	corrections: WeightedCorrection[],
	missing: MissingInput[],
	/**  The main outline from two chapters before to two after. It and the fields below are outside the budget. */
	outline: string,
	related: RelatedSection[],
	retention: Forecast,
	drop_offs: DropOff[],
};

export type BriefChange = {
	chapter: ChapterNumber,
	text: string,
	/**  It comes from a chapter that is not finalized yet. */
	pending: boolean,
};

/**  A character as the chapter begins. What is not known is empty. */
export type BriefCharacter = {
	name: string,
	lead: boolean,
	/**  False for someone who is listed only as a lead, or for being in a closing scene that the plan leaves behind. */
	is_expected: boolean,
	identity: string,
	place: string,
	condition: string,
	feeling: string,
	latest_change: BriefChange | null,
};

export type BriefCut = {
	section: BriefSection,
	message: Phrase,
};

export type BriefGuide = {
	label: Phrase,
	text: string,
	/**  What `markdown` keeps of it, when that is not all. */
	excerpt: string | null,
};

export type BriefHook = {
	/**  As authors say it: 悬念钩. */
	kind: Phrase,
	quote: string,
	promise: string | null,
	/**  Only the built-in reader says so. */
	guessed: boolean,
};

/**  A field that the author has pinned, as the chapter begins. */
export type BriefPin = {
	slot: Slot,
	value: string,
	chapter: ChapterNumber | null,
	pending: boolean,
};

export type BriefPlan = {
	title: string,
	text: string,
	/**  What `markdown` keeps of it, when that is not all. */
	excerpt: string | null,
	instruction: string,
	/**  The chapter has no plan of its own, and this is the main outline's passage. */
	from_outline: boolean,
	/**  The people whom it calls by a nickname. */
	meant: string[],
};

export type BriefPrevious = {
	/**  The last written chapter, whose ending and hook these are. */
	chapter: ChapterNumber,
	carry_forward: string[],
	ending: string,
	hook: BriefHook | null,
	/**  The plot position: the last three chapters, oldest first. */
	position: BriefRecap[],
	/**  How many of those, from the oldest, `markdown` has no room for. */
	recaps_left_out: number,
	active: string[],
	/**  `markdown` keeps only the ending and its hook. */
	trimmed: boolean,
};

export type BriefRecap = {
	chapter: ChapterNumber,
	title: string,
	gist: string,
};

export type BriefSection = "characters" | "threads" | "plan" | "previous" | "guides" | "corrections";

export type BriefShare = {
	section: BriefSection,
	label: Phrase,
	share: number,
	used: number,
};

export type BriefThread = {
	id: string,
	content: string,
	news: ThreadNews | null,
	tier: Tier,
	class: ThreadClass,
	planted_chapter: ChapterNumber | null,
	last_touched: ChapterNumber | null,
	target: ChapterRange | null,
	target_text: string,
	/**  Chapters to the end of its target; negative once that has passed. */
	remaining: number | null,
	/**  Untouched for more than 30 chapters, not counting those that nobody has read. */
	neglected: boolean,
	recently_touched: boolean,
	in_plan: boolean,
	/**  The points that the last chapter's reader handed on name it, and so say how it stands. */
	handed_on: boolean,
};

export type CalendarDay = {
	day: number,
	tally: Tally,
	goal_met: boolean,
	is_today: boolean,
};

export type Candidate<Kind> = {
	kind: Kind,
	quote: string,
	span: Span | null,
	ticked: boolean,
};

/**  A card without its free text. */
export type Card = {
	name: string,
	aliases: string[],
	/**  Names that older records may still use. */
	former_names: string[],
	tags: string[],
	/**  The last chapter in which the character takes part. */
	until: ChapterNumber | null,
	/**  The chapter at whose end `state` holds; without one it holds from the start. */
	as_of: ChapterNumber | null,
	/**  The fields that hold from the start in spite of `as_of`. */
	undated: string[],
	state: CardField[],
};

export type CardAnswers = {
	hook: HookChoice | null,
	opening: Opening | null,
	payoffs: Ticked<PayoffKind>[],
	cool_points: Ticked<CoolPointKind>[],
	threads: ThreadMark[],
	/**  The proposed changes of state that are true. */
	changes: ObservationId[],
	note: string,
	transition: boolean,
};

export type CardChange = {
	id: ObservationId,
	description: Phrase,
	quote: string,
	span: Span | null,
};

export type CardField = {
	field: string,
	value: string,
};

export type CardThread = {
	id: string,
	content: string,
	class: ThreadClass | null,
	/**  What the chapter does to it. */
	status: ThreadStatus | null,
	quote: string,
	span: Span | null,
};

/**  A name that the author has ticked. */
export type CastChoice = {
	name: string,
	/**  The chosen name whose alias this is. Without one, it gets a card. */
	alias_of: string | null,
	mentions: number,
};

export type CastMember = {
	path: string,
	name: string,
	aliases: string[],
	lead: boolean,
	/**  False once switched off, or past their last chapter. */
	takes_part: boolean,
	/**  The one whom the author has merged them into. */
	same_as: string | null,
};

export type Category = "hook" | "payoff" | "cool_point" | "issue" | "op" | "fact" | "expectation";

export type Cause = {
	kind: CauseKind,
	label: Phrase,
};

export type CauseKind = "typing" | 
/**  The book's first files, which no undo takes away. */
"create" | "edit" | "reading" | "review" | "finalize" | "contract" | "import" | "shift" | "replace" | "model" | 
/**  An earlier version was brought back. */
"restore" | 
/**  A change that another program made. */
"outside" | 
/**  An undo or a redo. */
"undo";

/**
 *  The name of a change's file: its number, then a random tag, since two computers that sync a book may use the same
 *  number. Any name that starts with a number is accepted, so a file renamed by a sync tool is still read.
 */
export type ChangeId = string;

export type Changed = {
	/**  Its own in this process, so that news which arrives twice is acted on once. */
	serial: number,
	/**  None unless an undo could name it. */
	id: ChangeId | null,
	/**  None when another program did it. */
	cause: CauseKind | null,
	/**
	 *  If it touched nothing but the text of chapters and the day's count, these are the chapters.
	 *  None means that anything may have changed.
	 */
	only_text_of: ChapterKey[] | null,
	renumbered: Renumbered[],
};

/**  A place in reading order. `extra` is 0 for a chapter, and counts the unnumbered pieces (番外, notices) after it. */
export type ChapterKey = {
	number: ChapterNumber,
	extra: number,
};

/**  A chapter that touches another line outside their convergence. */
export type ChapterLeak = {
	chapter: ChapterNumber,
	title: string,
	storyline: string,
	/**  Why a model or the author calls it a violation of LS-005. Without it, there are only mentions. */
	violation: string | null,
	cross_references: CrossReference[],
};

/**  The number in a chapter's file name. It runs through the book; the prologue is 0. */
export type ChapterNumber = number;

/**  The first and the last chapter, both included. In JSON it is `[first, last]`. */
export type ChapterRange = [ChapterNumber, ChapterNumber];

export type ChapterRow = {
	key: ChapterKey,
	/**  None for 番外 and notices. */
	number: ChapterNumber | null,
	title: string,
	/**  None until it is written. */
	path: string | null,
	volume: string | null,
	length: number,
	han: number,
	stage: Stage,
	/**  As judged when it was finalized. */
	verdict: Verdict | null,
	passed: boolean | null,
	/**  Whether a model or the author went through its reading. */
	reviewed: boolean,
	/**  Readers have it, whatever its stage. */
	published: boolean,
};

export type ChapterUsage = {
	/**  None for the deleted chapters together. */
	chapter: ChapterNumber | null,
	spent: Spent,
};

/**
 *  Opaque to the window. It holds the heading and the body, which is enough to know the chapter again after it has
 *  been renumbered, to put it back if its file has gone, and to merge typing with an outside edit.
 */
export type ChapterVersion = string;

/**  Each list is in story order, and has the superseded too. */
export type Chronicle = {
	times: KnownFact[],
	promises: KnownFact[],
	secrets: KnownFact[],
};

export type ColumnChoice = {
	/**  As the table's header has it. */
	label: string,
	/**  The Chinese name of one of [`TableKind::meanings`]. With none, the column is kept but not read. */
	meaning: string | null,
};

/**  A character who appears in the same chapters. */
export type Companion = {
	name: string,
	chapters: number,
};

/**  Where in the preview a concern is settled. */
export type ConcernPlace = "options" | "clashes" | "chapters" | { source: string };

/**  Both sides of a conflict. */
export type Conflict = {
	copy: ConflictSide,
	/**  None if it cannot be told which of the book's files this is a copy of. */
	original: ConflictSide | null,
};

export type ConflictLine = {
	text: string,
	/**  The other side has no such line. */
	differs: boolean,
};

export type ConflictSide = {
	path: string,
	lines: ConflictLine[],
};

export type ConsistencyIssue = {
	id: ObservationId,
	kind: string,
	quote: string,
	against: string,
	description: string,
	suggestion: string,
};

/**  The soft constraints. */
export type Constraint = "SOFT_HOOK_STRENGTH" | "SOFT_HOOK_TYPE" | "SOFT_MICROPAYOFF" | "SOFT_PATTERN_REPEAT" | "SOFT_EXPECTATION_OVERLOAD";

/**  Names a file's exact bytes, in 32 hexadecimal digits. */
export type ContentHash = string;

/**  A signed contract. Its principal and interest are fixed when it is signed. */
export type Contract = {
	constraint_type: Constraint,
	rationale_type: Rationale,
	rationale_text: string,
	payback_plan: string,
	due_chapter: ChapterNumber,
	principal: Amount,
	interest: Amount,
	/**  The finding that it waives. */
	finding: Phrase,
};

export type ContractOffer = {
	constraint: Constraint,
	finding: Phrase,
	rationales: RationaleOffer[],
	payback_plan: Phrase,
	due_chapter: ChapterNumber,
	/**  The contract as signed, while it can still be changed. */
	signed: Contract | null,
	/**  The other contracts that the chapter needs to pass. */
	needs_too: Constraint[],
	/**  With those and this one, it passes. */
	suffices: boolean,
};

/**  What a contract would cost. */
export type ContractQuote = {
	principal: Amount,
	due_chapter: ChapterNumber,
	/**  The balance in the due chapter, if nothing is repaid. */
	at_due: Amount,
	cap: Amount,
	/**  What repays it in the next chapter, and in the due one, counting the debts that come first. */
	remedy_next: Phrase,
	remedy_at_due: Phrase,
};

export type ContractStatus = "pending" | "overdue" | "fulfilled" | "cancelled" | "lapsed";

/**  What the author fills in. */
export type ContractTerms = {
	constraint_type: Constraint,
	rationale_type: Rationale,
	rationale_text: string,
	payback_plan: string,
	/**  By default the end of the genre's payback window. */
	due_chapter: ChapterNumber | null,
};

export type ContradictedChapter = {
	chapter: ChapterNumber,
	title: string,
	slips: SlipView[],
};

/**  The whole book's contradictions, as a list to work through. */
export type ContradictionBoard = {
	/**  How many chapters are verified as they stand, and how many could be. */
	verified: number,
	total: number,
	/**  The first that is not. */
	next: ChapterNumber | null,
	/**  Those that have any, in order. */
	chapters: ContradictedChapter[],
};

export type CoolPointKind = "装逼打脸" | "扮猪吃虎" | "越级反杀" | "打脸权威" | "反派翻车" | "甜蜜超预期" | "迪化误解" | "身份掉马";

export type CoreChoice = {
	path: string,
	title: string,
	chosen: boolean,
};

/**  A headed section of a settings file. */
export type CoreSection = {
	path: string,
	title: string,
	/**  As much of it as a prompt takes. */
	text: string,
	chosen: boolean,
};

export type Correction = {
	chapter: ChapterNumber,
	kind: CorrectionKind,
	/**  The 对象 cell; empty when there is none. */
	subject: string,
	description: string,
	remedy: string,
};

export type CorrectionKind = "剧情逻辑" | "人物一致性" | "设定冲突" | "文笔";

export type CorrectionOffer = {
	issue: ObservationId,
	row: Correction,
	/**  The log already has it. */
	logged: boolean,
};

export type CrossReference = {
	entity: string,
	/**  The id of the line that it belongs to, and that line's name. */
	source_storyline: string,
	source_name: string,
	/**  The sentence that mentions it. */
	context: string,
};

export type Debt = {
	source_chapter: ChapterNumber,
	constraint_type: Constraint,
	principal: Amount,
	balance: Amount,
	/**  After any extension; the contract keeps the one that was signed. */
	due_chapter: ChapterNumber,
	status: DebtStatus,
	contract_status: ContractStatus,
	/**  It has stopped growing. */
	at_cap: boolean,
	contract: Contract,
	statement: StatementLine[],
};

export type DebtBoard = {
	/**  The last finalized chapter, at which the ledger stands. */
	at: ChapterNumber | null,
	/**  The chapter that the remedies speak of. A debt due before it is overdue. */
	next_chapter: ChapterNumber,
	open: DebtSum,
	overdue: DebtSum,
	/**  The nearest due chapter of the debts that are not overdue, and what is due there. */
	next_due: [ChapterNumber, DebtSum] | null,
	history: BalanceHistory,
	/**  Open debts by due chapter, then contracts that wait for finalizing, then closed ones, the latest first. */
	rows: DebtRow[],
};

export type DebtDue = {
	/**  What the chapter must do to repay it. */
	remedy: Phrase,
} & Debt;

/**  Names a debt. The constraint may be left out where the chapter has only one. */
export type DebtKey = {
	chapter: ChapterNumber,
	constraint: Constraint | null,
};

export type DebtRow = {
	chapter: ChapterNumber,
	contract: Contract,
	rationale_label: Phrase,
	/**  None until its chapter is finalized. */
	status: ContractStatus | null,
	status_label: Phrase,
	balance: Amount,
	/**  After any extension. */
	due_chapter: ChapterNumber,
	at_cap: boolean,
	/**  What the next chapter must do to repay it. Only an open debt has one. */
	remedy: Phrase | null,
	/**  The due chapter to offer for an extension: one more payback window. */
	extension: ChapterNumber,
};

export type DebtStatus = "active" | "overdue" | "paid" | "written_off";

export type DebtSum = {
	count: number,
	balance: Amount,
};

export type Decision = { decision: "hook"; hook: HookChoice } | { decision: "no_hook" } | { decision: "opening"; opening: Opening | null } | { decision: "payoff"; payoff: Ticked<PayoffKind> } | { decision: "cool_point"; point: Ticked<CoolPointKind> } | 
/**  A thread's id, or a new thread's short name. */
{ decision: "thread"; mark: ThreadMark } | { decision: "change"; scope: Scope; name: string; field: string; action: Action; value: string; quote: string } | { decision: "fact"; fact: FactNote } | { decision: "strike"; id: ObservationId } | 
/**  Counts a guess, or an observation whose quotation was not found. */
{ decision: "confirm"; id: ObservationId } | 
/**  Takes back a strike or a confirmation. */
{ decision: "restore"; id: ObservationId } | { decision: "evidence"; question: Question; quote: string } | { decision: "cuts_away"; on: boolean } | { decision: "transition"; on: boolean } | 
/**  None goes back to the reader's. */
{ decision: "summary"; text: string | null } | { decision: "note"; text: string } | { decision: "storyline"; id: string | null } | { decision: "leak"; call: LeakCall | null } | 
/**  What an unknown name or thread means; none leaves it new. */
{ decision: "same_as"; name: string; known: string | null };

export type Deleted = {
	/**  Its last text. */
	id: VersionId,
	/**  The place to which a chapter comes back. `None` for a card, a note or a conflict copy. */
	key: ChapterKey | null,
	path: string,
	title: string,
	length: number,
	/**  RFC 3339: when it was deleted or, if another program did that, when it was last saved. */
	at: string,
	/**  Bringing it back moves the later chapters up. */
	shifted: boolean,
	/**  What the author should know first: that readers have some of those, or that references will not follow. */
	warning: Phrase | null,
};

/**  One value of a profile, by its key in `book.toml`. */
export type Dial = "hooks" | "hook_baseline" | "payoffs" | "transition_payoffs" | "expectations" | "longest_run" | "transitions_in_a_row" | "stagnation" | "debt_multiplier" | "interest" | "payback_window" | "rationales";

export type DialLine = {
	dial: Dial,
	label: Phrase,
	/**  As it would be typed. None for a choice or a list. */
	number: string | null,
	/**  The genre's own value, in words. */
	usual: Phrase,
	tuned: boolean,
};

/**  The parts that are not added make up the old text, and those that are not removed the new. */
export type Diff = {
	parts: DiffPart[],
	removed: number,
	added: number,
};

export type DiffKind = "same" | "removed" | "added";

export type DiffPart = {
	kind: DiffKind,
	text: string,
};

/**  The author's word that a slip is none (`记录/不算错.json`). It names no chapter, so it outlasts any renumbering. */
export type Dismissal = {
	rule: SlipRule,
	subject: string,
	/**  The one passage that is in order. Without it, the rule leaves the subject alone in the whole book. */
	quote?: string | null,
};

export type DismissedSlip = {
	slip: SlipView,
	by: Dismissal,
};

/**  The documents of free text. */
export type DocumentKind = "main_outline" | "world" | "timeline" | "style" | "author" | "words" | "note";

export type DocumentRow = {
	path: string,
	title: string,
	kind: DocumentKind,
	length: number,
};

/**  Some lines of a document, counted from 1, and what they are taken for. */
export type DocumentSection = {
	first: number,
	last: number,
	title: string,
	kind: SourceKind,
};

/**  The answer of a command that writes. */
export type Done<T> = {
	value: T,
	/**  What an undo would name. `None` if the command changed nothing, or only saved typing. */
	change: ChangeId | null,
	/**  What it did to the book, in order. */
	changes: Changed[],
};

export type DoubtfulHit = {
	/**  Counted from 0. */
	nth: number,
	/**  The longer word that it may be part of. */
	word: string,
};

/**  A longer word that the name may be no more than a part of. */
export type DoubtfulWord = {
	word: string,
	count: number,
	/**  Where it first stands. */
	path: string,
	example: Hit,
};

export type DraftCandidate = {
	id: string,
	text: string,
	length: number,
	/**  Why it stops short. */
	incomplete: Fault | null,
	/**  Why the author should look at it first, if it is whole. */
	doubt: Fault | null,
	/**  The lines of the reply that were taken for talk or headings. */
	trimmed: string[],
	/**  From the chapter's prose as it is now. */
	diff: Diff,
};

export type Drafted = {
	chapter: ChapterNumber,
	length: number,
	/**  Its id, or None if the draft was written into the empty chapter. */
	candidate: string | null,
	/**  Why it stops short. */
	incomplete: Fault | null,
	/**  Why the author should look at it first, if it is whole. */
	doubt: Fault | null,
	/**  The lines of the reply that were taken for talk or headings. */
	trimmed: string[],
	spent: Spent,
};

export type DropOff = {
	place: DropOffPlace,
	label: Phrase,
	/**  In characters from the start of the prose. */
	from: number,
	to: number,
	risk: DropOffRisk,
	suggestion: Phrase,
	/**  The words of the plan or the text that the risk rests on. */
	evidence: string | null,
	/**  Its place in the chapter's body, when it was judged on the text. */
	span: Span | null,
};

export type DropOffPlace = "opening" | "preview" | "middle" | "late" | "ending";

export type DropOffRisk = "low" | "medium" | "high";

export type EditRequest = {
	/**  In the editor's text. An empty one is a cursor to continue from. */
	span: Span,
	/**  The finding to mend, if that is the aim. */
	finding: string,
	instruction: string,
};

export type Edited = {
	/**  For [`Book::discard_kept`]. */
	id: string,
	anchor: Anchor,
	finding: string,
	/**  To stand in place of the anchor's passage. */
	text: string,
	diff: Diff,
	/**  The lines of the reply that were taken for talk. */
	trimmed: string[],
	/**  Why it stops short. */
	incomplete: Fault | null,
	spent: Spent,
};

export type EndingToTag = {
	/**  What leads up to `passage`. */
	lead_in: string,
	/**  Where the hook is, or would be. */
	passage: string,
	/**  As the built-in reader guesses, likeliest first. */
	hook_order: HookKind[],
};

/**  A character, an item, a place, a faction, or the world, whose name is empty. */
export type Entity = {
	scope: Scope,
	name: string,
};

export type EntityCard = {
	name: string,
	path: string,
	notes: string,
};

export type EntityPage = {
	entity: Entity,
	aliases: string[],
	tags: string[],
	/**  The names that were merged into this one. */
	merged: string[],
	/**  Its own card, then those of the merged. */
	cards: EntityCard[],
	written: ChapterRange | null,
	/**  The last chapter that is not still being written. A correction dated here reaches the brief in hand. */
	last_finished: ChapterNumber | null,
	/**  Every field that has had a value, in the order in which they first did. */
	fields: string[],
	pinned: string[],
	/**  In story order: its own changes and, for a thing, those by which someone gains, loses or reaches it. */
	history: Turn[],
	/**  The unbroken runs of chapters in which it appears. */
	stretches: ChapterRange[],
	chapters: number,
	ties: Tie[],
	companions: Companion[],
	first_description: Recalled | null,
	last_sighting: Recalled | null,
	/**  In story order, the superseded too: those about it, and the secrets that it knows. */
	facts: KnownFact[],
};

/**  A quotation in three parts, of which the middle one is the name. */
export type EntityPassage = {
	chapter: ChapterNumber,
	title: string,
	before: string,
	name: string,
	after: string,
};

export type EntityRow = {
	entity: Entity,
	aliases: string[],
	lead: boolean,
	/**  In how many chapters it appears. */
	chapters: number,
};

/**  What the page hears without asking. */
export type Event = { name: "book_changed"; news: Changed } | 
/**  Wholly, or for some files. */
{ name: "backup_failed"; news: Fault } | { name: "import_advanced"; news: ImportProgress } | { name: "model_advanced"; news: {
	job: string,
	progress: ModelProgress,
} } | 
/**  The name of the job. */
{ name: "model_ended"; news: string } | { name: "menu_chosen"; news: string };

export type ExportFormat = "txt" | 
/**  A folder with a TXT file per chapter. */
"chapters" | "docx" | "epub";

export type ExportRequest = {
	format: ExportFormat,
	/**  None for all that is written. */
	range: ChapterRange | null,
	/**  A volume's number, name or folder. */
	volume: string | null,
	indent: boolean,
};

/**  What an export holds. */
export type ExportSummary = {
	/**  Where it went; in a preview, the name proposed for it. */
	path: string,
	/**  Those with text, 楔子 and 番外 among them. */
	chapters: number,
	/**  Of the text as it goes out. */
	length: number,
	/**  The chapters without text, each of which is marked in its place. */
	gaps: ChapterNumber[],
	/**  Runs of such chapters that are too long to mark one by one. */
	long_gaps: ChapterRange[],
	/**  Names the notes and blocks of data that stay behind. */
	notes: Phrase | null,
	/**  The files that may hold story and are not in it, each with the reason. */
	left_out: Problem[],
};

/**  A lasting fact as the author notes it. What does not apply is empty. */
export type FactNote = {
	about: string,
	kind: Scope,
	aspect: Aspect,
	text: string,
	known_by: string[],
	due: string,
	/**  The text of an earlier fact that this one supersedes. */
	replaces: string,
	because: string,
	quote: string,
};

export type FactorReading = {
	factor: ForecastFactor,
	label: Phrase,
	multiplier: number,
	applies: boolean,
	/**  The author's word differs from what the plan suggests. */
	flipped: boolean,
	/**  The plan's words that set it off, or that ruled it out. */
	evidence: string | null,
};

/**  Each area lists its errors in one [`faults!`](crate::faults) table. */
export type Fault = {
	/**  Stable, for programs and tests: `chapter_missing`. */
	code: string,
	/**  The cause and the place. */
	message: Phrase,
	/**  What to do next. */
	advice: Phrase | null,
};

export type FieldState = {
	field: string,
	value: string,
	/**  The chapter that set it; none for a card's value. */
	chapter: ChapterNumber | null,
	quote: string,
	/**  It comes from a reading that is not finalized yet. */
	pending: boolean,
	/**  The author corrected it at that chapter. */
	corrected: boolean,
};

export type FileChoice = {
	/**  The file's name in the preview. A folder's gives `left_out` and `kind` to all that is in it. */
	source: string,
	left_out: boolean,
	kind: SourceKind | null,
	encoding: string | null,
	split: number | null,
	/**  In the order in which they were made. */
	recuts: Recut[],
	columns: ColumnChoice[],
	/**  Names that were taken for people, and are not. */
	not_people: string[],
	/**  The sections that are of another kind than was guessed. */
	sections: DocumentSection[],
};

export type Finalized = {
	chapters: FinalizedChapter[],
	/**  Why it stopped at the next chapter, if it did. */
	refusal: Fault | null,
};

export type FinalizedChapter = {
	chapter: ChapterNumber,
	/**  None when it was recorded without a review. */
	verdict: Verdict | null,
	/**  It did not pass, and was recorded as is. */
	as_is: boolean,
	/**  The ids of the rows added to the thread table. */
	new_threads: string[],
	/**  The names that were given a card. */
	new_characters: string[],
};

export type FindQuery = {
	/**  Taken literally. */
	text: string,
	/**  A character's name also finds their other names. Never when replacing. */
	aliases: boolean,
	/**  The chapter whose hits come first. */
	first: ChapterKey | null,
	/**  Looks in that chapter alone. */
	only_first: boolean,
	/**  Looks only where words can be replaced, and gives each group its version. */
	replacing: boolean,
	/**  The groups whose hits are listed however many come before them. */
	unfolded: string[],
	/**
	 *  Stops at the group that brings the list to this many hits, for a search that runs at every key. The counts are
	 *  still the whole book's.
	 */
	most_hits: number | null,
};

export type Findings = {
	/**  The other names of the character that the text names, whether or not they were looked for. */
	other_names: string[],
	total: number,
	/**  How many chapters have a hit. */
	chapters: number,
	groups: HitGroup[],
	/**  The files that were not looked through, each with the reason. */
	left_out: Problem[],
};

export type Forecast = {
	/**  None without a plan. */
	percent: number | null,
	base: number,
	/**  All five, applying or not; none without a plan. */
	factors: FactorReading[],
	advice: Phrase | null,
	caveat: Phrase,
};

export type ForecastFactor = "vague_event" | "no_conflict" | "flat_hook" | "suspense_hook" | "new_world";

export type Genre = {
	id: string,
	/**  What authors call it; the first is its usual name. */
	names: string[],
	english: string,
	profile: Profile,
};

export type Glance = {
	/**  Where the name stands in the line. */
	span: Span,
	entity: Entity,
	aliases: string[],
	/**  The turn that gave each field its value at the chapter's end. */
	state: Turn[],
	/**  For a thing: who holds it, is there or belongs to it. */
	ties: Tie[],
};

export type HardRule = "HARD-001" | "HARD-002" | "HARD-003" | "HARD-004" | "LS-005";

export type HardViolation = {
	id: HardRule,
	severity: Severity,
	location: Location,
	description: Phrase,
	must_fix: boolean,
	fix_suggestion: Phrase,
	/**  The question that the author may answer with a passage the reader missed. */
	question: Question | null,
};

export type Hit = {
	before: string,
	text: string,
	after: string,
	/**  In the text as the editor holds it. */
	span: Span,
};

export type HitGroup = {
	/**  A file's path, or for a summary its chapter's number. */
	id: string,
	place: HitPlace,
	title: string,
	count: number,
	/**  All of them, or none. */
	hits: Hit[],
	/**  The hits that start unticked. Only a rename has any. */
	doubts: DoubtfulHit[],
	version: ContentHash | null,
};

export type HitPlace = { kind: "chapter"; key: ChapterKey; published: boolean } | { kind: "summary"; chapter: ChapterNumber } | { kind: "card" } | { kind: "document" } | { kind: "main_outline" } | { kind: "plans" } | { kind: "threads" } | { kind: "storylines" } | { kind: "corrections" };

export type HookChoice = {
	kind: HookKind,
	strength: Strength,
	quote: string,
	/**  What the next chapter is bound to, or nothing. */
	promise: string,
};

export type HookKind = "危机钩" | "悬念钩" | "情绪钩" | "选择钩" | "渴望钩";

export type HookTag = {
	kind: HookKind,
	strength: Strength,
};

/**  The book and an imported file speak of one thing, and disagree. */
export type ImportClash = {
	id: string,
	source: string,
	subject: string,
	ours: string,
	theirs: string,
	/**  Whether the imported side replaces the book's. */
	taken: boolean,
};

export type ImportConcern = {
	what: Phrase,
	/**  The other warnings about the same file. */
	more: Phrase[],
	place: ConcernPlace | null,
};

export type ImportProgress = {
	/**  From 1. */
	step: number,
	steps: number,
	doing: Phrase,
	can_cancel: boolean,
};

export type ImportReport = {
	/**  The book's. */
	title: string,
	/**  The genre that an imported project names, if any. */
	genre: string,
	/**  The book's last written chapter, once these are in. */
	last_chapter: ChapterNumber | null,
	published: ChapterNumber | null,
	/**  The empty chapter that was started after them. */
	next_chapter: ChapterNumber | null,
	/**  What could be the book, the likeliest first. Empty where there is no doubt. */
	options: ManuscriptOption[],
	/**  Everyone who is found, once, with the first file that has them. */
	people: ImportedPerson[],
	/**  All that the author should look at, the weightiest first. */
	concerns: ImportConcern[],
	files: ImportedFile[],
	/**  Those that are new to the book, in reading order. */
	chapters: ImportedChapter[],
	/**  The files that could not be read, each with its cause. */
	skipped: Fault[],
	set_aside: SetAside[],
	/**  What stands around the story of those chapters. */
	surroundings: Surrounding[],
	clashes: ImportClash[],
	/**  What only the files have changed since they were last imported. */
	updates: ImportClash[],
	warnings: Phrase[],
};

export type ImportRequest = {
	/**  Files or folders. */
	sources: string[],
	/**  Text that is imported as if it were one more file. */
	pasted: string,
	/**  Overrides the guess for every file, as `encoding` does. */
	kind: SourceKind | null,
	encoding: string | null,
	/**  The file or folder that is the book, where several could be. */
	manuscript: string | null,
	/**  The length of the chapters into which a text with no headings is cut. */
	split: number | null,
	/**  The last chapter that readers have. */
	published: ChapterNumber | null,
	/**  Whether a clash goes to the imported side. */
	prefer_theirs: boolean,
	/**  The ids of the clashes that go the other way. */
	exceptions: string[],
	/**  The ids of the updates not to take, and of the parts of chapters to be judged the other way. */
	overruled: string[],
	/**  Whether to start an empty chapter after those imported. */
	start_next: boolean,
	files: FileChoice[],
};

export type ImportedChapter = {
	key: ChapterKey,
	title: string,
	length: number,
	/**  Its place among the report's files, and among that file's pieces. */
	file: number,
	piece: number,
	/**  A gap before it, a repeat or an odd length. */
	flags: Phrase[],
};

export type ImportedFile = {
	/**  Its path from the folder that was imported. */
	source: string,
	kind: SourceKind,
	encoding: string,
	/**  A file or folder of the book. */
	destination: string,
	/**  How many chapters, plans, rows or cards are new; 1 for a document that had anything new. */
	added: number,
	summary: Phrase,
	/**  A manuscript in which no heading was found. */
	unheaded: boolean,
	columns: TableColumn[],
	/**  What a column may mean. */
	meanings: Phrase[],
	/**  A document with sections of several kinds is listed once for each kind. */
	sections: DocumentSection[],
	items: ImportedItem[],
	/**  How a document with no items begins. */
	opening: string,
};

/**  A person, a thread, a plan or another row of a document. */
export type ImportedItem = {
	name: string,
	detail: string,
	standing: Phrase | null,
};

export type ImportedPerson = {
	name: string,
	detail: string,
	source: string,
};

/**  How a service is asked for JSON. */
export type JsonMode = "schema" | "object" | 
/**  By the prompt's words alone, which every service accepts. */
"prompt";

/**  A longer name on a card, which stays as it is. */
export type KeptName = {
	name: string,
	count: number,
};

export type KeptReply = {
	id: string,
	text: string,
	/**  Why it was not taken. None for what the author has put in a dialog and not yet offered. */
	why: Fault | null,
};

export type Knower = {
	name: string,
	since: ChapterNumber,
};

export type KnownFact = {
	/**  Striking this id in `chapter` takes the fact out of the memory. */
	id: ObservationId,
	chapter: ChapterNumber,
	about: Entity,
	aspect: Aspect,
	text: string,
	quote: string,
	by: Reader,
	pending: boolean,
	due: string,
	/**  Of a secret, in the order in which they learnt it. */
	knowers: Knower[],
	superseded: Superseded | null,
};

export type Language = "zh" | "en";

export type Layer = "arc" | "volume" | "book";

/**  The author's own verdict on whether the chapter gives away a secret. */
export type LeakCall = {
	risk: LeakRisk,
	detail: string,
};

export type LeakRisk = "none" | "low" | "high";

/**  What a number of chapters have added to the memory. */
export type Learnt = {
	chapters: ChapterNumber[],
	/**  Most of what was quoted for these is not in them, so nothing was kept. */
	passed_over: ChapterNumber[],
	facts: number,
	/**  Facts and changes whose quotations are not in their chapters. */
	set_aside: number,
	digests: number,
	new_threads: string[],
	new_characters: string[],
};

export type LedgerEvent = "opened" | "interest" | "repaid" | "settled" | "extended" | "written_off" | "lapsed";

/**  The part of the chapter that a finding is about. */
export type Location = "开头" | "章末" | "全章";

/**  One of several things that could be the book. */
export type ManuscriptOption = {
	/**  A file or folder, as a request names it to choose this one. */
	source: string,
	files: number,
	chapters: number,
	length: number,
	opening: string,
	chosen: boolean,
};

export type MemoryBoard = {
	written: ChapterRange | null,
	/**  By kind: the leads, then those who appear most. */
	entities: EntityRow[],
	/**  In the same order. */
	away: Absence[],
	pins: PinnedField[],
	/**  The newest first. */
	latest: Turn[],
};

/**  A repair that needs no decision from the author. */
export type Mend = "rebuild_index" | "relink";

export type Mention = {
	entity: string,
	/**  The name of the storyline that it belongs to. */
	storyline: string,
	quote: string,
	span: Span | null,
};

export type MenuEntry = {
	id: string,
	text: string,
	accelerator: string | null,
	enabled: boolean,
};

export type MenuName = "file" | "edit" | "view" | "go" | "help";

export type MenuSection = {
	menu: MenuName,
	entries: MenuEntry[],
};

export type MergeProposal = {
	/**  None for threads, whose names are their ids. */
	scope: Scope | null,
	name: string,
	/**  The one to keep. */
	same_as: string,
	reason: Phrase,
	/**  The chapter that says so, with its words. */
	chapter: ChapterNumber | null,
	quote: string,
};

export type Metrics = {
	hook_present: boolean,
	hook_type: HookKind | null,
	hook_strength: Strength | null,
	opening: Opening | null,
	prev_hook_fulfilled: boolean,
	new_expectations: number,
	pattern_repeat_risk: boolean,
	micropayoffs: PayoffKind[],
	micropayoff_count: number,
	is_transition: boolean,
	next_chapter_reason: string,
	/**  The open total before this chapter. */
	debt_balance: Amount,
};

export type MissingInput = {
	kind: MissingKind,
	chapters: ChapterNumber[],
	message: Phrase,
};

export type MissingKind = "world" | "characters" | "threads" | "corrections" | "main_outline" | "author_profile" | "style_guide" | "plan" | "text" | "record" | "unreadable";

export type ModelActivity = 
/**  Nothing has come back yet. */
"sent" | "thinking" | 
/**  The call is held back, because the service is busy or limits the rate. */
"throttled" | "answering";

/**  A count that the service never gave is None. */
export type ModelCall = {
	at: string,
	/**  None once the chapter is deleted. */
	chapter: ChapterNumber | null,
	step: ModelStep,
	model: string,
	/**  The cached tokens are among these. */
	input: number | null,
	cached: number | null,
	output: number | null,
	cost: Money | null,
	/**  Given if a count never came. */
	estimate?: UsageEstimate | null,
};

export type ModelProfile = {
	id: string,
	name: string,
	/**  The preset that it began as, which says how to ask a server that is not known. */
	preset?: string | null,
	backend: Backend,
	/**  For opencode, the program's path, or nothing. */
	base_url: string,
	model: string,
	/**  The environment variable that holds the key if the keychain does not. */
	key_variable: string | null,
	/**  Known here so that the keychain, which may ask for a password, is opened only when there is a key to fetch. */
	key_stored?: boolean,
	json_mode: JsonMode,
	thinking?: Thinking,
	/**  `None` leaves it to Fumai. */
	output_limit: number | null,
	prices: Prices | null,
};

/**  Told when the activity changes, as story text arrives, and otherwise once a second. */
export type ModelProgress = {
	chapter: ChapterNumber,
	step: ModelStep,
	activity: ModelActivity,
	/**  All the story text of this call so far. Empty unless it is writing. */
	text: string,
	/**  Chapters of the run. Those passed over count as done. */
	done: number,
	total: number,
	passed_over: number,
	/**  The last reply for this chapter was of no use. */
	is_asking_again: boolean,
	/**  Since the job began. */
	seconds: number,
	/**  At the pace so far. None until a chapter is done. */
	seconds_left: number | null,
};

export type ModelRole = "drafting" | "reading";

export type ModelRow = {
	profile: ModelProfile,
	final_url: string,
	has_key: boolean,
};

export type ModelStep = "drafting" | "reading" | "editing" | "remembering" | "verifying" | "asking" | "sorting";

export type ModelUrl = {
	url: string,
	/**  The key variable that the form began with, unless the server has changed since. */
	kept_variable: string | null,
};

export type Models = {
	profiles: ModelRow[],
	/**  A profile's id. With none, the author pastes. */
	drafting: string | null,
	reading: string | null,
};

export type Money = {
	amount: number,
	currency: string,
};

/**  A value that has changed since the reading was made. */
export type Moved = {
	what: string,
	was: string,
	now: string,
};

/**  How far moving in has come. */
export type MovingIn = {
	/**  How many chapters have prose, and how many of those are in the memory. */
	total: number,
	remembered: number,
	waiting: ChapterRange[],
	/**  Digests that could be written now: new ones, and those that have gone stale. */
	digests_due: number,
};

export type MovingOrder = {
	/**  None for the whole book. The author who wants to write today takes the latest chapters first. */
	range: ChapterRange | null,
	/**  Chapters to a paste. None for ten. */
	size: number | null,
};

export type MovingPrompt = {
	chapters: ChapterNumber[],
	digests: number,
} & Prompt;

export type NameChange = {
	old: string,
	new: string,
};

export type NewBook = {
	/**  If empty, the folder's name. */
	title: string,
	/**  A genre's id or name; if empty, the general one. */
	genre: string,
};

export type NewThread = {
	name: string,
	tier: Tier,
	/**  As in the table: `38`, `第20-30章`, `第二卷末`, or nothing. */
	target: string,
	quote: string,
};

/**  A person or a thread that a reading names and the book lacks. Finalizing adds it. */
export type Newcomer = {
	is_thread: boolean,
	name: string,
	/**  The known name or id that it may mean instead. */
	close_match: string | null,
};

/**  Identifies an observation by its content, so that the author's decision about it survives a re-read. */
export type ObservationId = {
	category: Category,
	what: string,
	quote: string,
};

export type ObservationView = {
	id: ObservationId,
	label: Phrase,
	quote: string,
	span: Span | null,
	by: Reader,
	standing: Standing,
};

export type OpView = {
	id: ObservationId,
	op: string,
	path: string,
	value: string,
	detail: string,
	quote: string,
	by: Reader,
	standing: Standing,
	/**  `周萤·位置：渡口 → 县城`. */
	description: Phrase,
	/**  For an op on a thread, what happens to it. */
	thread_status: ThreadStatus | null,
	/**  Why it is invalid. */
	problem: Phrase | null,
	newcomer: Newcomer | null,
};

export type OpenBook = {
	path: string,
	last_chapter: ChapterKey | null,
	/**  What became of text that could not be saved last time. */
	rescued: Phrase | null,
	/**  What became of calls to models that a kill cut short. */
	recovered: Phrase[],
};

export type OpenCard = {
	path: string,
	card: Card,
	/**  The free text, with LF line ends. */
	notes: string,
	version: ContentHash,
};

export type OpenChapter = {
	key: ChapterKey,
	heading: string,
	title: string,
	/**  With LF line ends, whatever the file has. */
	body: string,
	version: ChapterVersion,
	length: number,
	han: number,
};

export type OpenDocument = {
	path: string,
	title: string,
	/**  With LF line ends. */
	text: string,
};

export type Opening = "冲突开场" | "悬疑开场" | "动作开场" | "对话开场" | "氛围开场";

export type Outdated = {
	/**  Every quotation is still there, so the reading can be accepted again. */
	quotations_hold: boolean,
};

export type OwedPromise = {
	chapter: ChapterNumber,
	promise: string,
};

export type PassedOver = {
	step: ModelStep,
	cause: Fault,
};

export type PatternRun = {
	chapters: ChapterRange,
	description: Phrase,
};

export type PayoffKind = "信息兑现" | "关系兑现" | "能力兑现" | "资源兑现" | "认可兑现" | "情绪兑现" | "线索兑现";

export type PetPhrase = {
	phrase: string,
	uses: number,
	chapters: number,
	/**  Its last use. */
	chapter: ChapterNumber,
	quote: string,
};

/**  A message in Chinese and English, so that the window can switch language without asking again. */
export type Phrase = {
	zh: string,
	en: string,
};

export type PinnedField = {
	slot: Slot,
	/**  At the end of the book. */
	value: string,
};

/**  What an outline says of one chapter, or of a range such as 第5-8章. */
export type Plan = {
	chapters: ChapterRange,
	title: string,
	text: string,
	/**  What follows `### 写作提示`. */
	instruction: string,
};

export type PlanBoard = {
	/**  In reading order, each range before its chapters. */
	slots: PlanSlot[],
	/**  The chapter being written. */
	current: ChapterNumber,
	/**  The first chapter after all that is planned or written. It has an empty slot. */
	next: ChapterNumber,
	plans: number,
};

export type PlanDrift = {
	/**  The first plan that is off. */
	from: ChapterNumber,
	/**  How far it and the later plans must move to meet their chapters. */
	by: number,
	/**  How many plans show it. */
	plans: number,
};

export type PlanSlot = {
	/**  Empty where nothing is planned. */
	plan: Plan,
	/**  None for a range, and for a chapter that is neither planned nor written. */
	stage: Stage | null,
	chapter_title: string,
};

export type PlatformCopy = {
	/**  With its number. */
	title: string,
	body: string,
	length: number,
	/**  Names the notes and blocks of data that stay behind. */
	notes: Phrase | null,
};

export type Preferences = {
	/**  `None` follows the system. */
	language: Language | null,
	theme: Theme,
	/**  The book to open at the next start. */
	last_book: string | null,
	backup?: BackupPreferences,
	writing?: WritingPreferences,
};

export type Prep = {
	/**
	 *  The debts open as the chapter begins, earliest due first. One that is `at_cap` has just reached it: it is listed
	 *  this once, to offer writing it off.
	 */
	debts_due: DebtDue[],
	memory: Recollection,
} & Brief;

export type Preset = {
	id: string,
	name: Phrase,
	backend: Backend,
	base_url: string,
	json_mode: JsonMode,
	key_variable: string | null,
	needs_key: boolean,
};

/**  Per million tokens. */
export type Prices = {
	input: number,
	/**  `None` is the price of other input. */
	cached: number | null,
	output: number,
	currency: string,
};

/**  Something wrong with one file. The rest of the book still works. */
export type Problem = {
	path: string,
	/**  Names the cause and the place. */
	message: Phrase,
	advice: Phrase | null,
	code: string,
	mend: Mend | null,
};

export type Profile = {
	/**  Best first. */
	hooks: HookKind[],
	hook_baseline: Strength,
	/**  The fewest payoffs in an ordinary chapter. */
	payoffs: number,
	transition_payoffs: number,
	/**  This many chapters in a row without progress are a hard violation. */
	stagnation: number,
	transitions_in_a_row: number,
	/**  The most chapters in a row that may share a hook, an opening or a cool point. */
	longest_run?: number,
	/**  The most new expectations in a chapter. */
	expectations?: number,
	debt_multiplier: Amount,
	/**  Per chapter. */
	interest: Amount,
	payback_window: number,
	rationales: Rationale[],
};

export type Prompt = {
	/**  Exactly what is sent, as one message. */
	text: string,
	/**  An estimate. */
	tokens: number,
};

export type PromptKind = "draft" | "read" | "edit" | "remember" | "claims" | "verify" | "ask" | "sort";

export type ProposedName = {
	name: string,
	/**  Not counting those inside a longer name. */
	mentions: number,
	chapters: number,
	first_chapter: ChapterNumber,
	/**  The words around its first appearance. */
	quote: string,
	/**  The full name that this is probably short for. */
	same_as: string | null,
};

export type ProposedSections = {
	/**  Choices for the import's preview. */
	sections: DocumentSection[],
	/**  What the model quoted and the document does not hold. */
	set_aside: string[],
};

/**  From `titles` to `payoffs_wanted` these are columns, with a value for each of `chapters`. */
export type PullBoard = {
	chapters: ChapterNumber[],
	titles: string[],
	lengths: number[],
	/**  In per cent of the length. */
	dialogue: number[],
	scores: (number | null)[],
	hooks: (HookKind | null)[],
	strengths: (Strength | null)[],
	/**  None until the chapter is reviewed. */
	payoffs: (number | null)[],
	/**  The minimum that the chapter was judged by, or will be. */
	payoffs_wanted: number[],
	hookless: ChapterNumber[],
	untagged: ChapterNumber[],
	failed: ChapterNumber[],
	stale: ChapterNumber[],
	runs: PatternRun[],
	attention: Attention[],
};

/**  The yes/no questions, whose "no" is a hard violation. */
export type Question = "readable" | "prev_hook_fulfilled" | "progress" | "conflict";

export type Rationale = "TRANSITIONAL_SETUP" | "ARC_TIMING" | "GENRE_CONVENTION" | "LOGIC_INTEGRITY" | "CHARACTER_CREDIBILITY" | "WORLD_RULE_CONSTRAINT" | "EDITORIAL_INTENT";

export type RationaleOffer = {
	rationale: Rationale,
	label: Phrase,
	reason: Phrase,
	principal: Amount,
};

/**  Who made an observation. */
export type Reader = "built_in" | "model" | "author" | "imported";

/**  A passage of the prose. */
export type Recalled = {
	chapter: ChapterNumber,
	title: string,
	/**  On one line. */
	text: string,
	/**  The words of `text` that the query has too. */
	marks: Span[],
};

export type RecalledSubject = {
	entity: Entity,
	/**  Beyond those in a character's line of the brief. */
	values: FieldState[],
	facts: KnownFact[],
};

export type RecentBook = {
	path: string,
	title: string,
	/**  RFC 3339. */
	opened_at: string,
	last_chapter: ChapterKey | null,
	bookmark: Bookmark | null,
	/**  Moved, deleted, or on a drive that is not plugged in. */
	missing: boolean,
};

export type RecentChange = {
	/**  For [`Book::revert`], which then undoes the change or, if it is `undone`, redoes it. */
	id: ChangeId,
	/**  RFC 3339. */
	at: string,
	cause: Cause,
	undone: boolean,
};

export type Recollection = {
	core: CoreSection[],
	/**  What the main outline says of this volume. */
	volume: string,
	next_plan: string,
	/**  The digests that bear on it, the widest first. */
	story: StoryPart[],
	/**  The people who are expected, then the things and places that the plan names. */
	subjects: RecalledSubject[],
	/**  The story's time, open promises, secrets, and the other facts that bear on the plan. */
	facts: KnownFact[],
	/**  The earlier chapters that nobody has read. */
	unread: ChapterRange[],
};

/**  Pieces count from 0, as they stand after the recuts before this one. */
export type Recut = 
/**  The piece's heading is false: join the piece to the one before it. */
{ to: "join"; piece: number } | 
/**  One of the piece's [`Piece::lines`] is a heading: cut there. */
{ to: "cut"; piece: number; line: number };

export type RelatedSection = {
	path: string,
	title: string,
	text: string,
	/**  Its terms that occur in the plan or the last chapter. */
	terms: string[],
	in_plan: boolean,
};

export type Reliance = "fact" | "payoff" | "passage";

export type Remarks = {
	/**  None leaves the reader's. */
	summary: string | null,
	note: string,
};

export type RenamePreview = {
	/**  The name and, if it was asked for, the given name. */
	changes: NameChange[],
	/**  Why the new name will not do. The hits are listed all the same. */
	refusal: Fault | null,
	/**  The alias that is the name without its surname, and what it would most likely become. */
	given_name: NameChange | null,
	/**  The files with doubtful hits, then the others; the settings before the chapters. */
	groups: HitGroup[],
	/**  The commonest first. */
	doubts: DoubtfulWord[],
	kept: KeptName[],
	/**  How often the book has the new name already. */
	namesakes: number,
	/**  The files that were not looked through, and so keep the old name, each with the reason. */
	left_out: Problem[],
};

export type RenameRequest = {
	/**  A name, or an alias to change by itself. The character needs no card. */
	old: string,
	new: string,
	/**  What the given name becomes, if that is to change too. */
	given_name: string | null,
	/**  The groups whose hits are listed however many come before them. */
	unfolded: string[],
};

export type Renamed = {
	hits: number,
	/**  Where the character's card is now. */
	card: string | null,
};

export type Renumbered = {
	from: ChapterKey,
	/**  For a chapter that is gone, the one that stands in its place. */
	to: ChapterKey,
	gone: boolean,
};

export type Repayment = {
	source_chapter: ChapterNumber,
	constraint_type: Constraint,
	amount: Amount,
	left: Amount,
};

/**  One file of the preview. */
export type ReplaceChoice = {
	path: string,
	version: ContentHash,
	/**  The hits to leave as they are, counted from 0. */
	unticked: number[],
};

export type Replaced = {
	hits: number,
	files: number,
};

export type Report = {
	agent: string,
	chapter: ChapterNumber,
	/**  A contract never changes it. */
	overall_score: number,
	verdict: Verdict,
	pass: boolean,
	/**  It rests on the built-in reader's guesses, which never block finalizing. */
	provisional: boolean,
	hard_violations: HardViolation[],
	soft_suggestions: SoftFinding[],
	/**  Remarks that cost no points. */
	warnings: Phrase[],
	issues: ConsistencyIssue[],
	metrics: Metrics,
	override_eligible: boolean,
	/**  The points that contracts must still cover for a conditional chapter to pass. */
	points_short: number,
};

export type Reshaping = ({ insert: ChapterNumber }) & { delete?: never; merge?: never; move?: never; split?: never } | ({ delete: ChapterNumber }) & { insert?: never; merge?: never; move?: never; split?: never } | 
/**  `to` is the number that the chapter ends up with. */
({ move: {
	from: ChapterNumber,
	to: ChapterNumber,
} }) & { delete?: never; insert?: never; merge?: never; split?: never } | ({ split: ChapterNumber }) & { delete?: never; insert?: never; merge?: never; move?: never } | 
/**  With the next. */
({ merge: ChapterNumber }) & { delete?: never; insert?: never; move?: never; split?: never };

export type Retcon = {
	chapter: ChapterNumber,
	unpublished: RetconPart,
	published: RetconPart,
};

export type RetconGroup = {
	change: Phrase,
	/**  The title of the chapter that said it, if that has been deleted or moved. */
	gone: string | null,
	/**  The passage as it was and as it is. Either may be empty. */
	was: string,
	now: string,
	items: RetconItem[],
	/**  How many more chapters there are, and the word by which to find them. */
	more: number,
	word: string,
};

export type RetconItem = {
	/**  Holds no chapter number, so it outlasts shifts. */
	id: string,
	kind: Reliance,
	chapter: ChapterNumber,
	message: Phrase,
	quote: string,
	/**  The words of `quote` that matter. */
	named: string,
	done: boolean,
	/**  Re-basing the record would cure it: at once, or when the revised chapter has been finalized. */
	rebase_now: boolean,
	rebase_later: boolean,
};

export type RetconPart = {
	/**  How many items are not ticked off. */
	open: number,
	groups: RetconGroup[],
};

/**  A chapter whose list is not worked through. */
export type RetconRow = {
	chapter: ChapterNumber,
	unpublished: number,
	published: number,
};

/**  What an undo or a redo has done. */
export type Reversal = {
	/**  As it now stands. */
	change: RecentChange,
	/**  How the chapters were renumbered by it. */
	shift: Reshaping | null,
};

export type Review = {
	report: Report,
	summary: Summary,
	read_by: Reader,
	/**  Every observation, ops included, with its place in the editor's text. */
	observations: ObservationView[],
	opening_span: Span,
	ending_span: Span,
	promise_owed: OwedPromise | null,
	cuts_away: boolean,
	note: string,
	summary_is_authors: boolean,
	contracts: Contract[],
	contract_offers: ContractOffer[],
	/**  Contracts whose fault was mended before they took effect. */
	idle_contracts: Constraint[],
	/**  What finalizing repays, and the debts that it leaves untouched. */
	repayments: Repayment[],
	debts_unpaid: DebtDue[],
	correction_offers: CorrectionOffer[],
	/**  The summary's cross-references, placed in the text. */
	mentions: Mention[],
	/**  The values that it is judged by. */
	profile: Profile,
	/**  The chapter has a record. */
	finalized: boolean,
	/**  Finalizing now would change nothing. */
	up_to_date: boolean,
	has_pending_reading: boolean,
	/**  The prose has changed since it was read. */
	outdated: Outdated | null,
	/**  What has changed in earlier chapters under this one's ops. */
	moved: Moved[],
};

/**  What already counts comes ticked; guesses do not. */
export type ReviewCard = {
	ending: string,
	ending_span: Span | null,
	/**  Likeliest first. */
	hook_order: HookKind[],
	hook: HookChoice | null,
	/**  If not, and there is no `hook`, the ending is known to have none. */
	hook_is_guess: boolean,
	opening: Opening | null,
	opening_is_guess: boolean,
	payoffs: Candidate<PayoffKind>[],
	cool_points: Candidate<CoolPointKind>[],
	/**  Those that the chapter touches, then the rest of the brief's. */
	threads: CardThread[],
	changes: CardChange[],
	note: string,
	transition: boolean,
};

export type ReviewTerms = {
	hook: Term<HookKind>[],
	strength: Term<Strength>[],
	payoff: Term<PayoffKind>[],
	cool_point: Term<CoolPointKind>[],
	opening: Term<Opening>[],
	question: Term<Question>[],
	reader: Term<Reader>[],
	standing: Term<Standing>[],
	verdict: Term<Verdict>[],
	constraint: Term<Constraint>[],
	thread_class: Term<ThreadClass>[],
	drop_off: Term<DropOffRisk>[],
	leak: Term<LeakRisk>[],
	scope: Term<Scope>[],
	action: Term<Action>[],
};

export type RunChapter = {
	chapter: ChapterNumber,
	title: string,
	length: number,
	state: RunChapterState,
	verdict: Verdict | null,
	score: number | null,
	pass: boolean | null,
	violations: Phrase[],
	/**  Findings on consistency, and contradictions. */
	issues: number,
	/**  Until that step is done, by a model or by paste. */
	passed_over: PassedOver | null,
};

export type RunChapterState = "waiting" | "passed_over" | "candidate" | "drafted" | "read" | "finalized";

export type RunEstimate = {
	chapters: ChapterNumber[],
	/**  Chapters of the range that are already written, or already read. */
	skipped: number,
	input: number,
	/**  The reasoning is among these. */
	output: number,
	reasoning: number,
	/**  For the models that have a price, with nothing cached. */
	costs: Money[],
	/**  For an author who sets none: in money if it can be counted so, and otherwise in tokens. */
	cap: SpendingCap,
};

export type RunKind = 
/**  Each planned chapter with no text is drafted, then read. */
"draft" | 
/**  Each written chapter is read, unless it has been as it stands. */
"read" | 
/**  Moving in: the written chapters are read for the memory alone, several to a call. */
"remember" | 
/**  Each written chapter is verified against the earlier ones, unless it has been as it stands. */
"verify";

export type RunRequest = {
	kind: RunKind,
	/**  None for the whole book. */
	range: ChapterRange | null,
	length: number | null,
	cap: SpendingCap,
};

export type RunView = {
	kind: RunKind,
	cap: SpendingCap,
	spent: Spent,
	finished: boolean,
	/**  None too while it is under way, or if the app was closed on it. */
	stop: Fault | null,
	chapters: RunChapter[],
};

/**  A file was changed or removed by something else. Nothing was lost. */
export type SaveConflict = {
	/**  The file that was made for one of the two texts. */
	copy: string,
	message: Phrase,
};

export type SavedChapter = {
	/**  Not the key that was asked for, if the chapter has been renumbered meanwhile. */
	key: ChapterKey,
	/**  Of the typed text. After a merge the file holds more, and saves keep merging until the editor has read it. */
	version: ChapterVersion,
	length: number,
	han: number,
	conflict: SaveConflict | null,
	/**  Why the title was not saved with the body. */
	left_out: Fault | null,
};

export type SavedDocument = {
	/**  Says where the version that another program saved meanwhile has been kept. */
	conflict: Phrase | null,
};

export type Scope = "characters" | "items" | "locations" | "factions" | "world_state";

/**  A file that brings nothing. */
export type SetAside = {
	source: string,
	/**  None when the author left it out. */
	fault: Fault | null,
};

export type Severity = "low" | "medium" | "high" | "critical";

export type Shifted = {
	/**  The one that was made, deleted, moved or merged into, by its new number. */
	chapter: ChapterNumber,
	/**  How many written chapters have a new number. */
	moved: number,
	/**  Readers already had some of them. */
	warning: Phrase | null,
};

export type SlipRule = "contradiction" | "dead_acts" | "rank_falls" | "lost_item" | "early_payoff" | "near_name" | "repeat" | "pet_phrase" | "banned_word" | "leftover";

export type SlipView = {
	rule: SlipRule,
	label: Phrase,
	subject: string,
	message: Phrase,
	quote: string,
	span: Span,
	against: Witness | null,
};

export type Slips = {
	/**  Contradictions, then the rest, each in the order of the text. */
	open: SlipView[],
	dismissed: DismissedSlip[],
	/**  None if there is nothing before the chapter to verify it against. */
	verified: VerifyStage | null,
};

/**  One value of the story's state. The world has an empty `entity`; a key is part of `field`: `关系.周萤`. */
export type Slot = {
	scope: Scope,
	entity: string,
	field: string,
};

export type SoftFinding = {
	id: Constraint,
	issue: SoftIssue,
	points: number,
	severity: Severity,
	location: Location,
	description: Phrase,
	suggestion: Phrase,
	can_override: boolean,
	allowed_rationales: Rationale[],
	/**  A contract covers it. */
	waived: boolean,
};

export type SoftIssue = "NO_HOOK" | "WEAK_HOOK" | "TYPE_MISMATCH" | "LOW_MICROPAYOFF" | "PATTERN_REPEAT" | "EXPECTATION_OVERLOAD";

export type SourceKind = "manuscript" | "outline" | "characters" | "threads" | "corrections" | "storylines" | 
/**  The characters as they are after the last written chapter. */
"state" | "world" | "timeline" | "style" | "words" | 
/**  Anything else. */
"notes";

/**  A passage in UTF-16 code units. Rust code keeps byte ranges, and converts only for the window. */
export type Span = {
	from: number,
	to: number,
};

export type SpendingCap = {
	/**  Input and output together. */
	tokens: number | null,
	/**  In the currency of the models' prices. */
	money: number | null,
};

export type Spent = {
	calls: number,
	input: number,
	cached: number,
	output: number,
	/**  Calls whose counts never came, and so are missing from the sums. */
	unknown: number,
	/**  One for each currency. */
	costs: Money[],
	/**  What those unknown calls add, by estimate. */
	estimated_tokens: number,
	estimated_costs: Money[],
};

/**  Where the second half is to open. It is found under the book's lock, in the text that is then split. */
export type SplitPlace = 
/**  At the paragraph nearest to the middle. */
"middle" | 
/**  At these words, which the story must hold just once. */
({ words: string }) & { previewed?: never } | 
/**  As a preview showed it. Refused if the text has changed since. */
({ previewed: {
	at: number,
	version: ContentHash,
} }) & { words?: never };

/**  Places are offsets into the chapter's body, as the editor counts them. */
export type SplitPreview = {
	at: number,
	/**  Of the text that the offsets count in. */
	version: ContentHash,
	/**  The nearest paragraphs on either side that the second half could open with. */
	earlier: number | null,
	later: number | null,
	first_length: number,
	second_length: number,
	/**  How the first half ends. */
	ending: string,
	/**  How the second half opens. */
	opening: string,
};

export type Stage = "planned" | "draft" | "finalized" | 
/**  Finalized, and rewritten since. */
"stale" | 
/**  Readers had it before it was ever judged: history, with nothing to do. */
"published";

/**  Whether an observation is a fact of the story. */
export type Standing = "counted" | "guess" | "unfound" | "struck";

export type StatementEntry = {
	line: StatementLine,
	label: Phrase,
};

export type StatementLine = {
	chapter: ChapterNumber,
	event: LedgerEvent,
	/**  By how much the balance moved, in the direction that the event implies. */
	amount: Amount,
	balance: Amount,
	note: string,
	/**  Set on a line that the author's amendment made. */
	action: AmendmentAction | null,
};

export type Status = {
	title: string,
	genre: string,
	genre_label: Phrase,
	targets: Targets,
	published: ChapterNumber | null,
	/**  Numbered chapters that have a file. */
	chapters: number,
	/**  Those with a record, stale ones included. */
	finalized: number,
	stale: number,
	length: number,
	last_written: ChapterNumber | null,
	last_finalized: ChapterNumber | null,
	open_threads: number,
	/**  Open threads whose target lies in what is already written. */
	overdue_threads: number,
	debt_balance: Amount,
	open_debts: number,
	overdue_debts: number,
	problems: Problem[],
};

/**  The written chapters after the last published one. */
export type Stock = {
	chapters: number,
	length: number,
	/**  Whole days that it lasts at the daily goal. */
	days: number,
};

/**  A stretch of the book that has a digest, or is due one. */
export type StoryPart = {
	layer: Layer,
	chapters: ChapterRange,
	/**  Empty until it is written. */
	text: string,
	/**  What it was made from has changed since. The author's own words never go stale. */
	stale: boolean,
	by_author: boolean,
};

export type Storyline = {
	id: string,
	name: string,
	/**  People, places, items and factions, by name or alias. */
	members: string[],
	/**  Chapters in which it meets another line. */
	convergence: ChapterRange[],
	/**  The convergence cell as written: `8、20-22`, `第三卷末`. */
	convergence_text: string,
};

export type StorylineBoard = {
	written: ChapterRange | null,
	lines: StorylineCourse[],
	/**  Violations first, then the latest chapters. */
	leaks: ChapterLeak[],
	/**  How many chapters have any, listed or not. */
	leaking: number,
};

export type StorylineCourse = {
	/**  The runs of chapters in which it holds the stage, by their readings. */
	stretches: ChapterRange[],
	/**  Those of chapters that nobody has read, going by whom they name most. */
	guessed: ChapterRange[],
	chapters: number,
	last_on_stage: ChapterNumber | null,
	/**  Written chapters since then. */
	off_stage: number,
	/**  The convergence that the next chapter is in, or comes to. */
	next_convergence: ChapterRange | null,
	memory: string,
	/**  Its chapters that name what belongs only to other lines, and those that break LS-005. */
	mentions: ChapterNumber[],
	violations: ChapterNumber[],
} & Storyline;

export type Strength = "weak" | "medium" | "strong";

export type StyleOffer = {
	constraint: Constraint,
	/**  How often it has been raised, this chapter included. */
	times: number,
	dial: Dial,
	/**  What would be tuned, as a sentence. */
	change: Phrase,
	/**  The profile once it is adopted. */
	profile: Profile,
};

export type Summary = {
	chapter: ChapterNumber,
	summary: string,
	key_events: string[],
	storyline_id: string,
	/**  The summary with its key events, thread changes and storyline. */
	markdown: string,
	base_state_version: string,
	/**  The ops that finalizing records. */
	ops: OpView[],
	/**  Those that it does not: guesses, and ops that are invalid, struck out or not found in the text. */
	other_ops: OpView[],
	cross_references: CrossReference[],
	leak_risk: LeakRisk,
	leak_detail: string,
	memory: string,
	carry_forward: string[],
	provisional: boolean,
};

/**  The later fact that took an earlier one's place. */
export type Superseded = {
	chapter: ChapterNumber,
	text: string,
	because: string,
};

/**  One kind of thing that was found in the chapters. */
export type Surrounding = {
	id: string,
	label: Phrase,
	/**  Whether it stays in the story. */
	is_story: boolean,
	chapters: number,
	/**  The longest first, as the likeliest to be story after all. */
	examples: string[],
};

export type TableColumn = {
	label: string,
	meaning: string | null,
	/**  Its first cell that is not blank. */
	sample: string,
};

export type Tally = {
	typed: number,
	pasted: number,
	imported: number,
	generated: number,
};

export type Targets = {
	chapter_length?: number,
	daily_length?: number,
};

export type Term<Word> = {
	value: Word,
	label: Phrase,
};

export type TextEdit = {
	span: Span,
	insert: string,
};

export type TextMeasure = {
	length: number,
	/**  The part of `length` that is selected. */
	selected: number,
	/**  Where the lines before the story end, such as a note at the top. */
	foreword: number | null,
	/**  Where the lines after the story start, such as the author's note. */
	afterword: number | null,
};

export type Theme = "system" | "light" | "dark";

/**  When the model is asked to think before it answers. */
export type Thinking = "off" | "reading" | "always";

export type Thread = {
	id: string,
	content: string,
	tier: Tier,
	status: ThreadStatus,
	/**  Where it was planted or, while it is planned, is to be. */
	planted_chapter: ChapterNumber | null,
	target: ChapterRange | null,
	target_text: string,
	advanced_chapters: ChapterNumber[],
	ended_chapter: ChapterNumber | null,
	/**  The chapter of its latest event. */
	last_touched: ChapterNumber | null,
	/**  None while `content` says all that is known. */
	news: ThreadNews | null,
	/**  Its status rests on a reading that is not finalized yet. */
	pending: boolean,
};

export type ThreadChange = 
/**  Where a planned thread is to be planted. */
{ kind: "plan"; chapter: ChapterNumber } | { kind: "retarget"; target: string } | 
/**  With no chapter, in the last one before that being written, so that its brief is rid of them. */
{ kind: "resolve"; chapter: ChapterNumber | null } | { kind: "abandon" } | { kind: "reopen" };

export type ThreadClass = "overdue" | "near" | "far" | "unscheduled" | "to_plant";

export type ThreadGroup = "pressing" | "open" | "planned" | "ended";

export type ThreadLine = {
	/**  What the table says, and so what can be edited. */
	row: ThreadRow,
	/**  What replay makes of it. */
	thread: Thread,
	group: ThreadGroup,
	class: ThreadClass | null,
	class_label: Phrase | null,
	/**  Chapters to the end of its target; negative once that has passed. */
	remaining: number | null,
	neglected: boolean,
	/**  Long overdue and untouched since. */
	expired: boolean,
};

export type ThreadMark = {
	thread: string,
	status: ThreadStatus,
	/**  May be empty. */
	quote: string,
};

/**  What readers last learnt of a thread. */
export type ThreadNews = {
	chapter: ChapterNumber,
	text: string,
};

/**  A thread as the table states it. Its status at a chapter comes from replay. */
export type ThreadRow = {
	id: string,
	content: string,
	tier: Tier,
	status: ThreadStatus,
	/**  Where it was planted or, for a planned thread, is to be. */
	planted_chapter: ChapterNumber | null,
	/**  The target cell as written: `38`, `第20-30章`, `第二卷末`. */
	target_text: string,
	/**  The chapters that `target_text` names, if any. */
	target: ChapterRange | null,
	/**  Chapters in which the table says it advanced. */
	advanced_chapters: ChapterNumber[],
	/**  Where it was resolved or abandoned, if the table says. */
	ended_chapter: ChapterNumber | null,
};

export type ThreadStatus = "planned" | "planted" | "advanced" | "resolved" | "abandoned";

/**  A payoff or a cool point. */
export type Ticked<Kind> = {
	kind: Kind,
	quote: string,
};

export type Tie = {
	other: Entity,
	/**  The tie comes from a field of `other`: they hold this item, or are at this place. */
	inward: boolean,
	/**  The field without its key: 关系 for `关系.周萤`. */
	field: string,
	/**  What a relation is, such as 师徒. Empty where the field says it all. */
	nature: string,
	/**  None if it holds from the start of the book. */
	since: ChapterNumber | null,
	/**  The chapter at whose end it no longer holds. */
	ended: ChapterNumber | null,
};

export type Tier = "主线" | "支线" | "氛围";

export type Tuning = {
	genre: Phrase,
	/**  What chapters are judged by from now on. */
	profile: Profile,
	dials: DialLine[],
	/**  Those that can be chosen. The author's own choice is a reason in any book. */
	rationales: Term<Rationale>[],
};

/**  One value giving way to the next. Empty text stands for none. */
export type Turn = {
	slot: Slot,
	/**  The chapter from whose end it holds; none for the start of the book. */
	chapter: ChapterNumber | null,
	before: string,
	value: string,
	quote: string,
	origin: ValueOrigin,
	/**  The chapter has been rewritten since it was finalized, and no longer has `quote`. */
	rewritten: boolean,
};

export type Typed<T> = {
	saved: T,
	/**  Says where the version that another program saved meanwhile has been kept. */
	conflict: Phrase | null,
};

export type TypedCard = {
	saved: OpenCard,
	conflict: Phrase | null,
	/**  Names the card and each box of it that could not be saved. */
	left_out: Fault | null,
};

/**  Where the text was being typed. */
export type TypedIn = { kind: "chapter"; key: ChapterKey; based_on: ChapterVersion; title: string | null } | { kind: "document"; path: string } | { kind: "form"; name: string };

/**  The editor's text before and after a stretch of keys, with no paste, undo or tool among them. */
export type TypedRun = {
	before: string,
	after: string,
};

export type Typeface = "song" | "hei" | "kai" | "fangsong";

export type UsageBook = {
	total: Spent,
	chapters: ChapterUsage[],
	/**  The latest, newest first. */
	calls: ModelCall[],
};

/**  The whole of a call, by its prompt and by the text and reasoning that arrived. */
export type UsageEstimate = {
	input: number,
	output: number,
	cost: Money | null,
};

export type ValueOrigin = "card" | "record" | 
/**  A reading that is not finalized yet. */
"pending" | "correction";

export type Verdict = "PASS" | "PASS_WITH_WARNINGS" | "CONDITIONAL" | "FAIL";

export type Verified = {
	chapter: ChapterNumber,
	stage: VerifyStage,
	/**  How many contradictions the chapter now has. */
	contradictions: number,
	/**  How many of the reply's were dropped, since the book lacks one of their quotations. */
	set_aside: number,
	spent: Spent,
};

/**  What verifying a chapter, as its prose now stands, needs next. */
export type VerifyStage = "unlisted" | "listed" | "done";

/**  Some bytes, and the change whose pack holds them. */
export type VersionId = {
	hash: ContentHash,
	/**  `None` when no pack does: they are in the file itself, or nowhere. */
	change: ChangeId | null,
};

export type VersionRow = {
	id: VersionId,
	/**  RFC 3339. */
	at: string,
	cause: Cause,
	length: number,
	/**  What the file holds now. */
	current: boolean,
};

/**  Whose history is meant. */
export type Versioned = ({ chapter: ChapterKey }) & { file?: never } | 
/**  A path inside the book. */
({ file: string }) & { chapter?: never };

export type WeightedCorrection = {
	weight: number,
	/**  The same mistake about the same subject, three times or more. */
	recurring: boolean,
} & Correction;

/**  The other passage. */
export type Witness = {
	/**  None for a card, a table or a list. */
	chapter: ChapterNumber | null,
	quote: string,
};

export type WritingDay = {
	tally: Tally,
	goal: number,
	/**  Days in a row with typed text. Today does not break it until it is over. */
	streak: number,
};

export type WritingMonth = {
	year: number,
	month: number,
	/**  Of its first day; 0 is Monday. */
	weekday: number,
	days: CalendarDay[],
	typed: number,
	goals_met: number,
	has_earlier: boolean,
};

export type WritingPreferences = {
	typeface: Typeface,
	/**  In pixels. `None` follows the window's size. */
	size: number | null,
	/**  In tenths of the size. */
	line_height: number,
	/**  In tenths of the size. */
	paragraph_gap: number,
	/**  In characters. */
	width: number,
	indent: boolean,
	typewriter: boolean,
	complete_names: boolean,
	show_plan: boolean,
	/**  A plain text box, for a system whose input method fails in the editor. */
	plain_input: boolean,
};
