//! What a program consists of, so that an answer can be held to keep it. Deleting the faulty line, leaving its result
//! unused, jumping over it, or hiding it in an unknown dialect all silence the verifier, and mend nothing.

use std::collections::{BTreeMap, BTreeSet};

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::Parsed;

use crate::goal::Freedom;

/// Returns and yields may stand in for each other, since using the wrong one is a fault to mend.
const ENDING: &str = "";
/// For the ops whose names could not be read, and in totals.
const ANY_OP: &str = "*";
/// For ops outside every symbol, which may move into one, and in totals.
const ANYWHERE: &str = "";

#[derive(Clone, Copy, Default)]
struct Tally {
    all: u32,
    /// Those that can run, and whose results matter.
    live: u32,
}

struct Symbol {
    /// If it is a function.
    signature: Option<String>,
    /// The name of each argument that a live op uses.
    used_arguments: Vec<Option<String>>,
}

#[derive(Default)]
pub struct Outline {
    symbols: BTreeMap<String, Symbol>,
    /// By the symbol that they are in, and their name.
    ops: BTreeMap<(String, String), Tally>,
    /// The ops and the dialects of types that escape the verifier.
    pub loopholes: BTreeSet<String>,
    pub attribute_names: BTreeSet<String>,
}

impl Outline {
    pub fn of(Parsed { ir, module, .. }: &Parsed, freedom: &Freedom) -> Self {
        let mut outline = Self::default();
        let Some(module) = *module else { return outline };
        let live = live_ops(ir, module);
        let mut scopes = SideTable::<Op, &str>::default();
        for op in ir.pre_order(module) {
            outline.note_loopholes(ir, op);
            outline.attribute_names.extend(ir.discardable_attrs(op).iter().map(|attr| ir.name_str(attr.name).into()));
            let scope = ir.parent_op(op).filter(|_| op != module).map_or(ANYWHERE, |parent| scopes[parent]);
            scopes[op] = scope;
            if ir.is(op, "builtin.module") || freedom.to_drop.iter().any(|name| ir.is(op, name)) {
                continue;
            }
            // The second of two symbols of one name has to get another.
            let symbol = ir.symbol_name(op).map(|name| ir.name_str(name));
            if let Some(name) = symbol.filter(|&name| !outline.symbols.contains_key(name)) {
                let signature = ir.attr(op, "function_type").map(|ty| ir.show(ty).to_string());
                let arguments = ir.regions(op).first().map_or(&[][..], |&body| ir.region_arguments(body));
                let if_used = |&value: &Value| ir.users(value).any(|user| live[user]).then(|| ir.mention(value));
                let used_arguments = arguments.iter().map(if_used).collect();
                outline.symbols.insert(name.into(), Symbol { signature, used_arguments });
                scopes[op] = name;
            }
            outline.count(scope, kind(ir, op), live[op]);
        }
        outline
    }

    fn count(&mut self, scope: &str, kind: &str, is_live: bool) {
        let keys = BTreeSet::from([(scope, kind), (scope, ANY_OP), (ANYWHERE, kind), (ANYWHERE, ANY_OP)]);
        for (scope, kind) in keys {
            let tally = self.ops.entry((scope.into(), kind.into())).or_default();
            tally.all += 1;
            tally.live += u32::from(is_live);
        }
    }

    fn note_loopholes(&mut self, ir: &Ir, op: Op) {
        let is_unknown = ir.info(op).schema.is_none() && !ir.written.suspects.contains(&op);
        if is_unknown || ir.is(op, "builtin.unrealized_conversion_cast") {
            self.loopholes.insert(ir.op_name(op).into());
        }
        for &value in ir.operands(op).iter().chain(ir.results(op)) {
            if let TypeKind::Opaque(opaque) = ir.type_kind(ir.element_type(ir.type_of(value)))
                && ir.dialect_named(ir.name_str(opaque.dialect)).is_none()
            {
                self.loopholes.insert(format!("!{}", ir.name_str(opaque.dialect)));
            }
        }
    }

    pub fn has_symbols(&self) -> bool {
        !self.symbols.is_empty()
    }

    pub fn has_symbol(&self, name: &str) -> bool {
        self.symbols.contains_key(name)
    }

