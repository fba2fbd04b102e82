use std::io::{self, Write};
use std::path::Path;

use crate::Host;

/// Standard output, or a file that is not touched until the run is sure to succeed.
pub struct Output<'a> {
    host: &'a dyn Host,
    path: &'a Path,
    held: String,
    writer: Option<Box<dyn Write>>,
    failure: Option<io::Error>,
}

impl<'a> Output<'a> {
    pub fn new(host: &'a dyn Host, path: &'a Path) -> Self {
        Self { host, path, held: String::new(), writer: None, failure: None }
    }

    /// `is_sure` says that nothing can make the run fail any more.
    pub fn write(&mut self, text: &str, is_sure: bool) {
        if self.failure.is_none() {
            self.failure = self.try_write(text, is_sure).err();
        }
    }

    fn try_write(&mut self, text: &str, is_sure: bool) -> io::Result<()> {
        if self.writer.is_none() && (is_sure || self.path == "-") {
            let mut file = self.host.create(self.path)?;
            file.write_all(std::mem::take(&mut self.held).as_bytes())?;
            self.writer = Some(file);
        }
        match &mut self.writer {
            Some(writer) => writer.write_all(text.as_bytes())?,
            None => self.held.push_str(text),
        }
        Ok(())
    }

    pub fn finish(mut self, succeeded: bool) -> Result<(), String> {
        self.write("", succeeded);
        let failure = self.failure.or_else(|| self.writer?.flush().err());
        let name = if self.path == "-" { "the output".into() } else { format!("'{}'", self.path.display()) };
        failure.map_or(Ok(()), |error| Err(format!("cannot write {name}: {error}")))
    }
}
