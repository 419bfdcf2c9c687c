use std::path::PathBuf;

use clap::Args;

use super::{
    Failure,
    flags::{SearchFlags, one_of, switch},
    progress::{Progress, seek},
    tell,
};
use crate::{
    files,
    lesson::TreeLayout,
    picture::{self, ExportError, FileFormat, FrameRate, Plan, Request, Style, View},
    scene::Theme,
    search::{Goal, Index, Search},
    words::Named,
};

#[derive(Args)]
pub struct Export {
    /// The file to write: a picture (.png, .svg), an animation (.gif) or the routes (.txt, .csv, .json)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What a picture shows
    #[arg(long, value_parser = one_of::<View>(), ignore_case = true, default_value = "board")]
    view: View,
    /// The step to draw, or the first of a range [default: 0; for the tree, the last]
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
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let refused = |error: ExportError| Failure::BadInput(error.to_string());
        let ending = self.output.extension().unwrap_or_default().to_string_lossy();
        let format = FileFormat::from_name(&ending)
            .map_err(|error| Failure::BadInput(format!("--output: {error}")))?;
        let has_own_end = self.to.is_some();
        let (options, fields) = self.search.resolve([
            ("step", self.step),
            ("to", self.to),
            ("speed", self.speed),
            switch("skip-rejections", self.skip_rejections),
            switch("hide-attacks", self.hide_attacks),
            switch("pruned", self.pruned),
        ])?;
        let style = Style {
            theme: self.theme.unwrap_or(if self.view == View::Board { Theme::Dark } else { Theme::Light }),
            notation: options.notation.unwrap_or_default(),
            hide_attacks: options.hide_attacks,
            pruned: options.pruned,
            skip_rejections: options.skip_rejections,
            frame_rate: FrameRate::of(options.speed).unwrap_or(FrameRate::FASTEST),
        };
        let mut request = Request { format, view: self.view, step: options.step, to: options.to, style };
        request.to = request.to.filter(|_| has_own_end || request.most_boards().is_some());
        let mut search = Search::new(options.setup);
        let index = Index::new(search.clone());
        if request.route_format().is_some() {
            Failure::if_given_up(index.frontier())?;
        }
        request.check(&index).map_err(refused)?;
        files::check_writable(&self.output).map_err(Failure::Other)?;

        if self.view == View::Tree {
            let goal = if fields.contains("step") { Goal::Step(request.step) } else { Goal::End };
            while !search.approach(&goal, 1 << 12) {
                if search.figures().placed > TreeLayout::MAX_NODES as u64 {
                    return Err(refused(ExportError::tree_too_large()));
                }
            }
            request.step = request.step.max(search.step());
        }
        seek(&mut search, request.step)?;
        let plan = Plan::new(request, search).map_err(refused)?;
        let summary = plan.range_summary().map_or(String::new(), |summary| format!(": {summary}"));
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
