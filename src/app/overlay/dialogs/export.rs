use std::path::Path;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        board_id::BoardId,
        command::{ExportJob, JobCommand},
        model::Model,
        overlay::{
            UiContext,
            widgets::{Button, Field, Icon, caption, choice, problem, switch},
        },
    },
    options::{Panel, Unfolding, read_number},
    picture::{ExportError, FileFormat, FrameRate, Request, Style, Subject},
    scene::Theme,
    words::{Named, capitalised},
};

const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Step,
    Animation,
    Strip,
    Tree,
    Map,
    Routes,
}

impl Kind {
    const CHOICES: [(Self, &str); 6] = [
        (Self::Step, "This step"),
        (Self::Animation, "Animation"),
        (Self::Strip, "Strip"),
        (Self::Tree, "Search tree"),
        (Self::Map, "Map"),
        (Self::Routes, "Solutions"),
    ];

    fn formats(self) -> &'static [(FileFormat, &'static str)] {
        match self {
            Self::Step | Self::Map => &[(FileFormat::Png, "PNG"), (FileFormat::Svg, "SVG")],
            Self::Animation => &[(FileFormat::Gif, "GIF")],
            Self::Strip | Self::Tree => &[(FileFormat::Svg, "SVG"), (FileFormat::Png, "PNG")],
            Self::Routes => {
                &[(FileFormat::Text, "Text"), (FileFormat::Csv, "CSV"), (FileFormat::Json, "JSON")]
            }
        }
    }

    /// What is meant for paper starts light.
    fn theme(self, model: &Model) -> Theme {
        if matches!(self, Self::Strip | Self::Tree) {
            Theme::Light
        } else {
            model.preferences.theme(model.host)
        }
    }

    fn is_range(self) -> bool {
        matches!(self, Self::Animation | Self::Strip)
    }
}

#[derive(Default)]
pub(crate) struct Memory {
    kind: Kind,
    /// Its place in the kind's formats.
    format: usize,
    style: Style,
    is_whole_tree: bool,
    is_final_map: bool,
    from: String,
    to: String,
    folder: String,
    board: BoardId,
    pruned: bool,
}

pub(crate) fn show(ui: &mut Ui, cx: &mut UiContext, memory: &mut Memory, is_new: bool) {
    let model = cx.model;
    if is_new {
        memory.reset(model);
    }
    let mut kinds = Kind::CHOICES.to_vec();
    kinds[0].1 = match model.activities.exercise_in_front() {
        Some(_) => "This question",
        _ if !model.activity().shows_search() => "This board",
        _ if model.playback.is_race() => "Both boards",
        _ => kinds[0].1,
    };
    kinds.truncate(if model.activity().exports_search() { kinds.len() } else { 1 });
    let is_offered = kinds.iter().any(|&(kind, _)| kind == memory.kind);
    if let Some(kind) = choice(ui, memory.kind, &kinds).or((!is_offered).then_some(Kind::Step)) {
        (memory.kind, memory.format) = (kind, 0);
        memory.style.theme = kind.theme(model);
    }
    ui.separator();
    if model.playback.is_race() && memory.kind != Kind::Step {
        let boards: Vec<_> = model.boards.iter().map(|board| (board.id, board.moment.title())).collect();
        if let Some(board) = choice(ui, memory.board, &boards) {
            (memory.board, memory.from) = (board, model.boards[board as usize].moment.step().to_string());
        }
    }
    let formats: Vec<(usize, &str)> =
        memory.kind.formats().iter().map(|&(_, label)| label).enumerate().collect();
    ui.horizontal_wrapped(|ui| {
        memory.format = choice(ui, memory.format, &formats).unwrap_or(memory.format);
        if memory.kind != Kind::Routes {
            let is_light = flip(ui, "Light colours", memory.style.theme == Theme::Light);
            memory.style.theme = if is_light { Theme::Light } else { Theme::Dark };
        }
    });
    if memory.kind.is_range() {
        ui.columns_const(|[first, last]| {
            caption(first, "From step");
            Field::number("From step").hint("0").show(first, cx, &mut memory.from);
            caption(last, "To step");
            Field::number("To step").hint("next solution").show(last, cx, &mut memory.to);
        });
        memory.style.skip_rejections = flip(ui, "Leave out rejections", memory.style.skip_rejections);
    }
    if memory.kind == Kind::Animation {
        caption(ui, "Steps a second");
        let labels = FrameRate::CHOICES.map(|rate| rate.to_string());
        let rates: Vec<_> = FrameRate::CHOICES.into_iter().zip(labels.iter().map(String::as_str)).collect();
        memory.style.frame_rate =
            choice(ui, memory.style.frame_rate, &rates).unwrap_or(memory.style.frame_rate);
    }
    if memory.kind == Kind::Tree {
        memory.is_whole_tree = flip(ui, "The whole tree, not just what is on screen", memory.is_whole_tree);
        memory.pruned = flip(ui, "Rejected squares as leaves", memory.pruned);
    }
    if memory.kind == Kind::Map {
        memory.is_final_map = flip(ui, "At the end of the search, not at this step", memory.is_final_map);
    }
    if model.host.export_folder.is_some() {
        caption(ui, "Folder");
        Field::new("Folder", LONGEST_PATH).show(ui, cx, &mut memory.folder);
    }

    let job = memory.request(model).and_then(|request| {
        let name = memory.file_name(model, &request);
        let path = Path::new(memory.folder.trim()).join(&name).display().to_string();
        let (job, preview) =
            (Box::new(ExportJob { board: memory.board, request, path }), model.jobs.preview.as_ref());
        if preview.is_none_or(|preview| preview.job != *job) {
            cx.send(JobCommand::Preview(job.clone()));
        }
        Ok((job, name, preview.map_or(Ok(None), |preview| preview.outcome.clone())?))
    });
    match &job {
        Ok((.., summary)) => summary.iter().for_each(|summary| caption(ui, &(capitalised(summary) + "."))),
        Err(fault) => problem(ui, fault),
    }
    ui.horizontal_wrapped(|ui| {
        let label = if model.host.page.is_some() { "Download" } else { "Save" };
        let button =
            Button::new(label).icon(Icon::Export).primary().width(130.0).enabled(job.is_ok()).show(ui);
        if let Ok((job, name, _)) = job {
            caption(ui, &name);
            if button.clicked() {
                cx.send(JobCommand::Export(job));
            }
        }
    });
}

