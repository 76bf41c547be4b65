use std::io::Write;

use fumai_story::documents::threads;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

fn zipped(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn text(bytes: &[u8], extension: &str) -> String {
    read(bytes, extension, None).unwrap().remove(0).text
}

fn refused(bytes: &[u8], extension: &str) -> String {
    read(bytes, extension, None).unwrap_err().code.to_string()
}

fn package(main: &str, parts: &[(&str, &str)]) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument";
    let relations = format!(r#"<Relationships><Relationship Id="r" Type="{kind}" Target="{main}"/></Relationships>"#);
    zipped(&[&[("[Content_Types].xml", "<Types/>"), ("_rels/.rels", &relations)], parts].concat())
}

fn word(body: &str) -> Vec<u8> {
    let styles = r#"<w:styles><w:style w:styleId="2"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="c"><w:basedOn w:val="2"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
        <w:style w:styleId="9"><w:name w:val="toc 1"/></w:style></w:styles>"#;
    let numbering = r#"<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="11"/>
        <w:numFmt w:val="chineseCounting"/><w:lvlText w:val="第%1章"/></w:lvl></w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>"#;
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    let parts = [("word/document.xml", &*document), ("word/styles.xml", styles), ("word/numbering.xml", numbering)];
    package("word/document.xml", &parts)
}

fn styled(style: &str, text: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"#)
}

#[test]
fn word_supplies_headings_and_their_numbers() {
    let body = [("9", "第十一章 渡口 1"), ("2", "人物"), ("c", "渡口"), ("", "　　天亮了。"), ("c", "夜雨")];
    let body = body.map(|(style, text)| styled(style, text)).concat();
    assert_eq!(text(&word(&body), "docx"), "# 人物\n第十一章 渡口\n　　天亮了。\n第十二章 夜雨\n");
}

#[test]
fn a_chapter_with_sections_keeps_its_level() {
    let body = styled("2", "第1章") + &styled("Heading2", "钩子");
    assert_eq!(text(&word(&body), "docx"), "# 第1章\n## 钩子\n");
}

#[test]
fn word_reads_as_with_changes_accepted_and_without_field_codes() {
    let body = r#"<w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:rPr><w:del w:id="1"/></w:rPr></w:pPr><w:r><w:t>他</w:t></w:r>
        <w:del><w:r><w:delText>没</w:delText><w:br/></w:r></w:del><w:ins><w:r><w:t>来</w:t></w:r></w:ins></w:p>
        <w:p><w:r><w:t>了&amp;</w:t><w:br/><w:tab/><w:fldChar w:fldCharType="begin"/><w:instrText>PAGE</w:instrText>
        <w:fldChar w:fldCharType="separate"/><w:t>3</w:t><w:fldChar w:fldCharType="end"/></w:r>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>隐</w:t></w:r></w:p>"#;
    let part = read(&word(body), "docx", None).unwrap().remove(0);
    assert_eq!((part.text.as_str(), part.notices.len()), ("他来了&\n\t3\n", 1));
}

fn word_table(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| match *text {
        "^" => "<w:tc><w:tcPr><w:vMerge/></w:tcPr><w:p/></w:tc>".to_owned(),
        text => format!("<w:tc>{}</w:tc>", styled("", text)),
    };
    let rows = rows.iter().map(|row| format!("<w:tr>{}</w:tr>", row.iter().map(cell).collect::<String>()));
    text(&word(&format!("<w:tbl>{}</w:tbl>", rows.collect::<String>())), "docx").trim().to_owned()
}

#[test]
fn word_tables_fill_merged_cells_and_forms_become_cards() {
    let table = word_table(&[&["层级", "内容"], &["主线", "甲|乙"], &["^", "丙"]]);
    assert_eq!(table, "| 层级 | 内容 |\n| --- | --- |\n| 主线 | 甲\\|乙 |\n| 主线 | 丙 |");
    let form = word_table(&[&["姓名", "林夜", "年龄", "18"], &["身份", "船夫"]]);
    assert_eq!(form, "## 林夜\n\n- 年龄：18\n- 身份：船夫");
}

fn targets(text: &str) -> Vec<(String, Option<(u32, u32)>)> {
    let rows = threads::parse(text).items.into_iter();
    rows.map(|row| (row.content, row.target.map(|range| (range.first().0, range.last().0)))).collect()
}

#[test]
fn every_way_of_saving_a_csv_reads_alike() {
    let saved = [
        "编号,内容,计划回收\nF1,\"玉佩，\n旧\",3-5\nF2,灯,12\n",
        "编号,,回收\n,内容,计划\nF1,\"玉佩，\n旧\",3-5\nF2,灯,1.2E+01\n合计,,12\n",
        "sep=;\r\n编号;内容;计划回收\r\nF1;\"玉佩，\r\n旧\";3月5日\r\n;;\r\nF2;灯;12.0",
        "伏笔表\t\t\n\n\t编号\t内容\t计划回收\n\tF1\t\"玉佩，\n旧\"\t5-Mar\n\tF2\t灯\t12\n",
        "编号，内容，计划回收\rF1， \"玉佩，\r旧\"，2026/3/5\r编号，内容，计划回收\rF2，灯，12\r注：待补\r",
    ];
    for csv in saved {
        let expected = [("玉佩，\n旧".to_owned(), Some((3, 5))), ("灯".to_owned(), Some((12, 12)))];
        assert_eq!(targets(&text(csv.as_bytes(), "csv")), expected, "{csv}");
    }
}

#[test]
fn a_date_that_cannot_be_undone_is_named_and_is_no_chapter() {
    let part = read("内容,计划回收\n灯,2004/7/8\n井,Oct-45\n桥,#DIV/0!".as_bytes(), "csv", None).unwrap().remove(0);
    assert_eq!(
        targets(&part.text),
        [("灯".to_owned(), None), ("井".to_owned(), Some((10, 45))), ("桥".to_owned(), None)]
    );
    assert_eq!(part.notices.len(), 3);
}

#[test]
fn a_sheet_is_read_by_its_cells_whatever_size_it_claims() {
    let cell = |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let cells = [("A1", "内容"), ("B1", "计划回收"), ("A2", "灯"), ("A3", "井"), ("XFD1048576", "尾")];
    let cells = cells.map(|(at, text)| cell(at, text)).concat();
    let sheet = format!(
        r#"<worksheet><dimension ref="A1:XFD1048576"/><sheetData><row>{cells}<c r="B2"><v>12</v></c></row></sheetData>
        <mergeCells><mergeCell ref="B2:B3"/></mergeCells></worksheet>"#
    );
    let sheets = r#"<workbook><sheets><sheet name="伏笔" r:id="a"/><sheet name="旧" r:id="a"/></sheets></workbook>"#;
    let relations = r#"<Relationships><Relationship Id="a" Target="worksheets/1.xml"
        Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#;
    let parts =
        [("xl/workbook.xml", sheets), ("xl/_rels/workbook.xml.rels", relations), ("xl/worksheets/1.xml", &sheet)];
    let parts = read(&package("xl/workbook.xml", &parts), "xlsx", None).unwrap();
    assert_eq!(parts.iter().map(|part| part.sheet.as_deref()).collect::<Vec<_>>(), [Some("伏笔"), Some("旧")]);
    assert_eq!(targets(&parts[0].text), ["灯", "井"].map(|content| (content.to_owned(), Some((12, 12)))));
}

#[test]
fn an_epub_is_read_in_the_order_of_its_spine() {
    let book = zipped(&[
        ("META-INF/container.xml", r#"<container><rootfile full-path="O/book.opf"/></container>"#),
        ("O/a 1.html", "<html><body><h2>第2章<br/>雨</h2><p>下<b>雨</b>\n了。<br>停&hellip;</p></body></html>"),
        ("b.html", "<html><head><title>书</title></head><body><h2>第1章</h2>\n<p>　　渡口。</p></body></html>"),
        (
            "O/book.opf",
            r#"<package><item id="a" href="a%201.html"/><item id="b" href="../b.html"/>
            <item id="n" href="nav.html" properties="nav"/>
            <itemref idref="n"/><itemref idref="b"/><itemref idref="a"/></package>"#,
        ),
    ]);
    assert_eq!(text(&book, "epub"), "第1章\n　　渡口。\n\n第2章 雨\n下雨了。\n停…\n\n");
}

fn compound_with(stream: &str) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn bad_files_are_named_by_their_cause() {
    let whole = word(&styled("", "甲"));
    assert_eq!(refused(&whole[..whole.len() / 2], "docx"), "source_damaged");
    assert_eq!(refused(&word(&"<w:p>".repeat(100_000)), "docx"), "source_damaged");
    assert_eq!(refused(&compound_with("EncryptedPackage"), "docx"), "source_locked");
    assert_eq!(refused(&compound_with("WordDocument"), "docx"), "source_unsupported");
    assert_eq!(refused(b"%PDF-1.7", "txt"), "source_unsupported");
    assert_eq!(refused(&zipped(&[("../书.txt", "甲")]), "zip"), "source_unsupported");
    assert_eq!(refused(b"a\0b", "txt"), "source_binary");
    assert_eq!(delimited::read("甲,乙\n1,\"丙\n2,丁").unwrap_err(), FormatError::OpenQuote { line: 2 });
}

#[test]
fn an_archive_is_held_to_its_stated_sizes() {
    let stating = |size: u32| {
        let mut bytes = word(&styled("", "甲"));
        let entry = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        refused(&bytes, "docx")
    };
    assert_eq!([stating(300 << 20), stating(9)], ["source_too_large", "source_damaged"]);
}

#[test]
fn a_named_encoding_is_believed() {
    let wide: Vec<_> = "第1章".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&wide, "txt", Some("UTF-16LE")).unwrap()[0].text, "第1章");
}
