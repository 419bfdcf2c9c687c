//! What these tests can do to the window, or ask about it, only through an X server.

use std::{fs, io::Read, process::Stdio};

use queens::internal::dark_palette;

use crate::desktop::{DENSITIES, Desktop, Process, wait_for};

const ROUTES: &str = include_str!("../reference/routes-8.txt");

#[test]
fn a_reader_that_waits_loses_no_route_and_does_not_hold_up_the_window() {
    let desktop = Desktop::new();
    let mut app =
        Process(desktop.queens("-n 12 --speed max --exit-when-done").stdout(Stdio::piped()).spawn().unwrap());
    let is_open = || {
        desktop.command("xdotool", "search --onlyvisible --name ^Queens$").output().unwrap().status.success()
    };
    wait_for("the window", || is_open().then_some(()));
    wait_for("the window to finish and close", || (!is_open()).then_some(()));
    let mut printed = Vec::new();
    app.0.stdout.take().unwrap().read_to_end(&mut printed).unwrap();
    assert!(
        app.0.wait().unwrap().success() && printed == desktop.queens("solve -n 12").output().unwrap().stdout
    );
}

#[test]
fn closing_in_mid_search_and_mid_export_is_clean() {
    let desktop = Desktop::new();
    let mut app = desktop.open_without_dialogs("--speed 10 --step 0");
    let files = || fs::read_dir(&desktop.home).unwrap().count();
    let before = files();
    // A GIF of the 982 steps to the first solution.
    desktop.xdotool(
        "key --delay 500 shift+e Tab Tab Tab Return shift+Tab shift+Tab shift+Tab shift+Tab Return space",
    );
    let palette = dark_palette();
    wait_for("the export's progress", || {
        Some(desktop.screenshot()).filter(|shot| (460..530).any(|y| shot.is((300, y), palette.accent.0)))
    });
    desktop.close_window();
    assert!(wait_for("the exit", || app.0.try_wait().unwrap()).success());
    assert_eq!(files(), before);
}

#[test]
fn what_is_missing_is_named() {
    let desktop = Desktop::new();
    for (variable, value, advice) in
        [("VK_ICD_FILENAMES", "none.json", "mesa-vulkan-drivers"), ("DISPLAY", ":987", "does not answer")]
    {
        let output = desktop.queens("--play").env(variable, value).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && errors.contains(advice) && !errors.contains("panicked"),
            "{errors}"
        );
    }
}

#[test]
fn a_window_that_is_resized_at_rest_is_laid_out_again() {
    for desktop in DENSITIES.map(Desktop::with_density) {
        let _app = desktop.open("--step 982");
        desktop.xdotool("mousemove 0 2600");
        desktop.resize(500, 860);
        wait_for("the narrow layout", || {
            desktop.screenshot().board().filter(|&(left, _, side)| left + side < 500 && side > 400)
        });
    }
}

#[test]
fn a_window_made_wider_than_any_texture_carries_on() {
    let desktop = Desktop::new();
    let _app = desktop.open("--step 1");
    desktop.resize(32_000, 200);
    desktop.resize(1000, 700);
    desktop.xdotool("key Right Right Right");
    desktop.wait_for_queens(&[(0, 0), (2, 1)]);
}

#[test]
fn the_keys_run_it_to_the_end_whatever_the_window_has_been_through() {
    let desktop = Desktop::new();
    let _app = desktop.open("--step 1");
    desktop.xdotool("search --name ^Queens$ windowsize 1 1 sleep 1 windowunmap sleep 0.5 windowmap windowsize 500 860 sleep 1 windowfocus");
    desktop.xdotool("key r sleep 0.5 key --repeat 14 --delay 100 Up sleep 0.5 key space");
    wait_for("all the routes", || (desktop.printed() == ROUTES).then_some(()));
    desktop.xdotool("key Home");
    desktop.wait_for_queens(&[]);
}
