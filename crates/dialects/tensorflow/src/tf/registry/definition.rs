//! Reads `generated.txt`, which has a line for each op: `Name|inputs|outputs|attributes|shape`.
//!
//! An input or an output is `name:T`, `name:N*T` for `N` tensors of one type, or `name:*Ts` for a list of types. `T` is
//! an attribute or an element type. An attribute is `name:kind:minimum:allowed,values`, with `?` after its name if it has
//! a default. The shape is `same` if the result has the first operand's.

use std::sync::OnceLock;

use irlab_ir::HashMap;

pub struct Definition {
    pub inputs: Vec<Argument>,
    pub outputs: Vec<Argument>,
    pub attributes: Vec<Attribute>,
    pub keeps_first_shape: bool,
}

pub struct Argument {
    pub name: &'static str,
    /// The attribute that says how many tensors there are, if it is a list.
    pub counted_by: Option<&'static str>,
    /// An element type, or the attribute that gives it or them.
    pub typed_by: &'static str,
}

pub struct Attribute {
    pub name: &'static str,
    pub has_default: bool,
    /// As the registry writes it, such as `int` or `list(type)`.
    pub kind: &'static str,
    /// Of an integer, or of the length of a list.
    pub minimum: Option<i64>,
    /// Strings or element types. Empty if any will do.
    pub allowed: Vec<&'static str>,
}

/// Takes a name such as `tf.StringLower`. A definition is read when it is first asked for.
pub fn find(op: &str) -> Option<&'static Definition> {
    type Table = HashMap<&'static str, (&'static str, OnceLock<Definition>)>;
    static TABLE: OnceLock<Table> = OnceLock::new();
    let table = TABLE.get_or_init(|| {
        let lines = include_str!("generated.txt").lines().filter_map(|line| line.split_once('|'));
        lines.map(|(name, rest)| (name, (rest, OnceLock::new()))).collect()
    });
    let (text, definition) = table.get(op.strip_prefix("tf.")?)?;
    Some(definition.get_or_init(|| Definition::read(text)))
}

impl Definition {
    fn read(text: &'static str) -> Self {
        let mut fields = text.split('|');
        let mut words = || fields.next().unwrap_or_default().split_whitespace();
        Self {
            inputs: words().map(Argument::read).collect(),
            outputs: words().map(Argument::read).collect(),
            attributes: words().map(Attribute::read).collect(),
            keeps_first_shape: words().next().is_some(),
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    /// Whether the attribute follows from the types of the operands and results, so that a dump may leave it out.
    pub fn derives(&self, name: &str) -> bool {
        self.inputs.iter().chain(&self.outputs).any(|each| each.typed_by == name || each.counted_by == Some(name))
    }
}

impl Argument {
    fn read(text: &'static str) -> Self {
        let (name, ty) = text.split_once(':').unwrap_or_default();
        match ty.split_once('*') {
            None => Self { name, counted_by: None, typed_by: ty },
            Some(("", list)) => Self { name, counted_by: Some(list), typed_by: list },
            Some((count, ty)) => Self { name, counted_by: Some(count), typed_by: ty },
        }
    }

    pub fn has_several_types(&self) -> bool {
        self.counted_by == Some(self.typed_by)
    }
}

impl Attribute {
    fn read(text: &'static str) -> Self {
        let mut parts = text.split(':');
        let mut next = || parts.next().unwrap_or_default();
        let (name, kind, minimum, allowed) = (next(), next(), next(), next());
        Self {
            name: name.trim_end_matches('?'),
            has_default: name.ends_with('?'),
            kind,
            minimum: minimum.parse().ok(),
            allowed: if allowed.is_empty() { Vec::new() } else { allowed.split(',').collect() },
        }
    }

    pub fn allows(&self, value: &str) -> bool {
        self.allowed.is_empty() || self.allowed.contains(&value)
    }
}
