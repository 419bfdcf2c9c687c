//! Paints one line of the code panel, with its number and simple syntax colouring.

use bevy_egui::egui::{Align2, FontId, Rect, TextFormat, Ui, text::LayoutJob, vec2};

use crate::{
    app::overlay::theme::{ColorExt, code_font, palette},
    draw::{Color, Palette},
    search::LineRole,
    text::{Wording, message},
};

pub(super) const GUTTER_WIDTH: f32 = 28.0;

/// Not translated: this constant lists the keywords of all the listings' programming languages.
const KEYWORDS: &str = "if else for in while return continue break def del not and or lambda static void int \
                        boolean new true false True False None fn let mut self class public private import from elif yield \
                        bool char const do function var auto struct";

/// The words that get a colour.
pub(super) struct Vocabulary {
    /// With a space between each two.
    keywords: String,
    search_function: String,
}

impl Vocabulary {
    pub(super) fn of_programs() -> Self {
        Self { keywords: KEYWORDS.into(), search_function: "solve".into() }
    }

    pub(super) fn of_pseudocode(wording: Wording) -> Self {
        Self {
            keywords: wording.text(&message!("pseudocode-keywords")),
            search_function: wording.text(&message!("pseudocode-search-function")),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Highlight {
    None,
    /// The current step runs this line of code.
    Current(LineRole),
    /// A second line of code that belongs to the step: the recursive call after a placement, or the line that ended the
    /// call before a removal.
    Related,
    /// The program failed on this line before its first step.
    Error,
}

pub(super) fn paint(
    ui: &Ui,
    rect: Rect,
    line_number: usize,
    text: &str,
    font_size: f32,
    highlight: Highlight,
    vocabulary: &Vocabulary,
) {
    let palette = palette(ui);
    let painter = ui.painter();
    let paint_background_and_left_edge = |[background, edge]: [Color; 2]| {
        painter.rect_filled(rect, 4, background.color32());
        painter.rect_filled(rect.with_max_x(rect.left() + 3.0), 2, edge.color32());
    };
    match highlight {
        Highlight::None => {}
        Highlight::Current(role) => paint_background_and_left_edge(palette.code_highlight_colors(role)),
        Highlight::Error => paint_background_and_left_edge([palette.danger_background, palette.danger]),
        Highlight::Related => {
            painter.rect_filled(rect, 4, palette.control.color32());
        }
    }
    let text_start = rect.left_center() + vec2(GUTTER_WIDTH, 0.0);
    painter.text(
        text_start - vec2(9.0, 0.0),
        Align2::RIGHT_CENTER,
        line_number,
        code_font(11.0),
        palette.muted.color32(),
    );
    let galley = painter.layout_job(highlight_syntax(text, &code_font(font_size), palette, vocabulary));
    painter.galley(text_start - vec2(0.0, galley.size().y / 2.0), galley, palette.text.color32());
}

fn highlight_syntax(
    source_line: &str,
    font: &FontId,
    palette: &Palette,
    vocabulary: &Vocabulary,
) -> LayoutJob {
    let is_word_character = |character: char| character.is_alphanumeric() || character == '_';
    let comment_start =
        ["# ", "// "].iter().filter_map(|start| source_line.find(start)).min().unwrap_or(source_line.len());
    let (code, comment) = source_line.split_at(comment_start);
    let mut job = LayoutJob::default();
    let mut append =
        |text, color: Color| job.append(text, 0.0, TextFormat::simple(font.clone(), color.color32()));
    for piece in code.split_inclusive(|character| !is_word_character(character)) {
        let (word, separator) =
            piece.split_at(piece.trim_end_matches(|character| !is_word_character(character)).len());
        let color = match word {
            _ if word == vocabulary.search_function => palette.gold,
            _ if vocabulary.keywords.split(' ').any(|keyword| keyword == word) => palette.accent,
            _ => palette.text,
        };
        append(word, color);
        append(separator, palette.text);
    }
    append(comment, palette.muted);
    job
}
