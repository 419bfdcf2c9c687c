//! The layout of a bare figure: one row of controls, and the boards in all the space that its panels and cards leave.

use emath::{Rect, vec2};

use super::{BoardLayout, Layout, LayoutNeeds, MIN_WINDOW_SIDE, Margins, ScreenClass};

const CONTROLS_HEIGHT: f32 = 48.0;
const TOUR_BUTTONS_HEIGHT: f32 = 44.0;
const GAP: f32 = 4.0;

/// The width that a sentence has beside its board.
const MIN_WIDTH_OF_SENTENCE_BESIDE: f32 = 120.0;
const MAX_WIDTH_OF_SENTENCE_BESIDE: f32 = 340.0;
/// A sentence goes beside its board only if the board then grows by this factor.
const MIN_GAIN_FROM_SENTENCE_BESIDE: f32 = 1.2;
/// A race leaves out its sentences if its boards would otherwise be smaller than this.
const MIN_BOARD_SIDE: f32 = 56.0;

/// The space that a board and its sentence keep from the panels to their right, and from the panels below them.
const MIN_BOARD_AREA_WIDTH: f32 = 260.0;
const MIN_BOARD_AREA_HEIGHT: f32 = 130.0;

impl Layout {
    pub(super) fn of_bare_figure(window: Rect, needs: LayoutNeeds) -> Self {
        let is_presenting = false;
        let is_small_screen = ScreenClass::of(window.size(), is_presenting).is_small_screen;
        let sizing = Sizing::new(needs, is_small_screen, window.width());
        let controls_height = if needs.shows_search { CONTROLS_HEIGHT } else { 0.0 };
        let (body, playback_bar) = window.split_top_bottom_at_y(window.bottom() - controls_height);
        let body = body.shrink(if is_small_screen { GAP } else { 10.0 });

        let (boards_area, mut panel_area) = if needs.has_tabs {
            // A stop with questions has no controls. It is divided as if it had, so that the tour's buttons stay put.
            let bottom_with_controls = body.bottom() + controls_height - CONTROLS_HEIGHT;
            let (boards_area, panel_area) =
                sizing.split_off_panel_area(body.with_max_y(bottom_with_controls));
            (boards_area, panel_area.with_max_y(body.bottom()))
        } else if needs.has_cards || needs.panel_count > 0 {
            sizing.split_off_panel_area(body)
        } else {
            (body, Rect::NOTHING)
        };
        let mut tabs = Rect::NOTHING;
        if needs.has_tabs && is_small_screen {
            tabs = panel_area.with_max_y(panel_area.top() + TOUR_BUTTONS_HEIGHT);
            panel_area.set_top(tabs.bottom() + GAP);
        }
        Self {
            top_bar: window.with_max_y(window.top()),
            playback_bar,
            boards: sizing.area_of_each_board(boards_area).map(|area| sizing.fit_board_and_sentence(area)),
            panel_area,
            tabs,
            sentence_font_size: sizing.sentence_font_size,
            has_compact_bars: is_small_screen,
            is_small_screen,
            has_large_touch_targets: needs.is_touch || is_small_screen,
            is_large_enough_to_draw: window.size().min_elem() >= MIN_WINDOW_SIDE,
        }
    }
}

/// What the sizes of a bare figure's parts depend on.
#[derive(Clone, Copy)]
struct Sizing {
    needs: LayoutNeeds,
    is_small_screen: bool,
    sentence_font_size: f32,
}

impl Sizing {
    fn new(needs: LayoutNeeds, is_small_screen: bool, window_width: f32) -> Self {
        let sentence_font_size = match (is_small_screen, needs.is_race) {
            (true, false) if window_width >= 400.0 => 14.0,
            (true, _) => 13.0,
            (false, true) => 15.0,
            (false, false) => 17.0,
        };
        Self { needs, is_small_screen, sentence_font_size }
    }

