//! The lists of `signs.txt`.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::name_words::listed;

pub(super) struct Signs {
    pub name_only: HashSet<char>,
    pub name_often: HashSet<char>,
    pub after_names: Vec<&'static str>,
    pub before_names: HashSet<char>,
    pub of_things: Vec<&'static str>,
    pub ending_in_surnames: HashSet<&'static str>,
}

pub(super) static SIGNS: LazyLock<Signs> = LazyLock::new(|| {
    let list = |name| listed(include_str!("signs.txt"), name);
    let chars = |name| list(name).flat_map(str::chars).collect();
    Signs {
        name_only: chars("name_only"),
        name_often: chars("name_often"),
        after_names: list("after_names").collect(),
        before_names: chars("before_names"),
        of_things: list("of_things").collect(),
        ending_in_surnames: list("ending_in_surnames").collect(),
    }
});
