use serde::{Deserialize, Serialize};

use super::{EnumRef, EnumStorage, HookIndex, Term, TypeTest};
use crate::condition::{self, Datum};
use crate::hooks::TestAttr;
use crate::{Attr, AttrKind, Context, Dialect};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AttrConstraint {
    /// What follows "failed to satisfy constraint:" in the error.
    pub summary: String,
    pub test: AttrTest,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum AttrTest {
    Class(AttrClass),
    /// An attribute of this class whose type passes the test: for a type attribute the type that it
    /// holds, and for a dense array its element type.
    Typed(AttrClass, TypeTest),
    ArrayOf(Box<AttrTest>),
    OneOfStrings(Vec<String>),
    Enum(EnumRef),
    /// A dialect's attribute, by a name such as `ub.poison`.
    Custom(String),
    /// Bounds on an integer, or on each integer of a dense array.
    Between(i64, i64),
    /// Bounds on the length of an array.
    Count(u32, u32),
    /// A dialect's attribute that has this interface.
    Implements(String),
    /// A condition on [`Term::Subject`].
    Holds(Box<Term>),
    Hook(HookIndex),
    AnyOf(Vec<AttrTest>),
    /// The first test decides how the attribute is stored and written.
    AllOf(Vec<AttrTest>),
}

/// Definitions spell these names, in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AttrClass {
    Any,
    Unit,
    Bool,
    Integer,
    Float,
    String,
    /// A string that a format writes as `@name`.
    SymbolName,
    SymbolRef,
    FlatSymbolRef,
    Type,
    Array,
    Dictionary,
    DenseArray,
    /// Dense, sparse or resource data.
    Elements,
    DenseElements,
    DenseIntElements,
    AffineMap,
    IntegerSet,
    Location,
    /// Any attribute that has a type.
    Typed,
}

impl AttrClass {
    fn contains(self, cx: &Context, attr: Attr) -> bool {
        use AttrKind as Kind;
        let kind = cx.attr_kind(attr);
        match self {
            Self::Any => true,
            Self::Unit => attr == Attr::UNIT,
            Self::Bool => cx.as_bool(attr).is_some(),
            Self::Integer => matches!(kind, Kind::Integer(..)),
            Self::Float => matches!(kind, Kind::Float(..)),
            Self::String | Self::SymbolName => matches!(kind, Kind::String(..)),
            Self::SymbolRef => matches!(kind, Kind::SymbolRef(..)),
            Self::FlatSymbolRef => cx.as_flat_symbol(attr).is_some(),
            Self::Type => matches!(kind, Kind::Type(_)),
            Self::Array => matches!(kind, Kind::Array(_)),
            Self::Dictionary => matches!(kind, Kind::Dictionary(_)),
            Self::DenseArray => matches!(kind, Kind::DenseArray(_)),
            Self::Elements => {
                matches!(kind, Kind::Dense(_) | Kind::DenseStrings(..) | Kind::Sparse { .. } | Kind::DenseResource(..))
            }
            Self::DenseElements => matches!(kind, Kind::Dense(_) | Kind::DenseStrings(..)),
            Self::DenseIntElements => {
                matches!(kind, Kind::Dense(dense) if cx.is_int_or_index(cx.element_type(dense.ty)))
            }
            Self::AffineMap => matches!(kind, Kind::AffineMap(_)),
            Self::IntegerSet => matches!(kind, Kind::IntegerSet(_)),
            Self::Location => matches!(kind, Kind::Location(_)),
            Self::Typed => cx.attr_type(attr).is_some(),
        }
    }
}

impl AttrTest {
    /// `dialect` is the one whose definition holds the test.
    pub fn accepts(&self, cx: &Context, dialect: &Dialect, attr: Attr) -> bool {
        let kind = cx.attr_kind(attr);
        match self {
            Self::Class(class) => class.contains(cx, attr),
            Self::Typed(class, test) => {
                let ty = match kind {
                    AttrKind::Type(ty) if *class == AttrClass::Type => Some(*ty),
                    AttrKind::DenseArray(array) => Some(array.element),
                    _ => cx.attr_type(attr),
                };
                class.contains(cx, attr) && ty.is_some_and(|ty| test.accepts(cx, dialect, ty))
            }
            Self::ArrayOf(test) => {
                cx.as_array(attr).is_some_and(|items| items.iter().all(|&item| test.accepts(cx, dialect, item)))
            }
            Self::OneOfStrings(cases) => cx.as_str(attr).is_some_and(|text| cases.iter().any(|case| case == text)),
            Self::Enum(wanted) => match kind {
                AttrKind::Enum(id, _) => *id == wanted.id(cx),
                AttrKind::Integer(ty, value) => {
                    let schema = cx.enum_schema(wanted.id(cx));
                    matches!(schema.storage, EnumStorage::Integer(width) if cx.signless_width(*ty) == Some(width))
                        && value.to_u64().is_some_and(|value| schema.has_value(value))
                }
                _ => false,
            },
            Self::Custom(name) => cx.is_attr_named(attr, name),
            Self::Implements(name) => match cx.attr_definition(attr) {
                Some(schema) => schema.interfaces.contains(name),
                None => cx.is_foreign_attr(attr),
            },
            Self::Holds(term) => condition::holds_for(cx, dialect, term, Datum::Attr(attr)),
            Self::Between(least, most) => match kind {
                AttrKind::DenseArray(array) => array.ints().all(|value| (*least..=*most).contains(&value)),
                _ => cx.as_int(attr).is_some_and(|value| (*least..=*most).contains(&value)),
            },
            Self::Count(least, most) => {
                let count = cx.as_array(attr).map(<[_]>::len).or(cx.as_dense_array(attr).map(|array| array.len()));
                count.is_some_and(|count| (*least..=*most).contains(&(count as u32)))
            }
            Self::Hook(index) => dialect.hook_at::<TestAttr>(*index).0(cx, attr),
            Self::AnyOf(tests) => tests.iter().any(|test| test.accepts(cx, dialect, attr)),
            Self::AllOf(tests) => tests.iter().all(|test| test.accepts(cx, dialect, attr)),
        }
    }

    /// The test that decides how the attribute is stored and written.
    pub fn base(&self) -> &Self {
        match self {
            Self::AllOf(tests) => tests[0].base(),
            _ => self,
        }
    }

    /// Whether MLIR's property could hold `attr` at all. It checks this much while it parses.
    pub fn can_store(&self, cx: &Context, dialect: &Dialect, attr: Attr) -> bool {
        match self.base() {
            Self::Typed(class, _) if *class != AttrClass::DenseArray => class.contains(cx, attr),
            Self::ArrayOf(_) => AttrClass::Array.contains(cx, attr),
            Self::OneOfStrings(_) => AttrClass::String.contains(cx, attr),
            Self::AnyOf(_) | Self::Holds(_) => true,
            base => base.accepts(cx, dialect, attr),
        }
    }
}
