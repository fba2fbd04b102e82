use std::io::{self, ErrorKind};
use std::path::Path;

use crate::{Host, Sink};

/// Standard output, or a file that is not opened until the run is sure to succeed.
pub struct Output<'a> {
    host: &'a dyn Host,
    path: &'a Path,
    may_use_thread: bool,
    held: String,
    sink: Option<Box<dyn Sink>>,
    failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub fn new(host: &'a dyn Host, path: &'a Path, may_use_thread: bool) -> Self {
        Self { host, path, may_use_thread, held: String::new(), sink: None, failure: None }
    }

    /// `is_sure` says that nothing can make the run fail any more.
    pub fn write(&mut self, text: &str, is_sure: bool) {
        if self.failure.is_none() {
            self.failure = self.try_write(text, is_sure).err();
        }
    }

    fn try_write(&mut self, text: &str, is_sure: bool) -> io::Result<()> {
        if self.sink.is_none() && (is_sure || self.path == "-") {
            let mut sink = self.host.create(self.path, self.may_use_thread)?;
            sink.write_all(std::mem::take(&mut self.held).as_bytes())?;
            self.sink = Some(sink);
        }
        match &mut self.sink {
            Some(sink) => sink.write_all(text.as_bytes())?,
            None => self.held.push_str(text),
        }
        Ok(())
    }

    pub fn finish(mut self, succeeded: bool) -> Result<(), String> {
        self.write("", succeeded);
        let name = if self.path == "-" { "the output".into() } else { format!("'{}'", self.path.display()) };
        match self.failure.or_else(|| self.sink?.commit().err()) {
            // A reader such as `head` has all that it wants.
            Some(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("cannot write {name}: {error}")),
            _ => Ok(()),
        }
    }
}
