//! `irlab-opt`: the core as a command, with `mlir-opt`'s flags.

mod flags;
mod input;
mod output;
mod pipeline;
mod render;
mod rules;
mod timing;

use irlab::Order;
use std::io::{self, Write};
use std::process::ExitCode;

use irlab::{Diagnostic, Dumps, Expectations, Explanation, Ir, Job, Listener, Op, Source};

use crate::flags::{Flags, Format};
use crate::output::Output;
use crate::timing::Timing;

fn main() -> ExitCode {
    let outcome = match Flags::read(std::env::args_os()) {
        Ok(flags) => run(&flags),
        Err(message) => message.print().map(|()| !message.use_stderr()).map_err(|error| error.to_string()),
    };
    match outcome {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(message) => _ = writeln!(io::stderr(), "irlab-opt: error: {message}"),
    }
    ExitCode::FAILURE
}

/// Whether all went well, or what kept it from running.
fn run(flags: &Flags) -> Result<bool, String> {
    if flags.show_dialects {
        let cx = irlab::context();
        let mut names: Vec<_> = cx.dialects().iter().map(|dialect| dialect.name()).collect();
        names.order();
        return write_stdout(&format!("Available Dialects: {}\n", names.join(","))).map(|()| true);
    }
    if let Some(id) = &flags.explain {
        return write_stdout(&rules::explain(id)?).map(|()| true);
    }
    if flags.list_rules {
        return write_stdout(&rules::list()).map(|()| true);
    }
    let options = flags.options()?;
    let print = options.print.clone();
    let mut dumps = Dumps {
        before: flags.mlir_print_ir_before_all,
        after: flags.mlir_print_ir_after_all || flags.mlir_print_ir_after_change,
        only_after_change: flags.mlir_print_ir_after_change,
        show: &mut |heading: &str, ir: &Ir, op: Op| {
            let gap = if ir.parent_op(op).is_none() { "\n\n\n" } else { "\n\n" };
            _ = write!(io::stderr(), "{heading}\n{}{gap}", irlab::print(ir, op, &print).trim_end());
        },
    };
    let mut timing = flags.mlir_timing.then(Timing::new);
    // The process is about to end, which frees the job faster than dropping it would.
    let job = Box::leak(Box::new(Job::new(options)));
    let (name, text) = input::read(&flags.input)?;
    let source = Source::new(&name, &text);
    let (chunks, warnings) = match &flags.split_input_file {
        Some(marker) => irlab::split(&source, marker),
        None => (vec![source.content()], Vec::new()),
    };
    let show = |diagnostics: &[Diagnostic], explanations: &[Explanation]| {
        show(flags.diagnostics, &source, diagnostics, explanations)
    };
    show(&warnings, &[]);
    let mut expectations = flags.strictness().map(|strictness| Expectations::read(&source, strictness));
    let (mut output, mut succeeded) = (Output::new(&flags.output), true);
    for (index, &chunk) in chunks.iter().enumerate() {
        timing.iter_mut().for_each(Timing::start_parsing);
        let mut listeners: Vec<&mut dyn Listener> = timing.iter_mut().map(|timing| timing as _).collect();
        if dumps.before || dumps.after {
            listeners.push(&mut dumps);
        }
        if index > 0 && !flags.output_split_marker.is_empty() {
            output.write(&format!("{}\n", flags.output_split_marker), false);
        }
        // Printing is the last step, and cannot fail.
        let is_sure = succeeded && index + 1 == chunks.len() && expectations.is_none();
        let outcome = job.run_into(&source, chunk, &mut listeners, Some(&mut |text| output.write(text, is_sure)));
        match &mut expectations {
            Some(expectations) => outcome.diagnostics.iter().for_each(|diagnostic| _ = expectations.check(diagnostic)),
            None => show(&outcome.diagnostics, &outcome.explanations),
        }
        if !outcome.unchecked.is_empty() && flags.diagnostics == Format::Text {
            _ = io::stderr().write_all(render::unchecked(&source, &outcome.unchecked).as_bytes());
        }
        match outcome.output {
            Some(text) => output.write(&(text + "\n"), is_sure),
            None => succeeded = false,
        }
    }
    if let Some(timing) = timing {
        _ = io::stderr().write_all(timing.report().as_bytes());
    }
    if let Some(failures) = expectations.map(Expectations::failures) {
        show(&failures, &[]);
        succeeded = failures.is_empty();
    }
    output.finish(succeeded)?;
    Ok(succeeded)
}

fn show(format: Format, source: &Source, diagnostics: &[Diagnostic], explanations: &[Explanation]) {
    let rendered = diagnostics.iter().enumerate().map(|(index, diagnostic)| match format {
        Format::Text => render::diagnostic(source, diagnostic),
        Format::Json => render::json(diagnostic, explanations.get(index).map_or(&[], |explanation| &explanation.fixes)),
    });
    let text: String = rendered.collect();
    // There is nowhere left to report a failure to write here.
    _ = io::stderr().write_all(text.as_bytes());
}

fn write_stdout(text: &str) -> Result<(), String> {
    let mut output = Output::new("-".as_ref());
    output.write(text, true);
    output.finish(true)
}
