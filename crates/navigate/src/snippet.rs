//! A typical use of an op, to be filled in.

use irlab_ir::schema::*;
use irlab_ir::{Context, OpInfo};
use irlab_syntax::hooks::{Parse, Snippet};

use crate::reference::variable_name;

pub struct Syntax {
    /// What follows the op's name, in the notation of [`Snippet`].
    text: String,
    is_generic: bool,
    /// The names before the op.
    results: String,
}

impl Syntax {
    pub fn of(cx: &Context, info: &OpInfo, wants_generic: bool) -> Self {
        let schema = info.schema.as_ref().expect("the op has a definition");
        let writer = Writer { cx, schema };
        let from_format = || writer.format(schema.format.as_ref().filter(|_| info.hooks.get::<Parse>().is_none())?);
        let spaced = |Snippet(text): &Snippet| format!(" {text}");
        let custom = (!wants_generic).then(|| info.hooks.get().map(spaced).or_else(from_format)).flatten();
        let (is_generic, text) = (custom.is_none(), custom.unwrap_or_else(|| writer.generic()));
        let has_arrow = text.contains(") -> $") || text.contains(") -> ($");
        let results = schema.results.iter().filter(|group| group.arity == Arity::One || has_arrow);
        let results: Vec<_> =
            results.map(|group| format!("%{}", if group.name == "results" { "result" } else { &group.name })).collect();
        Self { is_generic, results: if results.is_empty() { String::new() } else { results.join(", ") + " = " }, text }
    }

    /// For an editor. `name` is the op's name as it may be written in custom form.
    pub fn snippet(&self, info: &OpInfo, name: &str, with_results: bool) -> String {
        self.spell(if self.is_generic { &info.name } else { name }, with_results, true)
    }

    /// For reading, on one line.
    pub fn example(&self, name: &str) -> String {
        self.spell(name, true, false)
    }

    fn spell(&self, name: &str, with_results: bool, has_fields: bool) -> String {
        let quote = if self.is_generic { "`" } else { "" };
        let notation =
            format!("{}{quote}{name}{quote}{}", if with_results { &self.results[..] } else { "" }, self.text);
        let (mut rest, mut text, mut depth) = (&notation[..], String::new(), 0_usize);
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            let word = &after[..after.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(after.len())];
            let line = |depth: usize, next: &str| {
                format!("\n{}", "\t".repeat(depth.saturating_sub(usize::from(next.starts_with('^')))))
            };
            let (taken, written) = match first {
                '%' | '^' | '@' | '$' if !word.is_empty() => {
                    let sigil = if first == '$' { "" } else { &rest[..1] };
                    (1 + word.len(), if has_fields { format!("{sigil}${{{word}}}") } else { format!("{sigil}{word}") })
                }
                '`' => (1, "\"".into()),
                '.' if rest.starts_with("...") => (3, if has_fields { "${}" } else { "…" }.into()),
                ';' if !has_fields => (1, String::new()),
                ';' if after.starts_with(' ') => (2, line(depth, &after[1..])),
                '{' if has_fields && after.starts_with(' ') => {
                    depth += 1;
                    (2, format!("{{{}", line(depth, &after[1..])))
                }
                ' ' if has_fields && after.starts_with('}') => {
                    depth = depth.saturating_sub(1);
                    (1, line(depth, ""))
                }
                _ => (first.len_utf8(), first.into()),
            };
            text += &written;
            rest = &rest[taken..];
        }
        text
    }
}

struct Writer<'a> {
    cx: &'a Context,
    schema: &'a OpSchema,
}

