//! Divides the window among the bars, the boards and the panels. On a small screen the board keeps the same size in
//! every mode, whichever panel is open.

mod bare;

use emath::{Rect, Vec2, pos2, vec2};

/// The height above a board for its coordinates.
const COORDINATES_HEIGHT: f32 = 25.0;
/// The gap between a board and the step's sentence below it.
const SENTENCE_GAP: f32 = 9.0;
/// The height of a row of controls.
const BAR_HEIGHT: f32 = 52.0;
/// The width of the two columns of tabs beside a board.
const TABS_WIDTH: f32 = 100.0;

/// Nothing is drawn in a window that is narrower or lower than this.
const MIN_WINDOW_SIDE: f32 = 240.0;
/// The smallest size, in points, to which zooming may reduce the window.
const MIN_ZOOMED_SIZE: Vec2 = vec2(320.0, 300.0);

/// What a layout must leave space for.
#[derive(Clone, Copy)]
pub(crate) struct LayoutNeeds {
    pub is_presenting: bool,
    pub is_bare: bool,
    pub is_race: bool,
    /// Whether there is a search to play, which needs the playback bar.
    pub shows_search: bool,
    /// Whether the counts of free squares are shown below the board.
    pub has_free_counts_below: bool,
    /// Whether a small screen needs space for the panels' tabs, or for a tour's buttons.
    pub has_tabs: bool,
    /// Whether nothing is open beside the board.
    pub has_no_open_panel: bool,
    /// The number of open panels. Only a bare figure makes the board's size depend on it.
    pub panel_count: usize,
    /// Whether the mode has cards beside the board, for which a bare figure must leave space.
    pub has_cards: bool,
    /// Whether a tour's caption is shown, so that a small screen can omit the step's sentence.
    pub has_tour_caption: bool,
    pub is_touch: bool,
}

/// Where each part of the window is.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub top_bar: Rect,
    pub playback_bar: Rect,
    /// The second board is used only in a race.
    pub boards: [BoardLayout; 2],
    /// The area of the panels and cards.
    pub panel_area: Rect,
    /// On a small screen, the fixed place of the panels' tabs or of a tour's buttons: a row, or a column.
    pub tabs: Rect,
    /// The font size of the step's sentence.
    pub sentence_font_size: f32,
    /// Whether the bars are reduced to fit a phone.
    pub has_compact_bars: bool,
    /// Whether the panels and cards are reduced, as well as the bars. In a presentation they are not.
    pub is_small_screen: bool,
    /// Whether controls are enlarged for a finger.
    pub has_large_touch_targets: bool,
    /// Whether the window is large enough to draw anything in.
    pub is_large_enough_to_draw: bool,
}

/// Where one board and the text around it are.
#[derive(Clone, Copy)]
pub(crate) struct BoardLayout {
    /// The area for the strategy and the score in a race.
    pub heading: Rect,
    pub squares: Rect,
    pub sentence: Rect,
}

/// The space that is needed around a board.
#[derive(Clone, Copy)]
struct Margins {
    heading_height: f32,
    /// The width of both sides together: coordinates on the left, and counts of free squares on the right.
    side_labels_width: f32,
    /// The height for the counts of free squares, which are below the board under a scan by columns.
    free_counts_height: f32,
    sentence_height: f32,
}

impl Margins {
    /// The total width and height of the margins.
    fn size(self) -> Vec2 {
        // The counts extend into the gap above the sentence, so keep that gap even without a sentence.
        let height_below = (self.free_counts_height + self.sentence_height.max(SENTENCE_GAP)).max(13.0);
        vec2(self.side_labels_width, self.heading_height + COORDINATES_HEIGHT + height_below)
    }

    /// The largest board that fits in `area` with these margins, centred in it.
    fn fit_board(self, area: Rect) -> BoardLayout {
        let board_side = (area.size() - self.size()).min_elem().max(1.0);
        self.place_board(area.with_min_y(area.center().y - (board_side + self.size().y) / 2.0), board_side)
    }

