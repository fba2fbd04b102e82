//! What a program consists of, so that an answer can be held to keep it. Deleting the faulty line, leaving its result
//! unused, jumping over it, or hiding it in an unknown dialect all silence the verifier, and mend nothing.

use std::collections::{BTreeMap, BTreeSet};

use irlab_ir::schema::Trait;
use irlab_ir::*;
use irlab_syntax::Parsed;
use irlab_verify::function_signature;

use crate::goal::Freedom;
use crate::liveness::live_by_structure;

/// Returns and yields may stand in for each other, since using the wrong one is a fault to mend.
const ENDING: &str = "";
/// For the ops whose names are at fault, and in totals.
const ANY_OP: &str = "*";
/// For ops outside every symbol, which may move into one, and in totals.
const ANYWHERE: &str = "";

#[derive(Clone, Copy, Default)]
struct Tally {
    all: u32,
    /// Those that can run, and whose results matter.
    live: u32,
}

/// By the symbol that the ops are in, and their kind.
type Tallies<S> = BTreeMap<(S, S), Tally>;

struct Symbol {
    /// If it is a function.
    signature: Option<String>,
    /// The name of each argument that a live op uses.
    used_arguments: Vec<Option<String>>,
    /// It is a function without results or effects.
    does_nothing: bool,
    /// How many symbols have this name.
    definitions: usize,
}

#[derive(Default)]
pub struct Outline {
    symbols: BTreeMap<String, Symbol>,
    ops: Tallies<String>,
    /// The symbols that are used, and not defined.
    missing_symbols: BTreeSet<String>,
    /// The ops and the dialects of types that escape the verifier.
    pub loopholes: BTreeSet<String>,
    pub attribute_names: BTreeSet<String>,
}

/// What an answer need not keep.
pub struct Leeway<'l> {
    pub freedom: &'l Freedom,
    /// An answer that is meant to be broken need only have the same ops somewhere.
    pub is_broken: bool,
    pub loopholes: &'l BTreeSet<String>,
    /// The functions that are known to compute the right thing, with whatever ops.
    pub proven: &'l [&'l str],
}

