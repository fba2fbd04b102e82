//! Reading what `--mlir-print-ir-after-all` and its like write.

use irlab_extract::{Heading, Program, baselines, diff, scan};
use irlab_ir::{Error, Ir, Source, Span};
use irlab_job::{Census, Reader};
use irlab_protocol::{ReadPassLog, Stage};

use crate::Session;

impl Session {
    /// Each dump in the request's source, checked, and compared with the one before.
    pub fn read_pass_log(&mut self, ReadPassLog(request): &ReadPassLog) -> Vec<Stage> {
        stages(&Reader::new(&self.options(request)), &request.source)
    }
}

fn stages(reader: &Reader, log: &str) -> Vec<Stage> {
    let found = scan(log);
    let dumps: Vec<(&Heading, &Program)> =
        found.programs.iter().filter_map(|program| Some((program.heading.as_ref()?, program))).collect();
    let mut baselines = baselines(dumps.iter().map(|(_, program)| program.text.as_str()));
    let (mut stages, mut earlier_error) = (Vec::new(), found.early_error.as_deref());
    for (index, &(heading, program)) in dumps.iter().enumerate() {
        let (subject, baseline) = baselines.next().unwrap_or_default();
        let mut stage = verified(reader, heading, &program.text);
        stage.subject = subject;
        stage.diff = baseline.map(|baseline| diff(&baseline, &program.text));

        // A tool prints a pass's error before the dump that it heads "Failed", and after the dump before the pass.
        let next_has_failed = dumps.get(index + 1).is_some_and(|(next, _)| next.has_failed);
        let later_error = program.later_error.as_deref().filter(|_| !next_has_failed);
        if heading.has_failed {
            mark_as_failed(&mut stage, heading, earlier_error.or(later_error));
        } else if heading.is_before && later_error.is_some() {
            mark_as_failed(&mut stage, heading, later_error);
        } else {
            stage.later_error = later_error.map(Into::into);
        }
        earlier_error = program.later_error.as_deref();
        stages.push(stage);
    }
    stages
}

fn verified(reader: &Reader, heading: &Heading, text: &str) -> Stage {
    let source = Source::new("", text);
    let parsed = reader.check(&source, source.content());
    // The dump of one function lacks the symbols around it.
    let is_whole = parsed.module.is_some_and(|module| parsed.ir.loc(module).span != Span::NOWHERE);
    let error = parsed.errors.iter().find(|error| is_whole || !is_about_symbol(&parsed.ir, error));
    let unchecked = parsed.module.map(|module| Census::of(&parsed.ir, module).unchecked).unwrap_or_default();
    Stage {
        pass: format!("{}{}", if heading.is_before { "before " } else { "" }, heading.pass),
        text: text.into(),
        fault: error.map(|error| error.message.clone()),
        fault_line: error.map(|error| source.line_and_column(error.loc.span.start).0).filter(|&line| line > 0),
        unchecked_ops: unchecked.iter().map(|op| op.count).sum(),
        ..Stage::default()
    }
}

fn mark_as_failed(stage: &mut Stage, heading: &Heading, logged_error: Option<&str>) {
    stage.failed_pass = Some(heading.pass.clone());
    match logged_error {
        Some(error) if stage.fault.as_deref() != Some(error) => {
            stage.fault = Some(error.into());
            stage.fault_line = None;
        }
        _ => _ = stage.fault.get_or_insert_with(|| "The log says that this pass failed.".into()),
    }
}

/// Whether it is about an op that names a symbol which the dump does not have.
pub(crate) fn is_about_symbol(ir: &Ir, error: &Error) -> bool {
    let is_checked_late = |op| ir.info(op).hooks.get::<irlab_verify::hooks::VerifySymbolUses>().is_some();
    error.op.is_some_and(is_checked_late)
        && ["reference", "not found", "undefined"].iter().any(|word| error.message.contains(word))
}
