//! Chains of ops on 4x4 integers, which no rounding can blur. They are defined for all arguments.

use fastrand::Rng;

use crate::listing::Listing;

/// In a step, `A` and `B` are earlier values, `T` is their type, and `$` starts a name of the step's own. The last
/// line is the new value.
pub struct Dialect {
    ty: &'static str,
    prelude: &'static str,
    steps: &'static [&'static str],
}

pub static STABLEHLO: Dialect = Dialect {
    ty: "tensor<4x4xi32>",
    prelude: "%one = stablehlo.constant dense<1> : tensor<i32>",
    steps: &[
        "stablehlo.subtract A, B : T",
        "stablehlo.divide A, B : T",
        "stablehlo.power A, B : T",
        "stablehlo.shift_right_arithmetic A, B : T",
        "stablehlo.transpose A, dims = [1, 0] : (T) -> T",
        "stablehlo.reverse A, dims = [1] : T",
        "stablehlo.dot_general A, B, contracting_dims = [1] x [0] : (T, T) -> T",
        "stablehlo.dot_general A, B, contracting_dims = [0] x [1] : (T, T) -> T",
        "stablehlo.pad A, %one, low = [-1, 2], high = [-2, -2], interior = [1, 0] : (T, tensor<i32>) -> T",
        "$u = stablehlo.convert A : (T) -> tensor<4x4xui8>
         $p = stablehlo.dot $u, $u : (tensor<4x4xui8>, tensor<4x4xui8>) -> tensor<4x4xui32>
         stablehlo.convert $p : (tensor<4x4xui32>) -> T",
        "$p = stablehlo.compare LT, A, B : (T, T) -> tensor<4x4xi1>
         $q = stablehlo.add $p, $p : tensor<4x4xi1>
         stablehlo.select $q, A, B : tensor<4x4xi1>, T",
        "$s = stablehlo.reduce(A init: %one) applies stablehlo.add across dimensions = [0] : (T, tensor<i32>) -> tensor<4xi32>
         stablehlo.broadcast_in_dim $s, dims = [0] : (tensor<4xi32>) -> T",
        "$j = stablehlo.concatenate A, B, dim = 1 : (T, T) -> tensor<4x8xi32>
         $r = stablehlo.reshape $j : (tensor<4x8xi32>) -> tensor<8x4xi32>
         stablehlo.slice $r [1:8:2, 0:4] : (tensor<8x4xi32>) -> T",
        "\"stablehlo.gather\"(A, B) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<
           collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0],
           start_index_map = [1], index_vector_dim = 2>} : (T, T) -> T",
        "$x = stablehlo.reshape A : (T) -> tensor<1x4x4xi32>
         $k = stablehlo.reshape B : (T) -> tensor<2x2x4xi32>
         $c = stablehlo.convolution($x, $k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
           window = {pad = [[1, 0]], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64}
           : (tensor<1x4x4xi32>, tensor<2x2x4xi32>) -> tensor<1x4x4xi32>
         stablehlo.reshape $c : (tensor<1x4x4xi32>) -> T",
        "$s = stablehlo.slice B [0:2, 0:2] : (T) -> tensor<2x2xi32>
         $t = stablehlo.sign A : T
         \"stablehlo.select_and_scatter\"($t, $s, %one) ({
         ^bb0($x: tensor<i32>, $y: tensor<i32>):
           $p = stablehlo.compare GE, $x, $y : (tensor<i32>, tensor<i32>) -> tensor<i1>
           stablehlo.return $p : tensor<i1>
         }, {
         ^bb0($x: tensor<i32>, $y: tensor<i32>):
           $z = stablehlo.add $x, $y : tensor<i32>
           stablehlo.return $z : tensor<i32>
         }) {window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 2>} : (T, tensor<2x2xi32>, tensor<i32>) -> T",
    ],
};

