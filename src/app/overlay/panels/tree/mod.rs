//! The Tree panel: the search tree, with the current path highlighted, and finished subtrees folded.

mod camera;
mod outline;

use std::sync::Arc;

use bevy_egui::egui::{
    CursorIcon, Pos2, Response, Sense, Ui, Vec2,
    accesskit::{Action, Role},
};
use camera::Camera;

use super::common::{Header, show_placeholder};
use crate::{
    app::{
        command::{PlayCommand, ViewCommand},
        model::BoardModel,
        overlay::{
            UiContext, paint,
            theme::palette,
            widgets::{
                AccessibleParts, Button, Icon, caption, is_accessibility_on, label, make_focusable,
                paint_legend_rows, set_accessible_role_and_name, switch, take_arrow_keys,
            },
        },
    },
    draw::{LegendEntry, Scene, TreeArt},
    options::FoldMode,
    search::Setup,
    text::message,
    timeline::{NodeAppearance, NodeProgress, TreeLayout},
};

/// The Unfold button is offered for a tree of up to about this many nodes, which is enough for a 9 × 9 board.
const MAX_NODES_TO_UNFOLD: f64 = 12_000.0;

/// What the panel keeps between frames.
#[derive(Default)]
pub(crate) struct Memory {
    /// The search and the folding that the camera was set up for. A change resets the camera.
    camera_key: Option<(Arc<Setup>, FoldMode)>,
    camera: Camera,
    /// The index in the layout of the node that the arrow keys have selected.
    selected_index: usize,
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory) {
    let BoardModel { timeline, moment, .. } = cx.model.main_board();
    let tree_view = &cx.model.view.tree_view;
    if !moment.info.has_tree {
        return show_placeholder(ui, message!("tree-none", title = moment.title()));
    }
    let camera_key = Some((cx.model.playback.setup().clone(), tree_view.fold_mode));
    if memory.camera_key != camera_key {
        let camera = if tree_view.fold_mode == FoldMode::Unfolded {
            Camera::showing_whole_tree()
        } else {
            Camera::default()
        };
        *memory = Memory { camera_key, camera, selected_index: 0 };
    }
    let node_count_remark = message!("node-count", count = moment.figures.placed + 1);
    Header::new(message!("tree-title"))
        .with_remark(node_count_remark)
        .show(ui, cx, |ui, cx| show_controls(ui, cx, &mut memory.camera));
    let Some(layout) = timeline.lookups.tree(tree_view) else { return };
    if layout.has_hit_node_limit {
        caption(ui, message!("tree-cut-short", most = TreeLayout::MAX_NODES));
    }
    let area = ui.available_rect_before_wrap();
    let legend = LegendEntry::of_tree(
        layout,
        !timeline.unfolds_finished_subtrees(tree_view),
        tree_view.shows_rejected_squares,
    );
    let area = paint_legend_rows(ui, &legend, area, if area.height() > 160.0 { 2 } else { 1 });
    // A bare figure has no button that brings a displaced tree back, and its reader swipes to scroll the page.
    let can_be_moved = !cx.model.view.is_bare;
    let response = ui.interact(
        area,
        ui.id().with("tree"),
        if can_be_moved { Sense::click_and_drag() } else { Sense::click() },
    );
    set_accessible_role_and_name(&response, Role::Tree, message!("tree-name"));
    if can_be_moved {
        cx.claim_zooming(ui, area);
    }

    let [screen_reader_clicked_index, screen_reader_focused_index] =
        [Action::Click, Action::Focus].map(|action| {
            AccessibleParts::of(&response)
                .part_requested_for(action)
                .map(|index| index as usize)
                .filter(|&index| index < layout.nodes.len())
        });
    memory.selected_index = if let Some(index) = screen_reader_clicked_index.or(screen_reader_focused_index) {
        response.request_focus();
        index
    } else if response.has_focus() && !response.gained_focus() {
        node_after_arrow_keys(layout, memory.selected_index, take_arrow_keys(ui, &response))
    } else {
        layout.nodes.iter().rposition(|node| node.progress == NodeProgress::OnCurrentPath).unwrap_or(0)
    };
    let (origin, spacing) =
        memory.camera.update(ui, &response, layout, memory.selected_index, moment.nodes_per_depth().len());
    let tree_art = TreeArt {
        layout,
        board: moment.board(),
        palette: palette(ui),
        origin: origin.into(),
        spacing: spacing.into(),
        visible_corners: [area.min.into(), area.max.into()],
    };
    let pointer = response.hover_pos().or(response.interact_pointer_pos()).filter(|_| !response.dragged());
    let hovered_index = pointer.and_then(|pointer| node_at(&tree_art, pointer));
    // A screen reader gets the tree as an outline: a nested list of its nodes.
    if is_accessibility_on(ui) {
        outline::describe_for_screen_reader(&response, &tree_art, memory.selected_index, |index| {
            timeline.lookups.subtree_size(layout.sibling_index_path(index))
        });
    }
    let highlighted_index = screen_reader_clicked_index
        .or(hovered_index)
        .or(response.has_focus().then_some(memory.selected_index));
    paint::drawing(ui, &ui.painter().with_clip_rect(area), |drawing| {
        tree_art.draw(drawing, |index| timeline.lookups.subtree_size(layout.sibling_index_path(index)));
        if let Some(index) = highlighted_index {
            drawing.stroke_circle(
                tree_art.position_of(&layout.nodes[index]),
                tree_art.node_half_size() + 3.5,
                tree_art.palette.text,
                1.5,
            );
        }
    });
    make_focusable(ui, &response);

    let Some(index) = highlighted_index else { return };
    ui.set_cursor_icon(CursorIcon::PointingHand);
    let node = layout.nodes[index];
    let is_clicked = response.clicked() || screen_reader_clicked_index.is_some();
    if is_clicked && node.appearance == NodeAppearance::Folded
        || response.secondary_clicked() && node.progress == NodeProgress::Done
    {
        cx.send(ViewCommand::ToggleSubtree(layout.sibling_index_path(index)));
    } else if is_clicked {
        cx.send(PlayCommand::Seek(layout.seek_goal(index)));
    } else if hovered_index.is_some() {
        show_preview(response, cx.model.main_board(), layout, index);
    }
}

