//! Reads MLIR bytecode into text.
//!
//! It builds no IR. The bytes become generic form, which the one parser and verifier then check like any other text,
//! so a damaged file cannot make IR that text could not.

mod budget;
mod cursor;
mod dialects;
mod entries;
mod error;
mod file;
mod ops;
mod properties;
mod resources;
mod spelling;

pub use error::Error;
pub use file::is_bytecode;
use irlab_ir::{Edition, Source};
use irlab_job::{Job, Options, UserDialect};
use irlab_syntax::PrintOptions;

use crate::budget::Budget;
use crate::entries::Entries;
use crate::file::File;

/// The program in generic form, with its locations. It has not been checked.
pub fn generic_text(bytes: &[u8], dialect: &UserDialect) -> Result<String, Error> {
    let cx = dialect.context(Edition::Current);
    let file = File::read(bytes)?;
    let budget = Budget::for_input(bytes.len());
    let resources = resources::read(&cx, &file, &budget)?;
    let mut text = String::new();
    let entries = Entries::read(&cx, &file, &resources.keys, &budget, &mut text)?;
    ops::write(&entries, dialect.native_properties(), &mut text)?;
    Ok(text + &resources.text)
}

/// The program as `mlir-opt --mlir-print-debuginfo` prints it. One that is not valid stays in generic form, so that
/// its errors can be shown in the text.
pub fn text(bytes: &[u8], dialect: &UserDialect) -> Result<String, Error> {
    let generic = generic_text(bytes, dialect)?;
    let job = Job::new(Options {
        dialect: dialect.clone(),
        allow_unregistered: true,
        edition: Some(Edition::Current),
        print: PrintOptions { debug_info: true, ..PrintOptions::default() },
        ..Options::default()
    });
    let source = Source::new("", &generic);
    let printed = job.run(&source, source.content()).output;
    Ok(printed.unwrap_or(generic))
}
