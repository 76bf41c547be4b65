//! EPUB 3: a page per volume and per chapter, and a nested table of contents.

use std::io;

use super::Edition;
use super::archive::{ZipBuilder, escape};
use super::story::plain;

const CONTAINER: &str = r#"<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="OEBPS/book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>"#;
const STYLE: &str = "body { line-height: 1.75; }
h1, h2 { margin: 2em 0 1.5em; text-align: center; }
h1 { margin-top: 30%; font-size: 1.6em; }
h2 { font-size: 1.25em; }
p { margin: 0 0 0.6em; text-align: justify; }
";

/// `identifier` tells this book from others on a reader's shelf; `modified` is UTC, as `2026-01-31T08:00:00Z`.
pub fn epub(edition: &Edition, identifier: &str, modified: &str) -> io::Result<Vec<u8>> {
    let mut archive = ZipBuilder::new();
    archive.store("mimetype", "application/epub+zip")?;
    archive.xml("META-INF/container.xml", CONTAINER)?;
    archive
        .store("OEBPS/style.css", &[STYLE, if edition.indent { "p { text-indent: 2em; }\n" } else { "" }].concat())?;

    let mut pages = 0;
    let mut contents = String::new();
    let mut add_page = |tag: &str, heading: &str, body: &str| {
        pages += 1;
        let heading = escape(heading);
        let body = format!("<{tag}>{heading}</{tag}>\n{body}");
        archive.xml(&format!("OEBPS/p{pages}.xhtml"), &page(&heading, &body))?;
        io::Result::Ok(format!(r#"<a href="p{pages}.xhtml">{heading}</a>"#))
    };
    let paragraphs = |part: &super::EditionPart| part.paragraphs().map(paragraph).collect();
    for (volume, parts) in edition.volumes() {
        let (epigraphs, chapters): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.is_epigraph());
        let epigraph = epigraphs.into_iter().map(paragraphs).collect::<Vec<String>>().concat();
        let volume = volume.map(|heading| add_page("h1", heading, &epigraph)).transpose()?;
        let mut items = String::new();
        for part in chapters {
            items += &format!("<li>{}</li>\n", add_page("h2", &part.heading, &paragraphs(part))?);
        }
        contents += &match volume {
            Some(link) if items.is_empty() => format!("<li>{link}</li>\n"),
            Some(link) => format!("<li>{link}<ol>\n{items}</ol></li>\n"),
            None => items,
        };
    }
    let nav = format!(r#"<nav epub:type="toc"><h2>目录</h2><ol>{contents}</ol></nav>"#);
    archive.xml("OEBPS/nav.xhtml", &page("目录", &nav))?;
    archive.xml("OEBPS/book.opf", &package(&plain(&edition.title), identifier, modified, pages))?;
    archive.finish()
}

/// Readers fold an empty paragraph away, so a change of scene holds a line break.
fn paragraph(text: &str) -> String {
    if text.is_empty() { "<p><br/></p>\n".to_owned() } else { format!("<p>{}</p>\n", escape(text)) }
}

fn page(title: &str, body: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="zh-CN" xml:lang="zh-CN">
<head><title>{title}</title><link rel="stylesheet" type="text/css" href="style.css"/></head>
<body>{body}</body></html>"#
    )
}

fn package(title: &str, identifier: &str, modified: &str, pages: u32) -> String {
    let title = escape(if title.is_empty() { "未命名" } else { title });
    let identifier = escape(identifier);
    let item = |page| format!(r#"<item id="p{page}" href="p{page}.xhtml" media-type="application/xhtml+xml"/>"#);
    let items: String = (1..=pages).map(item).collect();
    let spine: String = (1..=pages).map(|page| format!(r#"<itemref idref="p{page}"/>"#)).collect();
    format!(
        r#"<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="zh-CN">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:identifier id="id">{identifier}</dc:identifier>
<dc:title>{title}</dc:title><dc:language>zh-CN</dc:language><meta property="dcterms:modified">{modified}</meta></metadata>
<manifest><item id="nav" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="style" href="style.css" media-type="text/css"/>{items}</manifest>
<spine>{spine}</spine></package>"#
    )
}
