//! Runs another program on a text, for `--reduce-with`.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use irlab_opt::Ending;
use tempfile::{Builder, NamedTempFile};
use wait_timeout::ChildExt;

pub fn run(words: &[String], text: &str, limit: Duration) -> io::Result<Ending> {
    let mut input = Builder::new().suffix(".mlir").tempfile()?;
    input.write_all(text.as_bytes())?;
    // A file cannot fill up and stall the program, as a pipe would.
    let stderr = NamedTempFile::new()?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).arg(input.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(stderr.reopen()?);
    let mut child = command.spawn()?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill()?;
        child.wait()?;
        return Err(io::ErrorKind::TimedOut.into());
    };
    let stderr = String::from_utf8_lossy(&std::fs::read(stderr.path())?).into_owned();
    Ok(Ending { failure: (!status.success()).then(|| status.to_string()), stderr })
}
