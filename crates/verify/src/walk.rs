//! The order of the checks, which is MLIR's: an op, then its regions, then the isolated ops in them,
//! then its rules about its regions. Dominance is a second pass, because it needs sound structure.

use irlab_ir::schema::Trait;
use irlab_ir::{Block, Error, Ir, Op, Region, Result, SmallVec, Type, Value, ValueDef};
use irlab_syntax::forms::text_op::is_text_op;

use crate::accepted::Accepted;
use crate::checks::{blocks, classic, dialects, dominance, isolation, op_schema, region_edges, symbols, traits};
use crate::hooks::{VerifyLoop, VerifyRegions, VerifySymbolUses};
use crate::{Dominance, SymbolTables};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnError {
    /// Where `mlir-opt` stops. It still checks the sibling of a function that failed.
    Stop,
    /// Report each error that does not follow from another.
    KeepGoing,
}

/// Checks `root` and all that is in it.
pub fn verify(ir: &Ir, root: Op, on_error: OnError) -> Vec<Error> {
    verify_with(ir, root, on_error, &mut Dominance::default())
}

/// The same, in the tables of `dominance`. Those are as big as the program, however small `root` is.
pub fn verify_with(ir: &Ir, root: Op, on_error: OnError, dominance: &mut Dominance) -> Vec<Error> {
    dominance.invalidate_all();
    let mut verifier = Verifier {
        ir,
        on_error,
        errors: Vec::new(),
        dominance,
        accepted: Accepted::new(),
        symbols: SymbolTables::for_verifier(),
    };
    verifier.symbols.broken.extend(&ir.written.suspects);
    _ = verifier.op_and_dominance(root);
    verifier.errors
}

/// Visits the ops of one region at a time, the latest region found first, going into those ops for
/// which `visit` returns true. MLIR finds errors and symbol uses in this order.
pub fn walk_by_region<E>(ir: &Ir, regions: &[Region], mut visit: impl FnMut(Op) -> Result<bool, E>) -> Result<(), E> {
    let mut pending: SmallVec<[Region; 8]> = regions.into();
    while let Some(region) = pending.pop() {
        for op in ir.region_ops(region) {
            if visit(op)? {
                pending.extend(ir.regions(op).iter().copied());
            }
        }
    }
    Ok(())
}

struct Stopped;

type Flow = Result<(), Stopped>;

struct Verifier<'a, 'c> {
    ir: &'a Ir<'c>,
    on_error: OnError,
    errors: Vec<Error>,
    dominance: &'a mut Dominance,
    accepted: Accepted,
    /// Also knows which ops have failed.
    symbols: SymbolTables,
}

impl Verifier<'_, '_> {
    #[inline]
    fn report(&mut self, result: Result) -> Flow {
        let Err(error) = result else { return Ok(()) };
        self.errors.push(error);
        if self.on_error == OnError::Stop { Err(Stopped) } else { Ok(()) }
    }

    /// Reports a fault that later checks of `op`, and checks that read `op`, cannot work around.
    #[inline]
    fn report_breaking(&mut self, op: Op, result: Result) -> Flow {
        if result.is_err() {
            self.symbols.broken.insert(op);
        }
        self.report(result)
    }

    #[inline]
    fn is_broken(&self, op: Op) -> bool {
        !self.symbols.broken.is_empty() && self.symbols.broken.contains(&op)
    }

    /// Whether the op rests on something that was already reported.
    fn cannot_be_judged(&self, op: Op) -> bool {
        let ir = self.ir;
        let reads_parent = ir.has_trait(op, Trait::HasParent) || ir.has_trait(op, Trait::Terminator);
        let is_unknown = |&value: &Value| ir.type_of(value) == Type::UNKNOWN;
        let is_undefined = |&value: &Value| value != Value::NULL && ir.value_def(value) == ValueDef::Missing;
        let ends_unreadably = |&region: &Region| {
            ir.blocks(region).filter_map(|block| ir.last_op(block)).any(|last| ir.written.suspects.contains(&last))
        };
        let mut blocks =
            ir.successors(op).iter().copied().chain(ir.regions(op).iter().filter_map(|&region| ir.entry_block(region)));
        self.is_broken(op)
            || reads_parent && ir.parent_op(op).is_some_and(|parent| self.is_broken(parent))
            || ir.operands(op).iter().any(is_undefined)
            || ir.info(op).schema.is_some() && blocks.any(|block| ir.arguments(block).iter().any(is_unknown))
            || !ir.has_trait(op, Trait::IsolatedFromAbove) && ir.regions(op).iter().any(ends_unreadably)
    }

    fn is_checked_apart(&self, op: Op) -> bool {
        self.ir.has_trait(op, Trait::IsolatedFromAbove) && !self.ir.regions(op).is_empty()
    }

