//! Plans how a hand-in is started at each size. Nothing in its source is edited but a hard-coded size. A hand-in
//! with no entry point gets a driver, which is generated code that calls one of its functions.

use crate::text::message;

mod call;
mod driver;
mod facts;
mod files;
mod input;
mod launch;
mod resize;
mod size;
mod start_note;

pub(super) use driver::{PreparedProgram, RESULT_PREFIX};
pub(super) use facts::SourceFacts;
pub(super) use launch::{Launch, LaunchDoubt, SizeMethod};
pub(super) use resize::with_size_edits;

use self::{
    call::{Call, find_call},
    files::IoFileNames,
    input::SizeInput,
    size::HardCodedSize,
    start_note::StartNote,
};
use super::{
    hand_in::{HandIn, has_entry_point},
    note::Note,
    source::SourceOutline,
};
use crate::puzzle::Size;

/// The runs that decide a verdict, with the smallest board size first.
#[derive(Clone, Debug, Default)]
pub(super) struct LaunchPlan {
    pub launches: Vec<Launch>,
    pub notes: Vec<StartNote>,
    pub source_facts: SourceFacts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CannotStart {
    /// The program has no entry point, and no function that a driver could call with just the size.
    NoEntryPoint,
    /// The program cannot be run at this requested size.
    UnsupportedSize(Size),
    /// The program is to be given a puzzle, and reads nothing.
    ReadsNoInput,
}

impl CannotStart {
    pub(super) fn to_note(self) -> Note {
        match self {
            Self::NoEntryPoint => {
                Note::with_advice(message!("start-no-call"), message!("start-no-call-advice"))
            }
            Self::UnsupportedSize(size) => message!("start-fixed-size", side = size.get()).into(),
            Self::ReadsNoInput => message!("start-reads-no-input").into(),
        }
    }
}

impl LaunchPlan {
    /// Plans the launches. `requested_sizes` may be empty, and `call` is the user's own expression that starts the
    /// search.
    pub(super) fn new(
        hand_in: &HandIn,
        requested_sizes: &[Size],
        call: Option<&str>,
    ) -> Result<Self, CannotStart> {
        let outlines = hand_in.outlines();
        let call = match call {
            Some(text) => Some(Call::from_user_text(text, hand_in.language)),
            None if has_entry_point(&outlines[0]) => None,
            None => Some(find_call(&outlines[0]).ok_or(CannotStart::NoEntryPoint)?),
        };
        let mut plan = Self { source_facts: SourceFacts::of(&outlines), ..Self::default() };
        let hard_coded_size = HardCodedSize::find(&outlines);
        let size_input = SizeInput::find(&outlines, hard_coded_size.as_ref()).filter(|_| call.is_none());
        let mut unedited_launch = Launch::as_written(hand_in, call.as_ref());
        if call.is_none() && size_input.is_none() && SizeInput::reads_number(&outlines) {
            unedited_launch.doubt = Some(LaunchDoubt::GuessedInput);
        }
        plan.notes.extend(call.as_ref().map(|call| StartNote::Call(call.text.clone())));
        if call.is_none() {
            plan.set_stream_files(&mut unedited_launch, IoFileNames::find(&outlines), size_input.as_ref());
        }
        match (&call, size_input) {
            (Some(call), _) if call.takes_size => {
                plan.call_with_each_size(&unedited_launch, requested_sizes, hard_coded_size, &outlines)
            }
            (Some(Call { fixed_size: size @ Some(_), .. }), _) => {
                plan.add_only_launch(Launch { size: *size, ..unedited_launch }, requested_sizes)?
            }
            (_, Some(size_input)) => plan.pass_each_size(&unedited_launch, requested_sizes, &size_input),
            (_, None) => {
                plan.edit_for_each_size(unedited_launch, requested_sizes, hard_coded_size, &outlines)?
            }
        }
        if plan.source_facts.uses_files {
            for launch in &mut plan.launches {
                launch.doubt = Some(LaunchDoubt::MissingFiles);
            }
        }
        Ok(plan)
    }

    /// A plan with one run of the unedited source, which reads a puzzle of this size from `input`.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn with_input(hand_in: &HandIn, input: &str, size: Size) -> Result<Self, CannotStart> {
        let outlines = hand_in.outlines();
        let io_file_names = IoFileNames::find(&outlines);
        if !has_entry_point(&outlines[0])
            || !SizeInput::reads_stdin(&outlines) && io_file_names.input.is_none()
        {
            return Err(CannotStart::ReadsNoInput);
        }
        let source_facts = SourceFacts::of(&outlines);
        let size_input = SizeInput::find(&outlines, None);
        let launch = Launch {
            arguments: size_input.map(|size_input| size_input.arguments(size)).unwrap_or_default(),
            input: input.to_owned(),
            io_file_names,
            size: Some(size),
            size_method: SizeMethod::Passed,
            doubt: source_facts.uses_files.then_some(LaunchDoubt::MissingFiles),
            ..Launch::as_written(hand_in, None)
        };
        Ok(Self { launches: vec![launch], source_facts, notes: Vec::new() })
    }

    /// A plan with one run of the unedited source.
    pub(super) fn as_written(hand_in: &HandIn) -> Self {
        Self { launches: vec![Launch::as_written(hand_in, None)], ..Self::default() }
    }

