//! The output folder. Each run writes it afresh, and keeps what the marker has edited by hand.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::{
    MarkingError, MarkingSettings, RosterSource,
    download::Download,
    feedback::{feedback_page, moodle_comment, upload_zip},
    hand_edits::HandEdits,
    mark::{Mark, Student},
    marks_sheet::{self, FEEDBACK_FOLDER, MarksSheet},
    review::EarlierSheets,
    roster::Roster,
};
use crate::{
    files::{self, FileError, resolve_path},
    text::{Message, message},
};

const STATE_FOLDER: &str = ".queens";
const SUMMARY_FILE: &str = "summary.txt";
const UPLOAD_FILE: &str = "feedback.zip";
/// The filled roster's name, if its own would replace `marks.csv`.
const OTHER_ROSTER_FILE: &str = "roster.csv";
const MAX_PAGE_STEM_BYTES: usize = 120;

pub(super) struct OutputFolder {
    path: PathBuf,
    /// The filled roster.
    roster: Option<RosterSource>,
}

impl OutputFolder {
    /// Creates the folder. It fails if an input would be changed, or if what is there cannot be kept.
    pub(super) fn open(
        path: &Path,
        download_path: &Path,
        roster_source: Option<&RosterSource>,
    ) -> Result<Self, MarkingError> {
        let filled_roster = roster_source.map(|source| {
            let own_name = source
                .path
                .file_name()
                .filter(|name| !name.eq_ignore_ascii_case(marks_sheet::FILE_NAME) && *name != "-");
            RosterSource { path: path.join(own_name.unwrap_or(OTHER_ROSTER_FILE.as_ref())), ..source.clone() }
        });
        let folder = Self { path: path.into(), roster: filled_roster };
        let written_paths = [path.join(UPLOAD_FILE), folder.marks_path()]
            .into_iter()
            .chain(folder.roster.as_ref().map(|roster| roster.path.clone()));
        let written_paths: Vec<PathBuf> = written_paths.map(|path| resolve_path(&path)).collect();
        let is_changed =
            |input: &&Path| written_paths.iter().any(|path| path.starts_with(resolve_path(input)));
        if let Some(input) = [download_path]
            .into_iter()
            .chain(roster_source.map(|source| source.path.as_path()))
            .find(is_changed)
        {
            return Err(MarkingError::OutputOverlapsInput(input.into()));
        }
        folder.read_earlier_sheets()?;
        files::create_folder(&folder.cache_folder())?;
        files::create_folder(&path.join(FEEDBACK_FOLDER))?;
        files::check_writable(&folder.marks_path())?;
        Ok(folder)
    }

    pub(super) fn cache_folder(&self) -> PathBuf {
        self.path.join(STATE_FOLDER).join("results")
    }

    /// Writes all but the summary. Returns the marks, and a sentence on each file.
    pub(super) fn write(
        &self,
        students: Vec<Student>,
        download: &Download,
        roster: Option<&Roster>,
        settings: &MarkingSettings,
    ) -> Result<(Vec<Mark>, Vec<Message>), MarkingError> {
        // They are read again, since the marker may have gone on editing during the run.
        let mut earlier = self.read_earlier_sheets()?;
        let mut page_names =
            earlier.edits.marks.values().map(|history| history.page_name.to_lowercase()).collect();
        let mut marks = Vec::new();
        for student in students {
            // A page keeps its name, so that none is left behind, and none passes to another student.
            let page_name = &mut earlier.edits.marks.entry(student.id.clone()).or_default().page_name;
            if page_name.is_empty() || page_name.contains(['/', '\\']) {
                *page_name = unused_page_name(&student, &mut page_names);
            }
            marks.push(earlier.mark_of(student, roster, settings));
        }
        self.write_pages(&marks, settings)?;
        let mut written_files = vec![message!(
            "summary-wrote-marks",
            marks = self.marks_path().as_path(),
            pages = self.path.join(FEEDBACK_FOLDER).as_path()
        )];
        let filled_roster = roster
            .zip(self.roster.as_ref())
            .map(|(roster, filled)| (&filled.path, fill_in(roster, &marks, &mut earlier.edits, settings)));
        if let Some((path, _)) = filled_roster {
            // A spreadsheet on Windows locks its file, and the two sheets should change together.
            files::check_writable(path)?;
            written_files.push(message!("summary-wrote-roster", file = path.as_path()));
        }
        write_if_changed(&self.marks_path(), &earlier.marks.updated(&marks, settings))?;
        if let Some((path, bytes)) = filled_roster {
            write_if_changed(path, &bytes)?;
        }
        earlier.edits.save(&self.edits_path())?;
        if let Some(bytes) = upload_zip(&marks, download, roster, settings) {
            write_if_changed(&self.path.join(UPLOAD_FILE), &bytes)?;
            written_files
                .push(message!("summary-wrote-upload", file = self.path.join(UPLOAD_FILE).as_path()));
        }
        Ok((marks, written_files))
    }

