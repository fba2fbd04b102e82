//! Compiles `rule condition "message"`, and checks that the condition compares like with like.

use irlab_ir::schema::*;
use irlab_ir::{Error, Result, Span};

use crate::cursor::{Cursor, Kind, Token, tokenize};
use crate::guard::Guard;
use crate::op;
use crate::sorts::Sort;
use irlab_builder::Claim;
use irlab_builder::DialectBuilder;
use irlab_builder::rules::CONDITION;

/// A chain of operators nests as deep as it is long.
const MOST_TOKENS: usize = 200;

const FUNCTIONS: &str =
    "type types element_type shape rank dim elements width count has arguments yields reverse sum product";

struct Typed {
    term: Term,
    sort: Sort,
    span: Span,
}

impl Typed {
    fn misfit(&self, wanted: &str) -> Error {
        let message = format!("expected {wanted}, but this is {}", self.sort.described());
        let error = irlab_ir::Diagnostic::error(&CONDITION, self.span, message);
        match self.sort {
            Sort::Part => {
                error.help("A rule asks about a part with a function, such as `type(x)`, `rank(x)` or `count(x)`.")
            }
            _ => error,
        }
    }

    fn of_sort(self, sort: Sort) -> Result<Term> {
        if self.sort == sort { Ok(self.term) } else { Err(self.misfit(sort.described())) }
    }
}

/// The cursor is just after `rule`.
pub fn compile(cursor: &mut Cursor, schema: &OpSchema, dialects: &[DialectBuilder], guard: &Guard) -> Result<OwnRule> {
    let (mut reader, tokens) = (Reader { schema, dialects, guard, for_each: Vec::new() }, cursor.rest());
    let condition = reader.whole(cursor)?;
    if cursor.eat("=") {
        let sign = cursor.previous();
        return Err(sign.error("expected `==`").suggest("Change to `==`", [sign.span.replace("==")]));
    }
    let (condition, text) =
        (condition.of_sort(Sort::Truth)?, as_written(&tokens[..tokens.len() - cursor.rest().len()]));
    let message =
        cursor.optional(Kind::String).ok_or_else(|| cursor.error("expected the rule's message, in double quotes"))?;
    let message = reader.message(message)?;
    Ok(OwnRule { condition, text, message, is_bare: false, for_each: reader.for_each, reason: None })
}

/// A condition that has no message.
pub fn condition(
    cursor: &mut Cursor,
    schema: &OpSchema,
    dialects: &[DialectBuilder],
    guard: &Guard,
) -> Result<Condition> {
    let (mut reader, tokens) = (Reader { schema, dialects, guard, for_each: Vec::new() }, cursor.rest());
    let term = reader.whole(cursor)?.of_sort(Sort::Truth)?;
    Ok(Condition { summary: as_written(&tokens[..tokens.len() - cursor.rest().len()]), term })
}

/// An expression that has a value.
pub fn term(cursor: &mut Cursor, schema: &OpSchema, dialects: &[DialectBuilder], guard: &Guard) -> Result<Term> {
    let typed = Reader { schema, dialects, guard, for_each: Vec::new() }.expression(cursor, 0)?;
    if typed.sort == Sort::Part { Err(typed.misfit("a number, a string, a type or a list")) } else { Ok(typed.term) }
}

/// Whether a condition cannot look into such an attribute.
pub fn is_opaque(test: &AttrTest) -> bool {
    Sort::of_attr(test) == Sort::Part
}

fn as_written(tokens: &[Token]) -> String {
    let (mut text, mut end) = (String::new(), tokens[0].span.start);
    for token in tokens {
        let quote = match token.kind {
            Kind::String => "\"",
            _ => "",
        };
        text += &format!("{}{quote}{}{quote}", if token.span.start > end { " " } else { "" }, token.text);
        end = token.span.end;
    }
    text
}

/// `a.b.c` is one word.
fn dotted_names(word: Token<'_>) -> Vec<Token<'_>> {
    let (mut names, mut start) = (Vec::new(), word.span.start as usize);
    for name in word.text.split('.') {
        names.push(word.part(name, Span::new(start, start + name.len())));
        start += name.len() + 1;
    }
    names
}

struct Reader<'a> {
    schema: &'a OpSchema,
    dialects: &'a [DialectBuilder],
    guard: &'a Guard,
    for_each: Vec<Variable>,
}

