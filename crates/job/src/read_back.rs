//! Printing IR that nests almost as deeply as the parser allows.

use irlab_ir::{Diagnostic, Ir, Op, Result, Source};
use irlab_syntax::rules::NESTING;
use irlab_syntax::{MAX_NESTING, PrintOptions, parse_recovering};

/// Prints in the form that is asked for if that reads back, and else in generic form, which may nest a little deeper.
#[cold]
pub fn print(ir: &Ir, module: Op, options: &PrintOptions) -> Result<String> {
    for generic in [options.generic, true] {
        let text = irlab_syntax::print(ir, module, &PrintOptions { generic, ..options.clone() });
        let source = Source::new("", &text);
        if parse_recovering(ir.cx, &source, source.content()).errors.iter().all(|error| error.rule != &NESTING) {
            return Ok(text);
        }
    }
    let message = format!("the result would nest deeper than the limit of {MAX_NESTING} levels");
    Err(Diagnostic::error(&NESTING, ir.loc(module), message))
}
