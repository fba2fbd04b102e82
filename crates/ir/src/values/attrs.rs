use crate::store::id::id;
use crate::*;

id!(
    /// An interned attribute: equal attributes have equal ids.
    Attr
);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NamedAttr {
    pub name: Name,
    pub value: Attr,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum AttrKind {
    Unit,
    /// `true` and `false` are integers of type `i1`.
    Integer(Type, ApInt),
    Float(Float),
    String(Text, Option<Type>),
    Type(Type),
    Array(Box<[Attr]>),
    /// Sorted by name.
    Dictionary(Box<[NamedAttr]>),
    /// `@root::@nested::...`
    SymbolRef(Name, Box<[Name]>),
    DenseArray(DenseArray),
    Dense(DenseElements),
    /// One string stands for all, if they are the same.
    DenseStrings(Type, Box<[Name]>),
    DenseResource(Type, Name),
    Sparse {
        ty: Type,
        indices: Attr,
        values: Attr,
    },
    AffineMap(AffineMap),
    IntegerSet(IntegerSet),
    Strided {
        offset: i64,
        strides: Box<[i64]>,
    },
    /// Differs from every attribute with another number.
    Distinct(u64, Attr),
    Location(Location),
    Enum(EnumId, u64),
    Custom(Custom),
    Opaque(Opaque, Option<Type>),
    /// In place of an optional parameter that is left out.
    Absent,
    /// The properties of an op that is kept as text. The syntax crate says what the pieces mean.
    OpText(Box<[Attr]>),
}

/// These ids are the same in every context.
impl Attr {
    pub const UNIT: Self = Self::at(0);
    pub const FALSE: Self = Self::at(1);
    pub const TRUE: Self = Self::at(2);
    pub const EMPTY_DICTIONARY: Self = Self::at(3);
    pub const UNKNOWN_LOCATION: Self = Self::at(4);
    pub const ABSENT: Self = Self::at(5);

    pub const fn bool(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl AttrKind {
    /// What the attribute's alias is named after, if it prints as one.
    pub fn alias_name(&self, cx: &Context) -> Option<&'static str> {
        match self {
            Self::Custom(custom) => cx.custom_hooks(custom.id).get::<hooks::AliasName>().map(|name| name.0),
            Self::AffineMap(_) => Some("map"),
            Self::IntegerSet(_) => Some("set"),
            Self::Location(_) => Some("loc"),
            Self::Distinct(_, inner) if *inner != Attr::UNIT => Some("distinct"),
            _ => None,
        }
    }
}

impl Context {
    pub(crate) fn intern_fixed_attrs(&self) {
        let [no, yes] = [0, 1].map(|bit| AttrKind::Integer(Type::I1, ApInt::from_i64(1, bit)));
        let (empty, nowhere) = (AttrKind::Dictionary([].into()), AttrKind::Location(Location::Unknown));
        for kind in [AttrKind::Unit, no, yes, empty, nowhere, AttrKind::Absent] {
            self.attrs.intern(kind);
        }
    }

    pub fn intern_attr(&self, kind: AttrKind) -> Attr {
        if let AttrKind::String(text, None | Some(Type::NONE)) = &kind {
            return self.string_attr(text.bytes());
        }
        if kind.alias_name(self).is_some() {
            self.note_aliasable();
        }
        match &kind {
            AttrKind::Opaque(..) => self.note_opaque(),
            AttrKind::Custom(custom) if !self.custom_schema(custom.id).gaps.is_empty() => self.note_gaps(),
            _ => {}
        }
        let newest = match &kind {
            AttrKind::Dictionary(entries) => entries.iter().map(|entry| entry.value.index()).max(),
            _ => None,
        };
        Attr::at(match newest {
            Some(newest) => self.attrs.intern_under(newest, kind),
            None => self.attrs.intern(kind),
        })
    }

    #[inline]
    pub fn attr_kind(&self, attr: Attr) -> &AttrKind {
        self.attrs.get(attr.index())
    }

    /// The type of an attribute that has one.
    pub fn attr_type(&self, attr: Attr) -> Option<Type> {
        match self.attr_kind(attr) {
            AttrKind::Integer(ty, _)
            | AttrKind::Dense(DenseElements { ty, .. })
            | AttrKind::DenseStrings(ty, _)
            | AttrKind::DenseResource(ty, _)
            | AttrKind::Sparse { ty, .. } => Some(*ty),
            AttrKind::Float(value) => Some(Type::float(value.format)),
            AttrKind::String(_, ty) | AttrKind::Opaque(_, ty) => Some(ty.unwrap_or(Type::NONE)),
            AttrKind::Custom(custom) => {
                self.as_type(custom.params[usize::from(self.custom_schema(custom.id).own_type?)])
            }
            _ => None,
        }
    }

    /// `value` wraps to the width of `ty`, which is an integer type or `index`.
    pub fn int_attr(&self, ty: Type, value: i64) -> Attr {
        self.ap_int_attr(ty, ApInt::from_i64(self.bit_width(ty).expect("an integer type"), value))
    }

    pub fn ap_int_attr(&self, ty: Type, value: ApInt) -> Attr {
        debug_assert_eq!(self.bit_width(ty), Some(value.width()));
        self.intern_attr(AttrKind::Integer(ty, value))
    }

    pub fn float_attr(&self, value: Float) -> Attr {
        self.intern_attr(AttrKind::Float(value))
    }

    pub fn type_attr(&self, ty: Type) -> Attr {
        self.intern_attr(AttrKind::Type(ty))
    }

    pub fn array_attr(&self, items: &[Attr]) -> Attr {
        self.intern_attr(AttrKind::Array(items.into()))
    }

    pub fn symbol_ref(&self, name: Name) -> Attr {
        self.intern_attr(AttrKind::SymbolRef(name, [].into()))
    }

    /// The names must differ. They may come in any order.
    pub fn dictionary(&self, entries: &[NamedAttr]) -> Attr {
        if entries.is_empty() {
            return Attr::EMPTY_DICTIONARY;
        }
        let mut entries: Box<[_]> = entries.into();
        entries.order_by_key(|entry| self.name_text(entry.name).bytes());
        self.intern_attr(AttrKind::Dictionary(entries))
    }

    pub fn named_attr(&self, name: &str, value: Attr) -> NamedAttr {
        NamedAttr { name: self.name(name), value }
    }

    pub fn as_ap_int(&self, attr: Attr) -> Option<&ApInt> {
        match self.attr_kind(attr) {
            AttrKind::Integer(_, value) => Some(value),
            _ => None,
        }
    }

    /// An integer's value, signed unless its type is unsigned, if that fits.
    pub fn as_int(&self, attr: Attr) -> Option<i64> {
        match self.attr_kind(attr) {
            AttrKind::Integer(ty, value) if self.signedness(*ty) == Some(Signedness::Unsigned) => {
                value.to_u64()?.try_into().ok()
            }
            AttrKind::Integer(_, value) => value.to_i64(),
            _ => None,
        }
    }

    pub fn as_bool(&self, attr: Attr) -> Option<bool> {
        matches!(attr, Attr::TRUE | Attr::FALSE).then_some(attr == Attr::TRUE)
    }

    pub fn as_float(&self, attr: Attr) -> Option<Float> {
        match self.attr_kind(attr) {
            AttrKind::Float(value) => Some(*value),
            _ => None,
        }
    }

    #[inline]
    pub fn as_type(&self, attr: Attr) -> Option<Type> {
        match self.attr_kind(attr) {
            AttrKind::Type(ty) => Some(*ty),
            _ => None,
        }
    }

    pub fn as_array(&self, attr: Attr) -> Option<&[Attr]> {
        match self.attr_kind(attr) {
            AttrKind::Array(items) => Some(items),
            _ => None,
        }
    }

    #[inline]
    pub fn as_dictionary(&self, attr: Attr) -> Option<&[NamedAttr]> {
        match self.attr_kind(attr) {
            AttrKind::Dictionary(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn find_entry(&self, entries: &[NamedAttr], name: &str) -> Option<Attr> {
        entries.iter().find(|entry| self.name_str(entry.name) == name).map(|entry| entry.value)
    }

    pub fn as_flat_symbol(&self, attr: Attr) -> Option<Name> {
        match self.attr_kind(attr) {
            AttrKind::SymbolRef(root, nested) if nested.is_empty() => Some(*root),
            _ => None,
        }
    }

    /// The attributes and types that `entity` is directly made of and that show in its text, in order.
    pub fn parts(&self, entity: Entity) -> SmallVec<[Entity; 4]> {
        fn attrs<'a>(attrs: impl IntoIterator<Item = &'a Attr>) -> impl Iterator<Item = Entity> {
            attrs.into_iter().copied().map(Entity::Attr)
        }
        fn types<'a>(types: impl IntoIterator<Item = &'a Type>) -> impl Iterator<Item = Entity> {
            types.into_iter().copied().map(Entity::Type)
        }
        match entity {
            Entity::Type(ty) => match self.type_kind(ty) {
                TypeKind::Complex(element) | TypeKind::Vector { element, .. } => types([element]).collect(),
                TypeKind::Tuple(elements) => types(elements).collect(),
                TypeKind::Function(signature) => types(&signature.inputs).chain(types(&signature.results)).collect(),
                TypeKind::Tensor { element, encoding, .. } => types([element]).chain(attrs(encoding)).collect(),
                TypeKind::MemRef { element, layout, space, .. } => {
                    types([element]).chain(attrs(layout)).chain(attrs(space)).collect()
                }
                TypeKind::Custom(custom) => attrs(self.written_params(custom)).collect(),
                _ => SmallVec::new(),
            },
            Entity::Attr(attr) => match self.attr_kind(attr) {
                AttrKind::Type(ty) => types([ty]).collect(),
                AttrKind::Array(items) | AttrKind::OpText(items) => attrs(items).collect(),
                AttrKind::Custom(custom) => attrs(self.written_params(custom)).collect(),
                AttrKind::Dictionary(entries) => attrs(entries.iter().map(|entry| &entry.value)).collect(),
                AttrKind::Distinct(_, inner) => attrs([inner]).collect(),
                AttrKind::Location(Location::Named(_, child)) if *child != Attr::UNKNOWN_LOCATION => {
                    attrs([child]).collect()
                }
                AttrKind::Location(Location::CallSite { callee, caller }) => attrs([callee, caller]).collect(),
                AttrKind::Location(Location::Fused { metadata, locations }) => {
                    attrs(metadata).chain(attrs(locations)).collect()
                }
                _ => types(&self.attr_type(attr)).collect(),
            },
        }
    }
}

/// A type or an attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Entity {
    Type(Type),
    Attr(Attr),
}
