//! The text in the editor against another revision of it.

use fumai_text::merge::{self, Difference, differences};
use fumai_text::offset::Span;

use super::TextEdit;

/// How much of two texts is the same, in bytes.
pub(crate) struct Likeness {
    shared: usize,
    shorter: usize,
    longer: usize,
}

impl Likeness {
    pub fn of(old: &str, new: &str) -> Self {
        Self::given(old, new, &differences(old, new))
    }

    fn given(old: &str, new: &str, differences: &[Difference]) -> Self {
        let removed: usize = differences.iter().map(|difference| difference.old.len()).sum();
        Self { shared: old.len() - removed, shorter: old.len().min(new.len()), longer: old.len().max(new.len()) }
    }

    /// Most of the shorter text is in the longer.
    pub fn covers_shorter(&self) -> bool {
        self.shared * 2 > self.shorter
    }

    /// Most of each text is in the other.
    pub fn covers_both(&self) -> bool {
        self.shared * 2 > self.longer || self.longer == 0
    }
}

/// The edits that turn the editor's text into the file's, so that the cursor keeps its place. `None` if the file holds
/// a different text altogether, in which the cursor has no place.
pub fn edits_between(shown: &str, stored: &str) -> Option<Vec<TextEdit>> {
    let differences = differences(shown, stored);
    let is_revision = Likeness::given(shown, stored, &differences).covers_shorter();
    let edit = |Difference { old, new }| TextEdit { span: Span::of(shown, old), insert: stored[new].to_owned() };
    is_revision.then(|| differences.into_iter().map(edit).collect())
}

/// The typed text with an outside edit in it. `None` if they overlap, or if the outside edit took away the words that
/// the typing carries on from: a sentence that is being written must stay whole.
pub(crate) fn merge_typing(base: &str, typed: &str, theirs: &str) -> Option<String> {
    let typing = differences(base, typed);
    let cuts_into_typing = |their: &Difference| {
        let touches = |our: &Difference| our.old.start == their.old.end || our.old.end == their.old.start;
        !their.old.is_empty() && typing.iter().any(touches)
    };
    if typed != theirs && differences(base, theirs).iter().any(cuts_into_typing) {
        return None;
    }
    merge::merge(base, typed, theirs).ok()
}
