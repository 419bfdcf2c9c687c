//! One solution in the gallery.

use bevy_egui::egui::{Align2, Painter, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::{
    app::{
        model::BoardModel,
        overlay::{
            paint,
            theme::{ColorExt, palette, regular_font},
            widgets::{caption, text_of},
        },
    },
    draw::{Color, Scene},
    puzzle::{Square, Symmetry},
    search::{Class, Goal, Member, Route},
    text::{Message, message},
    timeline::Timeline,
};

pub(super) struct SolutionPicture<'a> {
    queens: &'a [Square],
    /// The solution's number, once that has been looked up.
    number: Option<u64>,
    /// The place in the search where this solution is found.
    pub goal: Goal,
    /// The symmetry that turns this solution into the first member of its symmetry class, and that member's queens.
    /// `None` for the first member, and for a solution that is not shown in a class.
    symmetry_to_first: Option<(Symmetry, &'a [Square])>,
}

impl<'a> SolutionPicture<'a> {
    pub(super) fn of_route(route: &'a Route) -> Self {
        Self {
            queens: route.queens(),
            number: Some(route.number()),
            goal: Goal::Route(route.number()),
            symmetry_to_first: None,
        }
    }

    pub(super) fn of_class_member(member: &'a Member, class: &'a Class, timeline: &Timeline) -> Self {
        // The step that reports a solution is child 0 of the solution's node.
        let goal = Goal::Enter([&member.path[..], &[0]].concat());
        let step_summary =
            timeline.is_goal_known(&goal).then(|| timeline.lookups.step_summary(&goal)).flatten();
        Self {
            queens: &member.queens,
            number: step_summary.map(|summary| summary.figures.routes),
            goal,
            symmetry_to_first: (member.to_first != Symmetry::Identity)
                .then(|| (member.to_first, class.first().queens())),
        }
    }

    /// Whether this solution is on the board now.
    pub(super) fn is_current(&self, board: BoardModel) -> bool {
        board.moment.is_solution()
            && board.moment.placed_queens.iter().all(|queen| self.queens.contains(queen))
    }

    /// Whether the search has started, and has yet to find this solution.
    fn is_still_to_be_found(&self, board: BoardModel) -> bool {
        board.moment.step() > 0 && !board.timeline.has_reached(&self.goal)
    }

    fn number_label(&self) -> Message {
        self.number.map_or(Message::verbatim("…"), Message::verbatim)
    }

    pub(super) fn name(&self, board: BoardModel) -> Message {
        message!(
            "gallery-solution",
            number = self.number_label(),
            is_ahead = self.is_still_to_be_found(board)
        )
    }

    pub(super) fn description(&self, board: BoardModel) -> Message {
        let queens = scene_of(board, self.queens).in_words();
        match self.symmetry_to_first {
            Some((symmetry, _)) => {
                message!("gallery-member-spoken", queens, instruction = symmetry.instruction())
            }
            None => queens,
        }
    }

    /// Paints the board and its labels in `cell`, and returns the board's rectangle.
    pub(super) fn paint(
        &self,
        ui: &Ui,
        painter: &Painter,
        board: BoardModel,
        cell: Rect,
        is_hovered: bool,
    ) -> Rect {
        let palette = palette(ui);
        let is_current = self.is_current(board);
        let is_still_to_be_found = self.is_still_to_be_found(board);
        let board_area = Rect::from_min_size(cell.min, Vec2::splat(cell.width())).shrink(4.0);
        let paint_board =
            if is_still_to_be_found && !is_hovered { paint::faded_board } else { paint::small_board };
        let rect = paint_board(ui, painter, &scene_of(board, self.queens), board_area);
        if is_current || is_hovered {
            let color = if is_current { palette.solved_gold } else { palette.accent };
            painter.rect_stroke(rect, 3, color.stroke(2.5), StrokeKind::Outside);
        }
        let paint_label = |label: Message, offset_below_board, color: Color| {
            painter.text(
                rect.center_bottom() + vec2(0.0, offset_below_board),
                Align2::CENTER_CENTER,
                text_of(ui, &label),
                regular_font(11.0),
                color.color32(),
            );
        };
        let number_color = match (is_current, is_still_to_be_found) {
            (true, _) => palette.gold,
            (false, true) => palette.muted,
            (false, false) => palette.text,
        };
        paint_label(self.number_label(), 10.0, number_color);
        if let Some((symmetry, _)) = self.symmetry_to_first {
            paint_label(short_symmetry_name(symmetry), 22.0, palette.muted);
        }
        rect
    }

    /// Shows a tooltip with this solution beside the first member of its symmetry class, unless it is that member.
    pub(super) fn show_symmetry_tooltip(&self, response: &Response, board: BoardModel) {
        let Some((symmetry, first_queens)) = self.symmetry_to_first else { return };
        let small_board = |ui: &mut Ui, queens| {
            let rect = ui.allocate_exact_size(Vec2::splat(128.0), Sense::hover()).0;
            paint::small_board(ui, ui.painter(), &scene_of(board, queens), rect);
        };
        response.clone().on_hover_ui_at_pointer(|ui| {
            ui.horizontal(|ui| {
                small_board(ui, self.queens);
                ui.label("→");
                small_board(ui, first_queens);
            });
            caption(ui, message!("gallery-member", instruction = symmetry.instruction()));
        });
    }
}

fn scene_of(board: BoardModel, queens: &[Square]) -> Scene {
    Scene::of_queens(board.moment.board(), queens).without_attacks()
}

fn short_symmetry_name(symmetry: Symmetry) -> Message {
    match symmetry {
        Symmetry::TurnRight => message!("gallery-turn-right"),
        Symmetry::HalfTurn => message!("gallery-half-turn"),
        Symmetry::TurnLeft => message!("gallery-turn-left"),
        Symmetry::MirrorAcross => message!("gallery-mirror-across"),
        Symmetry::MirrorDown => message!("gallery-mirror-down"),
        Symmetry::MirrorFalling => message!("gallery-mirror-falling"),
        Symmetry::MirrorRising => message!("gallery-mirror-rising"),
        Symmetry::Identity => Message::default(),
    }
}
