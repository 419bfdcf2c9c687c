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

/// The resources that all modes share, and may change while handling a command.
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
    pub(crate) fn apply_options(&mut self, options: &Options) {
        // A browser allows full screen only on a click or key press, so there presentation mode offers a button.
        if options.presentation_mode != self.view.is_presenting
            && (!options.presentation_mode || self.host.page_address.is_none())
        {
            self.requests.write(PlatformRequest::FullScreen(options.presentation_mode));
        }
        let link_locale = self.view.link_locale;
        *self.view = View::of(options);
        self.view.link_locale = link_locale;
        self.playback.open(options);
    }

    pub(crate) fn wording(&self) -> Wording {
        self.view.wording(&self.preferences, &self.host)
    }

    pub(crate) fn handle_play_command(&mut self, command: PlayCommand) {
        self.playback.handle(command, &mut self.notices);
    }

    /// Restarts the search with the command's change, and tells the user if any queens or blocked squares were dropped.
    pub(crate) fn change_setup(&mut self, command: SetupCommand) {
        let old_setup = self.playback.setup().clone();
        let rival_strategy = self.playback.rival_strategy();
        let setup = command.apply(&old_setup);
        let keeps_givens_and_blocked_squares = setup.puzzle().givens() == old_setup.puzzle().givens()
            && setup.puzzle().blocked() == old_setup.puzzle().blocked();
        if !keeps_givens_and_blocked_squares {
            self.notices.show_info(message!("setup-cut-to-size"));
        }
        if old_setup.has_initial_board()
            && setup.start().is_empty()
            && command != SetupCommand::RandomInitialBoard
        {
            self.notices.show_info(message!("setup-start-dropped"));
        }
        match command {
            SetupCommand::Rival(new_rival_strategy)
                if rival_strategy.is_some_and(|rival_strategy| rival_strategy != new_rival_strategy) =>
            {
                self.playback.load(&Bookmark::at_start(setup, Some(new_rival_strategy)));
            }
            SetupCommand::RaceFinish(finish)
                if rival_strategy.is_some() && finish != self.playback.settings.race_finish =>
            {
                self.playback.settings.race_finish = finish;
                self.playback.load(&Bookmark::at_start(setup, rival_strategy));
            }
            _ => self.set_setup(setup),
        }
    }

    /// Starts the search of `setup`, unless that search is on the board already.
    pub(crate) fn set_setup(&mut self, setup: Setup) {
        if setup != **self.playback.setup() {
            let rival_strategy = self.playback.rival_strategy();
            self.playback.load(&Bookmark::at_start(setup, rival_strategy));
            self.view.set_fold_mode(FoldMode::Auto);
        }
    }
}