    /// A plan for a shell command given with `--command`, which gets the size on standard input.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of_command(requested_sizes: &[Size]) -> Self {
        let launch = |size: Size| Launch {
            input: format!("{}\n", size.get()),
            size: Some(size),
            size_method: SizeMethod::Passed,
            ..Launch::default()
        };
        let notes = vec![StartNote::CommandReceivesSize];
        Self {
            launches: sizes_or_default(requested_sizes).into_iter().map(launch).collect(),
            notes,
            ..Self::default()
        }
    }

    /// A plan for a shell command that reads a puzzle of this size from `input`.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of_command_with_input(input: &str, size: Size) -> Self {
        let mut plan = Self::of_command(&[size]);
        plan.launches[0].input = input.to_owned();
        Self { notes: Vec::new(), ..plan }
    }

    /// A plan for a shell command whose output does not depend on its input.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of_command_ignoring_size() -> Self {
        let notes = vec![StartNote::CommandIgnoresSize];
        Self { launches: vec![Launch::default()], notes, ..Self::default() }
    }

    /// Gives the launch its input and output files. An input file is supplied only if the program reads nothing but
    /// the size.
    fn set_stream_files(
        &mut self,
        launch: &mut Launch,
        mut files: IoFileNames,
        size_input: Option<&SizeInput>,
    ) {
        if !size_input.is_some_and(SizeInput::is_size_sole_input) {
            files.input = None;
        }
        self.notes.extend(files.input.clone().map(StartNote::SizeInInputFile));
        self.notes.extend(files.output.clone().map(StartNote::OutputFile));
        launch.io_file_names = files;
    }

    /// Adds the only launch of a program whose size cannot be changed. Fails if another size was requested.
    fn add_only_launch(&mut self, launch: Launch, requested_sizes: &[Size]) -> Result<(), CannotStart> {
        match requested_sizes.iter().find(|&&size| Some(size) != launch.size) {
            Some(&size) => return Err(CannotStart::UnsupportedSize(size)),
            None => self.launches.push(launch),
        }
        Ok(())
    }

    /// Passes each size on standard input or as an argument.
    fn pass_each_size(&mut self, unedited_launch: &Launch, requested_sizes: &[Size], size_input: &SizeInput) {
        self.notes.push(size_input.start_note());
        let prompt_lines = size_input.prompt.iter().flat_map(|prompt| prompt.split("\\n"));
        self.source_facts.prompt =
            prompt_lines.filter(|line| !line.trim().is_empty()).last().map(str::to_owned);
        let launch = |size| Launch {
            arguments: size_input.arguments(size),
            input: size_input.stdin_text(size),
            size: Some(size),
            size_method: SizeMethod::Passed,
            doubt: (!size_input.is_certain).then_some(LaunchDoubt::GuessedInput),
            ..unedited_launch.clone()
        };
        self.launches = sizes_or_default(requested_sizes).into_iter().map(launch).collect();
    }

    /// Passes each size in the driver's call. If the source also hard-codes a size, that is edited to match.
    fn call_with_each_size(
        &mut self,
        unedited_launch: &Launch,
        requested_sizes: &[Size],
        hard_coded_size: Option<HardCodedSize>,
        outlines: &[SourceOutline],
    ) {
        let hard_coded_size = hard_coded_size.filter(HardCodedSize::has_unambiguous_name);
        let launch = |size| {
            let launch = match &hard_coded_size {
                Some(hard_coded_size) => unedited_launch.resized(hard_coded_size, size, outlines),
                None => unedited_launch.clone(),
            };
            Launch { size: Some(size), size_method: SizeMethod::Passed, ..launch }
        };
        self.launches = sizes_or_default(requested_sizes).into_iter().map(launch).collect();
    }

    /// Edits the hard-coded size in a copy of the sources, once for each size.
    fn edit_for_each_size(
        &mut self,
        unedited_launch: Launch,
        requested_sizes: &[Size],
        hard_coded_size: Option<HardCodedSize>,
        outlines: &[SourceOutline],
    ) -> Result<(), CannotStart> {
        let Some(hard_coded_size) = hard_coded_size else {
            self.notes.push(StartNote::NoSizeFound);
            return self.add_only_launch(unedited_launch, requested_sizes);
        };
        let other_sizes =
            sizes_or_default(requested_sizes).into_iter().filter(|&size| size != hard_coded_size.size);
        self.launches =
            other_sizes.map(|size| unedited_launch.resized(&hard_coded_size, size, outlines)).collect();
        if !self.launches.is_empty() {
            self.notes.push(hard_coded_size.size_edited_note(outlines));
        }
        // The hard-coded size is run if it is wanted, or as a control that shows whether an edit caused a failure.
        let is_control_run = !requested_sizes.is_empty() && !requested_sizes.contains(&hard_coded_size.size);
        if !is_control_run || self.launches.iter().any(|launch| launch.doubt.is_some()) {
            self.launches.push(Launch {
                size: Some(hard_coded_size.size),
                is_control_run,
                ..unedited_launch
            });
        }
        self.source_facts.is_hard_coded_size_certain = hard_coded_size.is_certain;
        self.launches.sort_by_cached_key(|launch| launch.size.map_or(0, |size| usize::from(size.get())));
        Ok(())
    }
}

fn sizes_or_default(requested_sizes: &[Size]) -> Vec<Size> {
    let mut sizes = requested_sizes.to_vec();
    if sizes.is_empty() {
        sizes.extend((4..=8).filter_map(|side| Size::new(side).ok()));
    }
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

#[cfg(test)]
mod tests;
