//! `llvm.getelementptr`, whose indices are constants and values in one list.

use irlab_ir::schema::Variable;
use irlab_ir::*;
use irlab_syntax::hooks::Directive;
use irlab_syntax::{FormatState, Parser, Printer};

use super::aggregates::Way;
use super::type_attr;
use crate::llvm::types;

rule! {
    /// The first index steps over whole values of the element type, as in an array of them. Each further index goes
    /// one level into that type. The members of a struct differ in type and size, so the index of one must be a
    /// constant that names a member. An index into an array or a vector can be any value.
    GEP_INDICES = "llvm.gep-indices", "The indices of getelementptr follow the element type",
    bad: "llvm.func @f(%p: !llvm.ptr) {\n  %y = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(f32, f32)>\n  llvm.return\n}",
    good: "llvm.func @f(%p: !llvm.ptr) {\n  %y = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(f32, f32)>\n  llvm.return\n}",
}

rule! {
    /// `inbounds` is stored as two bits: `nusw`, and `inbounds_flag` for what it promises beyond that. An address
    /// that stays in its object cannot have wrapped, so the second bit never stands alone.
    GEP_FLAGS = "llvm.gep-flags", "inbounds includes nusw",
    bad: "llvm.func @f(%p: !llvm.ptr) {\n  %q = llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, i8\n  llvm.return\n}",
    good: "llvm.func @f(%p: !llvm.ptr) {\n  %q = llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, i8\n  llvm.return\n}",
}

/// In `rawConstantIndices`, stands for the next operand.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;
const LONE_INBOUNDS_FLAG: u64 = 1;

#[derive(Clone, Copy)]
pub enum GepIndex {
    Constant(i64),
    /// The op's operand with this index.
    Operand(usize),
}

pub fn gep_indices(ir: &Ir, op: Op) -> SmallVec<[GepIndex; 4]> {
    let mut operand = 0;
    let index = |raw| match raw {
        DYNAMIC_INDEX => {
            operand += 1;
            GepIndex::Operand(operand)
        }
        constant => GepIndex::Constant(constant),
    };
    ir.attr_ints(op, "rawConstantIndices").into_iter().map(index).collect()
}

pub static INDICES: Directive = Directive { parse, print };

fn parse(p: &mut Parser, state: &mut FormatState, variables: &[Variable]) -> Result {
    let &[values, constants] = variables else { unreachable!("as in the format") };
    let mut raw = Vec::new();
    p.separated(|p| {
        let start = p.here();
        match p.optional_big_integer()?.map(i32::try_from) {
            Some(Ok(constant)) => raw.push(i64::from(constant)),
            Some(Err(_)) => return Err(p.fail(p.since(start), "integer value too large")),
            None => {
                state.add_operand(values, p.operand()?);
                raw.push(DYNAMIC_INDEX);
            }
        }
        Ok(())
    })?;
    state.set_attr(constants, p.cx.int_array_attr(Type::I32, &raw));
    Ok(())
}

fn print(p: &mut Printer, op: Op, _: &[Variable]) {
    p.list(gep_indices(p.ir, op), |p, index| match index {
        GepIndex::Constant(constant) => p.int(constant),
        GepIndex::Operand(operand) => p.value(p.ir.operand(op, operand)),
    });
}

pub fn verify(ir: &Ir, op: Op) -> Result {
    let indices = gep_indices(ir, op);
    let dynamic = indices.iter().filter(|index| matches!(index, GepIndex::Operand(_))).count();
    require!(
        dynamic + 1 == ir.operands(op).len(),
        ir,
        op,
        GEP_INDICES,
        "expected as many dynamic indices as specified in 'rawConstantIndices'"
    );
    let has_lone_flag = ir.attr_enum(op, "noWrapFlags") == Some(LONE_INBOUNDS_FLAG);
    require!(!has_lone_flag, ir, op, GEP_FLAGS, "'inbounds_flag' cannot be used directly.");
    let element = type_attr(ir, op, "elem_type").expect("the op fits its schema");
    let mut ty = element;
    for (position, &index) in indices.iter().enumerate().skip(1) {
        let inner = match index {
            GepIndex::Constant(constant) if types::is_struct(ir, ty) => {
                u64::try_from(constant).ok().and_then(|member| types::member_type(ir, ty, member))
            }
            _ if ir.is_vector(ty) => Some(ir.element_type(ty)),
            _ => types::as_array(ir, ty).map(|(_, element)| element),
        };
        ty = inner.ok_or_else(|| wrong_index(ir, op, element, &indices[..=position], ty))?;
    }
    Ok(())
}

/// The last of the indices cannot go into `ty`.
fn wrong_index(ir: &Ir, op: Op, element: Type, indices: &[GepIndex], ty: Type) -> Error {
    let position = indices.len() - 1;
    let (message, help) = match indices[position] {
        _ if !types::is_struct(ir, ty) => (
            format!("type '{}' cannot be indexed (index #{position})", ir.show(ty)),
            format!("The indices before it lead to `{}`, which has no members.", ir.show(ty)),
        ),
        GepIndex::Constant(_) => (
            format!("index {position} indexing a struct is out of bounds"),
            "The members of a struct are counted from 0.".into(),
        ),
        GepIndex::Operand(_) => (
            format!("expected index {position} indexing a struct to be constant"),
            "Each member of a struct has its own type and offset, so write the member's number.".into(),
        ),
    };
    let steps = indices.iter().map(|&index| match index {
        GepIndex::Constant(constant) => (Some(constant), constant.to_string()),
        GepIndex::Operand(operand) => (None, ir.mention(ir.operand(op, operand)).replace('`', "")),
    });
    let way = Way { start: element, is_behind_pointer: true, steps: steps.collect() };
    let caption = "The first index steps over whole elements. Each further one goes a level in.";
    op_error!(ir, op, GEP_INDICES, "{message}").help(help).clue(Clue::Descent(caption.into(), way.levels(ir)))
}
