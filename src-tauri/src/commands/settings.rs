use std::borrow::Borrow;

use fumai_book::story::check::{Constraint, StyleOffer};
use fumai_book::story::documents::corrections::Correction;
use fumai_book::story::documents::outline::Plan;
use fumai_book::story::documents::storylines::Storyline;
use fumai_book::story::documents::threads::ThreadRow;
use fumai_book::story::profile::Dial;
use fumai_book::story::replay::FieldState;
use fumai_book::text::{ChapterNumber, ChapterRange, chapter_ref};
use fumai_book::{
    BookDetails, CastMember, DocumentRow, OpenCard, OpenDocument, PlanBoard, SavedDocument, ThreadChange, ThreadLine,
    Tuning, Typed, TypedCard,
};

use crate::done::Done;

forward! {
    details() -> BookDetails;
    save_details(details: BookDetails => borrow, based_on: BookDetails => borrow) -> BookDetails;

    tuning() -> Tuning;
    tune(dial: Dial, typed: String => as_str) -> ();
    untune(dials: Vec<Dial> => as_slice) -> Done<()>;
    style_offers(chapter: ChapterNumber) -> Vec<StyleOffer>;
    adopt_style(chapter: ChapterNumber, constraint: Constraint) -> Done<()>;

    documents() -> Vec<DocumentRow>;
    open_document(path: String => as_str) -> OpenDocument;
    save_document(path: String => as_str, text: String => as_str, based_on: String => as_str) -> SavedDocument;
    create_note(title: String => as_str) -> OpenDocument;
    delete_note(path: String => as_str) -> Done<()>;

    plan_board() -> PlanBoard;
    plan(chapters: ChapterRange) -> Plan;
    save_plan(plan: Plan => borrow, based_on: Option<Plan> => as_ref) -> Done<Plan>;
    type_plan(plan: Plan => borrow, based_on: Plan => borrow) -> Typed<Plan>;

    cast_members() -> Vec<CastMember>;
    character_state(name: String => as_str) -> Vec<FieldState>;
    open_card(path: String => as_str) -> OpenCard;
    create_card(name: String => as_str) -> OpenCard;
    save_card(draft: OpenCard => borrow) -> Done<OpenCard>;
    type_card(draft: OpenCard => borrow) -> TypedCard;
    delete_card(path: String => as_str) -> Done<()>;

    thread_board() -> Vec<ThreadLine>;
    present_chapter() -> ChapterNumber;
    change_threads(ids: Vec<String> => as_slice, change: ThreadChange => borrow) -> Done<u32>;
    add_thread(row: ThreadRow => borrow) -> Done<ThreadRow>;
    update_thread(row: ThreadRow => borrow) -> Done<()>;
    remove_thread(id: String => as_str) -> Done<()>;

    corrections() -> Vec<Correction>;
    add_correction(correction: Correction => borrow) -> Done<()>;
    update_correction(old: Correction => borrow, changed: Correction => borrow) -> Done<()>;
    remove_correction(old: Correction => borrow) -> Done<()>;

    storylines() -> Vec<Storyline>;
    add_storyline(line: Storyline => borrow) -> Done<Storyline>;
    update_storyline(line: Storyline => borrow) -> Done<()>;
    remove_storyline(id: String => as_str) -> Done<()>;
}

/// The chapters that a text such as `8、第20-22章` names.
#[tauri::command]
#[specta::specta]
pub fn chapters_named(text: &str) -> Vec<ChapterRange> {
    chapter_ref::ranges(text)
}
