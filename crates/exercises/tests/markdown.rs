use irlab_exercises::read_markdown;
use irlab_protocol::Prose;

/// Such as `p(a em(b))`.
fn outline(markdown: &str) -> String {
    fn write(prose: &[Prose]) -> String {
        let part = |part: &Prose| match part {
            Prose::Text(text) => text.clone(),
            Prose::Element { tag, class, children } => {
                format!("{}({})", class.as_ref().unwrap_or(tag), write(children))
            }
            Prose::Link { address, children } => format!("link:{address}({})", write(children)),
        };
        prose.iter().map(part).collect()
    }
    write(&read_markdown(markdown))
}

#[test]
fn markup_becomes_elements() {
    assert_eq!(outline("\u{feff}# T\r\n\r\n*a*\r\n`b`\r\n\r\n1. **c**"), "h3(T)p(em(a) code(b))ol(li(strong(c)))");
    assert_eq!(outline("| a |\n|---|\n| b |"), "table(tr(th(a))tr(td(b)))");
    assert_eq!(
        outline("```\n%é = a.b // c\n```").replace("token-", "").replace(['(', ')'], "|"),
        "pre|%é = op|a.b|comment| // c||"
    );
    assert_eq!(
        outline("[a](https://example.org) [b](rule:ssa.dominance)"),
        "p(link:https://example.org(a) link:rules/ssa.dominance.html(b))"
    );
}

#[test]
fn html_stays_text_and_nothing_is_fetched_or_run() {
    assert_eq!(outline("<script>alert(1)</script>"), "p(<script>alert(1)</script>)");
    assert_eq!(outline("a <img src=x onerror=b>"), "p(a <img src=x onerror=b>)");
    assert_eq!(outline("![a cat](https://example.org/cat.png)"), "p(span(a cat))");
    for address in [
        "javascript:alert(1)",
        "JaVaScript:x",
        "&#106;avascript:x",
        "data:text/html,x",
        "//example.org",
        "#v1=x",
        "rule:../x",
        "rule:a?b",
    ] {
        assert_eq!(outline(&format!("[a]({address})")), "p(span(a))", "{address}");
    }
    assert_eq!(outline("<javascript:x>"), "p(span(javascript:x))");
}

#[test]
fn deep_nesting_is_flattened() {
    assert_eq!(outline(&(">".repeat(10_000) + " a")), "blockquote(".repeat(16) + "a" + &")".repeat(16));
}
