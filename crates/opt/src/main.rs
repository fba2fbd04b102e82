//! The native `irlab-opt`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

struct System {
    start: Instant,
}

impl irlab_opt::Host for System {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let (reader, expected): (Box<dyn Read>, _) = if path == "-" {
            (Box::new(io::stdin()), 0)
        } else {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        };
        let mut bytes = Vec::with_capacity(expected.min(most as u64) as usize);
        reader.take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn Write>> {
        Ok(if path == "-" { Box::new(io::stdout().lock()) } else { Box::new(File::create(path)?) })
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