impl Reader<'_> {
    /// Text, with expressions in braces.
    fn message(&mut self, message: Token) -> Result<Vec<Term>> {
        let (mut terms, mut rest) = (Vec::new(), message.text);
        while let Some((before, after)) = rest.split_once('{') {
            let start = message.span.end as usize - 1 - after.len();
            let brace = message.part("{", Span::new(start - 1, start));
            let (inside, after) = after.split_once('}').ok_or_else(|| brace.error("this `{` is not closed"))?;
            let tokens = tokenize(inside, start)?;
            if tokens.is_empty() {
                return Err(brace.error("expected something to show between the braces"));
            }
            let cursor = &mut Cursor::new(&tokens);
            let shown = self.whole(cursor)?;
            cursor.end()?;
            if shown.sort == Sort::Part {
                return Err(shown.misfit("something to show"));
            }
            terms.extend([Term::Text(before.into()), shown.term]);
            rest = after;
        }
        terms.push(Term::Text(rest.into()));
        Ok(terms)
    }

    fn whole(&mut self, cursor: &mut Cursor) -> Result<Typed> {
        let first = cursor.peek().ok_or_else(|| cursor.error("expected a condition after this"))?;
        self.guard.limit(first, cursor.rest().len() <= MOST_TOKENS, "a rule has more than 200 tokens")?;
        self.expression(cursor, 0)
    }

    /// Reads the operators that bind at least as tightly as `level`.
    fn expression(&mut self, cursor: &mut Cursor, level: usize) -> Result<Typed> {
        const LEVELS: [&[&str]; 5] =
            [&["or"], &["and"], &["==", "!=", "<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];
        let Some(operators) = LEVELS.get(level) else { return self.indexed(cursor) };
        if level == 2 && cursor.eat("not") {
            let operand = self.expression(cursor, level)?;
            let span = operand.span;
            return Ok(Typed {
                term: Term::apply(Operation::Not, [operand.of_sort(Sort::Truth)?]),
                sort: Sort::Truth,
                span,
            });
        }
        let mut left = self.expression(cursor, level + 1)?;
        loop {
            // In `rank(x)-1` the sign is part of the number.
            let is_signed =
                level == 3 && cursor.peek().is_some_and(|next| next.kind == Kind::Number && next.text.starts_with('-'));
            let operator = if is_signed { Some(&"+") } else { operators.iter().find(|operator| cursor.eat(operator)) };
            let Some(operator) = operator else { return Ok(left) };
            left = binary(operator, left, self.expression(cursor, level + 1)?)?;
        }
    }

    /// An atom, followed by any `[index]` and `.parameter`.
    fn indexed(&mut self, cursor: &mut Cursor) -> Result<Typed> {
        let mut whole = self.atom(cursor)?;
        loop {
            if cursor.at("[") {
                let sort = whole.sort.item().ok_or_else(|| whole.misfit("a list"))?;
                let index = cursor.between("[", "]", |cursor| self.expression(cursor, 0))?.of_sort(Sort::Number)?;
                let span = whole.span.to(cursor.previous().span);
                whole = Typed { term: Term::apply(Operation::Item, [whole.term, index]), sort, span };
            } else if cursor.eat(".") {
                whole = self.params(whole, &dotted_names(cursor.word()?))?;
            } else {
                return Ok(whole);
            }
        }
    }

    /// A parameter of `whole`, then a parameter of that, and so on.
    fn params(&mut self, mut whole: Typed, names: &[Token]) -> Result<Typed> {
        for name in names {
            let mut owner = None;
            match whole.term {
                Term::Part(_, Variable::Attr(slot)) if whole.sort == Sort::Attr => {
                    if let AttrTest::Custom(name) = self.schema.attrs[usize::from(slot)].constraint.test.base() {
                        owner = Some(name.as_str());
                    }
                }
                Term::Part(Reading::Type, variable)
                    if let Some(group) = irlab_builder::group(self.schema, variable) =>
                {
                    owner = group.constraint.test.only_custom();
                    self.for_each.extend((group.arity == Arity::Variadic).then_some(variable));
                }
                _ if matches!(whole.sort, Sort::Type | Sort::Attr) => {}
                _ => return Err(whole.misfit("a type or an attribute of a dialect")),
            }
            let customs = self.dialects.iter().flat_map(|dialect| &dialect.schema.customs);
            let params = customs
                .filter(|custom| owner.is_none_or(|owner| custom.name == owner))
                .flat_map(|custom| &custom.params);
            let Some(param) = params.clone().find(|param| param.slot.name == name.text) else {
                let what = format!(
                    "a parameter of {}",
                    owner.map_or("a type or an attribute above".into(), |owner| format!("`{owner}`"))
                );
                return Err(name.unknown(&what, params.map(|param| &param.slot.name)));
            };
            let (sort, span) = (Sort::of_attr(&param.slot.constraint.test), whole.span.to(name.span));
            whole = Typed { term: Term::Param(whole.term.into(), name.text.into()), sort, span };
        }
        Ok(whole)
    }

    fn atom(&mut self, cursor: &mut Cursor) -> Result<Typed> {
        if cursor.at("(") {
            return cursor.parenthesized(|cursor| self.expression(cursor, 0));
        }
        cursor.eat("$");
        let first = cursor.peek().ok_or_else(|| cursor.error("expected more after this"))?;
        let (term, sort) = if let Some(number) = cursor.optional_number()? {
            (Term::Number(number), Sort::Number)
        } else if cursor.at("[") {
            self.list(cursor)?
        } else {
            match cursor.token()?.kind {
                Kind::String => (Term::Text(first.text.into()), Sort::Text),
                Kind::Literal => {
                    self.guard.claim(first, Claim::Type);
                    (Term::Type(Literal::new(first.text.into())), Sort::Type)
                }
                Kind::Word if cursor.at("(") => cursor.parenthesized(|cursor| self.call(first, cursor))?,
                Kind::Real => (Term::Real(first.text.parse().expect("it is digits around a point")), Sort::Number),
                Kind::Word if op::variable(self.schema, first).is_ok() => self.part(first)?,
                Kind::Word => {
                    let names = dotted_names(first);
                    let (term, sort) = self.part(names[0])?;
                    return self.params(Typed { term, sort, span: names[0].span }, &names[1..]);
                }
                _ => return Err(first.error("expected a number, a name, a function or a type in backticks")),
            }
        };
        Ok(Typed { term, sort, span: first.span.to(cursor.previous().span) })
    }

    fn list(&mut self, cursor: &mut Cursor) -> Result<(Term, Sort)> {
        let items = cursor.between("[", "]", |cursor| cursor.list(",", |cursor| self.expression(cursor, 0)))?;
        let item_sort = items[0].sort;
        let sort = item_sort.list().ok_or_else(|| items[0].misfit("a number, a string or a type"))?;
        let terms = items.into_iter().map(|item| item.of_sort(item_sort)).collect::<Result<_>>()?;
        Ok((Term::Apply(Operation::List, terms), sort))
    }

    fn part(&self, name: Token) -> Result<(Term, Sort)> {
        let variable = match name.text {
            "operands" => Variable::AllOperands,
            "results" => Variable::AllResults,
            text if text.contains('-') => {
                op::variable(self.schema, name).map_err(|error| error.help("Put spaces around a minus."))?
            }
            _ => op::variable(self.schema, name)?,
        };
        let Variable::Attr(slot) = variable else { return Ok((Term::Part(Reading::Type, variable), Sort::Part)) };
        let test = &self.schema.attrs[usize::from(slot)].constraint.test;
        let is_flag = matches!(test.base(), AttrTest::Class(AttrClass::Unit));
        Ok((Term::Part(if is_flag { Reading::Has } else { Reading::Content }, variable), Sort::of_attr(test)))
    }

    fn call(&mut self, name: Token, cursor: &mut Cursor) -> Result<(Term, Sort)> {
        use Operation::*;
        if !FUNCTIONS.split(' ').any(|function| function == name.text) {
            return Err(name.unknown("a function", FUNCTIONS.split(' ')));
        }
        let argument = self.expression(cursor, 0)?;
        let part = match argument.term {
            Term::Part(_, variable) if argument.sort == Sort::Part || matches!(variable, Variable::Attr(_)) => {
                Some(variable)
            }
            _ => None,
        };
        let is_region = |index: u8| !self.schema.regions[usize::from(index)].variadic;
        let region = part.filter(|part| matches!(*part, Variable::Region(index) if is_region(index)));
        let values =
            part.filter(|part| !matches!(part, Variable::Attr(_) | Variable::Region(_) | Variable::Successor(_)));
        let attr = part.filter(|part| matches!(part, Variable::Attr(_)));
        let read = |reading, variable: Option<Variable>, wanted| {
            variable.map(|variable| Term::Part(reading, variable)).ok_or_else(|| argument.misfit(wanted))
        };
        Ok(match name.text {
            "types" => (read(Reading::Types, values, "an operand or a result")?, Sort::Types),
            "arguments" => (read(Reading::Arguments, region, "a single region")?, Sort::Types),
            "yields" => (read(Reading::Yields, region, "a single region")?, Sort::Types),
            "has" => (
                read(Reading::Has, values.or(region).or(attr), "an operand, a result, an attribute or a region")?,
                Sort::Truth,
            ),
            "count" if argument.sort.item().is_some() => (Term::apply(Length, [argument.term]), Sort::Number),
            "count" => (read(Reading::Count, values.or(region), "a list or a region")?, Sort::Number),
            "reverse" if argument.sort.item().is_none() => return Err(argument.misfit("a list")),
            "reverse" => (Term::apply(Reverse, [argument.term]), argument.sort),
            "sum" => (Term::apply(Sum, [argument.of_sort(Sort::Numbers)?]), Sort::Number),
            "product" => (Term::apply(Product, [argument.of_sort(Sort::Numbers)?]), Sort::Number),
            _ if argument.sort == Sort::Type => self.about_type(name, argument.term, cursor)?,
            _ => {
                let ty = read(Reading::Type, values.or(attr), "an operand, a result, an attribute or a type")?;
                let lists = values.filter(|&values| irlab_builder::arity(self.schema, values) == Some(Arity::Variadic));
                self.for_each.extend(lists);
                self.about_type(name, ty, cursor)?
            }
        })
    }

    fn about_type(&mut self, function: Token, ty: Term, cursor: &mut Cursor) -> Result<(Term, Sort)> {
        use Operation::*;
        Ok(match function.text {
            "type" => (ty, Sort::Type),
            "element_type" => (Term::apply(ElementType, [ty]), Sort::Type),
            "width" => (Term::apply(Width, [ty]), Sort::Number),
            "shape" => (Term::apply(Shape, [ty]), Sort::Numbers),
            "rank" => (Term::apply(Rank, [ty]), Sort::Number),
            "elements" => (Term::apply(Product, [Term::apply(Shape, [ty])]), Sort::Number),
            _ => {
                cursor.expect(",")?;
                let index = self.expression(cursor, 0)?.of_sort(Sort::Number)?;
                (Term::apply(Item, [Term::apply(Shape, [ty]), index]), Sort::Number)
            }
        })
    }
}

fn binary(operator: &str, left: Typed, right: Typed) -> Result<Typed> {
    let span = left.span.to(right.span);
    let (operands, sort) = match operator {
        "and" | "or" => (Sort::Truth, Sort::Truth),
        "==" | "!=" if left.sort == Sort::Part => return Err(left.misfit("something to compare")),
        "==" | "!=" => (left.sort, Sort::Truth),
        "<" | ">" | "<=" | ">=" => (Sort::Number, Sort::Truth),
        _ => (Sort::Number, Sort::Number),
    };
    let (left, right) = (left.of_sort(operands)?, right.of_sort(operands)?);
    let term = Term::infix(left, operator, right);
    Ok(Typed { term, sort, span })
}
