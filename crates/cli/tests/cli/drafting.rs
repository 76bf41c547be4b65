use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::mock::{Answer, Mock};
use crate::support::Shell;

fn planned() -> Shell {
    let shell = Shell::new();
    assert_eq!(shell.run("new 书").code, 0);
    fs::create_dir_all(shell.path("书/大纲")).unwrap();
    let plans = "## 第1章 渡口\n周萤等船，船夫不肯开船。\n\n## 第2章 夜渡\n周萤上船，水下有人敲船底。\n";
    fs::write(shell.path("书/大纲/章节规划.md"), plans).unwrap();
    let config = fs::read_to_string(shell.path("书/book.toml")).unwrap();
    fs::write(shell.path("书/book.toml"), config.replace("chapter_length = 2500", "chapter_length = 8")).unwrap();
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
fn a_length_is_read_as_authors_write_it() {
    let shell = planned();
    for (typed, length) in [("3千", 3000), ("5万", 50_000), ("３０００", 3000), ("3,000", 3000)] {
        assert!(shell.run(&format!("draft 1 --prompt --length {typed}")).out.contains(&format!("篇幅：{length}字")));
    }
    assert_eq!(shell.run("draft 1 --prompt --length 3-4千").code, 2);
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

#[test]
fn a_run_gets_a_cap_unasked_and_names_a_filtered_chapter_with_the_way_to_paste_it() {
    let shell = planned();
    fs::write(shell.path("旧稿.txt"), "第1章 渡口\n\n船来了。\n\n第2章 夜渡\n\n船来了，又走了。\n").unwrap();
    assert_eq!(shell.run("import 旧稿.txt").code, 0);
    let reading = r#"{"summary": "船来了。"}"#;
    let mock = Mock::start([Answer::ending("", "content_filter"), Answer::says(reading)]);
    assert_eq!(shell.run(&format!("model add 本机 --backend openai --url {} --model mock", mock.url)).code, 0);
    let ran = shell.run("summarize all --model");
    for words in
        ["Capped as by --cap ", "Chapter 1 was not read: The service's content filter", "fumai check 1 --reading FILE"]
    {
        assert!(ran.err.contains(words), "{}", ran.err);
    }
    assert_eq!((ran.code, shell.run("run --resume").code, mock.requests().len()), (1, 1, 2));
    assert_eq!(shell.rows("run")[0]["passed_over"]["cause"]["code"], "model_filtered");
    assert_eq!((&shell.rows("run --retry")[0]["state"], mock.requests().len()), (&"read".into(), 3));
}

#[test]
fn the_next_command_finds_what_had_arrived_before_a_kill() {
    let (shell, mock) = (planned(), Mock::start([Answer::stalling("<novel>周萤等了一夜，")]));
    assert_eq!(shell.run(&format!("model add 本机 --backend openai --url {} --model mock", mock.url)).code, 0);
    let mut drafting = shell.command("draft 1").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(drafting.stderr.take().unwrap()).lines();
    assert!(notes.any(|note| note.unwrap().contains("Text is arriving")));
    assert_eq!(shell.rows("usage").len(), 0, "another process leaves a live call alone");
    drafting.kill().and_then(|()| drafting.wait()).unwrap();
    assert!(shell.run("status").err.contains("kept as a candidate"));
    let candidate = &shell.rows("candidate 1")[0];
    assert_eq!(
        (&candidate["text"], &candidate["incomplete"]["code"]),
        (&"周萤等了一夜，".into(), &"model_interrupted".into())
    );
    assert!(shell.rows("usage --calls")[0]["estimate"]["input"].as_u64() > Some(100));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_text_that_has_arrived() {
    use std::process::Command;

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
