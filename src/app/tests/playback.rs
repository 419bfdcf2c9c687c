use std::{panic, time::Duration};

use super::rig::{FRAME, Rig};
use crate::{
    app::{
        board::tiles::BoardTiles,
        board_id::BoardId,
        command::{
            Action, Command, Inbox, JobCommand, PlayCommand, SetupCommand, ShortcutPlatform, ViewCommand,
        },
        view::{PlatformRequest, Preferences},
    },
    options::{RaceFinish, Speed},
    puzzle::{Notation, Size, Square, clashes},
    search::Goal,
    timeline::Direction::{Back, Forward},
};

#[test]
fn at_speed_the_sentence_is_that_of_the_queens_on_the_board() {
    let mut rig = Rig::open("?speed=400&play");
    let mut held_back_count = 0;
    for _ in 0..300 {
        rig.frame(FRAME);
        let model = rig.model();
        let displayed = model.as_displayed(model.main_board());
        let mut queens = displayed.moment.queens();
        queens.sort();
        assert_eq!(queens, rig.queen_sprites(BoardId::Main));
        held_back_count += usize::from(displayed.moment.step() != model.main_board().moment.step());
    }
    assert!(held_back_count > 50, "{held_back_count}");
}

#[test]
fn a_steady_speed_does_not_depend_on_the_frame_rate() {
    for frames_per_second in [4, 25, 200] {
        let mut rig = Rig::open("speed=40&play");
        (0..5 * frames_per_second).for_each(|_| rig.frame(Duration::from_secs(1) / frames_per_second));
        assert!((199..=200).contains(&rig.step()), "{} at {frames_per_second}", rig.step());
        rig.assert_consistent();
    }
}

#[test]
fn auto_starts_readable_and_finishes_eight_queens_in_two_minutes() {
    for frame in [FRAME, Duration::from_millis(100)] {
        let mut rig = Rig::open("");
        rig.send(PlayCommand::TogglePlay);
        let opening = rig.run_until(frame, |rig| rig.step() >= 6);
        let first = opening + rig.run_until(frame, |rig| !rig.printed.is_empty());
        let end = first + rig.run_until(frame, |rig| rig.model().playback.have_all_finished());
        assert!(
            opening.as_secs() >= 2 && first.as_secs() < 30 && end.as_secs() < 120,
            "{opening:?} {first:?} {end:?}"
        );
        rig.settle();
        assert_eq!(rig.printed, Vec::from_iter(1..=92));
        assert_eq!(rig.queen_sprites(BoardId::Main), []);
        assert!(rig.sentence().ends_with("8 × 8 has 92 solutions."));
    }
}

#[test]
fn a_long_gap_between_frames_causes_no_leap() {
    let mut rig = Rig::open("speed=100&play");
    rig.frame(Duration::from_secs(600));
    assert_eq!(rig.step(), 0);
}

#[test]
fn routes_are_printed_once_and_never_by_a_jump() {
    let mut rig = Rig::open("size=6&speed=max");
    rig.go(PlayCommand::Seek(Goal::Route(2)));
    assert!(rig.printed.is_empty());
    rig.go(PlayCommand::Step(Back));
    rig.go(PlayCommand::Step(Forward));
    rig.go(PlayCommand::Seek(Goal::Step(0)));
    rig.send(PlayCommand::TogglePlay);
    rig.settle();
    assert_eq!(rig.printed, [2, 1, 3, 4]);
}

#[test]
fn going_back_keeps_the_log_and_restart_clears_it() {
    let mut rig = Rig::open("step=17868");
    rig.go(PlayCommand::Seek(Goal::Step(5)));
    assert_eq!(rig.model().main_board().timeline.highest_route_reached(), 92);
    rig.send(JobCommand::CopyRoutes);
    rig.settle();
    assert_eq!(rig.copied(), include_str!("../../../tests/reference/routes-8.txt"));
    assert_eq!(
        (rig.go(PlayCommand::Restart), rig.model().main_board().timeline.highest_route_reached()),
        (0, 0)
    );
}

#[test]
fn copying_too_many_routes_points_to_solve() {
    let mut rig = Rig::open("size=13");
    rig.go(PlayCommand::Seek(Goal::End));
    rig.send(JobCommand::CopyRoutes);
    assert!(rig.notices().contains("20,000 solutions") && rig.notices().contains("queens solve"));
}

