use irlab_ir::*;
use irlab_protocol::navigation::{Fact, FactEntry, Hover};
use irlab_syntax::forms::text_op::is_text_op;
use irlab_syntax::{PrintOptions, Printed, Token, TokenKind, print_with_spans};
use irlab_verify::Dominance;

use crate::reference::{code, fact, words};
use crate::text::touches;
use crate::{Chunk, Document, Mention, Target, clip, count, op_reference};

const MOST_USES: usize = 8;
const LINE_CHARS: usize = 120;
const LONG_CHARS: usize = 600;

impl Document<'_> {
    pub fn hover(&self, at: u32) -> Option<Hover> {
        let (chunk, at) = self.locate(at);
        let (describer, mut rest) = (Describer { document: self, chunk }, chunk.tokens(chunk.line(at)));
        let mut before: Vec<_> = rest.by_ref().take_while(|token| token.span.start <= at).collect();
        let location = before.iter().rev().find_map(|token| chunk.map.location(token.span.start));
        let location = location.map(|(whole, _)| whole).filter(|&whole| touches(whole, at));
        let token = before.pop().filter(|token| touches(token.span, at))?;
        // The number of a result belongs to its name.
        let name = before.pop().filter(|name| name.kind == TokenKind::Value && token.kind == TokenKind::Hash);
        match (
            chunk.names().at(name.unwrap_or(token).span.start).filter(|each| each.span == name.unwrap_or(token).span),
            location,
        ) {
            (Some(mention), _) => Some(describer.name(mention)),
            (None, Some(whole)) => {
                let frames = fact("Frames", chunk.frames(whole.start)?);
                Some(describer.card(whole, clip(chunk.text(whole), LINE_CHARS), vec![frames]))
            }
            (None, None) => describer.op(token),
        }
    }
}

struct Describer<'a, 'c> {
    document: &'a Document<'c>,
    chunk: &'a Chunk<'c>,
}

impl Describer<'_, '_> {
    fn card(&self, span: Span, title: String, mut facts: Vec<Fact>) -> Hover {
        facts.retain(|fact| !fact.entries.is_empty());
        Hover { place: self.document.extent(span), title, facts, rules: Vec::new(), op: None }
    }

    /// The code that a name is in, as a link to that name.
    fn quote(&self, name: Span) -> FactEntry {
        let (chunk, line) = (self.chunk, self.chunk.line(name.start));
        let op_start = chunk.op_at(name.start).and_then(|op| chunk.extent(op)).map_or(0, |extent| extent.start);
        let text = chunk.text(Span { start: line.start.max(op_start), ..line }).trim_start();
        FactEntry { place: Some(self.document.extent(name)), ..code(clip(text, LINE_CHARS)) }
    }

    fn name(&self, mention: Mention) -> Hover {
        let (chunk, ir, names) = (self.chunk, &self.chunk.ir, self.chunk.names());
        let (mut span, mut title) = (mention.span, chunk.spelling(mention.span));
        let definition = names.of(mention).definition;
        let mut facts = vec![fact("Defined", definition.map(|name| self.quote(name)))];
        let number = self.result_number(mention);
        match names.of(mention).target {
            Target::Value(first, _) => {
                let group = ir.all_values()[first.index()..].iter().copied();
                let mut values: Values =
                    group.take_while(|&value| ir.written.value_names[value] == definition).collect();
                // One name may stand for an argument in each of several regions.
                values.truncate(if ir.defining_op(first).is_some() { values.len() } else { 1 });
                if let Some((&value, whole)) = number.and_then(|(number, whole)| Some((values.get(number)?, whole))) {
                    (span, title, values) = (whole, chunk.text(whole).into(), smallvec![value]);
                }
                let show = |&value: &Value| match ir.type_of(value) {
                    Type::UNKNOWN => "?".into(),
                    ty => ir.show(ty).to_string(),
                };
                title = format!("{title} : {}", values.iter().map(show).collect::<Vec<_>>().join(", "));
                if let ValueDef::Argument(block) = ir.value_def(first) {
                    let owner = ir.block_owner(block).map_or("", |op| chunk.op_name(op));
                    let role = format!("Argument {} of", ir.value_position(first));
                    facts.insert(0, fact(&role, [code(ir.block_label(block).unwrap_or(owner))]));
                }
            }
            Target::Block(block) => {
                let above = Dominance::default().immediate_dominator(ir, block);
                let entry =
                    |above| ir.written.block_labels[above].map_or(words("the entry block"), |label| self.quote(label));
                facts.push(fact("Dominator", above.map(entry)));
            }
            Target::Symbol(op) => title = format!("{title} : {}", chunk.symbol_detail(op)),
            Target::Alias(body) => match chunk.frames(body.start) {
                Some(frames) => facts.insert(0, fact("Frames", frames)),
                None => title = format!("{title} = {}", clip(chunk.text(body), LONG_CHARS)),
            },
            Target::Undefined => facts[0].entries.push(words("not here")),
        }
        let index = |(index, _): (usize, Span)| index;
        let is_meant = |&each: &Mention| {
            !names.is_definition(each)
                && number.is_none_or(|(number, _)| self.result_number(each).map_or(0, index) == number)
        };
        let uses = names.same(mention).filter(is_meant);
        let total = uses.clone().count();
        let mut entries: Vec<_> = uses.take(MOST_USES).map(|each| self.quote(each.span)).collect();
        entries.dedup_by(|next, last| next.code == last.code && next.code.contains('='));
        entries.extend((total > MOST_USES).then(|| words(format!("and {} more", total - MOST_USES))));
        facts.push(if total == 0 { fact("Uses", [words("none")]) } else { fact(&count(total, "use"), entries) });
        self.card(span, clip(&title, LONG_CHARS), facts)
    }

