//! The helper process that starts a program. Windows has no `exec`, so the helper keeps running, and forwards the
//! program's streams and exit status.

use std::{
    fs::File,
    io::{self, Read},
    os::windows::{io::AsHandle, process::CommandExt},
    process::{self, Command, ExitCode},
    sync::mpsc,
    thread,
    time::Duration,
};

use rappct::{LaunchOptions, StdioConfig, launch_in_container_with_io};

use super::container::{self, Confinement};
use crate::judge::sandbox::{error::SetupError, plan::SandboxPlan};

/// How long to wait for remaining output, since a child of the program may keep its pipes open.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) fn start(plan: &SandboxPlan<Confinement>) -> Result<ExitCode, SetupError> {
    // Read unbuffered, since a buffer would also consume some of the program's input.
    let mut stdin = unbuffered(io::stdin())?;
    let mut container_name = [0; container::NAME_BYTES];
    stdin.read_exact(&mut container_name)?;
    let status = match plan.confinement {
        Some(Confinement::AppContainer) => {
            run_confined(plan, &String::from_utf8_lossy(&container_name), stdin)?
        }
        None => run_trusted(plan)?,
    };
    // `ExitCode` has eight bits, and the status of a crash has 32.
    process::exit(status)
}

fn run_trusted(plan: &SandboxPlan<Confinement>) -> Result<i32, SetupError> {
    let status =
        plan.set_environment_and_folder(Command::new(&plan.program).raw_arg(joined_arguments(plan))).status();
    Ok(status.map_err(|error| plan.program_start_error(error))?.code().unwrap_or(1))
}

fn run_confined(
    plan: &SandboxPlan<Confinement>,
    container_name: &str,
    stdin: File,
) -> Result<i32, SetupError> {
    let mut environment = plan.environment.clone();
    environment.sort_by_key(|(name, _)| name.to_uppercase());
    let options = LaunchOptions {
        exe: plan.program.clone(),
        cmdline: Some(format!(
            "{} {}",
            quoted_argument(&plan.program.to_string_lossy()),
            joined_arguments(plan)
        )),
        cwd: Some(plan.scratch_folder.clone()),
        env: Some(environment.into_iter().map(|(name, value)| (name.into(), value.into())).collect()),
        stdio: StdioConfig::Pipe,
        ..LaunchOptions::default()
    };
    let mut program = container::capabilities(container_name)
        .and_then(|capabilities| launch_in_container_with_io(&capabilities, &options))
        .map_err(|error| plan.program_start_error(error))?;

    let expect_pipe = |stream: Option<File>| stream.expect("it is piped");
    copy_on_thread(stdin, expect_pipe(program.stdin.take()));
    let copy_done_receivers = [
        copy_on_thread(expect_pipe(program.stdout.take()), unbuffered(io::stdout())?),
        copy_on_thread(expect_pipe(program.stderr.take()), unbuffered(io::stderr())?),
    ];
    let status = program.wait(None).map_err(|error| SetupError::Other(error.to_string()))?;
    for done_receiver in copy_done_receivers {
        _ = done_receiver.recv_timeout(OUTPUT_TIMEOUT);
    }
    Ok(status.cast_signed())
}

fn unbuffered(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Copies `source` to `target` on a new thread. The returned channel gets a message when the copy is done.
fn copy_on_thread(mut source: File, mut target: File) -> mpsc::Receiver<()> {
    let (done_sender, done_receiver) = mpsc::channel();
    thread::spawn(move || {
        _ = io::copy(&mut source, &mut target);
        _ = done_sender.send(());
    });
    done_receiver
}

/// The arguments as one command line, which is how Windows passes them.
fn joined_arguments(plan: &SandboxPlan<Confinement>) -> String {
    let is_cmd_exe = plan.program.file_name().is_some_and(|name| name.eq_ignore_ascii_case("cmd.exe"));
    match &plan.arguments[..] {
        // `cmd.exe` has its own quoting rule: with `/s` it drops the outer quotes, and takes the rest literally.
        [flag, command_line] if is_cmd_exe => {
            format!("/d /s {} \"{}\"", flag.display(), command_line.display())
        }
        arguments => arguments
            .iter()
            .map(|argument| quoted_argument(&argument.to_string_lossy()))
            .collect::<Vec<_>>()
            .join(" "),
    }
}

/// Quotes one argument by the C runtime's rule: backslashes are doubled only before a quote.
fn quoted_argument(argument: &str) -> String {
    let parts = argument.split('"').map(|part| {
        let trailing_backslashes = &part[part.trim_end_matches('\\').len()..];
        format!("{part}{trailing_backslashes}")
    });
    format!("\"{}\"", parts.collect::<Vec<_>>().join("\\\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_argument_keeps_its_quotes_and_backslashes() {
        assert_eq!(super::quoted_argument(r#"a\b \"c\"#), r#""a\b \\\"c\\""#);
    }
}
