//! Number literals, and how they become values of a type.

use irlab_ir::*;

use super::Parser;
use super::limits::MAX_DIGITS;
use crate::lexer::{Token, TokenKind};

rule! {
    /// A constant is stored in exactly the bits of its type. One that does not fit is refused rather than
    /// wrapped, because a silently different number is the worst kind of bug. A signless type takes both
    /// readings: `i8` holds -128 to 255.
    pub NUMBER_RANGE = "literal.out-of-range", "A number fits its type",
    bad: "%c = arith.constant 300 : i8",
    good: "%c = arith.constant 300 : i16",
}

rule! {
    /// Literals are never converted. A float is written with a point, as `1.0`; an integer without. A
    /// hexadecimal literal with a float type gives its exact bits, which is how NaN and infinity are written.
    pub NUMBER_KIND = "literal.wrong-kind", "A literal is of the kind that its type holds",
    bad: "%c = arith.constant 1 : f32",
    good: "%c = arith.constant 1.0 : f32",
}

/// A token that may have a minus before it.
#[derive(Clone, Copy)]
pub(super) struct Signed {
    pub negative: bool,
    pub token: Token,
}

#[inline]
fn magnitude(text: &str) -> UBig {
    let (digits, radix) = text.strip_prefix("0x").map_or((text, 10), |digits| (digits, 16));
    u64::from_str_radix(digits, radix)
        .map_or_else(|_| UBig::from_str_radix(digits, radix).expect("the lexer checked it"), UBig::from)
}

