//! The desktop app's editor of source code: it numbers the lines, does not wrap them, and indents new ones in the
//! style that the program already uses.

use std::{any::TypeId, ops::Range, sync::Arc};

use bevy_egui::egui::{
    Align2, Event, FontId, Frame, Galley, Id, Key, Rect, Response, RichText, ScrollArea, Shape, TextBuffer,
    TextEdit, Ui, pos2,
    text::{CCursor, CCursorRange, CharIndex, LayoutJob},
    text_edit::{TextEditOutput, TextEditState},
    vec2,
};

use super::{
    indentation::{
        backspace_length, indent_unit_of, indentation, indented, line_break_with_indentation, outdented,
        selected_lines_range,
    },
    suspect_mark::paint_suspect_mark,
};
use crate::app::overlay::theme::{ColorExt, palette};

const GUTTER_WIDTH: f32 = 36.0;

pub(super) struct CodeEdit<'a> {
    pub id: Id,
    pub font: FontId,
    pub hint: RichText,
    pub height: f32,
    pub max_characters: usize,
    /// The line, from 1, to put the cursor on and to scroll into view.
    pub line_number_to_show: Option<usize>,
    /// The lines, from 1, that are marked as suspect.
    pub marked_lines: &'a [u32],
}

/// A text buffer that adds indentation when egui inserts a newline or a tab. Doing that here keeps Enter and Tab in
/// order with the other keys that are pressed in the same frame.
struct IndentingBuffer(String);

impl CodeEdit<'_> {
    pub(super) fn show(self, ui: &mut Ui, text: &mut dyn TextBuffer) -> Response {
        let mut buffer = IndentingBuffer(text.take());
        let has_reindented_lines =
            ui.memory(|memory| memory.has_focus(self.id)) && self.reindent_lines(ui, &mut buffer.0);
        let mut scroll_area =
            ScrollArea::both().max_height(self.height).min_scrolled_height(self.height).auto_shrink(false);
        if let Some(line_number) = self.line_number_to_show {
            let cursor = cursor_after_indentation(&buffer.0, line_number);
            self.set_selection(ui, CCursorRange::one(cursor));
            let row = lay_out_text(ui, &buffer.0, &self.font).pos_from_cursor(cursor);
            scroll_area = scroll_area.scroll_offset(vec2(0.0, (row.center().y - self.height / 2.0).max(0.0)));
        }
        let gutter = Rect::from_min_size(ui.cursor().min, vec2(GUTTER_WIDTH, self.height));
        let output = ui.horizontal_top(|ui| {
            ui.add_space(GUTTER_WIDTH);
            scroll_area.show(ui, |ui| self.show_text_edit(ui, &mut buffer)).inner
        });
        self.paint_line_numbers(ui, gutter, &output.inner);
        text.replace_with(&buffer.0);
        let mut response = output.inner.response.response;
        if has_reindented_lines {
            response.mark_changed();
        }
        response
    }

    fn show_text_edit(&self, ui: &mut Ui, buffer: &mut IndentingBuffer) -> TextEditOutput {
        let width = ui.available_width().max(lay_out_text(ui, &buffer.0, &self.font).size().x + 16.0);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| lay_out_text(ui, text.as_str(), &self.font);
        let cursor_row_highlight = ui.painter().add(Shape::Noop);
        let output = TextEdit::multiline(buffer)
            .id(self.id)
            .font(self.font.clone())
            .hint_text(self.hint.clone())
            .char_limit(self.max_characters)
            .frame(Frame::NONE)
            .margin(0)
            .desired_rows(1)
            .min_size(vec2(width, self.height - 12.0))
            .lock_focus(true)
            .layouter(&mut layouter)
            .show(ui);
        if let Some(range) = output.state.cursor.range(&output.galley).filter(|_| !output.galley.is_empty()) {
            let row = output.galley.pos_from_cursor(range.primary).translate(output.galley_pos.to_vec2());
            let row = Rect::from_x_y_ranges(ui.clip_rect().x_range(), row.y_range());
            ui.painter().set(cursor_row_highlight, Shape::rect_filled(row, 0, palette(ui).control.color32()));
        }
        output
    }

    fn paint_line_numbers(&self, ui: &Ui, gutter: Rect, output: &TextEditOutput) {
        for (row, number) in output.galley.rows.iter().zip(1..) {
            let rect = row.rect().translate(output.galley_pos.to_vec2());
            if gutter.top() - 1.0 <= rect.top() && rect.bottom() <= gutter.bottom() + 1.0 {
                if self.marked_lines.contains(&number) {
                    let line = Rect::from_x_y_ranges(gutter.left()..=ui.max_rect().right(), rect.y_range());
                    paint_suspect_mark(ui, line);
                }
                let position = pos2(gutter.right() - 10.0, rect.top());
                ui.painter().text(
                    position,
                    Align2::RIGHT_TOP,
                    number,
                    self.font.clone(),
                    palette(ui).muted.color32(),
                );
            }
        }
    }

    /// Indents whole lines for Tab over a selection, and outdents them for Shift Tab, where egui would delete the
    /// selection. Returns whether either key was pressed.
    fn reindent_lines(&self, ui: &Ui, text: &mut String) -> bool {
        let Some(selection) = TextEditState::load(ui, self.id).and_then(|state| state.cursor.char_range())
        else {
            return false;
        };
        let is_reindent_key = |event: &mut Event| matches!(event, Event::Key { key: Key::Tab, pressed: true, modifiers, .. } if modifiers.shift || !selection.is_empty());
        let Some(Event::Key { modifiers, .. }) =
            ui.input_mut(|input| input.events.extract_if(.., is_reindent_key).last())
        else {
            return false;
        };
        let [start, end] =
            selection.sorted_cursors().map(|cursor| text.byte_index_from_char_index(cursor.index).0);
        let lines_range = selected_lines_range(text, start..end);
        let reindent = if modifiers.shift { outdented } else { indented };
        let reindented_text = reindent(&text[lines_range.clone()], indent_unit_of(text));
        text.replace_range(lines_range.clone(), &reindented_text);
        let cursor_at = |byte: usize| CCursor::new(text[..byte].chars().count());
        self.set_selection(
            ui,
            match selection.is_empty() {
                true => CCursorRange::one(cursor_at(
                    (end + reindented_text.len()).saturating_sub(lines_range.len()).max(lines_range.start),
                )),
                false => CCursorRange::two(
                    cursor_at(lines_range.start),
                    cursor_at(lines_range.start + reindented_text.len()),
                ),
            },
        );
        true
    }

    fn set_selection(&self, ui: &Ui, range: CCursorRange) {
        let mut state = TextEditState::load(ui, self.id).unwrap_or_default();
        state.cursor.set_char_range(Some(range));
        state.store(ui, self.id);
    }
}

