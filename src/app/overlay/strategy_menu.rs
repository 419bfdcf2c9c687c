//! The menu of strategies, in teaching order, and the options of the strategies that are on the boards.

use std::collections::BTreeSet;

use bevy_egui::egui::{Frame, Margin, Ui};

use super::{
    UiContext,
    theme::palette,
    widgets::{Button, Icon, caption, choice_buttons, menu, strong_label},
};
use crate::{
    app::{board_id::BoardId, command::SetupCommand},
    puzzle::Scan,
    search::{Climb, Decimal, Family, Pick, Schedule, Setup, Strategy, Tuning, ValueOrder},
    text::{Message, Named, message},
};

const COLUMN_WIDTH: f32 = 356.0;
const INDENT: f32 = 10.0;
const LABEL_COLUMN_WIDTH: f32 = 80.0;

/// Shows the button that names a board's strategy, and the menu that the button opens.
pub(super) fn button(ui: &mut Ui, cx: &mut UiContext, board: BoardId, strategy: Strategy, width: f32) {
    let button = Button::new(strategy.title()).tooltip(strategy.summary()).opens_menu().width(width).show(ui);
    let has_two_columns = ui.content_rect().width() >= 2.0 * COLUMN_WIDTH + 50.0;
    menu(&button, cx, if has_two_columns { 2.0 * COLUMN_WIDTH } else { COLUMN_WIDTH }, |ui, cx| {
        if has_two_columns {
            let (tree_families, local_families) = Family::ALL.split_at(Family::LocalSearch as usize);
            ui.columns_const(|[left, right]| {
                show_strategies_by_family(left, cx, board, strategy, tree_families);
                show_strategies_by_family(right, cx, board, strategy, local_families);
                show_options(right, cx);
            });
        } else {
            show_strategies_by_family(ui, cx, board, strategy, Family::ALL);
            show_options(ui, cx);
        }
    });
}

fn show_strategies_by_family(
    ui: &mut Ui,
    cx: &mut UiContext,
    board: BoardId,
    current_strategy: Strategy,
    families: &[Family],
) {
    for &family in families {
        ui.add_space(4.0);
        indented(ui, |ui| strong_label(ui, family.title(), 12.0, palette(ui).accent));
        for &strategy in Strategy::ALL.iter().filter(|strategy| strategy.definition().family == family) {
            let command = match board {
                BoardId::Main => SetupCommand::Strategy(strategy),
                BoardId::Rival => SetupCommand::Rival(strategy),
            };
            let button = Button::new(strategy.title()).detail(strategy.summary()).menu_item();
            button.selected(strategy == current_strategy).show_with_command(ui, cx, command);
        }
    }
}

fn show_options(ui: &mut Ui, cx: &mut UiContext) {
    let model = cx.model;
    // A race's second board takes its options from the main board, so no options are shown unless the main
    // board has a setup.
    let Some(setup) = &model.source_info().setup else { return };
    let is_tuning_used = |tuning| {
        let mut setups = model.boards.iter().filter_map(|board| board.moment.info.setup.as_ref());
        setups.any(|setup| setup.strategy().accepts_tuning(tuning))
    };
    ui.separator();
    ui.spacing_mut().item_spacing.y = 4.0;
    let scans = [(Scan::Rows, message!("scan-rows")), (Scan::Columns, message!("scan-columns"))];
    if let Some(scan) = labelled_row(ui, message!("scan-label"), |ui| choice_buttons(ui, setup.scan(), scans))
    {
        cx.send(SetupCommand::Scan(scan));
    }
    if is_tuning_used(Tuning::ValueOrder) {
        indented(ui, |ui| show_value_order_options(ui, cx, setup.values()));
    }
    if is_tuning_used(Tuning::HillClimb) {
        show_hill_climb_options(ui, cx, setup.climb());
    }
    if is_tuning_used(Tuning::CoolingSchedule) {
        show_cooling_schedule_options(ui, cx, setup.schedule());
    }
    if is_tuning_used(Tuning::InitialBoard) {
        labelled_row(ui, message!("seed-label", seed = setup.seed()), |ui| {
            show_initial_board_options(ui, cx, setup)
        });
    }
}

