//! Turns an op's clauses into its schema.

use irlab_ir::Order;
use irlab_ir::Result;
use irlab_ir::schema::*;

use crate::constraints::Scope;
use crate::cursor::{Cursor, Kind, Token};
use crate::errors::{LIMIT, NEEDS_RUST, UNKNOWN_NAME};
use crate::items::Template;
use crate::loading::Claim;
use crate::{Compiler, format, own_rules, structure};

/// Those that name no hook.
pub const CLAUSES: &str = "attrs regions successors rule same format where parent terminator default_dialect effects";
const HOOK_CLAUSES: &str = "derive require implements verify verify_regions fold parse print infer_results";

/// Parts are numbered in a byte, and attributes in a 64-bit mask.
const MOST_PARTS: usize = 64;

impl<'s> Compiler<'s> {
    pub(crate) fn op(&mut self, name: Token, template: &Template<'s>) -> Result<OpSchema> {
        let clauses = |keyword: &'static str| template.clauses.iter().filter(move |clause| clause[0].text == keyword);
        let mut bindings = Vec::new();
        for mut clause in clauses("where").map(|tokens| Cursor::new(tokens)) {
            clause.word()?;
            let bound = clause.word()?;
            clause.expect("=")?;
            clause.peek().ok_or_else(|| clause.error("expected a type constraint"))?;
            bindings.push((bound.text, clause.rest()));
        }
        self.current(name)?;
        let dialect = self.dialects.last_mut().expect("checked above");
        let scope = Scope::new(&self.types, &self.attrs, &bindings, dialect, &self.guard);
        let mut builder = Builder { scope, schema: OpSchema::default() };
        template.traits.iter().for_each(|&each| builder.add_trait(each));
        // Attributes come first and the format last, because other parts refer to them by index.
        clauses("attrs").try_for_each(|tokens| builder.clause(tokens))?;
        builder.sort_attrs();
        builder.signature(&template.signature)?;
        let mut others =
            template.clauses.iter().filter(|clause| !["where", "attrs", "rule", "format"].contains(&clause[0].text));
        others.try_for_each(|tokens| builder.clause(tokens))?;
        let Builder { scope, mut schema } = builder;
        let counts = [
            schema.attrs.len(),
            schema.operands.len(),
            schema.results.len(),
            schema.regions.len(),
            schema.successors.len(),
        ];
        if counts.iter().any(|&count| count > MOST_PARTS) {
            return Err(name.breaks(&LIMIT, format!("an op declares at most {MOST_PARTS} parts of each kind")));
        }
        if self.guard.is_wary {
            structure::check(name, &schema, &scope.dialect.name)?;
            // Only this trait makes the parser read `{}` as an empty block.
            if schema.traits.contains(&Trait::NoTerminator)
                && schema.regions.iter().all(|region| region.blocks == BlockCount::One)
            {
                schema.traits.push(Trait::SingleBlock);
            }
        }
        for mut clause in clauses("rule").map(|tokens| Cursor::new(tokens)) {
            clause.word()?;
            schema.rules.push(own_rules::compile(&mut clause, &schema, &self.guard)?);
            clause.end()?;
        }
        if let Some(tokens) = clauses("format").next_back() {
            let infers = clauses("infer_results").next().is_some();
            schema.format = Some(format::compile(tokens, &schema, scope.dialect, infers, &self.guard)?);
        }
        Ok(schema)
    }
}

/// Everything that a format or a rule can name.
pub fn parts(schema: &OpSchema) -> impl Iterator<Item = (&String, Variable)> {
    fn numbered(names: Vec<&String>, make: fn(u8) -> Variable) -> impl Iterator<Item = (&String, Variable)> {
        names.into_iter().zip((0..=u8::MAX).map(make))
    }
    numbered(schema.operands.iter().map(|each| &each.name).collect(), Variable::Operand)
        .chain(numbered(schema.results.iter().map(|each| &each.name).collect(), Variable::Result))
        .chain(numbered(schema.attrs.iter().map(|each| &each.name).collect(), Variable::Attr))
        .chain(numbered(schema.regions.iter().map(|each| &each.name).collect(), Variable::Region))
        .chain(numbered(schema.successors.iter().map(|each| &each.name).collect(), Variable::Successor))
}

/// The part of the op that has this name.
pub fn variable(schema: &OpSchema, name: Token) -> Result<Variable> {
    parts(schema).find(|(part, _)| *part == name.text).map(|(_, variable)| variable).ok_or_else(|| {
        let error = name.breaks(&UNKNOWN_NAME, format!("the op has nothing named `{}`", name.text));
        error.misspelt(name.span, parts(schema).map(|(part, _)| part))
    })
}

/// Nothing for a part that is not made of values.
pub fn arity(schema: &OpSchema, variable: Variable) -> Option<Arity> {
    match variable {
        Variable::Operand(index) => Some(schema.operands[usize::from(index)].arity),
        Variable::Result(index) => Some(schema.results[usize::from(index)].arity),
        Variable::AllOperands | Variable::AllResults => Some(Arity::Variadic),
        Variable::Attr(_) | Variable::Region(_) | Variable::Successor(_) => None,
    }
}

