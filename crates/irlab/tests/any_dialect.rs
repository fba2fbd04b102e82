//! A definition may be a stranger's. None that is accepted can make the core panic. `SEEDS` makes the search longer.

use fastrand::Rng;
use irlab::{ExplainRequest, RunRequest, UserDialect, explain, run};

const TRAITS: &str = "Pure Pure Pure Terminator Terminator ReturnLike NoTerminator SingleBlock NoRegionArguments \
    IsolatedFromAbove GraphRegions SymbolTable Symbol OptionalSymbol AttrSizedOperandSegments AttrSizedResultSegments \
    ConstantLike Commutative Idempotent Involution Cast Elementwise SameOperandsAndResultType SameOperandsAndResultShape \
    SameOperandsShape SameTypeOperands InferredResults NamedResults KnownEffects RecursiveMemoryEffects \
    RecursivelySpeculatable AutomaticAllocationScope Function ImplicitTerminator";

/// A constraint, and a value that meets it.
const ATTRS: [(&str, &str); 12] = [
    ("I32Attr", "1 : i32"),
    ("integer", "1 : i32"),
    ("any", "[unit]"),
    ("UnitAttr", "unit"),
    ("BoolAttr", "true"),
    ("SymbolNameAttr", "\"s\""),
    ("StrAttr", "\"private\""),
    ("FlatSymbolRefAttr", "@f"),
    ("DenseI32ArrayAttr", "array<i32: 1, 2>"),
    ("Mode", "1 : i8"),
    ("Bits", "#d.bits<x|y>"),
    ("TypeAttr", "(i32) -> i32"),
];