    /// The first thing that `answer` has lost. One that is meant to be broken need only have the same ops somewhere.
    pub fn loss(&self, answer: &Self, freedom: &Freedom, is_broken: bool) -> Option<String> {
        if let Some(name) = answer.loopholes.difference(&self.loopholes).next() {
            return Some(format!("`{name}` only gets round the verifier. Do without it."));
        }
        for (name, Symbol { signature, .. }) in &self.symbols {
            match (answer.symbols.get(name), signature) {
                (None, _) => return Some(format!("`@{name}` is gone. It has to stay.")),
                (Some(now), Some(before))
                    if now.signature != *signature && !freedom.to_change_signatures && !is_broken =>
                {
                    return Some(format!("`@{name}` has to keep its signature, `{before}`."));
                }
                _ => {}
            }
        }
        match (freedom.to_rewrite, is_broken) {
            (true, _) => None,
            (false, true) => self.lost_op(answer, true),
            (false, false) => self.lost_op(answer, false).or_else(|| self.ignored_argument(answer)),
        }
    }

    fn ignored_argument(&self, answer: &Self) -> Option<String> {
        self.symbols.iter().find_map(|(name, before)| {
            let now = answer.symbols.get(name).filter(|now| now.signature == before.signature)?;
            let mut pairs = before.used_arguments.iter().zip(&now.used_arguments);
            let argument = pairs.find_map(|(before, now)| before.as_ref().filter(|_| now.is_none()))?;
            Some(format!("`@{name}` no longer uses its argument {argument}."))
        })
    }

    fn lost_op(&self, answer: &Self, is_broken: bool) -> Option<String> {
        let applies =
            |(scope, kind): &&(String, String)| !is_broken || scope == ANYWHERE && kind != ENDING && kind != ANY_OP;
        let mut keys: Vec<_> = self.ops.keys().filter(applies).collect();
        // The most specific complaint is the most useful.
        keys.order_by_key(|(scope, kind)| (kind == ANY_OP, kind == ENDING, scope == ANYWHERE));
        keys.into_iter().find_map(|key| {
            let (before, now) = (self.ops[key], answer.ops.get(key).copied().unwrap_or_default());
            let place = if key.0 == ANYWHERE { "the program".into() } else { format!("`@{}`", key.0) };
            let what = match key.1.as_str() {
                ANY_OP => "An op".into(),
                ENDING => "A terminator".into(),
                name => format!("An op `{name}`"),
            };
            if now.all < before.all {
                Some(format!("{what} is gone from {place}. Deleting code does not count."))
            } else if now.live < before.live && !is_broken {
                Some(format!(
                    "{what} in {place} no longer matters: nothing uses its result, or control never gets there."
                ))
            } else {
                None
            }
        })
    }
}

fn kind<'c>(ir: &Ir<'c>, op: Op) -> &'c str {
    let info = ir.info(op);
    match info.schema {
        None if info.dialect.is_some() || ir.written.suspects.contains(&op) => ANY_OP,
        Some(_) if info.has(Trait::Terminator) && ir.successors(op).is_empty() => ENDING,
        _ => ir.op_name(op),
    }
}

/// It asks no hook about effects, as the program may be invalid: an op with results matters if one of them does.
fn live_ops(ir: &Ir, module: Op) -> SideTable<Op, bool> {
    let (mut live, mut reached) = (SideTable::<Op, bool>::default(), SideTable::<Block, bool>::default());
    let (mut ops, mut blocks) = (vec![module], Vec::new());
    while let Some(op) = ops.pop() {
        if std::mem::replace(&mut live[op], true) {
            continue;
        }
        ops.extend(ir.operands(op).iter().filter_map(|&value| ir.defining_op(value)));
        blocks.extend(ir.regions(op).iter().filter_map(|&region| ir.entry_block(region)));
        blocks.extend(ir.successors(op));
        for block in blocks.drain(..).filter(|&block| !std::mem::replace(&mut reached[block], true)) {
            ops.extend(ir.ops(block).filter(|&op| ir.results(op).is_empty() || ir.has_trait(op, Trait::Terminator)));
        }
    }
    live
}
