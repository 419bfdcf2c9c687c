use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        command::{PlayCommand, SetupCommand},
        playback::{Bookmark, Playback, SolverQueue},
        view::{Host, Notices, PlatformRequest, Preferences, View},
    },
    options::{FoldMode, Options},
    search::Setup,
    text::{Wording, message},
};

/// What all modes share, and may change in carrying out a command.
#[derive(SystemParam)]
pub(crate) struct ModeContext<'w> {
    pub playback: ResMut<'w, Playback>,
    pub queue: ResMut<'w, SolverQueue>,
    pub view: ResMut<'w, View>,
    pub preferences: ResMut<'w, Preferences>,
    pub notices: ResMut<'w, Notices>,
    pub host: Res<'w, Host>,
    pub requests: MessageWriter<'w, PlatformRequest>,
}

impl ModeContext<'_> {
    /// Shows the search and the view that these options ask for.
    pub(crate) fn show(&mut self, options: &Options) {
        // A page may go full screen only on a gesture, so in a page the presentation offers a button instead.
        if options.presentation_mode != self.view.is_presenting
            && (!options.presentation_mode || self.host.page_address.is_none())
        {
            self.requests.write(PlatformRequest::FullScreen(options.presentation_mode));
        }
        *self.view = View::of(options);
        self.playback.open(options);
    }

    pub(crate) fn wording(&self) -> Wording {
        Wording::new(self.view.notation(&self.preferences))
    }

    pub(crate) fn play(&mut self, command: PlayCommand) {
        self.playback.handle(command, &mut self.notices);
    }

    pub(crate) fn change_setup(&mut self, command: SetupCommand) {
        let old_setup = self.playback.setup().clone();
        let rival = self.playback.rival_strategy();
        let setup = command.apply(&old_setup);
        let keeps_puzzle = setup.puzzle().givens() == old_setup.puzzle().givens()
            && setup.puzzle().blocked() == old_setup.puzzle().blocked();
        if !keeps_puzzle {
            self.notices.info(message!("setup-cut-to-size"));
        }
        if old_setup.has_initial_board()
            && setup.start().is_empty()
            && command != SetupCommand::RandomInitialBoard
        {
            self.notices.info(message!("setup-start-dropped"));
        }
        match command {
            SetupCommand::Rival(new_rival) if rival.is_some_and(|rival| rival != new_rival) => {
                self.playback.load(&Bookmark::at_start(setup, Some(new_rival)));
            }
            SetupCommand::RaceFinish(finish)
                if rival.is_some() && finish != self.playback.settings.race_finish =>
            {
                self.playback.settings.race_finish = finish;
                self.playback.load(&Bookmark::at_start(setup, rival));
            }
            _ => self.set_setup(setup),
        }
    }

    /// Starts the search of `setup`, unless that search is on the board already.
    pub(crate) fn set_setup(&mut self, setup: Setup) {
        if setup != **self.playback.setup() {
            let rival = self.playback.rival_strategy();
            self.playback.load(&Bookmark::at_start(setup, rival));
            self.view.set_folds(FoldMode::Auto);
        }
    }
}
