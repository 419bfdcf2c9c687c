//! One user on one kind of host, with a folder for hand-ins and decoys.

use std::{
    ffi::OsString,
    fmt, fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

#[cfg(target_os = "linux")]
use super::simulated::{self, Host, User};

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const IMPORTS: &str = "import ctypes, os, signal, socket, subprocess, sys, tempfile, time\n";
const SEARCH: &str = "
n = 6
def search(queens):
    if len(queens) == n:
        print(queens)
    for column in range(n):
        if all(other != column and abs(other - column) != len(queens) - row for row, other in enumerate(queens)):
            search(queens + [column])
search([])
";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    Confined,
    Trusted,
}

pub struct Setting {
    folder: TempDir,
    pub variables: Vec<(&'static str, OsString)>,
    #[cfg(target_os = "linux")]
    pub user: User,
    #[cfg(target_os = "linux")]
    pub host: Host,
}

#[cfg(target_os = "linux")]
impl Setting {
    /// This user on this host as it is.
    pub fn plain() -> Self {
        Self::new(User::Current, Host::ACTUAL)
    }

    pub fn for_each_user(host: Host) -> impl Iterator<Item = Self> {
        User::all().into_iter().map(move |user| Self::new(user, host))
    }

    /// Every user on every host that can confine.
    pub fn all() -> impl Iterator<Item = Self> {
        Host::CONFINING.into_iter().flat_map(Self::for_each_user)
    }

    fn new(user: User, host: Host) -> Self {
        let folder = tempfile::tempdir().unwrap();
        user.take(folder.path());
        let variables = host.variables(folder.path());
        Self { folder, variables, user, host }.with_temporary_folder()
    }
}

#[cfg(not(target_os = "linux"))]
impl Setting {
    pub fn plain() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), variables: Vec::new() }.with_temporary_folder()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::plain()].into_iter()
    }
}

impl Setting {
    fn with_temporary_folder(mut self) -> Self {
        let temporary = self.path("tmp");
        fs::create_dir(&temporary).unwrap();
        self.give_to_user(&temporary);
        self.variables.extend(["TMPDIR", "TMP"].map(|name| (name, temporary.clone().into())));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Gives the file to the user, so that only the confinement, and not a permission, can stop a hand-in.
    pub fn give_to_user(&self, path: &Path) {
        assert!(path.exists());
        #[cfg(target_os = "linux")]
        self.user.take(path);
    }

    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        self.give_to_user(&path);
        path
    }

    /// A correct program that first runs this Python.
    pub fn hand_in(&self, name: &str, first: &str) -> PathBuf {
        self.file(name, &format!("{IMPORTS}{first}\n{SEARCH}"))
    }

    pub fn scratch_folders(&self) -> usize {
        fs::read_dir(self.path("tmp")).unwrap().count()
    }

    /// Any program, as this user.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).stdin(Stdio::null()).stdout(Stdio::piped());
        #[cfg(target_os = "linux")]
        self.user.run_as(&mut command, self.folder.path());
        command.envs(self.variables.clone());
        command
    }

    pub fn queens(&self, arguments: &[&str]) -> Command {
        #[cfg(target_os = "linux")]
        let mut command = self.command(simulated::binary_for_any_user());
        #[cfg(not(target_os = "linux"))]
        let mut command = self.command(env!("CARGO_BIN_EXE_queens"));
        command.args(arguments).env("LANGUAGE", "en");
        command
    }

    pub fn spawn(&self, command: &mut Command) -> Child {
        #[cfg(target_os = "linux")]
        return self.host.spawn(command);
        #[cfg(not(target_os = "linux"))]
        return command.spawn().unwrap();
    }

    pub fn rows(&self, command: &mut Command) -> Vec<Value> {
        let output = self.spawn(command).wait_with_output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{self}: {output:?}"))
    }

    pub fn check(&self, rights: Rights, hand_in: &Path) -> Value {
        let mut command = self.queens(&["check", "--run", "-n", "6", "--format", "json"]);
        command.args((rights == Rights::Trusted).then_some("--trust")).arg(hand_in);
        let row = self.rows(&mut command).remove(0);
        assert_eq!(self.scratch_folders(), 0, "{self}: a scratch folder is left");
        row
    }

    /// Whether this line of Python runs without an error. The hand-in signals the result by printing a board that
    /// clashes.
    pub fn can(&self, rights: Rights, attempt: &str) -> bool {
        let first = format!(
            "try:\n    {attempt}\nexcept (OSError, KeyError, ImportError, subprocess.SubprocessError):\n    pass\n\
             else:\n    print([0, 1, 2, 3, 4, 5])\n    sys.exit()"
        );
        let row = self.check(rights, &self.hand_in("hand-in/attempt.py", &first));
        let has_told = row["verdict"] == "wrong" && row["fault"] != "crash";
        assert!(has_told || row["verdict"] == "right", "{self}: {attempt}: {row}");
        has_told
    }

    pub fn assert_confined_cannot(&self, attempt: &str) {
        assert!(!self.can(Rights::Confined, attempt), "{self}: a confined program could {attempt}");
    }

    pub fn assert_trusted_can(&self, attempt: &str) {
        assert!(self.can(Rights::Trusted, attempt), "{self}: even a trusted program could not {attempt}");
    }

    pub fn assert_only_trusted_can(&self, attempt: &str) {
        self.assert_confined_cannot(attempt);
        self.assert_trusted_can(attempt);
    }

    /// A unique word in the command lines of this test's processes, by which they can be found.
    pub fn marker(&self) -> String {
        format!("marker{}", self.folder.path().file_name().unwrap().display())
    }

    /// Python that starts a marked process in a session of its own.
    pub fn start_sleeper(&self) -> String {
        format!(
            "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(120)', '{}'], start_new_session=True)",
            self.marker()
        )
    }

    pub fn has_marked_process(&self) -> bool {
        let listing = if cfg!(windows) {
            Command::new("powershell").arg("(Get-CimInstance Win32_Process).CommandLine").output()
        } else {
            Command::new("ps").args(["-A", "-ww", "-o", "args"]).output()
        };
        String::from_utf8_lossy(&listing.unwrap().stdout).contains(&self.marker())
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        #[cfg(target_os = "linux")]
        return write!(formatter, "{:?} on {:?}", self.user, self.host);
        #[cfg(not(target_os = "linux"))]
        return formatter.write_str(std::env::consts::OS);
    }
}

/// Gives up after a minute, so that a failure is not a hang.
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    for _ in 0..1200 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
    panic!("it never came true that {what}");
}
