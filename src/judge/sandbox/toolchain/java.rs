//! Finds a JDK.
//!
//! Not translated: this file's string literals are Java's file names, arguments and output.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use super::{description::Toolchain, installation, missing::MissingToolchain, probe};
use crate::{judge::sandbox::folder::canonicalize_path, options::Language};

const MIN_MAJOR_VERSION: u32 = 8;

struct JavaInstallation {
    home: PathBuf,
    version: String,
}

pub(super) fn find() -> Result<Toolchain, MissingToolchain> {
    let java_home_launcher = env::var_os("JAVA_HOME").map(|home| tool_path(Path::new(&home), "java"));
    let launchers = probe::programs_on_path(&["javac", "java"])
        .chain(java_home_launcher.filter(|path| path.is_absolute()));
    let mut first_error = None;
    for java_installation in launchers.filter_map(|launcher| installation_of(&launcher)) {
        match toolchain_of(java_installation) {
            Ok(jdk) => return Ok(jdk),
            Err(cause) => {
                first_error.get_or_insert(cause);
            }
        }
    }
    Err(first_error.unwrap_or(MissingToolchain::NotFound(Language::Java)))
}

fn tool_path(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}

fn installation_of(launcher: &Path) -> Option<JavaInstallation> {
    let real_path = canonicalize_path(launcher).ok()?;
    read_release_file(real_path.parent()?.parent()?).or_else(|| query_installation(launcher))
}

/// Reads the JDK's `release` file, which is much faster than starting Java.
fn read_release_file(home: &Path) -> Option<JavaInstallation> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="))?;
    Some(JavaInstallation { home: home.into(), version: version.trim_matches('"').into() })
}

/// Runs `java` to ask for its home folder and version. This is needed for a version manager's shim, and for the macOS
/// stub, which fails if no Java is installed.
fn query_installation(launcher: &Path) -> Option<JavaInstallation> {
    let java = launcher.with_file_name(format!("java{EXE_SUFFIX}"));
    let settings = probe::run_for_output(&java, &["-XshowSettings:properties", "-version"])?;
    let setting = |key| settings.lines().find_map(|line| line.trim().strip_prefix(key));
    let home = Path::new(setting("java.home = ")?);
    // Java 8 reports the `jre` folder inside its JDK.
    let home = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
    Some(JavaInstallation { home: home.into(), version: setting("java.version = ")?.into() })
}

/// The toolchain of this Java installation, unless it is too old or has no compiler.
fn toolchain_of(JavaInstallation { home, version }: JavaInstallation) -> Result<Toolchain, MissingToolchain> {
    // Java 8 gives its version as 1.8.
    let major_version =
        probe::version_numbers(&version).into_iter().find(|&number| number != 1).unwrap_or_default();
    let name_and_version = format!("Java {version}");
    let javac = tool_path(&home, "javac");
    if major_version < MIN_MAJOR_VERSION {
        return Err(MissingToolchain::TooOld { language: Language::Java, found: name_and_version });
    }
    if !javac.is_file() {
        return Err(MissingToolchain::JavaRuntimeWithoutCompiler { found: name_and_version });
    }
    let java = tool_path(&home, "java");
    let mut readable_paths = installation::files_installed_with(&java);
    readable_paths.extend(["lib", "conf", "jre", "release"].map(|part| home.join(part)));
    readable_paths.push(javac.clone());
    Ok(Toolchain {
        compiler: Some(javac),
        name_and_version,
        major_version,
        readable_paths,
        ..Toolchain::of_executable(java)
    })
}
