//! The map: the wheel, with its tally and its legend in the corners that it leaves free.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::{climb, parts::text_size};
use crate::{
    app::{
        model::BoardModel,
        overlay::{
            UiContext,
            theme::{Ink, palette, regular, strong},
            wheel,
            widgets::{Viewport, from_right, legend_entry, region},
        },
    },
    scene::Key,
    words::{counted, grouped},
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, viewport: &mut Viewport) {
    let (board @ BoardModel { timeline, moment, .. }, palette) = (cx.model.main(), palette(ui));
    let area = ui.available_rect_before_wrap();
    if let Some(landscape) = &moment.landscape {
        let area =
            Rect::from_center_size(area.center(), vec2(area.width(), area.height().min(0.9 * area.width())));
        return climb::plot(ui, area.shrink(4.0), landscape, text_size(ui, cx));
    }
    // How far a corner's text may reach along the top before it meets the wheel.
    let corner = area.width() / 2.0 - 0.29 * area.size().min_elem();
    let legend_corner = area.left_bottom() + vec2(92.0, -70.0);
    let radius = if corner >= 80.0 {
        area.center().distance(legend_corner).max(0.45 * area.height()) + 8.0
    } else {
        area.width()
    };
    let disc = Rect::from_center_size(area.center(), area.size().min(Vec2::splat(2.0 * radius)));
    wheel::show(ui, cx, viewport, &[(board, disc)]);
    let (figures, total) = (moment.figures, timeline.total());
    let title = match (viewport.is_zoomed(), total) {
        (true, _) => "Part of the search",
        (_, None) if !timeline.is_indexing() => "The search so far",
        _ => "The whole search",
    };
    let nodes_of = |nodes: u64, all: u64| format!("{} of {}", grouped(nodes + 1), counted(all + 1, "node"));
    let fits =
        |text| ui.painter().layout_no_wrap(text, regular(11.0), palette.muted.ink()).size().x <= corner;
    let nodes = match total {
        Some(total) if total.placed < 100_000 || fits(nodes_of(total.placed, total.placed)) => {
            nodes_of(figures.placed, total.placed)
        }
        _ => counted(figures.placed + 1, "node"),
    };
    let response = ui.interact(area.with_max_y(area.top()), ui.id().with("tally"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{title}: {nodes}")));
    if corner >= 80.0 {
        let (painter, top) = (ui.painter(), area.top() + 5.0);
        let title = painter.text(
            pos2(area.left() + 2.0, top),
            Align2::LEFT_TOP,
            title,
            strong(13.0),
            palette.text.ink(),
        );
        painter.text(title.left_bottom(), Align2::LEFT_TOP, nodes, regular(11.0), palette.muted.ink());
        let size = if figures.routes < 10_000 { 26.0 } else { 16.0 };
        let found = grouped(figures.routes);
        let found = painter.text(
            pos2(area.right(), top - 4.0),
            Align2::RIGHT_TOP,
            found,
            strong(size),
            palette.gold.ink(),
        );
        let of =
            total.map_or("found".to_owned(), |total| format!("of {}", counted(total.routes, "solution")));
        painter.text(found.right_bottom(), Align2::RIGHT_TOP, of, regular(11.0), palette.muted.ink());
        for (row, key) in (0..Key::OF_MAP.len()).rev().zip(Key::OF_MAP) {
            legend_entry(ui, key, area.left_bottom() - vec2(0.0, 10.0 + 14.0 * row as f32));
        }
    }
    if corner >= 60.0 || viewport.is_zoomed() {
        let row = area.with_min_y(area.bottom() - ui.spacing().interact_size.y - 2.0);
        let mut buttons = region(ui, "zoom", row, from_right());
        buttons.spacing_mut().item_spacing.x = 0.0;
        viewport.buttons(&mut buttons, "the map");
    }
}
