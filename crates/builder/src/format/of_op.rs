//! The format of an op.

use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, Error, Result, Span};

use super::checks::Mention;
use super::notation::{self, Piece, PieceKind};
use super::spacing::Spacing;
use super::{Scrutiny, Written, ambiguity, implied_types};
use crate::rules::{FORMAT, LIMIT};
use crate::{group, parts, variable};

const DIRECTIVES: &str = "attr-dict attr-dict-with-keyword prop-dict type functional-type qualified oilist operands results regions successors";

/// Gives the hook for `custom<name>(variables)`, which is written at the span.
pub type Directives<'a> = &'a mut dyn FnMut(&str, &[Element], Span) -> Result<HookIndex>;

/// With `can_infer`, the op has a hook for the result types that the format leaves out.
pub fn of_op(written: Written, schema: &OpSchema, can_infer: bool, directives: Directives) -> Result<Format> {
    let pieces = notation::read(written)?;
    let (spelled, typed, anchors) = Default::default();
    let (scrutiny, spacing) = (written.scrutiny, Spacing::new());
    let mut compiler = Compiler { schema, scrutiny, directives, spelled, typed, anchors, open_groups: 0, spacing };
    let steps = compiler.steps(&pieces)?;
    let Compiler { spelled, typed, .. } = compiler;
    let refuse = |message: String| Diagnostic::error(&FORMAT, written.whole, message);
    if !steps.iter().any(|step| matches!(step.element, Element::AttrDict { .. })) {
        return Err(lacks_dictionary(written, &pieces));
    }
    if let Some(name) = first_left_out(schema, &spelled) {
        return Err(refuse(format!("the format leaves out `${name}`")));
    }
    if scrutiny == Scrutiny::Unambiguous
        && let Some(complaint) = ambiguity::find(schema, &steps, &spelled)
    {
        let help = "Put a keyword or a mark of punctuation between the two, or put the part in brackets. \
                    Before a region, write `attr-dict-with-keyword`.";
        return Err(refuse(format!("the format is ambiguous: {complaint}")).help(help));
    }
    let infers_results =
        can_infer && !typed.iter().any(|each| matches!(each, Variable::Result(_) | Variable::AllResults));
    let implied_types = implied_types::plan(schema, &typed, infers_results).map_err(|name| {
        let help = format!("Add `type(${name})` to the format, or tie it to another type with `same type`.");
        refuse(format!("nothing gives the type of `${name}`")).help(help)
    })?;
    let has_prop_dict = steps.iter().any(|step| matches!(step.element, Element::PropDict));
    Ok(Format { steps, spelled_attrs: spelled_attrs(schema, &spelled), has_prop_dict, implied_types, infers_results })
}

fn lacks_dictionary(written: Written, pieces: &[Piece]) -> Error {
    let message = "the format needs `attr-dict`, or attributes would be lost when it prints";
    let has_groups = pieces.iter().any(|piece| matches!(piece.kind, PieceKind::Optional { .. }));
    let edit = match pieces.iter().rfind(|piece| matches!(piece.kind, PieceKind::Literal(":"))) {
        Some(colon) if !has_groups => Span::at(colon.span.start).replace("attr-dict "),
        _ => Span::at(written.offset + written.text.len() as u32).replace(" attr-dict"),
    };
    Diagnostic::error(&FORMAT, written.whole, message).suggest("Add `attr-dict`", [edit])
}

fn first_left_out<'a>(schema: &'a OpSchema, spelled: &[Variable]) -> Option<&'a String> {
    let is_left_out = |variable: &Variable| match variable {
        Variable::Operand(_) if spelled.contains(&Variable::AllOperands) => false,
        Variable::Attr(_) | Variable::Result(_) => false,
        _ => !spelled.contains(variable),
    };
    parts(schema).find(|(_, variable)| is_left_out(variable)).map(|(name, _)| name)
}

fn spelled_attrs(schema: &OpSchema, spelled: &[Variable]) -> u64 {
    let mut mask = 0;
    for (attr, slot) in schema.attrs.iter().zip(0..) {
        let holds_segments = [OPERAND_SEGMENTS, RESULT_SEGMENTS].contains(&attr.name.as_str());
        if spelled.contains(&Variable::Attr(slot))
            || holds_segments && !spelled.contains(&Variable::AllOperands)
            || schema.operands.iter().any(|group| group.arity == Arity::Nested(slot))
        {
            mask |= 1 << slot;
        }
    }
    mask
}

struct Compiler<'a, 'd> {
    schema: &'a OpSchema,
    scrutiny: Scrutiny,
    directives: Directives<'d>,
    /// The variables that the text gives, and those whose types it gives.
    spelled: Vec<Variable>,
    typed: Vec<Variable>,
    /// The variables marked `^` in the optional groups that are open.
    anchors: Vec<Variable>,
    open_groups: usize,
    spacing: Spacing,
}

