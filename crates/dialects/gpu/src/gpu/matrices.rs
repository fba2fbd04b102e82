//! `!gpu.mma_matrix`: a small matrix whose elements are spread over the threads of a subgroup.

use irlab_dialects_memory::memref::strided;
use irlab_ir::*;
use irlab_syntax::Parser;

use super::MMA_MATRIX_TYPE;

rule! {
    /// Matrix units compute `C += A * B` on small tiles, and lay out each of the three in their own way. So the type
    /// of a tile has two static sizes, an element type that the units support, and its role: `"AOp"`, `"BOp"` or `"COp"`.
    MATRIX_TYPE = "gpu.matrix-type", "A matrix tile has two sizes, a supported element type and a role",
    bad: r#"func.func private @f(!gpu.mma_matrix<16x16xi8, "AOp">)"#,
    good: r#"func.func private @f(!gpu.mma_matrix<16x16xsi8, "AOp">)"#,
}

rule! {
    /// A product takes an M x K tile as A, a K x N tile as B, and the M x N tile C that it adds to, in that order. Only
    /// a tile in the role of C holds a result, so only that can be stored.
    MATRIX_PRODUCT = "gpu.matrix-product", "A matrix product takes tiles that fit, as A, B and C",
    bad: r#"func.func @f(%a: !gpu.mma_matrix<16x8xf16, "AOp">, %b: !gpu.mma_matrix<16x16xf16, "BOp">,
    %c: !gpu.mma_matrix<16x16xf16, "COp">) {
  %d = gpu.subgroup_mma_compute %a, %b, %c
      : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
  return
}"#,
    good: r#"func.func @f(%a: !gpu.mma_matrix<16x8xf16, "AOp">, %b: !gpu.mma_matrix<8x16xf16, "BOp">,
    %c: !gpu.mma_matrix<16x16xf16, "COp">) {
  %d = gpu.subgroup_mma_compute %a, %b, %c
      : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
  return
}"#,
}

rule! {
    /// The hardware moves a tile row by row, and is told only how far apart the rows are. So the elements of a row must
    /// lie side by side in memory.
    MATRIX_ROWS = "gpu.matrix-rows", "A tile's rows are contiguous in memory",
    bad: r#"func.func @f(%m: memref<16x16xf16, strided<[32, 2]>>, %i: index) {
  %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index}
      : memref<16x16xf16, strided<[32, 2]>> -> !gpu.mma_matrix<16x16xf16, "AOp">
  return
}"#,
    good: r#"func.func @f(%m: memref<16x16xf16, strided<[32, 1]>>, %i: index) {
  %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index}
      : memref<16x16xf16, strided<[32, 1]>> -> !gpu.mma_matrix<16x16xf16, "AOp">
  return
}"#,
}

const ROLES: [&str; 3] = ["AOp", "BOp", "COp"];

pub struct Matrix<'c> {
    pub rows: i64,
    pub columns: i64,
    pub element: Type,
    pub role: &'c str,
}

impl<'c> Matrix<'c> {
    pub fn of(cx: &'c Context, ty: Type) -> Option<Self> {
        Self::from_params(cx, cx.type_params(ty, MMA_MATRIX_TYPE)?)
    }

    fn from_params(cx: &'c Context, params: &[Attr]) -> Option<Self> {
        let (rows, columns) = (cx.as_int(params[0])?, cx.as_int(params[1])?);
        Some(Self { rows, columns, element: cx.as_type(params[2])?, role: cx.as_str(params[3])? })
    }
}

fn is_byte(cx: &Context, ty: Type) -> bool {
    matches!(cx.type_kind(ty), TypeKind::Integer(8, Signedness::Signed | Signedness::Unsigned))
}

fn is_supported_float(ty: Type) -> bool {
    [Type::float(FloatFormat::F16), Type::F32, Type::F64].contains(&ty)
}

pub fn is_factor(cx: &Context, ty: Type) -> bool {
    Matrix::of(cx, ty).is_some_and(|matrix| matrix.element != Type::I32)
}