fn lay_out_text(ui: &Ui, text: &str, font: &FontId) -> Arc<Galley> {
    let job = LayoutJob::simple(text.to_owned(), font.clone(), palette(ui).text.color32(), f32::INFINITY);
    ui.painter().layout_job(LayoutJob { keep_trailing_whitespace: true, ..job })
}

/// The cursor position after the indentation of the line at `line_number`, which counts from 1.
fn cursor_after_indentation(text: &str, line_number: usize) -> CCursor {
    let mut lines = text.split_inclusive('\n');
    let characters_above: usize =
        lines.by_ref().take(line_number.saturating_sub(1)).map(|line| line.chars().count()).sum();
    CCursor::new(characters_above + lines.next().map_or(0, |line| indentation(line).len()))
}

impl TextBuffer for IndentingBuffer {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        &self.0
    }

    fn insert_text(&mut self, text: &str, index: CharIndex) -> usize {
        let inserted_text = match text {
            "\n" => line_break_with_indentation(&self.0, self.byte_index_from_char_index(index).0),
            "\t" => indent_unit_of(&self.0).to_owned(),
            _ => text.replace("\r\n", "\n"),
        };
        self.0.insert_text(&inserted_text, index)
    }

    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let count = backspace_length(&self.0, self.byte_index_from_char_index(cursor.index).0);
        self.delete_selected_ccursor_range([cursor - count, cursor])
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn replace_with(&mut self, text: &str) {
        text.clone_into(&mut self.0);
    }

    fn type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
