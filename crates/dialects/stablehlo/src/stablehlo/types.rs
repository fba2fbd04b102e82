//! Tokens, futures and bounded sizes, and when two types may stand for each other.

use irlab_dialects_tosa::quant::Quantized;
use irlab_ir::*;
use irlab_syntax::Parser;
use irlab_syntax::rules::DIALECT_SYMBOL;

use crate::checker::*;

use super::checks::quantization;
use super::{BOUNDS_ATTR, FUTURE_TYPE};

pub fn unknown(p: &mut Parser) -> Result<Type> {
    let (start, mnemonic) = (p.here(), p.keyword()?);
    Err(p.fail(start, format!("unknown stablehlo type: {mnemonic}")))
}

pub fn check_future(p: &Parser, open: Span, params: &[Attr]) -> Result {
    match future_types(p.cx, params).find(|&ty| !p.cx.is_tensor(ty) || p.cx.rank(ty).is_none()) {
        Some(ty) => {
            let message = format!("future element type must be a ranked tensor, but got '{}'", p.cx.show(ty));
            Err(p.error(&DIALECT_SYMBOL, open, message))
        }
        None => Ok(()),
    }
}

/// What a future with these parameters will hold.
pub fn future_types<'a>(cx: &'a Context, params: &[Attr]) -> impl Iterator<Item = Type> + 'a {
    let types = params.first().and_then(|&types| cx.as_array(types)).unwrap_or_default();
    types.iter().filter_map(|&ty| cx.as_type(ty))
}

function_rule! {
    /// A bound is the most that a dynamic size can be, so that a compiler can set memory aside for it. There is an
    /// entry for each dimension, and it is `?` where the size is static or has no bound.
    BOUND_LIST = "stablehlo.bounds", "Bounds are listed for each dimension, and given only for dynamic ones",
    ("") "%i = builtin.unrealized_conversion_cast to tensor<2x?xf32, #stablehlo.bounds<" ["8" => "?, 8"] ">>"
}

pub fn check_bounds(p: &Parser, encoding: Attr, shape: &[i64], element: Type) -> Result {
    let Some(params) = p.cx.attr_params(encoding, BOUNDS_ATTR) else { return Ok(()) };
    let (bounds, rank) = (numbers(p.cx, params[0]), shape.len());
    let ty = p.cx.show(p.cx.tensor_type(shape, element));
    let message = match shape.iter().zip(&bounds).position(|(&size, &bound)| size != DYNAMIC && bound != DYNAMIC) {
        _ if bounds.len() != rank => {
            format!("Bounds length is {}, expected to be equal to rank({rank}) of the tensor '{ty}'", bounds.len())
        }
        Some(dim) => format!(
            "Static dimension {dim} cannot have a bound, use ShapedType::kDynamic to indicate a missing bound in \
            tensor '{ty}'"
        ),
        None => return Ok(()),
    };
    Err(p.error(&BOUND_LIST, p.here(), message))
}

pub fn future(cx: &Context, types: &[Type]) -> Type {
    cx.custom_type(FUTURE_TYPE, &[cx.array_attr(&types.iter().map(|&ty| cx.type_attr(ty)).collect::<Vec<_>>())])
}

pub fn is_hlo_float(cx: &Context, ty: Type) -> bool {
    cx.as_float_type(ty).is_some_and(|format| format.width() <= 64 && format.name() != "tf32")
}

pub fn has_one_bounded_size(cx: &Context, ty: Type) -> bool {
    let is_bounded = cx.tensor_encoding(ty).is_some_and(|encoding| cx.attr_params(encoding, BOUNDS_ATTR).is_some());
    is_bounded && cx.shape(ty).unwrap_or_default().iter().filter(|&&size| size == DYNAMIC).count() == 1
}

pub fn tuple_members(cx: &Context, ty: Type) -> Option<&[Type]> {
    match cx.type_kind(ty) {
        TypeKind::Tuple(members) => Some(members),
        _ => None,
    }
}

pub fn complex_part(cx: &Context, ty: Type) -> Option<Type> {
    match cx.type_kind(ty) {
        TypeKind::Complex(part) => Some(*part),
        _ => None,
    }
}

/// A size, and where that is dynamic, perhaps a bound.
#[derive(Clone, Copy)]
pub struct Dim {
    pub size: i64,
    pub bound: i64,
}

impl Dim {
    pub fn new(size: i64) -> Self {
        Self { size, bound: DYNAMIC }
    }

    /// The most that it can be, if that is known.
    pub fn limit(self) -> i64 {
        if self.size == DYNAMIC { self.bound } else { self.size }
    }

    fn exceeds(self, other: Self) -> bool {
        self.size != DYNAMIC && other.bound != DYNAMIC && self.size > other.bound
    }
}

