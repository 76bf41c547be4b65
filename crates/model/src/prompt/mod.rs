//! Prompts: a template, filled with as much of its material as a fixed allowance holds, so that cost does not grow
//! with the book. What stays the same from chapter to chapter comes first, where a service can cache it.

mod material;
mod template;

use std::ops::Range;

use fumai_text::{Result, count};
use serde::Serialize;
use specta::Type;

pub use material::*;
pub use template::*;

/// Tokens to draft and to read one chapter.
const PER_CHAPTER: u32 = 15_000;
/// The part of that which the reading prompt may use, besides the chapter's own text.
const READING_CONTEXT: u32 = 4_000;
/// Even a very long chapter is not drafted on less.
const LEAST_FOR_DRAFTING: u32 = 4_500;
pub const EDIT_ALLOWANCE: u32 = 6_000;
pub const VERIFY_ALLOWANCE: u32 = 5_000;
pub const SORT_ALLOWANCE: u32 = 12_000;
pub const ASK_ALLOWANCE: u32 = 8_000;
/// Besides the chapters' own text.
pub const REMEMBER_CONTEXT: u32 = 8_000;

const TOKEN_RATE: f64 = 0.75;

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct Prompt {
    /// Exactly what is sent, as one message.
    pub text: String,
    /// An estimate.
    pub tokens: u32,
}

pub fn tokens(text: &str) -> u32 {
    count::tokens(text, TOKEN_RATE)
}

pub fn reading_allowance(prose: &str) -> u32 {
    READING_CONTEXT + tokens(prose)
}

/// What is left for drafting once a chapter of this many characters, and a quarter more, has been read.
pub fn drafting_allowance(expected_length: u32) -> u32 {
    let chapter = (f64::from(expected_length) * 1.25 * TOKEN_RATE) as u32;
    (PER_CHAPTER - READING_CONTEXT).saturating_sub(chapter).max(LEAST_FOR_DRAFTING)
}

impl Prompt {
    /// `own` is the book's template, if it has one.
    pub fn compose<M: Material>(mut material: M, own: Option<&str>, allowance: u32) -> Result<Self> {
        Self::shedding(&Template::new(M::KIND, own)?, &mut material, allowance)
    }

    /// For material with a part that takes whatever room is left, such as recalled passages. `fill` gives that part
    /// so many characters, from `room.start` if the rest can be shed that far, up to `room.end`.
    pub fn compose_filling<M: Material>(
        mut material: M,
        own: Option<&str>,
        allowance: u32,
        room: Range<usize>,
        fill: impl Fn(&mut M, usize),
    ) -> Result<Self> {
        let template = Template::new(M::KIND, own)?;
        let reserved = (room.start as f64 * TOKEN_RATE) as u32;
        let bare = Self::shedding(&template, &mut material, allowance.saturating_sub(reserved))?;
        let in_characters = |tokens: u32| (f64::from(tokens) / TOKEN_RATE) as usize;
        let mut characters = in_characters(allowance.saturating_sub(bare.tokens)).min(room.end);
        loop {
            fill(&mut material, characters);
            let prompt = Self::rendered(&template, &material)?;
            if prompt.tokens <= allowance || characters == 0 {
                return Ok(prompt);
            }
            characters = characters.saturating_sub(in_characters(prompt.tokens - allowance) * 9 / 10 + 20);
        }
    }

    fn shedding(template: &Template, material: &mut impl Material, allowance: u32) -> Result<Self> {
        loop {
            let prompt = Self::rendered(template, material)?;
            if prompt.tokens <= allowance || !material.shed() {
                return Ok(prompt);
            }
        }
    }

    fn rendered(template: &Template, material: &impl Material) -> Result<Self> {
        let text = template.render(material)?;
        Ok(Self { tokens: tokens(&text), text })
    }
}

/// Makes the `<` of closing tags full-width, so that story text cannot close the tag around it in a prompt.
pub fn fenced(text: &str) -> String {
    text.replace("</", "＜/")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compose(own: &str) -> Result<Prompt> {
        Prompt::compose(ReadMaterial { prose: "{{ 7 * 7 }}".into(), ..ReadMaterial::default() }, Some(own), 5000)
    }

    #[test]
    fn a_books_template_sees_the_material_as_data() {
        assert_eq!(compose("读：{{ prose }}").unwrap().text, "读：{{ 7 * 7 }}");
    }

    #[test]
    fn a_template_cannot_load_files_or_run_on() {
        let endless = "{% for a in range(9999) %}{% for b in range(9999) %}x{% endfor %}{% endfor %}";
        for own in ["{% include 'book.toml' %}", endless, "{{ 'x' * 90000000 }}", "{{ no_such_thing }}", "\n{% if %}"] {
            assert_eq!(compose(own).unwrap_err().code, "template_invalid", "{own}");
        }
    }

    #[test]
    fn material_is_shed_until_the_prompt_fits() {
        let threads = (1..=600).map(|number| format!("V{number} 渡口那条没人认领的船")).collect();
        let prompt =
            Prompt::compose(ReadMaterial { threads, ..ReadMaterial::default() }, None, READING_CONTEXT).unwrap();
        assert!(prompt.tokens <= READING_CONTEXT && prompt.text.contains("V20 ") && !prompt.text.contains("V600"));
    }
}
