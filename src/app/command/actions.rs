//! The one table of commands that have a label, a key and a help text. Buttons, key handling and the help dialog
//! all read it.

use bevy_egui::egui::{Key, Modifiers};

use super::{
    any::Command,
    play::PlayCommand,
    setup::SetupCommand,
    view::{Dialog, ViewCommand, ZoomChange},
};
use crate::{
    app::mode_id::Mode,
    options::{Panel, Speed},
    search::Goal,
    text::{Message, message},
    timeline::Direction::{Back, Forward},
};

/// The facts about the platform that decide which shortcuts the app has, and what they are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ShortcutPlatform {
    pub is_mac: bool,
    pub is_in_browser: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut(pub Modifiers, pub Key);

impl Shortcut {
    pub(crate) fn matches(self, key: Key, held_modifiers: Modifiers) -> bool {
        let Self(modifiers, shortcut_key) = self;
        let key = if key == Key::Equals { Key::Plus } else { key };
        // On some keyboards digits and symbols need Shift, so Shift is ignored for them.
        let is_symbol_or_digit = matches!(key, Key::Plus | Key::Minus | Key::Comma | Key::Questionmark)
            || key.name().starts_with(|c: char| c.is_ascii_digit());
        key == shortcut_key
            && held_modifiers.command == modifiers.command
            && !held_modifiers.alt
            && (is_symbol_or_digit || held_modifiers.shift == modifiers.shift)
    }

    fn label(self, keyboard: ShortcutPlatform) -> Message {
        let Self(modifiers, key) = self;
        let mut label = match key {
            Key::ArrowLeft => Message::verbatim("←"),
            Key::ArrowRight => Message::verbatim("→"),
            Key::ArrowUp => Message::verbatim("↑"),
            Key::ArrowDown => Message::verbatim("↓"),
            Key::Comma => Message::verbatim(","),
            Key::PageDown => message!("key-page-down"),
            Key::PageUp => message!("key-page-up"),
            Key::Escape => message!("key-escape"),
            Key::Space => message!("key-space"),
            Key::Home => message!("key-home"),
            Key::End => message!("key-end"),
            other => Message::verbatim(other.symbol_or_name()),
        };
        if modifiers.shift {
            label = message!("key-with-shift", key = label);
        }
        if modifiers.command {
            label = message!("key-with-command", is_mac = keyboard.is_mac, key = label);
        }
        label
    }
}

/// The section of the help dialog that lists an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HelpSection {
    Navigation,
    Pace,
    Puzzle,
    Panels,
    Window,
}

