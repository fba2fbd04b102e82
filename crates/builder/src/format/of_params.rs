//! The format of a type or an attribute.

use irlab_ir::schema::*;
use irlab_ir::{Diagnostic, Result};

use super::notation::{self, Piece, PieceKind};
use super::spacing::Spacing;
use super::{Scrutiny, Written};
use crate::rules::FORMAT;
use crate::{params_as_parts, variable};

const DIRECTIVES: &str = "params struct qualified dimensions";

pub fn of_params(written: Written, custom: &CustomSchema) -> Result<Vec<Step>> {
    let pieces = notation::read(written)?;
    let mut compiler = Compiler {
        custom,
        parts: params_as_parts(&custom.params),
        scrutiny: written.scrutiny,
        spelled: custom.own_type.into_iter().collect(),
        anchors: Vec::new(),
        is_in_group: false,
        spacing: Spacing::new(),
    };
    let steps = compiler.steps(&pieces)?;
    let refuse = |message: String| Err(Diagnostic::error(&FORMAT, written.whole, message));
    if let Some((param, _)) = custom.params.iter().zip(0..).find(|(_, index)| !compiler.spelled.contains(index)) {
        return refuse(format!("the format leaves out `${}`", param.slot.name));
    }
    if !is_balanced(&steps) {
        return refuse("each bracket in the format needs its partner, within the same optional group".into());
    }
    if written.scrutiny == Scrutiny::Unambiguous && has_list_before_comma(&custom.params, &steps) {
        return refuse("the format is ambiguous: the `,` after a list would be read as part of it".into())
            .map_err(|error| error.help("Put the list in brackets, or last."));
    }
    Ok(steps)
}

/// The end of a type is found by its brackets, before its dialect reads it.
fn is_balanced(steps: &[Step]) -> bool {
    let mut open = Vec::new();
    for step in steps {
        match &step.element {
            Element::Token(text) if let Some(kind) = ["<", "(", "[", "{"].iter().position(|each| each == text) => {
                open.push(kind)
            }
            Element::Token(text) if let Some(kind) = [">", ")", "]", "}"].iter().position(|each| each == text) => {
                let opened = open.pop();
                if opened != Some(kind) {
                    return false;
                }
            }
            Element::Optional { then, otherwise, .. } if !is_balanced(then) || !is_balanced(otherwise) => return false,
            _ => {}
        }
    }
    open.is_empty()
}

fn has_list_before_comma(params: &[Param], steps: &[Step]) -> bool {
    let is_list = |index: &u8| params[usize::from(*index)].is_list;
    let is_comma = |step: &Step| matches!(&step.element, Element::Token(text) if text == ",");
    steps.iter().enumerate().any(|(position, step)| {
        let is_before_comma = steps.get(position + 1).is_some_and(|next| match &next.element {
            Element::Optional { then, .. } => then.first().is_some_and(is_comma),
            _ => is_comma(next),
        });
        match &step.element {
            Element::Variable(Variable::Attr(index)) | Element::Qualified(index) => is_before_comma && is_list(index),
            Element::Params(indices) => indices.iter().rev().skip(usize::from(!is_before_comma)).any(is_list),
            Element::Optional { then, otherwise, .. } => {
                has_list_before_comma(params, then) || has_list_before_comma(params, otherwise)
            }
            _ => false,
        }
    })
}

struct Compiler<'a> {
    custom: &'a CustomSchema,
    parts: OpSchema,
    scrutiny: Scrutiny,
    spelled: Vec<u8>,
    anchors: Vec<Variable>,
    is_in_group: bool,
    spacing: Spacing,
}

