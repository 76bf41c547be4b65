use super::*;

const CAST: &str = "# 夜航船

## 主角：沈照（阿照）
- **位置**：渡口
- 爱好：钓鱼

### 外貌
瘦高。

### 当前状态
- 位置：京城

## 重要配角

### 陆青（损友）
别名：青哥、陆二 / 小陆

### 关平（字长安）
话少。

## 其他人物

| 姓名 | 身份 | 特点 |
|---|---|---|
| 老周 | 船夫 | 耳背 |

## 写作原则
人人有私心。
";

fn card(stem: &str, text: &str) -> Card {
    parse_card(stem, text).items.remove(0)
}

fn names(stem: &str, text: &str) -> Vec<String> {
    split(stem, text, None).cards.into_iter().map(|file| file.card.name).collect()
}

#[test]
fn front_matter_in_either_language() {
    let english = card("沈照", "---\naliases: [阿照, 小沈]\ntags: [主角]\nuntil: 40\nas_of: 3\n位置: 渡口\n---\n怕黑");
    let chinese = "\u{feff}---\r\n别名：阿照、小沈\r\n标签：主角\r\n退场章：第四十章\r\n截至：３\r\n位置：渡口\r\n---\r\n\r\n怕黑\r\n";
    assert_eq!((card("沈照", chinese), notes(chinese)), (english.clone(), "怕黑"));
    assert_eq!(
        (english.until, english.value("位置"), english.aliases.len()),
        (Some(ChapterNumber(40)), Some("渡口"), 2)
    );
    assert_eq!(card("沈照", "# 沈照\n- 别名：阿照、小沈").aliases, english.aliases);
}

#[test]
fn a_bad_line_is_a_problem_and_the_rest_is_read() {
    let parsed = parse_card("沈照", "---\nuntil: 以后\n随手一句\n位置: 渡口\n---\n");
    assert_eq!(parsed.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [2, 3]);
    assert_eq!(parsed.items[0].value("位置"), Some("渡口"));
    assert_eq!(parse_card("沈照", "---\n位置: 渡口\n").problems.len(), 1);
}

#[test]
fn writing_keeps_the_lines_that_did_not_change() {
    let text = "---\r\n别名：阿照、小沈\r\n# 记号\r\n位置：渡口\r\n修为: 无\r\n---\r\n怕黑";
    let mut new = card("沈照", text);
    assert_eq!(write_card("沈照", text, &new, "怕黑"), text);
    new.state = vec![CardField { field: "位置".into(), value: "京城\n---".into() }];
    (new.name, new.tags) = ("沈/照".into(), vec!["主角".into()]);
    let written = write_card("沈照", text, &new, "不怕了");
    assert!(written.starts_with("---\r\n别名：阿照、小沈\r\n# 记号\r\n"));
    assert_eq!((card("沈照", &written), notes(&written)), (new, "不怕了"));
}

#[test]
fn a_cast_list_splits_into_cards() {
    let Split { cards, remainder, .. } = split("人物设定", CAST, Some(ChapterNumber(9)));
    let read: Vec<_> = cards.iter().map(|file| (file.card.name.as_str(), file.card.aliases.join(" "))).collect();
    assert_eq!(
        read,
        [("沈照", "阿照".into()), ("陆青", "青哥 陆二 小陆".into()), ("关平", "长安".into()), ("老周", String::new())]
    );
    let lead = &cards[0];
    assert!(lead.card.is_lead() && ["渡口", "钓鱼", "瘦高"].iter().all(|kept| lead.notes.contains(kept)));
    assert_eq!((lead.card.value("位置"), lead.card.as_of), (Some("京城"), Some(ChapterNumber(9))));
    assert_eq!((cards[3].card.value("身份"), cards[3].notes.as_str()), (Some("船夫"), "- 特点：耳背"));
    assert!(remainder.contains("人人有私心") && !remainder.contains("瘦高"));
}

#[test]
fn a_section_about_someone_is_not_a_person() {
    assert_eq!(names("沈照", "# 沈照\n## 外貌\n瘦\n## 夜航术\n|名字|来源|\n|-|-|\n|破浪|自创|"), ["沈照"]);
    assert_eq!(names("沈照", "## 外貌\n瘦\n## 夜航术\n快"), ["沈照"]);
    assert_eq!(names("主角卡", "# 主角卡\n## 基本信息\n- 姓名：沈照\n## 底牌\n无"), ["沈照"]);
    assert_eq!(names("群像", "沈照\n身份：更夫\n\n陆青\n身份：书生\n"), ["沈照", "陆青"]);
    assert_eq!(names("反派", "# 反派\n## 动机\n钱\n## 压迫感\n强\n## 陆青\n胖"), ["陆青"]);
    assert_eq!(names("人物", "# 漕帮\n## 沈照\n瘦\n## 陆青\n胖"), ["沈照", "陆青"]);
}

