//! Works out which files belong to an installed program, so that the sandbox can make them readable. The installation
//! prefix, such as `/usr/local`, may be the home folder or a project, so the whole prefix is never made readable.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use crate::judge::sandbox::folder::canonicalize_path;

/// The folders of a prefix that are fully readable if the prefix holds only installed software.
///
/// Not translated: these string literals are folder names.
const SOFTWARE_FOLDERS: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "share", "Library"];
/// The folders that are readable in any prefix.
const COMPILER_FOLDERS: [&str; 4] = ["lib/gcc", "libexec/gcc", "lib/clang", "include/c++"];
const PROJECT_MARKER_FILES: [&str; 2] = [".git", "pyvenv.cfg"];

/// The program, and what was installed with it.
pub(super) fn files_installed_with(program: &Path) -> Vec<PathBuf> {
    let Ok(real_path) = canonicalize_path(program) else { return Vec::new() };
    let mut files = Vec::new();
    if let Some(prefix) = real_path.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent) {
        files.extend(loadable_paths_in(prefix));
    }
    // A conda package may be deep inside its environment, and still use that environment's top-level libraries.
    if let Some(conda_environment) = real_path.ancestors().find(|folder| folder.join("conda-meta").is_dir()) {
        files.extend(loadable_paths_in(conda_environment));
    }
    files.push(real_path);
    files.sort();
    files.dedup();
    files
}

/// The parts of a prefix that a program installed there may load.
pub(super) fn loadable_paths_in(prefix: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = COMPILER_FOLDERS.iter().map(|folder| prefix.join(folder)).collect();
    if contains_user_files(prefix) {
        paths.extend(matching_entries(&prefix.join("lib"), is_shared_library));
    } else if cfg!(windows) {
        // On Windows, a program's libraries are in its own folder.
        paths.push(prefix.into());
    } else {
        paths.extend(SOFTWARE_FOLDERS.map(|folder| prefix.join(folder)));
        // A compiler's own system root, such as x86_64-conda-linux-gnu.
        paths.extend(matching_entries(prefix, |name| name.starts_with(env::consts::ARCH)));
    }
    paths.retain(|path| path.exists());
    paths
}

fn contains_user_files(prefix: &Path) -> bool {
    let prefix = canonicalize_path(prefix).unwrap_or_else(|_| prefix.into());
    let prefix_contains =
        |folder: PathBuf| canonicalize_path(&folder).is_ok_and(|folder| folder.starts_with(&prefix));
    prefix.ends_with(".local")
        || env::home_dir().is_some_and(prefix_contains)
        || env::current_dir().is_ok_and(prefix_contains)
        || PROJECT_MARKER_FILES.iter().any(|marker| prefix.join(marker).exists())
}

fn is_shared_library(name: &str) -> bool {
    name.ends_with(".so") || name.contains(".so.") || name.ends_with(".dylib")
}

fn matching_entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(move |entry| is_wanted(&entry.file_name().to_string_lossy())).map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_made_readable(file: &str, prefix: &str, other_files: &[&str]) -> bool {
        let folder = tempfile::tempdir().unwrap();
        let prefix = canonicalize_path(folder.path()).unwrap().join(prefix);
        for path in ["bin/tool", file].iter().chain(other_files).map(|name| prefix.join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        files_installed_with(&prefix.join("bin/tool"))
            .iter()
            .any(|readable_path| prefix.join(file).starts_with(readable_path))
    }

    #[test]
    fn only_libraries_are_readable_in_a_prefix_with_the_users_files() {
        assert!(is_made_readable("share/data", "tool-1.0", &[]));
        assert!(!is_made_readable("share/keyrings/login", ".local", &[]));
        assert!(!is_made_readable("lib/marks.csv", "project", &[".git/HEAD"]));
        assert!(!is_made_readable("bin/script", "project", &["pyvenv.cfg"]));
        assert!(is_made_readable("lib/libtool.so.1", ".local", &[]));
    }
}
