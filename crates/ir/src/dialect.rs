use std::any::Any;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use crate::schema::{Arity, DialectSchema, EnumSchema, HookIndex, OpSchema, Trait};
use crate::store::id::id;
use crate::store::intern::hash_of;
use crate::{Context, Hook, Hooks, Id};

/// A compiled dialect definition.
#[derive(Clone)]
pub struct DialectDef {
    pub name: Cow<'static, str>,
    /// What can be looked up in all dialects without reading any: passes and classic spellings.
    pub offers: &'static [&'static (dyn Any + Send + Sync)],
    pub contents: Contents,
}

#[derive(Clone)]
pub enum Contents {
    /// The tables and the hooks. They are behind a function so that the page can download them when it is first called.
    BuiltIn(fn() -> (&'static [u8], &'static [Hook])),
    Loaded(Arc<Loaded>),
}

/// A dialect that was compiled at run time.
pub struct Loaded {
    pub tables: Vec<u8>,
    pub hooks: Vec<Hook>,
}

impl DialectDef {
    /// A [`DialectSchema`], then each [`OpSchema`], all in postcard's encoding. A schema is followed by the
    /// offsets of its operands' and results' constraints, which ops share.
    pub fn tables(&self) -> &[u8] {
        match &self.contents {
            Contents::BuiltIn(get) => get().0,
            Contents::Loaded(loaded) => &loaded.tables,
        }
    }

    /// In the order of the indices in the tables.
    pub fn hooks(&self) -> &[Hook] {
        match &self.contents {
            Contents::BuiltIn(get) => get().1,
            Contents::Loaded(loaded) => &loaded.hooks,
        }
    }

    fn select(&self, indices: &[HookIndex]) -> Vec<Hook> {
        indices.iter().map(|&index| self.hooks()[usize::from(index)].clone()).collect()
    }
}

/// Passes that belong to no one dialect, such as those that lead from one to another.
pub struct Extension {
    /// The built-in dialects that it relies on. It is not offered if a user has replaced one of them.
    pub needs: &'static [&'static str],
    pub offers: &'static [&'static (dyn Any + Send + Sync)],
}

id!(DialectId);

pub struct Dialect {
    pub id: DialectId,
    def: DialectDef,
    /// A user's dialect of the same name may take its place.
    pub is_replaceable: bool,
    /// It has been replaced, or it relies on one that has. No text can name it, but built-in code may still refer to it.
    pub(crate) is_hidden: bool,
    decoded: OnceLock<DecodedDialect>,
}

struct DecodedDialect {
    schema: DialectSchema,
    hooks: Hooks,
    /// For each of the schema's types and attributes.
    custom_hooks: Vec<Hooks>,
    ops_start: usize,
}

impl Dialect {
    pub(crate) fn new(index: usize, def: DialectDef) -> Self {
        Self { id: DialectId::at(index), def, is_replaceable: false, is_hidden: false, decoded: OnceLock::new() }
    }

    fn decoded(&self) -> &DecodedDialect {
        self.decoded.get_or_init(|| {
            let (schema, ops): (DialectSchema, _) =
                postcard::take_from_bytes(self.def.tables()).expect("opdef wrote it");
            let hooks = Hooks::new(self.def.select(&schema.hooks));
            let custom_hooks = schema.customs.iter().map(|custom| Hooks::new(self.def.select(&custom.hooks))).collect();
            DecodedDialect { schema, hooks, custom_hooks, ops_start: self.def.tables().len() - ops.len() }
        })
    }

    pub fn name(&self) -> &str {
        &self.def.name
    }

    /// Whether it was compiled at run time.
    pub fn is_loaded(&self) -> bool {
        matches!(self.def.contents, Contents::Loaded(_))
    }

    pub fn schema(&self) -> &DialectSchema {
        &self.decoded().schema
    }

    pub fn hooks(&self) -> &Hooks {
        &self.decoded().hooks
    }

    pub(crate) fn custom_hooks(&self, index: u32) -> &Hooks {
        &self.decoded().custom_hooks[index as usize]
    }

    /// Unlike [`hooks`](Self::hooks), this does not make the page download the dialect.
    pub fn offers<T: Any>(&self) -> impl Iterator<Item = &'static T> + use<T> {
        self.def.offers.iter().filter_map(|hook| hook.downcast_ref())
    }

    /// The hook that a schema names by its index.
    pub fn hook_at<T: Any>(&self, index: HookIndex) -> &T {
        self.def.hooks()[usize::from(index)].get().expect("the hook has the type that its place needs")
    }

    fn decode_op(&self, mnemonic: &str) -> Option<OpSchema> {
        let DecodedDialect { schema, ops_start, .. } = self.decoded();
        let found = schema.ops.binary_search_by(|(name, _)| name.as_str().cmp(mnemonic)).ok()?;
        let at = |offset: u32| &self.def.tables()[ops_start + offset as usize..];
        let (mut op, constraints): (OpSchema, Vec<u32>) =
            postcard::from_bytes(at(schema.ops[found].1)).expect("opdef wrote it");
        for (group, offset) in op.operands.iter_mut().chain(&mut op.results).zip(constraints) {
            group.constraint = postcard::from_bytes(at(offset)).expect("opdef wrote it");
        }
        Some(op)
    }
}

/// What is known about all ops of one name.
pub struct OpInfo {
    pub name: Box<str>,
    /// The dialect that the name starts with, if it is known. It may lack this op.
    pub dialect: Option<DialectId>,
    /// Missing for an unregistered op.
    pub schema: Option<OpSchema>,
    pub hooks: Hooks,
    traits: u64,
    /// The length of the name up to its first dot.
    prefix: usize,
    /// Each declared operand, and each declared result, is exactly one value.
    pub(crate) has_single_values: [bool; 2],
}

