//! The solutions as small boards, one by one or in their classes under symmetry.

use std::{sync::Arc, time::Duration};

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::{header, placeholder, remark};
use crate::{
    app::{
        command::Play,
        frame::Deadline,
        overlay::{
            Cx,
            lookups::{Lookups, is_other_search},
            theme::{Ink, palette, regular},
            thumbnail,
            widgets::{Button, List, ListView, arrows, caption, switch},
        },
    },
    puzzle::{Square, Symmetry},
    scene::Scene,
    search::{Class, Goal, Index, Member, Route, Search, Setup},
    words::{capitalised, counted, grouped},
};

const LABEL_HEIGHT: f32 = 20.0;
/// Classes are found this far beyond the last one on screen, which is all of them up to 11 × 11.
const CLASSES_AHEAD: usize = 400;

#[derive(Default)]
pub struct Memory {
    is_grouped: bool,
    setup: Option<Arc<Setup>>,
    list: List,
    lookups: Lookups,
    classes: Classes,
}

/// The number of each class's first route, found only as far as the user has scrolled.
#[derive(Default)]
struct Classes {
    firsts: Vec<u64>,
    last_shown: usize,
    routes_seen: u64,
    cursor: Option<Search>,
}

impl Classes {
    fn find_more(&mut self, ui: &Ui, index: &Index) {
        // Routes can lie far apart, and the index may know a shorter way to the next.
        let checkpoint = index.before(&Goal::Route(self.routes_seen + 1));
        let nearest =
            self.cursor.take().filter(|cursor| cursor.step() >= checkpoint.step()).unwrap_or(checkpoint);
        let cursor = self.cursor.insert(nearest);
        let has_enough = Deadline::after(Duration::from_millis(1)).run(|| {
            let has_enough = self.firsts.len() > self.last_shown + CLASSES_AHEAD
                || self.routes_seen == index.frontier().figures().routes;
            if !has_enough && cursor.approach(&Goal::Route(self.routes_seen + 1), Deadline::SLICE) {
                self.routes_seen += 1;
                let class = cursor
                    .route()
                    .zip(cursor.as_tree())
                    .and_then(|(route, tree)| Class::led_by(&route, tree));
                self.firsts.extend(class.map(|class| class.first().number()));
            }
            has_enough
        });
        if !has_enough {
            ui.request_repaint();
        }
    }
}

/// One small board.
struct Picture {
    queens: Vec<Square>,
    label: String,
    goal: Goal,
    /// For a later member of a class: what turns it into the first, and the first's queens.
    relation: Option<(Symmetry, Vec<Square>)>,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory) {
    let index = cx.model.main().run.index();
    if is_other_search(&mut memory.setup, index.start().setup()) {
        (memory.list, memory.classes) = Default::default();
    }
    let (routes, tree) =
        (index.frontier().figures().routes, index.start().as_tree().filter(|_| memory.is_grouped));
    if tree.is_some() {
        memory.classes.find_more(ui, index);
    }
    let (classes, so_far) =
        (memory.classes.firsts.len() as u64, if index.total().is_some() { "" } else { " so far" });
    let summary = match tree {
        Some(_) if memory.classes.routes_seen < routes => format!("the first {}", counted(classes, "class")),
        Some(_) => format!("{} in {}{so_far}", grouped(routes), counted(classes, "class")),
        None => counted(routes, "solution") + so_far,
    };
    let was_grouped = memory.is_grouped;
    header(ui, "Gallery", remark(ui, summary), |ui| {
        let label = if ui.available_width() > 400.0 { "Group by symmetry" } else { "Group" };
        let button =
            Button::new(label).tooltip("Put together the solutions that turn or mirror into each other");
        if index.start().as_tree().is_some() && switch(button, memory.is_grouped).show(ui).clicked() {
            memory.is_grouped ^= true;
            ui.request_repaint();
        }
    });
    if memory.is_grouped != was_grouped {
        memory.list = List::default();
        return;
    }
    let area = ui.available_rect_before_wrap();
    if routes == 0 {
        return placeholder(
            ui,
            area,
            if index.total().is_some() {
                "There is no solution to show."
            } else {
                "No solution is known yet."
            },
        );
    }

    let width = List::row_width(area);
    let across = match tree {
        Some(_) => {
            if width > 560.0 {
                8
            } else {
                4
            }
        }
        None => (width / (area.height() - LABEL_HEIGHT).clamp(60.0, 108.0)).ceil().max(1.0) as u64,
    };
    let cell = vec2(width / across as f32, width / across as f32 + LABEL_HEIGHT - 6.0);
    let rows = if tree.is_some() {
        (classes, cell.y * (8 / across) as f32 + 8.0)
    } else {
        (routes.div_ceil(across), cell.y)
    };
    let current = cx.model.main().run.search().figures().routes;
    let follow =
        tree.is_none().then(|| current.saturating_sub(1) / across).filter(|_| !cx.model.is_playing());
    let view = memory.list.show(ui, cx, "Gallery of solutions", area, rows, follow);
    let (right, down) = arrows(ui, &view.response);
    if tree.is_some() {
        memory.list.scroll_by(down);
    } else if (right, down) != (0, 0) {
        memory.list.has_strayed = false;
        cx.send(Play::Seek(Goal::Route(
            current
                .saturating_add_signed(i64::from(right) + i64::from(down) * across as i64)
                .clamp(1, routes),
        )));
    }

    let mut finder = memory.lookups.finder(ui, index, cx.model.is_playing());
    for (row, rect) in view.rows() {
        let pictures: Vec<Picture> = match tree {
            Some(tree) => {
                memory.classes.last_shown = row as usize;
                ui.painter().with_clip_rect(area).hline(
                    rect.x_range(),
                    rect.bottom() - 5.0,
                    palette(ui).border.stroke(1.0),
                );
                let class = finder
                    .route(memory.classes.firsts[row as usize])
                    .and_then(|route| Class::led_by(&route, tree));
                class.as_ref().map(members).unwrap_or_default()
            }
            None => {
                let routes = (row * across + 1..=routes.min((row + 1) * across))
                    .map_while(|number| finder.route(number));
                let picture = |route: Route| Picture {
                    queens: route.queens().to_vec(),
                    label: grouped(route.number()),
                    goal: Goal::Route(route.number()),
                    relation: None,
                };
                routes.map(picture).collect()
            }
        };
        for (picture, at) in pictures.into_iter().zip(0..) {
            let corner = rect.min + cell * vec2((at % across) as f32, (at / across) as f32);
            show_picture(ui, cx, &view, Rect::from_min_size(corner, cell), picture);
        }
    }
}

