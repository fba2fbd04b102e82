//! Each name in the text, and what it stands for.
//!
//! The IR says where things are defined, and which op each token is in. A use is looked up in the scopes around
//! that op, so it is found even in an op that could not be read.

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::{Token, TokenKind, read_attr};

use crate::Chunk;
use crate::text::{is_punctuation, touches};

/// A use that is out of its value's scope is looked for among this many of its op's operands.
const MOST_OPERANDS_SEARCHED: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Target {
    /// The first value of a group, and the region that the name ends with.
    Value(Value, Region),
    Block(Block),
    Symbol(Op),
    /// The text after the `=`.
    Alias(Span),
    Undefined,
}

pub struct Named {
    pub target: Target,
    pub definition: Option<Span>,
}

#[derive(Clone, Copy)]
pub struct Mention {
    /// With the sigil, and without a result's number.
    pub span: Span,
    /// An index in [`Names::named`].
    pub named: u32,
    /// The innermost op that it is in.
    pub op: Option<Op>,
}

#[derive(Default)]
pub struct Names {
    pub named: Vec<Named>,
    /// In the order of the text, definitions too.
    pub mentions: Vec<Mention>,
}

impl Names {
    pub(crate) fn find(chunk: &Chunk) -> Self {
        let mut finder = Finder { chunk, scopes: Scopes::default(), names: Self::default() };
        finder.define_all();
        finder.read_mentions();
        finder.names
    }

    pub fn at(&self, at: u32) -> Option<Mention> {
        let index = self.mentions.partition_point(|mention| mention.span.start <= at).checked_sub(1)?;
        Some(self.mentions[index]).filter(|mention| touches(mention.span, at))
    }

    pub fn of(&self, mention: Mention) -> &Named {
        &self.named[mention.named as usize]
    }

    pub fn same(&self, mention: Mention) -> impl Iterator<Item = Mention> + Clone + '_ {
        self.mentions.iter().copied().filter(move |other| other.named == mention.named)
    }

    pub fn is_definition(&self, mention: Mention) -> bool {
        self.of(mention).definition == Some(mention.span)
    }
}

