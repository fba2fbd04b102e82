use irlab_passes::*;

pub fn unrealized_cast(f: &Folding) -> Option<Folded> {
    let (inputs, types) = (f.operands(f.op), f.result_types(f.op));
    let source = f.defining_op(*inputs.first()?);
    if *f.types_of(inputs) == *types {
        return Folded::to_each(inputs.iter().copied(), "a cast to the same types does nothing");
    }
    let first = source.filter(|&first| f.is(first, f.op_name(f.op)) && f.results(first) == inputs)?;
    ensure(!types.is_empty() && *f.operand_types(first) == *types)?;
    Folded::to_each(f.operands(first).iter().copied(), "this cast undoes the one before it")
}
