//! Tells from a file's path in a download whose file it is.
//!
//! Not translated: this file's string literals are parts of the platforms' file names.

use std::path::Path;

/// Loose files with these extensions are the marker's own, such as a roster.
const MARKERS_EXTENSIONS: [&str; 6] = ["csv", "toml", "md", "txt", "json", "xlsx"];
const MOODLE_INFIX: &str = "_assignsubmission_";
/// `gh classroom clone` names its folder after the assignment, with this ending.
const CLASSROOM_FOLDER_SUFFIX: &str = "-submissions";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::marking) enum Layout {
    /// `Name_123_assignsubmission_file/queens.py`, or the same with `_` in place of `/`.
    Moodle,
    /// `lastfirst_LATE_123_456_queens.py`, with the ids of the user and of the attachment.
    Canvas,
    /// A file, folder or zip for each student, as GitHub Classroom's repositories are.
    OneEntryEach {
        /// The folder that holds them, with its `/`. It may be empty.
        root: String,
        /// What the name of every repository starts with. It may be empty.
        name_prefix: String,
    },
}

/// What a path says of its file.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Ownership<'a> {
    pub id: &'a str,
    pub student_name: &'a str,
    /// The file's path within the hand-in.
    pub file_name: &'a str,
    pub is_late: bool,
    /// A number that is higher for a later upload, if the platform gives one.
    pub upload_number: Option<u64>,
}

impl Layout {
    /// `download_name` is the name of the download's folder or zip, without an extension.
    pub(super) fn of(paths: &[&str], download_name: &str, is_zip: bool) -> Self {
        let is_mostly = |matches: fn(&str) -> Option<Ownership>| {
            2 * paths.iter().filter(|path| matches(path).is_some()).count() > paths.len()
        };
        if paths.iter().any(|path| moodle_ownership(path).is_some()) {
            return Self::Moodle;
        }
        let has_canvas_uploads =
            paths.iter().filter_map(|path| canvas_ownership(path)).any(|owner| owner.upload_number.is_some());
        let are_all_shallow = paths.iter().all(|path| path.matches('/').count() <= 1);
        if has_canvas_uploads && (is_mostly(canvas_ownership) || are_all_shallow && paths.len() <= 4) {
            return Self::Canvas;
        }
        let mut root = String::new();
        let mut folder_name = download_name;
        // A zip usually wraps a folder. Any other lone folder is a class of one student.
        while let Some(folder) = lone_folder(paths, &root)
            .filter(|folder| is_zip && root.is_empty() || folder.ends_with(CLASSROOM_FOLDER_SUFFIX))
        {
            root = format!("{root}{folder}/");
            folder_name = folder;
        }
        let name_prefix =
            folder_name.strip_suffix(CLASSROOM_FOLDER_SUFFIX).map(|assignment| format!("{assignment}-"));
        Self::OneEntryEach { root, name_prefix: name_prefix.unwrap_or_default() }
    }

    /// Returns `None` if the file is no student's.
    pub(super) fn ownership<'a>(&self, path: &'a str) -> Option<Ownership<'a>> {
        match self {
            Self::Moodle => moodle_ownership(path),
            Self::Canvas => canvas_ownership(path),
            Self::OneEntryEach { root, name_prefix } => {
                let (entry_name, file_name) = entry_and_file_name(path.strip_prefix(root)?)?;
                let id =
                    entry_name.strip_prefix(name_prefix).filter(|id| !id.is_empty()).unwrap_or(entry_name);
                Some(Ownership { id, student_name: id, file_name, ..Ownership::default() })
            }
        }
    }
}

/// The folder under `root` that holds every student's file, if there is one.
fn lone_folder<'a>(paths: &[&'a str], root: &str) -> Option<&'a str> {
    let mut student_paths = paths
        .iter()
        .filter_map(|path| path.strip_prefix(root))
        .filter(|path| entry_and_file_name(path).is_some());
    let (folder, _) = student_paths.next()?.split_once('/')?;
    student_paths.all(|path| path.split_once('/').is_some_and(|(other, _)| other == folder)).then_some(folder)
}

