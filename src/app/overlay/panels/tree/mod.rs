//! The search tree: the current path lit, and finished subtrees folded.

mod camera;
mod paint;

use std::sync::Arc;

use bevy_egui::egui::{CursorIcon, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType};
use camera::Camera;
pub use paint::{diamond, triangle};

use super::{header, placeholder, remark};
use crate::{
    app::{
        command::{Look, Play},
        overlay::{
            Cx,
            input::shares_of,
            lookups::{Finder, Lookups, is_other_search},
            thumbnail,
            widgets::{Button, Icon, arrows, caption, focusable, switch},
        },
    },
    lesson::{Outcome, Progress, TreeLayout, Unfolding},
    scene::{Scene, Stamp},
    search::{Goal, Setup, TreeSearch},
    words::counted,
};

/// A tree of up to about this many nodes starts unfolded, which is 5 × 5.
const SMALL_TREE: f64 = 80.0;
/// A tree of up to about this many nodes can be unfolded whole, which is 9 × 9.
const UNFOLDABLE_TREE: f64 = 12_000.0;

#[derive(Default)]
pub struct Memory {
    setup: Option<Arc<Setup>>,
    unfolding: Unfolding,
    /// The layout, with the step and the unfolding that it was made for.
    layout: Option<(u64, Unfolding, TreeLayout)>,
    camera: Camera,
    lookups: Lookups,
    /// The node that the keyboard is on.
    selected: usize,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory) {
    let run = cx.model.main().run;
    let Some(search) = run.search().as_tree() else {
        header(ui, "Search tree", remark(ui, ""), |_| {});
        return placeholder(
            ui,
            ui.available_rect_before_wrap(),
            "Min-conflicts repairs one full board, so it has no tree.",
        );
    };
    let nodes = run.index().estimate().nodes;
    if is_other_search(&mut memory.setup, search.setup()) {
        memory.unfolding = Unfolding { all: nodes < SMALL_TREE, ..Unfolding::default() };
        (memory.layout, memory.camera) = Default::default();
    }
    memory.unfolding.pruned = cx.model.view.pruned;
    header(ui, "Search tree", remark(ui, counted(search.figures().placed + 1, "node")), |ui| {
        controls(ui, cx, memory, nodes)
    });

    let (step, area) = (search.figures().steps, ui.available_rect_before_wrap());
    memory.layout.take_if(|(laid_at, unfolding, _)| *laid_at != step || *unfolding != memory.unfolding);
    let (_, _, layout) = memory
        .layout
        .get_or_insert_with(|| (step, memory.unfolding.clone(), TreeLayout::new(search, &memory.unfolding)));
    let response = ui.interact(area, ui.id().with("tree"), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Nodes of the search tree"));
    cx.claim_scrolling(ui, area);
    cx.claims.zooming_areas.push(shares_of(ui, area));

    let current = layout.nodes.iter().rposition(|node| node.progress == Progress::OnPath).unwrap_or(0);
    memory.selected = if response.has_focus() && !response.gained_focus() {
        walk(layout, memory.selected, arrows(ui, &response))
    } else {
        current
    };
    let lens = memory.camera.steer(ui, &response, layout, memory.selected, search.nodes_per_depth().len());
    let pointer = response.hover_pos().or(response.interact_pointer_pos()).filter(|_| !response.dragged());
    let pointed = pointer.and_then(|pointer| lens.node_at(layout, pointer));
    let marked = pointed.or(response.has_focus().then_some(memory.selected));

    let mut finder = memory.lookups.finder(ui, run.index(), cx.model.is_playing());
    paint::tree(ui, &lens, layout, (search.setup(), cx.model.notation()), marked, &mut finder);
    focusable(ui, &response);
    let Some(at) = marked else { return };
    ui.set_cursor_icon(CursorIcon::PointingHand);
    let (node, path) = (layout.nodes[at], layout.path(at));
    if response.clicked() && node.outcome == Outcome::Folded
        || response.secondary_clicked() && node.progress == Progress::Done
    {
        if !memory.unfolding.toggled.remove(&path) {
            memory.unfolding.toggled.insert(path);
        }
        ui.request_repaint();
    } else if response.clicked() {
        cx.send(Play::Seek(Goal::Enter(path)));
    } else if pointed.is_some() {
        preview(response, search, layout, at, &mut finder);
    }
}

fn controls(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory, nodes: f64) {
    let is_roomy = ui.available_width() > 480.0;
    let fit = Button::new("Fit or follow")
        .tooltip("Show the whole tree, or follow the search. Drag to pan; pinch or scroll to zoom");
    if fit.icon_only(Icon::Fit).quiet().show(ui).clicked() {
        memory.camera.toggle_fit();
    }
    for (label, icon, factor) in
        [("Zoom into the tree", Icon::Plus, 1.5), ("Zoom out of the tree", Icon::Minus, 1.0 / 1.5)]
    {
        if is_roomy && Button::new(label).icon_only(icon).quiet().show(ui).clicked() {
            memory.camera.zoom(factor, Vec2::ZERO);
        }
    }
    let is_unfolded = memory.unfolding.all || !memory.unfolding.toggled.is_empty();
    if (is_unfolded || nodes < UNFOLDABLE_TREE)
        && Button::new(if is_unfolded { "Fold" } else { "Unfold" }).quiet().show(ui).clicked()
    {
        memory.unfolding = Unfolding { all: !is_unfolded, toggled: Default::default(), ..memory.unfolding };
        memory.camera = if is_unfolded { Camera::default() } else { Camera::fitting() };
    }
    let pruned = Button::new(if is_roomy { "Rejected squares" } else { "Rejected" })
        .tooltip("Draw them as pruned leaves, as textbooks do");
    switch(pruned, cx.model.view.pruned).sends(ui, cx, Look::TogglePruned);
}

/// The node that the arrow keys lead to: a neighbour at the same depth, the parent, or the first child.
fn walk(layout: &TreeLayout, from: usize, (right, down): (i8, i8)) -> usize {
    let (nodes, from) = (&layout.nodes, from.min(layout.nodes.len() - 1));
    let is_level = |&at: &usize| nodes[at].depth == nodes[from].depth;
    let next = match (right, down) {
        (1.., _) => (from + 1..nodes.len()).find(is_level),
        (..=-1, _) => (0..from).rev().find(is_level),
        (_, 1..) => Some(from + 1).filter(|&child| nodes.get(child).is_some_and(|node| node.parent == from)),
        (_, ..=-1) => Some(nodes[from].parent),
        _ => None,
    };
    next.unwrap_or(from)
}

/// The nodes and the solutions in a finished subtree, once they have been looked up.
fn contents(finder: &mut Finder, path: Vec<u8>) -> Option<(u64, u64)> {
    let before = finder.get(&Goal::Enter(path.clone()))?.figures;
    let after = finder.get(&Goal::Leave(path))?.figures;
    Some((after.placed - before.placed + 1, after.routes - before.routes))
}

fn preview(response: Response, search: &TreeSearch, layout: &TreeLayout, at: usize, finder: &mut Finder) {
    let node = layout.nodes[at];
    let mut queens: Vec<_> = layout.lineage(at).iter().filter_map(|node| node.square).collect();
    let rejected = queens.pop_if(|_| node.outcome == Outcome::Pruned);
    let mut scene = Scene::of_queens(search.setup(), &queens);
    scene.marks.extend(rejected.map(|square| (square, Stamp::Ghost)));
    let is_finished = node.progress == Progress::Done && node.outcome != Outcome::Pruned;
    let sizes = is_finished.then(|| contents(finder, layout.path(at))).flatten();
    response.on_hover_ui_at_pointer(|ui| {
        ui.set_width(176.0);
        let rect = ui.allocate_exact_size(Vec2::splat(176.0), Sense::hover()).0;
        thumbnail::board(ui, ui.painter(), &scene, rect);
        if let Some((nodes, routes)) = sizes {
            ui.label(format!("{}, {}", counted(nodes, "node"), counted(routes, "solution")));
        }
        caption(
            ui,
            match node.outcome {
                Outcome::Folded => "Click to unfold, and again to go there",
                Outcome::Open if is_finished => "Click to go there, right-click to fold",
                _ => "Click to go there",
            },
        );
    });
}