    /// The margins of a board in an area of this width. A narrow area breaks the sentence into more lines.
    fn margins(self, area_width: f32) -> Margins {
        let text_line_count = match area_width {
            ..200.0 => 4.0,
            ..400.0 => 3.0,
            _ => 2.4,
        };
        let race_heading_height = if self.is_small_screen { 44.0 } else { 82.0 };
        Margins {
            heading_height: if self.needs.is_race { race_heading_height } else { 0.0 },
            side_labels_width: if self.is_small_screen { 42.0 } else { 60.0 },
            free_counts_height: if self.needs.has_free_counts_below { 18.0 } else { 0.0 },
            sentence_height: self.sentence_font_size * 1.25 * text_line_count + 12.0,
        }
    }

    /// Returns the area of the boards, and that of the panels and cards: to their right if `body` is wide, and
    /// otherwise below them.
    fn split_off_panel_area(self, body: Rect) -> (Rect, Rect) {
        let LayoutNeeds { is_race, has_cards, panel_count, .. } = self.needs;
        let board_count: f32 = if is_race { 2.0 } else { 1.0 };
        let max_fraction_for_boards: f32 = match panel_count {
            _ if is_race => 0.62,
            _ if has_cards => 0.5,
            ..=2 => 0.55,
            _ => 0.42,
        };
        let margins = self.margins(body.width() / board_count).size();
        let min_width_for_columns: f32 = if is_race { 720.0 } else { 460.0 };
        if body.width() >= min_width_for_columns.max(1.1 * body.height()) {
            let wanted_width =
                board_count * (body.height() - margins.y + margins.x).max(MIN_BOARD_AREA_WIDTH);
            let width = wanted_width.min(max_fraction_for_boards * body.width());
            let (boards_area, panel_area) = body.split_left_right_at_x(body.left() + width);
            (boards_area, panel_area.with_min_x(panel_area.left() + GAP))
        } else {
            let wanted_height = body.width() / board_count - margins.x + margins.y;
            let height =
                wanted_height.min(max_fraction_for_boards * body.height()).max(MIN_BOARD_AREA_HEIGHT);
            let (boards_area, panel_area) = body.split_top_bottom_at_y(body.top() + height);
            (boards_area, panel_area.with_min_y(panel_area.top() + GAP))
        }
    }

    fn area_of_each_board(self, area: Rect) -> [Rect; 2] {
        if !self.needs.is_race {
            [area; 2]
        } else if area.height() > 1.5 * area.width() {
            area.split_top_bottom_at_fraction(0.5).into()
        } else {
            area.split_left_right_at_fraction(0.5).into()
        }
    }

    /// The largest board in `area`, with its sentence under it or, in a low area, beside it.
    fn fit_board_and_sentence(self, area: Rect) -> BoardLayout {
        let margins = self.margins(area.width());
        let margins_without_sentence = Margins { sentence_height: 0.0, ..margins };
        let side_above_sentence = (area.size() - margins.size()).min_elem();
        let size_beside_sentence = area.size() - vec2(MIN_WIDTH_OF_SENTENCE_BESIDE, 0.0);
        let side_beside_sentence = (size_beside_sentence - margins_without_sentence.size()).min_elem();
        if side_beside_sentence > MIN_BOARD_SIDE.max(MIN_GAIN_FROM_SENTENCE_BESIDE * side_above_sentence) {
            place_board_beside_sentence(area, margins_without_sentence, side_beside_sentence)
        } else if self.needs.is_race && side_above_sentence < MIN_BOARD_SIDE {
            margins_without_sentence.fit_board(area)
        } else {
            margins.fit_board(area)
        }
    }
}

/// A board whose sides are `board_side` long, and its sentence to the right. The pair is centred in `area`.
fn place_board_beside_sentence(area: Rect, margins: Margins, board_side: f32) -> BoardLayout {
    let board_area_width = board_side + margins.side_labels_width;
    let pair_width = area.width().min(board_area_width + MAX_WIDTH_OF_SENTENCE_BESIDE);
    let pair_area = Rect::from_center_size(area.center(), vec2(pair_width, area.height()));
    let (board_area, sentence_area) = pair_area.split_left_right_at_x(pair_area.left() + board_area_width);
    let BoardLayout { heading, squares, .. } = margins.fit_board(board_area);
    BoardLayout {
        heading: heading.with_max_x(pair_area.right()),
        squares,
        sentence: sentence_area.with_min_y(squares.top()),
    }
}
