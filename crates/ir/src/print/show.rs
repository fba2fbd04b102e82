use std::fmt;

use crate::*;

/// What can go into a message.
pub trait Print: Copy {
    fn print(self, printer: &mut AttrPrinter);
}

impl Print for Type {
    fn print(self, printer: &mut AttrPrinter) {
        printer.ty(self);
    }
}

impl Print for Attr {
    fn print(self, printer: &mut AttrPrinter) {
        printer.attr(self);
    }
}

pub struct Shown<'c, T>(&'c Context, T);

impl<T: Print> fmt::Display for Shown<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut printer = AttrPrinter::new(self.0);
        self.1.print(&mut printer);
        f.write_str(&printer.out)
    }
}

impl Context {
    /// For `format!`. MLIR's messages put a type in single quotes, and an attribute in none.
    pub fn show<T: Print>(&self, value: T) -> Shown<'_, T> {
        Shown(self, value)
    }

    /// A list of types as MLIR's messages have it: `'i32', 'f32'`.
    pub fn quoted_types(&self, types: &[Type]) -> String {
        let mut printer = AttrPrinter::new(self);
        printer.list(types, |printer, &ty| printer.enclosed("'", [ty], "'", AttrPrinter::ty));
        printer.out
    }
}