fn members(class: &Class) -> Vec<Picture> {
    let first = class.first();
    let picture = |member: &Member| Picture {
        queens: member.queens.clone(),
        label: match member.to_first {
            Symmetry::TurnRight => "turn right".into(),
            Symmetry::HalfTurn => "half turn".into(),
            Symmetry::TurnLeft => "turn left".into(),
            Symmetry::MirrorAcross => "mirror ←→".into(),
            Symmetry::MirrorDown => "mirror ↑↓".into(),
            Symmetry::MirrorFalling => "diagonal \\".into(),
            Symmetry::MirrorRising => "diagonal /".into(),
            Symmetry::Identity => format!("route {}", grouped(first.number())),
        },
        // A solution's one event counts as its index 0.
        goal: Goal::Enter([&member.path[..], &[0]].concat()),
        relation: (member.to_first != Symmetry::Identity).then(|| (member.to_first, first.queens().to_vec())),
    };
    class.members().iter().map(picture).collect()
}

fn show_picture(ui: &Ui, cx: &mut Cx, view: &ListView, cell: Rect, picture: Picture) {
    let (palette, painter, moment) =
        (palette(ui), ui.painter().with_clip_rect(view.response.rect), cx.model.main().moment);
    let scene_of = |queens: &[Square]| Scene::of_queens(&moment.setup, queens).without_attacks();
    let board = Rect::from_min_size(cell.min, Vec2::splat(cell.width())).shrink(4.0);
    let is_shown = moment.is_solution() && moment.placed.iter().all(|queen| picture.queens.contains(queen));
    let is_pointed_at = view.pointer().is_some_and(|pointer| cell.contains(pointer));
    if is_shown || is_pointed_at {
        painter.rect_stroke(
            board,
            3,
            if is_shown { palette.crown } else { palette.accent }.stroke(2.5),
            StrokeKind::Outside,
        );
    }
    thumbnail::board(ui, &painter, &scene_of(&picture.queens), board);
    if matches!(picture.goal, Goal::Route(number) if number > moment.routes && moment.step > 0)
        && !is_pointed_at
    {
        painter.rect_filled(board, 0, palette.panel.with_alpha(170).ink());
    }
    let ink = if is_shown {
        palette.gold
    } else if picture.relation.is_some() {
        palette.muted
    } else {
        palette.text
    };
    painter.text(
        board.center_bottom() + vec2(0.0, 10.0),
        Align2::CENTER_CENTER,
        &picture.label,
        regular(11.0),
        ink.ink(),
    );
    if !is_pointed_at {
        return;
    }
    ui.set_cursor_icon(CursorIcon::PointingHand);
    if view.response.clicked() {
        cx.send(Play::Seek(picture.goal));
    }
    if let Some((symmetry, first)) = picture.relation {
        view.response.clone().on_hover_ui_at_pointer(|ui| {
            ui.horizontal(|ui| {
                for (queens, arrow) in [(&picture.queens, "→"), (&first, "")] {
                    let rect = ui.allocate_exact_size(Vec2::splat(128.0), Sense::hover()).0;
                    thumbnail::board(ui, ui.painter(), &scene_of(queens), rect);
                    ui.label(arrow);
                }
            });
            caption(ui, &format!("{}, and it is the first.", capitalised(symmetry.instruction())));
        });
    }
}
