use serde::{Deserialize, Serialize};

use super::{AttrSlot, AttrTest, HookIndex, OwnRule, Step};

/// The interface of the types that a memref may hold.
pub const MEMREF_ELEMENT: &str = "MemRefElement";
/// The interface of the types that a vector may hold.
pub const VECTOR_ELEMENT: &str = "VectorElement";
/// The interface of the types that have a shape and elements, which only their C++ can tell.
pub const SHAPED: &str = "ShapedType";

/// One of a dialect's own types or attributes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CustomSchema {
    /// The dialect and the mnemonic, such as `ub.poison`.
    pub name: String,
    pub is_type: bool,
    pub params: Vec<Param>,
    /// The parameter of an attribute that is its type, and is written after a colon.
    pub own_type: Option<u8>,
    pub syntax: CustomSyntax,
    pub rules: Vec<OwnRule>,
    /// The names by which constraints can ask for it together with other kinds.
    pub interfaces: Vec<String>,
    /// What the real tool's messages call it.
    pub class: String,
    /// What the real definition checks and this one cannot, such as "its C++ verifier".
    pub gaps: Vec<String>,
    pub hooks: Vec<HookIndex>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum CustomSyntax {
    /// Its variables are the parameters, as [`Variable::Attr`](super::Variable::Attr).
    Format(Vec<Step>),
    /// The hooks `parse_params` and `print_params`.
    Hooks,
    /// Nothing is known of it, so it is kept as [`Opaque`](crate::Opaque) text.
    #[default]
    Text,
}

/// Every parameter is stored as an attribute, and a type as a type attribute.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Param {
    pub slot: AttrSlot,
    /// An array that is written without brackets. The slot's test is then [`AttrTest::ArrayOf`].
    pub is_list: bool,
    /// What the real tool's messages call its type.
    pub class: String,
}

impl CustomSchema {
    pub fn mnemonic(&self) -> &str {
        self.name.split_once('.').map_or(&self.name, |(_, mnemonic)| mnemonic)
    }

    pub fn sigil(&self) -> char {
        if self.is_type { '!' } else { '#' }
    }

    pub fn param_named(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.slot.name == name)
    }
}

impl Param {
    /// The test of each item of a list, or else of the whole.
    pub fn item_test(&self) -> &AttrTest {
        match self.slot.constraint.test.base() {
            AttrTest::ArrayOf(item) if self.is_list => item,
            _ => &self.slot.constraint.test,
        }
    }
}
