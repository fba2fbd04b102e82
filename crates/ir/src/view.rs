//! What the generated views of ops, such as `arith::AddiOp`, are made of. A view is of an op that fits its schema.

use crate::{Attr, Block, Ir, Op, Region, Value};

#[doc(hidden)]
#[macro_export]
macro_rules! op_view {
    ($view:ident, $name:ident; $($part:ident: $reader:ident<$borrow:lifetime>($index:literal) -> $ty:ty,)*) => {
        #[derive(Clone, Copy)]
        pub struct $view(pub $crate::Op);

        impl $view {
            /// Nothing if the op is of another kind.
            #[inline]
            pub fn of(ir: &$crate::Ir, op: $crate::Op) -> Option<Self> {
                ir.is(op, $name).then_some(Self(op))
            }

            $(
                #[inline]
                pub fn $part<$borrow>(self, ir: &$borrow $crate::Ir) -> $ty {
                    $crate::view::$reader(ir, self.0, $index)
                }
            )*
        }
    };
}

#[inline]
pub fn operands<'a>(ir: &'a Ir, op: Op, group: usize) -> &'a [Value] {
    &ir.operands(op)[ir.operand_range(op, group)]
}

#[inline]
pub fn operand(ir: &Ir, op: Op, group: usize) -> Value {
    operands(ir, op, group)[0]
}

#[inline]
pub fn optional_operand(ir: &Ir, op: Op, group: usize) -> Option<Value> {
    operands(ir, op, group).first().copied()
}

#[inline]
pub fn results<'a>(ir: &'a Ir, op: Op, group: usize) -> &'a [Value] {
    &ir.results(op)[ir.result_range(op, group)]
}

#[inline]
pub fn result(ir: &Ir, op: Op, group: usize) -> Value {
    results(ir, op, group)[0]
}

#[inline]
pub fn optional_attr(ir: &Ir, op: Op, slot: usize) -> Option<Attr> {
    ir.slots(op)[slot]
}

/// A required attribute, or one that has a default.
#[inline]
pub fn attr(ir: &Ir, op: Op, slot: usize) -> Attr {
    ir.slots(op)[slot].or_else(|| ir.schema(op).attrs[slot].default(ir)).expect("the op fits its schema")
}

#[inline]
pub fn region(ir: &Ir, op: Op, index: usize) -> Region {
    ir.regions(op)[index]
}

#[inline]
pub fn successor(ir: &Ir, op: Op, index: usize) -> Block {
    ir.successors(op)[index]
}
