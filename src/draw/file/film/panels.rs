//! The panels beside a film's board. Like the app's, they ask the timeline's lookups for what they lack.

use std::ops::RangeInclusive;

use emath::{Rect, Vec2, vec2};

use super::clip::Clip;
use crate::{
    draw::{
        file::{SidePanels, Style, glyphs},
        scene::{Anchor, BoardArt, ConflictPlotArt, Drawing, Font, MapArt, Palette, Scene, Theme, TreeArt},
    },
    options::Panel,
    text::{Message, message},
    timeline::{Moment, TimeRange, Timeline, single_call_depth},
};

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 26.0;
const ROW_HEIGHT: f32 = 30.0;
/// How many of the latest solutions the gallery shows.
const GALLERY_SLOTS: u64 = 24;

pub(super) struct PanelPainter<'a> {
    pub clip: &'a Clip,
    /// Which of the clip's timelines the panels are about.
    pub index: usize,
    /// The step on the board.
    pub moment: &'a Moment,
    pub theme: Theme,
    /// Pixels for each unit.
    pub scale: f32,
}

impl PanelPainter<'_> {
    fn timeline(&self) -> &Timeline {
        &self.clip.timelines[self.index]
    }

    fn palette(&self) -> &'static Palette {
        self.theme.palette()
    }

    pub(super) fn draw(&self, drawing: &mut Drawing, panel: Panel, area: Rect) {
        drawing.fill_rect(bounds_of(area), self.palette().panel);
        let inner = area.shrink(PADDING);
        let style = Style { theme: self.theme, wording: self.clip.wording, ..Style::default() };
        let draw_side_panel = |drawing: &mut Drawing, panels: SidePanels| {
            panels.draw(drawing, bounds_of(area), self.moment, style);
        };
        match (panel, self.moment.conflict_plot()) {
            (Panel::Map | Panel::Tree | Panel::Figures, Some(plot)) => {
                ConflictPlotArt { plot, palette: self.palette(), bounds: bounds_of(inner), text_size: 16.0 }
                    .draw(drawing);
            }
            (Panel::Map, None) if self.moment.info.has_tree => self.draw_map(drawing, inner),
            (Panel::Tree, None) if self.moment.info.has_tree => self.draw_tree(drawing, inner),
            (Panel::Map | Panel::Tree | Panel::Figures, None) => self.draw_figures(drawing, inner),
            (Panel::Code, _) => {
                let listing = self.clip.listings[self.index].clone();
                draw_side_panel(drawing, SidePanels { listing, has_stack_panel: false });
            }
            (Panel::Stack, _) => {
                draw_side_panel(drawing, SidePanels { listing: None, has_stack_panel: true })
            }
            (Panel::Log, _) => self.draw_routes(drawing, inner),
            (Panel::Gallery, _) => {
                let area = self.draw_title(drawing, message!("film-panel-solutions"), inner);
                let routes = self.latest_routes(GALLERY_SLOTS);
                draw_gallery(
                    drawing,
                    self.timeline(),
                    routes,
                    GALLERY_SLOTS,
                    area,
                    self.palette(),
                    self.scale,
                );
            }
        }
    }

    /// Returns the area below the title.
    fn draw_title(&self, drawing: &mut Drawing, title: Message, area: Rect) -> Rect {
        drawing.text(
            &title,
            [area.left(), area.top() + 4.0],
            Font::Strong(14.0),
            Anchor::Start,
            self.palette().muted,
        );
        area.with_min_y(area.top() + TITLE_HEIGHT)
    }

    /// The numbers of the latest routes, at most `max_count` of them.
    fn latest_routes(&self, max_count: u64) -> RangeInclusive<u64> {
        let last_route = self.moment.figures.routes;
        last_route.saturating_sub(max_count) + 1..=last_route
    }

    fn draw_map(&self, drawing: &mut Drawing, area: Rect) {
        let timeline = self.timeline();
        let radius = area.size().min_elem() / 2.0;
        let total = timeline.total_figures();
        let ([from, to], cutoff) = match total {
            Some(total) if self.clip.maps_whole_search() => ([0, total.steps], None),
            _ => (self.clip.span(), Some(self.clip.landmarks[self.index].end)),
        };
        let range = TimeRange {
            unit: self.clip.unit(),
            from: from as f64,
            to: to.max(from + 1) as f64,
            screen_length: MapArt::circumference(radius),
            cutoff,
        };
        let calls = timeline.lookups.calls(range);
        let marks = calls.marks(&range);
        let is_whole = from == 0 && (cutoff.is_none() || cutoff == total);
        let shows_every_ring = self.clip.is_race() || is_whole && calls.is_always_drawn_whole();
        // The map follows the search itself, and not the board, which skips steps at speed.
        let moment = timeline.moment();
        MapArt {
            marks: &marks,
            range,
            current_figures: moment.figures,
            current_depth: moment.placed_queens.len() as u8,
            tree_height: moment.nodes_per_depth().len().saturating_sub(1) as u8,
            compressed_depth: if shows_every_ring { 0.0 } else { single_call_depth(&marks) },
            centre: area.center().into(),
            radius,
            // Compression washes out faint colours, as a projector does.
            palette: self.palette().for_projector(),
        }
        .draw(drawing);
    }

    fn draw_tree(&self, drawing: &mut Drawing, area: Rect) {
        /// The width at the left for the names of the rows or columns.
        const GUTTER_WIDTH: f32 = 48.0;
        let Some(layout) = self.timeline().lookups.tree(&self.clip.options.tree_view) else { return };
        let depth_count = self.moment.nodes_per_depth().len() as f32;
        let row_height = (area.height() / depth_count).min(110.0);
        let column_width = ((area.width() - GUTTER_WIDTH) / (layout.width + 1.0)).min(0.8 * row_height);
        let left = area.center().x + (GUTTER_WIDTH - layout.width * column_width) / 2.0;
        TreeArt {
            layout,
            board: self.moment.board(),
            palette: self.palette(),
            origin: [left, area.top() + row_height / 2.0],
            spacing: [column_width, row_height],
            visible_corners: [area.min.into(), area.max.into()],
        }
        .draw(drawing, |_| None);
    }

    fn draw_routes(&self, drawing: &mut Drawing, area: Rect) {
        let area = self.draw_title(drawing, message!("film-panel-routes"), area);
        let route_characters = 10.0 + 6.5 * f32::from(self.moment.size().get());
        let font = Font::Code((area.width() / (0.6 * route_characters)).clamp(12.0, 20.0).floor());
        let numbers = self.latest_routes((area.height() / ROW_HEIGHT) as u64);
        for (row, number) in numbers.enumerate() {
            let Some(route) = self.timeline().lookups.route(number) else { continue };
            let text = glyphs::truncate_to_width(&route.to_string(), font, area.width());
            let position = [area.left(), area.top() + ROW_HEIGHT * (row as f32 + 0.5)];
            drawing.raw_text(text, position, font, Anchor::Start, self.palette().gold);
        }
    }

    fn draw_figures(&self, drawing: &mut Drawing, area: Rect) {
        let figures = self.moment.figures;
        let rows = [
            (figures.tested, message!("film-figure-tested")),
            (figures.placed, message!("film-figure-placed")),
            (figures.removed, message!("film-figure-removed")),
            (figures.routes, message!("film-figure-solutions")),
        ];
        let row_height = (area.height() / rows.len() as f32).min(70.0);
        let top = area.center().y - row_height * rows.len() as f32 / 2.0;
        let font_size = (0.5 * row_height).min(area.width() / 20.0).floor();
        for (row, (count, name)) in rows.into_iter().enumerate() {
            let y = top + row_height * (row as f32 + 0.5);
            let palette = self.palette();
            drawing.text(
                &name,
                [area.left(), y],
                Font::Regular(0.8 * font_size),
                Anchor::Start,
                palette.muted,
            );
            drawing.text(
                &Message::verbatim(count),
                [area.right(), y],
                Font::Strong(font_size),
                Anchor::End,
                palette.text,
            );
        }
    }
}

