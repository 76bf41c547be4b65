//! The lists of `lexicon.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::continuity::telling::WordList;
use crate::name_words::listed;

fn list(name: &str) -> WordList {
    listed(include_str!("lexicon.txt"), name).collect::<Vec<_>>().join(" ").into()
}

impl WordList {
    pub(super) fn has_char(&self, c: char) -> bool {
        self.has(c.encode_utf8(&mut [0; 4]))
    }

    pub(super) fn opening<'a>(&self, text: &'a str) -> Option<&'a str> {
        Some(&text[..self.starts(text)?])
    }

    pub(super) fn opens(&self, text: &str) -> bool {
        self.starts(text).is_some()
    }

    pub(super) fn closes(&self, text: &str) -> bool {
        self.ends(text).is_some()
    }
}

macro_rules! lexicon {
    ($($list:ident)+) => {
        pub(super) struct Lexicon {
            $(pub $list: WordList,)+
        }

        pub(super) static LEXICON: LazyLock<Lexicon> =
            LazyLock::new(|| Lexicon { $($list: list(stringify!($list)),)+ });
    };
}

lexicon! {
    person_does leads_person naming telling_apart kin not_given given ordinary before_call address opens_epithet
    recalling citing
    function particles expressive before_thing tags plain_phrases stock_phrases pointers
    placeholders planning_labels planning_words chapter_words reply_openers reply_closers writing_words
    reading_words stage_words asides before_memorial after_chapter leads parts after_lead before_lead story_within
    realm directions before_game after_game
    misspelling versions craft loose_craft note_openers note_orders panel_words this_text see_chapter
}

/// Whether the eye, or a typist who goes by shape, takes one for the other.
pub(super) fn look_alike(a: char, b: char) -> bool {
    static LIKE: LazyLock<HashMap<char, Vec<char>>> = LazyLock::new(|| {
        let mut like: HashMap<_, Vec<_>> = HashMap::new();
        for group in listed(include_str!("lexicon.txt"), "look_alike") {
            group.chars().for_each(|c| like.entry(c).or_default().extend(group.chars()));
        }
        like
    });
    LIKE.get(&a).is_some_and(|others| others.contains(&b))
}
