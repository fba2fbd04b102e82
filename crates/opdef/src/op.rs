//! Turns an op's clauses into its schema.

use irlab_builder::rules::NEEDS_RUST;
use irlab_builder::{Claim, Known, add_trait, format, structure};
use irlab_ir::schema::*;
use irlab_ir::{Result, Span};

use crate::constraints::Scope;
use crate::cursor::{Cursor, Kind, Token};
use crate::items::Template;
use crate::{Compiler, hook_clause};

/// Those that name no hook.
pub const CLAUSES: &str = "attrs regions successors rule same format where parent terminator default_dialect effects";
const HOOK_CLAUSES: &str = "derive require implements verify verify_regions fold parse print infer_results";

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
        let scope = Scope::new(&self.names, &bindings, dialect, &self.guard);
        let mut builder = Builder { scope, schema: OpSchema::default() };
        for &each in &template.traits {
            add_trait(&mut builder.schema, each);
        }
        // Attributes come first and the format last, because other parts refer to them by index.
        clauses("attrs").try_for_each(|tokens| builder.clause(tokens))?;
        irlab_builder::arrange_attrs(&mut builder.schema);
        builder.signature(&template.signature)?;
        let is_read_apart = |keyword| {
            ["where", "attrs", "rule", "format"].contains(&keyword)
                || !self.guard.is_wary && ["upstream_format", "foreign_syntax"].contains(&keyword)
        };
        let mut others = template.clauses.iter().filter(|clause| !is_read_apart(clause[0].text));
        others.try_for_each(|tokens| builder.clause(tokens))?;
        let Builder { scope, mut schema } = builder;
        irlab_builder::check_counts(&schema, name.span)?;
        if self.guard.is_wary {
            structure::check(name.text, name.span, &schema, &scope.dialect.name)?;
            // Only this trait makes the parser read `{}` as an empty block.
            if schema.traits.contains(&Trait::NoTerminator)
                && schema.regions.iter().all(|region| region.blocks == BlockCount::One)
            {
                schema.traits.push(Trait::SingleBlock);
            }
        }
        for tokens in clauses("rule") {
            schema.rules.push(self.rule_clause(tokens, &schema)?);
        }
        let can_infer = clauses("infer_results").next().is_some();
        if let Some(tokens) = clauses("format").next_back() {
            let (guard, dialect) = (&self.guard, self.dialects.last_mut().expect("checked above"));
            let directive = &mut |name: &str, _: &[Element], span: Span| {
                guard.allow_hook(tokens[0].part("custom", span))?;
                Ok(dialect.hook(None, self.directives.get(name).copied().unwrap_or(name)))
            };
            schema.format = Some(format::of_op(guard.written(tokens), &schema, can_infer, directive)?);
        } else if clauses("parse").next().is_none() {
            schema.has_foreign_syntax = clauses("foreign_syntax").next().is_some();
            if let Some(tokens) = clauses("upstream_format").next().filter(|_| !schema.has_foreign_syntax) {
                schema.format = self.upstream_format(tokens, &schema, can_infer);
                schema.has_foreign_syntax = schema.format.is_none();
            }
        }
        Ok(schema)
    }
}

/// The part of the op that has this name.
pub fn variable(schema: &OpSchema, name: Token) -> Result<Variable> {
    irlab_builder::variable(schema, name.text, name.span)
}

struct Builder<'a, 's> {
    scope: Scope<'a, 's>,
    schema: OpSchema,
}

impl<'s> Builder<'_, 's> {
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
                    add_trait(&mut self.schema, Trait::HasParent);
                    self.claimed(Claim::Op, cursor).map(|parent| self.schema.parents.push(parent))
                }
            })?;
        } else if cursor.eat("terminator") {
            self.schema.terminator = Some(self.claimed(Claim::Terminator, cursor)?);
            add_trait(&mut self.schema, Trait::SingleBlock);
            add_trait(&mut self.schema, Trait::ImplicitTerminator);
        } else if cursor.eat("default_dialect") {
            self.schema.default_dialect = self.claimed(Claim::Dialect, cursor)?;
        } else if self.scope.guard.is_wary && !cursor.at("same") {
            let word = cursor.token()?;
            if HOOK_CLAUSES.split(' ').any(|kind| kind == word.text) {
                self.scope.guard.allow_hook(word)?;
            }
            return Err(word.is_not_one_of(CLAUSES));
        } else if cursor.eat("unchecked") {
            self.schema.gaps.extend(cursor.list(",", Cursor::string)?);
        } else if cursor.eat("complete") {
            self.schema.gaps.clear();
        } else if let Some(predicate) = self.predicate(cursor)? {
            self.add_predicate(predicate);
        } else {
            let hooks = hook_clause(self.scope.dialect, cursor)?;
            self.schema.hooks.extend(hooks);
        }
        cursor.end()
    }

    /// It takes the place of an unknown one that has the same summary.
    fn add_predicate(&mut self, predicate: Predicate) {
        let is_restated = |earlier: &&mut Predicate| {
            earlier.summary == predicate.summary && !earlier.is_known() && predicate.is_known()
        };
        match self.schema.predicates.iter_mut().find(is_restated) {
            Some(earlier) => *earlier = predicate,
            None => self.schema.predicates.push(predicate),
        }
    }

    /// `name: Constraint`, then `?` if it is optional, and `=` with a default.
    fn attr(&mut self, cursor: &mut Cursor<'_, 's>) -> Result {
        let name = cursor.word()?.text.to_string();
        cursor.expect(":")?;
        let constraint = self.scope.attr_constraint(cursor)?;
        let is_optional = cursor.eat("?") || matches!(constraint.test, AttrTest::Class(AttrClass::Unit));
        let presence = self.scope.presence(cursor, &constraint.test, is_optional)?;
        self.schema.attrs.retain(|earlier| earlier.name != name);
        self.schema.attrs.push(AttrSlot { name, constraint, presence });
        Ok(())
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
        let successor = SuccessorSchema { name, operands, variadic: cursor.eat("...") };
        // `extend` names a successor again to say which operands it gets.
        match self
            .schema
            .successors
            .iter_mut()
            .find(|earlier| earlier.name == successor.name && earlier.operands.is_none())
        {
            Some(earlier) if successor.operands.is_some() => *earlier = successor,
            _ => self.schema.successors.push(successor),
        }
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
        add_trait(&mut self.schema, Trait::KnownEffects);
        Ok(())
    }

    fn predicate(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Option<Predicate>> {
        let test = if cursor.eat("same") {
            return self.same(cursor).map(Some);
        } else if cursor.eat("derive") {
            let target = self.variable(cursor)?;
            cursor.expect("=")?;
            let derivation = match self.scope.optional_term(cursor, &self.schema)? {
                Some(term) => Derivation::Term(term),
                None => Derivation::Hook(self.scope.dialect.hook(Some("derive_types"), cursor.word()?.text)),
            };
            let source = cursor.parenthesized(|cursor| self.variable(cursor))?;
            PredicateTest::Derived { target, source, derivation }
        } else if cursor.eat("require") {
            match self.scope.optional_term(cursor, &self.schema)? {
                Some(term) => PredicateTest::Holds(term),
                None => PredicateTest::Hook(self.scope.dialect.hook(Some("require"), cursor.word()?.text)),
            }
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
        let summary = cursor.optional_summary().unwrap_or_else(usual);
        Ok(Predicate { summary, test: PredicateTest::Same(aspect, variables) })
    }
}