/// Draws these routes as small boards, in a grid of `slot_count` that fills `area`. `scale` is pixels for each unit.
pub(super) fn draw_gallery(
    drawing: &mut Drawing,
    timeline: &Timeline,
    route_numbers: RangeInclusive<u64>,
    slot_count: u64,
    area: Rect,
    palette: &'static Palette,
    scale: f32,
) {
    let slot_side_with =
        |columns: u64| (area.size() / vec2(columns as f32, slot_count.div_ceil(columns) as f32)).min_elem();
    let columns =
        (1..=slot_count).max_by(|&a, &b| slot_side_with(a).total_cmp(&slot_side_with(b))).unwrap_or(1);
    let slot_side = slot_side_with(columns);
    let grid_size = slot_side * vec2(columns as f32, slot_count.div_ceil(columns) as f32);
    let side = f32::from(timeline.board().size().get());
    let square_pixels = 0.9 * slot_side / side * scale;
    // Whole pixels keep a small chequer even.
    let square_side = if square_pixels >= 2.0 { square_pixels.floor() } else { square_pixels } / scale;
    for (slot, number) in (0..).zip(route_numbers) {
        let Some(route) = timeline.lookups.route(number) else { continue };
        let slot_centre = slot_side * vec2((slot % columns) as f32 + 0.5, (slot / columns) as f32 + 0.5);
        let corner = area.center() - grid_size / 2.0 + slot_centre - Vec2::splat(square_side * side / 2.0);
        let corner = ((corner * scale).round() / scale).into();
        let scene = Scene::of_queens(timeline.board(), route.queens()).position_only();
        BoardArt { scene: &scene, palette, corner, square_side }.draw_board(drawing);
    }
}

fn bounds_of(area: Rect) -> [f32; 4] {
    [area.left(), area.top(), area.width(), area.height()]
}
