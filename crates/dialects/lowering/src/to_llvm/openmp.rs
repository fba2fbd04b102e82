//! The `omp` ops stay as they are beside the llvm dialect, and only their types change.

use irlab_conversion::{Conversion, Legality, Step, TypeConverter};
use irlab_ir::*;

use super::LlvmTypes;

fn entry_blocks(ir: &Ir, op: Op) -> Vec<Block> {
    ir.regions(op).iter().filter_map(|&region| ir.entry_block(region)).collect()
}

/// The types of the op's values, of its regions' arguments, and in its attributes.
fn own_types(ir: &Ir, op: Op) -> Types {
    let mut types = crate::stages::types_of(ir, op);
    for block in entry_blocks(ir, op) {
        types.extend(ir.types_of(ir.arguments(block)));
    }
    types.extend(ir.describe(op).slots.iter().filter_map(|&slot| ir.as_type(slot?)));
    types
}

/// The dialect's own types stay too.
fn convert(cx: &Context, ty: Type, types: LlvmTypes) -> Option<Type> {
    let is_own = match cx.type_kind(ty) {
        TypeKind::Custom(custom) => cx.dialect(custom.id.dialect).name() == "omp",
        TypeKind::Opaque(opaque) => cx.name_str(opaque.dialect) == "omp",
        _ => false,
    };
    if is_own { Some(ty) } else { types.convert(cx, ty) }
}

pub fn legality(ir: &Ir, op: Op, types: LlvmTypes) -> Legality {
    let is_converted = own_types(ir, op).iter().all(|&ty| convert(ir, ty, types) == Some(ty));
    if is_converted { Legality::Legal } else { Legality::Illegal }
}

pub fn convert_types(conversion: &mut Conversion, op: Op, types: LlvmTypes) -> Option<Step> {
    let pairs = own_types(conversion, op).into_iter().map(|ty| Some((ty, convert(conversion, ty, types)?)));
    let converted: HashMap<Type, Type> = pairs.collect::<Option<_>>()?;
    let operands = conversion.converted_operands(op)?;
    for block in entry_blocks(conversion, op) {
        let old = conversion.types_of(conversion.arguments(block));
        let new: Vec<Types> = old.iter().map(|ty| smallvec![converted[ty]]).collect();
        conversion.convert_arguments(block, &new);
    }
    let mut new = NewOp { operands, ..conversion.describe(op) };
    new.result_types = new.result_types.iter().map(|ty| converted[ty]).collect();
    for attr in new.slots.iter_mut().flatten() {
        if let Some(ty) = conversion.as_type(*attr) {
            *attr = conversion.type_attr(converted[&ty]);
        }
    }
    for region in &mut new.regions {
        *region = conversion.rw.take_blocks(*region);
    }
    conversion.rw.insert_before(op);
    let new = conversion.create(new);
    conversion.replace(op, &Values::from(conversion.results(new)));
    Some(Step { name: "omp", says: "the op stays, and gets LLVM's types" })
}
