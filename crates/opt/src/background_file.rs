//! A file that another thread creates and writes, while the printer goes on.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

/// How many parts may wait for the disk.
const BACKLOG: usize = 32;

/// It is complete, or has failed, once it is flushed.
pub struct BackgroundFile(Option<(SyncSender<Vec<u8>>, Writer)>);

type Writer = JoinHandle<io::Result<()>>;

impl BackgroundFile {
    pub fn create(path: PathBuf) -> io::Result<Self> {
        let (sender, parts) = mpsc::sync_channel::<Vec<u8>>(BACKLOG);
        let writer = thread::Builder::new().spawn(move || {
            let mut file = File::create(path)?;
            parts.into_iter().try_for_each(|part| file.write_all(&part))
        })?;
        Ok(Self(Some((sender, writer))))
    }
}

impl Write for BackgroundFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A writer that has stopped has an error, which flushing gives.
        self.0.iter().for_each(|(sender, _)| _ = sender.send(bytes.to_vec()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let Some((sender, writer)) = self.0.take() else { return Ok(()) };
        drop(sender);
        writer.join().expect("writing does not panic")
    }
}
