use crate::*;

/// Writes a dimension, or with `true` a symbol, by its position.
type WriteName<'a> = &'a dyn Fn(&mut AttrPrinter, u32, bool);

fn numbered(printer: &mut AttrPrinter, position: u32, is_symbol: bool) {
    printer.text(if is_symbol { "s" } else { "d" });
    printer.int(position);
}

impl Print for AffineExpr {
    fn print(self, printer: &mut AttrPrinter) {
        printer.affine_expr(self, &numbered);
    }
}

impl Print for &AffineMap {
    fn print(self, printer: &mut AttrPrinter) {
        printer.affine_map(self);
    }
}

impl AttrPrinter<'_> {
    pub fn affine_map(&mut self, map: &AffineMap) {
        self.affine_inputs(map.dims, map.symbols);
        self.enclosed(" -> (", &map.results, ")", |p, &result| result.print(p));
    }

    pub fn integer_set(&mut self, set: &IntegerSet) {
        self.affine_inputs(set.dims, set.symbols);
        self.enclosed(" : (", &set.constraints, ")", |p, &(expr, is_equality)| {
            expr.print(p);
            p.text(if is_equality { " == 0" } else { " >= 0" });
        });
    }

    fn affine_inputs(&mut self, dims: u32, symbols: u32) {
        self.enclosed("(", 0..dims, ")", |p, position| numbered(p, position, false));
        if symbols > 0 {
            self.enclosed("[", 0..symbols, "]", |p, position| numbered(p, position, true));
        }
    }

    /// `name` writes each dimension and symbol, given its position and whether it is a symbol.
    pub fn affine_expr(&mut self, expr: AffineExpr, name: WriteName) {
        let binary = match self.cx.affine_kind(expr) {
            AffineExprKind::Dim(position) => return name(self, position, false),
            AffineExprKind::Symbol(position) => return name(self, position, true),
            // Without its sign this number is too large to be read back.
            AffineExprKind::Constant(i64::MIN) => return self.text("(-9223372036854775807 - 1)"),
            AffineExprKind::Constant(value) => return self.int(value),
            AffineExprKind::Binary(binary) => binary,
        };
        let operator = match binary.op {
            AffineOp::Add => return self.affine_sum(binary.left, binary.right, name),
            AffineOp::Mul if self.cx.as_affine_constant(binary.right) == Some(-1) => {
                self.text("-");
                return self.affine_factor(binary.left, name);
            }
            AffineOp::Mul => " * ",
            AffineOp::Mod => " mod ",
            AffineOp::FloorDiv => " floordiv ",
            AffineOp::CeilDiv => " ceildiv ",
        };
        self.affine_factor(binary.left, name);
        self.text(operator);
        self.affine_factor(binary.right, name);
    }

    fn affine_factor(&mut self, expr: AffineExpr, name: WriteName) {
        match self.cx.affine_kind(expr) {
            AffineExprKind::Binary(_) => self.enclosed("(", [expr], ")", |p, expr| p.affine_expr(expr, name)),
            _ => self.affine_expr(expr, name),
        }
    }

    /// A negative term is written as a subtraction.
    fn affine_sum(&mut self, left: AffineExpr, right: AffineExpr, name: WriteName) {
        let cx = self.cx;
        self.affine_expr(left, name);
        match (cx.as_affine_with_constant(right, AffineOp::Mul), cx.as_affine_constant(right)) {
            (Some((term, -1)), _) => {
                self.text(" - ");
                match cx.as_affine_binary(term, AffineOp::Add) {
                    Some(_) => self.affine_factor(term, name),
                    None => self.affine_expr(term, name),
                }
            }
            (Some((term, factor @ ..-1)), _) if factor != i64::MIN => {
                self.text(" - ");
                self.affine_factor(term, name);
                self.text(" * ");
                self.int(-factor);
            }
            (_, Some(constant @ ..0)) if constant != i64::MIN => {
                self.text(" - ");
                self.int(-constant);
            }
            _ => {
                self.text(" + ");
                self.affine_expr(right, name);
            }
        }
    }
}
