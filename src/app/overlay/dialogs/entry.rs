//! Dialogs that take text. Faulty text stays in its field with the reason, and the board stays as it was.

use bevy_egui::egui::{Key, Ui};

use crate::{
    app::{
        command::{self, Command, Dialog, Edit, Look, Play},
        overlay::{
            Cx,
            widgets::{Button, Icon, caption, field, problem},
        },
    },
    options::{Tour, read_number},
    puzzle::{SizeHint, read_position},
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
}

struct Form<'a> {
    label: &'a str,
    hint: &'a str,
    rows: usize,
    button: &'a str,
    takes_focus: bool,
}

impl Entry {
    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        form: Form,
        read: impl FnOnce(&str) -> Result<Command, String>,
    ) {
        let response = field(ui, form.label, &mut self.text, form.hint, form.rows);
        if form.takes_focus {
            response.request_focus();
        }
        self.fault.take_if(|_| response.changed());
        self.fault.iter().for_each(|fault| problem(ui, fault));
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if Button::new(form.button).primary().width(120.0).show(ui).clicked() || is_entered {
            match read(&self.text) {
                Ok(command) => cx.commands.extend([Look::Dialog(None).into(), command]),
                Err(fault) => {
                    self.fault = Some(fault);
                    response.request_focus();
                }
            }
        }
    }
}

pub fn position(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory, is_new: bool) {
    caption(
        ui,
        "Chess squares, (x, y) pairs, a route, a list with one number for each line, a grid, or a FEN.",
    );
    let (hint, scan) = (SizeHint::Otherwise(cx.model.main().scene.size), cx.model.setup().scan());
    let form = Form { label: "Position", hint: "b4 d5", rows: 8, button: "Set it up", takes_focus: is_new };
    memory.position.show(ui, cx, form, |text| {
        read_position(text, hint, scan)
            .map(|puzzle| Edit::Replace(puzzle.into()).into())
            .map_err(|error| error.to_string())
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
    let form = Form { label: "Your tour", hint, rows: 7, button: "Load my tour", takes_focus: false };
    memory.tour.show(ui, cx, form, |text| text.parse().map(start));
}

pub fn number(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory, dialog: Dialog, is_new: bool) {
    if is_new {
        memory.number = Entry::default();
    }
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
    let form = Form { label: "Number", hint: noun, rows: 1, button: "Go", takes_focus: is_new };
    memory.number.show(ui, cx, form, |text| match read_number(text)? {
        number if number < first || last.is_some_and(|last| number > last) => {
            Err(format!("there is no {noun} {text}"))
        }
        number => Ok(Play::Seek(goal(number)).into()),
    });
}
