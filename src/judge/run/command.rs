//! Runs a hand-in with the user's own shell command.

use std::{ffi::OsString, sync::atomic::AtomicBool};

use super::context::{PLAIN_RUN_LIMITS, ProcessSpec, RunContext};
use crate::{
    judge::{
        ending::{Ending, HostFailure},
        examination::{ProgramExamination, Requirements},
        hand_in::HandInFile,
        sandbox::{Rights, Toolchain},
        start::{Launch, LaunchPlan},
        verdict::PlainRun,
    },
    puzzle::Size,
    text::ToMessage,
};

const SHELL: &str = if cfg!(windows) { "cmd.exe" } else { "/bin/sh" };
const SHELL_COMMAND_FLAG: &str = if cfg!(windows) { "/c" } else { "-c" };
/// How the shell refers to the hand-in's file. The name is passed in an environment variable, so that the shell never
/// parses it as code.
const FILE_VARIABLE: &str = if cfg!(windows) { "\"%QUEENS_FILE%\"" } else { "\"$QUEENS_FILE\"" };

/// Runs `command` as `plan` says, and judges its output.
pub(super) fn examine(
    title: &str,
    command: &str,
    files: &[HandInFile],
    plan: LaunchPlan,
    requirements: Requirements,
    rights: Rights,
    cancel_flag: &AtomicBool,
) -> ProgramExamination {
    let first_word = shlex::Shlex::new(command).next().unwrap_or_default();
    let needs_shell =
        first_word.starts_with(['.', '{']) || matches!(first_word.as_str(), "cd" | "for" | "if" | "exec");
    let toolchain = match Toolchain::for_command(if needs_shell { SHELL } else { &first_word }) {
        Ok(toolchain) => toolchain,
        Err(missing_toolchain) => {
            return ProgramExamination::refused(title, missing_toolchain.to_message().into());
        }
    };
    let context = RunContext { toolchain: &toolchain, files, rights, cancel_flag };
    let mut runs: Vec<PlainRun> = Vec::new();
    for launch in &plan.launches {
        let has_stopped_early = runs.last().is_some_and(|last_run| {
            matches!(last_run.ending, Ending::StoppedAtLimit(_) | Ending::Cancelled | Ending::NotStarted(_))
        });
        if !has_stopped_early {
            runs.push(run_command(command, launch, &context));
        }
    }
    let does_command_ignore_size = runs.len() > 1 && runs.iter().all(|run| *run == runs[0]);
    let plan = if does_command_ignore_size && requirements.sizes().is_empty() {
        if runs[0].output.trim().is_empty()
            && let Ending::Crashed(problem) = &runs[0].ending
        {
            runs[0].ending = HostFailure::CommandAlwaysFails(problem.cause.clone()).into();
        }
        LaunchPlan::of_command_ignoring_size()
    } else {
        LaunchPlan { launches: plan.launches[..runs.len()].to_vec(), ..plan }
    };
    let mut examination = ProgramExamination::of_plan(title, None, plan, requirements);
    for run in runs {
        examination.submit_plain_run(run);
    }
    examination
}

fn run_command(command: &str, launch: &Launch, context: &RunContext) -> PlainRun {
    let full_command = expand_placeholders(command, launch.size.unwrap_or_default(), context.files);
    let outcome = context.create_scratch_folder(&[]).and_then(|scratch_folder| {
        let shell = which::which(SHELL).unwrap_or_else(|_| SHELL.into());
        let arguments = [SHELL_COMMAND_FLAG, &full_command].map(OsString::from).to_vec();
        // The command may compile, so like a compiler it is allowed to start other processes.
        let process = ProcessSpec {
            program: shell,
            arguments,
            input: &launch.input,
            build_folder: None,
            limits: PLAIN_RUN_LIMITS,
            is_compiler: true,
        };
        context.execute(&scratch_folder, process)
    });
    match outcome {
        Ok(outcome) => {
            let stderr = String::from_utf8_lossy(&outcome.stderr);
            let ending = Ending::of_command(outcome.exit, &stderr);
            PlainRun::new(&String::from_utf8_lossy(&outcome.stdout), &stderr, ending)
        }
        Err(ending) => PlainRun { output: String::new(), ending },
    }
}

/// The command to give to the shell. It substitutes the file for `{}` and the size for `{n}`. If the command names no
/// file and the hand-in is a single file, that file is appended.
fn expand_placeholders(command: &str, size: Size, files: &[HandInFile]) -> String {
    let command = command.replace("{n}", &size.get().to_string());
    match files {
        [file] if !command.contains("{}") && !command.contains(&file.name) => {
            format!("{command} {FILE_VARIABLE}")
        }
        _ => command.replace("\"{}\"", "{}").replace("'{}'", "{}").replace("{}", FILE_VARIABLE),
    }
}
