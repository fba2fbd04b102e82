//! The native `irlab-opt`.

mod background_file;
#[cfg(target_os = "linux")]
mod huge_pages;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use background_file::BackgroundFile;

struct System {
    start: Instant,
}

impl irlab_opt::Host for System {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
        if path == "-" {
            return Ok((Box::new(io::stdin()), 0));
        }
        let file = File::open(path)?;
        file.metadata().map(|about| (Box::new(file) as _, about.len()))
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Write>> {
        Ok(if path == "-" { Box::new(io::stdout().lock()) } else { Box::new(BackgroundFile::create(path.into())?) })
    }

    fn tell(&self, text: &str) {
        _ = io::stderr().write_all(text.as_bytes());
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}

fn main() -> ExitCode {
    let succeeded = irlab_opt::command(std::env::args_os(), &System { start: Instant::now() });
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
