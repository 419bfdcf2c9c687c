//! What a screen reader is told beyond egui's own labels: areas, painted text, and the parts of a widget.

use bevy_egui::egui::{
    AsId, Context, Event, FullOutput, Id, Plugin, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
    accesskit,
    accesskit::{Action, Node, NodeId, Role},
    accesskit_root_id,
};

use super::{text_of, wording_of};
use crate::text::Message;

/// The AccessKit class name that marks a button which writes to the clipboard. The page needs to know, since Safari
/// requires the copy to start during the press.
pub(crate) const COPY_BUTTON_CLASS: &str = "copies";
/// The AccessKit class name of the area that holds the notices.
pub(crate) const NOTICES_CLASS: &str = "notices";
/// The limit on the numbers that identify [`AccessibleParts`]. A part's node id is its widget's, offset by its number.
const MAX_PARTS: u64 = 1 << 40;

/// Whether this frame builds an accessibility tree. Most frames do not.
pub(crate) fn is_accessibility_on(ui: &Ui) -> bool {
    ui.accesskit_node_builder(accesskit_root_id(), |_| ()).is_some()
}

pub(crate) fn to_accesskit_rect(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

/// Sets the node's value to `fraction`, which is from 0 to 1, as a whole percentage.
pub(super) fn set_percentage(node: &mut Node, fraction: f64) {
    node.set_min_numeric_value(0.0);
    node.set_max_numeric_value(100.0);
    node.set_numeric_value(f64::from((100.0 * fraction).round().min(100.0) as u8));
}

/// Gives a role and a name to the area that `ui` covers.
pub(crate) fn set_accessible_area_role_and_name(ui: &Ui, role: Role, name: &Message, rect: Rect) {
    let wording = wording_of(ui);
    ui.accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(wording.text(name));
        node.set_bounds(to_accesskit_rect(rect));
    });
}

pub(crate) fn set_accessible_role_and_name(response: &Response, role: Role, name: Message) {
    let wording = wording_of(&response.ctx);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, wording.text(&name)));
    response.ctx.accesskit_node_builder(response.id, |node| node.set_role(role));
}

/// Gives a screen reader the text for something that is only painted in this rectangle.
pub(crate) fn accessible_label(ui: &Ui, id_salt: impl AsId, rect: Rect, text: impl Fn() -> Message) {
    set_accessible_label(&ui.interact(rect, ui.id().with(id_salt), Sense::hover()), text);
}

/// Like [`accessible_label`], for something that already has a response.
pub(crate) fn set_accessible_label(response: &Response, text: impl Fn() -> Message) {
    let wording = wording_of(&response.ctx);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, wording.text(&text())));
}

/// Tells a screen reader that the focus is in the area of `ui`, if no control is focused.
pub(crate) fn report_focus_here(ui: &Ui) {
    if is_accessibility_on(ui) && ui.memory(|memory| memory.focused().is_none()) {
        ui.plugin_or_default::<ExtraNodesPlugin>().lock().focus = Some(ui.unique_id().accesskit_id());
    }
}

/// The accessibility nodes within one widget, such as a board's squares or a list's rows, which are called its
/// parts. The caller identifies each part by a number.
pub(crate) struct AccessibleParts<'a> {
    widget: &'a Response,
    nodes: Vec<(NodeId, Node)>,
}

impl<'a> AccessibleParts<'a> {
    pub(crate) fn of(widget: &'a Response) -> Self {
        Self { widget, nodes: Vec::new() }
    }

    /// The number of the part on which a screen reader has requested this action.
    pub(crate) fn part_requested_for(&self, action: Action) -> Option<u64> {
        let first_part_id = part_node_id(self.widget.id, 0).0;
        let requested_part = |event: &Event| match event {
            Event::AccessKitActionRequest(request) if request.action == action => {
                Some(request.target_node.0.wrapping_sub(first_part_id)).filter(|&number| number < MAX_PARTS)
            }
            _ => None,
        };
        self.widget.ctx.input(|input| input.events.iter().rev().find_map(requested_part))
    }

    /// Adds a part to the widget.
    pub(crate) fn add(&mut self, number: u64, role: Role, rect: Rect) -> &mut Node {
        let id = part_node_id(self.widget.id, number);
        self.widget.ctx.accesskit_node_builder(self.widget.id, |node| node.push_child(id));
        self.push(id, role, rect)
    }

    /// Adds a part as a child of the part `parent`, which has been added already.
    pub(crate) fn add_within(&mut self, parent: u64, number: u64, role: Role, rect: Rect) -> &mut Node {
        let [parent, id] = [parent, number].map(|number| part_node_id(self.widget.id, number));
        if let Some((_, node)) = self.nodes.iter_mut().rfind(|(id, _)| *id == parent) {
            node.push_child(id);
        }
        self.push(id, role, rect)
    }

    /// Adds one of a list's choices.
    pub(crate) fn add_option(
        &mut self,
        number: u64,
        rect: Rect,
        name: Message,
        is_chosen: bool,
    ) -> &mut Node {
        let name = text_of(&self.widget.ctx, &name);
        let node = self.add(number, Role::ListBoxOption, rect.intersect(self.widget.rect));
        node.set_label(name);
        node.set_selected(is_chosen);
        node.add_action(Action::Click);
        node
    }

    /// Adds the parts to the tree. While the widget has the focus, `current_part` is reported as focused.
    pub(crate) fn finish(mut self, current_part: Option<u64>) {
        let context = &self.widget.ctx;
        let current_part = current_part.map(|number| part_node_id(self.widget.id, number));
        if self.part_requested_for(Action::Focus).is_some() {
            self.widget.request_focus();
        }
        let has_focus = context.memory(|memory| memory.has_focus(self.widget.id));
        let focus = current_part
            .filter(|&current_part| has_focus && self.nodes.iter().any(|(id, _)| *id == current_part));
        let extra_nodes = context.plugin_or_default::<ExtraNodesPlugin>();
        let mut extra_nodes = extra_nodes.lock();
        extra_nodes.focus = focus.or(extra_nodes.focus);
        extra_nodes.nodes.append(&mut self.nodes);
    }

    fn push(&mut self, id: NodeId, role: Role, rect: Rect) -> &mut Node {
        let node = &mut self.nodes.push_mut((id, Node::new(role))).1;
        node.set_bounds(to_accesskit_rect(rect));
        node
    }
}

fn part_node_id(widget: Id, part_number: u64) -> NodeId {
    NodeId(widget.accesskit_id().0.wrapping_add(1 + part_number))
}

/// egui's tree has a node only for each widget. This plugin adds the parts to egui's output.
#[derive(Default)]
struct ExtraNodesPlugin {
    nodes: Vec<(NodeId, Node)>,
    focus: Option<NodeId>,
}

impl Plugin for ExtraNodesPlugin {
    /// Not translated: only egui's debugger shows this name.
    fn debug_name(&self) -> &'static str {
        "ExtraNodes"
    }

    fn on_begin_pass(&mut self, _: &mut Ui) {
        *self = Self::default();
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        tree.nodes.append(&mut self.nodes);
        // egui keeps a removed control focused for a frame, and AccessKit panics if the focused node is missing.
        let focus = self.focus.unwrap_or(tree.focus);
        let is_focus_in_tree = tree.nodes.iter().any(|(id, _)| *id == focus);
        tree.focus = if is_focus_in_tree { focus } else { accesskit_root_id().accesskit_id() };
    }
}
