//! Compiles `rule condition "message"`, and checks that the condition compares like with like.

use irlab_ir::schema::*;
use irlab_ir::{Error, Result, Span};

use crate::cursor::{Cursor, Kind, Token, tokenize};
use crate::errors::CONDITION;
use crate::guard::Guard;
use crate::loading::Claim;
use crate::op;

/// A chain of operators nests as deep as it is long.
const MOST_TOKENS: usize = 200;

const FUNCTIONS: &str =
    "type types element_type shape rank dim elements width count has arguments yields reverse sum product";

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Truth,
    Number,
    Text,
    Type,
    Numbers,
    Texts,
    Types,
    /// An operand, a result, a region, or an attribute that a rule cannot look into.
    Part,
}

impl Sort {
    fn described(self) -> &'static str {
        match self {
            Self::Truth => "a condition",
            Self::Number => "a number",
            Self::Text => "a string",
            Self::Type => "a type",
            Self::Numbers => "a list of numbers",
            Self::Texts => "a list of strings",
            Self::Types => "a list of types",
            Self::Part => "a part of the op",
        }
    }

    const LISTS: [(Self, Self); 3] =
        [(Self::Number, Self::Numbers), (Self::Text, Self::Texts), (Self::Type, Self::Types)];

    fn list(self) -> Option<Self> {
        Self::LISTS.iter().find(|pair| pair.0 == self).map(|pair| pair.1)
    }

    fn item(self) -> Option<Self> {
        Self::LISTS.iter().find(|pair| pair.1 == self).map(|pair| pair.0)
    }

    fn of_attr(test: &AttrTest) -> Self {
        match test.base() {
            AttrTest::Class(class) | AttrTest::Typed(class, _) => match class {
                AttrClass::Unit | AttrClass::Bool => Self::Truth,
                AttrClass::Integer => Self::Number,
                AttrClass::String | AttrClass::SymbolName => Self::Text,
                AttrClass::Type => Self::Type,
                AttrClass::Array | AttrClass::DenseArray => Self::Numbers,
                _ => Self::Part,
            },
            AttrTest::OneOfStrings(_) | AttrTest::Enum(_) => Self::Text,
            AttrTest::ArrayOf(item) => Self::of_attr(item).list().unwrap_or(Self::Numbers),
            _ => Self::Part,
        }
    }
}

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

fn apply<const N: usize>(operation: Operation, terms: [Term; N]) -> Term {
    Term::Apply(operation, terms.into())
}

fn combine(operation: Operation, left: Term, right: Term) -> Term {
    apply(operation, [apply(Operation::List, [left, right])])
}

