//! All that could stand in each kind of place.

use irlab_ir::schema::*;
use irlab_ir::*;
use irlab_protocol::navigation::{Choice, ChoiceKind};
use irlab_verify::Dominance;

use super::Matches;
use super::situation::{Situation, Wanted};
use crate::snippet::Syntax;
use crate::{Chunk, Target, clip, op_names};

const SCALARS: [&str; 15] =
    ["i32", "i64", "i1", "i8", "i16", "index", "f32", "f64", "f16", "bf16", "ui8", "ui16", "ui32", "ui64", "si32"];
const CONTAINERS: [(&str, &str); 5] = [
    ("tensor", "tensor<${shape}x${element}>"),
    ("memref", "memref<${shape}x${element}>"),
    ("vector", "vector<${shape}x${element}>"),
    ("complex", "complex<${element}>"),
    ("tuple", "tuple<${types}>"),
];
const DETAIL_CHARS: usize = 70;

pub fn offer<'a, 'c>(chunk: &'a Chunk<'c>, situation: &'a Situation<'c>, found: &mut Matches<'a>) {
    let mut offerer = Offerer { chunk, situation, found };
    match situation.wanted {
        Wanted::Op { has_results, is_quoted } => offerer.ops(has_results, is_quoted),
        Wanted::Name('%') => offerer.values(),
        Wanted::Name(sigil) => offerer.names(sigil),
        Wanted::Type => offerer.types(),
        Wanted::Element => SCALARS.iter().for_each(|name| offerer.plain(ChoiceKind::Type, name, "")),
        Wanted::Key => offerer.keys(),
        Wanted::Value(key) => offerer.attr_values(key),
        Wanted::Keyword(previous) => offerer.keywords(previous),
    }
}

struct Offerer<'f, 'a, 'c> {
    chunk: &'a Chunk<'c>,
    situation: &'a Situation<'c>,
    found: &'f mut Matches<'a>,
}

impl<'c> Offerer<'_, '_, 'c> {
    fn plain(&mut self, kind: ChoiceKind, label: &str, detail: &str) {
        self.expanding(kind, label, detail, None);
    }

    fn expanding(&mut self, kind: ChoiceKind, label: &str, detail: &str, snippet: Option<String>) {
        let choice = Choice { label: label.into(), kind, detail: clip(detail, DETAIL_CHARS), snippet };
        self.found.add(label, || choice);
    }

    /// Those of the dialects that the program already uses come first.
    fn ops(&mut self, has_results: bool, is_quoted: bool) {
        let (chunk, cx, word) = (self.chunk, self.chunk.ir.cx, self.situation.word);
        let is_being_typed = |op: Op| chunk.line(chunk.ir.loc(op).span.start) == chunk.line(word.start);
        let parent = self.situation.op.and_then(|op| chunk.ir.ancestors(op).find(|&op| !is_being_typed(op)));
        let default = format!("{}.", chunk.default_dialect(parent));
        let used: HashSet<_> =
            chunk.ops.iter().filter(|&&op| !is_being_typed(op)).map(|&op| chunk.ir.info(op).dialect_name()).collect();
        // The rest of an op that is being changed stays.
        let is_alone = chunk.tokens(Span { start: word.end, ..chunk.line(word.end) }).next().is_none();
        let mut names = op_names(cx);
        names.order_by_key(|name| name.split_once('.').is_none_or(|(dialect, _)| !used.contains(dialect)));
        for name in names {
            let short = name
                .strip_prefix(&default)
                .filter(|short| !is_quoted && !short.contains('.') && !self.found.typed.contains('.'));
            let label = if is_quoted { format!("\"{name}\"") } else { short.unwrap_or(&name).to_string() };
            self.found.add(&label.clone(), move || {
                let info = cx.op_info(&name);
                let syntax = Syntax::of(cx, info, is_quoted);
                let example = syntax.example(&name);
                let detail = example.split_once(&name).map_or("", |(_, rest)| rest.trim_start_matches(['"', ' ']));
                let snippet = is_alone.then(|| syntax.snippet(info, &label, !has_results));
                Choice { kind: ChoiceKind::Op, detail: clip(detail, DETAIL_CHARS), snippet, label }
            });
        }
    }

