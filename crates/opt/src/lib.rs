//! `irlab-opt`: the core as a command, with `mlir-opt`'s flags.

mod flags;
mod host;
mod input;
mod output;
mod pipeline;
mod render;
mod rules;
mod timing;

use std::ffi::OsString;

use irlab::{Diagnostic, Dumps, Edition, Expectations, Explanation, Ir, Job, Listener, Op, Order, Source, UserDialect};

use crate::flags::{Flags, Format};
pub use crate::host::Host;
use crate::output::Output;
use crate::timing::Timing;

/// Runs the command, and says whether it succeeded. The first argument is the command's own name.
pub fn command(arguments: impl Iterator<Item = OsString>, host: &dyn Host) -> bool {
    let outcome = match Flags::read(arguments) {
        Ok(flags) => run(&flags, host),
        Err(message) if message.use_stderr() => {
            host.tell(&message.to_string());
            Ok(false)
        }
        Err(help) => write_stdout(host, &help.to_string()),
    };
    outcome.inspect_err(|message| host.tell(&format!("irlab-opt: error: {message}\n"))).unwrap_or(false)
}

/// Whether all went well, or what kept it from running.
fn run(flags: &Flags, host: &dyn Host) -> Result<bool, String> {
    let Some(dialect) = user_dialect(flags, host)? else { return Ok(false) };
    if flags.show_dialects {
        let cx = dialect.context(Edition::Current);
        let mut names: Vec<_> = cx.dialects().iter().map(|dialect| dialect.name()).collect();
        names.order();
        return write_stdout(host, &format!("Available Dialects: {}\n", names.join(",")));
    }
    if let Some(id) = &flags.explain {
        return write_stdout(host, &rules::explain(id)?);
    }
    if flags.list_rules {
        return write_stdout(host, &rules::list());
    }
    let options = flags.options(dialect)?;
    let print = options.print.clone();
    let mut dumps = Dumps {
        before: flags.mlir_print_ir_before_all,
        after: flags.mlir_print_ir_after_all || flags.mlir_print_ir_after_change,
        only_after_change: flags.mlir_print_ir_after_change,
        show: &mut |heading: &str, ir: &Ir, op: Op| {
            let gap = if ir.parent_op(op).is_none() { "\n\n\n" } else { "\n\n" };
            host.tell(&format!("{heading}\n{}{gap}", irlab::print(ir, op, &print).trim_end()));
        },
    };
    let mut timing = flags.mlir_timing.then(|| Timing::new(host));
    // The process is about to end, which frees the job faster than dropping it would.
    let job = Box::leak(Box::new(Job::new(options)));
    let (name, text) = input::read(host, &flags.input)?;
    let (name, text) = if flags.extract { input::extracted(name, text) } else { (name, text) };
    let source = Source::new(&name, &text);
    let (chunks, warnings) = match &flags.split_input_file {
        Some(marker) => irlab::split(&source, marker),
        None => (vec![source.content()], Vec::new()),
    };
    let show = |diagnostics: &[Diagnostic], explanations: &[Explanation]| {
        host.tell(&rendered(flags.diagnostics, &source, diagnostics, explanations))
    };
    show(&warnings, &[]);
    let mut expectations = flags.strictness().map(|strictness| Expectations::read(&source, strictness));
    let (mut output, mut succeeded) = (Output::new(host, &flags.output), true);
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
            host.tell(&render::unchecked(&source, &outcome.unchecked));
        }
        match outcome.output {
            Some(text) => output.write(&(text + "\n"), is_sure),
            None => succeeded = false,
        }
    }
    if let Some(timing) = timing {
        host.tell(&timing.report());
    }
    if let Some(failures) = expectations.map(Expectations::failures) {
        show(&failures, &[]);
        succeeded = failures.is_empty();
    }
    output.finish(succeeded)?;
    Ok(succeeded)
}

/// Nothing if the definitions have mistakes, which it shows.
fn user_dialect(flags: &Flags, host: &dyn Host) -> Result<Option<UserDialect>, String> {
    let Some(path) = &flags.dialect else { return Ok(Some(UserDialect::default())) };
    if path == "-" && flags.input == *path && !flags.show_dialects {
        return Err("the dialect and the input cannot both come from standard input".into());
    }
    let (name, text) = input::read(host, path)?;
    let dialect = UserDialect::compile(&text);
    if dialect.is_none() {
        let explained =
            |mistake: irlab::DialectError| (mistake.diagnostic, Explanation { picture: None, fixes: mistake.fixes });
        let (diagnostics, explanations): (Vec<_>, Vec<_>) =
            UserDialect::mistakes(&text).into_iter().map(explained).unzip();
        host.tell(&rendered(flags.diagnostics, &Source::new(&name, &text), &diagnostics, &explanations));
    }
    Ok(dialect)
}

fn rendered(format: Format, source: &Source, diagnostics: &[Diagnostic], explanations: &[Explanation]) -> String {
    let rendered = diagnostics.iter().enumerate().map(|(index, diagnostic)| match format {
        Format::Text => render::diagnostic(source, diagnostic),
        Format::Json => render::json(diagnostic, explanations.get(index).map_or(&[], |explanation| &explanation.fixes)),
    });
    rendered.collect()
}

fn write_stdout(host: &dyn Host, text: &str) -> Result<bool, String> {
    let mut output = Output::new(host, "-".as_ref());
    output.write(text, true);
    output.finish(true).map(|()| true)
}
