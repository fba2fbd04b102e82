//! No op, fold or pattern is without a test among the files.

use std::collections::{BTreeMap, BTreeSet};

use irlab::{Context, Ir, Listener, Rewrite, RunRequest, Session};
use irlab_passes::Patterns;
use irlab_passes::hooks::Fold;

use crate::file::IrFile;
use crate::instances::{Maker, reprinted};

fn op_names(cx: &Context) -> Vec<String> {
    let mut names = Vec::new();
    for dialect in cx.dialects() {
        names.extend(dialect.schema().ops.iter().map(|(mnemonic, _)| format!("{}.{mnemonic}", dialect.name())));
    }
    names
}

#[test]
fn every_op_has_a_round_trip() {
    struct Seen(BTreeSet<String>);
    impl Listener for Seen {
        fn pipeline_started(&mut self, ir: &Ir, root: irlab::Op) {
            self.0.extend(ir.pre_order(root).into_iter().map(|op| ir.op_name(op).to_string()));
        }
    }
    let mut seen = Seen(BTreeSet::new());
    for file in IrFile::all().into_iter().filter(IrFile::is_round_trip) {
        irlab::run_with(&RunRequest { source: file.text, ..RunRequest::default() }, &mut [&mut seen]);
    }
    let mut missing = op_names(&irlab::classic_context());
    missing.retain(|name| !seen.0.contains(name));
    let mut cx = irlab::context();
    cx.allows_unregistered = true;
    let mut maker = Maker::new(&cx, 1);
    let mut failures = Vec::new();
    for name in &missing {
        let has_code = cx.op_info(name).schema.as_ref().is_none_or(|schema| !schema.hooks.is_empty());
        let outcome =
            if has_code { Err("it has code of its own".into()) } else { made_round_trip(&cx, &mut maker, name) };
        failures.extend(outcome.err().map(|why| format!("{name}: {why}")));
    }
    assert!(failures.is_empty(), "these ops need a file that is only read and printed:\n{}", failures.join("\n"));
}