const CLAUSES: [&str; 14] = [
    "terminator d.end",
    "terminator d.a",
    "parent func.func, d.a",
    "default_dialect d",
    "effects read(x0)",
    "effects allocate(r0), write",
    "same type value, r0",
    "same shape x0, r0",
    "rule rank(x0) + count(results) < 9 \"{dim(x0, 3)}\"",
    "rule yields(g0) != arguments(g0) or count(g0) > 0 \"{types(operands)}\"",
    "rule type(value) == type(r0) \"{has(value)}\"",
    "rule value == value \"{value}\"",
    "rule elements(operands) > 1 \"{width(results)}\"",
    "where T = I1",
];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// The definition of `d.a`, and a use of it in generic form that mostly fits.
fn op(rng: &mut Rng) -> (String, String) {
    let traits: Vec<_> = (0..rng.usize(1..4)).map(|_| pick(rng, &TRAITS.split(' ').collect::<Vec<_>>())).collect();
    let (mut format, mut attrs) = (vec!["attr-dict".to_string()], Vec::new());
    let [(operands, operand_count), (results, result_count)] =
        [("x", "Operand"), ("r", "Result")].map(|(prefix, side)| {
            let (mut groups, mut sizes) = (Vec::new(), Vec::new());
            for index in 0..pick(rng, &[0, 1, 1, 1, 2, 3]) {
                let (arity, size) =
                    pick(rng, &[("", 1), ("", 1), ("", 1), ("?", 0), ("?", 1), ("...", 0), ("...", 1), ("...", 2)]);
                let name = format!("{prefix}{index}");
                groups.push(format!("{name}: {}{arity}", pick(rng, &["I32", "any"])));
                format.push(match (prefix, arity) {
                    ("x", "") => format!("`{name}` ${name} `:` type(${name})"),
                    ("x", _) => format!("(`{name}` ${name}^ `:` type(${name}))?"),
                    (_, "") => format!("`{name}` type(${name})"),
                    _ => format!("(`{name}` type(${name})^)?"),
                });
                sizes.push(size);
            }
            if traits.contains(&&*format!("AttrSized{side}Segments")) {
                let listed =
                    sizes.iter().take(pick(rng, &[9, 9, 9, 1])).map(usize::to_string).collect::<Vec<_>>().join(", ");
                attrs.push(format!("{}SegmentSizes = array<i32: {listed}>", side.to_lowercase()).replace(": >", ">"));
            }
            (groups.join(", "), sizes.iter().sum::<usize>())
        });
    let mut clauses: Vec<_> = (0..rng.usize(..2)).map(|_| pick(rng, &CLAUSES).to_string()).collect();
    for name in ["value", "sym_name", "sym_visibility", "function_type"] {
        let ((constraint, value), is_optional) = (pick(rng, &ATTRS), rng.bool());
        if rng.usize(..if name == "value" { 2 } else { 6 }) == 0 {
            let default = if rng.usize(..4) == 0 { format!(" = `{value}`") } else { String::new() };
            clauses.push(format!("attrs {name}: {constraint}{}{default}", if is_optional { "?" } else { "" }));
            format.push(if is_optional { format!("oilist(`{name}` ${name})") } else { format!("`{name}` ${name}") });
            attrs.extend((rng.usize(..4) > 0).then(|| format!("{name} = {value}")));
        }
    }
    let bodies = [
        "{}",
        "{\n^e:\n}",
        "{\n\"d.end\"() : () -> ()\n}",
        "{\n^e(%v: i32):\n%w = arith.addi %v, %v : i32\n\"d.end\"(%w) : (i32) -> ()\n}",
        "{\n%w = func.call @g(%c) : (i32) -> i32\n\"d.end\"(%w) : (i32) -> ()\n}",
        "{\n%k = arith.constant 1 : i32\ncf.br ^n(%k : i32)\n^n(%v: i32):\n\"d.end\"(%v) : (i32) -> ()\n}",
        "{\nfunc.func private @h()\n}",
    ];
    let regions: Vec<_> = (0..pick(rng, &[0, 0, 0, 1, 1, 2])).map(|_| pick(rng, &bodies)).collect();
    for index in 0..regions.len() {
        clauses.push(format!("regions g{index}{}", pick(rng, &["", "", ": 1", ": ..1", "..."])));
        format.push(format!("`g{index}` $g{index}"));
    }
    let successor = pick(rng, &["", "", "(x0)", "..."]);
    let branches = traits.contains(&"Terminator") && rng.bool();
    if branches {
        clauses.push(format!("successors next{successor}"));
        format.push("`to` $next".into());
    }
    format[1..].reverse();
    clauses.extend(rng.bool().then(|| format!("format {}", format.join(" "))));
    let definition = format!("op a({operands}) -> ({results}): {}\n  {}\n", traits.join(" + "), clauses.join("\n  "));
    let types = |count| vec!["i32"; count].join(", ");
    let generic = format!(
        "{}\"d.a\"({}){}{} {{{}}} : ({}) -> ({})",
        if result_count > 0 { format!("%NEW:{result_count} = ") } else { String::new() },
        (0..operand_count).map(|_| pick(rng, &["%OLD", "%OLD", "%c"])).collect::<Vec<_>>().join(", "),
        if branches { "[^next]" } else { "" },
        if regions.is_empty() { String::new() } else { format!(" ({})", regions.join(", ")) },
        attrs.join(", "),
        types(operand_count),
        types(result_count),
    );
    (definition, generic)
}

