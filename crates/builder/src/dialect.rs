use std::collections::BTreeMap;

use irlab_ir::schema::{DialectSchema, HookIndex, OpSchema, RewriteRule, Trait};
use irlab_ir::{Contents, DialectDef, Hook, Loaded};

/// A Rust item that a definition names.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct HookPath {
    /// For a function, the kind of hook that it is, in snake case. A static is its own kind.
    pub kind: Option<String>,
    pub path: String,
}

/// Finds the few hooks that a loaded dialect gets, such as `function::parse`, by their paths.
pub type Linker = fn(&str) -> Hook;

/// What a front end has made of some files.
#[derive(Clone, Default)]
pub struct Definitions {
    pub dialects: Vec<DialectBuilder>,
    pub rules: Vec<RewriteRule>,
}

/// Of a schema or a constraint, in bytes.
pub fn encoded_size(value: &impl serde::Serialize) -> usize {
    postcard::experimental::serialized_size(value).expect("it can be encoded")
}

#[derive(Clone)]
pub struct DialectBuilder {
    pub name: String,
    /// In the order of the indices in the tables.
    pub hooks: Vec<HookPath>,
    /// The paths of [`DialectDef::offers`].
    pub offers: Vec<String>,
    pub schema: DialectSchema,
    /// By their names without the dialect's.
    pub ops: BTreeMap<String, OpSchema>,
}

impl DialectBuilder {
    pub fn new(name: &str) -> Self {
        let (hooks, offers, schema, ops) = Default::default();
        Self { name: name.into(), hooks, offers, schema, ops }
    }

    pub fn hook(&mut self, kind: Option<&str>, path: &str) -> HookIndex {
        let hook = HookPath { kind: kind.map(Into::into), path: path.into() };
        let index = self.hooks.iter().position(|known| *known == hook).unwrap_or_else(|| {
            self.hooks.push(hook);
            self.hooks.len() - 1
        });
        index as HookIndex
    }

    /// The bytes of [`DialectDef::tables`].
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

    /// Makes a dialect that a context can take in at run time.
    pub fn load(mut self, link: Linker) -> DialectDef {
        let mut ops = std::mem::take(&mut self.ops);
        for op in ops.values_mut() {
            for path in standard_hooks(op) {
                op.hooks.push(self.hook(None, path));
            }
        }
        if ops.values().any(|op| op.traits.contains(&Trait::Call)) {
            let inlining = self.hook(None, "call::inlining");
            self.schema.hooks.push(inlining);
        }
        self.ops = ops;
        let hooks = self.hooks.iter().map(|hook| link(&hook.path)).collect();
        let loaded = Loaded { tables: self.tables(), hooks };
        DialectDef { name: self.name.into(), offers: &[], contents: Contents::Loaded(loaded.into()) }
    }
}

/// The hooks that back a loaded op's traits.
fn standard_hooks(op: &OpSchema) -> Vec<&'static str> {
    let mut paths = Vec::new();
    if op.traits.contains(&Trait::Function) && op.format.is_none() && !op.has_foreign_syntax {
        paths.extend(["function::parse", "function::print"]);
    }
    if op.traits.contains(&Trait::FunctionReturn) {
        paths.push("return::verify");
    }
    if op.traits.contains(&Trait::Call) {
        paths.extend(["call::verify", "call::parts"]);
    }
    paths
}
