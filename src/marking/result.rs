//! What the tests have shown of one hand-in, already worded, so that it can be stored for the next run.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use serde::{Deserialize, Serialize};

use super::{
    Assignment, MarkingError,
    download::{Download, Submission},
};
use crate::{
    draw::{BoardArt, Drawing, Scene, Svg, Theme},
    judge::{
        answer::{Fault, Report, Task, Verdict},
        class::depends_on_task,
        hand_in::{HandInFile, LoadError, SourceFile},
        record::{ExaminedRun, Replay, save_run},
        run::{JavaTools, Test, TestSettings, TestedHandIn, run_tests},
        sandbox::Rights,
    },
    options::{Options, RunHints, UserProgramOrLog},
    text::{Message, Wording, message},
    timeline::Timeline,
};

const MAX_LINKED_SOURCE_BYTES: usize = 100_000;
const MAX_SHOWN_SOURCE_BYTES: usize = 200_000;
const MAX_SHOWN_OUTPUT_BYTES: usize = 2000;
const PICTURE_BOARD_SIDE: f32 = 320.0;
const PICTURE_MARGIN: f32 = 30.0;

pub(crate) struct MarkingSettings {
    pub assignment: Assignment,
    pub rights: Rights,
    pub wording: Wording,
    /// The address of the web version, which is put before each link. It may be empty.
    pub site_address: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HandInResult {
    /// One for each of the assignment's tests.
    pub(super) tests: Vec<TestResult>,
    /// The task that the program was taken to answer.
    pub(super) task: Option<Task>,
    pub(super) shown_run: Option<ShownRun>,
    /// Each file's name and text. The main one comes first.
    pub(super) sources: Vec<(String, String)>,
    pub(super) depends_on_machine: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct TestResult {
    pub verdict: Verdict,
    pub fault: Option<Fault>,
    pub message: String,
    /// Whether the verdict would change if another task had been set.
    pub depends_on_task: bool,
}

/// The run that explains a result.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ShownRun {
    pub test_index: usize,
    pub fault: Option<Fault>,
    /// The number of the first wrong step, and what is wrong with it.
    pub wrong_step: Option<(u64, String)>,
    /// An SVG of the board at that step, or of the board that the verdict is about, unless it would be empty.
    pub picture: Option<String>,
    /// The decision behind the wrong step, and the lines to look at.
    pub advice: String,
    pub suspect_lines: Vec<u32>,
    /// What the judge assumed.
    pub notes: String,
    /// The start of what the program printed.
    pub output: String,
    /// A link to the run, from `?` on.
    pub link: Option<String>,
    pub has_steps: bool,
}

impl HandInResult {
    /// Tests one student's file, folder or zip.
    pub(crate) fn of_path(path: &Path, settings: &MarkingSettings) -> Result<Self, MarkingError> {
        let download = Download::of_one_hand_in(path)?;
        let submission: &Submission = &download.submissions[0];
        Ok(Self::of_files(&download.read_files(submission), settings, &JavaTools::default()))
    }

    pub(super) fn of_files(
        files: &Result<Vec<HandInFile>, LoadError>,
        settings: &MarkingSettings,
        java_tools: &JavaTools,
    ) -> Self {
        let MarkingSettings { assignment, rights, wording, .. } = settings;
        let tests: Vec<Test> = assignment.tests.iter().map(|graded_test| graded_test.test.clone()).collect();
        let test_settings = TestSettings {
            command: assignment.command.clone(),
            call: assignment.call.clone(),
            rights: *rights,
            java_tools,
        };
        let TestedHandIn { reports, shown_run, sources, depends_on_machine } = match files {
            Ok(files) if files.is_empty() => return Self::without_hand_in(settings),
            Ok(files) => run_tests(files, &tests, &test_settings),
            Err(error) => TestedHandIn::refused(error.to_note(), tests.len()),
        };
        Self {
            tests: reports.iter().map(|report| TestResult::of(report, *wording)).collect(),
            task: reports.iter().rev().find_map(|report| report.task),
            shown_run: shown_run
                .map(|(test_index, run)| ShownRun::of(test_index, &run, sources.first(), *wording)),
            sources: sources
                .into_iter()
                .map(|source| (source.name, start_of(&source.text, MAX_SHOWN_SOURCE_BYTES)))
                .collect(),
            depends_on_machine,
        }
    }

    /// The result of a student who handed in nothing.
    pub(super) fn without_hand_in(settings: &MarkingSettings) -> Self {
        let test = TestResult::of(&Report::unknown(message!("mark-no-hand-in")), settings.wording);
        Self { tests: vec![test; settings.assignment.tests.len()], ..Self::default() }
    }

