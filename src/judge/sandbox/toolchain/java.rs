//! Finds a JDK.
//!
//! Not translated: this file's string literals are Java's file names, arguments and output.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use super::{description::Toolchain, installation, missing::MissingToolchain, probe};
use crate::{judge::sandbox::folder::canonical, options::Language};

const MIN_MAJOR_VERSION: u32 = 8;

struct Runtime {
    home: PathBuf,
    version: String,
}

pub(super) fn find() -> Result<Toolchain, MissingToolchain> {
    let java_home_launcher = env::var_os("JAVA_HOME").map(|home| tool_path(Path::new(&home), "java"));
    let launchers = probe::programs_on_path(&["javac", "java"])
        .chain(java_home_launcher.filter(|path| path.is_absolute()));
    let mut first_error = None;
    for runtime in launchers.filter_map(|launcher| runtime_of(&launcher)) {
        match describe(runtime) {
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

fn runtime_of(launcher: &Path) -> Option<Runtime> {
    let real_path = canonical(launcher).ok()?;
    read_release_file(real_path.parent()?.parent()?).or_else(|| query_runtime(launcher))
}

/// Reads the JDK's `release` file, which is much faster than starting Java.
fn read_release_file(home: &Path) -> Option<Runtime> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="))?;
    Some(Runtime { home: home.into(), version: version.trim_matches('"').into() })
}

/// Runs `java` to ask for its home. This is needed for a version manager's shim, and for the macOS stub, which fails if
/// no Java is installed.
fn query_runtime(launcher: &Path) -> Option<Runtime> {
    let java = launcher.with_file_name(format!("java{EXE_SUFFIX}"));
    let settings = probe::output(&java, &["-XshowSettings:properties", "-version"])?;
    let setting = |key| settings.lines().find_map(|line| line.trim().strip_prefix(key));
    let home = Path::new(setting("java.home = ")?);
    // Java 8 reports the `jre` folder inside its JDK.
    let home = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
    Some(Runtime { home: home.into(), version: setting("java.version = ")?.into() })
}

fn describe(Runtime { home, version }: Runtime) -> Result<Toolchain, MissingToolchain> {
    let major_version =
        probe::version_numbers(&version).into_iter().find(|&number| number != 1).unwrap_or_default();
    let version = format!("Java {version}");
    let javac = tool_path(&home, "javac");
    if major_version < MIN_MAJOR_VERSION {
        return Err(MissingToolchain::TooOld { language: Language::Java, found: version });
    }
    if !javac.is_file() {
        return Err(MissingToolchain::OnlyJavaRuntime { found: version });
    }
    let java = tool_path(&home, "java");
    let mut readable_paths = installation::files_of(&java);
    readable_paths.extend(["lib", "conf", "jre", "release"].map(|part| home.join(part)));
    readable_paths.push(javac.clone());
    Ok(Toolchain {
        compiler: Some(javac),
        name_and_version: version,
        major_version,
        readable_paths,
        ..Toolchain::of_program(java)
    })
}