    /// A board whose sides are `board_side` long, at the top of `area`.
    fn place_board(self, area: Rect, board_side: f32) -> BoardLayout {
        let heading = area.with_max_y(area.top() + self.heading_height);
        let corner = pos2(area.center().x - board_side / 2.0 + 2.0, heading.bottom() + COORDINATES_HEIGHT);
        let free_counts_bottom = corner.y + board_side + self.free_counts_height;
        let sentence = Rect::from_x_y_ranges(
            area.x_range(),
            free_counts_bottom + SENTENCE_GAP..=free_counts_bottom + self.sentence_height,
        );
        BoardLayout { heading, squares: Rect::from_min_size(corner, Vec2::splat(board_side)), sentence }
    }
}

/// The properties of a window's size that choose a layout.
#[derive(Clone, Copy)]
struct ScreenClass {
    has_compact_bars: bool,
    is_small_screen: bool,
    is_portrait: bool,
    is_short_landscape: bool,
}

/// The space for a step's sentence below its board.
#[derive(Clone, Copy)]
struct SentenceSpace {
    font_size: f32,
    text_line_count: f32,
}

impl ScreenClass {
    fn of(size: Vec2, is_presenting: bool) -> Self {
        let has_compact_bars = size.x < 860.0 || size.y < 500.0;
        let is_portrait = size.x < size.y * 1.1;
        Self {
            has_compact_bars,
            is_small_screen: has_compact_bars && !is_presenting,
            is_portrait,
            is_short_landscape: !is_portrait && size.y < 420.0,
        }
    }

    fn playback_bar_height(self, size: Vec2, is_presenting: bool) -> f32 {
        match size.y {
            _ if size.x < 560.0 && (is_presenting || size.y >= 760.0) => 96.0,
            _ if is_presenting || self.has_compact_bars => BAR_HEIGHT,
            ..660.0 => 92.0,
            ..900.0 => 122.0,
            _ => 150.0,
        }
    }

    fn sentence_space(self, LayoutNeeds { is_presenting, is_race, .. }: LayoutNeeds) -> SentenceSpace {
        let space = |font_size, text_line_count| SentenceSpace { font_size, text_line_count };
        if self.is_short_landscape || self.is_small_screen && self.is_portrait && is_race {
            return space(14.0, 0.0);
        }
        if is_race {
            let font_size = if self.has_compact_bars {
                13.0
            } else if is_presenting {
                18.0
            } else {
                15.0
            };
            return space(font_size, 3.0);
        }
        if is_presenting {
            if self.has_compact_bars { space(18.0, 3.0) } else { space(23.0, 2.4) }
        } else if self.has_compact_bars {
            space(14.0, 2.4)
        } else {
            space(17.0, 2.0)
        }
    }

    fn margins(self, needs: LayoutNeeds, sentence_space: SentenceSpace) -> Margins {
        let race_heading_height = if self.is_small_screen || self.is_short_landscape { 66.0 } else { 104.0 };
        Margins {
            heading_height: if needs.is_race { race_heading_height } else { 0.0 },
            side_labels_width: if self.has_compact_bars { 42.0 } else { 60.0 },
            free_counts_height: if needs.has_free_counts_below { 18.0 } else { 0.0 },
            sentence_height: if sentence_space.text_line_count == 0.0 {
                0.0
            } else {
                sentence_space.font_size * 1.25 * sentence_space.text_line_count + 12.0
            },
        }
    }
}

