//! A dialect's own types and attributes.

use crate::schema::{CustomSchema, EnumStorage};
use crate::{Attr, AttrKind, Context, Dialect, DialectId, Hooks, Name, Type, TypeKind};

/// One of a context's definitions of types and attributes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct CustomId {
    pub dialect: DialectId,
    /// In [`DialectSchema::customs`](crate::schema::DialectSchema::customs).
    pub index: u32,
}

/// The same for a built-in dialect, in any context. These are generated, with names such as `TOKEN_TYPE`.
#[derive(Clone, Copy)]
pub struct CustomKey {
    pub dialect: &'static str,
    pub index: u32,
}

/// Its parameters are attributes; a type among them is a type attribute.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Custom {
    pub id: CustomId,
    pub params: Box<[Attr]>,
}

/// A type or attribute whose syntax is not known, kept as text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Opaque {
    pub dialect: Name,
    pub body: Name,
}

impl Opaque {
    /// What follows the mnemonic, if it starts with a bracket.
    pub fn bracketed_body(self, cx: &Context) -> Option<&str> {
        Some(&cx.name_str(self.body)[self.mnemonic(cx).len()..]).filter(|body| body.starts_with(['<', '[']))
    }

    pub fn mnemonic(self, cx: &Context) -> &str {
        cx.name_str(self.body)
            .split(|c: char| !c.is_ascii_alphanumeric() && !"_$.".contains(c))
            .next()
            .unwrap_or_default()
    }
}

impl Dialect {
    pub fn find_custom(&self, mnemonic: &str, is_type: bool) -> Option<CustomId> {
        let mut customs = self.schema().customs.iter();
        let index = customs.position(|custom| custom.is_type == is_type && custom.mnemonic() == mnemonic)?;
        Some(CustomId { dialect: self.id, index: index as u32 })
    }
}

impl Context {
    pub fn custom_schema(&self, id: CustomId) -> &CustomSchema {
        &self.dialect(id.dialect).schema().customs[id.index as usize]
    }

    pub fn custom_hooks(&self, id: CustomId) -> &Hooks {
        self.dialect(id.dialect).custom_hooks(id.index)
    }

    /// Finds a type or an attribute by a name such as `ub.poison`.
    pub fn custom_named(&self, name: &str, is_type: bool) -> Option<CustomId> {
        let (dialect, mnemonic) = name.split_once('.')?;
        self.dialect_named(dialect)?.find_custom(mnemonic, is_type)
    }

    pub fn custom_id(&self, key: CustomKey) -> CustomId {
        let dialect = self.dialects.iter().find(|dialect| dialect.name() == key.dialect);
        let dialect = dialect.expect("a built-in dialect is in every context");
        CustomId { dialect: dialect.id, index: key.index }
    }

    #[inline]
    pub fn is_custom(&self, custom: &Custom, key: CustomKey) -> bool {
        custom.id.index == key.index && self.dialect(custom.id.dialect).name() == key.dialect
    }

    pub fn custom_type(&self, key: CustomKey, params: &[Attr]) -> Type {
        self.intern_type(TypeKind::Custom(Custom { id: self.custom_id(key), params: params.into() }))
    }

    pub fn custom_attr(&self, key: CustomKey, params: &[Attr]) -> Attr {
        self.intern_attr(AttrKind::Custom(Custom { id: self.custom_id(key), params: params.into() }))
    }

    /// The parameters of `ty`, if it is of this kind.
    #[inline]
    pub fn type_params(&self, ty: Type, key: CustomKey) -> Option<&[Attr]> {
        match self.type_kind(ty) {
            TypeKind::Custom(custom) if self.is_custom(custom, key) => Some(&custom.params),
            _ => None,
        }
    }

    /// The parameters of `attr`, if it is of this kind.
    pub fn attr_params(&self, attr: Attr, key: CustomKey) -> Option<&[Attr]> {
        match self.attr_kind(attr) {
            AttrKind::Custom(custom) if self.is_custom(custom, key) => Some(&custom.params),
            _ => None,
        }
    }

    /// The parameters, with the items of each list in its place: the array that holds them is not in the text.
    pub(crate) fn written_params<'a>(&'a self, custom: &'a Custom) -> impl Iterator<Item = &'a Attr> {
        let declared = &self.custom_schema(custom.id).params;
        custom.params.iter().enumerate().flat_map(|(index, value)| {
            let is_list = declared.get(index).is_some_and(|param| param.is_list);
            self.as_array(*value).filter(|_| is_list).unwrap_or(std::slice::from_ref(value))
        })
    }

    fn opaque_definition(&self, opaque: Opaque, is_type: bool) -> Option<&CustomSchema> {
        let dialect = self.dialect_named(self.name_str(opaque.dialect))?;
        Some(self.custom_schema(dialect.find_custom(opaque.mnemonic(self), is_type)?))
    }

    /// The definition of a dialect's type, even if that leaves its parameters as text.
    pub fn type_definition(&self, ty: Type) -> Option<&CustomSchema> {
        match self.type_kind(ty) {
            TypeKind::Custom(custom) => Some(self.custom_schema(custom.id)),
            TypeKind::Opaque(opaque) => self.opaque_definition(*opaque, true),
            _ => None,
        }
    }

    /// The same for an attribute.
    pub fn attr_definition(&self, attr: Attr) -> Option<&CustomSchema> {
        match self.attr_kind(attr) {
            AttrKind::Custom(custom) => Some(self.custom_schema(custom.id)),
            AttrKind::Opaque(opaque, _) => self.opaque_definition(*opaque, false),
            _ => None,
        }
    }

    /// Whether the attribute has this dialect and mnemonic, such as `ub.poison`.
    pub fn is_attr_named(&self, attr: Attr, name: &str) -> bool {
        let (dialect, mnemonic) = match self.attr_kind(attr) {
            AttrKind::Custom(custom) => return self.custom_schema(custom.id).name == name,
            AttrKind::Opaque(opaque, _) => (self.name_str(opaque.dialect), opaque.mnemonic(self)),
            AttrKind::Enum(id, _) if let EnumStorage::Attribute(syntax) = &self.enum_schema(*id).storage => {
                (self.dialect(id.dialect).name(), syntax.mnemonic.as_str())
            }
            _ => return false,
        };
        name.split_once('.') == Some((dialect, mnemonic))
    }

    /// An attribute of another compiler might have any interface, if unknown dialects are trusted.
    pub fn attr_might_implement(&self, attr: Attr, interface: &str) -> bool {
        match self.attr_definition(attr) {
            Some(schema) => schema.interfaces.iter().any(|name| name == interface),
            None => self.trusts_unknown_dialects && self.is_foreign_attr(attr),
        }
    }

    /// A type of another compiler might have any interface.
    pub fn might_implement(&self, ty: Type, interface: &str) -> bool {
        match self.type_definition(ty) {
            Some(schema) => schema.interfaces.iter().any(|name| name == interface),
            None => self.is_foreign_type(ty),
        }
    }
}
