//! Making ops of `tf`, whose result types follow from their operands.

use irlab_ir::*;
use irlab_passes::Rewriter;

pub trait Build {
    /// `value` itself, if it has that type.
    fn cast(&mut self, loc: Loc, value: Value, ty: Type) -> Value;
}

impl Build for Rewriter<'_, '_> {
    fn cast(&mut self, loc: Loc, value: Value, ty: Type) -> Value {
        if self.type_of(value) == ty {
            return value;
        }
        self.create_value(self.new_op("tf.Cast", loc).operands(&[value]).results(&[ty]).with("Truncate", Attr::FALSE))
    }
}
