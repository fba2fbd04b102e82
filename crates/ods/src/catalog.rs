//! Finds definitions by the names of their C++ classes.

use irlab_ir::{Context, HashMap, HashSet, is_bare_identifier};
use irlab_tablegen::{Record, Records};

use crate::built_in_ops::{op_of_class, op_of_record};

pub struct Catalog<'r> {
    built_in: &'r Context,
    /// The built-in dialects whose files were included, but are not at hand.
    pub included_dialects: Vec<String>,
    /// By the class's own name: its namespace, and its record.
    classes: HashMap<String, Vec<(&'r str, Record<'r>)>>,
    /// The classes that a dialect derives its types from. Such a class can have a parser of its own.
    bases_of_types: HashSet<&'r str>,
    /// The op interfaces that verify their ops in C++.
    interfaces_with_rules: HashSet<&'r str>,
}

/// `mlir::arith` for `::mlir::arith`, and the like.
pub fn relative(path: &str) -> &str {
    path.trim().trim_start_matches("::")
}

fn split(path: &str) -> (&str, &str) {
    relative(path).rsplit_once("::").unwrap_or(("", relative(path)))
}

/// The dialect and the mnemonic of a type or an attribute that can be written.
pub fn custom_name(record: Record) -> Option<String> {
    let (dialect, mnemonic) = (record.record("dialect")?.text("name"), record.text("mnemonic"));
    (is_bare_identifier(mnemonic.as_bytes()) && !dialect.contains('.')).then(|| format!("{dialect}.{mnemonic}"))
}

pub fn can_load(built_in: &Context, dialect: &str) -> bool {
    built_in.dialect_named(dialect).is_none() && is_bare_identifier(dialect.as_bytes()) && !dialect.contains('.')
}

pub fn op_name(record: Record) -> Option<String> {
    Some(format!("{}.{}", record.record("opDialect")?.text("name"), record.text("opName")))
}

impl<'r> Catalog<'r> {
    pub fn new(records: &'r Records, built_in: &'r Context) -> Self {
        let mut classes = HashMap::<_, Vec<_>>::default();
        for record in records.all() {
            let mut add = |namespace: &'r str, class: &str| {
                classes.entry(class.into()).or_default().push((relative(namespace), record))
            };
            if record.is_a("AttrOrTypeDef")
                && record.record("dialect").is_some_and(|dialect| dialect.text("name") != "builtin")
            {
                let (namespace, class) = split(record.text("cppType"));
                add(namespace, class);
            } else if record.is_a("EnumInfo") {
                add(record.text("cppNamespace"), record.text("className"));
                if record.flag("genSpecializedAttr") {
                    add(record.text("cppNamespace"), record.text("specializedAttrClassName"));
                }
            } else if record.is_a("Op") {
                add(
                    record.text("cppNamespace"),
                    record.name().split_once('_').map_or(record.name(), |(_, class)| class),
                );
            }
        }
        let has_rules = |record: &Record| record.is_a("OpInterfaceTrait") && !record.text("verify").trim().is_empty();
        let interfaces_with_rules =
            records.all().filter(has_rules).map(|record| record.text("cppInterfaceName")).collect();
        let bases = records.all().filter(|record| record.is_a("TypeDef")).map(|record| record.text("cppBaseClassName"));
        let bases_of_types =
            bases.filter(|base| crate::cpp::type_class(base).is_none()).map(|base| split(base).1).collect();
        Self { built_in, included_dialects: Vec::new(), classes, bases_of_types, interfaces_with_rules }
    }

    pub fn is_base_of_types(&self, path: &str) -> bool {
        !path.is_empty() && self.bases_of_types.contains(split(path).1)
    }

    /// It goes by the name, since `DeclareOpInterfaceMethods` makes a copy of an interface without its rules.
    pub fn has_rules(&self, interface: &str) -> bool {
        self.interfaces_with_rules.contains(interface) || interface == "SymbolUserOpInterface"
    }

    /// Those that the path may name. Of several, those in `home` win, as they do in C++.
    pub fn find(&self, path: &str, home: &str) -> Vec<Record<'r>> {
        let ((wanted, class), home) = (split(path), relative(home));
        let ends_so = |namespace: &str| {
            namespace
                .strip_suffix(wanted)
                .is_some_and(|rest| wanted.is_empty() || rest.is_empty() || rest.ends_with("::"))
        };
        let mut found: Vec<_> =
            self.classes.get(class).into_iter().flatten().filter(|(namespace, _)| ends_so(namespace)).collect();
        if found.iter().any(|(namespace, _)| *namespace == home) {
            found.retain(|(namespace, _)| *namespace == home);
        }
        found.into_iter().map(|&(_, record)| record).collect()
    }

    /// Of a `TypeDef` or an `AttrDef`. An `ArrayOfAttr` has it if its items do.
    pub fn has_cpp_syntax(&self, definition: Record<'r>) -> bool {
        let is_custom = |record: &Record| record.flag("hasCustomAssemblyFormat");
        let items = || {
            let (list, _) = definition.dag("parameters")?.arguments.first()?;
            let (_, class) = definition.records.record(list)?.text("cppType").strip_suffix('>')?.split_once('<')?;
            Some(self.find(class, definition.record("dialect")?.text("cppNamespace")))
        };
        is_custom(&definition) || definition.is_a("ArrayOfAttr") && items().unwrap_or_default().iter().any(is_custom)
    }

    /// Whether a type or an attribute of this name will be read by its record.
    pub fn is_loaded(&self, name: &str) -> bool {
        name.split_once('.').is_some_and(|(dialect, _)| can_load(self.built_in, dialect))
    }

    /// The op that a path such as `ForOp` or `::mlir::func::FuncOp` names.
    pub fn op(&self, path: &str, home: &str) -> Option<String> {
        match (&self.find(path, home)[..], split(path)) {
            ([only], _) => op_name(*only),
            ([], ("" | "mlir", class)) => op_of_class(self.built_in, "builtin", class),
            ([], (namespace, class)) => op_of_class(self.built_in, split(namespace).1, class),
            _ => None,
        }
    }

    /// The op of a built-in dialect that upstream's files call by a name such as `Arith_AddIOp`.
    pub fn op_of_record_name(&self, name: &str) -> Option<String> {
        op_of_record(self.built_in, name, &self.included_dialects)
    }
}
