//! DOCX: the body as it reads with every tracked change accepted, with a line for each paragraph.

mod numbering;
mod styles;

use super::archive::{ZipReader, resolve};
use super::grid::{self, GridRow};
use super::xml::{self, Element, Node};
use super::{ByteBudget, Extracted, FormatError, heading_line, without_needless_marks};
use crate::prelude::*;
use numbering::Numbering;
use styles::Styles;

/// Properties, deletions, ruby readings, and the second copy of a drawing.
const UNREAD: [&str; 7] = ["pPr", "rPr", "sdtPr", "del", "moveFrom", "rt", "Fallback"];
/// Word's own limit.
const MAX_COLUMNS: usize = 63;

struct Body {
    styles: Styles,
    numbering: Numbering,
    /// For each open field, whether its code has ended and its result begun.
    fields: Vec<bool>,
    /// The text of paragraphs whose ends were deleted.
    carried: String,
    repeated: ByteBudget,
}

pub(super) fn read(archive: &mut ZipReader) -> Result<Extracted, FormatError> {
    let relations = archive.required("_rels/.rels")?;
    let main = xml::parse(&relations)?.find("Relationship").into_iter().find_map(|relation| {
        relation.attribute("Type").filter(|kind| kind.ends_with("/officeDocument")).and(relation.attribute("Target"))
    });
    let main = resolve("", &main.ok_or(FormatError::Damaged)?);
    if !main.starts_with("word/") {
        return Err(FormatError::OtherDocument);
    }
    let mut body = Body {
        styles: Styles::read(&xml::parse(&archive.text("word/styles.xml")?.unwrap_or_default())?),
        numbering: Numbering::read(&xml::parse(&archive.text("word/numbering.xml")?.unwrap_or_default())?),
        fields: Vec::new(),
        carried: String::new(),
        repeated: ByteBudget::default(),
    };
    let source = archive.required(&main)?;
    let document = xml::parse(&source)?;
    let mut text = String::new();
    body.blocks(document.at(&["document", "body"]).ok_or(FormatError::Damaged)?, &mut text)?;
    text.push_str(&body.carried);
    let remarks = [
        (":ins ", ":del ", phrase!("文档里有修订，已按全部接受来读", "Its tracked changes are read as accepted")),
        (":footnoteReference ", ":endnoteReference ", phrase!("脚注和尾注没有导入", "Its footnotes are left out")),
        (":altChunk ", ":OLEObject ", phrase!("嵌入的其他文档没有导入", "Documents embedded in it are left out")),
    ];
    let found = remarks.into_iter().filter(|(one, other, _)| source.contains(one) || source.contains(other));
    let notices = found.map(|(.., notice)| notice).collect();
    Ok(Extracted { text: without_needless_marks(text), notices, ..Extracted::default() })
}

fn is_on(element: &Element, path: &[&str]) -> bool {
    element.at(path).is_some_and(|flag| !matches!(flag.attribute("val").as_deref(), Some("0" | "false" | "off")))
}

impl Body {
    fn blocks(&mut self, parent: &Element, out: &mut String) -> Result<(), FormatError> {
        for block in parent.children().filter(|block| !UNREAD.contains(&block.name())) {
            let gallery = block.value(&["sdtPr", "docPartObj", "docPartGallery"]);
            match block.name() {
                "p" => self.paragraph(block, out)?,
                "tbl" => self.table(block, out)?,
                _ if gallery.as_deref() == Some("Table of Contents") => {}
                _ => self.blocks(block, out)?,
            }
        }
        Ok(())
    }

