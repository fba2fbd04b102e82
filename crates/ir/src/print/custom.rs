//! The text of a dialect's own types and attributes.

use crate::hooks::{PrintParam, PrintParams};
use crate::schema::{AttrClass, AttrForm, AttrTest, CustomSyntax, Element, Param, Step, Variable};
use crate::*;

/// The parameters of one type or attribute, as declared and as given.
#[derive(Clone, Copy)]
struct Given<'a> {
    params: &'a [Param],
    values: &'a [Attr],
    hook: Option<&'a PrintParam>,
}

impl Given<'_> {
    /// A parameter that has its default value is left out.
    fn shows(self, cx: &Context, index: u8) -> bool {
        let value = self.values[usize::from(index)];
        value != Attr::ABSENT && Some(value) != self.params[usize::from(index)].slot.default(cx)
    }
}

impl AttrPrinter<'_> {
    /// Writes a type or attribute of a dialect: `#dialect.body` if that reads back, or else `#dialect<body>`.
    pub(super) fn dialect_symbol(&mut self, sigil: &str, dialect: &str, write_body: &dyn Fn(&mut Self)) {
        self.text(sigil);
        self.text(dialect);
        let dot = self.out.len();
        self.text(".");
        write_body(self);
        let body = &self.out[dot + 1..];
        let rest = body.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_');
        let reads_back = rest.is_empty() || rest.starts_with('<') && rest.ends_with('>');
        if !(reads_back && body.starts_with(|c: char| c.is_ascii_alphabetic())) {
            self.out.replace_range(dot..=dot, "<");
            self.text(">");
        }
    }

    pub(super) fn opaque(&mut self, sigil: &str, opaque: Opaque) {
        self.dialect_symbol(sigil, self.cx.name_str(opaque.dialect), &|p| p.text(p.cx.name_str(opaque.body)));
    }

    pub(super) fn custom(&mut self, sigil: &str, custom: &Custom) {
        self.dialect_symbol(sigil, self.cx.dialect(custom.id.dialect).name(), &|p| {
            p.text(p.cx.custom_schema(custom.id).mnemonic());
            p.custom_body(custom);
        });
    }

    /// Without the dialect and the mnemonic, unless nothing would be left.
    pub(super) fn stripped_custom(&mut self, sigil: &str, custom: &Custom) {
        let start = self.out.len();
        self.custom_body(custom);
        if self.out.len() == start {
            self.custom(sigil, custom);
        }
    }

    /// Writes a type whose kind the reader knows.
    pub fn stripped_type(&mut self, ty: Type) {
        match self.cx.type_kind(ty) {
            TypeKind::Custom(custom) if !self.stand_in_for(Entity::Type(ty)) => self.stripped_custom("!", custom),
            TypeKind::Custom(_) => {}
            _ => self.ty(ty),
        }
    }

    /// Writes what follows the mnemonic.
    pub fn custom_body(&mut self, custom: &Custom) {
        let schema = self.cx.custom_schema(custom.id);
        if let Some(PrintParams(print)) = self.cx.custom_hooks(custom.id).get() {
            print(self, &custom.params);
        } else if let CustomSyntax::Format(steps) = &schema.syntax {
            let hook = self.cx.custom_hooks(custom.id).get();
            self.param_steps(Given { params: &schema.params, values: &custom.params, hook }, steps);
        }
    }

    /// Writes the parameters that are not left out, as `name = value` with commas between them.
    pub fn param_struct(&mut self, params: &[Param], values: &[Attr]) {
        self.struct_fields(Given { params, values, hook: None }, &(0..params.len() as u8).collect::<Vec<_>>());
    }

    fn struct_fields(&mut self, given: Given, indices: &[u8]) {
        let cx = self.cx;
        self.list(indices.iter().filter(|&&index| given.shows(cx, index)), |p, &index| {
            let param = &given.params[usize::from(index)];
            // Only the last field's commas cannot be taken for those of the struct. A hook sees to that itself.
            let has_brackets = param.is_list && indices.last() != Some(&index) && given.hook.is_none();
            p.text(&param.slot.name);
            p.text(if has_brackets { " = [" } else { " = " });
            p.param(given, index, false);
            p.text(if has_brackets { "]" } else { "" });
        });
    }

    fn param_steps(&mut self, given: Given, steps: &[Step]) {
        let cx = self.cx;
        for step in steps {
            if matches!(step.element, Element::Variable(Variable::Attr(index)) | Element::Qualified(index) if !given.shows(cx, index))
            {
                continue;
            }
            if step.space_before {
                self.text(" ");
            }
            match &step.element {
                Element::Token(text) => self.text(text),
                Element::Space | Element::Newline => self.text(" "),
                Element::Variable(Variable::Attr(index)) => self.param(given, *index, false),
                Element::Qualified(index) => self.param(given, *index, true),
                Element::Params(indices) => {
                    let shown = indices.iter().filter(|&&index| given.shows(cx, index));
                    self.list(shown, |p, &index| p.param(given, index, false));
                }
                Element::Struct(indices) => self.struct_fields(given, indices),
                Element::Dimensions(index) => {
                    let sizes = cx.as_array(given.values[usize::from(*index)]).unwrap_or_default();
                    self.shape_prefix(Some(&sizes.iter().filter_map(|&size| cx.as_int(size)).collect::<Vec<_>>()));
                }
                Element::Optional { then, otherwise, anchor } => {
                    let shows =
                        |variable: &Variable| matches!(*variable, Variable::Attr(index) if given.shows(cx, index));
                    self.param_steps(given, if anchor.iter().any(shows) { then } else { otherwise });
                }
                _ => unreachable!("only the format of an op has this"),
            }
        }
    }

    fn param(&mut self, given: Given, index: u8, is_qualified: bool) {
        let (param, value) = (&given.params[usize::from(index)], given.values[usize::from(index)]);
        if given.hook.is_some_and(|PrintParam(print)| print(self, param, value)) {
            return;
        }
        let write = |p: &mut Self, value: Attr| match param.item_test().base() {
            _ if is_qualified => p.attr(value),
            AttrTest::Typed(AttrClass::Type, test) if test.only_custom().is_some() => {
                p.stripped_type(p.cx.as_type(value).expect("it meets its constraint"));
            }
            AttrTest::Enum(named) if p.cx.as_int(value).is_some() => {
                p.enum_cases(named.id(p.cx), p.cx.as_enum(value).expect("it meets its constraint"));
            }
            test => p.attr_in_form(value, AttrForm::of(p.cx, test)),
        };
        match self.cx.as_array(value) {
            Some(items) if param.is_list => self.list(items.iter().copied(), write),
            _ => write(self, value),
        }
    }

    /// A case that is no keyword is in quotes.
    pub(super) fn enum_cases(&mut self, id: EnumId, value: u64) {
        let schema = self.cx.enum_schema(id);
        match schema.case_of(value) {
            Some(case) => self.keyword_or_string(case.as_bytes()),
            None => schema.write(value, &mut self.out),
        }
    }

    /// Writes an attribute that meets the constraint which the form was made from.
    #[inline]
    pub fn attr_in_form(&mut self, value: Attr, form: AttrForm) {
        let cx = self.cx;
        match form {
            AttrForm::Flag => {}
            AttrForm::Whole => self.attr(value),
            AttrForm::Untyped(_) => self.attr_with(value, TypeSuffix::Never),
            AttrForm::SymbolName => self.symbol(cx.as_name(value).expect("a valid name")),
            AttrForm::Keyword(id) => {
                let mut cases = String::new();
                cx.enum_schema(id).write(cx.as_enum(value).expect("a valid case"), &mut cases);
                self.keyword_or_string(cases.as_bytes());
            }
            AttrForm::Numbers(_) | AttrForm::EnumBody(..) | AttrForm::CustomBody(_) => self.stripped_attr(value),
        }
    }
}