impl OpInfo {
    fn new(name: &str, dialect: Option<&Dialect>, schema: Option<OpSchema>, hooks: Vec<Hook>) -> Self {
        Self {
            name: name.into(),
            dialect: dialect.map(|dialect| dialect.id),
            traits: schema.iter().flat_map(|schema| &schema.traits).fold(0, |bits, each| bits | each.bit()),
            hooks: Hooks::new(hooks),
            prefix: name.find('.').unwrap_or(name.len()),
            has_single_values: schema.as_ref().map_or([false; 2], |schema| {
                [&schema.operands, &schema.results].map(|groups| groups.iter().all(|group| group.arity == Arity::One))
            }),
            schema,
        }
    }

    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        self.traits & wanted.bit() != 0
    }

    /// An unregistered op might have any trait.
    #[inline]
    pub fn might_have(&self, wanted: Trait) -> bool {
        self.has(wanted) || self.schema.is_none()
    }

    #[inline]
    pub fn dialect_name(&self) -> &str {
        &self.name[..self.prefix]
    }

    /// Where the inherent attribute of this name is kept.
    #[inline]
    pub fn slot(&self, name: &str) -> Option<usize> {
        self.schema.as_ref()?.attrs.iter().position(|attr| attr.name == name)
    }
}

/// An enum of a dialect.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct EnumId {
    pub dialect: DialectId,
    pub index: u32,
}

impl Context {
    pub fn dialects(&self) -> impl DoubleEndedIterator<Item = &Dialect> + Clone {
        self.dialects.iter().filter(|dialect| !dialect.is_hidden)
    }

    /// What the dialects and the extensions offer.
    pub fn offers<T: Any>(&self) -> impl Iterator<Item = &'static T> + '_ {
        let is_built_in = |name: &&str| self.dialect_named(name).is_some_and(|dialect| !dialect.is_loaded());
        let extensions = self.extensions.iter().filter(move |extension| extension.needs.iter().all(is_built_in));
        let of_extensions = extensions.flat_map(|extension| extension.offers).filter_map(|hook| hook.downcast_ref());
        self.dialects().flat_map(Dialect::offers).chain(of_extensions)
    }

    /// For a test that has no hooks, and so does not look at its dialect.
    pub fn any_dialect(&self) -> &Dialect {
        &self.dialects[0]
    }

    pub fn dialect(&self, id: DialectId) -> &Dialect {
        &self.dialects[id.index()]
    }

    pub fn dialect_named(&self, name: &str) -> Option<&Dialect> {
        self.dialects().find(|dialect| dialect.name() == name)
    }

    /// Makes room for a user's dialect of this name, if a replaceable one has it.
    pub fn hide_dialect(&mut self, name: &str) {
        if !self.dialect_named(name).is_some_and(|dialect| dialect.is_replaceable) {
            return;
        }
        // A definition that spells out one of its types or attributes could no longer be read.
        let spellings = [format!("!{name}."), format!("#{name}."), format!("#{name}<")];
        for dialect in self.dialects.iter_mut().filter(|dialect| dialect.is_replaceable) {
            let spells = |text: &String| memchr::memmem::find(dialect.def.tables(), text.as_bytes()).is_some();
            dialect.is_hidden |= dialect.name() == name || spellings.iter().any(spells);
        }
    }

    pub fn dialect_of(&self, info: &OpInfo) -> Option<&Dialect> {
        info.dialect.map(|id| self.dialect(id))
    }

    pub fn op_info(&self, name: &str) -> &OpInfo {
        let same = |name: &&str, info: &OpInfo| *info.name == **name;
        self.op_infos.get(self.op_infos.intern_by(hash_of(name), name, same, |name| self.decode_op_info(name)))
    }

    /// The op as if it had no definition: for its custom syntax, where that is written in C++ and is kept as text.
    pub fn undefined_op_info(&self, name: &str) -> &OpInfo {
        let same = |name: &&str, info: &OpInfo| *info.name == **name;
        let make = |name| OpInfo::new(name, self.dialect_of_op(name), None, Vec::new());
        self.undefined_op_infos.get(self.undefined_op_infos.intern_by(hash_of(name), name, same, make))
    }

    fn dialect_of_op(&self, name: &str) -> Option<&Dialect> {
        self.dialect_named(name.split_once('.')?.0)
    }

    fn decode_op_info(&self, name: &str) -> OpInfo {
        let Some(dialect) = self.dialect_of_op(name) else { return OpInfo::new(name, None, None, Vec::new()) };
        let schema = dialect.decode_op(&name[dialect.name().len() + 1..]);
        if schema.as_ref().is_some_and(|schema| !schema.gaps.is_empty()) {
            self.note_gaps();
        }
        let mut hooks = dialect.def.select(schema.as_ref().map_or(&dialect.schema().unknown_op_hooks, |op| &op.hooks));
        for (target, hook) in &self.attached {
            if target == name {
                hooks.push(hook.clone());
            }
        }
        OpInfo::new(name, Some(dialect), schema, hooks)
    }

    /// Finds an enum by a name such as `arith.FastMath`.
    pub fn enum_named(&self, name: &str) -> Option<EnumId> {
        let (dialect, name) = name.split_once('.')?;
        self.dialects.iter().rev().filter(|each| each.name() == dialect).find_map(|dialect| {
            let index = dialect.schema().enums.iter().position(|each| each.name == name)?;
            Some(EnumId { dialect: dialect.id, index: index as u32 })
        })
    }

    pub fn enum_schema(&self, id: EnumId) -> &EnumSchema {
        &self.dialect(id.dialect).schema().enums[id.index as usize]
    }
}
