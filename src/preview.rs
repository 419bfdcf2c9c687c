//! A link's board and sentence, for a page to show while the engine downloads, or where it cannot run. The board is
//! drawn exactly where the app will put it.

use emath::{Pos2, Rect, Vec2};

use crate::{
    draw::{Anchor, BoardArt, Drawing, Font, Layout, LayoutNeeds, Palette, Scene, Svg, Theme},
    options::{Fields, Key, Options, Panels, clamp_zoom_percent, stored_value},
    puzzle::{Notation, Scan},
    search::{BoardSetup, Goal, Search},
    text::{Locale, Message, Named, Wording, message},
    timeline::{exercise_questions, moment_of_search, welcome},
};

/// How much searching [`Preview::advance`] does at a time. It takes a few milliseconds.
const SEARCH_COST_PER_SLICE: u64 = 400_000;
/// The gaps from the side area to the window's right edge (`x`) and to the top bar (`y`).
const SIDE_AREA_MARGIN: Vec2 = Vec2::new(6.0, 8.0);
/// The height of one line of text. The sentence's area under the board is used only if it is taller.
const SENTENCE_LINE_HEIGHT: f32 = 20.0;

/// The search that a link opens, at the step that the user has moved it to.
pub struct Preview {
    options: Options,
    /// The caption of the tour's stop, if the link opens a tour.
    tour_caption: Option<Message>,
    search: Search,
    /// The goal being sought, or `None` once it is reached.
    goal: Option<Goal>,
    has_user_changed_step: bool,
    /// The theme that the user has chosen, or `None` to follow the system.
    theme: Option<Theme>,
    wording: Wording,
    zoom_percent: u16,
}

/// The page's window, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Screen {
    /// The window's width and height.
    pub size: [f32; 2],
    /// The number of device pixels in one CSS pixel.
    pub density: f32,
    /// Whether the system's theme is light.
    pub prefers_light: bool,
    /// Whether the main pointer is a finger.
    pub is_touch: bool,
}

/// What to show, for a whole window.
pub struct PreviewFrame {
    /// The top bar, the playback bar and the board.
    pub svg: String,
    /// Whether the light theme is used.
    pub is_light: bool,
    /// The sentence's left, top, width and height.
    pub sentence_bounds: [f32; 4],
    /// The left, top, width and height of the area beside the board, where the page puts its buttons.
    pub side_bounds: [f32; 4],
    /// The sentence's font size.
    pub sentence_size: f32,
    /// Whether the page's buttons go in a bare figure's row of controls, which `side_bounds` then gives.
    pub has_buttons_in_bar: bool,
}

impl Preview {
    /// Opens `link` with the stored `preferences`. Returns `None` for a link that needs the app: a program, boards
    /// to check, an exercise that has answers, or a position in a form that the app does not write.
    ///
    /// The page chooses the language, and passes its `messages` unless it is English.
    pub fn new(link: &str, preferences: &str, language: &str, messages: Option<&str>) -> Option<Self> {
        let locale = Locale::matching(language).unwrap_or_default();
        if let Some(messages) = messages {
            locale.set_messages(messages);
        }
        let (mut options, problems) = Fields::from_link(link).resolve();
        if problems.iter().any(|problem| matches!(problem.key, Key::Position | Key::Start | Key::Tour)) {
            return None;
        }
        let mut tour_caption = None;
        if let Some(tour_position) = options.tour.clone() {
            let stop = &tour_position.tour.stops()[tour_position.stop_index];
            tour_caption = Some(stop.caption.clone());
            if !tour_position.has_view_changed {
                let stop_options = Options {
                    presentation_mode: options.presentation_mode || stop.options.presentation_mode,
                    notation: stop.options.notation.or(options.notation),
                    ..stop.options.clone()
                };
                options = stop_options.with_bare(options.is_bare);
            }
        }
        let has_answers = options.exercise.as_ref().is_some_and(|exercise| !exercise.answers.is_empty());
        if options.own_work.is_some() || options.checked_boards.is_some() || has_answers {
            return None;
        }
        let preference = |key| stored_value(preferences, key);
        let notation = options.notation.or(Notation::from_name(preference("notation")).ok());
        Some(Self {
            search: Search::new(options.setup.clone()),
            goal: options.draft_board.is_none().then_some(Goal::Step(options.step)),
            has_user_changed_step: false,
            theme: Theme::from_name(preference("theme")).ok(),
            wording: Wording {
                locale: locale.or_english_until_loaded(),
                notation: notation.unwrap_or_default(),
            },
            zoom_percent: clamp_zoom_percent(preference("zoom").parse().unwrap_or(100)),
            tour_caption,
            options,
        })
    }

