use std::fs;

use crate::mock::{Answer, Mock};
use crate::support::Shell;

fn planned() -> Shell {
    let shell = Shell::new();
    assert_eq!(shell.run("new 书").code, 0);
    fs::create_dir_all(shell.path("书/大纲")).unwrap();
    let plans = "## 第1章 渡口\n周萤等船，船夫不肯开船。\n\n## 第2章 夜渡\n周萤上船，水下有人敲船底。\n";
    fs::write(shell.path("书/大纲/章节规划.md"), plans).unwrap();
    shell
}

#[test]
fn a_saved_reply_becomes_the_chapter_and_a_second_one_a_candidate() {
    let shell = planned();
    for story in ["周萤等船。", "周萤等雨。"] {
        fs::write(shell.path("reply"), format!("<novel>{story}</novel>")).unwrap();
        assert_eq!(shell.run("draft 1 --reply reply").code, 0);
    }
    let id = shell.rows("candidate 1")[0]["id"].as_str().unwrap().to_owned();
    assert!(shell.run(&format!("candidate 1 show {id}")).out.contains("[-船-]{+雨+}"));
    assert_eq!(shell.run(&format!("candidate 1 accept {id}")).code, 0);
    assert_eq!(shell.rows("search 等雨").len(), 1);
    assert_eq!(shell.run("draft 1-2 --reply reply").code, 2);
}

#[test]
fn a_capped_run_is_resumed_and_nothing_is_read_twice() {
    let shell = planned();
    let (draft, reading) = (Answer::says("<novel>船来了。</novel>"), Answer::says(r#"{"summary": "船来了。"}"#));
    let mock = Mock::start([draft.clone(), reading.clone(), draft, reading]);
    assert_eq!(shell.run(&format!("model add 本机 --backend openai --url {} --model mock", mock.url)).code, 0);
    assert_eq!((shell.run("draft all --cap 10").code, mock.requests().len()), (2, 0));

    let resumed = shell.run("--json run --resume --cap 99999");
    assert!(resumed.err.contains("[1/2] Reading chapter 2"), "{}", resumed.err);
    assert_eq!(resumed.out.lines().filter(|row| row.contains(r#""state":"read""#)).count(), 2);
    assert_eq!(shell.rows("summarize all --model")[1]["summary"], "船来了。");
    assert_eq!(shell.rows("check all --model --estimate")[0]["skipped"], 2);
    assert_eq!((shell.rows("usage")[1]["spent"]["input"].as_u64(), mock.requests().len()), (Some(200), 4));
    for (command, requests) in [("check 2 --model", 4), ("check 2 --model --again", 5)] {
        assert_eq!((shell.rows(command).len(), mock.requests().len()), (1, requests));
    }
    assert_eq!(shell.rows("run").len(), 2, "readings with nothing to catch up leave the last run alone");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_text_that_has_arrived() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    for range in ["1", "all"] {
        let (shell, mock) = (planned(), Mock::start([Answer::stalling("<novel>周萤等了一夜，")]));
        assert_eq!(shell.run(&format!("model add 本机 --backend openai --url {} --model mock", mock.url)).code, 0);
        let mut command = shell.command(&format!("draft {range}"));
        let mut drafting = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut notes = BufReader::new(drafting.stderr.take().unwrap()).lines();
        assert!(notes.any(|note| note.unwrap().contains("Text is arriving")));
        Command::new("sh").args(["-c", &format!("kill -INT {}", drafting.id())]).status().unwrap();
        assert_eq!(drafting.wait().unwrap().code(), Some(2));
        assert_eq!(shell.rows("candidate 1")[0]["text"], "周萤等了一夜，");
    }
}