#[test]
fn a_card_survives_export_and_a_second_merge() {
    for file in split("人物设定", CAST, None).cards {
        let (name, text) = (file.card.name.as_str(), merge(None, &file).text);
        assert_eq!(split(name, &text, None).cards, std::slice::from_ref(&file));
        let again = merge(Some((name, &text)), &file);
        assert_eq!((again.text, again.clashes), (text, vec![]));
    }
}

#[test]
fn on_a_clash_ours_stays_and_the_rest_joins() {
    let theirs = split("沈照", "- 别名：小沈\n- 位置：京城\n- 身份：更夫\n怕黑", None).cards.remove(0);
    let merged = merge(Some(("沈照", "---\naliases: [阿照]\n位置: 渡口\n---\n")), &theirs);
    assert_eq!(merged.text, "---\naliases: [阿照, 小沈]\n位置: 渡口\n身份: 更夫\n---\n\n怕黑\n");
    assert_eq!((merged.clashes[0].ours.as_str(), merged.clashes[0].theirs.as_str()), ("渡口", "京城"));
}

#[test]
fn shifting_moves_the_dates_and_no_other_number() {
    let shifted =
        shift("---\nuntil: 9\n截至：第九章\n灵石: 9\n---\n第9章出场", &|chapter, _| chapter.plus(1));
    assert_eq!(shifted, "---\nuntil: 10\n截至：第十章\n灵石: 9\n---\n第10章出场");
}

#[test]
fn a_faction_is_not_a_person() {
    let text = "## 反派\n### 听雨阁\n杀手窝。\n### 陆氏集团\n有钱。\n### 王氏\n继母。\n### 大祭司\n老。\n\n## 对手\n|角色|身份|\n|-|-|\n|缉私司|衙门|\n|黑潮（势力）|海盗|\n|李承宗|捕头|\n";
    assert_eq!(names("反派", text), ["王氏", "大祭司", "李承宗"]);
}

#[test]
fn fields_may_be_a_table_and_a_templates_examples_are_no_one() {
    let table = |name| format!("|字段|内容|\n|-|-|\n|**姓名**|{name}|\n|**身份**|船夫|\n\n");
    let text = format!("# 人物简易卡\n{}## 填写示例\n{}", table("老周"), table("张三"));
    let cards = split("路人卡", &text, None).cards;
    assert_eq!((cards.len(), cards[0].card.name.as_str(), cards[0].card.value("身份")), (1, "老周", Some("船夫")));
}

#[test]
fn a_persons_sections_may_stand_level_with_their_name() {
    let text = "## 陆青\n- 定位：话多的跟班\n## 性格\n急。\n## 当前状态\n- 第2章上船\n- 第7章落水\n## 写作原则\n短。";
    let Split { cards, remainder, .. } = split("人物", text, Some(ChapterNumber(9)));
    assert_eq!((cards[0].card.value("状态"), cards[0].card.tags.len()), (Some("第7章落水"), 0));
    assert!(cards[0].notes.contains("跟班") && cards[0].notes.contains("急") && remainder.contains("短"));
}

#[test]
fn a_document_of_state_brings_the_lead_up_to_date() {
    let text = "---\ntags: [男主]\n身份: 更夫\n位置: 渡口\n---\n怕黑\n";
    let state = "# 追踪\n## 主角当前状态（截至第8章）\n- 当前位置：京城\n";
    let later =
        split_among(&[card("沈照", text)], None, "状态追踪", state, Some(ChapterNumber(9))).cards.remove(0).card;
    let (updated, replaced) = update("沈照", text, &later, true).unwrap();
    let now = card("沈照", &updated);
    assert_eq!((now.value("位置"), now.value("身份"), now.as_of), (Some("京城"), Some("更夫"), Some(ChapterNumber(9))));
    assert!(notes(&updated).contains("渡口") && replaced.len() == 1);
    assert_eq!(update("沈照", &updated, &later, true), None);
}

#[test]
fn a_dash_gives_way_to_a_value() {
    let theirs = split("沈照", "- 位置：京城", None).cards.remove(0);
    let merged = merge(Some(("沈照", "---\n位置: —\n---\n")), &theirs);
    assert_eq!((card("沈照", &merged.text).value("位置"), merged.clashes.len()), (Some("京城"), 0));
}

#[test]
fn plain_notes_have_their_people_in_one_part() {
    let text = "一、灯会\n花灯赛\n奖金：十两\n二、主要人物\n沈照（主角）\n打更为生。\n陆青\n书生，爱赊账\n三、进度\n状态：写到一半\n";
    assert_eq!(names("设定集", text), ["沈照", "陆青"]);
}

#[test]
fn someone_merged_by_a_byname_keeps_both_names() {
    let theirs = split("人物", "## 陆青（船灵）\n- 年龄：三百", None).cards.remove(0);
    let merged = merge(Some(("船灵", "---\n位置: 舱底\n---\n")), &theirs);
    assert_eq!(card("船灵", &merged.text).aliases, ["陆青"]);
    let renamed = "---\n曾用名: [陆青]\n---\n";
    assert_eq!(card("船灵", &merge(Some(("船灵", renamed)), &theirs).text).aliases, [""; 0]);
}
