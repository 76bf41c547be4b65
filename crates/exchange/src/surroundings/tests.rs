use super::*;

const STORY: &str = "陆青上了船。\n\n“去哪里？”她问。\n\n“下游。”\n\n他把一吊钱放在船头，数了三遍。";

/// The prose of the first of `chapters` like chapters, its file, and what was found in it.
fn parted(body: &str, chapters: usize, overruled: &[&str]) -> (String, String, Vec<Surrounding>) {
    let own = |n: usize| {
        body.replace("陆青上了船", ["陆青上了船", "雨停了", "灯灭了"][n]).replace("三遍", ["三遍", "又数", "半天"][n])
    };
    let own = |n: usize| own(n).replace("把一吊钱", ["把一吊钱", "将碎银", "拿铜板"][n]);
    let files: Vec<_> = (0..chapters).map(|n| format!("第{}章 夜渡\n\n{}\n", n + 1, own(n))).collect();
    let habits = Habits::of(&files.iter().map(String::as_str).collect::<Vec<_>>());
    let (file, found) = habits.part(&files[0], true, &overruled.iter().map(|id| (*id).to_owned()).collect::<Vec<_>>());
    (ChapterText::parse(&file).prose().to_owned(), file, found)
}

#[test]
fn what_speaks_of_the_writing_is_kept_out_of_the_story() {
    let before = [
        "",
        "字数：3000\n\n作者有话说：\n今天晚了。\n\n",
        "视角：陆青\n状态：二稿\n字数：约三千\n地点：渡口\n=====\n\n",
        "---\n卷: 河上\n进度: 二稿\n---\n",
        "# 河上记\n\n## 第一卷 水路\n\n",
        "## 本章概要\n\n陆青离家。\n\n## 正文\n\n",
        "[目录](../index.md) | [下一章](2.md)\n\n---\n\n",
        "> 本章字数：3000\n\n## 章节信息\n- 地点：渡口\n\n",
    ];
    let after = [
        "\n\n[卷一·第001章 完]",
        "\n\n---\n\n**地点**：渡口\n**字数**：3000",
        "\n\n## 写作笔记\n\n下一章让她落水。",
        "\n\n## 伏笔\n\n- 那吊钱",
        "\n\n← 上一章 | 目录 | 下一章 →",
        "\n\n（新书上路，求收藏！）",
        "\n\n（约3000字）",
        "\n\n---\n\n今天更新晚了，感谢等我。",
    ];
    for (before, after) in before.iter().flat_map(|before| after.map(|after| (before, after))) {
        let (prose, file, _) = parted(&format!("{before}{STORY}{after}"), 1, &[]);
        assert_eq!(prose, STORY, "{file}");
        assert!(before.lines().chain(after.lines()).all(|line| file.contains(line)), "{file}");
    }
}

#[test]
fn a_section_that_closes_many_chapters_needs_no_known_word() {
    let body = format!("{STORY}\n\n## 河上诸事\n\n- 陆青离家");
    assert_eq!([1, 3].map(|chapters| parted(&body, chapters, &[]).0), [body.as_str(), STORY]);
    let id = parted(&body, 3, &[]).2.remove(0).id;
    assert_eq!(parted(&body, 3, &[&id]).0, body);
}

#[test]
fn story_stays_however_often_it_recurs() {
    let before = [
        "",
        "三月初五 晴\n\n",
        "日期：三月初五\n天气：晴\n\n---\n\n",
        "> 水能载舟。\n\n",
        "## 一\n\n",
        "【系统已绑定】\n",
        "【陆青视角】\n\n",
        "时间：清晨\n地点：渡口\n人物：陆青\n\n",
        "她逢人就求月票。\n\n",
    ];
    let after = [
        "\n\n欲知后事如何，且听下回分解。",
        "\n\n---\n\n【宿主：陆青】\n【备注：欠债三两】",
        "\n\n**属性面板**\n- 气力：三\n- 备注：饿",
        "\n\n---\n\n姓名：陆青\n状态：中毒",
        "\n\n船规有二：\n① 不许回头\n② 不许点灯",
        "\n\n## 陆青\n\n那夜我没有睡。",
        "\n\n她说：“这一章的字数不够，求月票也没用。”",
        "\n\n好~~啊~~",
        "\n\n返回\n\n他按了下去。",
        "\n\n【第三回合结束】",
        "\n\n第一卷，他还没看完。",
        "\n\n***\n\n第二天他请假回了家。",
        "\n\n（他合上那本书，没有翻下去。）",
        "\n\n信的末尾写着：\nPS：别等我。",
        "\n\n***\n\n三天后，新书上架，读者寥寥。\n\n雨下了一夜。",
        "\n\nPS：记得收藏好那把钥匙。\n\n信到这里就完了。",
        "\n\n我去找先生，求推荐信。",
        "\n\n1. 买米\n2. 写作业\n3. 过河",
        "\n\n“师兄~~等等我嘛~~人家走不动了。”",
        "\n\n屏幕上是 a==1 and b==2。",
        "\n\n命中率100%%的招式，成功率0%%。",
    ];
    for (before, after) in before.iter().flat_map(|before| after.map(|after| (before, after))) {
        let body = format!("{before}{STORY}{after}");
        assert_eq!(parted(&body, 3, &[]).0, body);
    }
    let resumed = format!("{STORY}\n\n（第一部 完）\n\n{STORY}");
    assert_eq!(parted(&resumed, 3, &[]).0, resumed);
}

#[test]
fn a_refrain_is_offered_and_leaves_only_if_the_author_says_so() {
    let body = format!("{STORY}\n\n河上老人记");
    assert!(parted(&body, 3, &[]).2.iter().any(|it| it.id == "ending" && it.is_story));
    assert_eq!(parted(&body, 3, &["ending"]).0, STORY);
}

#[test]
fn comments_and_marks_leave_what_a_reader_would_see() {
    let body = "[[陆青|她]]上了[[船]]。%%她是内应%%\n\n<!-- 待改\n再想 -->\n\n![[图.png]]\n\n是~~三~~五年前的==信==[^1]。\n\n[^1]: 见前。";
    let (prose, file, _) = parted(body, 1, &[]);
    assert_eq!(prose, "她上了船。\n\n是五年前的信。");
    assert!(
        ["她是内应", "再想", "图.png", "~~三~~", "陆青|她", "见前"].iter().all(|kept| file.contains(kept)),
        "{file}"
    );
}
