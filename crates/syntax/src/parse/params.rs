//! Reads the parameters of a dialect's type or attribute by its format, and checks them.

use irlab_ir::condition::{self, ParamParts};
use irlab_ir::schema::*;
use irlab_ir::*;

use super::dialect_symbols::DIALECT_SYMBOL;
use super::{Delimiter, Parser};
use crate::hooks::{ParseParam, ParseParams, VerifyParams};

/// The parameters that have been read so far.
struct Gathered<'c> {
    dialect: &'c Dialect,
    schema: &'c CustomSchema,
    values: Vec<Attr>,
    hook: Option<&'c ParseParam>,
}

impl<'c> Gathered<'c> {
    fn new(cx: &'c Context, id: CustomId) -> Self {
        let schema = cx.custom_schema(id);
        let values = vec![Attr::ABSENT; schema.params.len()];
        Self { dialect: cx.dialect(id.dialect), schema, values, hook: cx.custom_hooks(id).get() }
    }

    fn param(&self, index: u8) -> &'c Param {
        &self.schema.params[usize::from(index)]
    }

    fn is_required(&self, index: u8) -> bool {
        matches!(self.param(index).slot.presence, Presence::Required)
    }

    fn has(&self, index: u8) -> bool {
        self.values[usize::from(index)] != Attr::ABSENT
    }
}

impl<'c> Parser<'c> {
    /// What follows the mnemonic. `own_type` is the type after an attribute, or else `none`.
    pub(super) fn custom_body(&mut self, id: CustomId, own_type: Type) -> Result<Custom> {
        let (cx, start) = (self.cx, self.here());
        let mut gathered = Gathered::new(cx, id);
        if let Some(ParseParams(parse)) = cx.custom_hooks(id).get() {
            gathered.values = parse(self)?;
        } else if let CustomSyntax::Format(steps) = &gathered.schema.syntax {
            self.param_steps(&mut gathered, steps)?;
        }
        // A hook may have worked the type out from the other parameters.
        if let Some(index) = gathered.schema.own_type
            && cx.as_type(gathered.values[usize::from(index)]).is_none_or(|ty| ty == Type::NONE)
        {
            gathered.values[usize::from(index)] = cx.type_attr(own_type);
        }
        self.complete_params(&mut gathered, start)?;
        if let Some(VerifyParams(verify)) = cx.custom_hooks(id).get() {
            verify(self, start, &gathered.values)?;
        }
        Ok(Custom { id, params: gathered.values.into() })
    }

    /// Fills in the defaults, and checks the constraints and the rules.
    fn complete_params(&self, gathered: &mut Gathered, start: Span) -> Result {
        let (cx, Gathered { dialect, schema, values, .. }) = (self.cx, gathered);
        let place = if self.previous_end > start.start { self.since(start) } else { start };
        for (Param { slot, .. }, value) in schema.params.iter().zip(values.iter_mut()) {
            if *value == Attr::ABSENT {
                *value = slot.default(cx).unwrap_or(Attr::ABSENT);
            } else if !slot.constraint.test.accepts(cx, dialect, *value) {
                let message = format!("failed to verify '{}': {}", slot.name, slot.constraint.summary);
                return Err(self.fail_under(&DIALECT_SYMBOL, place, message));
            }
        }
        let parts = ParamParts { cx, declared: &schema.params, values };
        for rule in &schema.rules {
            condition::check(cx, dialect, rule, &parts, &|rule, message| self.fail_under(rule, place, message))?;
        }
        Ok(())
    }

    /// For a `parse_params` hook that has read nothing yet: the mnemonic before the parameters.
    pub fn mnemonic_span(&self) -> Span {
        let before = self.text(Span { start: self.start, end: self.previous_end });
        let start = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_').len();
        Span { start: self.start + start as u32, end: self.previous_end }
    }

    /// For a `parse_params` hook: reads one parameter of the type or attribute.
    pub fn one_param(&mut self, id: CustomId, index: usize) -> Result<Attr> {
        let gathered = Gathered::new(self.cx, id);
        let value = self.param_value(gathered.dialect, gathered.param(index as u8), false, false)?;
        Ok(value.expect("it is not optional"))
    }

