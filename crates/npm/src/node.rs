//! The command's host, on the few calls that `package/irlab-opt.ts` provides. They throw strings.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use irlab_opt::{Ending, Sink};
use wasm_bindgen::prelude::*;

const STANDARD_INPUT: u32 = 0;
const STANDARD_OUTPUT: u32 = 1;
const STANDARD_ERROR: u32 = 2;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type System;

    #[wasm_bindgen(method, catch, js_name = open)]
    fn open_file(this: &System, path: &str) -> Result<u32, JsValue>;
    #[wasm_bindgen(method, catch, js_name = create)]
    fn create_file(this: &System, path: &str) -> Result<u32, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn commit(this: &System, file: u32) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn size(this: &System, file: u32) -> Result<f64, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &System, file: u32, into: &mut [u8]) -> Result<usize, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &System, file: u32, bytes: &[u8]) -> Result<usize, JsValue>;
    /// Gives what the program wrote to standard error, and then its status if it failed.
    #[wasm_bindgen(method, catch, js_name = run)]
    fn run_program(this: &System, words: Vec<String>, text: &str, seconds: f64) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &System, file: u32);
    #[wasm_bindgen(method, js_name = showsColors)]
    fn has_colors(this: &System) -> bool;
    #[wasm_bindgen(method)]
    fn seconds(this: &System) -> f64;
}

fn failure(thrown: JsValue) -> io::Error {
    let message = thrown.as_string().unwrap_or_default();
    let kind = if message == "broken pipe" { io::ErrorKind::BrokenPipe } else { io::ErrorKind::Other };
    io::Error::new(kind, message)
}

struct File(System, u32);

/// It is closed when it is dropped, since the language server reads files for as long as it runs.
struct Input(System, u32);

impl Read for Input {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.read(self.1, into).map_err(failure)
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        if self.1 != STANDARD_INPUT {
            self.0.close(self.1);
        }
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(self.1, bytes).map_err(failure)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink for File {
    fn commit(self: Box<Self>) -> io::Result<()> {
        self.0.commit(self.1).map_err(failure)
    }
}

impl irlab_opt::Host for System {
    fn open(&self, path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
        let file =
            if path == "-" { STANDARD_INPUT } else { self.open_file(&path.to_string_lossy()).map_err(failure)? };
        let input = Input(self.clone(), file);
        Ok((Box::new(input), self.size(file).map_err(failure)? as u64))
    }

    fn create(&self, path: &Path, _may_use_thread: bool) -> io::Result<Box<dyn Sink>> {
        let file =
            if path == "-" { STANDARD_OUTPUT } else { self.create_file(&path.to_string_lossy()).map_err(failure)? };
        Ok(Box::new(File(self.clone(), file)))
    }

    fn tell(&self, text: &str) {
        _ = File(self.clone(), STANDARD_ERROR).write_all(text.as_bytes());
    }

    fn run(&self, words: &[String], text: &str, limit: Duration) -> io::Result<Ending> {
        let mut parts = self.run_program(words.to_vec(), text, limit.as_secs_f64()).map_err(failure)?.into_iter();
        Ok(Ending { stderr: parts.next().unwrap_or_default(), failure: parts.next() })
    }

    fn shows_colors(&self) -> bool {
        self.has_colors()
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.seconds())
    }
}
