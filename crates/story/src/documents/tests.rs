//! Whatever a document holds, reading, shifting and merging it are safe.

use fumai_text::ChapterNumber;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const FRAGMENTS: [&str; 32] = [
    "\n",
    "\n",
    "\n",
    "\r\n",
    "\r",
    "\u{feff}",
    "# ",
    "## ",
    "- ",
    "---\n",
    "|",
    "｜",
    "\t",
    "\\",
    "：",
    "（",
    "\"",
    "**",
    "𠮷",
    "沈照",
    "第3章",
    "第五至九章",
    "F1 ",
    "12",
    "状态：已回收",
    "别名：",
    "until: ",
    "写作提示",
    "【",
    "\n|ID|内容|铺垫章|\n|-|-|-|\n|",
    "\n|章节|类型|内容|\n|3|文笔|",
    "\n|名称|成员|交汇章|\n|",
];

fn document() -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(FRAGMENTS.as_slice()), 0..30).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_shift_that_moves_nothing_changes_nothing(text in document()) {
        for shift in [threads::shift, corrections::shift, storylines::shift, outline::shift, cards::shift] {
            prop_assert_eq!(&shift(&text, &|chapter, _| chapter), &text);
        }
    }

    #[test]
    fn a_merge_keeps_what_we_had(ours in document(), theirs in document()) {
        let kept = threads::parse(&threads::merge(&ours, &theirs, &mut super::Said::default()).text).items;
        prop_assert!(threads::parse(&ours).items.iter().all(|row| kept.contains(row)));
        let kept = corrections::parse(&corrections::merge(&ours, &theirs, &mut super::Said::default()).text).items;
        prop_assert!(corrections::parse(&ours).items.iter().all(|row| kept.contains(row)));
        let kept = outline::parse(&outline::merge(&ours, &theirs, &mut super::Said::default()).text).items;
        prop_assert!(outline::parse(&ours).items.iter().all(|plan| plan.is_placeholder() || kept.contains(plan)));
    }

    #[test]
    fn an_imported_card_reads_back(text in document()) {
        for file in cards::split("沈照", &text, Some(ChapterNumber(4))).cards {
            let written = cards::merge(None, &file).text;
            prop_assert_eq!(cards::parse_card(&file.card.name, &written).items, [file.card]);
        }
    }
}
