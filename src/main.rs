//! Reads the options, then runs a subcommand or the app.

#[cfg(all(not(target_arch = "wasm32"), feature = "app"))]
fn main() -> std::process::ExitCode {
    queens::cli::main(queens::app::open_window)
}

#[cfg(all(not(target_arch = "wasm32"), not(feature = "app")))]
fn main() -> std::process::ExitCode {
    let cause = "this build was made without the `app` feature";
    queens::cli::main(|_| Err(queens::cli::NoWindow::Unavailable(cause.into())))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    queens::app::open_page();
}
