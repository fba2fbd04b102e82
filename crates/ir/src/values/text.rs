use crate::store::intern::hash_of;
use crate::{Attr, AttrKind, Context};

/// The bytes of a string attribute. Escapes can spell bytes that are not UTF-8.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Text {
    Utf8(Box<str>),
    Bytes(Box<[u8]>),
}

impl Text {
    pub fn new(bytes: &[u8]) -> Self {
        str::from_utf8(bytes).map_or_else(|_| Self::Bytes(bytes.into()), |text| Self::Utf8(text.into()))
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Utf8(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }

    /// For matching and for messages. Text that is not UTF-8 shows as one replacement character.
    #[inline]
    pub fn as_str(&self) -> &str {
        match self {
            Self::Utf8(text) => text,
            Self::Bytes(_) => "\u{fffd}",
        }
    }
}

/// An interned string: an attribute's key, a symbol, a file. It is a string attribute without a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Name(Attr);

impl Name {
    pub fn attr(self) -> Attr {
        self.0
    }
}

impl Context {
    pub fn name(&self, text: impl AsRef<[u8]>) -> Name {
        self.intern_name(text.as_ref())
    }

    fn intern_name(&self, bytes: &[u8]) -> Name {
        let same =
            |bytes: &&[u8], kind: &AttrKind| matches!(kind, AttrKind::String(text, None) if text.bytes() == *bytes);
        Name(Attr::at(
            self.attrs.intern_by(hash_of(bytes), bytes, same, |bytes| AttrKind::String(Text::new(bytes), None)),
        ))
    }

    pub fn string_attr(&self, text: impl AsRef<[u8]>) -> Attr {
        self.name(text).attr()
    }

    #[inline]
    pub fn name_text(&self, name: Name) -> &Text {
        match self.attr_kind(name.0) {
            AttrKind::String(text, _) => text,
            _ => unreachable!("a name is a string attribute"),
        }
    }

    #[inline]
    pub fn name_str(&self, name: Name) -> &str {
        self.name_text(name).as_str()
    }

    pub fn as_name(&self, attr: Attr) -> Option<Name> {
        match self.attr_kind(attr) {
            AttrKind::String(_, None) => Some(Name(attr)),
            AttrKind::String(text, Some(_)) => Some(self.name(text.bytes())),
            _ => None,
        }
    }

    pub fn as_str(&self, attr: Attr) -> Option<&str> {
        self.as_name(attr).map(|name| self.name_str(name))
    }
}
