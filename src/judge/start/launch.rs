//! The sources, arguments and input with which a user's program is started for one run.

use super::{
    call::Call,
    files::IoFileNames,
    resize::{SizeEdit, is_resize_complete, size_edits, with_size_edits},
    size::HardCodedSize,
};
use crate::{
    judge::{
        hand_in::{HandIn, SourceFile},
        note::Note,
        source::SourceOutline,
    },
    puzzle::Size,
    text::message,
};

#[derive(Clone, Debug, Default)]
pub(in crate::judge) struct Launch {
    /// The user's sources, the main one first. The judge's edits to them never change line numbers.
    pub sources: Vec<SourceFile>,
    /// The edits that made the main source from the hand-in's.
    pub size_edits: Vec<SizeEdit>,
    /// The expression that a generated driver evaluates to start the search. It is `None` if the program needs no
    /// driver.
    pub driver_call: Option<String>,
    pub arguments: Vec<String>,
    /// The program's standard input.
    pub input: String,
    pub io_file_names: IoFileNames,
    /// The board size that the program is expected to solve.
    pub size: Option<Size>,
    pub size_method: SizeMethod,
    pub doubt: Option<LaunchDoubt>,
    /// Whether this run is only a control, to find out if editing the size caused a fault.
    pub is_control_run: bool,
}

/// Where the program gets its board size from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::judge) enum SizeMethod {
    /// The size is whatever the unedited source says.
    #[default]
    AsWritten,
    /// The size is passed as input, as an argument or in a call.
    Passed,
    /// The size is edited in a copy of the source.
    Edited,
}

/// Why a failure may be caused by how the program was started, and not by a bug in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::judge) enum LaunchDoubt {
    /// Other numbers in the source may depend on the edited size.
    EditedSize,
    /// The program may ask for something other than the size, or for more than the size.
    GuessedInput,
    /// The function that was called may not be the entry point.
    GuessedCall,
    /// The program may read or write files that its scratch folder does not have.
    MissingFiles,
}

impl LaunchDoubt {
    pub(in crate::judge) fn to_note(self) -> Note {
        let call_advice = || message!("launch-doubt-call-advice");
        match self {
            Self::EditedSize => {
                Note::with_advice(message!("launch-doubt-size"), message!("launch-doubt-size-advice"))
            }
            Self::GuessedInput => Note::with_advice(message!("launch-doubt-input"), call_advice()),
            Self::GuessedCall => Note::with_advice(message!("launch-doubt-call"), call_advice()),
            Self::MissingFiles => {
                Note::with_advice(message!("launch-doubt-files"), message!("launch-doubt-files-advice"))
            }
        }
    }
}

impl Launch {
    /// The input and output files to create. The output file starts empty, so that an output file in the hand-in is never
    /// mistaken for an answer.
    pub(in crate::judge) fn io_files_to_create(&self) -> Vec<SourceFile> {
        let input = self.io_file_names.input.iter().map(|name| SourceFile::new(name, &self.input));
        let output = self.io_file_names.output.iter().map(|name| SourceFile::new(name, ""));
        input.chain(output).collect()
    }

    /// A launch of the unedited sources.
    pub(super) fn as_written(hand_in: &HandIn, call: Option<&Call>) -> Self {
        let doubt = call.filter(|call| !call.is_certainly_entry_point).map(|_| LaunchDoubt::GuessedCall);
        Self {
            sources: hand_in.sources.clone(),
            driver_call: call.map(|call| call.text.clone()),
            doubt,
            ..Self::default()
        }
    }

    /// A copy of this launch whose sources have `size` in place of `hard_coded_size`.
    pub(super) fn resized(
        &self,
        hard_coded_size: &HardCodedSize,
        size: Size,
        outlines: &[SourceOutline],
    ) -> Self {
        let edits_of = |index: usize| size_edits(&outlines[index], index, hard_coded_size, size);
        let resize_source = |(index, source): (usize, &SourceFile)| SourceFile {
            name: source.name.clone(),
            text: with_size_edits(&source.text, 0..source.text.len(), &edits_of(index)),
        };
        let is_edit_complete =
            size == hard_coded_size.size || is_resize_complete(outlines, hard_coded_size, size);
        Self {
            sources: self.sources.iter().enumerate().map(resize_source).collect(),
            size_edits: edits_of(0),
            size: Some(size),
            size_method: SizeMethod::Edited,
            doubt: self.doubt.or((!is_edit_complete).then_some(LaunchDoubt::EditedSize)),
            ..self.clone()
        }
    }
}
