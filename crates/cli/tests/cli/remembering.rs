use std::fs;

use serde_json::{Value, json};

use crate::support::Shell;

const EARLIER: &str = "周萤左腕上系着一根红绳。";
const SLIP: &str = "周萤抬起右腕，红绳晃了晃。";

#[test]
fn a_manuscript_is_recalled_asked_remembered_and_verified_by_paste() {
    let shell = Shell::new();
    fs::write(shell.path("稿.txt"), format!("第1章 渡口\n\n{EARLIER}\n\n第2章 对岸\n\n{SLIP}\n")).unwrap();
    shell.rows("import 稿.txt");
    let paste = |command: &str, reply: Value| {
        assert!(shell.run(&format!("{command} --prompt")).out.contains("红绳"), "{command}");
        fs::write(shell.path("回复.txt"), format!("```json\n{reply}\n```")).unwrap();
        shell.rows(&format!("{command} --reply 回复.txt"))
    };
    let recalled = shell.rows("recall 紅繩在哪隻手腕 --before 2");
    assert_eq!((recalled.len(), &recalled[0]["chapter"], &recalled[0]["text"]), (1, &json!(1), &json!(EARLIER)));
    let answer = paste("ask 红绳在哪只手", json!({"answer": "左腕。", "quotes": [{"chapter": 2, "quote": EARLIER}]}));
    assert_eq!(answer[0]["quotes"], json!([{"chapter": 1, "quote": EARLIER}]));

    let facts = json!([{"about": "周萤", "aspect": "外貌", "text": "左腕系红绳", "quote": EARLIER}]);
    paste("remember", json!({"chapters": [{"chapter": 1, "summary": "等船。", "facts": facts}]}));
    assert_eq!(shell.rows("remember")[0]["waiting"], json!([[2, 2]]));
    assert_eq!(shell.rows("entity 周萤")[0]["facts"][0]["text"], "左腕系红绳");

    assert_eq!(paste("verify 2", json!({"claims": [{"quote": SLIP, "seek": "红绳"}]})), [] as [Value; 0]);
    paste(
        "verify 2",
        json!({"contradictions": [{"topic": "红绳", "quote": SLIP, "earlier": EARLIER, "why": "左右不一"}]}),
    );
    assert_eq!(shell.rows("verify")[0]["slips"][0]["against"], json!({"chapter": 1, "quote": EARLIER}));
    assert_eq!(shell.rows("check 2")[0]["continuity"][0]["rule"], "contradiction");
    assert_eq!(["verify all --prompt", "recall ？"].map(|refused| shell.run(refused).code), [2, 2]);
}
