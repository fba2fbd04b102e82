//! The native `irlab-opt`.

#[cfg(target_os = "linux")]
mod huge_pages;
mod sinks;
mod subprocess;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use irlab_opt::{Ending, Sink};
use sinks::{Background, Destination};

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

    fn create(&self, path: &Path, may_use_thread: bool) -> io::Result<Box<dyn Sink>> {
        let destination = Destination::open(path)?;
        Ok(if may_use_thread && path != "-" {
            Box::new(Background::start(destination)?)
        } else {
            Box::new(destination)
        })
    }

    fn tell(&self, text: &str) {
        _ = io::stderr().write_all(text.as_bytes());
    }

    fn run(&self, words: &[String], text: &str, limit: Duration) -> io::Result<Ending> {
        subprocess::run(words, text, limit)
    }

    fn shows_colors(&self) -> bool {
        let has_colors = std::env::var_os("TERM").is_some_and(|name| name != "dumb");
        has_colors && io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}

fn main() -> ExitCode {
    let succeeded = irlab_opt::command(std::env::args_os(), &System { start: Instant::now() });
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
