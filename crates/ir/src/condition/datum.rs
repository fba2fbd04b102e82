use crate::schema::{AttrClass, AttrTest};
use crate::*;

/// The value of a term.
#[derive(Clone, Debug)]
pub enum Datum {
    /// A dynamic size, or an optional part that is left out. It might be anything, so it breaks no rule.
    Unknown,
    /// Such as the third size of a matrix. It equals nothing.
    Missing,
    Truth(bool),
    Number(i64),
    Real(f64),
    Text(String),
    Type(Type),
    Attr(Attr),
    List(Vec<Datum>),
}

impl Datum {
    pub fn of_type(ty: Type) -> Self {
        if ty == Type::UNKNOWN { Self::Unknown } else { Self::Type(ty) }
    }

    pub(super) fn of_types(types: &[Type]) -> Self {
        Self::List(types.iter().copied().map(Self::of_type).collect())
    }

    pub(super) fn of_size(size: i64) -> Self {
        if size == DYNAMIC { Self::Unknown } else { Self::Number(size) }
    }

    /// What an attribute holds, where its constraint says how to read it.
    pub fn of_declared(cx: &Context, test: &AttrTest, attr: Attr) -> Self {
        match test.base() {
            _ if attr == Attr::ABSENT => Self::Unknown,
            AttrTest::Class(AttrClass::Bool) => cx.as_bool(attr).map_or(Self::Unknown, Self::Truth),
            AttrTest::Enum(named) => {
                let Some(value) = cx.as_enum(attr) else { return Self::Unknown };
                let mut case = String::new();
                cx.enum_schema(named.id(cx)).write(value, &mut case);
                Self::Text(case)
            }
            _ => Self::content(cx, attr),
        }
    }

    pub fn content(cx: &Context, attr: Attr) -> Self {
        match cx.attr_kind(attr) {
            AttrKind::Integer(..) => cx.as_int(attr).map_or(Self::Missing, Self::of_size),
            AttrKind::Float(value) => Self::Real(value.to_f64()),
            AttrKind::String(..) => cx.as_str(attr).map_or(Self::Missing, |text| Self::Text(text.into())),
            AttrKind::Type(ty) => Self::of_type(*ty),
            AttrKind::Array(items) => Self::List(items.iter().map(|&item| Self::content(cx, item)).collect()),
            AttrKind::DenseArray(array) if cx.is_int_or_index(array.element) => {
                Self::List(array.ints().map(Self::of_size).collect())
            }
            AttrKind::DenseArray(array) => Self::List(vec![Self::Missing; array.len()]),
            _ => Self::Attr(attr),
        }
    }

    /// An array attribute as a list of attributes. Anything else stays as it is.
    pub(super) fn items(self, cx: &Context) -> Self {
        let Self::Attr(attr) = self else { return self };
        match cx.as_array(attr) {
            Some(items) => Self::List(items.iter().copied().map(Self::Attr).collect()),
            None => Self::content(cx, attr),
        }
    }

    pub(super) fn param(self, cx: &Context, name: &str) -> Self {
        let custom = match self {
            Self::Type(ty) if let TypeKind::Custom(custom) = cx.type_kind(ty) => custom,
            Self::Attr(attr) if let AttrKind::Custom(custom) = cx.attr_kind(attr) => custom,
            Self::Type(ty) if matches!(cx.type_kind(ty), TypeKind::Opaque(_)) => return Self::Unknown,
            Self::Attr(attr) if matches!(cx.attr_kind(attr), AttrKind::Opaque(..)) => return Self::Unknown,
            Self::Unknown => return Self::Unknown,
            _ => return Self::Missing,
        };
        let schema = cx.custom_schema(custom.id);
        let Some(index) = schema.param_named(name) else { return Self::Missing };
        Self::of_declared(cx, &schema.params[index].slot.constraint.test, custom.params[index])
    }

    pub(super) fn or_unknown(self) -> Self {
        if matches!(self, Self::Missing) { Self::Unknown } else { self }
    }

    pub fn into_types(self) -> Types {
        match self {
            Self::Type(ty) => smallvec![ty],
            Self::List(items) => items.into_iter().flat_map(Self::into_types).collect(),
            _ => smallvec![Type::UNKNOWN],
        }
    }

    pub(super) fn as_real(&self) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }

    pub fn show(&self, cx: &Context) -> String {
        match self {
            Self::Unknown => "?".into(),
            Self::Missing => "none".into(),
            Self::Truth(truth) => truth.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Real(number) => {
                let mut text = String::new();
                Float::from_f64(FloatFormat::F64, *number).write(&mut text);
                text
            }
            Self::Text(text) => text.clone(),
            Self::Type(ty) => cx.show(*ty).to_string(),
            Self::Attr(attr) => cx.show(*attr).to_string(),
            Self::List(items) => format!("[{}]", items.iter().map(|item| item.show(cx)).collect::<Vec<_>>().join(", ")),
        }
    }

    /// Nothing if it depends on what is unknown.
    pub(super) fn equals(&self, other: &Self) -> Option<bool> {
        Some(match (self, other) {
            (Self::Unknown, _) | (_, Self::Unknown) => return None,
            (Self::Truth(left), Self::Truth(right)) => left == right,
            (Self::Number(left), Self::Number(right)) => left == right,
            (Self::Text(left), Self::Text(right)) => left == right,
            (Self::Type(left), Self::Type(right)) => left == right,
            (Self::Attr(left), Self::Attr(right)) => left == right,
            (Self::List(left), Self::List(right)) if left.len() == right.len() => {
                let mut pairs = left.iter().zip(right).map(|(left, right)| left.equals(right));
                if pairs.clone().any(|same| same == Some(false)) {
                    return Some(false);
                }
                return pairs.find(Option::is_none).unwrap_or(Some(true));
            }
            _ => self.as_real().is_some_and(|left| Some(left) == other.as_real()),
        })
    }
}
