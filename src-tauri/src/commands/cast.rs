use fumai_book::story::documents::cards::Card;
use fumai_book::{CastChoice, ProposedName};

use crate::done::Done;

forward! {
    propose_cast() -> Vec<ProposedName>;
    adopt_cast(choices: Vec<CastChoice> => as_slice, tag_lead: bool) -> Done<Vec<Card>>;
}
