use fumai_text::{faults, phrase};

faults! {
    pub(crate) enum FindError {
        NotOneLine => "search_invalid",
            phrase!("请输入要找的字词，不能跨行", "Give some text to find, on one line");
        ReplacementNotOneLine => "replacement_invalid",
            phrase!("换上的字词不能跨行", "The replacement must be on one line");
        NotReplaceable(path: String) => "not_replaceable",
            phrase!("{path} 里的字词不能替换", "Words in {path} cannot be replaced");
        ChangedSincePreview(path: String) => "changed_since_preview",
            phrase!(
                "{path} 在预览之后改过，一处也没有替换",
                "{path} has changed since the preview, so nothing was replaced"
            ),
            phrase!("请重新看一遍预览再替换。", "Look over the preview again, then replace.");
    }
}