    /// Seeks towards the wanted step for one slice of time. Returns whether that step is reached.
    pub fn advance(&mut self) -> bool {
        if self.goal.as_ref().is_some_and(|goal| self.search.approach(goal, SEARCH_COST_PER_SLICE)) {
            self.goal = None;
        }
        self.goal.is_none()
    }

    /// Whether the preview shows a plain search, and not an edited board, an exercise, a race or a tour.
    pub fn can_step(&self) -> bool {
        let Options { draft_board, exercise, rival_strategy, .. } = &self.options;
        draft_board.is_none() && exercise.is_none() && rival_strategy.is_none() && self.tour_caption.is_none()
    }

    /// Whether the link is that of a bare figure.
    pub fn is_bare(&self) -> bool {
        self.options.is_bare
    }

    /// Takes or undoes one step, within a bare figure's stretch.
    pub fn take_step(&mut self, is_forward: bool) {
        let step = self.search.step();
        let stretch = self.options.stretch();
        let stays_in_stretch =
            stretch.is_none_or(|stretch| if is_forward { step < stretch.last } else { step > stretch.first });
        if self.can_step() && self.goal.is_none() && stays_in_stretch {
            self.has_user_changed_step |= if is_forward { self.search.forward() } else { self.search.back() };
        }
    }

    /// Makes the next solution the step that [`Self::advance`] goes to. A bare figure only steps.
    pub fn go_to_next_solution(&mut self) {
        if self.can_step() && self.goal.is_none() && !self.is_bare() {
            self.goal = Some(Goal::Route(self.search.figures().routes + 1));
            self.has_user_changed_step = true;
        }
    }

    /// The search that the preview shows.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The link to the step shown, or `None` if the user is still at the original link's step.
    pub fn link(&self) -> Option<String> {
        if !self.has_user_changed_step {
            return None;
        }
        let step = self.search.step();
        let stretch = self.options.stretch();
        let options = Options {
            step,
            skips_welcome: step == 0,
            play: false,
            loop_start_step: stretch.map(|stretch| stretch.first).filter(|&first| first != step),
            end_step: stretch.map(|stretch| stretch.last),
            ..self.options.clone()
        };
        Some(options.to_link())
    }

    /// What the app would say under the board, or else a tour's caption.
    pub fn sentence(&self) -> String {
        let (_, sentence) = self.scene_and_sentence();
        self.wording.text(self.tour_caption.as_ref().unwrap_or(&sentence))
    }

    /// Lays out and draws the bars and the board for `screen`.
    pub fn frame(&self, screen: Screen) -> PreviewFrame {
        let theme = self.theme.unwrap_or(if screen.prefers_light { Theme::Light } else { Theme::Dark });
        let zoom = Layout::zoom(screen.size.into(), self.options.presentation_mode, self.zoom_percent);
        let palette = theme.palette();
        let window = Rect::from_min_size(Pos2::ZERO, Vec2::from(screen.size) / zoom);
        let layout = Layout::new(window, self.layout_needs(screen));
        let (scene, _) = self.scene_and_sentence();
        let board_area = board_area_of(&scene, layout.boards[0].squares);
        let board_rect = Layout::snap_board_to_pixels(board_area, scene.size.get(), screen.density * zoom);

        let mut drawing = Drawing::with_background(self.wording, window.size().into(), palette.background);
        self.draw_bars(&mut drawing, &layout, palette);
        let board_art = BoardArt {
            scene: &scene,
            palette,
            corner: board_rect.min.into(),
            square_side: board_rect.width() / f32::from(scene.size.get()),
        };
        board_art.draw_board(&mut drawing);
        board_art.draw_labels(&mut drawing, 1.0);
        let mut svg = Svg::new(&drawing, &self.wording.text(&scene.in_words()), palette);
        for shape in &drawing.shapes {
            svg.add(shape);
        }
        let has_buttons_in_bar =
            self.is_bare() && self.tour_caption.is_none() && layout.playback_bar.is_positive();
        let side_rect =
            if has_buttons_in_bar { layout.playback_bar } else { side_area(&layout, window, board_rect) };
        let (sentence_rect, side_rect) = self.place_sentence(&layout, board_rect, side_rect);
        PreviewFrame {
            svg: String::from_utf8(svg.finish()).unwrap_or_default(),
            is_light: theme == Theme::Light,
            sentence_bounds: bounds_of(sentence_rect * zoom),
            side_bounds: bounds_of(side_rect * zoom),
            sentence_size: layout.sentence_font_size * zoom,
            has_buttons_in_bar,
        }
    }

