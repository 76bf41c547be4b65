use fumai_text::{Fault, phrase};

pub(super) const LONGEST_NAME: usize = 24;

pub(super) enum RenameError {
    Unknown(String),
    Empty,
    Unusable(String),
    Same(String),
    /// The name, and the character who has it.
    Taken(String, String),
    NoGivenName(String),
}

impl From<RenameError> for Fault {
    fn from(error: RenameError) -> Self {
        match error {
            RenameError::Unknown(name) => {
                Fault::new("name_unknown", phrase!("书里没有叫“{name}”的人", "Nobody in the book is called “{name}”"))
            }
            RenameError::Empty => Fault::new("name_empty", phrase!("名字不能空着", "A name cannot be empty")),
            RenameError::Unusable(name) => {
                Fault::new("name_unusable", phrase!("“{name}”不能用作名字", "“{name}” cannot be a name")).advise(
                    phrase!(
                        "名字最多 {LONGEST_NAME} 个字，除了间隔号（·）和连字符，不带标点。",
                        "A name has up to {LONGEST_NAME} characters, and no punctuation but · and the hyphen."
                    ),
                )
            }
            RenameError::Same(name) => {
                Fault::new("name_unchanged", phrase!("新名字和“{name}”一样", "The new name is “{name}” too"))
            }
            RenameError::Taken(name, owner) => {
                let message = if name == owner {
                    phrase!("书里已经有一个“{name}”", "Another character is called “{name}”")
                } else {
                    phrase!("“{name}”已经是{owner}的名字", "“{name}” is already a name of {owner}")
                };
                Fault::new("name_taken", message).advise(phrase!(
                    "如果两个名字是同一个人，请到“记忆”里合并；否则换一个名字。",
                    "If the two are one person, merge them in Memory. Otherwise choose another name."
                ))
            }
            RenameError::NoGivenName(name) => Fault::new(
                "no_given_name",
                phrase!("“{name}”的别名里没有去掉姓的叫法", "No alias of “{name}” is the name without its surname"),
            ),
        }
    }
}
