//! The flags that act on a program once it has been read, before its passes run.

use std::borrow::Cow;

use clap::Args;
use irlab::{CheckedProgram, Ir, Op, Options, Pipeline, PrintOptions, Reader, ResourceEntry, Source};

use crate::messages::Messages;
use crate::{listings, pipeline, render};

const REPRODUCER: &str = "mlir_reproducer";

#[derive(Args)]
pub struct PrepareFlags {
    /// Check that the input, printed in generic form, reads back as the same
    #[arg(long)]
    verify_roundtrip: bool,

    /// First run the pipeline that a crash reproducer holds in its resources
    #[arg(long)]
    run_reproducer: bool,

    /// Show the pipeline with all its options, on standard error
    #[arg(long)]
    dump_pass_pipeline: bool,
}

pub struct Preparation<'a> {
    pub flags: &'a PrepareFlags,
    pub reader: &'a Reader,
    pub options: &'a Options,
    /// `--pass-pipeline` takes the place of a reproducer's passes, whereas the flags of passes add to them.
    pub has_whole_pipeline: bool,
    pub messages: Messages<'a>,
}

impl<'a> Preparation<'a> {
    pub fn is_asked_for(&self) -> bool {
        self.flags.verify_roundtrip || self.flags.run_reproducer || self.flags.dump_pass_pipeline
    }

    /// The options to run this program with.
    pub fn prepare(&self, program: &mut CheckedProgram) -> Result<Cow<'a, Options>, String> {
        let mut options = Cow::Borrowed(self.options);
        let Some(module) = program.valid_module() else { return Ok(options) };
        if self.flags.verify_roundtrip {
            self.check_round_trip(&program.ir, module)?;
        }
        if self.flags.run_reproducer {
            self.take_reproducer(&mut program.ir, options.to_mut()).map_err(render::without_controls)?;
        }
        if self.flags.dump_pass_pipeline {
            self.messages.pipeline_dump(&listings::pipeline(&options.pipeline));
        }
        Ok(options)
    }

    fn check_round_trip(&self, ir: &Ir, module: Op) -> Result<(), String> {
        let in_full = PrintOptions { generic: true, debug_info: true, ..PrintOptions::default() };
        let text = irlab::print(ir, module, &in_full);
        let source = Source::new("", &text);
        let again = self.reader.read(&source, source.content());
        let fault = match again.valid_module() {
            Some(module) if irlab::print(&again.ir, module, &in_full) == text => return Ok(()),
            Some(_) => "it reads back as other IR".into(),
            None => again.diagnostics().next().map(|error| error.message.clone()).unwrap_or_default(),
        };
        Err(render::without_controls(format!("the printed IR does not round-trip: {fault}")))
    }

    fn take_reproducer(&self, ir: &mut Ir, options: &mut Options) -> Result<(), String> {
        let groups: Vec<_> = ir.resources.external.extract_if(.., |(name, _)| name == REPRODUCER).collect();
        for (key, value) in groups.into_iter().flat_map(|(_, entries)| entries) {
            match (key.as_str(), value) {
                ("pipeline", ResourceEntry::String(_)) if self.has_whole_pipeline => {}
                ("pipeline", ResourceEntry::String(text)) => {
                    let mut stored: Pipeline = pipeline::build(ir.cx, Some(&String::from_utf8_lossy(&text)), &[])?;
                    stored.steps.extend(self.options.pipeline.steps.iter().cloned());
                    options.pipeline = stored;
                }
                ("verify_each", ResourceEntry::Bool(verifies)) => options.trust_passes = !verifies,
                // Threads change no result.
                ("disable_threading", ResourceEntry::Bool(_)) => {}
                ("pipeline", _) => return Err(format!("expected string value for key '{key}'")),
                ("verify_each" | "disable_threading", _) => {
                    return Err(format!("expected 'true' or 'false' value for key '{key}'"));
                }
                _ => return Err(format!("unknown '{REPRODUCER}' resource key '{key}'")),
            }
        }
        Ok(())
    }
}
