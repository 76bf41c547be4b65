//! An AppImage has one way in. The app takes no arguments, so with any it is the command line that is wanted.

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, io};

/// Replaces this process with `fumai`, and returns only if that is not wanted or cannot be done.
pub fn hand_arguments_to_command_line() -> io::Result<()> {
    let program = env::current_exe()?;
    let is_in_image = env::var_os("APPDIR").is_some_and(|image| program.starts_with(image));
    if !is_in_image || env::args_os().len() < 2 {
        return Ok(());
    }
    let mut command = Command::new(program.with_file_name("fumai"));
    // The image's launcher has changed folder, and OWD is where it was started.
    if let Some(folder) = env::var_os("OWD") {
        command.current_dir(folder);
    }
    Err(command.args(env::args_os().skip(1)).exec())
}
