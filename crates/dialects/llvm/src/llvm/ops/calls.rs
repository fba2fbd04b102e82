//! The rules of calls.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_passes::hooks::CallParts;
use irlab_verify::{SymbolTables, is_declaration};

use super::keywords::TAIL_CALL;
use super::symbols::{SYMBOL_KIND, lookup};
use super::type_attr;
use crate::llvm::{self, types};

rule! {
    /// The caller and the callee are compiled apart, and agree only through the callee's type on which registers and
    /// stack slots hold what. So a call passes exactly the parameters of that type, and has its result, or none if
    /// it returns `void`.
    CALL_SIGNATURE = "llvm.call-signature", "A call matches the type of its callee",
    bad: "llvm.func @abs(i32) -> i32\nllvm.func @f(%x: i64) {\n  %y = llvm.call @abs(%x) : (i64) -> i32\n  llvm.return\n}",
    good: "llvm.func @abs(i32) -> i32\nllvm.func @f(%x: i32) {\n  %y = llvm.call @abs(%x) : (i32) -> i32\n  llvm.return\n}",
}

rule! {
    /// Many targets pass the arguments after `...` in another way than the fixed ones, and the types of a call do not
    /// show where those start. So a call of a variadic function states the callee's type in `vararg(...)`, and its
    /// first arguments and its result agree with that.
    VARIADIC_CALL = "llvm.variadic-call", "A variadic call states its callee's type",
    bad: "llvm.func @printf(!llvm.ptr, ...) -> i32\nllvm.func @f(%s: !llvm.ptr) {\n  %n = llvm.call @printf(%s) : (!llvm.ptr) -> i32\n  llvm.return\n}",
    good: "llvm.func @printf(!llvm.ptr, ...) -> i32\nllvm.func @f(%s: !llvm.ptr) {\n  %n = llvm.call @printf(%s) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32\n  llvm.return\n}",
}

rule! {
    /// A call names a function, or else has the function's address as its first operand. LLVM knows an intrinsic by
    /// the prefix `llvm.` of its name. Inline assembly is no function, so it cannot take its caller's place.
    CALLEE = "llvm.callee", "A call has something to call",
    bad: r#"%t = llvm.call_intrinsic "readcyclecounter"() : () -> i64"#,
    good: r#"%t = llvm.call_intrinsic "llvm.readcyclecounter"() : () -> i64"#,
}

rule! {
    /// When LLVM inlines a function with debug information, each copied instruction records the call that it came
    /// through. So between two such functions, a call needs a location.
    CALL_LOCATION = "llvm.call-location", "A call between functions with debug information has a location",
    bad: "llvm.func @f() {\n  llvm.call @f() : () -> () loc(unknown)\n  llvm.return\n} loc(fused<#llvm.di_subprogram<name = \"f\">>[\"f.c\":1:1])",
    good: "llvm.func @f() {\n  llvm.call @f() : () -> () loc(\"f.c\":2:3)\n  llvm.return\n} loc(fused<#llvm.di_subprogram<name = \"f\">>[\"f.c\":1:1])",
}

/// What a call of any kind passes, without the address of an indirect callee.
pub fn call_arguments<'a>(ir: &'a Ir, op: Op) -> &'a [Value] {
    let operands = view::operands(ir, op, 0);
    let is_direct = ir.has_attr(op, "callee") || ir.is(op, llvm::CALL_INTRINSIC_OP);
    if is_direct { operands } else { operands.get(1..).unwrap_or_default() }
}

pub fn parts(ir: &Ir, op: Op) -> CallParts {
    let end = ir.operand_range(op, 0).end;
    CallParts { callee: ir.attr(op, "callee"), arguments: end - call_arguments(ir, op).len()..end }
}

pub fn verify_intrinsic(ir: &Ir, op: Op) -> Result {
    let has_prefix = ir.attr_str(op, "intrin").is_some_and(|name| name.starts_with("llvm."));
    require!(has_prefix, ir, op, CALLEE, "intrinsic name must start with 'llvm.'");
    Ok(())
}

pub fn verify_assembly(ir: &Ir, op: Op) -> Result {
    let must_be_tail = TAIL_CALL.named("tail_call_kind").of(ir, op) == "musttail";
    require!(!must_be_tail, ir, op, CALLEE, "tail call kind 'musttail' is not supported by this operation");
    Ok(())
}

pub fn verify_stated_type(ir: &Ir, op: Op) -> Result {
    let Some(stated) = type_attr(ir, op, "var_callee_type").and_then(|ty| types::as_function(ir, ty)) else {
        return Ok(());
    };
    let passed = ir.types_of(call_arguments(ir, op));
    let mismatch = stated.parameters.iter().zip(&passed).find(|(stated, passed)| stated != passed);
    let message = match (mismatch, ir.result_types(op)) {
        _ if !stated.is_variadic => "expected var_callee_type to be a variadic function type".into(),
        _ if stated.parameters.len() > passed.len() => {
            format!("expected var_callee_type to have at most {} parameters", passed.len())
        }
        (Some((&stated, &passed)), _) => {
            format!("var_callee_type parameter type mismatch: '{}' != '{}'", ir.show(stated), ir.show(passed))
        }
        (_, []) if !types::is_void(ir, stated.result) => "expected var_callee_type to return void".into(),
        (_, &[result]) if result != stated.result => {
            format!("var_callee_type return type mismatch: '{}' != '{}'", ir.show(stated.result), ir.show(result))
        }
        _ => return Ok(()),
    };
    Err(op_error!(ir, op, VARIADIC_CALL, "{message}"))
}

