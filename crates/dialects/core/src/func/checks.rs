use irlab_ir::*;
use irlab_verify::{SymbolTables, function_signature};

rule! {
    /// Callers are checked against a function's type and never look at its body. So every `return` must
    /// give exactly the results that the type promises. A function that declares no results returns none.
    RETURN_SIGNATURE = "func.return-types", "A return matches the function's results",
    bad: "func.func @same(%x: i32) {\n  return %x : i32\n}",
    good: "func.func @same(%x: i32) -> i32 {\n  return %x : i32\n}",
}

rule! {
    /// A function is named by a symbol, which is looked up in the nearest module. There are no implicit
    /// declarations: a function from elsewhere needs a declaration here, so that calls have a type to be
    /// checked against.
    pub UNDEFINED_FUNCTION = "func.undefined-function", "A function that is named exists",
    bad: "func.func @main() {\n  call @setup() : () -> ()\n  return\n}",
    good: "func.func private @setup()\nfunc.func @main() {\n  call @setup() : () -> ()\n  return\n}",
}

rule! {
    /// A call repeats the callee's type, so that its own function can be checked without reading another.
    /// Once all functions are checked the two are compared, and they must be the same: no argument is
    /// converted or has a default.
    pub CALL_SIGNATURE = "func.call-types", "A call matches the callee's type",
    bad: "func.func private @log(i64)\nfunc.func @main(%x: i32) {\n  call @log(%x) : (i32) -> ()\n  return\n}",
    good: "func.func private @log(i32)\nfunc.func @main(%x: i32) {\n  call @log(%x) : (i32) -> ()\n  return\n}",
}

fn first_difference(left: &[Type], right: &[Type]) -> Option<usize> {
    left.iter().zip(right).position(|(left, right)| left != right)
}

pub fn returned_values(ir: &Ir, op: Op) -> Result {
    let Some((function, signature)) =
        ir.parent_op(op).and_then(|parent| Some((parent, function_signature(ir, parent)?)))
    else {
        return Ok(());
    };
    let (returned, declared) = (ir.operand_types(op), &*signature.results);
    if *returned == *declared {
        return Ok(());
    }
    let name = ir.attr_str(function, "sym_name").unwrap_or_default();
    let error = match first_difference(&returned, declared).filter(|_| returned.len() == declared.len()) {
        Some(index) => {
            let (returned, declared) = (ir.show(returned[index]), ir.show(declared[index]));
            let message = format!(
                "type of return operand {index} ('{returned}') doesn't match function result type ('{declared}') in function @{name}"
            );
            ir.error(op, &RETURN_SIGNATURE, message)
        }
        None => op_error!(
            ir,
            op,
            RETURN_SIGNATURE,
            "has {} operands, but enclosing function (@{name}) returns {}",
            returned.len(),
            declared.len()
        ),
    };
    let sides = (
        Side::new(format!("`@{name}` promises"), ir.loc(function), declared),
        Side::new("This returns", ir.loc(op), &returned),
    );
    let error = ir.parent_block(op).into_iter().fold(error, |error, block| error.clue(Clue::Unfinished(block)));
    Err(error.label(ir.loc(function), "the function").mismatch(sides.0, sides.1))
}

/// The function of its own dialect that an attribute of `op` names, and its type. Else the error that `complain` makes of the name.
fn named_function<'c>(
    ir: &Ir<'c>,
    op: Op,
    attr: &str,
    symbols: &mut SymbolTables,
    complain: fn(&str) -> String,
) -> Result<(Op, &'c Signature)> {
    let reference = ir.attr(op, attr).expect("the schema requires it");
    let function = symbols.lookup(ir, op, reference).filter(|&found| ir.info(found).dialect == ir.info(op).dialect);
    function.and_then(|function| Some((function, function_signature(ir, function)?))).ok_or_else(|| {
        let name = ir.as_flat_symbol(reference).expect("the schema requires a flat reference");
        op_error!(ir, op, UNDEFINED_FUNCTION, "{}", complain(ir.name_str(name))).clue(Clue::UndefinedSymbol(name))
    })
}

fn against_function(ir: &Ir, error: Error, function: Op, signature: &Signature, found: Side) -> Error {
    let (name, loc) = (ir.attr_str(function, "sym_name").unwrap_or_default(), ir.loc(function));
    error
        .help(format!("`@{name}` has the type `{}`.", ir.show(ir.function_type(&signature.inputs, &signature.results))))
        .label(loc, "the callee")
        .mismatch(Side::signature(format!("`@{name}` is"), loc, &signature.inputs, &signature.results), found)
}

pub fn call(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let (function, callee) =
        named_function(ir, op, "callee", symbols, |name| format!("'{name}' does not reference a valid function"))?;
    let (passed, results) = (ir.operand_types(op), ir.result_types(op));
    let error = if passed.len() != callee.inputs.len() {
        op_error!(ir, op, CALL_SIGNATURE, "incorrect number of operands for callee")
    } else if let Some(index) = first_difference(&passed, &callee.inputs) {
        let (expected, provided) = (ir.show(callee.inputs[index]), ir.show(passed[index]));
        op_error!(
            ir,
            op,
            CALL_SIGNATURE,
            "operand type mismatch: expected operand type '{expected}', but provided '{provided}' for operand number {index}"
        )
    } else if results.len() != callee.results.len() {
        op_error!(ir, op, CALL_SIGNATURE, "incorrect number of results for callee")
    } else if let Some(index) = first_difference(results, &callee.results) {
        op_error!(ir, op, CALL_SIGNATURE, "result type mismatch at index {index}")
            .note_here(format!("      op result types: {}", ir.quoted_types(results)))
            .note_here(format!("function result types: {}", ir.quoted_types(&callee.results)))
    } else {
        return Ok(());
    };
    Err(against_function(ir, error, function, callee, Side::signature("The call is", ir.loc(op), &passed, results)))
}

pub fn constant(ir: &Ir, op: Op, symbols: &mut SymbolTables) -> Result {
    let (function, signature) =
        named_function(ir, op, "value", symbols, |name| format!("reference to undefined function '{name}'"))?;
    let error = || op_error!(ir, op, CALL_SIGNATURE, "reference to function with mismatched type");
    match ir.as_function(ir.result_types(op)[0]) {
        Some(written) if written == signature => Ok(()),
        Some(written) => {
            let found = Side::signature("The constant is", ir.loc(op), &written.inputs, &written.results);
            Err(against_function(ir, error(), function, signature, found))
        }
        None => Err(error()),
    }
}
