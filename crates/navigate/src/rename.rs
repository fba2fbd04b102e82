use irlab_ir::*;
use irlab_protocol::navigation::Revision;
use irlab_syntax::TokenKind;

use crate::names::Named;
use crate::symbols::symbol_name;
use crate::text::tokens;
use crate::{Chunk, Document, Mention, Target};

impl Document<'_> {
    /// Gives a new name, with or without its sigil, to the value, block, symbol or alias at `at`.
    pub fn rename(&self, at: u32, name: &str) -> Revision {
        let (chunk, at) = self.locate(at);
        match chunk.rename(at, name.trim()) {
            Ok(edits) => Revision { edits: self.edits(edits), refusal: None },
            Err(why) => Revision { edits: Vec::new(), refusal: Some(why) },
        }
    }
}

impl Chunk<'_> {
    fn rename(&self, at: u32, typed: &str) -> Result<Vec<Edit>, String> {
        let names = self.names();
        let mention = names.at(at).ok_or("Put the cursor on a value, block, symbol or alias to rename it.")?;
        let (old, target) = (self.spelling(mention.span), names.of(mention).target);
        if names.of(mention).definition.is_none() {
            return Err(format!("`{old}` has no definition here, so it cannot be renamed."));
        }
        let new = well_formed(&self.ir, &old[..1], typed)?;
        if let Some(other) = self.clash(mention, &new) {
            let line = self.ir.source.line_and_column(other.span.start).0;
            return Err(format!("`{new}` is already taken, on line {line}."));
        }
        if self.is_ambiguous_in_alias(mention) {
            return Err(format!("An alias mentions `{old}`, and several symbols have that name."));
        }
        let companion = self.companion(target, &old);
        let edit = |each: &Mention| match self.text(each.span) {
            written if Some(each.named) == companion => {
                Some(each.span.replace(format!("{new}{}", &written[old.len()..])))
            }
            _ if each.named != mention.named => None,
            written if written.starts_with('"') && !new.ends_with('"') => {
                Some(each.span.replace(format!("\"{}\"", &new[1..])))
            }
            written => Some(each.span.replace(&new[usize::from(written.starts_with('"'))..])),
        };
        let edits: Vec<_> = names.mentions.iter().filter_map(edit).collect();
        let binds_alike = |after: &Chunk| {
            let (ours, theirs) = (&names.mentions, &after.names().mentions);
            ours.iter().map(|each| each.named).eq(theirs.iter().map(|each| each.named))
                && after.errors.len() <= self.errors.len()
        };
        match self.try_edits(&edits, &binds_alike) {
            true => Ok(edits),
            false => Err(format!("Renaming `{old}` to `{new}` would change what the program means.")),
        }
    }

    /// Reads the chunk again as these edits would leave it.
    pub(crate) fn try_edits(&self, edits: &[Edit], judge: &dyn Fn(&Chunk) -> bool) -> bool {
        let shift = |edit: &Edit| Edit {
            start: edit.start - self.span.start,
            end: edit.end - self.span.start,
            text: edit.text.clone(),
        };
        let text = Edit::apply(&edits.iter().map(shift).collect::<Vec<_>>(), self.text(self.span));
        let source = Source::new(self.ir.source.name, &text);
        judge(&Chunk::read(self.ir.cx, &source, Span::new(0, text.len())))
    }

    /// A mention of something else of the new name, which the renamed thing could be taken for.
    fn clash(&self, mention: Mention, new: &str) -> Option<Mention> {
        let (ir, names) = (&self.ir, self.names());
        let new_symbol = new.starts_with('@').then(|| symbol_name(ir, new));
        let is_namesake = |other: &Mention| match self.text(other.span) {
            symbol if symbol.starts_with(['@', '"']) => new_symbol == Some(symbol_name(ir, symbol)),
            written => written == new,
        };
        let function = |op: Option<Op>| op.and_then(|op| self.enclosing_symbol(op));
        let shares_scope = |other: &Mention| match (names.of(mention).target, names.of(*other).target) {
            (Target::Value(_, ours), Target::Value(_, theirs)) => {
                ir.region_contains(ours, theirs) || ir.region_contains(theirs, ours)
            }
            (Target::Block(ours), Target::Block(theirs)) => ir.block_region(ours) == ir.block_region(theirs),
            (Target::Symbol(ours), Target::Symbol(theirs)) => ir.parent_op(ours) == ir.parent_op(theirs),
            (Target::Value(..) | Target::Block(_), _) => function(mention.op) == function(other.op),
            _ => true,
        };
        let others = names.mentions.iter().copied().filter(|other| other.named != mention.named);
        let mut clashes = others.filter(is_namesake).filter(shares_scope).peekable();
        let first = clashes.peek().copied();
        clashes.find(|&other| names.is_definition(other)).or(first)
    }

    /// A symbol in an alias is looked up wherever the alias is used.
    fn is_ambiguous_in_alias(&self, mention: Mention) -> bool {
        let (ir, names) = (&self.ir, self.names());
        let Target::Symbol(symbol) = names.of(mention).target else { return false };
        let name = ir.symbol_name(symbol);
        let is_namesake = |named: &&Named| matches!(named.target, Target::Symbol(op) if ir.symbol_name(op) == name);
        let is_in_alias = |each: &Mention| {
            each.op.is_none() && self.text(each.span).starts_with('@') && symbol_name(ir, self.text(each.span)) == name
        };
        names.mentions.iter().any(is_in_alias) && names.named.iter().filter(is_namesake).count() > 1
    }

    /// An argument that is never declared, but takes its name from the one before, as `%x.ctl` does from `%x`.
    fn companion(&self, target: Target, old: &str) -> Option<u32> {
        let (ir, Target::Value(value, _)) = (&self.ir, target) else { return None };
        let ValueDef::Argument(block) = ir.value_def(value) else { return None };
        let name = ir.written.value_names[*ir.arguments(block).get(ir.value_position(value) + 1)?]?;
        let mention = self.names().at(name.start).filter(|mention| mention.op != ir.block_owner(block))?;
        self.text(name).strip_prefix(old)?.starts_with('.').then_some(mention.named)
    }
}

/// The name with its sigil.
fn well_formed(cx: &Context, sigil: &str, typed: &str) -> Result<String, String> {
    let stem = typed.strip_prefix(sigil).unwrap_or(typed);
    let name = format!("{sigil}{stem}");
    let whole = Span::new(0, name.len());
    let is_token = tokens(&name, whole)
        .next()
        .is_some_and(|token| token.span == whole && !matches!(token.kind, TokenKind::Error(_)));
    match sigil {
        _ if stem.trim_matches('"').is_empty() => Err("Type a name.".into()),
        "#" | "!" if stem.contains('.') => Err("An alias cannot have a dot in its name.".into()),
        _ if is_token => Ok(name),
        "@" => Ok(cx.show(cx.symbol_ref(cx.name(stem))).to_string()),
        _ => Err(format!(
            "`{name}` is not a name. Use only digits, or else ASCII letters, digits and `_$.-` with no digit first."
        )),
    }
}
