//! Dialogs that take text. Faulty text stays in its field with the reason, and the board stays as it was.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        command::{self, Command, Dialog, Look, Play},
        dispatch::Pasted,
        overlay::{
            Cx,
            widgets::{Button, Field, Icon, caption, problem},
        },
    },
    options::{Tour, read_number},
    search::Goal,
    words::counted,
};

#[derive(Default)]
pub struct Memory {
    position: Entry,
    tour: Entry,
    number: Entry,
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
        cx: &mut Cx,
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
                    cx.commands.extend([Look::Dialog(None).into(), command]);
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

pub fn position(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory, is_new: bool) {
    caption(
        ui,
        "A board as you or your program wrote it: squares, pairs, a list or a grid. Several boards are checked against all the solutions.",
    );
    let model = cx.model;
    memory.position.start_afresh_if(is_new);
    memory.position.show(ui, cx, Field::document("Position", 8).hint("b4 d5"), "Set it up", |text| {
        Pasted::read(text, model).map(|_| Command::Paste(text.to_owned()))
    });
}

pub fn tour(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory) {
    let start = |tour: Tour| Command::from(command::Tour::Start(tour.into()));
    if Button::new("Take the two-minute tour").icon(Icon::Play).primary().show(ui).clicked() {
        cx.send(start(Tour::built_in()));
    }
    ui.separator();
    caption(
        ui,
        "Or paste your own: a link and its caption on each line. Share then gives one link that holds the whole tour.",
    );
    let hint = "# Week 3\n?size=4&step=8 The first dead end.\n?size=4&step=8&to=31&play Watch it recover.";
    memory.tour.show(ui, cx, Field::document("Your tour", 7).hint(hint), "Load my tour", |text| {
        text.parse().map(start)
    });
}

pub fn number(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory, dialog: Dialog, is_new: bool) {
    memory.number.start_afresh_if(is_new);
    let total = cx.model.main().run.index().total();
    let (noun, first, last, goal): (_, _, _, fn(u64) -> Goal) = match dialog {
        Dialog::GoToRoute => ("route", 1, total.map(|total| total.routes), Goal::Route),
        _ => ("step", 0, total.map(|total| total.steps), Goal::Step),
    };
    let extent = last.map(|last| format!("This search has {}", counted(last, noun)));
    caption(
        ui,
        &format!("{}.", extent.as_deref().unwrap_or("A long jump shows its progress, and can be cancelled")),
    );
    memory.number.show(ui, cx, Field::number("Number").hint(noun), "Go", |text| match read_number(text)? {
        number if number < first || last.is_some_and(|last| number > last) => {
            Err(format!("there is no {noun} {text}"))
        }
        number => Ok(Play::Seek(goal(number)).into()),
    });
}
