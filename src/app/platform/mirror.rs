//! Mirrors the accessibility tree as HTML elements for a web page. This module works out which elements have changed,
//! and `web/mirror.js` applies the changes.

use std::collections::HashMap;

use bevy_egui::egui::accesskit::{Action, Node, NodeId, Rect, Role, Toggled, TreeUpdate};
use serde::Serialize;

use crate::app::overlay::widgets::{COPY_BUTTON_CLASS, NOTICES_CLASS};

const ROOT_ID: &str = "root";

/// The elements and the focus that were last sent to the page.
#[derive(Default)]
pub(crate) struct Mirror {
    elements: HashMap<String, Element>,
    focused_id: Option<String>,
}

/// What the page has to change in its elements. `web/types.d.ts` has the same types.
#[derive(Debug, Serialize)]
pub(crate) struct Changes {
    /// The elements that are new or have changed.
    pub changed: Vec<Element>,
    /// The ids of the elements to remove.
    pub removed: Vec<String>,
    /// The id of the focused element.
    pub focus: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Element {
    pub id: String,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
    /// Left, top, width and height in CSS pixels, from its parent's corner.
    pub place: [i32; 4],
    pub children: Vec<String>,
}

impl Mirror {
    /// Takes a new tree, and returns the changes to the elements, if any. `zoom` is the CSS pixels in one of egui's
    /// points.
    pub(crate) fn update(&mut self, tree: &TreeUpdate, zoom: f64) -> Option<Changes> {
        let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let has_dialog = nodes.values().any(|node| node.role() == Role::Dialog);
        let mut builder = ElementBuilder { nodes, zoom, has_dialog, elements: HashMap::new() };
        let mut root = Element { id: ROOT_ID.into(), ..Element::default() };
        let unbounded = Rect::new(0.0, 0.0, 1e6, 1e6);
        builder.add(tree.tree.as_ref()?.root, &mut root, unbounded, unbounded);
        builder.elements.insert(ROOT_ID.into(), root);

        let new_elements = builder.elements;
        let focused_id = tree.focus.0.to_string();
        let has_changed = |element: &&Element| self.elements.get(&element.id) != Some(element);
        let changes = Changes {
            changed: new_elements.values().filter(has_changed).cloned().collect(),
            removed: self.elements.keys().filter(|id| !new_elements.contains_key(*id)).cloned().collect(),
            focus: new_elements.contains_key(&focused_id).then_some(focused_id),
        };
        let is_unchanged = changes.changed.is_empty() && changes.focus == self.focused_id;
        self.elements = new_elements;
        self.focused_id = changes.focus.clone();
        (!is_unchanged).then_some(changes)
    }
}

struct ElementBuilder<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    zoom: f64,
    has_dialog: bool,
    elements: HashMap<String, Element>,
}

impl ElementBuilder<'_> {
    /// Adds the elements for a node and its descendants. A node that only lays others out gets no element, and its
    /// children go to `parent`.
    fn add(&mut self, id: NodeId, parent: &mut Element, parent_bounds: Rect, mut clip: Rect) {
        let Some(&node) = self.nodes.get(&id) else { return };
        let bounds =
            node.bounds().filter(|bounds| bounds.x0.is_finite()).unwrap_or(parent_bounds).intersect(clip);
        if node.clips_children() {
            clip = bounds;
        }
        let Some(role) = aria_role_of(node) else {
            for &child in node.children() {
                self.add(child, parent, parent_bounds, clip);
            }
            return;
        };
        // Text outside every container is a tooltip, which repeats a description. A dialog hides every region but the
        // notices.
        let is_container = matches!(node.role(), Role::Dialog | Role::Group | Role::Region);
        let is_behind_dialog =
            self.has_dialog && node.role() == Role::Region && node.class_name() != Some(NOTICES_CLASS);
        if parent.id == ROOT_ID && (!is_container || is_behind_dialog) {
            return;
        }
        let relative_bounds =
            [bounds.x0 - parent_bounds.x0, bounds.y0 - parent_bounds.y0, bounds.width(), bounds.height()];
        let mut element = Element {
            id: id.0.to_string(),
            attributes: attributes_of(node, role),
            text: text_content_of(node).unwrap_or_default().to_owned(),
            place: relative_bounds.map(|length| (length * self.zoom).round() as i32),
            children: Vec::new(),
        };
        if text_content_of(node).is_none() {
            for &child in node.children() {
                self.add(child, &mut element, bounds, clip);
            }
        }
        let is_empty = matches!(node.role(), Role::Region | Role::Label)
            && element.children.is_empty()
            && element.text.is_empty();
        if !is_empty {
            parent.children.push(element.id.clone());
            self.elements.insert(element.id.clone(), element);
        }
    }
}

fn aria_role_of(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Label if node.live().is_some() => "alert",
        Role::Label => "paragraph",
        Role::Heading => "heading",
        Role::Button => "button",
        Role::Switch => "switch",
        Role::Slider => "slider",
        Role::ProgressIndicator => "progressbar",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::GridCell => "gridcell",
        Role::ListBox => "listbox",
        Role::ListBoxOption => "option",
        Role::Tree => "tree",
        Role::TreeItem => "treeitem",
        Role::Region => "region",
        Role::Group => "group",
        Role::Dialog => "dialog",
        // The page puts a real HTML text field there, which this element owns in the accessibility tree.
        Role::TextInput | Role::MultilineTextInput => "generic",
        _ => return None,
    })
}

/// The element's text content, for the roles whose accessible name comes from their content.
fn text_content_of(node: &Node) -> Option<&str> {
    match node.role() {
        Role::Label => node.value(),
        Role::Heading
        | Role::Button
        | Role::Switch
        | Role::GridCell
        | Role::ListBoxOption
        | Role::TreeItem => node.label(),
        _ => None,
    }
}

fn attributes_of(node: &Node, role: &'static str) -> Vec<(&'static str, String)> {
    let owned = |text: Option<&str>| text.map(str::to_owned);
    if role == "generic" {
        return owned(node.label()).map(|label| ("data-field", label)).into_iter().collect();
    }
    let true_or_absent = |is_set: bool| is_set.then(|| "true".to_owned());
    let toggled = node.toggled().map(|toggled| (toggled == Toggled::True).to_string());
    let aria_level = if role == "heading" { Some(2) } else { node.level().map(|level| level + 1) };
    let attributes = [
        ("role", Some(role.to_owned())),
        // WebKit does not take a grid cell's accessible name from its content.
        ("aria-label", owned(node.label().filter(|_| text_content_of(node).is_none() || role == "gridcell"))),
        ("aria-description", owned(node.description())),
        (if role == "switch" { "aria-checked" } else { "aria-pressed" }, toggled),
        ("aria-selected", node.is_selected().map(|is_selected| is_selected.to_string())),
        ("aria-expanded", node.is_expanded().map(|is_expanded| is_expanded.to_string())),
        ("aria-disabled", true_or_absent(node.is_disabled())),
        ("aria-level", aria_level.map(|level| level.to_string())),
        ("aria-valuenow", node.numeric_value().map(|value| value.to_string())),
        ("aria-valuetext", owned(node.value().filter(|_| role == "slider"))),
        ("data-focuses", true_or_absent(node.supports_action(Action::Focus))),
        ("data-clicks", true_or_absent(node.supports_action(Action::Click))),
        ("data-copies", true_or_absent(node.class_name() == Some(COPY_BUTTON_CLASS))),
    ];
    attributes.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
