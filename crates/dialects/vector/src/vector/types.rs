//! Vector types, seen as dimensions that are fixed or scalable.

use std::fmt;

use irlab_dialects_memory::shared::Ints;
use irlab_ir::*;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Dim {
    pub size: i64,
    /// The real size is `size` times a number that the machine chooses.
    pub is_scalable: bool,
}

pub type Dims = SmallVec<[Dim; 4]>;

impl Dim {
    pub const ONE: Self = Self::fixed(1);

    pub const fn fixed(size: i64) -> Self {
        Self { size, is_scalable: false }
    }
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self { size: DYNAMIC, .. } => f.write_str("?"),
            Self { size, is_scalable: true } => write!(f, "[{size}]"),
            Self { size, .. } => write!(f, "{size}"),
        }
    }
}

/// A type that is not a vector counts as its own element, with no dimensions.
#[derive(Clone, Copy)]
pub struct Vector<'c> {
    pub ty: Type,
    pub shape: &'c [i64],
    pub scalable: &'c [bool],
    pub element: Type,
}

impl<'c> Vector<'c> {
    pub fn of_type(cx: &'c Context, ty: Type) -> Self {
        match cx.type_kind(ty) {
            TypeKind::Vector { shape, scalable, element } => Self { ty, shape, scalable, element: *element },
            _ => Self { ty, shape: &[], scalable: &[], element: ty },
        }
    }

    pub fn of(ir: &Ir<'c>, value: Value) -> Self {
        Self::of_type(ir.cx, ir.type_of(value))
    }

    pub fn operand(ir: &Ir<'c>, op: Op, index: usize) -> Self {
        Self::of(ir, ir.operand(op, index))
    }

    pub fn result(ir: &Ir<'c>, op: Op) -> Self {
        Self::of(ir, ir.result(op))
    }

    pub fn is_scalar(self) -> bool {
        self.ty == self.element
    }

    pub fn is_scalable(self) -> bool {
        self.scalable.contains(&true)
    }

    pub fn rank(self) -> usize {
        self.shape.len()
    }

    pub fn dim(self, index: usize) -> Dim {
        Dim { size: self.shape[index], is_scalable: self.scalable[index] }
    }

    pub fn dims(self) -> Dims {
        (0..self.rank()).map(|index| self.dim(index)).collect()
    }

    /// With a scalable dimension at its least size.
    pub fn count(self) -> i64 {
        product(self.shape)
    }

    /// The length of its last dimension.
    pub fn row_length(self) -> i64 {
        self.shape.last().copied().unwrap_or(1)
    }

    /// The type of what so many indices pick out: a vector of the other dimensions, or an element.
    pub fn indexed(self, cx: &Context, indices: usize) -> Type {
        if indices >= self.rank() { self.element } else { vector_type(cx, &self.dims()[indices..], self.element) }
    }

    pub fn mask_type(self, cx: &Context) -> Type {
        cx.with_element_type(self.ty, Type::I1)
    }
}

pub fn vector_type(cx: &Context, dims: &[Dim], element: Type) -> Type {
    let (shape, scalable) =
        (dims.iter().map(|dim| dim.size).collect(), dims.iter().map(|dim| dim.is_scalable).collect());
    cx.intern_type(TypeKind::Vector { shape, scalable, element })
}

pub fn product(sizes: &[i64]) -> i64 {
    sizes.iter().fold(1, |product, &size| product.saturating_mul(size))
}

/// The place of an index in row-major order.
pub fn flatten(shape: &[i64], index: &[i64]) -> i64 {
    let step = |flat: i64, (dim, &size): (usize, &i64)| {
        flat.saturating_mul(size).saturating_add(index.get(dim).copied().unwrap_or(0))
    };
    shape.iter().enumerate().fold(0, step)
}

pub fn unflatten(shape: &[i64], mut flat: i64) -> Ints {
    let mut index: Ints = smallvec![0; shape.len()];
    for (at, &size) in index.iter_mut().zip(shape).rev() {
        (*at, flat) = (flat % size, flat / size);
    }
    index
}

/// The dimension that a result of a map names, if it is nothing but that.
pub fn as_dim(cx: &Context, expr: AffineExpr) -> Option<usize> {
    if let AffineExprKind::Dim(dim) = cx.affine_kind(expr) { Some(dim as usize) } else { None }
}

/// The bits of a number. A dialect's own type, such as a pointer, counts as a machine word.
pub fn element_bits(cx: &Context, element: Type) -> i128 {
    match cx.type_kind(element) {
        TypeKind::Complex(part) => 2 * element_bits(cx, *part),
        _ => cx.bit_width(element).unwrap_or(64).into(),
    }
}

/// The bits in the last dimension.
pub fn row_bits(cx: &Context, vector: Vector) -> i128 {
    element_bits(cx, vector.element) * i128::from(vector.row_length())
}
