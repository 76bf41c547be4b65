//! EPUB: the pages of the spine, in order, with a line for each paragraph.

use std::collections::{HashMap, HashSet};

use super::archive::{ZipReader, resolve};
use super::xml::{self, Element, Node};
use super::{Extracted, FormatError, heading_line, without_needless_marks};

const BLOCKS: [&str; 12] =
    ["p", "div", "li", "tr", "section", "article", "blockquote", "dt", "dd", "pre", "hr", "figcaption"];
const UNREAD: [&str; 7] = ["head", "script", "style", "nav", "svg", "rt", "rp"];
const NOT_STORY: [&str; 4] = ["noteref", "footnote", "pagebreak", "toc"];

pub(super) fn read(archive: &mut ZipReader) -> Result<Extracted, FormatError> {
    let container = archive.required("META-INF/container.xml")?;
    let root = xml::parse(&container)?.find("rootfile").first().and_then(|file| file.attribute("full-path"));
    let root = root.ok_or(FormatError::Damaged)?;
    let package = archive.required(&root)?;
    let package = xml::parse(&package)?;
    let encryption = archive.text("META-INF/encryption.xml")?.unwrap_or_default();
    let encrypted = links(xml::parse(&encryption)?.find("CipherReference"), "URI", "");
    let mut guide = package.find("reference");
    guide.retain(|page| page.attribute("type").is_some_and(|kind| kind == "cover"));
    let covers = links(guide, "href", &root);
    let items: HashMap<_, _> = package.find("item").into_iter().map(|item| (item.attribute("id"), item)).collect();
    let mut text = String::new();
    for page in package.find("itemref") {
        let item = items.get(&page.attribute("idref")).ok_or(FormatError::Damaged)?;
        let path = resolve(&root, &item.attribute("href").unwrap_or_default());
        if encrypted.contains(&path) {
            return Err(FormatError::Locked);
        }
        let is_page = item.attribute("media-type").is_none_or(|kind| kind.contains("html"));
        if is_page && !covers.contains(&path) && !has_word(item, "properties", &["nav"]) {
            write(&xml::parse(&archive.required(&path)?)?, &mut text);
            end_line(&mut text);
            text.push('\n');
        }
    }
    Ok(Extracted { text: without_needless_marks(text), ..Extracted::default() })
}

fn links(elements: Vec<&Element>, attribute: &str, from: &str) -> HashSet<String> {
    elements.into_iter().filter_map(|element| Some(resolve(from, &element.attribute(attribute)?))).collect()
}

fn has_word(element: &Element, attribute: &str, words: &[&str]) -> bool {
    element.attribute(attribute).is_some_and(|value| value.split(' ').any(|word| words.contains(&word)))
}

fn end_line(out: &mut String) {
    out.truncate(out.trim_end_matches(' ').len());
    if !out.is_empty() && !out.ends_with('\n') {
        out.push('\n');
    }
}

fn write(parent: &Element, out: &mut String) {
    for node in &parent.nodes {
        match node {
            Node::Text(text) if parent.name() == "pre" => out.push_str(text),
            Node::Text(text) => flow(text, out),
            Node::Element(element) if UNREAD.contains(&element.name()) || has_word(element, "type", &NOT_STORY) => {}
            Node::Element(element) => match element.name().as_bytes() {
                b"br" => out.push('\n'),
                &[b'h', level @ b'1'..=b'6'] => {
                    let mut heading = String::new();
                    write(element, &mut heading);
                    end_line(out);
                    out.push_str(&heading_line(usize::from(level - b'0'), &heading));
                    out.push('\n');
                }
                _ if BLOCKS.contains(&element.name()) => {
                    end_line(out);
                    write(element, out);
                    end_line(out);
                }
                name => {
                    write(element, out);
                    if matches!(name, b"td" | b"th") {
                        out.push(' ');
                    }
                }
            },
        }
    }
}

/// White space as a browser shows it: a run is one space, and a line break between Chinese characters is none.
fn flow(text: &str, out: &mut String) {
    let mut gap = None;
    for c in text.chars() {
        if c.is_ascii_whitespace() {
            gap = Some(gap == Some(true) || c == '\n');
            continue;
        }
        let joins = |breaks: bool| breaks && !c.is_ascii() && !out.ends_with(|last: char| last.is_ascii());
        if gap.take().is_some_and(|breaks| !joins(breaks)) {
            space(out);
        }
        out.push(c);
    }
    if gap == Some(false) || (gap.is_some() && out.ends_with(|last: char| last.is_ascii())) {
        space(out);
    }
}

fn space(out: &mut String) {
    if !out.is_empty() && !out.ends_with([' ', '\n']) {
        out.push(' ');
    }
}
