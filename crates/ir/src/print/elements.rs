use crate::*;

const MOST_DECIMAL_ELEMENTS: u64 = 100;
/// More might be past the limit of nesting when they are read back.
const MOST_NESTED_LISTS: usize = 128;

impl AttrPrinter<'_> {
    /// Writes dense or sparse data, without its type.
    pub(super) fn elements(&mut self, attr: Attr) {
        let parts = match *self.cx.attr_kind(attr) {
            AttrKind::Sparse { indices, values, .. } => Some((indices, values)),
            _ => None,
        };
        if parts.map_or(self.elides(attr), |(indices, values)| self.elides(indices) || self.elides(values)) {
            return self.text("dense_resource<__elided__>");
        }
        let Some((indices, values)) = parts else {
            return self.enclosed("dense<", [attr], ">", |p, attr| p.dense_literal(attr, true));
        };
        let has_entries = self.stored_count(indices) > 0;
        let parts = [(indices, false), (values, true)].into_iter().filter(|_| has_entries);
        self.enclosed("sparse<", parts, ">", |p, (part, allow_hex)| p.dense_literal(part, allow_hex));
    }

    fn stored_count(&self, attr: Attr) -> usize {
        match self.cx.attr_kind(attr) {
            AttrKind::Dense(dense) => dense.stored().len(),
            AttrKind::DenseStrings(_, strings) => strings.len(),
            _ => 0,
        }
    }

    fn elides(&self, attr: Attr) -> bool {
        self.elide_elements_over.is_some_and(|limit| self.stored_count(attr) as u64 > limit.max(1))
    }

    /// Writes what goes between `dense<` and `>`.
    pub fn dense_literal(&mut self, attr: Attr, allow_hex: bool) {
        let (cx, count) = (self.cx, self.stored_count(attr));
        match cx.attr_kind(attr) {
            AttrKind::Dense(dense) => {
                let element = cx.element_type(dense.ty);
                let is_too_deep = count > 1 && cx.rank(dense.ty).is_some_and(|rank| rank > MOST_NESTED_LISTS);
                let is_few = count as u64 <= self.hex_elements_over.unwrap_or(MOST_DECIMAL_ELEMENTS).max(1);
                if !allow_hex || is_few && !is_too_deep {
                    self.nested(dense.ty, count, &|p, index| p.packed(element, dense.element(index)));
                } else if cx.bit_width(element) == Some(1) {
                    let pack_bits = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
                    write_hex(&dense.data.chunks(8).map(pack_bits).collect::<Vec<_>>(), &mut self.out);
                } else {
                    write_hex(&dense.data, &mut self.out);
                }
            }
            AttrKind::DenseStrings(ty, strings) => {
                self.nested(*ty, count, &|p, index| p.string(cx.name_text(strings[index]).bytes()))
            }
            _ => self.attr(attr),
        }
    }

    fn nested(&mut self, ty: Type, count: usize, write: &dyn Fn(&mut Self, usize)) {
        if count == 1 {
            return write(self, 0);
        }
        let shape = self.cx.shape(ty).unwrap_or_default();
        // How many lists start at this element, which is also how many end before it.
        let boundaries = |mut index: usize| {
            let divides = |size: &&i64| {
                let whole = index.is_multiple_of(**size as usize);
                index /= **size as usize;
                whole
            };
            shape.iter().rev().take_while(divides).count()
        };
        self.list(0..count, |p, index| {
            p.out.extend(std::iter::repeat_n('[', boundaries(index)));
            write(p, index);
            p.out.extend(std::iter::repeat_n(']', boundaries(index + 1)));
        });
    }

    /// Writes one packed number.
    pub fn packed(&mut self, element: Type, bytes: &[u8]) {
        match *self.cx.type_kind(element) {
            TypeKind::Complex(part) => {
                let (real, imaginary) = bytes.split_at(bytes.len() / 2);
                self.enclosed("(", [real], ",", |p, bytes| p.packed(part, bytes));
                self.enclosed("", [imaginary], ")", |p, bytes| p.packed(part, bytes));
            }
            TypeKind::Float(format) => _ = unpack_float(format, bytes).write(&mut self.out),
            _ => {
                let width = self.cx.bit_width(element).expect("an integer");
                self.ap_int(&ApInt::from_le_bytes(width, bytes), if width == 1 { Type::I1 } else { element });
            }
        }
    }
}
