//! A type that is written wrongly, or a cast that is missing.

use irlab_ir::*;
use irlab_verify::rules::CAST;

use super::Guesses;

/// How many of a type's mentions are tried one at a time.
const MOST_MENTIONS: usize = 4;

impl Guesses<'_> {
    fn replace_mentions(&mut self, title: String, mentions: &[Span], to: Type) {
        let shown = self.ir.show(to).to_string();
        self.add(title, mentions.iter().map(|span| span.replace(&shown)));
    }

    /// Changes `from` to `to` within `span`: all of its mentions, and then each alone.
    fn retype_in(&mut self, span: Span, from: Type, to: Type, place: &str) {
        let mentions = self.text.mentions(from, span, false);
        let title = format!("Change `{}` to `{}`{place}", self.ir.show(from), self.ir.show(to));
        self.replace_mentions(title.clone(), &mentions, to);
        mentions.iter().rev().take(MOST_MENTIONS).for_each(|&one| self.replace_mentions(title.clone(), &[one], to));
    }

    /// Changes a type where the error is, or else throughout its function.
    pub(super) fn retype(&mut self, from: Type, to: Type, as_element: bool) {
        let (ir, text) = (self.ir, self.text);
        let title = format!("Change `{}` to `{}`", ir.show(from), ir.show(to));
        if !as_element {
            self.retype_in(text.lines(self.error.loc.span), from, to, "");
        }
        self.replace_mentions(title.clone(), &text.mentions(from, text.lines(self.error.loc.span), as_element), to);
        for scope in [text.function_around(self.error.op), text.part] {
            self.replace_mentions(format!("{title} throughout"), &text.mentions(from, scope, as_element), to);
        }
    }

    /// Puts a cast before the line of a use. `annotation` is where that line says the value's old type.
    fn convert(&mut self, used: Span, actual: Type, wanted: Type, annotation: Option<Span>) {
        let (ir, text, Some(cast)) = (self.ir, self.text, cast_op(self.ir, actual, wanted)) else { return };
        let (old, new) =
            (text.of(used), text.fresh(&format!("{}_{}", text.of(used), ir.show(ir.element_type(wanted)))));
        let code = format!("{new} = {cast} {old} : {} to {}", ir.show(actual), ir.show(wanted));
        let uses = text
            .tokens(text.line(used.start))
            .filter(|token| text.of(token.span) == old)
            .map(|token| token.span.replace(&new));
        let annotation = annotation.map(|span| span.replace(ir.show(wanted).to_string()));
        self.add(
            format!("Convert `{old}` with `{cast}`"),
            uses.chain(annotation).chain([text.insert_above(used.start, &code)]),
        );
    }

    pub(super) fn conflicting_use(&mut self, value: Value, wanted: Type) {
        let (ir, text, used) = (self.ir, self.text, self.error.loc.span);
        let actual = ir.type_of(value);
        self.retype_in(text.line(used.start), wanted, actual, "");
        self.convert(used, actual, wanted, None);
        let definition = ir.definition_span(value);
        let place = format!(" where {} is defined", ir.mention(value));
        let mentions = text.mentions(actual, Span { start: definition.start, ..text.line(definition.start) }, false);
        self.replace_mentions(
            format!("Change `{}` to `{}`{place}", ir.show(actual), ir.show(wanted)),
            &mentions[..mentions.len().min(1)],
            wanted,
        );
        self.retype_in(text.line(definition.start), actual, wanted, &place);
        self.retype(wanted, actual, false);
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
            self.retype_in(self.text.line(side.span.start), from, to, &format!(" on line {number}"));
        }
        self.retype(actual, wanted, false);
        self.retype(wanted, actual, false);
    }

    pub(super) fn unfit_value(&mut self, value: Value) {
        let (ir, Some(op)) = (self.ir, self.error.op) else { return };
        let element = ir.element_type(ir.type_of(value));
        let width = ir.bit_width(element).unwrap_or(32);
        if ir.signedness(element).is_some_and(|signedness| signedness != Signedness::Signless) {
            self.retype(element, ir.int_type(width), true);
        }
        self.sibling_op(op);
        let peers =
            ir.operand_types(op).into_iter().chain(ir.result_types(op).iter().copied()).map(|ty| ir.element_type(ty));
        let float = FloatFormat::all().find(|format| format.width() == width).map_or(Type::F32, Type::float);
        let mut tried = vec![element];
        for other in [ir.int_type(width), float, Type::I1, Type::INDEX].into_iter().chain(peers).take(8) {
            if !tried.contains(&other) {
                tried.push(other);
                self.retype(element, other, true);
            }
        }
    }

    /// For a rule that relates an op's types: makes one of them like another.
    pub(super) fn disagreeing_types(&mut self, op: Op) {
        let ir = self.ir;
        if !crate::relates_types(self.error.rule) {
            return;
        }
        if *self.error.rule == CAST {
            self.sibling_op(op);
        }
        let typed_attrs = ir.inherent_attrs(op).filter_map(|(_, attr)| ir.attr_type(attr));
        let mut types: Vec<Type> =
            ir.result_types(op).iter().copied().chain(ir.operand_types(op)).chain(typed_attrs).take(6).collect();
        types.dedup();
        for (&from, &like) in types.iter().flat_map(|from| types.iter().map(move |like| (from, like))) {
            let reshaped = ir.with_element_type(like, ir.element_type(from));
            [reshaped, like].into_iter().filter(|&to| to != from).for_each(|to| self.retype(from, to, false));
        }
    }
}

/// The op of arith that converts between two types, taking integers as signed.
fn cast_op(cx: &Context, from: Type, to: Type) -> Option<&'static str> {
    use TypeKind::{Float, Index, Integer};
    let (from, to) = (cx.element_type(from), cx.element_type(to));
    let widens = cx.bit_width(to)? > cx.bit_width(from)?;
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
