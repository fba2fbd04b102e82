use std::collections::BTreeMap;

use irlab_ir::Result;
use irlab_ir::schema::{DialectSchema, HookIndex, OpSchema};

use crate::cursor::{Cursor, Token};

/// A Rust item that a definition names.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct HookPath {
    /// For a function, the kind of hook that it is, in snake case. A static is its own kind.
    pub kind: Option<String>,
    pub path: String,
}

pub struct CompiledDialect {
    pub name: String,
    /// In the order of the indices in the tables.
    pub hooks: Vec<HookPath>,
    /// The paths of [`DialectDef::offers`](irlab_ir::DialectDef::offers).
    pub offers: Vec<String>,
    pub(crate) schema: DialectSchema,
    pub(crate) ops: BTreeMap<String, OpSchema>,
}

impl CompiledDialect {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            hooks: Vec::new(),
            offers: Vec::new(),
            schema: DialectSchema::default(),
            ops: BTreeMap::new(),
        }
    }

    pub(crate) fn add_op(&mut self, name: Token, schema: OpSchema) -> Result {
        name.must_be_new(self.ops.insert(name.text.into(), schema).is_some())
    }

    pub(crate) fn hook(&mut self, kind: Option<&str>, path: &str) -> HookIndex {
        let hook = HookPath { kind: kind.map(Into::into), path: path.into() };
        let index = self.hooks.iter().position(|known| *known == hook).unwrap_or_else(|| {
            self.hooks.push(hook);
            self.hooks.len() - 1
        });
        index as HookIndex
    }

    /// `kind path, ...` or `implements PATH, ...`
    pub(crate) fn hook_clause(&mut self, cursor: &mut Cursor) -> Result<Vec<HookIndex>> {
        let kind = Some(cursor.word()?.text).filter(|&kind| kind != "implements");
        cursor.list(",", |cursor| match cursor.optional(crate::cursor::Kind::String) {
            Some(data) => Ok(self.hook(kind, &format!("{:?}", data.text))),
            None => Ok(self.hook(kind, cursor.word()?.text)),
        })
    }

    /// The bytes of [`DialectDef::tables`](irlab_ir::DialectDef::tables).
    pub fn tables(&self) -> Vec<u8> {
        let (mut schema, mut ops) = (self.schema.clone(), Vec::new());
        let mut shared = BTreeMap::new();
        for (name, op) in &self.ops {
            let constraints = op.operands.iter().chain(&op.results).map(|group| {
                let bytes = postcard::to_allocvec(&group.constraint).expect("a constraint can be encoded");
                *shared.entry(bytes).or_insert_with_key(|bytes| {
                    ops.extend(bytes);
                    (ops.len() - bytes.len()) as u32
                })
            });
            let constraints: Vec<u32> = constraints.collect();
            schema.ops.push((name.clone(), ops.len() as u32));
            ops = postcard::to_extend(&(op, constraints), ops).expect("a schema can be encoded");
        }
        [postcard::to_allocvec(&schema).expect("a schema can be encoded"), ops].concat()
    }
}