/// The name of a student's folder, or the stem of their loose file, and the file's path within the hand-in.
fn entry_and_file_name(path: &str) -> Option<(&str, &str)> {
    if let Some((folder, file_name)) = path.split_once('/') {
        return (!matches!(folder, "" | "." | "..")).then_some((folder, file_name));
    }
    let name = super::renames::without_text_extension(path);
    let extension = Path::new(name).extension().unwrap_or_default();
    let is_markers_file = MARKERS_EXTENSIONS.iter().any(|other| extension.eq_ignore_ascii_case(other));
    (!is_markers_file).then(|| (name.rsplit_once('.').map_or(name, |(stem, _)| stem), path))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn moodle_ownership(path: &str) -> Option<Ownership<'_>> {
    let (owner, rest) = path.split_once(MOODLE_INFIX)?;
    let (student_name, id) = owner.rsplit('/').next()?.rsplit_once('_')?;
    let (_plugin, file_name) = rest.split_once(['_', '/'])?;
    let file_name = file_name.strip_prefix('/').unwrap_or(file_name);
    is_number(id).then_some(Ownership { id, student_name, file_name, ..Ownership::default() })
}

fn canvas_ownership(path: &str) -> Option<Ownership<'_>> {
    let download_file_name = path.rsplit('/').next()?;
    let words: Vec<&str> = download_file_name.split('_').collect();
    // With anonymous grading there is no name, and the id is `anon_` and some letters.
    let anonymous_index = words.iter().take(2).position(|word| *word == "anon").map(|index| index + 1);
    let id_index =
        anonymous_index.or_else(|| Some(1 + words.iter().skip(1).position(|word| is_number(word))?))?;
    let after_words = |count: usize| download_file_name.splitn(count + 1, '_').nth(count);
    let upload_number =
        words.get(id_index + 1).filter(|word| is_number(word)).and_then(|word| word.parse().ok());
    let file_name = match upload_number {
        Some(_) => after_words(id_index + 2)?,
        None => after_words(id_index + 1).filter(|name| matches!(*name, "text.html" | "link.html"))?,
    };
    let name_words = &words[..id_index];
    let is_late = name_words.iter().any(|word| word.eq_ignore_ascii_case("late"));
    let name = &download_file_name[..name_words.join("_").len()];
    let student_name = name.trim_end_matches("_LATE").trim_end_matches("_late");
    let id = words[id_index];
    let student_name = if anonymous_index.is_some() { id } else { student_name };
    Some(Ownership { id, student_name, file_name, is_late: is_late && name_words.len() > 1, upload_number })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owner(path: &str) -> Option<(String, String, String, bool)> {
        let owner = Layout::of(&[path], "download", true).ownership(path)?;
        Some((owner.student_name.into(), owner.id.into(), owner.file_name.into(), owner.is_late))
    }

    #[test]
    fn each_platforms_names_are_read() {
        for (path, name, id, file_name, is_late) in [
            ("Ana Núñez_17_assignsubmission_file/src/a_b.py", "Ana Núñez", "17", "src/a_b.py", false),
            ("course/Ana Núñez_17_assignsubmission_file_/a.py", "Ana Núñez", "17", "a.py", false),
            ("王 小明_17_assignsubmission_file_n_queens.py", "王 小明", "17", "n_queens.py", false),
            (
                "Participant_17_assignsubmission_onlinetext/onlinetext.html",
                "Participant",
                "17",
                "onlinetext.html",
                false,
            ),
            ("nunezana_123_4567_8_queens-1.py", "nunezana", "123", "8_queens-1.py", false),
            ("submissions/nunezana_LATE_123_4567_q.zip", "nunezana", "123", "q.zip", true),
            ("de_la_cruz_123_4567_q.py", "de_la_cruz", "123", "q.py", false),
            ("late_123_4567_q.py", "late", "123", "q.py", false),
            ("LATE_anon_aB3x9_4567_q.py", "aB3x9", "aB3x9", "q.py", true),
            ("queens-submissions/queens-ana-n/src/q.py", "ana-n", "ana-n", "src/q.py", false),
            ("ana.n.py.txt", "ana.n", "ana.n", "ana.n.py.txt", false),
        ] {
            assert_eq!(owner(path), Some((name.into(), id.into(), file_name.into(), is_late)), "{path}");
        }
        assert_eq!(owner("grades.csv"), None);
    }
}
