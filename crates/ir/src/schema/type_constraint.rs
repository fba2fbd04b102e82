use serde::{Deserialize, Serialize};

use super::{HookIndex, Literal, Term};
use crate::condition::{self, Datum};
use crate::hooks::TestType;
use crate::{Context, Dialect, Signedness, Type, TypeKind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypeConstraint {
    /// What follows "must be" in the error.
    pub summary: String,
    pub test: TypeTest,
}

impl Default for TypeConstraint {
    fn default() -> Self {
        Self { summary: String::new(), test: TypeTest::Class(TypeClass::Any) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TypeTest {
    Class(TypeClass),
    Exactly(Literal),
    /// A container of this class whose elements pass the test.
    Of(TypeClass, Box<TypeTest>),
    /// An integer or a float of this many bits.
    Width(u32),
    /// A ranked type with at least and at most this many dimensions.
    Rank(u32, u32),
    /// A dialect's type, by a name such as `tf_type.resource`.
    Custom(String),
    /// A dialect's type that has this interface.
    Implements(String),
    /// A condition on [`Term::Subject`].
    Holds(Box<Term>),
    /// Any type passes. A format reads the type as one that passes the inner test, and else says that it expected this.
    ReadAs(Box<TypeTest>, Option<String>),
    /// Any type passes. A format that leaves the type out means this one.
    Buildable(Literal),
    Hook(HookIndex),
    Not(Box<TypeTest>),
    AnyOf(Vec<TypeTest>),
    AllOf(Vec<TypeTest>),
}

/// Definitions spell these names, in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeClass {
    Any,
    Integer,
    Signless,
    Signed,
    Unsigned,
    Float,
    Function,
    Complex,
    /// Its elements are those of its nested tuples too.
    Tuple,
    Vector,
    Tensor,
    Memref,
    Shaped,
    Ranked,
    StaticShape,
}

impl TypeClass {
    #[inline]
    fn contains(self, cx: &Context, ty: Type) -> bool {
        let kind = cx.type_kind(ty);
        match self {
            Self::Any => true,
            Self::Integer => matches!(kind, TypeKind::Integer(..)),
            Self::Signless => matches!(kind, TypeKind::Integer(_, Signedness::Signless)),
            Self::Signed => matches!(kind, TypeKind::Integer(_, Signedness::Signed)),
            Self::Unsigned => matches!(kind, TypeKind::Integer(_, Signedness::Unsigned)),
            Self::Float => matches!(kind, TypeKind::Float(_)),
            Self::Function => matches!(kind, TypeKind::Function(_)),
            Self::Complex => matches!(kind, TypeKind::Complex(_)),
            Self::Tuple => matches!(kind, TypeKind::Tuple(_)),
            Self::Vector => matches!(kind, TypeKind::Vector { .. }),
            Self::Tensor => matches!(kind, TypeKind::Tensor { .. }),
            Self::Memref => matches!(kind, TypeKind::MemRef { .. }),
            Self::Shaped => cx.is_shaped(ty),
            Self::Ranked => cx.shape(ty).is_some(),
            Self::StaticShape => cx.has_static_shape(ty),
        }
    }
}

impl TypeTest {
    /// `dialect` is the one whose definition holds the test.
    pub fn accepts(&self, cx: &Context, dialect: &Dialect, ty: Type) -> bool {
        match self {
            Self::Class(class) => class.contains(cx, ty),
            Self::Exactly(literal) => literal.ty(cx) == ty,
            Self::Of(class, _) if !class.contains(cx, ty) => false,
            Self::Of(_, test) => match cx.type_kind(ty) {
                TypeKind::Complex(element) => test.accepts(cx, dialect, *element),
                TypeKind::Tuple(elements) => elements.iter().all(|&element| match cx.type_kind(element) {
                    TypeKind::Tuple(_) => self.accepts(cx, dialect, element),
                    _ => test.accepts(cx, dialect, element),
                }),
                _ => test.accepts(cx, dialect, cx.element_type(ty)),
            },
            Self::Width(width) => ty != Type::INDEX && cx.bit_width(ty) == Some(*width),
            Self::Rank(least, most) => cx.rank(ty).is_some_and(|rank| (*least..=*most).contains(&(rank as u32))),
            Self::Custom(name) => match cx.type_kind(ty) {
                TypeKind::Custom(custom) => cx.custom_schema(custom.id).name == *name,
                TypeKind::Opaque(opaque) => {
                    name.split_once('.') == Some((cx.name_str(opaque.dialect), opaque.mnemonic(cx)))
                }
                _ => false,
            },
            Self::ReadAs(..) | Self::Buildable(_) => true,
            Self::Implements(name) => cx.might_implement(ty, name),
            Self::Holds(term) => condition::holds_for(cx, dialect, term, Datum::Type(ty)),
            Self::Hook(index) => dialect.hook_at::<TestType>(*index).0(cx, ty),
            Self::Not(test) => !test.accepts(cx, dialect, ty),
            Self::AnyOf(tests) => tests.iter().any(|test| test.accepts(cx, dialect, ty)),
            Self::AllOf(tests) => tests.iter().all(|test| test.accepts(cx, dialect, ty)),
        }
    }

    /// The only type that passes, if the test names one.
    pub fn only_type(&self) -> Option<&Literal> {
        match self {
            Self::Exactly(literal) | Self::Buildable(literal) => Some(literal),
            Self::AllOf(tests) => tests.iter().find_map(Self::only_type),
            _ => None,
        }
    }

    /// The name of the one kind of a dialect's types that passes, if the test starts with it.
    pub fn only_custom(&self) -> Option<&str> {
        match self {
            Self::Custom(name) => Some(name),
            Self::ReadAs(test, _) => test.only_custom(),
            Self::AllOf(tests) => tests.first()?.only_custom(),
            _ => None,
        }
    }
}
