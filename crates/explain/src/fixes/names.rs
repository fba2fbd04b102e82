//! Did you mean.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::TokenKind;
use irlab_syntax::forms::spelling::near;

use super::Candidates;
use crate::candidate::{Candidate, Standing};
use crate::scope::{first_user, similar_names, values_before};
use crate::spelling::is_evident_slip;

const MOST_GUESSES: usize = 4;

impl Candidates<'_> {
    /// Writes `to` in place of a name, in quotes if that has them.
    pub(super) fn change(&self, standing: Standing, span: Span, to: &str) -> Candidate {
        let quote = if self.text.of(span).starts_with('"') { "\"" } else { "" };
        Candidate::new(standing, format!("Change to `{to}`"), [span.replace(format!("{quote}{to}{quote}"))])
    }

    /// Changes each mention of `written`. That is a guess, unless it is an evident slip for the new name.
    fn rename(&mut self, written: &str, mentions: &[Span], to: &str) {
        let edits = mentions.iter().map(|span| span.replace(to));
        let candidate = Candidate::new(Standing::Likely, format!("Change to `{to}`"), edits);
        self.push(candidate.guess_if(!is_evident_slip(written, to)));
    }

    /// Tries each name in `span` as a slip for one of the words.
    pub(super) fn respell(&mut self, span: Span, words: &[impl AsRef<str>]) {
        for token in self.text.tokens(span).take(200) {
            let written = self.text.of(token.span).trim_matches('"');
            if matches!(token.kind, TokenKind::Punctuation(_) | TokenKind::Integer | TokenKind::Float) {
                continue;
            }
            for word in near(written, words).into_iter().take(MOST_GUESSES).map(AsRef::as_ref) {
                self.push(self.change(Standing::Likely, token.span, word).guess_if(!is_evident_slip(written, word)));
            }
        }
    }

    /// For a terminator of the wrong kind, such as `return` in a loop: those of the dialects that the text uses.
    pub(super) fn namesake_op(&mut self) {
        let (ir, text) = (self.ir, self.text);
        let Some(token) = text.token_at(self.error.loc.span.start) else { return };
        let own = text.of(token.span).trim_matches('"').rsplit('.').next().unwrap_or_default();
        let is_terminator = ["return", "yield"].contains(&own);
        let is_in_use = |dialect: &&Dialect| text.of(text.part).contains(&format!("{}.", dialect.name()));
        for dialect in ir.dialects().filter(is_in_use) {
            for mnemonic in [own].into_iter().chain(["yield", "return"].into_iter().filter(|_| is_terminator)) {
                let name = format!("{}.{mnemonic}", dialect.name());
                let info = ir.op_info(&name);
                if info.schema.is_some() && info.has(Trait::Terminator) == is_terminator {
                    self.push(self.change(Standing::Speculative, token.span, &name).guess_if(mnemonic != own));
                }
            }
        }
    }

    pub(super) fn undefined_value(&mut self, placeholder: Value) {
        let (ir, text, first) = (self.ir, self.text, self.error.loc.span);
        let Some((user, block)) = first_user(ir, placeholder).and_then(|user| Some((user, ir.parent_block(user)?)))
        else {
            return;
        };
        let written = text.of(first);
        self.move_out_of_region(user);
        let mut uses: Vec<Span> = ir
            .users(placeholder)
            .flat_map(|user| text.tokens(ir.loc(user).span))
            .map(|token| token.span)
            .filter(|&span| text.of(span) == written)
            .collect();
        uses.order_by_key(|span| span.start);
        uses.dedup();
        let same_type =
            values_before(ir, block, Some(user)).filter(|&value| ir.type_of(value) == ir.type_of(placeholder));
        let mut same_type: Vec<_> =
            same_type.filter_map(|value| Some((ir.is_used(value), ir.value_name(value)?))).collect();
        // One that nothing uses is the likeliest to have been meant.
        same_type.order_by_key(|&(is_used, _)| is_used);
        for name in similar_names(ir, user, written).into_iter().take(MOST_GUESSES) {
            self.rename(written, &uses, &name);
        }
        for (_, name) in same_type.into_iter().take(2) {
            self.guess(format!("Change to `{name}`"), uses.iter().map(|span| span.replace(&name)));
        }
    }

    pub(super) fn undefined_block(&mut self, region: Region) {
        let (ir, text, written) = (self.ir, self.text, self.text.of(self.error.loc.span));
        let unreached = ir
            .blocks(region)
            .skip(1)
            .filter(|&block| ir.block_uses(block).next().is_none())
            .filter_map(|block| ir.block_label(block));
        let similar = near(written, ir.blocks(region).filter_map(|block| ir.block_label(block)));
        let ops = ir.blocks(region).filter_map(|block| ir.last_op(block));
        let uses: Vec<Span> = ops
            .flat_map(|op| text.tokens(ir.loc(op).span))
            .map(|token| token.span)
            .filter(|&span| text.of(span) == written)
            .collect();
        for label in unreached.take(MOST_GUESSES).chain(similar.into_iter().take(MOST_GUESSES)) {
            self.rename(written, &uses, label);
        }
    }

    pub(super) fn undefined_symbol(&mut self, name: Name) {
        let (ir, Some(user)) = (self.ir, self.error.op) else { return };
        let Some(table) = irlab_verify::nearest_symbol_table(ir, user) else { return };
        let written = format!("@{}", ir.name_str(name));
        let symbols = ir.child_ops(table).filter_map(|op| Some(format!("@{}", ir.name_str(ir.symbol_name(op)?))));
        let mention = self.text.tokens(ir.loc(user).span).find(|token| self.text.of(token.span) == written);
        for (symbol, token) in
            near(&written, symbols).iter().take(MOST_GUESSES).filter_map(|symbol| Some((symbol, mention?)))
        {
            self.rename(&written, &[token.span], symbol);
        }
        let Some(outer) = ir.ancestors(user).find(|&op| ir.parent_op(op) == Some(table)) else { return };
        let signature = ir.show(ir.function_type(&ir.operand_types(user), ir.result_types(user))).to_string();
        let declaration =
            format!("func.func private {}{}", ir.show(ir.symbol_ref(name)), signature.trim_end_matches(" -> ()"));
        self.guess(format!("Declare `{written}`"), [self.text.insert_above(self.text.op(outer).start, &declaration)]);
    }

    /// Removes each `loc(#alias)` whose alias the text does not define.
    pub(super) fn drop_locations(&mut self) {
        let (text, tokens) = (self.text, self.text.tokens(self.text.part).collect::<Vec<_>>());
        let defined: HashSet<_> =
            tokens.windows(2).filter(|pair| text.of(pair[1].span) == "=").map(|pair| text.of(pair[0].span)).collect();
        let is_dangling = |run: &&[irlab_syntax::Token]| {
            [1, 2, 4].map(|index| text.of(run[index].span)) == ["loc", "(", ")"]
                && run[3].kind == TokenKind::Hash
                && !defined.contains(text.of(run[3].span))
        };
        self.offer(
            Standing::Likely,
            "Drop the missing locations",
            tokens.windows(5).filter(is_dangling).map(|run| Span::at(run[0].span.end).to(run[4].span).replace("")),
        );
    }
}
