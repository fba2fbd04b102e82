//! Vectors, tensors and memrefs, seen as shapes of elements.

use crate::{Attr, AttrKind, Context, Type, TypeKind};

/// A size, stride or offset that is written `?`.
pub const DYNAMIC: i64 = i64::MIN;

pub fn compatible_dims(left: i64, right: i64) -> bool {
    left == right || left == DYNAMIC || right == DYNAMIC
}

impl Context {
    pub fn tensor_type(&self, shape: &[i64], element: Type) -> Type {
        self.intern_type(TypeKind::Tensor { shape: Some(shape.into()), element, encoding: None })
    }

    pub fn unranked_tensor_type(&self, element: Type) -> Type {
        self.intern_type(TypeKind::Tensor { shape: None, element, encoding: None })
    }

    pub fn vector_type(&self, shape: &[i64], element: Type) -> Type {
        self.intern_type(TypeKind::Vector { shape: shape.into(), scalable: vec![false; shape.len()].into(), element })
    }

    pub fn memref_type(&self, shape: Option<&[i64]>, element: Type, layout: Option<Attr>, space: Option<Attr>) -> Type {
        let is_identity =
            |&layout: &Attr| matches!(self.attr_kind(layout), AttrKind::AffineMap(map) if map.is_identity(self));
        let layout = layout.filter(|layout| !is_identity(layout));
        let space = space.filter(|&space| self.as_int(space) != Some(0));
        self.intern_type(TypeKind::MemRef { shape: shape.map(Into::into), element, layout, space })
    }

    pub fn is_vector(&self, ty: Type) -> bool {
        matches!(self.type_kind(ty), TypeKind::Vector { .. })
    }

    pub fn is_tensor(&self, ty: Type) -> bool {
        matches!(self.type_kind(ty), TypeKind::Tensor { .. })
    }

    pub fn is_memref(&self, ty: Type) -> bool {
        matches!(self.type_kind(ty), TypeKind::MemRef { .. })
    }

    #[inline]
    pub fn is_shaped(&self, ty: Type) -> bool {
        self.element_type(ty) != ty
    }

    pub fn is_scalable(&self, ty: Type) -> bool {
        matches!(self.type_kind(ty), TypeKind::Vector { scalable, .. } if scalable.contains(&true))
    }

    /// The element type of a shaped type. Any other type is its own element.
    #[inline]
    pub fn element_type(&self, ty: Type) -> Type {
        match self.type_kind(ty) {
            TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } => {
                *element
            }
            _ => ty,
        }
    }

    /// The sizes of a ranked type.
    #[inline]
    pub fn shape(&self, ty: Type) -> Option<&[i64]> {
        match self.type_kind(ty) {
            TypeKind::Vector { shape, .. } => Some(shape),
            TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape.as_deref(),
            _ => None,
        }
    }

    pub fn rank(&self, ty: Type) -> Option<usize> {
        self.shape(ty).map(<[_]>::len)
    }

    pub fn has_static_shape(&self, ty: Type) -> bool {
        self.shape(ty).is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// How many elements a static shape has, stopping at `u64::MAX`.
    pub fn element_count(&self, ty: Type) -> Option<u64> {
        self.shape(ty)?.iter().try_fold(1u64, |count, &size| Some(count.saturating_mul(size.try_into().ok()?)))
    }

    pub fn tensor_encoding(&self, ty: Type) -> Option<Attr> {
        match self.type_kind(ty) {
            TypeKind::Tensor { encoding, .. } => *encoding,
            _ => None,
        }
    }

    /// The same container with other elements. For a type that is not shaped, just `new_element`.
    pub fn with_element_type(&self, ty: Type, new_element: Type) -> Type {
        if !self.is_shaped(ty) {
            return new_element;
        }
        let mut kind = self.type_kind(ty).clone();
        if let TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } | TypeKind::MemRef { element, .. } =
            &mut kind
        {
            *element = new_element;
        }
        self.intern_type(kind)
    }

    /// Neither is shaped, or both are and nothing that is known of their sizes differs.
    pub fn compatible_shapes(&self, left: Type, right: Type) -> bool {
        match (self.shape(left), self.shape(right)) {
            (Some(left), Some(right)) => {
                left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| compatible_dims(left, right))
            }
            _ => self.is_shaped(left) == self.is_shaped(right),
        }
    }

    /// Whether one shape could stand for all of the types.
    pub fn all_compatible_shapes(&self, types: &[Type]) -> bool {
        let all_or_none = |test: &dyn Fn(Type) -> bool| types.iter().all(|&ty| test(ty) == test(types[0]));
        if !all_or_none(&|ty| self.is_shaped(ty)) || !all_or_none(&|ty| self.is_scalable(ty)) {
            return false;
        }
        let mut shapes = types.iter().filter_map(|&ty| self.shape(ty));
        let mut known = shapes.next().unwrap_or_default().to_vec();
        shapes.all(|shape| {
            shape.len() == known.len()
                && known.iter_mut().zip(shape).all(|(known, &size)| {
                    *known = if *known == DYNAMIC { size } else { *known };
                    compatible_dims(*known, size)
                })
        })
    }

    /// The one test of what a tensor may hold: numbers, vectors, and any type of a dialect.
    pub fn is_tensor_element(&self, ty: Type) -> bool {
        use TypeKind::*;
        matches!(
            self.type_kind(ty),
            Integer(..) | Index | Float(_) | Complex(_) | Vector { .. } | Custom(_) | Opaque(_)
        )
    }
}