#[test]
fn the_debuggers_moves_land_where_they_should() {
    let mut rig = Rig::open("size=4&step=4");
    assert_eq!(rig.go(PlayCommand::StepOver), 9, "from a placement to its removal");
    assert_eq!(rig.go(PlayCommand::StepOver), 10, "anywhere else, one step");
    assert_eq!(rig.go(PlayCommand::StepOut), 21, "out of the loop that placed the queen");
    assert_eq!(rig.go(PlayCommand::GoToSolution(Forward)), 31);
    assert_eq!(rig.go(PlayCommand::GoToNextBacktrack), 32);
    assert_eq!(rig.go(PlayCommand::GoToSolution(Forward)), 48);
    assert_eq!(rig.go(PlayCommand::GoToSolution(Back)), 31);
    assert_eq!(rig.go(PlayCommand::GoToSolution(Back)), 0);
    assert_eq!(rig.go(PlayCommand::StepOut), 78);
}

#[test]
fn skipping_rejections_keeps_the_step_numbers() {
    let mut rig = Rig::open("size=4&skip-rejections");
    assert_eq!(
        [Forward, Forward, Forward, Back].map(|direction| rig.go(PlayCommand::Step(direction))),
        [1, 4, 9, 4]
    );
}

#[test]
fn playing_stops_where_it_is_told_to() {
    for (link, step) in [
        ("step=10&to=500&speed=max&play", 500),
        ("to=2&skip-rejections&play", 2),
        ("pause-at-solutions&speed=max&play", 982),
    ] {
        let mut rig = Rig::open(link);
        rig.settle();
        assert_eq!((rig.step(), rig.model().playback.is_playing()), (step, false), "{link}");
    }
    let mut rig = Rig::open("step=3000&speed=max");
    rig.send(PlayCommand::TogglePlayBackwards);
    rig.settle();
    assert_eq!(rig.step(), 0);
}

#[test]
fn a_loop_lingers_on_each_solution_and_starts_again() {
    let mut rig = Rig::open("size=4&loop&speed=max&play");
    for step in [31, 48, 78, 31] {
        rig.run_until(FRAME, |rig| rig.step() == step);
        assert!(rig.run_until(FRAME, |rig| rig.step() != step) > Duration::from_secs(1));
    }
}

#[test]
fn a_loop_is_shared_with_its_start_and_one_that_starts_at_the_end_goes_round() {
    let mut rig = Rig::open("size=4&step=3&to=40&speed=max&play&loop");
    rig.run_until(FRAME, |rig| rig.step() == 40);
    assert_eq!(rig.link(), "?size=4&step=40&from=3&to=40&speed=max&play&loop");
    Rig::open(&rig.link()).run_until(FRAME, |rig| rig.step() == 31);
    Rig::open("size=4&step=78&speed=max&play&loop").run_until(FRAME, |rig| rig.step() == 31);
}

#[test]
fn a_step_past_the_end_says_how_many_there_are() {
    let mut rig = Rig::open("size=4&step=500");
    assert_eq!((rig.step(), rig.notices().as_str()), (78, "There is no step 500: this search has 78 steps"));
    rig.send(PlayCommand::Step(Back));
    assert_eq!(rig.notices(), "", "the message goes when the user moves on");
}

#[test]
fn a_jump_that_is_out_of_reach_can_be_cancelled_and_then_the_app_is_idle() {
    let mut rig = Rig::open("size=40&step=1000");
    rig.send(PlayCommand::Seek(Goal::End));
    rig.frame(FRAME);
    assert!(rig.model().playback.is_jumping() && rig.wants_frame);
    rig.send(Command::Escape);
    rig.settle();
    assert_eq!((rig.step(), rig.model().main_board().timeline.total_figures()), (1000, None));
}

#[test]
fn the_index_fills_in_behind_a_paused_board() {
    let mut rig = Rig::open("size=13");
    rig.settle();
    let total = rig.model().main_board().timeline.total_figures().unwrap();
    assert_eq!((total.routes, total.placed + 1, rig.step()), (73_712, 4_674_890, 0));
}

#[test]
fn a_race_is_paced_by_work_and_can_be_undone() {
    let mut rig = Rig::open("compare=mrv");
    let work = |rig: &Rig| rig.model().boards.iter().map(|board| board.moment.figures).collect::<Vec<_>>();
    let mut history = Vec::new();
    while !rig.model().playback.have_all_finished() {
        history.push(work(&rig));
        rig.send(PlayCommand::Step(Forward));
        assert!(work(&rig)[0].tested.abs_diff(work(&rig)[1].tested) <= 128);
    }
    assert_eq!(work(&rig).iter().map(|figures| figures.steps).collect::<Vec<_>>(), [982, 166]);
    while let Some(earlier) = history.pop() {
        rig.send(PlayCommand::Step(Back));
        assert_eq!(work(&rig), earlier);
    }
    rig.go(PlayCommand::Seek(Goal::Route(1)));
    assert!(rig.model().playback.have_all_finished());
    assert_eq!(work(&Rig::open(&rig.link())), work(&rig), "a link restores both boards");
    rig.send(SetupCommand::RaceFinish(RaceFinish::End));
    rig.go(PlayCommand::Seek(Goal::End));
    assert_eq!(work(&rig).iter().map(|figures| figures.steps).collect::<Vec<_>>(), [17_868, 3_104]);
}

