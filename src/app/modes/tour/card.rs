//! A tour's card: the caption of the current stop, and the buttons that lead from stop to stop.

use bevy_egui::egui::{Direction, Layout, Rect, RichText, ScrollArea, Ui, vec2};

use super::player::TourPlayer;
use crate::{
    app::{
        command::Action,
        exercise::{Exercise, question_card},
        overlay::{
            BelowCards, UiContext, min_panels_height,
            theme::{GAP, regular_font},
            widgets::{
                Button, Icon, allocate_row, caption, card, child_ui, left_to_right, non_breaking_text,
                paragraph, paragraph_height, progress_bar, show_label, show_scroll_area,
            },
        },
    },
    options::Panels,
    text::{Message, message},
};

const MIN_FONT_SIZE: u8 = 14;

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, height: f32) -> BelowCards {
    let player: &TourPlayer = cx.model.resource();
    match player.current_stop() {
        Some(stop) if cx.layout.is_small_screen => small_screen_caption(ui, cx, &stop.caption, height),
        Some(stop) => caption_card(ui, cx, &stop.caption, height),
        None => {}
    }
    let Some(exercise) = &player.exercise else { return BelowCards::Panels };
    question_card(ui, cx, exercise);
    BelowCards::Nothing
}

/// The caption on a small screen. However long it is, the panels or the race that it refers to stay in view.
fn small_screen_caption(ui: &mut Ui, cx: &mut UiContext, text: &Message, height: f32) {
    let has_only_caption = cx.model.view.panels == Panels::NONE && !cx.model.playback.is_race();
    let font_size = if has_only_caption { 15.0 } else { 13.0 };
    let max_height = if has_only_caption { height } else { (height - 104.0).max(36.0) };
    ui.spacing_mut().item_spacing.y = 4.0;
    show_scroll_area(ui, cx, scroll_area(cx, max_height), |ui, _| {
        // An accent on a capital reaches above its line.
        ui.add_space(1.0);
        show_label(ui, RichText::new(non_breaking_text(ui, text)).font(regular_font(font_size)));
    });
}

fn caption_card(ui: &mut Ui, cx: &mut UiContext, text: &Message, height: f32) {
    let player: &TourPlayer = cx.model.resource();
    let top = ui.cursor().top();
    card(ui, |ui| {
        if let Some(tour) = player.tour.as_ref().filter(|_| !cx.model.view.is_presenting) {
            caption(ui, tour.short_title());
            progress_bar(ui, (player.stop_index + 1) as f32 / tour.stops().len() as f32);
            // The buttons come first, so that they stay under the pointer whatever the caption's length.
            let row = allocate_row(ui, ui.spacing().interact_size.y);
            navigation_buttons(ui, cx, row);
        }
        let available_height = height - (ui.cursor().top() - top) - 2.0 * GAP - 8.0;
        let max_height = (available_height - height_below_caption(cx, height)).max(0.25 * height);
        let font_size =
            fitting_font_size(ui, text, if cx.model.view.is_presenting { 20 } else { 17 }, max_height);
        show_scroll_area(ui, cx, scroll_area(cx, max_height), |ui, _| paragraph(ui, text.clone(), font_size));
    });
}

/// The caption's scroll area. Each stop has a separate one, so that every caption starts scrolled to the top.
fn scroll_area(cx: &UiContext, max_height: f32) -> ScrollArea {
    ScrollArea::vertical().max_height(max_height).id_salt(cx.model.resource::<TourPlayer>().stop_index)
}

/// The height of what must stay in view below the caption.
fn height_below_caption(cx: &UiContext, height: f32) -> f32 {
    if cx.model.playback.is_race() || cx.model.status.exercise.is_some() {
        return 0.5 * height;
    }
    let tabs_height = if cx.model.view.is_presenting || cx.model.view.is_bare { 0.0 } else { 44.0 };
    min_panels_height(cx, height).max(0.0) + tabs_height
}

/// The largest font size at which `text` fits in `height`, so that a long caption shrinks before it has to scroll.
fn fitting_font_size(ui: &Ui, text: &Message, max_size: u8, height: f32) -> f32 {
    let fits = |&size: &f32| paragraph_height(ui, text, size) <= height;
    (MIN_FONT_SIZE..=max_size).rev().map(f32::from).find(fits).unwrap_or(MIN_FONT_SIZE.into())
}

/// Shows Back, Next, the stop's number and Leave: in a column if `area` is taller than it is wide, otherwise in a row.
pub(super) fn navigation_buttons(ui: &mut Ui, cx: &mut UiContext, area: Rect) {
    let player: &TourPlayer = cx.model.resource();
    let Some(tour) = &player.tour else { return };
    let is_column = area.height() > area.width();
    let cell_count: f32 = if cx.model.allows(&Action::Watch.command()) { 4.0 } else { 3.0 };
    let cell_offset = if is_column {
        vec2(0.0, area.height() / cell_count)
    } else {
        vec2((area.width() / cell_count).min(92.0), 0.0)
    };
    let cell_size = if is_column {
        vec2(area.width(), cell_offset.y - 1.0)
    } else {
        vec2(cell_offset.x - 4.0, area.height())
    };
    let cell = |index: u8| Rect::from_min_size(area.min + cell_offset * f32::from(index), cell_size);
    let centred_layout = Layout::centered_and_justified(Direction::LeftToRight);
    let progress = message!("tour-progress", number = player.stop_index + 1, count = tour.stops().len());
    caption(&mut child_ui(ui, "stop", cell(2), centred_layout), progress);
    let leave_button =
        Button::new(message!("tour-leave")).tooltip(message!("tour-leave-help")).icon(Icon::Close);
    // Back and Next send the same commands as a presenter's slide clicker. Leave switches to the Watch mode.
    for (index, button, action) in [
        (0, back_button().enabled(player.stop_index > 0), Action::SlideClickerBack),
        (1, forward_button(cx).primary(), Action::SlideClickerForward),
        (3, leave_button.flat(), Action::Watch),
    ] {
        let mut ui = child_ui(ui, ("tour", index), cell(index), left_to_right());
        button.width(cell_size.x).height(cell_size.y.min(48.0)).show_with_command(
            &mut ui,
            cx,
            action.command(),
        );
    }
}

/// Shows Next, and Back if there is room, while the app is presenting.
pub(super) fn presentation_buttons(ui: &mut Ui, cx: &mut UiContext, is_narrow: bool) {
    forward_button(cx).min_width(64.0).show_with_action(ui, cx);
    if !is_narrow {
        back_button().flat().show_with_action(ui, cx);
    }
}

fn back_button() -> Button {
    Button::for_action(Action::SlideClickerBack).label(message!("tour-back"))
}

fn forward_button(cx: &UiContext) -> Button {
    let player: &TourPlayer = cx.model.resource();
    let button = Button::for_action(Action::SlideClickerForward);
    // A bare figure cannot be left, so its tour has no Finish.
    if cx.model.view.is_bare {
        let has_questions_left = player.exercise.as_ref().is_some_and(Exercise::has_unanswered_questions);
        return button.label(message!("tour-next")).enabled(!player.is_at_last_stop() || has_questions_left);
    }
    let finishes_tour = player.is_at_last_stop() && player.exercise.is_none();
    button.label(if finishes_tour { message!("tour-finish") } else { message!("tour-next") })
}
