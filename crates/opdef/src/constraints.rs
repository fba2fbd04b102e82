//! Type and attribute constraints: `a & b | c`, then perhaps a summary.

use irlab_ir::schema::*;
use irlab_ir::{HashMap, Result};

use crate::cursor::{Cursor, Kind, Token};
use crate::{CompiledDialect, Definition};

pub struct Scope<'a, 's> {
    pub(crate) types: &'a HashMap<&'s str, Definition<'s>>,
    pub(crate) attrs: &'a HashMap<&'s str, Definition<'s>>,
    /// From `where` clauses. Each can use those before it, and the last of a name wins.
    pub bindings: &'a [(&'s str, &'a [Token<'s>])],
    pub dialect: &'a mut CompiledDialect,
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
    Ok((cursor.optional(Kind::String).map_or(summary, |given| given.text.to_string()), test))
}

impl<'s> Scope<'_, 's> {
    pub fn type_constraint(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<TypeConstraint> {
        self.type_expression(cursor).map(|(summary, test)| TypeConstraint { summary, test })
    }

    pub fn attr_constraint(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<AttrConstraint> {
        self.attr_expression(cursor).map(|(summary, test)| AttrConstraint { summary, test })
    }

    fn type_expression(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Part<TypeTest>> {
        expression(cursor, &mut |cursor| self.type_atom(cursor), [TypeTest::AnyOf, TypeTest::AllOf])
    }

    fn attr_expression(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Part<AttrTest>> {
        expression(cursor, &mut |cursor| self.attr_atom(cursor), [AttrTest::AnyOf, AttrTest::AllOf])
    }

    fn with_bindings(&mut self, count: usize) -> Scope<'_, 's> {
        Scope { types: self.types, attrs: self.attrs, bindings: &self.bindings[..count], dialect: self.dialect }
    }

    fn type_atom(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Part<TypeTest>> {
        if let Some(literal) = cursor.optional(Kind::Literal) {
            return Ok((literal.text.into(), TypeTest::Exactly(Literal::new(literal.text.into()))));
        }
        if cursor.at("(") {
            return cursor.parenthesized(|cursor| self.type_expression(cursor));
        }
        let name = cursor.word()?;
        if let Some(index) = self.bindings.iter().rposition(|(bound, _)| *bound == name.text) {
            let tokens = self.bindings[index].1;
            return self.with_bindings(index).type_expression(&mut Cursor::new(tokens));
        }
        if let Some(Definition::Tokens(tokens)) = self.types.get(name.text) {
            return self.with_bindings(0).type_expression(&mut Cursor::new(tokens));
        }
        let test = match name.text {
            "width" => TypeTest::Width(cursor.parenthesized(|cursor| cursor.bounds((0, u32::MAX)))?.0),
            "rank" => cursor
                .parenthesized(|cursor| cursor.bounds((0, u32::MAX)))
                .map(|(least, most)| TypeTest::Rank(least, most))?,
            "not" => TypeTest::Not(cursor.parenthesized(|cursor| self.type_expression(cursor))?.1.into()),
            "custom" => TypeTest::Custom(cursor.parenthesized(Cursor::word)?.text.into()),
            "test" => TypeTest::Hook(self.dialect.hook(Some("test_type"), cursor.parenthesized(Cursor::word)?.text)),
            _ => {
                let class =
                    name.as_case().ok_or_else(|| name.error(format!("`{}` is not a type constraint", name.text)))?;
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
        if cursor.at("(") {
            return cursor.parenthesized(|cursor| self.attr_expression(cursor));
        }
        let name = cursor.word()?;
        match self.attrs.get(name.text) {
            Some(Definition::Tokens(tokens)) => return self.with_bindings(0).attr_expression(&mut Cursor::new(tokens)),
            Some(Definition::Enum(constraint)) => return Ok((constraint.summary.clone(), constraint.test.clone())),
            None => {}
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
            "enum" => AttrTest::Enum(EnumRef::new(cursor.parenthesized(Cursor::word)?.text.into())),
            "custom" => AttrTest::Custom(cursor.parenthesized(Cursor::word)?.text.into()),
            "test" => AttrTest::Hook(self.dialect.hook(Some("test_attr"), cursor.parenthesized(Cursor::word)?.text)),
            _ => {
                let class = name
                    .as_case()
                    .ok_or_else(|| name.error(format!("`{}` is not an attribute constraint", name.text)))?;
                match cursor.at("<") {
                    true => AttrTest::Typed(class, cursor.between("<", ">", |cursor| self.type_expression(cursor))?.1),
                    false => AttrTest::Class(class),
                }
            }
        };
        Ok((format!("{} attribute", name.text), test))
    }
}
