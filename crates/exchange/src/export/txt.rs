//! Plain text, merged or a file per chapter.

use fumai_text::file_name;

use super::{Edition, EditionPart, plain_text};

/// The title, a contents list, and every chapter under its heading.
pub fn merged(edition: &Edition) -> String {
    // The dot keeps programs that split at headings from taking the list for chapters.
    let mut contents = format!("《{}》\n\n目录\n\n", super::story::plain(&edition.title));
    let mut text = String::new();
    let mut open = |heading: &str, text: &mut String| {
        contents.push_str(&format!("· {heading}\n"));
        text.push_str(&format!("\n\n{heading}\n\n"));
    };
    for (volume, parts) in edition.volumes() {
        if let Some(volume) = volume {
            open(volume, &mut text);
        }
        for part in parts {
            if !part.is_epigraph() {
                open(&part.heading, &mut text);
            }
            text.push_str(&plain_text(part.paragraphs(), edition.indent));
        }
    }
    contents + &text
}

/// The name and the text of each written chapter's file. The names sort in reading order.
pub fn chapter_files(edition: &Edition) -> Vec<(String, String)> {
    let digits = edition.parts.last().map_or(0, |part| part.key.number.to_string().len()).max(4);
    let file = |part: &EditionPart| {
        let extra = if part.key.extra == 0 { String::new() } else { format!("+{:02}", part.key.extra) };
        let name = format!("{:0digits$}{extra} {}.txt", part.key.number.0, file_name::safe(&part.heading));
        (name, format!("{}\n\n{}", part.heading, part.text(edition.indent)))
    };
    edition.parts.iter().filter(|part| !part.story.is_empty()).map(file).collect()
}
