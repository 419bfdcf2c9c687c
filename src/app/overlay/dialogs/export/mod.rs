//! The Export dialog.

mod choices;
mod film;
mod kind;
mod options;

use std::path::Path;

use bevy_egui::egui::{ScrollArea, Ui};
pub(crate) use choices::ExportDialogState;
use choices::file_name;
use kind::ExportKind;

use crate::{
    app::{
        command::{ExportJob, JobCommand},
        overlay::{
            UiContext,
            widgets::{Button, Icon, caption, error_label, show_scroll_area},
        },
        view::answer_key_path,
    },
    text::{Message, ToMessage, message},
};

/// An export that can be started.
struct PreparedExport {
    command: JobCommand,
    file_name: String,
    summary: Option<Message>,
}

/// Shows the dialog's contents within `height`. Only the options scroll, so that the summary and the button stay in
/// view.
pub(crate) fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    state: &mut ExportDialogState,
    height: f32,
    has_just_opened: bool,
) {
    if has_just_opened {
        state.reset(cx.model);
    }
    let min_footer_height = ui.spacing().interact_size.y + ui.spacing().item_spacing.y;
    let options_height = (height - state.footer_height.max(min_footer_height)).max(0.4 * height);
    let area =
        ScrollArea::vertical().id_salt("options").max_height(options_height).auto_shrink([false, true]);
    show_scroll_area(ui, cx, area, |ui, cx| options::show(ui, cx, state));

    let footer_top = ui.cursor().top();
    show_footer(ui, cx, state);
    let footer_height = (ui.cursor().top() - footer_top).ceil();
    if footer_height != state.footer_height {
        state.footer_height = footer_height;
        ui.request_repaint();
    }
}

/// Builds the export that the choices describe. Asks for a preview of it whenever the choices have changed.
fn prepare_export(cx: &mut UiContext, state: &ExportDialogState) -> Result<PreparedExport, Message> {
    let model = cx.model;
    let path_of = |file_name: &str| Path::new(state.folder.trim()).join(file_name).display().to_string();
    if state.kind == ExportKind::Film {
        let request = state.film_request(model)?;
        let file_name = film::file_name(model, &request);
        let summary = Some(request.summary().map_err(|error| error.to_message())?);
        let command = JobCommand::ExportFilm { request: request.into(), path: path_of(&file_name) };
        return Ok(PreparedExport { command, file_name, summary });
    }
    let request = state.request(model)?;
    let file_name = file_name(model, &request);
    let path = path_of(&file_name);
    let job = Box::new(ExportJob { board: state.board_id, request, path });
    let preview = model.jobs.preview.as_ref();
    if preview.is_none_or(|preview| preview.job != *job) {
        cx.send(JobCommand::PreviewExport(job.clone()));
    }
    let summary = preview.map_or(Ok(None), |preview| preview.outcome.clone())?;
    Ok(PreparedExport { command: JobCommand::Export(job), file_name, summary })
}

fn show_footer(ui: &mut Ui, cx: &mut UiContext, state: &ExportDialogState) {
    let export = prepare_export(cx, state);
    match &export {
        Ok(PreparedExport { summary: Some(summary), .. }) => {
            caption(ui, message!("sentence", phrase = summary))
        }
        Ok(_) => {}
        Err(error) => error_label(ui, error),
    }
    let host = cx.model.host;
    let is_in_browser = host.page_address.is_some();
    let label = match (is_in_browser, host.has_file_dialogs) {
        (true, _) => message!("export-download"),
        (false, true) => message!("export-save-as"),
        (false, false) => message!("export-save"),
    };
    ui.horizontal_wrapped(|ui| {
        let button =
            Button::new(label).icon(Icon::Export).primary().min_width(130.0).enabled(export.is_ok()).show(ui);
        let Ok(PreparedExport { command, file_name, .. }) = export else { return };
        let answers_file_name = (state.kind == ExportKind::Worksheet)
            .then(|| answer_key_path(file_name.as_ref()).display().to_string());
        caption(ui, Message::list([file_name].into_iter().chain(answers_file_name)));
        if button.clicked() {
            cx.send(command);
        }
    });
}