#[test]
fn a_look_at_a_race_keeps_the_place() {
    let mut rig = Rig::open("step=2726");
    assert_eq!([Action::Compare, Action::Watch].map(|action| rig.go(action.command())), [0, 2726]);
}

#[test]
fn at_no_speed_does_a_square_flash_more_than_three_times_a_second() {
    for speed in [
        Speed::StepsPerSecond(8.0),
        Speed::StepsPerSecond(14.0),
        Speed::StepsPerSecond(60.0),
        Speed::StepsPerSecond(5000.0),
    ] {
        let mut rig = Rig::open(&format!("size=10&strategy=mark&speed={speed}&play"));
        let mut shades: Vec<Vec<(Square, f32)>> = Vec::new();
        for _ in 0..300 {
            rig.frame(FRAME);
            let world = rig.app.world_mut();
            shades.push(world.query::<&BoardTiles>().single(world).unwrap().shading.shades().collect());
        }
        let most_reversals = (0..100).flat_map(|square| {
            shades.windows(60).map(move |second| {
                let changes: Vec<bool> = second
                    .windows(2)
                    .filter(|pair| pair[0][square] != pair[1][square])
                    .map(|pair| pair[1][square].1 > pair[0][square].1)
                    .collect();
                changes.windows(2).filter(|pair| pair[0] != pair[1]).count()
            })
        });
        assert!((1..=6).contains(&most_reversals.max().unwrap()), "{speed}");
    }
}

#[test]
fn at_no_speed_does_a_queen_flash_more_than_three_times_a_second() {
    for speed in ["14", "60", "5000"] {
        let mut rig = Rig::open(&format!("size=10&strategy=mark&speed={speed}&play"));
        let frame = |_| {
            rig.frame(FRAME);
            rig.queen_sprites(BoardId::Main)
        };
        let boards: Vec<Vec<Square>> = (0..300).map(frame).collect();
        let changes = |square: Square, second: &[Vec<Square>]| {
            second.windows(2).filter(|pair| pair[0].contains(&square) != pair[1].contains(&square)).count()
        };
        let squares = Size::new(10).unwrap().squares();
        let most =
            squares.flat_map(|square| boards.windows(60).map(move |second| changes(square, second))).max();
        assert!((2..=6).contains(&most.unwrap()), "{speed}: {most:?}");
        assert!(
            boards.iter().all(|queens| clashes(queens).next().is_none()),
            "each board is one that the search had"
        );
        rig.send(PlayCommand::TogglePlay);
        rig.settle();
        rig.assert_consistent();
    }
}

#[test]
fn a_rest_is_not_played_as_time() {
    let mut rig = Rig::open("speed=100");
    rig.settle();
    rig.app.world_mut().resource_mut::<Inbox>().0.push_back(PlayCommand::TogglePlay.into());
    rig.frame(Duration::from_millis(1500));
    assert_eq!(rig.step(), 1);
}

#[test]
fn no_two_actions_share_a_key() {
    for &action in Action::ALL {
        for shortcut in action.shortcuts(ShortcutPlatform::default()) {
            assert_eq!(Action::of_key(shortcut.1, shortcut.0, ShortcutPlatform::default()), Some(action));
        }
    }
}

#[test]
fn two_windows_keep_each_others_preferences() {
    let mut stored = "zoom=120\nlater-key=kept\n".to_owned();
    for (mut window, change) in
        [(Rig::open(""), ViewCommand::ToggleTheme), (Rig::open(""), ViewCommand::Notation(Notation::Chess))]
    {
        window.send(change);
        let [PlatformRequest::StorePreferences(changes)] = &window.requests[..] else {
            panic!("nothing was stored")
        };
        stored = Preferences::merge(&stored, changes);
    }
    assert_eq!(stored, "zoom=120\nlater-key=kept\ntheme=light\nnotation=chess\n");
}

#[test]
fn preferences_survive_the_store_and_damage_means_defaults() {
    let text = "theme=light\nlanguage=zh\nreduced-motion=true\nzoom=130\nnotation=chess\ncode=rust\nclicker=queen-move\nsite=https://example.org/\n";
    assert_eq!(Preferences::from_text(text).to_text(), text);
    assert_eq!(Preferences::from_text("theme=\u{0}\nzoom=-4\n=\n{]"), Preferences::default());
}
