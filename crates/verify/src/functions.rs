use irlab_ir::hooks::AsFunction;
use irlab_ir::schema::Trait;
use irlab_ir::{Ir, Op, Signature, TypeKind};

/// The type of an op that has the trait `Function`.
pub fn function_signature<'c>(ir: &Ir<'c>, op: Op) -> Option<&'c Signature> {
    let ty = ir.attr(op, "function_type").filter(|_| ir.has_trait(op, Trait::Function))?;
    match ir.cx.type_kind(ir.as_type(ty)?) {
        TypeKind::Function(signature) => Some(signature),
        TypeKind::Custom(custom) => {
            let AsFunction(as_function) = ir.custom_hooks(custom.id).get()?;
            ir.cx.as_function(as_function(ir, &custom.params))
        }
        _ => None,
    }
}

/// A function without a body.
pub fn is_declaration(ir: &Ir, op: Op) -> bool {
    ir.has_trait(op, Trait::Function) && ir.regions(op).iter().all(|&region| ir.entry_block(region).is_none())
}
