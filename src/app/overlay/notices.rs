//! Notices and the progress of long jobs. They float over the bottom of the board, clear of a race's titles and scores.

use bevy_egui::egui::{Align2, Area, Frame, Id, Order, Ui, accesskit::Role, pos2, vec2};

use super::{
    UiContext,
    theme::{CARD_CORNER_RADIUS, ColorExt, palette},
    widgets::{
        Button, Icon, NOTICES_CLASS, caption, progress_bar, right_to_left, set_accessible_area_role_and_name,
        text_of, wrapped_label,
    },
};
use crate::{
    app::{
        command::{Action, Command, JobCommand, PlayCommand, ViewCommand},
        model::Model,
        view::Notice,
    },
    draw::Color,
    search::Goal,
    text::{Message, message},
};

/// A jump that takes less than this shows no progress.
const SECONDS_BEFORE_PROGRESS: f64 = 0.3;

/// The state that is kept between frames.
#[derive(Default)]
pub(crate) struct Memory {
    /// When the current jump started, in seconds on egui's clock.
    jump_start_time: Option<f64>,
}

/// A long job or jump, which is shown with a progress bar.
struct TaskProgress {
    title: Message,
    detail: Option<Message>,
    /// The fraction that is done, from 0 to 1.
    progress: f32,
    cancel_command: Command,
}

pub(crate) fn show(ui: &Ui, cx: &mut UiContext, memory: &mut Memory) {
    let model = cx.model;
    let now = ui.input(|input| input.time);
    memory.jump_start_time = model.playback.is_jumping().then(|| memory.jump_start_time.unwrap_or(now));
    let is_long_jump =
        memory.jump_start_time.is_some_and(|start_time| now - start_time > SECONDS_BEFORE_PROGRESS);
    let jump = is_long_jump.then(|| jump_progress(model)).flatten();
    let job = model.jobs.progress().map(|(title, progress)| TaskProgress {
        title,
        detail: None,
        progress,
        cancel_command: JobCommand::Cancel.into(),
    });
    if model.notices.all().is_empty() && jump.is_none() && job.is_none() {
        return;
    }
    let window = ui.max_rect();
    let board_area = cx.layout.boards[0].squares;
    // A dialog is anchored at the top, and its title and Close button must stay visible.
    let (bottom_centre, width) = match model.view.dialog {
        Some(_) => (window.center_bottom(), window.width()),
        None if window.width() < window.height() => {
            (pos2(window.center().x, board_area.bottom()), window.width())
        }
        None => (board_area.center_bottom(), board_area.width() + 56.0),
    };
    let area = Area::new(Id::new("notices")).order(Order::Tooltip).pivot(Align2::CENTER_BOTTOM);
    area.fixed_pos(bottom_centre - vec2(0.0, 6.0)).show(ui, |ui| {
        ui.set_width((width - 24.0).clamp(340.0, 480.0).min(window.width() - 24.0));
        set_accessible_area_role_and_name(ui, Role::Region, &message!("area-notices"), ui.max_rect());
        ui.accesskit_node_builder(ui.unique_id(), |node| node.set_class_name(NOTICES_CLASS));
        for task in job.into_iter().chain(jump) {
            show_task(ui, cx, task);
        }
        for notice in model.notices.all() {
            show_notice(ui, cx, notice);
        }
    });
}

fn jump_progress(model: &Model) -> Option<TaskProgress> {
    let (timeline, goal) =
        model.boards.iter().find_map(|board| Some((board.timeline, board.timeline.jump_goal()?)))?;
    let known_figures = timeline.known_figures();
    let (title, done_count, total) = match *goal {
        Goal::Step(step) => {
            (message!("jump-to-step", step), known_figures.steps, timeline.estimate().steps.min(step as f64))
        }
        Goal::Route(number) => (message!("jump-to-solution", number), known_figures.routes, number as f64),
        Goal::Tested(tested_count) => (message!("jump-to-tested"), known_figures.tested, tested_count as f64),
        _ => (message!("jump-ahead"), known_figures.steps, timeline.estimate().steps),
    };
    Some(TaskProgress {
        title,
        detail: Some(message!("jump-counted", count = known_figures.steps)),
        progress: (done_count as f64 / total) as f32,
        cancel_command: PlayCommand::CancelJump.into(),
    })
}

fn show_task(ui: &mut Ui, cx: &mut UiContext, task: TaskProgress) {
    show_toast(ui, palette(ui).accent, |ui| {
        text_with_buttons(ui, &task.title, 78.0, |ui| {
            Button::new(message!("notice-cancel")).show_with_command(ui, cx, task.cancel_command);
        });
        progress_bar(ui, task.progress);
        if let Some(detail) = task.detail {
            caption(ui, detail);
        }
    });
}

fn show_notice(ui: &mut Ui, cx: &mut UiContext, notice: &Notice) {
    let border = if notice.is_problem() { palette(ui).danger } else { palette(ui).accent };
    let buttons_width = if notice.undo_command.is_some() { 114.0 } else { 50.0 };
    show_toast(ui, border, |ui| {
        text_with_buttons(ui, &notice.text, buttons_width, |ui| {
            Button::new(message!("notice-dismiss")).icon_only(Icon::Close).flat().show_with_command(
                ui,
                cx,
                ViewCommand::DismissNotices,
            );
            if let Some(undo) = &notice.undo_command
                && Button::new(Action::Undo.label()).show(ui).clicked()
            {
                cx.send(ViewCommand::DismissNotices);
                cx.send(undo.clone());
            }
        });
    });
}

fn show_toast(ui: &mut Ui, border: Color, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::popup(ui.style())
        .stroke(border.stroke(1.5))
        .corner_radius(CARD_CORNER_RADIUS)
        .inner_margin(10);
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

fn text_with_buttons(ui: &mut Ui, text: &Message, buttons_width: f32, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.scope(|ui| {
            ui.set_width(ui.available_width() - buttons_width);
            ui.add_space(4.0);
            wrapped_label(ui, text_of(ui, text));
        });
        ui.with_layout(right_to_left(), buttons);
    });
}
