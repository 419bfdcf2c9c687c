//! Writes an animated GIF. Each frame holds only the pixels that changed. All frames share one palette, made from the
//! theme's colours.

use std::{borrow::Cow, collections::HashMap, io::Write};

use gif::{Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;

use crate::draw::scene::{Color, Palette};

/// The palette index of a pixel that is unchanged from the previous frame.
const UNCHANGED_PIXEL_INDEX: u8 = 255;

pub(super) struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    colors: Vec<Color>,
    /// A cache from a pixel to the index of the nearest of `colors`.
    index_by_pixel: HashMap<[u8; 4], u8>,
    previous_pixels: Vec<[u8; 4]>,
}

impl<W: Write> GifWriter<W> {
    pub(super) fn new(
        output: W,
        [width, height]: [u32; 2],
        colors: Vec<Color>,
    ) -> Result<Self, EncodingError> {
        let mut color_table: Vec<u8> = colors.iter().flat_map(|&Color([r, g, b, _])| [r, g, b]).collect();
        color_table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(output, width as u16, height as u16, &color_table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            colors,
            index_by_pixel: HashMap::new(),
            previous_pixels: vec![[0; 4]; (width * height) as usize],
        })
    }

    pub(super) fn add_frame(
        &mut self,
        picture: &Pixmap,
        duration_centiseconds: u16,
    ) -> Result<(), EncodingError> {
        let pixels = picture.data().as_chunks::<4>().0;
        let width = picture.width() as usize;
        let rows = || pixels.chunks(width).zip(self.previous_pixels.chunks(width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0) + 1;
        let changed_range = top * width..bottom * width;

        // Adjacent pixels mostly have the same colour, so cache the latest lookup.
        let mut last_pixel = [0; 4];
        let mut last_index = UNCHANGED_PIXEL_INDEX;
        let indices = pixels[changed_range.clone()].iter().zip(&self.previous_pixels[changed_range]).map(
            |(&new, &old)| {
                if new != old && new != last_pixel {
                    last_pixel = new;
                    last_index = *self
                        .index_by_pixel
                        .entry(new)
                        .or_insert_with(|| nearest_color_index(&self.colors, new));
                }
                if new == old { UNCHANGED_PIXEL_INDEX } else { last_index }
            },
        );
        let frame = Frame {
            delay: duration_centiseconds,
            transparent: Some(UNCHANGED_PIXEL_INDEX),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            buffer: Cow::Owned(indices.collect()),
            ..Frame::default()
        };
        self.previous_pixels.copy_from_slice(pixels);
        self.encoder.write_frame(&frame)
    }

    pub(super) fn finish(self) -> Result<W, EncodingError> {
        self.encoder.into_inner()
    }
}

/// Two colours, and the number of shades from one to the other.
type Gradient = (Color, Color, u8);

/// The board's colours, and the blends between those that meet at an antialiased edge.
pub(super) fn board_colors(palette: &Palette) -> Vec<Color> {
    shades_of(board_gradients(palette))
}

/// The colours of a board whose squares fade, and of a map.
pub(super) fn film_colors(palette: &Palette) -> Vec<Color> {
    let map = palette.for_projector();
    let map_colors = [map.unreached_branch, map.dead_branch, map.solution, map.accent];
    let mut gradients = Vec::from(map_colors.map(|color| (palette.panel, color, 4)));
    gradients
        .extend([0, 1].map(|parity| (palette.free_squares[parity], palette.attacked_squares[parity], 8)));
    gradients.push((palette.background, palette.gold, 4));
    gradients.extend(board_gradients(palette));
    shades_of(gradients)
}

fn board_gradients(palette: &Palette) -> Vec<Gradient> {
    let mut gradients = vec![
        (palette.queen, palette.queen_outline, 16),
        (palette.background, palette.text, 16),
        (palette.queen, palette.solved_gold, 8),
        (palette.blocked_square, palette.free_squares[1], 9),
        (palette.accent_background, palette.accent, 4),
        (palette.danger_background, palette.danger, 4),
        (palette.panel, palette.text, 6),
        (palette.gold_background, palette.gold, 2),
        (palette.best_move, palette.queen_outline, 3),
    ];
    gradients.extend(
        [palette.given_queen, palette.ray, palette.faint_mark].map(|color| (color, palette.queen_outline, 8)),
    );
    gradients.extend(
        [
            palette.muted,
            palette.accent,
            palette.danger,
            palette.border,
            palette.current_line,
            palette.solved_gold,
        ]
        .map(|color| (palette.background, color, 4)),
    );
    for square_color in palette.free_squares.into_iter().chain(palette.attacked_squares) {
        gradients.extend(
            [
                palette.ray,
                palette.current_line,
                palette.ruled_out_cross,
                palette.queen_outline,
                palette.solved_gold,
                palette.faint_mark,
            ]
            .map(|color| (square_color, color, 4)),
        );
    }
    gradients.extend(
        palette.attacked_squares.map(|square_color| {
            (square_color, square_color.mix(palette.attack_line.with_alpha(255), 0.7), 4)
        }),
    );
    gradients
}

fn shades_of(gradients: Vec<Gradient>) -> Vec<Color> {
    let mut colors = Vec::new();
    for (from, to, shade_count) in gradients {
        for color in
            (0..=shade_count).map(|shade: u8| from.mix(to, f32::from(shade) / f32::from(shade_count)))
        {
            if !colors.contains(&color) {
                colors.push(color);
            }
        }
    }
    colors.truncate(UNCHANGED_PIXEL_INDEX.into());
    colors
}

/// The index of the colour that is closest to `pixel`.
fn nearest_color_index(colors: &[Color], pixel: [u8; 4]) -> u8 {
    let distance = |color: &Color| {
        (0..3).map(|channel| u32::from(color.0[channel].abs_diff(pixel[channel])).pow(2)).sum::<u32>()
    };
    colors.iter().zip(0..=u8::MAX).min_by_key(|(color, _)| distance(color)).map_or(0, |(_, index)| index)
}
