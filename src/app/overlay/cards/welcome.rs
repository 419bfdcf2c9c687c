use bevy_egui::egui::{RichText, Ui};

use crate::{
    app::{
        command::{Action, TourCommand},
        overlay::{
            UiContext,
            theme::strong,
            widgets::{Button, Icon, card, paragraph},
        },
    },
    options::Tour,
    puzzle::Size,
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let (size, is_roomy) = (cx.model.setup().size(), !cx.layout.is_compact);
    let (title, puzzle) = if size == Size::default() {
        (
            "The eight queens puzzle",
            "can eight queens stand on a chessboard so that no two attack each other?".to_owned(),
        )
    } else {
        (
            "The N queens puzzle",
            format!(
                "can a board have a queen in every row, with no two attacking each other? His was 8 × 8; this is {size}."
            ),
        )
    };
    card(ui, |ui| {
        if is_roomy {
            ui.add_space(6.0);
            ui.label(RichText::new(title).font(strong(if ui.available_width() > 420.0 {
                30.0
            } else {
                22.0
            })));
        }
        paragraph(ui, &format!("In 1848 Max Bezzel asked: {puzzle}"), if is_roomy { 18.0 } else { 14.0 });
        ui.add_space(if is_roomy { 8.0 } else { 0.0 });
        ui.horizontal_wrapped(|ui| {
            let (width, height) = if is_roomy { (150.0, 52.0) } else { (110.0, 44.0) };
            Button::of(Action::PlayPause)
                .label("Start")
                .icon(Icon::Play)
                .primary()
                .width(width)
                .height(height)
                .act(ui, cx);
            let tour = Button::new(if is_roomy { "Take the two-minute tour" } else { "Take the tour" })
                .height(height);
            if tour.show(ui).clicked() {
                cx.send(TourCommand::Start(Tour::built_in()));
            }
        });
        ui.add_space(if is_roomy { 4.0 } else { 0.0 });
    });
}
