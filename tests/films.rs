//! Films, decoded by `ffmpeg`.

use std::{
    fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::Value;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
/// The dark theme's colour of a solved board's border.
const GOLD: [u8; 3] = [0xF8, 0xC2, 0x3C];

fn export(arguments: &str, file: &Path) -> Command {
    let mut command = Command::new(QUEENS);
    command
        .arg("export")
        .args(arguments.split_whitespace())
        .arg("-o")
        .arg(file)
        .env_remove("DISPLAY")
        .args(["--language", "en"]);
    command
}

fn stdout_of(command: &mut Command) -> Vec<u8> {
    let Output { status, stdout, stderr } = command.output().expect("the program is installed");
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    stdout
}

/// The codec, the width, the height, the number of frames and the seconds.
fn probe(file: &Path) -> (String, u64, u64, u64, f64) {
    let arguments = "-v error -count_frames -show_streams -show_format -of json".split(' ');
    let json: Value =
        serde_json::from_slice(&stdout_of(Command::new("ffprobe").args(arguments).arg(file))).unwrap();
    let stream = &json["streams"][0];
    (
        stream["codec_name"].as_str().unwrap().to_owned(),
        stream["width"].as_u64().unwrap(),
        stream["height"].as_u64().unwrap(),
        stream["nb_read_frames"].as_str().unwrap().parse().unwrap(),
        json["format"]["duration"].as_str().unwrap().parse().unwrap(),
    )
}

/// The column of each row's queen on the solved board in a film's last frame.
fn queens_in_last_frame(file: &Path, [width, height]: [usize; 2], size: usize) -> Vec<usize> {
    let arguments = "-v error -f rawvideo -pix_fmt rgb24 -".split(' ');
    let bytes = stdout_of(Command::new("ffmpeg").arg("-i").arg(file).args(arguments));
    let pixels = bytes[bytes.len() - 3 * width * height..].as_chunks::<3>().0;
    let is_gold =
        |pixel: &[u8; 3]| pixel.iter().zip(GOLD).all(|(&channel, gold)| channel.abs_diff(gold) < 50);
    let is_border = |row: &[[u8; 3]]| {
        row.chunk_by(|a, b| is_gold(a) == is_gold(b))
            .any(|run| is_gold(&run[0]) && run.len() > width.min(height) / 3)
    };
    let top = pixels.chunks(width).position(is_border).unwrap();
    let bottom = pixels.chunks(width).rposition(is_border).unwrap();
    let left = pixels[(top + 1) * width..].iter().position(is_gold).unwrap();
    let square_side = (bottom - top) as f32 / size as f32;
    let has_queen = |x: usize, y: usize| {
        let pixel_x = left + ((x as f32 + 0.5) * square_side) as usize;
        let pixel_y = top + ((y as f32 + 0.56) * square_side) as usize;
        pixels[pixel_y * width + pixel_x].iter().all(|&channel| channel < 60)
    };
    (0..size).flat_map(|y| (0..size).filter(move |&x| has_queen(x, y))).collect()
}

#[test]
fn each_format_has_its_size_and_length_and_shows_the_queens_of_its_step() {
    let folder = tempfile::tempdir().unwrap();
    for (name, codec, [width, height], frame_rate) in [
        ("a.mp4", "h264", [960, 540], 30),
        ("a.webm", "vp9", [540, 960], 30),
        ("a.gif", "gif", [600, 600], 20),
    ] {
        let file = folder.path().join(name);
        stdout_of(&mut export(&format!("--view show --to 982 --seconds 4 --frame {width}x{height}"), &file));
        let (found_codec, found_width, found_height, frame_count, seconds) = probe(&file);
        assert_eq!(
            (&*found_codec, found_width, found_height, frame_count),
            (codec, width, height, 4 * frame_rate)
        );
        assert!((seconds - 4.0).abs() < 0.05, "{name}: {seconds}");
        assert_eq!(
            queens_in_last_frame(&file, [width as usize, height as usize], 8),
            [0, 4, 7, 5, 2, 6, 1, 3]
        );
    }
}

#[test]
fn a_race_a_tour_and_a_program_are_filmed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.mp4");
    let program = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/examples/bug_1.py");
    for subject in [&["--compare", "mrv"][..], &["--tour"], &["--of", program, "--panels", "code,stack"]] {
        stdout_of(export("--seconds 10 --frame 320x180", &file).args(subject));
        assert_eq!(probe(&file).3, 300, "{subject:?}");
    }
}

#[test]
fn without_ffmpeg_a_video_says_so_and_a_gif_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "--view show -n 4 --seconds 1 --frame 320x180";
    let output = export(arguments, &folder.path().join("a.mp4")).env("PATH", "").output().unwrap();
    assert!(
        output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("needs ffmpeg")
    );
    stdout_of(export(arguments, &folder.path().join("a.gif")).env("PATH", ""));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_failure_or_an_interruption_leaves_the_old_file_and_nothing_else() {
    use std::{os::unix::fs::PermissionsExt, thread::sleep, time::Duration};

    let [tools, output, temporary] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let file = output.path().join("a.mp4");
    fs::write(&file, "old").unwrap();
    let assert_nothing_changed = || {
        assert_eq!(fs::read(&file).unwrap(), b"old");
        assert_eq!([&output, &temporary].map(|folder| fs::read_dir(folder).unwrap().count()), [1, 0]);
    };

    let broken_ffmpeg = tools.path().join("ffmpeg");
    fs::write(&broken_ffmpeg, "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n").unwrap();
    fs::set_permissions(&broken_ffmpeg, fs::Permissions::from_mode(0o755)).unwrap();
    let failed =
        export("", &file).env("PATH", tools.path()).env("TMPDIR", temporary.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&failed.stderr).contains("ffmpeg failed: Unknown encoder"));
    assert_nothing_changed();

    let mut running = export("--seconds 600", &file).env("TMPDIR", temporary.path()).spawn().unwrap();
    let has_started =
        || fs::read_dir(&temporary).unwrap().any(|folder| folder.unwrap().path().join("film.mp4").exists());
    while !has_started() {
        assert!(running.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(20));
    }
    stdout_of(Command::new("kill").args(["-INT", &running.id().to_string()]));
    assert!(!running.wait().unwrap().success());
    assert_nothing_changed();
}
