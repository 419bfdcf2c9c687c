//! The bottom bar: play, step, the timeline and the speed.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{
    ModeUi, UiContext, speed_slider,
    theme::{ColorExt, palette, regular_font},
    timeline,
    widgets::{
        Button, Icon, ZoomTarget, accessible_label, allocate_row, caption, child_ui, choice_buttons,
        left_to_right, menu, offer_as_default_focus, paint_fitted, right_to_left, switch, text_of,
        text_width,
    },
};
use crate::{
    app::command::{Action, SlideClickerAction, ViewCommand},
    options::Panel,
    text::{Message, Named, east_asian::column_count, message},
    timeline::Direction,
};

const ROW_HEIGHT: f32 = 52.0;
/// The width that a switch takes besides its label, with the gap after it.
const SWITCH_EXTRA_WIDTH: f32 = 62.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut timeline::TimelineBarState) {
    let bar = cx.layout.playback_bar;
    if bar.height() == 0.0 {
        return;
    }
    ui.painter().rect_filled(bar, 0, palette(ui).panel.color32());
    if cx.layout.has_compact_bars || cx.model.view.is_presenting {
        show_compact_bar(ui, cx, memory, bar.shrink2(vec2(6.0, 0.0)));
    } else {
        show_wide_bar(ui, cx, memory, bar.shrink2(vec2(14.0, 0.0)));
    }
}

fn show_wide_bar(ui: &mut Ui, cx: &mut UiContext, memory: &mut timeline::TimelineBarState, bar: Rect) {
    let (timeline_area, row) = bar.split_top_bottom_at_y(bar.bottom() - 56.0);
    let controls_ui = &mut child_ui(ui, "playback", row.with_max_y(row.bottom() - 6.0), left_to_right());
    controls_ui.spacing_mut().item_spacing.x = 4.0;
    play_buttons(controls_ui, cx, true);
    more_controls_button(controls_ui, cx, false);
    let timeline_area = timeline_area.with_min_y(timeline_area.top() + 2.0);
    timeline::show(ui, cx, memory, timeline_area, timeline_area.center().y - 3.0);
    controls_ui.add_space(8.0);
    let readout =
        Button::new(timeline::position_and_length_message(cx.model)).tooltip(message!("readout-help"));
    readout.flat().show_with_command(controls_ui, cx, Action::GoToStep.command());
    if timeline::shows_flame_chart(cx.model, timeline_area) && controls_ui.available_width() > 340.0 {
        memory.viewport.show_zoom_buttons(controls_ui, ZoomTarget::Timeline);
    }

    let speed_width = if row.width() > 1000.0 { 290.0 } else { 230.0 };
    let speed_area = controls_ui.max_rect().with_min_x(row.right() - speed_width);
    let switch_width = |action: Action| {
        text_width(ui, &text_of(ui, &action.label()), regular_font(14.0)) + SWITCH_EXTRA_WIDTH
    };
    let switches_width =
        (switch_width(Action::SkipRejections) + switch_width(Action::PauseAtSolutions)).ceil();
    let switches_area =
        controls_ui.max_rect().with_min_x(speed_area.left() - switches_width).with_max_x(speed_area.left());
    // The switches are in the menu too, so they are left out when the position readout needs their space.
    if switches_area.left() > controls_ui.min_rect().right() {
        let settings = cx.model.settings;
        let switches_ui = &mut child_ui(ui, "switches", switches_area, left_to_right());
        switch(Button::for_action(Action::SkipRejections), settings.skip_rejections)
            .show_with_action(switches_ui, cx);
        switch(Button::for_action(Action::PauseAtSolutions), settings.pause_at_solutions)
            .show_with_action(switches_ui, cx);
    }
    speed_slider::show(ui, cx, speed_area);
}

