//! The rules of conversions, and of results that follow from an operand.

use irlab_ir::*;
use irlab_verify::rules::RESULT_TYPE;

use super::{operand_type, result_type};
use crate::llvm::types;

rule! {
    /// A bitcast keeps every bit and changes only the type. A pointer is more than its bits, since it belongs to an
    /// object and an address space. So `llvm.ptrtoint`, `llvm.inttoptr` and `llvm.addrspacecast` are the only ways
    /// to make it something else.
    POINTER_CAST = "llvm.pointer-cast", "A bitcast keeps a pointer a pointer, in its address space",
    bad: "llvm.func @f(%p: !llvm.ptr) {\n  %n = llvm.bitcast %p : !llvm.ptr to i64\n  llvm.return\n}",
    good: "llvm.func @f(%p: !llvm.ptr) {\n  %n = llvm.ptrtoint %p : !llvm.ptr to i64\n  llvm.return\n}",
}

rule! {
    /// `llvm.zext` and `llvm.sext` add bits at the top of an integer, or of each lane of a vector. The result is
    /// wider, and has the same lanes. `llvm.trunc` goes the other way.
    EXTENSION = "llvm.extension", "An extension makes each integer wider",
    bad: "llvm.func @f(%x: i64) {\n  %y = llvm.zext %x : i64 to i32\n  llvm.return\n}",
    good: "llvm.func @f(%x: i64) {\n  %y = llvm.trunc %x : i64 to i32\n  llvm.return\n}",
}

pub fn verify_bitcast(ir: &Ir, op: Op) -> Result {
    let (from, to) = (operand_type(ir, op, 0), result_type(ir, op));
    let message = match [from, to].map(|ty| types::address_space(ir, ir.element_type(ty))) {
        [None, None] => return Ok(()),
        [None, _] | [_, None] => "can only cast pointers from and to pointers",
        _ if ir.is_vector(to) && !ir.is_vector(from) => "cannot cast pointer to vector of pointers",
        _ if ir.is_vector(from) && !ir.is_vector(to) => "cannot cast vector of pointers to pointer",
        [from, to] if from != to => {
            "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead"
        }
        _ => return Ok(()),
    };
    Err(op_error!(ir, op, POINTER_CAST, "{message}"))
}

pub fn verify_extension(ir: &Ir, op: Op) -> Result {
    let (from, to) = (operand_type(ir, op, 0), result_type(ir, op));
    let width = |ty| ir.bit_width(ir.element_type(ty));
    let message = match [from, to].map(|ty| types::lanes(ir, ty)) {
        [Some(_), None] => "input type is a vector but output type is an integer",
        [None, Some(_)] => "input type is an integer but output type is a vector",
        [from, to] if from != to => "input and output vectors are of incompatible shape",
        _ if width(to) <= width(from) => {
            "integer width of the output type is smaller or equal to the integer width of the input type"
        }
        _ => return Ok(()),
    };
    Err(ir.error(op, &EXTENSION, message))
}

pub fn verify_sine_and_cosine(ir: &Ir, op: Op) -> Result {
    let (angle, pair) = (operand_type(ir, op, 0), result_type(ir, op));
    require!(
        types::as_struct(ir, pair).and_then(|pair| pair.members).is_some_and(|members| *members == [angle, angle]),
        ir,
        op,
        RESULT_TYPE,
        "expected result type to be an homogeneous struct with two elements matching the operand type, but got '{}'",
        ir.show(pair)
    );
    Ok(())
}