impl Layout {
    /// The UI scale. A presentation, or a very large window, is laid out as a smaller one and enlarged to fit.
    pub(crate) fn zoom(window: Vec2, is_presenting: bool, zoom_percent: u16) -> f32 {
        let max_unzoomed_size = if is_presenting { vec2(760.0, 555.0) } else { vec2(1700.0, 1000.0) };
        let automatic_zoom = ((window / max_unzoomed_size).min_elem().max(1.0) * 8.0).floor() / 8.0;
        let requested_zoom = automatic_zoom * f32::from(zoom_percent) / 100.0;
        // Limit the zoom, so that the controls to undo it always fit.
        let max_zoom = (window.min_elem() / MIN_ZOOMED_SIZE.y).min(window.x / MIN_ZOOMED_SIZE.x).max(1.0);
        requested_zoom.min(max_zoom)
    }

    /// The largest board within `available_area` whose squares are a whole number of pixels wide.
    pub(crate) fn snap_board_to_pixels(available_area: Rect, board_size: u8, pixels_per_point: f32) -> Rect {
        let board_size = f32::from(board_size);
        let side = Vec2::splat(
            (available_area.width() * pixels_per_point / board_size).floor().max(1.0) * board_size
                / pixels_per_point,
        );
        Rect::from_min_size(
            ((available_area.center() - side / 2.0) * pixels_per_point).round() / pixels_per_point,
            side,
        )
    }

    pub(crate) fn new(window: Rect, needs: LayoutNeeds) -> Self {
        if needs.is_bare {
            return Self::of_bare_figure(window, needs);
        }
        let LayoutNeeds { is_presenting, is_race, .. } = needs;
        let screen = ScreenClass::of(window.size(), is_presenting);
        let ScreenClass { has_compact_bars, is_small_screen, is_portrait, is_short_landscape } = screen;
        let top_bar_height = if is_presenting {
            0.0
        } else if has_compact_bars {
            48.0
        } else {
            BAR_HEIGHT
        };
        let playback_bar_height = screen.playback_bar_height(window.size(), is_presenting);
        let shown_playback_bar_height =
            if is_presenting || needs.shows_search { playback_bar_height } else { 0.0 };
        let (top_bar, rest) = window.split_top_bottom_at_y(window.top() + top_bar_height);
        let (body, playback_bar) = rest.split_top_bottom_at_y(window.bottom() - shown_playback_bar_height);
        let body = body.shrink(if has_compact_bars { 6.0 } else { 10.0 });
        let sentence_space = screen.sentence_space(needs);
        let margins = screen.margins(needs, sentence_space);
        let mut layout = Self {
            top_bar,
            playback_bar,
            boards: [margins.fit_board(body); 2],
            panel_area: Rect::NOTHING,
            tabs: Rect::NOTHING,
            sentence_font_size: sentence_space.font_size,
            has_compact_bars,
            is_small_screen,
            has_large_touch_targets: needs.is_touch || is_small_screen,
            is_large_enough_to_draw: window.size().min_elem() >= MIN_WINDOW_SIDE,
        };
        let has_tabs = is_small_screen && needs.has_tabs;
        // A small screen sizes the board by the body's height during playback, so that no mode resizes the board.
        let body_height_in_playback = body.height() + shown_playback_bar_height - playback_bar_height;
        if is_race {
            layout.arrange_race(body, margins, is_portrait, is_presenting);
        } else if is_presenting && needs.has_no_open_panel && !is_short_landscape {
            return layout;
        } else if is_portrait {
            layout.arrange_portrait(body, margins, body_height_in_playback, has_tabs, needs);
        } else {
            layout.arrange_landscape(
                body,
                margins,
                if is_small_screen { body_height_in_playback } else { body.height() },
            );
        }
        if has_tabs && !layout.tabs.is_positive() {
            (layout.tabs, layout.panel_area) = if is_short_landscape && !is_race {
                let (panel_area, tabs) =
                    layout.panel_area.split_left_right_at_x(layout.panel_area.right() - TABS_WIDTH);
                (tabs, panel_area.with_max_x(panel_area.right() - 6.0))
            } else {
                let (tabs, panel_area) =
                    layout.panel_area.split_top_bottom_at_y(layout.panel_area.top() + 44.0);
                (tabs, panel_area.with_min_y(panel_area.top() + 4.0))
            };
        }
        if is_short_landscape && !is_race && !needs.has_tour_caption {
            let (sentence, panel_area) =
                layout.panel_area.split_top_bottom_at_y(layout.panel_area.top() + 40.0);
            layout.boards[0].sentence = sentence;
            layout.panel_area = panel_area;
        }
        layout
    }

