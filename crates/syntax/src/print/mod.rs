//! Prints ops, character for character as MLIR does.

mod aliases;
mod attr_dict;
mod file;
mod format;
mod halves;
mod names;
mod ops;
mod repeats;

pub use file::{PrintOptions, print, print_in_parts, print_with_spans, quote_op};
use irlab_ir::{AttrPrinter, Ir};
pub use names::{Namer, Printed, sanitized};
pub use ops::RegionStyle;

/// Dereferences to the printer of types and attributes, which owns the text.
pub struct Printer<'a, 'c> {
    pub ir: &'a Ir<'c>,
    attrs: AttrPrinter<'c>,
    options: &'a PrintOptions,
    names: &'a names::Names,
    repeats: repeats::Repeats,
    indent: usize,
    /// The dialect whose prefix is left out here.
    default_dialect: &'c str,
    /// Takes the text so far whenever it has grown large.
    sink: Option<&'a mut dyn FnMut(&str)>,
    /// Present during the dry run that finds what needs an alias.
    aliases: Option<aliases::Collector>,
    /// A second core is free, and the region in hand may be large enough for it.
    may_share: bool,
}

impl<'c> std::ops::Deref for Printer<'_, 'c> {
    type Target = AttrPrinter<'c>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.attrs
    }
}

impl std::ops::DerefMut for Printer<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.attrs
    }
}
