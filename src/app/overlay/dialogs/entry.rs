//! Dialogs that take text. Faulty text stays in its field with the reason, and the board stays as it was.

use std::{path::PathBuf, sync::Arc};

use bevy_egui::egui::Ui;

use crate::{
    app::{
        command::{Action, Command, Dialog, Mode, PlayCommand, TourCommand, ViewCommand},
        overlay::{
            UiContext,
            widgets::{Button, Field, Icon, caption, problem},
        },
        paste,
    },
    lesson::Measure,
    options::{Lesson, Options, Tour, TourPlace, read_number},
    search::Goal,
    timeline::Extent,
    words::{Named, counted},
};

#[derive(Default)]
pub(crate) struct Memory {
    position: Entry,
    tour: Entry,
    tour_as_loaded: String,
    number: Entry,
    file: Entry,
}

#[derive(Default)]
struct Entry {
    text: String,
    fault: Option<String>,
    wants_focus: bool,
}

impl Entry {
    /// Text that has been taken leaves the field, so that the next paste is not merged with it.
    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        field: Field,
        button: &str,
        read: impl FnOnce(&str) -> Result<Command, String>,
    ) {
        let response = field.takes_focus(std::mem::take(&mut self.wants_focus)).show(ui, cx, &mut self.text);
        self.fault.take_if(|_| response.is_changed);
        self.fault.iter().for_each(|fault| problem(ui, fault));
        if Button::new(button).primary().width(120.0).show(ui).clicked() || response.is_entered {
            match read(&self.text) {
                Ok(command) => {
                    cx.commands.extend([ViewCommand::Dialog(None).into(), command]);
                    self.text.clear();
                }
                Err(fault) => (self.fault, self.wants_focus) = (Some(fault), true),
            }
        }
    }

    fn start_afresh_if(&mut self, is_new: bool) {
        if is_new {
            *self = Self { wants_focus: true, ..Self::default() };
        }
    }
}

pub(crate) fn position(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory, is_new: bool) {
    caption(
        ui,
        "A board as you or your program wrote it: squares, pairs, a list or a grid. Several boards are checked against all the solutions.",
    );
    let model = cx.model;
    memory.position.start_afresh_if(is_new);
    memory.position.show(ui, cx, Field::document("Position", 8).hint("b4 d5"), "Set it up", |text| {
        paste::read(text, model.setup(), model.notation(), model.site())
    });
    Button::of(Action::Open).label("Open a file…").quiet().act(ui, cx);
}

/// For a desktop that has no file dialog of its own.
pub(crate) fn file(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory, is_new: bool) {
    caption(ui, "A position, boards to check, a tour, a program or its log. Type the file’s whole path.");
    memory.file.start_afresh_if(is_new);
    memory.file.show(ui, cx, Field::path("File"), "Open", |text| {
        match PathBuf::from(text.trim().trim_matches(['"', '\''])) {
            path if path.is_file() => Ok(ViewCommand::OpenFile(Some(path)).into()),
            path => Err(format!("there is no file “{}”", path.display())),
        }
    });
}

pub(crate) fn tour(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory, is_new: bool) {
    let (model, place) = (cx.model, cx.model.activities.tour.place());
    let own = place.map(|(tour, _)| tour).filter(|tour| !tour.is_built_in());
    // The latest tour is there to be read and edited, unless that would replace what the user has typed.
    if is_new && (memory.tour.text.is_empty() || memory.tour.text == memory.tour_as_loaded) {
        memory.tour_as_loaded =
            own.map(|tour| tour.to_string()).filter(|text| Field::holds_document(text)).unwrap_or_default();
        memory.tour = Entry { text: memory.tour_as_loaded.clone(), ..Entry::default() };
    }
    ui.horizontal_wrapped(|ui| {
        let mut button = |button: Button, command: TourCommand| {
            if button.show(ui).clicked() {
                cx.commands.extend([ViewCommand::Dialog(None).into(), command.into()]);
            }
        };
        button(
            Button::new("Take the two-minute tour").icon(Icon::Play).primary(),
            TourCommand::Start(Tour::built_in()),
        );
        for &lesson in Lesson::ALL {
            let help =
                if lesson == Lesson::Backtracking { "For a projector and a clicker" } else { "A short tour" };
            button(Button::new(lesson.name()).tooltip(help), TourCommand::Start(Tour::of(lesson)));
        }
        if let Some((_, stop)) = place.filter(|_| model.mode() != Mode::Tour) {
            button(Button::new(&format!("Back to stop {}", stop + 1)), TourCommand::Resume);
        }
    });
    ui.separator();
    caption(ui, "Or write your own: a link and its caption on each line.");
    let hint = "# Week 3\n?size=4&step=8 The first dead end.\n?size=4&step=8&to=31&play Watch it recover.";
    memory.tour.show(ui, cx, Field::document("Your tour", 7).hint(hint), "Load my tour", |text| {
        Ok(TourCommand::Start(Arc::new(text.parse()?)).into())
    });
    Button::of(Action::Open).label("Open a file…").quiet().act(ui, cx);
    let Some(tour) = own else { return };
    ui.separator();
    if memory.tour.text != memory.tour_as_loaded {
        return caption(ui, "Load your changes, and then you can copy a link to them.");
    }
    caption(
        ui,
        &format!("Loaded: {}, with {}.", tour.short_title(), counted(tour.stops().len() as u64, "stop")),
    );
    ui.horizontal_wrapped(|ui| {
        if Button::new("Copy a link to the whole tour").icon(Icon::Copy).show(ui).clicked() {
            let tour = Some(TourPlace { tour: tour.clone(), stop: 0, has_moved: false });
            cx.copy(
                model.link_to(&Options {
                    tour,
                    notation: Some(model.preferences.notation),
                    ..Options::default()
                }),
                "the link",
            );
        }
        if Button::new("Copy its text").show(ui).clicked() {
            cx.copy(tour.to_string(), "the tour");
        }
    });
}

pub(crate) fn number(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory, dialog: Dialog, is_new: bool) {
    memory.number.start_afresh_if(is_new);
    let (playback, total) = (cx.model.playback, cx.model.main().timeline.total());
    let length = if let Extent::Exact(length) = playback.extent() { Some(length) } else { None };
    let (noun, first, last, goal): (_, _, _, fn(u64) -> Goal) = match (dialog, playback.measure()) {
        (Dialog::GoToRoute, _) => ("solution", 1, total.map(|total| total.routes), Goal::Route),
        (_, Measure::Tested) => ("test", 0, length, Goal::Tested),
        (_, Measure::Steps) => ("step", 0, length, Goal::Step),
    };
    let extent = last.map(|last| match noun {
        "test" => format!("This race ends at {} tested", counted(last, "square")),
        _ => format!("This search has {}", counted(last, noun)),
    });
    caption(
        ui,
        &format!("{}.", extent.as_deref().unwrap_or("A long jump shows its progress, and can be cancelled")),
    );
    memory.number.show(ui, cx, Field::number("Number").hint(noun), "Go", |text| match read_number(text)? {
        number if number < first || last.is_some_and(|last| number > last) => {
            Err(format!("there is no {noun} {text}"))
        }
        number => Ok(PlayCommand::Seek(goal(number)).into()),
    });
}
