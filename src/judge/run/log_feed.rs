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
const MAX_QUEUED_CHUNKS: usize = 16;

enum Chunk {
    /// UTF-8 text, which may end in the middle of a character.
    Text(Vec<u8>),
    End(LogEnd),
}

pub(crate) struct LogFeed {
    chunk_receiver: Receiver<Chunk>,
}

impl LogFeed {
    /// Reads a file, or standard input for `-`. `on_new_data` is called whenever new data is available.
    pub(crate) fn open(path: &Path, on_new_data: impl Fn() + Send + 'static) -> Result<Self, FileError> {
        let source = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build_with_buffer(files::open(path)?, vec![0; CHUNK_BYTES])
            .expect("the buffer has room for a character");
        let (sender, chunk_receiver) = mpsc::sync_channel(MAX_QUEUED_CHUNKS);
        thread::spawn(move || send_all_chunks(source, &sender, on_new_data));
        Ok(Self { chunk_receiver })
    }

    /// Passes the next chunk to the examiner, if it has arrived. Returns whether a chunk was passed.
    pub(crate) fn pass_to(&self, examiner: &mut LogExaminer) -> bool {
        let Ok(chunk) = self.chunk_receiver.try_recv() else { return false };
        chunk.pass_to(examiner);
        true
    }

    /// Feeds the examiner until it has its verdict, and blocks while no chunk is ready.
    pub(crate) fn pass_all_to(&self, examiner: &mut LogExaminer) {
        while !examiner.is_verdict_final()
            && let Ok(chunk) = self.chunk_receiver.recv()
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

fn send_all_chunks(mut source: impl Read, sender: &SyncSender<Chunk>, on_new_data: impl Fn()) {
    let mut buffer = vec![0; CHUNK_BYTES];
    let end = loop {
        match source.read(&mut buffer) {
            Ok(0) => break LogEnd::Complete,
            Ok(length) if sender.send(Chunk::Text(buffer[..length].to_vec())).is_ok() => on_new_data(),
            Ok(_) => return,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(_) => break LogEnd::Interrupted,
        }
    };
    _ = sender.send(Chunk::End(end));
    on_new_data();
}
