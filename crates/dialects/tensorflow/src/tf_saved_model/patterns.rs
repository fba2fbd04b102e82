use irlab_ir::*;
use irlab_passes::*;

use crate::tf::passes::functions::{Library, only_block};

pub static INITIALIZERS: Patterns = Patterns(&[Pattern::new(
    "DropEmptyInitializers",
    "an initializer that only returns need not run",
    drop_empty_initializers,
)]);

fn drop_empty_initializers(rw: &mut Rewriter, op: Op) -> Option<()> {
    let library = Library::new(rw, rw.parent_op(op)?);
    let is_empty = |&(_, function): &(Attr, Op)| {
        only_block(rw, function).is_some_and(|(block, last)| rw.ops(block).next() == Some(last))
    };
    let (empty, others): (Vec<_>, Vec<_>) =
        library.named_by(rw, op, &["initializers"])?.into_iter().partition(is_empty);
    ensure(!empty.is_empty() || others.is_empty())?;
    if others.is_empty() {
        rw.erase(op);
    } else {
        let names: Vec<_> = others.into_iter().map(|(name, _)| name).collect();
        rw.modify(op, |ir| ir.set_attr(op, "initializers", ir.array_attr(&names)));
    }
    for (_, function) in empty {
        if !rw.is_erased(function) {
            rw.erase(function);
        }
    }
    Some(())
}
