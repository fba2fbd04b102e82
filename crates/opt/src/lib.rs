//! `irlab-opt`: the core as a command, with `mlir-opt`'s flags.

mod dialects;
mod flags;
mod host;
mod input;
mod lowering;
mod messages;
mod output;
mod pipeline;
mod reducing;
mod render;
mod rules;
mod running;
mod timing;

use std::ffi::OsString;
use std::path::Path;

use irlab::{Coverage, Dumps, Edition, Executed, Expectations, Ir, Job, Listener, Op, Order, Source};

use crate::flags::{Flags, Format};
pub use crate::host::{Ending, Host, Sink};
use crate::messages::Messages;
use crate::output::Output;
use crate::timing::Timing;

/// Runs the command, and says whether it succeeded. The first argument is the command's own name.
pub fn command(arguments: impl Iterator<Item = OsString>, host: &dyn Host) -> bool {
    let arguments: Vec<_> = arguments.collect();
    let flags = Flags::read(&arguments);
    let format = flags.as_ref().map_or_else(|_| Format::asked_for(&arguments), |flags| flags.diagnostics);
    let (messages, mut coverage) = (Messages { host, format }, Coverage::default());
    let outcome = match flags {
        Ok(flags) => run(&flags, messages, &mut coverage),
        Err(error) if error.use_stderr() => {
            messages.wrong_flags(&error);
            Ok(false)
        }
        Err(help) => write_stdout(host, &help.to_string()),
    };
    if let Err(message) = &outcome {
        messages.failure(message);
    }
    messages.coverage(coverage);
    outcome.unwrap_or(false)
}

/// Whether all went well, or what kept it from running.
fn run(flags: &Flags, messages: Messages, coverage: &mut Coverage) -> Result<bool, String> {
    let host = messages.host;
    let Some(dialect) = dialects::load(flags, messages)? else { return Ok(false) };
    if flags.show_dialects {
        let cx = dialect.context(Edition::Current);
        let mut names: Vec<_> = cx.dialects().map(|dialect| dialect.name()).collect();
        names.order();
        return write_stdout(host, &format!("Available Dialects: {}\n", names.join(",")));
    }
    if let Some(id) = &flags.explain {
        return write_stdout(host, &rules::explain(id, &dialect)?);
    }
    if flags.list_rules {
        return write_stdout(host, &rules::list());
    }
    let mut options = flags.options(dialect)?;
    let (name, text) = input::read_program(host, &flags.input, &options.dialect)?;
    let (name, text) = if flags.extract { input::extracted(name, text) } else { (name, text) };
    let source = Source::new(&name, &text);
    let (chunks, warnings) = match &flags.split_input_file {
        Some(marker) => irlab::split(&source, marker),
        None => (vec![source.content()], Vec::new()),
    };
    messages.diagnostics(&source, &warnings, &[]);
    if flags.reducing.is_asked_for() {
        let reduced = flags.reducing.reduce(&text, &options, flags.running.call(), chunks.len() > 1, messages)?;
        return write_whole(host, &flags.output, &reduced);
    }
    if let Some(goal) = flags.lower_to {
        options.pipeline = lowering::pipeline_to(goal, &source, &chunks, &options, messages)?;
    }
    let print = options.print.clone();
    let mut dumps = Dumps {
        before: flags.mlir_print_ir_before_all,
        after: flags.mlir_print_ir_after_all || flags.mlir_print_ir_after_change,
        only_after_change: flags.mlir_print_ir_after_change,
        show: &mut |heading: &str, ir: &Ir, op: Op| {
            let gap = if ir.parent_op(op).is_none() { "\n\n\n" } else { "\n\n" };
            messages.dump(heading, irlab::print(ir, op, &print).trim_end(), gap);
        },
    };
    let mut timing = flags.mlir_timing.then(|| Timing::new(host));
    let call = flags.running.call().map(|call| (call, options.clone()));
    // The process is about to end, which frees the job faster than dropping it would.
    let job = Box::leak(Box::new(Job::new(options)));
    let mut expectations = flags.strictness().map(|strictness| Expectations::read(&source, strictness));
    let (mut output, mut succeeded) = (Output::new(host, &flags.output, !flags.mlir_disable_threading), true);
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
        let outcome = match &call {
            Some((call, options)) => {
                let Executed { printed, outcome } = irlab::execute(&source, chunk, options, call, &mut listeners);
                output.write(&printed, false);
                outcome
            }
            None => job.run_into(&source, chunk, &mut listeners, Some(&mut |text| output.write(text, is_sure))),
        };
        match &mut expectations {
            Some(expectations) => outcome.diagnostics.iter().for_each(|diagnostic| _ = expectations.check(diagnostic)),
            None => messages.diagnostics(&source, &outcome.diagnostics, &outcome.explanations),
        }
        messages.unchecked(&source, &outcome.unchecked);
        *coverage += outcome.coverage;
        match outcome.output {
            Some(text) if call.is_some() => output.write(&text, is_sure),
            Some(text) => output.write(&(text + "\n"), is_sure),
            None => succeeded = false,
        }
    }
    if let Some(timing) = timing {
        messages.timing(&timing.report());
    }
    if let Some(failures) = expectations.map(Expectations::failures) {
        messages.diagnostics(&source, &failures, &[]);
        succeeded = failures.is_empty();
    }
    output.finish(succeeded)?;
    Ok(succeeded)
}

fn write_stdout(host: &dyn Host, text: &str) -> Result<bool, String> {
    write_whole(host, "-".as_ref(), text)
}

fn write_whole(host: &dyn Host, path: &Path, text: &str) -> Result<bool, String> {
    let mut output = Output::new(host, path, false);
    output.write(text, true);
    output.finish(true).map(|()| true)
}
