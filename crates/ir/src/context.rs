use std::sync::atomic::{AtomicBool, Ordering};

use crate::store::intern::Interner;
use crate::*;

/// Everything that is interned, and the known dialects. It only grows, and threads can share it.
pub struct Context {
    pub(crate) types: Interner<TypeKind>,
    pub(crate) attrs: Interner<AttrKind>,
    pub(crate) affine_exprs: Interner<AffineExprKind>,
    pub(crate) op_infos: Interner<OpInfo>,
    pub(crate) undefined_op_infos: Interner<OpInfo>,
    pub(crate) dialects: Vec<Dialect>,
    pub extensions: &'static [&'static Extension],
    pub(crate) attached: Vec<(String, Hook)>,
    pub(crate) read_attr: ReadAttr,
    has_aliasable: AtomicBool,
    has_opaque: AtomicBool,
    has_gaps: AtomicBool,
    pub allows_unregistered: bool,
    /// A dialect that irlab does not know is taken to be another compiler's. Otherwise it is treated as `mlir-opt`
    /// treats an unregistered one, whose types implement no interface.
    pub trusts_unknown_dialects: bool,
    pub uses_one_thread: bool,
    /// The parser, the verifier and the printer reuse their work on what they have met before. No answer may depend
    /// on that, and this is the one switch for finding out.
    pub caches_repeats: bool,
    pub edition: Edition,
}

/// Reads the text of an attribute. Op definitions spell out their default values and fixed types.
pub type ReadAttr = fn(&Context, &str) -> Option<Attr>;

impl Context {
    /// Does no work for each op: a definition is decoded when its op is first named.
    pub fn new(dialects: impl IntoIterator<Item = DialectDef>, read_attr: ReadAttr) -> Self {
        let cx = Self {
            types: Interner::default(),
            attrs: Interner::default(),
            affine_exprs: Interner::default(),
            op_infos: Interner::default(),
            undefined_op_infos: Interner::default(),
            dialects: dialects.into_iter().enumerate().map(|(index, def)| Dialect::new(index, def)).collect(),
            extensions: &[],
            attached: Vec::new(),
            read_attr,
            has_aliasable: AtomicBool::new(false),
            has_opaque: AtomicBool::new(false),
            has_gaps: AtomicBool::new(false),
            allows_unregistered: false,
            trusts_unknown_dialects: false,
            uses_one_thread: false,
            caches_repeats: true,
            edition: Edition::Current,
        };
        cx.intern_fixed_types();
        cx.intern_fixed_attrs();
        cx
    }

    /// Call this before any op of the dialect has been named.
    pub fn add_dialect(&mut self, def: DialectDef) {
        self.hide_dialect(&def.name);
        self.dialects.push(Dialect::new(self.dialects.len(), def));
    }

    /// Adds dialects whose names users may have given to their own.
    pub fn add_replaceable_dialects(&mut self, defs: impl IntoIterator<Item = DialectDef>) {
        for def in defs {
            let mut dialect = Dialect::new(self.dialects.len(), def);
            dialect.is_replaceable = true;
            self.dialects.push(dialect);
        }
    }

    /// Gives an op of any dialect a further hook. Call this before the op has been named.
    pub fn attach(&mut self, op: &str, hook: Hook) {
        self.attached.push((op.into(), hook));
    }

    /// Accepts every unknown dialect, as one that some other compiler has.
    pub fn trust_unknown_dialects(&mut self) {
        (self.allows_unregistered, self.trusts_unknown_dialects) = (true, true);
    }

    /// False while no type or attribute has been made that is kept as text.
    pub fn may_have_opaques(&self) -> bool {
        self.has_opaque.load(Ordering::Relaxed)
    }

    /// False while no op, type or attribute has been met whose definition has gaps.
    pub fn may_have_gaps(&self) -> bool {
        self.has_gaps.load(Ordering::Relaxed)
    }

    pub(crate) fn note_gaps(&self) {
        self.has_gaps.store(true, Ordering::Relaxed);
    }

    pub(crate) fn note_opaque(&self) {
        self.has_opaque.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.edition == Edition::Classic
    }

    /// False while nothing has been made that prints as an alias, so that the printer need not look.
    pub fn may_need_aliases(&self) -> bool {
        self.has_aliasable.load(Ordering::Relaxed)
    }

    pub fn note_aliasable(&self) {
        self.has_aliasable.store(true, Ordering::Relaxed);
    }
}