    /// Portrait: the board is above the panels. The tabs go beside the board if that makes it larger.
    fn arrange_portrait(
        &mut self,
        body: Rect,
        margins: Margins,
        body_height: f32,
        has_tabs: bool,
        needs: LayoutNeeds,
    ) {
        let available_size =
            vec2(body.width(), body_height) - margins.size() + vec2(0.0, margins.free_counts_height);
        let board_side_above_tabs =
            (available_size - vec2(0.0, 48.0 + (0.3 * body_height).max(150.0))).min_elem();
        let board_side_beside_tabs =
            (available_size - vec2(TABS_WIDTH, (0.3 * body_height).max(130.0))).min_elem();
        let board_side = board_side_above_tabs.max(board_side_beside_tabs).max(0.25 * body_height);
        let mut board_layout = margins.place_board(body, board_side);
        if has_tabs && board_side_beside_tabs > board_side_above_tabs {
            let (board_area, tabs) = body.split_left_right_at_x(body.right() - TABS_WIDTH);
            board_layout.squares = margins.place_board(board_area, board_side).squares;
            self.tabs = tabs
                .with_min_x(tabs.left() + 6.0)
                .with_max_y(board_layout.squares.bottom().max(tabs.top() + 182.0));
            board_layout.sentence = board_layout
                .sentence
                .translate(vec2(0.0, self.tabs.bottom() - board_layout.squares.bottom()));
        }
        if self.is_small_screen && needs.has_tour_caption {
            board_layout.sentence.max.y = board_layout.sentence.top() + 3.0;
        }
        self.boards[0] = board_layout;
        self.panel_area = body.with_min_y(board_layout.sentence.bottom());
    }

    /// Landscape: the board is to the left of the panels.
    fn arrange_landscape(&mut self, body: Rect, margins: Margins, body_height: f32) {
        let min_panel_width = (body.width() * 0.44).clamp(250.0, 640.0);
        let board_area_width = (body_height + 10.0 - margins.size().y + margins.side_labels_width)
            .min(body.width() - min_panel_width)
            .max(body.width() * 0.25);
        let (board_area, panel_area) = body.split_left_right_at_x(body.left() + board_area_width);
        self.boards[0] = margins.fit_board(board_area.expand2(vec2(0.0, 5.0)));
        self.panel_area = panel_area.with_min_x(panel_area.left() + 4.0);
    }

    /// In portrait, the two boards are side by side above the panels. In landscape, the panels are between them.
    fn arrange_race(&mut self, body: Rect, margins: Margins, is_portrait: bool, is_presenting: bool) {
        if is_portrait {
            let (left, right) = body.split_left_right_at_fraction(0.5);
            let board_side = (left.width() - margins.side_labels_width)
                .min(0.6 * body.height() - margins.size().y)
                .max(40.0);
            self.boards = [left, right].map(|area| margins.place_board(area, board_side));
            self.panel_area = body.with_min_y(body.top() + board_side + margins.size().y);
        } else {
            let width_fraction = if is_presenting { 0.29 } else { 0.31 };
            let board_area_width = (width_fraction * body.width())
                .min(body.height() - margins.size().y + margins.side_labels_width)
                .max(150.0);
            let board_areas = [
                body.with_max_x(body.left() + board_area_width),
                body.with_min_x(body.right() - board_area_width),
            ];
            self.boards = board_areas.map(|area| margins.fit_board(area));
            self.panel_area = body.shrink2(vec2(board_area_width + 4.0, 0.0));
        }
    }
}
