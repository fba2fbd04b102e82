//! A type that is written wrongly, or a cast that is missing.

use irlab_ir::*;
use irlab_verify::rules::CAST;

use super::Candidates;
use crate::candidate::{Candidate, Standing};
use crate::op_names::counterparts;
use crate::site::Site;

/// How many of a type's mentions are tried one at a time.
const MOST_MENTIONS: usize = 4;

impl Candidates<'_> {
    fn replace_mentions(&self, title: String, mentions: &[Span], to: Type) -> Candidate {
        let shown = self.ir.show(to).to_string();
        Candidate::new(Standing::Speculative, title, mentions.iter().map(|span| span.replace(&shown)))
    }

    /// Changes `from` to `to` within `span`: all of its mentions, and then each alone.
    fn retype_in(&mut self, span: Span, [from, to]: [Type; 2], place: &str, is_guess: bool) {
        let mentions = self.text.mentions(from, span, false);
        let title = format!("Change `{}` to `{}`{place}", self.ir.show(from), self.ir.show(to));
        for chosen in [&mentions[..]].into_iter().chain(mentions.chunks(1).rev().take(MOST_MENTIONS)) {
            self.push(self.replace_mentions(title.clone(), chosen, to).guess_if(is_guess || chosen.len() > 1));
        }
    }

    /// For a type that follows from the rest of its op. A literal's type does not: the literal may be what is wrong.
    pub(super) fn retype_as_needed(&mut self, from: Type, to: Type) {
        if self.error.op.is_some() {
            self.retype_in(self.text.lines(self.error.loc.span), [from, to], "", false);
            // The text may spell it in another way than it is printed, or name an alias.
            let title = format!("Change `{}` to `{}`", self.ir.show(from), self.ir.show(to));
            for (span, _) in self.text.shaped_types(self.error.loc.span).into_iter().filter(|&(_, ty)| ty == from) {
                self.push(self.replace_mentions(title.clone(), &[span], to));
            }
        }
        self.retype(from, to, !self.ir.is_shaped(from));
    }

    /// Changes a type where the error is, or else throughout its function. Each overrules the text, and so is a guess.
    fn retype(&mut self, from: Type, to: Type, as_element: bool) {
        let (ir, text) = (self.ir, self.text);
        let lines = text.lines(self.error.loc.span);
        if !as_element {
            self.retype_in(lines, [from, to], "", true);
        }
        for (scope, place) in
            [(lines, ""), (text.function_around(self.error.op), " throughout"), (text.part, " throughout")]
        {
            let title = format!("Change `{}` to `{}`{place}", ir.show(from), ir.show(to));
            self.push(self.replace_mentions(title, &text.mentions(from, scope, as_element), to).guess_if(true));
        }
    }

    /// Puts a cast before the line of a use. `annotation` is where that line says the value's old type.
    fn convert(&mut self, used: Span, actual: Type, wanted: Type, annotation: Option<Span>) {
        let (ir, text, Some(cast)) = (self.ir, self.text, cast_op(self.ir, actual, wanted)) else { return };
        let (old, new) =
            (text.of(used), text.fresh(&format!("{}_{}", text.of(used), ir.show(ir.element_type(wanted)))));
        let (title, code) = if wanted == Type::I1 && ir.is_int_or_index(actual) {
            // An integer as a condition means what it does in C, and not its lowest bit.
            let (zero, ty, indent) = (text.fresh("%zero"), ir.show(actual), text.indent(used.start));
            let code = format!("{zero} = arith.constant 0 : {ty}\n{indent}{new} = arith.cmpi ne, {old}, {zero} : {ty}");
            (format!("Compare `{old}` with zero"), code)
        } else {
            (
                format!("Convert `{old}` with `{cast}`"),
                format!("{new} = {cast} {old} : {} to {}", ir.show(actual), ir.show(wanted)),
            )
        };
        let uses = text
            .tokens(text.line(used.start))
            .filter(|token| text.of(token.span) == old)
            .map(|token| token.span.replace(&new));
        let annotation = annotation.map(|span| span.replace(ir.show(wanted).to_string()));
        let edits = uses.chain(annotation).chain([text.insert_above(used.start, &code)]);
        self.guess(title, edits);
    }

    pub(super) fn conflicting_use(&mut self, value: Value, wanted: Type) {
        let (ir, text, used) = (self.ir, self.text, self.error.loc.span);
        let actual = ir.type_of(value);
        self.type_constant(value, wanted);
        // The types at a use only repeat those of the values, so a value's own type settles them.
        self.retype_in(text.line(used.start), [wanted, actual], "", false);
        self.convert(used, actual, wanted, None);
        let definition = ir.definition_span(value);
        let place = format!(" where {} is defined", ir.mention(value));
        let mentions = text.mentions(actual, Span { start: definition.start, ..text.line(definition.start) }, false);
        let title = format!("Change `{}` to `{}`{place}", ir.show(actual), ir.show(wanted));
        self.push(self.replace_mentions(title, &mentions[..mentions.len().min(1)], wanted).guess_if(true));
        self.retype_in(text.line(definition.start), [actual, wanted], &place, true);
        self.retype(wanted, actual, false);
    }

    /// A constant that is written without a type is an `i64` or an `f64`, which its author rarely meant.
    fn type_constant(&mut self, value: Value, wanted: Type) -> Option<()> {
        let (ir, text) = (self.ir, self.text);
        let constant = ir.defining_op(value).filter(|&op| ir.has_trait(op, schema::Trait::ConstantLike))?;
        let number = text.lexemes(ir.loc(constant).span).last().filter(|last| last.is_number())?;
        let title = format!("Give {} the type `{}`", ir.mention(value), ir.show(wanted));
        let point = if ir.as_float_type(wanted).is_some() && !number.text.contains(['.', 'x']) { ".0" } else { "" };
        self.offer(
            Standing::Likely,
            title,
            [Span::at(number.span.end).replace(format!("{point} : {}", ir.show(wanted)))],
        );
        Some(())
    }

    pub(super) fn mismatch(&mut self, [expected, found]: &[Side; 2]) {
        let all = |side: &Side| side.types.iter().chain(side.results.iter().flatten()).copied().collect::<Types>();
        let Some((wanted, actual)) =
            all(expected).into_iter().zip(all(found)).find(|(wanted, actual)| wanted != actual)
        else {
            return;
        };
        let sender = self
            .error
            .op
            .into_iter()
            .flat_map(|op| self.ir.pre_order(op))
            .find(|&op| self.ir.loc(op).span == found.span);
        for value in sender
            .map_or(&[][..], |op| self.ir.operands(op))
            .iter()
            .filter(|&&value| self.ir.type_of(value) == actual)
            .take(MOST_MENTIONS)
        {
            let Some(used) = sender.and_then(|op| irlab_syntax::use_span(self.ir, op, *value)) else { continue };
            let annotations = self.text.mentions(actual, Span { start: used.end, ..self.text.line(used.start) }, false);
            annotations
                .into_iter()
                .take(MOST_MENTIONS)
                .for_each(|annotation| self.convert(used, actual, wanted, Some(annotation)));
        }
        for (side, from, to) in [(found, actual, wanted), (expected, wanted, actual)] {
            let number = self.ir.source.line_and_column(side.span.start).0;
            self.retype_in(self.text.line(side.span.start), [from, to], &format!(" on line {number}"), true);
        }
        self.retype(actual, wanted, false);
        self.retype(wanted, actual, false);
    }

    pub(super) fn unfit_value(&mut self, value: Value) {
        let (ir, Some(op)) = (self.ir, self.error.op) else { return };
        self.use_fitting_op(op, ir.type_of(value));
        let peers = ir.operand_types(op).into_iter().chain(ir.result_types(op).iter().copied());
        self.replace_element(ir.element_type(ir.type_of(value)), peers.map(|ty| ir.element_type(ty)).collect());
    }

    /// For a type that the parser refuses for its op. Only the message has it.
    pub(super) fn unfit_annotation(&mut self, site: &Site) -> Option<()> {
        let message = &self.error.message;
        let (_, quoted) = message.split_once(", but got '").or_else(|| message.split_once(", but found '"))?;
        let ty = self.text.read_type(quoted.strip_suffix('\'')?)?;
        // As in `memref.load %m[%i] : f32`, where the type is that of `%m`.
        let mut of_operands = site.operands().into_iter().filter_map(|operand| site.type_of(operand.text));
        if let Some(whole) = of_operands.find(|&whole| whole != ty && self.ir.element_type(whole) == ty) {
            self.retype_in(self.error.loc.span, [ty, whole], "", false);
        }
        self.replace_element(self.ir.element_type(ty), vec![Type::I32]);
        Some(())
    }

    /// Tries other kinds of number in place of `element`, and then the `peers`.
    fn replace_element(&mut self, element: Type, peers: Vec<Type>) {
        let ir = self.ir;
        let width = ir.bit_width(element).unwrap_or(32);
        let float = FloatFormat::all().find(|format| format.width() == width).map_or(Type::F32, Type::float);
        let mut tried = vec![element];
        for other in [ir.int_type(width), float, Type::I1, Type::INDEX].into_iter().chain(peers).take(8) {
            if !tried.contains(&other) {
                tried.push(other);
                self.retype(element, other, true);
            }
        }
    }

    /// Tries the op that does the same for these types: `addf` for `addi`, or the cast between them.
    fn use_fitting_op(&mut self, op: Op, ty: Type) {
        let ir = self.ir;
        let Some(name) = self.text.token_at(ir.loc(op).span.start) else { return };
        let others = counterparts(ir, ir.op_name(op), ty);
        for other in &others {
            self.push(self.change(Standing::Likely, name.span, other).guess_if(others.len() > 1));
        }
        if let ([from], [to], true) =
            (&ir.operand_types(op)[..], ir.result_types(op), ir.has_trait(op, schema::Trait::Cast))
            && let Some(cast) = cast_op(ir, *from, *to)
        {
            self.push(self.change(Standing::Speculative, name.span, cast).guess_if(true));
        }
    }

    /// For a rule that relates an op's types: makes one of them like another.
    pub(super) fn disagreeing_types(&mut self, op: Op) {
        let ir = self.ir;
        if !crate::relates_types(self.error.rule) {
            return;
        }
        if let Some(&result) = ir.result_types(op).first().filter(|_| *self.error.rule == CAST) {
            self.use_fitting_op(op, result);
        }
        let typed_attrs = ir.inherent_attrs(op).filter_map(|(_, attr)| ir.attr_type(attr));
        let mut types: Vec<Type> =
            ir.result_types(op).iter().copied().chain(ir.operand_types(op)).chain(typed_attrs).take(6).collect();
        types.dedup();
        for (&from, &like) in types.iter().flat_map(|from| types.iter().map(move |like| (from, like))) {
            let reshaped = ir.with_element_type(like, ir.element_type(from));
            for to in [reshaped, like].into_iter().filter(|&to| to != from) {
                self.retype(from, to, false);
            }
        }
    }
}

/// The op of arith that converts between two types, taking integers as signed.
fn cast_op(cx: &Context, from: Type, to: Type) -> Option<&'static str> {
    use TypeKind::{Float, Index, Integer};
    let (from, to) = (cx.element_type(from), cx.element_type(to));
    let widens = cx.bit_width(to) > cx.bit_width(from);
    if from == to {
        return None;
    }
    Some(match (cx.type_kind(from), cx.type_kind(to), widens) {
        (Integer(1, _), Integer(..), _) => "arith.extui",
        (Integer(..), Integer(..), true) => "arith.extsi",
        (Integer(..), Integer(..), false) => "arith.trunci",
        (Float(_), Float(_), true) => "arith.extf",
        (Float(_), Float(_), false) => "arith.truncf",
        (Integer(..), Float(_), _) => "arith.sitofp",
        (Float(_), Integer(..), _) => "arith.fptosi",
        (Index, Integer(..), _) | (Integer(..), Index, _) => "arith.index_cast",
        _ => return None,
    })
}
