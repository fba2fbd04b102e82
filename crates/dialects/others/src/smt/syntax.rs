use irlab_ir::*;
use irlab_syntax::Namer;
use irlab_syntax::hooks::Directive;

/// One type, which all the operands have.
pub static TYPE_OF_ALL: Directive = Directive {
    parse: |p, state, variables| {
        let types = vec![p.ty()?; state.operands(variables[0]).len()];
        state.add_types(variables[0], &types);
        Ok(())
    },
    print: |p, op, _| {
        let operands = p.ir.operands(op);
        p.value_types(&operands[..operands.len().min(1)]);
    },
};

pub fn name_constant(ir: &Ir, op: Op, namer: &mut Namer) {
    let is_true = ir.attr(op, "value").and_then(|value| ir.as_bool(value)) == Some(true);
    namer.name(ir.results(op)[0], format_args!("{is_true}"));
}
