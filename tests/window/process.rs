//! The window as a process: its output and its files.

use std::{fs, os::unix::fs::PermissionsExt, process::Stdio};

use crate::desktop::{Desktop, wait_for};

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

#[test]
fn a_file_is_opened_by_its_typed_path_where_there_is_no_dialog() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("board.txt"), "b4 d5").unwrap();
    let _app = desktop.open_without_dialogs("");
    desktop.xdotool("sleep 2 key ctrl+o sleep 2 type --delay 80 board.txt");
    desktop.xdotool("key Return");
    desktop.wait_for_queens(&[(3, 3), (1, 4)]);
}

/// The dialog here is a script in zenity's place, which answers after a person's time.
#[test]
fn open_and_save_ask_the_systems_dialog_and_a_broken_one_loses_nothing() {
    let desktop = Desktop::new();
    let (home, zenity) = (desktop.home.path(), desktop.home.path().join("zenity"));
    let answer = |script: &str| {
        fs::write(&zenity, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    };
    fs::write(home.join("board.txt"), "b4 d5").unwrap();
    answer("/bin/sleep 2; echo $PWD/board.txt");
    let _app = desktop.start(desktop.queens("").env("PATH", home).env("HOME", home));
    desktop.xdotool("sleep 2 key ctrl+o");
    desktop.wait_for_queens(&[(3, 3), (1, 4)]);

    let save = || desktop.xdotool("key shift+e sleep 2 key --delay 400 shift+Tab shift+Tab Return");
    answer("/bin/sleep 2; echo $PWD/chosen");
    save();
    wait_for("the chosen file", || {
        fs::read(home.join("chosen.png")).ok().filter(|bytes| bytes.starts_with(b"\x89PNG"))
    });
    answer("exit 127");
    save();
    let pictures = || {
        fs::read_dir(home)
            .unwrap()
            .flatten()
            .filter(|file| file.path().extension().is_some_and(|end| end == "png"))
            .count()
    };
    wait_for("a second file", || (pictures() == 2).then_some(()));
}
