//! Icons, drawn as lines and polygons on a grid from −8 to 8.

use bevy_egui::egui::{Painter, Pos2, Shape, Stroke, vec2};

use crate::{app::overlay::theme::ColorExt, draw::Color};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Play,
    Pause,
    StepForward,
    StepBack,
    NextSolution,
    PreviousSolution,
    Restart,
    StepOver,
    StepOut,
    Backtrack,
    Undo,
    Redo,
    Plus,
    Minus,
    ZoomIn,
    ZoomOut,
    ChevronDown,
    Close,
    CheckMark,
    More,
    Menu,
    Settings,
    Help,
    Info,
    Share,
    Export,
    Presentation,
    Copy,
    ZoomToFit,
    Enlarge,
    Speed,
    Flag,
}

/// Draws in an icon's grid coordinates.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    /// egui points per grid unit, in x and y. The x scale is negative for a mirrored icon.
    scale: [f32; 2],
    stroke: Stroke,
}

impl Pen<'_> {
    fn to_screen(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.centre + vec2(x * self.scale[0], y * self.scale[1])
    }

    fn line(&self, points: &[[f32; 2]]) {
        self.painter.line(points.iter().map(|&point| self.to_screen(point)).collect(), self.stroke);
    }

    /// Fills a convex polygon. The corners must go clockwise, as egui's anti-aliasing requires.
    fn fill(&self, corners: &[[f32; 2]]) {
        let mut points: Vec<Pos2> = corners.iter().map(|&corner| self.to_screen(corner)).collect();
        if self.scale[0] < 0.0 {
            points.reverse();
        }
        self.painter.add(Shape::convex_polygon(points, self.stroke.color, Stroke::NONE));
    }

    /// Fills a rectangle that is centred vertically.
    fn vertical_bar(&self, left: f32, right: f32, half_height: f32) {
        self.fill(&[[left, -half_height], [right, -half_height], [right, half_height], [left, half_height]]);
    }

    fn dot(&self, centre: [f32; 2], radius: f32) {
        self.painter.circle_filled(self.to_screen(centre), radius * self.scale[1], self.stroke.color);
    }

    /// Draws an arc between two angles, in degrees clockwise from three o'clock.
    fn arc(&self, [x, y]: [f32; 2], radius: f32, start_degrees: f32, end_degrees: f32) {
        let angle = |segment: u8| {
            (start_degrees + (end_degrees - start_degrees) * f32::from(segment) / 16.0).to_radians()
        };
        self.line(
            &(0..=16)
                .map(|segment| [x + radius * angle(segment).cos(), y + radius * angle(segment).sin()])
                .collect::<Vec<_>>(),
        );
    }
}

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, size: f32, color: Color) {
        let is_mirrored = matches!(self, Self::StepBack | Self::PreviousSolution | Self::Redo);
        let scale = size / 16.0;
        let pen = Pen {
            painter,
            centre,
            scale: [if is_mirrored { -scale } else { scale }, scale],
            stroke: color.stroke(1.7),
        };
        match self {
            Self::Play => pen.fill(&[[-4.5, -7.0], [7.5, 0.0], [-4.5, 7.0]]),
            Self::Pause => {
                for left in [-5.5, 1.7] {
                    pen.vertical_bar(left, left + 3.8, 6.5);
                }
            }
            Self::StepForward | Self::StepBack => {
                pen.fill(&[[-6.0, -6.5], [3.5, 0.0], [-6.0, 6.5]]);
                pen.vertical_bar(4.0, 6.3, 6.5);
            }
            Self::NextSolution | Self::PreviousSolution => {
                pen.line(&[[-9.0, -4.5], [-4.5, 0.0], [-9.0, 4.5]]);
                pen.fill(&[[4.0, -6.0], [10.0, 0.0], [4.0, 6.0], [-2.0, 0.0]]);
            }
            Self::Restart => {
                pen.arc([0.0, 0.3], 6.3, -145.0, 165.0);
                pen.fill(&[[-7.6, -7.0], [-1.8, -1.4], [-7.6, -1.0]]);
            }
            Self::StepOver => {
                pen.arc([0.0, 2.0], 6.8, 180.0, 335.0);
                pen.fill(&[[8.6, -3.4], [8.2, 3.0], [2.8, -0.4]]);
                pen.dot([0.0, 4.5], 2.1);
            }
            Self::StepOut => {
                pen.line(&[[0.0, 1.5], [0.0, -5.0]]);
                pen.fill(&[[0.0, -8.5], [4.2, -3.2], [-4.2, -3.2]]);
                pen.dot([0.0, 5.5], 2.1);
            }
            Self::Backtrack | Self::Undo | Self::Redo => {
                pen.line(&[[-4.0, -3.0], [2.0, -3.0]]);
                pen.arc([2.0, 1.5], 4.5, -90.0, 90.0);
                pen.line(&[[2.0, 6.0], [-3.0, 6.0]]);
                pen.fill(&[[-8.0, -3.0], [-2.8, -7.0], [-2.8, 1.0]]);
            }
            Self::Plus => {
                pen.line(&[[-5.0, 0.0], [5.0, 0.0]]);
                pen.line(&[[0.0, -5.0], [0.0, 5.0]]);
            }
            Self::Minus => pen.line(&[[-5.0, 0.0], [5.0, 0.0]]),
            Self::ZoomIn | Self::ZoomOut => {
                pen.arc([-1.5, -1.5], 6.0, 0.0, 360.0);
                pen.line(&[[3.0, 3.0], [7.5, 7.5]]);
                pen.line(&[[-4.3, -1.5], [1.3, -1.5]]);
                if self == Self::ZoomIn {
                    pen.line(&[[-1.5, -4.3], [-1.5, 1.3]]);
                }
            }
            Self::ChevronDown => pen.line(&[[-5.5, -2.5], [0.0, 3.0], [5.5, -2.5]]),
            Self::Close => {
                for y in [-5.0, 5.0] {
                    pen.line(&[[-5.0, y], [5.0, -y]]);
                }
            }
            Self::CheckMark => pen.line(&[[-6.0, 0.5], [-2.0, 4.5], [6.0, -4.5]]),
            Self::More => {
                for x in [-6.0, 0.0, 6.0] {
                    pen.dot([x, 0.0], 1.7);
                }
            }
            Self::Menu => {
                for y in [-5.5, 0.0, 5.5] {
                    pen.line(&[[-7.5, y], [7.5, y]]);
                }
            }
            Self::Settings => {
                for (y, knob_x) in [(-5.0, 3.0), (0.0, -3.5), (5.0, 1.5)] {
                    pen.line(&[[-7.5, y], [7.5, y]]);
                    pen.dot([knob_x, y], 2.3);
                }
            }
            Self::Help => {
                pen.arc([0.0, -3.2], 3.8, 180.0, 420.0);
                pen.line(&[[1.9, 0.1], [0.0, 1.5], [0.0, 3.4]]);
                pen.dot([0.0, 6.5], 1.3);
            }
            Self::Info => {
                pen.arc([0.0, 0.0], 7.5, 0.0, 360.0);
                pen.dot([0.0, -3.4], 1.2);
                pen.line(&[[0.0, -0.8], [0.0, 4.2]]);
            }
            Self::Share => {
                let points = [[5.0, -5.3], [-5.0, 0.0], [5.0, 5.3]];
                pen.line(&points);
                for point in points {
                    pen.dot(point, 2.5);
                }
            }
            Self::Export => {
                pen.line(&[[0.0, -7.5], [0.0, 2.0]]);
                pen.line(&[[-4.0, -1.5], [0.0, 2.5], [4.0, -1.5]]);
                pen.line(&[[-7.0, 3.0], [-7.0, 6.8], [7.0, 6.8], [7.0, 3.0]]);
            }
            Self::Presentation => {
                pen.line(&[
                    [0.0, 3.5],
                    [-7.5, 3.5],
                    [-7.5, -6.5],
                    [7.5, -6.5],
                    [7.5, 3.5],
                    [0.0, 3.5],
                    [0.0, 7.0],
                ]);
                pen.line(&[[-4.0, 7.0], [4.0, 7.0]]);
            }
            Self::Copy => {
                pen.line(&[[2.0, -2.5], [6.5, -2.5], [6.5, 6.5], [-2.5, 6.5], [-2.5, -2.5], [2.0, -2.5]]);
                pen.line(&[[-6.5, 3.0], [-6.5, -6.5], [3.0, -6.5]]);
            }
            Self::ZoomToFit => {
                for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
                    pen.line(&[[2.5 * x, 6.5 * y], [6.5 * x, 6.5 * y], [6.5 * x, 2.5 * y]]);
                }
            }
            Self::Enlarge => {
                for sign in [1.0, -1.0] {
                    pen.line(&[
                        [1.5 * sign, -6.5 * sign],
                        [6.5 * sign, -6.5 * sign],
                        [6.5 * sign, -1.5 * sign],
                    ]);
                    pen.line(&[[1.8 * sign, -1.8 * sign], [6.0 * sign, -6.0 * sign]]);
                }
            }
            Self::Flag => {
                pen.line(&[[-5.0, -7.5], [-5.0, 7.5]]);
                pen.fill(&[[-5.0, -7.5], [7.0, -3.0], [-5.0, 1.5]]);
            }
            Self::Speed => {
                pen.arc([0.0, 2.0], 7.5, 150.0, 390.0);
                pen.line(&[[0.0, 2.5], [3.5, -2.0]]);
                pen.dot([0.0, 2.5], 1.9);
            }
        }
    }
}
