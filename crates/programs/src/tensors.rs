//! Structured ops on tensors, with a transform script that tiles and fuses some of them.

use fastrand::Rng;

use crate::listing::Listing;
use crate::loops::EACH;

const MATRIX: &str = "tensor<6x6xi32>";
const HANDLE: &str = "!transform.any_op";

struct Writer {
    rng: Rng,
    out: Listing,
    matrices: Vec<String>,
}

/// `@main` takes nothing, and gives the last matrix and one other.
pub fn module(seed: u64) -> String {
    let heading = format!("func.func @kernel(%a: {MATRIX}, %b: {MATRIX}) -> ({MATRIX}, {MATRIX}) {{\n");
    let matrices = vec!["%a".into(), "%b".into()];
    let mut writer = Writer { rng: Rng::with_seed(seed), out: Listing::after(heading, 1), matrices };
    writer.out.line("%seven = arith.constant 7 : i32");
    writer.out.line(&format!("%empty = tensor.empty() : {MATRIX}"));
    for _ in 0..9 {
        let matrix = writer.step();
        writer.matrices.push(matrix);
    }
    let (last, other) = (writer.matrices[10].clone(), writer.matrices[writer.rng.usize(..10)].clone());
    let result = writer.generic(&last, "%a");
    writer.out.line(&format!("return {result}, {other} : {MATRIX}, {MATRIX}"));
    let mut data = || {
        let row = |rng: &mut Rng| format!("{:?}", [(); 6].map(|()| rng.i8(..)));
        [(); 6].map(|()| row(&mut writer.rng)).join(", ")
    };
    let main = format!(
        "func.func @main() -> ({MATRIX}, {MATRIX}) {{
  %a = arith.constant dense<[{}]> : {MATRIX}
  %b = arith.constant dense<[{}]> : {MATRIX}
  %x, %y = func.call @kernel(%a, %b) : ({MATRIX}, {MATRIX}) -> ({MATRIX}, {MATRIX})
  return %x, %y : {MATRIX}, {MATRIX}
}}
",
        data(),
        data()
    );
    format!("{}}}\n{main}{}", writer.out.text, script(&mut writer.rng))
}

impl Writer {
    fn generic(&mut self, first: &str, second: &str) -> String {
        let maps = [EACH, "affine_map<(i, j) -> (j, i)>"];
        let [read, written] = [(); 2].map(|()| maps[self.rng.usize(..2)]);
        let (third, dim) = (if self.rng.u8(..4) == 0 { "%old" } else { "%y" }, self.rng.u8(..2));
        self.out.define(&format!(
            r#"linalg.generic {{indexing_maps = [{read}, {EACH}, {written}], iterator_types = ["parallel", "parallel"]}}
      ins({first}, {second} : {MATRIX}, {MATRIX}) outs(%b : {MATRIX}) {{
  ^body(%x: i32, %y: i32, %old: i32):
    %index = linalg.index {dim} : index
    %number = arith.index_cast %index : index to i32
    %sum = arith.addi %x, %number : i32
    %new = arith.xori %sum, {third} : i32
    linalg.yield %new : i32
  }} -> {MATRIX}"#
        ))
    }

    fn step(&mut self) -> String {
        let last = self.matrices[self.matrices.len() - 1].clone();
        let other = self.matrices[self.rng.usize(..self.matrices.len().div_ceil(2))].clone();
        let code = match self.rng.u8(..10) {
            0..3 => return self.generic(&last, &other),
            3 | 4 => format!("arith.subi {last}, {other} : {MATRIX}"),
            5 => format!("linalg.transpose ins({last} : {MATRIX}) outs(%empty : {MATRIX}) permutation = [1, 0]"),
            6 => {
                let start =
                    self.out.define(&format!("linalg.fill ins(%seven : i32) outs(%empty : {MATRIX}) -> {MATRIX}"));
                format!("linalg.matmul ins({last}, {other} : {MATRIX}, {MATRIX}) outs({start} : {MATRIX}) -> {MATRIX}")
            }
            7 => return self.through_reshapes(&last),
            8 => return self.convolution(&last, &other),
            _ => return self.through_packing(&last),
        };
        self.out.define(&code)
    }

    fn through_reshapes(&mut self, matrix: &str) -> String {
        let (groups, cube) = ("[[0], [1, 2]]", "tensor<6x2x3xi32>");
        let expanded = format!("tensor.expand_shape {matrix} {groups} output_shape [6, 2, 3] : {MATRIX} into {cube}");
        let expanded = self.out.define(&expanded);
        let squared = self.out.define(&format!("arith.muli {expanded}, {expanded} : {cube}"));
        self.out.define(&format!("tensor.collapse_shape {squared} {groups} : {cube} into {MATRIX}"))
    }

