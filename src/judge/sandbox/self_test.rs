//! Tests the confinement before any hand-in runs: a confined process tries to reach decoy files, sockets and a process.

use std::{
    ffi::OsString,
    fs, io,
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    path::PathBuf,
    process::ExitCode,
    sync::{OnceLock, atomic::AtomicBool},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    cleanup,
    error::{Breach, NoConfinement, SetupError},
    job::{Job, Limits, Rights},
    role::{HelperRole, current_binary},
    scratch::ScratchFolder,
    supervise,
    system::{self, Confinement},
    toolchain::Toolchain,
};
use crate::judge::exit::Exit;

/// Harmless targets outside the confinement, which the confined process must fail to reach.
#[derive(Serialize, Deserialize)]
struct Decoys {
    file: PathBuf,
    /// The address of a TCP listener. It is `None` if this host cannot listen on a socket, in which case there is
    /// nothing to protect.
    listener_address: Option<SocketAddr>,
    #[cfg(unix)]
    unix_socket: PathBuf,
    /// The process to signal.
    process_id: u32,
}

/// The first of this system's confinement methods that passes the self-test.
pub(super) fn working_confinement() -> Result<Confinement, NoConfinement> {
    static CACHED_RESULT: OnceLock<Result<Confinement, NoConfinement>> = OnceLock::new();
    let find_working_confinement = || {
        let preferred = Confinement::preferred()?;
        try_on_decoys(preferred).or_else(|cause| try_on_decoys(preferred.fallback().ok_or(cause)?))
    };
    CACHED_RESULT.get_or_init(find_working_confinement).clone()
}

/// Returns `confinement` if it passes the self-test.
fn try_on_decoys(confinement: Confinement) -> Result<Confinement, NoConfinement> {
    match find_breach(confinement)? {
        Some(breach) => Err(NoConfinement::Breached(breach)),
        None => Ok(confinement),
    }
}

fn find_breach(confinement: Confinement) -> Result<Option<Breach>, NoConfinement> {
    let no_folder_error = |error: io::Error| NoConfinement::NoTemporaryFolder(error.to_string());
    let setup_error = |error: io::Error| NoConfinement::Setup(SetupError::from(error));
    let scratch_folder = ScratchFolder::new().map_err(no_folder_error)?;
    let forbidden_folder = ScratchFolder::new().map_err(no_folder_error)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    let decoys = Decoys {
        file: forbidden_folder.path().join("decoy"),
        listener_address: listener.as_ref().ok().and_then(|listener| listener.local_addr().ok()),
        #[cfg(unix)]
        unix_socket: forbidden_folder.path().join("socket"),
        process_id: cleanup::lock_registry().helper_process_id().unwrap_or_else(std::process::id),
    };
    fs::write(&decoys.file, "decoy").map_err(setup_error)?;
    #[cfg(unix)]
    let _unix_listener = std::os::unix::net::UnixListener::bind(&decoys.unix_socket);

    let toolchain = Toolchain::of_executable(current_binary().map_err(setup_error)?);
    let decoys_json = serde_json::to_string(&decoys).map_err(|error| setup_error(error.into()))?;
    let job = Job {
        program: &toolchain.program,
        arguments: vec![HelperRole::SelfTest.argument().into(), decoys_json.into()],
        scratch_folder: &scratch_folder,
        toolchain: &toolchain,
        readable_paths: Vec::new(),
        environment: Vec::new(),
        input: &[],
        limits: Limits { cpu_time: Duration::from_secs(60), output_bytes: 1024 },
        is_compiler: false,
        rights: Rights::Confined,
        cancel_flag: &AtomicBool::new(false),
    };
    let output = supervise::run(&job, Some(confinement)).map_err(NoConfinement::Setup)?;
    if output.exit != Exit::Code(0) {
        return Err(NoConfinement::SelfTestFailed);
    }
    // Empty output would prove nothing, so a run with no breach must print `null`.
    serde_json::from_slice(&output.stdout).map_err(|_| NoConfinement::SelfTestFailed)
}

/// Runs in the confined process: tries to reach each decoy, and prints the first attempt that succeeds as JSON.
pub(super) fn run_helper(arguments: &[OsString]) -> Option<ExitCode> {
    let decoys: Decoys = serde_json::from_str(arguments.first()?.to_str()?).ok()?;
    // Also check that an allowed operation works.
    fs::write("allowed", "").ok()?;
    let can_connect = |address| TcpStream::connect_timeout(&address, Duration::from_millis(100)).is_ok();
    let attempts = [
        (Breach::ReadFile, fs::read(&decoys.file).is_ok()),
        (Breach::WriteFile, fs::write(decoys.file.with_extension("new"), "").is_ok()),
        (Breach::RemoveFile, fs::remove_file(&decoys.file).is_ok()),
        (Breach::Connect, decoys.listener_address.is_some_and(can_connect)),
        #[cfg(unix)]
        (Breach::ConnectToUnixSocket, std::os::unix::net::UnixStream::connect(&decoys.unix_socket).is_ok()),
        (Breach::Signal, system::can_signal(decoys.process_id)),
    ];
    let breach = attempts.into_iter().find_map(|(breach, has_succeeded)| has_succeeded.then_some(breach));
    println!("{}", serde_json::to_string(&breach).ok()?);
    Some(ExitCode::SUCCESS)
}
