use super::*;

fn trial() -> Trial<'static> {
    let people: [&[&str]; 8] = [
        &["林夜"],
        &["苏清雪", "清雪"],
        &["陈默"],
        &["鲁大锤", "大锤", "大帅"],
        &["程立秋"],
        &["池闻笛"],
        &["伊丽莎白娜"],
        &["陈墨白"],
    ];
    Trial { cards: cards(&people), ..Trial::default() }
}

#[test]
fn a_character_of_the_same_sound_or_shape_is_found() {
    for (prose, word) in [
        ("这一剑连苏青雪也接不住。", "苏青雪"),
        ("苏青雪笑了。苏青雪走了。", "苏青雪"),
        ("芬清雪皱起了眉。", "芬清雪"),
        ("陆大锤笑了。", "陆大锤"),
        ("池间笛卷好了帘子。", "池间笛"),
        ("她大声叫程立丘。", "程立丘"),
        ("伊莉莎白娜斟满酒。", "伊莉莎白娜"),
        ("林夜进了屋。林夜点上灯。林叶推开了窗。", "林叶"),
    ] {
        assert_eq!(trial().subjects(SlipRule::NearName, prose), [word], "{prose}");
    }
}

#[test]
fn the_witness_is_the_name_spelt_right() {
    let witness = |prose| trial().slips(SlipRule::NearName, prose).remove(0).against.unwrap().quote;
    assert_eq!(witness("林夜来了。林夜上了船。天黑了。林叶点起灯。"), "林夜上了船。");
    assert_eq!(witness("苏青雪笑了。"), "苏清雪");
}

#[test]
fn words_and_other_people_are_left_alone() {
    let prose = [
        "苏清霜摇了摇头。",
        "林叶推开了门。",
        "林夜来了。林夜坐下。林业局来了人。临夜又下起雨来。",
        "陈默来了。陈默坐下。沉默在屋里蔓延。陈墨白笑了。",
        "林夜来了。林夜坐下。林夜抬头。来人名叫林烨。林烨拱了拱手。",
        "她的妹妹苏青雪走了进来。",
        "他一把掳大锤上了马。",
        "大帅来了。大帅坐下。大率是不肯的。",
        "车票上印成了程立丘。",
        "“程立丘？”护士念错了。",
    ];
    trial().assert_fires(SlipRule::NearName, false, &prose);
}