    pub(super) fn write_summary(&self, lines: &[String]) -> Result<(), FileError> {
        write_if_changed(&self.path.join(SUMMARY_FILE), (lines.join("\n") + "\n").as_bytes())
    }

    fn marks_path(&self) -> PathBuf {
        self.path.join(marks_sheet::FILE_NAME)
    }

    fn edits_path(&self) -> PathBuf {
        self.path.join(STATE_FOLDER).join("edits.json")
    }

    fn read_earlier_sheets(&self) -> Result<EarlierSheets, MarkingError> {
        let filled_roster = self.roster.as_ref().filter(|roster| roster.path.exists());
        Ok(EarlierSheets {
            marks: MarksSheet::read(&self.marks_path())?,
            roster: filled_roster
                .map(|roster| Roster::read(&roster.path, roster.grade_column.as_deref()))
                .transpose()?,
            edits: HandEdits::load(&self.edits_path())?,
        })
    }

    fn write_pages(&self, marks: &[Mark], settings: &MarkingSettings) -> Result<(), FileError> {
        let folder = self.path.join(FEEDBACK_FOLDER);
        marks.iter().try_for_each(|mark| {
            write_if_changed(&folder.join(&mark.page_name), feedback_page(mark, settings).as_bytes())
        })
    }
}

/// The roster's file. A mark that still needs a person is left out, so that it cannot be uploaded by mistake.
fn fill_in(roster: &Roster, marks: &[Mark], edits: &mut HandEdits, settings: &MarkingSettings) -> Vec<u8> {
    let mut entries = vec![[String::new(), String::new()]; roster.students.len()];
    for mark in marks.iter().filter(|mark| mark.review_reason.is_none()) {
        for &index in &mark.student.roster_indices {
            entries[index] = [
                roster.grade_of_score(mark.score, settings.assignment.max_score()),
                moodle_comment(mark, settings.wording),
            ];
        }
    }
    for (student, [grade, comment]) in roster.students.iter().zip(&mut entries) {
        let history = edits.roster.entry(student.id.clone()).or_default();
        *grade = history.grade.resolve(std::mem::take(grade));
        *comment = history.comment.resolve(std::mem::take(comment));
    }
    roster.filled_in(&entries)
}

/// A file name that every system takes, and that differs from `used_names` even where case is ignored.
fn unused_page_name(student: &Student, used_names: &mut HashSet<String>) -> String {
    let name = &student.name;
    let safe_text = |text: &str| {
        let is_kept = |c: char| c.is_alphanumeric() || c == '-' || ('\u{300}'..'\u{2000}').contains(&c);
        let text: String = text.chars().map(|c| if is_kept(c) { c } else { '_' }).collect();
        text[..text.floor_char_boundary(MAX_PAGE_STEM_BYTES)].trim_matches(['_', '-']).to_owned()
    };
    let stem = if *name == student.id {
        safe_text(name)
    } else {
        format!("{}_{}", safe_text(name), safe_text(&student.id))
    };
    let numbered_names = (2..).map(|number| format!("{stem}_{number}.html"));
    let mut names = (!stem.is_empty()).then(|| format!("{stem}.html")).into_iter().chain(numbered_names);
    names.find(|name| used_names.insert(name.to_lowercase())).unwrap_or_default()
}

fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    if fs::read(path).is_ok_and(|earlier_bytes| earlier_bytes == bytes) {
        Ok(())
    } else {
        files::write_atomically(path, bytes)
    }
}
