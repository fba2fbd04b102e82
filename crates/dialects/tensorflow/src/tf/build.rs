//! Making ops of `tf`.

use irlab_ir::*;
use irlab_passes::Rewriter;

use crate::tf;
use crate::tf_type::{broadcast_type, dtype};

pub trait Build<'c> {
    /// `value` itself, if it has that type.
    fn cast(&mut self, loc: Loc, value: Value, ty: Type) -> Value;
    fn constant(&mut self, loc: Loc, value: Attr) -> Value;
    fn ints(&mut self, loc: Loc, element: Type, shape: &[i64], values: &[i64]) -> Value;
    /// An elementwise op, whose type is the broadcast of its operands'.
    fn elementwise(&mut self, name: &str, loc: Loc, operands: &[Value]) -> Value;
    /// Describes an op that takes over from `op`, with its place, results, device and underscored attributes.
    fn successor_of(&self, op: Op, name: &str, operands: &[Value]) -> NewOp<'c>;
    /// Replaces `op` by such an op, if that can have its result.
    fn become_op(&mut self, op: Op, name: &str, operands: &[Value]) -> Option<()>;
}

impl<'c> Build<'c> for Rewriter<'_, 'c> {
    fn cast(&mut self, loc: Loc, value: Value, ty: Type) -> Value {
        if self.type_of(value) == ty {
            return value;
        }
        self.create_value(self.new_op(tf::CAST_OP, loc).operands(&[value]).results(&[ty]).with("Truncate", Attr::FALSE))
    }

    fn constant(&mut self, loc: Loc, value: Attr) -> Value {
        self.create_value(self.new_op(tf::CONST_OP, loc).results(self.attr_type(value).as_slice()).with("value", value))
    }

    fn ints(&mut self, loc: Loc, element: Type, shape: &[i64], values: &[i64]) -> Value {
        self.constant(loc, self.dense_ints_attr(self.tensor_type(shape, element), values))
    }

    fn elementwise(&mut self, name: &str, loc: Loc, operands: &[Value]) -> Value {
        let types = self.types_of(operands);
        let element = if name == tf::GREATER_OP { Type::I1 } else { dtype(self, types[types.len() - 1]) };
        let whole = types.iter().try_fold(types[0], |known, &ty| broadcast_type(self, known, ty));
        let ty =
            whole.map_or_else(|| self.unranked_tensor_type(element), |whole| self.with_element_type(whole, element));
        self.build(name, loc, operands, ty)
    }

    fn successor_of(&self, op: Op, name: &str, operands: &[Value]) -> NewOp<'c> {
        let mut new = self.new_op(name, self.loc(op)).operands(operands).results(self.result_types(op));
        for entry in self.all_attrs(op) {
            let name = self.cx.name_str(entry.name);
            if name == "device" || name.starts_with('_') {
                new.set_attr(name, entry.value);
            }
        }
        new
    }

    fn become_op(&mut self, op: Op, name: &str, operands: &[Value]) -> Option<()> {
        irlab_passes::ensure(self.result_types(op).first().is_none_or(|&result| accepts(self, name, result)))?;
        let new = with_shared_attrs(self, op, self.successor_of(op, name, operands));
        self.replace_with(op, new);
        Some(())
    }
}

/// Gives `new` each attribute that it shares with `op`, with the default spelt out.
pub fn with_shared_attrs<'c>(ir: &Ir<'c>, op: Op, mut new: NewOp<'c>) -> NewOp<'c> {
    for name in ir.schema(op).attrs.iter().map(|slot| &slot.name) {
        if let Some((slot, value)) = new.info.slot(name).zip(ir.attr_or_default(op, name)) {
            new.slots[slot] = Some(value);
        }
    }
    new
}

/// A tensor of rank 0 that holds `value` as this type of number.
pub fn scalar(cx: &Context, element: Type, value: i8) -> Option<Attr> {
    let number = |ty, value: i8| match cx.type_kind(ty) {
        TypeKind::Float(format) => Some(cx.float_attr(Float::from_f64(*format, value.into()))),
        TypeKind::Integer(..) => Some(cx.int_attr(ty, value.into())),
        _ => None,
    };
    let mut data = Vec::new();
    match cx.type_kind(element) {
        TypeKind::Complex(part) => {
            [number(*part, value)?, number(*part, 0)?].into_iter().for_each(|each| cx.pack(each, &mut data))
        }
        _ => cx.pack(number(element, value)?, &mut data),
    }
    Some(cx.dense_attr(cx.tensor_type(&[], element), data))
}

/// Whether an op of this name can have this result. Ops that look alike often take different element types.
pub fn accepts(cx: &Context, name: &str, result: Type) -> bool {
    let info = cx.op_info(name);
    let declared = info.schema.as_ref().and_then(|schema| schema.results.first());
    declared.zip(cx.dialect_of(info)).is_some_and(|(group, dialect)| group.constraint.test.accepts(cx, dialect, result))
}
