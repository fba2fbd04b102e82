//! `pattern name: source -> result`, a rewrite rule.

use irlab_builder::rules::STRUCTURE;
use irlab_builder::{DialectBuilder, Symbols};
use irlab_ir::schema::*;
use irlab_ir::{Context, Result};

use crate::conditions;
use crate::cursor::{Cursor, Kind, Token};
use crate::guard::Guard;
use crate::op::variable;

/// A pattern is compiled when all dialects are, since it may name any op.
pub struct Pending<'s> {
    /// From its name on.
    pub header: Vec<Token<'s>>,
    pub clauses: Vec<Vec<Token<'s>>>,
    /// The dialect above it, whose prefix may be left out.
    pub dialect: String,
}

pub struct Reader<'a> {
    /// It has the loaded dialects too, and is used for nothing else. So its schemas remember nothing of it.
    pub cx: &'a Context,
    pub dialects: &'a [DialectBuilder],
    pub guard: &'a Guard,
    pub home: &'a str,
    pub symbols: Symbols,
    pub conditions: Vec<Condition>,
    pub op_count: i64,
}

impl<'a> Reader<'a> {
    pub fn rule(mut self, pending: &Pending) -> Result<RewriteRule> {
        let header = &mut Cursor::new(&pending.header);
        let name = header.word()?;
        self.guard.limit(name, pending.header.len() <= 400, "a pattern has more than 400 tokens")?;
        header.expect(":")?;
        let source = self.op_pattern(header)?;
        header.expect("->")?;
        for mut clause in pending.clauses.iter().map(|tokens| Cursor::new(tokens)) {
            if !clause.eat("when") {
                return Err(clause.token()?.is_not_one_of("when"));
            }
            let condition = conditions::condition(&mut clause, &self.readable_symbols(), self.dialects, self.guard)?;
            self.conditions.push(condition);
            clause.end()?;
        }
        let products = header.list(",", |cursor| self.value_product(cursor))?;
        header.end()?;
        let (symbols, conditions, benefit) = (self.symbols.into_schema(), self.conditions, self.op_count);
        Ok(RewriteRule { name: name.text.into(), source, conditions, products, symbols, benefit })
    }

    /// An attribute that may be anything, as a constant's may, is taken for a number.
    fn readable_symbols(&self) -> OpSchema {
        let mut schema = self.symbols.schema().clone();
        for slot in schema.attrs.iter_mut().filter(|slot| conditions::is_opaque(&slot.constraint.test)) {
            slot.constraint.test = AttrTest::Class(AttrClass::Integer);
        }
        schema
    }

    fn is_at_op(cursor: &Cursor) -> bool {
        matches!(cursor.rest(), [name, open, ..] if name.kind == Kind::Word && open.text == "(")
    }

    /// Reads `name(`.
    fn op(&self, cursor: &mut Cursor) -> Result<(String, &'a OpSchema)> {
        let (cx, name) = (self.cx, cursor.word()?);
        for full in [format!("{}.{}", self.home, name.text), name.text.to_string()] {
            if let Some(schema) = &cx.op_info(&full).schema {
                return cursor.expect("(").map(|()| (full, schema));
            }
        }
        let mut known = Vec::new();
        for dialect in cx.dialects() {
            let prefix = if dialect.name() == self.home { String::new() } else { format!("{}.", dialect.name()) };
            known.extend(dialect.schema().ops.iter().map(|(mnemonic, _)| format!("{prefix}{mnemonic}")));
        }
        Err(name.unknown("an op", known))
    }

    /// Reads up to and including the `)`: the operands in order, then the attributes in order or by name.
    fn arguments<T>(
        &mut self,
        cursor: &mut Cursor,
        schema: &OpSchema,
        read: fn(&mut Self, &mut Cursor, &OpSchema, Variable) -> Result<T>,
    ) -> Result<Vec<(Variable, T)>> {
        let operands = (0..schema.operands.len() as u8).map(Variable::Operand);
        let (mut order, mut arguments) =
            (operands.clone().chain(schema.declared_attrs.iter().copied().map(Variable::Attr)), Vec::new());
        while !cursor.eat(")") {
            if !arguments.is_empty() {
                cursor.expect(",")?;
            }
            let part = match cursor.rest() {
                [name, sign, ..] if sign.text == "=" => {
                    cursor.word().and_then(|_| cursor.expect("="))?;
                    Some(variable(schema, *name)?)
                        .filter(|part| matches!(part, Variable::Operand(_) | Variable::Attr(_)))
                }
                _ => order.next(),
            };
            let part = part.ok_or_else(|| cursor.error("the op has no such operand or attribute"))?;
            arguments.push((part, read(self, cursor, schema, part)?));
        }
        match operands.zip(&schema.operands).find(|(part, _)| arguments.iter().all(|(given, _)| given != part)) {
            Some((_, group)) => {
                Err(cursor.previous().breaks(&STRUCTURE, format!("the operand `{}` is missing", group.name)))
            }
            None => Ok(arguments),
        }
    }

