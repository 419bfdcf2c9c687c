//! Wraps text without parting Chinese or Japanese punctuation from its words. egui's own rule misses the full-width marks.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, FontId, FontSelection, Galley, Label, Response, Ui, WidgetText, text::LayoutJob,
};

use crate::text::east_asian::{can_break_at, is_break_forbidden, is_written_without_spaces};

/// Lays the text out in lines of at most `width`.
pub(crate) fn wrapped_galley(ui: &Ui, text: String, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    lay_out_wrapped(ui, LayoutJob::simple(text, font, color, width))
}

/// Lays out a job that has one format.
pub(crate) fn lay_out_wrapped(ui: &Ui, mut job: LayoutJob) -> Arc<Galley> {
    if !job.text.contains(is_written_without_spaces) {
        return ui.painter().layout_job(job);
    }
    loop {
        let galley = ui.painter().layout_job(job.clone());
        let Some(offset) = better_break_offset(&galley) else { return galley };
        job.text.insert(offset, '\n');
        job.sections[0].byte_range.end.0 += 1;
    }
}

/// Like `Ui::label`, which wraps in a vertical layout.
pub(crate) fn show_label(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    let text = text.into();
    if ui.layout().is_vertical() && text.text().contains(is_written_without_spaces) {
        wrapped_label(ui, text)
    } else {
        ui.label(text)
    }
}

/// A label that wraps in any layout.
pub(crate) fn wrapped_label(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    let text = text.into();
    let words = text.text().to_owned();
    if !words.contains(is_written_without_spaces) {
        return ui.add(Label::new(text).wrap());
    }
    let mut job =
        Arc::unwrap_or_clone(text.into_layout_job(ui.style(), FontSelection::Default, ui.text_valign()));
    job.wrap.max_width = ui.available_width();
    let response = ui.add(Label::new(lay_out_wrapped(ui, job).job.clone()).wrap());
    // A screen reader would pause at each added line break.
    ui.accesskit_node_builder(response.id, |node| node.set_value(words));
    response
}

/// For the first row that ends at a forbidden place, the byte offset of the last allowed place in it.
fn better_break_offset(galley: &Galley) -> Option<usize> {
    let text = galley.text();
    let offsets: Vec<usize> = text.char_indices().map(|(offset, _)| offset).collect();
    let mut row_start = 0;
    for row in &galley.rows {
        let row_end = row_start + row.char_count_excluding_newline().0;
        let is_bad =
            !row.ends_with_newline && offsets.get(row_end).is_some_and(|&end| is_break_forbidden(text, end));
        let mut inner_offsets = offsets.get(row_start + 1..row_end).unwrap_or_default().iter().copied();
        if is_bad && let Some(offset) = inner_offsets.rfind(|&offset| can_break_at(text, offset)) {
            return Some(offset);
        }
        row_start += row.char_count_including_newline().0;
    }
    None
}