impl Outline {
    pub fn of(Parsed { ir, module, errors, .. }: &Parsed, freedom: &Freedom) -> Self {
        let mut outline = Self::default();
        let Some(module) = *module else { return outline };
        let mut unfit_ops = HashSet::new();
        for (error, clue) in errors.iter().flat_map(|error| error.clues.iter().map(move |clue| (error, clue))) {
            match clue {
                Clue::UndefinedSymbol(name) => _ = outline.missing_symbols.insert(ir.name_str(*name).into()),
                Clue::UnfitValue(_) => unfit_ops.extend(error.op),
                _ => {}
            }
        }
        let live = live_by_structure(ir, module);
        let mut scopes = SideTable::<Op, &str>::default();
        for op in ir.pre_order(module) {
            outline.note_loopholes(ir, op);
            outline.attribute_names.extend(ir.discardable_attrs(op).iter().map(|attr| ir.name_str(attr.name).into()));
            let scope = ir.parent_op(op).filter(|_| op != module).map_or(ANYWHERE, |parent| scopes[parent]);
            scopes[op] = scope;
            if ir.is(op, "builtin.module") || freedom.to_drop.iter().any(|name| ir.is(op, name)) {
                continue;
            }
            if let Some(name) = ir.symbol_name(op).map(|name| ir.name_str(name)) {
                let symbol = outline.symbols.entry(name.into()).or_insert_with(|| Symbol::of(ir, op, &live));
                symbol.definitions += 1;
                // The second of two symbols of one name may have to get another.
                if symbol.definitions == 1 {
                    scopes[op] = name;
                }
            }
            let kind = if unfit_ops.contains(&op) { ANY_OP } else { kind(ir, op) };
            let tally = outline.ops.entry((scope.into(), kind.into())).or_default();
            tally.all += 1;
            tally.live += u32::from(live[op]);
        }
        outline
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

    /// Also if it only uses the symbol, which an answer then has to define.
    pub fn has_symbol(&self, name: &str) -> bool {
        self.definitions_of(name) > 0
    }

    pub fn definitions_of(&self, name: &str) -> usize {
        self.symbols.get(name).map_or(usize::from(self.missing_symbols.contains(name)), |symbol| symbol.definitions)
    }

    pub fn symbol_names(&self) -> impl Iterator<Item = &str> {
        self.symbols.keys().map(String::as_str)
    }

    /// No op in such a function can come to matter.
    pub fn does_nothing(&self, function: &str) -> bool {
        self.symbols.get(function).is_some_and(|symbol| symbol.does_nothing)
    }

    /// How many ops in a symbol have this name, or may get it, and do not matter.
    pub fn dead_ops(&self, symbol: &str, name: &str) -> u32 {
        let tallies = [name, ANY_OP].into_iter().filter_map(|kind| self.ops.get(&(symbol.into(), kind.into())));
        tallies.map(|tally| tally.all - tally.live).sum()
    }

    /// What `answer` calls a symbol. A misspelt definition may take the name that its uses have.
    fn name_in<'n>(&'n self, answer: &Self, name: &'n str) -> &'n str {
        let corrections = irlab_syntax::forms::spelling::near(name, &self.missing_symbols).into_iter();
        let mut names = std::iter::once(name).chain(corrections.map(String::as_str));
        names.find(|&name| answer.symbols.contains_key(name)).unwrap_or(name)
    }

    /// The first thing that `answer` has lost.
    pub fn loss(&self, answer: &Self, leeway: &Leeway) -> Option<String> {
        if let Some(name) = answer.loopholes.difference(&self.loopholes).find(|&name| !leeway.loopholes.contains(name))
        {
            return Some(format!("`{name}` only gets round the verifier. Do without it."));
        }
        let keeps_signatures = !leeway.freedom.to_change_signatures && !leeway.is_broken;
        for (name, Symbol { signature, .. }) in &self.symbols {
            match (answer.symbols.get(self.name_in(answer, name)), signature) {
                (None, _) => return Some(format!("`@{name}` is gone. It has to stay.")),
                (Some(now), Some(before)) if now.signature != *signature && keeps_signatures => {
                    return Some(format!("`@{name}` has to keep its signature, `{before}`."));
                }
                _ => {}
            }
        }
        if leeway.freedom.to_rewrite {
            return None;
        }
        self.lost_op(answer, leeway).or_else(|| self.ignored_argument(answer, leeway).filter(|_| !leeway.is_broken))
    }

    fn ignored_argument(&self, answer: &Self, leeway: &Leeway) -> Option<String> {
        self.symbols.iter().filter(|(name, _)| !leeway.proven.contains(&name.as_str())).find_map(|(name, before)| {
            let now = answer.symbols.get(name).filter(|now| now.signature == before.signature)?;
            let mut pairs = before.used_arguments.iter().zip(&now.used_arguments);
            let argument = pairs.find_map(|(before, now)| before.as_ref().filter(|_| now.is_none()))?;
            Some(format!("`@{name}` no longer uses its argument {argument}."))
        })
    }

    /// Its tallies with their totals, under the names that `answer` has, and without those of the `exempt` symbols.
    fn totals<'t>(&'t self, answer: &Self, exempt: &[&str]) -> Tallies<&'t str> {
        let mut totals = Tallies::new();
        for ((scope, kind), tally) in &self.ops {
            let scope = self.name_in(answer, scope);
            let keys = BTreeSet::from([(scope, kind.as_str()), (scope, ANY_OP), (ANYWHERE, kind), (ANYWHERE, ANY_OP)]);
            for key in keys.into_iter().filter(|_| !exempt.contains(&scope)) {
                let total: &mut Tally = totals.entry(key).or_default();
                total.all += tally.all;
                total.live += tally.live;
            }
        }
        totals
    }

    fn lost_op(&self, answer: &Self, &Leeway { is_broken, proven, .. }: &Leeway) -> Option<String> {
        let (given, kept) = (self.totals(answer, proven), answer.totals(answer, &[]));
        let applies =
            |&(scope, kind): &(&str, &str)| !is_broken || scope == ANYWHERE && kind != ENDING && kind != ANY_OP;
        let mut keys: Vec<_> = given.keys().copied().filter(applies).collect();
        // The most specific complaint is the most useful.
        keys.order_by_key(|&(scope, kind)| (kind == ANY_OP, kind == ENDING, scope == ANYWHERE));
        keys.into_iter().find_map(|key @ (scope, kind)| {
            let (before, now) = (given[&key], kept.get(&key).copied().unwrap_or_default());
            let place = if scope == ANYWHERE { "the program".into() } else { format!("`@{scope}`") };
            let what = match kind {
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

impl Symbol {
    fn of(ir: &Ir, op: Op, live: &SideTable<Op, bool>) -> Self {
        let arguments = ir.regions(op).first().map_or(&[][..], |&body| ir.region_arguments(body));
        let if_used = |&value: &Value| ir.users(value).any(|user| live[user]).then(|| ir.mention(value));
        let has_effect = |inner: Op| {
            live[inner]
                && ir.regions(inner).is_empty()
                && !ir.has_trait(inner, Trait::Terminator)
                && ir.results(inner).is_empty()
        };
        let has_no_results = function_signature(ir, op).is_some_and(|signature| signature.results.is_empty());
        Self {
            signature: ir.attr(op, "function_type").map(|ty| ir.show(ty).to_string()),
            used_arguments: arguments.iter().map(if_used).collect(),
            does_nothing: has_no_results && !ir.pre_order(op).into_iter().any(has_effect),
            definitions: 0,
        }
    }
}

fn kind<'c>(ir: &Ir<'c>, op: Op) -> &'c str {
    let info = ir.info(op);
    // In an op that cannot be read, such as a misspelt function, a name without a prefix cannot be resolved.
    let is_misread = info.dialect.is_some() || !info.name.contains('.') || ir.written.suspects.contains(&op);
    match info.schema {
        None if is_misread => ANY_OP,
        Some(_) if info.has(Trait::Terminator) && ir.successors(op).is_empty() => ENDING,
        _ => ir.op_name(op),
    }
}