/// An op that is only data can do with a use that is made from that data. It may take a few, as many of MLIR's formats
/// cannot read back an empty list.
fn made_round_trip(cx: &Context, maker: &mut Maker, name: &str) -> Result<(), String> {
    let mut outcome = Ok(());
    for _ in 0..12 {
        outcome = reads_back(cx, &maker.program(name)?);
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

fn reads_back(cx: &Context, generic: &str) -> Result<(), String> {
    let custom = reprinted(cx, generic, false)?;
    let again = reprinted(cx, &custom, false).map_err(|error| format!("{error} in {custom:?}"))?;
    if again == custom { Ok(()) } else { Err(format!("it prints in two ways: {custom:?} and {again:?}")) }
}

/// Writes such uses of all ops to the file that `INSTANCES` names, to compare irlab with `mlir-opt` on them.
#[test]
#[ignore = "it only writes a file"]
fn write_instances() {
    let mut cx = irlab::context();
    cx.allows_unregistered = true;
    let mut maker = Maker::new(&cx, 2);
    let mut names = op_names(&cx);
    names.retain(|name| cx.dialect_of(cx.op_info(name)).is_some_and(|dialect| dialect.is_replaceable));
    let mut text = String::new();
    for name in &names {
        for program in (0..8).map_while(|_| maker.program(name).ok()) {
            text += &format!("// -----\n// {name}\n{program}");
        }
    }
    std::fs::write(std::env::var("INSTANCES").expect("INSTANCES names a file"), text).unwrap();
}

/// A pattern's dialect, its label and its sentence. Several patterns can share a label.
type PatternKey = [String; 3];

#[derive(Default)]
struct Applied {
    folded_ops: BTreeSet<String>,
    patterns: BTreeSet<PatternKey>,
}

impl Listener for Applied {
    fn rewritten(&mut self, ir: &Ir, Rewrite { name, says, root, .. }: Rewrite) {
        if name == "fold" {
            self.folded_ops.insert(ir.op_name(root).into());
        } else {
            self.patterns.insert([ir.info(root).dialect_name(), &name, &says].map(String::from));
        }
    }
}

/// A file that runs only `canonicalize`, and whose output is known.
struct Case {
    source: String,
    /// The labels of the patterns that its `RUN` line disables.
    disabled: String,
    session: Session,
}

impl Case {
    fn all() -> Vec<Self> {
        let case = |file: IrFile| {
            let flags = file.flags();
            let flag = flags.iter().find_map(|flag| flag.strip_prefix("--canonicalize"))?;
            let disabled = if flag.is_empty() { "" } else { flag.strip_prefix("=disable-patterns=")? }.to_string();
            file.output_path().exists().then_some(Self { source: file.text, disabled, session: Session::default() })
        };
        IrFile::all().into_iter().filter(|file| file.path.starts_with("tests/ir/patterns")).filter_map(case).collect()
    }

    fn output(&mut self, also_disabled: &str, applied: &mut Applied) -> Option<String> {
        let labels: Vec<_> = [&*self.disabled, also_disabled].into_iter().filter(|it| !it.is_empty()).collect();
        let pipeline = format!("canonicalize{{disable-patterns={}}}", labels.join(","));
        let request = RunRequest { source: self.source.clone(), pipeline, ..RunRequest::default() };
        self.session.run_with(&request, &mut [applied]).output
    }
}

#[test]
fn every_fold_has_a_case() {
    let (cx, mut applied) = (irlab::context(), Applied::default());
    for mut case in Case::all() {
        case.output("", &mut applied);
    }
    let mut missing = op_names(&cx);
    // A constant's hook only tells its value, and is never applied as a rewrite.
    missing.retain(|name| !cx.op_info(name).has(irlab_ir::schema::Trait::ConstantLike));
    missing.retain(|name| cx.op_info(name).hooks.get::<Fold>().is_some() && !applied.folded_ops.contains(name));
    assert!(missing.is_empty(), "no file in tests/ir/patterns folds these ops: {missing:?}");
}

/// That a pattern applies is not enough, since others may have come to the same result.
#[test]
fn every_pattern_has_a_case_whose_output_needs_it() {
    let cx = irlab::context();
    let mut missing = BTreeSet::<PatternKey>::new();
    for info in op_names(&cx).iter().map(|name| cx.op_info(name)) {
        for pattern in info.hooks.all::<Patterns>().flat_map(|list| list.0.iter()) {
            missing.insert([info.dialect_name(), pattern.name, pattern.says].map(String::from));
        }
    }
    for mut case in Case::all() {
        let mut applied = Applied::default();
        let expected = case.output("", &mut applied);
        let mut is_needed = BTreeMap::new();
        for key @ [_, label, _] in &applied.patterns {
            let changes_output = || case.output(label, &mut Applied::default()) != expected;
            if missing.contains(key) && *is_needed.entry(label).or_insert_with(changes_output) {
                missing.remove(key);
            }
        }
    }
    assert!(missing.is_empty(), "no file in tests/ir/patterns needs these patterns: {missing:#?}");
}

#[test]
fn the_manual_says_how_many_ops_of_each_dialect_are_wholly_checked() {
    let (cx, manual) = (irlab::context(), include_str!("../../../../docs/agreement.md"));
    let mut missing = Vec::new();
    for dialect in cx.dialects().filter(|dialect| dialect.is_replaceable) {
        let schemas = dialect.schema().ops.iter().map(|(op, _)| cx.op_info(&format!("{}.{op}", dialect.name())));
        let schemas: Vec<_> = schemas.filter_map(|info| info.schema.as_ref()).collect();
        let checked = schemas.iter().filter(|schema| schema.gaps.is_empty()).count();
        let readable = schemas.iter().filter(|schema| !schema.has_foreign_syntax).count();
        let row = format!("| {} | {} | {checked} | {readable} |", dialect.name(), schemas.len());
        missing.extend(Some(row).filter(|row| !manual.contains(row)));
    }
    assert!(missing.is_empty(), "docs/agreement.md lacks these rows:\n{}", missing.join("\n"));
}
