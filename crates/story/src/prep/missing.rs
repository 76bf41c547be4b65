//! What prep looked for and did not find.

use crate::prelude::*;

vocabulary!(MissingKind {
    World = "world", "世界观", "world notes";
    Characters = "characters", "人物卡", "character cards";
    Threads = "threads", "伏笔表", "thread table";
    Corrections = "corrections", "修正记录", "corrections log";
    MainOutline = "main_outline", "主线大纲", "main outline";
    AuthorProfile = "author_profile", "作者档案", "author profile";
    StyleGuide = "style_guide", "文风", "style guide";
    Plan = "plan", "章节规划", "plan";
    Text = "text", "前文", "earlier text";
    Record = "record", "定稿记录", "earlier record";
    Unreadable = "unreadable", "读不了的文件", "unreadable file";
});

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct MissingInput {
    pub kind: MissingKind,
    pub chapters: Vec<ChapterNumber>,
    pub message: Phrase,
}

impl MissingInput {
    pub fn file(kind: MissingKind) -> Self {
        Self { kind, chapters: Vec::new(), message: phrase!("缺{name}", "No {name}"; name = kind.label()) }
    }

    pub fn unreadable(path: &str) -> Self {
        let message = phrase!("读不了 {path}", "{path} could not be read");
        Self { kind: MissingKind::Unreadable, chapters: Vec::new(), message }
    }

    pub(super) fn plan(chapter: ChapterNumber, from_outline: bool) -> Self {
        let message = if from_outline {
            phrase!(
                "第{chapter}章未填写章节规划，已从主线大纲提取",
                "Chapter {chapter} has no plan; the main outline stands in"
            )
        } else {
            phrase!("第{chapter}章未填写章节规划", "Chapter {chapter} has no plan")
        };
        Self { kind: MissingKind::Plan, chapters: vec![chapter], message }
    }

    pub(super) fn texts(chapters: Vec<ChapterNumber>) -> Option<Self> {
        let list = listed(&chapters)?;
        let message = phrase!("第{list}章没有正文", "No text for chapter {list}"; list);
        Some(Self { kind: MissingKind::Text, chapters, message })
    }

    pub(super) fn records(chapters: Vec<ChapterNumber>, pending: bool) -> Option<Self> {
        let list = listed(&chapters)?;
        let message = if pending {
            phrase!("第{list}章未定稿，用的是待定稿的审读", "No record for chapter {list}; its pending reading stands in"; list)
        } else {
            phrase!("第{list}章未定稿，改读正文", "No record for chapter {list}; read from the text"; list)
        };
        Some(Self { kind: MissingKind::Record, chapters, message })
    }
}

fn listed(chapters: &[ChapterNumber]) -> Option<Phrase> {
    (!chapters.is_empty()).then(|| Phrase::list_verbatim(chapters))
}
