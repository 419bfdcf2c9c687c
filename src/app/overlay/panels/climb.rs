//! The plot of a local search, which stands where a tree search has its map and its nodes per depth.

use bevy_egui::egui::{Rect, Sense, Ui, WidgetInfo, WidgetType};

use crate::{
    app::overlay::{paint, theme::palette},
    lesson::Landscape,
    scene::ClimbArt,
};

pub(crate) fn plot(ui: &Ui, area: Rect, landscape: &Landscape, text_size: f32) {
    let response = ui.interact(area, ui.id().with(("climb", area.left() as i32)), Sense::hover());
    response.widget_info(|| {
        let now = landscape.level().conflicts.map_or(String::new(), |conflicts| format!(": now {conflicts}"));
        WidgetInfo::labeled(WidgetType::Label, true, format!("h over time{now}"))
    });
    let bounds = [area.left(), area.top(), area.width(), area.height()];
    paint::drawing(ui, ui.painter(), |art| {
        ClimbArt { landscape, palette: palette(ui), bounds, text_size }.draw(art)
    });
}
