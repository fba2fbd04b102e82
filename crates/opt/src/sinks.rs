//! Where the native command writes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

use irlab_opt::Sink;
use tempfile::NamedTempFile;

/// How many parts may wait for the disk.
const BACKLOG: usize = 32;

pub enum Destination {
    /// Standard output, a pipe or a device.
    Stream(Box<dyn Write + Send>),
    /// A new file beside the one at this path, whose place it takes once it is complete.
    Replacement(NamedTempFile, PathBuf),
}

/// Such a path may lead to a regular file, but one that the caller has open.
fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|prefix| path.starts_with(prefix))
}

impl Destination {
    pub fn open(path: &Path) -> io::Result<Self> {
        if path == "-" {
            return Ok(Self::Stream(Box::new(io::stdout())));
        }
        let existing = fs::metadata(path).ok();
        if existing.as_ref().map_or(path.is_symlink(), |about| !about.is_file()) || is_descriptor(path) {
            return Ok(Self::Stream(Box::new(File::create(path)?)));
        }
        let target = if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let file = tempfile::Builder::new().make_in(folder, |new| File::create_new(new))?;
        if let Some(existing) = existing {
            // Replacing a file needs no right to write it, so that right is tested here.
            File::options().append(true).open(&target)?;
            file.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Replacement(file, target))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::Replacement(file, _) => file.as_file_mut(),
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

impl Sink for Destination {
    fn commit(mut self: Box<Self>) -> io::Result<()> {
        self.flush()?;
        if let Self::Replacement(file, target) = *self {
            file.persist(target)?;
        }
        Ok(())
    }
}

/// A destination that another thread writes, while the printer goes on.
pub struct Background {
    parts: SyncSender<Vec<u8>>,
    writer: JoinHandle<io::Result<Destination>>,
}

impl Background {
    pub fn start(mut destination: Destination) -> io::Result<Self> {
        let (parts, received) = mpsc::sync_channel::<Vec<u8>>(BACKLOG);
        let writer = thread::Builder::new().spawn(move || {
            for part in received {
                destination.write_all(&part)?;
            }
            Ok(destination)
        })?;
        Ok(Self { parts, writer })
    }
}

impl Write for Background {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A writer that has stopped has an error, which committing gives.
        _ = self.parts.send(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink for Background {
    fn commit(self: Box<Self>) -> io::Result<()> {
        drop(self.parts);
        Box::new(self.writer.join().expect("writing does not panic")?).commit()
    }
}
