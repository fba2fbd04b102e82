//! What the page says about tensors, memrefs and affine indices, beyond the real tool's message.

use irlab::RunRequest;

fn run(source: &str) -> irlab::RunReply {
    irlab::run(&RunRequest { source: source.into(), ..Default::default() })
}

#[test]
fn a_subview_error_works_out_the_right_type() {
    let reply = run("func.func @f(%m: memref<8x16xf32>) {
  %row = memref.subview %m[2, 4] [1, 4] [1, 2] : memref<8x16xf32> to memref<4xf32>
  return
}");
    assert_eq!(
        reply.diagnostics[0].help.as_deref(),
        Some(
            "The subview has sizes [1, 4]. The source's strides are [16, 1], so stepping by [1, 2] gives strides [16, 2], \
             and starting at [2, 4] gives offset 36. Its type is `memref<4xf32, strided<[2], offset: 36>>`."
        )
    );
}

#[test]
fn an_index_that_is_not_affine_is_traced_to_its_origin() {
    let reply = run("func.func @f(%m: memref<8xindex>) {
  affine.for %i = 0 to 8 {
    %j = affine.load %m[%i] : memref<8xindex>
    %k = affine.apply affine_map<(d) -> (d + 1)>(%j)
    %x = affine.load %m[%k] : memref<8xindex>
  }
  return
}");
    let help = reply.diagnostics[0].help.as_deref().unwrap();
    assert!(help.contains("comes from `affine.apply`") && help.contains("the result of `affine.load`"), "{help}");
}

#[test]
fn upgrading_a_classic_dim_gives_its_number_an_op() {
    let classic = "func @f(%t: tensor<?xf32>) {\n  %n = dim %t, 0 : tensor<?xf32>\n  return\n}";
    assert_eq!(
        irlab::respell(&RunRequest { source: classic.into(), ..Default::default() }).unwrap().source.unwrap(),
        "func.func @f(%t: tensor<?xf32>) {
  %axis_2 = arith.constant 0 : index
  %n = tensor.dim %t, %axis_2 : tensor<?xf32>
  return
}"
    );
}
