//! What the app tells the page after each frame.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use bevy_egui::{EguiContext, EguiOutput};

use super::page;
use crate::{
    app::{
        history::History, mode::CollectWork, model::Model, overlay::InputClaims, platform::mirror::Mirror,
    },
    options::Options,
    puzzle::Notation,
};

/// The first frame in which the board is placed and drawn.
const FIRST_COMPLETE_FRAME: u8 = 3;
const LINK_INTERVAL_DURING_PLAY: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (send_input_claims, send_accessibility_tree, send_playback_state, send_link).chain(),
    );
}

/// Tells the page which input to leave to the app, if that has changed.
fn send_input_claims(claims: Res<InputClaims>, mut last_sent: Local<InputClaims>) {
    if *claims != *last_sent {
        last_sent.clone_from(&claims);
        page::set_input_claims(&serde_json::to_string(&*claims).expect("claims are plain data"));
    }
}

/// Sends the differences between egui's accessibility tree and the page's copy of it.
fn send_accessibility_tree(
    overlay: Single<(&mut EguiOutput, &mut EguiContext)>,
    mut page_mirror: Local<Mirror>,
) {
    let (mut output, mut context) = overlay.into_inner();
    let tree = output.platform_output.accesskit_update.take();
    let zoom = context.get_mut().zoom_factor();
    if let Some(changes) = tree.and_then(|tree| page_mirror.update(&tree, zoom.into())) {
        page::update_accessibility_elements(
            &serde_json::to_string(&changes).expect("elements are plain data"),
        );
    }
}

fn send_playback_state(world: &mut World, mut frame_count: Local<u8>) {
    *frame_count = frame_count.saturating_add(1);
    if *frame_count < FIRST_COMPLETE_FRAME {
        return;
    }
    let model = Model::of(world);
    let state = if model.is_board_changing() {
        "playing"
    } else if model.playback.have_all_finished() {
        "finished"
    } else {
        "paused"
    };
    let figures = model.main_board().moment.figures;
    let announcement = model.wording().text(&model.announcement());
    let notice = model.wording().text(&model.latest_info_notice());
    page::report_playback_state(
        state,
        &figures.steps.to_string(),
        &figures.routes.to_string(),
        &announcement,
        &notice,
    );
}

/// Updates the page's address. A link can hold a whole tour, so it is written only when it has changed, and during play
/// only now and then.
fn send_link(world: &mut World, mut last_sent: Local<Option<(Options, Instant)>>) {
    let model = Model::of(world);
    // A bare figure keeps its address and no work, so that a reload shows it as its author made it.
    if model.view.is_bare {
        return;
    }
    let options = &model.with_link_locale(model.options_for_reload());
    let is_due = |(sent_options, sent_at): &(Options, Instant)| {
        sent_options != options
            && (!sent_options.play || !options.play || sent_at.elapsed() > LINK_INTERVAL_DURING_PLAY)
    };
    // A change to the history also sends the links, since clearing it drops the work of modes that are not in front.
    if !last_sent.as_ref().is_none_or(is_due) && !world.is_resource_changed::<History>() {
        return;
    }
    // The first screen leaves the default notation out, so that the page's address does not change on loading.
    let omits_notation = model.status.is_welcome_screen
        && model.view.link_notation.is_none()
        && model.notation() == Notation::default();
    let link =
        Options { notation: options.notation.filter(|_| !omits_notation), ..options.clone() }.to_link();
    *last_sent = Some((options.clone(), Instant::now()));

    // Each mode adds a link to the work that a reload should restore.
    let mut collected_work = CollectWork::default();
    world.trigger_ref(&mut collected_work);
    let kept_links: String = collected_work.links.iter().map(|options| options.to_link() + "\n").collect();
    page::set_link(&link, &kept_links);
}
