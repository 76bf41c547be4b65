//! Files about the making of a book, which say nothing of its story and would mislead whoever drafts from a brief.

use fumai_text::count::is_han;
use fumai_text::{front_matter, script};

use super::{WORDS, holds};
use crate::prelude::*;

fn advice() -> Phrase {
    phrase!(
        "如果它确是这本书的设定，给它指定一个类别即可导入。",
        "If it does belong to the book's settings, give it a kind to import it."
    )
}

faults! {
    pub(crate) enum Workshop {
        Program => "source_workshop",
            phrase!("是程序或程序用的文件", "it is a program, or a program's file"), advice();
        Instructions => "source_workshop",
            phrase!("是写给 AI 的指令", "it holds instructions for an AI"), advice();
        Review => "source_workshop",
            phrase!("是以前的审稿报告", "it is an old review"), advice();
        Readme => "source_workshop",
            phrase!("是这个文件夹的说明", "it describes the folder"), advice();
    }
}

/// Why a file is left out, if it is.
pub(crate) fn refusal(source: &Source) -> Option<Fault> {
    let text = source.text.trim_start_matches(is_blank);
    let stem = source.stem().to_lowercase();
    let opening = script::simplify(&text.chars().take(2000).collect::<String>());
    let title = opening.lines().next().filter(|line| line.starts_with('#'));
    // The top folder may have any name.
    let names =
        || source.name.iter().skip(usize::from(source.name.iter().count() > 1)).filter_map(|name| name.to_str());
    let is_named = |words: &[String]| names().any(|name| holds(name, words));
    let is_chinese =
        opening.chars().filter(|c| is_han(*c)).count() * 3 > opening.chars().filter(|c| c.is_alphabetic()).count();
    let is_skill = front_matter::parse(text).is_some_and(|front| {
        let has = |key| front.entries.iter().any(|entry| entry.key == key && !entry.text().contains(is_han));
        has("name") && front.entries.iter().any(|entry| entry.key == "description")
    });
    let mut first_lines = opening.lines().filter(|line| !line.trim().is_empty()).take(3);
    let gives_a_role = first_lines.any(|line| WORDS.orders.iter().any(|words| line.trim().starts_with(words)));
    let is_called_review = is_named(&WORDS.reviews) || title.is_some_and(|title| holds(title, &WORDS.reviews));
    let refusal = match SourceKind::of(source) {
        SourceKind::Words => return None,
        SourceKind::Characters if source.is_data() && opening.contains(is_han) => return None,
        _ if is_code(source) || (source.is_data() && !is_chinese) => Workshop::Program,
        _ if WORDS.agents.contains(&stem) || is_named(&WORDS.instructions) || is_skill || gives_a_role => {
            Workshop::Instructions
        }
        SourceKind::Corrections => return None,
        _ if is_called_review && holds(&opening, &WORDS.verdicts) => Workshop::Review,
        SourceKind::Notes if share_of_lines(text, |line| line.contains("](")) > 50 => Workshop::Readme,
        _ => return None,
    };
    Some(refusal.into())
}

/// A program's file, or one that any repository has. A licence has numbered sections, and is no novel.
pub(crate) fn is_code(source: &Source) -> bool {
    let extension = source.name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    WORDS.code.contains(&extension)
        || source.text.trim_start_matches(is_blank).starts_with("#!")
        || WORDS.repository.contains(&source.stem().to_lowercase())
}

/// A README may be the book's blurb or its world, and mention a file only in passing.
pub(crate) fn is_about_the_folder(source: &Source) -> bool {
    source.stem().to_lowercase().starts_with("readme") && speaks_of_files(&source.text)
}

pub(crate) fn speaks_of_files(text: &str) -> bool {
    share_of_lines(&text.to_lowercase(), |line| WORDS.of_files.iter().any(|mark| line.contains(mark))) >= 4
}

/// In percent, of those that are not blank.
fn share_of_lines(text: &str, counts: impl Fn(&str) -> bool) -> usize {
    let said = lines(text).filter(|line| !line.is_blank());
    said.clone().filter(|line| counts(line.text)).count() * 100 / said.count().max(1)
}
