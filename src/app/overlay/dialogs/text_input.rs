//! The dialogs that have a single text field: for a position, a file's path, or a number to go to. Invalid text stays
//! in its field with an error message, and the board is not changed.

use std::path::Path;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        command::{Command, Dialog, PlayCommand, ViewCommand},
        overlay::{
            UiContext,
            widgets::{Button, TextField, caption, error_label, open_file_button},
        },
        paste::PasteReader,
    },
    options::read_number,
    search::Goal,
    text::{Message, ToMessage, message},
    timeline::{SearchLength, TimeUnit},
};

#[derive(Default)]
pub(crate) struct TextInputDialogsState {
    position_input: TextInput,
    go_to_input: TextInput,
    file_path_input: TextInput,
}

#[derive(Default)]
struct TextInput {
    text: String,
    error: Option<Message>,
    wants_focus: bool,
}

impl TextInput {
    /// Shows the field and its button. On submission, `parse` turns the text into the command to send.
    /// Accepted text is cleared from the field, so that the next paste is not merged with it.
    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        field: TextField,
        button_label: Message,
        parse: impl FnOnce(&str) -> Result<Command, Message>,
    ) {
        let response = field.takes_focus(std::mem::take(&mut self.wants_focus)).show(ui, cx, &mut self.text);
        if response.is_changed {
            self.error = None;
        }
        if let Some(error) = &self.error {
            error_label(ui, error);
        }
        if Button::new(button_label).primary().min_width(120.0).show(ui).clicked() || response.is_submitted {
            match parse(&self.text) {
                Ok(command) => {
                    cx.send(ViewCommand::Dialog(None));
                    cx.send(command);
                    self.text.clear();
                }
                Err(error) => {
                    self.error = Some(error);
                    self.wants_focus = true;
                }
            }
        }
    }
}

pub(crate) fn show_position_dialog(
    ui: &mut Ui,
    cx: &mut UiContext,
    memory: &mut TextInputDialogsState,
    has_just_opened: bool,
) {
    caption(ui, message!("position-help"));
    let model = cx.model;
    let reader = PasteReader {
        current_setup: model.setup(),
        notation: model.notation(),
        site_url: model.site_address(),
        expects_log: false,
    };
    // The field keeps its text from the last time that the dialog was open, so closing the dialog loses nothing.
    memory.position_input.wants_focus |= has_just_opened;
    let field = TextField::document(message!("position-field"), 8).hint(Message::verbatim("b4 d5"));
    let read = |text: &str| reader.read(text).map(Command::for_pasted_text);
    memory.position_input.show(ui, cx, field, message!("position-submit"), read);
    open_file_button(ui, cx);
}

/// Asks for a file's path, on a desktop that has no file dialog of its own.
pub(crate) fn show_open_file_dialog(
    ui: &mut Ui,
    cx: &mut UiContext,
    memory: &mut TextInputDialogsState,
    has_just_opened: bool,
) {
    caption(ui, message!("open-help"));
    memory.file_path_input.wants_focus |= has_just_opened;
    memory.file_path_input.show(
        ui,
        cx,
        TextField::path(message!("open-field")),
        message!("open-submit"),
        |text| {
            let path = Path::new(text.trim().trim_matches(['"', '\'']));
            match path.is_file() {
                true => Ok(ViewCommand::OpenFile(Some(path.to_owned())).into()),
                false => Err(message!("open-no-such-file", path)),
            }
        },
    );
}

/// What the number typed in a Go to dialog counts.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum GoToUnit {
    Solution,
    /// One test of a square. A race is measured in these instead of steps.
    Test,
    Step,
}

/// Asks for the number of the step, square test or solution to go to.
pub(crate) fn show_go_to_dialog(
    ui: &mut Ui,
    cx: &mut UiContext,
    memory: &mut TextInputDialogsState,
    dialog: Dialog,
    has_just_opened: bool,
) {
    if has_just_opened {
        memory.go_to_input = TextInput { wants_focus: true, ..TextInput::default() };
    }
    let playback = cx.model.playback;
    let unit = match (dialog, playback.time_unit()) {
        (Dialog::GoToRoute, _) => GoToUnit::Solution,
        (_, TimeUnit::SquaresTested) => GoToUnit::Test,
        (_, TimeUnit::Steps) => GoToUnit::Step,
    };
    let max_number = match (unit, playback.extent()) {
        (GoToUnit::Solution, _) => playback.main_timeline().total_figures().map(|total| total.routes),
        (_, SearchLength::Exact(length)) => Some(length),
        _ => None,
    };
    caption(
        ui,
        match (max_number, unit) {
            (None, _) => message!("go-to-length-unknown"),
            (Some(max_number), GoToUnit::Solution) => message!("go-to-solutions", last = max_number),
            (Some(max_number), GoToUnit::Test) => message!("go-to-tests", last = max_number),
            (Some(max_number), GoToUnit::Step) => message!("go-to-steps", last = max_number),
        },
    );
    let min_number = u64::from(unit == GoToUnit::Solution);
    let field =
        TextField::number(message!("go-to-field")).hint(message!("go-to-hint", unit = <&str>::from(unit)));
    memory.go_to_input.show(ui, cx, field, message!("go-to-submit"), |text| {
        let number = read_number(text).map_err(|error| error.to_message())?;
        if !(min_number..=max_number.unwrap_or(u64::MAX)).contains(&number) {
            return Err(message!("go-to-out-of-range", text, unit = <&str>::from(unit)));
        }
        let goal = if unit == GoToUnit::Solution {
            Goal::Route(number)
        } else {
            playback.time_unit().goal_at(number)
        };
        Ok(PlayCommand::Seek(goal).into())
    });
}
