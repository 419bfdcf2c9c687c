//! Draws each square symbol on a square of side 100. Each symbol has a light and a dark colour, so that it is
//! visible on any square.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};

use super::{Color, Drawing, Outline, Palette, Shape, SquareSymbol};

/// The radius of the ring around an attacker.
pub(super) const RING_RADIUS: f32 = 46.0;
const CENTRE: [f32; 2] = [50.0, 50.0];

static QUEEN_OUTLINE: LazyLock<Path> = LazyLock::new(|| {
    parse_svg_path(include_str!("../../../assets/queen.svg")).expect("a test draws the queen")
});

impl SquareSymbol {
    pub(crate) fn drawing(self, palette: &Palette) -> Drawing {
        let mut drawing = Drawing { width: 100.0, height: 100.0, ..Drawing::default() };
        match self {
            Self::BlockedSquare => {
                drawing.fill_rect([0.0, 0.0, 100.0, 100.0], palette.blocked_square);
                let bar_color = palette.blocked_square.mix(palette.free_squares[1], 0.72);
                for offset in [39.0, 61.0] {
                    drawing.line(&[[offset, 26.0], [offset, 74.0]], bar_color, 5.0);
                    drawing.line(&[[26.0, offset], [74.0, offset]], bar_color, 5.0);
                }
            }
            Self::RuledOutByAttack => {
                drawing.cross(CENTRE, 9.0, palette.panel, 10.5);
                drawing.cross(CENTRE, 9.0, palette.ruled_out_cross, 5.0);
            }
            Self::RuledOutByArcConsistency => {
                for [from, to] in
                    [[[16.0, 54.0], [54.0, 16.0]], [[18.0, 82.0], [82.0, 18.0]], [[46.0, 84.0], [84.0, 46.0]]]
                {
                    drawing.line(&[from, to], palette.queen_outline, 8.0);
                    drawing.line(&[from, to], palette.faint_mark, 5.0);
                }
            }
            Self::TriedQueen => draw_queen(&mut drawing, 0.56, palette.free_squares[0], palette.faint_mark),
            Self::AttackerRing => {
                drawing.stroke_circle(CENTRE, RING_RADIUS, palette.queen, 7.5);
                drawing.stroke_circle(CENTRE, RING_RADIUS, palette.ray, 5.0);
            }
            Self::Queen => draw_queen(&mut drawing, 0.94, palette.queen, palette.queen_outline),
            Self::AbsentQueen => draw_queen(&mut drawing, 0.9, palette.muted, palette.panel),
            Self::GivenQueen => {
                drawing.line(&[[16.0, 90.0], [84.0, 90.0]], palette.queen_outline, 12.0);
                draw_queen(&mut drawing, 0.88, palette.given_queen, palette.queen_outline);
                drawing.line(&[[16.0, 90.0], [84.0, 90.0]], palette.given_queen, 6.0);
            }
            Self::SolutionQueen => {
                let sunburst_vertex = |index: u8| {
                    let (sin, cos) = (f32::from(index) * std::f32::consts::TAU / 32.0).sin_cos();
                    let radius = if index.is_multiple_of(2) { 49.5 } else { 42.0 };
                    [50.0 + radius * sin, 50.0 - radius * cos]
                };
                drawing.polygon(&(0..32).map(sunburst_vertex).collect::<Vec<_>>(), palette.solved_gold);
                draw_queen(&mut drawing, 0.74, palette.queen, palette.solved_gold);
            }
            Self::RejectedQueen => draw_queen(&mut drawing, 0.86, palette.ray, palette.queen),
            Self::CorrectSquare => {
                drawing.fill_circle(CENTRE, 32.0, palette.queen);
                drawing.fill_circle(CENTRE, 30.0, palette.right_answer);
                drawing.line(&[[36.0, 51.0], [46.0, 61.0], [64.0, 40.0]], palette.queen_outline, 7.0);
            }
            Self::SquareInQuestion => {
                drawing.fill_circle(CENTRE, 34.0, palette.queen_outline);
                drawing.stroke_circle(CENTRE, 26.0, palette.given_queen, 7.0);
                drawing.fill_circle(CENTRE, 10.0, palette.given_queen);
            }
        }
        drawing
    }
}

fn draw_queen(drawing: &mut Drawing, scale: f32, body_color: Color, edge_color: Color) {
    let margin = 50.0 * (1.0 - scale);
    if let Some(path) =
        QUEEN_OUTLINE.clone().transform(Transform::from_row(scale, 0.0, 0.0, scale, margin, margin))
    {
        drawing.shapes.push(Shape::Stroke(Outline::Curves(path.clone()), edge_color, 5.0));
        drawing.shapes.push(Shape::Fill(Outline::Curves(path), body_color));
    }
}

/// Parses the first path of an SVG file. Only the commands `M`, `L`, `C` and `Z` are supported.
fn parse_svg_path(svg: &str) -> Option<Path> {
    let mut tokens = svg.split_once(" d=\"")?.1.split('"').next()?.split_whitespace();
    let mut path = PathBuilder::new();
    while let Some(command) = tokens.next() {
        let mut number = || tokens.next()?.parse::<f32>().ok();
        match command {
            "M" => path.move_to(number()?, number()?),
            "L" => path.line_to(number()?, number()?),
            "C" => path.cubic_to(number()?, number()?, number()?, number()?, number()?, number()?),
            "Z" => path.close(),
            _ => return None,
        }
    }
    path.finish()
}
