//! The five places where readers tend to leave a chapter.

mod on_plan;
mod on_text;

use fumai_text::offset::Span;

pub use on_text::DraftText;

use super::beats::Beats;
use super::cues::CUES;
use crate::prelude::*;

vocabulary!(DropOffPlace {
    Opening = "opening", "开头抓人", "The first lines";
    Preview = "preview", "预览结束", "End of the preview";
    Middle = "middle", "中段疲劳", "Mid-chapter fatigue";
    Late = "late", "收尾判断", "Worth finishing?";
    Ending = "ending", "章末钩子", "The closing hook";
});

vocabulary!(DropOffRisk {
    Low = "low", "低", "low";
    Medium = "medium", "中", "medium";
    High = "high", "高", "high";
});

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DropOff {
    pub place: DropOffPlace,
    pub label: Phrase,
    /// In characters from the start of the prose.
    pub from: u32,
    pub to: u32,
    pub risk: DropOffRisk,
    pub suggestion: Phrase,
    /// The words of the plan or the text that the risk rests on.
    pub evidence: Option<String>,
    /// Its place in the chapter's body, when it was judged on the text.
    pub span: Option<Span>,
}

/// Each point is judged on the text once the text reaches it, and on the plan until then. With neither it is left out.
pub fn drop_offs(plan: Option<&str>, draft: Option<DraftText>, target_length: u32) -> Vec<DropOff> {
    let beats = plan.map(Beats::of);
    let judge = |place| {
        let on_text = draft.and_then(|draft| on_text::judge(place, draft, target_length));
        on_text.or_else(|| Some(on_plan::judge(place, beats.as_ref()?, target_length)))
    };
    DropOffPlace::ALL.iter().copied().filter_map(judge).collect()
}

impl DropOffPlace {
    fn range(self, length: u32) -> (u32, u32) {
        let at = |percent: u64| (u64::from(length) * percent / 100) as u32;
        match self {
            Self::Opening => (50, 100),
            Self::Preview => (300, 300),
            Self::Middle => (at(32), at(40)),
            Self::Late => (at(56), at(64)),
            Self::Ending => (at(96), length),
        }
    }

    fn judged(self, length: u32, risk: DropOffRisk, evidence: Option<&str>) -> DropOff {
        let (from, to) = self.range(length);
        let evidence = evidence.map(|words| fumai_text::sentence::cut(words.trim(), super::forecast::LONGEST_EVIDENCE));
        let evidence = evidence.map(str::to_owned);
        let suggestion = self.suggestion(risk);
        DropOff { place: self, label: self.label(), from, to, risk, suggestion, evidence, span: None }
    }

    fn suggestion(self, risk: DropOffRisk) -> Phrase {
        use DropOffRisk::{High, Low, Medium};
        match (self, risk) {
            (Self::Opening, Low) => phrase!(
                "开场有抓手。第一句守在30字以内，解释往后放。",
                "The opening grips. Keep the first sentence within 30 characters and explain later."
            ),
            (Self::Opening, _) => phrase!(
                "第一句不超过30字，放进一件反常或未知的事。",
                "Open with a sentence of at most 30 characters that holds something odd or unknown."
            ),
            (Self::Preview, Low) => {
                phrase!(
                    "300字内已有事发生，先别揭底。",
                    "Something happens within 300 characters. Hold the answer back."
                )
            }
            (Self::Preview, _) => phrase!(
                "把一处异常或危险提到前300字，预览到这里就断了。",
                "Bring an anomaly or a danger into the first 300 characters, where the preview stops."
            ),
            (Self::Middle, Low) => {
                phrase!("这里有起伏，让它改变主角的处境。", "Things move here. Let it change where the lead stands.")
            }
            (Self::Middle, Medium) => {
                phrase!("让冲突升一级，或抛出一条新消息。", "Raise the conflict a step, or bring in a piece of news.")
            }
            (Self::Late, Low) => {
                phrase!("这里有转折，顺势把代价抬高。", "There is a turn here. Use it to raise the cost.")
            }
            (Self::Late, Medium) => phrase!(
                "安排一次转折，或连下两三个小钩子：一句怪话、一件失物、一个期限。",
                "Add a turn, or two or three small hooks: an odd remark, a missing thing, a deadline."
            ),
            (Self::Middle | Self::Late, High) => phrase!(
                "这一段没有事发生。把描写和说明拆进动作、对话里，再让一个人出来作梗。",
                "Nothing happens here. Break the description into action and talk, and put someone in the way."
            ),
            (Self::Ending, Low) => {
                phrase!("结尾有悬念，停在揭晓之前。", "The ending pulls. Stop just before the answer.")
            }
            (Self::Ending, Medium) => phrase!(
                "把全章最大的疑问留到最后，落在一个动作或一句话上。",
                "Save the chapter's biggest question for last, and land it on one act or line."
            ),
            (Self::Ending, High) => phrase!(
                "结尾把事情收住了。提前一步断章，或添一个新的威胁、疑问或两难。",
                "The ending settles things. Cut a step earlier, or add a threat, a question or a dilemma."
            ),
        }
    }
}

/// The kind of slow opening that `text` is, if any.
fn static_opening(text: &str) -> Option<Phrase> {
    let kinds = [
        (&CUES.flashback, phrase!("回忆", "a flashback")),
        (&CUES.lore, phrase!("设定", "lore")),
        (&CUES.scenery, phrase!("写景", "scenery")),
        (&CUES.introduction, phrase!("人物介绍", "an introduction")),
    ];
    kinds.into_iter().find(|(words, _)| words.is_affirmed_in(text)).map(|(_, kind)| kind)
}

fn open_otherwise(kind: &Phrase) -> Phrase {
    phrase!(
        "别从{kind}起笔。先用30字以内的一句话写出反常的事，{kind}往后挪。",
        "Do not open on {kind}. Start with something odd, in at most 30 characters.";
        kind
    )
}