fn show_controls(ui: &mut Ui, cx: &mut UiContext, camera: &mut Camera) {
    let is_wide = ui.available_width() > 480.0;
    let fit_button = Button::new(message!("tree-fit")).tooltip(message!("tree-fit-help"));
    if fit_button.icon_only(Icon::ZoomToFit).flat().show(ui).clicked() {
        camera.toggle_whole_tree_view();
    }
    for (label, icon, factor) in
        [(message!("tree-zoom-in"), Icon::ZoomIn, 1.5), (message!("tree-zoom-out"), Icon::ZoomOut, 1.0 / 1.5)]
    {
        if is_wide && Button::new(label).icon_only(icon).flat().show(ui).clicked() {
            camera.zoom(factor, Vec2::ZERO);
        }
    }
    let timeline = cx.model.main_board().timeline;
    let tree_view = &cx.model.view.tree_view;
    if timeline.unfolds_finished_subtrees(tree_view) || !tree_view.toggled_paths.is_empty() {
        Button::new(message!("tree-fold")).flat().show_with_command(
            ui,
            cx,
            ViewCommand::SetFoldMode(FoldMode::Folded),
        );
    } else if timeline.estimate().nodes < MAX_NODES_TO_UNFOLD {
        Button::new(message!("tree-unfold")).flat().show_with_command(
            ui,
            cx,
            ViewCommand::SetFoldMode(FoldMode::Unfolded),
        );
    }
    let label = if is_wide { message!("tree-rejected") } else { message!("tree-rejected-short") };
    let rejected_button = Button::new(label).tooltip(message!("tree-rejected-help"));
    switch(rejected_button, tree_view.shows_rejected_squares).show_with_command(
        ui,
        cx,
        ViewCommand::ToggleRejectedSquares,
    );
}

fn node_at(tree_art: &TreeArt, pointer: Pos2) -> Option<usize> {
    let distances = tree_art
        .layout
        .nodes
        .iter()
        .map(|node| pointer.distance(tree_art.position_of(node).into()))
        .enumerate();
    distances
        .filter(|&(_, distance)| distance < tree_art.node_half_size() + 9.0)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

/// The node that the arrow keys lead to: a neighbour at the same depth, the parent, or the first child.
fn node_after_arrow_keys(layout: &TreeLayout, from_index: usize, (right, down): (i8, i8)) -> usize {
    let nodes = &layout.nodes;
    let from_index = from_index.min(layout.nodes.len() - 1);
    let has_same_depth = |&index: &usize| nodes[index].depth == nodes[from_index].depth;
    let next_index = match (right, down) {
        (1.., _) => (from_index + 1..nodes.len()).find(has_same_depth),
        (..=-1, _) => (0..from_index).rev().find(has_same_depth),
        (_, 1..) => Some(from_index + 1)
            .filter(|&child| nodes.get(child).is_some_and(|node| node.parent_index == from_index)),
        (_, ..=-1) => Some(nodes[from_index].parent_index),
        _ => None,
    };
    next_index.unwrap_or(from_index)
}

fn show_preview(
    response: Response,
    BoardModel { timeline, moment, .. }: BoardModel,
    layout: &TreeLayout,
    index: usize,
) {
    let node = layout.nodes[index];
    let lookups = &timeline.lookups;
    let is_finished = node.progress == NodeProgress::Done && node.appearance != NodeAppearance::Rejected;
    let subtree_size = is_finished.then(|| lookups.subtree_size(layout.sibling_index_path(index))).flatten();
    // Finding the step of an unfinished node could take very long, unless the whole search has been counted.
    let is_step_known = node.progress == NodeProgress::Done || timeline.total_figures().is_some();
    let step_summary = is_step_known.then(|| lookups.step_summary(&layout.seek_goal(index))).flatten();
    let destination = match step_summary {
        Some(summary) => message!("tree-destination-step", step = summary.figures.steps),
        None => message!("tree-destination-unknown"),
    };
    let instruction = match node.appearance {
        NodeAppearance::Folded if layout.has_hit_node_limit => message!("tree-no-room"),
        NodeAppearance::Folded => message!("tree-click-folded", destination),
        NodeAppearance::Plain if is_finished => message!("tree-click-finished", destination),
        _ => message!("tree-click", destination),
    };
    response.on_hover_ui_at_pointer(|ui| {
        ui.set_width(176.0);
        let rect = ui.allocate_exact_size(Vec2::splat(176.0), Sense::hover()).0;
        paint::small_board(ui, ui.painter(), &Scene::of_node(moment.board(), layout, index), rect);
        if let Some(subtree_size) = subtree_size {
            label(ui, outline::subtree_summary(subtree_size));
        }
        caption(ui, instruction);
    });
}
