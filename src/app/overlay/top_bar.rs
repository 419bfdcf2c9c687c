//! The top bar: the size and the strategy, the modes, and the tools.

use bevy_egui::egui::{Rect, Sense, Ui, Vec2, text::LayoutJob, vec2};

use super::{
    UiContext, paint, strategy_menu,
    theme::{CONTROL_CORNER_RADIUS, ColorExt, palette, regular_font},
    widgets::{
        Button, Icon, accessible_label, child_ui, lay_out_wrapped, left_to_right, menu, right_to_left,
        strong_label, text_of, text_width,
    },
};
use crate::{
    app::{
        board_id::BoardId,
        command::{Action, Dialog, Import, MENU_MODES, SetupCommand, ViewCommand},
    },
    draw::SquareSymbol,
    options::Tour,
    puzzle::Size,
    search::Strategy,
    text::{Message, Named, east_asian::column_count, message},
};

/// The buttons at the right end of the bar.
pub(crate) const TOOL_BUTTONS: [(Action, Icon); 6] = [
    (Action::Share, Icon::Share),
    (Action::Export, Icon::Export),
    (Action::TogglePresentation, Icon::Presentation),
    (Action::Tour, Icon::Flag),
    (Action::Settings, Icon::Settings),
    (Action::Help, Icon::Help),
];
/// In a wide bar, this many of the tools have a label beside their icon.
const LABELLED_TOOL_COUNT: usize = 3;
const MIN_MODE_BUTTON_WIDTH: f32 = 76.0;
const MIN_STRATEGY_BUTTON_WIDTH: f32 = 172.0;
const OFFERED_SIZES: [usize; 15] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 30, 48, 64];

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let bar = cx.layout.top_bar;
    if bar.height() == 0.0 {
        return;
    }
    ui.painter().rect_filled(bar, 0, palette(ui).panel.color32());
    let inner_rect = bar.shrink2(vec2(if cx.layout.has_compact_bars { 6.0 } else { 14.0 }, 0.0));
    // The width thresholds below assume controls 32 points high. Subtract the extra width that larger controls take.
    let effective_width = bar.width() - (ui.spacing().interact_size.y - 32.0) * 9.0;

    let mut left_ui = child_ui(ui, "puzzle", inner_rect, left_to_right());
    if bar.width() > 440.0 {
        let logo = left_ui.allocate_exact_size(Vec2::splat(34.0), Sense::hover()).0;
        paint::square_symbol(&left_ui, left_ui.painter(), SquareSymbol::SolutionQueen, logo);
    }
    if effective_width > 1090.0 {
        strong_label(&mut left_ui, message!("app-name"), 18.0, palette(ui).text);
        left_ui.add_space(12.0);
    }
    size_stepper(&mut left_ui, cx);
    strategy_button_or_launch_note(&mut left_ui, cx);

    let free_area = inner_rect.with_min_x(left_ui.min_rect().right());
    let fits = |has_tool_labels| modes_width(ui) + tools_width(ui, has_tool_labels) <= free_area.width();
    if effective_width < 980.0 || !fits(false) || cx.model.status.is_welcome_screen {
        menu_buttons(&mut child_ui(ui, "menu", inner_rect, right_to_left()), cx);
    } else {
        let has_tool_labels = effective_width > 1270.0 && fits(true);
        modes_and_tools(ui, cx, free_area, has_tool_labels);
    }
}

fn label_width(ui: &Ui, label: &Message) -> f32 {
    text_width(ui, &text_of(ui, label), regular_font(14.0))
}

fn mode_button_width(ui: &Ui, action: Action) -> f32 {
    (label_width(ui, &action.label()) + 14.0).ceil().max(MIN_MODE_BUTTON_WIDTH)
}

fn modes_width(ui: &Ui) -> f32 {
    MENU_MODES.iter().map(|&action| mode_button_width(ui, action) + 2.0).sum()
}

fn tools_width(ui: &Ui, has_labels: bool) -> f32 {
    let labelled_tools = &TOOL_BUTTONS[..if has_labels { LABELLED_TOOL_COUNT } else { 0 }];
    let labels_width: f32 =
        labelled_tools.iter().map(|(action, _)| label_width(ui, &action.label()) + 13.0).sum();
    TOOL_BUTTONS.len() as f32 * (ui.spacing().interact_size.y + 2.0) + labels_width.ceil()
}