    /// The same, with a second error that names the parameter, as a format gives.
    pub fn named_param(&mut self, id: CustomId, index: usize) -> Result<Attr> {
        let mut gathered = Gathered::new(self.cx, id);
        self.param(&mut gathered, index as u8, false, false)?;
        Ok(gathered.values[index])
    }

    fn param_steps(&mut self, gathered: &mut Gathered<'c>, steps: &'c [Step]) -> Result {
        for step in steps {
            match &step.element {
                Element::Token(text) => self.expect(text)?,
                Element::Space | Element::Newline => {}
                Element::Variable(Variable::Attr(index)) | Element::Qualified(index) => {
                    let is_qualified = matches!(step.element, Element::Qualified(_));
                    self.param(gathered, *index, is_qualified, !gathered.is_required(*index))?;
                }
                Element::Params(indices) => self.params_in_order(gathered, indices)?,
                Element::Struct(indices) => self.struct_fields(gathered, indices)?,
                Element::Dimensions(index) => {
                    let start = self.here();
                    let sizes = self.shape_prefix()?.ok_or_else(|| self.fail(start, "expected a list of sizes"))?;
                    let sizes: Vec<_> = sizes.iter().map(|&size| self.cx.int_attr(Type::I64, size)).collect();
                    gathered.values[usize::from(*index)] = self.cx.array_attr(&sizes);
                }
                Element::Optional { then, otherwise, .. } => {
                    if !self.optional_param_steps(gathered, then)? {
                        self.param_steps(gathered, otherwise)?;
                    }
                }
                _ => unreachable!("only the format of an op has this"),
            }
        }
        Ok(())
    }

    /// Reads the steps if the first of them is there.
    fn optional_param_steps(&mut self, gathered: &mut Gathered<'c>, steps: &'c [Step]) -> Result<bool> {
        let first = steps.iter().position(|step| !matches!(step.element, Element::Space | Element::Newline));
        let (first, before) = (first.unwrap_or(0), self.here());
        match &steps[first].element {
            Element::Token(text) => _ = self.eat(text),
            _ => self.param_steps(gathered, &steps[first..=first])?,
        }
        if self.here() == before {
            return Ok(false);
        }
        for step in &steps[first + 1..] {
            match step.element {
                Element::Variable(Variable::Attr(index)) => self.param(gathered, index, false, false)?,
                _ => self.param_steps(gathered, std::slice::from_ref(step))?,
            }
        }
        Ok(true)
    }

    fn params_in_order(&mut self, gathered: &mut Gathered<'c>, indices: &[u8]) -> Result {
        for (position, &index) in indices.iter().enumerate() {
            let is_rest_optional = indices[position..].iter().all(|&later| !gathered.is_required(later));
            if position > 0 && gathered.has(indices[position - 1]) {
                if is_rest_optional && !self.at(",") {
                    break;
                }
                self.expect(",")?;
            }
            self.param(gathered, index, false, !gathered.is_required(index))?;
        }
        Ok(())
    }

    fn struct_fields(&mut self, gathered: &mut Gathered<'c>, indices: &[u8]) -> Result {
        let is_all_required = indices.iter().all(|&index| gathered.is_required(index));
        if is_all_required {
            for position in 0..indices.len() {
                if position > 0 {
                    self.expect(",")?;
                }
                self.struct_field(gathered, indices)?;
            }
        } else if self.at_kind(crate::TokenKind::Word) {
            self.separated(|p| p.struct_field(gathered, indices))?;
        }
        match indices.iter().find(|&&index| gathered.is_required(index) && !gathered.has(index)) {
            Some(&index) => {
                let name = &gathered.param(index).slot.name;
                Err(self.fail(self.here(), format!("struct is missing required parameter: {name}")))
            }
            None => Ok(()),
        }
    }

    fn struct_field(&mut self, gathered: &mut Gathered<'c>, indices: &[u8]) -> Result {
        let word = self.here();
        let name = self
            .keyword()
            .map_err(|error| error.followed_by(self.fail(self.here(), "expected a parameter name in struct")))?;
        self.expect("=")?;
        let mut left = indices.iter().copied().filter(|&index| !gathered.has(index));
        let Some(index) = left.clone().find(|&index| gathered.param(index).slot.name == name) else {
            let error = self.fail(self.here(), format!("duplicate or unknown struct parameter name: {name}"));
            return Err(error.misspelt(word, left.by_ref().map(|index| &gathered.param(index).slot.name)));
        };
        let param = gathered.param(index);
        if !param.is_list || indices.last() == Some(&index) || gathered.hook.is_some() {
            return self.param(gathered, index, false, false);
        }
        let items = self.collect(Delimiter::Squares, "", |p| p.param_item(gathered.dialect, param, false, false))?;
        gathered.values[usize::from(index)] = self.cx.array_attr(&items.into_iter().flatten().collect::<Vec<_>>());
        Ok(())
    }

