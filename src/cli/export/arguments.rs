//! The flags of `queens export`, and the export request built from them.

use std::{borrow::Cow, path::PathBuf};

use clap::Args;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    cli::{
        Failure,
        help::help_with_default,
        needs::{FlagPresence, given, require},
        option_flags::{HasOptionFlags, OptionFlags},
        parsers::{self, one_of},
        program_flags::ReplayFlags,
        terminal::wording,
    },
    draw::{
        ExportRequest, ExportSubject, FileFormat, FrameRate, PageScaling, SidePanels, Style, Theme,
        film::{DEFAULT_SECONDS, FilmFormat, FrameSize},
    },
    options::{
        DEFAULT_QUESTION_COUNT, FlagNeed, Key, Options, Panel, Panels, Placeholder, Subcommand,
        TreeViewSettings,
    },
    text::{Message, Named, message},
    timeline::Listing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum PictureKind {
    Board,
    Strip,
    Tree,
    Map,
    Worksheet,
    /// A film.
    Show,
}

#[derive(Args)]
pub(crate) struct Export {
    #[arg(short, long, value_name = Placeholder::File, help = message!("help-export-output"))]
    pub(super) output: PathBuf,
    #[arg(long, value_parser = one_of::<PictureKind>(), ignore_case = true, value_name = Placeholder::View)]
    #[arg(help = message!("help-export-view"))]
    view: Option<PictureKind>,
    #[arg(long, help = message!("help-export-full-size"))]
    full_size: bool,
    // Whether to export a worksheet's answer key.
    #[arg(long, help = message!("help-export-key"))]
    key: bool,
    // Whether to draw only the tree's shape, to be filled in by hand.
    #[arg(long, conflicts_with_all = ["key", "predict"], help = message!("help-export-blank"))]
    blank: bool,
    #[arg(long, help = message!("help-export-no-caption"))]
    no_caption: bool,
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true, value_name = Placeholder::Theme)]
    #[arg(help = message!("help-export-theme"))]
    pub(super) theme: Option<Theme>,
    #[arg(long, value_name = Placeholder::Letter('K'), value_parser = parsers::small_number, help = message!("help-export-seconds", seconds = DEFAULT_SECONDS))]
    pub(super) seconds: Option<u32>,
    #[arg(long, value_name = Placeholder::FrameSize)]
    #[arg(help = help_with_default(message!("help-export-frame"), &FrameSize::default().to_string()))]
    pub(super) frame: Option<FrameSize>,
    #[command(flatten)]
    pub(super) flags: OptionFlags<Self>,
    #[command(flatten)]
    pub(super) replay_flags: ReplayFlags<Self>,
}

impl HasOptionFlags for Export {
    const SUBCOMMAND: Subcommand = Subcommand::Export;
}

impl Export {
    pub(super) fn format(&self) -> Result<FileFormat, Failure> {
        FileFormat::from_name(&self.extension()).map_err(|error| {
            Failure::bad_flag(
                "output",
                message!("export-unknown-extension", cause = error.for_option("output")),
            )
        })
    }

