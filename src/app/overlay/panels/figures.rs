//! The Figures panel: nodes per depth, and the work done compared with brute force.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Ui, pos2};

use super::{
    common::{Header, panel_font_size},
    conflict_plot,
};
use crate::{
    app::{
        command::Action,
        model::BoardModel,
        overlay::{
            UiContext,
            figures::figures_of,
            theme::{ColorExt, palette, regular_font},
            widgets::{
                accessible_label, allocate_row, caption, set_accessible_label, show_scroll_area, text_of,
                wrapped_galley,
            },
        },
    },
    draw::Color,
    text::{Message, message, superscript},
    timeline::Moment,
};

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext) {
    let BoardModel { moment, timeline, .. } = cx.model.main_board();
    let subtitle = match moment.info.has_tree {
        true => message!("figures-remark-tree"),
        false => message!("figures-remark-local"),
    };
    Header::new(Action::Figures.label()).with_remark(subtitle).show_without_controls(ui, cx);
    let font_size = panel_font_size(ui, cx);
    let comparison_row_height = font_size + 17.0;
    let plot_height = (ui.available_height() - 3.0 * comparison_row_height - 6.0).clamp(48.0, 320.0);
    show_scroll_area(ui, cx, ScrollArea::vertical().auto_shrink(false), |ui, cx| {
        // Leave a margin on the right, since the scroll bar is drawn over the content.
        ui.set_max_width(ui.available_width() - 8.0);
        if let Some(plot) = moment.conflict_plot() {
            let area = allocate_row(ui, plot_height + 2.0 * comparison_row_height);
            conflict_plot::show(ui, area, plot, font_size);
            return show_totals(ui, moment);
        }
        if !moment.nodes_per_depth().is_empty() {
            let area = allocate_row(ui, plot_height);
            if cx.layout.is_small_screen {
                let title = text_of(ui, &message!("figures-depths"));
                ui.painter().text(
                    area.left_top(),
                    Align2::LEFT_TOP,
                    title,
                    regular_font(font_size),
                    palette(ui).muted.color32(),
                );
            }
            show_depth_chart(ui, area, moment, timeline.total_nodes_per_depth(), font_size - 1.0);
        }
        show_brute_force_comparison(ui, moment, font_size);
        show_totals(ui, moment);
    });
}

fn show_totals(ui: &mut Ui, moment: &Moment) {
    let [tested, placed, removed_or_moved, solutions] =
        figures_of(moment).map(|figure| message!("figures-total", value = figure.value, name = figure.name));
    caption(ui, message!("figures-totals", tested, placed, undone = removed_or_moved, solutions));
}

