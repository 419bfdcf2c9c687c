//! The helper process that starts a program. Windows has no `exec`, so it keeps running, and forwards the streams and
//! the exit status.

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
        cmdline: Some(format!("{} {}", quoted(&plan.program.to_string_lossy()), joined_arguments(plan))),
        cwd: Some(plan.scratch_folder.clone()),
        env: Some(environment.into_iter().map(|(name, value)| (name.into(), value.into())).collect()),
        stdio: StdioConfig::Pipe,
        ..LaunchOptions::default()
    };
    let mut program = container::capabilities(container_name)
        .and_then(|capabilities| launch_in_container_with_io(&capabilities, &options))
        .map_err(|error| plan.program_start_error(error))?;

    let piped = |stream: Option<File>| stream.expect("it is piped");
    copy_on_thread(stdin, piped(program.stdin.take()));
    let output_end_receivers = [
        copy_on_thread(piped(program.stdout.take()), unbuffered(io::stdout())?),
        copy_on_thread(piped(program.stderr.take()), unbuffered(io::stderr())?),
    ];
    let status = program.wait(None).map_err(|error| SetupError::Other(error.to_string()))?;
    for end_receiver in output_end_receivers {
        _ = end_receiver.recv_timeout(OUTPUT_TIMEOUT);
    }
    Ok(status.cast_signed())
}

fn unbuffered(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

fn copy_on_thread(mut source: File, mut target: File) -> mpsc::Receiver<()> {
    let (end_sender, end_receiver) = mpsc::channel();
    thread::spawn(move || {
        _ = io::copy(&mut source, &mut target);
        _ = end_sender.send(());
    });
    end_receiver
}

/// The arguments as one command line, which is how Windows passes them.
fn joined_arguments(plan: &SandboxPlan<Confinement>) -> String {
    let is_shell = plan.program.file_name().is_some_and(|name| name.eq_ignore_ascii_case("cmd.exe"));
    match &plan.arguments[..] {
        // `cmd.exe` has its own quoting rule: with `/s` it drops the outer quotes, and takes the rest literally.
        [flag, command_line] if is_shell => {
            format!("/d /s {} \"{}\"", flag.display(), command_line.display())
        }
        words => words.iter().map(|word| quoted(&word.to_string_lossy())).collect::<Vec<_>>().join(" "),
    }
}

/// Quotes one argument by the C runtime's rule: backslashes are doubled only before a quote.
fn quoted(word: &str) -> String {
    let parts = word.split('"').map(|part| {
        let backslashes = &part[part.trim_end_matches('\\').len()..];
        format!("{part}{backslashes}")
    });
    format!("\"{}\"", parts.collect::<Vec<_>>().join("\\\""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_word_keeps_its_quotes_and_backslashes() {
        assert_eq!(super::shell_quoted(r#"a\b \"c\"#), r#""a\b \\\"c\\""#);
    }
}
