//! The welcome card: the puzzle's rule, and buttons to watch a search or to try by hand.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::{
    app::{
        command::Action,
        overlay::{
            BelowCards, UiContext, paint,
            theme::{palette, regular_font},
            widgets::{
                Button, Icon, allocate_row, caption, child_ui, paint_fitted, paragraph, styled_heading,
                top_down,
            },
        },
    },
    draw::Scene,
    puzzle::{Board, Size, Square},
    text::message,
};

pub(super) fn show(ui: &mut Ui, cx: &mut UiContext, height: f32) -> BelowCards {
    let size = cx.model.setup().size();
    let is_large_card = height > 460.0 && ui.available_width() > 380.0;
    let full_area = allocate_row(ui, (height - 0.5).max(150.0));
    let card_size = vec2(
        (full_area.width() - 16.0).min(520.0),
        full_area.height().min(if is_large_card { 440.0 } else { 170.0 }),
    );
    let area = Rect::from_center_size(full_area.center(), card_size).with_max_y(full_area.bottom());
    let ui = &mut child_ui(ui, "welcome", area, top_down());
    let title = match size == Size::default() {
        true => message!("welcome-title-eight"),
        false => message!("welcome-title"),
    };
    styled_heading(
        ui,
        title,
        if is_large_card { (card_size.x / 13.0).floor() } else { 22.0 },
        palette(ui).text,
    );
    let task_text = message!("welcome-task", count = size.get());
    paragraph(ui, task_text, if is_large_card { 20.0 } else { 15.0 });
    if is_large_card {
        ui.add_space(8.0);
        clash_examples(ui);
        ui.add_space(14.0);
    }
    ui.horizontal(|ui| buttons(ui, cx, (card_size.x - 10.0) / 2.0, is_large_card));
    if is_large_card {
        ui.add_space(8.0);
        caption(ui, message!("welcome-history"));
    }
    BelowCards::Nothing
}

fn buttons(ui: &mut Ui, cx: &mut UiContext, button_width: f32, is_large_card: bool) {
    ui.spacing_mut().item_spacing.x = 10.0;
    let height = if is_large_card { 56.0 } else { 46.0 };
    let watch_label = if is_large_card && button_width > 210.0 {
        message!("welcome-watch")
    } else {
        message!("welcome-watch-short")
    };
    Button::new(watch_label).icon(Icon::Play).primary().width(button_width).height(height).show_with_command(
        ui,
        cx,
        Action::PlayPause.command(),
    );
    Button::new(message!("welcome-try")).width(button_width).height(height).show_with_command(
        ui,
        cx,
        Action::Edit.command(),
    );
}

/// The three ways to break the rule, as small boards.
fn clash_examples(ui: &mut Ui) {
    let row = allocate_row(ui, 140.0);
    let column_width = row.width() / 3.0;
    let size = Size::new(3).expect("it is within the limits");
    let cases = [
        (message!("welcome-same-row"), [(0, 1), (2, 1)]),
        (message!("welcome-same-column"), [(1, 0), (1, 2)]),
        (message!("welcome-same-diagonal"), [(0, 0), (2, 2)]),
    ];
    for (index, (label, squares)) in cases.into_iter().enumerate() {
        let queens = squares.into_iter().map(|(x, y)| Square::new(x, y)).collect();
        let scene = Scene::of_user_board(&Board { queens, ..Board::empty(size) })
            .without_attacks()
            .with_plain_queens();
        let centre = row.min + vec2(column_width * (index as f32 + 0.5), 57.0);
        let board_rect =
            paint::small_board(ui, ui.painter(), &scene, Rect::from_center_size(centre, Vec2::splat(114.0)));
        let label_centre = board_rect.center_bottom() + vec2(0.0, 16.0);
        paint_fitted(
            ui,
            label_centre,
            Align2::CENTER_CENTER,
            &label,
            regular_font(14.0),
            palette(ui).muted,
            column_width - 4.0,
        );
    }
}
