//! The types that an op writes after its colon: missing, too few, too many, or malformed.

use irlab_ir::*;
use irlab_syntax::TokenKind;
use irlab_syntax::forms::spelling::distance;

use super::Candidates;
use crate::candidate::Standing;
use crate::scope::value_named;
use crate::site::Site;
use crate::text::Lexeme;

/// How many characters a malformed type may differ in from the one that was meant.
const MOST_DIFFERENCES: usize = 4;

impl Candidates<'_> {
    /// The type of each operand as it is written, if all are known.
    fn operand_types(&self, site: &Site) -> Option<Vec<String>> {
        let ir = self.ir;
        let type_of = |operand: &Lexeme| {
            let first = value_named(ir, operand.text, site.start())?;
            let suffix = self.text.lexemes_from(operand.span.end).next().filter(|next| next.kind == TokenKind::Hash);
            let value = match suffix.and_then(|suffix| suffix.text[1..].parse::<usize>().ok()) {
                Some(number) => *ir.results(ir.defining_op(first)?).get(ir.value_position(first) + number)?,
                None => first,
            };
            Some(ir.type_of(value)).filter(|&ty| ty != Type::UNKNOWN).map(|ty| ir.show(ty).to_string())
        };
        site.operands().iter().map(type_of).collect()
    }

    /// For an op that ends without its types: those of the values that it names.
    pub(super) fn add_types(&mut self, site: &Site) -> Option<()> {
        let (types, last) = (self.operand_types(site)?, site.previous());
        let colon = if last.text == ":" { "" } else { " :" };
        if let Some(results) = self.results_of_callee(site) {
            let inputs = format!("({})", types.join(", "));
            let code = if site.here().text == "->" { inputs } else { format!("{inputs} -> {results}") };
            self.offer(
                Standing::Likely,
                format!("Add the type `{code}`"),
                [Span::at(last.span.end).replace(format!("{colon} {code}"))],
            );
            return Some(());
        }
        let (first, final_type, all) = (types.first()?, types.last()?, types.join(", "));
        let is_terminator = ["return", "yield"].iter().any(|name| site.op_name().ends_with(name));
        let is_at_end = ["", ";", "}"].contains(&site.here().text);
        let is_uniform = types.iter().all(|ty| ty == first);
        let lists = if is_terminator { vec![&all] } else { vec![first, final_type, &all] };
        for (index, list) in lists.into_iter().enumerate() {
            let is_likely = is_at_end && index == 0 && (is_terminator || is_uniform);
            let standing = if is_likely { Standing::Likely } else { Standing::Blind };
            self.offer(
                standing,
                format!("Add the type `{list}`"),
                [Span::at(last.span.end).replace(format!("{colon} {list}"))],
            );
        }
        Some(())
    }

    /// What the function that a call names has after its arrow.
    fn results_of_callee(&self, site: &Site) -> Option<String> {
        let text = self.text;
        let callee = Some(site.get(site.name_index() + 1)).filter(|_| site.op_name().ends_with("call"))?;
        let mut previous = "";
        let definition = text.lexemes(text.part).find(|lexeme| {
            let before = std::mem::replace(&mut previous, lexeme.text);
            lexeme.text == callee.text && !before.ends_with("call")
        })?;
        let after_arguments = text.list(definition.span.end, "(")?.end();
        let Some(arrow) = text.lexemes_from(after_arguments).next().filter(|next| next.text == "->") else {
            return Some("()".into());
        };
        let first = text.lexemes_from(arrow.span.end).next()?.span;
        let brackets = text.list(first.start, "(").or_else(|| text.list(first.end, "<"));
        Some(text.of(Span { end: brackets.map_or(first.end, |list| list.end()), ..first }).into())
    }

    /// For an op with more or fewer types than operands.
    pub(super) fn list_operand_types(&mut self, site: &Site) -> Option<()> {
        let (text, types, colon) = (self.text, self.operand_types(site)?, site.find_outer(&[":"])?);
        let written = match text.list(site.get(colon).span.end, "(") {
            Some(inputs) => inputs.inside,
            None => Span { start: site.get(colon + 1).span.start, end: site.end() },
        };
        let list = types.join(", ");
        self.offer(Standing::Speculative, format!("Change the types to `{list}`"), [written.replace(&list)]);
        Some(())
    }

    /// For a type that cannot be read: those of the program's values that look like it.
    pub(super) fn use_similar_type(&mut self, site: &Site) -> Option<()> {
        let (ir, text) = (self.ir, self.text);
        let is_keyword = |lexeme: &&Lexeme| ["vector", "tensor", "memref"].contains(&lexeme.text);
        let keyword = site.lexemes.iter().take(site.at + 1).rfind(is_keyword)?.span;
        let rest = text.of(Span { start: keyword.start, end: site.end() });
        let mut depth = 0;
        let (end, _) = rest.char_indices().find(|&(at, character)| {
            let closes = character == '>' && !rest[..at].ends_with('-');
            depth += i32::from(character == '<') - i32::from(closes);
            closes && depth == 0
        })?;
        let (written, span) = (&rest[..=end], Span { end: keyword.start + end as u32 + 1, ..keyword });
        let types: HashSet<Type> = ir.all_values().iter().map(|&value| ir.type_of(value)).collect();
        let shown = types.into_iter().filter(|&ty| ir.is_shaped(ty)).map(|ty| ir.show(ty).to_string());
        let mut similar: Vec<_> = shown.map(|ty| (distance(written, &ty), ty)).collect();
        similar.order();
        for (_, ty) in similar.into_iter().take(4).filter(|(differences, _)| *differences <= MOST_DIFFERENCES) {
            self.guess(format!("Change to `{ty}`"), [span.replace(&ty)]);
        }
        Some(())
    }

    /// For `array<i32: 0.5>`, whose elements do not fit its type.
    pub(super) fn retype_array(&mut self, site: &Site) -> Option<()> {
        let keyword = site.lexemes[..site.at].iter().rposition(|lexeme| lexeme.text == "array")?;
        let element = site.get(keyword + 2);
        let fitting = if site.here().kind == TokenKind::Float { ["f32", "f64"] } else { ["i32", "i64"] };
        for ty in fitting {
            self.guess(format!("Change `{}` to `{ty}`", element.text), [element.span.replace(ty)]);
        }
        Some(())
    }
}
