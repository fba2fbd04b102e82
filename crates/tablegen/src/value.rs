use std::rc::Rc;

/// A place in [`Records`](crate::Records).
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct RecordId(pub(crate) u32);

#[derive(Clone, Default, PartialEq, Eq, Hash, Debug)]
pub enum Value {
    /// `?`
    #[default]
    Unset,
    /// An `int` or a `bit`.
    Int(i64),
    /// From the least significant.
    Bits(Rc<[Option<bool>]>),
    Str(Rc<str>),
    List(Rc<List>),
    Dag(Rc<Dag>),
    Record(RecordId),
    /// It depends on this name, which is not defined.
    Unknown(Rc<str>),
}

#[derive(PartialEq, Eq, Hash, Debug)]
pub struct List {
    pub items: Vec<Value>,
    size: Size,
}

/// `(operator:$name argument:$name, ...)`
#[derive(Default, PartialEq, Eq, Hash, Debug)]
pub struct Dag {
    pub operator: Value,
    pub name: Option<Rc<str>>,
    pub arguments: Vec<(Value, Option<Rc<str>>)>,
    size: Size,
}

/// Of a value written out in full. Parts are shared, so this may be far more than the memory that it takes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Size {
    pub parts: u64,
    pub depth: u32,
}

impl Size {
    fn around<'a>(values: impl Iterator<Item = &'a Value>) -> Self {
        let mut size = Self { parts: 1, depth: 1 };
        for inner in values.map(Value::size) {
            size = Self { parts: size.parts.saturating_add(inner.parts), depth: size.depth.max(inner.depth + 1) };
        }
        size
    }
}

impl Value {
    pub(crate) fn list(items: Vec<Value>) -> Self {
        Self::List(Rc::new(List { size: Size::around(items.iter()), items }))
    }

    pub(crate) fn dag(operator: Value, name: Option<Rc<str>>, arguments: Vec<(Value, Option<Rc<str>>)>) -> Self {
        let size = Size::around(arguments.iter().map(|(value, _)| value).chain([&operator]));
        Self::Dag(Rc::new(Dag { operator, name, arguments, size }))
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::List(list) => list.size,
            Self::Dag(dag) => dag.size,
            Self::Str(text) => Size { parts: 1 + text.len() as u64 / 32, depth: 0 },
            Self::Bits(bits) => Size { parts: 1 + bits.len() as u64 / 32, depth: 0 },
            _ => Size { parts: 1, depth: 0 },
        }
    }

    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            Self::Bits(bits) if bits.len() <= 64 => {
                bits.iter().rev().try_fold(0i64, |number, &bit| Some(number << 1 | i64::from(bit?)))
            }
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(list) => Some(&list.items),
            _ => None,
        }
    }

    pub fn as_dag(&self) -> Option<&Dag> {
        match self {
            Self::Dag(dag) => Some(dag),
            _ => None,
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Int(truth.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Str(text.into())
    }
}