pub static TOSA: Dialect = Dialect {
    ty: "tensor<4x4xi32>",
    prelude: r#"%square = tosa.const_shape {values = dense<4> : tensor<2xindex>} : () -> !tosa.shape<2>
        %batch = tosa.const_shape {values = dense<[1, 4, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
        %image = tosa.const_shape {values = dense<[1, 4, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
        %corner = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
        %three = "tosa.const"() {values = dense<3> : tensor<1xi8>} : () -> tensor<1xi8>"#,
    steps: &[
        "tosa.sub A, B : (T, T) -> T",
        "tosa.mul A, B, %three : (T, T, tensor<1xi8>) -> T",
        "tosa.transpose A {perms = array<i32: 1, 0>} : (T) -> T",
        "tosa.reverse A {axis = 0 : i32} : (T) -> T",
        "$m = tosa.reduce_max A {axis = 1 : i32} : (T) -> tensor<4x1xi32>
         tosa.add $m, B : (tensor<4x1xi32>, T) -> T",
        "$j = tosa.concat A, B {axis = 0 : i32} : (T, T) -> tensor<8x4xi32>
         tosa.slice $j, %corner, %square : (tensor<8x4xi32>, !tosa.shape<2>, !tosa.shape<2>) -> T",
        "$b = tosa.cast A : (T) -> tensor<4x4xi8>
         $m = tosa.reshape $b, %batch : (tensor<4x4xi8>, !tosa.shape<3>) -> tensor<1x4x4xi8>
         $p = tosa.matmul $m, $m, %three, %three : (tensor<1x4x4xi8>, tensor<1x4x4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4xi32>
         tosa.reshape $p, %square : (tensor<1x4x4xi32>, !tosa.shape<2>) -> T",
        "$b = tosa.cast A : (T) -> tensor<4x4xi8>
         $i = tosa.reshape $b, %image : (tensor<4x4xi8>, !tosa.shape<4>) -> tensor<1x4x4x1xi8>
         $p = tosa.avg_pool2d $i, %three, %three {acc_type = i32, kernel = array<i64: 3, 2>, pad = array<i64: 1, 1, 0, 1>,
           stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x1xi8>
         $r = tosa.reshape $p, %square : (tensor<1x4x4x1xi8>, !tosa.shape<2>) -> tensor<4x4xi8>
         tosa.cast $r : (tensor<4x4xi8>) -> T",
        "$g = tosa.greater A, B : (T, T) -> tensor<4x4xi1>
         $r = tosa.reduce_all $g {axis = 0 : i32} : (tensor<4x4xi1>) -> tensor<1x4xi1>
         $p = tosa.reduce_any $r {axis = 1 : i32} : (tensor<1x4xi1>) -> tensor<1x1xi1>
         \"tosa.cond_if\"($p, A, B) ({
         ^bb0($x: T, $y: T):
           $z = tosa.bitwise_xor $x, $y : (T, T) -> T
           tosa.yield $z : T
         }, {
         ^bb0($x: T, $y: T):
           tosa.yield $y : T
         }) : (tensor<1x1xi1>, T, T) -> T",
    ],
};

static VECTOR: Dialect = Dialect {
    ty: "vector<4x4xi32>",
    prelude: "%c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c3 = arith.constant 3 : index
        %pad = arith.constant 7 : i32
        %m = memref.alloca() : memref<4x4xi32>
        vector.transfer_write %a, %m[%c0, %c0] : T, memref<4x4xi32>",
    steps: &[
        "vector.transpose A, [1, 0] : T to T",
        "$s = vector.extract_strided_slice A {offsets = [1, 2], sizes = [3, 2], strides = [1, 1]} : T to vector<3x2xi32>
         $c = vector.shape_cast $s : vector<3x2xi32> to vector<2x3xi32>
         vector.insert_strided_slice $c, B {offsets = [2, 1], strides = [1, 1]} : vector<2x3xi32> into T",
        "$r = vector.extract A[2] : vector<4xi32> from T
         vector.outerproduct $r, $r, B : vector<4xi32>, vector<4xi32>",
        "vector.contract {iterator_types = [\"parallel\", \"parallel\", \"reduction\"], indexing_maps = [
           affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]} A, B, A : T, T into T",
        "$r = vector.extract A[1] : vector<4xi32> from T
         $k = vector.create_mask %c3 : vector<4xi1>
         $s = vector.mask $k { vector.reduction <minsi>, $r, %pad : vector<4xi32> into i32 } : vector<4xi1> -> i32
         vector.insert $s, B[3, 0] : i32 into T",
        "vector.transfer_write A, %m[%c1, %c3] : T, memref<4x4xi32>
         vector.transfer_read %m[%c0, %c1], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<4x4xi32>, T",
        "$k = vector.create_mask %c3, %c1 : vector<4x4xi1>
         vector.transfer_write A, %m[%c0, %c1], $k : T, memref<4x4xi32>
         vector.transfer_read %m[%c1, %c0], %pad, $k : memref<4x4xi32>, T",
        "vector.transfer_read %m[%c1, %c3], %pad {in_bounds = [false, true], permutation_map = affine_map<(i, j) -> (i, 0)>}
           : memref<4x4xi32>, T",
        "vector.print A : T
         arith.subi A, B : T",
    ],
};

/// `@main` takes each of the dialect's steps once, in an order and on values that depend on the seed.
pub fn module(dialect: &Dialect, seed: u64) -> String {
    let (mut rng, ty) = (Rng::with_seed(seed), dialect.ty);
    let mut out = Listing::after(String::new(), 1);
    let (mut values, mut steps) = (vec!["%a".to_string(), "%b".to_string()], dialect.steps.to_vec());
    rng.shuffle(&mut steps);
    out.line(&spell_out(dialect.prelude, &[("T", ty)]));
    for step in steps {
        let (a, b) = (&values[rng.usize(..values.len())], &values[rng.usize(..values.len())]);
        let step = spell_out(step, &[("A", a), ("B", b), ("T", ty)]).replace('$', &out.fresh_named("%step"));
        let starts_op = |line: &&str| {
            ["stablehlo.", "tosa.", "vector.", "arith.", "\""].iter().any(|start| line.starts_with(start))
        };
        let lines: Vec<_> = step.lines().map(|line| line.strip_prefix("         ").unwrap_or(line)).collect();
        let (earlier, last) = lines.split_at(lines.iter().rposition(starts_op).expect("a step has an op"));
        out.line(&earlier.join("\n"));
        values.push(out.define(&last.join("\n")));
    }
    let types = vec![ty; values.len()].join(", ");
    format!(
        "func.func @main(%a: {ty}, %b: {ty}) -> ({types}) {{\n{}  return {} : {types}\n}}\n",
        out.text,
        values.join(", ")
    )
}

/// `@start` calls a chain of vector ops on seeded numbers, and prints each of its values.
pub fn printing_vectors(seed: u64) -> String {
    let (mut rng, ty, count) = (Rng::with_seed(seed), VECTOR.ty, VECTOR.steps.len() + 2);
    let mut out = Listing::after(module(&VECTOR, seed) + "func.func @start() {\n", 1);
    let [a, b] = [(); 2].map(|()| {
        let rows = [(); 4].map(|()| [(); 4].map(|()| rng.i32(-99..99)));
        out.define(&format!("arith.constant dense<{rows:?}> : {ty}"))
    });
    out.line(&format!("%all:{count} = call @main({a}, {b}) : ({ty}, {ty}) -> ({})", vec![ty; count].join(", ")));
    for index in 0..count {
        out.line(&format!("vector.print %all#{index} : {ty}"));
    }
    out.text + "  return\n}\n"
}

/// Replaces whole words.
fn spell_out(text: &str, meanings: &[(&str, &str)]) -> String {
    let spelt = |piece: &str| {
        let word = piece.trim_end_matches(|each: char| !each.is_alphanumeric());
        let meaning = meanings.iter().find(|(short, _)| *short == word).map_or(word, |(_, meaning)| meaning);
        format!("{meaning}{}", &piece[word.len()..])
    };
    text.split_inclusive(|each: char| !each.is_alphanumeric()).map(spelt).collect()
}
