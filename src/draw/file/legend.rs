//! A caption and a legend at the bottom of a page.

use super::{Style, glyphs};
use crate::{
    draw::scene::{Anchor, Drawing, Font, LegendEntry},
    text::{Message, Wording},
};

pub(super) const HEIGHT: f32 = 60.0;
pub(super) const MARGIN: f32 = 36.0;
const FONT: Font = Font::Regular(12.0);

fn entry_width(entry: LegendEntry, wording: Wording) -> f32 {
    glyphs::width(&wording.text(&entry.meaning()), FONT) + 34.0
}

/// The minimum width of a page whose legend has `entries`.
pub(super) fn min_page_width(entries: &[LegendEntry], wording: Wording) -> f32 {
    entries.iter().map(|&entry| entry_width(entry, wording)).sum::<f32>() + 2.0 * MARGIN
}

pub(super) fn draw(page: &mut Drawing, caption: &Message, entries: &[LegendEntry], style: Style) {
    let palette = style.palette();
    if !style.is_position_only {
        page.text(caption, [MARGIN, page.height - 48.0], Font::Regular(14.0), Anchor::Start, palette.text);
    }
    let mut x = MARGIN;
    let y = page.height - 24.0;
    for &entry in entries {
        entry.draw(page, [x + 7.0, y], palette);
        page.text(&entry.meaning(), [x + 19.0, y], FONT, Anchor::Start, palette.muted);
        x += entry_width(entry, style.wording);
    }
}
