//! Running another program: found as a terminal would find it, with no console, and ended when it is dropped.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::{env, thread};

use tempfile::TempDir;
use tokio::sync::{mpsc, oneshot};

/// An app started from the Finder or a launcher lacks what the shell's profile adds.
static SEARCH_PATH: LazyLock<OsString> = LazyLock::new(|| {
    let shell = env::var_os("SHELL").filter(|_| cfg!(target_os = "macos"));
    let login = shell.and_then(|shell| quiet(shell).args(["-lc", "printenv PATH"]).output().ok());
    let login = login.and_then(|said| Some(String::from_utf8(said.stdout).ok()?.lines().last()?.into()));
    let lists: Vec<OsString> = env::var_os("PATH").into_iter().chain(login).collect();
    let own = env::home_dir().map(|home| home.join(".opencode").join("bin"));
    env::join_paths(lists.iter().flat_map(env::split_paths).chain(own)).unwrap_or_default()
});

pub struct Process {
    child: Child,
    pub lines: mpsc::Receiver<String>,
    errors: oneshot::Receiver<String>,
    _folder: TempDir,
}

impl Process {
    /// In an empty folder, with `input` on standard input, which is then closed.
    pub fn start(program: &str, arguments: &[&str], variables: &[(&str, &str)], input: &str) -> io::Result<Self> {
        let folder = TempDir::new()?;
        let mut command = quiet(find(program).ok_or(io::ErrorKind::NotFound)?);
        command.args(arguments).envs(variables.iter().copied()).env("PATH", &*SEARCH_PATH);
        command.current_dir(folder.path()).env("PWD", folder.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (line_sender, lines) = mpsc::channel(64);
        let (error_sender, errors) = oneshot::channel();
        let input = input.to_owned();
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        thread::spawn(move || {
            BufReader::new(stdout?)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| line_sender.blocking_send(line).ok())
        });
        thread::spawn(move || {
            let mut said = Vec::new();
            stderr?.read_to_end(&mut said).ok()?;
            error_sender.send(String::from_utf8_lossy(&said).into_owned()).ok()
        });
        Ok(Self { child, lines, errors, _folder: folder })
    }

    /// The last line of standard error, once that is closed.
    pub async fn last_error(&mut self) -> String {
        let said = (&mut self.errors).await.unwrap_or_default();
        said.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default().to_owned()
    }
}

impl Drop for Process {
    /// Ends its children too: an npm install may be only a launcher, whose child would go on spending tokens.
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let id = self.child.id().to_string();
            let (ender, arguments): (_, &[&str]) =
                if cfg!(windows) { ("taskkill", &["/T", "/F", "/PID"]) } else { ("pkill", &["-KILL", "-P"]) };
            quiet(ender).args(arguments).arg(id).output().ok();
            self.child.kill().and_then(|()| self.child.wait()).ok();
        }
    }
}

fn find(program: &str) -> Option<PathBuf> {
    let endings = env::var("PATHEXT").ok().filter(|_| cfg!(windows)).unwrap_or_default();
    let names: Vec<_> = endings.split(';').chain([""]).map(|ending| format!("{program}{ending}")).collect();
    let is_path = Path::new(program).components().count() > 1;
    let folders = if is_path { vec![env::current_dir().ok()?] } else { env::split_paths(&*SEARCH_PATH).collect() };
    folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))).find(|file| file.is_file())
}

fn quiet(program: impl Into<OsString>) -> Command {
    let mut command = Command::new(program.into());
    command.stdin(Stdio::null());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}
