//! What a term of a rule stands for, so that a condition compares like with like.

use irlab_ir::schema::{AttrClass, AttrTest};

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Truth,
    Number,
    Text,
    Type,
    /// Of a dialect.
    Attr,
    Numbers,
    Texts,
    Types,
    /// An operand, a result, a region, or an attribute that a rule cannot look into.
    Part,
}

impl Sort {
    pub fn described(self) -> &'static str {
        match self {
            Self::Truth => "a condition",
            Self::Number => "a number",
            Self::Text => "a string",
            Self::Type => "a type",
            Self::Attr => "an attribute",
            Self::Numbers => "a list of numbers",
            Self::Texts => "a list of strings",
            Self::Types => "a list of types",
            Self::Part => "a part of the op",
        }
    }

    const LISTS: [(Self, Self); 3] =
        [(Self::Number, Self::Numbers), (Self::Text, Self::Texts), (Self::Type, Self::Types)];

    pub fn list(self) -> Option<Self> {
        Self::LISTS.iter().find(|pair| pair.0 == self).map(|pair| pair.1)
    }

    pub fn item(self) -> Option<Self> {
        Self::LISTS.iter().find(|pair| pair.1 == self).map(|pair| pair.0)
    }

    pub fn of_attr(test: &AttrTest) -> Self {
        match test.base() {
            AttrTest::Class(class) | AttrTest::Typed(class, _) => match class {
                AttrClass::Unit | AttrClass::Bool => Self::Truth,
                AttrClass::Integer | AttrClass::Float => Self::Number,
                AttrClass::String | AttrClass::SymbolName => Self::Text,
                AttrClass::Type => Self::Type,
                AttrClass::Array | AttrClass::DenseArray => Self::Numbers,
                _ => Self::Part,
            },
            AttrTest::OneOfStrings(_) | AttrTest::Enum(_) => Self::Text,
            AttrTest::ArrayOf(item) => Self::of_attr(item).list().unwrap_or(Self::Numbers),
            AttrTest::Custom(_) | AttrTest::Implements(_) => Self::Attr,
            _ => Self::Part,
        }
    }
}
