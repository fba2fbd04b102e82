use crate::*;

impl AttrPrinter<'_> {
    #[inline]
    pub fn ty(&mut self, ty: Type) {
        match &self.type_texts[ty] {
            Some(text) => self.out.push_str(text),
            None => self.new_type(ty),
        }
    }

    fn new_type(&mut self, ty: Type) {
        if self.stand_in_for(Entity::Type(ty)) {
            return;
        }
        let start = self.out.len();
        self.type_in_full(ty);
        if self.keeps_texts && self.out.len() - start < 512 {
            self.type_texts[ty] = Some(self.out[start..].into());
        }
    }

    pub fn types(&mut self, types: &[Type]) {
        self.list(types, |p, &ty| p.ty(ty));
    }

    /// What follows an arrow: in parentheses, unless it is one type that cannot be misread.
    pub fn result_types(&mut self, types: &[Type]) {
        match types {
            [only] if self.cx.as_function(*only).is_none() => self.ty(*only),
            _ => self.enclosed("(", types, ")", |p, &ty| p.ty(ty)),
        }
    }

    pub fn functional_type(&mut self, inputs: &[Type], results: &[Type]) {
        self.enclosed("(", inputs, ") -> ", |p, &ty| p.ty(ty));
        self.result_types(results);
    }

    /// Writes each size followed by `x`, or `*x` for no shape.
    pub fn shape_prefix(&mut self, shape: Option<&[i64]>) {
        let Some(shape) = shape else { return self.text("*x") };
        for &size in shape {
            self.dim(size);
            self.text("x");
        }
    }

    pub(super) fn type_in_full(&mut self, ty: Type) {
        match self.cx.type_kind(ty) {
            TypeKind::Unknown => self.text("<<NULL TYPE>>"),
            TypeKind::None => self.text("none"),
            TypeKind::Index => self.text("index"),
            TypeKind::Integer(width, signedness) => {
                self.text(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.int(*width);
            }
            TypeKind::Float(format) => self.text(format.name()),
            TypeKind::Complex(part) => self.enclosed("complex<", [*part], ">", Self::ty),
            TypeKind::Tuple(elements) => self.enclosed("tuple<", elements, ">", |p, &ty| p.ty(ty)),
            TypeKind::Function(signature) => self.functional_type(&signature.inputs, &signature.results),
            TypeKind::Vector { shape, scalable, element } => {
                self.text("vector<");
                for (&size, &scalable) in shape.iter().zip(scalable) {
                    let (open, close) = if scalable { ("[", "]x") } else { ("", "x") };
                    self.enclosed(open, [size], close, Self::dim);
                }
                self.enclosed("", [*element], ">", Self::ty);
            }
            TypeKind::Tensor { shape, element, encoding } => {
                self.shaped("tensor<", shape.as_deref(), *element, [*encoding, None], TypeSuffix::Always);
            }
            TypeKind::MemRef { shape, element, layout, space } => {
                self.shaped("memref<", shape.as_deref(), *element, [*layout, *space], TypeSuffix::UnlessDefault);
            }
            TypeKind::Custom(custom) => self.custom("!", custom),
            TypeKind::Opaque(opaque) => self.opaque("!", *opaque),
        }
    }

    fn shaped(
        &mut self,
        open: &str,
        shape: Option<&[i64]>,
        element: Type,
        attrs: [Option<Attr>; 2],
        suffix: TypeSuffix,
    ) {
        self.text(open);
        self.shape_prefix(shape);
        self.ty(element);
        for attr in attrs.into_iter().flatten() {
            self.text(", ");
            self.attr_with(attr, suffix);
        }
        self.text(">");
    }
}
