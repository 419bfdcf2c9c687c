//! Finds out what a window lacks, and says so in words. The engine would panic.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::tasks::block_on;

use crate::cli::NoWindow;

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

pub(crate) fn check_display_and_graphics() -> Result<(), NoWindow> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(NoWindow::Unavailable(
            "there is no display (DISPLAY and WAYLAND_DISPLAY are not set)".into(),
        ));
    }
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let advice = if cfg!(target_os = "linux") {
        "no Vulkan driver was found.\nInstall your graphics card's, or Mesa's: on Debian and Ubuntu, \
         `apt install mesa-vulkan-drivers libvulkan1`; on Fedora, `dnf install mesa-vulkan-drivers vulkan-loader`."
    } else {
        "no graphics adapter was found.\nInstall or update your graphics card's driver."
    };
    block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()))
        .map(drop)
        .map_err(|_| NoWindow::Broken(advice.into()))
}

pub(crate) fn note_first_frame() {
    HAS_DRAWN.store(true, Ordering::Relaxed);
}

/// Runs the app. The windowing libraries are loaded at run time and panic if they cannot be, so a panic before the
/// first frame is explained; a later one is a bug, and is reported as usual.
pub(crate) fn explain_early_panics<T>(run: impl FnOnce() -> T) -> Result<T, NoWindow> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_DRAWN.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).map_err(|payload| {
        if HAS_DRAWN.load(Ordering::Relaxed) {
            panic::resume_unwind(payload);
        }
        let message =
            payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        explain(message.unwrap_or("the window system failed"))
    })
}

fn explain(message: &str) -> NoWindow {
    if message.contains("XOpenDisplayFailed") || message.contains("NoCompositor") {
        return NoWindow::Unavailable(
            "the display named by DISPLAY or WAYLAND_DISPLAY does not answer".into(),
        );
    }
    let mut words = message.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c));
    NoWindow::Broken(match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => format!(
            "the library {library} is missing.\nOn Debian and Ubuntu: \
             `apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0`."
        ),
        None => message.lines().next().unwrap_or_default().to_owned(),
    })
}
