//! Reads a program's output on a thread, and keeps a bounded part of it.

use std::{
    collections::VecDeque,
    io::{self, Read, Write},
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::Duration,
};

/// How long to wait for a pipe to close. A pipe closes when the run's processes end, unless a trusted program has
/// passed it to another process.
const PIPE_CLOSE_TIMEOUT: Duration = Duration::from_secs(5);

/// One output stream of a program, which a thread is reading.
pub(super) struct Capture {
    kept_output: Arc<Mutex<KeptOutput>>,
    end_of_stream_receiver: mpsc::Receiver<()>,
}

impl Capture {
    /// Starts reading `source`, and keeps its first `max_head_bytes` and its last `max_tail_bytes`.
    pub(super) fn start(
        mut source: impl Read + Send + 'static,
        max_head_bytes: usize,
        max_tail_bytes: usize,
    ) -> io::Result<Self> {
        let kept_output =
            Arc::new(Mutex::new(KeptOutput { max_head_bytes, max_tail_bytes, ..KeptOutput::default() }));
        let (end_of_stream_sender, end_of_stream_receiver) = mpsc::channel();
        let mut writer = KeptOutputWriter(Arc::clone(&kept_output));
        thread::Builder::new().spawn(move || {
            _ = io::copy(&mut source, &mut writer);
            _ = end_of_stream_sender.send(());
        })?;
        Ok(Self { kept_output, end_of_stream_receiver })
    }

    pub(super) fn has_dropped_bytes(&self) -> bool {
        lock(&self.kept_output).has_dropped_bytes
    }

    pub(super) fn wait_for_end(&self) {
        _ = self.end_of_stream_receiver.recv_timeout(PIPE_CLOSE_TIMEOUT);
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        let KeptOutput { mut head, tail, has_dropped_bytes, .. } = mem::take(&mut *lock(&self.kept_output));
        if has_dropped_bytes && !tail.is_empty() {
            head.extend(b"\n...\n");
        }
        head.extend(tail);
        head
    }
}

/// The start and the end of the output so far.
#[derive(Default)]
struct KeptOutput {
    head: Vec<u8>,
    max_head_bytes: usize,
    tail: VecDeque<u8>,
    max_tail_bytes: usize,
    has_dropped_bytes: bool,
}

fn lock(kept_output: &Mutex<KeptOutput>) -> MutexGuard<'_, KeptOutput> {
    kept_output.lock().unwrap_or_else(PoisonError::into_inner)
}

struct KeptOutputWriter(Arc<Mutex<KeptOutput>>);

impl Write for KeptOutputWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept_output = lock(&self.0);
        let free_head_bytes = kept_output.max_head_bytes - kept_output.head.len();
        let (for_head, for_tail) = bytes.split_at(free_head_bytes.min(bytes.len()));
        kept_output.head.extend(for_head);
        kept_output.tail.extend(for_tail);
        let excess_bytes = kept_output.tail.len().saturating_sub(kept_output.max_tail_bytes);
        kept_output.tail.drain(..excess_bytes);
        kept_output.has_dropped_bytes |= excess_bytes > 0;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn captured_text(text: &'static str, max_head_bytes: usize, max_tail_bytes: usize) -> String {
        let capture = Capture::start(text.as_bytes(), max_head_bytes, max_tail_bytes).unwrap();
        capture.wait_for_end();
        String::from_utf8(capture.into_bytes()).unwrap()
    }

    #[test]
    fn long_output_loses_its_middle_and_short_output_nothing() {
        assert_eq!(captured_text("abcdefgh", 2, 3), "ab\n...\nfgh");
        assert_eq!(captured_text("abcde", 2, 3), "abcde");
        assert_eq!(captured_text("abcde", 4, 0), "abcd");
    }
}
