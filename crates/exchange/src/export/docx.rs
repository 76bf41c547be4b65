//! A Word document. All of its look is in styles, so an editor can change it in one place.

use std::io;

use super::Edition;
use super::archive::{ZipBuilder, escape};
use super::story::plain;

const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const TYPES: &str = r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.styles+xml"/>
</Types>"#;
const A4: &str = r#"<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1800" w:bottom="1440" w:left="1800" w:header="851" w:footer="992" w:gutter="0"/></w:sectPr>"#;

pub fn docx(edition: &Edition) -> io::Result<Vec<u8>> {
    let mut archive = ZipBuilder::new();
    archive.xml("[Content_Types].xml", TYPES)?;
    archive.xml("_rels/.rels", &relationship("officeDocument", "word/document.xml"))?;
    archive.xml("word/_rels/document.xml.rels", &relationship("styles", "styles.xml"))?;
    archive.xml("word/styles.xml", &styles(edition.indent))?;
    archive.xml("word/document.xml", &document(edition))?;
    archive.finish()
}

fn relationship(kind: &str, target: &str) -> String {
    format!(
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
    )
}

fn document(edition: &Edition) -> String {
    let mut xml = format!(r#"<w:document xmlns:w="{WORD}"><w:body>"#);
    let mut add = |style: &str, text: &str| {
        let start = r#""/></w:pPr><w:r><w:t xml:space="preserve">"#;
        xml.extend([r#"<w:p><w:pPr><w:pStyle w:val=""#, style, start, &escape(text), "</w:t></w:r></w:p>"]);
    };
    add("Title", &format!("《{}》", plain(&edition.title)));
    for (volume, parts) in edition.volumes() {
        if let Some(volume) = volume {
            add("Heading1", volume);
        }
        for part in parts {
            if !part.is_epigraph() {
                add(if volume.is_some() { "Heading2" } else { "Heading1" }, &part.heading);
            }
            part.paragraphs().for_each(|paragraph| add("BodyText", paragraph));
        }
    }
    xml + A4 + "</w:body></w:document>"
}

/// 宋体 at 小四 for the story and 黑体 for headings. Sizes are in half points.
fn styles(indent: bool) -> String {
    let style = |id: &str, name: &str, paragraph: &str, run: &str| {
        format!(
            r#"<w:style w:type="paragraph" w:styleId="{id}"><w:name w:val="{name}"/><w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr></w:style>"#
        )
    };
    let display = |size: u32| format!(r#"<w:rFonts w:eastAsia="黑体"/><w:b/><w:sz w:val="{size}"/>"#);
    let heading = |level: u32, size| {
        let paragraph = format!(
            r#"<w:keepNext/><w:spacing w:before="600" w:after="360"/><w:jc w:val="center"/><w:outlineLvl w:val="{}"/>"#,
            level - 1
        );
        style(&format!("Heading{level}"), &format!("heading {level}"), &paragraph, &display(size))
    };
    let first_line = if indent { r#"<w:ind w:firstLineChars="200" w:firstLine="480"/>"# } else { "" };
    let body = format!(r#"<w:spacing w:after="120" w:line="360" w:lineRule="auto"/>{first_line}<w:jc w:val="both"/>"#);
    let styles = [
        style("Title", "Title", r#"<w:spacing w:before="600" w:after="600"/><w:jc w:val="center"/>"#, &display(52)),
        heading(1, 36),
        heading(2, 30),
        style("BodyText", "Body Text", &body, ""),
    ]
    .concat();
    format!(
        r#"<w:styles xmlns:w="{WORD}"><w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:hint="eastAsia" w:ascii="Times New Roman" w:hAnsi="宋体" w:eastAsia="宋体"/><w:sz w:val="24"/><w:lang w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault></w:docDefaults><w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>{styles}</w:styles>"#
    )
}
