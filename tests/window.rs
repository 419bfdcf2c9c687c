//! The real window on a virtual display. It needs Xvfb, xdotool, ImageMagick and a Vulkan driver.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use queens::{
    puzzle::{Size, Square},
    scene::{Color, Theme},
};
use tempfile::TempDir;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

const ROUTES: &str = include_str!("reference/routes-8.txt");
const PATIENCE: Duration = Duration::from_secs(120);

/// A child that does not outlive its test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    _server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home: tempfile::tempdir().unwrap() }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_CONFIG_HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .current_dir(&self.home);
        command
    }

    fn queens(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_queens"), arguments)
    }

    /// Opens the window with its output going to the file `routes`, and waits for the board.
    fn open(&self, arguments: &str) -> Process {
        let routes = fs::File::create(self.home.path().join("routes")).unwrap();
        let app = Process(self.queens(arguments).stdout(routes).spawn().unwrap());
        wait_for("the board", || self.screenshot().board());
        self.xdotool("search --name ^Queens$ windowfocus");
        app
    }

    fn printed(&self) -> String {
        fs::read_to_string(self.home.path().join("routes")).unwrap()
    }

    fn xdotool(&self, arguments: &str) {
        assert!(
            self.command("xdotool", arguments).status().expect("xdotool is installed").success(),
            "{arguments}"
        );
    }

    fn click(&self, (x, y): (usize, usize)) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.4 click 1 sleep 0.4"));
    }

    /// Asks the window to close, as a window manager does for its close button.
    fn close_window(&self) {
        let found = self.command("xdotool", "search --name ^Queens$").output().unwrap().stdout;
        let window = String::from_utf8(found).unwrap().trim().parse().unwrap();
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let request =
            ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        server.send_event(false, window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    }

    fn screenshot(&self) -> Screenshot {
        let output = self
            .command("import", "-silent -window root -depth 8 rgb:-")
            .output()
            .expect("ImageMagick is installed");
        Screenshot(output.stdout.as_chunks().0.to_vec())
    }

    fn wait_for_queens(&self, expected: &[(u8, u8)]) {
        let expected: Vec<Square> = expected.iter().map(|&(x, y)| Square::new(x, y)).collect();
        wait_for(&format!("queens on {expected:?}"), || {
            (self.screenshot().queens()? == expected).then_some(())
        });
    }
}

fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match probe() {
            Some(found) => return found,
            None => assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}"),
        }
        sleep(Duration::from_millis(200));
    }
}

struct Screenshot(Vec<[u8; 3]>);

impl Screenshot {
    const WIDTH: usize = 1280;

    fn is(&self, (x, y): (usize, usize), color: Color) -> bool {
        self.0[y * Self::WIDTH + x].iter().zip(color.0).all(|(&seen, wanted)| seen.abs_diff(wanted) <= 1)
    }

    /// The top-left corners of all the square patches of this colour and side.
    fn patches(&self, color: Color, side: usize) -> impl Iterator<Item = (usize, usize)> {
        let corners = (0..self.0.len() / Self::WIDTH - side)
            .flat_map(move |y| (0..Self::WIDTH - side).map(move |x| (x, y)));
        corners
            .filter(move |&(x, y)| (0..side * side).all(|at| self.is((x + at % side, y + at / side), color)))
    }

    /// The left, top and side of the board, from its dark squares, which reach all four edges.
    fn board(&self) -> Option<(usize, usize, usize)> {
        let palette = Theme::Dark.palette();
        let dark: Vec<_> =
            self.patches(palette.free[1], 3).chain(self.patches(palette.attacked[1], 3)).collect();
        let (xs, ys) = (dark.iter().map(|&(x, _)| x), dark.iter().map(|&(_, y)| y));
        let (left, top) = (xs.clone().min()?, ys.clone().min()?);
        let (width, height) = (xs.max()? + 3 - left, ys.max()? + 3 - top);
        (width.abs_diff(height) <= 6 && width > 100).then_some((left, top, width))
    }

    fn queens(&self) -> Option<Vec<Square>> {
        let (left, top, side) = self.board()?;
        let body = |square: &Square| {
            (
                left + (10 * usize::from(square.x()) + 5) * side / 80,
                top + (10 * usize::from(square.y()) + 6) * side / 80,
            )
        };
        Some(
            Size::default()
                .squares()
                .filter(|square| self.is(body(square), Theme::Dark.palette().queen))
                .collect(),
        )
    }
}

#[test]
fn a_student_starts_pauses_steps_resizes_and_runs_to_the_end() {
    let desktop = Desktop::new();
    let _app = desktop.open("");
    desktop.wait_for_queens(&[]);
    let start =
        desktop.screenshot().patches(Theme::Dark.palette().accent, 12).next().expect("the Start button");
    desktop.click((start.0 + 30, start.1 + 20));
    wait_for("a first queen", || desktop.screenshot().queens()?.contains(&Square::new(0, 0)).then_some(()));
    desktop.xdotool("key space sleep 0.5 key Home sleep 0.5 key --delay 300 Right Right Right Right");
    desktop.wait_for_queens(&[(0, 0), (2, 1)]);
    desktop.xdotool("key Left");
    desktop.wait_for_queens(&[(0, 0)]);

    desktop.xdotool("search --name ^Queens$ windowsize 1 1 sleep 1 windowunmap sleep 0.5 windowmap windowsize 500 860 sleep 1 windowfocus");
    wait_for("the narrow layout", || {
        desktop.screenshot().board().filter(|&(left, _, side)| left + side < 500 && side > 400)
    });
    desktop.xdotool("key n");
    desktop.wait_for_queens(&[(0, 0), (4, 1), (7, 2), (5, 3), (2, 4), (6, 5), (1, 6), (3, 7)]);
    assert_eq!(desktop.printed(), "", "a jump prints nothing");

    desktop.xdotool("key r sleep 0.5 key --repeat 14 --delay 100 Up sleep 0.5 key space");
    wait_for("all the routes", || (desktop.printed() == ROUTES).then_some(()));
    desktop.wait_for_queens(&[]);
}

#[test]
fn two_queens_placed_by_pointer_lead_to_naucks_two_completions() {
    let desktop = Desktop::new();
    let _app = desktop.open("--speed max");
    let (.., before) = wait_for("the board", || desktop.screenshot().board());
    desktop.xdotool("key e");
    let (left, top, side) =
        wait_for("the editor", || desktop.screenshot().board().filter(|&(.., side)| side > before + 8));
    for (x, y) in [(1, 4), (3, 3)] {
        desktop.click((left + (2 * x + 1) * side / 16, top + (2 * y + 1) * side / 16));
    }
    desktop.xdotool("key space");
    let expected = desktop.queens("solve --position b4,d5").output().unwrap().stdout;
    wait_for("two completions", || {
        (desktop.printed().lines().count() == 2 && desktop.printed().as_bytes() == expected).then_some(())
    });
}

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
    let mut app = desktop.open("--speed 10");
    let files = || fs::read_dir(&desktop.home).unwrap().count();
    let before = files();
    // An animation of the 982 steps to the first solution.
    desktop.xdotool(
        "key --delay 500 shift+e Tab Tab Return Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Return space",
    );
    let palette = Theme::Dark.palette();
    wait_for("the export's progress", || {
        Some(desktop.screenshot()).filter(|shot| (60..66).any(|y| shot.is((800, y), palette.accent)))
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
