//! What a screen reader is told beyond egui's own labels: areas, painted text, and the parts of a widget.

use bevy_egui::egui::{
    AsId, Context, Event, FullOutput, Id, Plugin, Rect, Response, Sense, Ui, WidgetInfo, WidgetType,
    accesskit::{self, Action, Node, NodeId, Role},
    accesskit_root_id,
};

/// The class of a button that writes to the clipboard. Safari allows that only if a page starts within the press.
pub(crate) const COPIES: &str = "copies";
/// A part's identifier is its widget's plus its number, which is below this.
const MOST_PARTS: u64 = 1 << 40;

/// Whether this frame's tree will be read. Most frames build none.
pub(crate) fn is_read(ui: &Ui) -> bool {
    ui.accesskit_node_builder(accesskit_root_id(), |_| ()).is_some()
}

pub(crate) fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

/// As a whole percentage.
pub(super) fn set_share(node: &mut Node, share: f64) {
    node.set_min_numeric_value(0.0);
    node.set_max_numeric_value(100.0);
    node.set_numeric_value(f64::from((100.0 * share).round().min(100.0) as u8));
}

/// Gives all that `ui` holds a role and a name.
pub(crate) fn name_area(ui: &Ui, role: Role, name: &str, rect: Rect) {
    ui.accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(name);
        node.set_bounds(bounds(rect));
    });
}

pub(crate) fn name_widget(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, name));
    response.ctx.accesskit_node_builder(response.id, |node| node.set_role(role));
}

/// The words for something that is painted here.
pub(crate) fn read_as(ui: &Ui, salt: impl AsId, rect: Rect, words: impl Fn() -> String) {
    let response = ui.interact(rect, ui.id().with(salt), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words()));
}

/// Tells a screen reader that the focus is in this area, while no control has it.
pub(crate) fn hold_focus(ui: &Ui) {
    if is_read(ui) && ui.memory(|memory| memory.focused().is_none()) {
        ui.plugin_or_default::<Additions>().lock().focus = Some(ui.unique_id().accesskit_id());
    }
}

/// The things within one widget, such as a board's squares or a list's rows, each with a number.
pub(crate) struct Parts<'a> {
    widget: &'a Response,
    nodes: Vec<(NodeId, Node)>,
}

impl<'a> Parts<'a> {
    pub(crate) fn of(widget: &'a Response) -> Self {
        Self { widget, nodes: Vec::new() }
    }

    /// The part that a screen reader has asked this of.
    pub(crate) fn asked(&self, action: Action) -> Option<u64> {
        let first = id_of(self.widget.id, 0).0;
        let part = |event: &Event| match event {
            Event::AccessKitActionRequest(request) if request.action == action => {
                Some(request.target_node.0.wrapping_sub(first)).filter(|&number| number < MOST_PARTS)
            }
            _ => None,
        };
        self.widget.ctx.input(|input| input.events.iter().rev().find_map(part))
    }

    /// Adds a part to the widget.
    pub(crate) fn add(&mut self, number: u64, role: Role, rect: Rect) -> &mut Node {
        let id = id_of(self.widget.id, number);
        self.widget.ctx.accesskit_node_builder(self.widget.id, |node| node.push_child(id));
        self.push(id, role, rect)
    }

    /// Adds a part to one that has been added.
    pub(crate) fn add_within(&mut self, parent: u64, number: u64, role: Role, rect: Rect) -> &mut Node {
        let [parent, id] = [parent, number].map(|number| id_of(self.widget.id, number));
        if let Some((_, node)) = self.nodes.iter_mut().rfind(|(id, _)| *id == parent) {
            node.push_child(id);
        }
        self.push(id, role, rect)
    }

    /// Adds one of a list's choices.
    pub(crate) fn add_option(&mut self, number: u64, rect: Rect, name: String, is_chosen: bool) -> &mut Node {
        let node = self.add(number, Role::ListBoxOption, rect.intersect(self.widget.rect));
        node.set_label(name);
        node.set_selected(is_chosen);
        node.add_action(Action::Click);
        node
    }

    /// Hands the parts over. While the widget has the focus, it is said to be on the current one.
    pub(crate) fn finish(mut self, current: Option<u64>) {
        let (context, current) = (&self.widget.ctx, current.map(|number| id_of(self.widget.id, number)));
        if self.asked(Action::Focus).is_some() {
            self.widget.request_focus();
        }
        let has_focus = context.memory(|memory| memory.has_focus(self.widget.id));
        let focus = current.filter(|&current| has_focus && self.nodes.iter().any(|(id, _)| *id == current));
        let additions = context.plugin_or_default::<Additions>();
        let mut additions = additions.lock();
        additions.focus = focus.or(additions.focus);
        additions.nodes.append(&mut self.nodes);
    }

    fn push(&mut self, id: NodeId, role: Role, rect: Rect) -> &mut Node {
        let node = &mut self.nodes.push_mut((id, Node::new(role))).1;
        node.set_bounds(bounds(rect));
        node
    }
}

fn id_of(widget: Id, part: u64) -> NodeId {
    NodeId(widget.accesskit_id().0.wrapping_add(1 + part))
}

/// egui's tree has a node only for each widget. This adds the rest as the tree leaves egui.
#[derive(Default)]
struct Additions {
    nodes: Vec<(NodeId, Node)>,
    focus: Option<NodeId>,
}

impl Plugin for Additions {
    fn debug_name(&self) -> &'static str {
        "Additions"
    }

    fn on_begin_pass(&mut self, _: &mut Ui) {
        *self = Self::default();
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(tree) = &mut output.platform_output.accesskit_update else { return };
        tree.nodes.append(&mut self.nodes);
        // A control keeps the focus for a frame after it has gone, and AccessKit panics at that.
        let focus = self.focus.unwrap_or(tree.focus);
        let exists = tree.nodes.iter().any(|(id, _)| *id == focus);
        tree.focus = if exists { focus } else { accesskit_root_id().accesskit_id() };
    }
}
