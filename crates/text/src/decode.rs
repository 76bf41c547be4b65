//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Fault, Result, phrase};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Decoded {
    /// Without a BOM, and with the line ends that it came with.
    pub text: String,
    /// A label that [`decode_as`] accepts.
    pub encoding: &'static str,
}

enum DecodeError {
    Foreign(&'static str),
    UnknownLabel(String),
}

impl From<DecodeError> for Fault {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::Foreign(guess) => Fault::new(
                "encoding_unreadable",
                phrase!(
                    "文字编码不是 Unicode 或中文编码（像是 {guess}），文件可能已损坏",
                    "The encoding is neither Unicode nor Chinese (it looks like {guess}); the file may be damaged"
                ),
            )
            .advise(phrase!("用记事本打开，另存为 UTF-8 后再试。", "Open it in a text editor and save it as UTF-8.")),
            DecodeError::UnknownLabel(label) => Fault::new(
                "encoding_unknown",
                phrase!("没有叫“{label}”的文字编码", "There is no encoding called “{label}”"),
            )
            .advise(phrase!("可用 UTF-8、GBK、Big5 或 UTF-16。", "Use UTF-8, GBK, Big5 or UTF-16.")),
        }
    }
}

/// Guesses the encoding, and refuses one that is neither Unicode nor Chinese.
pub fn decode(bytes: &[u8]) -> Result<Decoded> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not `last`, so that a download cut off inside a character is still UTF-8.
    detector.feed(bytes, false);
    read(bytes, detector.guess(None, Utf8Detection::Allow))
}

/// Reads in an encoding that is already known. A BOM wins over the label.
pub fn decode_as(bytes: &[u8], label: &str) -> Result<Decoded> {
    read(bytes, Encoding::for_label(label.as_bytes()).ok_or_else(|| DecodeError::UnknownLabel(label.to_owned()))?)
}

fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<Decoded> {
    let (text, used, _) = encoding.decode(bytes);
    if ![UTF_8, UTF_16LE, UTF_16BE, GBK, GB18030, BIG5].contains(&used) {
        return Err(DecodeError::Foreign(used.name()).into());
    }
    Ok(Decoded { text: text.into_owned(), encoding: used.name() })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "第一章 渡口\r\n天还没有亮，他已经站在河边，等着对岸的船慢慢摇过来。";

    #[test]
    fn reads_the_encodings_that_authors_use() {
        let utf16: Vec<u8> = format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let files = [(TEXT.into(), "UTF-8"), (format!("\u{feff}{TEXT}").into(), "UTF-8"), (utf16, "UTF-16LE")];
        for (bytes, encoding) in files.into_iter().chain([(GBK.encode(TEXT).0.into_owned(), "GBK")]) {
            assert_eq!(decode(&bytes), Ok(Decoded { text: TEXT.to_owned(), encoding }));
            assert_eq!(decode_as(&bytes, encoding), decode(&bytes));
        }
    }

    #[test]
    fn a_cut_off_download_is_still_utf8() {
        assert_eq!(decode(&TEXT.as_bytes()[..TEXT.len() - 1]).unwrap().encoding, "UTF-8");
    }

    #[test]
    fn refuses_other_encodings_and_unknown_labels() {
        assert_eq!(decode(b"Le caf\xe9 est d\xe9j\xe0 ferm\xe9.").unwrap_err().code, "encoding_unreadable");
        assert_eq!(decode_as(b"", "runes").unwrap_err().code, "encoding_unknown");
    }
}