    fn convolution(&mut self, image: &str, other: &str) -> String {
        let (low, padded_type, filter_type) = (self.rng.u8(..3), "tensor<8x8xi32>", "tensor<3x3xi32>");
        let padded = self.out.define(&format!(
            "tensor.pad {image} low[{low}, 1] high[{}, 1] {{
  ^body(%i: index, %j: index):
    tensor.yield %seven : i32
  }} : {MATRIX} to {padded_type}",
            2 - low
        ));
        let filter =
            self.out.define(&format!("tensor.extract_slice %a[1, 2] [3, 3] [1, 1] : {MATRIX} to {filter_type}"));
        let ins = format!("ins({padded}, {filter} : {padded_type}, {filter_type})");
        self.out.define(&format!("linalg.conv_2d {ins} outs({other} : {MATRIX}) -> {MATRIX}"))
    }

    fn through_packing(&mut self, matrix: &str) -> String {
        let (packed_type, tiles) =
            ("tensor<2x3x2x4xi32>", "outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4]");
        let room = self.out.define(&format!("tensor.empty() : {packed_type}"));
        let pack =
            format!("linalg.pack {matrix} padding_value(%seven : i32) {tiles} into {room} : {MATRIX} -> {packed_type}");
        let packed = self.out.define(&pack);
        self.out.define(&format!("linalg.unpack {packed} {tiles} into %empty : {packed_type} -> {MATRIX}"))
    }
}

/// Statements that tile the ops of a handle in one of several ways.
fn tiling(rng: &mut Rng, handle: &str, loops: usize) -> String {
    let mut sizes: Vec<u8> = (0..loops).map(|_| rng.u8(..6)).collect();
    sizes[0] = sizes[0].max(1);
    let handles = |count: usize| vec![HANDLE; count].join(", ");
    let count = 1 + sizes.iter().filter(|&&size| size > 0).count();
    let (tiled, sequential) = (format!("{handle}_tiled"), format!("({HANDLE}) -> ({})", handles(count)));
    let parallel = format!("({HANDLE}) -> ({})", handles(2));
    match rng.u8(..6) {
        0 => format!("{tiled}:2 = transform.structured.tile_using_forall {handle} tile_sizes {sizes:?} : {parallel}"),
        1 => format!("{tiled}:2 = transform.structured.tile_using_forall {handle} num_threads {sizes:?} : {parallel}"),
        2 | 3 => format!("{tiled}:{count} = transform.structured.fuse {handle} tile_sizes {sizes:?} : {sequential}"),
        _ => format!(
            "{tiled}:{count} = transform.structured.tile_using_for {handle} tile_sizes {sizes:?} interchange = [1, 0] \
             : {sequential}\n    transform.loop.unroll {tiled}#1 {{factor = 2}} : {HANDLE}"
        ),
    }
}

fn script(rng: &mut Rng) -> String {
    let mut kinds = [
        ("linalg.generic", 2),
        ("linalg.matmul", 3),
        ("linalg.conv_2d", 4),
        ("linalg.unpack", 2),
        ("linalg.pack", 2),
        ("tensor.pad", 2),
    ];
    rng.shuffle(&mut kinds);
    let mut out = Listing::after(String::new(), 2);
    for (name, loops) in kinds.into_iter().take(3) {
        let mut handle =
            out.define(&format!("transform.structured.match ops{{[\"{name}\"]}} in %root : ({HANDLE}) -> {HANDLE}"));
        if matches!(name, "linalg.generic" | "linalg.matmul") && rng.bool() {
            let generic = out.define(&format!("transform.structured.generalize {handle} : ({HANDLE}) -> {HANDLE}"));
            let order = if loops == 2 { "[1, 0]" } else { "[2, 0, 1]" };
            let interchange = format!("transform.structured.interchange {generic} iterator_interchange = {order}");
            handle = out.define(&format!("{interchange} : ({HANDLE}) -> {HANDLE}"));
        }
        out.line(&tiling(rng, &handle, loops));
        // It may be a generic now, with more loops than the others.
        if name == "linalg.matmul" {
            break;
        }
    }
    format!(
        "module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @__transform_main(%root: {HANDLE} {{transform.readonly}}) {{
{}    transform.yield
  }}
}}
",
        out.text
    )
}

/// One function of about this many elementwise ops, each of which takes the result of the one before.
pub fn chain(lines: usize) -> String {
    let mut out = Listing::after(format!("func.func @chain(%a: {MATRIX}, %b: {MATRIX}) -> {MATRIX} {{\n"), 1);
    let mut last = String::from("%a");
    for name in ["muli", "addi", "xori"].into_iter().cycle().take(lines) {
        last = out.define(&format!("arith.{name} {last}, %b : {MATRIX}"));
    }
    out.line(&format!("return {last} : {MATRIX}"));
    out.text + "}\n"
}
