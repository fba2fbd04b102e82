//! Attributes such as `llvm.noalias`, on the arguments and results of any function.

use irlab_ir::*;
use irlab_verify::function_signature;

use crate::llvm::types;

rule! {
    /// An attribute on an argument or a result tells LLVM how it is passed, or what may be assumed of it. Each has
    /// its own kind of value, and most make sense for one kind of type only: `llvm.noalias` for a pointer,
    /// `llvm.signext` for an integer. Those about what the callee does with an argument cannot be on a result.
    PARAMETER_ATTRIBUTE = "llvm.parameter-attribute", "An attribute fits the argument or result that it is on",
    bad: "llvm.func @f(i64 {llvm.noalias})",
    good: "llvm.func @f(!llvm.ptr {llvm.noalias})",
}

enum Holds {
    Unit,
    Type,
    Integer,
}

#[derive(PartialEq)]
enum On {
    Pointer,
    Integer,
    Anything,
}

/// Nothing for an attribute that has no rules.
fn requirements(name: &str) -> Option<(Holds, On)> {
    Some(match name.strip_prefix("llvm.")? {
        "noalias" | "readonly" | "readnone" | "writeonly" | "nest" | "nocapture" | "nofree" | "nonnull" => {
            (Holds::Unit, On::Pointer)
        }
        "sret" | "byval" | "byref" | "elementtype" | "inalloca" | "preallocated" => (Holds::Type, On::Pointer),
        "signext" | "zeroext" => (Holds::Unit, On::Integer),
        "align" | "dereferenceable" | "dereferenceable_or_null" => (Holds::Integer, On::Pointer),
        "alignstack" => (Holds::Integer, On::Anything),
        "noundef" | "inreg" | "returned" => (Holds::Unit, On::Anything),
        _ => return None,
    })
}

const ONLY_FOR_ARGUMENTS: &str = "allocalign allocptr byval byref inalloca nest nocapture nofree preallocated readnone \
    readonly returned alignstack sret writeonly";

fn error(ir: &Ir, op: Op, attr: NamedAttr, complaint: &str) -> Error {
    ir.error(op, &PARAMETER_ATTRIBUTE, format!("\"{}\" {complaint}", ir.name_str(attr.name)))
}

fn check(ir: &Ir, op: Op, ty: Type, attr: NamedAttr) -> Result {
    let Some((holds, on)) = requirements(ir.name_str(attr.name)) else { return Ok(()) };
    let complaint = match holds {
        Holds::Unit if attr.value != Attr::UNIT => "should be a unit attribute",
        Holds::Type if ir.as_type(attr.value).is_none() => "should be a type attribute",
        Holds::Integer if ir.as_ap_int(attr.value).is_none() => "should be an integer attribute",
        // Lowering may yet turn it into anything.
        _ if !types::is_compatible(ir, ty) => return Ok(()),
        _ if on == On::Pointer && !types::is_pointer(ir, ty) => "attribute attached to non-pointer LLVM type",
        _ if on == On::Integer && ir.signedness(ty).is_none() => "attribute attached to non-integer LLVM type",
        _ => return Ok(()),
    };
    Err(error(ir, op, attr, complaint))
}

pub fn argument(ir: &Ir, op: Op, index: usize, attr: NamedAttr) -> Result {
    function_signature(ir, op).map_or(Ok(()), |signature| check(ir, op, signature.inputs[index], attr))
}

pub fn result(ir: &Ir, op: Op, index: usize, attr: NamedAttr) -> Result {
    let Some(ty) = function_signature(ir, op).map(|signature| signature.results[index]) else { return Ok(()) };
    require_plain!(
        !types::is_void(ir, ty),
        ir,
        op,
        PARAMETER_ATTRIBUTE,
        "cannot attach result attributes to functions with a void return"
    );
    let name = ir.name_str(attr.name).strip_prefix("llvm.");
    if ONLY_FOR_ARGUMENTS.split(' ').any(|each| Some(each) == name) {
        return Err(error(ir, op, attr, "is not a valid result attribute"));
    }
    check(ir, op, ty, attr)
}
