//! Why a file's content cannot be read.

use fumai_text::{Phrase, faults, phrase};

use super::MAX_MEGABYTES;

faults! {
    #[derive(Debug, PartialEq)]
    pub(crate) enum FormatError {
        Binary => "source_binary",
            phrase!("是二进制文件，不是文稿或表格", "it is a binary file, not a text or a table"),
            phrase!(
                "可以导入 TXT、Markdown、DOCX、EPUB、XLSX 和 CSV。如果是 UTF-16 的文本，请指定编码。",
                "Import TXT, Markdown, DOCX, EPUB, XLSX or CSV. If it is text in UTF-16, name the encoding."
            );
        Damaged => "source_damaged",
            phrase!("文件已损坏，或内容与扩展名不符", "the file is damaged, or is not what its extension says"),
            phrase!(
                "用原来的软件打开，另存一份；如果是下载的，重新下载。",
                "Open it in its own program and save a copy, or download it again."
            );
        Locked => "source_locked",
            phrase!("文件有密码或已加密", "the file has a password or is encrypted"),
            phrase!("另存一份不带密码的再导入。", "Save a copy without the password.");
        OldWord => "source_unsupported",
            phrase!("是旧版 Word 或 WPS 格式（.doc、.wps）", "it is in the old Word or WPS format (.doc, .wps)"),
            save_as_docx();
        OtherDocument => "source_unsupported",
            phrase!(
                "是不能直接导入的文档格式（如 RTF、ODT、PPTX）",
                "it is a kind of document that cannot be imported (such as RTF, ODT or PPTX)"
            ),
            phrase!("先另存为 DOCX、XLSX 或 TXT。", "Save it as DOCX, XLSX or TXT first.");
        Pdf => "source_unsupported",
            phrase!("是 PDF，不能直接导入", "it is a PDF"),
            save_as_docx();
        Image => "source_unsupported",
            phrase!("是图片，不是文字", "it is an image, not text"),
            phrase!("如果图里是稿子，先把它转成文字。", "If it shows your writing, turn it into text first.");
        Archive => "source_unsupported",
            phrase!("是压缩包", "it is an archive"),
            phrase!("先解压，再导入解出的文件夹。", "Unpack it, and import the folder.");
        TooLarge => "source_too_large",
            phrase!("文件超过 {MAX_MEGABYTES} MB", "the file is larger than {MAX_MEGABYTES} MB"),
            in_parts();
        UnpacksTooLarge => "source_too_large",
            phrase!("内容展开后超过 {MAX_MEGABYTES} MB", "unpacked, it is larger than {MAX_MEGABYTES} MB"),
            in_parts();
        OpenQuote { line: usize } => "source_damaged",
            phrase!("第{line}行的引号 \" 没有闭合", "the quotation mark on line {line} is never closed"),
            phrase!("补上或删掉这个引号。", "Close it or remove it.");
    }
}

fn save_as_docx() -> Phrase {
    phrase!("用 Word 或 WPS 打开，另存为 DOCX。", "Open it in Word or WPS and save it as DOCX.")
}

fn in_parts() -> Phrase {
    phrase!("分成几份再导入。", "Import it in several parts.")
}