fn flip(ui: &mut Ui, label: &str, is_on: bool) -> bool {
    is_on ^ switch(Button::new(label), is_on).show(ui).clicked()
}

impl Memory {
    fn reset(&mut self, model: &Model) {
        let folder = model.host.export_folder.as_ref().map(|folder| folder.display().to_string());
        let style = Style {
            theme: self.kind.theme(model),
            notation: model.notation(),
            hide_attacks: model.view.hide_attacks,
            skip_rejections: model.settings.skip_rejections,
            frame_rate: self.style.frame_rate,
        };
        let folder = if self.folder.is_empty() { folder.unwrap_or_default() } else { self.folder.clone() };
        *self = Self {
            style,
            is_whole_tree: !model.view.panels.contains(Panel::Tree),
            is_final_map: model.main().moment.step() == 0,
            from: model.main().moment.step().to_string(),
            folder,
            kind: self.kind,
            format: self.format,
            to: String::new(),
            board: BoardId::Main,
            pruned: model.view.unfolding.pruned,
        };
    }

    fn request(&self, model: &Model) -> Result<Request, String> {
        let (board, format) = (
            *model.boards.get(self.board as usize).unwrap_or(&model.main()),
            self.kind.formats()[self.format].0,
        );
        let number = |text: &str| (!text.trim().is_empty()).then(|| read_number(text)).transpose();
        let subject = match (self.kind, format.route_format()) {
            (_, Some(format)) => Subject::Routes(format),
            (Kind::Tree, _) if self.is_whole_tree => {
                let total =
                    board.timeline.total().ok_or_else(|| ExportError::tree_too_large().to_string())?;
                Subject::Tree { step: total.steps, unfolding: Unfolding::whole(self.pruned) }
            }
            (Kind::Tree, _) => Subject::Tree {
                step: board.moment.step(),
                unfolding: Unfolding { pruned: self.pruned, ..model.view.unfolding.clone() },
            },
            (Kind::Map, _) => Subject::Map { step: (!self.is_final_map).then(|| board.moment.step()) },
            (Kind::Animation | Kind::Strip, _) => {
                Subject::Steps { from: number(&self.from)?.unwrap_or(0), to: number(&self.to)? }
            }
            (Kind::Step | Kind::Routes, _) => Subject::Boards(model.pictures()),
        };
        Ok(Request { format, subject, style: self.style })
    }

    fn file_name(&self, model: &Model, request: &Request) -> String {
        let what = match request.subject {
            Subject::Boards(_) if let Some(exercise) = model.activities.exercise_in_front() => {
                format!(
                    "question-{}",
                    (exercise.reviewed().unwrap_or(exercise.position()) + 1).min(exercise.length().into())
                )
            }
            Subject::Boards(_) if !model.activity().shows_search() => "board".into(),
            Subject::Boards(_) => format!("step-{}", model.main().moment.step()),
            Subject::Steps { from, .. } => format!("from-{from}"),
            Subject::Tree { .. } => "tree".into(),
            Subject::Map { .. } => "map".into(),
            Subject::Routes(_) => "routes".into(),
        };
        format!("queens-{}-{what}.{}", model.main().scene.size.get(), request.format.name())
    }
}