/// An indirect call has an address to call.
pub fn verify_address(ir: &Ir, op: Op) -> Result {
    if ir.has_attr(op, "callee") {
        return Ok(());
    }
    let Some(ty) = view::optional_operand(ir, op, 0).map(|address| ir.type_of(address)) else {
        return Err(op_error!(ir, op, CALLEE, "must have either a `callee` attribute or at least an operand"));
    };
    require!(types::is_pointer(ir, ty), ir, op, CALLEE, "indirect call expects a pointer as callee: '{}'", ir.show(ty));
    Ok(())
}

pub fn verify_callee(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    verify_stated_type(ir, op)?;
    let Some(reference) = ir.attr(op, "callee") else { return verify_address(ir, op) };
    let name = ir.as_flat_symbol(reference).map_or("", |name| ir.name_str(name));
    let missing = format_args!("'{name}' does not reference a symbol in the current scope");
    let callee = lookup(ir, op, reference, symbols, |_| true, missing)?;
    let ty = match ir.op_name(callee) {
        llvm::FUNC_OP => check_location(ir, op, callee).map(|()| type_attr(ir, callee, "function_type"))?,
        llvm::MLIR_IFUNC_OP => type_attr(ir, callee, "i_func_type"),
        other => {
            let error = op_error!(ir, op, SYMBOL_KIND, "'{name}' does not reference a valid LLVM function or IFunc");
            return Err(error.label(ir.loc(callee), format!("this is a `{other}`")));
        }
    };
    let Some(ty) = ty else { return Ok(()) };
    let function = types::as_function(ir, ty)
        .ok_or_else(|| op_error!(ir, op, SYMBOL_KIND, "callee does not have a functional type: '{}'", ir.show(ty)))?;
    if function.is_variadic && !ir.has_attr(op, "var_callee_type") {
        let error = op_error!(ir, op, VARIADIC_CALL, "missing var_callee_type attribute for vararg call");
        return Err(error.help(format!("Write `vararg({})` after the arguments.", ir.show(ty))));
    }
    let (passed, results) = (ir.types_of(call_arguments(ir, op)), ir.result_types(op));
    let Some(message) = difference(ir, &function, &passed, results) else { return Ok(()) };
    let expected = Side::signature(format!("`@{name}` is"), ir.loc(callee), &function.parameters, function.results(ir));
    let error = op_error!(ir, op, CALL_SIGNATURE, "{message}").label(ir.loc(callee), "the callee");
    Err(error.mismatch(expected, Side::signature("The call is", ir.loc(op), &passed, results)))
}

fn difference(cx: &Context, callee: &types::Function, passed: &[Type], results: &[Type]) -> Option<String> {
    let (count, needed) = (passed.len(), callee.parameters.len());
    if !callee.is_variadic && count != needed {
        return Some(format!("incorrect number of operands ({count}) for callee (expecting: {needed})"));
    }
    if count < needed {
        return Some(format!(
            "incorrect number of operands ({count}) for varargs callee (expecting at least: {needed})"
        ));
    }
    if let Some(index) = (0..needed).find(|&index| passed[index] != callee.parameters[index]) {
        let (passed, needed) = (cx.show(passed[index]), cx.show(callee.parameters[index]));
        return Some(format!("operand type mismatch for operand {index}: '{passed}' != '{needed}'"));
    }
    match (results, callee.results(cx)) {
        ([], [_]) => Some("expected function call to produce a value".into()),
        ([_], []) => Some("calling function with void result must not produce values".into()),
        (&[found], &[needed]) if found != needed => {
            Some(format!("result type mismatch: '{}' != '{}'", cx.show(found), cx.show(needed)))
        }
        _ => None,
    }
}

fn has_subprogram(ir: &Ir, function: Op) -> bool {
    let (mut pending, mut seen) = (Vec::from_iter(ir.loc(function).attr), HashSet::new());
    while let Some(location) = pending.pop() {
        match ir.as_location(location).filter(|_| seen.insert(location)) {
            Some(Location::Fused { metadata: Some(metadata), .. })
                if ir.attr_params(*metadata, llvm::DI_SUBPROGRAM_ATTR).is_some() =>
            {
                return true;
            }
            Some(Location::Fused { locations, .. }) => pending.extend(locations),
            Some(Location::Named(_, inner)) => pending.push(*inner),
            Some(Location::CallSite { callee, caller }) => pending.extend([callee, caller]),
            _ => {}
        }
    }
    false
}

fn check_location(ir: &Ir, op: Op, callee: Op) -> Result {
    if ir.loc(op).attr != Some(Attr::UNKNOWN_LOCATION) || is_declaration(ir, callee) {
        return Ok(());
    }
    let caller = ir.ancestors(op).find(|&outer| ir.has_trait(outer, Trait::Function));
    require_plain!(
        !(caller.is_some_and(|caller| has_subprogram(ir, caller)) && has_subprogram(ir, callee)),
        ir,
        op,
        CALL_LOCATION,
        "inlinable function call in a function with a DISubprogram location must have a debug location"
    );
    Ok(())
}
