//! `irlab-opt`: the core as a command, with `mlir-opt`'s flags.

mod dialects;
mod dumps;
mod flags;
mod host;
mod input;
mod language_server;
mod listings;
mod lowering;
mod messages;
mod missing_flags;
mod output;
mod pipeline;
mod preparing;
mod printing;
mod reducing;
mod render;
mod response_files;
mod rules;
mod running;
mod timing;

use std::ffi::OsString;
use std::path::Path;

use irlab::{Coverage, Edition, Executed, Expectations, Listener, Order, Reader, Source};

use crate::dumps::Dumps;
use crate::flags::{Flags, Format};
pub use crate::host::{Ending, Host, Sink};
use crate::messages::Messages;
use crate::output::Output;
use crate::preparing::Preparation;
use crate::timing::Timing;

/// Runs the command, and says whether it succeeded. The first argument is the command's own name.
pub fn command(arguments: impl Iterator<Item = OsString>, host: &dyn Host) -> bool {
    let arguments: Vec<_> = arguments.collect();
    let expanded = response_files::expand(host, &arguments);
    let arguments = expanded.as_ref().unwrap_or(&arguments);
    let flags = Flags::read(arguments);
    let format = flags.as_ref().map_or_else(|_| Format::asked_for(arguments), |flags| flags.diagnostics);
    let has_colors = flags.as_ref().ok().and_then(|flags| flags.color).unwrap_or_else(|| host.shows_colors());
    let (messages, mut coverage) = (Messages { host, format, has_colors }, Coverage::default());
    let outcome = match flags {
        _ if let Err(message) = expanded => Err(message),
        Ok(flags) if flags.lsp => language_server::serve(host),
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
    if flags.list_passes {
        return write_stdout(host, &listings::passes(&dialect.context(Edition::Current)));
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
    let mut dumps = Dumps::new(&flags.dumps, &options.print, messages);
    let mut timing = flags.mlir_timing.then(|| Timing::new(host));
    let call = flags.running.call();
    // The process is about to end, which frees the contexts faster than dropping them would.
    let reader = &*Box::leak(Box::new(Reader::new(&options)));
    let has_whole_pipeline = flags.pass_pipeline.is_some();
    let preparation = Preparation { flags: &flags.preparing, reader, options: &options, has_whole_pipeline, messages };
    let mut expectations = flags.strictness().map(|strictness| Expectations::read(&source, strictness));
    let (mut output, mut succeeded) = (Output::new(host, &flags.output, !flags.mlir_disable_threading), true);
    for (index, &chunk) in chunks.iter().enumerate() {
        timing.iter_mut().for_each(Timing::start_parsing);
        let mut listeners: Vec<&mut dyn Listener> = timing.iter_mut().map(|timing| timing as _).collect();
        if flags.dumps.is_asked_for() {
            listeners.push(&mut dumps);
        }
        if index > 0 && !flags.output_split_marker.is_empty() {
            output.write(&format!("{}\n", flags.output_split_marker), false);
        }
        // Printing is the last step, and cannot fail.
        let is_sure = succeeded && index + 1 == chunks.len() && expectations.is_none();
        let outcome = match &call {
            Some(call) => {
                let is_prepared = preparation.is_asked_for();
                let prepared =
                    is_prepared.then(|| preparation.prepare(&mut reader.read(&source, chunk))).transpose()?;
                let options = prepared.as_deref().unwrap_or(&options);
                let Executed { printed, outcome } = irlab::execute(&source, chunk, options, call, &mut listeners);
                output.write(&printed, false);
                outcome
            }
            None => {
                let mut program = reader.read(&source, chunk);
                let options = preparation.prepare(&mut program)?;
                program.run(&options, &mut listeners, Some(&mut |text| output.write(text, is_sure)))
            }
        };
        match &mut expectations {
            Some(expectations) => outcome.diagnostics.iter().for_each(|diagnostic| _ = expectations.check(diagnostic)),
            None => messages.diagnostics(&source, &outcome.diagnostics, &outcome.explanations),
        }
        dumps.show_failures();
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