impl Writer<'_> {
    fn generic(&self) -> String {
        let schema = self.schema;
        let enclose = |open: &str, items: Vec<String>, close: &str| {
            if items.is_empty() { String::new() } else { format!("{open}{}{close}", items.join(", ")) }
        };
        format!(
            "({}){}{}{} : {}",
            self.variable(Variable::AllOperands),
            enclose("[", schema.successors.iter().map(|each| format!("^{}", each.name)).collect(), "]"),
            enclose(" <{", self.required_attrs(0), "}>"),
            enclose(" (", schema.regions.iter().map(|_| "{ ... }".into()).collect(), ")"),
            self.function_type(Variable::AllOperands, Variable::AllResults),
        )
    }

    /// Those that are not among the bits of `spelled`.
    fn required_attrs(&self, spelled: u64) -> Vec<String> {
        let slots = self.schema.attrs.iter().enumerate().filter(|(index, _)| spelled >> index & 1 == 0);
        let required = slots.filter(|(_, slot)| matches!(slot.presence, Presence::Required));
        required.map(|(_, slot)| format!("{0} = ${0}", slot.name)).collect()
    }

    fn format(&self, format: &Format) -> Option<String> {
        let sizes = self.schema.attrs.iter().enumerate().filter(|(_, slot)| slot.name.ends_with("SegmentSizes"));
        let spelled = sizes.fold(format.spelled_attrs, |bits, (index, _)| bits | 1 << index);
        self.steps(&format.steps, &self.required_attrs(spelled))
    }

    /// Nothing if a directive has a say. Of the optional parts, it has only a terminator's operands.
    fn steps(&self, steps: &[Step], dictionary: &[String]) -> Option<String> {
        let mut text = String::new();
        for Step { space_before, element } in steps {
            let piece = match element {
                Element::Token(token) => token.clone(),
                Element::AttrDict { keyword } if !dictionary.is_empty() => {
                    format!(" {}{{{}}}", if *keyword { "attributes " } else { "" }, dictionary.join(", "))
                }
                Element::Variable(variable) => self.variable(*variable),
                Element::Qualified(slot) => format!("${}", self.schema.attrs[usize::from(*slot)].name),
                Element::Type(variable) | Element::BareType(variable) => self.types(*variable),
                Element::FunctionalType(inputs, results) => self.function_type(*inputs, *results),
                Element::Optional { then, anchor, .. }
                    if self.schema.traits.contains(&Trait::ReturnLike)
                        && matches!(anchor[..], [Variable::Operand(_)]) =>
                {
                    self.steps(then, dictionary)?
                }
                Element::Optional { otherwise, .. } => self.steps(otherwise, dictionary)?,
                Element::Space | Element::Newline => " ".into(),
                Element::AttrDict { .. } | Element::PropDict | Element::Clauses(_) => String::new(),
                Element::Custom { .. } | Element::Params(_) | Element::Struct(_) | Element::Dimensions(_) => {
                    return None;
                }
            };
            if *space_before && !piece.is_empty() && !piece.starts_with(' ') && !text.ends_with(' ') {
                text.push(' ');
            }
            text += &piece;
        }
        Some(text.trim_end().into())
    }

    fn variable(&self, variable: Variable) -> String {
        let name = variable_name(self.schema, variable);
        match variable {
            Variable::AllOperands => self.each(&self.schema.operands, Variable::Operand, Self::variable),
            Variable::Region(_) => "{ ... }".into(),
            Variable::Successor(_) => format!("^{name}"),
            Variable::Attr(slot) => match self.schema.attrs[usize::from(slot)].constraint.test.base() {
                AttrTest::Class(AttrClass::SymbolName | AttrClass::SymbolRef | AttrClass::FlatSymbolRef) => {
                    format!("@{name}")
                }
                AttrTest::Class(AttrClass::String) | AttrTest::OneOfStrings(_) => format!("`${name}`"),
                AttrTest::Class(AttrClass::Typed) => format!("${name} : $type"),
                AttrTest::Typed(AttrClass::DenseArray, _) | AttrTest::ArrayOf(_) => format!("[${name}]"),
                AttrTest::Enum(named) => match &self.cx.enum_schema(named.id(self.cx)).storage {
                    EnumStorage::Attribute(syntax) if syntax.bracketed => format!("<${name}>"),
                    _ => format!("${name}"),
                },
                _ => format!("${name}"),
            },
            _ => format!("%{name}"),
        }
    }

    fn types(&self, variable: Variable) -> String {
        match variable {
            Variable::AllOperands => self.each(&self.schema.operands, Variable::Operand, Self::types),
            Variable::AllResults => self.each(&self.schema.results, Variable::Result, Self::types),
            _ => format!("${}_type", variable_name(self.schema, variable)),
        }
    }

    fn function_type(&self, inputs: Variable, results: Variable) -> String {
        match (self.types(inputs), self.types(results)) {
            (inputs, one) if !one.is_empty() && !one.contains(',') => format!("({inputs}) -> {one}"),
            (inputs, results) => format!("({inputs}) -> ({results})"),
        }
    }

    fn each(
        &self,
        groups: &[ValueGroup],
        variable: fn(u8) -> Variable,
        write: fn(&Self, Variable) -> String,
    ) -> String {
        let present = groups.iter().enumerate().filter(|(_, group)| group.arity != Arity::Optional);
        present.map(|(index, _)| write(self, variable(index as u8))).collect::<Vec<_>>().join(", ")
    }
}
