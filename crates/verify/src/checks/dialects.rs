//! What a dialect has to say about ops and attributes that bear its name.

use irlab_ir::*;
use irlab_syntax::rules::UNKNOWN_DIALECT;

use crate::hooks::VerifyOpAttr;

rule! {
    /// Most dialects are closed: they list all their ops. A name with the dialect's prefix that is not on
    /// the list is a slip, or is from another version. Letting it through unchecked would hide that until
    /// some pass met it.
    CLOSED_DIALECT = "dialect.unknown-op", "A closed dialect has only the ops that it defines",
    bad: "%n = \"index.size_of\"() : () -> index",
    good: "%n = \"index.sizeof\"() : () -> index",
}

/// The known dialect whose prefix an attribute's name has.
pub fn owner(cx: &Context, attr: NamedAttr) -> Option<&Dialect> {
    let name = cx.name_str(attr.name);
    cx.dialect_named(&name[..name.bytes().position(|byte| byte == b'.')?])
}

#[inline]
pub fn check_attributes(ir: &Ir, op: Op) -> Result {
    ir.discardable_attrs(op).iter().try_for_each(|&attr| {
        let hook = owner(ir, attr).and_then(|dialect| dialect.hooks().get::<VerifyOpAttr>());
        hook.map_or(Ok(()), |hook| hook.0(ir, op, attr))
    })
}

pub fn check_unregistered(ir: &Ir, op: Op) -> Result {
    let Some(dialect) = ir.dialect_of(ir.info(op)) else {
        require!(
            ir.allows_unregistered,
            ir,
            op,
            UNKNOWN_DIALECT,
            "created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the \
             MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used"
        );
        return Ok(());
    };
    if dialect.schema().allows_unknown_ops {
        return Ok(());
    }
    let (name, dialect) = (ir.op_name(op), dialect.name());
    let message = format!(
        "unregistered operation '{name}' found in dialect ('{dialect}') that does not allow unknown operations"
    );
    Err(ir.error(op, &CLOSED_DIALECT, message).clue(Clue::UnknownOp))
}
