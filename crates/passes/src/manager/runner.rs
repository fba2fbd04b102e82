use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_verify::{Dominance, OnError, SymbolTables, verify_with};

use crate::*;

rule! {
    /// A pass may change only what is inside the op that it runs on, and MLIR runs passes on several ops at
    /// once. That is safe only for an op that is isolated from above, such as a module or a function. The
    /// outermost name in a pipeline must be that of the top op, which is `builtin.module`.
    PIPELINE_ANCHOR = "pipeline.anchor", "A pipeline runs on the op that it names",
    bad: "func.func @f() {\n  scf.execute_region {\n    scf.yield\n  }\n  return\n}",
    good: "func.func @f() {\n  return\n}",
    args: ["--pass-pipeline=builtin.module(func.func(scf.execute_region(cse)))"],
}

/// Runs `pipeline` on `root`, which must be valid. With `verify_each`, checks what each pass changed.
pub fn run_pipeline(
    ir: &mut Ir,
    root: Op,
    pipeline: &Pipeline,
    verify_each: bool,
    listeners: &mut [&mut dyn Listener],
) -> Result {
    run_some(ir, root, pipeline, None, verify_each, listeners)
}

/// Runs only the pass at this place of [`Pipeline::passes`], on all its ops. Running each in turn gives the result of
/// the whole pipeline, which takes one op through all its nested passes before it starts on the next.
pub fn run_step(
    ir: &mut Ir,
    root: Op,
    pipeline: &Pipeline,
    step: usize,
    listeners: &mut [&mut dyn Listener],
) -> Result {
    run_some(ir, root, pipeline, Some(step), true, listeners)
}

fn run_some<'a>(
    ir: &'a mut Ir,
    root: Op,
    pipeline: &Pipeline,
    only_step: Option<usize>,
    verify_each: bool,
    listeners: &'a mut [&mut dyn Listener],
) -> Result {
    if let Some(anchor) = pipeline.anchor.as_ref().filter(|&anchor| !ir.is(root, anchor)) {
        let message = format!("can't run '{anchor}' pass manager on '{}' op", ir.op_name(root));
        let help = format!("A pipeline starts at the outermost op: write `{}({anchor}(...))`.", ir.op_name(root));
        return Err(Diagnostic::error(&PIPELINE_ANCHOR, ir.loc(root), message).help(help));
    }
    let listeners = listeners.iter_mut().map(|listener| &mut **listener as _).collect();
    let mut runner = Runner::new(ir, listeners, verify_each, only_step);
    runner.rw.listeners.iter_mut().for_each(|listener| listener.pipeline_started(runner.rw.ir, root));
    let outcome = runner.run(&pipeline.steps, root);
    runner.rw.listeners.iter_mut().for_each(|listener| listener.pipeline_finished(runner.rw.ir, root));
    outcome
}

/// What a pass works with. Its tables are as big as the program, so they are shared by all runs.
pub struct Runner<'a, 'c> {
    pub rw: Rewriter<'a, 'c>,
    pub marks: Marks,
    /// Knows nothing when a pass starts.
    pub dominance: Dominance,
    /// What a pass on one function has learnt about the module, for those on the others. A pass on a module drops it.
    pub module_notes: Option<Box<dyn std::any::Any>>,
    pub(crate) constant_flow: ConstantFlow,
    pub(super) verify_each: bool,
    pub(super) step: usize,
    pub(super) only_step: Option<usize>,
    pub(super) is_in_pass: bool,
}

impl<'a, 'c> Runner<'a, 'c> {
    pub(super) fn new(
        ir: &'a mut Ir<'c>,
        listeners: Vec<&'a mut dyn Listener>,
        verify_each: bool,
        only_step: Option<usize>,
    ) -> Self {
        Self {
            rw: Rewriter::new(ir, listeners),
            marks: Marks::default(),
            dominance: Dominance::default(),
            module_notes: None,
            constant_flow: ConstantFlow::default(),
            verify_each,
            step: 0,
            only_step,
            is_in_pass: false,
        }
    }

    pub fn symbol_tables(&mut self) -> SymbolTables {
        SymbolTables::new(self.rw.ir)
    }

    /// A pass may call this to run others on an op inside its own.
    pub fn run(&mut self, steps: &[Step], op: Op) -> Result {
        steps.iter().try_for_each(|step| match step {
            Step::Pass(pass, options) if self.is_in_pass => self.run_pass(pass, options, op),
            Step::Pass(pass, options) => {
                let is_wanted = self.only_step.is_none_or(|only| only == self.step);
                let outcome = if is_wanted { self.run_pass(pass, options, op) } else { Ok(()) };
                self.step += 1;
                outcome.map_err(|error| name_step(error, self.step, pass))
            }
            Step::Nested(inner) => self.run_nested(inner, op),
        })
    }

