//! Reads an op by its format.

use irlab_ir::schema::*;
use irlab_ir::*;

use super::{FormatState, Parser};
use crate::hooks::Directive;
use crate::lexer::TokenKind;

impl<'c> Parser<'c> {
    #[inline]
    pub(super) fn formatted_op(&mut self, op: &mut NewOp<'c>, schema: &'c OpSchema, format: &'c Format) -> Result {
        let mut state = FormatState::new(op, schema);
        self.steps(&mut state, &format.steps)?;
        self.finish_format(&mut state, format)
    }

    fn steps(&mut self, state: &mut FormatState<'_, 'c>, steps: &'c [Step]) -> Result {
        for step in steps {
            match &step.element {
                Element::Token(text) => self.expect(text)?,
                Element::Space | Element::Newline => {}
                Element::AttrDict { keyword: false } => self.attr_dict(state.op)?,
                Element::AttrDict { keyword: true } => self.attr_dict_with_keyword(state.op)?,
                Element::PropDict => self.prop_dict(state.op)?,
                Element::Variable(variable) => self.variable(state, *variable, false)?,
                Element::Qualified(slot) => self.attr_variable(state, *slot, AttrForm::Whole, false)?,
                Element::Type(variable) => self.variable_types(state, *variable)?,
                Element::BareType(variable) => {
                    let name = state.group(*variable).and_then(|group| group.constraint.test.only_custom());
                    let ty = self.bare_custom_type(name.expect("the format was made from this constraint"))?;
                    state.add_type(*variable, ty);
                }
                Element::FunctionalType(inputs, results) => {
                    let (input_types, result_types) = self.signature()?;
                    state.add_types(*inputs, &input_types);
                    state.add_types(*results, &result_types);
                }
                Element::Optional { then, otherwise, .. } => {
                    if !self.optional_steps(state, then)? {
                        self.steps(state, otherwise)?;
                    }
                }
                Element::Clauses(clauses) => self.clauses(state, clauses)?,
                Element::Params(_) | Element::Struct(_) | Element::Dimensions(_) => {
                    unreachable!("only the format of a type or an attribute has this")
                }
                Element::Custom { hook, arguments } => {
                    let dialect = self.cx.dialect_of(state.op.info).expect("a registered op has a dialect");
                    (dialect.hook_at::<Directive>(*hook).parse)(self, state, arguments)?;
                }
            }
        }
        Ok(())
    }

    /// Reads the steps if the first of them is there.
    #[inline]
    fn optional_steps(&mut self, state: &mut FormatState<'_, 'c>, steps: &'c [Step]) -> Result<bool> {
        let first =
            steps.iter().position(|step| !matches!(step.element, Element::Space | Element::Newline)).unwrap_or(0);
        let before = self.here();
        match &steps[first].element {
            Element::Token(text) => _ = self.eat(text),
            Element::Variable(variable) => self.variable(state, *variable, true)?,
            Element::Qualified(slot) => self.attr_variable(state, *slot, AttrForm::Whole, true)?,
            Element::Type(variable) => {
                if let Some(ty) = self.optional_type()? {
                    state.add_type(*variable, ty);
                    if is_list(state, *variable) && self.eat(",") {
                        self.variable_types(state, *variable)?;
                    }
                }
            }
            _ => self.steps(state, &steps[first..=first])?,
        }
        if self.here() == before { Ok(false) } else { self.steps(state, &steps[first + 1..]).map(|()| true) }
    }

    /// MLIR takes the next op's result for an operand that was left out, as after a bare `vector.print`, and so cannot
    /// read what it has printed. No op follows a terminator.
    #[inline]
    fn at_operand_of(&self, state: &FormatState) -> bool {
        self.at_operand() && (!self.at_results_of_next_op() || state.op.info.has(Trait::Terminator))
    }

