//! Did you mean.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::TokenKind;
use irlab_syntax::forms::spelling::{distance, near};

use super::Guesses;
use crate::scope::{first_user, similar_names, values_before};

const MOST_GUESSES: usize = 4;

impl Guesses<'_> {
    fn change(&mut self, span: Span, to: &str) {
        let quote = if self.text.of(span).starts_with('"') { "\"" } else { "" };
        self.add(format!("Change to `{to}`"), [span.replace(format!("{quote}{to}{quote}"))]);
    }

    /// Tries each name in `span` as a slip for one of the words.
    pub(super) fn respell(&mut self, span: Span, words: &[impl AsRef<str>]) {
        for token in self.text.tokens(span).take(200) {
            let written = self.text.of(token.span).trim_matches('"');
            if !matches!(token.kind, TokenKind::Punctuation(_) | TokenKind::Integer | TokenKind::Float) {
                near(written, words)
                    .into_iter()
                    .take(MOST_GUESSES)
                    .for_each(|word| self.change(token.span, word.as_ref()));
            }
        }
    }

    pub(super) fn unknown_op(&mut self) {
        let Some(token) = self.text.token_at(self.error.loc.span.start) else { return };
        let written = self.text.of(token.span).trim_matches('"');
        let names: Vec<String> = self
            .ir
            .dialects()
            .iter()
            .flat_map(|dialect| {
                dialect.schema().ops.iter().map(|(mnemonic, _)| format!("{}.{mnemonic}", dialect.name()))
            })
            .collect();
        let mnemonic = |name: &'_ str| name.split_once('.').map_or(name, |(_, mnemonic)| mnemonic).to_string();
        if !written.contains('.') {
            self.respell(token.span, &["return", "call", "module"]);
        }
        let (own, mut similar) = (mnemonic(written), near(written, &names));
        let least = similar.first().map_or(0, |closest| distance(written, closest));
        similar.retain(|name| distance(written, name) == least);
        let elsewhere = names.iter().filter(|name| distance(&own, &mnemonic(name)) <= usize::from(own.len() > 4));
        for name in similar.into_iter().take(2 * MOST_GUESSES).chain(elsewhere.take(3 * MOST_GUESSES)) {
            self.change(token.span, name);
        }
        // A terminator of the wrong kind, such as `return` in a loop.
        if names.iter().any(|name| mnemonic(name) == own && self.ir.op_info(name).has(Trait::Terminator)) {
            names.iter().filter(|name| name.ends_with(".yield")).for_each(|name| self.change(token.span, name));
        }
    }

    /// Tries another op of the same dialect, such as `addf` for `addi`.
    pub(super) fn sibling_op(&mut self, op: Op) {
        let (ir, info) = (self.ir, self.ir.info(op));
        let Some((dialect, token)) = ir.dialect_of(info).zip(self.text.token_at(ir.loc(op).span.start)) else { return };
        let own = &info.name[dialect.name().len() + 1..];
        let mut siblings: Vec<_> =
            dialect.schema().ops.iter().map(|(mnemonic, _)| (distance(own, mnemonic), mnemonic)).collect();
        siblings.order();
        let siblings = siblings.into_iter().map(|(_, mnemonic)| (mnemonic, format!("{}.{mnemonic}", dialect.name())));
        let is_kin = |(mnemonic, name): &(&String, String)| match info.has(Trait::Cast) {
            true => ir.op_info(name).has(Trait::Cast),
            false => mnemonic.get(..3) == own.get(..3),
        };
        for (_, name) in siblings.filter(is_kin).filter(|(mnemonic, _)| *mnemonic != own).take(16) {
            self.change(token.span, &name);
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
        let similar = similar_names(ir, user, written).into_iter().filter(|_| written.len() > 3).take(MOST_GUESSES);
        for name in similar.chain(same_type.into_iter().map(|(_, name)| name).take(2)) {
            self.add(format!("Change to `{name}`"), uses.iter().map(|span| span.replace(&name)));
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
            self.add(format!("Change to `{label}`"), uses.iter().map(|span| span.replace(label)));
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
            self.change(token.span, symbol);
        }
        let Some(outer) = ir.ancestors(user).find(|&op| ir.parent_op(op) == Some(table)) else { return };
        let signature = ir.show(ir.function_type(&ir.operand_types(user), ir.result_types(user))).to_string();
        let declaration =
            format!("func.func private {}{}", ir.show(ir.symbol_ref(name)), signature.trim_end_matches(" -> ()"));
        self.add(format!("Declare `{written}`"), [self.text.insert_above(self.text.op(outer).start, &declaration)]);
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
        self.add(
            "Drop the missing locations",
            tokens.windows(5).filter(is_dangling).map(|run| Span::at(run[0].span.end).to(run[4].span).replace("")),
        );
    }
}
