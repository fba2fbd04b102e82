use irlab_protocol::{Diagnostic, Expectation, Note, Place, RunReply, Severity, UncheckedOp};
use irlab_web_model::problems::Span;
use irlab_web_model::report::{Report, Verdict};
use irlab_web_model::state::State;

fn place(text: &str, part: &str) -> Option<Place> {
    let start = text.find(part)? as u32;
    Some(Place { start, end: start + part.len() as u32, line: 1, column: 1 })
}

fn error(place: Option<Place>, notes: Vec<Note>) -> Diagnostic {
    let (rule, rule_title, message) = Default::default();
    Diagnostic {
        stated_rule: None,
        severity: Severity::Error,
        rule,
        rule_title,
        message,
        help: None,
        place,
        origin: None,
        notes,
        is_expected: false,
        labels: Vec::new(),
    }
}

fn report_of(state: &State, reply: &RunReply) -> Report {
    Report::new(state, reply, &[])
}

fn verdict(reply: RunReply) -> Verdict {
    report_of(&State::default(), &reply).verdict
}

#[test]
fn spans_count_as_the_browser_does() {
    let text = "\u{feff}// 🎉 é\n\t%例 = \"🎉\" %x";
    let note = Note { message: String::new(), place: place(text, "%例"), origin: None };
    let diagnostics = vec![error(place(text, "%x"), vec![note]), error(place(text, "\"🎉\""), vec![])];
    let state = State { source: text.into(), ..State::default() };
    let problems = report_of(&state, &RunReply { diagnostics, ..RunReply::default() }).problems;

    let units: Vec<u16> = text.encode_utf16().collect();
    let marked = |span: Option<Span>| {
        String::from_utf16(&units[span.unwrap().from as usize..span.unwrap().to as usize]).unwrap()
    };
    assert_eq!([problems[0].span, problems[0].notes[0].span, problems[1].span].map(marked), ["%x", "%例", "\"🎉\""]);
}

#[test]
fn only_fully_checked_ir_is_called_valid() {
    assert_eq!(verdict(RunReply::default()), Verdict::Valid);
    let unchecked = vec![UncheckedOp { name: "toy.mul".into(), count: 2 }];
    assert_eq!(
        verdict(RunReply { unchecked, ..RunReply::default() }).summary(),
        "No errors found, but 2 ops not checked"
    );
    assert_eq!(
        verdict(RunReply { pipeline_error: Some(error(None, vec![])), ..RunReply::default() }),
        Verdict::Errors(1)
    );
}

#[test]
fn a_flood_of_errors_is_counted_in_full() {
    let reply = RunReply { diagnostics: vec![error(None, vec![]); 10_000], ..RunReply::default() };
    let report = report_of(&State::default(), &reply);
    assert_eq!(
        (report.verdict.summary().as_str(), report.problems.len(), report.unlisted),
        ("10,000 errors", 200, 9_800)
    );
}

#[test]
fn what_a_test_file_does_not_expect_is_listed_first() {
    let place = place("", "").unwrap();
    let expected = Diagnostic { is_expected: true, ..error(None, vec![]) };
    let mut diagnostics = vec![expected; 300];
    diagnostics.push(error(None, vec![]));
    let expectations = [true, false].map(|is_met| Expectation { place, is_met }).into();
    let report = report_of(&State::default(), &RunReply { diagnostics, expectations, ..RunReply::default() });
    assert_eq!(report.verdict, Verdict::Test { met: 1, missed: 1, errors: 1 });
    assert_eq!([0, 1, 2].map(|index| report.problems[index].diagnostic), [Some(300), None, Some(0)]);
}

#[test]
fn the_command_line_quotes_the_pipeline() {
    let reply = RunReply { nested_pipeline: "a{b='$(c)'}".into(), ..RunReply::default() };
    assert_eq!(
        report_of(&State { generic: true, ..State::default() }, &reply).command.unwrap(),
        r"irlab-opt --keep-going --pass-pipeline='a{b='\''$(c)'\''}' --mlir-print-op-generic"
    );
}
