//! Dialects that exist somewhere, and that irlab does not have. Only such a dialect could say what its ops, types and
//! attributes may be used for, so no use of them is an error.

use crate::{Attr, AttrKind, Context, Opaque, Type, TypeKind};

impl Context {
    /// Whether a name that irlab has no definition for is taken to have one elsewhere, if it has this prefix.
    pub fn is_foreign_dialect(&self, name: &str) -> bool {
        match self.dialect_named(name) {
            Some(known) => known.schema().is_partial,
            None => self.trusts_unknown_dialects,
        }
    }

    fn is_foreign(&self, opaque: Opaque) -> bool {
        self.is_foreign_dialect(self.name_str(opaque.dialect))
    }

    pub fn is_foreign_type(&self, ty: Type) -> bool {
        matches!(self.type_kind(ty), TypeKind::Opaque(opaque) if self.is_foreign(*opaque))
    }

    pub fn is_foreign_attr(&self, attr: Attr) -> bool {
        matches!(self.attr_kind(attr), AttrKind::Opaque(opaque, _) if self.is_foreign(*opaque))
    }
}
