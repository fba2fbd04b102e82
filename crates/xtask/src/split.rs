//! Splits the worker's wasm, so that the first result does not wait for code that it does not run.
//!
//! The base is a whole module. In it, a function of a later part only says which part it is in. The page then starts
//! a new worker, whose `loader.js` puts that part's functions back. So a poor split costs time, and never an answer.

use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use wasmparser::{ElementItems, ExternalKind, KnownCustom, Name, Operator, Parser, Payload, TypeRef};

/// Each part, and words that the names of its functions have. A last part has all that is left.
const PARTS: [(&str, &[&str]); 4] = [
    ("tensorflow", &["irlab_dialects_tensorflow"]),
    ("stablehlo", &["irlab_dialects_stablehlo"]),
    ("memory", &["irlab_dialects_memory"]),
    (
        "extras",
        &[
            "irlab_passes::transforms::inline",
            "irlab_passes::transforms::sccp",
            "irlab_passes::transforms::reconcile_casts",
            "irlab_dialects_core::scf::lowering",
            "irlab_dialects_core::scf::patterns::forall",
            "irlab_dialects_core::scf::patterns::parallel",
            "irlab_verify::checks::own_rules",
            "irlab::user_dialect::compile",
            "irlab_opdef::",
            "irlab_extract::",
            "regex_lite::",
        ],
    ),
];

/// No run calls these.
const TOOLS: [&str; 7] = [
    "irlab::paste",
    "irlab_worker::later",
    "irlab_worker::navigation",
    "irlab::timeline",
    "irlab::trials",
    "irlab_explain::fixes",
    "irlab_explain::pictures",
];
/// A function that only a pointer leads to is not for a run if its name has any other of irlab's crates.
const RUN_CRATES: [&str; 10] =
    ["web_model", "ir::", "syntax", "verify", "passes", "dialects", "protocol", "explain", "opdef", "worker"];

/// The worker's function that asks for a part.
const NEED: &str = "need_part";
/// Such a function is hardly larger than its stub, and may be shared by accident.
const TINY_BYTES: usize = 24;
const TWIN_BYTES: usize = 400;
const CODE_SECTION: u8 = 10;

#[derive(Default)]
struct Function {
    name: String,
    /// With its size. Empty for an import.
    body: Range<usize>,
    callees: Vec<usize>,
}

#[derive(Default)]
struct Module {
    functions: Vec<Function>,
    imports: usize,
    /// What JavaScript or a pointer can call.
    roots: Vec<usize>,
    need: Option<usize>,
    code: Range<usize>,
    /// Where the last section ends that is not a custom one.
    end: usize,
}

impl Function {
    /// The parts of its name that say whose it is. Identical copies of generic code are merged under the name of any,
    /// so type arguments count only in a function that is too large to be likely to have a twin.
    fn owners(&self) -> &str {
        let name = self.name.trim_start_matches('<');
        if self.body.len() > TWIN_BYTES { name } else { name.split('<').next().unwrap_or(name) }
    }

    fn is_among(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.owners().contains(word))
    }

    fn is_for_runs(&self) -> bool {
        let is_run_crate = |rest: &str| RUN_CRATES.iter().any(|name| rest.starts_with(name));
        self.owners().split("irlab_").skip(1).all(is_run_crate)
    }

    fn part(&self) -> Option<usize> {
        PARTS.iter().position(|(_, words)| self.is_among(words))
    }
}

impl Module {
    /// Marks all that calls lead to from `pending`, as long as `follows` agrees.
    fn reach(&self, mut pending: Vec<usize>, follows: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.functions.len()];
        while let Some(index) = pending.pop() {
            if follows(index)
                && !self.functions[index].is_among(&TOOLS)
                && !std::mem::replace(&mut reached[index], true)
            {
                pending.extend(&self.functions[index].callees);
            }
        }
        reached
    }

    /// For each function, the parts that have it: none if it is in the base.
    fn plan(&self) -> Vec<Vec<usize>> {
        let (functions, all) = (&self.functions, 0..self.functions.len());
        let roots = self.roots.iter().copied().filter(|&root| functions[root].is_for_runs());
        let for_runs = self.reach(roots.clone().collect(), |_| true);
        let base = self.reach(roots.collect(), |index| functions[index].part().is_none());
        let part = |part| {
            let own = all.clone().filter(|&index| for_runs[index] && functions[index].part() == Some(part));
            self.reach(own.collect(), |index| !base[index])
        };
        let parts: Vec<_> = (0..PARTS.len()).map(part).collect();
        let holders = |index: usize| match () {
            () if base[index] || functions[index].body.len() <= TINY_BYTES => Vec::new(),
            () if !for_runs[index] => vec![PARTS.len()],
            () => (0..PARTS.len()).filter(|&part| parts[part][index]).collect(),
        };
        all.clone().map(holders).collect()
    }
}

