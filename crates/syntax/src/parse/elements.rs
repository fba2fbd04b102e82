//! Dense, sparse and resource data.

use irlab_ir::*;

use super::attrs::ATTRIBUTE_SYNTAX;
use super::numbers::{NUMBER_KIND, NUMBER_RANGE, Signed};
use super::types::joined;
use super::{Delimiter, Parser};
use crate::lexer::{TokenKind, unescape};

rule! {
    /// Constant data is stored flat, and its type alone says where each element belongs. So the type has a
    /// static shape, and the literal has exactly that shape, or is one value that stands for all.
    DATA_SHAPE = "literal.data-shape", "Constant data has the shape of its type",
    bad: "%c = arith.constant dense<[1, 2, 3]> : tensor<4xi32>",
    good: "%c = arith.constant dense<[1, 2, 3]> : tensor<3xi32>",
}

rule! {
    /// Sparse data is a list of positions and a list of values. They pair up one to one, and each
    /// position has an index for every dimension and lies inside the shape.
    SPARSE_DATA = "literal.sparse-indices", "Sparse positions lie in the shape, one for each value",
    bad: "%c = arith.constant sparse<[[0, 4]], [7]> : tensor<2x4xi32>",
    good: "%c = arith.constant sparse<[[0, 3]], [7]> : tensor<2x4xi32>",
}

/// The literal comes before its type, so its tokens are kept until that is known.
#[derive(Default)]
struct Literal {
    /// Empty for a splat.
    shape: Vec<i64>,
    scalars: Vec<Signed>,
}

pub(super) fn decode_hex(string: &[u8]) -> Option<Vec<u8>> {
    let digits = string.strip_prefix(b"0x")?;
    let mut bytes = vec![0; digits.len() / 2];
    (digits.is_empty() || faster_hex::hex_decode(digits, &mut bytes).is_ok()).then_some(bytes)
}

