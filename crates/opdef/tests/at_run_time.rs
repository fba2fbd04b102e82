//! Definitions that are compiled at run time go through the same parser, verifier and printer.

use irlab_ir::{Context, Source};
use irlab_opdef::Compiler;
use irlab_verify::OnError;

const DEFINITIONS: &str = r#"
dialect builtin

op module: NoTerminator + SingleBlock + GraphRegions
  regions body: 1
  format attr-dict-with-keyword $body

dialect toy

enum Mode: i32
  cases wrap, saturate

family unary(input: T) -> (output: T): SameOperandsAndResultType
  format $input attr-dict `:` type($output)

op source -> (values: tensor<F32> & rank(1..2)...)
  attrs mode: Mode = `0 : i32`, lanes: I64Attr & value(1..)?, fused: UnitAttr
  format oilist(`lanes` $lanes | `fused` $fused) ($mode^)? attr-dict `:` type($values)

op relu: unary
  where T = tensor<float>

op merge(lead: AnyTensor?, rest: AnyTensor...): AttrSizedOperandSegments + GraphRegions
  regions body: 1
  terminator toy.end
  format (`lead` $lead^ `:` type($lead))? `[` $rest `:` type($rest) `]` $body attr-dict

op end: Terminator
  parent toy.merge
  format attr-dict
"#;

/// The body of the printed module, or the first error.
fn process(text: &str) -> String {
    let mut compiler = Compiler::default();
    compiler.add(DEFINITIONS).unwrap();
    let dialects = compiler.finish().unwrap().into_iter().map(|dialect| dialect.load(|path| panic!("{path}")));
    let (cx, source) = (Context::new(dialects, irlab_syntax::read_attr), Source::new("", text));
    let parsed = irlab_syntax::parse(&cx, &source, source.content());
    let errors = parsed.module.map_or(parsed.errors, |module| irlab_verify::verify(&parsed.ir, module, OnError::Stop));
    let print = || irlab_syntax::print(&parsed.ir, parsed.module.unwrap(), &Default::default());
    errors.first().map_or_else(print, |error| error.message.clone())
}

#[test]
fn formats_read_and_print() {
    let text = "\
module {
  %0:2 = toy.source lanes 4 fused saturate : tensor<2xf32>, tensor<2x2xf32>
  toy.merge lead %0#0 : tensor<2xf32>[%0#1 : tensor<2x2xf32>] {
    %1 = toy.relu %2 : tensor<2xf32>
    %2 = toy.relu %1 {toy.note} : tensor<2xf32>
  }
}
";
    assert_eq!(process(text), text);
    assert_eq!(process(&text.replace("lanes 4 fused", "fused lanes 4")), text);
}

#[test]
fn summaries_are_put_together_from_the_parts() {
    assert_eq!(
        process("toy.source lanes 0 : tensor<1xf32>"),
        "'toy.source' op attribute 'lanes' failed to satisfy constraint: 64-bit signless integer attribute whose minimum value is 1"
    );
    assert_eq!(process("%x = toy.relu %x : i8"), "custom op 'toy.relu' invalid kind of type specified");
    assert_eq!(
        process("%x = toy.relu %x : tensor<i8>"),
        "'toy.relu' op operand #0 must be tensor of float values, but got 'tensor<i8>'"
    );
}

#[test]
fn an_incomplete_definition_is_refused() {
    let error = |text| Compiler::default().add(text).unwrap_err().message;
    assert_eq!(error("dialect d\nop a(x: I1)\n  format attr-dict"), "the format leaves out `$x`");
    assert_eq!(error("dialect d\nop a(x: AnyType)\n  format $x attr-dict"), "nothing gives the type of `$x`");
    assert_eq!(error("dialect d\nop a: Puer"), "`Puer` is not a family or a trait");
    assert_eq!(error("dialect d\nop a(x: Tensor)"), "`Tensor` is not a type constraint");
    assert_eq!(error("op a"), "this needs a `dialect` before it");
}