/// All give indices in [`Names::named`].
#[derive(Default)]
struct Scopes<'c> {
    by_start: HashMap<u32, u32>,
    /// Values and blocks.
    in_region: HashMap<(Region, &'c str), u32>,
    in_table: HashMap<(Option<Op>, Name), u32>,
    of_op: HashMap<Op, u32>,
    aliases: HashMap<&'c str, u32>,
    /// By the function that they are in.
    undefined: HashMap<(Option<Op>, &'c str), u32>,
}

struct Finder<'a, 'c> {
    chunk: &'a Chunk<'c>,
    scopes: Scopes<'c>,
    names: Names,
}

impl Finder<'_, '_> {
    fn add(&mut self, target: Target, definition: Option<Span>) -> u32 {
        self.names.named.push(Named { target, definition });
        self.names.named.len() as u32 - 1
    }

    /// One name may define an argument of each of several regions.
    fn define(&mut self, name: Option<Span>, region: Region, target: Target) {
        let Some(name) = name.filter(|name| name.start < name.end) else { return };
        let named = self.scopes.by_start.get(&name.start).copied().unwrap_or_else(|| self.add(target, Some(name)));
        self.scopes.by_start.insert(name.start, named);
        self.scopes.in_region.entry((region, self.chunk.text(name))).or_insert(named);
    }

    fn define_all(&mut self) {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let value_names = &ir.written.value_names;
        for op in chunk.module.map(|module| ir.pre_order(module)).unwrap_or_default() {
            for (&result, region) in ir.results(op).iter().zip(ir.parent_region(op).into_iter().cycle()) {
                self.define(value_names[result], region, Target::Value(result, region));
            }
            for &region in ir.regions(op) {
                for block in ir.blocks(region) {
                    self.define(ir.written.block_labels[block], region, Target::Block(block));
                    for &argument in ir.arguments(block) {
                        self.define(value_names[argument], region, Target::Value(argument, region));
                    }
                }
            }
            if let Some(name) = chunk.symbol_name(op) {
                let named = self.add(Target::Symbol(op), None);
                self.scopes.of_op.insert(op, named);
                self.scopes.in_table.entry((ir.parent_op(op), name)).or_insert(named);
            }
        }
        for &(value, op) in &chunk.misfit_names {
            if let Some(region) = ir.parent_region(op) {
                self.define(value_names[value], region, Target::Value(value, region));
            }
        }
    }

    fn read_mentions(&mut self) {
        let chunk = self.chunk;
        let start = Token { kind: TokenKind::End, span: Span::at(chunk.span.start) };
        let (mut before, mut open_alias) = ([start; 2], None::<u32>);
        for token in chunk.tokens(chunk.span) {
            let (span, op) = (token.span, || chunk.op_at(token.span.start));
            let named = match token.kind {
                TokenKind::Value | TokenKind::Block => Some(self.local(span, op())),
                TokenKind::Symbol => self.symbol(span, op(), before.iter().all(|&each| is_punctuation(each, ":"))),
                TokenKind::String if is_punctuation(before[1], "=") && is_symbol_key(chunk.text(before[0].span)) => {
                    op().and_then(|op| self.symbol_definition(span, op))
                }
                TokenKind::Hash if before[1].kind == TokenKind::Value && is_number(chunk.text(span)) => None,
                TokenKind::Hash | TokenKind::Bang => self.alias(span),
                _ => None,
            };
            let is_top_level = |at| chunk.op_at(at).is_none();
            if matches!(token.kind, TokenKind::Hash | TokenKind::Bang) && self.scopes.by_start.contains_key(&span.start)
            {
                open_alias = named;
            } else if let Some(alias) = open_alias {
                open_alias = open_alias.filter(|_| token.kind != TokenKind::MetadataStart && is_top_level(span.start));
                if let (Some(_), Target::Alias(body)) = (open_alias, &mut self.names.named[alias as usize].target) {
                    *body = body.to(span);
                }
            }
            self.names.mentions.extend(named.map(|named| Mention { span, named, op: op() }));
            before = [before[1], token];
        }
    }

    /// A value or a block.
    fn local(&mut self, span: Span, op: Option<Op>) -> u32 {
        let (chunk, ir, scopes) = (self.chunk, &self.chunk.ir, &self.scopes);
        let (name, op) = (chunk.text(span), op.or(chunk.module));
        let in_region = |region: Region| scopes.in_region.get(&(region, name)).copied();
        let as_operand = |&operand: &Value| {
            let definition = ir.written.value_names[operand].filter(|&each| chunk.text(each) == name)?;
            scopes.by_start.get(&definition.start).copied()
        };
        let find = |op: Op| {
            let reach = if name.starts_with('^') { 1 } else { usize::MAX };
            (ir.ancestors(op).take(reach).find_map(|outer| in_region(ir.parent_region(outer)?)))
                .or_else(|| ir.operands(op).iter().take(MOST_OPERANDS_SEARCHED).find_map(as_operand))
                // The text of an unknown op may name an argument of its region twice.
                .or_else(|| {
                    ir.regions(op).iter().take(MOST_OPERANDS_SEARCHED).find_map(|&region| {
                        let named = in_region(region)?;
                        let definition = self.names.named[named as usize].definition?;
                        (chunk.op_at(definition.start) == Some(op) && name.starts_with('%')).then_some(named)
                    })
                })
        };
        scopes.by_start.get(&span.start).copied().or_else(|| find(op?)).unwrap_or_else(|| {
            let function = op.and_then(|op| ir.ancestors(op).find(|&each| chunk.symbol_name(each).is_some()));
            self.undefined(function, span)
        })
    }

    fn undefined(&mut self, scope: Option<Op>, span: Span) -> u32 {
        let key = (scope, self.chunk.text(span));
        let named = self.scopes.undefined.get(&key).copied().unwrap_or_else(|| self.add(Target::Undefined, None));
        *self.scopes.undefined.entry(key).or_insert(named)
    }

    fn symbol(&mut self, span: Span, op: Option<Op>, is_nested: bool) -> Option<u32> {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let (name, previous) = (symbol_name(ir, chunk.text(span))?, self.names.mentions.last().copied());
        if let Some(op) = op.filter(|&op| !chunk.text(ir.loc(op).span).starts_with('"')) {
            if let Some(defined) = self.symbol_definition(span, op) {
                return Some(defined);
            }
            // Some syntax writes a plain string as if it were a symbol, right after the op's name.
            let is_string = |(key, attr)| key != "sym_name" && ir.as_name(attr) == Some(name);
            if ir.inherent_attrs(op).any(is_string) && chunk.token_after(chunk.name_span(op).end).span == span {
                return None;
            }
        }
        let in_table = |table: Op| self.scopes.in_table.get(&(Some(table), name)).copied();
        let found = match previous.filter(|_| is_nested).map(|outer| self.names.of(outer).target) {
            Some(Target::Symbol(table)) => in_table(table),
            Some(_) => None,
            // An unknown op may be a table too, so each op up to the first known table is tried.
            None => ir.ancestors(op.or(chunk.module)?).find_map(|outer| match in_table(outer) {
                None if !ir.has_trait(outer, Trait::SymbolTable) => None,
                found => Some(found),
            })?,
        };
        Some(found.unwrap_or_else(|| self.undefined(None, span)))
    }

    fn symbol_definition(&mut self, span: Span, op: Op) -> Option<u32> {
        let (ir, index) = (&self.chunk.ir, *self.scopes.of_op.get(&op)?);
        let definition = &mut self.names.named[index as usize].definition;
        (definition.is_none() && symbol_name(ir, self.chunk.text(span)) == ir.symbol_name(op)).then(|| {
            *definition = Some(span);
            index
        })
    }

    /// A location's alias may be used before its definition, so a definition adopts the earlier mentions.
    fn alias(&mut self, span: Span) -> Option<u32> {
        let (chunk, name) = (self.chunk, self.chunk.text(span));
        let next = chunk.token_after(span.end);
        if name.contains('.') || is_punctuation(next, "<") && next.span.start == span.end {
            return None;
        }
        let is_definition = is_punctuation(next, "=") && chunk.op_at(span.start).is_none();
        let is_free = |&known: &u32| !is_definition || self.names.named[known as usize].definition.is_none();
        let known = self.scopes.aliases.get(name).copied().filter(is_free);
        let named = known.unwrap_or_else(|| self.add(Target::Undefined, None));
        self.scopes.aliases.entry(name).or_insert(named);
        if is_definition {
            let body = Span::at(chunk.token_after(next.span.end).span.start);
            self.names.named[named as usize] = Named { target: Target::Alias(body), definition: Some(span) };
            self.scopes.by_start.insert(span.start, named);
        }
        Some(named)
    }
}

fn is_symbol_key(key: &str) -> bool {
    key.trim_matches('"') == "sym_name"
}

/// `#1`
fn is_number(hash: &str) -> bool {
    hash[1..].bytes().all(|byte| byte.is_ascii_digit())
}

/// Of `@name`, `@"name"` or `"name"`.
pub(crate) fn symbol_name(cx: &Context, written: &str) -> Option<Name> {
    match written.strip_prefix('@').unwrap_or(written) {
        quoted if quoted.starts_with('"') => cx.as_name(read_attr(cx, quoted)?),
        bare => Some(cx.name(bare)),
    }
}
