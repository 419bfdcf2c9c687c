//! Reads a log on a thread, and passes it to an examiner through a bounded channel.

use std::{
    io::{ErrorKind, Read},
    path::Path,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::{
    files,
    files::FileError,
    judge::record::{LogEnd, LogExaminer},
};

const CHUNK_BYTES: usize = 256 << 10;
const CHUNKS_IN_FLIGHT: usize = 16;

enum Chunk {
    /// UTF-8 text, which may end within a character.
    Text(Vec<u8>),
    End(LogEnd),
}

pub(crate) struct LogFeed {
    chunks: Receiver<Chunk>,
}

impl LogFeed {
    /// Reads a file, or standard input for `-`. `wake` is called whenever new data is available.
    pub(crate) fn open(path: &Path, wake: impl Fn() + Send + 'static) -> Result<Self, FileError> {
        let source = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build_with_buffer(files::open(path)?, vec![0; CHUNK_BYTES])
            .expect("the buffer has room for a character");
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
        thread::spawn(move || send_all(source, &sender, wake));
        Ok(Self { chunks })
    }

    /// Passes one chunk to the examiner if one has arrived. Returns whether one had.
    pub(crate) fn pass_to(&self, examiner: &mut LogExaminer) -> bool {
        let Ok(chunk) = self.chunks.try_recv() else { return false };
        chunk.pass_to(examiner);
        true
    }

    /// Feeds the examiner until it has its verdict, and blocks while no chunk is ready.
    pub(crate) fn pass_all_to(&self, examiner: &mut LogExaminer) {
        while !examiner.is_verdict_final()
            && let Ok(chunk) = self.chunks.recv()
        {
            chunk.pass_to(examiner);
            while examiner.advance() {}
        }
    }
}

impl Chunk {
    fn pass_to(self, examiner: &mut LogExaminer) {
        match self {
            Self::Text(bytes) => examiner.feed(&bytes),
            Self::End(end) => examiner.close(end),
        }
    }
}

fn send_all(mut source: impl Read, sender: &SyncSender<Chunk>, wake: impl Fn()) {
    let mut buffer = vec![0; CHUNK_BYTES];
    let end = loop {
        match source.read(&mut buffer) {
            Ok(0) => break LogEnd::Complete,
            Ok(length) if sender.send(Chunk::Text(buffer[..length].to_vec())).is_ok() => wake(),
            Ok(_) => return,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(_) => break LogEnd::Interrupted,
        }
    };
    _ = sender.send(Chunk::End(end));
    wake();
}
