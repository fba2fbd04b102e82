use std::borrow::Cow;

use irlab_ir::{Ir, Op, Value};

use crate::Pass;

/// Hears what a pipeline does. Each pass is a run of rewrites, and each rewrite a run of changes.
#[allow(unused_variables)]
pub trait Listener {
    fn pipeline_started(&mut self, ir: &Ir, root: Op) {}

    /// Called even if a pass failed.
    fn pipeline_finished(&mut self, ir: &Ir, root: Op) {}

    /// Passes nest: `inline` runs others on each function.
    fn pass_started(&mut self, ir: &Ir, run: PassRun) {}

    /// Not called for a pass that failed or left invalid IR.
    fn pass_finished(&mut self, ir: &Ir, run: PassRun, changed: bool) {}

    /// Called instead for such a pass.
    fn pass_failed(&mut self, ir: &Ir, run: PassRun) {}

    /// The IR may be half rewritten.
    fn changed(&mut self, ir: &Ir, change: Change) {}

    /// Names the changes since the last call. The IR is whole again.
    fn rewritten(&mut self, ir: &Ir, rewrite: Rewrite) {}
}

/// One pass on one op.
#[derive(Clone, Copy)]
pub struct PassRun {
    pub pass: &'static Pass,
    /// The place of the pass in [`Pipeline::passes`](crate::Pipeline::passes). A pass that another one
    /// runs has the place of that one.
    pub step: usize,
    pub op: Op,
}

#[derive(Clone, Copy, Debug)]
pub enum Change<'a> {
    /// A new op, made out of the root of the rewrite.
    Created(Op),
    Copied {
        original: Op,
        copy: Op,
    },
    Moved(Op),
    /// Its operands, attributes or blocks have changed.
    Modified(Op),
    /// The uses of the first value are about to go to the second.
    Replaced(Value, Value),
    /// These values are about to stand for the op's results, and then it is erased.
    Superseded(Op, &'a [Value]),
    /// The op is about to be erased. What was in it has been.
    Erased(Op),
}

/// One whole step of a pass.
#[derive(Clone, Debug)]
pub struct Rewrite {
    /// A pattern's label, or a word such as `fold` or `dead`.
    pub name: Cow<'static, str>,
    /// What happened, such as "x + 0 is x".
    pub says: Cow<'static, str>,
    /// The op that it is about, which may be erased by now.
    pub root: Op,
    /// Other ops that the sentence speaks of. They are marked in the input too.
    pub causes: Vec<Op>,
}

impl Rewrite {
    /// The name of a step that changes nothing, and says what is in the way.
    pub const LEFT_ALONE: &str = "left alone";
}