/// Shows a bar chart of the nodes entered so far at each depth, in front of the whole tree's counts if those are known.
fn show_depth_chart(ui: &Ui, area: Rect, moment: &Moment, whole_tree_counts: Option<&[u64]>, font_size: f32) {
    let palette = palette(ui);
    let painter = ui.painter();
    let nodes_per_depth = moment.nodes_per_depth();
    let whole_tree_counts = whole_tree_counts.unwrap_or(nodes_per_depth);
    let response = ui.interact(area, ui.id().with("depths"), Sense::hover());
    set_accessible_label(&response, || {
        message!(
            "figures-depths-spoken",
            counts = Message::with_commas(nodes_per_depth.iter().map(u64::to_string))
        )
    });
    let column_width = area.width() / nodes_per_depth.len() as f32;
    let max_count = whole_tree_counts.iter().copied().max().unwrap_or(1).max(1);
    let top = area.top() + font_size + 4.0;
    let baseline = area.bottom() - font_size - 5.0;
    let depths_per_label = (1.7 * font_size / column_width).ceil() as usize;
    for (depth, (&count, &whole_tree_count)) in nodes_per_depth.iter().zip(whole_tree_counts).enumerate() {
        let x = area.left() + column_width * (depth as f32 + 0.5);
        let bar_rect = |count: u64| {
            let height =
                ((baseline - top) * count as f32 / max_count as f32).max(if count > 0 { 1.5 } else { 0.0 });
            Rect::from_x_y_ranges(
                x - column_width * 0.38..=x + column_width * 0.38,
                baseline - height..=baseline,
            )
        };
        let is_solution_depth = depth + 1 == nodes_per_depth.len() && moment.info.full_boards_are_solutions;
        painter.rect_filled(bar_rect(whole_tree_count), 2, palette.control.color32());
        painter.rect_filled(
            bar_rect(count),
            2,
            if is_solution_depth { palette.gold } else { palette.accent }.color32(),
        );
        if column_width >= 2.2 * font_size {
            let mut text = text_of(ui, &Message::verbatim(count));
            if text.len() as f32 * 0.64 * font_size >= column_width {
                text = text_of(ui, &Message::abbreviated(count));
            }
            painter.text(
                pos2(x, bar_rect(count).top() - 1.0),
                Align2::CENTER_BOTTOM,
                text,
                regular_font(font_size),
                palette.text.color32(),
            );
        }
        if depth % depths_per_label == 0 {
            painter.text(
                pos2(x, baseline + 2.0),
                Align2::CENTER_TOP,
                depth,
                regular_font(font_size),
                palette.muted.color32(),
            );
        }
    }
    if let Some(pointer) = response.hover_pos() {
        let depth = (((pointer.x - area.left()) / column_width) as usize).min(nodes_per_depth.len() - 1);
        response.on_hover_text_at_pointer(text_of(
            ui,
            &message!("figures-depth", depth, count = nodes_per_depth[depth]),
        ));
    }
}

fn show_brute_force_comparison(ui: &mut Ui, moment: &Moment, font_size: f32) {
    let palette = palette(ui);
    let side = moment.size().get();
    let n_to_the_n = f64::from(side).powi(side.into());
    let n_factorial = (1..=side).map(f64::from).product();
    let squares_tested = moment.figures.tested as f64;
    let max_value = n_to_the_n.max(squares_tested);
    for (name, value, color) in [
        (message!("figures-tested"), squares_tested, palette.accent),
        (message!("figures-factorial", side), n_factorial, palette.muted),
        (
            message!("figures-power", side, exponent = superscript(&side.to_string())),
            n_to_the_n,
            palette.muted,
        ),
    ] {
        show_labelled_bar(ui, name, value, (value / max_value) as f32, color, font_size);
    }
    ui.add_space(4.0);
    caption(ui, message!("figures-brute-force", side));
}

fn show_labelled_bar(ui: &mut Ui, name: Message, value: f64, fraction: f32, color: Color, font_size: f32) {
    let palette = palette(ui);
    let text_color = palette.text.color32();
    let number = if value < 1e15 { Message::verbatim(value as u64) } else { Message::roughly(value) };
    let number_galley =
        ui.painter().layout_no_wrap(text_of(ui, &number), regular_font(font_size), text_color);
    let name_width = ui.available_width() - number_galley.size().x - 8.0;
    let name_galley = wrapped_galley(ui, text_of(ui, &name), regular_font(font_size), text_color, name_width);
    let row = allocate_row(ui, name_galley.size().y + 11.0);
    accessible_label(ui, name_galley.text(), row, || {
        message!("name-and-value", name = &name, value = &number)
    });

    let painter = ui.painter();
    let track = Rect::from_x_y_ranges(row.x_range(), row.bottom() - 8.0..=row.bottom() - 3.0);
    let length = (track.width() * fraction).max(if value > 0.0 { 1.0 } else { 0.0 });
    painter.rect_filled(track, 0, palette.control.color32());
    painter.rect_filled(track.with_max_x(track.left() + length), 0, color.color32());
    painter.galley(
        pos2(row.right(), row.top() + name_galley.size().y) - number_galley.size(),
        number_galley,
        text_color,
    );
    painter.galley(row.min, name_galley, text_color);
}
