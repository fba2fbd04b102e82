//! Reads the programs of one exercise, all in its edition, so that switching editions changes no verdict.

use irlab_ir::*;
use irlab_passes::{Pipeline, run_pipeline};
use irlab_protocol::{Exercise, Program};
use irlab_syntax::{Parsed, PrintOptions};
use irlab_verify::OnError;

/// Makes a context with the built-in dialects and those that a text defines, or says what is wrong with the text.
pub type Dialects = fn(&str, Edition) -> Result<Context, String>;

#[derive(Clone, Copy)]
pub struct Reader {
    dialects: Dialects,
    edition: Edition,
}

impl Reader {
    pub fn new(dialects: Dialects, exercise: &Exercise) -> Self {
        let source = Source::new("", &exercise.start.source);
        let edition = exercise.edition.unwrap_or_else(|| irlab_syntax::detect_edition(&source, source.content()));
        Self { dialects, edition }
    }

    /// Parses and verifies. The errors are all the independent ones, in the order of the text.
    pub fn read<T>(self, program: &Program, take: impl FnOnce(Parsed) -> T) -> Result<T, String> {
        let (cx, source) = ((self.dialects)(&program.dialect, self.edition)?, Source::new("", &program.source));
        let mut parsed = irlab_syntax::parse_recovering(&cx, &source, source.content());
        if let Some(module) = parsed.module {
            parsed.errors.extend(irlab_verify::verify(&parsed.ir, module, OnError::KeepGoing));
        }
        parsed.errors.order_by_key(|error| error.loc.span.start);
        Ok(take(parsed))
    }
}

/// The module, if it is valid.
pub fn valid(parsed: &Parsed) -> Option<Op> {
    parsed.module.filter(|_| parsed.errors.is_empty())
}

/// "line 3: the message"
pub fn describe(ir: &Ir, error: &Diagnostic) -> String {
    match ir.source.place(error.loc.span, None) {
        Some(place) => format!("line {}: {}", place.line, error.message),
        None => error.message.clone(),
    }
}

pub fn read_pipeline(cx: &Context, text: &str) -> Result<Pipeline, String> {
    Pipeline::parse_leniently(cx, text).map_err(|error| format!("The pipeline has an error: {}", error.message))
}

pub fn run_passes(ir: &mut Ir, module: Op, pipeline: &str) -> Result<(), String> {
    let pipeline = read_pipeline(ir.cx, pipeline)?;
    run_pipeline(ir, module, &pipeline, true, &mut [])
        .map_err(|error| format!("A pass fails, on {}", describe(ir, &error)))
}

/// Runs the passes, and prints what they leave.
pub fn result(ir: &mut Ir, module: Op, pipeline: &str) -> Result<String, String> {
    run_passes(ir, module, pipeline)?;
    Ok(irlab_syntax::print(ir, module, &PrintOptions::default()))
}
