//! Why a draft, a reading or a run stops.

use super::course::MOST_IN_A_ROW;
use crate::prelude::*;

faults! {
    pub(super) enum DraftingError {
        CandidateMissing(chapter: ChapterNumber) => "candidate_missing",
            phrase!("第{chapter}章没有这份候选稿", "Chapter {chapter} has no such candidate"),
            phrase!("它可能已被采用或丢弃。", "It may have been accepted or discarded.");
        PromptPasted => PROMPT_PASTED,
            phrase!("贴进来的是提示词，不是模型的回复", "This is the prompt, not the model's reply"),
            phrase!("先把它发给模型，再复制模型的回复。", "Send it to a model first, then copy the reply.");
        Refusal(words: String) => "reply_refusal",
            phrase!("模型没有照办，只说：“{words}”", "The model did not do it, and said: “{words}”"),
            phrase!("书没有改动。可以再问一次、改改要求，或换一个模型。", "The book is untouched. Ask again, reword the request, or try another model.");
        Doubtful => "reply_doubtful",
            phrase!("开头或结尾可能混着模型自己的话", "It may begin or end with the model's own words"),
            phrase!("看一眼头尾。采用之后，不是正文的句子可以直接删。", "Look at both ends. Once it is accepted, you can delete what is not story.");
        OtherChaptersDraft(chapter: ChapterNumber) => "reply_other_chapter",
            phrase!("这是第{chapter}章的正文", "This is the text of chapter {chapter}"),
            phrase!("请复制模型对这一章的回复。", "Copy the model's reply for this chapter.");
        NotProse => "reply_not_prose",
            phrase!("这是审读或核对的回复，不是正文", "This is the reply to a reading or a verification, not story text"),
            phrase!("请复制模型写的正文。", "Copy the reply that holds the story.");
        TooShort { length: u32, asked: u32 } => TOO_SHORT,
            phrase!("只写了 {length} 字，要的是 {asked} 字", "It has {length} characters of the {asked} that were asked for"),
            phrase!("可以让模型接着写，也可以就这样采用。", "Have the model go on, or accept it as it is.");
        ReadingEmpty(chapter: ChapterNumber) => "reading_empty",
            phrase!("这份审读是空的：没有引第{chapter}章的一句话，也没有说出它写了什么", "This reading is empty: it neither quotes chapter {chapter} nor says what happens in it"),
            phrase!("请让模型重读一次，或换一个模型。", "Have it read again, or try another model.");
        OtherChaptersReading { chapter: ChapterNumber, other: ChapterNumber } => "reading_other_chapter",
            phrase!("这是第{other}章的审读，不是第{chapter}章的：它引的句子在第{other}章里", "This is a reading of chapter {other}, not of chapter {chapter}: that is where its quotations are"),
            phrase!("请把第{chapter}章的提示词发给模型，再复制它的回复。", "Send the prompt for chapter {chapter}, and copy the reply to that.");
        ReadingUnfound(chapter: ChapterNumber) => "reading_other_chapter",
            phrase!("这份审读引的句子，多数不在第{chapter}章里", "Most of this reading's quotations are not in chapter {chapter}"),
            phrase!("它读的可能是别的文字，或是改写之前的稿子。请让模型重读一次。", "It may be of another text, or of an earlier version. Have the chapter read again.");
        NothingToRead(chapter: ChapterNumber) => "chapter_empty",
            phrase!("第{chapter}章还没有正文", "Chapter {chapter} has no text"),
            phrase!("写好之后再让模型审读。", "Write it before a model reads it.");
        ChapterDeleted(chapter: ChapterNumber) => "chapter_missing",
            phrase!("第{chapter}章在审读期间被删除了", "Chapter {chapter} was deleted while it was being read"),
            phrase!("书没有被改动。", "The book is untouched.");
        Unplanned(chapter: ChapterNumber) => "plan_missing",
            phrase!("第{chapter}章还没有章纲", "Chapter {chapter} has no plan"),
            phrase!("先在大纲里写下这一章要发生什么。", "First write in the outline what happens in it.");
        Miscounted { readings: usize, chapters: usize } => "reading_count",
            phrase!(
                "有{readings}份审读结果，写好的章节却有{chapters}章",
                "There are {readings} readings for {chapters} written chapters"
            ),
            phrase!("每章一份，按章节顺序排列。", "Give one for each chapter, in order.");
        NothingToDraft => "nothing_to_draft",
            phrase!("这个范围里没有“有章纲、没正文”的章节", "No chapter in this range has a plan and no text"),
            phrase!("先在大纲里写下后面几章的章纲。", "First plan the next chapters in the outline.");
        NothingToRemember => "nothing_to_remember",
            phrase!("这些章节都已经记进记忆了", "These chapters are all in the memory already");
        NoMemories => "memories_missing",
            phrase!("回复里没有一章是完整的", "The reply holds no whole chapter"),
            phrase!("请复制模型的整段回复；它总是写不完的话，就少读几章。", "Copy the model's whole reply. If it keeps stopping short, send fewer chapters.");
        MemoriesKnown => "memories_known",
            phrase!("这段回复里的章节都已经记下了", "The chapters in this reply are in the memory already"),
            phrase!("请复制新的提示词，再发给模型。", "Copy the new prompt, and send that to the model.");
        MemoriesUnfound(chapters: Phrase) => "memories_unfound",
            phrase!("{chapters}没有记下：回复里的引文多数不在正文里，或者回复用不上", "Nothing was kept of {chapters}: most quotations are not in the prose, or the reply was unusable"; chapters),
            phrase!("请确认这是这本书的回复，再让模型重读这几章。", "Check that the reply is for this book, and have those chapters read again.");
        NothingEarlier(chapter: ChapterNumber) => "nothing_earlier",
            phrase!("第{chapter}章之前没有正文可以核对", "There is no prose before chapter {chapter} to verify it against");
        NoVerification => "verification_missing",
            phrase!("回复里没有完整的核对结果", "The reply holds no whole list of claims or contradictions"),
            phrase!("请复制模型的整段回复，或让它重答一次。", "Copy the model's whole reply, or have it answer again.");
        ClaimsUnfound(chapter: ChapterNumber) => "claims_unfound",
            phrase!("回复里摘的句子都不在第{chapter}章里", "None of the sentences in the reply is in chapter {chapter}"),
            phrase!("请确认这是这一章的回复。", "Check that the reply is for this chapter.");
        NoAnswer => "answer_missing",
            phrase!("回复是空的，或没有写完", "The reply is empty or cut off");
        NoRun => "run_missing",
            phrase!("没有可以继续的任务", "There is no run to resume"),
            phrase!("选一个范围，重新开始。", "Choose a range and start one.");
        Cap => "run_cap",
            phrase!("再调用一次就可能超出花费上限", "One more call could pass the cap"),
            raise_the_cap();
        CapReached => "run_cap",
            phrase!("回复还没写完，就用到了花费上限", "The cap was reached before the reply's end"),
            raise_the_cap();
        Failing(cause: Phrase) => "run_failing",
            phrase!(
                "接连{MOST_IN_A_ROW}章都没有做成，最后一章是因为：{cause}",
                "{MOST_IN_A_ROW} chapters in a row have failed. The last: {cause}"; cause
            ),
            phrase!(
                "多半是模型或它的设置不合适。换过之后接着做，这几章会重试。",
                "The model or its settings are the likely cause. Change them and resume, and those chapters are tried again."
            );
        Held(chapter: ChapterNumber) => "run_held",
            phrase!(
                "第{chapter}章没有写成，后面的章节要接着它写",
                "Chapter {chapter} could not be drafted, and the next are written on from it"
            ),
            phrase!(
                "改改它的章纲、用复制粘贴起草，或者自己写好，再接着做。",
                "Change its plan, draft it by paste or write it yourself, then resume."
            );
        Freed => "run_freed",
            phrase!("没写成的那一章已经有正文了", "The chapter that held up the run has its text now"),
            phrase!("可以接着做了。", "You can resume.");
        CapUnpriced => "cap_unpriced",
            phrase!(
                "按金额设上限，需要所用的模型都填了价格，且币种相同",
                "A cap in money needs a price for each model used, all in one currency"
            ),
            phrase!("填上价格，或改按 token 设上限。", "Set the prices, or set the cap in tokens.");
        Violation(chapter: ChapterNumber, causes: Phrase) => "run_violation",
            phrase!("第{chapter}章有硬伤：{causes}", "Chapter {chapter} has a hard violation: {causes}"; causes),
            phrase!("改好再继续，免得后面的章节接着错。", "Mend it before going on: later chapters build on it.");
        BecameCandidate(chapter: ChapterNumber) => "run_candidate",
            phrase!(
                "第{chapter}章的正文或章纲在起草期间变了，模型的稿子存成了候选稿",
                "The text or plan of chapter {chapter} changed meanwhile, so the draft is kept as a candidate"
            ),
            phrase!("采用或丢弃它，再继续。", "Accept or discard it, then go on.");
    }
}