    fn paragraph(&mut self, paragraph: &Element, out: &mut String) -> Result<(), FormatError> {
        let mut text = std::mem::take(&mut self.carried);
        let mut boxes = String::new();
        self.runs(paragraph, &mut text, &mut boxes)?;
        let look = self.styles.look(paragraph);
        if ["del", "moveFrom"].iter().any(|change| paragraph.at(&["pPr", "rPr", change]).is_some()) {
            self.carried = text;
        } else if !look.is_contents {
            let is_numbered = |line: &str| Heading::parse(line).is_some_and(|h| matches!(h.form, Form::Unit(_)));
            // Skip the automatic label if the text has its own 第三章, or if the text is empty and the label is no
            // heading.
            let shows = |label: &String| !is_numbered(&text) && (!text.trim().is_empty() || is_numbered(label));
            if let Some(label) = self.numbering.label(&look).filter(shows) {
                self.repeated.spend(label.len())?;
                text = format!("{label} {}", text.trim_start());
            }
            // Prose is often pasted in with its heading's style.
            let is_prose = text.chars().nth(40).is_some() || text.trim_end().ends_with(['。', '”']);
            match look.heading_level().filter(|_| !is_prose) {
                Some(level) => out.push_str(&heading_line(level, &text)),
                None => out.push_str(&text),
            }
            out.push('\n');
        }
        out.push_str(&boxes);
        Ok(())
    }

    fn runs(&mut self, parent: &Element, out: &mut String, boxes: &mut String) -> Result<(), FormatError> {
        for element in parent.children().filter(|element| !UNREAD.contains(&element.name())) {
            match element.name() {
                "fldChar" => self.field(element),
                "txbxContent" => self.blocks(element, boxes)?,
                "t" | "tab" | "br" | "cr" if self.fields.last() == Some(&false) => {}
                "t" | "tab" | "br" | "cr" if is_on(parent, &["rPr", "vanish"]) => {}
                "t" => out.extend(element.nodes.iter().filter_map(|node| match node {
                    Node::Text(text) => Some(&**text),
                    Node::Element(_) => None,
                })),
                "tab" | "ptab" => out.push('\t'),
                "br" if out.is_empty() && element.attribute("type").is_some_and(|kind| kind == "page") => {}
                "br" | "cr" => out.push('\n'),
                "noBreakHyphen" => out.push('-'),
                _ => self.runs(element, out, boxes)?,
            }
        }
        Ok(())
    }

    fn field(&mut self, mark: &Element) {
        let kind = mark.attribute("fldCharType").unwrap_or_default();
        if kind == "begin" {
            self.fields.push(false);
        } else if self.fields.pop().is_some() && kind == "separate" {
            // The result of a field inside another's code is code too.
            self.fields.push(self.fields.last() != Some(&false));
        }
    }

    fn table(&mut self, table: &Element, out: &mut String) -> Result<(), FormatError> {
        let mut rows = Vec::<GridRow>::new();
        for source in table.find("tr").into_iter().filter(|row| row.at(&["trPr", "del"]).is_none()) {
            let columns = |count: Option<u32>| (count.unwrap_or(0) as usize).min(MAX_COLUMNS);
            let mut row = GridRow::new(vec![String::new(); columns(source.number(&["trPr", "gridBefore"]))]);
            for cell in source.find("tc") {
                let mut text = String::new();
                self.blocks(cell, &mut text)?;
                text.push_str(&std::mem::take(&mut self.carried));
                let merge = cell.at(&["tcPr", "vMerge"]).map(|merge| merge.attribute("val"));
                if merge.is_some_and(|merge| merge.as_deref() != Some("restart")) && text.trim().is_empty() {
                    text = rows.last().and_then(|above| above.cells.get(row.cells.len())).cloned().unwrap_or_default();
                }
                let span = columns(cell.number(&["tcPr", "gridSpan"])).max(1);
                self.repeated.spend(text.len() + span * size_of::<String>())?;
                row.spans |= span > 1;
                row.cells.push(text);
                row.cells.resize(row.cells.len() + span - 1, String::new());
            }
            rows.push(row);
        }
        out.push('\n');
        out.push_str(&grid::markdown(rows, &mut |_, _| None)?);
        out.push('\n');
        Ok(())
    }
}