impl Parser<'_> {
    pub(super) fn dense_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        let start = self.advance().span;
        self.expect_in("<", " after 'dense'")?;
        let literal = if self.at(">") { Literal::default() } else { self.literal()? };
        self.expect(">")?;
        let ty = self.data_type(start, known)?;
        self.dense_data(&literal, ty, self.since(start))
    }

    fn data_type(&mut self, start: Span, known: Option<Type>) -> Result<Type> {
        let ty = known.map_or_else(|| self.colon_type(), Ok)?;
        let complaint = match self.cx.is_shaped(ty) {
            true if self.cx.has_static_shape(ty) => return Ok(ty),
            true => "elements literal type must have static shape",
            false => "elements literal must be a shaped type",
        };
        Err(self.error(&DATA_SHAPE, self.since(start), complaint))
    }

    fn literal(&mut self) -> Result<Literal> {
        let mut scalars = Vec::new();
        let shape = self.literal_item(&mut scalars)?.into_iter().rev().collect();
        Ok(Literal { shape, scalars })
    }

    /// A list or an element. Gives its shape, innermost size first.
    #[inline]
    fn literal_item(&mut self, scalars: &mut Vec<Signed>) -> Result<Vec<i64>> {
        if self.at("[") {
            self.nested(&ATTRIBUTE_SYNTAX, |p| p.literal_list(scalars))
        } else {
            self.literal_element(scalars).map(|()| Vec::new())
        }
    }

    fn literal_list(&mut self, scalars: &mut Vec<Signed>) -> Result<Vec<i64>> {
        let (mut shape, mut count) = (Vec::new(), 0);
        self.delimited(Delimiter::Squares, "", |p| {
            let start = p.here();
            let inner = p.literal_item(scalars)?;
            if count == 0 {
                shape = inner;
            } else if !inner.iter().eq(&shape) {
                let message = "tensor literal is invalid; ranks are not consistent between elements";
                return Err(p.error_after(&DATA_SHAPE, p.since(start), message));
            }
            count += 1;
            Ok(())
        })?;
        shape.push(count);
        Ok(shape)
    }

    fn literal_element(&mut self, scalars: &mut Vec<Signed>) -> Result {
        if self.eat("(") {
            return self.nested(&ATTRIBUTE_SYNTAX, |p| {
                p.literal_element(scalars)?;
                p.expect_in(",", " between complex elements")?;
                p.literal_element(scalars)?;
                p.expect_in(")", " after complex elements")
            });
        }
        let scalar = self.signed();
        match scalar.token.kind {
            TokenKind::Integer | TokenKind::Float => {}
            _ if scalar.negative => return Err(self.error_here("expected integer or floating point literal")),
            TokenKind::String => {}
            _ if self.at("true") || self.at("false") => {}
            _ => return Err(self.error_here("expected element literal of primitive type")),
        }
        scalars.push(scalar);
        self.advance();
        Ok(())
    }

    fn dense_data(&self, Literal { shape, scalars }: &Literal, ty: Type, span: Span) -> Result<Attr> {
        let cx = self.cx;
        let (element, count) = (cx.element_type(ty), cx.element_count(ty).unwrap_or(0));
        let (wanted, shown) = (cx.shape(ty).unwrap_or_default(), cx.show(ty));
        let mismatch = |message: String| Err(self.error(&DATA_SHAPE, span, message));
        if let ([only], [], Some(size)) = (&scalars[..], &shape[..], cx.packed_size(element))
            && only.token.kind == TokenKind::String
        {
            return self.hex_data(only.token.span, ty, size, span);
        }
        if !shape.is_empty() && shape != wanted {
            let message = format!(
                "inferred shape of elements literal ([{}]) does not match type ([{}])",
                joined(shape),
                joined(wanted)
            );
            let fitting =
                if cx.is_vector(ty) { cx.vector_type(shape, element) } else { cx.tensor_type(shape, element) };
            return Err(self.error(&DATA_SHAPE, span, message).clue(Clue::Retype(ty, fitting)));
        }
        if scalars.is_empty() && count > 0 {
            return mismatch(format!("parsed zero elements, but type ('{shown}') expected at least 1"));
        }
        let (part, parts) = if let TypeKind::Complex(part) = cx.type_kind(element) { (*part, 2) } else { (element, 1) };
        let (parsed, expected) = (scalars.len() as u64, parts * if shape.is_empty() { 1 } else { count });
        if parsed != expected && parsed > 0 {
            let shown = cx.show(if shape.is_empty() { element } else { ty });
            return mismatch(format!("parsed {parsed} elements, but type ('{shown}') expected {expected} elements"));
        }
        let Some(size) = cx.packed_size(part) else {
            let strings = scalars.iter().map(|scalar| match (scalar.token.kind, self.text(scalar.token.span)) {
                (TokenKind::String, text) => Ok(cx.name(unescape(text))),
                (_, text) => Err(self
                    .error(&NUMBER_KIND, span, format!("expected string token, got {text}"))
                    .marking(scalar.token.span)),
            });
            return Ok(cx.dense_strings_attr(ty, &strings.collect::<Result<Vec<_>>>()?));
        };
        let mut data = Vec::with_capacity(size.min(16) * scalars.len() + 16);
        match cx.as_float_type(part) {
            Some(format) => scalars
                .iter()
                .try_for_each(|&each| self.float_value(each, format).map(|value| pack_float(value, &mut data)))?,
            None => scalars
                .iter()
                .try_for_each(|&each| self.int_element(each, part).map(|value| pack_int(&value, &mut data)))?,
        }
        Ok(cx.dense_attr(ty, data))
    }

    fn int_element(&self, scalar: Signed, ty: Type) -> Result<ApInt> {
        self.allow_integer(scalar.token.span, self.cx.bit_width(ty).unwrap_or(0))?;
        let (rule, complaint) = match scalar.token.kind {
            _ if scalar.negative && self.cx.signedness(ty) == Some(Signedness::Unsigned) => {
                (&NUMBER_RANGE, "expected unsigned integer elements, but parsed negative value")
            }
            TokenKind::Float => (&NUMBER_KIND, "expected integer elements, but parsed floating-point"),
            TokenKind::String => (&NUMBER_KIND, "integer constant out of range for type"),
            TokenKind::Integer => match self.int_value(scalar, ty) {
                Some(value) => return Ok(value),
                None => (&NUMBER_RANGE, "integer constant out of range for type"),
            },
            _ if self.cx.bit_width(ty) == Some(1) => {
                return Ok(ApInt::from_i64(1, (self.text(scalar.token.span) == "true").into()));
            }
            _ => (&NUMBER_KIND, "expected i1 type for 'true' or 'false' values"),
        };
        let error = self.error(rule, scalar.token.span, complaint);
        Err(if scalar.token.kind == TokenKind::Float {
            error.clue(Clue::Retype(ty, Type::F32))
        } else {
            self.with_roomier_type(error, scalar, ty)
        })
    }

    fn hex_data(&self, string: Span, ty: Type, size: usize, span: Span) -> Result<Attr> {
        let Some(bytes) = decode_hex(&unescape(self.text(string))) else {
            return Err(self.error(&NUMBER_KIND, string, "expected string containing hex digits starting with `0x`"));
        };
        let (count, length) = (self.cx.element_count(ty).unwrap_or(0), bytes.len() as u64);
        let data = match (self.cx.bit_width(self.cx.element_type(ty)), &bytes[..]) {
            (Some(1), [splat @ (0 | 0xff)]) => Some(vec![splat & 1]),
            (Some(1), _) => (length == count.div_ceil(8))
                .then(|| (0..count as usize).map(|bit| bytes[bit / 8] >> (bit % 8) & 1).collect()),
            _ => (bytes.len() == size || Some(length) == count.checked_mul(size as u64)).then_some(bytes),
        };
        let message = || format!("elements hex data size is invalid for provided type: '{}'", self.cx.show(ty));
        Ok(self.cx.dense_attr(ty, data.ok_or_else(|| self.error(&DATA_SHAPE, span, message()))?))
    }

    pub(super) fn sparse_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        let (cx, start) = (self.cx, self.advance().span);
        if !self.eat("<") {
            return Err(self.missing("Expected '<' after 'sparse'"));
        }
        let mut parts = [(); 2].map(|()| (Literal::default(), start));
        let is_empty = self.at(">");
        for (index, part) in parts.iter_mut().enumerate().filter(|_| !is_empty) {
            if index > 0 {
                self.expect(",")?;
            }
            let start = self.here();
            *part = (self.literal()?, self.since(start));
        }
        self.expect(">")?;
        let ty = self.data_type(start, known)?;
        let data = |(literal, span): &(Literal, Span), splat_shape: &[i64], element| {
            let shape = if literal.shape.is_empty() { splat_shape } else { &literal.shape };
            self.dense_data(literal, cx.tensor_type(shape, element), *span).map(|attr| (attr, shape.to_vec()))
        };
        let shape = cx.shape(ty).unwrap_or_default();
        let (indices, index_shape) = data(&parts[0], &[(!is_empty).into(), shape.len() as i64], Type::I64)?;
        let (values, value_shape) = data(&parts[1], &index_shape[..1], cx.element_type(ty))?;
        match sparse_complaint(cx, ty, indices, &index_shape, &value_shape) {
            Some(complaint) => Err(self.error(&SPARSE_DATA, self.since(start), complaint)),
            None => Ok(cx.intern_attr(AttrKind::Sparse { ty, indices, values })),
        }
    }

    pub(super) fn dense_resource_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        self.advance();
        self.expect_in("<", " after 'dense_resource'")?;
        let key = self.resource_key()?;
        self.expect(">")?;
        let start = self.here();
        let ty = known.map_or_else(|| self.colon_type(), Ok)?;
        if !self.cx.is_shaped(ty) {
            return Err(self.error(&DATA_SHAPE, self.since(start), "`dense_resource` expected a shaped type"));
        }
        Ok(self.cx.intern_attr(AttrKind::DenseResource(ty, key)))
    }

    pub(super) fn dense_array_attr(&mut self) -> Result<Attr> {
        self.advance();
        self.expect_in("<", " after 'array'")?;
        let start = self.here();
        let not_a_number = |p: &Self, message: String| p.error(&NUMBER_KIND, p.since(start), message);
        let element = self.ty().map_err(|error| {
            error.followed_by(not_a_number(self, "expected an integer or floating point type".into()))
        })?;
        let width = match self.cx.bit_width(element).filter(|_| element != Type::INDEX) {
            Some(width) if width == 1 || width.is_multiple_of(8) => width,
            Some(_) => return Err(not_a_number(self, "element type bitwidth must be a multiple of 8".into())),
            None => {
                return Err(not_a_number(
                    self,
                    format!("expected integer or float type, got: '{}'", self.cx.show(element)),
                ));
            }
        };
        let mut data = Vec::new();
        if !self.at(">") {
            self.expect_in(":", " after dense array type")?;
            self.separated(|p| p.array_element(element, width, &mut data))?;
        }
        self.expect_in(">", " to close an array attribute")?;
        Ok(self.cx.dense_array_attr(element, data))
    }

    /// `[1, 2]`: a dense array whose element type is known.
    pub fn bare_dense_array(&mut self, element: Type) -> Result<Attr> {
        let (width, mut data) = (self.cx.bit_width(element).unwrap_or(0), Vec::new());
        let item = |p: &mut Self| {
            if p.cx.as_float_type(element).is_some() {
                return p.array_element(element, width, &mut data);
            }
            let start = p.here();
            let value = p.integer()?;
            if width < 64 && !(-(1 << width >> 1)..1 << width).contains(&value) {
                return Err(p.fail_under(&NUMBER_RANGE, p.since(start), "integer value too large"));
            }
            pack_int(&ApInt::from_i64(width, value), &mut data);
            Ok(())
        };
        self.expect("[")?;
        let items = if self.at("]") { Ok(()) } else { self.separated(item) };
        // MLIR looks for the bracket even after a bad item.
        match (items, self.expect("]")) {
            (Err(error), Err(next)) => Err(error.followed_by(next)),
            (items, end) => items.and(end).map(|()| self.cx.dense_array_attr(element, data)),
        }
    }

    fn array_element(&mut self, element: Type, width: u32, data: &mut Vec<u8>) -> Result {
        let scalar = self.signed();
        if let Some(format) = self.cx.as_float_type(element) {
            pack_float(self.float_value(scalar, format)?, data);
            self.advance();
            return Ok(());
        }
        let value = match scalar.token.kind {
            TokenKind::Integer if width == 1 => {
                let span = self.advance().span;
                return Err(self.error_after(&NUMBER_KIND, span, "expected 'true' or 'false' values for i1 type"));
            }
            TokenKind::Integer => {
                self.allow_integer(scalar.token.span, width)?;
                self.int_value(scalar, element)
            }
            _ if self.at("true") || self.at("false") => Some(self.int_element(scalar, element)?),
            _ => return Err(self.error_here("expected integer literal")),
        };
        self.advance();
        pack_int(
            &value
                .ok_or_else(|| self.error_after(&NUMBER_RANGE, scalar.token.span, "integer constant out of range"))?,
            data,
        );
        Ok(())
    }
}

fn sparse_complaint(cx: &Context, ty: Type, indices: Attr, index_shape: &[i64], value_shape: &[i64]) -> Option<String> {
    let shape = cx.shape(ty)?;
    let &[count] = value_shape else { return Some("expected 1-d tensor for sparse element values".into()) };
    if index_shape != [count, shape.len() as i64] && (index_shape != [count] || shape.len() != 1) {
        let [shape, indices, values] = [shape, index_shape, value_shape].map(joined);
        return Some(format!(
            "expected shape ([{shape}]); inferred shape of indices literal ([{indices}]); inferred shape of values literal ([{values}])"
        ));
    }
    let flat: Vec<i64> = cx.dense_ints(cx.as_dense(indices)?)?.filter_map(|index| index.to_i64()).collect();
    let is_outside = |position: &[i64]| position.iter().zip(shape).any(|(index, &size)| !(0..size).contains(index));
    let (number, position) = flat.chunks(shape.len().max(1)).enumerate().find(|(_, position)| is_outside(position))?;
    Some(format!(
        "sparse index #{number} is not contained within the value shape, with index=[{}], and type='{}'",
        joined(position),
        cx.show(ty)
    ))
}
