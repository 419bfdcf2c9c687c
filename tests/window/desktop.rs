//! A virtual display, and a hand that works it at a person's pace.
//!
//! With `QUEENS_WAYLAND` set, the app sees only a Wayland compositor, whose screen is a window on that display.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use queens::puzzle::Square;
use tempfile::TempDir;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::screenshot::Screenshot;

const PATIENCE: Duration = Duration::from_secs(60);
pub const DENSITIES: [usize; 2] = [1, 3];
const PRESS: &str = "mousedown 1 sleep 0.08 mouseup 1";

/// A child that does not outlive its test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    compositor: Option<Process>,
    _server: Process,
    display: String,
    pub home: TempDir,
    /// Physical pixels for each point.
    density: usize,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_density(1)
    }

    pub fn with_density(density: usize) -> Self {
        let arguments = [
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{}x{}x24", 1280 * density, 900 * density),
        ];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, home) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let mut desktop = Self { compositor: None, _server: server, display, home, density };
        if std::env::var_os("QUEENS_WAYLAND").is_some() {
            desktop.start_compositor();
        }
        desktop
    }

    fn start_compositor(&mut self) {
        let arguments = format!(
            "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config --socket=screen --width=1280 --height=720 --scale={}",
            self.density
        );
        let compositor = self.command("weston", &arguments).stderr(Stdio::null()).spawn();
        self.compositor = Some(Process(compositor.expect("Weston is installed")));
        wait_for("the compositor", || self.home.path().join("screen").exists().then_some(()));
        // If its window gets the focus later, Weston can take the keyboard from the app and not give it back.
        let place = format!("{} windowmove 0 0 windowfocus --sync", self.find_window());
        wait_for("its window", || self.command("xdotool", &place).status().unwrap().success().then_some(()));
    }

    /// The start of a command of xdotool's on the window that shows the app.
    pub fn find_window(&self) -> &'static str {
        if self.compositor.is_some() { "search --class weston" } else { "search --name ^Queens$" }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env("LANGUAGE", "en")
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", self.density.to_string())
            .env_remove("WAYLAND_DISPLAY");
        command
            .env("XDG_CONFIG_HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .current_dir(&self.home);
        command
    }

    pub fn queens(&self, arguments: &str) -> Command {
        // Naming another build shows which tests it fails.
        let mut command =
            self.command(&std::env::var("QUEENS").unwrap_or(env!("CARGO_BIN_EXE_queens").into()), arguments);
        if self.compositor.is_some() {
            command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "screen");
        }
        command
    }

    /// Opens the window with its output going to the file `routes`, and waits for the board.
    pub fn open(&self, arguments: &str) -> Process {
        self.start(&mut self.queens(arguments))
    }

    /// The same on a desktop that has no file dialogs.
    pub fn open_without_dialogs(&self, arguments: &str) -> Process {
        let drivers = self.home.path().join("vulkan");
        std::os::unix::fs::symlink("/usr/share/vulkan", drivers).unwrap();
        self.start(self.queens(arguments).env("PATH", "").env("XDG_DATA_DIRS", self.home.path()))
    }

    pub fn start(&self, queens: &mut Command) -> Process {
        let routes = fs::File::create(self.home.path().join("routes")).unwrap();
        let app = Process(queens.stdout(routes).spawn().unwrap());
        wait_for("the board", || self.screenshot().dark_squares().next());
        if self.compositor.is_none() {
            self.xdotool(&format!("{} windowfocus", self.find_window()));
        }
        app
    }

    pub fn printed(&self) -> String {
        fs::read_to_string(self.home.path().join("routes")).unwrap()
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(
            self.command("xdotool", arguments).status().expect("xdotool is installed").success(),
            "{arguments}"
        );
    }

    /// Rests on a point for two seconds, then presses for 80 ms without moving.
    pub fn press(&self, point: (usize, usize)) {
        self.xdotool(&format!("{} sleep 2 {PRESS}", self.move_to(point)));
    }

    pub fn double_press(&self, point: (usize, usize)) {
        self.xdotool(&format!("{} sleep 2 {PRESS} sleep 0.1 {PRESS}", self.move_to(point)));
    }

    pub fn drag(&self, from: (usize, usize), to: (usize, usize)) {
        let on_the_way = |tenths| {
            ((from.0 * (10 - tenths) + to.0 * tenths) / 10, (from.1 * (10 - tenths) + to.1 * tenths) / 10)
        };
        let moves: String =
            (1..=10).map(|tenths| format!("sleep 0.03 {} ", self.move_to(on_the_way(tenths)))).collect();
        self.xdotool(&format!("{} sleep 2 mousedown 1 {moves} mouseup 1", self.move_to(from)));
    }

    /// Resizes the window while the app is at rest.
    pub fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!(
            "sleep 2 {} windowsize {} {}",
            self.find_window(),
            width * self.density,
            height * self.density
        ));
    }

    fn move_to(&self, (x, y): (usize, usize)) -> String {
        format!("mousemove {} {}", x * self.density, y * self.density)
    }

    /// Asks the window to close, as a window manager does for its close button.
    pub fn close_window(&self) {
        let found = self.command("xdotool", "search --name ^Queens$").output().unwrap().stdout;
        let window = String::from_utf8(found).unwrap().trim().parse().unwrap();
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let request =
            ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        server.send_event(false, window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    }

    pub fn screenshot(&self) -> Screenshot {
        let output = self
            .command("import", "-silent -window root -depth 8 rgb:-")
            .output()
            .expect("ImageMagick is installed");
        let rows = output.stdout.as_chunks().0.chunks(1280 * self.density).step_by(self.density);
        Screenshot(rows.flat_map(|row| row.iter().step_by(self.density).copied()).collect())
    }

    pub fn wait_for_queens(&self, expected: &[(u8, u8)]) {
        let expected: Vec<Square> = expected.iter().map(|&(x, y)| Square::new(x, y)).collect();
        wait_for(&format!("queens on {expected:?}"), || {
            (self.screenshot().queens()? == expected).then_some(())
        });
    }
}

pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match probe() {
            Some(found) => return found,
            None => assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}"),
        }
        sleep(Duration::from_millis(200));
    }
}

/// The point at these shares of a control's width and height.
pub fn within(control: &str, [across, down]: [f64; 2]) -> (usize, usize) {
    let places: HashMap<String, [f64; 4]> = serde_json::from_str(include_str!("../places.json")).unwrap();
    let [left, top, right, bottom] = places[&format!("desktop / {control}")];
    ((left + across * (right - left)) as usize, (top + down * (bottom - top)) as usize)
}

pub fn middle_of(control: &str) -> (usize, usize) {
    within(control, [0.5, 0.5])
}