pub(super) const PROMPT_PASTED: &str = "prompt_pasted";
pub(super) const TOO_SHORT: &str = "reply_too_short";
fn raise_the_cap() -> Phrase {
    phrase!("已完成的都留着。调高上限即可继续。", "What is done is kept. Raise the cap to go on.")
}

pub(super) const INTERRUPTED: &str = "model_interrupted";
pub(super) const CUT: &str = "model_cut";
pub(super) const CANCELLED: &str = "model_cancelled";

/// A service's fault as the book remembers it: by its code alone, since its words may name a host or an account.
pub(super) fn remembered(code: &str) -> Fault {
    let message = match code {
        "model_length" => phrase!("回复到了长度上限，没有写完", "The reply reached its length limit"),
        TOO_SHORT => phrase!("还不到所要篇幅的一半", "It is less than half as long as was asked"),
        CUT => phrase!("回复中途断了", "The reply was cut off"),
        "model_timeout" => phrase!("等回复等得太久", "The reply took too long"),
        CANCELLED => phrase!("你中止了它", "You stopped it"),
        "model_filtered" => phrase!("服务方的内容审核拦下了回复", "The service's content filter stopped the reply"),
        INTERRUPTED => phrase!("回复还没写完，伏脉就关闭了", "Fumai closed before the reply's end"),
        "run_cap" => return DraftingError::CapReached.into(),
        "model_empty" => phrase!("模型的回复是空的", "The reply was empty"),
        "model_thought_only" => phrase!("模型只做了思考，没有给出回答", "The model only reasoned, and gave no answer"),
        "model_prompt_too_long" => phrase!("这一章超出了模型能读的长度", "The prompt was too long for the model"),
        "model_refused" => phrase!("服务拒绝了这次请求", "The service refused the request"),
        "model_not_found" => phrase!("服务没有这个地址或这个模型", "The service has no such address or model"),
        "model_free_quota_spent" => phrase!("模型服务的免费额度用完了", "The service's free quota ran out"),
        "model_daily_limit" => phrase!("模型服务今天的次数用完了", "The service's limit for the day was reached"),
        "model_busy" => phrase!("模型服务太忙", "The service was busy"),
        "model_no_balance" => phrase!("模型服务的余额不足", "The service's balance ran out"),
        "model_key_refused" => phrase!("模型服务不认这个密钥", "The service refused the key"),
        "model_unreachable" => phrase!("连不上模型服务", "The service could not be reached"),
        _ => phrase!("模型没有给出可用的回复", "The model gave no usable reply"),
    };
    Fault::new(code, message)
}