fn show_compact_bar(ui: &mut Ui, cx: &mut UiContext, memory: &mut timeline::TimelineBarState, bar: Rect) {
    let is_presenting = cx.model.view.is_presenting;
    let has_two_rows = bar.height() > 60.0;
    let shows_search = cx.model.status.shows_search();
    let row = bar.with_min_y(bar.bottom() - ROW_HEIGHT);
    // A single narrow row has room only for the Step and Play buttons. The menu has the rest.
    let is_narrow = !has_two_rows && row.width() < 550.0;

    let left_ui = &mut child_ui(ui, "playback", row, left_to_right());
    let buttons_fill_row = has_two_rows && !is_presenting;
    left_ui.spacing_mut().item_spacing.x =
        if buttons_fill_row { ((row.width() - 7.0 * 44.0) / 6.0).max(0.0) } else { 2.0 };
    if shows_search {
        play_buttons(left_ui, cx, !is_narrow && !is_presenting);
    }
    if shows_search && !is_narrow {
        let button = Button::new(message!("speed")).icon_only(Icon::Speed).flat().show(left_ui);
        menu(&button, cx, 300.0, speed_row);
        more_controls_button(left_ui, cx, false);
    }

    let right_ui = &mut child_ui(ui, "exits", row, right_to_left());
    if is_presenting {
        presentation_buttons(right_ui, cx, has_two_rows);
    }
    if shows_search && is_narrow {
        more_controls_button(right_ui, cx, true);
    }

    if shows_search {
        let area_between_buttons =
            row.with_min_x(left_ui.min_rect().right() + 6.0).with_max_x(right_ui.min_rect().left());
        let area = if has_two_rows { bar.with_max_y(row.top()) } else { area_between_buttons };
        timeline::show(ui, cx, memory, area, area.top() + if is_presenting { 32.0 } else { 29.0 });
        paint_compact_readout(ui, cx, area);
    }
}

fn presentation_buttons(ui: &mut Ui, cx: &mut UiContext, is_narrow: bool) {
    Button::for_action(Action::TogglePresentation)
        .label(message!("presentation-leave"))
        .icon_only(Icon::Close)
        .flat()
        .show_with_action(ui, cx);
    if cx.model.host.page_address.is_some() && !cx.model.host.is_full_screen {
        let button = Button::new(message!("presentation-full-screen"));
        let button = if is_narrow { button.icon_only(Icon::ZoomToFit) } else { button.icon(Icon::ZoomToFit) };
        button.show_with_command(ui, cx, ViewCommand::EnterFullScreen);
    }
    if let Some(show_buttons) = ModeUi::of(cx.model).presentation_buttons {
        show_buttons(ui, cx, is_narrow);
    }
}

/// Paints the playback position as text above the slider, in the longest form that fits.
/// A presentation has no top bar, so there the readout names the strategy too.
fn paint_compact_readout(ui: &Ui, cx: &UiContext, area: Rect) {
    let playback = cx.model.playback;
    let is_presenting = cx.model.view.is_presenting;
    let font_size = if is_presenting && area.width() > 300.0 { 16.0 } else { 13.0 };
    let fits = |message: &Message| {
        column_count(&text_of(ui, message)) as f32 * 0.525 * font_size < area.width() - 10.0
    };
    let long_form = timeline::position_and_length_message(cx.model);
    let short_form = timeline::position_message(playback.time_unit(), playback.position_on_scale());
    let title = cx.model.main_board().moment.title();
    let titled_form = [&long_form, &short_form]
        .into_iter()
        .filter(|_| is_presenting && !playback.is_race())
        .map(|position| message!("readout-with-title", position, title = &title))
        .find(fits);
    let readout = titled_form.as_ref().unwrap_or(if fits(&long_form) { &long_form } else { &short_form });

    let text_position = area.left_top() + vec2(10.0, if font_size > 13.0 { 13.0 } else { 11.0 });
    let rect = paint_fitted(
        ui,
        text_position,
        Align2::LEFT_CENTER,
        readout,
        regular_font(font_size),
        palette(ui).text,
        area.width() - 11.0,
    );
    if titled_form.is_some() {
        accessible_label(ui, "strategy", rect, || title.clone());
    }
}

