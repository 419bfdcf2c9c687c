//! Runs a subcommand or the app.

fn main() -> std::process::ExitCode {
    queens::internal::main()
}
