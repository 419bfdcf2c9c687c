//! Notices when the user's program is saved.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError, mpsc, mpsc::Receiver},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::{
    app::{
        command::{Command, Inbox},
        frame::Phase,
        view::{Notices, PlatformRequest},
    },
    judge::run::read_program,
    options::RunHints,
    text::{Message, message},
};

/// An editor saves in several steps, so the file is read once it has been left alone for this long.
const DEBOUNCE_DELAY: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WatchedFile>()
        .add_systems(Update, send_saved_text.before(Phase::Commands))
        .add_systems(Update, handle_watch_requests.in_set(Phase::Platform));
}

/// The watcher of the open file, if any. The mutex only makes the receiver `Sync`, as a resource must be.
#[derive(Resource, Default)]
struct WatchedFile(Mutex<Option<FileWatcher>>);

/// Watches one file or folder until it is dropped.
struct FileWatcher {
    path: PathBuf,
    /// The text after each change, or why it could not be read.
    saved_texts: Receiver<Result<Arc<str>, Message>>,
    _watcher: RecommendedWatcher,
}

impl FileWatcher {
    /// `path` may be a folder that holds a program.
    fn start(path: &Path, wake_event_loop: impl Fn() + Send + 'static) -> notify::Result<Self> {
        let canonical_path = path.canonicalize()?;
        let (change_sender, changes) = mpsc::channel();
        let watched_path = canonical_path.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_change = |event: notify::Event| {
                !event.kind.is_access() && event.paths.iter().any(|path| path.starts_with(&watched_path))
            };
            if event.is_ok_and(is_change) {
                _ = change_sender.send(());
            }
        })?;
        // Many editors replace a file instead of writing to it, so its folder is watched.
        match canonical_path.parent().filter(|_| canonical_path.is_file()) {
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive)?,
            None => watcher.watch(&canonical_path, RecursiveMode::Recursive)?,
        }

        let (text_sender, saved_texts) = mpsc::channel();
        let program_path = path.to_owned();
        thread::spawn(move || {
            while changes.recv().is_ok() {
                while changes.recv_timeout(DEBOUNCE_DELAY).is_ok() {}
                let text = match read_program(&program_path, &RunHints::default()) {
                    Ok(Some(work)) => Ok(work.text),
                    Ok(None) => Err(message!("file-gone", path = program_path.as_path())),
                    Err(error) => Err(message!("file-unreadable", cause = &error)),
                };
                _ = text_sender.send(text);
                wake_event_loop();
            }
        });
        Ok(Self { path: path.to_owned(), saved_texts, _watcher: watcher })
    }
}

fn send_saved_text(
    mut watched_file: ResMut<WatchedFile>,
    mut inbox: ResMut<Inbox>,
    mut notices: ResMut<Notices>,
) {
    let watcher = watched_file.0.get_mut().unwrap_or_else(PoisonError::into_inner);
    match watcher.as_ref().and_then(|watcher| watcher.saved_texts.try_iter().last()) {
        Some(Ok(text)) => inbox.0.push_back(Command::FileSaved(text)),
        Some(Err(problem)) => notices.show_problem(problem),
        None => {}
    }
}

fn handle_watch_requests(
    mut requests: MessageReader<PlatformRequest>,
    mut watched_file: ResMut<WatchedFile>,
    mut notices: ResMut<Notices>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let watcher = watched_file.0.get_mut().unwrap_or_else(PoisonError::into_inner);
    for request in requests.read() {
        let PlatformRequest::WatchFile(path) = request else { continue };
        if path.as_ref() == watcher.as_ref().map(|watcher| &watcher.path) {
            continue;
        }
        *watcher = None;
        let Some(path) = path else { continue };
        let event_loop = (**event_loop).clone();
        match FileWatcher::start(path, move || _ = event_loop.send_event(WinitUserEvent::WakeUp)) {
            Ok(new_watcher) => *watcher = Some(new_watcher),
            Err(error) => notices.show_problem(message!("file-not-watched", cause = error.to_string())),
        }
    }
}