pub(super) fn play_buttons(ui: &mut Ui, cx: &mut UiContext, has_jump_buttons: bool) {
    let model = cx.model;
    let can_go_forward = model.playback.can_step(Direction::Forward);
    let can_go_back = model.playback.can_step(Direction::Back);
    let icon_button = |action, icon| Button::for_action(action).icon_only(icon).flat();
    if has_jump_buttons {
        icon_button(Action::Restart, Icon::Restart).show_with_action(ui, cx);
    }
    if has_jump_buttons && !cx.layout.has_compact_bars {
        icon_button(Action::PreviousSolution, Icon::PreviousSolution)
            .enabled(can_go_back)
            .show_with_action(ui, cx);
    }
    icon_button(Action::StepBack, Icon::StepBack).enabled(can_go_back).show_with_action(ui, cx);
    let (label, icon) = match model.playback.is_playing() {
        true => (message!("button-pause"), Icon::Pause),
        false => (message!("button-play"), Icon::Play),
    };
    let play_button = Button::for_action(Action::PlayPause)
        .label(label)
        .icon_only(icon)
        .primary()
        .round(44.0)
        .show_with_action(ui, cx);
    offer_as_default_focus(ui, &play_button);
    icon_button(Action::StepForward, Icon::StepForward).enabled(can_go_forward).show_with_action(ui, cx);
    if has_jump_buttons {
        icon_button(Action::NextSolution, Icon::NextSolution)
            .enabled(can_go_forward)
            .show_with_action(ui, cx);
    }
}

fn speed_row(ui: &mut Ui, cx: &mut UiContext) {
    let area = allocate_row(ui, ROW_HEIGHT);
    speed_slider::show(ui, cx, area);
}

/// The button for the menu of further controls. In a narrow bar, the menu starts with the controls that do not fit.
fn more_controls_button(ui: &mut Ui, cx: &mut UiContext, is_bar_narrow: bool) {
    let button = Button::new(message!("more-controls")).icon_only(Icon::More).flat().show(ui);
    menu(&button, cx, 290.0, |ui, cx| {
        let view = cx.model.view;
        if is_bar_narrow {
            speed_row(ui, cx);
            Button::for_action(Action::NextSolution).menu_item().show_with_action(ui, cx);
            Button::for_action(Action::Restart).menu_item().show_with_action(ui, cx);
            ui.separator();
        }
        if view.is_presenting {
            for &panel in Panel::ALL {
                switch(Button::for_action(Action::of_panel(panel)).menu_item(), view.panels.contains(panel))
                    .show_with_action(ui, cx);
            }
            ui.separator();
        }
        switch_menu_items(ui, cx);
        ui.separator();
        if view.is_presenting {
            slide_clicker_choice(ui, cx);
            ui.separator();
        }
        jump_menu_items(ui, cx, is_bar_narrow);
    });
}

fn switch_menu_items(ui: &mut Ui, cx: &mut UiContext) {
    let model = cx.model;
    for (action, is_on) in [
        (Action::SkipRejections, model.settings.skip_rejections),
        (Action::PauseAtSolutions, model.settings.pause_at_solutions),
        (Action::Loop, model.settings.is_looping),
        (Action::Attacks, !model.view.hide_attacks),
        (Action::PlayBackwards, model.playback.play_direction() == Some(Direction::Back)),
    ] {
        switch(Button::for_action(action).menu_item(), is_on).show_with_action(ui, cx);
    }
}

fn jump_menu_items(ui: &mut Ui, cx: &mut UiContext, is_next_solution_listed: bool) {
    for action in [
        Action::NextBacktrack,
        Action::StepOver,
        Action::StepOut,
        Action::PreviousSolution,
        Action::NextSolution,
        Action::GoToStep,
        Action::GoToRoute,
        Action::GoToStart,
        Action::GoToEnd,
    ] {
        let label = match action {
            Action::NextSolution if is_next_solution_listed => continue,
            Action::GoToStep if cx.model.playback.is_race() => message!("go-to-tested"),
            _ => action.label(),
        };
        Button::for_action(action).label(label).menu_item().show_with_action(ui, cx);
    }
}

/// Shows the choice of how far the search advances on one press of a slide clicker (a presentation remote).
pub(crate) fn slide_clicker_choice(ui: &mut Ui, cx: &mut UiContext) {
    caption(ui, message!("clicker-label"));
    let options = [
        (SlideClickerAction::Step, message!("clicker-step")),
        (SlideClickerAction::QueenMove, message!("clicker-queen-move")),
    ];
    if let Some(clicker) = choice_buttons(ui, cx.model.preferences.slide_clicker_action, options) {
        cx.send(ViewCommand::SlideClickerAction(clicker));
    }
}
