mod preview;

use std::path::Path;

use bevy_egui::egui::Ui;
use preview::Preview;

use crate::{
    app::{
        command::Job,
        dispatch::Model,
        overlay::{
            Cx,
            widgets::{Button, Field, Icon, caption, choice, problem, switch},
        },
    },
    options::read_number,
    picture::{ExportError, FileFormat, FrameRate, Request, Style, View},
    scene::Theme,
    words::{Named, capitalised},
};

const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Subject {
    #[default]
    Step,
    Animation,
    Strip,
    Tree,
    Routes,
}

impl Subject {
    const CHOICES: [(Self, &str); 5] = [
        (Self::Step, "This step"),
        (Self::Animation, "Animation"),
        (Self::Strip, "Strip"),
        (Self::Tree, "Search tree"),
        (Self::Routes, "Routes"),
    ];

    fn formats(self) -> &'static [(FileFormat, &'static str)] {
        match self {
            Self::Step => &[(FileFormat::Png, "PNG"), (FileFormat::Svg, "SVG")],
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
pub struct Memory {
    subject: Subject,
    /// Its place in the subject's formats.
    format: usize,
    style: Style,
    is_whole_tree: bool,
    from: String,
    to: String,
    folder: String,
    preview: Preview,
}

pub fn show(ui: &mut Ui, cx: &mut Cx, memory: &mut Memory, is_new: bool) {
    let model = cx.model;
    if is_new {
        memory.reset(model);
    }
    if let Some(subject) = choice(ui, memory.subject, &Subject::CHOICES) {
        (memory.subject, memory.format) = (subject, 0);
        memory.style.theme = subject.theme(model);
    }
    ui.separator();
    let formats: Vec<(usize, &str)> =
        memory.subject.formats().iter().map(|&(_, label)| label).enumerate().collect();
    ui.horizontal_wrapped(|ui| {
        memory.format = choice(ui, memory.format, &formats).unwrap_or(memory.format);
        if memory.subject != Subject::Routes {
            let is_light = flip(ui, "Light colours", memory.style.theme == Theme::Light);
            memory.style.theme = if is_light { Theme::Light } else { Theme::Dark };
        }
    });
    if memory.subject.is_range() {
        ui.columns_const(|[first, last]| {
            caption(first, "From step");
            Field::number("From step").hint("0").show(first, cx, &mut memory.from);
            caption(last, "To step");
            Field::number("To step").hint("next solution").show(last, cx, &mut memory.to);
        });
        memory.style.skip_rejections = flip(ui, "Leave out rejections", memory.style.skip_rejections);
    }
    if memory.subject == Subject::Animation {
        caption(ui, "Steps a second");
        let labels = FrameRate::CHOICES.map(|rate| rate.to_string());
        let rates: Vec<_> = FrameRate::CHOICES.into_iter().zip(labels.iter().map(String::as_str)).collect();
        memory.style.frame_rate =
            choice(ui, memory.style.frame_rate, &rates).unwrap_or(memory.style.frame_rate);
    }
    if memory.subject == Subject::Tree {
        memory.is_whole_tree = flip(ui, "The whole tree, not just up to this step", memory.is_whole_tree);
        memory.style.pruned = flip(ui, "Rejected squares as leaves", memory.style.pruned);
    }
    if model.host.export_folder.is_some() {
        caption(ui, "Folder");
        Field::new("Folder", LONGEST_PATH).show(ui, cx, &mut memory.folder);
    }

    let job = memory.request(model).and_then(|request| {
        let name = memory.file_name(model, &request);
        let path = Path::new(memory.folder.trim()).join(&name).display().to_string();
        let summary = memory.preview.of(ui, request, &path, model.main().run.index())?;
        Ok((Job::Export(request, path), name, summary))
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
                cx.send(job);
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
            theme: self.subject.theme(model),
            notation: model.notation(),
            hide_attacks: model.view.hide_attacks,
            pruned: model.view.pruned,
            skip_rejections: model.transport.skip_rejections,
            frame_rate: self.style.frame_rate,
        };
        let folder = if self.folder.is_empty() { folder.unwrap_or_default() } else { self.folder.clone() };
        *self = Self {
            style,
            is_whole_tree: true,
            from: model.main().moment.step.to_string(),
            folder,
            subject: self.subject,
            format: self.format,
            to: String::new(),
            preview: Preview::default(),
        };
    }

    fn request(&self, model: &Model) -> Result<Request, String> {
        let (run, from) = (model.main().run, if self.from.trim().is_empty() { "0" } else { &self.from });
        let (view, step) = match self.subject {
            Subject::Tree if self.is_whole_tree => {
                let total = run.index().total().ok_or_else(|| ExportError::tree_too_large().to_string())?;
                (View::Tree, total.steps)
            }
            Subject::Tree => (View::Tree, run.search().step()),
            Subject::Strip => (View::Strip, read_number(from)?),
            Subject::Animation => (View::Board, read_number(from)?),
            Subject::Step | Subject::Routes => (View::Board, run.search().step()),
        };
        let to = (self.subject.is_range() && !self.to.trim().is_empty())
            .then(|| read_number(&self.to))
            .transpose()?;
        let request =
            Request { format: self.subject.formats()[self.format].0, view, step, to, style: self.style };
        request.check(run.index()).map_err(|error| error.to_string())?;
        Ok(request)
    }

    fn file_name(&self, model: &Model, request: &Request) -> String {
        let what = match self.subject {
            Subject::Step => format!("step-{}", request.step),
            Subject::Animation | Subject::Strip => format!("from-{}", request.step),
            Subject::Tree => "tree".into(),
            Subject::Routes => "routes".into(),
        };
        format!("queens-{}-{what}.{}", model.setup().size().get(), request.format.name())
    }
}
