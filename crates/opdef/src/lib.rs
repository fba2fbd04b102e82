//! Compiles op definitions into schema tables. `docs/op-definitions.md` describes the language.

mod build_script;
mod conditions;
mod constraints;
mod cursor;
mod customs;
mod enums;
mod generated;
mod guard;
mod items;
mod loading;
mod op;
mod patterns;
mod rust_names;
mod sorts;
mod stated_rules;
mod terms;
mod views;

pub use build_script::{build, build_without_views};
use irlab_builder::DialectBuilder;
use irlab_ir::schema::{AttrConstraint, CustomSchema, HookIndex, TypeConstraint};
use irlab_ir::{HashMap, HashSet, Result};
pub use loading::{Loaded, Mistakes, load};

use crate::constraints::{ATTR_ATOMS, Scope, TYPE_ATOMS};
use crate::cursor::{Cursor, Kind, Token, tokenize};
use crate::generated::Generated;
use crate::guard::Guard;
use crate::items::{Item, Template};

/// What every definition can use.
pub const PRELUDE: &str = include_str!("prelude.opdef");

/// Names stay defined from one file to the next, and so does the current dialect.
pub struct Compiler<'s> {
    names: Names<'s>,
    families: HashMap<&'s str, Template<'s>>,
    /// By their dialect and their own name, so that they can be extended.
    ops: HashMap<(String, &'s str), Template<'s>>,
    /// What the current file has defined. It may define again what an earlier one did.
    names_in_file: HashSet<(Namespace, &'s str)>,
    prelude_names: HashSet<(Namespace, &'s str)>,
    dialects: Vec<DialectBuilder>,
    patterns: Vec<patterns::Pending<'s>>,
    guard: Guard,
    /// Present while the current dialect is one that starts with a generated file.
    generated: Option<Generated<'s>>,
    /// The paths that the names of custom directives stand for.
    directives: HashMap<&'s str, &'s str>,
    /// The bytes of all files so far. Places count through them all.
    length: usize,
}

/// What a constraint can name.
#[derive(Default)]
struct Names<'s> {
    types: HashMap<&'s str, Definition<'s>>,
    attrs: HashMap<&'s str, Definition<'s>>,
    /// With their summaries.
    interfaces: HashMap<&'s str, String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Namespace {
    Interfaces,
    Dialects,
    Types,
    Attrs,
    Families,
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
        let (names, families, ops, names_in_file, prelude_names, dialects, patterns, guard) = Default::default();
        let (generated, directives, length) = Default::default();
        let mut compiler = Self {
            names,
            families,
            ops,
            names_in_file,
            prelude_names,
            dialects,
            patterns,
            guard,
            generated,
            directives,
            length,
        };
        compiler.add(PRELUDE).expect("the prelude is valid");
        compiler.length = 0;
        compiler.prelude_names = std::mem::take(&mut compiler.names_in_file);
        // Constraints are expanded where they are used, so another meaning of a name would change those of the prelude.
        compiler.prelude_names.retain(|(namespace, _)| matches!(namespace, Namespace::Types | Namespace::Attrs));
        compiler
    }
}

impl<'s> Compiler<'s> {
    /// Compiles one file. An error's span counts through all the files that were added.
    pub fn add(&mut self, text: &'s str) -> Result {
        let start = self.length;
        self.length += text.len();
        items::split(&tokenize(text, start)?)?.iter().try_for_each(|item| self.item(item))
    }

    fn end_file(&mut self) {
        self.names_in_file.clear();
    }

    fn declare(&mut self, namespace: Namespace, name: Token<'s>) -> Result {
        let key = (namespace, name.text);
        let is_repeated = !self.names_in_file.insert(key) && self.generated.is_none();
        name.must_be_new(self.prelude_names.contains(&key) || is_repeated)
    }

    pub fn finish(mut self) -> Result<Vec<DialectBuilder>> {
        self.end_generated_dialect()?;
        Ok(self.dialects)
    }