    fn clauses(&mut self, state: &mut FormatState<'_, 'c>, clauses: &'c [Step]) -> Result {
        let mut seen = 0u64;
        'next: loop {
            for (index, clause) in clauses.iter().enumerate() {
                let Element::Optional { then, .. } = &clause.element else { continue };
                if seen >> index & 1 == 1 && matches!(&then[0].element, Element::Token(keyword) if self.at(keyword)) {
                    let message = format!(
                        "`{}` clause can appear at most once in the expansion of the oilist directive",
                        self.spelling()
                    );
                    return Err(self.fail(state.op.loc.span, message));
                }
                if self.optional_steps(state, then)? {
                    seen |= 1 << index;
                    continue 'next;
                }
            }
            return Ok(());
        }
    }

    #[inline]
    fn variable(&mut self, state: &mut FormatState<'_, 'c>, variable: Variable, optional: bool) -> Result {
        let (repeats, is_there) = match variable {
            Variable::Attr(slot) => {
                let form = AttrForm::of(self.cx, &state.schema.attrs[usize::from(slot)].constraint.test);
                return self.attr_variable(state, slot, form, optional);
            }
            Variable::Region(index) => (state.schema.regions[usize::from(index)].variadic, self.at("{")),
            Variable::Successor(index) => {
                (state.schema.successors[usize::from(index)].variadic, self.at_kind(TokenKind::Block))
            }
            _ => match state.group(variable).map(|group| group.arity) {
                Some(Arity::One) if !optional => {
                    return self.operand().map(|operand| state.add_operand(variable, operand));
                }
                Some(Arity::Optional) if !self.at_operand_of(state) => return Ok(()),
                _ => {
                    state.list_starts.push((variable, self.here()));
                    (is_list(state, variable), self.at_operand_of(state))
                }
            },
        };
        let mut one = |p: &mut Self| match variable {
            Variable::Region(_) => p.region(&[]).map(|region| {
                p.complete_region(state.op, region);
                state.add_region(variable, region);
            }),
            Variable::Successor(_) => p.successor().map(|block| state.add_successor(variable, block)),
            _ => p.operand().map(|operand| state.add_operand(variable, operand)),
        };
        match (repeats, is_there) {
            (true, true) => self.separated(one),
            (false, _) if is_there || !optional => one(self),
            _ => Ok(()),
        }
    }

    #[inline]
    fn variable_types(&mut self, state: &mut FormatState, variable: Variable) -> Result {
        match state.group(variable) {
            Some(ValueGroup { arity: Arity::One, constraint, .. }) => {
                self.constrained_type(&constraint.test).map(|ty| state.add_type(variable, ty))
            }
            Some(ValueGroup { arity: Arity::Optional, .. }) => {
                self.optional_type().map(|ty| state.add_types(variable, ty.as_slice()))
            }
            _ => self.separated(|p| p.ty().map(|ty| state.add_type(variable, ty))),
        }
    }

    /// MLIR checks the kind of container or scalar as it reads a type, and leaves the rest to the verifier.
    #[inline]
    fn constrained_type(&mut self, test: &TypeTest) -> Result<Type> {
        let (cx, start) = (self.cx, self.here());
        let ty = self.ty()?;
        let tests = if let TypeTest::AllOf(tests) = test { tests } else { std::slice::from_ref(test) };
        if let TypeTest::ReadAs(kind, expected) = &tests[0] {
            let fits = kind.accepts(cx, cx.any_dialect(), ty);
            return if fits { Ok(ty) } else { Err(self.wrong_kind_of_type(start, expected.as_deref(), ty)) };
        }
        if ty != Type::INDEX && matches!(test, TypeTest::Exactly(only) if only.ty(cx) == Type::INDEX) {
            return Err(self.wrong_kind_of_type(start, Some("builtin.index"), ty));
        }
        let (TypeTest::Class(class) | TypeTest::Of(class, _)) = tests[0] else { return Ok(ty) };
        let ranked = tests.iter().any(|test| {
            matches!(test, TypeTest::Rank(..) | TypeTest::Class(TypeClass::Ranked | TypeClass::StaticShape))
        });
        let (fits, expected) = match class {
            TypeClass::Integer | TypeClass::Signless => (cx.signedness(ty).is_some(), Some("builtin.integer")),
            TypeClass::Function => (cx.as_function(ty).is_some(), Some("builtin.function")),
            TypeClass::Vector => (cx.is_vector(ty), Some("builtin.vector")),
            TypeClass::Tensor => {
                (cx.is_tensor(ty) && (!ranked || cx.shape(ty).is_some()), ranked.then_some("builtin.tensor"))
            }
            TypeClass::Memref => {
                (cx.is_memref(ty) && (!ranked || cx.shape(ty).is_some()), ranked.then_some("builtin.memref"))
            }
            TypeClass::Shaped => (cx.is_shaped(ty), None),
            _ => (true, None),
        };
        if fits { Ok(ty) } else { Err(self.wrong_kind_of_type(start, expected, ty)) }
    }

    fn attr_variable(&mut self, state: &mut FormatState<'_, 'c>, slot: u8, form: AttrForm, optional: bool) -> Result {
        let declared = &state.schema.attrs[usize::from(slot)];
        let value = match form {
            AttrForm::Keyword(id) => self.enum_keyword(
                id,
                &declared.name,
                optional || matches!(declared.presence, Presence::Optional | Presence::OptionalDefault(_)),
            )?,
            _ => {
                let dialect = self.cx.dialect_of(state.op.info).expect("a registered op has a dialect");
                self.attr_in_form(dialect, &declared.constraint.test, form, optional)?
            }
        };
        if let Some(value) = value {
            state.set_attr(Variable::Attr(slot), value);
        }
        Ok(())
    }

    /// Reads an attribute for a constraint of `dialect`. Nothing if it is `optional`, and is not there.
    #[inline]
    pub(super) fn attr_in_form(
        &mut self,
        dialect: &Dialect,
        test: &AttrTest,
        form: AttrForm,
        optional: bool,
    ) -> Result<Option<Attr>> {
        let (cx, start) = (self.cx, self.here());
        let is_whole = self.at_kind(TokenKind::Hash);
        Ok(match form {
            AttrForm::Flag => Some(Attr::UNIT),
            AttrForm::SymbolName if optional => self.optional_symbol().map(Name::attr),
            AttrForm::SymbolName => Some(self.symbol()?.attr()),
            AttrForm::Numbers(element) if !is_whole => {
                (!optional || self.at("[")).then(|| self.bare_dense_array(element)).transpose()?
            }
            AttrForm::EnumBody(id, syntax) if !is_whole => {
                let is_there = if syntax.bracketed {
                    self.at("<")
                } else {
                    cx.enum_schema(id).value_of(self.spelling()).is_some()
                };
                (!optional || is_there).then(|| self.enum_body(id, syntax)).transpose()?
            }
            AttrForm::CustomBody(name) if !is_whole => {
                (!optional || self.at("<")).then(|| self.bare_custom_attr(name)).transpose()?
            }
            _ => {
                let ty = if let AttrForm::Untyped(ty) = form { Some(ty) } else { None };
                if optional && ty == Some(Type::NONE) && !self.at_kind(TokenKind::String) {
                    return Ok(None);
                }
                let is_array = matches!(test.base(), AttrTest::ArrayOf(_) | AttrTest::Class(AttrClass::Array));
                if optional && is_array && !is_whole && !self.at("[") {
                    return Ok(None);
                }
                let value = if optional { self.optional_attr_of_type(ty)? } else { Some(self.attr_of_type(ty)?) };
                if value.is_some_and(|value| !test.can_store(cx, dialect, value)) {
                    return Err(self.fail(self.since(start), "invalid kind of attribute specified"));
                }
                value
            }
        })
    }

    /// A case of an enum, bare or in quotes, for the attribute `name`.
    pub fn enum_keyword(&mut self, id: EnumId, name: &str, optional: bool) -> Result<Option<Attr>> {
        let (schema, start) = (self.cx.enum_schema(id), self.here());
        let names = schema.cases.iter().map(|(name, _)| name);
        let value = if let Some(value) = schema.value_of(self.spelling()) {
            self.advance();
            value
        } else if let Some(case) = self.optional_string() {
            let case = String::from_utf8_lossy(&case);
            schema.value_of_all(&case).ok_or_else(|| {
                self.fail(start, format!("invalid {name} attribute specification: \"{case}\"")).misspelt(start, names)
            })?
        } else if optional {
            return Ok(None);
        } else {
            let cases = schema.case_list();
            let message = format!(
                "expected string or keyword containing one of the following enum values for attribute '{name}' [{cases}]"
            );
            return Err(self.fail(start, message).misspelt(start, names));
        };
        Ok(Some(self.cx.enum_attr(id, value)))
    }
}

fn is_list(state: &FormatState, variable: Variable) -> bool {
    state.group(variable).is_none_or(|group| !matches!(group.arity, Arity::One | Arity::Optional))
}
