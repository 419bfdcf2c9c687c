//! Runs the built program as a user would, with no display.

use std::{
    io::Write,
    process::{Command, Stdio},
};

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    // The language must not be that of whoever runs the tests.
    command.env("LANGUAGE", "en").env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

pub fn run_with_input(arguments: &str, input: &str) -> Run {
    finish(&mut command(arguments), input)
}

pub fn run(arguments: &str) -> Run {
    run_with_input(arguments, "")
}
