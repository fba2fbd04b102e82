//! A run as a lit test that passes.

use irlab_ir::{Order, Source};
use irlab_job::{Expectations, Job, Options, Outcome, Strictness, chunks};
use irlab_passes::Pipeline;
use irlab_protocol::*;
use irlab_syntax::DEFAULT_SPLIT_MARKER;

use crate::Session;
use crate::input::SOURCE_NAME;

/// lit obeys these wherever they stand, even in a string.
const LIT_KEYWORDS: [&str; 6] = ["RUN:", "XFAIL:", "REQUIRES:", "UNSUPPORTED:", "DEFINE:", "ALLOW_RETRIES:"];

/// Starts each line of the user's dialect, which the test carries as comments so that it needs no other file.
const DIALECT_MARK: &str = "// DIALECT: ";

impl Session {
    /// Nothing if the pipeline or the dialect cannot be read.
    pub fn lit_test(&mut self, run: &RunRequest) -> Option<String> {
        let cx = self.dialect(&run.dialect).0.as_ref()?.context(run.edition.unwrap_or_default());
        let pipeline = Pipeline::parse_leniently(&cx, &run.pipeline).ok()?;
        Some(lit_test(run, &Options { pipeline, ..self.options(run) }))
    }
}

fn lit_test(run: &RunRequest, lenient: &Options) -> String {
    let (text, pipeline) = (without_test_comments(&with_plain_rulers(&run.source)), &lenient.pipeline);
    let strict = Options { keep_going: false, count_ops: true, ..lenient.clone() };
    let (seen, stopped) = (outcomes(&text, lenient), outcomes(&text, &strict));
    // Only `--keep-going` reads the custom syntax of an unknown dialect.
    let agrees = |(seen, stopped): (&Outcome, &Outcome)| match stopped.diagnostics.first() {
        Some(first) => seen.diagnostics.iter().any(|other| other.message == first.message),
        None => seen.output.is_some(),
    };
    let keeps_going = !seen.iter().zip(&stopped).all(agrees);
    let results = if keeps_going { seen } else { stopped };
    let errors: Vec<&Diagnostic> = results.iter().flat_map(|outcome| &outcome.diagnostics).collect();
    let annotated =
        Some(with_expectations(&text, &errors)).filter(|text| !keeps_going && is_as_expected(text, &strict));
    let must_fail = !errors.is_empty() && annotated.is_none();
    let unregistered = Options { allow_unregistered: false, ..strict };
    let same = |(one, other): (&Outcome, &Outcome)| one.output == other.output && one.diagnostics == other.diagnostics;
    let flags = [
        (keeps_going, " --keep-going"),
        (
            !keeps_going && !results.iter().zip(&outcomes(&text, &unregistered)).all(same),
            " --allow-unregistered-dialect",
        ),
        (!run.dialect.is_empty(), " --dialect=-"),
        (results.len() > 1, " --split-input-file"),
        (!errors.is_empty() && !must_fail, " --verify-diagnostics"),
        (run.edition == Some(Edition::Current), " --edition=current"),
        (run.edition == Some(Edition::Classic), " --edition=classic"),
        (run.generic, " --mlir-print-op-generic"),
    ];
    let mut command = String::from(if must_fail { "not irlab-opt %s" } else { "irlab-opt %s" });
    command.extend(flags.iter().filter(|(is_needed, _)| *is_needed).map(|(_, flag)| *flag));
    if !pipeline.passes().is_empty() {
        let quoted = pipeline.to_string().replace(['\r', '\n'], " ").replace('\'', r"'\''").replace('%', "%%");
        command += &format!(" --pass-pipeline='{quoted}'");
    }

    let mut body = annotated.unwrap_or(text);
    if !run.dialect.is_empty() {
        command = format!("sed -n 's|^{DIALECT_MARK}||p' %s | {command}");
        body += &dialect_comments(&run.dialect);
    }
    let mut prefix = String::from("CHECK");
    while [":", "-", "{"].iter().any(|end| [&body, &command].iter().any(|it| it.contains(&format!("{prefix}{end}")))) {
        prefix += "_IR";
    }
    let checks: String = match must_fail {
        true => errors.iter().map(|error| check_line(&prefix, "", first_line(&error.message))).collect(),
        false => results.iter().filter_map(|outcome| Some(check_lines(&prefix, outcome.output.as_ref()?))).collect(),
    };
    if !checks.is_empty() {
        command += if must_fail { " 2>&1 | FileCheck %s" } else { " | FileCheck %s" };
        command.extend((prefix != "CHECK").then(|| format!(" --check-prefix={prefix}")));
    }
    let end = if LIT_KEYWORDS.iter().any(|keyword| body.contains(keyword)) { "// END.\n" } else { "" };
    format!("// RUN: {command}\n{end}\n{body}\n{}{checks}", if checks.is_empty() { "" } else { "\n" })
}

