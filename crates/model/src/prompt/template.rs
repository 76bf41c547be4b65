//! The prompts' templates. A book may bring its own, so they get no loader and a limited amount of work and output.

use std::io::{self, Write};

use fumai_text::{Result, faults, phrase};
use minijinja::{Environment, UndefinedBehavior};
use serde::{Deserialize, Serialize};
use specta::Type;

/// Instructions that several templates share, each under the name of a variable.
const GUIDES: [(&str, &str); 4] = [
    ("ops_guide", include_str!("../../prompts/parts/状态.md")),
    ("facts_guide", include_str!("../../prompts/parts/事实.md")),
    ("claims_guide", include_str!("../../prompts/parts/说法.md")),
    ("handover_guide", include_str!("../../prompts/parts/承接.md")),
];
const FUEL: u64 = 20_000;
const LONGEST_PROMPT: usize = 4 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PromptKind {
    Draft,
    Read,
    Edit,
    Remember,
    Claims,
    Verify,
    Ask,
    Sort,
}

impl PromptKind {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Draft => "写稿.md",
            Self::Read => "审读.md",
            Self::Edit => "改稿.md",
            Self::Remember => "补记忆.md",
            Self::Claims => "摘句.md",
            Self::Verify => "核对.md",
            Self::Ask => "问书.md",
            Self::Sort => "归类.md",
        }
    }

    pub fn built_in(self) -> &'static str {
        match self {
            Self::Draft => include_str!("../../prompts/写稿.md"),
            Self::Read => include_str!("../../prompts/审读.md"),
            Self::Edit => include_str!("../../prompts/改稿.md"),
            Self::Remember => include_str!("../../prompts/补记忆.md"),
            Self::Claims => include_str!("../../prompts/摘句.md"),
            Self::Verify => include_str!("../../prompts/核对.md"),
            Self::Ask => include_str!("../../prompts/问书.md"),
            Self::Sort => include_str!("../../prompts/归类.md"),
        }
    }
}

pub(super) struct Template<'a> {
    kind: PromptKind,
    environment: Environment<'a>,
}

impl<'a> Template<'a> {
    pub fn new(kind: PromptKind, own: Option<&'a str>) -> Result<Self> {
        let mut environment = Environment::new();
        environment.set_fuel(Some(FUEL));
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        GUIDES.iter().for_each(|(name, text)| environment.add_global(*name, text.trim()));
        environment
            .add_template("prompt", own.unwrap_or(kind.built_in()))
            .map_err(|error| TemplateError::Invalid(kind, error))?;
        Ok(Self { kind, environment })
    }

    pub fn render(&self, material: &impl Serialize) -> Result<String> {
        let mut output = Bounded(Vec::new());
        let template = self.environment.get_template("prompt");
        let rendered = template
            .and_then(|template| template.render_captured_to(minijinja::value::Serde(material), &mut output).map(drop));
        rendered.map_err(|error| TemplateError::Invalid(self.kind, error))?;
        Ok(String::from_utf8_lossy(&output.0).trim().to_owned())
    }
}

struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > LONGEST_PROMPT {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

faults! {
    enum TemplateError {
        Invalid(kind: PromptKind, error: minijinja::Error) => "template_invalid",
            phrase!(
                "提示词“{file}”第{line}行有误（{cause}）",
                "The prompt template {file} is faulty at line {line} ({cause})",
                file = kind.file_name(),
                line = error.line().unwrap_or(1),
                cause = error.detail().map_or_else(|| error.kind().to_string(), str::to_owned)
            ),
            phrase!("改好它，或删掉这个文件，换回自带的提示词。", "Mend it, or delete the file to use the built-in one.");
    }
}
