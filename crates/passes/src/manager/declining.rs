//! Where a pass stays away from an op that is only text.

use irlab_ir::*;
use irlab_syntax::forms::text_op::is_text_op;

use crate::{Pass, Runner};

const MOST_WARNINGS: usize = 20;

rule! {
    /// An op of an unknown dialect in custom syntax is kept as text. Most passes can work around it, as around any
    /// op with unknown effects. But a pass that has to know what the op allows in its regions, which symbols it
    /// holds or what types its values have would be guessing, so it leaves that place alone.
    TEXT_OP = "pass.unknown-op", "A pass runs only where it is sure to be safe",
}

impl Runner<'_, '_> {
    /// The first op in `root` that is kept as text and passes the test.
    pub fn text_op_in(&self, root: Op, test: impl Fn(Op) -> bool) -> Option<Op> {
        let ops = self.rw.written.has_text_ops.then(|| self.rw.pre_order(root))?;
        ops.into_iter().find(|&op| is_text_op(&self.rw, op) && test(op))
    }

    /// Warns that the pass did not run `where_not`, such as "inside it", because of the op that is kept as text.
    pub fn decline(&mut self, pass: &Pass, text_op: Op, where_not: &str, why: &str) {
        let message = format!("'{}' did not run {where_not} '{}'", pass.name, self.rw.op_name(text_op));
        let help =
            format!("irlab lacks this op's definition or its parser in C++, and keeps the op as text. So {why}.");
        self.warn(self.rw.error(text_op, &TEXT_OP, message).help(help));
    }

    /// Gives the diagnostic as a warning, unless it has been given, or many others have.
    pub fn warn(&mut self, warning: Error) {
        self.tell(warning, Severity::Warning);
    }

    /// As [`warn`](Self::warn), for a remark.
    pub fn remark(&mut self, remark: Error) {
        self.tell(remark, Severity::Remark);
    }

    fn tell(&mut self, mut warning: Error, severity: Severity) {
        let ir = &mut *self.rw.ir;
        let is_new = !ir.warnings.iter().any(|earlier| earlier.op == warning.op && earlier.message == warning.message);
        if is_new && ir.warnings.len() < MOST_WARNINGS {
            warning.severity = severity;
            ir.warnings.push(warning);
        }
    }

    /// For a pass that must know the type of every value. Says whether it has to leave `root` alone.
    pub fn declines_any_text(&mut self, pass: &Pass, root: Op) -> bool {
        let found = self.text_op_in(root, |_| true);
        found
            .inspect(|&op| self.decline(pass, op, "on the module around", "the types of its values are not known"))
            .is_some()
    }
}