fn show_value_order_options(ui: &mut Ui, cx: &mut UiContext, current: ValueOrder) {
    caption(ui, message!("values-label"));
    let orders = [
        (ValueOrder::Ascending, message!("values-ascending")),
        (ValueOrder::MiddleOut, message!("values-middle-out")),
        (ValueOrder::LeastConstraining, message!("values-least-constraining")),
    ];
    if let Some(order) = choice_buttons(ui, current, orders) {
        cx.send(SetupCommand::ValueOrder(order));
    }
}

fn show_hill_climb_options(ui: &mut Ui, cx: &mut UiContext, current: Climb) {
    let move_pick_options = [
        (Pick::Steepest, message!("pick-steepest")),
        (Pick::Stochastic, message!("pick-stochastic")),
        (Pick::FirstChoice, message!("pick-first-choice")),
    ];
    let climb = Climb {
        pick: labelled_row(ui, message!("pick-label"), |ui| {
            choice_buttons(ui, current.pick, move_pick_options)
        })
        .unwrap_or(current.pick),
        sideways: show_number_choice(ui, message!("sideways-label"), current.sideways, [0, 10, 100]),
        restarts: show_number_choice(ui, message!("restarts-label"), current.restarts, [0, 10, 100]),
    };
    if climb != current {
        cx.send(SetupCommand::Climb(climb));
    }
}

fn show_cooling_schedule_options(ui: &mut Ui, cx: &mut UiContext, current: Schedule) {
    let schedule = Schedule {
        temperature: show_number_choice(
            ui,
            message!("temperature-label"),
            current.temperature,
            [0.5, 2.0, 10.0].map(Decimal::new),
        ),
        cooling: show_number_choice(
            ui,
            message!("cooling-label"),
            current.cooling,
            [0.9, 0.995, 0.9995].map(Decimal::new),
        ),
        tries: show_number_choice(ui, message!("tries-label"), current.tries, [2000, 20_000, 200_000]),
    };
    if schedule != current {
        cx.send(SetupCommand::Schedule(schedule));
    }
}

/// Shows the controls that choose a local search's first board.
fn show_initial_board_options(ui: &mut Ui, cx: &mut UiContext, setup: &Setup) {
    for (label, icon, seed) in [
        (message!("seed-previous"), Icon::Minus, setup.seed().checked_sub(1)),
        (message!("seed-next"), Icon::Plus, setup.seed().checked_add(1)),
    ] {
        if Button::new(label).icon_only(icon).enabled(seed.is_some()).show(ui).clicked()
            && let Some(seed) = seed
        {
            cx.send(SetupCommand::Seed(seed));
        }
    }
    if !setup.start().is_empty() {
        Button::new(message!("start-at-random")).tooltip(message!("start-at-random-help")).show_with_command(
            ui,
            cx,
            SetupCommand::RandomInitialBoard,
        );
    }
}

/// Shows a choice of the `presets`, and of any other value that a link has set. Returns the selected value.
fn show_number_choice<T: Copy + Ord + ToString>(
    ui: &mut Ui,
    label: Message,
    current: T,
    presets: [T; 3],
) -> T {
    let values: BTreeSet<T> = presets.into_iter().chain([current]).collect();
    let options = values.into_iter().map(|value| (value, Message::verbatim(value.to_string())));
    labelled_row(ui, label, |ui| choice_buttons(ui, current, options)).unwrap_or(current)
}

fn indented(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin { left: INDENT as i8, ..Default::default() }).show(ui, contents);
}

fn labelled_row<R>(ui: &mut Ui, label: Message, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let row_left = ui.cursor().left();
        ui.add_space(INDENT);
        caption(ui, label);
        ui.add_space((row_left + LABEL_COLUMN_WIDTH - ui.cursor().left()).max(0.0));
        contents(ui)
    });
    row.inner
}
