//! Behaviour that a definition names, or that is attached to an op from outside.

use std::any::{Any, TypeId};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A function, a table or a list of patterns. The crate that calls it defines its type.
#[derive(Clone)]
pub enum Hook {
    Static(&'static (dyn Any + Send + Sync)),
    /// Made at run time, as a loaded dialect's patterns are.
    Owned(Arc<dyn Any + Send + Sync>),
}

impl Hook {
    pub fn new(value: impl Any + Send + Sync) -> Self {
        Self::Owned(Arc::new(value))
    }

    #[inline]
    fn value(&self) -> &dyn Any {
        match self {
            Self::Static(value) => *value,
            Self::Owned(value) => &**value,
        }
    }

    #[inline]
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.value().downcast_ref()
    }
}

/// The hooks of one op, type, attribute or dialect, found by their type.
#[derive(Default)]
pub struct Hooks {
    hooks: Box<[(TypeId, Hook)]>,
    /// The [`bit`] of each type. Most searches are for a type that is not there.
    types: u64,
}

/// A constant, once inlined.
#[inline(always)]
fn bit(id: TypeId) -> u64 {
    struct Bits(u64);
    impl Hasher for Bits {
        fn write(&mut self, bytes: &[u8]) {
            self.0 ^= bytes.first().copied().map_or(0, u64::from);
        }
        fn finish(&self) -> u64 {
            self.0
        }
    }
    let mut bits = Bits(0);
    id.hash(&mut bits);
    1 << (bits.finish() % 64)
}

impl Hooks {
    pub(crate) fn new(hooks: Vec<Hook>) -> Self {
        let hooks: Box<[_]> = hooks.into_iter().map(|hook| (hook.value().type_id(), hook)).collect();
        Self { types: hooks.iter().fold(0, |types, &(id, _)| types | bit(id)), hooks }
    }

    /// In the order of the definition, those of its families first.
    #[inline]
    pub fn all<T: Any>(&self) -> impl DoubleEndedIterator<Item = &T> {
        let hooks = if self.types & bit(TypeId::of::<T>()) == 0 { &[] } else { &self.hooks[..] };
        hooks.iter().filter(|(id, _)| *id == TypeId::of::<T>()).filter_map(|(_, hook)| hook.get())
    }

    /// The last one, so that an op can override its family.
    #[inline]
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.all().next_back()
    }
}
