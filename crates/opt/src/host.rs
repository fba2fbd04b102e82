use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

/// All that the command needs from outside: the operating system, or Node.js. The path `-` is standard input or output.
pub trait Host {
    /// Also gives the size, where that is known.
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)>;
    /// An existing file keeps its old contents until the sink is committed.
    fn create(&self, path: &Path, may_use_thread: bool) -> io::Result<Box<dyn Sink>>;
    /// Writes to standard error. There is nowhere left to report a failure to do so.
    fn tell(&self, text: &str);
    /// Whether standard error is a terminal on which colours are wanted.
    fn shows_colors(&self) -> bool;
    /// Runs a program, with no shell, on a temporary file that holds `text`. Running past `limit` is an error.
    fn run(&self, words: &[String], text: &str, limit: Duration) -> io::Result<Ending>;
    /// Since any fixed moment.
    fn now(&self) -> Duration;
}

/// Where the output goes. One that is dropped without being committed leaves no file behind.
pub trait Sink: Write {
    fn commit(self: Box<Self>) -> io::Result<()>;
}

/// How another program ended.
pub struct Ending {
    /// Its exit status or its signal, unless it succeeded.
    pub failure: Option<String>,
    pub stderr: String,
}
