//! The window as a process: its output, its files, its limits and its end.

use std::{fs, io::Read, process::Stdio};

use queens::internal::dark_palette;

use crate::desktop::{Desktop, Process, wait_for};

#[test]
fn a_reader_that_waits_loses_no_route_and_does_not_hold_up_the_window() {
    let desktop = Desktop::new();
    let mut app =
        Process(desktop.queens("-n 12 --speed max --exit-when-done").stdout(Stdio::piped()).spawn().unwrap());
    let is_open = || desktop.command("xdotool", "search --name ^Queens$").output().unwrap().status.success();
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
    let mut app = desktop.open("--speed 10 --step 0");
    let files = || fs::read_dir(&desktop.home).unwrap().count();
    let before = files();
    // An animation of the 982 steps to the first solution.
    desktop.xdotool(
        "key --delay 500 shift+e Tab Tab Return Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Return space",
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
fn output_that_cannot_be_written_is_a_failure() {
    let desktop = Desktop::new();
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = desktop
        .queens("-n 5 --speed max --exit-when-done")
        .stdout(full)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && errors.contains("cannot write the output"), "{errors}");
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
fn two_windows_keep_each_others_preferences() {
    let desktop = Desktop::new();
    let stored =
        || fs::read_to_string(desktop.home.path().join("queens/preferences.txt")).unwrap_or_default();
    let _app = desktop.open("");
    // As another window would, now that this one has read the store.
    fs::create_dir(desktop.home.path().join("queens")).unwrap();
    fs::write(desktop.home.path().join("queens/preferences.txt"), "notation=chess\n").unwrap();
    desktop.xdotool("key d");
    wait_for("the theme to be stored", || stored().contains("theme=light").then_some(()));
    assert!(stored().contains("notation=chess"), "{}", stored());
}
