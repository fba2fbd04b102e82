//! The llvm dialect, as on a little-endian target with 64-bit pointers.
//!
//! A pointer is held as its address, and a struct or an array as a tuple. Memory is bytes, each of which can be
//! undefined by itself.

mod bytes;
pub mod descriptors;
pub mod globals;
mod integers;
mod library;
mod memory;
mod printf;
pub mod rows;
mod scalars;
mod values;
mod vectors;

use irlab_dialects_llvm::dlti::unusual_target;
use irlab_dialects_llvm::llvm::{self, types};
use irlab_interpreter::rules::UNDEFINED;
use irlab_interpreter::*;
use irlab_ir::*;

use crate::control::{branch, switch};

/// As [`Number::of`], where a pointer counts as its address.
fn number_of(cx: &Context, ty: Type) -> Option<Number> {
    Number::of(cx, if types::is_pointer(cx, cx.element_type(ty)) { Type::I64 } else { ty })
}

pub fn evaluate(ir: &Ir, op: Op) -> Option<Action> {
    Some(match ir.op_name(op) {
        // What these give depends on the data layout.
        llvm::LOAD_OP | llvm::GETELEMENTPTR_OP | llvm::PTRTOINT_OP | llvm::BITCAST_OP
            if let Some(difference) = unusual_target(ir, op) =>
        {
            effect(move |_, _| Err(Fault::unsupported(format!("its module's target {difference}"))))
        }
        llvm::BR_OP => branch(ir, op, |_| Ok(0)),
        llvm::COND_BR_OP => branch(ir, op, |x| Ok(usize::from(!x[0].is_true()?))),
        llvm::SWITCH_OP => switch(ir, op),
        llvm::RETURN_OP => yields(),
        llvm::UNREACHABLE_OP => effect(|_, _| Err(Fault::undefined(&UNDEFINED, "is reached"))),
        llvm::CALL_OP => call(ir, op),
        llvm::INTR_TRAP_OP | llvm::INTR_DEBUGTRAP_OP | llvm::INTR_UBSANTRAP_OP => {
            effect(|_, _| Err(Fault::failed_assertion("the program traps")))
        }
        llvm::INTR_ASSUME_OP => effect(|_, x| match x[0].defined("assumes")?.bits() {
            0 => Err(Fault::undefined(&UNDEFINED, "assumes a condition that is false")),
            _ => Ok(()),
        }),
        llvm::FENCE_OP
        | llvm::BLOCKTAG_OP
        | llvm::INTR_PREFETCH_OP
        | llvm::INTR_LIFETIME_START_OP
        | llvm::INTR_LIFETIME_END_OP
        | llvm::INTR_INVARIANT_END_OP
        | llvm::INTR_VAR_ANNOTATION_OP
        | llvm::INTR_EXPERIMENTAL_NOALIAS_SCOPE_DECL_OP
        | llvm::INTR_DBG_DECLARE_OP
        | llvm::INTR_DBG_VALUE_OP
        | llvm::INTR_DBG_LABEL_OP => effect(|_, _| Ok(())),
        llvm::ADDRSPACECAST_OP
        | llvm::INTR_EXPECT_OP
        | llvm::INTR_EXPECT_WITH_PROBABILITY_OP
        | llvm::INTR_SSA_COPY_OP
        | llvm::INTR_ANNOTATION_OP
        | llvm::INTR_PTR_ANNOTATION_OP
        | llvm::INTR_INVARIANT_START_OP
        | llvm::INTR_LAUNDER_INVARIANT_GROUP_OP
        | llvm::INTR_STRIP_INVARIANT_GROUP_OP
        | llvm::INTR_THREADLOCAL_ADDRESS_OP => inspect(|_, x| Ok(x[0].clone())),
        llvm::MLIR_ADDRESSOF_OP => globals::address_of(),
        _ => {
            let groups = [values::evaluate, memory::evaluate, vectors::evaluate, scalars::evaluate];
            return groups.iter().find_map(|evaluate| evaluate(ir, op));
        }
    })
}

fn call(ir: &Ir, op: Op) -> Action {
    let (is_direct, count) = (ir.has_attr(op, "callee"), llvm::call_arguments(ir, op).len());
    control(move |run, mut arguments| {
        let callee = if is_direct { run.resolve("callee")? } else { indirect_callee(run, &arguments.remove(0))? };
        // What is left over belongs to operand bundles.
        arguments.truncate(count);
        let ir = run.ir;
        match ir.regions(callee).first().and_then(|&body| ir.entry_block(body)) {
            Some(entry) => Ok(Next::Call(entry, arguments.into_iter().take(ir.arguments(entry).len()).collect())),
            None => library::call(run, callee, &arguments).map(Next::Results),
        }
    })
}

/// The verifier cannot know what is called, so the types are compared here.
fn indirect_callee(run: &Interpreter, pointer: &Datum) -> Outcome<Op> {
    let ir = run.ir;
    let found = run.follow(pointer.defined("calls")?).ok().filter(|(buffer, address)| buffer.address == *address);
    let callee = found.and_then(|(buffer, _)| buffer.maker()).filter(|&maker| ir.is(maker, llvm::FUNC_OP));
    let callee = callee.ok_or_else(|| Fault::undefined(&UNDEFINED, "calls an address that is not a function's"))?;
    let ty = ir.as_type(llvm::FuncOp(callee).function_type(ir)).expect("the op is valid");
    let (function, passed) =
        (types::as_function(ir, ty).expect("the op is valid"), ir.types_of(llvm::call_arguments(ir, run.op)));
    let takes_them =
        if function.is_variadic { passed.starts_with(&function.parameters) } else { passed == function.parameters };
    if !takes_them || function.results(ir) != ir.result_types(run.op) {
        return Err(Fault::undefined(&UNDEFINED, format!("calls a function of another type, `{}`", ir.show(ty))));
    }
    Ok(callee)
}
