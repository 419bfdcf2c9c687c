//! Finds the program in a file, a folder or a zip.

use std::{fs, path::Path};

use encoding_rs::{Encoding, UTF_8};

use super::{
    HandIn, SourceFile,
    files::{HandInFile, has_extension, is_archive, read_files},
    load_error::LoadError,
    notebook::script_of_notebook,
    source_dependencies::{has_entry_point, sources_needed_by},
};
use crate::{
    judge::source::SourceOutline,
    options::{Language, OtherLanguage},
};

/// The maximum number of source files of one language that are considered as parts of a program.
const MAX_CANDIDATE_SOURCES: usize = 200;
const MAX_SIBLING_SOURCE_BYTES: u64 = 256 << 10;
/// Python libraries that a source of the same name in the program's folder would shadow. Such a source is left out.
const PYTHON_LIBRARIES: [&str; 24] = [
    "argparse",
    "array",
    "collections",
    "copy",
    "dataclasses",
    "datetime",
    "enum",
    "functools",
    "heapq",
    "itertools",
    "json",
    "math",
    "multiprocessing",
    "numpy",
    "operator",
    "os",
    "pprint",
    "queue",
    "random",
    "re",
    "string",
    "threading",
    "time",
    "typing",
];

/// Loads the program and all files that came with it. With `includes_sibling_sources`, a single file may also use the
/// other sources in its folder.
pub(in crate::judge) fn load(
    path: &Path,
    includes_sibling_sources: bool,
) -> Result<(HandIn, Vec<HandInFile>), LoadError> {
    let files = read_files(path)?;
    if path.is_dir() || is_archive(path) {
        return Ok((choose_program(&files)?, files));
    }
    let language = Language::of_file(path).ok_or_else(|| no_program_error(&files))?;
    let mut sources = vec![decode_source(&files[0])?];
    if includes_sibling_sources {
        sources.extend(read_sibling_sources(path, language));
    }
    let outlines: Vec<_> = sources.iter().map(|source| SourceOutline::new(&source.text, language)).collect();
    let sources =
        sources_needed_by(0, &sources, &outlines).into_iter().map(|index| sources[index].clone()).collect();
    Ok((HandIn { language, sources }, Vec::new()))
}

/// The error for files that hold no program in a supported language.
fn no_program_error(files: &[HandInFile]) -> LoadError {
    let language_of = |file: &HandInFile| {
        OtherLanguage::of_named_source(Path::new(&file.name), &String::from_utf8_lossy(&file.bytes))
    };
    // Prefer any other language to shell, since a shell script is probably just the build script.
    let language =
        files.iter().filter_map(language_of).min_by_key(|&language| language == OtherLanguage::Shell);
    let archive = files
        .iter()
        .find(|file| has_extension(Path::new(&file.name), &["rar", "7z", "tar", "gz", "tgz", "xz", "bz2"]));
    let archive_error = archive.map(|file| LoadError::UnsupportedArchive(file.name.clone()));
    language.map(LoadError::UnsupportedLanguage).or(archive_error).unwrap_or(LoadError::NoSource)
}

pub(in crate::judge) fn decode_source(file: &HandInFile) -> Result<SourceFile, LoadError> {
    let (text, ..) = declared_encoding(&file.bytes).unwrap_or(UTF_8).decode(&file.bytes);
    if file.name.to_lowercase().ends_with(".ipynb") {
        let script = script_of_notebook(&text).map_err(LoadError::InvalidNotebook)?;
        return Ok(SourceFile::new(&format!("{}.py", file.name), &script));
    }
    Ok(SourceFile::new(&file.name, &text))
}

/// The encoding that a Python source declares in a comment such as `# coding: gbk`.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let file_start = String::from_utf8_lossy(&bytes[..bytes.len().min(300)]);
    let mut comments = file_start.lines().take(2).filter(|line| line.starts_with('#'));
    let (_, rest) = comments.find_map(|line| line.split_once("coding"))?;
    Encoding::for_label_no_replacement(
        rest.trim_start_matches([':', '=']).split_whitespace().next()?.as_bytes(),
    )
}

