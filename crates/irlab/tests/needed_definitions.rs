//! A link carries the files of definitions that its input needs.

use irlab::{RunRequest, bundle};

fn base(dialect: &str) -> String {
    format!("include \"mlir/IR/OpBase.td\"\ndef {dialect} : Dialect {{ let name = \"{dialect}\"; }}\n")
}

fn op(dialect: &str, mnemonic: &str) -> String {
    format!(
        "include \"{dialect}/Base.td\"
def {dialect}_op : Op<{dialect}, {mnemonic}, [Pure]> {{
  let arguments = (ins F32:$x);
  let results = (outs F32:$y);
}}
"
    )
}

fn needed(files: &[(&str, String)], op: &str, pipeline: &str) -> Vec<String> {
    let source = format!("func.func @f(%x: f32) -> f32 {{\n  %y = \"{op}\"(%x) : (f32) -> f32\n  return %y : f32\n}}");
    let dialect = bundle::join(files.iter().map(|(name, text)| (*name, text.as_str())));
    let request = RunRequest { source, dialect, pipeline: pipeline.into(), ..RunRequest::default() };
    assert_eq!(irlab::run(&request).dialect_errors, []);
    bundle::split(&irlab::needed_definitions(&request)).iter().map(|file| file.name.into()).collect()
}

fn project() -> Vec<(&'static str, String)> {
    vec![
        ("loom/Base.td", base("loom")),
        ("loom/Twist.td", op("loom", "\"twist\"")),
        ("kiln/Base.td", base("kiln")),
        ("kiln/Twist.td", op("kiln", "\"twist\"")),
        ("other.opdef", "dialect other\nop twist(x: F32) -> (y: F32)\n".into()),
    ]
}

#[test]
fn only_the_files_of_the_inputs_ops_are_kept() {
    assert_eq!(needed(&project(), "loom.twist", ""), ["loom/Base.td", "loom/Twist.td"]);
    assert_eq!(needed(&project(), "other.twist", ""), ["other.opdef"]);
}

#[test]
fn a_name_that_is_put_together_is_not_lost() {
    let mut files = project();
    files[1].1 = op("loom", "\"tw\" # \"ist\"");
    assert_eq!(needed(&files, "loom.twist", ""), ["loom/Base.td", "loom/Twist.td"]);
    files[0].1 = base("loom").replace("\"loom\"", "\"lo\" # \"om\"");
    assert_eq!(needed(&files, "loom.twist", "").len(), files.len());
}

#[test]
fn rules_are_kept_with_what_they_make() {
    let mut files = project();
    let includes = "include \"mlir/IR/PatternBase.td\"\ninclude \"loom/Twist.td\"\ninclude \"kiln/Twist.td\"\n";
    files.push(("Lower.td", format!("{includes}def : Pat<(loom_op $x), (kiln_op $x)>;\n")));
    for pipeline in ["", "apply-patterns"] {
        let kept = needed(&files, "loom.twist", pipeline);
        assert_eq!(kept, ["loom/Base.td", "loom/Twist.td", "kiln/Base.td", "kiln/Twist.td", "Lower.td"]);
    }
}

#[test]
fn an_input_that_uses_none_of_them_shares_them_all() {
    assert_eq!(needed(&project(), "math.sqrt", "").len(), 5);
}
