//! A value that is defined in the wrong place.

use irlab_ir::*;
use irlab_verify::Dominance;

use super::Candidates;
use crate::candidate::{Candidate, Standing};
use crate::scope::{namesake, values_before};

impl Candidates<'_> {
    pub(super) fn not_dominated(&mut self, index: usize) {
        let (ir, text, Some(op)) = (self.ir, self.text, self.error.op) else { return };
        let value = ir.operand(op, index);
        let Some((home, region)) = ir.value_block(value).zip(ir.value_region(value)) else { return };
        let Some((user, block)) = ir.ancestor_in(op, region).and_then(|user| Some((user, ir.parent_block(user)?)))
        else {
            return;
        };
        let mut dominance = Dominance::default();
        if block != home {
            self.pass_as_argument(value, block, &mut dominance);
        }
        let mut common = block;
        while !dominance.block_dominates(ir, common, home) {
            let Some(above) = dominance.immediate_dominator(ir, common) else { break };
            common = above;
        }
        let anchor = if common == block { Some(user) } else { ir.last_op(common) };
        if let Some((definition, anchor)) =
            ir.defining_op(value).zip(anchor).filter(|(definition, anchor)| definition != anchor)
        {
            let moved = text.insert_above(text.op(anchor).start, text.of(text.lines(text.op(definition))).trim_start());
            let title = format!("Move the definition of {} up", ir.mention(value));
            let candidate =
                Candidate::new(Standing::Speculative, title, [moved, text.remove_lines(text.op(definition))]);
            // It then runs earlier, or on more paths, which matters unless all that it does is give a value.
            self.push(candidate.guess_if(!self.is_harmless(definition)));
        }
        let other = values_before(ir, block, Some(user))
            .find(|&other| other != value && ir.type_of(other) == ir.type_of(value));
        if let Some((span, name)) =
            irlab_syntax::use_span(ir, op, value).zip(other.and_then(|other| ir.value_name(other)))
        {
            self.guess(format!("Use `{name}` instead"), [span.replace(name)]);
        }
    }

    fn is_harmless(&self, op: Op) -> bool {
        self.ir.has_trait(op, schema::Trait::Speculatable) || self.ir.has_trait(op, schema::Trait::ConstantLike)
    }

    /// Gives `block` an argument. Paths that have `value` pass it; the others pass another value of its type.
    fn pass_as_argument(&mut self, value: Value, block: Block, dominance: &mut Dominance) -> Option<()> {
        let (ir, text) = (self.ir, self.text);
        let (name, label, ty) =
            (ir.value_name(value)?, ir.written.block_labels[block]?, ir.show(ir.type_of(value)).to_string());
        let argument = text.fresh(&format!("{name}_in"));
        let mut edits = vec![vec![match self.closing_paren(label) {
            Some(end) => Span::at(end).replace(format!(", {argument}: {ty}")),
            None => Span::at(label.end).replace(format!("({argument}: {ty})")),
        }]];
        let (mut has_carrier, mut poison_at) = (false, HashSet::new());
        for Operand { op: branch, index } in ir.block_uses(block) {
            let from = ir.parent_block(branch)?;
            let other = || values_before(ir, from, Some(branch)).find(|&other| ir.type_of(other) == ir.type_of(value));
            let carries = dominance.value_dominates(ir, value, branch);
            has_carrier |= carries;
            let passed = if carries { Some(name.clone()) } else { other().and_then(|other| ir.value_name(other)) };
            let passed = passed.unwrap_or_else(|| {
                let unset =
                    text.fresh(&format!("%unset_{}", ir.block_label(from).map_or("entry", |label| &label[1..])));
                if poison_at.insert(from) {
                    edits.push(vec![text.insert_above(text.op(branch).start, &format!("{unset} = ub.poison : {ty}"))]);
                }
                unset
            });
            let target = text
                .tokens(ir.loc(branch).span)
                .filter(|token| token.kind == irlab_syntax::TokenKind::Block)
                .nth(index)?;
            edits.push(self.pass(target.span, &passed, &ty)?);
        }
        let users = ir.users(value).filter(|&user| {
            !dominance.value_dominates(ir, value, user)
                && ir.parent_block(user).is_some_and(|below| dominance.block_dominates(ir, block, below))
        });
        let mentions = users.collect::<HashSet<_>>().into_iter().flat_map(|user| text.tokens(ir.loc(user).span));
        edits.push(
            mentions.filter(|token| text.of(token.span) == name).map(|token| token.span.replace(&argument)).collect(),
        );
        has_carrier.then(|| self.guess(format!("Pass `{name}` as an argument of `{}`", text.of(label)), edits.concat()))
    }

    /// Adds a value to `^label(values : types)`.
    fn pass(&self, label: Span, value: &str, ty: &str) -> Option<Vec<Edit>> {
        let Some(end) = self.closing_paren(label) else {
            return Some(vec![Span::at(label.end).replace(format!("({value} : {ty})"))]);
        };
        let last_value = self
            .text
            .tokens(Span { start: label.end, end })
            .take_while(|token| self.text.of(token.span) != ":")
            .last()?;
        Some(vec![
            Span::at(last_value.span.end).replace(format!(", {value}")),
            Span::at(end).replace(format!(", {ty}")),
        ])
    }

    /// Where the parentheses after a label end, if it has any.
    fn closing_paren(&self, label: Span) -> Option<u32> {
        let first = self.text.outside_parens(Span { start: label.end, ..self.text.part }).next()?;
        (self.text.of(first.span) == ")").then_some(first.span.start)
    }

    /// For a value that is used after the op in whose region it is defined: defines it before that op.
    pub(super) fn move_out_of_region(&mut self, user: Op) -> Option<()> {
        let (ir, text) = (self.ir, self.text);
        let value = namesake(ir, self.error.loc.span)?;
        let definition = ir.defining_op(value).filter(|&op| ir.has_trait(op, schema::Trait::Speculatable))?;
        let owner = ir.ancestors(user).find_map(|around| ir.ancestor_in(definition, ir.parent_region(around)?))?;
        let moved = text.insert_above(text.op(owner).start, text.of(text.lines(text.op(definition))).trim_start());
        let title = format!("Define {} before the `{}`", ir.mention(value), ir.op_name(owner));
        self.offer(Standing::Speculative, title, [moved, text.remove_lines(text.op(definition))]);
        Some(())
    }

    /// A constant can simply be made again inside the wall.
    pub(super) fn copy_definition_inside(&mut self, index: usize) -> Option<()> {
        let (ir, text, op) = (self.ir, self.text, self.error.op?);
        let value = ir.operand(op, index);
        let definition = ir.defining_op(value).filter(|&op| ir.has_trait(op, schema::Trait::ConstantLike))?;
        let (old, new) = (ir.value_name(value)?, text.fresh(&format!("{}_local", ir.value_name(value)?)));
        let copy = text.insert_above(text.op(op).start, &format!("{new} = {}", text.of(ir.loc(definition).span)));
        let uses = text
            .tokens(ir.loc(op).span)
            .filter(|token| text.of(token.span) == old)
            .map(|token| token.span.replace(&new));
        self.offer(Standing::Speculative, format!("Define `{old}` again inside"), uses.chain([copy]));
        Some(())
    }
}
