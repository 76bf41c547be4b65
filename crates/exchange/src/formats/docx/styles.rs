//! A paragraph's heading level and list numbering, as inherited through its styles.

use std::collections::HashMap;
use std::iter::successors;

use crate::formats::xml::Element;

/// Styles may be based on each other in a ring.
const MAX_ANCESTORS: usize = 16;
const BODY_LEVEL: u32 = 9;

/// Each field is as the paragraph says, or else its style, or else the style's base.
#[derive(Default, Clone)]
pub(super) struct ParagraphStyle {
    outline: Option<u32>,
    pub list: Option<u32>,
    pub list_level: Option<u32>,
    pub is_contents: bool,
    pub style: Option<String>,
}

impl ParagraphStyle {
    fn stated(holder: &Element) -> Self {
        Self {
            outline: holder.number(&["pPr", "outlineLvl"]),
            list: holder.number(&["pPr", "numPr", "numId"]),
            list_level: holder.number(&["pPr", "numPr", "ilvl"]),
            ..Self::default()
        }
    }

    /// Ids differ by language and program, but the names of built-in styles do not.
    fn named(name: &str) -> Self {
        let name = name.to_lowercase().replace(' ', "");
        let after = |words: &[&str]| words.iter().find_map(|word| name.strip_prefix(word)?.parse::<u32>().ok());
        let level = after(&["heading", "标题", "標題"]).or((name == "title").then_some(1));
        let is_contents = after(&["toc", "目录", "wpsoffice手动目录"]).is_some();
        Self { outline: level.map(|level| level.saturating_sub(1)), is_contents, ..Self::default() }
    }

    fn or(self, base: &Self) -> Self {
        Self {
            outline: self.outline.or(base.outline),
            list: self.list.or(base.list),
            list_level: self.list_level.or(base.list_level),
            is_contents: self.is_contents || base.is_contents,
            ..self
        }
    }

    pub fn heading_level(&self) -> Option<usize> {
        self.outline.filter(|&level| level < BODY_LEVEL).map(|level| level as usize + 1)
    }
}

pub(super) struct Styles(HashMap<String, ParagraphStyle>);

impl Styles {
    pub fn read(part: &Element) -> Self {
        let styles: HashMap<_, _> =
            part.find("style").into_iter().filter_map(|style| Some((style.attribute("styleId")?, style))).collect();
        let resolved = |style| {
            let line = successors(Some(style), |style: &&Element| styles.get(&style.value(&["basedOn"])?).copied());
            line.take(MAX_ANCESTORS).fold(ParagraphStyle::default(), |look, style| {
                look.or(&ParagraphStyle::stated(style))
                    .or(&ParagraphStyle::named(&style.value(&["name"]).unwrap_or_default()))
            })
        };
        Self(styles.iter().map(|(id, &style)| (id.clone(), resolved(style))).collect())
    }

    pub fn look(&self, paragraph: &Element) -> ParagraphStyle {
        let own = ParagraphStyle::stated(paragraph);
        let Some(id) = paragraph.value(&["pPr", "pStyle"]) else { return own };
        let inherited = self.0.get(&id).cloned().unwrap_or_else(|| ParagraphStyle::named(&id));
        ParagraphStyle { style: Some(id), ..own.or(&inherited) }
    }
}