    fn op_pattern(&mut self, cursor: &mut Cursor) -> Result<OpPattern> {
        let (op, schema) = self.op(cursor)?;
        self.op_count += 1;
        let arguments = self.arguments(cursor, schema, Self::argument_pattern)?;
        let is_pair = matches!(arguments[..], [(Variable::Operand(0), _), (Variable::Operand(1), _), ..]);
        let commutes = is_pair && schema.operands.len() == 2 && schema.traits.contains(&Trait::Commutative);
        self.guard.limit(cursor.previous(), self.op_count <= 16, "a pattern matches more than 16 ops")?;
        Ok(OpPattern { op, binds: None, arguments, commutes: commutes.then_some(0).into_iter().collect() })
    }

    fn argument_pattern(&mut self, cursor: &mut Cursor, schema: &OpSchema, part: Variable) -> Result<ArgumentPattern> {
        let is_attr = matches!(part, Variable::Attr(_));
        if !is_attr && Self::is_at_op(cursor) {
            return Ok(ArgumentPattern { binds: None, test: ArgumentTest::Op(self.op_pattern(cursor)?) });
        }
        let token = cursor.token()?;
        let mut bind = |name: &str, schema, part| {
            self.symbols.bind(name, schema, part).map_err(|why| token.breaks(&STRUCTURE, format!("the pattern {why}")))
        };
        let wanted = match token.kind {
            Kind::Word if token.text == "_" => return Ok(ArgumentPattern { binds: None, test: ArgumentTest::Any }),
            Kind::Word => {
                return Ok(ArgumentPattern { binds: Some(bind(token.text, schema, part)?), test: ArgumentTest::Any });
            }
            Kind::Number | Kind::Real => {
                token.text.parse().map_or(Term::Real(token.text.parse().unwrap_or_default()), Term::Number)
            }
            Kind::String if is_attr => Term::Text(token.text.into()),
            _ => return Err(token.error("expected a name, a number or an op")),
        };
        // A string may be the case of an enum, which only the attribute's own constraint can tell.
        if let Term::Text(_) = wanted {
            let symbol = bind(&format!("at {}", token.span.start), schema, part)?;
            let term = Term::apply(Operation::Equal, [Term::Part(Reading::Content, symbol), wanted]);
            self.conditions.push(Condition { summary: format!("an attribute is \"{}\"", token.text), term });
            return Ok(ArgumentPattern { binds: Some(symbol), test: ArgumentTest::Any });
        }
        let term = Term::apply(Operation::Equal, [Term::apply(Operation::Content, [Term::Subject]), wanted]);
        let number =
            ArgumentPattern { binds: None, test: ArgumentTest::Holds(Condition { summary: token.text.into(), term }) };
        Ok(if is_attr { number } else { ArgumentPattern { binds: None, test: ArgumentTest::Constant(number.into()) } })
    }

    fn value_product(&mut self, cursor: &mut Cursor) -> Result<Product> {
        if !Self::is_at_op(cursor) {
            let name = cursor.word()?;
            let values = self.symbols.schema().operands.iter().map(|group| &group.name);
            let symbol = self.symbols.find(name.text).filter(|symbol| matches!(symbol, Variable::Operand(_)));
            return Ok(Product::Symbol(
                symbol.ok_or_else(|| name.unknown("a value that the pattern names", values))?,
                None,
            ));
        }
        let (name, (op, schema)) = (cursor.rest()[0], self.op(cursor)?);
        if !schema.regions.is_empty() || !schema.successors.is_empty() {
            return Err(name.breaks(&STRUCTURE, "a pattern cannot make an op that has regions or successors"));
        }
        let arguments = self.arguments(cursor, schema, |reader, cursor, _, part| match part {
            Variable::Attr(_) => reader.attr_product(cursor),
            _ => reader.value_product(cursor),
        })?;
        let result_types = match cursor.eat(":") {
            true => vec![conditions::term(cursor, &self.readable_symbols(), self.dialects, self.guard)?],
            false => Vec::new(),
        };
        Ok(Product::Op(OpProduct { op, binds: None, arguments, result_types, result: None }))
    }

    fn attr_product(&mut self, cursor: &mut Cursor) -> Result<Product> {
        if let [name, next, ..] = cursor.rest()
            && [",", ")"].contains(&next.text)
            && let Some(symbol @ Variable::Attr(_)) = self.symbols.find(name.text).filter(|_| name.kind == Kind::Word)
        {
            return cursor.word().map(|_| Product::Symbol(symbol, None));
        }
        conditions::term(cursor, &self.readable_symbols(), self.dialects, self.guard).map(Product::Computed)
    }
}
