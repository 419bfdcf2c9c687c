use bevy_egui::egui::{Direction, Layout, Rect, RichText, ScrollArea, Ui, vec2};

use crate::{
    app::{
        command::{Action, Mode},
        overlay::{
            UiContext,
            theme::regular,
            widgets::{
                Button, Icon, caption, card, from_left, paragraph, progress_bar, region, scrolling, strip,
                unbroken,
            },
        },
    },
    options::Panels,
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, height: f32) {
    let Some((tour, stop)) = cx.model.activities.tour.place() else { return };
    let (stops, words) = (tour.stops().len(), &tour.stops()[stop].caption);
    if cx.layout.is_small {
        // What the caption speaks of stays in view, however long it is.
        let is_alone = cx.model.view.panels == Panels::NONE && !cx.model.playback.is_race();
        let (size, most) = if is_alone { (15.0, height) } else { (13.0, (height - 104.0).max(36.0)) };
        ui.spacing_mut().item_spacing.y = 4.0;
        return scrolling(ui, cx, ScrollArea::vertical().max_height(most).id_salt(stop), |ui, _| {
            ui.label(RichText::new(unbroken(words)).font(regular(size)));
        });
    }
    card(ui, |ui| {
        if !cx.model.view.is_presenting {
            caption(ui, &tour.short_title());
            progress_bar(ui, (stop + 1) as f32 / stops as f32);
            // The buttons come first, so that they stay under the pointer whatever the caption's length.
            let row = strip(ui, ui.spacing().interact_size.y);
            buttons(ui, cx, row);
        }
        paragraph(ui, words, if cx.model.view.is_presenting { 20.0 } else { 17.0 });
    });
}

/// Back, Next, the stop's number and the way out, in a row or else in a column.
pub(crate) fn buttons(ui: &mut Ui, cx: &mut UiContext, area: Rect) {
    let Some((tour, stop)) = cx.model.activities.tour.place() else { return };
    let (stops, is_column) = (tour.stops().len(), area.height() > area.width());
    let pitch =
        if is_column { vec2(0.0, area.height() / 4.0) } else { vec2((area.width() / 4.0).min(92.0), 0.0) };
    let size = if is_column { vec2(area.width(), pitch.y - 1.0) } else { vec2(pitch.x - 4.0, area.height()) };
    let cell = |at: u8| Rect::from_min_size(area.min + pitch * f32::from(at), size);
    let middle = Layout::centered_and_justified(Direction::LeftToRight);
    caption(&mut region(ui, "stop", cell(2), middle), &format!("{} of {stops}", stop + 1));
    for (at, button, command) in [
        (0, Button::of(Action::ClickBack).label("Back").enabled(stop > 0), Action::ClickBack.command()),
        (
            1,
            Button::of(Action::ClickForward).label(forward_label(cx)).primary(),
            Action::ClickForward.command(),
        ),
        (3, Button::new("Leave").tooltip("Leave the tour").icon(Icon::Close).quiet(), Mode::Watch.into()),
    ] {
        let mut ui = region(ui, &format!("tour {at}"), cell(at), from_left());
        button.width(size.x).height(size.y.min(48.0)).sends(&mut ui, cx, command);
    }
}

pub(crate) fn forward_label(cx: &UiContext) -> &'static str {
    let activities = cx.model.activities;
    if activities.tour.is_at_last_stop() && activities.exercise_in_front().is_none() {
        "Finish"
    } else {
        "Next"
    }
}