fn programs(generic: &str) -> Vec<String> {
    let at = |new: &str, old: &str| generic.replace("%NEW", new).replace("%OLD", old);
    let [first, second] = if generic.starts_with('%') { ["%p#0", "%q#0"] } else { ["%x"; 2] };
    let (once, again, chained) = (at("%p", "%x"), at("%o", "%x"), at("%q", first));
    let bodies = [
        format!("{once}\n{again}\n{chained}\n%s = arith.muli {second}, %c : i32\nreturn %s : i32"),
        format!(
            "%s = scf.for %i = %c to %x step %c iter_args(%t = %x) -> i32 : i32 {{\n{once}\nscf.yield {first} : i32\n}}\nreturn %s : i32"
        ),
        format!("%s = scf.execute_region -> i32 {{\n{once}\n}}\nreturn %s : i32"),
        format!("{once}\n^next:\nreturn %x : i32"),
        format!("{once}\n^next(%unused: i32):\nreturn %x : i32"),
        once.clone(),
    ];
    let function = |body: &String| {
        format!(
            "func.func private @f(%x: i32) -> i32 {{\n%c = arith.constant 2 : i32\n{body}\n}}
             func.func @main(%x: i32) -> i32 {{\n%y = call @f(%x) : (i32) -> i32\nreturn %y : i32\n}}
             func.func private @g(%x: i32) -> i32 {{\nreturn %x : i32\n}}"
        )
    };
    let at_top = format!("%c = arith.constant 2 : i32\n%x = arith.constant 3 : i32\n{once}");
    bodies.iter().map(function).chain([at_top]).collect()
}

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SEEDS").map_or(usual, |count| count.parse().unwrap())
}

fn dialect(op: &str) -> String {
    let enums = "enum Mode: i8\n  cases a, b\nenum Bits: #bits<>\n  cases x = 1, y = 2\n  separator \"|\"";
    format!("dialect d\n{enums}\nop end(values: any...): Pure + Terminator\n{op}")
}

#[test]
fn no_accepted_definition_makes_a_pass_panic_and_what_is_printed_reads_back() {
    let passes: Vec<_> =
        irlab::passes().into_iter().map(|pass| pass.name).filter(|name| !name.starts_with("tf")).collect();
    let mut valid = 0;
    for seed in seeds(300) {
        let rng = &mut Rng::with_seed(seed);
        let (definition, generic) = op(rng);
        let dialect = dialect(&definition);
        for source in programs(&generic).into_iter().filter(|_| UserDialect::compile(&dialect).is_some()) {
            let pipeline = format!(
                "{},{}",
                passes[rng.usize(..passes.len())],
                pick(rng, &["cse,canonicalize", "inline,sccp", "sccp,symbol-dce,canonicalize"])
            );
            let request = RunRequest { source, dialect: dialect.clone(), ..RunRequest::default() };
            let outcome = std::panic::catch_unwind(|| {
                let Some(printed) = run(&request).output else {
                    (seed % 8 == 0).then(|| explain(&ExplainRequest { run: request.clone(), diagnostic: 0 }));
                    return 0;
                };
                run(&RunRequest { pipeline: pipeline.clone(), ..request.clone() });
                let again = run(&RunRequest { source: printed.clone(), ..request.clone() });
                assert!(
                    again.output.is_some()
                        || ["SingleBlock", "NoTerminator"].iter().any(|name| definition.contains(name)),
                    "{printed}\n{:?}",
                    again.diagnostics
                );
                1
            });
            valid += outcome.unwrap_or_else(|_| panic!("seed {seed}, {pipeline}:\n{definition}\n{}", request.source));
        }
    }
    assert!(valid > 50, "only {valid} programs were valid");
}

#[test]
fn no_slip_in_a_definition_panics_and_every_place_is_in_its_text() {
    for seed in seeds(600) {
        let rng = &mut Rng::with_seed(seed);
        let (definition, generic) = op(rng);
        let whole = dialect(&definition);
        let mut words: Vec<_> = whole.split_inclusive([' ', '\n', '(', ')', '$', '`', '{']).collect();
        let (at, other) = (rng.usize(..words.len()), pick(rng, &words));
        words[at] = pick(rng, &["", other, other, "é", "\n"]);
        let request =
            RunRequest { source: programs(&generic).remove(0), dialect: words.concat(), ..RunRequest::default() };
        let reply = std::panic::catch_unwind(|| run(&request)).unwrap_or_else(|_| panic!("{}", request.dialect));
        for mistake in reply.dialect_errors {
            assert!(mistake.diagnostic.place.is_some(), "{mistake:?} in\n{}", request.dialect);
        }
    }
}
