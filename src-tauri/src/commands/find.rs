use std::borrow::Borrow;

use fumai_book::{FindQuery, Findings, ReplaceChoice, Replaced};

use crate::done::Done;

forward! {
    find(query: FindQuery => borrow) -> Findings;
    replace(text: String => as_str, replacement: String => as_str, choices: Vec<ReplaceChoice> => as_slice) -> Done<Replaced>;
}