macro_rules! actions {
    ($($help_section:ident { $($name:ident: $modifiers:ident $key:ident, $label:literal, $help:literal, $command:expr;)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action { $($($name,)+)+ }

        impl Action {
            pub(crate) const ALL: &[Self] = &[$($(Self::$name,)+)+];

            pub(crate) fn group(self) -> HelpSection {
                match self { $($(Self::$name => HelpSection::$help_section,)+)+ }
            }

            fn default_shortcut(self) -> Shortcut {
                match self { $($(Self::$name => Shortcut(Modifiers::$modifiers, Key::$key),)+)+ }
            }

            pub(crate) fn label(self) -> Message {
                match self { $($(Self::$name => message!($label),)+)+ }
            }

            pub(crate) fn help(self) -> Message {
                match self { $($(Self::$name => message!($help),)+)+ }
            }

            pub(crate) fn command(self) -> Command {
                match self { $($(Self::$name => $command.into(),)+)+ }
            }
        }
    };
}

// Each block is a `HelpSection`. Each row is `Action: MODIFIERS Key, id of its label, id of its help, command;`.
actions! {
    Navigation {
        PlayPause: NONE Space, "action-play-pause", "action-play-pause-help", PlayCommand::TogglePlay;
        PlayBackwards: SHIFT Space, "action-play-backwards", "action-play-backwards-help", PlayCommand::TogglePlayBackwards;
        StepForward: NONE ArrowRight, "action-step-forward", "action-step-forward-help", PlayCommand::Step(Forward);
        StepBack: NONE ArrowLeft, "action-step-back", "action-step-back-help", PlayCommand::Step(Back);
        NextSolution: NONE N, "action-next-solution", "action-next-solution-help", PlayCommand::GoToSolution(Forward);
        PreviousSolution: NONE P, "action-previous-solution", "action-previous-solution-help", PlayCommand::GoToSolution(Back);
        NextBacktrack: NONE B, "action-next-backtrack", "action-next-backtrack-help", PlayCommand::GoToNextBacktrack;
        FirstWrongStep: NONE J, "action-first-wrong-step", "action-first-wrong-step-help", PlayCommand::GoToFirstWrongStep;
        StepOver: NONE O, "action-step-over", "action-step-over-help", PlayCommand::StepOver;
        StepOut: NONE U, "action-step-out", "action-step-out-help", PlayCommand::StepOut;
        GoToStep: NONE G, "action-go-to-step", "action-go-to-step-help", ViewCommand::Dialog(Some(Dialog::GoToStep));
        GoToRoute: SHIFT G, "action-go-to-route", "action-go-to-route-help", ViewCommand::Dialog(Some(Dialog::GoToRoute));
        GoToStart: NONE Home, "action-go-to-start", "action-go-to-start-help", PlayCommand::Seek(Goal::Step(0));
        GoToEnd: NONE End, "action-go-to-end", "action-go-to-end-help", PlayCommand::Seek(Goal::End);
        Restart: NONE R, "action-restart", "action-restart-help", PlayCommand::Restart;
    }
    Pace {
        Faster: NONE ArrowUp, "action-faster", "action-faster-help", PlayCommand::Faster;
        Slower: NONE ArrowDown, "action-slower", "action-slower-help", PlayCommand::Slower;
        AutoSpeed: NONE A, "action-auto-speed", "action-auto-speed-help", PlayCommand::SetSpeed(Speed::Auto);
        SkipRejections: NONE K, "action-skip-rejections", "action-skip-rejections-help", PlayCommand::ToggleSkipRejections;
        PauseAtSolutions: NONE H, "action-pause-at-solutions", "action-pause-at-solutions-help", PlayCommand::TogglePauseAtSolutions;
        Loop: NONE L, "action-loop", "action-loop-help", PlayCommand::ToggleLoop;
        SlideClickerForward: NONE PageDown, "action-click-forward", "action-click-forward-help", Command::SlideClicker(Forward);
        SlideClickerBack: NONE PageUp, "action-click-back", "action-click-back-help", Command::SlideClicker(Back);
    }
    Puzzle {
        LargerBoard: NONE Plus, "action-larger", "action-larger-help", SetupCommand::LargerBoard;
        SmallerBoard: NONE Minus, "action-smaller", "action-smaller-help", SetupCommand::SmallerBoard;
        NextStrategy: NONE S, "action-next-strategy", "action-next-strategy-help", SetupCommand::NextStrategy;
        ToggleScan: NONE X, "action-other-scan", "action-other-scan-help", SetupCommand::ToggleScan;
        Watch: NONE W, "action-watch", "action-watch-help", Mode::HOME;
        Edit: NONE E, "action-edit", "action-edit-help", Mode("edit");
        Compare: NONE C, "action-compare", "action-compare-help", Mode("compare");
        Predict: NONE Q, "action-predict", "action-predict-help", Mode("predict");
        Program: NONE Y, "action-program", "action-program-help", Mode("program");
        Undo: COMMAND Z, "action-undo", "action-undo-help", Command::Undo;
        Redo: COMMAND Y, "action-redo", "action-redo-help", Command::Redo;
    }
    Panels {
        Map: NONE Num0, "action-map", "action-map-help", ViewCommand::TogglePanel(Panel::Map);
        Code: NONE Num1, "action-code", "action-code-help", ViewCommand::TogglePanel(Panel::Code);
        Stack: NONE Num2, "action-stack", "action-stack-help", ViewCommand::TogglePanel(Panel::Stack);
        Tree: NONE Num3, "action-tree", "action-tree-help", ViewCommand::TogglePanel(Panel::Tree);
        Log: NONE Num4, "action-log", "action-log-help", ViewCommand::TogglePanel(Panel::Log);
        Gallery: NONE Num5, "action-gallery", "action-gallery-help", ViewCommand::TogglePanel(Panel::Gallery);
        Figures: NONE Num6, "action-figures", "action-figures-help", ViewCommand::TogglePanel(Panel::Figures);
        Attacks: NONE M, "action-attacks", "action-attacks-help", ViewCommand::ToggleAttacks;
    }
    Window {
        TogglePresentation: NONE F, "action-present", "action-present-help", ViewCommand::TogglePresentation;
        Tour: NONE T, "action-tour", "action-tour-help", ViewCommand::Dialog(Some(Dialog::OfMode("tours")));
        Share: NONE I, "action-share", "action-share-help", ViewCommand::Dialog(Some(Dialog::Share));
        Open: COMMAND O, "action-open", "action-open-help", ViewCommand::OpenFile(None);
        Export: SHIFT E, "action-export", "action-export-help", ViewCommand::Dialog(Some(Dialog::Export));
        Settings: NONE Comma, "action-settings", "action-settings-help", ViewCommand::Dialog(Some(Dialog::Settings));
        ToggleTheme: NONE D, "action-other-theme", "action-other-theme-help", ViewCommand::ToggleTheme;
        ZoomIn: COMMAND Plus, "action-zoom-in", "action-zoom-in-help", ViewCommand::Zoom(ZoomChange::In);
        ZoomOut: COMMAND Minus, "action-zoom-out", "action-zoom-out-help", ViewCommand::Zoom(ZoomChange::Out);
        ZoomReset: COMMAND Num0, "action-zoom-reset", "action-zoom-reset-help", ViewCommand::Zoom(ZoomChange::Reset);
        Help: NONE Questionmark, "action-help", "action-help-help", ViewCommand::Dialog(Some(Dialog::Help));
        Escape: NONE Escape, "action-escape", "action-escape-help", Command::Escape;
    }
}

/// The modes that the top bar and the menu offer, in their order.
pub(crate) const MENU_MODES: [Action; 5] =
    [Action::Watch, Action::Edit, Action::Compare, Action::Predict, Action::Program];

impl Action {
    pub(crate) fn switches_to(self, mode: Mode) -> bool {
        matches!(self.command(), Command::SwitchTo(target) if target == mode)
    }

    /// The action's shortcuts. The first is the one to show.
    pub(crate) fn shortcuts(self, keyboard: ShortcutPlatform) -> Vec<Shortcut> {
        let default_shortcut = self.default_shortcut();
        let command_shift_z = Shortcut(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
        match self {
            Self::ZoomIn | Self::ZoomOut | Self::ZoomReset | Self::Open if keyboard.is_in_browser => vec![],
            Self::Redo if keyboard.is_mac => vec![command_shift_z, default_shortcut],
            Self::Redo => vec![default_shortcut, command_shift_z],
            _ => vec![default_shortcut],
        }
    }

    /// The label of the action's first shortcut, such as `Ctrl Z`.
    pub(crate) fn key_label(self, keyboard: ShortcutPlatform) -> Option<Message> {
        Some(self.shortcuts(keyboard).first()?.label(keyboard))
    }

    pub(crate) fn of_key(key: Key, held_modifiers: Modifiers, keyboard: ShortcutPlatform) -> Option<Self> {
        let is_pressed = |action: &Self| {
            action.shortcuts(keyboard).iter().any(|shortcut| shortcut.matches(key, held_modifiers))
        };
        Self::ALL.iter().copied().find(is_pressed)
    }

    pub(crate) fn of_panel(panel: Panel) -> Self {
        match panel {
            Panel::Map => Self::Map,
            Panel::Code => Self::Code,
            Panel::Stack => Self::Stack,
            Panel::Tree => Self::Tree,
            Panel::Log => Self::Log,
            Panel::Gallery => Self::Gallery,
            Panel::Figures => Self::Figures,
        }
    }
}
