use irlab_ir::*;

use super::Parser;
use crate::lexer::TokenKind;

const MAX_INTEGER_WIDTH: u32 = (1 << 24) - 1;

rule! {
    /// A builtin type is a scalar (`i32`, `f16`, `index`), a container with its sizes and element type
    /// (`tensor<4x?xf32>`, `vector<8xi8>`, `memref<*xf64>`), or a function type (`(i32) -> f32`). A
    /// dialect's own type starts with `!`. Types are never inferred from later uses, so each must be
    /// written whole.
    pub TYPE_SYNTAX = "syntax.type", "A type is well formed",
    bad: "func.func private @f(tensor<4, f32>)",
    good: "func.func private @f(tensor<4xf32>)",
}

rule! {
    /// A container holds only what it can lay out. A vector is a register of scalars. A tensor is one
    /// flat value, so more dimensions go into its shape, not into its elements. A complex number is two
    /// integers or two floats.
    pub ELEMENT_TYPE = "type.element", "A container holds an element type that it allows",
    bad: "func.func private @f(tensor<2xtensor<3xf32>>)",
    good: "func.func private @f(tensor<2x3xf32>)",
}

rule! {
    /// A vector stands for hardware registers, so its sizes are known at compile time and are at least
    /// one. Tensors and memrefs may be empty or have dynamic sizes.
    VECTOR_SHAPE = "type.vector-shape", "A vector's sizes are positive",
    bad: "func.func private @f(vector<0xf32>)",
    good: "func.func private @f(tensor<0xf32>)",
}

rule! {
    /// After its element type a memref may have a layout, which maps an index in each dimension to a place
    /// in memory, and then a memory space. A layout for another number of dimensions could not be applied
    /// to any access.
    MEMREF_LAYOUT = "type.memref-layout", "A memref's layout fits its rank, and its memory space comes last",
    bad: "func.func private @f(memref<4x8xf32, strided<[1]>>)",
    good: "func.func private @f(memref<4x8xf32, strided<[8, 1]>>)",
}

/// Splits `si32` into its signedness and its digits.
#[inline]
pub(super) fn split_integer_type(word: &str) -> Option<(Signedness, &str)> {
    let (signedness, digits) = match word.as_bytes() {
        [b'i', _, ..] => (Signedness::Signless, &word[1..]),
        [b's', b'i', _, ..] => (Signedness::Signed, &word[2..]),
        [b'u', b'i', _, ..] => (Signedness::Unsigned, &word[2..]),
        _ => return None,
    };
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some((signedness, digits))
}

