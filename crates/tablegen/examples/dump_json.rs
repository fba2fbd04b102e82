//! `dump_json FILE [INCLUDE_FOLDER...]` writes the records in the form of `llvm-tblgen --dump-json`, to compare the two.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use irlab_tablegen::*;
use serde_json::json;

struct Folders(Vec<PathBuf>);

fn read(path: &Path) -> Option<File> {
    let text = std::fs::read_to_string(path).ok()?.into();
    Some(File { name: path.display().to_string(), text, is_library: false })
}

impl Includes for Folders {
    fn find(&mut self, path: &str, _: &File) -> Included {
        self.0.iter().find_map(|folder| read(&folder.join(path))).map_or(Included::Missing, Included::File)
    }
}

fn to_json(records: &Records, value: &Value) -> serde_json::Value {
    match value {
        Value::Unset | Value::Unknown(_) => json!(null),
        Value::Int(number) => json!(number),
        Value::Bits(bits) => bits.iter().map(|bit| json!(bit.map(u8::from))).collect(),
        Value::Str(text) => json!(**text),
        Value::List(list) => list.items.iter().map(|item| to_json(records, item)).collect(),
        Value::Dag(dag) => {
            let arguments = dag.arguments.iter().map(|(value, name)| json!([to_json(records, value), name.as_deref()]));
            let arguments: Vec<_> = arguments.collect();
            json!({"kind": "dag", "operator": to_json(records, &dag.operator), "name": dag.name.as_deref(), "args": arguments})
        }
        Value::Record(_) => json!({"kind": "def", "def": records.record(value).map(Record::name)}),
    }
}

fn main() -> ExitCode {
    let mut paths = std::env::args().skip(1).map(PathBuf::from);
    let Some(file) = paths.next().and_then(|path| read(&path)) else {
        eprintln!("usage: dump_json FILE [INCLUDE_FOLDER...]");
        return ExitCode::FAILURE;
    };
    let Evaluation { records, sources, error, .. } =
        evaluate(vec![file], &mut Folders(paths.collect()), Strictness::Strict);
    if let Some(Problem { span, message, .. }) = error {
        let File { name, text, .. } = &sources[span.file as usize];
        eprintln!("{name}:{}: {message}", text[..span.start as usize].split('\n').count());
        return ExitCode::FAILURE;
    }
    let mut all = serde_json::Map::new();
    for record in records.all() {
        let mut fields: serde_json::Map<_, _> =
            record.fields().map(|(name, value)| (name.into(), to_json(&records, value))).collect();
        fields.insert("!anonymous".into(), json!(record.is_anonymous()));
        fields.insert("!superclasses".into(), record.classes().collect());
        all.insert(record.name().into(), fields.into());
    }
    println!("{}", serde_json::to_string(&all).expect("it is plain JSON"));
    ExitCode::SUCCESS
}
