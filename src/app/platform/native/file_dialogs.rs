//! Open and Save, through the system's own dialogs where it has them.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    tasks::block_on,
    window::FileDragAndDrop,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use rfd::{AsyncFileDialog, FileHandle};

use super::running;
use crate::{
    app::{
        command::{Action, Dialog, Inbox, ViewCommand},
        frame::Phase,
        view::{CurrentWording, Host, Notices, PlatformRequest, View, answer_key_path},
    },
    files,
    files::FileError,
    text::{Message, ToMessage, message},
};

/// The shortest time in which a user could cancel a dialog. A dialog that cannot be shown also returns `None`, but
/// sooner than this.
const MIN_TIME_TO_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DialogResults>()
        .add_systems(Update, (take_dialog_results, open_dropped_files).before(Phase::Commands))
        .add_systems(Update, carry_out_requests.in_set(Phase::Platform));
}

/// Whether the system has file dialogs. On Linux they come from the desktop's portal, or else from zenity.
pub(super) fn are_installed() -> bool {
    let search_path_has = |variable, default_paths: &str, file: &str| {
        std::env::split_paths(&std::env::var_os(variable).unwrap_or(default_paths.into()))
            .any(|folder| folder.join(file).exists())
    };
    cfg!(any(windows, target_os = "macos"))
        || search_path_has(
            "XDG_DATA_DIRS",
            "/usr/local/share:/usr/share",
            "dbus-1/services/org.freedesktop.portal.Desktop.service",
        )
        || search_path_has("PATH", "", "zenity")
}

/// The results of the dialogs that have closed. Each dialog is waited for on a thread, so that the window keeps
/// drawing.
#[derive(Resource, Clone, Default)]
struct DialogResults(Arc<Mutex<Vec<(DialogPurpose, DialogResult)>>>);

enum DialogPurpose {
    Open,
    Save { suggested_path: PathBuf, export: ExportedFiles },
}

struct ExportedFiles {
    bytes: Vec<u8>,
    /// The file with a worksheet's answers.
    answer_key: Option<Vec<u8>>,
}

enum DialogResult {
    Chosen(PathBuf),
    Cancelled,
    NotShown,
}

impl DialogResults {
    /// Waits for `dialog` on a new thread, which then stores the result and wakes the event loop.
    fn wait_in_background(
        &self,
        dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
        purpose: DialogPurpose,
        event_loop: &EventLoopProxyWrapper,
    ) {
        let results = self.0.clone();
        let event_loop = (**event_loop).clone();
        let start = Instant::now();
        thread::spawn(move || {
            let result = match block_on(dialog) {
                Some(file) => DialogResult::Chosen(file.path().to_owned()),
                None if start.elapsed() < MIN_TIME_TO_CANCEL => DialogResult::NotShown,
                None => DialogResult::Cancelled,
            };
            results.lock().unwrap_or_else(PoisonError::into_inner).push((purpose, result));
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        });
    }
}

/// `NonSendMarker` keeps this system on the main thread, since macOS opens a dialog only from there.
fn carry_out_requests(
    mut requests: MessageReader<PlatformRequest>,
    dialogs: Res<DialogResults>,
    host: Res<Host>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut inbox: ResMut<Inbox>,
    mut notices: ResMut<Notices>,
    wording: CurrentWording,
    _: NonSendMarker,
) {
    let wording = wording.get();
    for request in requests.read() {
        match request {
            PlatformRequest::OpenFile(Some(path)) => {
                open(path, &mut inbox, &mut notices);
                _ = event_loop.send_event(WinitUserEvent::WakeUp);
            }
            PlatformRequest::OpenFile(None) => {
                dialogs.wait_in_background(
                    AsyncFileDialog::new().set_title(wording.text(&Action::Open.label())).pick_file(),
                    DialogPurpose::Open,
                    &event_loop,
                );
            }
            PlatformRequest::Save { path, bytes, answer_key: answers } if host.has_file_dialogs => {
                let suggested_path = PathBuf::from(path);
                let dialog = AsyncFileDialog::new()
                    .set_title(wording.text(&message!("save-dialog-title")))
                    .set_directory(suggested_path.parent().unwrap_or(&suggested_path))
                    .set_file_name(suggested_path.file_name().unwrap_or_default().to_string_lossy());
                dialogs.wait_in_background(
                    dialog.save_file(),
                    DialogPurpose::Save {
                        suggested_path,
                        export: ExportedFiles { bytes: bytes.clone(), answer_key: answers.clone() },
                    },
                    &event_loop,
                );
            }
            // No dialog has asked about replacing a file, so an unused name is chosen.
            PlatformRequest::Save { path, bytes, answer_key: answers } => {
                let export = ExportedFiles { bytes: bytes.clone(), answer_key: answers.clone() };
                save(&files::unused_name(path.as_ref()), &export, &mut notices);
            }
            _ => {}
        }
    }
}

