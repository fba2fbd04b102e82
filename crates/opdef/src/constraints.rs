//! Type and attribute constraints: `a & b | c`, then perhaps a summary.

use irlab_ir::schema::*;
use irlab_ir::{HashMap, Result};

use crate::cursor::{Cursor, Kind, Token};
use crate::guard::Guard;
use crate::{Definition, Names};
use irlab_builder::Claim;
use irlab_builder::DialectBuilder;

pub const TYPE_ATOMS: &str = "any integer signless signed unsigned float function complex tuple vector tensor memref shaped \
    ranked static_shape width rank not custom test";
pub const ATTR_ATOMS: &str = "any unit bool integer float string symbol_name symbol_ref flat_symbol_ref type array dictionary \
    dense_array elements dense_elements dense_int_elements affine_map integer_set location typed value count one_of enum \
    custom test";

/// Of one constraint, with its names expanded.
const MOST_ATOMS: usize = 1_000;
const DEEPEST: usize = 32;

pub struct Scope<'a, 's> {
    pub(crate) names: &'a Names<'s>,
    /// From `where` clauses. Each can use those before it, and the last of a name wins.
    pub bindings: &'a [(&'s str, &'a [Token<'s>])],
    pub dialect: &'a mut DialectBuilder,
    pub guard: &'a Guard,
    atoms: usize,
    depth: usize,
}

/// A summary and a test.
type Part<T> = (String, T);

/// Reads alternatives of conjunctions. The summary is made from those of the parts, unless one is given.
fn expression<'t, 's, T>(
    cursor: &mut Cursor<'t, 's>,
    atom: &mut dyn FnMut(&mut Cursor<'t, 's>) -> Result<Part<T>>,
    [any_of, all_of]: [fn(Vec<T>) -> T; 2],
) -> Result<Part<T>> {
    let join = |parts: Vec<Part<T>>, separator: &str, combine: fn(Vec<T>) -> T| {
        let (summaries, mut tests): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        (summaries.join(separator), if tests.len() == 1 { tests.remove(0) } else { combine(tests) })
    };
    let alternatives = cursor.list("|", |cursor| Ok(join(cursor.list("&", &mut *atom)?, " ", all_of)))?;
    let (summary, test) = join(alternatives, " or ", any_of);
    Ok((cursor.optional_summary().unwrap_or(summary), test))
}

