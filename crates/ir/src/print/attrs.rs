use std::fmt::Write;

use crate::schema::EnumStorage;
use crate::*;

/// When an attribute is followed by `: type`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TypeSuffix {
    Always,
    /// Not for `i64` and `f64`.
    UnlessDefault,
    Never,
}

impl AttrPrinter<'_> {
    pub fn attr(&mut self, attr: Attr) {
        self.attr_with(attr, TypeSuffix::Always);
    }

    pub fn attr_with(&mut self, attr: Attr, suffix: TypeSuffix) {
        if !self.stand_in_for(Entity::Attr(attr)) {
            self.attr_in_full(attr, suffix);
        }
    }

    /// Writes an attribute whose kind the reader knows, without its dialect and mnemonic.
    pub fn stripped_attr(&mut self, attr: Attr) {
        if self.stand_in_for(Entity::Attr(attr)) {
            return;
        }
        match self.cx.attr_kind(attr) {
            AttrKind::DenseArray(array) => {
                self.enclosed("[", array.elements(), "]", |p, bytes| p.packed(array.element, bytes))
            }
            AttrKind::Enum(id, value) => self.enum_body(*id, *value),
            AttrKind::Custom(custom) => self.stripped_custom("#", custom),
            AttrKind::Opaque(opaque, None) if let Some(body) = opaque.bracketed_body(self.cx) => self.text(body),
            _ => self.attr_in_full(attr, TypeSuffix::Always),
        }
    }

    /// Writes `name = value`, or just the name for a unit attribute.
    pub fn entry(&mut self, name: &[u8], value: Attr) {
        self.keyword_or_string(name);
        if value != Attr::UNIT {
            self.text(" = ");
            self.attr(value);
        }
    }

    /// The same. A program repeats most of its entries, so short ones are kept.
    pub fn named_attr(&mut self, entry: NamedAttr) {
        if let Some(text) = self.entry_texts.get(&entry) {
            return self.out.push_str(text);
        }
        let start = self.out.len();
        self.entry(self.cx.name_text(entry.name).bytes(), entry.value);
        if self.keeps_texts && self.out.len() - start < 512 {
            let mut text = std::mem::take(&mut self.spare_text);
            self.out[start..].clone_into(&mut text);
            self.spare_text = self.entry_texts.insert(entry, text).unwrap_or_default();
        }
    }

    pub fn ap_int(&mut self, value: &ApInt, ty: Type) {
        let unsigned = value.is_negative() && self.cx.signedness(ty) == Some(Signedness::Unsigned);
        match (value.to_u64(), value.to_i64()) {
            _ if ty == Type::I1 => self.text(if value.is_zero() { "false" } else { "true" }),
            (Some(small), _) if unsigned => self.int(small),
            (_, Some(small)) if !unsigned => self.int(small),
            _ => _ = write!(self, "{}", if unsigned { value.unsigned() } else { value.signed() }),
        }
    }

    fn enum_body(&mut self, id: EnumId, value: u64) {
        let schema = self.cx.enum_schema(id);
        let bracketed = matches!(&schema.storage, EnumStorage::Attribute(syntax) if syntax.bracketed);
        self.text(if bracketed { "<" } else { " " });
        self.enum_cases(id, value);
        self.text(if bracketed { ">" } else { "" });
    }

    pub(super) fn attr_in_full(&mut self, attr: Attr, suffix: TypeSuffix) {
        let cx = self.cx;
        let mut type_is_default = false;
        match cx.attr_kind(attr) {
            AttrKind::Unit => self.text("unit"),
            AttrKind::Integer(Type::I1, value) => return self.ap_int(value, Type::I1),
            AttrKind::Integer(ty, value) => {
                self.ap_int(value, *ty);
                type_is_default = *ty == Type::I64;
            }
            AttrKind::Float(value) => type_is_default = value.write(&mut self.out) && value.format == FloatFormat::F64,
            AttrKind::String(text, _) => self.string(text.bytes()),
            AttrKind::Type(ty) => self.ty(*ty),
            AttrKind::Array(items) => {
                self.enclosed("[", items, "]", |p, &item| p.attr_with(item, TypeSuffix::UnlessDefault))
            }
            AttrKind::Dictionary(entries) => {
                self.enclosed("{", entries, "}", |p, entry| p.entry(cx.name_text(entry.name).bytes(), entry.value));
            }
            AttrKind::SymbolRef(root, nested) => {
                self.symbol(*root);
                for &name in nested {
                    self.text("::");
                    self.symbol(name);
                }
            }
            AttrKind::DenseArray(array) => {
                self.enclosed("array<", [array.element], if array.is_empty() { "" } else { ": " }, Self::ty);
                self.enclosed("", array.elements(), ">", |p, bytes| p.packed(array.element, bytes));
            }
            AttrKind::Dense(_) | AttrKind::DenseStrings(..) | AttrKind::Sparse { .. } => self.elements(attr),
            AttrKind::DenseResource(_, key) => {
                self.used_resources.push(*key);
                self.enclosed("dense_resource<", [cx.name_text(*key).bytes()], ">", Self::keyword_or_string);
            }
            AttrKind::AffineMap(map) => self.enclosed("affine_map<", [map], ">", Self::affine_map),
            AttrKind::IntegerSet(set) => self.enclosed("affine_set<", [set], ">", Self::integer_set),
            AttrKind::Strided { offset, strides } => {
                self.enclosed("strided<[", strides, "]", |p, &stride| p.dim(stride));
                if *offset != 0 {
                    self.text(", offset: ");
                    self.dim(*offset);
                }
                self.text(">");
            }
            AttrKind::Distinct(_, inner) => {
                let next = self.distinct_numbers.len();
                let number = *self.distinct_numbers.entry(attr).or_insert(next);
                _ = write!(self, "distinct[{number}]");
                self.enclosed("<", Some(*inner).filter(|&inner| inner != Attr::UNIT), ">", Self::attr);
            }
            AttrKind::Location(_) => self.location_in_full(attr),
            AttrKind::Enum(id, value) => self.dialect_symbol("#", cx.dialect(id.dialect).name(), &|p| {
                if let EnumStorage::Attribute(syntax) = &cx.enum_schema(*id).storage {
                    p.text(&syntax.mnemonic);
                }
                p.enum_body(*id, *value);
            }),
            AttrKind::Custom(custom) => self.custom("#", custom),
            AttrKind::Opaque(opaque, _) => self.opaque("#", *opaque),
            AttrKind::Absent => self.text("<<NULL ATTRIBUTE>>"),
            AttrKind::OpText(pieces) => self.enclosed("#irlab.text<", pieces, ">", |p, &piece| p.attr(piece)),
        }
        let wanted = suffix == TypeSuffix::Always || suffix == TypeSuffix::UnlessDefault && !type_is_default;
        if let Some(ty) = cx.attr_type(attr).filter(|&ty| wanted && ty != Type::NONE) {
            self.text(" : ");
            self.ty(ty);
        }
    }
}