    /// Those that the op may use, the nearest first.
    fn values(&mut self) {
        let (chunk, ir, mut dominance) = (self.chunk, &self.chunk.ir, Dominance::default());
        let Some(op) = self.situation.op else { return };
        for outer in ir.ancestors(op) {
            let blocks = ir.parent_region(outer).into_iter().flat_map(|region| ir.blocks(region));
            let defined = |block| ir.arguments(block).iter().chain(ir.ops(block).flat_map(|each| ir.results(each)));
            let mut values: Vec<_> = blocks.flat_map(defined).copied().collect();
            values.retain(|&value| ir.defining_op(value) != Some(outer) && dominance.value_dominates(ir, value, op));
            values.order_by_key(|&value| self.situation.word.start.wrapping_sub(ir.definition_span(value).start));
            for (value, label) in values.into_iter().filter_map(|value| Some((value, chunk.value_name(value)?))) {
                self.found.add(&label.clone(), move || {
                    let ty = Some(ir.type_of(value)).filter(|&ty| ty != Type::UNKNOWN);
                    let detail = ty.map(|ty| clip(&ir.show(ty).to_string(), DETAIL_CHARS)).unwrap_or_default();
                    Choice { label, kind: ChoiceKind::Value, detail, snippet: None }
                });
            }
            if ir.parent_op(outer).is_some_and(|parent| ir.has_trait(parent, Trait::IsolatedFromAbove)) {
                break;
            }
        }
    }

    fn names(&mut self, sigil: char) {
        let (chunk, ir, op) = (self.chunk, &self.chunk.ir, self.situation.op);
        let around: Vec<_> = op.into_iter().flat_map(|op| ir.ancestors(op)).collect();
        let table = around.iter().copied().find(|&outer| ir.has_trait(outer, Trait::SymbolTable)).or(chunk.module);
        let alias_kind = if sigil == '!' { ChoiceKind::Type } else { ChoiceKind::Attribute };
        for named in &chunk.names().named {
            let label = named.definition.filter(|&name| name != self.situation.word).map(|name| chunk.spelling(name));
            let Some(label) = label.filter(|label| label.starts_with(sigil)) else { continue };
            match named.target {
                Target::Block(block) if ir.block_region(block) == op.and_then(|op| ir.parent_region(op)) => {
                    let types: Vec<_> =
                        ir.arguments(block).iter().map(|&each| ir.show(ir.type_of(each)).to_string()).collect();
                    self.plain(ChoiceKind::Block, &label, &types.join(", "));
                }
                Target::Symbol(symbol) if ir.parent_op(symbol) == table => {
                    self.plain(ChoiceKind::Symbol, &label, &chunk.symbol_detail(symbol));
                }
                Target::Alias(body) => self.plain(alias_kind, &label, chunk.text(body)),
                _ => {}
            }
        }
        for dialect in likely_dialects(ir) {
            for custom in dialect.schema().customs.iter().filter(|custom| custom.sigil() == sigil) {
                let params: Vec<_> = custom.params.iter().map(|param| param.slot.name.as_str()).collect();
                self.plain(alias_kind, &format!("{sigil}{}", custom.name), &params.join(", "));
            }
            for schema in dialect.schema().enums.iter().filter(|_| sigil == '#') {
                let EnumStorage::Attribute(EnumAttrSyntax { mnemonic, bracketed, .. }) = &schema.storage else {
                    continue;
                };
                let (name, cases) = (dialect.name(), schema.case_list());
                let label = if *bracketed { format!("#{name}.{mnemonic}") } else { format!("#{name}<{mnemonic}") };
                let snippet = format!("{label}{}${{}}>", if *bracketed { "<" } else { " " });
                self.expanding(alias_kind, &label, &cases, Some(snippet));
            }
        }
    }