pub fn is_accumulator(cx: &Context, ty: Type) -> bool {
    Matrix::of(cx, ty).is_some_and(|matrix| !is_byte(cx, matrix.element))
}

pub fn element(cx: &Context, ty: Type) -> Types {
    Matrix::of(cx, ty).map(|matrix| matrix.element).into_iter().collect()
}

/// `<16x16xf16, "AOp">`
pub fn parse(p: &mut Parser) -> Result<Vec<Attr>> {
    let (cx, mnemonic, mut sizes) = (p.cx, p.mnemonic_span(), Vec::new());
    p.expect("<")?;
    while !p.at("?") {
        let Some(size) = p.optional_size()? else { break };
        sizes.push(size);
        p.size_separator()?;
    }
    if p.at("?") {
        return Err(p.error(&MATRIX_TYPE, p.here(), "expected static shape"));
    }
    let element = p.ty()?;
    p.expect(",")?;
    let role = p.optional_string().ok_or_else(|| p.fail(p.here(), "expected string"))?;
    p.expect(">")?;
    let complaint = if !ROLES.iter().any(|known| known.as_bytes() == &*role) {
        "operand expected to be one of AOp, BOp or COp"
    } else if sizes.len() != 2 {
        "MMAMatrixType must have exactly two dimensions"
    } else if !(is_byte(cx, element) || element == Type::I32 || is_supported_float(element)) {
        "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64"
    } else {
        let [rows, columns] = [sizes[0], sizes[1]].map(|size| cx.int_attr(Type::I64, size));
        return Ok(vec![rows, columns, cx.type_attr(element), cx.string_attr(role)]);
    };
    Err(p.fail_under(&MATRIX_TYPE, p.since(mnemonic), complaint))
}

pub fn print(p: &mut AttrPrinter, params: &[Attr]) {
    let matrix = Matrix::from_params(p.cx, params).expect("the parser made them");
    p.text("<");
    p.shape_prefix(Some(&[matrix.rows, matrix.columns]));
    p.ty(matrix.element);
    p.text(", ");
    p.string(matrix.role.as_bytes());
    p.text(">");
}

fn verify_rows(ir: &Ir, op: Op, memref: Value, noun: &str) -> Result {
    let layout = strided(ir, ir.type_of(memref));
    if layout.is_some_and(|layout| matches!(layout.strides.last(), None | Some(1))) {
        return Ok(());
    }
    Err(ir.error(op, &MATRIX_ROWS, format!("expected {noun} memref most minor dim must have unit stride")))
}

fn operand<'c>(ir: &Ir<'c>, op: Op, index: usize) -> Matrix<'c> {
    Matrix::of(ir.cx, ir.type_of(ir.operand(op, index))).expect("the schema requires a matrix")
}

pub fn verify_load(ir: &Ir, op: Op) -> Result {
    verify_rows(ir, op, ir.operand(op, 0), "source")
}

pub fn verify_store(ir: &Ir, op: Op) -> Result {
    verify_rows(ir, op, ir.operand(op, 1), "destination")?;
    if operand(ir, op, 0).role != "COp" {
        let message = "expected the operand matrix being stored to have 'COp' operand type";
        return Err(ir.error(op, &MATRIX_PRODUCT, message));
    }
    Ok(())
}

pub fn verify_product(ir: &Ir, op: Op) -> Result {
    let [a, b, c] = [0, 1, 2].map(|index| operand(ir, op, index));
    if [a.role, b.role, c.role] != ROLES {
        return Err(ir.error(op, &MATRIX_PRODUCT, "operands must be in the order AOp, BOp, COp"));
    }
    if a.rows != c.rows || a.columns != b.rows || b.columns != c.columns {
        let help = format!(
            "A is {}x{}, B is {}x{} and C is {}x{}, but they must be MxK, KxN and MxN.",
            a.rows, a.columns, b.rows, b.columns, c.rows, c.columns
        );
        return Err(ir.error(op, &MATRIX_PRODUCT, "operand shapes do not satisfy matmul constraints").help(help));
    }
    Ok(())
}