impl Parser<'_> {
    pub(super) fn signed(&mut self) -> Signed {
        Signed { negative: self.eat("-"), token: self.token }
    }

    /// Takes an integer token if it is next and fits in `T`.
    pub(super) fn optional_natural<T: TryFrom<UBig>>(&mut self) -> Option<T> {
        let value = (self.at_kind(TokenKind::Integer) && self.spelling().len() <= MAX_DIGITS)
            .then(|| magnitude(self.spelling()))?
            .try_into()
            .ok()?;
        self.advance();
        Some(value)
    }

    /// An integer of any size in an op's custom syntax, where `true` and `false` count too.
    pub fn optional_big_integer(&mut self) -> Result<Option<IBig>> {
        if self.at("true") || self.at("false") {
            return Ok(Some(u8::from(self.keyword()? == "true").into()));
        }
        let negative = self.eat("-");
        match self.optional_natural::<IBig>() {
            Some(value) => Ok(Some(if negative { -value } else { value })),
            None if negative => Err(self.missing("expected integer value")),
            None => Ok(None),
        }
    }

    pub fn optional_integer(&mut self) -> Result<Option<i64>> {
        let start = self.here();
        let value = self.optional_big_integer()?.map(i64::try_from).transpose();
        value.map_err(|_| self.fail_under(&NUMBER_RANGE, self.since(start), "integer value too large"))
    }

    pub fn integer(&mut self) -> Result<i64> {
        self.optional_integer()?.ok_or_else(|| self.fail(self.here(), "expected integer value"))
    }

    /// A float literal with no type after it.
    pub fn bare_float(&mut self, format: FloatFormat) -> Result<Float> {
        let literal = self.signed();
        let value = self.float_value(literal, format)?;
        self.advance();
        Ok(value)
    }

    /// An integer or float attribute. Without a known type it may be followed by one.
    pub(super) fn number_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        let (cx, start) = (self.cx, self.here());
        let literal = self.signed();
        let default = match literal.token.kind {
            TokenKind::Integer => Type::I64,
            TokenKind::Float => Type::F64,
            _ => return Err(self.missing("expected constant integer or floating point value")),
        };
        self.advance();
        let ty = self.attr_type_suffix(known)?.unwrap_or(default);
        if let Some(format) = cx.as_float_type(ty) {
            return Ok(cx.float_attr(self.float_value(literal, format)?));
        }
        // Only a negative value fills its whole width.
        self.allow_integer(literal.token.span, cx.bit_width(ty).filter(|_| literal.negative).unwrap_or(0))?;
        let (rule, complaint) = if default == Type::F64 {
            let error =
                self.error_after(&NUMBER_KIND, self.since(start), "floating point value not valid for specified type");
            return Err(self
                .with_whole_number(error, literal)
                .clue(Clue::Retype(ty, if ty == Type::I64 { Type::F64 } else { Type::F32 })));
        } else if !cx.is_int_or_index(ty) {
            (&NUMBER_KIND, "integer literal not valid for specified type")
        } else if literal.negative && cx.signedness(ty) == Some(Signedness::Unsigned) {
            (&NUMBER_RANGE, "negative integer literal not valid for unsigned integer type")
        } else if let Some(value) = self.int_value(literal, ty) {
            return Ok(cx.ap_int_attr(ty, value));
        } else {
            (&NUMBER_RANGE, "integer constant out of range for attribute")
        };
        Err(self.with_roomier_type(self.error(rule, literal.token.span, complaint), literal, ty))
    }

    /// Suggests `1` for `1.0`.
    fn with_whole_number(&self, error: Error, literal: Signed) -> Error {
        match self.text(literal.token.span).parse::<f64>().ok().filter(|value| value.fract() == 0.0 && *value < 1e15) {
            Some(whole) => error.suggest(format!("Write `{whole}`"), [literal.token.span.replace(whole.to_string())]),
            None => error,
        }
    }

    /// Suggests the narrowest usual signless type that holds the integer.
    pub(super) fn with_roomier_type(&self, error: Error, literal: Signed, ty: Type) -> Error {
        let least = self.cx.bit_width(ty).filter(|_| literal.token.kind == TokenKind::Integer).unwrap_or(u32::MAX);
        let wider =
            [8, 16, 32, 64, 128].into_iter().filter(|&width| width >= least).map(|width| self.cx.int_type(width));
        wider
            .filter(|&wider| self.int_value(literal, wider).is_some())
            .take(1)
            .fold(error, |error, wider| error.clue(Clue::Retype(ty, wider)))
    }

    /// Nothing if the integer token does not fit the integer or index type.
    pub(super) fn int_value(&self, literal: Signed, ty: Type) -> Option<ApInt> {
        let (width, text) = (self.cx.bit_width(ty)?, self.text(literal.token.span));
        if let Some(small) = text.parse::<i64>().ok().filter(|&small| small > 0 && small.ilog2() + 1 < width) {
            return Some(ApInt::from_i64(width, if literal.negative { -small } else { small }));
        }
        let magnitude = magnitude(text);
        let unsigned = ApInt::new(width, magnitude.clone());
        if *unsigned.bits() != magnitude {
            return None;
        }
        if literal.negative {
            return Some(ApInt::new(width, -IBig::from(magnitude))).filter(ApInt::is_negative);
        }
        let is_signed = ty == Type::INDEX || self.cx.signedness(ty) == Some(Signedness::Signed);
        (!is_signed || !unsigned.is_negative()).then_some(unsigned)
    }

    #[inline]
    pub(super) fn float_value(&self, Signed { negative, token }: Signed, format: FloatFormat) -> Result<Float> {
        let text = self.text(token.span);
        let complaint = match token.kind {
            TokenKind::Float => match Float::from_decimal(format, text) {
                Some(_) if negative && format == FloatFormat::F8E8M0FNU && text.parse() != Ok(0.0) => {
                    "negative literal not valid for an unsigned float type"
                }
                Some(value) => return Ok(if negative { value.negated() } else { value }),
                None => "floating point value too large for attribute",
            },
            TokenKind::Integer if !text.starts_with("0x") => {
                let error = self.error(
                    &NUMBER_KIND,
                    token.span,
                    "unexpected decimal integer literal for a floating point value",
                );
                let error = error.suggest(format!("Write `{text}.0`"), [Span::at(token.span.end).replace(".0")]);
                return Err(error.note_here("add a trailing dot to make the literal a float"));
            }
            TokenKind::Integer if negative => "hexadecimal float literal should not have a leading minus",
            TokenKind::Integer => match u128::try_from(magnitude(text)) {
                Ok(bits) if 128 - bits.leading_zeros() <= format.width() => return Ok(Float { format, bits }),
                _ => {
                    return Err(self.error(
                        &NUMBER_RANGE,
                        token.span,
                        "hexadecimal float constant out of range for type",
                    ));
                }
            },
            _ => "expected floating point literal",
        };
        Err(self.error(&NUMBER_KIND, token.span, complaint))
    }
}
