use bevy_egui::egui::Ui;

use crate::app::{
    command::{Action, Mode},
    overlay::{
        UiContext,
        widgets::{Button, caption, card, paragraph, progress_bar},
    },
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let Some((tour, stop)) = cx.model.activities.tour.place() else { return };
    let (stops, is_roomy) = (tour.stops().len(), !cx.layout.is_compact || cx.model.view.is_presenting);
    card(ui, |ui| {
        caption(ui, &format!("{} of {stops} · {}", stop + 1, tour.short_title()));
        if is_roomy {
            progress_bar(ui, (stop + 1) as f32 / stops as f32);
        }
        // The buttons come first, so that they stay under the pointer whatever the caption's length.
        ui.horizontal(|ui| {
            Button::of(Action::ClickBack).label("Back").enabled(stop > 0).act(ui, cx);
            Button::of(Action::ClickForward)
                .label(if stop + 1 == stops { "Finish" } else { "Next" })
                .primary()
                .width(84.0)
                .act(ui, cx);
            Button::new("Leave the tour").quiet().sends(ui, cx, Mode::Watch);
        });
        paragraph(ui, &tour.stops()[stop].caption, if is_roomy { 17.0 } else { 14.0 });
    });
}
