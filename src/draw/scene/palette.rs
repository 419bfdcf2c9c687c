//! Every colour that the app and the exported pictures use.

use strum::{IntoStaticStr, VariantArray};

use crate::{puzzle::Square, search::LineRole};

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

const fn rgb(hex: u32) -> Color {
    Color((hex << 8 | 0xFF).to_be_bytes())
}

impl Color {
    pub const fn with_alpha(self, alpha: u8) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, alpha])
    }

    /// This colour with its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        self.with_alpha((f32::from(self.0[3]) * opacity).round() as u8)
    }

    pub fn is_transparent(self) -> bool {
        self.0[3] == 0
    }

    /// The colour that lies `amount` of the way from this one to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let channel = |index: usize| {
            f32::from(self.0[index]) + (f32::from(other.0[index]) - f32::from(self.0[index])) * amount
        };
        Self(std::array::from_fn(|index| channel(index).round() as u8))
    }

    /// The contrast ratio with another opaque colour, as WCAG 2 defines it.
    pub fn contrast(self, other: Self) -> f32 {
        let a = self.luminance() + 0.05;
        let b = other.luminance() + 0.05;
        a.max(b) / a.min(b)
    }

    fn luminance(self) -> f32 {
        let [r, g, b, _] = self.0.map(|channel| match f32::from(channel) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    // Surfaces, from the back to the front.
    pub background: Color,
    pub panel: Color,
    pub control: Color,
    pub hover: Color,
    pub border: Color,
    pub shadow: Color,

    // Text colours, each readable on every surface.
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    /// Marks solutions, winners and other highlights.
    pub gold: Color,
    pub danger: Color,
    /// Text on a background of `accent`.
    pub on_accent: Color,

    // Pale backgrounds for highlighted text.
    pub accent_background: Color,
    pub gold_background: Color,
    pub danger_background: Color,

    // The board. An array holds the colours of light and dark squares, in that order.
    pub free_squares: [Color; 2],
    pub attacked_squares: [Color; 2],
    /// The colour of a queen's attack lines, at their greatest opacity.
    pub attack_line: Color,
    /// The cross on a square that is ruled out.
    pub ruled_out_cross: Color,
    pub queen: Color,
    pub queen_outline: Color,
    /// A queen that the user fixed.
    pub given_queen: Color,
    /// The colour of a solution on the board: the sunburst behind each queen, and the board's border.
    pub solved_gold: Color,
    /// A highlighted attack, and a rejected queen.
    pub ray: Color,
    /// The highlight of the row or column that the search is working on.
    pub current_line: Color,
    /// The tick on the square that is a question's right answer.
    pub right_answer: Color,
    /// The background of the number on a local search's best move.
    pub best_move: Color,
    pub blocked_square: Color,
    /// Subdued numbers and symbols on the squares.
    pub faint_mark: Color,
    /// The flags of each of the three arrays beside the board. Each is readable as text on `background`.
    pub array_flags: [Color; 3],

    // The map and the timeline: calls that led to a solution, calls that did not, and calls still to come.
    pub solution: Color,
    pub dead_branch: Color,
    pub unreached_branch: Color,
}

impl Palette {
    /// This palette with stronger colours for the map, because a projector washes out faint ones.
    pub(crate) fn for_projector(&self) -> &'static Self {
        const PROJECTOR_DARK: Palette =
            Palette { unreached_branch: rgb(0x5C6A8A), dead_branch: rgb(0xC4736A), ..DARK };
        const PROJECTOR_LIGHT: Palette =
            Palette { unreached_branch: rgb(0xA6B2C9), dead_branch: rgb(0xB0655C), ..LIGHT };
        if self.panel == DARK.panel { &PROJECTOR_DARK } else { &PROJECTOR_LIGHT }
    }

    /// The background and the edge of a highlighted line of code.
    pub(crate) fn code_highlight_colors(&self, role: LineRole) -> [Color; 2] {
        match role {
            LineRole::Test | LineRole::DeadEnd | LineRole::Remove => [self.danger_background, self.danger],
            LineRole::Solution => [self.gold_background, self.gold],
            _ => [self.accent_background, self.accent],
        }
    }

    /// The colour of a square that is `attacked_fraction` of the way from free to attacked.
    pub fn square_color(&self, square: Square, attacked_fraction: f32) -> Color {
        let parity = usize::from(square.is_dark());
        self.free_squares[parity].mix(self.attacked_squares[parity], attacked_fraction)
    }
}

const DARK: Palette = Palette {
    background: rgb(0x0F1219),
    panel: rgb(0x191E29),
    control: rgb(0x262D3D),
    hover: rgb(0x323B4F),
    border: rgb(0x3A4459),
    shadow: rgb(0x000000).with_alpha(130),

    text: rgb(0xEEF1F7),
    muted: rgb(0xA6B0C4),
    accent: rgb(0x74B4FF),
    gold: rgb(0xF6C757),
    danger: rgb(0xFF9677),
    on_accent: rgb(0x0A1322),
    accent_background: rgb(0x1F3757),
    gold_background: rgb(0x3E3520),
    danger_background: rgb(0x4A2A27),

    free_squares: [rgb(0xF4F6FA), rgb(0xC5D1E4)],
    attacked_squares: [rgb(0x687792), rgb(0x444F67)],
    attack_line: rgb(0xFFB59B).with_alpha(96),
    ruled_out_cross: rgb(0xFFD9CC),
    queen: rgb(0x151A26),
    queen_outline: rgb(0xFFFFFF),
    given_queen: rgb(0x1D4FA8),
    solved_gold: rgb(0xF8C23C),
    ray: rgb(0xFF7648),
    current_line: rgb(0x4DA0FF),
    right_answer: rgb(0x0E8A52),
    best_move: rgb(0x0B7344),
    blocked_square: rgb(0x232836),
    faint_mark: rgb(0x475571),
    array_flags: [rgb(0x74B4FF), rgb(0x6FD9A6), rgb(0xD9A8FF)],
    solution: rgb(0xF6C757),
    dead_branch: rgb(0xA5615A),
    unreached_branch: rgb(0x3A445C),
};

const LIGHT: Palette = Palette {
    background: rgb(0xEFF2F7),
    panel: rgb(0xFFFFFF),
    control: rgb(0xDFE5EF),
    hover: rgb(0xD2DAE8),
    border: rgb(0xBFC8D8),
    shadow: rgb(0x1B2437).with_alpha(60),

    text: rgb(0x151B29),
    muted: rgb(0x4D586E),
    accent: rgb(0x1257BC),
    gold: rgb(0x7A5400),
    danger: rgb(0xAB2F0F),
    on_accent: rgb(0xFFFFFF),
    accent_background: rgb(0xCFE2FF),
    gold_background: rgb(0xFCEFC7),
    danger_background: rgb(0xFFE1D8),

    free_squares: [rgb(0xFFFFFF), rgb(0xD3DEEF)],
    attacked_squares: [rgb(0xA5B3CA), rgb(0x8695B0)],
    attack_line: rgb(0x8F2C10).with_alpha(170),
    ruled_out_cross: rgb(0x5E1405),
    ray: rgb(0xE03E12),
    current_line: rgb(0x1769DC),
    array_flags: [rgb(0x1257BC), rgb(0x0B6B43), rgb(0x8232B0)],
    solution: rgb(0xD98E00),
    dead_branch: rgb(0xC4918B),
    unreached_branch: rgb(0xCBD4E4),
    ..DARK
};
