use std::fs;
use std::path::Path;

/// The dialects that take pointers into fixed address spaces.
const WITH_POINTERS: [&str; 3] = ["nvvm", "rocdl", "xevm"];

/// Each generated file is followed by the one in its dialect's folder, if there is one.
fn main() {
    println!("cargo::rerun-if-changed=src");
    let generated = fs::read_dir("src/generated").expect("the folder is there");
    let names = generated.filter_map(|file| Some(file.ok()?.path().file_stem()?.to_str()?.to_string()));
    let mut files = vec!["src/shared/shared.opdef".to_string()];
    for name in names.collect::<std::collections::BTreeSet<_>>() {
        files.push(format!("src/generated/{name}.opdef"));
        files.extend(WITH_POINTERS.contains(&name.as_str()).then(|| "src/shared/pointers.opdef".into()));
        files.extend(Some(format!("src/{name}/{name}.opdef")).filter(|file| Path::new(file).exists()));
    }
    irlab_opdef::build_without_views(&files.iter().map(String::as_str).collect::<Vec<_>>());
}
