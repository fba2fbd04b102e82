//! Compiles op definitions into schema tables. `docs/op-definitions.md` describes the language.

mod build_script;
mod constraints;
mod cursor;
mod enums;
mod format;
mod implied_types;
mod items;
mod op;
mod output;

pub use build_script::build;
use irlab_ir::schema::{AttrConstraint, TypeConstraint};
use irlab_ir::{HashMap, Result};
pub use output::{CompiledDialect, HookPath};

use crate::cursor::{Cursor, Token, tokenize};
use crate::items::{Item, Template};

/// Names stay defined from one file to the next, and so does the current dialect.
pub struct Compiler<'s> {
    types: HashMap<&'s str, Definition<'s>>,
    attrs: HashMap<&'s str, Definition<'s>>,
    families: HashMap<&'s str, Template<'s>>,
    /// The ops of the current dialect, which can still be extended.
    ops: HashMap<&'s str, Template<'s>>,
    dialects: Vec<CompiledDialect>,
}

/// A named constraint is kept as tokens and compiled at each use, because its hooks get their indices
/// from the dialect that uses it.
#[derive(Clone)]
enum Definition<'s> {
    Tokens(Vec<Token<'s>>),
    Enum(AttrConstraint),
}

impl Default for Compiler<'_> {
    fn default() -> Self {
        let (types, attrs, families, ops, dialects) = Default::default();
        let mut compiler = Self { types, attrs, families, ops, dialects };
        compiler.add(include_str!("prelude.opdef")).expect("the prelude is valid");
        compiler
    }
}

impl<'s> Compiler<'s> {
    /// Compiles one file. An error's span is in that file, unless it is in a family from another.
    pub fn add(&mut self, text: &'s str) -> Result {
        items::split(&tokenize(text)?)?.iter().try_for_each(|item| self.item(item))
    }

    pub fn finish(self) -> Vec<CompiledDialect> {
        self.dialects
    }

    fn item(&mut self, item: &Item<'_, 's>) -> Result {
        let mut header = Cursor::new(item.header);
        let keyword = header.token()?;
        match keyword.text {
            "dialect" => self.dialect(&mut header, item),
            "type" | "attr" => self.named_constraint(&mut header, keyword.text == "type"),
            "enum" => self.enumeration(&mut header, item),
            "family" => {
                let name = header.word()?;
                let template = self.template(&mut header, item)?;
                self.families
                    .insert(name.text, template)
                    .map_or(Ok(()), |_| Err(name.error("this family is already defined")))
            }
            "op" => {
                let name = header.word()?;
                let template = self.template(&mut header, item)?;
                let schema = self.op(name, &template)?;
                self.ops.insert(name.text, template);
                self.current(name)?.add_op(name, schema)
            }
            "extend" => self.extend(&mut header, item),
            _ => Err(keyword.error("expected `dialect`, `type`, `attr`, `enum`, `family`, `op` or `extend`")),
        }
    }

    fn extend(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>) -> Result {
        let names = header.list(",", Cursor::word)?;
        let addition = self.template(header, item)?;
        for name in names {
            let mut template = self.ops.remove(name.text).ok_or_else(|| name.error("the dialect has no such op"))?;
            template.extend(&addition.signature, &addition.traits, addition.clauses.iter().cloned());
            let schema = self.op(name, &template)?;
            self.ops.insert(name.text, template);
            self.current(name)?.ops.insert(name.text.into(), schema);
        }
        Ok(())
    }

    fn current(&mut self, at: Token) -> Result<&mut CompiledDialect> {
        self.dialects.last_mut().ok_or_else(|| at.error("this needs a `dialect` before it"))
    }

    fn dialect(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>) -> Result {
        let name = header.word()?;
        header.end()?;
        let mut dialect = CompiledDialect::new(name.text);
        for mut clause in item.clauses.iter().map(|tokens| Cursor::new(tokens)) {
            if clause.eat("allows_unknown_ops") {
                dialect.schema.allows_unknown_ops = true;
            } else if clause.eat("unknown_ops") {
                let hooks = dialect.hook_clause(&mut clause)?;
                dialect.schema.unknown_op_hooks.extend(hooks);
            } else {
                let hooks = dialect.hook_clause(&mut clause)?;
                dialect.schema.hooks.extend(hooks);
            }
            clause.end()?;
        }
        self.ops.clear();
        self.dialects.push(dialect);
        Ok(())
    }

    fn named_constraint(&mut self, header: &mut Cursor<'_, 's>, is_type: bool) -> Result {
        let name = header.word()?;
        header.expect("=")?;
        let definition = Definition::Tokens(header.rest().to_vec());
        let mut unused = CompiledDialect::new("");
        let mut scope =
            constraints::Scope { types: &self.types, attrs: &self.attrs, bindings: &[], dialect: &mut unused };
        if is_type {
            scope.type_constraint(header).map(|_: TypeConstraint| ())?
        } else {
            scope.attr_constraint(header).map(drop)?
        }
        header.end()?;
        let table = if is_type { &mut self.types } else { &mut self.attrs };
        table.insert(name.text, definition).map_or(Ok(()), |_| Err(name.error("this name is already defined")))
    }
}
