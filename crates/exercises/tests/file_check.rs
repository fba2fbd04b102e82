//! The verdicts here are those of LLVM's FileCheck.

use irlab_exercises::FileCheck;

const TEXT: &str = "func @f(%a, %b) {
  %0 = add %a,   %a
  %1 = mul %0, %b
  %2 = add %1, %0

  return %2
}
func @g() {
  return [[1]]
}
";

fn check(lines: &str) -> Result<(), String> {
    let mut file_check = FileCheck::default();
    lines.lines().try_for_each(|line| file_check.add(line))?;
    file_check.check(TEXT)
}

#[test]
fn these_match() {
    for lines in [
        "CHECK: add %a, %a\nCHECK-NEXT: mul\nCHECK-SAME: %b",
        "CHECK: %2 =\nCHECK-EMPTY:\nCHECK-NEXT: return",
        "CHECK-DAG: mul\nCHECK-DAG: add\nCHECK-DAG: add\nCHECK: return",
        "CHECK-COUNT-2: add\nCHECK-NOT: add",
        "CHECK: mul\nCHECK-NOT: mul\nCHECK: return",
        "CHECK-LABEL: @f\nCHECK-NOT: [1]\nCHECK-LABEL: @g",
        "CHECK: %[[X:[0-9]+]] = mul\nCHECK: add %[[X]], %{{.}}{{$}}",
        "CHECK: %[[R:.*]] = add %[[X:.*]], %[[X]]\nCHECK: mul %[[R]]",
        "CHECK{LITERAL}: return [[1]]",
        "CHECK: {{^}}func @{{g|h}}",
        "CHECK: return [[T:[^ ]+]]\nCHECK-NEXT: }",
        "CHECK: add{{[^;]*}}\nCHECK-NEXT: mul",
        "CHECK: {{[[]}}[1]{{[]]}}",
        r"CHECK: {{\(%a, %b\) {}}",
        "CHECK: [[OP:a|add]]\nCHECK-NOT: [[LATER]]!\nCHECK: [[LATER:mul]]",
        "CHECK: = [[OP:a|add]]\nCHECK: = [[OP]] %1",
        "CHECK: %b{{[[:space:]]+}}%2",
    ] {
        assert_eq!(check(lines), Ok(()), "{lines}");
    }
}

#[test]
fn a_failure_says_what_is_missing() {
    for (lines, words) in [
        ("CHECK: sub", "Nothing matches `CHECK: sub` in the output."),
        ("CHECK: return\nCHECK: mul", "after the match on line 6 of the output, `return %2`"),
        (
            "CHECK: @f\nCHECK-NEXT: mul",
            "has to match line 2 of the output, `%0 = add %a, %a`, but first matches line 3",
        ),
        ("CHECK: @f\nCHECK-SAME: add", "has to match line 1"),
        ("CHECK: @f\nCHECK-EMPTY:", "finds line 2"),
        ("CHECK: @f\nCHECK-NOT: mul\nCHECK: return", "`CHECK-NOT: mul` finds line 3"),
        ("CHECK-DAG: mul\nCHECK-DAG: mul", "Nothing matches"),
        ("CHECK-COUNT-3: add", "finds only 2 of 3"),
        ("CHECK-LABEL: @f\nCHECK: [1]\nCHECK-LABEL: @g", "Nothing matches `CHECK: [1]`"),
        ("CHECK: %[[X:.]] = mul\nCHECK: return %[[X]]", "Here `X` is `1`."),
        ("CHECK: mul %[[X:.*]], %[[X]]{{$}}", "Nothing matches"),
    ] {
        let message = check(lines).expect_err(lines);
        assert!(message.contains(words), "{lines}: {message}");
    }
}

#[test]
fn a_mistake_in_a_directive_is_named() {
    for (lines, words) in [
        ("CHECK-NXT: a", "`CHECK-NXT` is not"),
        ("CHECK a", "colon"),
        ("CHECK:", "needs a pattern"),
        ("CHECK-NEXT: a", "needs a `CHECK` before it"),
        ("CHECK: {{a", "has no `}}`"),
        ("CHECK: {{(}}", "not valid"),
        ("CHECK: {{a{999}b}}", "at most 255"),
        ("CHECK: {{a+?}}", "nothing to repeat"),
        ("CHECK: {{a|}}", "is empty"),
        ("CHECK: [[1]]", "not the name of a variable"),
        ("CHECK: [[A:.*]][[B:.*]][[C:.*]][[D:.*]][[E:.*]][[F:.*]][[G:.*]][[H:.*]][[A]]!", "too many ways"),
        ("CHECK: [[X]]", "used before"),
        ("CHECK: [[#N]]", "not supported"),
        ("CHECK-LABEL: [[X:.*]]", "cannot have variables"),
    ] {
        let message = check(lines).expect_err(lines);
        assert!(message.contains(words), "{lines}: {message}");
    }
}

#[test]
fn a_brace_or_an_escaped_sign_in_a_regex_stands_for_itself() {
    let matches = |line: &str, text: &str| {
        let mut file_check = FileCheck::default();
        file_check.add(line).and_then(|()| file_check.check(text)).is_ok()
    };
    for line in ["CHECK: op {{{.*}}} :", r"CHECK: tensor{{\<}}4"] {
        assert!(matches(line, "op {a = 1} : tensor<4xf32>") && !matches(line, "op a = 1 : tensor4xf32"), "{line}");
    }
}
