//! Flaws in a manuscript's headings, and the warning for each.

use fumai_text::{Phrase, phrase, sentence};

use super::candidate::MaybeHeading;

pub(super) enum Flaw {
    Misnumbered { becomes: u32 },
    OutOfOrder,
    OddHeading,
    RunsOn,
    Joined { becomes: u32 },
    PrintedTwice,
    PastedTwice,
    NumberTaken,
    OutOfSequence,
    Restart { becomes: u32 },
    Gap { first: u32, last: u32 },
}

impl Flaw {
    /// With its line number, by which the warnings are sorted.
    pub fn at(self, candidate: &MaybeHeading) -> (u32, Phrase) {
        let what = match self {
            Self::Misnumbered { becomes } => {
                phrase!(
                    "章号与前后不连，已改作第{becomes}章",
                    "its number breaks the sequence; it became chapter {becomes}"
                )
            }
            Self::OutOfOrder => phrase!("位置不对，已按章号排好", "it is out of order, and was put in its place"),
            Self::OddHeading => {
                phrase!("写法与别章不同，按顺序认作标题", "written unlike the others, but it fits the sequence")
            }
            Self::RunsOn => {
                phrase!("标题与正文连在一起，已分开", "the heading ran into its prose, and was parted from it")
            }
            Self::Joined { becomes } => {
                phrase!(
                    "几章合在一起，记作第{becomes}章",
                    "several chapters in one; they are kept as chapter {becomes}"
                )
            }
            Self::PrintedTwice => {
                phrase!("标题印了两遍，只分一章", "the heading is printed twice, and opens one chapter")
            }
            Self::PastedTwice => {
                phrase!("整章贴了两遍，第二遍另存在资料里", "pasted twice; the repeat is kept among the notes")
            }
            Self::NumberTaken => {
                phrase!("章号重复而内容不同，排在原位，不占章号", "its number is taken; it keeps its place, unnumbered")
            }
            Self::OutOfSequence => {
                phrase!("章号与前后不连，留在正文里", "it does not fit the sequence, and stays in the text")
            }
            Self::Restart { becomes } => {
                phrase!(
                    "章号从头数起，接着记作第{becomes}章",
                    "the numbers start over; it continues as chapter {becomes}"
                )
            }
            Self::Gap { first, last } if first == last => {
                phrase!("前面缺第{first}章", "chapter {first} is missing before it")
            }
            Self::Gap { first, last } => {
                phrase!("前面缺第{first}至{last}章", "chapters {first} to {last} are missing before it")
            }
        };
        let line = candidate.line.number;
        let words = sentence::cut(candidate.line.text, 24);
        (line, phrase!("第{line}行“{words}”：{what}", "Line {line}, “{words}”: {what}"; what))
    }
}
