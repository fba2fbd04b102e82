use super::{AttrClass, AttrTest, EnumAttrSyntax, EnumStorage};
use crate::{Context, EnumId, Type};

/// How a format writes an attribute. It leaves out whatever the attribute's constraint already says.
#[derive(Clone, Copy)]
pub enum AttrForm<'c> {
    Whole,
    /// Nothing at all: the optional group around it says that it is there.
    Flag,
    /// Without `: type`.
    Untyped(Type),
    SymbolName,
    /// The case of an enum that is stored as an integer.
    Keyword(EnumId),
    /// A dense array of this element type, as `[1, 2]`.
    Numbers(Type),
    /// Without `#dialect.mnemonic`.
    EnumBody(EnumId, &'c EnumAttrSyntax),
    CustomBody(&'c str),
}

impl<'c> AttrForm<'c> {
    #[inline]
    pub fn of(cx: &'c Context, test: &'c AttrTest) -> Self {
        match test.base() {
            AttrTest::Class(AttrClass::Unit) => Self::Flag,
            AttrTest::Class(AttrClass::Bool) => Self::Untyped(Type::I1),
            AttrTest::Class(AttrClass::SymbolName) => Self::SymbolName,
            AttrTest::Class(AttrClass::String) | AttrTest::OneOfStrings(_) => Self::Untyped(Type::NONE),
            AttrTest::Typed(class, test) => match (class, test.only_type()) {
                (AttrClass::Integer | AttrClass::Float, Some(ty)) => Self::Untyped(ty.ty(cx)),
                (AttrClass::DenseArray, Some(element)) => Self::Numbers(element.ty(cx)),
                _ => Self::Whole,
            },
            AttrTest::Enum(named) => match &cx.enum_schema(named.id(cx)).storage {
                EnumStorage::Integer(_) => Self::Keyword(named.id(cx)),
                EnumStorage::Attribute(syntax) => Self::EnumBody(named.id(cx), syntax),
            },
            AttrTest::Custom(name) => Self::CustomBody(name),
            _ => Self::Whole,
        }
    }
}
