use fumai_text::ChapterNumber;

use crate::cast::tests::cast;
use crate::continuity::wording::{KnownNames, NameUses, Stranger, standing_names};
use crate::continuity::{Slip, shortlist};

fn slips(earlier: &[&str], prose: &str) -> Vec<Slip> {
    let cast = cast(&[&["林夜"], &["苏清雪", "清雪"], &["陈默"], &["林小雨"], &["王二狗"], &["凌野"]]);
    let strangers = KnownNames::new(&cast).strangers(prose);
    let chapters: Vec<_> = (1..).map(ChapterNumber).zip(earlier.iter().map(|prose| standing_names(prose))).collect();
    let uses = NameUses::of(strangers.iter().map(|own| own.word), &chapters);
    shortlist(Stranger::slips(&strangers, ChapterNumber(99), prose, &uses))
}

fn found(earlier: &[&str], prose: &str) -> Vec<String> {
    slips(earlier, prose).into_iter().map(|slip| slip.subject).collect()
}

#[test]
fn a_mistyped_name_is_found_where_a_name_would_stand() {
    for (prose, word) in [
        ("林叶推开了门。", "林叶"),
        ("她看着凌夜，没有说话。", "凌夜"),
        ("“林烨，你站住！”", "林烨"),
        ("血顺着林叶的手往下淌。", "林叶"),
        ("这一剑连苏青雪也接不住。", "苏青雪"),
        ("芬清雪皱起了眉。", "芬清雪"),
        ("陈墨戴上手套。", "陈墨"),
        ("陈墨熄了灯。", "陈墨"),
        ("耳机里传来苏清然的喊声。", "苏清然"),
        ("舒清雪收了伞。", "舒清雪"),
        ("苏清霜摇了摇头。", "苏清霜"),
        ("林夜进了屋。林夜点上灯。林夜坐下。林宇叹了口气。", "林宇"),
    ] {
        assert_eq!(found(&[], prose), [word], "{prose}");
    }
}

#[test]
fn the_witness_is_the_name_spelt_right() {
    let slip = slips(&[], "林夜上了船。天黑了。林叶点起灯。").remove(0);
    assert_eq!(slip.against.unwrap().quote, "林夜上了船。");
    assert_eq!(slips(&[], "苏青雪笑了。")[0].against.as_ref().unwrap().quote, "苏清雪");
}

#[test]
fn words_titles_and_other_people_are_left_alone() {
    for prose in [
        "林夜和凌野都到了，清雪也在。",
        "林夜来了。林夜坐下。林夜笑了。林家不肯，林兄也不肯，林说算了。",
        "林业局来了人。林叶沙沙作响。沉默了很久。沉默在屋里蔓延。",
        "林小姐笑了。王三狗也笑了。他对清雪说了实话，向清雪赔罪。",
        "她的妹妹苏清霜走了进来。苏清霜行了一礼。",
        "苏清霜是苏清雪的孪生姐姐。",
        "来人名叫林烨。林烨拱了拱手。",
        "苏清霜拉着苏清雪出了门。",
        "林宇叹了口气。",
        "陈墨来了。陈墨坐下。陈墨笑了。陈墨走了。",
        "来的有陈平，陈墨，陈安。",
        "临夜又下起雨来。邻也不来往。",
        "到场的有赵大、苏清河、钱二。",
    ] {
        assert_eq!(found(&[], prose), [""; 0], "{prose}");
    }
}

#[test]
fn a_name_that_the_book_has_made_its_own_is_no_slip() {
    let prose = "苏清霜摇了摇头。";
    assert!(found(&["她有个妹妹，叫苏清霜。"], prose).is_empty());
    assert!(found(&["苏清霜笑了。", "苏清霜走了。苏清霜没回头。"], prose).is_empty());
    assert_eq!(found(&["苏清霜笑了。"], prose), ["苏清霜"]);
}

fn among_others(prose: &str) -> Vec<String> {
    let people: [&[&str]; 9] = [
        &["上官岚"],
        &["曹三娘"],
        &["鲁大锤", "大锤", "鲁头陀", "鲁头", "大帅", "雷公", "子敬"],
        &["白云舟"],
        &["程立秋"],
        &["池闻笛"],
        &["乔慕琛"],
        &["沙掌舵"],
        &["金满仓", "金爷"],
    ];
    let cast = cast(&people);
    let strangers = KnownNames::new(&cast).strangers(prose);
    strangers.iter().map(|own| own.word.to_owned()).collect()
}

#[test]
fn a_word_beside_a_known_name_or_like_an_epithet_is_no_stranger() {
    for prose in [
        "他一把掳大锤上了马。",
        "伙计劝金爷仓里再看看。",
        "大帅来了。大帅坐下。大帅笑了。大率是不肯的。",
        "雷公到了。雷工说线路坏了。",
        "他们扬言要杀掌舵，没人敢拦。",
        "抬头见白云压着山头，白云底下一片暗。",
        "上官铎拱了拱手。",
        "孟三娘笑了。",
        "他一向仰慕大锤的手艺。",
        "审批的过程立刻被叫停。",
        "程立挑水，程立劈柴。",
        "车票上印成了程立丘。",
        "“程立丘？”护士念错了。",
        "隔壁搬来的木匠叫程立冬。",
    ] {
        assert_eq!(among_others(prose), [""; 0], "{prose}");
    }
}

#[test]
fn a_slip_of_shape_or_in_a_much_used_alias_is_found() {
    for (prose, word) in [
        ("池间笛卷好了帘子。", "池间笛"),
        ("雨停了。乔慕深熨好衬衫。", "乔慕深"),
        ("陆大锤笑了。", "陆大锤"),
        ("子敬来了。子敬坐下。子敬笑了。子静叹了口气。", "子静"),
        ("程立桐蘸墨落笔。", "程立桐"),
        ("她大声叫程立丘。", "程立丘"),
    ] {
        assert_eq!(among_others(prose), [word], "{prose}");
    }
    assert_eq!(found(&[], "苏青雪笑了。苏青雪走了。"), ["苏青雪"]);
}

#[test]
fn a_long_name_needs_little_more_evidence() {
    let cast = cast(&[&["伊丽莎白娜"], &["司徒望岳"]]);
    for (prose, word) in [("伊莉莎白娜斟满酒。", "伊莉莎白娜"), ("司徒望城研墨铺纸。", "司徒望城")]
    {
        let strangers = KnownNames::new(&cast).strangers(prose);
        assert_eq!(strangers.iter().map(|own| own.word).collect::<Vec<_>>(), [word]);
    }
}
