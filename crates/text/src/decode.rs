//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::line::lines;
use crate::{Phrase, Result, faults, phrase, sentence};

/// How many non-ASCII bytes the detector sees: some 200 characters. One bad byte rules an encoding out, so a longer
/// sample would fail on a novel with a single damaged character.
const SAMPLE_BYTES: usize = 512;
const PLACES_LISTED: usize = 3;
const LEAD_IN_CHARS: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Decoded {
    /// Without a BOM, and with the line ends that it came with.
    pub text: String,
    /// A label that [`salvage`] accepts.
    pub encoding: &'static str,
}

faults! {
    enum DecodeError {
        Unrecognized => "encoding_unreadable",
            phrase!(
                "认不出文字编码：开头两百来字里有损坏，或者用的不是 Unicode 或中文编码",
                "The encoding cannot be told: the first 200 characters or so are damaged, or it is neither Unicode nor Chinese"
            ),
            phrase!("用记事本打开，另存为 UTF-8 后再试。", "Open it in a text editor and save it as UTF-8.");
        Damaged(places: Phrase) => "text_damaged",
            places,
            phrase!(
                "文件原样留着，没有改动。用记事本打开，改好认不出的字，另存为 UTF-8。",
                "The file is left as it is. Open it in a text editor, retype what is unreadable, and save it as UTF-8."
            );
        UnknownLabel(label: String) => "encoding_unknown",
            phrase!("没有叫“{label}”的文字编码", "There is no encoding called “{label}”"),
            phrase!("可用 UTF-8、GBK、Big5 或 UTF-16。", "Use UTF-8, GBK, Big5 or UTF-16.");
    }
}

/// Guesses the encoding unless `label` names it. Damaged text is refused, naming the lines, so that a save cannot
/// overwrite those bytes.
pub fn decode(bytes: &[u8], label: Option<&str>) -> Result<Decoded> {
    let (decoded, is_damaged) = read(bytes, label)?;
    match is_damaged.then(|| damage(&decoded.text)).flatten() {
        Some(places) => Err(DecodeError::Damaged(places).into()),
        None => Ok(decoded),
    }
}

/// For a file that is never written back: damaged bytes become U+FFFD, which [`damage`] reports. `label` names the
/// encoding, if it is known; a BOM wins over it.
pub fn salvage(bytes: &[u8], label: Option<&str>) -> Result<Decoded> {
    Ok(read(bytes, label)?.0)
}

/// The text, and whether any bytes could not be read.
fn read(bytes: &[u8], label: Option<&str>) -> Result<(Decoded, bool), DecodeError> {
    let named = |label: &str| Encoding::for_label(label.as_bytes()).ok_or(DecodeError::UnknownLabel(label.to_owned()));
    let (text, used, is_damaged) = label.map_or_else(|| Ok(guess(bytes)), named)?.decode(bytes);
    let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&used);
    // Damaged UTF-8 can be detected as GBK. Errors on many lines show that the guess was wrong.
    let is_wrong_guess = label.is_none() && is_damaged && !is_unicode && is_riddled(&text);
    if is_wrong_guess || !(is_unicode || [GBK, GB18030, BIG5].contains(&used)) {
        return Err(DecodeError::Unrecognized);
    }
    Ok((Decoded { text: text.into_owned(), encoding: used.name() }, is_damaged))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample_end = (0..bytes.len()).filter(|&at| !bytes[at].is_ascii()).nth(SAMPLE_BYTES).unwrap_or(bytes.len());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not `last`, since the sample may end inside a character.
    detector.feed(&bytes[..sample_end], false);
    // No hint of a country: with `cn`, whole Big5 novels are taken for GBK.
    detector.guess(None, Utf8Detection::Allow)
}

/// Whether more than one written line in ten is damaged.
fn is_riddled(text: &str) -> bool {
    let written = lines(text).filter(|line| !line.is_blank());
    let damaged = written.clone().filter(|line| line.text.contains(char::REPLACEMENT_CHARACTER));
    damaged.count() * 10 > written.count()
}

