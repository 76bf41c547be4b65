//! What using a profile would let out of this computer or run on it, so that the author can be asked first.

use fumai_text::line::on_one_line;
use fumai_text::{Phrase, Result, phrase};

use crate::address::Address;
use crate::{Backend, ModelProfile};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Reach {
    Program(String),
    Server { origin: String, key_variable: Option<String> },
}

impl Reach {
    /// `None` for a service on this computer that is given no environment variable.
    pub fn of(profile: &ModelProfile) -> Result<Option<Self>> {
        let profile = profile.clone().checked()?;
        if profile.backend == Backend::Opencode {
            return Ok(Some(Self::Program(profile.program().to_owned())));
        }
        let address = Address::of(&profile)?;
        let stays_here = address.is_loopback() && profile.key_variable.is_none();
        Ok((!stays_here).then(|| Self::Server { origin: address.server(), key_variable: profile.key_variable }))
    }

    /// Whether agreeing to this was agreeing to `other` too.
    pub fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Server { origin, .. }, Self::Server { origin: same, key_variable: None }) => origin == same,
            _ => self == other,
        }
    }

    pub fn question(&self) -> Phrase {
        match self {
            Self::Program(program) => {
                let program = on_one_line(program);
                phrase!(
                    "允许伏脉在这台电脑上运行下面的程序吗？起草和审读时，书稿会交给它。\n\n{program}",
                    "May Fumai run this program on your computer? It is given your text when you draft or read.\n\n{program}"
                )
            }
            Self::Server { origin, key_variable: None } => phrase!(
                "允许伏脉连接下面的服务吗？起草和审读时，书稿会发往那里。\n\n{origin}",
                "May Fumai connect to this service? Your text is sent there when you draft or read.\n\n{origin}"
            ),
            Self::Server { origin, key_variable: Some(variable) } => phrase!(
                "允许伏脉连接下面的服务吗？起草和审读时，书稿会发往那里。\n\n{origin}\n\n没有填密钥时，环境变量 {variable} 的内容会当作密钥发给它。",
                "May Fumai connect to this service? Your text is sent there when you draft or read.\n\n{origin}\n\nIf you give no key, the environment variable {variable} is sent to it as one."
            ),
        }
    }
}
