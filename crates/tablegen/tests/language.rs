//! The values in `operators.txt` are those that `llvm-tblgen` 22 gives.

use irlab_tablegen::*;

struct Shelf(&'static [(&'static str, &'static str)]);

fn file(name: &str, text: &str) -> File {
    File { name: name.into(), text: text.into(), is_library: false }
}

impl Includes for Shelf {
    fn find(&mut self, path: &str, _: &File) -> Included {
        let found = self.0.iter().find(|(name, _)| *name == path);
        found.map_or(Included::Missing, |(name, text)| Included::File(file(name, text)))
    }
}

fn run_as(strictness: Strictness, text: &str) -> Evaluation {
    let guarded = "#ifndef ONCE\n#define ONCE\ndef Once { int n = 1; }\n#else\ndef Again { int n = 2; }\n#endif\n";
    let shelf = Vec::leak(vec![("once.td", guarded), ("loop.td", "include \"loop.td\"\n")]);
    evaluate(vec![file("test.td", text)], &mut Shelf(shelf), strictness)
}

fn show(records: &Records, value: &Value) -> String {
    let named =
        |value, name: Option<&str>| show(records, value) + &name.map_or(String::new(), |name| format!(":${name}"));
    match value {
        Value::Unset => "?".into(),
        Value::Unknown(name) => format!("unknown {name}"),
        Value::Int(_) | Value::Bits(_) => value.as_int().unwrap().to_string(),
        Value::Str(text) => format!("{text:?}"),
        Value::Record(_) => records.record(value).unwrap().name().into(),
        Value::List(list) => {
            format!("[{}]", list.items.iter().map(|item| show(records, item)).collect::<Vec<_>>().join(", "))
        }
        Value::Dag(dag) => {
            let arguments: Vec<_> = dag.arguments.iter().map(|(value, name)| named(value, name.as_deref())).collect();
            format!("({} {})", named(&dag.operator, dag.name.as_deref()), arguments.join(", "))
        }
    }
}

/// Each named record that has fields, as `name: field=value ...`.
fn summary(text: &str) -> Vec<String> {
    let Evaluation { records, error, .. } = run_as(Strictness::Strict, text);
    assert!(error.is_none(), "{text}: {error:?}");
    let line = |record: Record| {
        let fields: Vec<_> = record.fields().map(|(name, value)| format!("{name}={}", show(&records, value))).collect();
        (!fields.is_empty() && !record.is_anonymous()).then(|| format!("{}: {}", record.name(), fields.join(" ")))
    };
    records.all().filter_map(line).collect()
}

fn error(text: &str) -> Problem {
    run_as(Strictness::Strict, text).error.unwrap_or_else(|| panic!("no error in {text}"))
}

#[test]
fn operators() {
    for case in include_str!("operators.txt").lines() {
        let (declaration, wanted) = case.split_once(" => ").unwrap();
        let (kind, expression) = declaration.split_once(' ').unwrap();
        let text = format!("class Tool; def saw : Tool; def axe : Tool; def Out {{ {kind} v = {expression}; }}");
        assert_eq!(summary(&text), [format!("Out: v={wanted}")], "{case}");
    }
}

#[test]
fn a_field_follows_a_later_let_of_what_it_reads() {
    let text = "class Box<int w, int h = !mul(w, 2)> { int width = w; int height = h; int area = !mul(width, height); }
        def Plain : Box<2>;
        def Named : Box<h = 5, w = 1>;
        def Inner : Box<2> { let width = 10; }
        let height = 1 in def Outer : Box<3>;";
    let wanted = [
        "Plain: width=2 height=4 area=8",
        "Named: width=1 height=5 area=5",
        "Inner: width=10 height=4 area=40",
        "Outer: width=3 height=1 area=3",
    ];
    assert_eq!(summary(text), wanted);
}

#[test]
fn multiclasses_loops_and_conditions_make_records() {
    let text = r#"class N<int v> { int n = v; }
        multiclass Pair<int v> { def _lo : N<v>; def Hi#NAME : N<!add(v, 1)>; }
        multiclass Nest<int v> : Pair<v> { defm _in : Pair<!mul(v, 10)>; }
        defm A : Nest<1>;
        defset list<N> Odd = {
          foreach i = 1...4 in {
            defvar rest = !and(i, 1);
            if rest then { def "odd" # i : N<i>; } else if !eq(i, 4) then { def four : N<i>; }
          }
        }
        def Count : N<!size(Odd)>;"#;
    let wanted = "A_lo: n=1,HiA: n=2,A_in_lo: n=10,HiA_in: n=11,odd1: n=1,odd3: n=3,four: n=4,Count: n=3";
    assert_eq!(summary(text).join(","), wanted);
}

#[test]
fn a_class_can_serve_as_a_recursive_function() {
    let text = "class Fact<int n> { int r = !if(!le(n, 1), 1, !mul(n, Fact<!sub(n, 1)>.r)); }
        def Five { int v = Fact<5>.r; }";
    assert_eq!(summary(text), ["Five: v=120"]);
}

#[test]
fn includes_obey_the_preprocessor_however_the_file_was_saved() {
    let text = "include \"once.td\"\n/* a /* nested */ comment */\ninclude \"once.td\"\n#ifdef NO\nnonsense\n#endif\n";
    for text in [text.to_string(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        assert_eq!(summary(&text), ["Once: n=1", "Again: n=2"]);
    }
}

#[test]
fn an_error_has_a_kind_and_marks_its_cause() {
    for (text, kind, marked) in [
        ("def A { int n = ; }", ProblemKind::Syntax, ";"),
        ("class Base; def A : Bsae;", ProblemKind::UnknownName, "Bsae"),
        ("def A; def A;", ProblemKind::Redefinition, "A"),
        ("def A { int n = \"one\"; }", ProblemKind::Value, "\"one\""),
        ("include \"gone.td\"", ProblemKind::MissingInclude, "\"gone.td\""),
    ] {
        let found = error(text);
        assert_eq!((found.kind, &text[found.span.start as usize..found.span.end as usize]), (kind, marked), "{text}");
    }
    assert!(error("class Base; def A : Bsae;").candidates.contains(&"Base".into()));
    let failed = error("class Even<int n> { assert !not(!and(n, 1)), n # \" is odd\"; } def A : Even<3>;");
    assert!(failed.kind == ProblemKind::Assertion && failed.message.contains("3 is odd"), "{failed:?}");
}

#[test]
fn a_lenient_run_goes_on_without_what_is_missing() {
    let run = run_as(Strictness::Lenient, "include \"gone.td\"\ndef A : Gone<1> { int n = 1; int m = Lost.n; }");
    assert!(run.error.is_none());
    assert_eq!(run.warnings.iter().map(|warning| warning.kind).collect::<Vec<_>>(), [ProblemKind::MissingInclude]);
    let record = run.records.named("A").unwrap();
    assert_eq!(record.unknown_classes().collect::<Vec<_>>(), ["Gone"]);
    assert_eq!([record.get("n"), record.get("m")], [&Value::Int(1), &Value::Unknown("Lost".into())]);
}

#[test]
fn a_small_text_cannot_use_up_time_or_memory() {
    let doubling = |start: &str, step: &str| format!("defvar v = !foldl({start}, !range(200), a, i, {step});");
    for bomb in [
        "include \"loop.td\"".into(),
        "class R<int n> { int r = R<!add(n, 1)>.r; } def A : R<0>;".into(),
        "defvar v = !range(4000000000);".into(),
        "defvar v = !listsplat(1, 4000000000);".into(),
        "foreach i = 0...4000000000 in def A#i;".into(),
        doubling("\"x\"", "a # a"),
        doubling("[1]", "!listconcat(a, a)"),
        format!("def n; {}", doubling("(n)", "(n a, a)")),
        format!("defvar v = {};", "[".repeat(5_000)),
        "if 1 then ".repeat(5_000),
    ] {
        let with_the_stack_of_a_main_thread = std::thread::Builder::new().stack_size(8 << 20);
        let start = bomb[..bomb.len().min(60)].to_string();
        let kind = with_the_stack_of_a_main_thread.spawn(move || error(&bomb).kind).unwrap().join().unwrap();
        assert_eq!(kind, ProblemKind::Limit, "{start}");
    }
}

#[test]
fn a_damaged_text_gives_a_problem_within_it() {
    let cases = include_str!("operators.txt").lines().map(|case| case.split_once(" => ").unwrap().0);
    let cases: Vec<_> = cases.map(|case| case.replacen(' ', " v = ", 1)).collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3_000 {
        let mut pick = || random.choice(&cases).unwrap();
        let (first, second) = (pick(), pick());
        let spliced = format!("{}é{}", &first[..random.usize(..=first.len())], &second[random.usize(..second.len())..]);
        let spliced = if random.u8(..) < 16 { spliced } else { spliced.replace('é', "") };
        let text = format!("class Tool; def saw : Tool; def axe : Tool; def Out {{ {spliced}; }}");
        let run = run_as(Strictness::Lenient, &text);
        for Problem { span, .. } in run.error.iter().chain(&run.warnings) {
            assert!(text.get(span.start as usize..span.end as usize).is_some(), "{text}");
        }
    }
}