/// Names the lines that hold unreadable characters, each with the words that lead up to them.
pub fn damage(text: &str) -> Option<Phrase> {
    let mut places = lines(text).filter_map(|line| {
        let (before, _) = line.trimmed().split_once(char::REPLACEMENT_CHARACTER)?;
        let before = sentence::ending(before, LEAD_IN_CHARS);
        Some(phrase!("第{number}行“{before}�”", "line {number} (“{before}�”)", number = line.number))
    });
    let listed = Phrase::list(places.by_ref().take(PLACES_LISTED));
    let more = match places.count() {
        0 => Phrase::default(),
        others => phrase!("和另外 {others} 行", " and {others} more"),
    };
    let places = phrase!("{listed}{more}有损坏，认不出是什么字", "damaged at {listed}{more}"; listed, more);
    (!listed.zh.is_empty()).then_some(places)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "第一章 渡口\r\n天还没有亮，他已经站在河边，等着对岸的船慢慢摇过来。";
    const TRADITIONAL: &str = "天還沒有亮，他已經站在河邊，等著對岸的船慢慢搖過來。\n";

    /// Forty lines, of which the one with this number has a stray byte after its first four characters.
    fn damaged_at(number: usize, encoding: &'static Encoding) -> Vec<u8> {
        let (before, after) = TRADITIONAL.split_at("天還沒有".len());
        let head = TRADITIONAL.repeat(number - 1) + before;
        let tail = after.to_owned() + &TRADITIONAL.repeat(40 - number);
        [&encoding.encode(&head).0[..], b"\xff", &encoding.encode(&tail).0].concat()
    }

    #[test]
    fn reads_the_encodings_that_authors_use() {
        let utf16: Vec<u8> = format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let files = [(TEXT.into(), "UTF-8"), (format!("\u{feff}{TEXT}").into(), "UTF-8"), (utf16, "UTF-16LE")];
        for (bytes, encoding) in files.into_iter().chain([(GBK.encode(TEXT).0.into_owned(), "GBK")]) {
            assert_eq!(decode(&bytes, None), Ok(Decoded { text: TEXT.to_owned(), encoding }));
            assert_eq!(salvage(&bytes, Some(encoding)), decode(&bytes, None));
        }
        assert_eq!(decode(&BIG5.encode(TRADITIONAL).0, None).unwrap().text, TRADITIONAL);
    }

    #[test]
    fn one_bad_byte_is_refused_with_its_place_or_salvaged() {
        for encoding in [UTF_8, GBK, BIG5] {
            let bytes = damaged_at(30, encoding);
            let refusal = decode(&bytes, None).unwrap_err();
            assert!(refusal.message.zh.contains("第30行“天還沒有�”"), "{refusal}");
            let salvaged = salvage(&bytes, None).unwrap();
            assert_eq!(salvaged.text.replace('�', ""), TRADITIONAL.repeat(40));
            assert_eq!(damage(&salvaged.text), Some(refusal.message));
        }
    }

    #[test]
    fn damage_at_the_very_start_needs_the_encoding_named() {
        let bytes = damaged_at(1, UTF_8);
        assert_eq!(salvage(&bytes, None).unwrap_err().code, "encoding_unreadable");
        assert_eq!(salvage(&bytes, Some("UTF-8")).unwrap().text.replace('�', ""), TRADITIONAL.repeat(40));
    }

    #[test]
    fn a_replacement_character_that_was_written_as_one_is_no_damage() {
        assert_eq!(decode("他�来了".as_bytes(), None).unwrap().text, "他�来了");
    }

    #[test]
    fn a_cut_off_download_is_still_utf8() {
        assert_eq!(salvage(&TEXT.as_bytes()[..TEXT.len() - 1], None).unwrap().encoding, "UTF-8");
    }

    #[test]
    fn refuses_other_encodings_and_unknown_labels() {
        assert_eq!(decode(b"Le caf\xe9 est d\xe9j\xe0 ferm\xe9.", None).unwrap_err().code, "encoding_unreadable");
        assert_eq!(salvage(b"", Some("runes")).unwrap_err().code, "encoding_unknown");
    }
}
