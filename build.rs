//! Lists the folders of `assets/locales` for `src/text/locale.rs`, so that a new language needs no Rust.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

const LOCALES: &str = "assets/locales";
const ENGLISH: &str = "en";
/// The only Fluent files of the page's small module.
const CORE_FILES: [&str; 8] = ["common", "puzzle", "search", "options", "steps", "tours", "board", "arrays"];
const NATIVE_FILES: [&str; 4] = ["sandbox", "files", "command-line", "marking"];
/// Only the page's JavaScript reads this one.
const PAGE_FILE: &str = "page";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut folders = sorted_entries(&env::current_dir()?.join(LOCALES))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with(ENGLISH));
    let rows: io::Result<String> = folders.iter().map(|folder| table_row(folder, &output)).collect();
    fs::write(output.join("locale_folders.rs"), format!("[{}]", rows?))
}

fn is_for_page() -> bool {
    env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32")
}

/// The folder as a `LocaleFolder` in Rust source. A page has only English built in, and downloads another language.
fn table_row(folder: &Path, output: &Path) -> io::Result<String> {
    let tag = stem_of(folder);
    let messages = messages_in(folder)?;
    let own_name =
        messages.lines().find_map(|line| line.strip_prefix("language-name =")).unwrap_or(tag).trim();
    let is_built_in = tag == ENGLISH || !is_for_page();
    let messages_path = output.join(format!("{tag}.ftl"));
    fs::write(&messages_path, &messages)?;
    let font_path = folder.join("font.otf");
    let include = |macro_name: &str, path: &Path| {
        if is_built_in && path.exists() {
            format!("Some({macro_name}!({path:?}))")
        } else {
            "None".to_owned()
        }
    };
    let messages = include("include_str", &messages_path);
    let font = include("include_bytes", &font_path);
    Ok(format!(
        "LocaleFolder {{ tag: {tag:?}, own_name: {own_name:?}, messages: {messages}, font: {font} }},\n"
    ))
}

/// The Fluent files that this build uses, as one text without comments.
fn messages_in(folder: &Path) -> io::Result<String> {
    let mut messages = String::new();
    for path in sorted_entries(folder)? {
        if path.extension().is_some_and(|extension| extension == "ftl") && is_used(stem_of(&path)) {
            let text = fs::read_to_string(&path)?;
            let lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.starts_with('#'));
            messages.extend(lines.flat_map(|line| [line, "\n"]));
        }
    }
    Ok(messages)
}

fn is_used(file: &str) -> bool {
    match (is_for_page(), env::var_os("CARGO_FEATURE_APP").is_some()) {
        _ if file == PAGE_FILE => false,
        (true, true) => !NATIVE_FILES.contains(&file),
        (true, false) => CORE_FILES.contains(&file),
        (false, _) => true,
    }
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem_of(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