    fn item(&mut self, item: &Item<'_, 's>) -> Result {
        let mut header = Cursor::new(item.header);
        let keyword = header.token()?;
        if self.hold_back(item)? {
            return Ok(());
        }
        match keyword.text {
            "directive" if !self.guard.is_wary => {
                let name = header.word()?;
                header.expect("=")?;
                self.directives.insert(name.text, header.word()?.text);
                header.end()
            }
            "dialect" => self.dialect(&mut header, item),
            "type" | "attr" if item.is_custom() => self.custom(&mut header, item, keyword.text == "type"),
            "pattern" => {
                header.peek().ok_or_else(|| header.error("expected the pattern's name after this"))?;
                let dialect = self.dialects.last().map_or(String::new(), |dialect| dialect.name.clone());
                let clauses = item.clauses.iter().map(|clause| clause.to_vec()).collect();
                self.patterns.push(patterns::Pending { header: header.rest().to_vec(), clauses, dialect });
                Ok(())
            }
            "interface" => self.interface(&mut header),
            "rule" if matches!(item.header, [_, _, title] if title.kind == Kind::String) => {
                self.stated_rule(&mut header, item)
            }
            "type" | "attr" if let Some(clause) = item.clauses.first() => Err(clause[0]
                .error("a constraint has no clauses")
                .help("Indent a line by four to continue the one before.")),
            "type" | "attr" => self.named_constraint(&mut header, keyword.text == "type"),
            "enum" => self.enumeration(&mut header, item),
            "family" => {
                let name = header.word()?;
                let template = self.template(&mut header, item)?;
                self.declare(Namespace::Families, name)?;
                self.families.insert(name.text, template);
                Ok(())
            }
            "op" => {
                let name = header.word()?;
                let template = self.template(&mut header, item)?;
                let schema = self.op(name, &template)?;
                let dialect = self.current(name)?.name.clone();
                self.ops.insert((dialect, name.text), template);
                name.must_be_new(self.current(name)?.ops.insert(name.text.into(), schema).is_some())
            }
            "extend" => self.extend(&mut header, item),
            _ => Err({
                let error = keyword.is_not_one_of("dialect type attr enum interface family op extend pattern");
                let is_clause = op::CLAUSES.split(' ').any(|clause| clause == keyword.text);
                let indent = [irlab_ir::Span::at(keyword.span.start).replace("  ")];
                match is_clause {
                    true => error.help("A clause is indented below its op.").suggest("Indent it", indent),
                    false => error,
                }
            }),
        }
    }

    fn extend(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>) -> Result {
        let names = header.list(",", Cursor::word)?;
        let addition = self.template(header, item)?;
        for name in names {
            let key = (self.current(name)?.name.clone(), name.text);
            let Some(mut template) = self.ops.remove(&key) else {
                self.extend_imported(name, &addition)?;
                continue;
            };
            template.extend(&addition.signature, &addition.traits, addition.clauses.iter().cloned());
            self.pay_for(name, &template)?;
            let schema = self.op(name, &template)?;
            self.ops.insert(key, template);
            self.current(name)?.ops.insert(name.text.into(), schema);
        }
        Ok(())
    }

    /// An op from another language has no template, so it can only gain rules.
    fn extend_imported(&mut self, name: Token, addition: &Template<'s>) -> Result {
        let ops = &self.current(name)?.ops;
        let mut schema =
            ops.get(name.text).cloned().ok_or_else(|| name.unknown("an op of this dialect", ops.keys()))?;
        self.pay_for(name, addition)?;
        self.guard.spend(name, irlab_builder::encoded_size(&schema))?;
        if !addition.traits.is_empty() || !addition.signature.is_empty() {
            return Err(name.error("an op from a TableGen file can be given only `rule` clauses, and `complete`"));
        }
        for clause in &addition.clauses {
            match (clause[0].text, clause.len()) {
                ("rule", _) => schema.rules.push(self.rule_clause(clause, &schema)?),
                ("complete", 1) => schema.gaps.clear(),
                _ => return Err(clause[0].is_not_one_of("rule complete")),
            }
        }
        self.current(name)?.ops.insert(name.text.into(), schema);
        Ok(())
    }

    fn current(&mut self, at: Token) -> Result<&mut DialectBuilder> {
        self.dialects.last_mut().ok_or_else(|| {
            at.error("this needs a `dialect` before it").help("Start with a line such as `dialect toy`.")
        })
    }