/// `--split-input-file` takes any `// -----` for a marker, and warns of `// ---`. Without its space, a ruler is neither.
fn with_plain_rulers(text: &str) -> String {
    let chunks = chunks::of(&Source::new(SOURCE_NAME, text));
    if chunks.len() == 1 {
        return text.into();
    }
    let plain: Vec<String> = chunks.iter().map(|chunk| text[chunk.range()].replace("// ---", "//---")).collect();
    plain.join(DEFAULT_SPLIT_MARKER)
}

/// The dialect's own comments are kept from being read as markers or expectations.
fn dialect_comments(dialect: &str) -> String {
    let mut comments = String::from("\n");
    for line in dialect.lines().filter(|line| !line.trim().is_empty()) {
        let line = line.replace("// ---", "//---").replace("// expected-", "// expected ");
        comments += &format!("\n{DIALECT_MARK}{line}");
    }
    comments
}

fn outcomes(text: &str, options: &Options) -> Vec<Outcome> {
    let (source, job) = (Source::new(SOURCE_NAME, text), Job::new(options.clone()));
    chunks::of(&source).into_iter().map(|chunk| job.run(&source, chunk)).collect()
}

fn is_as_expected(text: &str, options: &Options) -> bool {
    let source = Source::new(SOURCE_NAME, text);
    let mut expectations = Expectations::read(&source, Strictness::All);
    outcomes(text, options).iter().flat_map(|it| &it.diagnostics).for_each(|found| _ = expectations.check(found));
    expectations.failures().is_empty()
}

/// The input may be a test already, whose comments are about other passes.
fn without_test_comments(text: &str) -> String {
    let kept = text.trim_start_matches('\u{feff}').lines().filter_map(|line| {
        let comment = line.trim_start().strip_prefix("//").unwrap_or_default().trim_start();
        let is_directive = comment.starts_with("RUN:")
            || line.starts_with(DIALECT_MARK)
            || comment.starts_with("CHECK") && comment.contains(':');
        let expectation = line.rsplit_once("// expected-").filter(|_| line.trim_end().ends_with("}}"));
        match expectation {
            _ if is_directive => None,
            Some((code, _)) => Some(code.trim_end()).filter(|code| !code.is_empty()),
            None => Some(line),
        }
    });
    kept.collect::<Vec<_>>().join("\n").trim_matches('\n').into()
}

fn with_expectations(text: &str, errors: &[&Diagnostic]) -> String {
    let mut wanted = Vec::new();
    for error in errors {
        let line = |place: Option<Place>| place.map_or(1, |place| place.line);
        wanted.push((line(error.place), error.severity.name(), &error.origin, &error.message));
        wanted.extend(error.notes.iter().map(|note| (line(note.place), "note", &note.origin, &note.message)));
    }
    wanted.order_by_key(|&(line, ..)| line);
    let (mut wanted, mut lines) = (wanted.into_iter().peekable(), Vec::new());
    for (line, number) in text.split('\n').zip(1..) {
        while let Some((_, kind, origin, message)) = wanted.next_if(|&(at, ..)| at <= number) {
            let (indent, message) = (&line[..line.len() - line.trim_start().len()], first_line(message));
            let at = if origin.is_some() { "unknown" } else { "below" };
            lines.push(format!("{indent}// expected-{kind}@{at} {{{{{message}}}}}"));
        }
        lines.push(line.into());
    }
    lines.join("\n")
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

fn check_lines(prefix: &str, output: &str) -> String {
    let mut follows = false;
    let check = |line: &str| {
        let is_blank = line.trim().is_empty();
        let kind = if std::mem::replace(&mut follows, !is_blank) { "-NEXT" } else { "" };
        (!is_blank).then(|| check_line(prefix, kind, line))
    };
    output.lines().filter_map(check).collect()
}

/// FileCheck would read `{{` as the start of a regular expression, and `[[` as that of a variable.
fn check_line(prefix: &str, kind: &str, text: &str) -> String {
    let literal = if text.contains("{{") || text.contains("[[") { "{LITERAL}" } else { "" };
    format!("// {prefix}{kind}{literal}: {}{text}\n", if kind.is_empty() { "     " } else { "" })
}
