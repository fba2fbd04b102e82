//! A block that ends wrongly, or not at all.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::TokenKind;
use irlab_verify::function_signature;

use super::Candidates;
use crate::candidate::{Candidate, Standing};
use crate::scope::values_before;
use crate::spelling::is_evident_slip;

impl Candidates<'_> {
    pub(super) fn finish_block(&mut self, block: Block) {
        let (ir, text) = (self.ir, self.text);
        let Some(owner) = ir.block_owner(block) else { return };
        let last = ir.ops(block).filter(|&op| text.is_written(op)).last();
        let terminator = last.filter(|&last| ir.has_trait(last, Trait::Terminator));
        let names = self.terminators_of(owner);
        if let Some(token) = terminator
            .or(last.filter(|&op| ir.results(op).is_empty()))
            .and_then(|op| text.token_at(ir.loc(op).span.start))
        {
            let written = text.of(token.span);
            for (full, short) in &names {
                let name = if written.starts_with('"') { full } else { short };
                let is_meant = terminator.is_some() || is_evident_slip(written.trim_matches('"'), name);
                if is_meant && name != written.trim_matches('"') {
                    self.push(self.change(Standing::Speculative, token.span, name));
                }
            }
        }
        if let Some(op) = terminator.filter(|_| ir.has_trait(owner, Trait::Function)) {
            self.declare_results(owner, &ir.operand_types(op));
        }
        let next = ir.next_block(block).filter(|_| terminator.is_none());
        let branch = next.and_then(|next| {
            let passed = self.values_for(block, &ir.types_of(ir.arguments(next)))?;
            Some(format!(
                "cf.br {}{}",
                ir.block_label(next)?,
                if passed.is_empty() { passed } else { format!("({})", passed.trim()) }
            ))
        });
        let results = function_signature(ir, owner).map_or(ir.result_types(owner), |signature| &signature.results);
        let lists = [results, &ir.operand_types(owner), &[]].map(|types| self.values_for(block, types));
        let exits =
            names.iter().flat_map(|(_, name)| lists.iter().flatten().map(move |values| format!("{name}{values}")));
        for code in branch.into_iter().chain(exits).collect::<Vec<_>>() {
            match (terminator, self.block_end(owner, block, last)) {
                (Some(op), _) => self.guess(format!("Change to `{code}`"), [text.op(op).replace(&code)]),
                (None, Some((offset, before))) => {
                    let edit = Span::at(offset).replace(format!("{before}{code}"));
                    let candidate = Candidate::new(Standing::Speculative, format!("Add `{code}`"), [edit]);
                    // The text does not say which values to hand on.
                    self.push(candidate.guess_if(code.contains('%')));
                }
                (None, None) => {}
            }
        }
    }

    /// For a branch that passes nothing to a block that takes arguments.
    pub(super) fn pass_missing_values(&mut self) -> Option<()> {
        let (ir, text, branch) = (self.ir, self.text, self.error.op?);
        let labels = text.lexemes(ir.loc(branch).span).filter(|lexeme| lexeme.kind == TokenKind::Block);
        for (label, &target) in labels.zip(ir.successors(branch)) {
            let values = self.values_for(ir.parent_block(branch)?, &ir.types_of(ir.arguments(target)));
            if let Some(values) = values.filter(|values| !values.is_empty() && text.list(label.span.end, "(").is_none())
            {
                let passed = format!("({})", values.trim());
                self.guess(format!("Pass `{passed}` to `{}`", label.text), [Span::at(label.span.end).replace(&passed)]);
            }
        }
        Some(())
    }

    /// For an error at a terminator, or at the op whose regions it ends.
    pub(super) fn finish_blocks_around(&mut self) {
        let (ir, Some(op)) = (self.ir, self.error.op) else { return };
        let own = ir.parent_block(op).filter(|_| ir.has_trait(op, Trait::Terminator));
        for block in own.into_iter().chain(ir.regions(op).iter().filter_map(|&region| ir.last_block(region))) {
            self.finish_block(block);
        }
    }

    /// The terminators that name `owner` as their parent: each full name, and how it is written in its regions.
    fn terminators_of(&self, owner: Op) -> Vec<(String, String)> {
        let (ir, info) = (self.ir, self.ir.info(owner));
        let Some((schema, dialect)) = info.schema.as_ref().zip(ir.dialect_of(info)) else { return Vec::new() };
        let all = dialect.schema().ops.iter().map(|(mnemonic, _)| (mnemonic, format!("{}.{mnemonic}", dialect.name())));
        let belongs = |name: &String| {
            let terminator =
                ir.op_info(name).schema.as_ref().filter(|schema| schema.traits.contains(&Trait::Terminator));
            schema.terminator.as_ref() == Some(name)
                || terminator.is_some_and(|schema| schema.parents.iter().any(|parent| **parent == *info.name))
        };
        // The regions of an op in generic form have no default dialect of their own.
        let is_default = schema.default_dialect == dialect.name() && !self.text.of(ir.loc(owner).span).starts_with('"');
        all.filter(|(_, name)| belongs(name))
            .map(|(short, name)| (name.clone(), if is_default { short.clone() } else { name }))
            .collect()
    }

    /// The names of the latest values of these types, or nothing if one has none.
    pub(super) fn latest_values(&self, block: Block, before: Option<Op>, types: &[Type]) -> Option<Vec<String>> {
        let ir = self.ir;
        let mut chosen = Vec::new();
        for &ty in types.iter().rev() {
            let mut fitting = values_before(ir, block, before).filter(|&value| ir.type_of(value) == ty).peekable();
            let latest = *fitting.peek()?;
            chosen.insert(0, fitting.find(|value| !chosen.contains(value)).unwrap_or(latest));
        }
        chosen.iter().map(|&value| ir.value_name(value)).collect()
    }

    /// ` %a, %b : i32, f32`, for a terminator of `block`.
    fn values_for(&self, block: Block, types: &[Type]) -> Option<String> {
        let names = self.latest_values(block, None, types)?;
        Some(if types.is_empty() {
            String::new()
        } else {
            format!(" {} : {}", names.join(", "), self.type_list(types))
        })
    }

    pub(super) fn type_list(&self, types: &[Type]) -> String {
        types.iter().map(|&ty| self.ir.show(ty).to_string()).collect::<Vec<_>>().join(", ")
    }

    /// Where code can be added to the block, and the white space to put before it.
    fn block_end(&self, owner: Op, block: Block, last: Option<Op>) -> Option<(u32, String)> {
        let (ir, text) = (self.ir, self.text);
        let (end, indent) = match (last, ir.written.block_labels[block]) {
            (Some(last), _) => (ir.loc(last).span.end, text.indent(text.op(last).start).to_string()),
            (None, Some(label)) => (
                text.tokens(text.line(label.start)).filter(|token| text.of(token.span) == ":").last()?.span.end,
                format!("{}  ", text.indent(label.start)),
            ),
            (None, None) => {
                let tokens: Vec<_> = text.tokens(ir.loc(owner).span).take(2000).collect();
                let empty =
                    tokens.windows(2).find(|pair| text.of(pair[0].span) == "{" && text.of(pair[1].span) == "}")?;
                (empty[0].span.end, format!("{}  ", text.indent(empty[0].span.start)))
            }
        };
        let rest = Span { start: end, ..text.line(end) };
        let closes_here = text.tokens(rest).any(|token| text.of(token.span) == "}");
        Some(if closes_here { (end, " ".into()) } else { (rest.end, format!("\n{indent}")) })
    }

    /// Makes a function in custom form promise these results.
    fn declare_results(&mut self, function: Op, types: &[Type]) {
        let text = self.text;
        let mut header = text.outside_parens(self.ir.loc(function).span);
        let Some(arguments_end) = header.find(|token| text.of(token.span) == ")") else { return };
        let Some(body) = header.find(|token| ["{", "attributes"].contains(&text.of(token.span))) else { return };
        let (title, results) = match (types, self.type_list(types)) {
            ([], _) => ("Declare no results".to_string(), " ".to_string()),
            ([_], list) => (format!("Declare the result `{list}`"), format!(" -> {list} ")),
            (_, list) => (format!("Declare the results `{list}`"), format!(" -> ({list}) ")),
        };
        let declared = Span { start: arguments_end.span.end, end: body.span.start };
        let candidate = Candidate::new(Standing::Speculative, title, [declared.replace(results)]);
        self.push(candidate.guess_if(!text.of(declared).trim().is_empty()));
    }

    pub(super) fn misplaced_terminator(&mut self, op: Op) {
        let (ir, text) = (self.ir, self.text);
        let Some(last) = ir.parent_block(op).and_then(|block| ir.ops(block).filter(|&op| text.is_written(op)).last())
        else {
            return;
        };
        if ir.next_op(op).is_some_and(|next| ir.written.suspects.contains(&next)) {
            // What follows has an error of its own, and may be meant as a label.
            return;
        }
        let (removal, end) = (text.remove_lines(text.op(op)), text.lines(text.op(last)).end);
        let moved = Span::at(end).replace(format!("\n{}", text.of(text.lines(text.op(op)))));
        self.guess("Move it to the end of the block", [removal.clone(), moved]);
        self.guess(format!("Remove this `{}`", ir.op_name(op)), [removal]);
    }
}
