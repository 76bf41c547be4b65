use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A folder to work in, whose book is `书`.
pub struct Shell(TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_sample() -> Self {
        let shell = Self::new();
        assert_eq!(shell.run("new 书 --sample").code, 0);
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fumai"));
        command.current_dir(self.0.path()).env("FUMAI_HOME", self.path("home"));
        command.args(arguments.split(' ')).args(["--book", "书", "--lang", "en"]);
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    pub fn rows(&self, arguments: &str) -> Vec<Value> {
        let ran = self.run(&format!("--json {arguments}"));
        assert!(ran.code < 2, "{arguments}: {}", ran.err);
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