fn take_dialog_results(
    results: Res<DialogResults>,
    mut host: ResMut<Host>,
    mut view: ResMut<View>,
    mut inbox: ResMut<Inbox>,
    mut notices: ResMut<Notices>,
) {
    for (purpose, result) in results.0.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        host.has_file_dialogs &= !matches!(result, DialogResult::NotShown);
        match (purpose, result) {
            (DialogPurpose::Open, DialogResult::Chosen(path)) => open(&path, &mut inbox, &mut notices),
            (DialogPurpose::Open, DialogResult::NotShown) => {
                inbox.0.push_back(ViewCommand::OpenFile(None).into())
            }
            (DialogPurpose::Open, DialogResult::Cancelled) => {}
            (DialogPurpose::Save { suggested_path, export }, DialogResult::Chosen(path)) => {
                // Add a missing extension. The dialog has not asked about replacing a file of that longer name, so an
                // unused name is chosen.
                let path = match (path.extension(), suggested_path.extension()) {
                    (None, Some(extension)) => files::unused_name(&path.with_extension(extension)),
                    _ => path,
                };
                let is_saved = save(&path, &export, &mut notices);
                view.dialog.take_if(|dialog| *dialog == Dialog::Export && is_saved);
                host.export_folder = path.parent().map(Path::to_owned);
            }
            (DialogPurpose::Save { suggested_path, export }, DialogResult::NotShown) => {
                let is_saved = save(&files::unused_name(&suggested_path), &export, &mut notices);
                view.dialog.take_if(|dialog| *dialog == Dialog::Export && is_saved);
            }
            (DialogPurpose::Save { .. }, DialogResult::Cancelled) => {
                notices.show_info(message!("save-cancelled"))
            }
        }
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut inbox: ResMut<Inbox>,
    mut notices: ResMut<Notices>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open(path_buf, &mut inbox, &mut notices);
        }
    }
}

fn open(path: &Path, inbox: &mut Inbox, notices: &mut Notices) {
    match running::command_for_file(path) {
        Ok(command) => inbox.0.push_back(command),
        Err(cause) => notices.show_problem(cause),
    }
}

/// Writes the files, shows a notice of the outcome, and returns whether they were saved.
fn save(path: &Path, export: &ExportedFiles, notices: &mut Notices) -> bool {
    let outcome = write_files(path, export);
    match &outcome {
        Ok(notice) => notices.show_info(notice.clone()),
        Err(error) => notices.show_problem(error.to_message()),
    }
    outcome.is_ok()
}

/// Writes the export and any answer key, and returns the notice to show.
fn write_files(path: &Path, export: &ExportedFiles) -> Result<Message, FileError> {
    files::write_atomically(path, &export.bytes)?;
    let Some(answer_key) = &export.answer_key else { return Ok(message!("save-done", path)) };
    let answer_key_file = files::unused_name(&answer_key_path(path));
    files::write_atomically(&answer_key_file, answer_key)?;
    let name = answer_key_file.file_name().unwrap_or_default().display().to_string();
    Ok(message!("save-done-with-answers", path, name))
}
