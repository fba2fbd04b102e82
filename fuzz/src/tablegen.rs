//! An input is a TableGen file. Whatever it includes is itself.

use irlab::UserDialect;
use irlab_tablegen::{File, Included, Includes, Strictness, evaluate};

use crate::examples::files;

struct Mirror;

impl Includes for Mirror {
    fn find(&mut self, path: &str, from: &File) -> Included {
        if path.starts_with("mlir/") { Included::Missing } else { Included::File(from.clone()) }
    }
}

/// Evaluation ends, and each problem has a place in a file. The importer then takes whatever records there are.
pub fn check(text: &str) -> bool {
    let file = File { name: "input.td".into(), text: text.into(), is_library: false };
    for strictness in [Strictness::Strict, Strictness::Lenient] {
        let evaluation = evaluate(vec![file.clone()], &mut Mirror, strictness);
        for span in evaluation.warnings.iter().chain(&evaluation.error).map(|problem| problem.span) {
            let source = &evaluation.sources[span.file as usize].text;
            assert!(source.get(span.start as usize..span.end as usize).is_some(), "{span:?} is not in the text");
        }
    }
    if text.contains("Dialect") {
        UserDialect::load_text(text);
    }
    true
}

pub fn seeds() -> Vec<String> {
    let mut seeds = [files("crates/irlab/tests", "td"), files("crates/bytecode/tests", "td")].concat();
    seeds.extend(include_str!("tablegen.txt").split("\n=====\n").map(String::from));
    for line in files("crates/tablegen/tests", "txt").iter().flat_map(|text| text.lines()) {
        if let Some((ty, value)) = line.rsplit_once(" => ").and_then(|(field, _)| field.split_once(' ')) {
            seeds.push(format!("class Shape;\ndef op : Shape;\ndef Result {{\n  {ty} field = {value};\n}}\n"));
        }
    }
    seeds
}
