//! Encodes video with the user's `ffmpeg`, which reads raw frames from a pipe.

use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use tiny_skia::Pixmap;

use super::{FilmError, FilmFormat, FilmRequest};
use crate::text::shortened_to_one_line;

/// Not translated: arguments of `ffmpeg` that tag the colours, which a player would otherwise guess.
const COLOR_ARGUMENTS: &str = "-vf scale=out_color_matrix=bt709:out_range=tv,format=yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
/// Not translated: naming the codec, and not an encoder, lets `ffmpeg` use whichever encoder it was built with.
const MP4_ARGUMENTS: &str = "-c:v h264 -preset veryfast -crf 21 -movflags +faststart -f mp4";
/// Not translated: the default speed of VP9 would take many minutes.
const WEBM_ARGUMENTS: &str = "-c:v vp9 -deadline realtime -cpu-used 7 -row-mt 1 -crf 28 -f webm";

pub(super) struct Ffmpeg {
    process: Child,
    /// The file that holds what the process has printed.
    log_path: PathBuf,
}

impl Ffmpeg {
    pub(super) fn start(request: &FilmRequest, output: &Path) -> Result<Self, FilmError> {
        let log_path = output.with_extension("log");
        let frame_rate = request.format.frames_per_second().to_string();
        let bit_rate = request.max_bit_rate().to_string();
        let mut command = Command::new("ffmpeg");
        command.args(["-loglevel", "error", "-f", "rawvideo", "-pix_fmt", "rgb0"]);
        command.args(["-s", &request.frame.to_string(), "-r", &frame_rate, "-i", "pipe:0"]);
        command.args(COLOR_ARGUMENTS.split_whitespace());
        if request.format == FilmFormat::Webm {
            command.args(WEBM_ARGUMENTS.split_whitespace()).args(["-b:v", &bit_rate]);
        } else {
            let buffer_bits = (2 * request.max_bit_rate()).to_string();
            command.args(MP4_ARGUMENTS.split_whitespace()).args([
                "-maxrate",
                &bit_rate,
                "-bufsize",
                &buffer_bits,
            ]);
        }
        command.arg(output).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(&log_path)?);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
        );
        match command.spawn() {
            Ok(process) => Ok(Self { process, log_path }),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(FilmError::FfmpegMissing),
            Err(error) => Err(FilmError::FfmpegFailed(error.to_string())),
        }
    }

    pub(super) fn add_frame(&mut self, frame: &Pixmap) -> Result<(), FilmError> {
        let input = self.process.stdin.as_mut().expect("the pipe is open until `finish`");
        match input.write_all(frame.data()) {
            Ok(()) => Ok(()),
            // The process has ended, and its own words say more than a broken pipe does.
            Err(error) => self.finish().and(Err(error.into())),
        }
    }

    /// Closes the pipe, and waits until the file is complete.
    pub(super) fn finish(&mut self) -> Result<(), FilmError> {
        let status = self.process.wait()?;
        if status.success() {
            return Ok(());
        }
        let log = String::from_utf8_lossy(&fs::read(&self.log_path)?).into_owned();
        let first_line = log.lines().find(|text_line| !text_line.trim().is_empty());
        Err(FilmError::FfmpegFailed(
            first_line.map_or(status.to_string(), |text| shortened_to_one_line(text, 300)),
        ))
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
