//! Constants and arithmetic on single numbers.

use irlab_dialects_core::arith;
use irlab_dialects_core::arith::fold::new_constant;
use irlab_dialects_memory::shared::build::{dense_element, materialize_element};
use irlab_dialects_vector::complex;
use irlab_ir::*;
use irlab_passes::ensure;

use super::Builder;

impl Builder<'_, '_, '_, '_> {
    pub fn constant(&mut self, value: Attr, ty: Type) -> Value {
        let new = new_constant(self, value, ty, self.loc);
        self.conversion.rw.create_value(new)
    }

    /// The type may also be a vector, or a tensor with a static shape.
    pub fn int(&mut self, ty: Type, value: i64) -> Value {
        self.constant(irlab_passes::uniform_int_attr(self, ty, value).expect("a type of integers"), ty)
    }

    pub fn index(&mut self, value: i64) -> Value {
        self.int(Type::INDEX, value)
    }

    /// An integer of any width, which wraps.
    pub fn wide_int(&mut self, ty: Type, value: IBig) -> Value {
        self.constant(self.ap_int_attr(ty, ApInt::new(self.width(ty), value)), ty)
    }

    /// The least and the greatest integer of a type.
    pub fn int_range(&self, ty: Type, is_unsigned: bool) -> [IBig; 2] {
        let count = IBig::ONE << self.width(ty) as usize;
        let least = if is_unsigned { IBig::ZERO } else { -(&count / IBig::from(2)) };
        [least.clone(), least + count - IBig::ONE]
    }

    /// A number of an integer, float or complex type.
    pub fn number(&mut self, ty: Type, value: f64) -> Value {
        let cx = self.cx;
        let float = |format, value| cx.float_attr(Float::from_f64(format, value));
        match (cx.as_float_type(ty), self.complex_part(ty).and_then(|part| cx.as_float_type(part))) {
            (Some(format), _) => self.constant(float(format, value), ty),
            (_, Some(format)) => {
                let parts = cx.array_attr(&[float(format, value), float(format, 0.0)]);
                self.value(self.start(complex::CONSTANT_OP).with("value", parts), ty)
            }
            _ => self.int(ty, value as i64),
        }
    }

    /// The one element that a constant tensor repeats.
    pub fn splat_of(&self, tensor: Value) -> Option<Attr> {
        let data = irlab_passes::constant(self, tensor)?;
        ensure(self.element_count(self.type_of(tensor))? > 0)?;
        dense_element(self, data, None)
    }

    pub fn splat_as_scalar(&mut self, tensor: Value) -> Option<Value> {
        let new = materialize_element(self, self.splat_of(tensor)?, self.element_of(tensor), self.loc)?;
        Some(self.conversion.rw.create_value(new))
    }

    pub fn width(&self, ty: Type) -> u32 {
        arith::fold::element_width(self, ty)
    }

    pub fn is_float(&self, ty: Type) -> bool {
        self.as_float_type(ty).is_some()
    }

    pub fn complex_part(&self, ty: Type) -> Option<Type> {
        if let TypeKind::Complex(part) = *self.type_kind(ty) { Some(part) } else { None }
    }

    pub fn unary(&mut self, name: &str, operand: Value) -> Value {
        self.build(name, &[operand], self.type_of(operand))
    }

    pub fn binary(&mut self, name: &str, left: Value, right: Value) -> Value {
        self.build(name, &[left, right], self.type_of(left))
    }

    /// `left`, combined with a new constant of its type.
    pub fn binary_with(&mut self, name: &str, left: Value, right: i64) -> Value {
        let right = self.int(self.type_of(left), right);
        self.binary(name, left, right)
    }

    /// The names are for integers, floats and complex numbers.
    fn arithmetic(&mut self, names: [&str; 3], left: Value, right: Value) -> Value {
        let name = match self.type_kind(self.type_of(left)) {
            TypeKind::Float(_) => names[1],
            TypeKind::Complex(_) => names[2],
            _ => names[0],
        };
        self.binary(name, left, right)
    }

    pub fn add(&mut self, left: Value, right: Value) -> Value {
        let of_integers = if self.type_of(left) == Type::I1 { arith::ORI_OP } else { arith::ADDI_OP };
        self.arithmetic([of_integers, arith::ADDF_OP, complex::ADD_OP], left, right)
    }

    pub fn sub(&mut self, left: Value, right: Value) -> Value {
        self.arithmetic([arith::SUBI_OP, arith::SUBF_OP, complex::SUB_OP], left, right)
    }

    pub fn mul(&mut self, left: Value, right: Value) -> Value {
        self.arithmetic([arith::MULI_OP, arith::MULF_OP, complex::MUL_OP], left, right)
    }

