//! Explains why a window cannot be opened, in the cases where Bevy would only panic.

use std::{
    panic,
    panic::AssertUnwindSafe,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::tasks::block_on;

use crate::{
    cli::OpenWindowError,
    text::{Message, message},
};

static HAS_DRAWN_A_FRAME: AtomicBool = AtomicBool::new(false);

pub(crate) fn check_display_and_graphics() -> Result<(), OpenWindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(OpenWindowError::Unavailable(message!("window-no-display")));
    }
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let advice =
        if cfg!(target_os = "linux") { message!("window-no-vulkan") } else { message!("window-no-adapter") };
    block_on(instance.request_adapter(&wgpu::RequestAdapterOptions::default()))
        .map(drop)
        .map_err(|_| OpenWindowError::StartupFailed(advice))
}

pub(crate) fn note_first_frame() {
    HAS_DRAWN_A_FRAME.store(true, Ordering::Relaxed);
}

/// Runs the app. The windowing libraries are loaded at run time and panic if they cannot be, so a panic before the
/// first frame is explained; a later one is a bug, and is reported as usual.
pub(crate) fn explain_early_panics<T>(run: impl FnOnce() -> T) -> Result<T, OpenWindowError> {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_DRAWN_A_FRAME.load(Ordering::Relaxed) {
            default_hook(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).map_err(|payload| {
        if HAS_DRAWN_A_FRAME.load(Ordering::Relaxed) {
            panic::resume_unwind(payload);
        }
        let message =
            payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        message.map_or(OpenWindowError::StartupFailed(message!("window-system-failed")), explain_panic)
    })
}

/// Not translated: this function's string literals are parts of winit's panic messages.
fn explain_panic(message: &str) -> OpenWindowError {
    if message.contains("XOpenDisplayFailed") || message.contains("NoCompositor") {
        return OpenWindowError::Unavailable(message!("window-display-silent"));
    }
    let mut words = message.split(|c: char| !c.is_alphanumeric() && !"-._".contains(c));
    OpenWindowError::StartupFailed(match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => message!("window-library-missing", library),
        None => Message::verbatim(message.lines().next().unwrap_or_default()),
    })
}