/// The cursor is just after `rule`.
pub fn compile<'s>(cursor: &mut Cursor<'_, 's>, schema: &OpSchema, guard: &Guard<'s>) -> Result<OwnRule> {
    let (mut reader, tokens) = (Reader { schema, guard, for_each: Vec::new() }, cursor.rest());
    let condition = reader.whole(cursor)?;
    if cursor.eat("=") {
        let sign = cursor.previous();
        return Err(sign.error("expected `==`").suggest("Change to `==`", [sign.span.replace("==")]));
    }
    let (condition, text) =
        (condition.of_sort(Sort::Truth)?, as_written(&tokens[..tokens.len() - cursor.rest().len()]));
    let message =
        cursor.optional(Kind::String).ok_or_else(|| cursor.error("expected the rule's message, in double quotes"))?;
    Ok(OwnRule { condition, text, message: reader.message(message)?, for_each: reader.for_each })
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

struct Reader<'a, 's> {
    schema: &'a OpSchema,
    guard: &'a Guard<'s>,
    for_each: Vec<Variable>,
}

impl<'s> Reader<'_, 's> {
    /// Text, with expressions in braces.
    fn message(&mut self, message: Token<'s>) -> Result<Vec<Term>> {
        let (mut terms, mut rest) = (Vec::new(), message.text);
        while let Some((before, after)) = rest.split_once('{') {
            let start = message.span.end as usize - 1 - after.len();
            let brace = Token { span: Span::new(start - 1, start), ..message };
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

    fn whole(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Typed> {
        let first = cursor.peek().ok_or_else(|| cursor.error("expected a condition after this"))?;
        self.guard.limit(first, cursor.rest().len() <= MOST_TOKENS, "a rule has more than 200 tokens")?;
        self.expression(cursor, 0)
    }

    /// Reads the operators that bind at least as tightly as `level`.
    fn expression(&mut self, cursor: &mut Cursor<'_, 's>, level: usize) -> Result<Typed> {
        const LEVELS: [&[&str]; 5] =
            [&["or"], &["and"], &["==", "!=", "<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];
        let Some(operators) = LEVELS.get(level) else { return self.indexed(cursor) };
        if level == 2 && cursor.eat("not") {
            let operand = self.expression(cursor, level)?;
            let span = operand.span;
            return Ok(Typed { term: apply(Operation::Not, [operand.of_sort(Sort::Truth)?]), sort: Sort::Truth, span });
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

    fn indexed(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Typed> {
        let list = self.atom(cursor)?;
        if !cursor.at("[") {
            return Ok(list);
        }
        let sort = list.sort.item().ok_or_else(|| list.misfit("a list"))?;
        let index = cursor.between("[", "]", |cursor| self.expression(cursor, 0))?.of_sort(Sort::Number)?;
        Ok(Typed { term: apply(Operation::Item, [list.term, index]), sort, span: list.span.to(cursor.previous().span) })
    }

    fn atom(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<Typed> {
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
                    self.guard.claim(first, Claim::Type(first.text.into()));
                    (Term::Type(Literal::new(first.text.into())), Sort::Type)
                }
                Kind::Word if cursor.at("(") => cursor.parenthesized(|cursor| self.call(first, cursor))?,
                Kind::Word => self.part(first)?,
                _ => return Err(first.error("expected a number, a name, a function or a type in backticks")),
            }
        };
        Ok(Typed { term, sort, span: first.span.to(cursor.previous().span) })
    }

    fn list(&mut self, cursor: &mut Cursor<'_, 's>) -> Result<(Term, Sort)> {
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

    fn call(&mut self, name: Token, cursor: &mut Cursor<'_, 's>) -> Result<(Term, Sort)> {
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
            "count" if argument.sort.item().is_some() => (apply(Length, [argument.term]), Sort::Number),
            "count" => (read(Reading::Count, values.or(region), "a list or a region")?, Sort::Number),
            "reverse" if argument.sort.item().is_none() => return Err(argument.misfit("a list")),
            "reverse" => (apply(Reverse, [argument.term]), argument.sort),
            "sum" => (apply(Sum, [argument.of_sort(Sort::Numbers)?]), Sort::Number),
            "product" => (apply(Product, [argument.of_sort(Sort::Numbers)?]), Sort::Number),
            _ if argument.sort == Sort::Type => self.about_type(name, argument.term, cursor)?,
            _ => {
                let ty = read(Reading::Type, values.or(attr), "an operand, a result, an attribute or a type")?;
                let lists = values.filter(|&values| op::arity(self.schema, values) == Some(Arity::Variadic));
                self.for_each.extend(lists);
                self.about_type(name, ty, cursor)?
            }
        })
    }

    fn about_type(&mut self, function: Token, ty: Term, cursor: &mut Cursor<'_, 's>) -> Result<(Term, Sort)> {
        use Operation::*;
        Ok(match function.text {
            "type" => (ty, Sort::Type),
            "element_type" => (apply(ElementType, [ty]), Sort::Type),
            "width" => (apply(Width, [ty]), Sort::Number),
            "shape" => (apply(Shape, [ty]), Sort::Numbers),
            "rank" => (apply(Length, [apply(Shape, [ty])]), Sort::Number),
            "elements" => (apply(Product, [apply(Shape, [ty])]), Sort::Number),
            _ => {
                cursor.expect(",")?;
                let index = self.expression(cursor, 0)?.of_sort(Sort::Number)?;
                (apply(Item, [apply(Shape, [ty]), index]), Sort::Number)
            }
        })
    }
}

fn binary(operator: &str, left: Typed, right: Typed) -> Result<Typed> {
    use Operation::*;
    let span = left.span.to(right.span);
    let (operands, sort) = match operator {
        "and" | "or" => (Sort::Truth, Sort::Truth),
        "==" | "!=" if left.sort == Sort::Part => return Err(left.misfit("something to compare")),
        "==" | "!=" => (left.sort, Sort::Truth),
        "<" | ">" | "<=" | ">=" => (Sort::Number, Sort::Truth),
        _ => (Sort::Number, Sort::Number),
    };
    let (left, right) = (left.of_sort(operands)?, right.of_sort(operands)?);
    let term = match operator {
        "and" => apply(And, [left, right]),
        "or" => apply(Or, [left, right]),
        "==" => apply(Equal, [left, right]),
        "!=" => apply(Not, [apply(Equal, [left, right])]),
        "<" => apply(Less, [left, right]),
        ">" => apply(Less, [right, left]),
        "<=" => apply(AtMost, [left, right]),
        ">=" => apply(AtMost, [right, left]),
        "+" => combine(Sum, left, right),
        "-" => combine(Sum, left, apply(Negate, [right])),
        "*" => combine(Product, left, right),
        "/" => apply(Quotient, [left, right]),
        _ => apply(Remainder, [left, right]),
    };
    Ok(Typed { term, sort, span })
}