    fn run_nested(&mut self, pipeline: &Pipeline, parent: Op) -> Result {
        let before = self.rw.version;
        let ops: Vec<_> = self.rw.child_ops(parent).filter(|&op| runs_on(&self.rw, pipeline, op)).collect();
        let failures = match self.rw.has_second_core().then(|| self.early_half(pipeline, parent, &ops)).flatten() {
            Some(early) => self.run_in_halves(pipeline, &ops[..early], &ops[early..]),
            None => self.run_on_each(pipeline, &ops),
        };
        if !self.is_in_pass {
            self.step += pipeline.passes().len();
        }
        chain(failures)?;
        self.verify_since(before, parent)
    }

    /// One op's failure does not keep the pipeline from the others.
    pub(super) fn run_on_each(&mut self, pipeline: &Pipeline, ops: &[Op]) -> Vec<Error> {
        let (first, mut failures) = (self.step, Vec::new());
        for &op in ops {
            failures.extend(self.run(&pipeline.steps, op).err());
            self.step = first;
        }
        failures
    }

    fn run_pass(&mut self, pass: &'static Pass, options: &Options, op: Op) -> Result {
        if irlab_syntax::forms::text_op::is_text_op(&self.rw, op) {
            self.decline(pass, op, "on", "it may not be isolated from above");
            return Ok(());
        }
        let ir = &*self.rw;
        require!(
            ir.info(op).schema.is_some(),
            ir,
            op,
            PIPELINE_ANCHOR,
            "trying to schedule a pass on an unregistered operation"
        );
        require!(
            ir.has_trait(op, Trait::IsolatedFromAbove),
            ir,
            op,
            PIPELINE_ANCHOR,
            "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'"
        );
        require!(
            accepts(ir, pass, op),
            ir,
            op,
            PIPELINE_ANCHOR,
            "trying to schedule a pass on an unsupported operation"
        );
        let run = PassRun { pass, step: self.step, op };
        self.rw.listeners.iter_mut().for_each(|listener| listener.pass_started(self.rw.ir, run));
        let outcome = self.run_and_verify(pass, options, op);
        for listener in &mut self.rw.listeners {
            match outcome {
                Ok(changed) => listener.pass_finished(self.rw.ir, run, changed),
                Err(_) => listener.pass_failed(self.rw.ir, run),
            }
        }
        outcome.map(drop)
    }

    /// Says whether the pass changed anything.
    fn run_and_verify(&mut self, pass: &Pass, options: &Options, op: Op) -> Result<bool> {
        let before = self.rw.version;
        self.dominance.invalidate_all();
        let was_in_pass = std::mem::replace(&mut self.is_in_pass, true);
        let outcome = (pass.run)(self, op, options);
        self.is_in_pass = was_in_pass;
        if self.rw.has_trait(op, Trait::SymbolTable) {
            self.module_notes = None;
        }
        outcome?;
        let changed = self.rw.version != before;
        // Hardly any pass leaves something to repair, so the verifier's verdict saves the search.
        if changed && !self.is_in_pass && (!self.verify_each || self.verify_since(before, op).is_err()) {
            super::repair::repair_all(&mut self.rw, op);
            self.dominance.invalidate_all();
            self.verify_since(before, op)?;
        }
        Ok(changed)
    }

    /// What a pass runs inside itself is checked when that pass ends.
    fn verify_since(&mut self, version: u64, op: Op) -> Result {
        if !self.verify_each || self.is_in_pass || self.rw.version == version {
            return Ok(());
        }
        chain(verify_with(&self.rw, op, OnError::Stop, &mut self.dominance))
    }
}

fn name_step(mut error: Error, number: usize, pass: &Pass) -> Error {
    let help = error.help.take().map(|help| format!("{help} ")).unwrap_or_default();
    error.sequel = error.sequel.take().map(|sequel| name_step(sequel, number, pass));
    error.help(format!("{help}This comes from step {number} of the pipeline, `{}`.", pass.name))
}

/// The first error, followed by the next few.
fn chain(errors: Vec<Error>) -> Result {
    const MOST: usize = 100;
    errors.into_iter().take(MOST).rev().reduce(|rest, error| error.followed_by(rest)).map_or(Ok(()), Err)
}

fn accepts(ir: &Ir, pass: &Pass, op: Op) -> bool {
    match pass.anchor {
        Anchor::Any => true,
        Anchor::Op(name) => ir.is(op, name),
    }
}

fn runs_on(ir: &Ir, pipeline: &Pipeline, op: Op) -> bool {
    let is_accepted = |step: &Step| !matches!(step, Step::Pass(pass, _) if !accepts(ir, pass, op));
    match &pipeline.anchor {
        Some(name) => ir.is(op, name),
        None => ir.has_trait(op, Trait::IsolatedFromAbove) && pipeline.steps.iter().all(is_accepted),
    }
}
