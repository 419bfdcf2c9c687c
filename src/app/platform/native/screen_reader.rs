//! Publishes egui's accessibility tree to the system, and passes a screen reader's action requests to egui.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ManageAccessibilityUpdates},
    prelude::*,
    winit::{
        EventLoopProxyWrapper, WinitUserEvent,
        accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
    },
};
use bevy_egui::{
    EguiInput, EguiOutput,
    egui::{
        Event, Id,
        accesskit::{Live, Node, Role, TreeUpdate},
        accesskit_root_id,
    },
};

use crate::{
    app::{
        model::Model,
        platform::{accessibility::AccessibilityTreeInUse, workarounds::AmendInputSystems},
    },
    text::{Message, Wording, message},
};

const SCREEN_READER_POLL_INTERVAL: Duration = Duration::from_millis(500);
const REQUEST_POLL_INTERVAL: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(PreUpdate, (start_wake_thread, forward_requests_to_egui).in_set(AmendInputSystems))
        .add_systems(Last, publish_accessibility_tree.run_if(resource_exists::<AccessibilityTreeInUse>));
}

/// Starts a thread that wakes the app when a screen reader connects or makes a request. Bevy 0.19 queues the requests
/// without waking an idle app. This can be removed when Bevy wakes the app itself.
fn start_wake_thread(
    accessibility_requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut has_started: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*has_started).map(Arc::downgrade) else { return };
    let accessibility_requested = accessibility_requested.clone();
    let event_loop = (**event_loop).clone();
    *has_started = true;
    thread::spawn(move || {
        while !accessibility_requested.get() {
            thread::sleep(SCREEN_READER_POLL_INTERVAL);
        }
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
        while let Some(queue) = queue.upgrade() {
            if queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                _ = event_loop.send_event(WinitUserEvent::WakeUp);
            }
            thread::sleep(REQUEST_POLL_INTERVAL);
        }
    });
}

/// Adds a screen reader's requests to egui's input, which bevy_egui 0.42 does not do. They are taken directly from
/// Bevy's queue, since Bevy would deliver them one frame late.
fn forward_requests_to_egui(
    mut commands: Commands,
    accessibility_requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    mut late_requests: MessageReader<bevy::a11y::ActionRequest>,
    mut input: Single<&mut EguiInput>,
) {
    if accessibility_requested.get() {
        commands.init_resource::<AccessibilityTreeInUse>();
    }
    input.events.extend(late_requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
    for mut queue in handlers.values().filter_map(|queue| queue.lock().ok()) {
        input.events.extend(queue.drain(..).map(Event::AccessKitActionRequest));
    }
}

/// Gives the tree to the operating system. This is an exclusive system so that it runs on the main thread, which owns
/// the AccessKit adapters.
fn publish_accessibility_tree(world: &mut World, outputs: &mut QueryState<&mut EguiOutput>) {
    let tree =
        outputs.single_mut(world).ok().and_then(|mut output| output.platform_output.accesskit_update.take());
    let Some(mut tree) = tree else { return };
    let model = Model::of(world);
    add_announcements(&mut tree, model.wording(), [model.announcement(), model.latest_info_notice()]);
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.values_mut().next() {
            adapter.update_if_active(|| tree);
        }
    });
}

/// Adds `messages` as live nodes, which a screen reader speaks whenever they change.
fn add_announcements(tree: &mut TreeUpdate, wording: Wording, messages: [Message; 2]) {
    let ids = ["announcement", "notice"].map(|name| Id::new(name).accesskit_id());
    if let Some((_, root)) = tree.nodes.iter_mut().find(|(id, _)| *id == accesskit_root_id().accesskit_id()) {
        root.set_label(wording.text(&message!("app-name")));
        for id in ids {
            root.push_child(id);
        }
    }
    for (id, message) in ids.into_iter().zip(messages) {
        tree.nodes.push((id, announcement_node(&wording.text(&message))));
    }
}

/// A live node with `text`. AccessKit announces such a node's label on Windows and Linux, and its value on macOS.
fn announcement_node(text: &str) -> Node {
    let mut node = Node::new(Role::Status);
    node.set_live(Live::Polite);
    node.set_label(text);
    // An empty announcement could cut off the previous announcement.
    if !text.is_empty() {
        node.set_value(text);
    }
    node
}

#[cfg(test)]
mod tests {
    use super::announcement_node;

    #[test]
    fn an_announcement_is_both_the_label_and_the_value() {
        let node = announcement_node("Placed a queen.");
        assert_eq!([node.label(), node.value()], [Some("Placed a queen."); 2]);
        assert_eq!(announcement_node("").value(), None);
    }
}