fn strategy_button_or_launch_note(ui: &mut Ui, cx: &mut UiContext) {
    let status = cx.model.status;
    let height = ui.spacing().interact_size.y;
    // The button has one width for all strategies, so that the mode buttons do not move.
    let title_widths = Strategy::ALL.iter().map(|strategy| label_width(ui, &strategy.title()) + 36.0);
    let width = title_widths
        .fold(MIN_STRATEGY_BUTTON_WIDTH, f32::max)
        .ceil()
        .min(ui.available_width() - height - 6.0);
    if status.user_run.is_some() || cx.model.playback.is_race() {
        // A program has no strategy, and a race has a menu over each board. Leave the strategy button's space empty,
        // so that the mode buttons do not move.
        let (_, slot) = ui.allocate_space(vec2(width, height));
        let launch_note = status.user_run.as_ref().and_then(|run| run.launch_note.as_ref());
        if let Some(note) = launch_note.filter(|_| cx.layout.is_small_screen) {
            paint_launch_note(ui, slot, note);
        }
    } else if !status.is_welcome_screen {
        strategy_menu::button(ui, cx, BoardId::Main, cx.model.setup().strategy(), width);
    }
}

fn menu_buttons(ui: &mut Ui, cx: &mut UiContext) {
    Button::new(message!("top-bar-menu")).icon_only(Icon::Menu).flat().show_with_command(
        ui,
        cx,
        ViewCommand::Dialog(Some(Dialog::Menu)),
    );
    if cx.model.status.is_welcome_screen {
        Button::new(message!("top-bar-tour")).icon(Icon::Flag).flat().show_with_command(
            ui,
            cx,
            Import::Tour(Tour::introduction()),
        );
    }
}

fn modes_and_tools(ui: &mut Ui, cx: &mut UiContext, area: Rect, has_tool_labels: bool) {
    let height = ui.spacing().interact_size.y;
    let (modes_area, tools_area) =
        area.split_left_right_at_x(area.right() - tools_width(ui, has_tool_labels));

    let modes_size = vec2(modes_width(ui), height);
    let modes_ui =
        &mut child_ui(ui, "modes", Rect::from_center_size(modes_area.center(), modes_size), left_to_right());
    modes_ui.spacing_mut().item_spacing.x = 2.0;
    for action in MENU_MODES {
        Button::for_action(action)
            .flat()
            .selected(action.switches_to(cx.model.mode()))
            .width(mode_button_width(modes_ui, action))
            .show_with_action(modes_ui, cx);
    }

    let tools_ui = &mut child_ui(ui, "tools", tools_area, left_to_right());
    tools_ui.spacing_mut().item_spacing.x = 2.0;
    for (index, (action, icon)) in TOOL_BUTTONS.into_iter().enumerate() {
        let button = Button::for_action(action).flat();
        let button = if has_tool_labels && index < LABELLED_TOOL_COUNT {
            button.icon(icon)
        } else {
            button.icon_only(icon)
        };
        button.show_with_action(tools_ui, cx);
    }
}

/// Paints how the user's program was started, which often explains the board's size.
/// On a small screen there is no room for the note beside the verdict.
fn paint_launch_note(ui: &Ui, slot: Rect, note: &Message) {
    let color = palette(ui).muted.color32();
    let text = text_of(ui, note);
    let font = regular_font(if column_count(&text) < 50 { 12.0 } else { 11.0 });
    let mut job = LayoutJob::simple(text, font, color, slot.width() - 4.0);
    job.wrap.max_rows = 3;
    let galley = lay_out_wrapped(ui, job);
    ui.painter().galley(slot.left_center() + vec2(4.0, -galley.size().y / 2.0), galley, color);
    accessible_label(ui, "start-note", slot, || note.clone());
}

fn size_stepper(ui: &mut Ui, cx: &mut UiContext) {
    let size = cx.model.main_board().scene.size;
    let height = ui.spacing().interact_size.y;
    let stepper_rect = ui.allocate_exact_size(vec2(2.0 * height + 64.0, height), Sense::hover()).0;
    ui.painter().rect_filled(stepper_rect, CONTROL_CORNER_RADIUS, palette(ui).control.color32());
    let ui = &mut child_ui(ui, "size", stepper_rect, left_to_right());
    ui.spacing_mut().item_spacing.x = 0.0;
    Button::for_action(Action::SmallerBoard)
        .icon_only(Icon::Minus)
        .flat()
        .enabled(size > Size::MIN)
        .show_with_action(ui, cx);
    let button = Button::new(Message::verbatim(size))
        .tooltip(message!("top-bar-size-help"))
        .flat()
        .width(64.0)
        .show(ui);
    menu(&button, cx, 5.0 * 48.0, |ui, cx| {
        ui.horizontal_wrapped(|ui| size_choices(ui, cx, size));
    });
    Button::for_action(Action::LargerBoard)
        .icon_only(Icon::Plus)
        .flat()
        .enabled(size < Size::MAX)
        .show_with_action(ui, cx);
}

fn size_choices(ui: &mut Ui, cx: &mut UiContext, current: Size) {
    ui.spacing_mut().item_spacing = Vec2::splat(4.0);
    for size in OFFERED_SIZES.into_iter().flat_map(Size::new) {
        let button = Button::new(Message::verbatim(size.get())).selected(size == current).width(44.0);
        if button.show_with_command(ui, cx, SetupCommand::Size(size)).clicked() {
            ui.close();
        }
    }
}