    /// The 1 of `%pair#1`, and the span of both.
    fn result_number(&self, mention: Mention) -> Option<(usize, Span)> {
        let next = self.chunk.token_after(mention.span.end).span;
        let number = self.chunk.text(next).strip_prefix('#')?.parse().ok()?;
        self.chunk.text(mention.span).starts_with('%').then_some((number, mention.span.to(next)))
    }

    fn op(&self, token: Token) -> Option<Hover> {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let around =
            chunk.op_at(token.span.start).filter(|_| matches!(token.kind, TokenKind::Word | TokenKind::String))?;
        let op = Some(around).filter(|&op| chunk.name_span(op) == token.span);
        let info = match op.map(|op| ir.info(op)) {
            Some(info) if info.schema.is_some() => info,
            Some(_) => chunk.op_named(chunk.text(token.span), ir.parent_op(around)),
            None if token.kind == TokenKind::Word => ir.cx.op_info(chunk.text(token.span)),
            None => return None,
        };
        let is_read = |&op: &Op| !ir.written.suspects.contains(&op) && !is_text_op(ir, op);
        let generic = fact("Generic form", op.filter(is_read).map(|op| code(self.generic_form(op))));
        let Some(reference) = op_reference(ir, &info.name) else {
            let unknown = fact("Not checked", [words("irlab has no definition of this op.")]);
            return Some(self.card(token.span, clip(chunk.op_name(op?), LINE_CHARS), vec![unknown, generic]));
        };
        let syntax = fact("Syntax", [code(reference.syntax)]);
        let verdicts = op.filter(is_read).map(|op| irlab_passes::stated::verdicts(ir, op)).unwrap_or_default();
        let verdict = |(name, miss): (&str, Option<String>)| FactEntry {
            code: name.into(),
            ..words(miss.map_or("matches".into(), |why| format!("does not match: {why}")))
        };
        let rules = fact("Rewrite rules", verdicts.into_iter().map(verdict));
        let card = self.card(
            token.span,
            reference.name.clone(),
            [vec![syntax, rules], reference.facts, vec![generic]].concat(),
        );
        Some(Hover { rules: reference.rules, op: Some(reference.name), ..card })
    }

    /// With the user's own names, and without the ops in its regions.
    fn generic_form(&self, op: Op) -> String {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let options =
            PrintOptions { generic: true, local_scope: true, elide_elements_over: Some(16), ..Default::default() };
        let (printed, spans) = print_with_spans(ir, op, &options);
        let start = printed.find('"').unwrap_or(0);
        let (first_line, mut done, mut text) = (printed.find('\n').unwrap_or(printed.len()), start, String::new());
        for (what, span) in spans.into_iter().filter(|(_, span)| (start..first_line).contains(&(span.start as usize))) {
            let name = match what {
                Printed::Value(value) => chunk.value_name(value),
                Printed::Block(block) => ir.block_label(block).map(Into::into),
                _ => None,
            };
            let Some(name) = name else { continue };
            text.extend([&printed[done..span.start as usize], &name]);
            let after = &printed[span.end as usize..];
            let rest =
                after.strip_prefix('#').map_or(after, |number| number.trim_start_matches(|c: char| c.is_ascii_digit()));
            done = printed.len() - rest.len();
        }
        text += &printed[done..first_line];
        let last_line =
            printed.rsplit_once('\n').map(|(_, last)| format!(" … {}", clip(last.trim_start(), LONG_CHARS)));
        clip(&text, LONG_CHARS) + &last_line.unwrap_or_default()
    }
}
