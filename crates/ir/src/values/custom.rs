use std::hash::{Hash, Hasher};

use crate::{Attr, AttrKind, AttrPrinter, Context, Name, Type, TypeKind};

/// One kind of a dialect's own types or attributes. The syntax crate pairs it with its parser.
#[derive(Debug)]
pub struct CustomDef {
    /// The dialect and the mnemonic, such as `ub.poison`.
    pub name: &'static str,
    /// Writes what follows the mnemonic.
    pub print: fn(&mut AttrPrinter, &[Attr]),
}

impl CustomDef {
    pub fn dialect_and_mnemonic(&self) -> (&'static str, &'static str) {
        self.name.split_once('.').expect("the name starts with the dialect")
    }
}

impl PartialEq for CustomDef {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for CustomDef {}

impl Hash for CustomDef {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

/// A dialect's own type or attribute. Its parameters are attributes; a type among them is a type attribute.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Custom {
    pub def: &'static CustomDef,
    pub params: Box<[Attr]>,
}

/// A type or attribute of an unknown dialect, kept as text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Opaque {
    pub dialect: Name,
    pub body: Name,
}

impl Opaque {
    pub fn mnemonic(self, cx: &Context) -> &str {
        cx.name_str(self.body).split('<').next().unwrap_or_default()
    }
}

impl Context {
    pub fn custom_type(&self, def: &'static CustomDef, params: &[Attr]) -> Type {
        self.intern_type(TypeKind::Custom(Custom { def, params: params.into() }))
    }

    pub fn custom_attr(&self, def: &'static CustomDef, params: &[Attr]) -> Attr {
        self.intern_attr(AttrKind::Custom(Custom { def, params: params.into() }))
    }

    /// The parameters of `ty`, if it is of this kind.
    pub fn type_params(&self, ty: Type, def: &CustomDef) -> Option<&[Attr]> {
        match self.type_kind(ty) {
            TypeKind::Custom(custom) if custom.def == def => Some(&custom.params),
            _ => None,
        }
    }

    /// The parameters of `attr`, if it is of this kind.
    pub fn attr_params(&self, attr: Attr, def: &CustomDef) -> Option<&[Attr]> {
        match self.attr_kind(attr) {
            AttrKind::Custom(custom) if custom.def == def => Some(&custom.params),
            _ => None,
        }
    }
}