    fn dialect(&mut self, header: &mut Cursor<'_, 's>, item: &Item<'_, 's>) -> Result {
        let name = header.word()?;
        header.end()?;
        if self.dialects.last().is_some_and(|current| current.name != name.text) {
            self.end_generated_dialect()?;
        }
        self.declare(Namespace::Dialects, name)?;
        let mut dialect = match self.dialects.iter().position(|earlier| earlier.name == name.text) {
            Some(earlier) => self.dialects.remove(earlier),
            None => DialectBuilder::new(&name.plain_name()?),
        };
        name.must_be_new(self.guard.taken_names.contains(&dialect.name))
            .map_err(|error| error.help("A built-in dialect has this name."))?;
        self.guard.limit(
            name,
            self.dialects.len() < 16 + self.guard.imported_dialects,
            "there are more than 16 dialects",
        )?;
        for mut clause in item.clauses.iter().map(|tokens| Cursor::new(tokens)) {
            if clause.eat("allows_unknown_ops") {
                dialect.schema.allows_unknown_ops = true;
            } else if clause.eat("partial") {
                (dialect.schema.allows_unknown_ops, dialect.schema.is_partial) = (true, true);
            } else if clause.eat("types") {
                for mnemonic in clause.list(",", |cursor| cursor.word()?.plain_name())? {
                    let name = format!("{}.{mnemonic}", dialect.name);
                    dialect.schema.customs.push(CustomSchema { name, is_type: true, ..CustomSchema::default() });
                }
            } else if self.guard.is_wary {
                return Err(clause.token()?.is_not_one_of("types partial allows_unknown_ops"));
            } else if clause.eat("generated") {
                self.generated = Some(Generated::default());
            } else if clause.eat("partial_types") {
                dialect.schema.is_partial = true;
            } else if clause.eat("complete") {
                dialect.schema.is_partial = false;
            } else if clause.eat("offers") {
                dialect.offers.extend(clause.list(",", |cursor| Ok(cursor.word()?.text.to_string()))?);
            } else if clause.eat("unknown_ops") {
                let hooks = hook_clause(&mut dialect, &mut clause)?;
                dialect.schema.unknown_op_hooks.extend(hooks);
            } else {
                let hooks = hook_clause(&mut dialect, &mut clause)?;
                dialect.schema.hooks.extend(hooks);
            }
            clause.end()?;
        }
        self.dialects.push(dialect);
        Ok(())
    }

    fn named_constraint(&mut self, header: &mut Cursor<'_, 's>, is_type: bool) -> Result {
        let name = header.word()?;
        header.expect("=")?;
        let table = if is_type { &self.names.types } else { &self.names.attrs };
        if !self.guard.is_wary && header.rest().len() == 1 && header.at("unknown") && table.contains_key(name.text) {
            // It was restated for an earlier dialect.
            return Ok(());
        }
        let definition = Definition::Tokens(header.rest().to_vec());
        let mut unused = DialectBuilder::new("");
        let (namespace, atoms) = if is_type { (Namespace::Types, TYPE_ATOMS) } else { (Namespace::Attrs, ATTR_ATOMS) };
        name.must_be_new(atoms.split(' ').any(|atom| atom == name.text))?;
        self.declare(namespace, name)?;
        let mut scope = Scope::new(&self.names, &[], &mut unused, &self.guard);
        if is_type {
            scope.type_constraint(header).map(|_: TypeConstraint| ())?
        } else {
            scope.attr_constraint(header).map(drop)?
        }
        header.end()?;
        let table = if is_type { &mut self.names.types } else { &mut self.names.attrs };
        table.insert(name.text, definition);
        Ok(())
    }
}

/// `kind path, ...` or `implements PATH, ...`
fn hook_clause(dialect: &mut DialectBuilder, cursor: &mut Cursor) -> Result<Vec<HookIndex>> {
    let kind = Some(cursor.word()?.text).filter(|&kind| kind != "implements");
    cursor.list(",", |cursor| match cursor.optional(Kind::String) {
        Some(data) => Ok(dialect.hook(kind, &format!("{:?}", data.text))),
        None => Ok(dialect.hook(kind, cursor.word()?.text)),
    })
}