impl Checker<'_, '_> {
    pub fn dims(&self, ty: Type) -> Vec<Dim> {
        let bounds = self.ir.tensor_encoding(ty).and_then(|encoding| self.ir.attr_params(encoding, BOUNDS_ATTR));
        let bounds = bounds.map(|params| numbers(self.ir, params[0])).unwrap_or_default();
        self.shape(ty).iter().zip(0..).map(|(&size, index)| Dim { size, bound: at(&bounds, index) }).collect()
    }

    pub fn bounded(&self, dims: &[Dim], element: Type) -> Type {
        let (sizes, bounds): (Vec<_>, Vec<_>) = dims.iter().map(|dim| (dim.size, dim.bound)).unzip();
        let is_bounded = bounds.iter().any(|&bound| bound != DYNAMIC);
        let encoding =
            is_bounded.then(|| self.ir.custom_attr(BOUNDS_ATTR, &[self.ir.int_array_attr(Type::I64, &bounds)]));
        self.ir.intern_type(TypeKind::Tensor { shape: Some(sizes.into()), element, encoding })
    }

    /// One result of this shape, with the first operand's elements.
    pub fn shaped(&self, sizes: &[i64]) -> Result<Types> {
        Ok(smallvec![self.ir.tensor_type(sizes, self.element(self.operand(0)))])
    }

    /// The same, with bounds.
    pub fn shaped_as(&self, dims: &[Dim]) -> Result<Types> {
        Ok(smallvec![self.bounded(dims, self.element(self.operand(0)))])
    }

    pub fn compatible_elements(&self, left: Type, right: Type) -> bool {
        let (left, right) = (self.element(left), self.element(right));
        left == right || quantization::differ_only_in_scales(self.ir, left, right)
    }

    /// Whether one value could have both types.
    pub fn compatible(&self, left: Type, right: Type) -> bool {
        if left == right {
            return true;
        }
        if let (Some(left), Some(right)) = (tuple_members(self.ir, left), tuple_members(self.ir, right)) {
            return self.all_compatible(left, right);
        }
        self.ir.compatible_shapes(left, right)
            && self.compatible_elements(left, right)
            && self
                .dims(left)
                .into_iter()
                .zip(self.dims(right))
                .all(|(left, right)| !left.exceeds(right) && !right.exceeds(left))
    }

    pub fn all_compatible(&self, left: &[Type], right: &[Type]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| self.compatible(left, right))
    }

    /// What follows for a dimension that is both of these.
    pub fn meet(&self, index: usize, left: Dim, right: Dim) -> Result<Dim> {
        let (first, second) = (left.size, right.size);
        ensure!(
            self,
            compatible_dims(first, second),
            "Mismatched dimension sizes {first} and {second} in dimension {index}"
        );
        let (size, bound) =
            (first.max(second), [left.bound, right.bound].into_iter().filter(|&bound| bound != DYNAMIC).min());
        let Some(bound) = bound else { return Ok(Dim::new(size)) };
        ensure!(self, size <= bound, "Mismatched dimension size {size} and bound {bound} in dimension {index}");
        Ok(if size == DYNAMIC { Dim { size, bound } } else { Dim::new(size) })
    }

    /// The type that says all that any of these say.
    pub fn most_specific(&self, types: &[Type]) -> Result<Type> {
        let first = types.first().copied().unwrap_or(Type::NONE);
        if types.iter().all(|&ty| ty == first) {
            return Ok(first);
        }
        let mut dims = self.dims(first);
        for &ty in types {
            for (index, (known, other)) in dims.iter_mut().zip(self.dims(ty)).enumerate() {
                *known = self.meet(index, *known, other)?;
            }
        }
        Ok(self.bounded(&dims, self.element(first)))
    }

    /// The type that says only what both say.
    pub fn least_specific(&self, left: Type, right: Type) -> Type {
        if left == right || !self.ir.is_tensor(left) {
            return left;
        }
        let join = |(left, right): (Dim, Dim)| match (left.limit(), right.limit()) {
            _ if left.size == right.size && left.size != DYNAMIC => left,
            (DYNAMIC, _) | (_, DYNAMIC) => Dim::new(DYNAMIC),
            (left, right) => Dim { size: DYNAMIC, bound: left.max(right) },
        };
        self.bounded(
            &self.dims(left).into_iter().zip(self.dims(right)).map(join).collect::<Vec<_>>(),
            self.element(left),
        )
    }

    pub fn is_float(&self, ty: Type) -> bool {
        self.ir.as_float_type(self.element(ty)).is_some()
    }

    /// The bits in an element.
    pub fn width(&self, ty: Type) -> i64 {
        if let Some(storage) = Quantized::of(self.ir, self.element(ty)).and_then(|quantized| quantized.storage) {
            return storage.width(self.ir).into();
        }
        let part = complex_part(self.ir, self.element(ty));
        i64::from(self.ir.bit_width(part.unwrap_or(self.element(ty))).unwrap_or(0)) << u8::from(part.is_some())
    }
}
