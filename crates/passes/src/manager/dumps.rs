use irlab_ir::{Ir, Op};

use crate::{Listener, PassRun};

/// Shows the IR around each pass, as the `--mlir-print-ir-*` flags do.
pub struct Dumps<'a> {
    pub before: bool,
    pub after: bool,
    /// Leaves out the dump after a pass that changed nothing.
    pub only_after_change: bool,
    /// Takes the heading, and the op to print under it.
    pub show: &'a mut dyn FnMut(&str, &Ir, Op),
}

impl Dumps<'_> {
    fn dump(&mut self, when: &str, ir: &Ir, PassRun { pass, op, .. }: PassRun) {
        (self.show)(&format!("// -----// IR Dump {when} {} ({}) //----- //", pass.class, pass.name), ir, op);
    }
}

impl Listener for Dumps<'_> {
    fn pass_started(&mut self, ir: &Ir, run: PassRun) {
        if self.before {
            self.dump("Before", ir, run);
        }
    }

    fn pass_finished(&mut self, ir: &Ir, run: PassRun, changed: bool) {
        if self.after && (changed || !self.only_after_change) {
            self.dump("After", ir, run);
        }
    }
}