struct Builder<'a, 's> {
    scope: Scope<'a, 's>,
    schema: OpSchema,
}

impl<'s> Builder<'_, 's> {
    fn add_trait(&mut self, added: Trait) {
        if !self.schema.traits.contains(&added) {
            self.schema.traits.push(added);
        }
    }

    fn variable(&self, cursor: &mut Cursor) -> Result<Variable> {
        variable(&self.schema, cursor.word()?)
    }

    /// The name of something that may be defined later, or in another dialect.
    fn claimed(&self, claim: Claim, cursor: &mut Cursor<'_, 's>) -> Result<String> {
        let name = cursor.word()?;
        self.scope.guard.claim(name, claim);
        Ok(name.text.into())
    }

    fn clause(&mut self, tokens: &[Token<'s>]) -> Result {
        let cursor = &mut Cursor::new(tokens);
        if let Some(keyword) =
            ["attrs", "regions", "successors", "effects", "parent"].into_iter().find(|keyword| cursor.eat(keyword))
        {
            cursor.list(",", |cursor| match keyword {
                "attrs" => self.attr(cursor),
                "regions" => self.region(cursor),
                "successors" => self.successor(cursor),
                "effects" => self.effect(cursor),
                _ => {
                    self.add_trait(Trait::HasParent);
                    self.claimed(Claim::Op, cursor).map(|parent| self.schema.parents.push(parent))
                }
            })?;
        } else if cursor.eat("terminator") {
            self.schema.terminator = Some(self.claimed(Claim::Terminator, cursor)?);
            self.add_trait(Trait::SingleBlock);
            self.add_trait(Trait::ImplicitTerminator);
        } else if cursor.eat("default_dialect") {
            self.schema.default_dialect = self.claimed(Claim::Dialect, cursor)?;
        } else if self.scope.guard.is_wary && !cursor.at("same") {
            let word = cursor.token()?;
            if HOOK_CLAUSES.split(' ').any(|kind| kind == word.text) {
                self.scope.guard.allow_hook(word)?;
            }
            return Err(word.is_not_one_of(CLAUSES));
        } else if let Some(predicate) = self.predicate(cursor)? {
            self.schema.predicates.push(predicate);
        } else {
            let hooks = self.scope.dialect.hook_clause(cursor)?;
            self.schema.hooks.extend(hooks);
        }
        cursor.end()
    }

    /// `name: Constraint`, then `?` if it is optional, and `=` with a default.
    fn attr(&mut self, cursor: &mut Cursor<'_, 's>) -> Result {
        let name = cursor.word()?.text.to_string();
        cursor.expect(":")?;
        let constraint = self.scope.attr_constraint(cursor)?;
        let is_optional = cursor.eat("?") || matches!(constraint.test, AttrTest::Class(AttrClass::Unit));
        let default = cursor
            .eat("=")
            .then(|| cursor.optional(Kind::Literal).ok_or_else(|| cursor.error("expected a value in backticks")));
        let default = default.transpose()?;
        if let Some(value) = default {
            self.scope.guard.claim(value, Claim::Default(value.text.into(), constraint.test.clone()));
        }
        let presence = match (default.map(|value| Literal::new(value.text.into())), is_optional) {
            (Some(value), true) => Presence::OptionalDefault(value),
            (Some(value), false) => Presence::Default(value),
            (None, true) => Presence::Optional,
            (None, false) => Presence::Required,
        };
        self.schema.attrs.retain(|earlier| earlier.name != name);
        self.schema.attrs.push(AttrSlot { name, constraint, presence });
        Ok(())
    }

    fn sort_attrs(&mut self) {
        let schema = &mut self.schema;
        let declared: Vec<_> = schema.attrs.iter().map(|attr| attr.name.clone()).collect();
        for (marker, name) in
            [(Trait::AttrSizedOperandSegments, OPERAND_SEGMENTS), (Trait::AttrSizedResultSegments, RESULT_SEGMENTS)]
        {
            if schema.traits.contains(&marker) {
                let test = AttrTest::Typed(AttrClass::DenseArray, TypeTest::Exactly(Literal::new("i32".into())));
                let constraint = AttrConstraint { summary: "i32 dense array attribute".into(), test };
                schema.attrs.push(AttrSlot { name: name.into(), constraint, presence: Presence::Required });
            }
        }
        schema.attrs.order_by(|a, b| a.name.cmp(&b.name));
        let slot = |name: &String| schema.attrs.iter().position(|attr| attr.name == *name).map(|slot| slot as u8);
        schema.declared_attrs = declared.iter().filter_map(slot).collect();
    }

    fn signature(&mut self, tokens: &[Token<'s>]) -> Result {
        let cursor = &mut Cursor::new(tokens);
        if cursor.at("(") {
            self.schema.operands = self.groups(cursor)?;
        }
        if cursor.eat("->") {
            self.schema.results = self.groups(cursor)?;
        }
        Ok(())
    }

    fn groups(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Vec<ValueGroup>> {
        cursor.parenthesized(|cursor| {
            if cursor.at(")") { Ok(Vec::new()) } else { cursor.list(",", |cursor| self.group(cursor)) }
        })
    }

    /// `name: Constraint`, then `?`, `...`, or `...[sizes]` for a list of lists.
    fn group(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<ValueGroup> {
        let name = cursor.word()?.text.into();
        cursor.expect(":")?;
        let constraint = self.scope.type_constraint(cursor)?;
        let arity = match cursor.eat("...") {
            false if cursor.eat("?") => Arity::Optional,
            false => Arity::One,
            true if !cursor.at("[") => Arity::Variadic,
            true if self.scope.guard.is_wary => {
                return Err(cursor.token()?.breaks(&NEEDS_RUST, "only a built-in op can have a list of lists"));
            }
            true => match cursor.between("[", "]", |cursor| self.variable(cursor))? {
                Variable::Attr(slot) => Arity::Nested(slot),
                _ => return Err(cursor.error("the sizes must be in an attribute")),
            },
        };
        Ok(ValueGroup { name, arity, constraint })
    }

    /// `name`, then perhaps `: blocks` and `...`.
    fn region(&mut self, cursor: &mut Cursor) -> Result {
        let name = cursor.word()?.text.into();
        let blocks = match if cursor.eat(":") { cursor.bounds((0, u32::MAX))? } else { (0, u32::MAX) } {
            (0, u32::MAX) => BlockCount::Any,
            (1, 1) => BlockCount::One,
            (0, 1) => BlockCount::AtMostOne,
            (1, u32::MAX) => BlockCount::AtLeastOne,
            _ => return Err(cursor.error("a region has `1`, `..1` or `1..` blocks")),
        };
        self.schema.regions.push(RegionSchema { name, blocks, variadic: cursor.eat("...") });
        Ok(())
    }

    /// `name`, then perhaps `(operands)` and `...`.
    fn successor(&mut self, cursor: &mut Cursor) -> Result {
        let name = cursor.word()?.text.into();
        let operands = match cursor.at("(").then(|| cursor.parenthesized(|cursor| self.variable(cursor))).transpose()? {
            None => None,
            Some(Variable::Operand(group)) => Some(group),
            Some(_) => return Err(cursor.error("a successor's arguments come from an operand")),
        };
        self.schema.successors.push(SuccessorSchema { name, operands, variadic: cursor.eat("...") });
        Ok(())
    }

    /// `kind`, then perhaps `(value)` and a resource's name.
    fn effect(&mut self, cursor: &mut Cursor) -> Result {
        let word = cursor.word()?;
        let kind = word.as_case().ok_or_else(|| word.is_not_one_of("read write allocate free"))?;
        let on = cursor.at("(").then(|| cursor.parenthesized(|cursor| self.variable(cursor))).transpose()?;
        self.schema.effects.push(Effect {
            kind,
            on,
            resource: cursor.optional(Kind::String).map_or("", |name| name.text).into(),
        });
        self.add_trait(Trait::KnownEffects);
        Ok(())
    }

    fn predicate(&mut self, cursor: &mut Cursor) -> Result<Option<Predicate>> {
        let test = if cursor.eat("same") {
            return self.same(cursor).map(Some);
        } else if cursor.eat("derive") {
            let target = self.variable(cursor)?;
            cursor.expect("=")?;
            let hook = self.scope.dialect.hook(Some("derive_types"), cursor.word()?.text);
            PredicateTest::Derived { target, hook, source: cursor.parenthesized(|cursor| self.variable(cursor))? }
        } else if cursor.eat("require") {
            PredicateTest::Hook(self.scope.dialect.hook(Some("require"), cursor.word()?.text))
        } else {
            return Ok(None);
        };
        Ok(Some(Predicate { test, summary: cursor.string()? }))
    }

    /// `aspect a, b`, and perhaps a summary.
    fn same(&mut self, cursor: &mut Cursor) -> Result<Predicate> {
        let word = cursor.word()?;
        let aspect = word.as_case().ok_or_else(|| word.is_not_one_of("type element_type shape rank"))?;
        let names = cursor.list(",", Cursor::word)?;
        let listed = names.iter().map(|name| name.text).collect::<Vec<_>>().join(", ");
        let usual = || format!("all of {{{listed}}} have same {}", word.text.replace('_', " "));
        let variables = names.iter().map(|&name| variable(&self.schema, name)).collect::<Result<_>>()?;
        let summary = cursor.optional(Kind::String).map_or_else(usual, |summary| summary.text.into());
        Ok(Predicate { summary, test: PredicateTest::Same(aspect, variables) })
    }
}