    pub(super) fn has_verdict(&self, verdict: Verdict) -> bool {
        self.tests.iter().any(|test| test.verdict == verdict)
    }

    /// Wrong if any test is, and right if every test is.
    pub(super) fn verdict(&self) -> Verdict {
        [Verdict::Wrong, Verdict::Unknown]
            .into_iter()
            .find(|&verdict| self.has_verdict(verdict))
            .unwrap_or(Verdict::Right)
    }

    pub(super) fn fault(&self) -> Option<Fault> {
        let fault_of_tests = self.tests.iter().find_map(|test| test.fault)?;
        Some(self.shown_run.as_ref().and_then(|run| run.fault).unwrap_or(fault_of_tests))
    }

    pub(super) fn score(&self, assignment: &Assignment) -> f64 {
        let tests = assignment.tests.iter().zip(&self.tests);
        tests.filter(|(_, result)| result.verdict == Verdict::Right).map(|(test, _)| test.points).sum()
    }
}

impl TestResult {
    fn of(report: &Report, wording: Wording) -> Self {
        Self {
            verdict: report.verdict,
            fault: report.fault,
            message: wording.text(&report.message),
            depends_on_task: depends_on_task(report),
        }
    }
}

impl ShownRun {
    fn of(test_index: usize, run: &ExaminedRun, main_source: Option<&SourceFile>, wording: Wording) -> Self {
        let ExaminedRun { recording, report, .. } = run;
        let scene = match (&recording.mistake, &report.board) {
            (Some(mistake), _) if mistake.step > 0 => {
                Some(Scene::of(&Timeline::recorded(Replay::new(recording.clone(), mistake.step)).moment()))
            }
            (_, Some(board)) if report.verdict == Verdict::Wrong && report.fault != Some(Fault::Missing) => {
                Some(Scene::of_user_board(board))
            }
            _ => None,
        };
        let shows_skipped_square =
            recording.mistake.as_ref().is_some_and(|mistake| mistake.skipped_square.is_some());
        Self {
            test_index,
            fault: report.fault,
            wrong_step: recording
                .mistake
                .as_ref()
                .map(|mistake| (mistake.step, wording.text(&mistake.explanation))),
            picture: scene
                .filter(|scene| shows_skipped_square || !scene.queens.is_empty())
                .map(|scene| picture_of(&scene, wording)),
            advice: wording.text(&Message::sentences(
                report.decision.clone().into_iter().chain(report.suspects_message()),
            )),
            suspect_lines: report.suspect_lines.clone(),
            notes: wording.text(&Message::sentences(report.notes.iter().map(|note| note.message.clone()))),
            output: start_of(&run.output, MAX_SHOWN_OUTPUT_BYTES),
            link: main_source.and_then(|source| link_to(run, source, wording)),
            has_steps: recording.step_count() > 0,
        }
    }
}

/// A number that changes with the hand-in's files.
pub(super) fn checksum_of_files(files: &Result<Vec<HandInFile>, LoadError>) -> u64 {
    let mut hasher = DefaultHasher::new();
    files.as_ref().ok().hash(&mut hasher);
    hasher.finish()
}

fn start_of(text: &str, max_bytes: usize) -> String {
    let ellipsis = if text.len() > max_bytes { "…" } else { "" };
    format!("{}{ellipsis}", &text[..text.floor_char_boundary(max_bytes)])
}

fn picture_of(scene: &Scene, wording: Wording) -> String {
    let palette = Theme::Light.palette();
    let side = f32::from(scene.size.get());
    let board_art = BoardArt {
        scene,
        palette,
        corner: [PICTURE_MARGIN; 2],
        square_side: (PICTURE_BOARD_SIDE / side).ceil(),
    };
    let mut drawing = Drawing::with_background(
        wording,
        [board_art.board_side() + 2.0 * PICTURE_MARGIN; 2],
        palette.background,
    );
    board_art.draw_board(&mut drawing);
    board_art.draw_labels(&mut drawing, 1.0);
    let mut svg = Svg::new(&drawing, &wording.text(&scene.in_words()), palette);
    for shape in &drawing.shapes {
        svg.add(shape);
    }
    String::from_utf8_lossy(&svg.finish()).into_owned()
}

fn link_to(run: &ExaminedRun, source: &SourceFile, wording: Wording) -> Option<String> {
    let work = UserProgramOrLog {
        text: Some(source.text.as_str())
            .filter(|text| !text.is_empty() && text.len() <= MAX_LINKED_SOURCE_BYTES)?
            .into(),
        hints: RunHints { size: Some(run.recording.board.size()), ..RunHints::default() },
        saved_run: Some(save_run(run, wording)?.into()),
        ..UserProgramOrLog::default()
    };
    Some(Options { own_work: Some(work), ..Options::default() }.to_link())
}
