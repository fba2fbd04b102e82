//! Each `.mlirbc` file is what the real tool wrote for the `.mlir` file of its name, given on standard input:
//! `mlir-opt` 22, with `oven.td` compiled in for `oven`, and JAX 0.10.2 for `jax`. `portable` is from `jax.export`.

use irlab_bytecode::{Error, generic_text, text};
use irlab_ir::Source;
use irlab_job::{Job, Options, UserDialect};
use irlab_syntax::PrintOptions;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn source(name: &str) -> String {
    String::from_utf8(file(name)).unwrap()
}

fn printed(program: &str, dialect: &UserDialect, debug_info: bool) -> String {
    let print = PrintOptions { debug_info, ..Default::default() };
    let job = Job::new(Options { allow_unregistered: true, dialect: dialect.clone(), print, ..Default::default() });
    let source = Source::new("<stdin>", program);
    let outcome = job.run(&source, source.content());
    outcome.output.unwrap_or_else(|| panic!("{:?} in\n{program}", outcome.diagnostics))
}

fn refusal(bytes: &[u8]) -> Error {
    text(bytes, &UserDialect::default()).unwrap_err()
}

#[test]
fn a_file_prints_as_its_source_does_with_all_locations() {
    let none = UserDialect::default();
    for name in ["builtin", "regions", "upstream"] {
        let expected = printed(&source(&format!("{name}.mlir")), &none, true);
        assert_eq!(text(&file(&format!("{name}.mlirbc")), &none).unwrap(), expected);
    }
}

#[test]
fn every_version_is_read() {
    let none = UserDialect::default();
    let newest = text(&file("regions.mlirbc"), &none).unwrap();
    for version in 0..=5 {
        assert_eq!(text(&file(&format!("regions-v{version}.mlirbc")), &none).unwrap(), newest, "version {version}");
    }
}

#[test]
fn stablehlo_from_jax_is_read() {
    let none = UserDialect::default();
    let read = generic_text(&file("jax.mlirbc"), &none).unwrap();
    assert_eq!(printed(&read, &none, false), printed(&source("jax.mlir"), &none, false));
}

#[test]
fn a_users_properties_follow_from_the_definitions() {
    let oven = UserDialect::compile(&source("oven.td")).unwrap();
    assert_eq!(text(&file("oven.mlirbc"), &oven).unwrap(), printed(&source("oven.mlir"), &oven, true));
}

#[test]
fn what_cannot_be_decoded_is_named() {
    assert_eq!(refusal(&file("oven.mlirbc")), Error::UnknownOp("oven.bake".into()));
    assert!(refusal(&file("portable.mlirbc")).to_string().contains("'vhlo'"));
    for (old, new) in [(", IntArrayProp<I32Prop>:$shelves", ""), ("I64Prop", "Property<\"Duration\">")] {
        let other = UserDialect::compile(&source("oven.td").replace(old, new)).unwrap();
        assert_eq!(text(&file("oven.mlirbc"), &other), Err(Error::OtherProperties("oven.bake".into())));
    }
    assert_eq!(refusal(b"ML\xefR\x0fnew\0"), Error::NewerVersion { version: 7, producer: "new".into() });
    assert_eq!(refusal(b"module {}"), Error::NotBytecode);
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let whole = file("regions.mlirbc");
    for length in 4..whole.len() {
        assert!(matches!(refusal(&whole[..length]), Error::Damaged { .. }), "{length} bytes");
    }
}

fn numbers(values: &[u64]) -> Vec<u8> {
    values.iter().flat_map(|value| [0].into_iter().chain(value.to_le_bytes())).collect()
}

/// A file of version 0 whose one op is `builtin.module`. Attribute 0 is the unknown location, and the others follow.
fn made_up(string: &[u8], attrs: &[Vec<u8>], ops: &[u8]) -> Vec<u8> {
    let attrs = [&[numbers(&[15])], attrs].concat();
    let sizes: Vec<_> = attrs.iter().map(|attr| (attr.len() as u64) << 1 | 1).collect();
    let count = attrs.len() as u64;
    let sections = [
        [&numbers(&[3, string.len() as u64 + 1, 7, 8]), &b"builtin\0module\0"[..], string, b"\0"].concat(),
        numbers(&[1, 0, 0, 1, 1]),
        attrs.concat(),
        [numbers(&[count, 0, 0, count]), numbers(&sizes)].concat(),
        ops.into(),
    ];
    let mut bytes = b"ML\xefR\x01\0".to_vec();
    for (id, section) in sections.iter().enumerate() {
        bytes.extend([&[id as u8], &numbers(&[section.len() as u64])[..], section].concat());
    }
    bytes
}

/// A block with one module, which has this location and the regions that follow.
fn module_at(location: u64) -> Vec<u8> {
    [numbers(&[1 << 1, 0]), vec![0x10], numbers(&[location, 1 << 1, 1, 0])].concat()
}

#[test]
fn nesting_is_bounded() {
    let nested = |depth| made_up(b"", &[], &[module_at(0).repeat(depth), numbers(&[0])].concat());
    assert_eq!(text(&nested(256), &UserDialect::default()).unwrap().matches("module {").count(), 256);
    assert_eq!(refusal(&nested(100_000)), Error::TooDeep);
}

#[test]
fn a_long_chain_of_locations_takes_no_stack() {
    const LENGTH: u64 = 20_000;
    let calls: Vec<_> = (1..=LENGTH).map(|index| numbers(&[10, 0, (index + 1) % (LENGTH + 1)])).collect();
    let read = text(&made_up(b"", &calls, &[module_at(1), numbers(&[0])].concat()), &UserDialect::default()).unwrap();
    assert!(read.starts_with("module {"));
    assert_eq!(read.matches("callsite").count() as u64, LENGTH);
}

#[test]
fn an_attribute_cannot_hold_itself() {
    let error = refusal(&made_up(b"", &[numbers(&[0, 1, 2]), numbers(&[0, 1, 1])], &numbers(&[0])));
    assert!(error.to_string().ends_with("is a part of itself"), "{error}");
}

#[test]
fn a_small_file_cannot_stand_for_a_huge_text() {
    let many_uses = [numbers(&[0, 50_000]), vec![1 << 1 | 1; 50_000]].concat();
    assert_eq!(refusal(&made_up(&[b'x'; 50_000], &[numbers(&[2, 2]), many_uses], &numbers(&[0]))), Error::TooLarge);
    let endless_list = numbers(&[0, u64::MAX]);
    assert!(matches!(refusal(&made_up(b"", &[endless_list], &numbers(&[0]))), Error::Damaged { .. }));
}