    fn param(&mut self, gathered: &mut Gathered<'c>, index: u8, is_qualified: bool, optional: bool) -> Result {
        let param = gathered.param(index);
        let value = match gathered.hook.map_or(Ok(None), |ParseParam(parse)| parse(self, param)) {
            Ok(None) => self.param_value(gathered.dialect, param, is_qualified, optional),
            by_hook => by_hook,
        };
        let value = value.map_err(|error| {
            let (class, Param { slot, class: wanted, .. }) = (&gathered.schema.class, param);
            let message = format!("failed to parse {class} parameter '{}' which is to be a `{wanted}`", slot.name);
            error.followed_by(self.fail(self.here(), message))
        })?;
        gathered.values[usize::from(index)] = value.unwrap_or(Attr::ABSENT);
        Ok(())
    }

    fn param_value(
        &mut self,
        dialect: &Dialect,
        param: &'c Param,
        is_whole: bool,
        optional: bool,
    ) -> Result<Option<Attr>> {
        if !param.is_list {
            return self.param_item(dialect, param, is_whole, optional);
        }
        let mut items = Vec::new();
        // MLIR cannot read an empty list, though it prints one.
        let may_be_empty = optional || [">", "]", ")"].iter().any(|close| self.at(close));
        items.extend(self.param_item(dialect, param, is_whole, may_be_empty)?);
        while !items.is_empty() && self.eat(",") {
            items.extend(self.param_item(dialect, param, is_whole, false)?);
        }
        Ok(Some(self.cx.array_attr(&items)).filter(|_| !optional || !items.is_empty()))
    }

    fn param_item(
        &mut self,
        dialect: &Dialect,
        param: &'c Param,
        is_whole: bool,
        optional: bool,
    ) -> Result<Option<Attr>> {
        let (cx, test) = (self.cx, param.item_test());
        let form = if is_whole { AttrForm::Whole } else { AttrForm::of(cx, test) };
        match (test.base(), form) {
            (AttrTest::Class(AttrClass::Type) | AttrTest::Typed(AttrClass::Type, _), _) => {
                Ok(self.type_param(test, optional)?.map(|ty| cx.type_attr(ty)))
            }
            (_, AttrForm::Keyword(id)) => {
                let is_there = cx.enum_schema(id).value_of_all(self.spelling().trim_matches('"')).is_some();
                (is_there || !optional).then(|| Ok(cx.enum_attr(id, self.enum_value(id)?))).transpose()
            }
            (_, AttrForm::Untyped(ty)) if cx.is_int_or_index(ty) => self.integer_param(ty, optional),
            _ => self.attr_in_form(dialect, test, form, optional),
        }
    }

    fn type_param(&mut self, test: &'c AttrTest, optional: bool) -> Result<Option<Type>> {
        match test.base() {
            AttrTest::Typed(_, test) if let Some(name) = test.only_custom().filter(|_| !optional || self.at("<")) => {
                self.bare_custom_type(name).map(Some)
            }
            _ if optional => self.optional_type(),
            _ => self.ty().map(Some),
        }
    }

    fn integer_param(&mut self, ty: Type, optional: bool) -> Result<Option<Attr>> {
        let (cx, start) = (self.cx, self.here());
        let Some(value) = self.optional_big_integer()? else {
            return if optional { Ok(None) } else { Err(self.fail(start, "expected integer value")) };
        };
        // As in C++, a number fits if it is the same when its bits are read as signed or as unsigned.
        let width = cx.bit_width(ty).expect("it is an integer type");
        let bits = ApInt::new(width, value.clone());
        if bits.signed() != value && bits.unsigned() != value {
            return Err(self.fail(self.since(start), "integer value too large"));
        }
        Ok(Some(cx.ap_int_attr(ty, bits)))
    }
}
