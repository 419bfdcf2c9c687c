//! Nodes per depth, and the work done beside brute force.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::parts::{header, remark, text_size};
use crate::{
    app::overlay::{
        UiContext,
        theme::{Ink, palette, regular},
        widgets::{caption, scrolling, strip},
    },
    lesson::Moment,
    words::{abbreviated, counted, grouped, roughly},
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let (moment, timeline) = (cx.model.main().moment, cx.model.main().timeline);
    let nodes = &moment.nodes_per_depth;
    header(ui, "Figures", remark(ui, if nodes.is_empty() { "" } else { "nodes per depth" }), |_| {});
    let size = text_size(ui, cx);
    let plot_height = (ui.available_height() - 3.0 * (size + 10.0) - 6.0).clamp(58.0, 260.0);
    scrolling(ui, cx, ScrollArea::vertical().auto_shrink(false), |ui, _| {
        if !nodes.is_empty() {
            let area = strip(ui, plot_height);
            depth_plot(ui, area, nodes, timeline.total_nodes_per_depth().unwrap_or(nodes), size - 1.0);
        }
        let side = moment.setup.size().get();
        let (power, factorial) = (f64::from(side).powi(side.into()), (1..=side).map(f64::from).product());
        let bars = [
            ("Squares tested", moment.figures.tested as f64),
            ("N! boards", factorial),
            ("N^N boards", power),
        ];
        let longest = bars.iter().fold(2.0, |longest, &(_, value)| value.max(longest));
        bars.into_iter()
            .enumerate()
            .for_each(|(at, (name, value))| comparison(ui, name, value, longest, at == 0, size));
        ui.add_space(4.0);
        caption(
            ui,
            "Brute force would check whole boards: N^N with a queen in each row, or N! with one in each column too. These three bars are logarithmic.",
        );
        caption(
            ui,
            &figures_of(moment).map(|(name, value)| format!("{} {name}", grouped(value))).join(" · "),
        );
    });
}

/// The nodes entered so far, in front of the whole tree's where those are known.
fn depth_plot(ui: &Ui, area: Rect, nodes: &[u64], whole: &[u64], size: f32) {
    let (palette, painter) = (palette(ui), ui.painter());
    let response = ui.interact(area, ui.id().with("depths"), Sense::hover());
    let listed = || nodes.iter().map(|count| count.to_string()).collect::<Vec<_>>().join(", ");
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Label, true, format!("Nodes per depth: {}", listed()))
    });
    let (width, most) = (area.width() / nodes.len() as f32, whole.iter().copied().max().unwrap_or(1).max(1));
    let (top, base) = (area.top() + size + 4.0, area.bottom() - size - 5.0);
    for (depth, (&count, &all)) in nodes.iter().zip(whole).enumerate() {
        let x = area.left() + width * (depth as f32 + 0.5);
        let bar = |count: u64| {
            let height = ((base - top) * count as f32 / most as f32).max(if count > 0 { 1.5 } else { 0.0 });
            Rect::from_x_y_ranges(x - width * 0.38..=x + width * 0.38, base - height..=base)
        };
        painter.rect_filled(bar(all), 2, palette.control.ink());
        painter.rect_filled(
            bar(count),
            2,
            if depth + 1 == nodes.len() { palette.gold } else { palette.accent }.ink(),
        );
        if width >= 2.2 * size {
            let text = if grouped(count).len() as f32 * 0.64 * size < width {
                grouped(count)
            } else {
                abbreviated(count)
            };
            painter.text(
                pos2(x, bar(count).top() - 1.0),
                Align2::CENTER_BOTTOM,
                text,
                regular(size),
                palette.text.ink(),
            );
        }
        if depth % (1.7 * size / width).ceil() as usize == 0 {
            painter.text(pos2(x, base + 2.0), Align2::CENTER_TOP, depth, regular(size), palette.muted.ink());
        }
    }
    if let Some(depth) = response
        .hover_pos()
        .map(|pointer| (((pointer.x - area.left()) / width) as usize).min(nodes.len() - 1))
    {
        response.on_hover_text_at_pointer(format!("Depth {depth}: {} so far", counted(nodes[depth], "node")));
    }
}

fn comparison(ui: &mut Ui, name: &str, value: f64, longest: f64, is_ours: bool, size: f32) {
    let (row, palette) = (strip(ui, size + 8.0), palette(ui));
    let length = (value.max(1.0).ln() / longest.ln()) as f32;
    let wash = if is_ours { palette.accent_wash } else { palette.control };
    ui.painter().rect_filled(row.split_left_right_at_fraction(length.max(0.01)).0, 4, wash.ink());
    let text = if value < 1e15 { grouped(value as u64) } else { roughly(value) };
    ui.painter().text(
        row.left_center() + vec2(6.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        regular(size),
        palette.text.ink(),
    );
    ui.painter().text(
        row.right_center() - vec2(6.0, 0.0),
        Align2::RIGHT_CENTER,
        text,
        regular(size),
        palette.text.ink(),
    );
}

/// The figures of a search, each with its name.
pub(crate) fn figures_of(moment: &Moment) -> [(&'static str, u64); 4] {
    let figures = moment.figures;
    let undone = if moment.setup.strategy().is_tree() {
        ("taken back", figures.removed)
    } else {
        ("moves", figures.moved)
    };
    [
        ("squares tested", figures.tested),
        ("queens placed", figures.placed),
        undone,
        (if figures.routes == 1 { "solution" } else { "solutions" }, figures.routes),
    ]
}
