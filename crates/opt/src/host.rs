use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

/// All that the command needs from outside: the operating system, or Node.js. The path `-` is standard input or output.
pub trait Host {
    /// Stops after `most` bytes.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;
    fn create(&self, path: &Path) -> io::Result<Box<dyn Write>>;
    /// Writes to standard error. There is nowhere left to report a failure to do so.
    fn tell(&self, text: &str);
    /// Since any fixed moment.
    fn now(&self) -> Duration;
}
