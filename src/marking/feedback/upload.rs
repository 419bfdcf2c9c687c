//! The zip in which Moodle or Canvas takes the feedback of a whole class.
//!
//! Not translated: this file's string literals are parts of the platforms' file names.

use std::{
    io::{Cursor, Write},
    path::Path,
};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{page::feedback_page, text::plain_lines};
use crate::{
    judge::hand_in::is_archive,
    marking::{
        MarkingSettings,
        download::{Download, Layout, Submission},
        mark::Mark,
        roster::Roster,
    },
    options::Language,
    text::shortened_to_one_line,
};

const PAGE_NAME: &str = "feedback.html";

/// Returns `None` for a platform that takes no such zip. A mark that still needs a person is left out.
pub(in crate::marking) fn upload_zip(
    marks: &[Mark],
    download: &Download,
    roster: Option<&Roster>,
    settings: &MarkingSettings,
) -> Option<Vec<u8>> {
    let settled_marks = marks.iter().filter(|mark| mark.review_reason.is_none());
    let submitted_marks = settled_marks
        .clone()
        .filter_map(|mark| Some((mark, &download.submissions[mark.student.submission_index?])));
    let files: Vec<(String, Vec<u8>)> = match download.layout {
        Layout::Moodle => settled_marks.flat_map(|mark| moodle_files(mark, roster, settings)).collect(),
        Layout::Canvas => {
            submitted_marks.filter_map(|(mark, submission)| canvas_file(mark, submission, settings)).collect()
        }
        Layout::OneEntryEach { .. } => return None,
    };
    Some(zip_of(files))
}

/// Moodle finds the student by the participant's id in the folder's name.
fn moodle_files(mark: &Mark, roster: Option<&Roster>, settings: &MarkingSettings) -> Vec<(String, Vec<u8>)> {
    let ids: Vec<&String> = match roster.filter(|roster| roster.is_of_moodle()) {
        Some(roster) => mark.student.roster_indices.iter().map(|&index| &roster.students[index].id).collect(),
        None => vec![&mark.student.id],
    };
    let name: String =
        mark.student.name.chars().map(|c| if c.is_alphanumeric() { c } else { ' ' }).take(60).collect();
    let page = feedback_page(mark, settings).into_bytes();
    ids.into_iter()
        .map(|id| (format!("{}_{id}_assignsubmission_file_/{PAGE_NAME}", name.trim()), page.clone()))
        .collect()
}

/// Canvas hands a file back under the name of the student's own, so it has to be of the same kind: their source with
/// the feedback as a comment at its end, or a zip that holds the page.
fn canvas_file(
    mark: &Mark,
    submission: &Submission,
    settings: &MarkingSettings,
) -> Option<(String, Vec<u8>)> {
    let main_source = mark.student.result.sources.first();
    let source_upload = main_source.and_then(|(name, text)| {
        Some((submission.uploads.iter().find(|upload| upload.name == *name)?, text))
    });
    let file_name = |path: &str| path.rsplit('/').next().unwrap_or_default().to_owned();
    if let Some((upload, text)) = source_upload {
        let comment_sign =
            if Language::of_file(Path::new(&upload.name))? == Language::Python { "#" } else { "//" };
        let comment_line =
            |line: &String| format!("{comment_sign} {}\n", shortened_to_one_line(line, usize::MAX));
        let comment: String = plain_lines(mark, settings).iter().map(comment_line).collect();
        return Some((file_name(&upload.path), format!("{}\n\n{comment}", text.trim_end()).into_bytes()));
    }
    let upload = submission.uploads.iter().find(|upload| is_archive(Path::new(&upload.name)))?;
    Some((
        file_name(&upload.path),
        zip_of(vec![(PAGE_NAME.to_owned(), feedback_page(mark, settings).into_bytes())]),
    ))
}

fn zip_of(files: Vec<(String, Vec<u8>)>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        // It fails only for a name that is there already.
        if writer.start_file(name, SimpleFileOptions::default()).is_ok() {
            writer.write_all(&bytes).expect("it is written to memory");
        }
    }
    writer.finish().expect("it is written to memory").into_inner()
}