impl Compiler<'_> {
    fn steps(&mut self, pieces: &[Piece]) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        for piece in pieces {
            let before = self.spelled.len();
            let Some(element) = self.element(piece)? else { continue };
            if piece.is_anchor {
                self.anchors.extend(self.spelled[before..].iter().copied().map(Variable::Attr));
            }
            steps.push(self.spacing.step(element));
        }
        Ok(steps)
    }

    fn element(&mut self, piece: &Piece) -> Result<Option<Element>> {
        Ok(Some(match &piece.kind {
            PieceKind::Literal(text) => return self.spacing.literal(text, piece, self.scrutiny),
            PieceKind::Variable(_) | PieceKind::Code(_) => Element::Variable(Variable::Attr(self.param(piece)?)),
            PieceKind::Optional { then, otherwise } => self.optional_group(piece, then, otherwise)?,
            PieceKind::Directive { name: "qualified", .. } => {
                Element::Qualified(self.param(piece.arguments::<1>()?[0])?)
            }
            PieceKind::Directive { name: "params", .. } => Element::Params(self.all_params(piece)?),
            PieceKind::Directive { name: "struct", .. } => Element::Struct(match piece.argument_list()?[..] {
                [Piece { kind: PieceKind::Directive { name: "params", .. }, .. }] => self.all_params(piece)?,
                ref listed => listed.iter().map(|each| self.param(each)).collect::<Result<_>>()?,
            }),
            PieceKind::Directive { name: "dimensions", .. }
            | PieceKind::Directive { name: "custom", parameter: "DynamicDimensionList", .. } => {
                self.dimensions(piece)?
            }
            PieceKind::Directive { name, .. } => {
                return Err(piece.unexpected(name, self.custom.param_named(name).is_some(), DIRECTIVES));
            }
        }))
    }

    fn dimensions(&mut self, piece: &Piece) -> Result<Element> {
        let index = self.param(piece.arguments::<1>()?[0])?;
        let param = &self.custom.params[usize::from(index)];
        let holds_sizes = matches!(param.item_test().base(), AttrTest::Typed(AttrClass::Integer, test)
            if test.only_type().is_some_and(|ty| ty.text == "i64"));
        if !param.is_list || !holds_sizes {
            return Err(piece.breaks(&FORMAT, "`dimensions` takes a parameter of the kind `I64Attr...`"));
        }
        Ok(Element::Dimensions(index))
    }

    fn param(&mut self, piece: &Piece) -> Result<u8> {
        let PieceKind::Variable(name) = piece.kind else {
            return Err(piece.breaks(&FORMAT, "expected a parameter, such as `$width`"));
        };
        let Variable::Attr(index) = variable(&self.parts, name, piece.span)? else { unreachable!("it has only those") };
        self.spell(piece, index)
    }

    fn all_params(&mut self, piece: &Piece) -> Result<Vec<u8>> {
        let (count, own_type) = (self.custom.params.len() as u8, self.custom.own_type);
        (0..count).filter(|&index| Some(index) != own_type).map(|index| self.spell(piece, index)).collect()
    }

    fn spell(&mut self, piece: &Piece, index: u8) -> Result<u8> {
        let AttrSlot { name, presence, .. } = &self.custom.params[usize::from(index)].slot;
        if self.spelled.contains(&index) {
            return Err(piece.breaks(&FORMAT, format!("`{name}` is in the format twice")));
        } else if self.is_in_group && matches!(presence, Presence::Required) {
            return Err(piece.breaks(&FORMAT, format!("`{name}` is required, so it cannot be in an optional group")));
        }
        self.spelled.push(index);
        Ok(index)
    }

    fn optional_group(&mut self, piece: &Piece, then: &[Piece], otherwise: &[Piece]) -> Result<Element> {
        let (outer, was_in_group) = (self.anchors.len(), std::mem::replace(&mut self.is_in_group, true));
        let then = self.steps(then)?;
        let anchor = self.anchors.split_off(outer);
        if anchor.is_empty() {
            return Err(piece.breaks(&FORMAT, "an optional group needs a parameter marked with `^`"));
        }
        let otherwise = self.steps(otherwise)?;
        self.is_in_group = was_in_group;
        Ok(Element::Optional { then, otherwise, anchor })
    }
}
