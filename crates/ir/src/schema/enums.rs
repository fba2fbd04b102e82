use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::{Attr, AttrKind, Context, EnumId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EnumSchema {
    pub name: String,
    /// What the real tool's messages call it.
    pub class: String,
    pub cases: Vec<(String, u64)>,
    /// Present if the cases are bits that combine: what is written between them.
    pub separator: Option<String>,
    pub storage: EnumStorage,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum EnumStorage {
    /// A signless integer attribute of this width.
    Integer(u32),
    /// An attribute of the dialect.
    Attribute(EnumAttrSyntax),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EnumAttrSyntax {
    pub mnemonic: String,
    /// `#dialect.mnemonic<case>` rather than `#dialect<mnemonic case>`.
    pub bracketed: bool,
    /// What the real tool's messages call the attribute.
    pub attr_class: String,
}

impl EnumSchema {
    pub fn value_of(&self, case: &str) -> Option<u64> {
        self.cases.iter().find(|(name, _)| name == case).map(|&(_, value)| value)
    }

    /// The same for text that may combine several cases.
    pub fn value_of_all(&self, text: &str) -> Option<u64> {
        let Some(separator) = &self.separator else { return self.value_of(text) };
        text.split(separator.trim()).try_fold(0, |bits, case| Some(bits | self.value_of(case.trim())?))
    }

    pub fn case_of(&self, value: u64) -> Option<&str> {
        self.cases.iter().find(|&&(_, each)| each == value).map(|(name, _)| name.as_str())
    }

    /// Whether it is a case, or for bits a set of cases.
    pub fn has_value(&self, value: u64) -> bool {
        let all_bits = || self.cases.iter().fold(0, |all, (_, bits)| all | bits);
        self.case_of(value).is_some() || self.separator.is_some() && value & !all_bits() == 0
    }

    pub fn case_list(&self) -> String {
        self.cases.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// A case that stands for several bits is written instead of them.
    pub fn write(&self, value: u64, out: &mut String) {
        let (Some(separator), None) = (&self.separator, self.case_of(value)) else {
            return out.push_str(self.case_of(value).unwrap_or_default());
        };
        let groups = self.cases.iter().rev().filter(|(_, bits)| bits.count_ones() > 1);
        let singles = self.cases.iter().filter(|(_, bits)| bits.count_ones() == 1);
        let mut rest = value;
        for (name, bits) in groups.chain(singles) {
            if rest & bits == *bits {
                out.push_str(if rest == value { "" } else { separator });
                out.push_str(name);
                rest &= !bits;
            }
        }
    }
}

/// An enum named by a constraint, which may belong to another dialect.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EnumRef {
    pub name: String,
    #[serde(skip)]
    id: OnceLock<EnumId>,
}

impl EnumRef {
    pub fn new(name: String) -> Self {
        Self { name, id: OnceLock::new() }
    }

    #[inline]
    pub fn id(&self, cx: &Context) -> EnumId {
        *self.id.get_or_init(|| cx.enum_named(&self.name).expect("the enum's dialect is registered"))
    }
}

impl Context {
    pub fn enum_attr(&self, id: EnumId, value: u64) -> Attr {
        match self.enum_schema(id).storage {
            EnumStorage::Integer(width) => self.int_attr(self.int_type(width), value as i64),
            EnumStorage::Attribute(_) => self.intern_attr(AttrKind::Enum(id, value)),
        }
    }

    /// The value of an enum, however it is stored.
    pub fn as_enum(&self, attr: Attr) -> Option<u64> {
        match self.attr_kind(attr) {
            AttrKind::Enum(_, value) => Some(*value),
            AttrKind::Integer(_, value) => value.to_u64(),
            _ => None,
        }
    }

    /// The name of the case, for an enum that is stored as a dialect's attribute.
    pub fn enum_case(&self, attr: Attr) -> Option<&str> {
        match self.attr_kind(attr) {
            AttrKind::Enum(id, value) => self.enum_schema(*id).case_of(*value),
            _ => None,
        }
    }
}