    fn draw_bars(&self, drawing: &mut Drawing, layout: &Layout, palette: &Palette) {
        let step_label = message!("preview-step", step = self.search.step());
        for (bar, text, font) in [
            (layout.top_bar, message!("preview-title"), Font::Strong(18.0)),
            (layout.playback_bar, step_label, Font::Regular(14.0)),
        ] {
            drawing.fill_rect(bounds_of(bar), palette.panel);
            // A bare figure's bar has no room for text beside the page's buttons.
            if bar.height() > 0.0 && !self.is_bare() {
                drawing.text(&text, [16.0, bar.center().y], font, Anchor::Start, palette.text);
            }
        }
    }

    /// Returns the sentence's rectangle, and the part of `side_rect` that the sentence does not use.
    fn place_sentence(&self, layout: &Layout, board_rect: Rect, side_rect: Rect) -> (Rect, Rect) {
        let sentence_rect = layout.boards[0].sentence;
        let fits_under_board =
            sentence_rect.height() > SENTENCE_LINE_HEIGHT && sentence_rect.left() < board_rect.right();
        if self.tour_caption.is_some() {
            side_rect.split_top_bottom_at_fraction(0.6)
        } else if self.is_bare() {
            // The layout gives a negative height to a sentence that it leaves out.
            (sentence_rect.with_max_y(sentence_rect.bottom().max(sentence_rect.top())), side_rect)
        } else if fits_under_board {
            (sentence_rect, side_rect)
        } else {
            side_rect.split_top_bottom_at_fraction(0.25)
        }
    }

    /// Whether the app will show its welcome screen.
    fn shows_welcome(&self) -> bool {
        self.can_step() && !self.has_user_changed_step && !self.options.bypasses_welcome()
    }

    fn scene_and_sentence(&self) -> (Scene, Message) {
        if let Some(draft) = &self.options.draft_board {
            return (Scene::of_user_board(draft), draft.sentence());
        }
        if self.options.exercise.is_some()
            && let Some(question) = exercise_questions(&self.search, 1).pop()
        {
            return (Scene::of_question(&question, None), question.prompt());
        }
        if self.shows_welcome() {
            let board = BoardSetup::of(&self.options.setup);
            return (Scene::of_placement(&board, &welcome::example_queens(&board)), welcome::puzzle_rule());
        }
        let moment = moment_of_search(&self.search);
        let mut scene = Scene::of(&moment);
        if self.options.shows_arrays {
            scene = scene.with_arrays(&moment);
        }
        if self.options.hide_attacks {
            scene = scene.without_attacks();
        }
        (scene, moment.sentence())
    }

    fn layout_needs(&self, screen: Screen) -> LayoutNeeds {
        let Options { setup, draft_board, exercise, rival_strategy, panels, presentation_mode, .. } =
            &self.options;
        let shows_search = draft_board.is_none() && exercise.is_none() && !self.shows_welcome();
        let is_in_watch_mode = shows_search && self.can_step();
        let second_strategy = rival_strategy.filter(|_| shows_search);
        let looks_ahead =
            setup.strategy().looks_ahead() || second_strategy.is_some_and(|strategy| strategy.looks_ahead());
        LayoutNeeds {
            is_presenting: *presentation_mode,
            is_bare: self.is_bare(),
            is_race: second_strategy.is_some(),
            shows_search,
            has_free_counts_below: setup.scan() == Scan::Columns && looks_ahead,
            has_tabs: is_in_watch_mode && !self.is_bare() || self.tour_caption.is_some(),
            has_no_open_panel: is_in_watch_mode && *panels == Panels::NONE,
            panel_count: panels.iter().count(),
            has_cards: !shows_search || self.tour_caption.is_some(),
            has_tour_caption: self.tour_caption.is_some() && shows_search,
            is_touch: screen.is_touch,
        }
    }
}

/// The part of the square `area` that the board's squares get. The flags of `arrays` take the rest.
fn board_area_of(scene: &Scene, area: Rect) -> Rect {
    let [left, top, side] = scene.board_area_within([area.left(), area.top(), area.width()]);
    Rect::from_min_size(Pos2::new(left, top), Vec2::splat(side))
}

/// The free area beside the board, or else the bottom bar.
fn side_area(layout: &Layout, window: Rect, board_rect: Rect) -> Rect {
    let mut side_rect = if layout.panel_area.is_positive() { layout.panel_area } else { layout.playback_bar };
    if side_rect.left() > board_rect.right() {
        // There are no tabs yet, and no second board, so their space is free.
        side_rect.set_right(window.right() - SIDE_AREA_MARGIN.x);
        side_rect.set_top(layout.top_bar.bottom() + SIDE_AREA_MARGIN.y);
    }
    side_rect
}

fn bounds_of(rect: Rect) -> [f32; 4] {
    [rect.left(), rect.top(), rect.width(), rect.height()]
}
