use std::path::{Path, PathBuf};

use clap::Args;

use super::{
    Failure,
    flags::{SearchFlags, one_of, switch},
    own::OfFlags,
    progress::{Progress, seek},
    tell,
};
use crate::{
    files,
    lesson::TreeLayout,
    options::{Options, Unfolding},
    picture::{self, CaptionedScene, ExportError, FileFormat, FrameRate, Planner, Request, Style, Subject},
    puzzle::Board,
    scene::{Scene, Theme},
    search::{Goal, Search},
    timeline::Timeline,
    words::{Named, named_enum},
};

named_enum! {
    pub(crate) enum PictureKind as "view" {
        Board = "board",
        Strip = "strip",
        Tree = "tree",
        Map = "map",
    }
}

#[derive(Args)]
pub(crate) struct Export {
    /// The file to write: a picture (.png, .svg), an animation (.gif) or the routes (.txt, .csv, .json)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What a picture shows
    #[arg(long, value_parser = one_of::<PictureKind>(), ignore_case = true, default_value = "board")]
    view: PictureKind,
    /// The step to draw, or the first of a range [default: 0; for the tree or the map, the last]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<String>,
    /// The last step of a GIF or a strip [default: the next solution, or as far as fits]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    to: Option<String>,
    /// A GIF's frames per second, at most 5 [default: 1]
    #[arg(long, value_name = "STEPS_PER_SECOND", allow_negative_numbers = true)]
    speed: Option<String>,
    /// Leave rejections out of a GIF or a strip
    #[arg(long)]
    skip_rejections: bool,
    /// Do not shade the attacked squares
    #[arg(long)]
    hide_attacks: bool,
    /// Draw the tree's rejected squares as leaves
    #[arg(long)]
    pruned: bool,
    /// The colours [default: dark; light for a strip or a tree, which are for paper]
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true)]
    theme: Option<Theme>,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    own: OfFlags,
}

impl Export {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let ending = self.output.extension().unwrap_or_default().to_string_lossy();
        let format = FileFormat::from_name(&ending)
            .map_err(|error| Failure::BadInput(format!("--output: {error}")))?;
        let has_own_end = self.to.is_some();
        let (options, fields) = self.search.resolve_with_draft([
            ("step", self.step),
            ("to", self.to),
            ("speed", self.speed),
            switch("skip-rejections", self.skip_rejections),
            switch("hide-attacks", self.hide_attacks),
            switch("pruned", self.pruned),
        ])?;
        let style = Style {
            theme: self.theme.unwrap_or(if matches!(self.view, PictureKind::Board | PictureKind::Map) {
                Theme::Dark
            } else {
                Theme::Light
            }),
            notation: options.notation.unwrap_or_default(),
            hide_attacks: options.hide_attacks,
            skip_rejections: options.skip_rejections,
            frame_rate: FrameRate::of(options.speed).unwrap_or(FrameRate::FASTEST),
        };
        let (is_still, step) = (matches!(format, FileFormat::Png | FileFormat::Svg), options.step);
        let is_range = format == FileFormat::Gif || self.view == PictureKind::Strip;
        if self.view != PictureKind::Board && !is_still {
            return Err(Failure::BadInput(format!("the {} view is for SVG or PNG", self.view.name())));
        } else if has_own_end && !is_range {
            return Err(Failure::BadInput("a range of steps needs a GIF or the strip view".into()));
        }
        let mut subject = match format.route_format() {
            Some(format) => Subject::Routes(format),
            None if is_range => Subject::Steps { from: step, to: options.to },
            None if self.view == PictureKind::Tree => {
                Subject::Tree { step, unfolding: Unfolding::whole(options.unfolding.pruned) }
            }
            None if self.view == PictureKind::Map => {
                Subject::Map { step: fields.contains("step").then_some(step) }
            }
            None => Subject::Boards(Vec::new()),
        };
        let has_step = fields.contains("step");
        let timeline = match self.own.replay(&self.search, &options, step)? {
            Some(replay) => {
                files::check_writable(&self.output).map_err(Failure::Other)?;
                if let (Subject::Tree { step, .. }, false) = (&mut subject, has_step) {
                    *step = replay.recording.length();
                }
                Timeline::recorded(replay)
            }
            None => {
                let mut request = Request { format, subject, style };
                let timeline = prepare_search(&options, &mut request, has_step, &self.output)?;
                subject = request.subject;
                timeline
            }
        };
        if let Subject::Boards(boards) = &mut subject {
            boards.push(match &options.draft {
                Some(draft) => draft_picture(draft, style),
                None => CaptionedScene::of(&timeline.moment(), style),
            });
        } else if let Some(Err(clash)) = options.draft.map(|draft| draft.puzzle()) {
            return Err(Failure::BadInput(format!("the board has no search, since {clash}")));
        }
        let mut planner = Planner::new(Request { format, subject, style }, timeline).map_err(refused)?;
        let counting = Progress::new("Counting");
        let plan = loop {
            counting.set(planner.progress().into());
            if let Some(plan) = planner.advance().map_err(refused)? {
                break plan;
            }
        };
        drop(counting);
        let summary = plan.summary.as_ref().map_or(String::new(), |summary| format!(": {summary}"));
        if format == FileFormat::Gif && FrameRate::of(options.speed).is_none() {
            tell(format_args!(
                "A GIF is held to {} frames a second, so that it cannot flash.",
                style.frame_rate
            ));
        }
        let mut export = picture::Export::new(plan).map_err(refused)?;
        let progress = Progress::new("Exporting");
        while !export.advance().map_err(refused)? {
            progress.set(export.progress().into());
        }
        drop(progress);
        let bytes = export.finish().map_err(|error| Failure::Other(error.to_string()))?;
        files::write_whole(&self.output, &bytes).map_err(Failure::Other)?;
        tell(format_args!("Wrote {}{summary}", self.output.display()));
        Ok(())
    }
}

fn refused(error: ExportError) -> Failure {
    Failure::BadInput(error.to_string())
}

/// Takes a built-in search to the step, once the request is known to be worth the wait.
fn prepare_search(
    options: &Options,
    request: &mut Request,
    has_step: bool,
    output: &Path,
) -> Result<Timeline, Failure> {
    let mut search = Search::new(options.setup.clone());
    if let (Subject::Routes(_), None) = (&request.subject, search.as_tree()) {
        let mut end = search.clone();
        end.seek(&Goal::End);
        Failure::if_given_up(&end)?;
    }
    request.check(&Timeline::at(search.clone())).map_err(refused)?;
    files::check_writable(output).map_err(Failure::Other)?;

    if let Subject::Tree { step, .. } = &mut request.subject {
        let goal = if has_step { Goal::Step(*step) } else { Goal::End };
        while !search.approach(&goal, 1 << 12) {
            if search.figures().placed > TreeLayout::MAX_NODES as u64 {
                return Err(refused(ExportError::tree_too_large()));
            }
        }
        *step = search.step().max(*step);
    }
    // A map needs the checkpoints on the way, which its planner keeps.
    if !matches!(request.subject, Subject::Map { .. }) {
        seek(&mut search, options.step)?;
    }
    Ok(Timeline::at(search))
}

fn draft_picture(draft: &Board, style: Style) -> CaptionedScene {
    let scene =
        if style.hide_attacks { Scene::of_draft(draft).without_attacks() } else { Scene::of_draft(draft) };
    CaptionedScene { scene, caption: draft.sentence(style.notation) }
}
