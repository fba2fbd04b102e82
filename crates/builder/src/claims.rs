//! What a loaded definition takes for granted, and only a context with its dialects can confirm.

use irlab_ir::schema::{AttrTest, DialectSchema, Literal, Trait};
use irlab_ir::*;

use crate::rules::*;

const MOST_ERRORS: usize = 50;
const LONGEST_LITERAL: usize = 400;

/// Each is about a piece of text: a name, or a type or an attribute that is spelled out.
pub enum Claim {
    Op,
    Terminator,
    Enum,
    Dialect,
    CustomType,
    CustomAttr,
    Type,
    /// The element type of a dense array.
    DenseElement,
    Default(AttrTest),
    /// Any attribute.
    Attr,
}

struct Stated {
    claim: Claim,
    text: String,
    span: Span,
    /// It is part of the definition of a type or an attribute, which the text of other claims may name.
    is_inner: bool,
}

#[derive(Default)]
pub struct Claims {
    stated: Vec<Stated>,
    /// Set while a type or an attribute is being defined.
    pub is_inner: bool,
}

impl Claims {
    pub fn add(&mut self, claim: Claim, text: &str, span: Span) {
        self.stated.push(Stated { claim, text: text.into(), span, is_inner: self.is_inner });
    }

    /// The errors of the first stage that has any. Confirming a claim relies on those of the stages before it.
    pub fn false_in(&self, cx: &Context) -> Vec<Error> {
        for stage in 0..=4 {
            let claims = self.stated.iter().filter(|stated| stated.stage() == stage);
            let errors: Vec<_> = claims.filter_map(|stated| stated.confirm(cx).err()).take(MOST_ERRORS).collect();
            if !errors.is_empty() {
                return errors;
            }
        }
        Vec::new()
    }
}

impl Stated {
    fn stage(&self) -> u8 {
        match (&self.claim, self.is_inner) {
            (Claim::Type, true) => 1,
            (Claim::Default(_), true) => 2,
            (Claim::Type | Claim::Attr, _) => 3,
            (Claim::Default(_), false) => 4,
            _ => 0,
        }
    }

    fn breaks(&self, rule: &'static Rule, message: impl Into<String>) -> Result {
        Err(Diagnostic::error(rule, self.span, message))
    }

    fn unknown<T: ToString>(&self, what: &str, known: impl IntoIterator<Item = T>) -> Result {
        self.breaks(&UNKNOWN_NAME, format!("`{}` is not {what}", self.text))
            .map_err(|error| error.misspelt(self.span, known))
    }

    fn confirm(&self, cx: &Context) -> Result {
        let text = self.text.as_str();
        match &self.claim {
            Claim::Type | Claim::Attr | Claim::Default(_) => self.confirm_literal(cx),
            Claim::DenseElement if !["i1", "i8", "i16", "i32", "i64", "f32", "f64"].contains(&text) => self
                .breaks(&LITERAL, format!("a dense array holds i1, i8, i16, i32, i64, f32 or f64, and not `{text}`")),
            Claim::Op | Claim::Terminator if cx.op_info(text).schema.is_none() => {
                self.unknown("an op", qualified(cx, |schema| schema.ops.iter().map(|op| op.0.as_str()).collect()))
            }
            Claim::Terminator if !cx.op_info(text).has(Trait::Terminator) => {
                self.breaks(&STRUCTURE, format!("`{text}` does not have the trait `Terminator`"))
            }
            Claim::Enum if cx.enum_named(text).is_none() => self.unknown(
                "an enum",
                qualified(cx, |schema| schema.enums.iter().map(|each| each.name.as_str()).collect()),
            ),
            Claim::Dialect if cx.dialect_named(text).is_none() => {
                self.unknown("a dialect", cx.dialects().map(Dialect::name))
            }
            Claim::CustomType if lacks_custom(cx, text, true) => self.unknown("a type of a dialect", customs(cx, true)),
            Claim::CustomAttr if lacks_custom(cx, text, false) => {
                self.unknown("an attribute of a dialect", customs(cx, false))
            }
            _ => Ok(()),
        }
    }

    fn confirm_literal(&self, cx: &Context) -> Result {
        let text = self.text.as_str();
        if text.len() > LONGEST_LITERAL {
            return self.breaks(&LIMIT, format!("backticks hold at most {LONGEST_LITERAL} bytes"));
        }
        // Reading such text could need the very definition that it is part of.
        if self.is_inner && text.contains(['!', '#']) {
            return self.breaks(&LITERAL, "the definition of a type or an attribute cannot spell out one of a dialect");
        }
        let value = Literal::new(text.into()).read(cx);
        match (&self.claim, value) {
            (Claim::Type, _) if value.and_then(|attr| cx.as_type(attr)).is_none() => {
                self.breaks(&LITERAL, format!("`{text}` is not a type"))
            }
            (_, None) => self.breaks(&LITERAL, format!("`{text}` is not an attribute")),
            // A test remembers its context, hence the copy.
            (Claim::Default(test), Some(value)) if !test.clone().accepts(cx, cx.any_dialect(), value) => {
                let message = format!("the default `{}` does not meet the attribute's constraint", cx.show(value));
                let help = "A number is an `i64` or an `f64` unless it says otherwise, as in `1 : i32`.";
                self.breaks(&LITERAL, message).map_err(|error| error.help(help))
            }
            _ => Ok(()),
        }
    }
}

/// A dialect that irlab does not have, or has only in part, may define anything.
fn lacks_custom(cx: &Context, name: &str, is_type: bool) -> bool {
    let Some((dialect, mnemonic)) = name.split_once('.') else { return true };
    cx.dialect_named(dialect)
        .is_some_and(|known| !known.schema().is_partial && known.find_custom(mnemonic, is_type).is_none())
}

fn customs(cx: &Context, of_types: bool) -> impl Iterator<Item = &String> {
    let all = cx.dialects().flat_map(|dialect| &dialect.schema().customs);
    all.filter(move |custom| custom.is_type == of_types).map(|custom| &custom.name)
}

fn qualified(cx: &Context, names: fn(&DialectSchema) -> Vec<&str>) -> Vec<String> {
    let mut all = Vec::new();
    for dialect in cx.dialects() {
        all.extend(names(dialect.schema()).into_iter().map(|name| format!("{}.{name}", dialect.name())));
    }
    all
}
