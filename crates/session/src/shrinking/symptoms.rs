//! What is worth keeping in an input, and whether a smaller one still has it.

use irlab_interpreter::rules::CHANGED_RESULT;
use irlab_ir::{Ir, Source, Span};
use irlab_job::{Explain, Options, Reader, chunks};
use irlab_passes::{Listener, PassRun, Pipeline};
use irlab_protocol::{Diagnostic, Severity};
use irlab_reduce::Case;
use irlab_syntax::PrintOptions;
use irlab_syntax::rules::UNDEFINED_VALUE;

use crate::{Call, execute};

pub enum Symptom {
    Finding(Finding),
    /// The pass of this name changes the IR.
    Change(&'static str),
    /// Another program decides.
    Judged,
}

impl Symptom {
    pub fn describe(&self) -> String {
        match self {
            Self::Finding(finding) if finding.rule == CHANGED_RESULT.id => "A pass still changes a result.".into(),
            Self::Finding(finding) => format!("The {} is the same.", finding.severity.name()),
            Self::Change(pass) => format!("`{pass}` still changes it."),
            Self::Judged => "Your test still holds.".into(),
        }
    }
}

/// A diagnostic without its place.
#[derive(Clone, PartialEq)]
pub struct Finding {
    severity: Severity,
    rule: String,
    message: String,
    /// It is about a value that is defined out of reach. A name that nothing defines has the same message.
    has_namesake: bool,
}

impl Finding {
    fn of(Diagnostic { severity, rule, message, labels, .. }: Diagnostic) -> Self {
        // That message quotes the values, which any cut may change.
        let message = if rule == CHANGED_RESULT.id { String::new() } else { message };
        let has_namesake = rule == UNDEFINED_VALUE.id && !labels.is_empty();
        Self { severity, rule, message, has_namesake }
    }
}

/// Whether each error of `new` is one of `old`, and occurs no more often.
pub fn has_no_new(new: &[Finding], old: &[Finding]) -> bool {
    // Cuts keep the order of what they leave.
    let mut old = old.iter();
    new.iter().filter(|finding| finding.severity == Severity::Error).all(|finding| old.any(|known| known == finding))
}

pub struct Examiner {
    options: Options,
    reader: Reader,
    /// Finds the errors behind the first, if `reader` stops there.
    going_on: Option<Reader>,
    call: Option<Call>,
    splits: bool,
}

impl Examiner {
    pub fn new(options: &Options, lenient: &Options, call: Option<Call>, splits: bool) -> Self {
        let options = Options { explain: Explain::None, quote_ops: false, count_ops: false, ..options.clone() };
        let going_on = (!options.keep_going).then(|| Reader::new(lenient));
        Self { reader: Reader::new(&options), options, going_on, call, splits }
    }

    /// The diagnostic that has `message`, or else the first error, or else the last pass that changes the IR.
    pub fn symptom(&self, case: &Case, findings: &[Finding], message: Option<&str>) -> Result<Symptom, String> {
        let named = findings.iter().find(|finding| Some(finding.message.as_str()) == message);
        if let Some(finding) = named.or(findings.iter().find(|finding| finding.severity == Severity::Error)) {
            return Ok(Symptom::Finding(finding.clone()));
        }
        if self.call.is_some() {
            return Err("There is nothing to keep: running the input finds no fault.".into());
        }
        let pass = self
            .changers(case)
            .pop()
            .ok_or("There is nothing to keep: the input has no error, and no pass changes it.")?;
        Ok(Symptom::Change(pass))
    }

    pub fn shows(&self, symptom: &Symptom, case: &Case, findings: &[Finding]) -> bool {
        match symptom {
            Symptom::Finding(finding) => findings.contains(finding),
            Symptom::Change(pass) => self.changers(case).contains(pass),
            Symptom::Judged => true,
        }
    }

    pub fn findings(&self, case: &Case) -> Vec<Finding> {
        let (source, options) = (Source::new("", &case.source), self.options_for(case));
        let mut found = Vec::new();
        for part in self.parts(&source) {
            let mut program = self.reader.read(&source, part);
            let is_valid = program.valid_module().is_some();
            found.extend(match &self.call {
                Some(call) if is_valid => execute(&source, part, &options, call, &mut []).outcome.diagnostics,
                _ => program.run(&options, &mut [], None).diagnostics,
            });
            if let Some(reader) = self.going_on.as_ref().filter(|_| !is_valid) {
                let only_reads = Options { pipeline: Pipeline::default(), translate: None, ..options.clone() };
                found.extend(reader.read(&source, part).run(&only_reads, &mut [], None).diagnostics);
            }
        }
        found.into_iter().map(Finding::of).collect()
    }

    fn changers(&self, case: &Case) -> Vec<&'static str> {
        let (source, mut changers) = (Source::new("", &case.source), Changers::default());
        for part in self.parts(&source) {
            self.reader.read(&source, part).run(&self.options_for(case), &mut [&mut changers], None);
        }
        changers.names
    }

    fn options_for(&self, case: &Case) -> Options {
        Options { pipeline: case.pipeline.clone(), ..self.options.clone() }
    }

    fn parts(&self, source: &Source) -> Vec<Span> {
        if self.splits { chunks::of(source) } else { vec![source.content()] }
    }
}

/// Notes the passes of the pipeline that change how an op prints, in the order in which they run.
#[derive(Default)]
struct Changers {
    names: Vec<&'static str>,
    /// For each pass in progress, its op as it was. One pass may run others.
    before: Vec<String>,
}

impl Listener for Changers {
    fn pass_started(&mut self, ir: &Ir, run: PassRun) {
        let text = if self.before.is_empty() { print(ir, run) } else { String::new() };
        self.before.push(text);
    }

    fn pass_finished(&mut self, ir: &Ir, run: PassRun, changed: bool) {
        let before = self.before.pop();
        if changed && self.before.is_empty() && before != Some(print(ir, run)) {
            self.names.push(run.pass.name);
        }
    }
}

fn print(ir: &Ir, run: PassRun) -> String {
    irlab_syntax::print(ir, run.op, &PrintOptions { local_scope: true, ..PrintOptions::default() })
}