    fn extension(&self) -> Cow<'_, str> {
        self.output.extension().unwrap_or_default().to_string_lossy()
    }

    /// The format of the film that is asked for, if any. A video is always a film, and a GIF is one if a flag says so.
    pub(super) fn film_format(&self) -> Result<Option<FilmFormat>, Failure> {
        let has_film_flag = self.seconds.is_some()
            || self.frame.is_some()
            || self.flags.has(Key::Tour)
            || self.flags.has(Key::Compare);
        match (FilmFormat::from_name(&self.extension()), self.view) {
            (Ok(format), Some(PictureKind::Show)) => Ok(Some(format)),
            (Ok(FilmFormat::Gif), view) => Ok((view.is_none() && has_film_flag).then_some(FilmFormat::Gif)),
            (Ok(format), None) => Ok(Some(format)),
            (Ok(_), Some(_)) => Err(Failure::bad_flag("view", message!("export-video-needs-show"))),
            (Err(_), Some(PictureKind::Show)) => {
                Err(Failure::bad_flag("view", message!("export-show-needs-film")))
            }
            (Err(_), _) => Ok(None),
        }
    }

    /// Fails if a flag was given that would have no effect on a film of `options`.
    pub(super) fn reject_flags_without_effect_on_film(&self, options: &Options) -> Result<(), Failure> {
        require(given!(self: blank, full_size, key, no_caption), FlagNeed::NotFilm, false)?;
        self.flags.require(FlagNeed::NotFilm, false)?;
        self.flags.require(FlagNeed::TreeView, options.panels.contains(Panel::Tree))?;
        self.flags.require(FlagNeed::CodePanel, options.panels.contains(Panel::Code))?;
        self.flags.require(FlagNeed::BuiltInSearch, !self.replay_flags.has_program_or_log())?;
        // A tour's stops say what is searched and shown.
        let other_flags = self
            .flags
            .names_except(&[Key::Tour, Key::Lang, Key::Notation, Key::Seed])
            .map(|name| (name, true));
        let replay_flag = ("of", self.replay_flags.has_program_or_log());
        require(other_flags.chain([replay_flag]), FlagNeed::NoTour, options.tour.is_none())
    }

    /// Builds the request. For a picture of one board, the caller adds the board.
    pub(super) fn request(
        &self,
        format: FileFormat,
        options: &Options,
        is_step_given: bool,
    ) -> Result<ExportRequest, Failure> {
        self.reject_ineffective_flags(format, options)?;
        Ok(ExportRequest {
            format,
            side_panels: self.side_panels(options)?,
            subject: self.subject(format, options, is_step_given),
            style: self.style(format, options),
        })
    }

    /// The chosen view. A flag that only one view accepts implies that view.
    fn view(&self) -> PictureKind {
        match self.view {
            None | Some(PictureKind::Worksheet) if self.blank => PictureKind::Tree,
            None if self.key || self.flags.has(Key::Predict) => PictureKind::Worksheet,
            view => view.unwrap_or(PictureKind::Board),
        }
    }

    /// Fails if a flag was given that would have no effect.
    fn reject_ineffective_flags(&self, format: FileFormat, options: &Options) -> Result<(), Failure> {
        let view = self.view();
        let is_picture = format.route_format().is_none();
        let is_gif = format == FileFormat::Gif;
        let is_worksheet = view == PictureKind::Worksheet;
        let has_boards = is_picture && matches!(view, PictureKind::Board | PictureKind::Strip);
        let has_code_panel = self.flags.has(Key::Panels) && options.panels.contains(Panel::Code);
        // Whether the output writes any square's coordinates. The verdict on a program does, whatever the picture.
        let names_squares =
            self.replay_flags.has_program_or_log() || is_picture && view != PictureKind::Map && !self.blank;

        // A `Need` is a condition without which a flag has no effect. If it is not met, `check` rejects each given flag
        // that has it: those that the option table marks with it, and the fields of `self` listed in `given!`.
        let check = |need, is_met, fields: &[FlagPresence]| {
            require(fields.iter().copied(), need, is_met)?;
            self.flags.require(need, is_met)
        };
        check(FlagNeed::Film, false, &given!(self: seconds, frame))?;
        check(FlagNeed::Picture, is_picture, &given!(self: view, theme, no_caption))?;
        check(
            FlagNeed::StillPicture,
            format.is_still_image() || view == PictureKind::Board,
            &given!(self: view, blank, key),
        )?;
        check(FlagNeed::TreeView, view == PictureKind::Tree, &given!(self: blank, full_size))?;
        check(FlagNeed::WorksheetView, is_worksheet, &given!(self: key))?;
        check(FlagNeed::NotWorksheetView, !is_worksheet, &given!(self: no_caption))?;
        check(FlagNeed::Gif, is_gif, &[])?;
        check(FlagNeed::GifOrStrip, is_gif || view == PictureKind::Strip, &[])?;
        check(FlagNeed::BoardsInPicture, has_boards, &[])?;
        check(FlagNeed::AttackShading, !self.no_caption, &[])?;
        check(FlagNeed::CodePanel, has_code_panel, &[])?;
        check(FlagNeed::BuiltInSearch, !self.replay_flags.has_program_or_log(), &[])?;
        check(FlagNeed::NamedSquares, names_squares, &[])
    }

    /// The side panels. Only the `--panels` flag selects them, since a link's panels are meant for the app.
    fn side_panels(&self, options: &Options) -> Result<Option<SidePanels>, Failure> {
        let panels_error = |cause: Message| Err(Failure::bad_flag("panels", cause));
        let [has_code_panel, has_stack_panel] =
            [Panel::Code, Panel::Stack].map(|panel| options.panels.contains(panel));
        if !self.flags.has(Key::Panels) || options.panels == Panels::NONE {
            return Ok(None);
        } else if options.panels.iter().any(|panel| !matches!(panel, Panel::Code | Panel::Stack)) {
            return panels_error(message!("export-panel-not-beside-board"));
        }
        let listing = match self.replay_flags.source()? {
            _ if !has_code_panel => None,
            None => Some(Listing::new(
                &options.setup,
                options.listing_language.unwrap_or_default(),
                wording(options.notation),
                options.shows_arrays,
            )),
            Some(source) if source.is_empty() => return panels_error(message!("export-log-has-no-code")),
            Some(source) => Some(Listing::of_user_code(&source)),
        };
        Ok(Some(SidePanels { listing, has_stack_panel }))
    }

    fn style(&self, format: FileFormat, options: &Options) -> Style {
        let is_for_paper =
            format == FileFormat::Pdf || !matches!(self.view(), PictureKind::Board | PictureKind::Map);
        Style {
            theme: self.theme.unwrap_or(if is_for_paper { Theme::Light } else { Theme::Dark }),
            wording: wording(options.notation),
            page_scaling: if self.full_size { PageScaling::FullSize } else { PageScaling::FitToPaper },
            hide_attacks: options.hide_attacks,
            shows_arrays: options.shows_arrays,
            skip_rejections: options.skip_rejections,
            frame_rate: FrameRate::of(options.speed).unwrap_or(FrameRate::FASTEST),
            is_position_only: self.no_caption,
        }
    }

    fn subject(&self, format: FileFormat, options: &Options, is_step_given: bool) -> ExportSubject {
        let step = options.step;
        if let Some(format) = format.route_format() {
            return ExportSubject::Routes(format);
        }
        match self.view() {
            PictureKind::Board if format != FileFormat::Gif => ExportSubject::Boards(Vec::new()),
            PictureKind::Board | PictureKind::Strip | PictureKind::Show => {
                ExportSubject::Steps { from: step, to: options.end_step }
            }
            PictureKind::Tree => ExportSubject::Tree {
                step,
                unfolding: TreeViewSettings::fully_unfolded(options.tree_view.shows_rejected_squares),
                is_blank: self.blank,
            },
            PictureKind::Map => ExportSubject::Map { step: is_step_given.then_some(step) },
            PictureKind::Worksheet => {
                let question_count = options
                    .exercise
                    .as_ref()
                    .map_or(DEFAULT_QUESTION_COUNT, |exercise| exercise.question_count);
                ExportSubject::Worksheet {
                    step,
                    question_count,
                    seed: options.setup.seed(),
                    is_answer_sheet: self.key,
                }
            }
        }
    }
}
