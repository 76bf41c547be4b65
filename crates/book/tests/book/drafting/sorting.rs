//! A document sorted by a model.

use fumai_book::ImportRequest;
use fumai_book::exchange::FileChoice;

use super::*;

const NOTES: &str =
    "河有九道弯，弯弯有渡口。\n\n打更的那个叫卡洛，怕黑。\n他从不上船。\n\n韩五：漕帮的人。\n\n明天去买米。\n";

#[tokio::test]
async fn a_models_sections_are_imported_and_one_that_misquotes_is_set_aside() {
    let reply = json!({ "sections": [
        { "line": 1, "quote": "河有九道弯", "kind": "世界观" },
        { "line": 2, "quote": "打更的那个", "kind": "人物", "name": "卡洛" },
        { "line": 6, "quote": "漕帮的人", "kind": "人物", "name": "韩五" },
        { "line": 8, "quote": "河神其实是他父亲", "kind": "世界观" },
    ]})
    .to_string();
    let book = planned();
    let pasted = book.paste_sorting(NOTES, &reply).unwrap();
    let mock = Mock::answering(move |_| Answer::says(&reply));
    let proposed = book.sort_by_model(NOTES, &model(&mock), &quiet()).await.unwrap();
    assert_eq!(proposed, pasted);
    assert_eq!(proposed.set_aside, ["河神其实是他父亲"]);

    let choice =
        FileChoice { source: "粘贴的文字.md".into(), sections: proposed.sections, ..FileChoice::default() };
    book.import(&ImportRequest { pasted: NOTES.into(), files: vec![choice], ..ImportRequest::default() }).unwrap();
    assert_eq!(book.read("设定/世界观.md").trim(), "河有九道弯，弯弯有渡口。");
    assert!(book.read("设定/人物/卡洛.md").trim_end().ends_with("他从不上船。"));
    assert!(book.read("设定/人物/韩五.md").contains("漕帮") && book.read("设定/资料/粘贴的文字.md").contains("买米"));
    assert_eq!(book.paste_sorting(NOTES, "好的，我来看看。").unwrap_err().code, "answer_missing");
}