fn is_in_language(name: &str, language: Language) -> bool {
    Language::of_file(Path::new(name)) == Some(language) || language == Language::Cpp && name.ends_with(".h")
}

/// Reads the other sources in `language` from the folder of `path`.
fn read_sibling_sources(path: &Path, language: Language) -> Vec<SourceFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let read_source = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| is_in_language(name, language))?;
        let is_small_file =
            entry.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SIBLING_SOURCE_BYTES);
        let shadows_library = name.strip_suffix(".py").is_some_and(|stem| PYTHON_LIBRARIES.contains(&stem));
        if !is_small_file || shadows_library || path.file_name() == Some(name.as_ref()) {
            return None;
        }
        decode_source(&HandInFile { bytes: fs::read(entry.path()).ok()?, name }).ok()
    };
    let mut sources: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(read_source)
        .take(MAX_CANDIDATE_SOURCES)
        .collect();
    sources.sort_by(|one, other| one.name.cmp(&other.name));
    sources
}

/// Chooses the one program among the files. Of several, the one most like a main program is preferred.
pub(in crate::judge) fn choose_program(files: &[HandInFile]) -> Result<HandIn, LoadError> {
    let mut programs = Vec::new();
    for language in [Language::Python, Language::Java, Language::Cpp, Language::C, Language::JavaScript] {
        let sources =
            files.iter().filter(|file| is_in_language(&file.name, language)).take(MAX_CANDIDATE_SOURCES);
        programs
            .extend(programs_among(&sources.map(decode_source).collect::<Result<Vec<_>, _>>()?, language));
    }
    let preferences: [fn(&HandIn) -> bool; 4] = [
        |program| !program.sources[0].stem().to_lowercase().contains("test"),
        |program| has_entry_point(&program.outlines()[0]),
        |program| program.sources.iter().any(|source| source.text.to_lowercase().contains("queen")),
        |program| program.sources[0].stem().trim_matches('_').eq_ignore_ascii_case("main"),
    ];
    for is_preferred in preferences {
        if programs.iter().any(is_preferred) {
            programs.retain(is_preferred);
        }
    }
    // A student may hand in one program twice, as a file and in a zip.
    let texts_of =
        |program: &HandIn| program.sources.iter().map(|source| source.text.clone()).collect::<Vec<_>>();
    programs.dedup_by_key(|program| texts_of(program));
    match programs.len() {
        0 => Err(no_program_error(files)),
        1 => Ok(programs.remove(0)),
        _ => Err(LoadError::SeveralPrograms(
            programs.iter().take(5).map(|program| program.sources[0].name.clone()).collect(),
        )),
    }
}

/// The programs among the sources: each source that no other uses, together with those that it uses.
fn programs_among(sources: &[SourceFile], language: Language) -> Vec<HandIn> {
    let outlines: Vec<_> = sources.iter().map(|source| SourceOutline::new(&source.text, language)).collect();
    let main_indices =
        (0..sources.len()).filter(|&index| !sources[index].is_header() && !outlines[index].tokens.is_empty());
    // Each candidate is a list of source indices, with its main source first.
    let candidate_programs: Vec<Vec<usize>> =
        main_indices.map(|main_index| sources_needed_by(main_index, sources, &outlines)).collect();
    let is_part_of_another_program = |program: &Vec<usize>| {
        // A program stays a candidate if the source that uses it is a test, or if the two use each other.
        let can_include_program = |other: &Vec<usize>| {
            !sources[other[0]].stem().to_lowercase().contains("test") && !program.contains(&other[0])
        };
        candidate_programs.iter().any(|other| other.contains(&program[0]) && can_include_program(other))
    };
    let programs = candidate_programs.iter().filter(|program| !is_part_of_another_program(program));
    programs
        .map(|program| HandIn {
            language,
            sources: program.iter().map(|&index| sources[index].clone()).collect(),
        })
        .collect()
}
