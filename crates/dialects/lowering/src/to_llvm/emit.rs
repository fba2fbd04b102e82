//! Making the ops of the llvm dialect.

use irlab_conversion::TypeConverter;
use irlab_dialects_llvm::llvm::{self, DYNAMIC_INDEX, types};
use irlab_dialects_memory::shared::mixed::Mixed;
use irlab_ir::*;
use irlab_passes::ensure;

use super::types::type_at;
use crate::builder::Builder;

pub fn linkage(cx: &Context, name: &str) -> Attr {
    let id = cx.enum_named("llvm.LinkageEnum").expect("the dialect has it");
    let case = cx.enum_schema(id).value_of(name).expect("it is a linkage");
    cx.custom_attr(llvm::LINKAGE_ATTR, &[cx.enum_attr(id, case)])
}

impl<'c> Builder<'_, '_, '_, 'c> {
    pub fn convert(&self, ty: Type) -> Option<Type> {
        self.types.convert(self, ty)
    }

    pub fn new_result_type(&self) -> Option<Type> {
        self.convert(self.old_result_type())
    }

    pub fn pointer(&self) -> Type {
        types::pointer_type(self, 0)
    }

    pub fn constant(&mut self, value: Attr, ty: Type) -> Value {
        self.value(self.start("llvm.mlir.constant").with("value", value), ty)
    }

    pub fn integer(&mut self, value: i64, ty: Type) -> Value {
        self.constant(self.int_attr(ty, value), ty)
    }

    pub fn index(&mut self, value: i64) -> Value {
        self.constant(self.int_attr(Type::INDEX, value), self.types.index)
    }

    pub fn poison(&mut self, ty: Type) -> Value {
        self.build("llvm.mlir.poison", &[], ty)
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        self.build("llvm.select", &[condition, yes, no], self.type_of(yes))
    }

    pub fn extract(&mut self, aggregate: Value, position: &[i64]) -> Value {
        let ty = type_at(self, self.type_of(aggregate), position).expect("the aggregate has this member");
        let position = self.int_array_attr(Type::I64, position);
        self.value(self.start("llvm.extractvalue").operands(&[aggregate]).with("position", position), ty)
    }

    pub fn insert(&mut self, aggregate: Value, member: Value, position: &[i64]) -> Value {
        let position = self.int_array_attr(Type::I64, position);
        let new = self.start("llvm.insertvalue").operands(&[aggregate, member]).with("position", position);
        self.value(new, self.type_of(aggregate))
    }

    /// A struct of these members.
    pub fn aggregate(&mut self, ty: Type, members: &[Value]) -> Value {
        let mut aggregate = self.poison(ty);
        for (index, &member) in members.iter().enumerate() {
            aggregate = self.insert(aggregate, member, &[index as i64]);
        }
        aggregate
    }

    pub fn start_gep(&self, base: Value, element: Type, indices: &[Mixed]) -> NewOp<'c> {
        let raw: Vec<i64> = indices.iter().map(|index| index.as_number().unwrap_or(DYNAMIC_INDEX)).collect();
        let values: Values = indices.iter().filter_map(|index| index.as_value()).collect();
        let new = self.start("llvm.getelementptr").operands(&[base]).operands(&values);
        new.with("rawConstantIndices", self.int_array_attr(Type::I32, &raw)).with("elem_type", self.type_attr(element))
    }

    pub fn gep(&mut self, base: Value, element: Type, indices: &[Mixed]) -> Value {
        self.value(self.start_gep(base, element, indices), self.type_of(base))
    }

    /// The bytes that `count` elements take: the address of that element in an array that starts at 0.
    pub fn size_of(&mut self, element: Type, count: Mixed) -> Value {
        let null = self.build("llvm.mlir.zero", &[], self.pointer());
        let end = self.gep(null, element, &[count]);
        self.build("llvm.ptrtoint", &[end], self.types.index)
    }

    pub fn alloca(&mut self, count: Value, element: Type) -> Value {
        let new = self.start("llvm.alloca").operands(&[count]).with("elem_type", self.type_attr(element));
        self.value(new, self.pointer())
    }

    pub fn store(&mut self, value: Value, address: Value) {
        self.create(self.start("llvm.store").operands(&[value, address]));
    }

    /// Puts the value on the stack, and returns its address.
    pub fn spill(&mut self, value: Value) -> Value {
        let one = self.index(1);
        let address = self.alloca(one, self.type_of(value));
        self.store(value, address);
        address
    }

    pub fn memcpy(&mut self, to: Value, from: Value, bytes: Value) {
        self.create(self.start("llvm.intr.memcpy").operands(&[to, from, bytes]).with("isVolatile", Attr::FALSE));
    }

    pub fn address_of(&mut self, symbol: Attr, pointer: Type) -> Value {
        self.value(self.start("llvm.mlir.addressof").with("global_name", symbol), pointer)
    }

    pub fn start_function(&mut self, name: &str, parameters: &[Type], result: Type) -> NewOp<'c> {
        let ty = types::Function { result, parameters: parameters.into(), is_variadic: false }.intern(self);
        let body = self.conversion.rw.create_region();
        let new = self.start("llvm.func").regions(&[body]);
        new.with("sym_name", self.string_attr(name)).with("function_type", self.type_attr(ty))
    }

    /// Declares a function of the runtime, unless the module has it. Fails if its name means something else there.
    pub fn declare(&mut self, name: &str, parameters: &[Type], result: Option<Type>) -> Option<()> {
        let table = self.conversion.symbol_table(self.op)?;
        let result = result.unwrap_or_else(|| types::void_type(self));
        if let Some(existing) = self.conversion.find_symbol(table, name) {
            let found = types::as_function(self, self.as_type(self.attr(existing, "function_type")?)?)?;
            return ensure(*found.parameters == *parameters && found.result == result);
        }
        let new = self.start_function(name, parameters, result);
        self.create_symbol(table, new);
        Some(())
    }

    pub fn start_call(&self, arguments: &[Value], result: Option<Type>) -> NewOp<'c> {
        let new = self.start("llvm.call").operand_groups(&[arguments, &[]]).results(result.as_slice());
        new.with("op_bundle_sizes", self.int_array_attr(Type::I32, &[]))
    }

    pub fn call(&mut self, name: &str, arguments: &[Value], result: Option<Type>) -> Option<Value> {
        let callee = self.symbol_ref(self.cx.name(name));
        let call = self.create(self.start_call(arguments, result).with("callee", callee));
        self.results(call).first().copied()
    }

    /// Gives `new` the attributes of the op that is being replaced, with its flags in the llvm dialect's terms.
    pub fn with_attrs(&self, mut new: NewOp<'c>) -> NewOp<'c> {
        for (name, value) in self.inherent_attrs(self.op) {
            match name {
                "fastmath" => new = self.with_fastmath(new),
                "overflowFlags" if new.info.slot(name).is_some() => {
                    new.set_attr(name, self.int_attr(Type::I32, self.as_enum(value).unwrap_or(0) as i64))
                }
                _ if new.info.slot(name).is_some() => new.set_attr(name, value),
                _ => {}
            }
        }
        for entry in self.discardable_attrs(self.op) {
            new.set_attr(self.name_str(entry.name), entry.value);
        }
        new
    }

    pub fn with_fastmath(&self, new: NewOp<'c>) -> NewOp<'c> {
        self.with_fastmath_flags(new, self.attr_enum(self.op, "fastmath").unwrap_or(0))
    }

    /// The flags are numbered as in arith.
    pub fn with_fastmath_flags(&self, new: NewOp<'c>, flags: u64) -> NewOp<'c> {
        if flags == 0 || new.info.slot("fastmathFlags").is_none() {
            return new;
        }
        // `reassoc` is the lowest bit in arith, and the highest in llvm.
        let id = self.enum_named("llvm.LLVM_FastmathFlagsAttr").expect("the dialect has it");
        new.with("fastmathFlags", self.enum_attr(id, flags >> 1 | (flags & 1) << 6))
    }
}
