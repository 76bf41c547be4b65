use fumai_book::story::memory::Entity;
use fumai_book::text::ChapterNumber;
use fumai_book::{EntityPage, EntityPassage, MemoryBoard};

use crate::done::Done;

forward! {
    memory_board() -> MemoryBoard;
    entity_page(entity: Entity) -> EntityPage;
    entity_passages(entity: Entity, chapters: Vec<ChapterNumber>) -> Vec<EntityPassage>;
    correct_value(entity: Entity, field: String => as_str, chapter: ChapterNumber, value: String => as_str) -> Done<()>;
    withdraw_correction(entity: Entity, field: String => as_str, chapter: ChapterNumber) -> Done<()>;
    pin_field(entity: Entity, field: String => as_str, pinned: bool) -> ();
    merge_entities(entity: Entity, same_as: String => as_str) -> Done<Entity>;
    part_entity(entity: Entity) -> Done<()>;
}
