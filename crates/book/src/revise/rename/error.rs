use fumai_text::{faults, phrase};

pub(super) const LONGEST_NAME: usize = 24;

faults! {
    pub(super) enum RenameError {
        Unknown(name: String) => "name_unknown",
            phrase!("书里没有叫“{name}”的人", "Nobody in the book is called “{name}”");
        Empty => "name_empty",
            phrase!("名字不能空着", "A name cannot be empty");
        Unusable(name: String) => "name_unusable",
            phrase!("“{name}”不能用作名字", "“{name}” cannot be a name"),
            phrase!(
                "名字最多 {LONGEST_NAME} 个字，除了间隔号（·）和连字符，不带标点。",
                "A name has up to {LONGEST_NAME} characters, and no punctuation but · and the hyphen."
            );
        Same(name: String) => "name_unchanged",
            phrase!("新名字和“{name}”一样", "The new name is “{name}” too");
        Taken(name: String, owner: String) => "name_taken",
            if name == owner {
                phrase!("书里已经有一个“{name}”", "Another character is called “{name}”")
            } else {
                phrase!("“{name}”已经是{owner}的名字", "“{name}” is already a name of {owner}")
            },
            phrase!(
                "如果两个名字是同一个人，请到“记忆”里合并；否则换一个名字。",
                "If the two are one person, merge them in Memory. Otherwise choose another name."
            );
        NoGivenName(name: String) => "no_given_name",
            phrase!("“{name}”的别名里没有去掉姓的叫法", "No alias of “{name}” is the name without its surname");
    }
}