    /// Of floats, or of signed integers.
    pub fn div(&mut self, left: Value, right: Value) -> Value {
        self.arithmetic([arith::DIVSI_OP, arith::DIVF_OP, complex::DIV_OP], left, right)
    }

    /// The greater or the lesser of two real numbers.
    pub fn extreme(&mut self, is_max: bool, is_unsigned: bool, left: Value, right: Value) -> Value {
        let names = match self.is_float(self.type_of(left)) {
            true => [arith::MINIMUMF_OP, arith::MAXIMUMF_OP],
            false if is_unsigned => [arith::MINUI_OP, arith::MAXUI_OP],
            false => [arith::MINSI_OP, arith::MAXSI_OP],
        };
        self.binary(names[usize::from(is_max)], left, right)
    }

    /// The predicate is spelt as `arith.cmpi` or `arith.cmpf` spells it.
    pub fn compare(&mut self, predicate: &str, left: Value, right: Value) -> Value {
        let ty = self.type_of(left);
        let (name, kind) = match self.is_float(ty) {
            true => (arith::CMPF_OP, "arith.CmpFPredicate"),
            false => (arith::CMPI_OP, "arith.CmpIPredicate"),
        };
        let kind = self.enum_named(kind).expect("arith defines it");
        let predicate = self.enum_attr(kind, self.enum_schema(kind).value_of(predicate).expect("a predicate"));
        let new = self.start(name).operands(&[left, right]).with("predicate", predicate);
        self.value(new, if self.is_shaped(ty) { self.with_element_type(ty, Type::I1) } else { Type::I1 })
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.build(arith::SELECT_OP, &[condition, if_true, if_false], self.type_of(if_true))
    }

    /// Between an integer and an index.
    pub fn index_cast(&mut self, value: Value, to: Type) -> Value {
        if self.type_of(value) == to { value } else { self.build(arith::INDEX_CAST_OP, &[value], to) }
    }

    /// An integer at another width.
    pub fn resize(&mut self, value: Value, to: Type, is_unsigned: bool) -> Value {
        let name = match self.width(self.type_of(value)).cmp(&self.width(to)) {
            std::cmp::Ordering::Equal => return value,
            std::cmp::Ordering::Greater => arith::TRUNCI_OP,
            std::cmp::Ordering::Less if is_unsigned => arith::EXTUI_OP,
            std::cmp::Ordering::Less => arith::EXTSI_OP,
        };
        self.build(name, &[value], to)
    }

    /// Converts between any two signless types of numbers. The flags say whether each stands for unsigned integers.
    pub fn convert(&mut self, value: Value, to: Type, [from_unsigned, to_unsigned]: [bool; 2]) -> Value {
        let from = self.type_of(value);
        if from == to {
            return value;
        } else if let Some(part) = self.complex_part(to) {
            return self.convert_to_complex(value, to, part, from_unsigned);
        } else if let Some(part) = self.complex_part(from) {
            let real = self.build(complex::RE_OP, &[value], part);
            return self.convert(real, to, [false, to_unsigned]);
        } else if to == Type::I1 {
            let zero = self.number(from, 0.0);
            return self.compare(if self.is_float(from) { "une" } else { "ne" }, value, zero);
        }
        let name = match (self.is_float(from), self.is_float(to)) {
            (false, false) if from == Type::INDEX || to == Type::INDEX => arith::INDEX_CAST_OP,
            (false, false) => return self.resize(value, to, from_unsigned),
            (false, true) if from_unsigned => arith::UITOFP_OP,
            (false, true) => arith::SITOFP_OP,
            (true, false) if to_unsigned => arith::FPTOUI_OP,
            (true, false) => arith::FPTOSI_OP,
            (true, true) if self.width(from) < self.width(to) => arith::EXTF_OP,
            (true, true) if self.width(from) > self.width(to) => arith::TRUNCF_OP,
            (true, true) => {
                let wide = self.build(arith::EXTF_OP, &[value], Type::F32);
                return self.build(arith::TRUNCF_OP, &[wide], to);
            }
        };
        self.build(name, &[value], to)
    }

    fn convert_to_complex(&mut self, value: Value, to: Type, part: Type, is_unsigned: bool) -> Value {
        let parts = match self.complex_part(self.type_of(value)) {
            Some(from) => [complex::RE_OP, complex::IM_OP].map(|name| {
                let each = self.build(name, &[value], from);
                self.convert(each, part, [false; 2])
            }),
            None => [self.convert(value, part, [is_unsigned, false]), self.number(part, 0.0)],
        };
        self.build(complex::CREATE_OP, &parts, to)
    }
}
