use irlab_ir::*;
use irlab_passes::is_poison;

use crate::ub;

pub fn poison(cx: &Context) -> Attr {
    cx.custom_attr(super::POISON_ATTR, &[])
}

pub fn materialize<'c>(ir: &Ir<'c>, value: Attr, ty: Type, loc: Loc) -> Option<NewOp<'c>> {
    is_poison(ir, value).then(|| ir.new_op(ub::POISON_OP, loc).with("value", value).results(&[ty]))
}
