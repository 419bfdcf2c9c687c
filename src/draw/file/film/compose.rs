//! Lists what one frame shows.

use emath::{Rect, Vec2, vec2};

use super::{
    FrameSize,
    animated_board::AnimatedBoard,
    clip::Clip,
    frame_drawing::{FrameDrawing, Item},
    headline::headline,
    layout::{CellLayout, FrameLayout, scale_of},
    panels::{PanelPainter, draw_gallery},
    script::{Cue, Topic},
    text_box::draw_paragraph,
};
use crate::{
    draw::scene::{BoardArt, Drawing, Font, Layout, Palette, Shape, Theme},
    options::Panels,
    text::{Message, message},
    timeline::Moment,
};

/// The most solutions that the last picture shows.
const MAX_FINAL_SOLUTIONS: u64 = 100;
/// The time in which the last picture's solutions appear, one after another.
const REVEAL_SECONDS: f64 = 1.2;

pub(super) struct Composer {
    /// The frame's size in units.
    size: Vec2,
    scale: f32,
    theme: Theme,
    /// The latest headline and its shapes. Fitting a long caption is too slow to repeat in every frame.
    last_headline: (Message, Vec<Shape>),
}

impl Composer {
    pub(super) fn new(frame: FrameSize, theme: Theme) -> Self {
        let scale = scale_of(frame);
        let size = vec2(frame.width as f32, frame.height as f32) / scale;
        Self { size, scale, theme, last_headline: Default::default() }
    }

    /// Pixels for each unit.
    pub(super) fn scale(&self) -> f32 {
        self.scale
    }

    fn palette(&self) -> &'static Palette {
        self.theme.palette()
    }

    /// The result is complete only if it leaves no lookup of the clip's timelines unanswered.
    pub(super) fn compose(&mut self, clip: &Clip, boards: &[AnimatedBoard], cue: Cue) -> Vec<Item> {
        let background = Drawing::with_background(clip.wording, self.size.into(), self.palette().background);
        let mut frame = FrameDrawing::new(background);
        let layout = FrameLayout::new(self.size, boards.len(), clip.options.panels != Panels::NONE);
        self.draw_headline(&mut frame.drawing, headline(clip, boards, cue.topic), layout.headline);
        for (index, (board, cell)) in boards.iter().zip(&layout.cells).enumerate() {
            let shows_solutions = cue.topic == Topic::End
                && !clip.is_race()
                && board.moment.is_last_step
                && !board.moment.is_solution()
                && !board.moment.is_wrong_step()
                && board.moment.figures.routes > 0;
            if shows_solutions {
                self.draw_solutions(&mut frame.drawing, clip, cell, cue);
            } else {
                self.draw_board(&mut frame, clip, board, cell);
            }
            self.draw_figures(&mut frame.drawing, clip, &board.moment, cell.figures);
            let painter =
                PanelPainter { clip, index, moment: &board.moment, theme: self.theme, scale: self.scale };
            let panels = clip.options.panels;
            for (panel, area) in panels.iter().zip(cell.panel_areas(panels.iter().count())) {
                painter.draw(&mut frame.drawing, panel, area);
            }
        }
        frame.into_items()
    }

    /// Makes the next frame fit its headline again, as it must once a font has arrived.
    pub(super) fn forget_headline(&mut self) {
        self.last_headline = Default::default();
    }

    fn draw_headline(&mut self, drawing: &mut Drawing, headline: Message, area: Rect) {
        if headline != self.last_headline.0 {
            let mut words = Drawing::new(drawing.wording);
            let text = drawing.wording.text(&headline);
            draw_paragraph(&mut words, &text, area, Font::Strong(32.0), self.palette().text);
            self.last_headline = (headline, words.shapes);
        }
        drawing.shapes.extend_from_slice(&self.last_headline.1);
    }

    fn draw_board(&self, frame: &mut FrameDrawing, clip: &Clip, board: &AnimatedBoard, cell: &CellLayout) {
        let palette = self.palette();
        let scene = &board.scene;
        let [left, top, side] =
            scene.board_area_within([cell.board.left(), cell.board.top(), cell.board.width()]);
        let area = Rect::from_min_size([left, top].into(), Vec2::splat(side));
        let squares = Layout::snap_board_to_pixels(area, scene.size.get(), self.scale);
        let square_side = squares.width() / f32::from(scene.size.get());
        let art = BoardArt { scene, palette, corner: squares.min.into(), square_side };
        board.draw(frame, art);
        art.draw_labels(&mut frame.drawing, 1.15);
        // Nobody could read a sentence that changes in every frame.
        if !board.is_too_fast_to_follow {
            let color = if board.moment.is_wrong_step() {
                palette.danger
            } else if scene.is_solved {
                palette.gold
            } else {
                palette.text
            };
            let is_explained_in_headline = board.moment.is_wrong_step() && !clip.is_race();
            let sentence = if is_explained_in_headline {
                message!("film-end-wrong-step")
            } else {
                board.moment.sentence()
            };
            let sentence = frame.drawing.wording.text(&sentence);
            draw_paragraph(&mut frame.drawing, &sentence, cell.sentence, Font::Regular(23.0), color);
        }
    }

    /// Draws the solutions of a finished search in place of its empty board.
    fn draw_solutions(&self, drawing: &mut Drawing, clip: &Clip, cell: &CellLayout, cue: Cue) {
        let timeline = &clip.timelines[0];
        let total = timeline.figures().routes;
        let slot_count = total.min(MAX_FINAL_SOLUTIONS);
        let revealed_count =
            (slot_count as f64 * (cue.topic_seconds / REVEAL_SECONDS).min(1.0)).ceil() as u64;
        let area = cell.board.expand(20.0);
        draw_gallery(drawing, timeline, 1..=revealed_count, slot_count, area, self.palette(), self.scale);
        let sentence = if slot_count < total {
            message!("film-first-solutions", count = slot_count)
        } else {
            message!(
                "film-work-done",
                tests = message!("film-test-count", count = timeline.figures().tested),
                placed = timeline.figures().placed
            )
        };
        let sentence = drawing.wording.text(&sentence);
        draw_paragraph(drawing, &sentence, cell.sentence, Font::Regular(23.0), self.palette().gold);
    }

    fn draw_figures(&self, drawing: &mut Drawing, clip: &Clip, moment: &Moment, area: Rect) {
        let title = &moment.info.title;
        let figures = moment.figures;
        let solutions = message!("solution-count", count = figures.routes);
        let (text, font, color) = if clip.is_race() {
            let text = message!("film-racer-figures", title, solutions, tested = figures.tested);
            (text, Font::Strong(21.0), self.palette().accent)
        } else {
            let text = message!("film-figures", title, solutions, size = moment.size(), step = figures.steps);
            (text, Font::Regular(18.0), self.palette().muted)
        };
        let text = drawing.wording.text(&text);
        draw_paragraph(drawing, &text, area, font, color);
    }
}