impl Parser<'_> {
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        match self.optional_type()? {
            Some(ty) => Ok(ty),
            None => self.under(&TYPE_SYNTAX, |p| Err(p.missing("expected non-function type"))),
        }
    }

    pub fn optional_type(&mut self) -> Result<Option<Type>> {
        let scalar = match (self.token.kind, self.spelling()) {
            (TokenKind::Word, "i32") => Type::I32,
            (TokenKind::Word, "index") => Type::INDEX,
            (TokenKind::Word, "none") => Type::NONE,
            (TokenKind::Word, "tensor" | "memref" | "vector" | "complex" | "tuple") => {
                return self.container_type().map(Some);
            }
            (TokenKind::Word, word) => match (split_integer_type(word), word) {
                (Some((signedness, digits)), _) => self.integer_type(signedness, digits)?,
                _ => match FloatFormat::named(word) {
                    Some(format) => Type::float(format),
                    None => return Ok(self.classic_type()),
                },
            },
            (TokenKind::Bang, _)
                if self.cx.is_classic()
                    && let Some(ty) = self.classic_type() =>
            {
                return Ok(Some(ty));
            }
            (TokenKind::Bang, _) => return self.nested(&TYPE_SYNTAX, Self::dialect_type).map(Some),
            (TokenKind::Punctuation(b'('), _) => {
                let (inputs, results) = self.functional_type()?;
                return Ok(Some(self.cx.function_type(&inputs, &results)));
            }
            _ => return Ok(None),
        };
        self.advance();
        Ok(Some(scalar))
    }

    /// One or more types with commas between them.
    pub fn types(&mut self) -> Result<Types> {
        let mut types = Types::new();
        self.separated(|p| p.ty().map(|ty| types.push(ty)))?;
        Ok(types)
    }

    /// `: type`
    pub fn colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.ty()
    }

    fn types_in_parens(&mut self) -> Result<Types> {
        self.expect("(")?;
        let types = if self.at(")") { Types::new() } else { self.types()? };
        self.expect(")")?;
        Ok(types)
    }

    /// What follows an arrow: one type, or a list in parentheses.
    pub fn result_types(&mut self) -> Result<Types> {
        if self.at("(") { self.types_in_parens() } else { Ok(smallvec![self.ty()?]) }
    }

    /// `-> types`, or no types if there is no arrow.
    pub fn optional_arrow_types(&mut self) -> Result<Types> {
        if self.eat("->") { self.result_types() } else { Ok(Types::new()) }
    }

    /// `(inputs) -> results`, which must start here, without interning it.
    pub(super) fn functional_type(&mut self) -> Result<(Types, Types)> {
        self.nested(&TYPE_SYNTAX, |p| {
            let inputs = p.types_in_parens()?;
            p.expect_in("->", " in function type")?;
            Ok((inputs, p.result_types()?))
        })
    }

    /// The same, where it is likely to end its line, as many others do.
    pub(super) fn op_signature(&mut self) -> Result<(Types, Types)> {
        let read = |p: &mut Self| p.functional_type().map(|(inputs, results)| p.cx.function_type(&inputs, &results));
        let ty = self.remembered(self.rest_of_line(), |p| &mut p.known_types, read)?;
        let signature = self.cx.as_function(ty).expect("it starts with a parenthesis");
        Ok((Types::from_slice(&signature.inputs), Types::from_slice(&signature.results)))
    }

    /// The inputs and results of a function type, in an op's custom syntax.
    pub fn signature(&mut self) -> Result<(Types, Types)> {
        self.signature_from(self.here())
    }

    /// The same, where a type of another kind is reported at `start`.
    pub fn signature_from(&mut self, start: Span) -> Result<(Types, Types)> {
        if self.at("(") {
            return self.op_signature();
        }
        let found = self.ty()?;
        let signature = self
            .cx
            .as_function(found)
            .ok_or_else(|| self.wrong_kind_of_type(start, Some("builtin.function"), found))?;
        Ok((signature.inputs[..].into(), signature.results[..].into()))
    }

    /// The error for a type, starting at `start`, that an op's syntax cannot use.
    pub fn wrong_kind_of_type(&self, start: Span, expected: Option<&str>, found: Type) -> Error {
        let detail = expected.map(|expected| format!(": expected {expected}, but found '{}'", self.cx.show(found)));
        self.fail(self.since(start), format!("invalid kind of type specified{}", detail.unwrap_or_default()))
    }

    fn integer_type(&self, signedness: Signedness, digits: &str) -> Result<Type> {
        let message = match digits.parse() {
            Ok(width @ ..=MAX_INTEGER_WIDTH) if signedness == Signedness::Signless => {
                return Ok(self.cx.int_type(width));
            }
            Ok(width @ ..=MAX_INTEGER_WIDTH) => return Ok(self.cx.intern_type(TypeKind::Integer(width, signedness))),
            Ok(_) => format!("integer bitwidth is limited to {MAX_INTEGER_WIDTH} bits"),
            Err(_) => "invalid integer width".to_string(),
        };
        Err(self.error(&TYPE_SYNTAX, self.here(), message))
    }

    fn container_type(&mut self) -> Result<Type> {
        let start = self.here();
        let read = |p: &mut Self| {
            let keyword = p.keyword()?;
            let context = format!(" in {keyword} type");
            p.expect_in("<", &context)?;
            match keyword {
                "tensor" => p.tensor_type(&context),
                "memref" => p.memref_type(start),
                "vector" => p.vector_type(start, &context),
                "complex" => p.complex_type(&context),
                _ => {
                    let elements = if p.at(">") { Types::new() } else { p.types()? };
                    p.expect_in(">", &context)?;
                    Ok(p.cx.intern_type(TypeKind::Tuple(elements[..].into())))
                }
            }
        };
        self.remembered(self.up_to(b'>'), |p| &mut p.known_types, |p| p.nested(&TYPE_SYNTAX, read))
    }

    fn element_type(&mut self) -> Result<(Type, Span)> {
        let start = self.here();
        Ok((self.ty()?, self.since(start)))
    }

    fn complex_type(&mut self, context: &str) -> Result<Type> {
        let (part, span) = self.element_type()?;
        self.expect_in(">", context)?;
        match self.cx.type_kind(part) {
            TypeKind::Integer(..) | TypeKind::Float(_) => Ok(self.cx.intern_type(TypeKind::Complex(part))),
            _ => Err(self.error(&ELEMENT_TYPE, span, "invalid element type for complex")),
        }
    }

    fn tensor_type(&mut self, context: &str) -> Result<Type> {
        let shape = self.shape_prefix()?;
        let (element, span) = self.element_type()?;
        // MLIR's parser does not take these keywords for the start of an optional attribute.
        let has_encoding = self.eat(",") && !matches!(self.spelling(), "strided" | "array" | "distinct");
        let encoding = if has_encoding { self.optional_attr()? } else { None };
        if let Some(encoding) = encoding
            && let AttrKind::Custom(custom) = self.cx.attr_kind(encoding)
            && let Some(crate::hooks::CheckEncoding(check)) = self.cx.custom_hooks(custom.id).get()
        {
            check(self, encoding, shape.as_deref().unwrap_or_default(), element)?;
        }
        self.expect_in(">", context)?;
        if !self.cx.is_tensor_element(element) {
            return Err(self.error(&ELEMENT_TYPE, span, "invalid tensor element type"));
        }
        if shape.is_none() && encoding.is_some() {
            return Err(self.error_after(&TYPE_SYNTAX, self.since(span), "cannot apply encoding to unranked tensor"));
        }
        Ok(self.cx.intern_type(TypeKind::Tensor { shape: shape.map(Into::into), element, encoding }))
    }

    fn vector_type(&mut self, start: Span, context: &str) -> Result<Type> {
        let (mut shape, mut scalable) = (Vec::new(), Vec::new());
        while self.at_kind(TokenKind::Integer) || self.at("[") {
            let is_scalable = self.eat("[");
            shape.push(self.static_size()?);
            if is_scalable && !self.eat("]") {
                return Err(self.missing("missing ']' closing scalable dimension"));
            }
            scalable.push(is_scalable);
            self.size_separator()?;
        }
        let element = self.ty()?;
        self.expect_in(">", context)?;
        if self.cx.bit_width(element).is_none() && !self.cx.might_implement(element, schema::VECTOR_ELEMENT) {
            let message = "failed to verify 'elementType': VectorElementTypeInterface instance";
            return Err(self.error(&ELEMENT_TYPE, self.since(start), message));
        }
        if shape.contains(&0) {
            let message = format!("vector types must have positive constant sizes but got {}", joined(&shape));
            return Err(self.error(&VECTOR_SHAPE, self.since(start), message));
        }
        Ok(self.cx.intern_type(TypeKind::Vector { shape: shape.into(), scalable: scalable.into(), element }))
    }

    fn memref_type(&mut self, start: Span) -> Result<Type> {
        use TypeKind::*;
        let cx = self.cx;
        let shape = self.shape_prefix()?;
        let (element, span) = self.element_type()?;
        let is_builtin_element = matches!(
            cx.type_kind(element),
            Integer(..) | Index | Float(_) | Complex(_) | Vector { .. } | MemRef { .. }
        );
        if !is_builtin_element && !cx.might_implement(element, schema::MEMREF_ELEMENT) {
            return Err(self.error(&ELEMENT_TYPE, span, "invalid memref element type"));
        }
        let (mut layout, mut space) = (Option::None, Option::None);
        if !self.eat(">") {
            self.expect_in(",", " or '>' in memref type")?;
            self.at_least_one_until(">", |p| {
                let start = p.here();
                let attr = p.attr()?;
                // Only its dialect knows what a foreign attribute is. One that is not the last can only be a layout.
                let is_foreign_layout = cx.trusts_unknown_dialects && cx.is_foreign_attr(attr) && p.at(",");
                let is_layout = is_foreign_layout
                    || matches!(cx.attr_kind(attr), AttrKind::AffineMap(_) | AttrKind::Strided { .. });
                let complaint = match (is_layout, space.is_some()) {
                    (true, _) if shape.is_none() => "cannot have affine map for unranked memref type",
                    (true, true) => "expected memory space to be last in memref type",
                    (false, true) => "multiple memory spaces specified in memref type",
                    (_, false) => {
                        *(if is_layout { &mut layout } else { &mut space }) = Some(attr);
                        return Ok(());
                    }
                };
                Err(p.error_after(&MEMREF_LAYOUT, p.since(start), complaint))
            })?;
        }
        match self.memref_complaint(shape.as_ref().map_or(0, Vec::len), layout, space) {
            Some(complaint) => Err(self.error(&MEMREF_LAYOUT, self.since(start), complaint)),
            Option::None => Ok(cx.memref_type(shape.as_deref(), element, layout, space)),
        }
    }

    fn memref_complaint(&self, rank: usize, layout: Option<Attr>, space: Option<Attr>) -> Option<String> {
        use AttrKind::*;
        Some(match (layout.map(|attr| self.cx.attr_kind(attr)), space.map(|attr| self.cx.attr_kind(attr))) {
            (Some(AffineMap(map)), _) if map.dims as usize != rank => {
                format!("memref layout mismatch between rank and affine map: {rank} != {}", map.dims)
            }
            (Some(Strided { strides, .. }), _) if strides.len() != rank => {
                "expected the number of strides to match the rank".into()
            }
            (_, None | Some(Integer(..) | String(..) | Dictionary(_) | Enum(..) | Custom(_))) => return None,
            _ if space.is_some_and(|space| self.cx.is_foreign_attr(space)) => return None,
            _ => "unsupported memory space Attribute".into(),
        })
    }

    /// `4x?x`, or nothing for `*x`.
    pub fn shape_prefix(&mut self) -> Result<Option<Vec<i64>>> {
        if self.eat("*") {
            return self.size_separator().map(|()| None);
        }
        let mut shape = Vec::new();
        while let Some(size) = self.optional_size()? {
            shape.push(size);
            self.size_separator()?;
        }
        Ok(Some(shape))
    }

    /// A size or `?`. Follow it with [`size_separator`](Self::size_separator) if an `x` comes next.
    pub fn optional_size(&mut self) -> Result<Option<i64>> {
        if self.at_kind(TokenKind::Integer) {
            self.static_size().map(Some)
        } else {
            Ok(self.eat("?").then_some(DYNAMIC))
        }
    }

    fn static_size(&mut self) -> Result<i64> {
        // In `0xf32` the lexer sees one hexadecimal number.
        let digits = if self.spelling().starts_with("0x") { "0" } else { self.spelling() };
        let size = digits.parse().map_err(|_| self.error_here("invalid dimension"))?;
        self.resume_at_size_separator(self.here().start + digits.len() as u32);
        Ok(size)
    }

    /// Makes an `x` a token of its own, so that a long shape is not scanned again for each size.
    fn resume_at_size_separator(&mut self, offset: u32) {
        if self.lexer.byte(offset as usize) == Some(b'x') {
            (self.previous_end, self.token.kind, self.token.span) =
                (offset, TokenKind::Word, Span { start: offset, end: offset + 1 });
        } else {
            self.resume_at(offset);
        }
    }

    pub fn size_separator(&mut self) -> Result {
        if !self.spelling().starts_with('x') {
            return Err(self.missing("expected 'x' in dimension list"));
        }
        self.resume_at(self.here().start + 1);
        Ok(())
    }
}

/// `1, 2, 3`, as MLIR's messages list numbers.
pub(super) fn joined(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}