fn variables_of(element: &Element) -> Vec<Variable> {
    match element {
        Element::Variable(variable) | Element::Type(variable) | Element::BareType(variable) => vec![*variable],
        Element::Qualified(slot) => vec![Variable::Attr(*slot)],
        Element::FunctionalType(inputs, results) => vec![*inputs, *results],
        Element::Custom { arguments, .. } => arguments.clone(),
        Element::Optional { anchor, .. } => anchor.clone(),
        _ => Vec::new(),
    }
}

impl Compiler<'_, '_> {
    fn steps(&mut self, pieces: &[Piece]) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        for piece in pieces {
            if let Some(elements) = self.each_of_several(piece) {
                steps.extend(elements.into_iter().map(|element| self.spacing.step(element)));
                continue;
            }
            let Some(element) = self.element(piece)? else { continue };
            if piece.is_anchor {
                self.anchors.extend(variables_of(&element));
            }
            let is_flag = |slot: u8| {
                matches!(self.schema.attrs[usize::from(slot)].constraint.test, AttrTest::Class(AttrClass::Unit))
            };
            steps.push(match element {
                Element::Variable(Variable::Attr(slot)) if is_flag(slot) => Step { space_before: false, element },
                _ => self.spacing.step(element),
            });
        }
        Ok(steps)
    }

    /// `successors` or `regions`, for an op that has several single ones. They have commas between them.
    fn each_of_several(&mut self, piece: &Piece) -> Option<Vec<Element>> {
        let OpSchema { regions, successors, .. } = self.schema;
        let (count, variable): (usize, fn(u8) -> Variable) = match piece.kind {
            PieceKind::Directive { name: "regions", .. } if regions.iter().all(|each| !each.variadic) => {
                (regions.len(), Variable::Region)
            }
            PieceKind::Directive { name: "successors", .. } if successors.iter().all(|each| !each.variadic) => {
                (successors.len(), Variable::Successor)
            }
            _ => return None,
        };
        let variables: Vec<_> = (0..count as u8).map(variable).collect();
        if count < 2 || variables.iter().any(|each| self.spelled.contains(each)) {
            return None;
        }
        self.spelled.extend(&variables);
        let elements = variables.into_iter().flat_map(|each| [Element::Token(",".into()), Element::Variable(each)]);
        Some(elements.skip(1).collect())
    }

    fn element(&mut self, piece: &Piece) -> Result<Option<Element>> {
        let (name, parameter, arguments) = match &piece.kind {
            PieceKind::Literal(text) => return self.spacing.literal(text, piece, self.scrutiny),
            PieceKind::Variable(_) | PieceKind::Code(_) => return self.binding(piece).map(Some),
            PieceKind::Optional { then, otherwise } => {
                return self.in_group(piece, |compiler| compiler.optional_group(piece, then, otherwise)).map(Some);
            }
            PieceKind::Directive { name, parameter, arguments } => (*name, parameter, arguments),
        };
        Ok(Some(match name {
            "attr-dict" | "attr-dict-with-keyword" => Element::AttrDict { keyword: name != "attr-dict" },
            "prop-dict" => Element::PropDict,
            "functional-type" => {
                let [inputs, results] = piece.arguments()?;
                Element::FunctionalType(self.typed_variable(inputs)?, self.typed_variable(results)?)
            }
            "qualified" => match self.binding(piece.arguments::<1>()?[0])? {
                Element::Variable(Variable::Attr(slot)) if !self.keeps_short_form(slot) => Element::Qualified(slot),
                other => other,
            },
            "oilist" => self.in_group(piece, |compiler| compiler.clauses(piece, arguments))?,
            "custom" => self.custom(piece, parameter)?,
            _ => match self.binding(piece)? {
                Element::Type(variable) if self.has_one_kind_of_type(variable) => Element::BareType(variable),
                other => other,
            },
        }))
    }

    /// In a format that MLIR has accepted, `qualified` does nothing to a number.
    fn keeps_short_form(&self, slot: u8) -> bool {
        let test = self.schema.attrs[usize::from(slot)].constraint.test.base();
        self.scrutiny == Scrutiny::Sound && matches!(test, AttrTest::Typed(AttrClass::Integer | AttrClass::Float, _))
    }

    fn has_one_kind_of_type(&self, variable: Variable) -> bool {
        group(self.schema, variable)
            .is_some_and(|group| group.arity == Arity::One && group.constraint.test.only_custom().is_some())
    }

    /// An argument in C++ becomes part of the directive's name, as in `Name_false`.
    fn custom(&mut self, piece: &Piece, name: &str) -> Result<Element> {
        let (mut name, mut bindings) = (name.to_string(), Vec::new());
        for argument in piece.argument_list()? {
            match argument.kind {
                PieceKind::Code(code) => name += &format!("_{}", code.rsplit("::").next().unwrap_or_default()),
                _ => bindings.push(self.argument(argument)?),
            }
        }
        let hook = (self.directives)(&name, &bindings, piece.span)?;
        Ok(Element::Custom { hook, arguments: bindings.iter().flat_map(variables_of).collect() })
    }

    /// Of a custom directive. With `ref(...)` around it, it is a variable that the format gives elsewhere.
    fn argument(&mut self, piece: &Piece) -> Result<Element> {
        if !matches!(piece.kind, PieceKind::Directive { name: "ref", .. }) {
            // The directive decides what to do if the variable is absent.
            let scrutiny = std::mem::replace(&mut self.scrutiny, Scrutiny::Trusted);
            let binding = self.binding(piece);
            self.scrutiny = scrutiny;
            return binding;
        }
        let [inner] = piece.arguments()?;
        if matches!(inner.kind, PieceKind::Directive { name: "type", .. }) {
            return Ok(Element::Type(self.mention(inner.arguments::<1>()?[0])?.variable));
        }
        Ok(Element::Variable(self.mention(inner)?.variable))
    }

    /// A variable, or `type(...)` of one.
    fn binding(&mut self, piece: &Piece) -> Result<Element> {
        if matches!(piece.kind, PieceKind::Directive { name: "type", .. }) {
            return self.typed_variable(piece.arguments::<1>()?[0]).map(Element::Type);
        }
        let mention = self.mention(piece)?;
        if self.scrutiny > Scrutiny::Trusted {
            mention.check_itself(&self.spelled)?;
        }
        let variable = mention.variable;
        self.spelled.push(variable);
        Ok(Element::Variable(variable))
    }

    fn typed_variable(&mut self, piece: &Piece) -> Result<Variable> {
        let mention = self.mention(piece)?;
        if self.scrutiny > Scrutiny::Trusted {
            mention.check_type(&self.typed)?;
        }
        let variable = mention.variable;
        self.typed.push(variable);
        Ok(variable)
    }

    fn mention<'p>(&'p self, piece: &'p Piece) -> Result<Mention<'p>> {
        let schema = self.schema;
        let (name, variable) = match piece.kind {
            PieceKind::Variable(name) => (name, variable(schema, name, piece.span)?),
            PieceKind::Directive { name, .. } => match name {
                "operands" => (name, Variable::AllOperands),
                "results" => (name, Variable::AllResults),
                "regions" if schema.regions.len() == 1 => (name, Variable::Region(0)),
                "successors" if schema.successors.len() == 1 => (name, Variable::Successor(0)),
                _ => return Err(piece.unexpected(name, parts(schema).any(|(part, _)| part == name), DIRECTIVES)),
            },
            _ => return Err(piece.breaks(&FORMAT, "expected a variable, such as `$input`")),
        };
        Ok(Mention { schema, name, span: piece.span, variable, is_in_group: self.open_groups > 0 })
    }

    /// A region in a group is parsed with the group's frames on the stack, at each level of the IR.
    fn in_group(&mut self, piece: &Piece, compile: impl FnOnce(&mut Self) -> Result<Element>) -> Result<Element> {
        self.open_groups += 1;
        if self.open_groups > 2 && self.scrutiny > Scrutiny::Trusted {
            return Err(piece.breaks(&LIMIT, "optional groups nest more than 2 deep"));
        }
        compile(self).inspect(|_| self.open_groups -= 1)
    }

    fn optional_group(&mut self, piece: &Piece, then: &[Piece], otherwise: &[Piece]) -> Result<Element> {
        let outer = self.anchors.len();
        let then = self.steps(then)?;
        let anchor = self.anchors.split_off(outer);
        if anchor.is_empty() {
            return Err(piece.breaks(&FORMAT, "an optional group needs a variable marked with `^`"));
        }
        Ok(Element::Optional { then, otherwise: self.steps(otherwise)?, anchor })
    }

    fn clauses(&mut self, piece: &Piece, clauses: &[Vec<Piece>]) -> Result<Element> {
        if clauses.len() > 64 {
            return Err(piece.breaks(&LIMIT, "`oilist` has more than 64 clauses"));
        }
        let mut steps = Vec::new();
        for clause in clauses {
            let then = self.steps(clause)?;
            if !matches!(then.first(), Some(Step { element: Element::Token(_), .. })) {
                return Err(clause[0].breaks(&FORMAT, "each clause of `oilist` starts with a keyword"));
            }
            let anchor = then.iter().flat_map(|step| variables_of(&step.element)).collect();
            steps
                .push(Step { space_before: false, element: Element::Optional { then, otherwise: Vec::new(), anchor } });
        }
        Ok(Element::Clauses(steps))
    }
}