    fn op_and_dominance(&mut self, root: Op) -> Flow {
        self.op(root)?;
        let ir = self.ir;
        let mut pending = vec![root];
        while let Some(parent) = pending.pop() {
            for block in ir.regions(parent).iter().flat_map(|&region| ir.blocks(region)) {
                let reachable = self.dominance.is_reachable(ir, block);
                for op in ir.ops(block) {
                    if reachable && !self.is_broken(op) {
                        let result = dominance::check_operands(ir, self.dominance, op);
                        self.report(result)?;
                    }
                    if !ir.regions(op).is_empty() && !self.is_checked_apart(op) {
                        pending.push(op);
                    }
                }
            }
        }
        Ok(())
    }

    fn op(&mut self, op: Op) -> Flow {
        let ir = self.ir;
        if self.on_error == OnError::KeepGoing && self.cannot_be_judged(op) {
            self.symbols.broken.insert(op);
        } else {
            let result = check_on_entry(ir, op, &mut self.accepted);
            self.report_breaking(op, result)?;
        }
        let mut children_are_sound = true;
        if !ir.regions(op).is_empty() {
            let mut apart = Vec::new();
            for block in ir.regions(op).iter().flat_map(|&region| ir.blocks(region)) {
                children_are_sound &= self.block(block, &mut apart)?;
            }
            // One that fails does not keep its siblings from being checked.
            if apart.iter().filter(|&&child| self.op_and_dominance(child).is_err()).count() > 0 {
                return Err(Stopped);
            }
        }
        if children_are_sound && !self.is_broken(op) {
            self.report(check_on_exit(ir, op))?;
        }
        if ir.has_trait(op, Trait::IsolatedFromAbove) {
            self.isolation(op)?;
        }
        if ir.has_trait(op, Trait::SymbolTable) {
            self.symbol_table(op)?;
        }
        Ok(())
    }

    /// Returns whether the block's owner can rely on its terminator.
    fn block(&mut self, block: Block, apart: &mut Vec<Op>) -> Result<bool, Stopped> {
        let ir = self.ir;
        let on_entry = blocks::check_on_entry(ir, block);
        let mut sound = on_entry.is_ok();
        self.report(on_entry)?;
        for op in ir.ops(block) {
            if self.is_checked_apart(op) {
                apart.push(op);
            } else if sound || ir.successors(op).is_empty() {
                self.op(op)?;
            }
        }
        sound &= !self.is_unfinished(block);
        if sound {
            let on_exit = blocks::check_on_exit(ir, block);
            sound = on_exit.is_ok();
            self.report(on_exit)?;
        }
        Ok(sound)
    }

    /// The block's last op, or a terminator that is out of place, has been reported.
    fn is_unfinished(&self, block: Block) -> bool {
        let ends = |op| self.ir.next_op(op).is_none() || self.ir.has_trait(op, Trait::Terminator);
        !self.symbols.broken.is_empty() && self.ir.ops(block).any(|op| ends(op) && self.is_broken(op))
    }

    fn isolation(&mut self, isolated: Op) -> Flow {
        let ir = self.ir;
        ir.regions(isolated).iter().try_for_each(|&region| {
            walk_by_region(ir, &[region], |op| {
                if !self.is_broken(op) {
                    self.report_breaking(op, isolation::check_operands(ir, isolated, region, op))?;
                }
                Ok(!ir.has_trait(op, Trait::IsolatedFromAbove))
            })
        })
    }

    fn symbol_table(&mut self, table: Op) -> Flow {
        let ir = self.ir;
        if !self.is_broken(table) {
            self.report(symbols::check_table_shape(ir, table))?;
        }
        symbols::redefinitions(ir, table).try_for_each(|error| self.report(Err(error)))?;
        walk_by_region(ir, ir.regions(table), |op| {
            for hook in ir.info(op).hooks.all::<VerifySymbolUses>() {
                if !self.is_broken(op) {
                    let result = hook.0(ir, op, &mut self.symbols);
                    if !std::mem::take(&mut self.symbols.met_broken) {
                        self.report(result)?;
                    }
                }
            }
            // Text that was not understood may be a symbol table.
            Ok(!ir.has_trait(op, Trait::SymbolTable) && !is_text_op(ir, op) && !ir.written.suspects.contains(&op))
        })
    }
}

#[inline]
fn check_on_entry(ir: &Ir, op: Op, accepted: &mut Accepted) -> Result {
    blocks::check_operands_exist(ir, op)?;
    if ir.is_classic() {
        classic::check(ir, op)?;
    }
    dialects::check_attributes(ir, op)?;
    if let Some(schema) = &ir.info(op).schema {
        op_schema::check(ir, op, schema, accepted)?;
    }
    blocks::check_regions(ir, op)
}

#[inline]
fn check_on_exit(ir: &Ir, op: Op) -> Result {
    let info = ir.info(op);
    if info.schema.is_none() {
        return dialects::check_unregistered(ir, op);
    }
    traits::check_inferred_results(ir, op)?;
    if !ir.regions(op).is_empty() {
        traits::check_implicit_terminators(ir, op)?;
        info.hooks.all::<VerifyLoop>().try_for_each(|hook| hook.0(ir, op))?;
        region_edges::check(ir, op)?;
    }
    info.hooks.all::<VerifyRegions>().try_for_each(|hook| hook.0(ir, op))
}