impl<'a, 's> Scope<'a, 's> {
    pub(crate) fn new(
        names: &'a Names<'s>,
        bindings: &'a [(&'s str, &'a [Token<'s>])],
        dialect: &'a mut DialectBuilder,
        guard: &'a Guard,
    ) -> Self {
        Self { names, bindings, dialect, guard, atoms: 0, depth: 0 }
    }

    pub fn type_constraint(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<TypeConstraint> {
        self.atoms = 0;
        self.type_expression(cursor).map(|(summary, test)| TypeConstraint { summary, test })
    }

    pub fn attr_constraint(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<AttrConstraint> {
        self.atoms = 0;
        self.attr_expression(cursor).map(|(summary, test)| AttrConstraint { summary, test })
    }

    /// Reads `=` and a default, if they are next. The default of an enum may be a bare case.
    pub fn presence(&self, cursor: &mut Cursor<'_, 's>, test: &AttrTest, is_optional: bool) -> Result<Presence> {
        if !cursor.eat("=") {
            return Ok(if is_optional { Presence::Optional } else { Presence::Required });
        }
        let written = cursor.optional(Kind::Literal).ok_or_else(|| cursor.error("expected a value in backticks"))?;
        let value = self.own_case(test, written.text).unwrap_or_else(|| {
            self.guard.claim(written, Claim::Default(test.clone()));
            Literal::new(written.text.into())
        });
        Ok(if is_optional { Presence::OptionalDefault(value) } else { Presence::Default(value) })
    }

    /// A case of one of this dialect's enums.
    fn own_case(&self, test: &AttrTest, case: &str) -> Option<Literal> {
        let AttrTest::Enum(named) = test else { return None };
        let name = named.name.strip_prefix(&self.dialect.name)?.strip_prefix('.')?;
        let schema = self.dialect.schema.enums.iter().find(|each| each.name == name)?;
        Some(irlab_builder::case_literal(&self.dialect.name, schema, schema.value_of(case)?))
    }

    fn type_expression(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Part<TypeTest>> {
        expression(cursor, &mut |cursor| self.counted(cursor, Self::type_atom), [TypeTest::AnyOf, TypeTest::AllOf])
    }

    fn attr_expression(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Part<AttrTest>> {
        expression(cursor, &mut |cursor| self.counted(cursor, Self::attr_atom), [AttrTest::AnyOf, AttrTest::AllOf])
    }

    fn counted<T>(
        &mut self,
        cursor: &mut Cursor<'_, 's>,
        atom: fn(&mut Self, &mut Cursor<'_, 's>) -> Result<Part<T>>,
    ) -> Result<Part<T>> {
        let first = cursor.peek().ok_or_else(|| cursor.error("expected a constraint after this"))?;
        (self.atoms, self.depth) = (self.atoms + 1, self.depth + 1);
        let is_small = self.atoms <= MOST_ATOMS && self.depth <= DEEPEST;
        self.guard.limit(first, is_small, "a constraint has more than 1,000 parts, or nests more than 32 deep")?;
        let part = atom(self, cursor)?;
        self.depth -= 1;
        self.guard.spend(first, 16 + first.text.len() + part.0.len()).map(|()| part)
    }

    /// Reads what a name stands for, which sees only the first `count` bindings.
    fn expand<T>(
        &mut self,
        tokens: &[Token<'s>],
        count: usize,
        read: fn(&mut Self, &mut Cursor<'_, 's>) -> Result<Part<T>>,
    ) -> Result<Part<T>> {
        self.guard.spend(tokens[0], tokens.iter().map(|token| token.text.len() + 1).sum())?;
        let (all, cursor) = (self.bindings, &mut Cursor::new(tokens));
        self.bindings = &all[..count];
        let part = read(self, cursor)?;
        self.bindings = all;
        cursor.end().map(|()| part)
    }

    /// `(path)`, after the word `test`.
    fn hook(&mut self, word: Token, kind: &str, cursor: &mut Cursor) -> Result<HookIndex> {
        self.guard.allow_hook(word)?;
        Ok(self.dialect.hook(Some(kind), cursor.parenthesized(Cursor::word)?.text))
    }

    /// A name in parentheses, of something that may be in another dialect.
    fn claimed(&self, claim: Claim, cursor: &mut Cursor<'_, 's>) -> Result<String> {
        let name = cursor.parenthesized(Cursor::word)?;
        self.guard.claim(name, claim);
        Ok(name.text.into())
    }

    /// The name after `!` or `#`.
    fn custom_name(&self, claim: Claim, cursor: &mut Cursor<'_, 's>) -> Result<String> {
        let name = cursor.word()?;
        self.guard.claim(name, claim);
        Ok(name.text.into())
    }

    /// Whether the next constraint is on types, where one on attributes could stand too.
    pub fn is_at_type_constraint(&self, cursor: &Cursor) -> bool {
        let is_one_of = |atoms: &str, word: &str| atoms.split(' ').any(|atom| atom == word);
        let Some(first) = cursor.rest().iter().find(|token| token.text != "(") else { return false };
        let is_on_attrs = self.names.attrs.contains_key(first.text) || is_one_of(ATTR_ATOMS, first.text);
        let is_on_types = self.names.types.contains_key(first.text) || is_one_of(TYPE_ATOMS, first.text);
        first.kind == Kind::Literal || ["!", "read_as"].contains(&first.text) || is_on_types && !is_on_attrs
    }

    /// `(constraint)` or `(constraint, "name")`, after the word `read_as`.
    fn read_as(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<TypeTest> {
        cursor.parenthesized(|cursor| {
            let (_, kind) = self.type_expression(cursor)?;
            Ok(TypeTest::ReadAs(kind.into(), cursor.eat(",").then(|| cursor.string()).transpose()?))
        })
    }

    fn type_atom(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Part<TypeTest>> {
        if let Some(term) = self.optional_term(cursor, &OpSchema::default())? {
            return Ok((String::new(), TypeTest::Holds(term.into())));
        }
        if let Some(literal) = cursor.optional(Kind::Literal) {
            self.guard.claim(literal, Claim::Type);
            return Ok((literal.text.into(), TypeTest::Exactly(Literal::new(literal.text.into()))));
        }
        if cursor.at("(") {
            return cursor.parenthesized(|cursor| self.type_expression(cursor));
        }
        if cursor.eat("!") {
            return self
                .custom_name(Claim::CustomType, cursor)
                .map(|name| (format!("!{name}"), TypeTest::Custom(name)));
        }
        let name = cursor.word()?;
        if let Some(index) = self.bindings.iter().rposition(|(bound, _)| *bound == name.text) {
            return self.expand(self.bindings[index].1, index, Self::type_expression);
        }
        if let Some(Definition::Tokens(tokens)) = self.names.types.get(name.text) {
            return self.expand(tokens, 0, Self::type_expression);
        }
        if let Some(summary) = self.names.interfaces.get(name.text) {
            return Ok((summary.clone(), TypeTest::Implements(name.text.into())));
        }
        let test = match name.text {
            "width" => {
                let bits = cursor.parenthesized(|cursor| {
                    cursor.optional_number()?.ok_or_else(|| cursor.error("expected a number"))
                })?;
                return Ok((format!("of {bits} bits"), TypeTest::Width(bits)));
            }
            "rank" => {
                let (least, most) = cursor.parenthesized(|cursor| cursor.bounds((0, u32::MAX)))?;
                let ranks = match most {
                    u32::MAX => format!("{least} or more"),
                    _ if least == most => least.to_string(),
                    _ => format!("{least} to {most}"),
                };
                return Ok((format!("of rank {ranks}"), TypeTest::Rank(least, most)));
            }
            "not" => {
                let (summary, test) = cursor.parenthesized(|cursor| self.type_expression(cursor))?;
                return Ok((format!("other than {summary}"), TypeTest::Not(test.into())));
            }
            "custom" => {
                return self
                    .claimed(Claim::CustomType, cursor)
                    .map(|name| (format!("!{name}"), TypeTest::Custom(name)));
            }
            "interface" if !self.guard.is_wary => TypeTest::Implements(cursor.parenthesized(Cursor::word)?.text.into()),
            "read_as" if !self.guard.is_wary => self.read_as(cursor)?,
            "built_as" if !self.guard.is_wary => {
                TypeTest::Buildable(Literal::new(cursor.parenthesized(Cursor::token)?.text.into()))
            }
            "test" => TypeTest::Hook(self.hook(name, "test_type", cursor)?),
            _ => {
                let class =
                    name.as_case().ok_or_else(|| unknown(name, "a type constraint", TYPE_ATOMS, &self.names.types))?;
                if !cursor.at("<") {
                    return Ok((name.text.into(), TypeTest::Class(class)));
                }
                let (summary, element) = cursor.between("<", ">", |cursor| self.type_expression(cursor))?;
                let summary = match class {
                    TypeClass::Complex => format!("complex type with {summary} elements"),
                    _ => format!("{} of {summary} values", name.text),
                };
                return Ok((summary, TypeTest::Of(class, element.into())));
            }
        };
        Ok((name.text.into(), test))
    }

    fn attr_atom(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Part<AttrTest>> {
        if let Some(term) = self.optional_term(cursor, &OpSchema::default())? {
            return Ok((String::new(), AttrTest::Holds(term.into())));
        }
        if cursor.at("(") {
            return cursor.parenthesized(|cursor| self.attr_expression(cursor));
        }
        if cursor.eat("#") {
            return self
                .custom_name(Claim::CustomAttr, cursor)
                .map(|name| (format!("#{name}"), AttrTest::Custom(name)));
        }
        let name = cursor.word()?;
        match self.names.attrs.get(name.text) {
            Some(Definition::Tokens(tokens)) => return self.expand(tokens, 0, Self::attr_expression),
            Some(Definition::Enum(constraint)) => return Ok((constraint.summary.clone(), constraint.test.clone())),
            None => {}
        }
        if let Some(summary) = self.names.interfaces.get(name.text) {
            return Ok((summary.clone(), AttrTest::Implements(name.text.into())));
        }
        let test = match name.text {
            "value" => {
                let (least, most) = cursor.parenthesized(|cursor| cursor.bounds((i64::MIN, i64::MAX)))?;
                let bounds = [(least > i64::MIN, "minimum", least), (most < i64::MAX, "maximum", most)];
                let phrases = bounds
                    .iter()
                    .filter(|bound| bound.0)
                    .map(|(_, which, bound)| format!("whose {which} value is {bound}"));
                return Ok((phrases.collect::<Vec<_>>().join(" "), AttrTest::Between(least, most)));
            }
            "count" => {
                let (least, most) = cursor.parenthesized(|cursor| cursor.bounds((0, u32::MAX)))?;
                let summary = format!("with {} {least} elements", if least == most { "exactly" } else { "at least" });
                return Ok((summary, AttrTest::Count(least, most)));
            }
            "one_of" => {
                let cases = cursor.parenthesized(|cursor| cursor.list(",", Cursor::string))?;
                return Ok((
                    format!("string attribute whose value is {}", cases.join(", or ")),
                    AttrTest::OneOfStrings(cases),
                ));
            }
            "array" if cursor.at("<") => {
                AttrTest::ArrayOf(cursor.between("<", ">", |cursor| self.attr_expression(cursor))?.1.into())
            }
            "enum" => AttrTest::Enum(EnumRef::new(self.claimed(Claim::Enum, cursor)?)),
            "custom" => AttrTest::Custom(self.claimed(Claim::CustomAttr, cursor)?),
            "interface" if !self.guard.is_wary => AttrTest::Implements(cursor.parenthesized(Cursor::word)?.text.into()),
            "test" => AttrTest::Hook(self.hook(name, "test_attr", cursor)?),
            _ => {
                let class = name
                    .as_case()
                    .ok_or_else(|| unknown(name, "an attribute constraint", ATTR_ATOMS, &self.names.attrs))?;
                match cursor.at("<") {
                    true => AttrTest::Typed(class, cursor.between("<", ">", |cursor| self.type_expression(cursor))?.1),
                    false => AttrTest::Class(class),
                }
            }
        };
        if let AttrTest::Typed(AttrClass::DenseArray, TypeTest::Exactly(element)) = &test {
            self.guard.claim(name.part(&element.text, name.span), Claim::DenseElement);
        }
        Ok((format!("{} attribute", name.text), test))
    }
}

fn unknown(name: Token, what: &str, atoms: &str, named: &HashMap<&str, Definition>) -> irlab_ir::Error {
    name.unknown(what, atoms.split(' ').chain(named.keys().copied()))
}
