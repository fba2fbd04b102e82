use crate::store::id::id;
use crate::{Attr, Context, Custom, FloatFormat, Id, Opaque, SmallVec};

id!(
    /// An interned type: equal types have equal ids.
    Type
);

pub type Types = SmallVec<[Type; 4]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum TypeKind {
    /// The type of a value whose definition could not be read.
    Unknown,
    None,
    Index,
    Integer(u32, Signedness),
    Float(FloatFormat),
    Complex(Type),
    Tuple(Box<[Type]>),
    Function(Signature),
    Vector {
        shape: Box<[i64]>,
        scalable: Box<[bool]>,
        element: Type,
    },
    /// The shape is missing for an unranked one.
    Tensor {
        shape: Option<Box<[i64]>>,
        element: Type,
        encoding: Option<Attr>,
    },
    /// The identity layout and the default memory space are always `None`.
    MemRef {
        shape: Option<Box<[i64]>>,
        element: Type,
        layout: Option<Attr>,
        space: Option<Attr>,
    },
    Custom(Custom),
    Opaque(Opaque),
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Signature {
    pub inputs: Box<[Type]>,
    pub results: Box<[Type]>,
}

const FIXED_WIDTHS: [u32; 5] = [1, 8, 16, 32, 64];

/// These ids are the same in every context.
impl Type {
    pub const UNKNOWN: Self = Self::at(0);
    pub const NONE: Self = Self::at(1);
    pub const INDEX: Self = Self::at(2);
    pub const I1: Self = Self::at(3);
    pub const I8: Self = Self::at(4);
    pub const I16: Self = Self::at(5);
    pub const I32: Self = Self::at(6);
    pub const I64: Self = Self::at(7);
    pub const F32: Self = Self::float(FloatFormat::F32);
    pub const F64: Self = Self::float(FloatFormat::F64);

    pub const fn float(format: FloatFormat) -> Self {
        Self::at(8 + format as usize)
    }
}

impl Context {
    pub(crate) fn intern_fixed_types(&self) {
        let integers = FIXED_WIDTHS.map(|width| TypeKind::Integer(width, Signedness::Signless));
        let first = [TypeKind::Unknown, TypeKind::None, TypeKind::Index];
        for kind in first.into_iter().chain(integers).chain(FloatFormat::all().map(TypeKind::Float)) {
            self.intern_type(kind);
        }
    }

    pub fn intern_type(&self, kind: TypeKind) -> Type {
        if kind.alias_name().is_some() {
            self.note_aliasable();
        }
        match &kind {
            TypeKind::Opaque(_) => self.note_opaque(),
            TypeKind::Custom(custom) if !self.custom_schema(custom.id).gaps.is_empty() => self.note_gaps(),
            _ => {}
        }
        Type::at(self.types.intern(kind))
    }

    #[inline]
    pub fn type_kind(&self, ty: Type) -> &TypeKind {
        self.types.get(ty.index())
    }

    /// The signless integer type.
    #[inline]
    pub fn int_type(&self, width: u32) -> Type {
        match FIXED_WIDTHS.iter().position(|&fixed| fixed == width) {
            Some(position) => Type::at(Type::I1.index() + position),
            None => self.intern_type(TypeKind::Integer(width, Signedness::Signless)),
        }
    }

    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        self.intern_type(TypeKind::Function(Signature { inputs: inputs.into(), results: results.into() }))
    }

    pub fn as_function(&self, ty: Type) -> Option<&Signature> {
        match self.type_kind(ty) {
            TypeKind::Function(signature) => Some(signature),
            _ => None,
        }
    }

    pub fn as_float_type(&self, ty: Type) -> Option<FloatFormat> {
        match self.type_kind(ty) {
            TypeKind::Float(format) => Some(*format),
            _ => None,
        }
    }

    /// The signedness of an integer type.
    pub fn signedness(&self, ty: Type) -> Option<Signedness> {
        match self.type_kind(ty) {
            TypeKind::Integer(_, signedness) => Some(*signedness),
            _ => None,
        }
    }

    pub fn signless_width(&self, ty: Type) -> Option<u32> {
        match self.type_kind(ty) {
            TypeKind::Integer(width, Signedness::Signless) => Some(*width),
            _ => None,
        }
    }

    pub fn is_int_or_index(&self, ty: Type) -> bool {
        matches!(self.type_kind(ty), TypeKind::Integer(..) | TypeKind::Index)
    }

    /// The width of an integer or a float. Constants of `index` have 64 bits.
    #[inline]
    pub fn bit_width(&self, ty: Type) -> Option<u32> {
        match self.type_kind(ty) {
            TypeKind::Integer(width, _) => Some(*width),
            TypeKind::Index => Some(64),
            TypeKind::Float(format) => Some(format.width()),
            _ => None,
        }
    }
}

impl TypeKind {
    /// What the type's alias is named after, if it prints as one.
    pub fn alias_name(&self) -> Option<&'static str> {
        matches!(self, Self::Tuple(elements) if elements.len() > 16).then_some("tuple")
    }
}