    /// Those of the nearest values come first.
    fn types(&mut self) {
        const MOST_USED_TYPES: usize = 300;
        let (ir, at) = (&self.chunk.ir, self.situation.word.start);
        let earlier = ir
            .all_values()
            .iter()
            .rev()
            .filter(|&&value| ir.written.value_names[value].is_some_and(|name| name.start < at));
        let mut seen = HashSet::new();
        let used = earlier.map(|&value| ir.type_of(value)).filter(|&ty| ty != Type::UNKNOWN && seen.insert(ty));
        let used: Vec<_> = used.take(MOST_USED_TYPES).map(|ty| ir.show(ty).to_string()).collect();
        used.iter()
            .filter(|text| text.len() <= 2 * DETAIL_CHARS)
            .for_each(|text| self.plain(ChoiceKind::Type, text, ""));
        for name in SCALARS.into_iter().filter(|name| !used.iter().any(|text| text == name)) {
            self.plain(ChoiceKind::Type, name, "");
        }
        for (name, snippet) in CONTAINERS {
            self.expanding(ChoiceKind::Type, name, "<…>", Some(snippet.into()));
        }
    }

    fn attrs(&self) -> &'c [AttrSlot] {
        let (chunk, ir) = (self.chunk, &self.chunk.ir);
        let named = |op| &chunk.op_named(chunk.text(chunk.name_span(op)), ir.parent_op(op)).schema;
        let schema = self.situation.op.and_then(|op| ir.info(op).schema.as_ref().or_else(|| named(op).as_ref()));
        schema.map_or(&[], |schema| &schema.attrs)
    }

    fn keys(&mut self) {
        let written: HashSet<_> = self.situation.before.iter().map(|token| self.chunk.text(token.span)).collect();
        for slot in self.attrs().iter().filter(|slot| !written.contains(slot.name.as_str())) {
            let is_flag = matches!(slot.constraint.test.base(), AttrTest::Class(AttrClass::Unit));
            let snippet = (!is_flag).then(|| format!("{} = ${{}}", slot.name));
            self.expanding(ChoiceKind::Attribute, &slot.name, &slot.constraint.summary, snippet);
        }
    }

    fn attr_values(&mut self, key: &str) {
        let cx = self.chunk.ir.cx;
        match self.attrs().iter().find(|slot| slot.name == key).map(|slot| slot.constraint.test.base()) {
            Some(AttrTest::Enum(named)) => {
                for (case, value) in &cx.enum_schema(named.id(cx)).cases {
                    match cx.show(cx.enum_attr(named.id(cx), *value)).to_string() {
                        whole if whole.starts_with('#') => self.plain(ChoiceKind::Keyword, &whole, ""),
                        number => self.expanding(ChoiceKind::Keyword, case, &number.clone(), Some(number)),
                    }
                }
            }
            Some(AttrTest::OneOfStrings(cases)) => {
                cases.iter().for_each(|case| self.plain(ChoiceKind::Keyword, &format!("\"{case}\""), ""))
            }
            Some(AttrTest::Class(AttrClass::Bool)) => {
                ["true", "false"].iter().for_each(|case| self.plain(ChoiceKind::Keyword, case, ""))
            }
            _ if self.found.typed.starts_with('#') => self.names('#'),
            _ => {}
        }
    }

    /// The cases of the enum that the word before names, or else of the op's enums that are written as bare words.
    fn keywords(&mut self, previous: &str) {
        let cx = self.chunk.ir.cx;
        let is_named = |schema: &&EnumSchema| matches!(&schema.storage, EnumStorage::Attribute(syntax) if previous.rsplit('.').next() == Some(&syntax.mnemonic));
        let is_bare =
            |schema: &&EnumSchema| !matches!(&schema.storage, EnumStorage::Attribute(syntax) if syntax.bracketed);
        let own = self.attrs().iter().filter_map(|slot| match slot.constraint.test.base() {
            AttrTest::Enum(named) => Some(cx.enum_schema(named.id(cx))),
            _ => None,
        });
        let any = likely_dialects(&self.chunk.ir).flat_map(|dialect| &dialect.schema().enums);
        let enums =
            own.clone().chain(any).find(is_named).map_or_else(|| own.filter(is_bare).collect(), |named| vec![named]);
        for schema in enums {
            schema.cases.iter().for_each(|(case, _)| self.plain(ChoiceKind::Keyword, case, &schema.name));
        }
    }
}

/// Reading a dialect makes the page download it, so most count only once the text has their prefix.
fn likely_dialects<'c>(ir: &Ir<'c>) -> impl Iterator<Item = &'c Dialect> {
    let text = ir.source.text;
    ir.cx.dialects().filter(move |dialect| !dialect.is_replaceable || text.contains(&format!("{}.", dialect.name())))
}