/// A part's file has, for each function, its place in the code section and then its body with its size.
pub fn split_worker(site: &Path) -> Result<()> {
    let (base_file, loader) = (site.join("irlab-worker_bg.wasm"), site.join("loader.js"));
    let wasm = fs::read(&base_file)?;
    let module = read(&wasm)?;
    let need = module.need.context("the worker cannot ask for a part")?;
    let (mut code, mut parts) = (number(module.functions.len() - module.imports), vec![Vec::new(); PARTS.len() + 1]);
    for (place, (function, holders)) in module.functions.iter().zip(module.plan()).skip(module.imports).enumerate() {
        let body = &wasm[function.body.clone()];
        holders.iter().for_each(|&part| parts[part].extend([&number(place), body].concat()));
        let asked = function.part().filter(|part| holders.contains(part)).or(holders.last().copied());
        code.extend(asked.map_or_else(|| body.to_vec(), |part| stub(part, need)));
    }
    let (before, after) = (&wasm[..module.code.start], &wasm[module.code.end..module.end]);
    fs::write(base_file, [before, &[CODE_SECTION], &number(code.len()), &code, after].concat())?;
    let files: Vec<_> =
        PARTS.iter().map(|(name, _)| *name).chain(["tools"]).map(|name| format!("{name}.part.wasm")).collect();
    files.iter().zip(parts).try_for_each(|(file, bytes)| fs::write(site.join(file), bytes))?;
    Ok(fs::write(&loader, fs::read_to_string(&loader)?.replace("PARTS = []", &format!("PARTS = {files:?}")))?)
}

fn stub(part: usize, need: usize) -> Vec<u8> {
    let (no_locals, constant, call, unreachable, end) = (0, 0x41, 0x10, 0, 0x0b);
    let body = [&[no_locals, constant, part as u8, call][..], &number(need), &[unreachable, end]].concat();
    [number(body.len()), body].concat()
}

fn number(value: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    leb128::write::unsigned(&mut bytes, value as u64).expect("a vector has room");
    bytes
}

/// Without the hash in brackets that follows each crate's name.
fn plain(name: &str) -> String {
    let hashless = |piece: &str| {
        piece
            .split_once("]::")
            .filter(|(hash, _)| hash.len() <= 16)
            .map_or(format!("[{piece}"), |(_, rest)| format!("::{rest}"))
    };
    name.split('[').map(hashless).collect()
}

fn read(wasm: &[u8]) -> Result<Module> {
    let (mut module, mut body_start) = (Module::default(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let (payload, previous_end) = (payload?, module.end);
        module.end = payload.as_section().filter(|&(id, _)| id != 0).map_or(module.end, |(_, range)| range.end);
        match payload {
            Payload::ImportSection(imports) => {
                module.imports = imports.into_iter().flatten().filter(|it| matches!(it.ty, TypeRef::Func(_))).count();
                module.functions.resize_with(module.imports, Function::default);
            }
            Payload::ExportSection(exports) => {
                for export in exports.into_iter().flatten().filter(|export| export.kind == ExternalKind::Func) {
                    module.roots.push(export.index as usize);
                    module.need = module.need.or((export.name == NEED).then_some(export.index as usize));
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    if let ElementItems::Functions(indices) = element?.items {
                        module.roots.extend(indices.into_iter().flatten().map(|index| index as usize));
                    }
                }
            }
            Payload::CodeSectionStart { range, size, .. } => {
                (module.code, body_start) = (previous_end..range.end, range.end - size as usize);
            }
            Payload::CodeSectionEntry(body) => {
                let callee = |operator| match operator {
                    Ok(Operator::Call { function_index }) => Some(function_index as usize),
                    _ => None,
                };
                let callees = body.get_operators_reader()?.into_iter().filter_map(callee).collect();
                module.functions.push(Function { name: String::new(), body: body_start..body.range().end, callees });
                body_start = body.range().end;
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for names in names {
                    let Name::Function(names) = names? else { continue };
                    names
                        .into_iter()
                        .flatten()
                        .for_each(|it| module.functions[it.index as usize].name = plain(it.name));
                }
            }
            _ => {}
        }
    }
    Ok(module)
}
